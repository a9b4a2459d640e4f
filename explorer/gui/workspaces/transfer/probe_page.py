"""The page that Transfer opens on, which works out its first look as soon as it is shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from explorer.drawing.scene import Scene
from explorer.features.transfer.probe import Probe, probe
from explorer.features.transfer.probe_scenes import curve_scene, probe_scene
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.basics import column
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.plot_view import PlotView
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.transfer.options import TransferOptions
from trainers.transfer.task import Task


class ProbePage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.found: Probe | None = None
        self._session = session
        self._query = Query(session.jobs)
        self.notice = Notice()
        self.bars = PlotView(_("Accuracy of the first look"))
        self.curve = PlotView(_("Accuracy by number of examples"))
        self.bars.setMinimumWidth(240)
        self.bars.fix_size(height=180)
        self.curve.setMinimumSize(240, 200)
        layout = column(self.notice, self.bars, self.curve, spacing=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def ask(self, task: Task | None, origin: str, options: TransferOptions) -> None:
        """Probe the model with the task, unless that is what the page shows already."""
        if not self._query.is_new((task, origin, options.examples, options.held_out, options.seed)):
            return
        self.notice.hide()
        if task is None:
            self._query.drop()
            self._say(_("There are no examples to learn from yet."))
            return
        models = TextModels.of(self._session)

        def work(report: Report) -> Probe:
            return probe(models.get(origin, report), task, options, report)

        def again() -> None:
            self._query.forget()
            self.ask(task, origin, options)

        self._say(_("Teaching a classifier the labels, with and without pre-training…"))
        self._query.start(work, self._show, self._refuse, cancelled=lambda: self._stopped(again))

    def _say(self, message: str) -> None:
        self.found = None
        self.bars.show_scene(Scene(message=message))
        self.curve.show_scene(Scene())

    def _show(self, found: Probe) -> None:
        self.found = found
        self.bars.show_scene(probe_scene(found))
        self.curve.show_scene(curve_scene(found))

    def _refuse(self, error: UserError) -> None:
        self._say("")
        self.notice.refuse(error)

    def _stopped(self, again: Callable[[], None]) -> None:
        self._say("")
        self.notice.say(_("It was stopped."), [(_("Start again"), again)])
