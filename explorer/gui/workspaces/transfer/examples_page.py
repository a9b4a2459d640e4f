"""The task as it was read: its columns, its labels and its rows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.transfer.scenes import label_scene
from explorer.features.transfer.state import TransferForm
from explorer.features.transfer.transfer import READY, example_table, ready_task
from explorer.formats.table import Table
from explorer.gui.dialogs.columns import ColumnDialog
from explorer.gui.jobs.runner import Jobs, Query
from explorer.gui.widgets.basics import column, framed, label, named, row
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.translated import ComboBox
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.wording import _, joined
from trainers.text.decoding import LEGACY
from trainers.text.roles import AmbiguousColumns
from trainers.transfer.options import KINDS, NO_ID, ROLES, TableOptions
from trainers.transfer.reading import lay_out, task_of
from trainers.transfer.sheet import read_sheet
from trainers.transfer.task import Task

_FIXED = {"kind": KINDS, "header": {"yes": _("Yes"), "no": _("No")}, "encoding": {"": _("Guess")} | LEGACY}


class RolesBar(FlowBar):
    chosen = Signal(str, str)  # a field of TableOptions, and its value

    def __init__(self) -> None:
        specs = TableOptions.specs()
        boxes = {name: named(ComboBox(), specs[name].label) for name in ("kind", *ROLES, "header", "encoding")}
        groups = {
            name: framed(row(label(specs[name].label, role="muted"), box, spacing=5)) for name, box in boxes.items()
        }
        super().__init__(*groups.values(), role="top")
        self.boxes = boxes
        self._by_name = groups
        for name, box in boxes.items():
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.activated.connect(partial(self._announce, name))

    def show_roles(self, names: list[str], options: TableOptions, is_legacy: bool) -> None:
        columns = {f"#{at}": visible(name, 18) for at, name in enumerate(names[:200], 1)}
        for name, box in self.boxes.items():
            titles = _FIXED.get(name) or ({NO_ID: _("Blank lines")} if name == "sentence" else {}) | columns
            box.clear()
            for value, title in titles.items():
                box.addItem(title, value)
            box.setCurrentIndex(box.findData(getattr(options, name) or ("" if name == "encoding" else NO_ID)))
        self._by_name["second"].setVisible(options.kind == "pairs")
        self._by_name["sentence"].setVisible(options.kind == "words")
        self._by_name["encoding"].setVisible(is_legacy or bool(options.encoding))
        self.reflow()

    def _announce(self, name: str, _index: int) -> None:
        self.chosen.emit(name, self.boxes[name].currentData())


_MOST_ROWS = 5000


class _Reading(NamedTuple):
    task: Task | UserError
    table: Table  # of the task, or else of the file as it stands
    names: list[str]
    options: TableOptions
    is_legacy: bool = False  # the file's encoding had to be guessed


def show_rows(view: DataTable, table: Table, texts: int) -> None:
    """The first `texts` columns stretch. An answer that is not the label, which comes next, is marked."""

    def cells(row: Sequence[Any]) -> list[Cell]:
        answers = [Cell(answer, look="" if answer == row[texts] else "wrong") for answer in row[texts:]]
        return [*(Cell(text[:300], tip=text[:1000]) for text in row[:texts]), *answers]

    titles = [name.capitalize() for name in table.columns]
    headings = [Heading(visible(title, 30), stretches=at < texts) for at, title in enumerate(titles)]
    view.show_items(headings, list(table.rows), cells)


def _read(source: str, options: TableOptions, report: Report) -> _Reading:
    task: Task | UserError
    if source in READY:
        return _Reading(task := ready_task(source), example_table(task), [], options)
    sheet = read_sheet(Path(source), options, report)
    names = sheet.table.names
    rows = sheet.rows
    is_legacy = bool(sheet.table.guessed_encoding)
    try:
        layout = lay_out(sheet, options)
        options = layout.chosen
        task = task_of(sheet, layout)
    except UserError as error:  # the columns can still be chosen
        return _Reading(
            error,
            Table([visible(name) for name in names], [row.cells for row in rows[:_MOST_ROWS]]),
            names,
            options,
            is_legacy,
        )
    return _Reading(task, example_table(replace(task, examples=task.examples[:_MOST_ROWS])), names, options, is_legacy)


class ExamplesPage(QWidget):
    changed = Signal()

    def __init__(self, jobs: Jobs, binding: FormBinding[TransferForm]) -> None:
        super().__init__()
        self.task: Task | None = None
        self.query = Query(jobs)
        self._binding = binding
        self._roles_source = ""  # whose columns the roles bar lists
        self.roles = RolesBar()
        self.notice = Notice()
        self.plot = PlotView(_("Labels"))
        self.table = DataTable(_("Examples"))
        self.plot.setMinimumSize(240, 90)
        self.table.setMinimumHeight(110)
        layout = column(self.roles, self.notice, self.plot, self.table, spacing=0)
        self.setLayout(layout)
        layout.setStretch(3, 1)
        self.roles.chosen.connect(self._choose)

    def read(self) -> None:
        """Read the ready task or the file that the form names."""
        form = self._binding.state
        if form.examples != self._roles_source:
            self.roles.hide()
        self._roles_source = form.examples

        def stopped(error: UserError | None = None) -> None:
            self._show(_Reading(error or UserError(_("Reading was cancelled.")), Table((), []), [], form.roles))

        self.task = None
        self.query.start(partial(_read, form.examples, form.roles), self._show, stopped, cancelled=stopped)
        self.changed.emit()

    def _choose(self, name: str, value: str) -> None:
        """What the user has not chosen is guessed afresh, and a column that changes role gives up its old one."""
        roles = self._binding.state.roles.values()
        roles |= {role: "" for role in ROLES if name == "kind" or roles[role] == value}
        if name in ("second", "sentence"):
            roles["kind"] = self.roles.boxes["kind"].currentData()
        self._binding.edit(roles=TableOptions.from_values(roles | {name: value}))

    def _show(self, reading: _Reading) -> None:
        task, table, names, options, is_legacy = reading
        self.roles.setVisible(bool(names))
        self.roles.show_roles(names, options, is_legacy)
        self.plot.setVisible(isinstance(task, Task))
        if isinstance(task, Task):
            self.task = task
            self.notice.say(joined("\n", task.warnings), problem=True)
            scene = label_scene(task)
            self.plot.show_scene(scene)
            assert scene.bars
            caption_height = 17 if scene.caption else 0
            self.plot.fix_size(height=56 + caption_height + min(160, 22 * len(scene.bars.bars)))
        else:
            self.notice.refuse(task)
            self.plot.show_scene(Scene())
            if isinstance(task, AmbiguousColumns):
                ColumnDialog(task, lambda answer: self._choose(*answer.popitem()), self).open()
        texts = len(table.columns) - 1 if isinstance(task, Task) else len(table.columns)
        show_rows(self.table, table, texts)
        self.changed.emit()
