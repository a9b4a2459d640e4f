"""Wraps a bundle for Windows in an installer. installer.nsi says what that does, and this tells it of the files."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from PIL import Image

from bundle.windows import LONGEST_PATH
from explorer.cli.shortcuts import desktop, windows
from explorer.project.file import SUFFIX
from explorer.version import VERSION

SCRIPT = Path(__file__).with_name("installer.nsi")
_LEFT_OUT = "README.txt"  # which tells of the unpacked archive


def compiler() -> str | None:
    """Return NSIS's compiler, if it is here. On Windows it is seldom on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", os.sep), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def make(bundle: Path, installer: Path, *, compressed: bool = True) -> Path:
    """Write the installer, and return its path. Compressing takes many minutes."""
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch)
        (made / "bundle.nsh").write_text(description(bundle), encoding="utf-8")
        (made / "icon.ico").write_bytes(desktop.ico())
        _side_picture(made / "icon.ico").save(made / "side.bmp")
        names = {"MADE": made, "OUT": installer.absolute(), "COMPRESS": "auto" if compressed else "off"}
        options = ["-V2", "-WX", "-NOCD", "-INPUTCHARSET", "UTF8", *(f"-D{name}={to}" for name, to in names.items())]
        if subprocess.call([str(compiler()), *options, str(SCRIPT)], cwd=bundle):
            sys.exit("NSIS failed, and gave the cause above.")
    return installer


def description(bundle: Path) -> str:
    """Return the names and lists that installer.nsi needs, in its language."""
    paths = [path for path in sorted(bundle.rglob("*")) if path != bundle / _LEFT_OUT]
    places = {path: PureWindowsPath(path.relative_to(bundle)) for path in paths}
    files = [path for path in paths if path.is_file()]
    folders = [path for path in reversed(paths) if path.is_dir()]  # each before its parent
    names = {
        "VERSION": VERSION,
        "PROGRAM": f"{windows.WINDOWED}.exe",
        "SUFFIX": SUFFIX,
        "TYPE": windows.PROJECT_TYPE,
        "KILOBYTES": sum(file.stat().st_size for file in files) // 1024,
        "LONGEST_FOLDER": LONGEST_PATH - max(len(f"\\{place}") for place in places.values()),
    }
    lines = [
        *(f'!define {name} "{value}"' for name, value in names.items()),
        *_macro("Unpack", (_unpacking(path) for path in paths if path.parent == bundle)),
        *_macro("ForEachFile DO", (f"${{DO}} {_installed(places[file])}" for file in files)),
        *_macro("ForEachFolder DO", (f"${{DO}} {_installed(places[folder])}" for folder in folders)),
    ]
    return "\n".join(lines) + "\n"


def _side_picture(icon: Path) -> Image.Image:
    """Return the picture for the last page, at twice the size that NSIS asks for, since screens may be scaled."""
    picture = Image.new("RGB", (328, 628), "#e4eafc")
    with Image.open(icon) as largest:
        emblem = largest.convert("RGBA").resize((192, 192))
    picture.paste(emblem, (68, 68), emblem)
    return picture


def _macro(heading: str, lines: Iterable[str]) -> list[str]:
    return [f"!macro {heading}", *(f"  {line}" for line in lines), "!macroend"]


def _unpacking(path: Path) -> str:
    if path.is_file():
        return f'File "/oname=$INSTDIR\\{path.name}" "{path.name}"'
    return f'SetOutPath "$INSTDIR\\{path.name}"\n  File /r "{path.name}\\*"'


def _installed(place: PureWindowsPath) -> str:
    return '"$INSTDIR\\{}"'.format(str(place).replace("$", "$$"))
