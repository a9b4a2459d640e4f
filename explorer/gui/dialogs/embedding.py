"""Asks which texts to map and with what model, and which model made vectors that came from elsewhere."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from explorer.drawing.text import visible
from explorer.features.texts.encoders import default_model
from explorer.features.texts.sources import TableOptions, TextSet, from_lines, read_texts
from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.columns import ReadAgainDialog
from explorer.gui.dialogs.encoders import EncoderBox
from explorer.gui.jobs.runner import Query
from explorer.gui.language import tr
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, named, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.translated import ComboBox
from explorer.space.text_space import Embedding, distinct_columns, guess_ids
from trainers.base.errors import UserError, counted
from trainers.base.progress import Report
from trainers.base.wording import _, joined
from trainers.text.roles import AmbiguousColumns

_PREVIEW = 50  # rows
_MOST_COLUMNS = 12
_PAUSE = 400  # ms after typing
Chosen = Callable[[TextSet, Embedding], object]


class EmbedDialog(Dialog):
    """The choice of a name and a model, under whatever shows the texts."""

    def __init__(self, session: Session, chosen: Chosen, parent: QWidget) -> None:
        super().__init__(_("Map texts"), parent)
        self.found: TextSet | None = None
        self._chosen = chosen
        self._reading = Query(session.jobs)
        self.summary = label(role="muted", wrap=True)
        self.name = named(QLineEdit(maxLength=60), _("Name"))
        self.notice = Notice()
        self.encoder = EncoderBox(session, _("Map the texts"), with_words=True)
        self.encoder.agreed.connect(self._go)
        self.encoder.refused.connect(self.notice.refuse)

    def done(self, result: int) -> None:
        self._reading.drop()
        self.encoder.stop()
        super().done(result)

    def _fill_under(self, top: QWidget) -> None:
        buttons = row(
            label(_("Save as"), role="muted"), self.name, None, button(_("Cancel"), self.reject), self.encoder.go_button
        )
        self.fill(top, self.summary, label(_("Model"), role="section"), self.encoder, self.notice, buttons, width=700)
        self.setMinimumHeight(500)

    def _read(self, read: Callable[[Report], TextSet]) -> None:
        def work(report: Report) -> tuple[TextSet, str]:
            found = read(report)
            return found, default_model(found.texts).origin

        self.found = None
        self.encoder.set_ready(False)
        self._reading.start(work, lambda result: self._show(*result), self._refuse, cancelled=self.reject)

    def _show(self, found: TextSet, suggested: str) -> None:
        self.found = found
        self.summary.setText(counted(len(found.texts), "text"))
        self.notice.say(joined("\n", found.warnings), problem=True)
        if not self.name.text():
            self.name.setText(found.name)
        self.encoder.suggest(suggested)
        self.encoder.set_ready(True)

    def _refuse(self, error: UserError) -> None:
        self.summary.clear()
        self.notice.refuse(error)

    def _go(self, embedding: Embedding) -> None:
        if self.found:
            found = replace(self.found, name=self.name.text().strip() or self.found.name)
            self.accept()
            self._chosen(found, embedding)


class SourceDialog(EmbedDialog):
    """For a table, a folder, an archive or a file of lines."""

    def __init__(self, session: Session, source: Path, column_name: str, chosen: Chosen, parent: QWidget) -> None:
        super().__init__(session, chosen, parent)
        self._source = source
        self._doubt = ""
        self._options = TableOptions()
        self.column = named(ComboBox(), _("Column of the texts"))
        self.column.setMinimumWidth(200)
        self.ids = named(ComboBox(), _("Column of the ids"))
        self.ids.setMinimumWidth(150)
        self.preview = DataTable(_("The first rows"))
        self.preview.setProperty("role", "boxed")
        self.preview.setMinimumHeight(6 * ROW_HEIGHT)
        titles = [label(title, role="section") for title in (_("Column of the texts"), _("Column of the ids"))]
        self._choice = framed(row(titles[0], self.column, None, titles[1], self.ids))
        self._choice.hide()
        self._fill_under(framed(column(self._choice, self.preview)))
        self.column.activated.connect(lambda: self._read_column(self.column.currentData()))
        self.ids.activated.connect(self._take_ids)
        self._read_column(column_name)

    def _read_column(self, name: str) -> None:
        self._read_with(replace(self._options, column=name))

    def _ask_for_options(self) -> None:
        ReadAgainDialog(self._options, None, self._read_with, self).open()

    def _read_with(self, options: TableOptions) -> None:
        self._options = options
        self._doubt = ""
        self.summary.say(_("Reading {name}", name=self._source.name))
        self._read(partial(read_texts, self._source, options))

    def _show(self, found: TextSet, suggested: str) -> None:
        super()._show(found, suggested)
        self._offer_columns(found.headings, found.text_column)
        self._offer_ids(found)
        if self._doubt:
            self.notice.say(_("{cause} Check that the right one is chosen.", cause=self._doubt))
        elif found.warnings:
            again = _("Columns and encoding…"), self._ask_for_options
            self.notice.say(joined("\n", found.warnings), [again], problem=True)
        names = list(found.columns)[:_MOST_COLUMNS]

        def cells(at: int) -> list[Cell]:
            text = " ".join(found.texts[at][:600].split())
            return [Cell(text, tip=text, look="strong"), *(Cell(found.columns[name][at][:100]) for name in names)]

        headings = [Heading(_("Text"), stretches=True), *(Heading(visible(name, 24)) for name in names)]
        self.preview.show_items(headings, range(len(found.texts))[:_PREVIEW], cells)

    def _offer_columns(self, headings: Sequence[str], chosen: int) -> None:
        """A column is asked for by its number, since one with no heading has a name that is translated."""
        self.column.clear()
        for at, name in enumerate(headings):
            self.column.addItem(visible(name, 60), f"#{at + 1}")
        self.column.setCurrentIndex(chosen)
        self._choice.setVisible(len(headings) > 1)

    def _offer_ids(self, found: TextSet) -> None:
        guessed = guess_ids(found.columns) if found.id_column is None else found.id_column
        distinct = distinct_columns(found.columns)
        self.ids.clear()
        self.ids.addItem(_("None: number the rows"), "")
        for name in found.columns:
            if name in distinct or name == guessed:
                self.ids.addItem(visible(name, 24), name)
        self.ids.setCurrentIndex(self.ids.findData(guessed))

    def _take_ids(self) -> None:
        if self.found:
            self.found = replace(self.found, id_column=self.ids.currentData())

    def _refuse(self, error: UserError) -> None:
        if isinstance(error, AmbiguousColumns):
            self._read_column(f"#{error.question.candidates[0] + 1}")
            self._doubt = error.cause
        else:
            super()._refuse(error)


class PasteDialog(EmbedDialog):
    def __init__(self, session: Session, text: str, chosen: Chosen, parent: QWidget) -> None:
        super().__init__(session, chosen, parent)
        self.lines = named(QPlainTextEdit(), _("Texts"), placeholder=_("Paste or type one text on each line."))
        self.lines.setTabChangesFocus(True)
        self.name.setText(tr(_("Pasted texts")))
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._read_lines)
        self.lines.textChanged.connect(self._wait)
        self._fill_under(self.lines)
        self.lines.setPlainText(text)
        self.lines.setFocus()

    def _wait(self) -> None:
        self._reading.drop()
        self.encoder.set_ready(False)
        self._pause.start()

    def _read_lines(self) -> None:
        text = self.lines.toPlainText()
        name = tr(_("Pasted texts"))
        self.summary.clear()
        if text.strip():
            self._read(lambda _report: from_lines(text, name))


class NameModelDialog(Dialog):
    def __init__(self, session: Session, name: str, chosen: Callable[[Embedding], object], parent: QWidget) -> None:
        super().__init__(_("Name the model"), parent)
        self.notice = Notice()
        self.encoder = EncoderBox(session, _("Check it"), with_words=True)
        self.encoder.set_ready(True)
        self.encoder.refused.connect(self.notice.refuse)
        self.encoder.agreed.connect(self.accept)
        self.encoder.agreed.connect(chosen)
        question = label(wrap=True)
        question.say(
            _(
                "Which model made the vectors of {name}? A few of the texts are embedded again to check it. "
                "The texts and their vectors are then saved in Models, and can be searched by any phrase.",
                name=name,
            )
        )
        buttons = row(None, button(_("Cancel"), self.reject), self.encoder.go_button)
        self.fill(question, self.encoder, self.notice, None, buttons, width=560)
        self.setMinimumHeight(280)

    def done(self, result: int) -> None:
        self.encoder.stop()
        super().done(result)
