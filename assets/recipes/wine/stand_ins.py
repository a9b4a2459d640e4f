"""The parts of Windows 10 that Wine 8 lacks. They go into a prefix's system folder, and never into a bundle."""

import filecmp
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bundle.windows import imports

from wine import packages

_FAIL = ".globl fail\nfail:\n    movl $0, %eax\n    ret\n"


def make(folder: Path, qt: Path) -> None:
    """Fill `folder` with them. `qt` is the folder of PySide6, whose libraries say which functions are needed."""
    borrowed = folder / "borrowed"
    packages.from_conda(borrowed, "icu", "ucrt")
    (icu,) = borrowed.glob("Library/bin/icuuc[0-9]*.dll")
    release = icu.stem.removeprefix("icuuc")
    # Wine's own C runtime lacks functions that NumPy calls, so Microsoft's takes its place.
    for library in (borrowed / "ucrtbase.dll", icu, icu.with_name(f"icudt{release}.dll")):
        shutil.copyfile(library, folder / library.name)

    # Windows' ICU has no release number in its names, and every other build has.
    converters = imports(qt / "Qt6Core.dll")["icuuc.dll"]
    _link(folder / "icuuc.dll", {name: f"{icu.stem}.{name}_{release}" for name in converters})

    # Qt can do without a screen's colour profile, but not without the functions that ask for it.
    profiles = imports(qt / "plugins" / "platforms" / "qwindows.dll")["mscms.dll"]
    _link(folder / "mscms.dll", dict.fromkeys(profiles, "fail"))

    # Libraries that are written in Rust take their random numbers from here.
    _link(folder / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})


def found_in(bundle: Path, folder: Path) -> list[Path]:
    """Return the files of a bundle that are one of the stand-ins in `folder`, by name or by content."""
    libraries = list(folder.glob("*.dll"))
    return [
        file
        for file in sorted(bundle.rglob("*"))
        if any(file.name.lower() == one.name or filecmp.cmp(file, one, shallow=False) for one in libraries)
    ]


def _link(library: Path, exports: Mapping[str, str]) -> None:
    """Write a library in which each name leads to another library's function, or to `fail`."""
    with tempfile.TemporaryDirectory() as scratch:
        code = Path(scratch, "fail.o")
        names = Path(scratch, "exports.def")
        names.write_text("EXPORTS\n" + "".join(f"{name} = {to}\n" for name, to in exports.items()), encoding="ascii")
        subprocess.run(["x86_64-w64-mingw32-as", "-o", code], input=_FAIL, text=True, check=True)
        subprocess.run(["x86_64-w64-mingw32-ld", "--dll", "--entry=0", "-o", library, code, names], check=True)
