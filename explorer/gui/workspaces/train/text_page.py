"""What a text looks like before training: its size, a first map of its words, its Zipf plot, and its first tokens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextEdit, QWidget

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.train.figures import zipf_scene
from explorer.features.train.first_look import first_look
from explorer.gui.dialogs.base import ReadingDialog
from explorer.gui.dialogs.columns import ColumnDialog
from explorer.gui.jobs.runner import Jobs, Query
from explorer.gui.session.segmenters import segmenters_on_offer
from explorer.gui.widgets.basics import GAP, MARGIN, column, framed, label, named, row, set_tip
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.options_form import FileField, OptionsForm
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.style import current_theme
from explorer.gui.widgets.translated import ComboBox
from explorer.places import SAMPLE_TEXT
from trainers.base.errors import UserError, counted, quoted
from trainers.base.options import Value
from trainers.base.wording import _, joined
from trainers.corpus.options import BY_CHARACTER, CorpusOptions
from trainers.corpus.typed import tokenize_lines
from trainers.segment.catalog import segmenter_name
from trainers.survey import Excerpt, Survey, read_excerpts, survey
from trainers.text.languages import AUTO, LANGUAGES

SPLITTING_OPTIONS = ("segmenter", "dictionary")
_WARNINGS_SHOWN = 2


class RawBar(QWidget):
    """A bar that appears when the text is Chinese with no spaces, and asks how to split it."""

    edited = Signal()
    segmenter_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        segmenter, dictionary = (CorpusOptions.specs()[name] for name in SPLITTING_OPTIONS)
        self.segmenters = named(ComboBox(maxVisibleItems=16), segmenter.label)
        self.segmenters.setFixedWidth(180)
        self.dictionary = FileField(dictionary.label, dictionary.detail, muted=True)
        self._gone = Notice()
        how = framed(row(label(segmenter.label, role="muted"), self.segmenters))
        self.setLayout(column(FlowBar(how, self.dictionary, role="top"), self._gone, spacing=0))
        self.origin = CorpusOptions.segmenter
        self.segmenters.activated.connect(self._choose)
        self.dictionary.edited.connect(self.edited)
        self.list_segmenters()
        self.hide()

    def list_segmenters(self) -> None:
        titles = {BY_CHARACTER: _("Character")} | segmenters_on_offer([self.origin])  # a saved run may name any file
        if self.origin not in titles:
            self._gone.say(
                _(
                    "The segmenter {name} is no longer there. Choose another.",
                    name=quoted(segmenter_name(self.origin)),
                ),
                problem=True,
            )
            self.origin = CorpusOptions.segmenter
        self.segmenters.clear()
        for origin, title in titles.items():
            self.segmenters.addItem(title, origin)
        self.segmenters.setCurrentIndex(self.segmenters.findData(self.origin))

    def offer(self, is_needed: bool) -> None:
        """A choice that was made stays in view, so that it can be undone."""
        self.setVisible(is_needed or self.origin != CorpusOptions.segmenter or bool(self.dictionary.path))

    def checked(self) -> dict[str, Value]:
        return {"segmenter": self.origin, "dictionary": self.dictionary.path}

    def show_values(self, values: Mapping[str, Value]) -> None:
        self.show_segmenter(str(values["segmenter"]))
        self.show_dictionary(str(values["dictionary"]))

    def show_segmenter(self, origin: str) -> None:
        self.origin = origin
        self._gone.hide()
        self.list_segmenters()
        self.offer(not self.isHidden())

    def show_dictionary(self, path: str) -> None:
        self.dictionary.show_path(path)
        self.offer(not self.isHidden())

    def _choose(self) -> None:
        self.origin = self.segmenters.currentData()
        self._gone.hide()
        self.segmenter_chosen.emit()
        self.edited.emit()


class TextPage(QWidget):
    edited = Signal()
    column_chosen = Signal(dict)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._survey_query = Query(jobs)
        self._excerpt_query = Query(jobs)
        self._map_query = Query(jobs)
        self.survey: Survey | None = None
        self._is_sample = False
        self._options = CorpusOptions()  # those that the preview is split with
        self.is_paused = False
        self._excerpts: list[Excerpt] = []
        self._name = ""

        self.size_line = label(role="section", wrap=True)  # for the bar above
        self.notice = Notice()
        self.files = named(ComboBox(), _("File to preview"))
        self.how_read = label(role="muted", wrap=True)
        self.files.setFixedWidth(220)
        self.preview = named(QTextEdit(readOnly=True), _("The first tokens"))
        set_tip(self.preview, _("A sentence a line. Struck-out words are dropped, and grey ones are too rare."))
        self.preview.setFixedHeight(64)
        self.plot = PlotView(_("Zipf plot"))
        self.map = PlotView(_("Map of common words"))
        plots = row(spacing=0)
        for plot, share in ((self.map, 5), (self.plot, 3)):
            plot.setMinimumSize(200, 210)
            # It gives way to a notice, so that the page need not scroll.
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            plots.addWidget(plot, share)
        common = [name for name, spec in CorpusOptions.specs().items() if not spec.advanced]
        self.forms = {name: OptionsForm(CorpusOptions, [name], across=True) for name in common}
        self.languages = self.forms["language"].findChildren(ComboBox)[0]
        self.languages.setFixedWidth(170)
        self.languages.setMaxVisibleItems(16)
        self.raw = RawBar()
        tokens = column(row(self.files, self.how_read), self.preview, spacing=4)
        tokens.setContentsMargins(MARGIN, GAP - 2, MARGIN, GAP)
        layout = column(self.notice, self.raw, plots, tokens, FlowBar(*self.forms.values(), role="bottom"), spacing=0)
        layout.setStretchFactor(plots, 1)
        self.setLayout(layout)
        self.files.currentIndexChanged.connect(self._show_tokens)
        self.raw.edited.connect(self.edited)
        for form in self.forms.values():
            form.edited.connect(self.edited)

    def examine(self, paths: Sequence[Path], name: str, make_options: Callable[[], CorpusOptions]) -> None:
        """Count the text and preview it, unless that is what the page shows already."""
        try:
            options = make_options()
        except UserError as error:
            self._refuse(error)
            return
        if not self._survey_query.is_new((tuple(paths), options)) and not self.is_paused:
            return
        if self._excerpt_query.is_new(tuple(paths)):
            self._show_excerpts([])
            self.notice.hide()
            self._say(_("Counting…"))
        self._options = options
        self._name = name
        self._is_sample = tuple(paths) == (SAMPLE_TEXT,)
        self.is_paused = False
        self.survey = None
        self.size_line.setText(_("Counting…"))
        self._show_tokens()
        self._excerpt_query.start(partial(read_excerpts, paths, options), self._show_excerpts, lambda _error: None)
        self._survey_query.start(
            partial(survey, paths, options), self._show_survey, self._refuse, cancelled=self._stopped
        )

    def forget(self) -> None:
        """Read the files again when next asked, since they may have changed."""
        self._survey_query.forget()
        self._excerpt_query.forget()
        self.is_paused = False

    def pause(self) -> None:
        """Leave the cores to training, whose time is being measured."""
        if self._survey_query.drop():
            self._stopped()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._show_tokens()

    def _stopped(self) -> None:
        self.is_paused = True
        self.size_line.setText(_("Not counted"))
        self._say(_("Counting was stopped. It starts again when you change the text or an option."))

    def _say(self, message: str) -> None:
        self._map_query.drop()
        self.map.show_scene(Scene(message=message))
        self.plot.show_scene(Scene())

    def _refuse(self, error: UserError) -> None:
        self._survey_query.drop()
        self.survey = None
        self.is_paused = True
        self.size_line.setText(_("Nothing to train on"))
        self.notice.refuse(error)
        self._say("")

    def _show_survey(self, found: Survey) -> None:
        self.survey = found
        self.raw.offer(found.is_raw)
        facts = [counted(found.files, "file")] if found.files > 1 else []
        facts.append(counted(found.tokens, "word"))
        facts.append(
            _("vocabulary {count:,}, covering {coverage:percent}", count=len(found.words), coverage=found.coverage)
        )
        if found.phrases:
            facts.append(counted(len(found.phrases), "phrase"))
        self.size_line.setText(joined(" · ", facts))
        asking = found.question.cause if found.question else None
        warnings = sorted(found.warnings, key=lambda text: (not (asking and asking in text), text not in found.advice))
        if self._is_sample:  # its size is not the user's choice, and is remarked on after training
            warnings = [text for text in warnings if text not in found.advice]
        more = [
            (
                _("All {count} warnings…", count=len(warnings)),
                lambda: ReadingDialog(_("Warnings"), warnings, self).open(),
            )
        ]
        actions = more if len(warnings) > _WARNINGS_SHOWN else []
        if question := found.question:
            actions.append(
                (_("Choose a column…"), lambda: ColumnDialog(question, self.column_chosen.emit, self).open())
            )
        self.notice.say(joined("\n", warnings[:_WARNINGS_SHOWN]), actions, problem=True)
        self.plot.show_scene(zipf_scene(found, self._name))
        self._map_query.start(
            partial(first_look, found),
            self.map.show_scene,
            lambda error: self.map.show_scene(Scene(message=str(error))),
            cancelled=lambda: self.map.show_scene(Scene(message=_("It was stopped."))),
        )
        self._show_tokens()

    def _show_excerpts(self, excerpts: list[Excerpt]) -> None:
        chosen = self.files.currentText()
        self._excerpts = []
        self.files.clear()
        self.files.addItems([visible(one.file, 80) for one in excerpts])
        self.files.setCurrentIndex(max(0, self.files.findText(chosen)))
        self.files.setVisible(len(excerpts) > 1)
        self._excerpts = excerpts
        self._name_detected()
        if any(one.is_raw for one in excerpts):
            self.raw.offer(True)
        self._show_tokens()

    def _name_detected(self) -> None:
        title = CorpusOptions.specs()["language"].choices[AUTO]
        if self._excerpts and self._options.language == AUTO and self._excerpts[0].language in LANGUAGES:
            title = _("{language} (detected)", language=LANGUAGES[self._excerpts[0].language])
        self.languages.set_title(0, title)

    def _show_tokens(self) -> None:
        scrolled = self.preview.verticalScrollBar().value()
        self.preview.clear()
        self.how_read.setText("")
        if not self._excerpts:
            return
        excerpt = self._excerpts[self.files.currentIndex()]
        theme = current_theme()
        cursor = self.preview.textCursor()
        self.how_read.say(
            joined(" · ", filter(None, [_("Its first tokens, a sentence a line"), excerpt.how_read])), 200
        )
        phrases, known = (set(self.survey.phrases), set(self.survey.words)) if self.survey else (set(), None)
        options = replace(self._options, language=excerpt.language)
        for line in filter(None, tokenize_lines(excerpt.text, options, phrases)):
            for text, _place, dropped in line:
                look = QTextCharFormat()
                is_used = not dropped and (known is None or text in known)
                look.setFontStrikeOut(dropped)
                plain_colour = theme.text if is_used else theme.muted
                look.setForeground(QColor(theme.accent if text in phrases else plain_colour))
                if is_used:
                    look.setBackground(QColor(theme.tint))
                cursor.insertText(visible(text), look)
                cursor.insertText("  ", QTextCharFormat())
            cursor.insertBlock()
        self.preview.moveCursor(QTextCursor.MoveOperation.Start)
        self.preview.verticalScrollBar().setValue(scrolled)
