"""The words whose frequency changed most, beside a chart of all of them."""

from functools import partial

from explorer.features.compare.figures import frequency_table, marked
from explorer.features.compare.frequency_change import Frequencies
from explorer.gui.session.session import Session
from explorer.gui.widgets.data_table import Cell, Heading
from explorer.gui.workspaces.compare.changes_page import MOST_LISTED, VERDICT, count_heading, floor_form, verdict_cell
from explorer.gui.workspaces.compare.editors import edit
from explorer.gui.workspaces.compare.listing_page import ListingPage
from explorer.gui.workspaces.compare.results import Results
from trainers.base.wording import _, joined

_CHANGE = Heading(_("Change"), _("Its share of the words in the second group, against its share in the first."), True)


class FrequencyPage(ListingPage):
    def __init__(self, session: Session, results: Results) -> None:
        super().__init__(session, _("Words by change of frequency"), _("Change of frequency"))
        self._results = results
        self._found: Frequencies | None = None
        self.floor = floor_form(session, results)
        self.lay_out(self.floor, table_share=4, chart_share=3)
        self.table.chosen.connect(self._follow)

    def refresh(self) -> None:
        shown = self._results.current
        message = self._results.excuse
        if shown.ranking:
            message = _("Frequencies come from the texts. Train on the Texts page, or press Test the change.")
        self.floor.refresh()
        found = shown.frequencies
        word = shown.detail.word
        if not self.query.is_new((found, word, message)):
            return
        is_new = found is not self._found
        self._found = found
        self.table.setVisible(found is not None)
        self.summary.setVisible(found is not None)
        if not (found and shown.series and shown.ranking):
            self.clear(message)
            return
        self.exports = {_("Frequencies"): partial(frequency_table, found)}
        self._is_filling = True
        if is_new:
            notes = [found.summary(), *shown.series.cautions(shown.ranking.pair, [one.p for one in found.changes])]
            if len(found.changes) > MOST_LISTED:
                notes.append(_("The first {count:,} are listed here, and Export has them all.", count=MOST_LISTED))
            self.summary.say(joined(" ", notes), 900)
            headings = [Heading(_("Word"), stretches=True), _CHANGE, VERDICT, *map(count_heading, found.labels)]
            self.table.show_items(headings, range(min(MOST_LISTED, len(found.changes))), partial(_cells, found))
        at = found.places.get(word)
        if is_new or at is None or at >= MOST_LISTED:  # a new list starts at its top, wherever the word is in it
            self.table.selectionModel().clear()
        elif self.table.current != at:
            self.table.choose(lambda item: item == at)
        self._is_filling = False
        self.chart.show_scene(marked(shown.frequency_chart, at), keep_view=not is_new)

    def _follow(self, at: int) -> None:
        if self._found and not self._is_filling:
            edit(self.session, word=self._found.changes[at].word)


def _cells(found: Frequencies, at: int) -> list[Cell]:
    one = found.changes[at]
    counts = [
        Cell(f"{count:,}", count, tip=_("{rate:,.0f} in a million words", rate=rate))
        for count, rate in zip(one.counts, one.per_million, strict=True)
    ]
    return [
        Cell(one.word, word=one.word),
        Cell(one.written(), one.ratio),
        verdict_cell(one.above_noise, one.q),
        *counts,
    ]
