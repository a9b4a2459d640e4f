"""One model's view of the sentences: its controls, its map, and its heat map."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QEasingCurve, QSignalBlocker, Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QLabel, QSlider, QWidget

from explorer.drawing.scene import Arrow, Scene
from explorer.features.models.opening import NeedsChinese
from explorer.features.senses.induction import Layer, along_senses
from explorer.features.senses.scenes import (
    PLAIN_CAPTION,
    between,
    cosine_scene,
    extent_of,
    heat_order,
    layer_name,
    sense_map,
)
from explorer.features.senses.senses import Reading, load_pairing, read
from explorer.features.senses.state import MOST_SCORE, Look, Place, SenseOptions, Uses
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.basics import MARGIN, column, framed, label, named, row, set_tip, slider
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.model_box import ModelBox, chinese_model_button
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.translated import CheckBox, ComboBox
from explorer.space.space import Floats
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.scores import as_share
from trainers.base.wording import _, joined

_STEPS = 10  # to a unit
CANCELLED = _("Cancelled. Press Enter in the box with the word to try again.")


class Mixer(QWidget):
    """The controls of ELMo's scalar mix: a score for each layer, and gamma."""

    moved = Signal(object, float)  # the scores, and gamma

    def __init__(self) -> None:
        super().__init__()
        self.sliders: list[QSlider] = []
        self._figures: list[QLabel] = []
        self._columns = row(spacing=0)
        self.gamma_slider = slider(_("Gamma"), 1, MOST_SCORE * _STEPS, _STEPS)
        set_tip(self.gamma_slider, _("Gamma stretches the mixed vector for the task that uses it. Cosines stay."))
        self.gamma_slider.setFixedWidth(80)
        self.gamma_figure = label(role="muted")
        layout = row(self._columns, column(self.gamma_slider, self.gamma_figure, spacing=2))
        layout.setContentsMargins(MARGIN, 0, MARGIN, 6)
        self.setLayout(layout)
        self.gamma_slider.valueChanged.connect(self._emit_moved)

    def _emit_moved(self) -> None:
        scores = tuple(score.value() / _STEPS for score in self.sliders if not score.isHidden())
        self.moved.emit(scores, self.gamma_slider.value() / _STEPS)

    def show_mix(self, scores: Sequence[float], gamma: float) -> None:
        layers = len(scores)
        while len(self.sliders) < layers:
            name = _("Score of layer {count}", count=len(self.sliders))
            self.sliders.append(score := slider(name, -MOST_SCORE * _STEPS, MOST_SCORE * _STEPS, upright=True))
            set_tip(score, name)
            score.setFixedHeight(46)
            score.valueChanged.connect(self._emit_moved)
            self._figures.append(label(role="tiny"))
            self._figures[-1].setAlignment(Qt.AlignmentFlag.AlignHCenter)
            self._columns.addLayout(one := column(score, self._figures[-1], spacing=0), 1)
            for widget in (score, self._figures[-1]):
                one.setAlignment(widget, Qt.AlignmentFlag.AlignHCenter)
        for at, pair in enumerate(zip(self.sliders, self._figures, strict=True)):
            for widget in pair:
                widget.setVisible(at < layers)
        for widget, value in [*zip(self.sliders, scores, strict=False), (self.gamma_slider, gamma)]:
            with QSignalBlocker(widget):
                widget.setValue(round(value * _STEPS))

    def show_result(self, weights: Sequence[float], gamma: float, length: float) -> None:
        for at, (figure, weight) in enumerate(zip(self._figures, weights, strict=False)):
            name = str(at) if len(weights) > 4 else layer_name(at)
            figure.setText(joined("\n", [name, as_share(weight)]))
        self.gamma_figure.setText(_("γ = {gamma:.1f}\nlength {length:.3g}", gamma=gamma, length=length))


class PaneView(NamedTuple):
    """The part of the state that one pane draws, and the points that are selected."""

    uses: Uses
    newcomers: tuple[Place, ...]
    options: SenseOptions
    look: Look
    selected: tuple[int, ...]
    pair: tuple[int, int] | None  # whose cosines are showing


class Pane(QWidget):
    """The slider has a stop for each layer, and a last one for what senses are found on when no layer is given."""

    shown = Signal()  # a reading has come, or has failed
    options_chosen = Signal(object)
    look_chosen = Signal(object)
    pair_clicked = Signal(int, int)

    def __init__(self, session: Session, models: ModelBox) -> None:
        super().__init__()
        self._session = session
        self.models = models
        self._query = Query(session.jobs)
        self.reading: Reading | None = None
        self.layer: Layer | None = None  # of the map
        self.heat_layer: Layer | None = None
        self.points: Floats = np.zeros((0, 2), np.float32)  # where the map's points are, or are gliding to
        self._view: PaneView | None = None
        self.map = PlotView(_("Map of the occurrences"), lasso=True)
        self.heat = PlotView(_("Heat map"))
        for plot in (self.map, self.heat):
            plot.setMinimumSize(230, 170)
        self.heat.hide()
        specs = SenseOptions.specs()
        self.slider = slider(specs["layer"].label, 0, 1)
        set_tip(self.slider, _("From the input up through the layers. The last stop is what the senses are found on."))
        self.slider.setFixedWidth(110)
        self._number = label()
        self._number.setFixedWidth(66)
        self.direction = named(ComboBox(), specs["direction"].label)
        for key, title in specs["direction"].choices.items():
            self.direction.addItem(title, key)
        self.mix = CheckBox(_("Layer weights"))
        set_tip(
            self.mix,
            _(
                "Blend the layers with weights of your own. This is ELMo's scalar mix: γ times their sum, weighted "
                "by the "
                "softmax of your scores."
            ),
        )
        self.mixer = Mixer()
        self.mixer.hide()
        self.by_sense = CheckBox(_("Separate senses"))
        set_tip(self.by_sense, _("Lay the map out to show what separates the senses, and not what varies most."))
        self.remedy = chinese_model_button(models)
        models.fix_width(190)
        controls = FlowBar(
            framed(row(models, self.remedy)),
            framed(row(self._number, self.slider)),
            self.direction,
            framed(row(self.mix, self.by_sense)),
            role="bottom",
        )
        layout = column(row(self.map, self.heat, spacing=0), controls, self.mixer, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=350)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._ends = Scene(), Scene()
        self._glide.valueChanged.connect(self._step)
        self.slider.valueChanged.connect(self._slide)
        self.direction.activated.connect(lambda: self._choose_options(direction=self.direction.currentData()))
        self.by_sense.clicked.connect(lambda is_on: self._choose_look(faces_senses=is_on))
        self.mix.clicked.connect(lambda is_on: self._choose_look(is_mixed=is_on))
        self.mixer.moved.connect(self._move_mix)
        self.heat.cell_clicked.connect(self._click_cell)
        models.changed.connect(self._forget_model)

    @property
    def number(self) -> int | None:
        """The layer that is showing, or None for a mix or the combined view."""
        if not (self.reading and self._view) or self._view.look.is_mixed:
            return None
        layer = self._view.options.layer
        return layer if layer is not None and layer < len(self.reading.layers) else None

    def show_view(self, view: PaneView) -> None:
        """Draw that. The model is asked only if the sentences or the direction have changed, or if it failed before."""
        has_changed = view != self._view
        self._view = view
        self.direction.setCurrentIndex(self.direction.findData(view.options.direction))
        self.mix.setChecked(view.look.is_mixed)
        self.by_sense.setChecked(view.look.faces_senses)
        is_new = self._query.is_new((view.uses.rows(view.newcomers), view.options.direction))
        if is_new or not (self.reading or self._query.is_running):
            self._read(view)
        elif has_changed:
            self._show_layer()

    def say(self, news: str | UserError) -> None:
        """Show a message in place of the plots."""
        self._glide.stop()
        for plot in (self.map, self.heat):
            plot.show_scene(Scene(message=str(news)))
        self.remedy.setVisible(isinstance(news, NeedsChinese))

    def point_at(self, point: int | None) -> None:
        """Ring a point, as if the pointer were on it."""
        is_there = point is not None and point < len(self.map.shown.cloud.points)
        self.map.hovered = point if is_there else None
        self.map.viewport().update()

    def _choose_options(self, **changes: Any) -> None:
        if self._view:
            self.options_chosen.emit(replace(self._view.options, **changes))

    def _choose_look(self, **changes: Any) -> None:
        if self._view:
            self.look_chosen.emit(replace(self._view.look, **changes))

    def _slide(self, stop: int) -> None:
        self._session.store.typed.emit()
        self._choose_options(layer=None if stop == self.slider.maximum() else stop)

    def _move_mix(self, scores: tuple[float, ...], gamma: float) -> None:
        self._session.store.typed.emit()
        self._choose_look(scores=scores, gamma=gamma)

    def _click_cell(self, row: int, column: int) -> None:
        if self._view:
            order = heat_order(self._view.uses.labels)
            self.pair_clicked.emit(order[row], order[column])

    def _forget_model(self) -> None:
        self._query.drop()
        self.reading = self.layer = self.heat_layer = None
        self.direction.hide()  # until it is known to have directions

    def _read(self, view: PaneView) -> None:
        origin = self.models.origin
        models = TextModels.of(self._session)
        earlier = self.reading if self.reading and self.reading.is_of(view.uses) else None
        self.reading = self.layer = self.heat_layer = None
        self.remedy.hide()
        self._glide.stop()
        if not origin:
            return

        def work(report: Report) -> Reading:
            if view.uses.given:
                load_pairing()
            return read(models.get(origin, report), view.uses, view.newcomers, view.options, report, earlier)

        def done(reading: Reading) -> None:
            self.reading = reading
            self.direction.setVisible(reading.traits.has_halves)
            self._show_layer()
            self.shown.emit()

        def stopped(news: str | UserError = CANCELLED) -> None:
            self.say(news)
            self.shown.emit()

        if not earlier:
            self.say(_("Reading the sentences…"))
        self._query.start(work, done, stopped, cancelled=stopped)

    def _show_layer(self) -> None:
        reading = self.reading
        view = self._view
        if not (reading and view):
            return
        count = len(reading.layers)
        look = view.look
        number = view.options.layer_among(count)
        is_combined = number != view.options.layer
        self.mixer.setVisible(look.is_mixed)
        self.slider.setEnabled(not look.is_mixed)
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(count)
            self.slider.setValue(count if is_combined else number)
        self._number.setText(_("Combined") if is_combined else layer_name(number))
        # Only a layer or a mix has vectors of the model's own, whose plain cosines mean something.
        self.heat_layer = reading.layers[number]
        heat_name = _("layer {value}", value=number)
        self.layer = reading.layer_for(view.options)
        name = _("combined") if is_combined else heat_name
        if look.is_mixed:
            scores = look.scores_for(count)
            self.layer, weights = reading.mixed(scores, look.gamma, max(1, number))
            self.heat_layer = self.layer
            name = heat_name = _("weighted layers")
            length = float(np.linalg.norm(self.layer.vectors, axis=1).mean())
            self.mixer.show_mix(scores, look.gamma)
            self.mixer.show_result(weights.tolist(), look.gamma, length)
        uses = view.uses
        if not uses.labels:
            self.say(_("Finding the senses…"))
            return
        title = joined(" · ", [uses.word, reading.title, heat_name])
        vectors = self.heat_layer.vectors
        self.heat.show_scene(cosine_scene(vectors, uses.occurrences, uses.labels, uses.names, title, view.pair))
        self._draw_map(reading, view, self.layer, joined(" · ", [uses.word, reading.title, name]))

    def _caption(self, reading: Reading, look: Look) -> str:
        if reading.remark:
            return reading.remark
        if self.number == 0 and reading.traits.has_halves:
            return _("The input layer encodes only the word’s form.")
        if self.number == 0:
            return _("The input layer encodes only the word’s form and position.")
        if look.faces_senses:
            return _(
                "Each point is one occurrence, placed by its mean cosine with the other occurrences of each sense."
            )
        return PLAIN_CAPTION

    def _draw_map(self, reading: Reading, view: PaneView, layer: Layer, title: str) -> None:
        uses = view.uses

        def placed(one: Layer) -> Floats:
            return along_senses(one, np.array(uses.labels)) if view.look.faces_senses else one.points

        self.points = placed(layer)
        # The layers share one extent, so that they can be compared as the points glide.
        others = [] if layer is reading.combined else reading.layers[1:]
        extent = extent_of([self.points, *map(placed, others)])
        caption = self._caption(reading, view.look)
        scene = sense_map(self.points, reading.rows, uses.labels, uses.names, title, extent, caption)
        if len(view.selected) > 2:
            scene = replace(scene, selected=np.array(view.selected, np.intp))
        else:
            scene = replace(scene, related=(*(view.pair or view.selected), *scene.related))
        if view.pair:
            start, end = (tuple(self.points[at].tolist()) for at in view.pair)
            scene = replace(scene, arrows=(Arrow(start, end, "dotted"),))
        showing = self.map.shown
        self._glide.stop()
        if showing.cloud.points.shape != self.points.shape:
            self.map.show_scene(scene)
        elif np.array_equal(showing.cloud.points, self.points):
            self.map.show_scene(scene, keep_view=True)
        else:
            self._ends = showing, scene
            self._step(0.0)
            self._glide.start()

    def _step(self, share: float) -> None:
        self.map.show_scene(between(*self._ends, share), keep_view=True)
