"""Freezes Lexiscope, and packs it in `dist` as one archive, and on Windows as an installer too.

The edition is neural if this Python has PyTorch.
"""

import argparse
import os
import platform
import secrets
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from bundle import installer, model, windows
from bundle.contents import HERE, ROOT
from bundle.kernel_cache import BUILD_FILE
from explorer.cli.shortcuts import desktop
from explorer.version import VERSION
from trainers.base import extras
from trainers.base.errors import in_bytes

_SYSTEM, _START, _COMMAND = {
    "win32": ("windows", "Lexiscope.exe", r".\lexiscope-cli.exe"),
    "darwin": ("macos", "Lexiscope", "Lexiscope.app/Contents/MacOS/Lexiscope"),
}.get(sys.platform, ("linux", "lexiscope", "./lexiscope"))
_READ_ME = f"""Lexiscope {VERSION}, {{}} edition: explore word embeddings.

Double-click {_START}. There is nothing to install. You may move this folder, but keep it whole.

In a terminal, from this folder:

    {_COMMAND} install-shortcut   adds a menu entry, and opens projects by double-click
    {_COMMAND} self-test          checks that everything works on this machine
    {_COMMAND} --help             lists the other commands

There are two editions, each in an archive with its name. Both run BERT and GPT-2. Only the neural one trains networks.
They share their settings and models.

The terms of use and the credits are in the folder named licences.
"""


def freeze(work: Path, out: Path, name: str) -> Path:
    """Returns the folder that a user gets. Give each build its own name: one unpacked over another does not work."""
    made = work / "made"
    for stale in (made, out):
        shutil.rmtree(stale, ignore_errors=True)
    made.mkdir(parents=True)
    (made / "lexiscope.ico").write_bytes(desktop.ico())
    (made / "lexiscope.icns").write_bytes(desktop.icns())
    (made / BUILD_FILE).write_text(f"{VERSION}-{secrets.token_hex(4)}", encoding="ascii")
    places = ["--workpath", str(work), "--distpath", str(out), str(HERE / "lexiscope.spec"), "--", str(made)]
    if subprocess.call([sys.executable, "-m", "PyInstaller", "--noconfirm", *places], cwd=HERE.parent):
        sys.exit(f"PyInstaller failed, and gave the cause above. Mend that, or delete {work}, and retry.")
    folder = out / "Lexiscope"
    if sys.platform == "darwin":  # the application is a copy of that folder
        shutil.rmtree(folder)
        folder.mkdir()
        (out / "Lexiscope.app").rename(folder / "Lexiscope.app")
    shutil.copytree(made / "licences", folder / "licences")
    return folder.rename(out / name)


def pack(folder: Path, stem: Path) -> Path:
    """In the form that the system unpacks by itself, with links and permissions where it has them."""
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(stem), "zip", folder.parent, folder.name))
    if sys.platform == "darwin":
        subprocess.check_call(["ditto", "-c", "-k", "--keepParent", str(folder), f"{stem}.zip"])
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(folder, folder.name, filter=_unowned)
    return Path(f"{stem}.tar.gz")


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def wrap(folder: Path, program: Path) -> None:
    if installer.compiler():
        installer.make(folder, program)
        print(f"Built {program} ({in_bytes(os.path.getsize(program))}).")
    else:
        print("To build the installer too, install NSIS 3.08 or later, and run this again.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unpacked", type=Path, metavar="ROOT", help="only make the folder, with build and dist here")
    unpacked = parser.parse_args().unpacked
    root = unpacked or ROOT
    edition = extras.edition()
    model.fetch()
    folder = freeze(root / "build" / edition, root / "dist" / edition, f"Lexiscope-{VERSION}-{edition}")
    (folder / "README.txt").write_text(_READ_ME.format(edition), encoding="utf-8")
    if sys.platform == "win32" and (faults := windows.faults(folder)):
        sys.exit("\n".join(["This bundle would fail on another machine.", *faults]))
    if unpacked:
        return
    name = f"lexiscope-{VERSION}-{edition}-{_SYSTEM}-{platform.machine().lower()}"
    archive = pack(folder, ROOT / "dist" / name)
    print(f"Built {archive} ({in_bytes(os.path.getsize(archive))}). Try it: cd {folder}, then {_COMMAND} self-test")
    if sys.platform == "win32":
        wrap(folder, ROOT / "dist" / f"{name}-setup.exe")


if __name__ == "__main__":
    main()
