"""One installation of Wine's Windows, with a registry, a user and a drive C: of its own."""

import getpass
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

# Wine hands its environment on to Windows programs, so no other setting of this system may reach it.
_INHERITED = ("PATH", "DISPLAY", "XAUTHORITY", "WINELOADER", "OMP_NUM_THREADS")
# Its debugger would wait for a click after a crash, and the next two would offer downloads.
_SWITCHED_OFF = ("winedbg.exe", "mscoree", "mshtml", "winemenubuilder.exe")
_REPLACED = ("ucrtbase", "mscms")


def on_drive_z(path: Path) -> str:
    """Return the name by which a Windows program finds a file of this system."""
    return "Z:" + str(path.absolute()).replace("/", "\\")


@dataclass(frozen=True)
class Prefix:
    folder: Path
    variables: Mapping[str, str] = field(default_factory=dict)

    @property
    def drive_c(self) -> Path:
        return self.folder / "drive_c"

    @property
    def user(self) -> Path:
        return self.drive_c / "users" / getpass.getuser()

    def name_of(self, path: Path) -> str:
        """Return the name by which a Windows program finds this file, on whichever drive it lies."""
        if path.is_relative_to(self.drive_c):
            return "C:\\" + "\\".join(path.relative_to(self.drive_c).parts)
        return on_drive_z(path)

    def create(self, stand_ins: Path) -> None:
        """Make a fresh Windows 10, whose system folder also holds the libraries in `stand_ins`."""
        if self.folder.exists():
            self.stop()
            shutil.rmtree(self.folder)
        (self.folder / "home").mkdir(parents=True)
        booting = Prefix(self.folder, {"WINEDLLOVERRIDES": f"{','.join(_SWITCHED_OFF)}=d"})
        if booting.start("winecfg", "/v", "win10").wait():
            sys.exit(f"Wine cannot make a prefix in {self.folder}. Check that wine64 is installed.")
        self.wait()
        for library in stand_ins.glob("*.dll"):
            place = self.drive_c / "windows" / "system32" / library.name
            place.unlink(missing_ok=True)
            shutil.copyfile(library, place)

    def start(
        self, *command: str | Path, cwd: Path | None = None, output: int = subprocess.DEVNULL
    ) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(
            ["wine", *command],
            env=self._environment(),
            cwd=cwd or self.folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command: str | Path, cwd: Path | None = None) -> int:
        """Run a program, show what it prints, and return its exit status."""
        # Windows' Python takes a pipe for its output, but not a file of this system.
        with self.start(*command, cwd=cwd, output=subprocess.PIPE) as process:
            for line in process.stdout or ():
                sys.stdout.buffer.write(line)
                sys.stdout.buffer.flush()
        return process.returncode

    def double_click(self, path: Path) -> "subprocess.Popen[bytes]":
        """Have Windows' shell open a shortcut or a document. The process ends when the program that opens does."""
        return self.start("start", "/wait", self.name_of(path))

    def registry(self, key: str) -> str:
        """Return a key of the user's and all below it as the text of a .reg file, or nothing if there is none."""
        export = self.drive_c / "export.reg"
        if self.start("reg", "export", f"HKCU\\{key}", self.name_of(export), "/y").wait():
            return ""
        return export.read_text(encoding="utf-16").replace("\\\\", "\\")

    def heed(self, key: str) -> None:
        """Copy a file type of the user's to the machine's. Windows reads both, and Wine only the latter."""
        if self.start("reg", "copy", f"HKCU\\{key}", f"HKLM\\{key}", "/s", "/f").wait():
            sys.exit(f"The registry lacks {key}.")

    def wait(self) -> None:
        """Wait until every program of this prefix has ended."""
        subprocess.run(["wineserver", "--wait"], env=self._environment(), check=True)

    def stop(self) -> None:
        """End every program of this prefix, and of no other."""
        subprocess.run(["wineserver", "--kill"], env=self._environment())
        self.wait()

    def _environment(self) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            "HOME": str(self.folder / "home"),  # Wine would otherwise link Documents and Desktop to the real ones
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{','.join(_SWITCHED_OFF)}=d;{','.join(_REPLACED)}=n",
            **self.variables,
        }
