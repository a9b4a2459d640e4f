"""Where each token of a transformer looks, by layer and head."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from explorer.drawing.scene import Scene
from explorer.features.models.opening import check_language
from explorer.features.predict.scenes import attention_scene, attention_table
from explorer.features.predict.state import PredictForm
from explorer.gui.jobs.runner import Query
from explorer.gui.language import set_text
from explorer.gui.session.session import Session
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.basics import column, label, strip
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.model_box import ModelBox
from explorer.gui.widgets.number_boxes import spin_box
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.workspaces.base import Tables
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.wording import _, pgettext
from trainers.text_model import Ability, Attention

_NO_MODEL = _("Attention needs a transformer. Choose Add BERT or GPT in the list above, or train a small one in Train.")
_MOST = 1000  # layers or heads


class AttentionPage(QWidget):
    def __init__(self, session: Session, binding: FormBinding[PredictForm]) -> None:
        super().__init__()
        self._session = session
        self._query = Query(session.jobs)
        self._text = ""
        self._shown: tuple[str, Attention] | None = None
        self.models = ModelBox(session, Ability.ATTENTION, _("Model with attention"))
        self.layer = spin_box(1, 1, _("Layer"))
        self.head = spin_box(0, 1, pgettext("of attention", "Head"))
        set_text(self.head, "specialValueText", _("mean"))
        self.models.fix_width(220)
        for box in (self.layer, self.head):
            box.setFixedWidth(76)
            box.valueChanged.connect(self._draw)
        self.plot = PlotView(_("Attention"))
        bar = strip(
            self.models,
            label(_("Layer"), role="muted"),
            self.layer,
            label(pgettext("of attention", "Head"), role="muted"),
            self.head,
            None,
            role="top",
        )
        self.setLayout(column(bar, self.plot, spacing=0))
        self.models.changed.connect(self._read)
        binding.bind("attention_model", lambda: self.models.origin, self.models.show_origin, self.models.chosen)
        for name, box in (("layer", self.layer), ("head", self.head)):
            binding.bind(name, box.value, partial(self._show_number, box), box.valueChanged)

    def ask(self, text: str) -> None:
        self._text = text
        self._read()

    def tables(self) -> Tables:
        shown = self._shown
        return {_("Attention"): lambda: attention_table(shown[1])} if shown else {}

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    def _show_number(self, box: QSpinBox, number: int) -> None:
        """The model may be still to be read, so the box is given room. Its answer then sets the real limit."""
        with QSignalBlocker(box):
            box.setMaximum(max(box.maximum(), min(number, _MOST)))
            box.setValue(max(0, min(number, _MOST)))

    def _read(self) -> None:
        origin = self.models.origin
        text = self._text
        models = TextModels.of(self._session)

        def work(report: Report) -> tuple[str, Attention]:
            model = models.get(origin, report)
            check_language(model.traits, text)
            return model.traits.name, model.attention(text, report)

        if not origin:
            self._query.drop()
            self._say(_NO_MODEL)
        elif self.isVisible():
            if not self._shown:
                self._say(_("Reading the sentence…"))
            self._query.start(work, self._take, self._say, cancelled=self._say)

    def _say(self, news: str | UserError = _("Cancelled. Choose the model again to retry.")) -> None:
        self._shown = None
        self.plot.show_scene(Scene(message=str(news)))

    def _take(self, shown: tuple[str, Attention]) -> None:
        self._shown = shown
        for box, most in zip((self.layer, self.head), shown[1].weights.shape, strict=False):
            with QSignalBlocker(box):
                box.setMaximum(most)
        self._draw()

    def _draw(self) -> None:
        if self._shown:
            name, attention = self._shown
            layers, heads = attention.weights.shape[:2]
            layer = min(self.layer.value(), layers)
            head = min(self.head.value(), heads)
            self.plot.show_scene(attention_scene(attention, layer, head, name))
