"""A virtual screen, and a user who reads it, clicks on its words and types."""

import io
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from PIL import Image, ImageGrab, ImageOps
from scipy import ndimage

_T = TypeVar("_T")
_SIZE = "1280x800"
_PATIENCE = 600  # seconds, which a busy machine needs to compile the first kernels
_ENLARGED = 2  # Tesseract misreads letters as small as a screen's


class Area(NamedTuple):
    """A part of the active window, in fractions of its width and height."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1


class Word(NamedTuple):
    text: str
    x: int
    y: int


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Have all programs that start meanwhile open their windows on a screen of their own."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{_SIZE}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        # It hands the keyboard to each new window, and ends with the screen.
        manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            yield
        finally:
            server.terminate()
            manager.wait()


def expect(is_so: bool, otherwise: str) -> None:
    if not is_so:
        raise AssertionError(otherwise)


def wait_for(what: str, found: Callable[[], _T | None]) -> _T:
    """Return the first answer of `found` that is not empty."""
    deadline = time.monotonic() + _PATIENCE
    while not (answer := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(0.5)
    return answer


def wait_for_window(title: str) -> None:
    """Wait for a window whose title has a match for this pattern, and give it the keyboard."""

    def is_active() -> bool:
        if re.search(title, _xdotool("getactivewindow", "getwindowname")):
            return True
        _xdotool("search", "--onlyvisible", "--name", title, "windowactivate")
        return False

    wait_for(f"a window named {title}", is_active)


def wait_until_closed(title: str) -> None:
    wait_for(f"the window {title} to close", lambda: not _xdotool("search", "--onlyvisible", "--name", title))


def see(words: str, area: Area) -> Word:
    """Wait until these words show, whatever their case and punctuation, and return the first."""
    last = Image.Image()

    def look() -> Word | None:
        nonlocal last
        box = _box_of(area)
        if not box or (picture := ImageGrab.grab(box)) == last:
            return None
        last = picture
        found = find(words, read(picture))
        return found and Word(found.text, box[0] + found.x, box[1] + found.y)

    return wait_for(f"the words “{words}”", look)


def click(words: str, area: Area) -> None:
    word = see(words, area)
    _xdotool("mousemove", str(word.x), str(word.y), "click", "1")


def press(*keys: str) -> None:
    _xdotool("key", *keys)


def write(text: str) -> None:
    _xdotool("type", "--", text)


def copy(text: str) -> None:
    """Put text on the clipboard, which is how to enter what no key of this keyboard has."""
    quiet = subprocess.DEVNULL
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), stdout=quiet, stderr=quiet, check=True)


def photograph(path: Path) -> None:
    ImageGrab.grab().save(path)


def read(picture: Image.Image) -> list[Word]:
    """Return the words in a picture, each with its middle."""
    page = io.BytesIO()
    ImageOps.scale(_dark_on_light(picture), _ENLARGED).save(page, "PPM")
    table = subprocess.run(
        ["tesseract", "stdin", "stdout", "--psm", "11", "-c", "tessedit_do_invert=0", "tsv"],
        input=page.getvalue(),
        env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        capture_output=True,
        check=True,
    )
    words = []
    for line in table.stdout.decode().splitlines()[1:]:
        *place, _confidence, text = line.split("\t")
        left, top, width, height = map(int, place[-4:])
        words.append(Word(text, (left + width // 2) // _ENLARGED, (top + height // 2) // _ENLARGED))
    return words


def find(words: str, among: list[Word]) -> Word | None:
    """Return the word with which `words` first begin."""
    wanted = _letters_of(words)
    parts = [(part, word) for word in among for part in _letters_of(word.text)]
    for at, (_part, word) in enumerate(parts):
        if [part for part, _word in parts[at : at + len(wanted)]] == wanted:
            return word
    return None


def _dark_on_light(picture: Image.Image) -> Image.Image:
    """Return it in grey, with the white letters of each dark button turned black, and the button white."""
    grey = np.asarray(picture.convert("L"), dtype=np.float32)
    buttons = ndimage.grey_closing(ndimage.grey_opening(grey, size=7), size=19) < 130
    page = np.where(ndimage.maximum_filter(buttons, size=7), 255, grey)
    page = np.where(ndimage.minimum_filter(buttons, size=7), 1.8 * (255 - grey), page)
    return Image.fromarray(page.clip(0, 255).astype(np.uint8))


def _letters_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


def _box_of(area: Area) -> tuple[int, int, int, int] | None:
    window = _xdotool("getactivewindow").strip()
    facts = window and subprocess.run(["xwininfo", "-id", window], capture_output=True, text=True).stdout
    if not facts:
        return None
    x, y, width, height = map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts))
    return (
        x + round(area.left * width),
        y + round(area.top * height),
        x + round(area.right * width),
        y + round(area.bottom * height),
    )


def _xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout
