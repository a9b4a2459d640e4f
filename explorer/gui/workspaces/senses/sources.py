"""The bar that says where a word's sentences come from. The word is typed in the window's own box."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPlainTextEdit, QWidget

from explorer.features.senses import sentences
from explorer.features.senses.guessing import pasted_lines, word_meant
from explorer.features.senses.labelled_lines import holds, with_pasted
from explorer.features.senses.labelled_tables import FileOptions
from explorer.features.senses.occurrences import pattern_for
from explorer.features.senses.sentences import MOST_SHOWN, Found
from explorer.features.senses.state import TYPED, SourceKind
from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.columns import ColumnDialog, ReadAgainDialog
from explorer.gui.dialogs.files import TEXT_FILES, ask_to_open
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, label, named, row
from explorer.gui.widgets.translated import ComboBox
from trainers.base.errors import quoted
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.text.han import has_han
from trainers.text.roles import AmbiguousColumns

_SOURCES: dict[SourceKind, str] = {
    "ready": _("the bundled examples"),
    "collection": _("the bundled corpus"),
    "typed": _("my own sentences…"),
    "file": _("a file…"),
    "corpus": _("the text in Train"),
}


def _change_of_word(word: str, meant: str) -> list[str]:
    if meant == word:
        return []
    return [_("These sentences seem to be about {word}, so that is the word.", word=quoted(meant))]


def _uses_in(word: str, paths: Sequence[Path], options: FileOptions, report: Report) -> Found:
    reading = CorpusOptions(column=options.column, encoding=options.encoding)
    return sentences.corpus_uses(word, paths, reading, True, report, options.label_column)


class TypingDialog(Dialog):
    def __init__(self, text: str, shown: Sequence[str], chosen: Callable[[str], object], parent: QWidget) -> None:
        super().__init__(_("Your sentences"), parent)
        self.text = named(QPlainTextEdit(text.rstrip("\n") + "\n" if text else ""), _("Sentences"))
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        self.text.setMinimumHeight(280)
        self.use_button = button(_("Use them"), self.accept, role="primary")
        self.copy_button = button(_("Add the sentences that are showing"), lambda: self._add(shown), role="link")
        hint = _(
            "A sentence on each line. Every occurrence counts, unless you mark one like [[this]]. "
            "To check the model, start lines with labels of your own, as in “snake: The python hissed.”"
        )
        buttons = row(self.copy_button, None, button(_("Cancel"), self.reject), self.use_button)
        self.fill(label(hint, wrap=True), self.text, buttons, width=640)
        self.accepted.connect(lambda: chosen(self.text.toPlainText()))

    def _add(self, lines: Sequence[str]) -> None:
        there = self.text.toPlainText().split("\n")
        self.text.moveCursor(QTextCursor.MoveOperation.End)
        if there[-1]:
            self.text.insertPlainText("\n")
        self.text.insertPlainText("".join(f"{line}\n" for line in lines if line not in there))
        self.text.setFocus()


class ReadyWordsDialog(Dialog):
    """Shows every ready word at once, in columns. Typing a word's first letters goes to it."""

    def __init__(self, chosen: Callable[[str], object], parent: QWidget) -> None:
        super().__init__(_("Example words"), parent)
        self._chosen = chosen
        self.words = named(QListWidget(), _("Example words"))
        self.words.setWrapping(True)
        self.words.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.words.setMouseTracking(True)
        self.words.setMinimumHeight(380)
        for title in sorted(sentences.ready_titles(), key=lambda title: (has_han(title), "," in title, title)):
            width = self.words.fontMetrics().horizontalAdvance(title) + 20
            QListWidgetItem(title, self.words).setSizeHint(QSize(max(76, width), 21))
        self.labels = label(role="muted", wrap=True)
        hint = _("Each has model-written sentences for its main senses. Any other word can be typed in the box above.")
        foot = row(self.labels, button(_("Close"), self.reject))
        foot.setStretch(0, 1)
        self.fill(label(hint, wrap=True), self.words, foot, width=1000)
        self.resize(1100, 620)
        self.words.itemClicked.connect(self._take)
        self.words.itemActivated.connect(self._take)
        self.words.itemEntered.connect(self._describe)
        self.words.currentItemChanged.connect(self._describe)

    def _describe(self, item: QListWidgetItem) -> None:
        names = sentences.ready_uses(item.text()).given_names
        self.labels.setText(f"{item.text()}: {' · '.join(names)}")

    def _take(self, item: QListWidgetItem) -> None:
        if not self.is_closed:  # some systems count one click as both signals
            self.accept()
            self._chosen(item.text())


class SourceBar(QWidget):
    """`word` and `kind` are what was last asked for. They stay if nothing is found, so that either can be mended."""

    asked = Signal(object)  # the work that finds the sentences
    _column_wanted = Signal(object)  # from the thread that reads a table
    pasted = Signal(str)  # the user's own sentences, which are kept whether or not the word is found in them

    def __init__(self, session: Session, shown_lines: Callable[[], list[str]]) -> None:
        super().__init__()
        self._session = session
        self._shown_lines = shown_lines
        self.word = ""
        self.draft = ""  # a word that was typed and not entered, which a choice of source takes up
        self.kind: SourceKind = "ready"
        self._paths: list[Path] = []
        self._options = FileOptions()  # of those files
        self._column_wanted.connect(self._ask_for_column)
        self.source = named(ComboBox(), _("Sentences"))
        for key, title in _SOURCES.items():
            self.source.addItem(title, key)
        self.ready_button = button(_("Example words…"), lambda: ReadyWordsDialog(self.take_ready, self).open())
        self.columns_button = button(_("Columns and encoding…"), self._ask_for_options, role="link")
        self.columns_button.hide()
        caption = label(_("Sentences from"), role="muted")
        self.setLayout(row(caption, self.source, self.ready_button, self.columns_button, None))
        self.source.activated.connect(lambda: self.choose(self.source.currentData()))

    @property
    def _typed(self) -> str:
        return self._session.store.bench.senses.typed

    def show_kept(self, word: str, kind: SourceKind) -> None:
        """Show a question without asking it, as for the sentences that a project or undo brings."""
        self.word = word
        self.draft = ""
        self._show_kind(kind)

    def study(self, word: str) -> None:
        self.show_kept(word, self.kind)
        if self.kind == "file" and not self._paths:  # a project holds the sentences, and does not name their file
            self.choose("file")
        else:
            self._ask()

    def study_passages(self, word: str, passages: Sequence[tuple[str, str, str]]) -> None:
        self.show_kept(word, self.kind)
        self.asked.emit(lambda _report: sentences.passage_uses(word, passages))

    def take_ready(self, title: str) -> None:
        self.show_kept(title.partition(",")[0], "ready")
        self.asked.emit(lambda _report: Found(sentences.ready_uses(title), []))

    def use_files(self, paths: Sequence[Path], options: FileOptions | None = None) -> None:
        self._paths = list(paths)
        self._session.texts_read.update(paths)
        self._options = chosen = options or FileOptions()
        self.show_kept(self.draft or self.word, "file")
        word = self.word

        def work(report: Report) -> Found:
            try:
                meant = sentences.word_of_files(word, paths, report, chosen)
                uses, warnings = _uses_in(meant, paths, chosen, report)
            except AmbiguousColumns as error:
                self._column_wanted.emit(error)
                raise
            return Found(uses, _change_of_word(word, meant) + warnings)

        self.asked.emit(work)

    def _ask_for_column(self, error: AmbiguousColumns) -> None:
        ColumnDialog(error, lambda answer: self.use_files(self._paths, replace(self._options, **answer)), self).open()

    def _ask_for_options(self) -> None:
        ReadAgainDialog(self._options, None, lambda options: self.use_files(self._paths, options), self).open()

    def add_typed(self, lines: Sequence[str]) -> None:
        """Add lines to the user's own sentences, and study those."""
        meant = word_meant(self.draft or self.word, lines)
        self._take_typed("\n".join(with_pasted(meant, self._typed.splitlines(), lines)), lines)

    def choose(self, kind: SourceKind) -> None:
        if kind == "typed":
            self._show_kind(self.kind)  # until the dialog is answered
            TypingDialog(self._typed, self._shown_lines(), self._take_edited, self).open()
        elif kind == "file":
            self._show_kind(self.kind)
            ask_to_open(self, _("Choose sentences or texts"), TEXT_FILES, self.use_files, several=True)
        else:
            self.show_kept(self.draft or self.word, kind)
            self._ask()

    def _show_kind(self, kind: SourceKind) -> None:
        self.kind = kind
        self.source.setCurrentIndex(self.source.findData(kind))
        self.columns_button.setVisible(kind == "file" and bool(self._paths))

    def _take_edited(self, text: str) -> None:
        there = set(self._typed.splitlines())
        new = [line for line in text.splitlines() if line.strip() and line not in there]
        if len(new) == 1 and len(parts := pasted_lines(new[0])) > 1:
            text = "\n".join("\n".join(parts) if line == new[0] else line for line in text.splitlines())
            new = parts
        self._take_typed(text, new or text.splitlines())

    def _take_typed(self, text: str, new: Sequence[str]) -> None:
        """The new lines decide the word, if they are plainly about another."""
        word = self.draft or self.word
        meant = word_meant(word, new)
        self.show_kept(meant, "typed")
        self.pasted.emit(text)
        self._ask(_change_of_word(word, meant), new)

    def _ask(self, remarks: Sequence[str] = (), new: Sequence[str] = ()) -> None:
        """Of the user's own lines, only `new` ones are missed if they lack the word. Others are for other words."""
        word = self.word
        kind = self.kind
        lines = self._typed.split("\n")
        paths = self._paths
        options = self._options
        train = self._session.store.bench.forms.train

        def find(report: Report) -> Found:
            if kind == "typed":
                pattern = pattern_for(word)
                added = set(new)
                own = [line for line in lines if line in added or holds(line, pattern)]
                return sentences.typed_uses(word, own, TYPED, MOST_SHOWN)
            if kind == "file":
                return _uses_in(word, paths, options, report)
            if kind == "corpus":
                return sentences.corpus_uses(word, train.paths, train.corpus_options(), False, report)
            if kind == "collection":
                return sentences.collected_uses(word, report)
            return sentences.bundled_uses(word, report)

        def work(report: Report) -> Found:
            uses, warnings = find(report)
            return Found(uses, [*remarks, *warnings])

        self.asked.emit(work)
