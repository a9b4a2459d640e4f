"""The table of models, a chart of one of its columns, and the details of one row."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.features.evaluate.question_sets import BUNDLED
from explorer.features.models.comparing import CHARTS, Entry, comparison_scene, comparison_table, entry_for, scored
from explorer.features.train import library
from explorer.formats import bundled
from explorer.gui.dialogs.files import ask_to_open
from explorer.gui.jobs.runner import Queries
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, named, strip
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.presenting import controls
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.models.details import Details
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report, duration
from trainers.base.scores import as_amount
from trainers.base.wording import _, joined
from trainers.catalog import ALL_METHODS
from trainers.model import SUFFIX, Record

_COVERAGE = " " + _("It is on the n questions that the model has the words for.")
_HEADINGS = (
    Heading(_("Name"), stretches=True),
    Heading(_("Method")),
    Heading(_("Text"), stretches=True),
    Heading(_("Time"), _("From the files to the finished model."), True),
    Heading(_("Analogies"), _("Accuracy on Google's analogies.") + _COVERAGE, True),
    Heading("WordSim", _("Spearman's correlation with people's ratings of relatedness.") + _COVERAGE, True),
    Heading("SimLex", _("Spearman's correlation with people's ratings of similarity.") + _COVERAGE, True),
    Heading(
        _("Perplexity"),
        _("On held-out text; lower is better. The grey number is the vocabulary: a smaller one is easier."),
        True,
    ),
)


class LibraryPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._entries: dict[str, Entry] = {}
        self._chosen = ""
        self._copies = Queries(session.jobs)
        self._is_scoring_wanted = True
        self.table = DataTable(_("Models"))
        self.plot = self.add_plot(_("Comparison"), height=190, width=240)
        self.details = Details(session, partial(setattr, self, "_chosen"))
        self.charts = named(ComboBox(), _("Chart"))
        for key, title in CHARTS.items():
            self.charts.addItem(title, key)
        self.add_button = button(_("Add a model…"), self._browse, tip=_("Copy a .lexi file into Models."))
        bar = strip(label(_("Chart"), role="muted"), self.charts, None, self.add_button, role="between")
        main = column(self.table, controls(bar), self.plot, spacing=0)
        main.setStretch(2, 1)
        self.arrange(main, column(self.details))
        self.table.chosen.connect(self._show_entry)
        self.table.sorted.connect(self._draw)
        self.charts.currentIndexChanged.connect(self._draw)

    def showEvent(self, event: object) -> None:
        self._is_scoring_wanted = True
        self.refresh()

    def refresh(self) -> None:
        origins = dict.fromkeys([*map(str, library.saved_models()), *self.session.spaces.in_use, *bundled.TITLES])
        if origins.keys() != self._entries.keys():
            self._entries = {origin: self._entries.get(origin) or entry_for(origin) for origin in origins}
            self._list()
        self._score_next()

    def choose(self, origin: str) -> None:
        self._chosen = origin
        self.refresh()
        self._list()

    def take_files(self, paths: Sequence[Path]) -> bool:
        if not all(path.suffix.lower() == SUFFIX for path in paths):
            return False
        self._add(paths)
        return True

    def tables(self) -> Tables:
        return {_("The table"): partial(comparison_table, list(self.table.items))}

    def _browse(self) -> None:
        ask_to_open(
            self,
            _("Add models"),
            _("Lexiscope models (*{suffix})", suffix=SUFFIX),
            self._add,
            several=True,
        )

    def _add(self, paths: Sequence[Path]) -> None:
        def added(path: Path) -> None:
            self._chosen = str(path)
            self.session.spaces.changed.emit()

        def copy(path: Path, report: Report) -> Path:
            report(Progress(_("Copying {name}", name=path.name)))
            return library.copy_in(path)

        for path in paths:
            self._copies[path].start(partial(copy, path), added, self.notice.refuse)

    def _list(self) -> None:
        def in_history(entry: Entry) -> tuple[bool, str, int]:
            method = entry.record.method if entry.record else ""
            return not entry.record, entry.record.corpus if entry.record else "", [*ALL_METHODS, method].index(method)

        chosen = self._chosen
        entries = sorted(self._entries.values(), key=in_history)
        scrolled = self.table.verticalScrollBar().value()
        self.table.show_items(_HEADINGS, entries, _cells)
        self.table.setFixedHeight(ROW_HEIGHT * (1 + min(13, max(4, len(entries)))) + 12)
        self.table.verticalScrollBar().setValue(scrolled)
        self.table.choose(lambda entry: entry.origin == chosen)
        if any(entry.record for entry in entries):
            self.notice.say("")
        else:
            go_and_train = partial(self.session.navigation.workspace_wanted.emit, "train")
            self.notice.say(
                _("The models that you train appear here, side by side."), [(_("Go to Train"), go_and_train)]
            )

    def _show_entry(self, entry: Entry) -> None:
        self._chosen = entry.origin
        self.details.show_entry(entry)
        self._draw()

    def _draw(self) -> None:
        self.plot.show_scene(comparison_scene(self.charts.currentData(), self.table.items, self.details.entry))

    def _score_next(self) -> None:
        entry = next((entry for entry in self.table.items if entry.scores is None), None)
        if entry is None or self.query.is_running or not self._is_scoring_wanted:
            return

        def done(result: Entry) -> None:
            if result.origin in self._entries:
                self._entries[result.origin] = result
                self._list()
            if self.isVisible():
                self._score_next()

        def failed(error: UserError) -> None:
            done(replace(entry, scores=(), problem=str(error)))

        opened = None if entry.record else self.session.spaces.in_use.get(entry.origin)
        work = partial(scored, entry, opened.space if opened else None)
        stop = partial(setattr, self, "_is_scoring_wanted", False)
        self.query.start(work, done, failed, cancelled=stop)


def _cells(entry: Entry) -> list[Cell]:
    record = entry.record
    scores = [Cell("…" if entry.scores is None else "")] * len(BUNDLED)
    for at, one in enumerate(entry.scores or ()):
        tip = _("It has the words for {answered:,} of the {total:,} questions.", answered=one.answered, total=one.total)
        scores[at] = Cell(one.shown, one.score if one.answered else None, f"n={one.answered:,}", tip)
    name = Cell(entry.name, tip=entry.problem or entry.name, look="wrong" if entry.problem else "")
    if record is None:
        return [name, Cell(), Cell(), Cell(), *scores, Cell()]
    method = [entry.method_title]
    if record.completed < 1:
        method.append(f"{record.completed:.0%}")
    corpus = Cell(record.corpus, tip=record.corpus)
    time = Cell(duration(record.seconds), record.seconds)
    return [name, Cell(joined(", ", method)), corpus, time, *scores, _perplexity(record, entry.words)]


def _perplexity(record: Record, words: int) -> Cell:
    perplexity = record.measures.get("perplexity")
    if not perplexity:
        return Cell()
    vocabulary = f"{round(words / 1000)}k" if words > 999 else str(words)
    return Cell(as_amount(perplexity), perplexity, vocabulary, _("Among {words:,} words", words=words))
