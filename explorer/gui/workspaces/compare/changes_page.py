"""The ranking, beside a chart of change against frequency."""

from dataclasses import replace
from functools import partial

import numpy as np

from explorer.drawing.text import visible
from explorer.features.compare.change import ChangeOptions, usual_floor
from explorer.features.compare.figures import VERDICTS, marked, ranking_table
from explorer.features.compare.noise import Spread
from explorer.features.compare.ranking import Ranking
from explorer.gui.language import set_text
from explorer.gui.session.session import Session
from explorer.gui.widgets.data_table import Cell, Heading
from explorer.gui.workspaces.compare.editors import StateForm, edit, ending
from explorer.gui.workspaces.compare.listing_page import ListingPage
from explorer.gui.workspaces.compare.results import Results
from trainers.base.scores import as_amount, as_score, stated_p
from trainers.base.wording import _, joined

MOST_LISTED = 10_000
_SIZE = Heading(_("Change"), _("How far the words around it moved, as a multiple of a typical word's change."), True)
_REPEATS = Heading(_("Repeats"), _("The mean change over the repeats, and where 95% of further ones would fall."), True)
_CONTROL = (
    Heading(
        _("Shuffled control"), _("The same, with the texts shuffled between the groups. This much is noise."), True
    ),
    Heading(
        _("Significant"), _("It is more than chance if the mean of the repeats lies above the control's interval.")
    ),
)
VERDICT = Heading(
    _("Significant"),
    _(
        "It is more than chance if shuffling whole texts between the groups seldom gives as much (q < 0.05). "
        "About 1 in 20 of the words that pass may still be chance."
    ),
)
_ANSWERS = {True: _("yes"), False: _("no"), None: _("not tested")}


def floor_form(session: Session, results: Results) -> StateForm[ChangeOptions]:
    """Make the editor of the floor. It shows the usual floor as a number, and typing that number restores it."""

    def usual() -> int:
        series = results.current.series
        return series.usual_floor(session.store.bench.compare.places) if series else usual_floor(None)

    def read() -> ChangeOptions:
        options = session.store.bench.compare.options
        return replace(options, floor=usual()) if options.floor is None else options

    def write(options: ChangeOptions) -> None:
        edit(session, options=replace(options, floor=None) if options.floor == usual() else options)

    return StateForm(read, write, ["floor"], across=True)


def verdict_cell(verdict: bool | None, q: float | None) -> Cell:
    tip = joined(", ", [VERDICTS[verdict], stated_p(q, "q")]) if q is not None else VERDICTS[verdict]
    return Cell(_ANSWERS[verdict], tip=tip, look="strong" if verdict else "")


def count_heading(name: str) -> Heading:
    return Heading(ending(name, 14), _("How often it was seen there."), True)


class ChangesPage(ListingPage):
    def __init__(self, session: Session, results: Results) -> None:
        super().__init__(session, _("Words by change"), _("Change against frequency"))
        self._results = results
        self._ranking: Ranking | None = None
        self.floor = floor_form(session, results)
        self.measure, self.first = (
            StateForm(
                lambda: session.store.bench.compare.options,
                lambda options: edit(session, options=options),
                [name],
                across=True,
            )
            for name in ("measure", "first")
        )
        self.measure.editors["measure"].setFixedWidth(160)
        set_text(self.first.editors["first"], "specialValueText", _("all"))
        self.first.rare.show()
        self.first.more.hide()
        self.lay_out(self.measure, self.floor, self.first, table_share=4, chart_share=3)
        self.table.chosen.connect(self._follow)

    def refresh(self) -> None:
        shown = self._results.current
        message = self._results.excuse
        for form in (self.measure, self.floor, self.first):
            form.refresh()
        ranking = shown.ranking
        word = shown.detail.word
        if not self.query.is_new((ranking, word, message)):
            return
        is_new = ranking is not self._ranking
        self._ranking = ranking
        self.table.setVisible(ranking is not None)
        self.summary.setVisible(ranking is not None)
        if ranking is None:
            self.clear(message)
            return
        self.exports = {_("Ranking"): partial(ranking_table, ranking)}
        self._is_filling = True
        at = ranking.places.get(word)
        if is_new:
            notes = [ranking.summary()]
            if ranking.verdicts is None and shown.with_texts.issuperset(self.session.store.bench.compare.spaces):
                notes.append(_("The change has not been tested yet, so some of it is chance."))
            if len(ranking.words) > MOST_LISTED:
                notes.append(_("The first {count:,} are listed here, and Export has them all.", count=MOST_LISTED))
            self.summary.say(joined(" ", [*notes, *ranking.warnings, *_of_texts(ranking)]), 900)
            self.table.show_items(
                _headings(ranking), range(min(MOST_LISTED, len(ranking.words))), partial(_cells, ranking)
            )
        if at is None or at >= MOST_LISTED:
            self.table.selectionModel().clear()
        elif self.table.current != at:
            self.table.choose(lambda item: item == at)
        self._is_filling = False
        self.chart.show_scene(marked(shown.chart, at), keep_view=not is_new)

    def _follow(self, at: int) -> None:
        if self._ranking and not self._is_filling:
            edit(self.session, word=self._ranking.words[at])


def _of_texts(ranking: Ranking) -> list[str]:
    """Return what went wrong in reading each space or its texts. Advice on their size is left to the Texts page."""
    sides = zip(ranking.labels, (ranking.alignment.first, ranking.alignment.second), strict=True)
    return [
        joined(": ", [visible(name), warning])
        for name, space in sides
        for warning in space.warnings
        if warning != space.size_advice
    ]


def _headings(ranking: Ranking) -> list[Heading]:
    change = _SIZE if ranking.measure == "contexts" else Heading(_("Change"), _("0 is no change."), True)
    headings = [Heading(_("Word"), stretches=True), change]
    if _shows_repeats(ranking):
        headings.append(_REPEATS)
    if ranking.is_judged:
        headings += _CONTROL if ranking.p is None else [VERDICT]
    if _shows_repeats(ranking):
        return headings
    sides = zip(ranking.labels, ranking.counts, strict=True)
    return headings + [count_heading(name) for name, counts in sides if counts is not None]


def _shows_repeats(ranking: Ranking) -> bool:
    """The repeats take the place of the counts. By contexts, the interval is left to the word's panel."""
    return ranking.repeats is not None and ranking.measure != "contexts"


def _cells(ranking: Ranking, at: int) -> list[Cell]:
    entry = ranking.entry(at)
    change = f"{as_amount(entry.size)}×" if ranking.measure == "contexts" else as_score(entry.change)
    cells = [Cell(entry.word, word=entry.word), Cell(change, entry.change)]
    if ranking.repeats and _shows_repeats(ranking):
        cells.append(_spread_cell(ranking.repeats, at))
    if ranking.is_judged:
        if ranking.control and ranking.p is None:
            cells.append(_spread_cell(ranking.control, at))
        cells.append(verdict_cell(entry.above_noise, entry.q))
    if _shows_repeats(ranking):
        return cells
    return cells + [Cell(f"{counts[at]:,}", int(counts[at])) for counts in ranking.counts if counts is not None]


def _spread_cell(spread: Spread, at: int) -> Cell:
    return Cell(spread.written(at), None if np.isnan(spread.mean[at]) else float(spread.mean[at]))
