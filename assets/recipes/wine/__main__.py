"""Runs one step under Wine. Start it in assets/recipes: python -m wine FOLDER STEP."""

import argparse
import os
import shutil
import sys
from pathlib import Path

from bundle import installer, model
from huggingface_hub.constants import HF_HUB_CACHE

from explorer.version import VERSION
from wine import packages, short_run, stand_ins
from wine.prefix import Prefix, on_drive_z
from wine.screen import virtual_screen

_TOOLS = {
    "wine": "wine wine64",
    "x86_64-w64-mingw32-ld": "binutils-mingw-w64-x86-64",
    "makensis": "nsis",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "xclip": "xclip",
    "openbox": "openbox",
    "xwininfo": "x11-utils",
    "tesseract": "tesseract-ocr",
}


def set_up(folder: Path, name: str, extras: list[str], **variables: str) -> tuple[Prefix, Path]:
    """Make a Python with these extras, and a prefix in which to run it. What has been fetched is kept."""
    python = packages.python(folder / f"python-{name}", extras)
    stand_ins.make(folder / "stand-ins", python.parent / "Lib" / "site-packages" / "PySide6")
    prefix = Prefix(folder / f"prefix-{name}", {"WINEPATH": on_drive_z(python.parent / "Library" / "bin"), **variables})
    prefix.create(folder / "stand-ins")
    return prefix, python


def test(folder: Path, edition: str, arguments: list[str]) -> int:
    prefix, python = set_up(folder, f"tests-{edition}", ["dev", *_extras_of(edition)])
    return prefix.run(python, "-m", "pytest", *arguments, cwd=packages.ROOT)


def build(folder: Path, edition: str) -> None:
    model.fetch()
    extras = ["bundle", "umap", *_extras_of(edition)]
    prefix, python = set_up(folder, edition, extras, HF_HUB_CACHE=on_drive_z(Path(HF_HUB_CACHE)), HF_HUB_OFFLINE="1")
    if prefix.run(python, "-m", "bundle.build", "--unpacked", on_drive_z(folder), cwd=packages.ROOT / "assets/recipes"):
        sys.exit("The bundle was not built. The cause is above.")


def wrap(folder: Path, edition: str, compressed: bool) -> None:
    bundle = folder / "dist" / edition / f"Lexiscope-{VERSION}-{edition}"
    if not bundle.is_dir():
        sys.exit(f"There is no {bundle}. Run the step `build` first.")
    if strays := stand_ins.found_in(bundle, folder / "stand-ins"):
        sys.exit(f"The bundle holds what is meant for Wine alone: {', '.join(map(str, strays))}")
    print("Built", installer.make(bundle, _installer_in(folder, edition), compressed=compressed))


def _extras_of(edition: str) -> list[str]:
    return ["neural"] if edition == "neural" else []


def _installer_in(folder: Path, edition: str) -> Path:
    return folder / "dist" / f"lexiscope-{VERSION}-{edition}-windows-amd64-setup.exe"


def _check_tools() -> None:
    if lacking := [names for tool, names in _TOOLS.items() if not shutil.which(tool)]:
        sys.exit(f"First run: sudo apt install {' '.join(lacking)}")
    if not shutil.which("micromamba"):
        sys.exit("First install micromamba, which fetches the Python for Windows.")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m wine", description=__doc__)
    parser.add_argument("--neural", action="store_true", help="with PyTorch")
    parser.add_argument("folder", type=os.path.abspath, help="an empty folder for all of it, which grows to 10 GB")
    steps = parser.add_subparsers(dest="step", required=True)
    steps.add_parser("test", help="run the tests; further arguments go to pytest")
    steps.add_parser("build", help="build the bundle")
    wrapping = steps.add_parser("wrap", help="wrap the bundle in the installer")
    wrapping.add_argument("--uncompressed", action="store_true", help="in seconds rather than many minutes")
    steps.add_parser("try", help="in a fresh prefix: install, do the main jobs by clicks, and uninstall")
    arguments, further = parser.parse_known_args()
    if further and arguments.step != "test":
        parser.error(f"unrecognized arguments: {' '.join(further)}")
    _check_tools()
    folder = Path(arguments.folder)
    edition = "neural" if arguments.neural else "standard"
    with virtual_screen():
        match arguments.step:
            case "test":
                return test(folder, edition, further)
            case "build":
                build(folder, edition)
            case "wrap":
                wrap(folder, edition, not arguments.uncompressed)
            case "try":
                short_run.run(_installer_in(folder, edition), folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
