"""The side panel's answer to a list of words: their cosines, and for two words each one's rank."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from explorer.drawing.text import visible
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.similarity import Pair, compare_two, nearest_pairs
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, row
from explorer.gui.widgets.word_lists import WordTable
from explorer.gui.workspaces.explore.views import edit_similarity
from explorer.space.neighbours import Match
from explorer.space.reading import WordList
from explorer.space.word_lists import listed, typed_labels
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.scores import as_score
from trainers.base.wording import _, joined

_LISTED_PAIRS = 300


class CosinesCard(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._comparing = Query(session.jobs)
        self.names = label(role="heading", wrap=True)
        self.cosine = label(role="answer")
        self.ranks = label(wrap=True)
        value = row(self.cosine, label(_("cosine"), role="muted"), None)
        self._two = framed(column(self.names, value, self.ranks, None))
        self.pairs = WordTable(_("Pairs"))
        titles = row(label(_("Pairs"), role="section"), None, label(_("cosine"), role="muted"))
        self._many = framed(column(titles, self.pairs))
        show = partial(edit_similarity, session, source="query")
        self.heat_button = button(_("Heat map"), partial(show, view="heat"), tip=_("Show the cosine of every pair."))
        self.graph_button = button(_("Graph"), partial(show, view="graph"), tip=_("Join the words that are similar."))
        self.setLayout(column(self._two, self._many, row(self.heat_button, self.graph_button)))
        self.pairs.word_clicked.connect(session.navigation.visit)
        self.hide()

    def show_list(self, opened: OpenSpace | None, reading: WordList | None) -> None:
        """Fewer than two words hide the card."""
        words = reading.words if reading else []
        typed = reading.typed if reading else ()
        self.setVisible(opened is not None and len(words) > 1)
        if not self._comparing.is_new((opened, tuple(words), typed)):
            return
        self._comparing.drop()
        self._two.setVisible(len(words) == 2)
        self._many.setVisible(len(words) > 2)
        self.pairs.show_matches([])
        for text in (self.names, self.cosine, self.ranks):
            text.clear()
        if opened is None or len(words) < 2:
            return
        space = opened.space

        def two(_report: Report) -> Pair:
            return compare_two(space, *words).labelled(typed_labels(space, typed))

        def many(_report: Report) -> list[tuple[str, str, float]]:
            pairs = nearest_pairs(space, words, _LISTED_PAIRS)
            labels = typed_labels(space, typed)
            return [(labels.get(first, first), labels.get(second, second), cosine) for first, second, cosine in pairs]

        if len(words) == 2:
            self._comparing.start(two, self._show_two, self._refuse)
        else:
            self._comparing.start(many, self._show_many, self._refuse)

    def _show_two(self, pair: Pair) -> None:
        self.names.setText(f"{visible(pair.first, 40)} · {visible(pair.second, 40)}")
        self.cosine.setText(as_score(pair.cosine))
        self.ranks.setText(joined("\n", pair.ranks_in_words()))

    def _show_many(self, pairs: Sequence[tuple[str, str, float]]) -> None:
        """A click on a row asks for its two words alone."""
        matches = [Match(f"{first} · {second}", cosine) for first, second, cosine in pairs]
        self.pairs.show_matches(matches, [listed([first, second]) for first, second, _cosine in pairs])

    def _refuse(self, error: UserError) -> None:
        self._many.hide()
        self._two.show()
        self.ranks.say(str(error))
