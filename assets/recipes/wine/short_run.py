"""Installs Lexiscope in a fresh prefix that has no Python, uses it, and uninstalls it."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundle import installer

from explorer.cli.shortcuts.windows import PROJECT_TYPE
from explorer.project.file import SUFFIX
from explorer.version import VERSION
from wine import stand_ins
from wine.jobs import WINDOW, Jobs
from wine.prefix import Prefix
from wine.screen import Area, click, expect, photograph, press, see, wait_for, wait_for_window, wait_until_closed

_ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Lexiscope"
_FILE_TYPE = (rf"Software\Classes\{PROJECT_TYPE}", rf"Software\Classes\{SUFFIX}")


def run(setup: Path, folder: Path) -> None:
    """Each step leaves a picture of the screen in the folder `pictures`, and so does the one that fails."""
    if not setup.is_file():
        raise SystemExit(f"There is no {setup}. Run the steps `build` and `wrap` first.")
    prefix = Prefix(folder / "prefix-fresh")
    prefix.create(folder / "stand-ins")
    try:
        ShortRun(prefix, folder).go_through(setup)
    finally:
        prefix.stop()
    print(f"All went well. Look at the pictures in {folder / 'pictures'}.")


class ShortRun:
    def __init__(self, prefix: Prefix, folder: Path) -> None:
        self._prefix = prefix
        self._folder = folder
        self._pictures = folder / "pictures"
        shutil.rmtree(self._pictures, ignore_errors=True)
        self._pictures.mkdir()
        self._usual = prefix.user / "AppData/Local/Programs/Lexiscope"
        # Wine, unlike Windows, cannot put Chinese in a shortcut's target. So the program moves here later.
        self._chosen = prefix.user / "我的 programs"
        self._link = prefix.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Lexiscope.lnk"
        self._jobs = Jobs(prefix)

    def go_through(self, setup: Path) -> None:
        jobs = self._jobs
        with self._step("install an earlier release silently"):
            self._install_an_earlier_release()
        with self._step("install over it"):
            self._install(setup)
        with self._step("start from the Start menu"):
            program = self._open(self._link)
            see("Nearest words", Area(left=0.76))
        for job in (
            jobs.find_neighbours,
            jobs.solve_an_analogy,
            jobs.find_senses,
            jobs.train,
            jobs.map_the_trained_model,
            jobs.open_vectors,
            jobs.save_the_project,
        ):
            with self._step(job.__name__.replace("_", " ")):
                job()
        with self._step("refuse to remove a running copy"):
            self._refuse_while_running(setup)
        with self._step("install silently among files of the user's"):
            _quit(program)
            self._move(setup)
        with self._step("reopen the project by its file type"):
            for key in _FILE_TYPE:
                self._prefix.heed(key)
            program = self._open(jobs.project)
            jobs.go_on_with_the_project()
        with self._step("pass the self-test beside the open window"):
            command = self._prefix.name_of(self._chosen / "lexiscope-cli.exe")
            expect(self._prefix.run(command, "self-test") == 0, "The self-test failed.")
        with self._step("uninstall"):
            _quit(program)
            self._uninstall()

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        print(f"{name}...", flush=True)
        try:
            yield
        finally:
            self._photograph(name)

    def _photograph(self, name: str) -> None:
        number = len(list(self._pictures.iterdir())) + 1
        photograph(self._pictures / f"{number:02} {name}.png")

    def _install_an_earlier_release(self) -> None:
        bundle = self._prefix.folder / "earlier"
        for name in ("Lexiscope.exe", "_internal/dropped/stale.txt"):
            _write(bundle / name)
        earlier = installer.make(bundle, bundle.with_suffix(".exe"))
        expect(not self._silently(earlier, self._usual / ("long" * 50)), "The installer took too long a path.")
        expect(self._silently(earlier), "The installer failed.")
        expect((self._usual / "_internal/dropped").exists(), f"Nothing was installed in {self._usual}.")

    def _move(self, setup: Path) -> None:
        taken = _write(self._chosen / "licences/README.txt")
        expect(not self._silently(setup, self._chosen), "The installer replaced a file of the user's.")
        taken.rename(taken.with_name("mine.txt"))
        _write(self._chosen / "notes.txt")
        expect(self._silently(setup, self._chosen), f"Nothing was installed in {self._chosen}.")
        expect(not self._usual.exists(), f"{self._usual} was left behind.")

    def _silently(self, setup: Path, place: Path | None = None) -> bool:
        # NSIS takes the rest of the line for the folder, and would keep the quotes that Wine puts round a space.
        where = f"/D={self._prefix.name_of(place)}".split(" ") if place else []
        return self._prefix.start(setup, "/S", *where).wait() == 0

    def _install(self, setup: Path) -> None:
        installing = self._prefix.start(setup)
        wait_for_window("Lexiscope Setup")
        see("Browse", Area())
        self._photograph("the installer asks for a folder")
        click("Install Cancel", Area(top=0.6))
        see("Completing", Area(bottom=0.3))
        press("space")  # which unticks Run Lexiscope
        self._photograph("the installer has finished")
        press("Return")
        expect(installing.wait() == 0, "The installer failed.")
        expect(not (self._usual / "_internal/dropped").exists(), "Files of the earlier release were left.")
        expect(not stand_ins.found_in(self._usual, self._folder / "stand-ins"), "A stand-in was installed.")
        entry = self._prefix.registry(_ENTRY)
        for fact in (f'"DisplayVersion"="{VERSION}"', '"EstimatedSize"', self._prefix.name_of(self._usual)):
            expect(fact in entry, f"Apps & features lacks {fact}.")

    def _open(self, path: Path) -> "subprocess.Popen[bytes]":
        expect(path.exists(), f"There is no {path}.")
        program = self._prefix.double_click(path)
        wait_for_window(WINDOW)
        return program

    def _refuse_while_running(self, setup: Path) -> None:
        expect(not self._silently(setup), "The installer went on over a running copy.")
        self._start_the_uninstaller(self._usual)
        see("is running", Area())
        self._photograph("the uninstaller tells of a running copy")
        press("Escape")
        wait_until_closed("Lexiscope Uninstall")
        wait_for_window(WINDOW)

    def _start_the_uninstaller(self, place: Path) -> None:
        uninstaller = place / "Uninstall Lexiscope.exe"
        expect(self._prefix.name_of(uninstaller) in self._prefix.registry(_ENTRY), "Apps & features cannot uninstall.")
        self._prefix.start(self._prefix.name_of(uninstaller)).wait()  # it hands over to a copy of itself
        wait_for_window("Lexiscope Uninstall")

    def _uninstall(self) -> None:
        own = _files_in(self._jobs.folder) | _files_in(self._jobs.models.parent)
        self._start_the_uninstaller(self._chosen)
        see("are kept", Area())
        self._photograph("the uninstaller asks")
        press("Return")
        see("successfully", Area(bottom=0.3))
        press("Return")
        self._prefix.wait()
        left = {path.relative_to(self._chosen).as_posix() for path in self._chosen.rglob("*")}
        expect(left == {"notes.txt", "licences", "licences/mine.txt"}, f"The folder now holds {sorted(left)}.")
        lost = sorted(str(path) for path in own if not path.exists())
        expect(not lost, f"These files of the user's were removed: {lost}")
        expect(not self._link.exists(), "The Start menu still has its entry.")
        for key in (_ENTRY, *_FILE_TYPE):
            expect(not self._prefix.registry(key), f"The registry still has {key}.")


def _quit(program: "subprocess.Popen[bytes]") -> None:
    wait_for_window(WINDOW)
    press("ctrl+q")
    wait_for("Lexiscope to end", lambda: program.poll() is not None)


def _write(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


def _files_in(folder: Path) -> set[Path]:
    return {path for path in folder.rglob("*") if path.is_file()}
