"""Choose a folder, see its groups, and say how to train them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Signal

from explorer.drawing.text import visible
from explorer.features.compare.documents import Document, counting
from explorer.features.compare.figures import group_table, size_scene
from explorer.features.compare.groups import Split, SplitOptions
from explorer.features.compare.metadata import BadColumn
from explorer.features.compare.state import ADDRESSES, CompareState, Design, GroupTraining
from explorer.features.compare.study import find_groups
from explorer.gui.dialogs.files import ask_for_folder, ask_to_open
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import MARGIN, button, caption, column, framed, icon_button, label, named, row, set_tip
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Page, has_table_ending
from explorer.gui.workspaces.compare.editors import StateForm, edit, edit_design, edit_split
from trainers.base.errors import UserError
from trainers.base.wording import _, joined

_HEADINGS = (Heading(_("Group")), Heading(_("File"), stretches=True), Heading(_("Words"), is_number=True))
_METHOD = ("method", "dimensions", "window", "epochs", "learning_rate", "min_count", "seed", "threads")
_ADVICE = _("Check the groups, then press Train the groups. Every group is trained with the same options.")


class TextsPage(Page):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.split: Split | None = None
        self._is_watching = False  # the last look came to its end
        self.advice = label(_ADVICE, role="muted", wrap=True)
        self.sizes = self.add_plot(_("The size of each group"))
        self.files = DataTable(_("Texts"))
        main = column(column(self.advice, margin=MARGIN), self.sizes, self.files, spacing=0)
        main.setStretch(1, 2)
        main.setStretch(2, 3)

        self.folder = label(role="heading", wrap=True)
        self.browse = button(
            _("Choose a folder…"), lambda: ask_for_folder(self, _("Choose a folder of texts"), self.take_files)
        )
        self.example = button(
            _("Use the example"), lambda: edit(session, design=CompareState().design, page="texts"), role="link"
        )
        self.table = button(
            "",
            lambda: ask_to_open(
                self,
                _("Choose a table"),
                _("Tables (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.json *.jsonl *.parquet *.zip *.gz)"),
                self._take_table,
            ),
        )
        set_tip(self.table, _("CSV with a row for each file: its name, and its group or its year."))
        self.no_table = icon_button("close", _("Use none"), lambda: self._take_table([]))
        self.column = named(ComboBox(), _("Column"))
        self.column.setFixedWidth(170)
        self.column.activated.connect(
            lambda: self._edit_split(replace(self._design.split, table_column=self.column.currentData()))
        )
        self._column_row = framed(row(label(_("Column")), None, self.column))
        self.by = StateForm(lambda: self._design.split, self._edit_split, ["by"])
        self.periods = StateForm(lambda: self._design.split, self._edit_split, ["periods", "cuts", "years"])
        self.training = StateForm(lambda: self._design.training, self._edit_training, _METHOD)
        reading = [name for name in GroupTraining.specs() if name not in _METHOD]
        self.reading = StateForm(lambda: self._design.training, self._edit_training, reading)
        self.reading.hide()
        self.unfold = button(
            _("How the texts are read"), lambda: self.reading.setVisible(self.reading.isHidden()), role="link"
        )
        self._forms = (self.by, self.periods, self.training, self.reading)
        for form in self._forms:
            form.refused.connect(self.notice.refuse)
            form.mended.connect(self.notice.withdraw)
        table = row(label(_("Table")), None, self.table, self.no_table, spacing=4)
        groups = column(
            self.folder, row(self.browse, self.example, None), self.by, table, self._column_row, self.periods, spacing=6
        )
        panel = column(groups, label(_("Training"), role="heading"), self.training, self.unfold, self.reading, None)
        self.arrange(main, panel)

    @property
    def _design(self) -> Design:
        return self.session.store.bench.compare.design

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Take a folder, a table, or both."""
        folders = [path for path in paths if path.is_dir()]
        tables = list(filter(has_table_ending, paths))
        if len(folders) == 1:
            self.query.forget()  # the same folder is looked through again
            table = str(tables[0].absolute()) if tables else ""
            edit_design(self.session, folder=str(folders[0].absolute()), table=table, split=SplitOptions())
            self._look()
        elif folders:
            self.notice.say(_("Drop one folder. To compare several, drop the folder that holds them."), problem=True)
        elif tables:
            self._take_table(tables)
        return bool(folders or tables)

    def refresh(self) -> None:
        design = self._design
        is_example = self._design.folder == ADDRESSES
        self.folder.setText(_("State of the Union") if is_example else visible(Path(design.folder).name, 60))
        self.example.setVisible(not is_example)
        self.table.setText(caption(Path(design.table).name, 18) if design.table else _("Choose…"))
        self.no_table.setVisible(bool(design.table))
        for form in self._forms:
            form.refresh()
        unused = design.training.unused()
        for name, editor in self.training.editors.items():
            editor.setEnabled(name not in unused)
        self._look()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowActivate):
            self.catch_up()
        return super().event(event)

    def catch_up(self) -> None:
        """Catch up with files that were edited meanwhile. What is shown stays, unless they give something else."""
        if self._is_watching and not self._look():
            self.query.start(partial(find_groups, self._design), self._show, self._refuse)

    def _look(self) -> bool:
        """Look for the groups if the design now asks for others, and say whether it does."""
        if not self.query.is_new(_question(self._design)):
            return False
        self.split = None
        self.exports = {}
        self._is_watching = False
        self.query.start(partial(find_groups, self._design), self._show, self._refuse, cancelled=self._give_up)
        self.changed.emit()
        return True

    def _show(self, split: Split) -> None:
        if split == self.split:
            return
        self.split = split
        self._is_watching = True
        self.exports = {_("Texts"): partial(group_table, split.groups)}
        self.notice.say(joined("\n", split.warnings), problem=True)
        self.sizes.show_scene(size_scene([(one.name, len(one.documents), one.words) for one in split.groups]))
        self.files.show_items(
            _HEADINGS, [(group.name, one) for group in split.groups for one in group.documents], _cells
        )
        self.periods.setVisible(split.is_dated)
        self._offer_columns(split.column, split.columns)
        self.changed.emit()

    def _offer_columns(self, chosen: str, columns: Sequence[str]) -> None:
        self._column_row.setVisible(bool(columns))
        self.column.clear()
        for name in columns:
            self.column.addItem(visible(name, 30), name)
        self.column.setCurrentIndex(self.column.findData(chosen))

    def _give_up(self) -> None:
        self._refuse(UserError(_("The texts were not counted.")))
        self._is_watching = False

    def _refuse(self, error: UserError) -> None:
        self.split = None
        self._is_watching = True
        self.notice.say(str(error), [(_("Try again"), self.ask_again)], problem=True)
        self.clear(_("There are no groups to show."))
        self.files.show_items(_HEADINGS, [], _cells)
        self.periods.show()
        self._offer_columns(*((error.column, error.columns) if isinstance(error, BadColumn) else ("", ())))
        self.changed.emit()

    def _take_table(self, paths: Sequence[Path]) -> None:
        split = replace(self._design.split, by="table" if paths else "auto", table_column="")
        edit_design(self.session, table=str(paths[0].absolute()) if paths else "", split=split)

    def _edit_split(self, split: SplitOptions) -> None:
        edit_split(self.session, split)

    def _edit_training(self, training: GroupTraining) -> None:
        edit_design(self.session, training=training)


def _question(design: Design) -> object:
    """Return what the groups depend on, beside the files."""
    return design.folder, design.table, design.split, counting(design.training)


def _cells(item: tuple[str, Document]) -> list[Cell]:
    group, document = item
    return [Cell(group), Cell(document.name, tip=document.name), Cell(f"{document.words:,}", document.words)]
