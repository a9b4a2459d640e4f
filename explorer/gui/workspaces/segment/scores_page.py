"""Every segmenter's scores, and the mistakes of the chosen one."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal

from explorer.drawing.scene import Bar, bar_scene
from explorer.features.segment.segmenting import open_labelled
from explorer.features.segment.state import ScoresForm
from explorer.features.segment.tables import Standing, live, mistake_table, recorded, standing_table
from explorer.gui.jobs.runner import Query
from explorer.gui.session.segmenters import segmenter_at, segmenters_on_offer
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import column, label, strip
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.translated import CheckBox
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.segment.sources import SentenceSource, introduction
from trainers.base.errors import UserError, counted
from trainers.base.progress import Progress, Report, duration
from trainers.base.scores import as_score
from trainers.base.wording import _, joined, pgettext
from trainers.segment.segmenter import Mistake

_RECORDED = (
    _("Stored scores"),
    _(
        "The bundled models were scored on the 500 test sentences of the UD Chinese GSD treebank, and yours on the "
        "sentences that they held out. Choose other sentences for live scores and mistakes."
    ),
)
_HEADINGS = (
    Heading(_("Model"), stretches=True),
    Heading(_("Scored on"), stretches=True),
    Heading(_("Precision"), _("The share of the words found that are right."), True),
    Heading(_("Recall"), _("The share of the right words that are found."), True),
    Heading("F1", _("The harmonic mean of precision and recall."), True),
    Heading(_("OOV recall"), _("Recall of out-of-vocabulary words: those that the training text did not have."), True),
    Heading(_("Parameters"), _("How many numbers it learnt. For maximum matching, how many words."), True),
    Heading(_("Training"), _("The time that it took to train."), True),
    Heading(_("Time per 100k"), _("The time that it takes for 100,000 characters."), True),
)
_MISTAKES = (
    Heading(pgettext("correct answer", "Right")),
    Heading(_("Found")),
    Heading(_("Unseen")),
    Heading(_("In the sentence"), stretches=True),
)
_AROUND = 12  # characters of the sentence before a mistake


def _standings(titles: Mapping[str, str], paths: Sequence[Path], report: Report) -> tuple[list[Standing], list[str]]:
    """Score the models, and return any warnings too. The previews are the standings so far."""
    text = open_labelled(paths, report=report) if paths else None
    standings: list[Standing] = []
    warnings = list(text.warnings if text else [])
    for done, (origin, name) in enumerate(titles.items()):

        def relay(progress: Progress, done: int = done) -> None:
            report(Progress(_("Scoring"), (done + (progress.fraction or 0)) / len(titles)))

        report(Progress(_("Scoring"), done / len(titles), list(standings)))
        try:
            segmenter = segmenter_at(origin)
            standing = recorded(origin, name, segmenter)
        except UserError as error:
            warnings.append(str(error))
            continue
        standings.append(live(standing, segmenter, paths, text.sentences, relay) if text else standing)
    return standings, warnings


class ScoresPage(Page):
    mistake_clicked = Signal(str, object)  # a model's origin, and the right words of a sentence

    def __init__(self, session: Session, download: Query, outside: Sequence[str]) -> None:
        super().__init__(session)
        self._outside = outside
        self._chosen = "crf"
        self.table = DataTable(_("Scores"))
        self.mistakes = DataTable(_("Mistakes"))
        self.chart = self.add_plot(_("Word F1"))
        self.source = SentenceSource(session, download, "test", _RECORDED)
        self.count = label(role="section")
        self.unseen_only = CheckBox(_("Only those with an unseen word"))
        self._bar = strip(self.count, None, self.unseen_only, role="between")
        main = column(self.table, self._bar, self.mistakes, self.chart, spacing=0)
        about = introduction(_("How good is each?"), _("A word counts as found only if both of its ends are right."))
        self.arrange(main, column(about, self.source, None))
        self._binding = FormBinding(session, ScoresForm)
        self.source.changed.connect(self.query.forget)
        self._binding.bind("sentences", self.source.sources, self.source.show_sources, self.source.changed)
        self.source.changed.connect(self.refresh)
        self.table.chosen.connect(self._choose)
        self.unseen_only.toggled.connect(self._list_mistakes)
        self.mistakes.link_clicked.connect(lambda one: self.mistake_clicked.emit(self._chosen, one.sentence))
        self._list([])

    def refresh(self) -> None:
        self._binding.draw()
        asked = segmenters_on_offer(self._outside), self.source.paths
        if not self.query.is_new(asked):
            return
        self.notice.hide()
        self.query.drop()
        self._list([])
        if self.source.is_missing:
            self.clear(_("Download the treebank to score on it."))
            return
        self.query.start(
            partial(_standings, *asked), self._finish, self.refuse, watch=lambda news: self._list(news[-1])
        )

    def take_files(self, paths: Sequence[Path]) -> bool:
        self.source.use(paths)
        return True

    def tables(self) -> Tables:
        tables: Tables = {_("Scores"): partial(standing_table, list(self.table.items))}
        return tables | (
            {_("Mistakes"): partial(mistake_table, list(self.mistakes.items))} if self.mistakes.items else {}
        )

    def _finish(self, result: tuple[list[Standing], list[str]]) -> None:
        self._list(result[0])
        self.notice.say(joined("\n", result[1][:3]), problem=True)

    def _list(self, standings: Sequence[Standing]) -> None:
        chosen = self._chosen
        is_live = bool(standings and self.source.paths)
        self.table.show_items(_HEADINGS, standings, _cells)
        self.table.setFixedHeight(ROW_HEIGHT * (1 + min(10, max(6, len(standings)))) + 18)
        for widget in (self._bar, self.mistakes, self.chart):
            widget.setVisible(is_live != (widget is self.chart))
        self.table.choose(lambda one: one.origin == chosen)
        if all(one.origin != chosen for one in standings):  # its turn may be still to come
            self._chosen = chosen
        if not standings:
            self.mistakes.show_items(_MISTAKES, [], _mistake_cells)
            self.clear()

    def _choose(self, standing: Standing) -> None:
        self._chosen = standing.origin
        bars = [
            Bar(one.name, one.scores.f1, as_score(one.scores.f1), one.scored_on, one is standing)
            for one in self.table.items
            if one.scores
        ]
        caption = ""
        if len({bar.note for bar in bars}) > 1:
            caption = _("Scores on different sentences cannot be compared.")
        self.chart.show_scene(bar_scene(bars, _("Word F1"), caption, 1))
        self._list_mistakes()

    def _list_mistakes(self) -> None:
        if standing := self.table.current:
            shown = [one for one in standing.mistakes if one.is_unseen or not self.unseen_only.isChecked()]
            self.count.setText(joined(" · ", [standing.name, counted(len(shown), "mistake")]))
            self.mistakes.show_items(_MISTAKES, shown, _mistake_cells)


def _time(seconds: float) -> Cell:
    return Cell(_("{seconds:.2f} s", seconds=seconds) if seconds < 10 else duration(seconds), seconds)


def _cells(standing: Standing) -> list[Cell]:
    scores = standing.scores
    shares = [
        Cell() if share is None else Cell(as_score(share), share) for share in (scores[:4] if scores else [None] * 4)
    ]
    tagging = _time(100_000 / max(1, scores.characters_per_second)) if scores else Cell()
    size = Cell(f"{standing.parameters:,}", standing.parameters)
    return [
        Cell(standing.name, tip=standing.name),
        Cell(standing.scored_on),
        *shares,
        size,
        _time(standing.seconds),
        tagging,
    ]


def _mistake_cells(mistake: Mistake) -> list[Cell]:
    first = max(0, mistake.start - _AROUND)
    text = "".join(mistake.sentence)[first:]
    sentence = Cell(f"…{text}" if first else text, tip=_("Click to see every model on this sentence."), look="link")
    unseen = Cell(_("yes") if mistake.is_unseen else "")
    return [Cell(" / ".join(mistake.right)), Cell(" / ".join(mistake.found), look="wrong"), unseen, sentence]
