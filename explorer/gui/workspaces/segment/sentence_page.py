"""One sentence through every model, the chosen model's lattice, and segmenting a whole file."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QScrollBar

from explorer.features.forms import Sentence
from explorer.features.segment.scenes import lattice_scene, tagging_scene, transition_scene
from explorer.features.segment.segmenting import EXAMPLES, Reading, line_of, read_line, right_tags, segment_file
from explorer.features.segment.state import SegmentForm
from explorer.formats.output_kinds import segmented_outputs
from explorer.formats.table import Table
from explorer.gui.dialogs.files import ask_to_open, ask_to_save, sparing_inputs
from explorer.gui.jobs.runner import Queries
from explorer.gui.session.segmenters import segmenter_at, segmenters_on_offer
from explorer.gui.session.session import Session
from explorer.gui.widgets.aside_entries import AsideEntries
from explorer.gui.widgets.basics import MARGIN, button, column, framed, label, named, row, strip
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.options_form import FileField, OptionsForm
from explorer.gui.widgets.style import magnification
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.segment.inside import Inside
from explorer.project.aside import Aside
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _, joined
from trainers.models.options import SegmentOptions
from trainers.segment.catalog import SEGMENTERS
from trainers.segment.crf import Crf
from trainers.segment.files import read_dictionary
from trainers.segment.hmm import Hmm
from trainers.segment.lines import Lexicon, Lines, spelt

_USUAL = SegmentForm.model
_OWN_SHOWN = 2  # of the user's models, besides the chosen one
_ROW = 28  # pixels, as are the next three
_TRANSITIONS = 216
_NARROWEST = 24
_LATTICE_COLUMN = 56


class _Result(NamedTuple):
    line: Lines
    readings: dict[str, Reading]
    likelihoods: dict[str, float]
    problems: list[str]


def _dictionary(path: str, encoding: str = "") -> Lexicon | None:
    return read_dictionary(Path(path), encoding) if path else None


def _read(text: str, origins: Sequence[str], dictionary: str, report: Report) -> _Result:
    result = _Result(line_of(text), {}, {}, [])
    lexicon = _dictionary(dictionary)
    for origin in origins:
        report(Progress(_("Segmenting")))
        try:
            segmenter = segmenter_at(origin)
        except UserError as error:
            result.problems.append(str(error))
            continue
        result.readings[origin] = read_line(segmenter, result.line, lexicon)
        if isinstance(segmenter, Hmm):
            result.likelihoods[origin] = segmenter.log_likelihood(result.line)
        if isinstance(segmenter, Crf):
            segmenter.features(result.line, 0)  # its kernels are compiled here, and not on the window's thread
    return result


class SentencePage(Page):
    def __init__(self, session: Session, outside: list[str]) -> None:
        super().__init__(session)
        self._outside = outside
        self._titles: dict[str, str] = {}
        self._origin = _USUAL
        self._at = 0
        self._saving = Queries(session.jobs)  # by the file that is written
        self._right: Sequence[str] = ()
        self.result: _Result | None = None
        self.sentence = named(QLineEdit(EXAMPLES[0].text), _("Sentence"), placeholder=_("A sentence in Chinese"))
        self.sentence.setProperty("role", "slot")
        self.examples = named(ComboBox(maxVisibleItems=len(EXAMPLES)), _("Examples"))
        self.examples.setPlaceholderText(_("Ambiguous examples"))
        self.examples.addItems([one.text for one in EXAMPLES])
        self.tagging = self.add_plot(_("Words"))
        self.lattice = self.add_plot(_("Lattice"), 220)
        self.transitions = self.add_plot(_("Transitions"), 220)
        self.transitions.fix_size(width=_TRANSITIONS)
        self.scroll_bar = named(QScrollBar(Qt.Orientation.Horizontal), _("Place in the sentence"))
        self.models = named(ComboBox(maxVisibleItems=18), _("Model"))
        self.inside = Inside()
        self.gloss = label(wrap=True)
        meaning = column(self.gloss)
        meaning.setContentsMargins(MARGIN, 6, MARGIN, 6)
        self._meaning = framed(meaning)
        self.models.setFixedWidth(210)
        self.dictionary = FileField(_("User dictionary"), _("A file with a word on each line. These are kept whole."))
        self.more = OptionsForm(SegmentOptions, ["encoding", "column"])
        self.file_button = button(
            _("Segment a file…"), self._browse, tip=_("With the chosen model and the dictionary.")
        )
        main = column(
            strip(self.sentence, self.examples, role="top"),
            self._meaning,
            self.tagging,
            self.scroll_bar,
            row(self.lattice, self.transitions, spacing=0),
            spacing=0,
        )
        main.setStretch(4, 1)
        self.arrange(
            main,
            column(row(label(_("Model")), None, self.models), self.inside, None),
            column(self.dictionary, self.file_button, self.more, spacing=6),
        )
        self.scroll_bar.hide()
        self.clear(_("Opening the models…"))
        self._binding = FormBinding(session, SegmentForm)
        self._binding.bind_sentence("sentence", self.sentence)
        self._binding.bind("model", lambda: self._origin, self._show_model)
        self._binding.bind_file("dictionary", self.dictionary)
        self._binding.bind_options("options", self.more)
        self.sentence.returnPressed.connect(self.ask_again)  # the dictionary may have been edited
        self._aside = AsideEntries(
            session, self.examples, lambda at: self.show_sentence(EXAMPLES[at].text), self._take_back
        )
        self.models.activated.connect(lambda: self.choose(self.models.currentData()))
        self.dictionary.edited.connect(self.ask_again)
        self.tagging.cell_clicked.connect(self._click_words)
        self.lattice.cell_clicked.connect(
            lambda _row, at: self._look_at(None if at is None else self._in_lattice().start + at)
        )
        self.scroll_bar.valueChanged.connect(self._scrolled)

    def show_sentence(self, text: str, right: Sequence[str] = ()) -> None:
        self._right = right
        self._binding.edit(sentence=Sentence(example=text))
        self.ask_again()

    def show_typed(self, text: str) -> None:
        self._right = ()
        self._binding.edit(sentence=Sentence(typed=text))
        self.ask_again()

    def _take_back(self, aside: Aside) -> None:
        self._right = ()
        self._binding.put_back("sentence", aside.text)
        self.ask_again()

    def choose(self, origin: str) -> None:
        self._binding.edit(model=origin)
        self._show_model(origin)
        self.refresh()

    def refresh(self) -> None:
        self._binding.draw()
        titles = segmenters_on_offer(self._outside)
        text = self.sentence.text()
        self._origin = self._origin if self._origin in titles else _USUAL
        if titles != self._titles:
            self._titles = titles
            self.models.clear()
            for origin, title in titles.items():
                self.models.addItem(title, origin)
        self.models.setCurrentIndex(self.models.findData(self._origin))
        example = next((at for at, one in enumerate(EXAMPLES) if one.text == text), -1)
        self._aside.show("segment", len(EXAMPLES))
        self.examples.setCurrentIndex(-1)
        self.gloss.setText(EXAMPLES[example].gloss if example >= 0 else "")
        self._meaning.setVisible(example >= 0)
        origins = [one for one in titles if one in (*SEGMENTERS, *list(titles)[-_OWN_SHOWN:], self._origin)]
        asked = text, origins, self.dictionary.path
        if self.query.is_new(asked):
            self.query.start(partial(_read, *asked), self._show, self.refuse, cancelled=self.query.forget)

    def refuse(self, error: UserError, message: str = "") -> None:
        self.result = None
        self.inside.clear()
        self.scroll_bar.hide()
        if self.sentence.text().strip():
            super().refuse(error, message)
        else:
            self.clear(str(error))

    def take_files(self, paths: Sequence[Path]) -> bool:
        self._ask_where(paths)
        return True

    def tables(self) -> Tables:
        if not (result := self.result):
            return {}
        rows = [
            (self._titles.get(origin, origin), " ".join(result.line.words(one.tags)[0]), spelt(one.tags))
            for origin, one in result.readings.items()
        ]
        features = self.inside.table()
        return {_("Words"): lambda: Table(("model", "words", "tags"), rows)} | (
            {_("Features"): lambda: features} if features else {}
        )

    def resizeEvent(self, event: object) -> None:
        self._draw()

    def _show_model(self, origin: str) -> None:
        self._origin = origin
        if origin not in (*SEGMENTERS, *self._outside):
            self._outside.append(origin)
        self._draw()

    def _show(self, result: _Result) -> None:
        if not self.result or self.result.line.text != result.line.text:
            self._at = 0
            self.scroll_bar.setValue(0)
        self.result = result
        if self._origin not in result.readings:  # it could not be opened
            self._origin = _USUAL
            self.models.setCurrentIndex(self.models.findData(_USUAL))
        self.notice.say(joined("\n", result.problems), problem=True)
        self._draw()

    def _click_words(self, number: int | None, at: int | None) -> None:
        assert self.result
        origins = list(self.result.readings)
        if number is not None and right_tags(self.result.line.text, self._right) is not None:
            number -= 1  # the first row holds the right answer
        if number is not None and number >= 0:
            self.choose(origins[number])
        self._look_at(None if at is None else self.scroll_bar.value() + at)

    def _look_at(self, at: int | None) -> None:
        if at is not None:
            self._at = at
            self._draw()

    def _scrolled(self, first: int) -> None:
        self._look_at(min(max(self._at, first), first + self.scroll_bar.pageStep() - 1))

    @property
    def _scene_width(self) -> int:
        return int(self.width() / magnification())

    def _in_lattice(self) -> slice:
        """It has room for fewer characters, and turns by pages to follow the chosen one."""
        assert self.result
        room = max(5, (self._scene_width - _TRANSITIONS - 54) // _LATTICE_COLUMN)
        first = max(0, min(self._at - self._at % room, len(self.result.line.text) - room))
        return slice(first, first + room)

    def _draw(self) -> None:
        if not self.result or self._origin not in self.result.readings:
            return
        line, readings, likelihoods, _problems = self.result
        room = max(4, (self._scene_width - 190) // _NARROWEST)
        chosen = readings[self._origin]
        right = right_tags(line.text, self._right)
        self.scroll_bar.setPageStep(room)
        self.scroll_bar.setMaximum(max(0, len(line.text) - room))
        self.scroll_bar.setVisible(len(line.text) > room)
        taggings = [(self._titles.get(origin, ""), one.tags) for origin, one in readings.items()]
        shown = slice(self.scroll_bar.value(), self.scroll_bar.value() + room)
        self.tagging.fix_size(height=44 + _ROW * (len(taggings) + 1))
        self.tagging.show_scene(tagging_scene(line.text, taggings, right, list(readings).index(self._origin), shown))
        table = chosen.best, chosen.came_from, chosen.tags
        self.lattice.show_scene(
            lattice_scene(self._titles[self._origin], line.text, *table, self._at, self._in_lattice())
        )
        self.transitions.show_scene(transition_scene(chosen.segmenter.transitions))
        self.inside.show_reading(chosen, line, self._at, likelihoods.get(self._origin, 0))

    def _browse(self) -> None:
        ask_to_open(
            self,
            _("Choose a text to segment"),
            _("Text (*.txt *.md *.html *.xml *.docx *.odt *.epub *.pdf *.xlsx *.zip *.gz *.bz2 *.xz)"),
            self._ask_where,
        )

    def _ask_where(self, paths: Sequence[Path]) -> None:
        source = paths[0]
        origin = self._origin
        dictionary = self.dictionary.path
        encoding = str(self.more.values()["encoding"])
        table_column = str(self.more.values()["column"])

        def chosen(out: Path) -> None:
            def work(report: Report) -> list[str]:
                report(Progress(_("Segmenting")))
                return segment_file(
                    segmenter_at(origin), source, out, _dictionary(dictionary, encoding), encoding, report, table_column
                )

            def saved(warnings: list[str]) -> None:
                self.session.announced.emit(joined("\n", [_("Saved {path}", path=out), *warnings]), [], bool(warnings))

            kinds = partial(segmented_outputs, source=source)
            checked = sparing_inputs(self.session, out, work, kinds, [source, origin, dictionary])
            self._saving[out].start(checked, saved, lambda error: self.session.announced.emit(str(error), [], True))

        ask_to_save(
            self,
            _("Save the words as"),
            f"{source.name.split('.')[0]} words",
            {".txt": _("Text")},
            chosen,
        )
