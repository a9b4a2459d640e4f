"""Lists the files that a project names, and lets the user point to those that have moved."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.formats.fingerprints import Fingerprint, is_here, last_part, matches
from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.files import ask_for_folder, ask_to_open
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, label, row
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from explorer.gui.widgets.notice import Notice
from explorer.project.codec import files_in
from explorer.project.file import Contents, Trouble
from trainers.base.concealing import WORKBOOKS, file_of, is_path
from trainers.base.errors import quoted
from trainers.base.progress import Report
from trainers.base.wording import _, joined

_HEADINGS = (Heading(_("File")), Heading(_("State")), Heading(_("Where"), stretches=True))
_STATES = {"": _("In place"), "missing": _("Missing"), "changed": _("Changed")}
_NAMED = 3
Located = Callable[[str, str, Trouble | None], object]  # the old name, the new one, and what is still wrong


def summary_of(troubles: Sequence[Trouble]) -> str:
    def names(cause: str) -> str:
        found = [quoted(last_part(one.known.name), 40) for one in troubles if one.cause == cause]
        if len(found) > _NAMED:
            found = [*found[:_NAMED], "…"]
        return ", ".join(found)

    lines = []
    if missing := names("missing"):
        lines.append(_("These files of the project were not found: {missing}.", missing=missing))
    if changed := names("changed"):
        lines.append(
            _("These have changed since the project was saved, so results may differ: {changed}.", changed=changed)
        )
    return joined("\n", lines)


def _checked(chosen: Trouble, new: str, others: Sequence[Trouble], report: Report) -> list[tuple[Trouble, str, bool]]:
    """List each file now found, with its place and whether it is as it was. Others may lie beside the chosen one."""
    found = [(chosen, new, chosen.known.size == 0 or matches(new, chosen.known, report))]
    for other in others:
        beside = os.path.join(file_of(Path(new)).parent, last_part(other.known.name))
        if other.cause == "missing" and other != chosen and is_here(beside) and matches(beside, other.known, report):
            found.append((other, beside, True))
    return found


class LocateDialog(Dialog):
    def __init__(self, session: Session, contents: Contents, located: Located, parent: QWidget) -> None:
        super().__init__(_("The project's files"), parent)
        self._located = located
        self._checking = Query(session.jobs)
        troubles = {one.known.name: one for one in contents.troubles}
        self._files = [
            troubles.get(name) or Trouble(Fingerprint(name=name, kind=kind), "" if is_here(name) else "missing")
            for name, kind in files_in(contents.work).items()
            if is_path(name)
        ]
        self.table = DataTable(_("Files"))
        self.notice = Notice()
        self.table.setMinimumHeight(220)
        self.file_button = button(
            _("Choose its file…"), lambda: ask_to_open(self, _("Where is it now?"), _("All files (*)"), self._use)
        )
        self.folder_button = button(
            _("Choose its folder…"), lambda: ask_for_folder(self, _("Where is it now?"), self._use_folder)
        )
        about = _("Choose a row, and say where it is now. Missing files that lie beside it are found too.")
        self.fill(
            label(about if self._files else _("This project uses only what is bundled."), wrap=True),
            self.table,
            self.notice,
            row(self.file_button, self.folder_button, None, button(_("Close"), self.reject)),
            width=720,
        )
        self._list()

    def done(self, result: int) -> None:
        self._checking.drop()
        super().done(result)

    def _list(self) -> None:
        def cells(one: Trouble) -> list[Cell]:
            state = Cell(_STATES[one.cause], look="wrong" if one.cause else "")
            return [Cell(last_part(one.known.name)), state, Cell(one.known.name, tip=one.known.name)]

        self.table.show_items(_HEADINGS, self._files, cells)
        self.table.choose(lambda one: bool(one.cause))
        for one in (self.file_button, self.folder_button):
            one.setEnabled(bool(self._files))

    def _use_folder(self, paths: Sequence[Path]) -> None:
        """The folder may be the missing thing itself, or hold it."""
        inside = paths[0] / last_part(self.table.current.known.name)
        self._use([inside if is_here(inside) else paths[0]])

    def _use(self, paths: Sequence[Path]) -> None:
        new = paths[0].absolute()
        if new.suffix.lower() in WORKBOOKS:  # the sheet stays the same
            new = new.joinpath(*last_part(self.table.current.known.name).split("/")[1:])
        work = partial(_checked, self.table.current, str(new), list(self._files))
        self._checking.start(work, self._take, self.notice.refuse)

    def _take(self, found: list[tuple[Trouble, str, bool]]) -> None:
        for old, name, is_same in found:
            new = Trouble(replace(old.known, name=name), "" if is_same else "changed")
            self._files[self._files.index(old)] = new
            self._located(old.known.name, name, None if is_same else new)
        _old, _name, is_same = found[0]
        if is_same:
            self.notice.say("")
        else:
            self.notice.say(
                _("That is not the file that the project was saved with. It is used all the same."), problem=True
            )
        self._list()
