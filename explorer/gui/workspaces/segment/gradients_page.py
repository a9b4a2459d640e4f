"""Vanishing and exploding gradients, in the bundled RNN and LSTM."""

from functools import partial

from explorer.features.segment.gradients import Reach, reach_of
from explorer.features.segment.scenes import gradient_scene
from explorer.features.segment.segmenting import SAMPLE_SENTENCES
from explorer.features.segment.state import GradientsForm
from explorer.features.segment.tables import gradient_table
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import column, label, row, slider
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.segment.sources import introduction
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.segment.catalog import bundled_segmenter
from trainers.segment.recurrent import Recurrent, RecurrentOptions

_ABOUT = _(
    "How much does a tag's score depend on a character further back? The gradient passes through the recurrent "
    "weights once for each step, and so fades or grows by the same kind of factor every time."
)
_CLIPPING = _(
    "Clipping shortens a gradient that is longer than the limit, all its parts alike. "
    "That tames an explosion, but it cannot bring back what has vanished."
)
_USUAL_CLIP = int(RecurrentOptions.clip)
Reaches = dict[float, dict[str, Reach]]


def _measure(scale: float, clip: float, report: Report) -> Reaches:
    text = "".join(SAMPLE_SENTENCES.read_text(encoding="utf-8").split())
    found = {1.0: {}, scale: dict[str, Reach]()}
    for name in ("rnn", "lstm"):
        network = bundled_segmenter(name)
        assert isinstance(network, Recurrent)
        for factor, reaches in found.items():
            report(Progress(_("Measuring gradients")))
            reaches[name] = reach_of(network, text, factor, clip)
    return found


class GradientsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.reaches: Reaches = {}
        self.trained = self.add_plot(_("Recurrent weights as trained"), 240)
        self.scaled = self.add_plot(_("With scaled weights"), 240)
        self.scale = slider(_("Scale of the recurrent weights"), 1, 16, GradientsForm.scale)
        self.clip = slider(_("Clip gradients at"), 1, 50, _USUAL_CLIP)
        self._scale_label = label()
        self._clip_label = label()
        controls = self._scale_label, self.scale, self._clip_label, self.clip
        panel = column(introduction(_("Gradients"), _ABOUT), *controls, label(_CLIPPING, role="muted", wrap=True), None)
        self.arrange(row(self.trained, self.scaled, spacing=0), panel)
        self._binding = FormBinding(session, GradientsForm)
        self._binding.bind("scale", self.scale.value, self.scale.setValue, self.scale.valueChanged, is_typing=True)
        self._binding.bind(
            "clip",
            self.clip.value,
            lambda clip: self.clip.setValue(clip or _USUAL_CLIP),
            self.clip.valueChanged,
            is_typing=True,
        )

    def refresh(self) -> None:
        self._binding.draw()
        scale = self.scale.value() / 2
        clip = self.clip.value()
        self._scale_label.setText(_("Recurrent weights × {scale:g}", scale=scale))
        self._clip_label.setText(_("Clip gradients at {clip}", clip=clip))
        if self.query.is_new((scale, clip)):
            self.query.start(partial(_measure, scale, clip), partial(self._show, scale), self.refuse)

    def tables(self) -> Tables:
        return {_("Gradients"): partial(gradient_table, self.reaches)} if self.reaches else {}

    def _show(self, scale: float, reaches: Reaches) -> None:
        self.reaches = reaches
        caption = _("The geometric mean over passages of the sample sentences.")
        self.trained.show_scene(gradient_scene(reaches[1], _("Recurrent weights as trained"), caption))
        self.scaled.show_scene(gradient_scene(reaches[scale], _("Recurrent weights × {scale:g}", scale=scale), caption))
