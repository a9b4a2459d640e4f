"""Asks which sheet is meant, wherever the window is given a workbook that has several."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.gui.dialogs.base import Dialog
from explorer.gui.jobs.runner import Jobs, Query
from explorer.gui.widgets.basics import button, label, row
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from trainers.base.concealing import WORKBOOKS
from trainers.base.errors import counted
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.text.streams import open_file
from trainers.text.workbooks import Sheet, sheets_of

Chosen = Callable[[list[Path]], object]


class SheetDialog(Dialog):
    def __init__(self, book: Path, sheets: list[Sheet], chosen: Chosen, parent: QWidget) -> None:
        super().__init__(_("Choose a sheet"), parent)
        self.list = DataTable(_("Sheets"))
        self.list.setProperty("role", "boxed")
        headings = [Heading(_("Sheet")), Heading(_("First row"), stretches=True)]
        self.list.show_items(headings, sheets, lambda sheet: [Cell(sheet.name), Cell(sheet.first_row[:80])])
        fullest = max(sheets, key=lambda sheet: sheet.size)
        self.list.choose(lambda sheet: sheet is fullest)
        self.use_button = button(_("Use this sheet"), self.accept, role="primary")
        self.use_button.setDefault(True)
        question = label(wrap=True)
        question.say(_("{name} has {sheets}. Which do you want?", name=book.name, sheets=counted(len(sheets), "sheet")))
        self.fill(question, self.list, row(None, button(_("Cancel"), self.reject), self.use_button), width=560)
        self.list.doubleClicked.connect(self.accept)
        self.accepted.connect(lambda: chosen([book / (self.list.current or fullest).name]))


class SheetChooser:
    def __init__(self, jobs: Jobs) -> None:
        self._query = Query(jobs)

    def pass_on(self, paths: list[Path], chosen: Chosen, parent: QWidget) -> None:
        """A workbook goes on as the path of one sheet. If it is damaged, whatever reads it says so."""
        if len(paths) != 1 or paths[0].suffix.lower() not in WORKBOOKS:
            chosen(paths)
            return

        def look(report: Report) -> list[Sheet]:
            report(Progress(_("Reading {name}", name=paths[0].name)))
            with open_file(paths[0]) as file:  # the rows are let go, since the dialog needs none
                return [sheet._replace(rows=iter(())) for sheet in sheets_of(file, paths[0].name)]

        def ask(sheets: list[Sheet]) -> None:
            if sheets[1:]:
                SheetDialog(paths[0], sheets, chosen, parent).open()
            else:
                chosen(paths)

        self._query.start(look, ask, lambda _error: chosen(paths))
