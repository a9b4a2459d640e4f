"""Asks which columns of a table are meant, with the table's first rows in view."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QComboBox, QWidget

from explorer.drawing.text import visible
from explorer.features.evaluate.questions import Preview
from explorer.gui.dialogs.base import Dialog
from explorer.gui.language import tr
from explorer.gui.widgets.basics import button, label, named, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.options_form import OptionsForm
from trainers.base.options import Options
from trainers.base.wording import _
from trainers.text.roles import AmbiguousColumns

_MOST_COLUMNS = 30  # that are shown, beside the candidates
_IN_VIEW = 7  # candidates that lie further along are brought to the front
_SHORT = 30  # characters; a column of such cells is never narrowed
_T = TypeVar("_T", bound=Options)


class ColumnDialog(Dialog):
    """`chosen` gets the answer as `{option: column}`, with which the table is to be read again."""

    def __init__(self, error: AmbiguousColumns, chosen: Callable[[dict[str, str]], object], parent: QWidget) -> None:
        super().__init__(_("Choose a column"), parent)
        self._question = question = error.question
        first = sorted(question.candidates) if max(question.candidates) >= _IN_VIEW else []
        self._shown = list(dict.fromkeys([*first, *range(len(question.names))[:_MOST_COLUMNS]]))
        self.preview = DataTable(_("The first rows"))
        self.preview.setMinimumHeight(ROW_HEIGHT * (len(question.rows) + 2))
        self.choice = named(QComboBox(), _("Column"))
        self.choice.addItems([visible(tr(question.names[at]), 60) for at in self._shown])
        self.choice.setCurrentIndex(self._shown.index(question.candidates[0]))
        self.use_button = button(_("Use this column"), self.accept, role="primary")
        self.use_button.setDefault(True)
        self.message = label(wrap=True)
        self.message.say(_("{cause} Which do you want?", cause=error.cause))
        answers = row(label(_("Column")), self.choice, None, button(_("Cancel"), self.reject), self.use_button)
        self.fill(self.message, self.preview, answers, width=720)
        self._show_rows()
        self.choice.currentIndexChanged.connect(self._show_rows)
        self.preview.clicked.connect(lambda index: self.choice.setCurrentIndex(index.column()))
        self.preview.horizontalHeader().sectionClicked.connect(self.choice.setCurrentIndex)
        self.accepted.connect(lambda: chosen({question.option: self._answer()}))

    def _answer(self) -> str:
        """A column with no heading has a name that is translated, so it is given by its number."""
        at = self._shown[self.choice.currentIndex()]
        name = self._question.names[at]
        return name if type(name) is str and not name.startswith("#") else f"#{at + 1}"

    def _show_rows(self) -> None:
        question = self._question
        picked = self._shown[self.choice.currentIndex()]

        def cells(texts: list[str]) -> list[Cell]:
            return [Cell(texts[at], tip=texts[at], look="strong" if at == picked else "") for at in self._shown]

        long = [at for at in question.candidates[:4] if any(len(texts[at]) > _SHORT for texts in question.rows)]
        headings = [Heading(question.names[at], stretches=at in long) for at in self._shown]
        self.preview.show_items(headings, question.rows, cells)


class ReadAgainDialog(Dialog):
    """Lets the user change the options by which a file was read, such as its columns and its encoding."""

    def __init__(self, options: _T, preview: Preview | None, chosen: Callable[[_T], object], parent: QWidget) -> None:
        super().__init__(_("Columns and encoding"), parent)
        self.form = OptionsForm(type(options))
        self.form.show_values(options.values())
        self.preview = DataTable(_("The first rows"))
        self.preview.setHidden(preview is None)
        if preview:
            headings = [Heading(name) for name in preview.names[:_MOST_COLUMNS]]
            self.preview.show_items(headings, preview.rows, lambda texts: [Cell(text, tip=text) for text in texts])
            self.preview.setFixedHeight(ROW_HEIGHT * (len(preview.rows) + 2))
        self.read_button = button(_("Read it again"), self.accept, role="primary")
        self.read_button.setDefault(True)
        hint = _(
            "Give a column by its heading, or by its number from 1. What you leave empty is guessed from the file."
        )
        answers = row(None, button(_("Cancel"), self.reject), self.read_button)
        self.fill(self.preview, label(hint, role="muted", wrap=True), self.form, answers, width=600)
        self.resize(600, self.heightForWidth(600))  # the form's labels wrap, which inflates its hint
        self.accepted.connect(lambda: chosen(options.from_values(self.form.values())))
