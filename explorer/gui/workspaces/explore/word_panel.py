"""The side panel's account of one word or sum: its vector, where that came from, and its neighbours."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from explorer.drawing.text import visible
from explorer.features.analogies.puzzles import sharing_notes
from explorer.features.explore.open_space import Answer, OpenSpace
from explorer.gui.dialogs.passages import origins_with_texts
from explorer.gui.language import keep_translated, tr
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, caption, column, framed, label, row, set_tip
from explorer.gui.widgets.heat_strip import HeatStrip
from explorer.gui.widgets.word_lists import WordTable
from explorer.space.index import RECALL_NEIGHBOURS, RECALL_WORDS
from explorer.space.reading import Sum
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from trainers.base.errors import counted
from trainers.base.wording import _, joined

_MOST_FACTS = 4
_LONGEST_PATH = 42
_RECALL = _(
    "Measured on this space: the share of the true {recall_neighbours} nearest neighbours that the fast index finds, "
    "for {recall_words} random words. The scores are true cosines either way.",
    recall_neighbours=RECALL_NEIGHBOURS,
    recall_words=RECALL_WORDS,
)


class WordPanel(QWidget):
    region_wanted = Signal()
    placing_wanted = Signal(str)  # the sentences of an estimated word are to be edited

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.heading = label(role="heading", wrap=True)
        self.detail = label(role="muted", wrap=True)
        self._session = session
        self._word = ""
        self.passages_button = button(
            _("Concordance"),
            self._show_passages,
            role="small",
            tip=_("See the word in the text that this was trained on."),
        )
        self.sentences_button = button(
            _("Sentences…"),
            lambda: self.placing_wanted.emit(self._word),
            role="small",
            tip=_("Edit the sentences that its vector is estimated from."),
        )
        name = row(self.heading, self.passages_button, self.sentences_button)
        name.setStretch(0, 1)
        self.region_button = button("", self.region_wanted.emit, role="link", tip=_("Show the word’s region."))
        self.region_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.ngrams = label(role="muted", wrap=True)
        self._ngrams_card = framed(column(self.ngrams, margin=6), "card")
        self.strip = HeatStrip()
        self.matches = WordTable(_("Nearest words"))
        self.search_note = label(role="muted")
        set_tip(self.search_note, _RECALL)
        self.exact_button = button("", lambda: session.store.edit(exact=not session.store.state.exact), role="link")
        self._search = framed(row(self.search_note, None, self.exact_button))
        self._title = label(_("Nearest words"), role="section")
        titles = row(self._title, None, label(_("cosine"), role="muted"))
        layout = column(
            name, self.detail, self.region_button, self._ngrams_card, self.strip, titles, self.matches, self._search
        )
        layout.setStretchFactor(self.matches, 1)
        self.setLayout(layout)
        self.show_answer(None, None)

    def show_answer(self, opened: OpenSpace | None, answer: Answer | None) -> None:
        self._are_texts = are_texts = opened is not None and isinstance(opened.space, TextSpace)
        self.matches.lay_out_for_texts(are_texts)
        self.matches.show_matches(answer.matches if answer else [])
        self.heading.setText(visible(answer.name, 80) if answer else "")
        self._word = answer.name if answer and answer.is_word else ""
        is_estimate = bool(opened and opened.space.estimate_of(self._word))
        is_list = bool(answer and answer.is_list)  # whose cosines stand above this, under their own heading
        self.passages_button.setVisible(bool(self._word and not is_estimate and origins_with_texts(self._session)))
        self.sentences_button.setVisible(is_estimate)
        self.heading.setVisible(not is_list and not (are_texts and self._word))  # a TextCard shows all of a text
        self._title.setText(_("Nearest to their mean") if is_list else _("Nearest words"))
        self.detail.clear()
        self.region_button.hide()
        set_tip(self.detail, "")
        self.strip.setVisible(answer is not None and not is_list and not are_texts)
        ngrams = [ngram for word in answer.words for ngram in opened.space.ngrams(word)] if opened and answer else []
        self.ngrams.setText(visible("  ".join(ngrams), 700))
        self._ngrams_card.setVisible(bool(ngrams))
        self._search.setVisible(bool(opened and answer and answer.is_word and opened.index.recall))
        if opened and answer:
            self.strip.show_vector(opened.space.vector(answer.name) if answer.is_word else answer.direction)
            self.search_note.setText(
                _("Approximate: {recall:percent} recall", recall=answer.recall) if answer.recall else _("Exact search")
            )
            self.exact_button.setText(_("Search exactly") if answer.recall else _("Search faster"))

    def show_regions(self, names: Sequence[str]) -> None:
        """Name the regions that hold the word, from the coarsest. Those in between are left out if there is no room."""
        are_texts = self._are_texts

        def show(one: QPushButton) -> None:
            shown = [caption(tr(name), 28) for name in names]
            if len(shown) > 2 and len(" › ".join(shown)) > _LONGEST_PATH:
                del shown[1:-1]
            if len(shown) == 2 and len(" › ".join(shown)) > _LONGEST_PATH and are_texts:
                del shown[0]
            QPushButton.setText(one, " › ".join(shown))

        keep_translated(self.region_button, "text", show)
        self.region_button.setVisible(bool(names))

    def _show_passages(self) -> None:
        self._session.navigation.passages_wanted.emit(self._word, origins_with_texts(self._session))

    def describe(self, space: Space, answer: Answer, on_map: bool) -> None:
        composed = [visible(word, 30) for word in answer.words if space.ngrams(word)]
        if not answer.is_word:
            lines = []
            if isinstance(answer.reading, Sum):
                lines.append(_("A sum of unit vectors. Its own words are left out below."))
            if composed:
                lines.append(_("Composed from n-grams: {composed}", composed=", ".join(composed)))
        elif isinstance(space, TextSpace) or (answer.name not in space and not composed):
            lines = [] if on_map else [_("It is not on this map.")]
        elif composed:
            lines = [
                _(
                    "Not in the vocabulary. Composed from {n_grams}:",
                    n_grams=counted(len(space.ngrams(answer.name)), "n-gram"),
                )
            ]
        else:
            at = space.row(answer.name)
            rank = int(space.frequency.ranks[at])
            if rank < space.frequency.known and space.words[at] == answer.name:
                lines = [
                    _(
                        "Word {rank:,} of {count:,} · {numbers}",
                        rank=rank + 1,
                        count=len(space),
                        numbers=counted(space.dimensions, "dimension"),
                    )
                ]
            else:
                lines = [
                    _(
                        "One of {words} · {numbers}",
                        words=counted(len(space), "word"),
                        numbers=counted(space.dimensions, "dimension"),
                    )
                ]
            lines += sharing_notes(space, [answer.name])
            facts = [visible(f"{name}: {column.values[at]}", 40) for name, column in space.columns.items()]
            if facts:
                shown = facts if len(facts) <= _MOST_FACTS else [*facts[:_MOST_FACTS], "…"]
                lines.append(" · ".join(shown))
            if not on_map:
                lines.append(_("It is not on this map."))
            set_tip(self.detail, (" · ".join(facts)))
        self.detail.setText(joined("\n", lines))
        self.detail.setVisible(bool(lines))
