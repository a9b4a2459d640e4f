"""What goes into a bundle beyond what PyInstaller finds by itself, and what it finds that stays out."""

import importlib.metadata
import importlib.util
import re
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path, PurePath

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from bundle import model
from bundle.kernel_cache import BUILD_FILE

Entry = tuple[str, str, str]  # its place in the bundle, its source, and its kind
HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
UNWANTED_MODULES = [
    "tkinter", "readline", "pip", "uv", "PyInstaller", "PySide6.QtNetwork", "PySide6.QtDBus", "pyarrow.flight",
    "pyarrow._flight", "pyarrow.substrait", "pyarrow._substrait", "pyarrow.tests",
    "__main__",  # PyInstaller would add it, and next time take the list for changed and analyse everything again
]  # fmt: skip
# PyInstaller leaves these to the system, lest they clash with its graphics driver. Lexiscope never loads that driver.
_GRAPHICS = ("libGL.so.1", "libEGL.so.1", "libGLX.so.0", "libGLdispatch.so.0", "libxcb.so.1")
_UNWANTED_FILES = re.compile(
    r"PySide6/(Qt/)?translations/(?!qtbase_zh_CN\.qm)"  # that one has Qt's own menus and dialogs
    r"|/plugins/(egldeviceintegrations|generic|xcbglintegrations|wayland-graphics-integration-\w+)/"
    r"|/(lib)?q(gtk3|eglfs|linuxfb|minimalegl|vkkhrdisplay|vnc|pdf|tvirtualkeyboardplugin)\.|opengl32sw"
    r"|^pyarrow/(include|includes|src|tests)/|^pyarrow/.*flight|^torch/(include|test)/"
    r"|^torch/bin/(?!torch_shm_manager)|^lexiscope-[^/]*/"
    r"|^torch-[^/]*/licenses/"  # too deep for Windows, and their text is in the bundle's own folder of licences
    r"|^numba/np/ufunc/tbbpool\..*\.pyd$"  # which needs Intel's TBB, and numba has other pools
    r"|^(ucrtbase|api-ms-win-[^/]*)\.dll$"  # Windows 10 uses its own, whatever a program carries
)


def libraries() -> list[importlib.metadata.Distribution]:
    """Those that are installed, without the copies that setuptools keeps inside itself."""
    found = importlib.metadata.distributions(path=[sysconfig.get_path("purelib")])
    return sorted(
        (one for one in found if one.name not in ("lexiscope", "pip", "uv")), key=lambda one: one.name.lower()
    )


def modules() -> list[str]:
    """All of Lexiscope, since its workspaces are imported by name."""
    files = (path for package in ("explorer", "trainers") for path in (ROOT / package).rglob("*.py"))
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in files)
    return [
        *sorted(names),
        "bundle.kernel_cache",
        *collect_submodules("chardet"),
        *collect_submodules("rich._unicode_data"),  # the widths of characters, imported by Unicode's version
    ]


def data() -> list[tuple[str, str]]:
    """The assets lie as they do in a wheel. The record of a method reads versions from the libraries' metadata."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assets = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    found = [(str(ROOT / at), to if (ROOT / at).is_dir() else str(PurePath(to).parent)) for at, to in assets.items()]
    tables = [file for name in ("chardet", "py3langid") for file in collect_data_files(name)]
    return [*found, *tables, *(part for one in libraries() for part in copy_metadata(one.name))]


def later_data(made: Path) -> list[Entry]:
    """What is added after the analysis, which takes minutes, and which any change to its own list would repeat."""
    # transformers imports a package named kernels, which reads a file that PyInstaller knows nothing of.
    files = collect_data_files("kernels") if importlib.util.find_spec("transformers") else []
    files.append((str(made / BUILD_FILE), "."))
    found = [(str(PurePath(folder, PurePath(source).name)), source, "DATA") for source, folder in files]
    return found + [(str(place), str(source), "DATA") for place, source in model.files().items()]


def system_libraries() -> list[tuple[str, str]]:
    if sys.platform != "linux":
        return []
    plugin = importlib.metadata.distribution("PySide6-Essentials").locate_file(
        "PySide6/Qt/plugins/platforms/libqxcb.so"
    )
    lines = subprocess.run(["ldd", str(plugin)], capture_output=True, text=True, check=True).stdout
    if lacking := sorted(set(re.findall(r"(\S+) => not found", lines))):
        sys.exit(
            f"The bundle must carry {', '.join(lacking)}. Install the packages that .ci/packages lists, and retry."
        )
    return [(path, ".") for name, path in re.findall(r"(\S+) => (/.*) \(", lines) if name in _GRAPHICS]


def pruned(binaries: Sequence[Entry], others: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Without the unwanted files, the libraries that only they needed, and the links to either."""
    kept = [entry for entry in binaries if not _UNWANTED_FILES.search(PurePath(entry[0]).as_posix())]
    if sys.platform == "linux":
        kept = _still_needed(kept)
    gone = {entry[0] for entry in binaries} - {entry[0] for entry in kept}
    return kept, [
        (place, source, kind)
        for place, source, kind in others
        if not _UNWANTED_FILES.search(PurePath(place).as_posix()) and not (kind == "SYMLINK" and source in gone)
    ]


def _still_needed(binaries: Sequence[Entry]) -> list[Entry]:
    """The system's libraries and Qt's are there only for what links to them."""

    def is_optional(place: str) -> bool:
        return bool(re.fullmatch(r"(PySide6/Qt/lib/)?lib(?!python)[^/]*", place))

    needed = {name for place, source, _ in binaries if not is_optional(place) for name, _ in get_imports(source)}
    return [entry for entry in binaries if not is_optional(entry[0]) or PurePath(entry[0]).name in needed]
