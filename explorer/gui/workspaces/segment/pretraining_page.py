"""Runs the pre-training experiment, and sends the vectors that were learnt to the map."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from explorer.features.segment.pretraining import WAYS, Experiment, PretrainingOptions, Spread
from explorer.features.segment.scenes import FIGURES, experiment_scene
from explorer.features.segment.segmenting import compare_starts
from explorer.features.segment.state import PretrainingForm
from explorer.features.segment.tables import trial_table
from explorer.features.train.library import new_model_path
from explorer.gui.jobs.processes import run_in_process
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.segment.sources import SentenceSource, SpaceSource, introduction
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.scores import as_score
from trainers.base.wording import _, pgettext
from trainers.model import save_model

_ABOUT = _("The window network learns from random character vectors, and from pre-trained ones, frozen or fine-tuned.")
_IDLE = _("Press Run experiment to see what pre-trained characters add.")
_RANGE = _("The mean over the seeds, and the lowest and highest.")
_HEADINGS = (
    Heading(pgettext("initial weights", "Start"), stretches=True),
    Heading(_("Sentences"), _("How many it was trained on."), True),
    *(Heading(title, _RANGE, True) for title in FIGURES.values()),
    Heading(_("Vectors"), _("Those that the first seed learnt. The model is also saved in Models.")),
)


class PretrainingPage(Page):
    def __init__(self, session: Session, download: Query) -> None:
        super().__init__(session)
        self.query = Query(session.jobs, is_training=True)
        self._saving = Query(session.jobs)
        self.result: Experiment | None = None
        self._finished: Experiment | None = None  # it comes back if the next one fails or is cancelled
        self._saved: dict[str, Path] = {}
        self.charts = {figure: self.add_plot(title, 220) for figure, title in FIGURES.items()}
        self.table = DataTable(_("Results"))
        self.source = SentenceSource(session, download, "train")
        self.space = SpaceSource(session, PretrainingForm.vectors)
        self.form = OptionsForm(PretrainingOptions)
        self.start_button = button(_("Run experiment"), self._start, role="primary")
        self.cancel_button = button(_("Cancel"), self.query.cancel)
        panel = column(
            introduction(_("Pre-training"), _ABOUT),
            self.source,
            label(_("Character vectors")),
            self.space,
            self.form,
            None,
        )
        self.arrange(
            column(row(*self.charts.values(), spacing=0), self.table, spacing=0),
            panel,
            row(self.start_button, self.cancel_button),
        )
        self.table.setFixedHeight(ROW_HEIGHT * 7 + 6)
        self.table.hide()
        self.table.link_clicked.connect(lambda item: self._map(item[0]))
        self._binding = FormBinding(session, PretrainingForm)
        self._binding.bind("sentences", self.source.sources, self.source.show_sources, self.source.changed)
        self._binding.bind("vectors", lambda: self.space.origin, self.space.choose, self.space.changed)
        self._binding.bind_options("options", self.form)
        self.source.changed.connect(self.refresh)
        self.clear(_IDLE)

    def refresh(self) -> None:
        if self.isVisible():  # a job that ends calls this too
            self._binding.draw()
        is_busy = self.query.is_running
        self.start_button.setEnabled(not is_busy and not self.source.is_missing)
        self.cancel_button.setVisible(is_busy)

    def take_files(self, paths: Sequence[Path]) -> bool:
        self.source.use(paths)
        return True

    def tables(self) -> Tables:
        return {_("Trials"): partial(trial_table, self.result)} if self.result else {}

    def _start(self) -> None:
        try:
            asked = self.source.paths, self.space.origin, PretrainingOptions.from_values(self.form.checked())
        except UserError as error:
            self.notice.refuse(error)
            return

        def work(report: Report) -> Experiment:
            return run_in_process(compare_starts, *asked, report=report)

        self.notice.hide()
        if not self.result:
            self.clear(_("Training…"))
        self.query.start(
            work, self._show, self._stopped, watch=lambda news: self._show(news[-1]), cancelled=self._stopped
        )
        self.refresh()

    def _stopped(self, error: UserError | None = None) -> None:
        if error:
            self.notice.refuse(error)
        else:
            self.notice.say(_("The experiment was cancelled."))
        if self._finished:
            self._show(self._finished)
        elif not self.result:
            self.clear(_IDLE)
        self.refresh()

    def _show(self, result: Experiment) -> None:
        self.result = result
        sizes = sorted({trial.sentences for trial in result.trials}, reverse=True)
        if result.models and result is not self._finished:
            self._finished = result
            self._saved = {}

        def cells(item: tuple[str, int]) -> list[Cell]:
            way, size = item
            link = Cell(_("Open on the map"), look="link") if way in result.models and size == sizes[0] else Cell()
            return [
                Cell(WAYS[way]),
                Cell(f"{size:,}", size),
                *(_cell(result.spreads(way, one).get(size)) for one in FIGURES),
                link,
            ]

        for figure, view in self.charts.items():
            view.show_scene(experiment_scene(result, figure))
        self.table.show_items(_HEADINGS, [(way, size) for size in sizes for way in WAYS], cells)
        self.table.show()
        self.refresh()

    def _map(self, way: str) -> None:
        assert self.result
        model = self.result.models[way]
        name = f"Window network, {WAYS[way].lower()}"
        earlier = self._saved.get(way)

        def save(report: Report) -> Path:
            report(Progress(_("Saving")))
            if not (path := earlier) or not path.exists():
                path = new_model_path(name)
                save_model(model, path)
            return path

        def saved(path: Path) -> None:
            self._saved[way] = path
            self.session.navigation.send("explore", str(path))

        self._saving.start(save, saved, self.notice.refuse)


def _cell(spread: Spread | None) -> Cell:
    return Cell("{} ({}–{})".format(*map(as_score, spread)), spread.mean) if spread else Cell()
