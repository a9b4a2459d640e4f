"""The chosen word: its change, the way to its passages, and its neighbours side by side."""

from itertools import zip_longest

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from explorer.drawing.text import visible
from explorer.features.compare.comparison import Neighbour, Series
from explorer.features.compare.figures import neighbour_table
from explorer.features.compare.ranking import Ranking
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, row, set_tip
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from explorer.gui.widgets.notice import Notice
from explorer.gui.workspaces.base import Tables
from explorer.gui.workspaces.compare.editors import StateForm, edit, ending
from explorer.gui.workspaces.compare.results import Shown
from trainers.base.scores import as_score, as_share, stated_p
from trainers.base.wording import _, joined


class WordPanel(QWidget):
    usage_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown = Shown()
        self._query = Query(session.jobs)
        self.word = label(role="heading", wrap=True)
        self.facts = label(wrap=True)
        self.key = label(role="muted", wrap=True)
        self.notice = Notice(narrow=True)
        self.table = DataTable(_("Neighbours side by side"))
        self.table.setMinimumHeight(190)
        self.passages = button(_("Concordance"), self._ask_for_passages)
        self.usage = button(
            _("See how its use changed"),
            lambda: self.usage_wanted.emit(self._shown.detail.word),
            tip=_("Chart its senses through the periods, and tell a new meaning from a new topic."),
        )
        self.form = StateForm(
            lambda: session.store.bench.compare.options,
            lambda options: edit(session, options=options),
            ["neighbours", "neighbour_floor"],
        )
        self.table.word_clicked.connect(lambda word: edit(session, word=word))
        self.table.word_menu.connect(session.navigation.word_menu)
        top = row(self.word, self.passages)
        top.setStretch(0, 1)
        layout = column(top, self.notice, self.facts, self.usage, self.table, self.key, self.form, spacing=6)
        self.setLayout(layout)
        layout.setStretch(4, 1)
        self._fill()

    def present(self, shown: Shown) -> None:
        self.form.refresh()
        if self._query.is_new(shown.detail):
            self._shown = shown
            self._fill()

    def tables(self) -> Tables:
        ranking = self._shown.ranking
        lists = self._shown.detail.lists
        return {_("Neighbours"): lambda: neighbour_table(ranking.labels, lists)} if ranking and lists else {}

    def _fill(self) -> None:
        shown = self._shown
        series = shown.series
        ranking = shown.ranking
        detail = shown.detail
        self.word.setText(visible(detail.word, 30) if detail.word else _("No word yet"))
        self.passages.setEnabled(bool(detail.stops and shown.with_texts))
        is_example = self._session.store.bench.compare.has_example
        self.passages.setVisible(not is_example)
        self.usage.setVisible(bool(detail.word and (shown.with_texts or is_example)))
        set_tip(
            self.passages,
            _("List its passages, with their files.")
            if shown.with_texts
            else _("Only a model that was trained here knows its texts."),
        )
        if detail.problem:
            self.notice.refuse(detail.problem, lambda _wrong, word: edit(self._session, word=word))
        else:
            self.notice.hide()
        if not (series and ranking and detail.lists):
            self.facts.clear()
            self.key.clear()
            self.table.show_items([], [], _cells)
            return
        self.facts.say(joined(" ", filter(None, (detail.note, *_facts(series, ranking, detail.word)))))
        headings = [Heading(ending(name, 14), visible(name), stretches=True) for name in ranking.labels]
        self.table.show_items(headings, list(zip_longest(*detail.lists)), _cells)
        count = sum(one.shared for one in detail.lists[0])
        shared = _("• marks the {count:,} in both lists.", count=count) if count else _("No word is in both lists.")
        is_repeated = any(one.stability is not None for found in detail.lists for one in found)
        key = (
            _("The number is the share of repeats that list it too.") if is_repeated else _("The number is the cosine.")
        )
        scope = [_("The measure looks only at the ranked words.")] if ranking.measure == "overlap" else []
        self.key.setText(joined(" ", [_("These are its nearest words on each side."), shared, *scope, key]))

    def _ask_for_passages(self) -> None:
        state = self._session.store.bench.compare
        shown = self._shown
        origins = state.spaces if state.page == "path" else [state.spaces[at] for at in state.places]
        known = [origin for origin in dict.fromkeys(origins) if origin in shown.with_texts]
        self._session.navigation.passages_wanted.emit(shown.detail.word, known or sorted(shown.with_texts))


def _facts(series: Series, ranking: Ranking, word: str) -> list[str]:
    facts = [series.absence(at, word) for at in ranking.pair if not series.knows(at, word)]
    if series.is_carried_over(word, ranking.pair):
        facts.append(_("Its neighbours there are found by aligning the words that are spelt alike."))
    before, after = (series.seen(at, word) for at in ranking.pair)
    if (at := ranking.places.get(word)) is not None:
        facts += [_place(ranking, at), _verdict(ranking, at)]
    elif not facts and ranking.unmeasured and min(before or 0, after or 0) >= ranking.floor:
        facts.append(_("It is used in too few texts to be ranked."))
    elif not facts:
        facts.append(_("It is below the minimum count, and is not ranked."))
    if before and after and all(series.knows(at, word) for at in ranking.pair):
        facts.append(_("It was seen {before:,} and {after:,} times.", before=before, after=after))
    return facts


def _place(ranking: Ranking, at: int) -> str:
    count = len(ranking.words)
    if ranking.measure == "contexts" and ranking.repeats:
        return _(
            "Its contexts changed {size:amount} times as much as a typical word's ({low:amount} to {high:amount}), "
            "which ranks {rank:,} of {count:,}.",
            size=ranking.sizes[at],
            low=ranking.repeats.low[at] / ranking.typical,
            high=ranking.repeats.high[at] / ranking.typical,
            rank=at + 1,
            count=count,
        )
    return _(
        "Its change is {change:score}, which ranks {rank:,} of {count:,}.",
        change=ranking.changes[at],
        rank=at + 1,
        count=count,
    )


def _verdict(ranking: Ranking, at: int) -> str:
    entry = ranking.entry(at)
    if entry.above_noise is None:
        return ""
    if entry.p is None or entry.q is None:
        return _("That is more than noise.") if entry.above_noise else _("That could be noise.")
    verdict = _("That is more than chance ({p}, {q}).") if entry.above_noise else _("That could be chance ({p}, {q}).")
    return verdict.format(p=stated_p(entry.p), q=stated_p(entry.q, "q"))


def _cells(pair: tuple[Neighbour | None, ...]) -> list[Cell]:
    return [_cell(one) if one else Cell() for one in pair]


def _cell(one: Neighbour) -> Cell:
    note = as_score(one.score) if one.stability is None else as_share(one.stability)
    text = f"• {one.word}" if one.shared else one.word
    look = "strong" if one.shared else ""
    return Cell(text, note=note, tip=f"{one.word}  {as_score(one.score)}", word=one.word, look=look)
