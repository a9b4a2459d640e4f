"""Lets the user say which columns of a file of questions to take, and its encoding."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.questions import Preview
from explorer.gui.dialogs.base import Dialog
from explorer.gui.widgets.basics import button, label, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.options_form import OptionsForm
from trainers.base.wording import _

_MOST_COLUMNS = 30


class QuestionColumnsDialog(Dialog):
    def __init__(
        self,
        options: QuestionOptions,
        preview: Preview | None,
        chosen: Callable[[QuestionOptions], object],
        parent: QWidget,
    ) -> None:
        super().__init__(_("Columns and encoding"), parent)
        self.form = OptionsForm(QuestionOptions)
        self.form.show_values(options.values())
        self.preview = DataTable(_("The first rows"))
        self.preview.setHidden(preview is None)
        if preview:
            headings = [Heading(name) for name in preview.names[:_MOST_COLUMNS]]
            self.preview.show_items(headings, preview.rows, lambda texts: [Cell(text, tip=text) for text in texts])
            self.preview.setFixedHeight(ROW_HEIGHT * (len(preview.rows) + 2))
        self.read_button = button(_("Read it again"), self.accept, role="primary")
        self.read_button.setDefault(True)
        hint = _("Give a column by its heading, or by its number from 1. What you leave empty is told from the file.")
        answers = row(None, button(_("Cancel"), self.reject), self.read_button)
        self.fill(self.preview, label(hint, role="muted", wrap=True), self.form, answers, width=600)
        self.resize(600, self.heightForWidth(600))  # the form's labels wrap, which inflates its hint
        self.accepted.connect(lambda: chosen(QuestionOptions.from_values(self.form.values())))
