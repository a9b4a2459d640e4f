"""The spaces that ship with Lexiscope: one signed byte a number, and one scale a word."""

import codecs
import re
from functools import cache
from pathlib import Path

import numpy as np

from explorer.places import ASSETS
from explorer.space.frequency import Frequency, bundled_words
from explorer.space.space import Floats, Space
from trainers.base.wording import _
from trainers.text.han import has_han

TITLES: dict[str, str] = {"english": _("English 50k"), "chinese": _("Chinese 20k")}
_COVERAGE = {
    "english": _("It holds only 50,000 common words, from web text of 2014 and before, and no slurs."),
    "chinese": _("It holds only 20,000 common words and characters, and no slurs."),
}


def able_to_answer(question: str, origin: str) -> str:
    """Return that space, or the other bundled one if the question is in the other's language."""
    question = re.sub(r"(?m)^[^:：\n]*[:：](?=.*[,，、])", "", question)  # a group may be named in either language
    if origin not in TITLES or not any(map(str.isalpha, question)):
        return origin
    return "chinese" if has_han(question) else "english"


def read(name: str, limit: int | None) -> Space:
    with np.load(ASSETS / f"{name}.npz") as arrays:
        vectors = np.multiply(arrays["codes"][:limit], arrays["scales"][:limit, None], dtype=np.float32)
    words = bundled_words(name)[:limit]
    space = Space(TITLES[name], words, vectors, frequency=Frequency.as_listed(len(words)))
    space.coverage = _COVERAGE[name]
    return space


def unlabelled_words() -> frozenset[str]:
    """Return the words that could embarrass a class. A map labels one only if it is asked for."""
    return frozenset(codecs.decode(_listed("unlabelled-words.txt"), "rot13").split())


@cache
def coarse_words() -> frozenset[str]:
    """Return those words together with the slurs and obscenities that no bundled space holds, in lower case."""
    blocked = f"{codecs.decode(_listed('blocked-words.txt'), 'rot13')} {_listed('blocked-chinese.txt')}"
    return unlabelled_words().union(blocked.lower().split())


def _listed(name: str) -> str:
    lines = (ASSETS / "maps" / name).read_text(encoding="utf-8").splitlines()
    return " ".join(line for line in lines if not line.startswith("#"))


def write(words: list[str], vectors: Floats, path: Path) -> None:
    scales = np.abs(vectors).max(axis=1) / 127
    codes = np.rint(vectors / scales[:, None]).astype(np.int8)
    # Not compressed: that would save a tenth of the size and slow every launch.
    np.savez(path, words=np.frombuffer("\n".join(words).encode(), np.uint8), codes=codes, scales=scales)
