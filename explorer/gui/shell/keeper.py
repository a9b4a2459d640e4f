"""Opens and saves the project that a window holds, and knows whether its file is up to date."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from explorer.formats.fingerprints import Stamp, last_part, stamp
from explorer.gui.dialogs.files import ask_to_open, ask_to_save
from explorer.gui.dialogs.locating import LocateDialog, summary_of
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.notice import Action, Notice
from explorer.project.codec import files_in
from explorer.project.file import SUFFIX, Contents, Trouble, load_project, save_project, summary, unpack_again
from explorer.project.handout import PackingList, lines_in, own_on_screen, packing_list, without_sentences
from explorer.project.packing import Cargo, unpacked_folder
from explorer.project.project import Project
from explorer.project.texts import with_texts_near
from explorer.project.unsaved import holds_work
from trainers.base.concealing import is_remote
from trainers.base.errors import UserError, quoted
from trainers.base.progress import Report
from trainers.base.wording import _

_UNSAVED = _("This project has changes that are not saved.")
_LEFT_OUT = _("The project is saved, but the lines that were left out of it are not.")


def local_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def _is_same_file(path: Path, other: Path | None) -> bool:
    return bool(other and stamp(path) and stamp(other) and path.samefile(other))


class Keeper(QObject):
    changed = Signal()  # the file, or whether it is up to date
    replaced = Signal()  # another project took its place
    opened = Signal()  # and that one came from its own file
    saved = Signal()

    def __init__(self, session: Session, notice: Notice, workspace: Callable[[], str], window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._notice = notice
        self._workspace = workspace
        self._window = window
        self.path: Path | None = None
        self.stamp: Stamp | None = None  # of the file as this window last knew it
        self.troubles: list[Trouble] = []
        self._saved: Project | None = None
        self._is_packed = False
        self._packed: set[str] = set()  # the origins that its file holds, if it is a packed one
        self._left_out: set[str] = set()  # the lines that the user kept out of that file
        self._saving = Query(session.jobs)
        self._listing = Query(session.jobs)
        session.store.changed.connect(self.changed)
        session.spaces.project_wanted.connect(lambda path: self.open(Path(path)))

    @property
    def is_unsaved(self) -> bool:
        """Without a file, only what the user made counts, and not what they looked at."""
        project = self._session.store.project
        saved = self._saved
        if not self.path:
            return holds_work(project)
        if saved and self._is_packed:  # which never holds the names of senses that are gone
            project = without_sentences(project, [])
            saved = without_sentences(saved, [])
        return saved is None or project.without_looks() != saved.without_looks()

    def contents(self) -> Contents:
        """Return what is to be saved, but for the maps, which are gathered on a job's thread."""
        session = self._session
        troubles = [one for one in self.troubles if one.cause == "missing"]  # what is shown is of the changed ones
        return Contents(session.store.project, (), self._workspace(), troubles, loaded=dict(session.spaces.loaded))

    def browse(self) -> None:
        ask_to_open(
            self._window,
            _("Open a project"),
            _("Lexiscope projects (*{suffix})", suffix=SUFFIX),
            lambda paths: self.open(paths[0]),
        )

    def open(self, path: Path) -> None:
        path = path.absolute()

        def loaded(contents: Contents) -> None:
            self._session.remember(recent=self._session.settings.after_opening(str(path)).recent)
            self._take(contents, path)
            self.opened.emit()

        self.once_saved(partial(self._load, path, loaded))

    def restore(self, copy: Path, then: Callable[[], object]) -> None:
        """Open an autosave as unsaved changes to the project that it belongs to."""

        def loaded(contents: Contents) -> None:
            self._take(contents, Path(contents.belongs_at) if contents.belongs_at else None)
            known = summary(self.path) if self.path else None
            self._saved = None
            self.stamp = contents.based_on
            self._is_packed = known is not None and known.is_packed
            if known:
                self._packed |= known.packed
            then()
            self.changed.emit()

        self.once_saved(partial(self._load, copy, loaded))

    def start_anew(self) -> None:
        def anew() -> None:
            self._take(Contents(Project()), None)
            self._notice.hide()

        self.once_saved(anew)

    def once_saved(self, then: Callable[[], object], question: str = _UNSAVED) -> None:
        """Go on at once if nothing would be lost, and otherwise ask."""

        def discard() -> None:
            self._notice.hide()
            then()

        self._session.store.finishing.emit()
        if self.is_unsaved:
            actions: list[Action] = [(_("Save them"), partial(self.save, then)), (_("Discard them"), discard)]
            self._notice.say(question, actions, problem=True)
        else:
            then()

    def save(self, then: Callable[[], object] | None = None) -> None:
        if not self.path:
            self.save_as(then)
            return
        write = partial(self._save_packed if self._is_packed else self._write, self.path, then)
        now = stamp(self.path)
        if self._saving.is_running or now is None or now == self.stamp:
            write()
        else:
            self._notice.say(
                _(
                    "{name} was saved from elsewhere at {when}, and this work lacks those changes.",
                    name=self.path.name,
                    when=local_time(now[1] / 1e9),
                ),
                [(_("Save it elsewhere…"), partial(self.save_as, then)), (_("Replace it"), write)],
                problem=True,
            )

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        write = self._save_packed if self._is_packed else self._write
        self._ask_where(_("Save the project as"), self._stem, partial(write, then=then))

    def pack(self) -> None:
        """Export a copy to hand over. The project keeps its own file."""

        def chosen(project: Project, cargoes: Sequence[Cargo], path: Path) -> None:
            if _is_same_file(path, self.path):
                self._notice.say(_("That is the project's own file. Choose another name for the copy."), problem=True)
                return
            contents = replace(self.contents(), work=project)
            gather = self._session.spaces.map_gatherer()
            self._session.saves[path].start(
                lambda report: save_project(replace(contents, maps=gather()), path, report, cargoes=cargoes),
                lambda _result: self._notice.say(_("Saved {path}", path=path)),
                self._notice.refuse,
            )

        def ask_where(project: Project, cargoes: Sequence[Cargo]) -> None:
            self._ask_where(
                _("Save a copy with its models as"), f"{self._stem} packed", partial(chosen, project, cargoes)
            )

        self._list_packing(lambda project, listed: PackingDialog(project, listed, ask_where, self._window).open())

    def export_record(self) -> None:
        from explorer.project.record import write_record  # not at the start, since it loads every feature

        def chosen(path: Path) -> None:
            self._session.store.finishing.emit()
            contents = self.contents()
            gather = self._session.spaces.map_gatherer()
            project_file = self.path

            def work(report: Report) -> None:
                write_record(replace(contents, maps=gather(slow_only=True)), path, project_file, report)

            self._session.saves[path].start(
                work, lambda _result: self._notice.say(_("Saved {path}", path=path)), self._notice.refuse
            )

        ask_to_save(
            self._window, _("Export a record of the method"), f"{self._stem} method", {".md": "Markdown"}, chosen
        )

    def locate(self) -> None:
        LocateDialog(
            self._session, replace(self.contents(), troubles=list(self.troubles)), self._located, self._window
        ).open()

    def can_leave(self) -> bool:
        """Say whether nothing would be lost by closing."""
        if self.path and stamp(self.path) is None:  # it has been deleted
            self._saved = None
        return not self.is_unsaved

    @property
    def _stem(self) -> str:
        return self.path.name.removesuffix(SUFFIX) if self.path else "project"

    def _ask_where(self, title: str, stem: str, chosen: Callable[[Path], object]) -> None:
        ask_to_save(self._window, title, stem, {SUFFIX: _("Lexiscope project")}, chosen)

    def _list_packing(self, then: Callable[[Project, PackingList], object]) -> None:
        self._session.store.finishing.emit()
        project = self._session.store.project
        loaded = dict(self._session.spaces.loaded)
        path = self.path
        held = self._packed & files_in(project).keys()

        def listing(report: Report) -> PackingList:
            listed = packing_list(project, loaded, report)
            if path and held - {one.origin for one in listed.cargoes}:
                with suppress(UserError):  # the list then says which models are missing
                    unpack_again(path, report)
                return packing_list(project, loaded, report)
            return listed

        self._listing.start(listing, partial(then, project), self._notice.refuse)

    def _save_packed(self, path: Path, then: Callable[[], object] | None) -> None:
        """A packed project stays one. It may be handed on, so whatever it did not hold before is listed first."""

        def listed(project: Project, listing: PackingList) -> None:
            origins = {one.origin for one in listing.cargoes}
            lost = sorted((self._packed & files_in(project).keys()) - origins)
            if lost and _is_same_file(path, self.path):
                name = quoted(last_part(lost[0]))
                self._refuse_save(
                    _("It holds {name}, which can no longer be read here and would be lost.", name=name), then
                )
                return
            held = lines_in(self._saved.bench) if self._saved else set()
            ticked = [one for one in listing.earlier if held.issuperset(one.sentences)]
            new = own_on_screen(project.bench.senses) - held
            write = partial(self._write, path, then)
            if origins <= self._packed and ticked == listing.earlier and not (lost or new):
                write(without_sentences(project, []), listing.cargoes)
            else:
                with_shown = self._left_out.isdisjoint(new)
                PackingDialog(project, listing, write, self._window, ticked, with_shown=with_shown).open()

        self._list_packing(listed)

    def _refuse_save(self, cause: UserError | str, then: Callable[[], object] | None) -> None:
        actions: list[Action] = [(_("Save it elsewhere…"), partial(self.save_as, then))]
        self._notice.say(_("The project was not saved. {cause}", cause=cause), actions, problem=True)

    def _write(
        self,
        path: Path,
        then: Callable[[], object] | None,
        handout: Project | None = None,
        cargoes: Sequence[Cargo] | None = None,
    ) -> None:
        """A packed project is written with those cargoes, and with `handout` in place of the whole project."""
        self._session.store.finishing.emit()
        contents = self.contents()
        gather = self._session.spaces.map_gatherer()
        written = handout or contents.work

        def work(report: Report) -> None:
            save_project(replace(contents, work=written, maps=gather()), path, report, cargoes=cargoes)

        def saved(_result: None) -> None:
            self.path = path
            self.stamp = stamp(path)
            self._saved = written
            self._left_out = lines_in(contents.work.bench) - lines_in(written.bench)
            self._is_packed = cargoes is not None
            self._packed = {one.origin for one in cargoes or ()}
            self._session.remember(recent=self._session.settings.after_opening(str(path)).recent)
            self._notice.say(_("Saved {path}", path=path))
            self.saved.emit()
            self.changed.emit()
            if then and handout:
                self.once_saved(then, _LEFT_OUT if self._left_out else _UNSAVED)
            elif then:
                then()

        self._saving.start(work, saved, partial(self._refuse_save, then=then))

    def _load(self, path: Path, loaded: Callable[[Contents], object]) -> None:
        def stopped(error: UserError | None = None) -> None:
            if error:
                self._notice.refuse(error)
            self._session.spaces.open_something()

        self._session.spaces.project_reading.start(partial(load_project, path), loaded, stopped, cancelled=stopped)

    def _take(self, contents: Contents, path: Path | None) -> None:
        self.path = path
        self.troubles = list(contents.troubles)
        self._is_packed = contents.is_packed
        self._left_out = set()
        self._packed = {name for name in files_in(contents.work) if Path(name).is_relative_to(unpacked_folder())}
        is_remote_named = any(is_remote(one.known.name) for one in self.troubles)  # which another workspace would read
        if is_remote_named:
            self._session.navigation.workspace_wanted.emit("explore")
        self._session.spaces.take_project(
            contents.work, contents.maps, [one.known.name for one in self.troubles if one.cause == "missing"]
        )
        self._saved = self._session.store.project
        self.stamp = stamp(path) if path else None
        if not is_remote_named:
            self._session.navigation.workspace_wanted.emit(contents.workspace)
        self.replaced.emit()
        self.changed.emit()
        actions: list[Action] = [(_("Locate…"), self.locate)]
        self._notice.say(summary_of(self.troubles), actions, problem=True)

    def _located(self, old: str, new: str, trouble: Trouble | None) -> None:
        self.troubles = [one for one in self.troubles if one.known.name != old] + ([trouble] if trouble else [])
        self._session.spaces.relocate(old, new)
        self._session.store.amend_bench(
            passages=with_texts_near(self._session.store.project, Path(new).parent).bench.passages
        )
        self._notice.say(summary_of(self.troubles), [(_("Locate…"), self.locate)], problem=True)
