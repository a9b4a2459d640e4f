"""Saves or copies the plot that is on screen, with a preview; and saves its tables."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QLineEdit, QStackedWidget, QWidget

from explorer.drawing.checking import Checked
from explorer.drawing.export import checked, render_image, write_figure
from explorer.drawing.labels import movable
from explorer.drawing.options import LOOK, PER_INCH, PRESETS, SCREEN_DPI, FigureOptions, dpi_for, text_size_for
from explorer.drawing.rewording import OwnText, edits_of, reworded, texts_of
from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.formats.output_kinds import plot_outputs
from explorer.formats.overwriting import Output
from explorer.formats.table import Table
from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.figure_parts import Preview, TextBoxes
from explorer.gui.dialogs.files import ask_to_save, sparing_inputs
from explorer.gui.dialogs.tables import ask_to_save_table
from explorer.gui.jobs.runner import Query
from explorer.gui.widgets.basics import MARGIN, Segments, button, column, framed, label, named, row
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.number_boxes import decimal_box
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.widgets.style import current_theme
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Workspace
from trainers.base.errors import UserError
from trainers.base.options import Value
from trainers.base.progress import Progress, Report
from trainers.base.wording import _, joined, unmarked

_FORMATS = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
_SCREEN = "screen"
_PREVIEW = (620, 430)
_LEAST = (520, 400)  # for one plot of several, which may be a thumbnail on screen


@dataclass
class FigureChoices:
    """Keeps what the user has set, for the next figure. Whatever is not set follows the screen and the size."""

    inches: list[float] | None = None
    preset: str | None = _SCREEN  # None once a size has been typed
    unit: str = "px"
    suffix: str = ".png"
    values: dict[str, Value] = field(default_factory=dict)
    suited: dict[str, Value] = field(default_factory=dict)  # to the size


class ExportDialog(Dialog):
    """It opens on the screen's own size, view and colours, so the first preview is what the user was looking at."""

    page_wanted = Signal()

    def __init__(self, workspace: Workspace, window_notice: Notice, choices: FigureChoices, parent: QWidget) -> None:
        super().__init__(_("Export"), parent)
        self._workspace = workspace
        self._session = workspace.session
        self._previewing = Query(self._session.jobs)
        self._fallback = window_notice
        self._plots = workspace.plots()
        self._choices = choices
        self.plots = named(ComboBox(), _("Plot"))
        self.plots.addItems(list(self._plots))
        self.preview = Preview(_PREVIEW)
        self.notice = Notice()
        self.title = named(QLineEdit(), _("Title"), placeholder=_("No title"))
        self.texts = TextBoxes()
        self._take_plot()

        self.presets = Segments({_SCREEN: _("Screen")} | {key: preset.title for key, preset in PRESETS.items()})
        self.pages = Segments({"look": _("Size and look"), "texts": _("Wording")})
        self.pages.show_choice("look")
        self.restore_button = button(_("Restore the texts and labels"), self._restore, role="link")
        self.sides = [decimal_box(0, 99_999, name) for name in (_("Width"), _("Height"))]
        self.unit = named(ComboBox(), _("Unit"))
        self.unit.addItems(["px", "in", "cm"])
        self.unit.setCurrentText(choices.unit)
        self._size_note = label(role="muted", wrap=True)
        self.form = OptionsForm(FigureOptions, ["dpi", *LOOK])
        self._show_values({"theme": current_theme().name} | choices.suited | choices.values)
        self.formats = Segments(_FORMATS)
        self.formats.show_choice(choices.suffix)
        self.save_button = button(_("Save figure…"), self._ask_where, role="primary")
        self.copy_button = button(_("Copy"), self._copy, tip=_("Put the picture on the clipboard."))
        self.page_button = button(
            _("Web page…"), self._turn_to_page, tip=_("Save this and the named views as one interactive HTML file.")
        )
        self.table_buttons = {
            name: button(_("{name} as CSV…", name=name), partial(self._ask_where_for_table, name, make), role="link")
            for name, make in workspace.tables().items()
        }
        size = row(self.sides[0], label("×", role="muted"), self.sides[1], self.unit, spacing=5)
        self._stack = QStackedWidget()
        self._stack.addWidget(framed(column(self.presets, size, self._size_note, self.form, None, spacing=6)))
        self._stack.addWidget(framed(column(self.texts, self.restore_button, spacing=4)))
        side = framed(
            column(
                self.plots,
                self.title,
                self.pages,
                self._stack,
                self.formats,
                row(self.copy_button, self.save_button),
            )
        )
        side.setFixedWidth(290)
        self.plots.setVisible(len(self._plots) > 1)
        foot = row(FlowBar(*self.table_buttons.values(), role=""), self.page_button, button(_("Close"), self.reject))
        foot.setStretch(0, 1)
        self.setLayout(column(row(self.preview, side, spacing=MARGIN), self.notice, foot, margin=MARGIN))

        self.plots.activated.connect(self._switch_plot)
        self.title.textChanged.connect(self._redraw)
        self.texts.edited.connect(self._redraw)
        self.preview.moved.connect(self._move_label)
        self.presets.chosen.connect(self._take_preset)
        self.pages.chosen.connect(lambda key: self._stack.setCurrentIndex(list(self.pages.buttons).index(key)))
        self.form.edited.connect(self._take_values)
        self.unit.currentIndexChanged.connect(self._redraw)
        self.formats.chosen.connect(lambda suffix: setattr(choices, "suffix", suffix))
        for at, box in enumerate(self.sides):
            box.setMinimumWidth(90)
            box.valueChanged.connect(partial(self._resize_figure, at))
        self._redraw()

    def done(self, result: int) -> None:
        super().done(result)  # first, since hiding commits a half-typed number, which starts a job
        self._previewing.drop()
        self._keep_edits()

    def _turn_to_page(self) -> None:
        self.reject()  # first, since that keeps the wording that was typed
        self.page_wanted.emit()

    def _take_plot(self) -> None:
        self._plot = plot = list(self._plots.values())[self.plots.currentIndex()]
        self._scene = plot.shown.for_print()
        self._given = plot.given
        self._view = plot.view
        self._edits = edits_of(self._given, self._session.store.bench.figures)
        self._inches = list(self._choices.inches or self._inches_on_screen())
        self._show_texts()

    def _inches_on_screen(self) -> list[float]:
        sides = zip(self._plot.size_in_pixels, _LEAST if len(self._plots) > 1 else (0, 0), strict=True)
        return [max(pair) / SCREEN_DPI for pair in sides]

    def _switch_plot(self) -> None:
        self._keep_edits()
        self._take_plot()
        self._redraw()

    def _show_texts(self) -> None:
        own = self._edits.own_texts(texts_of(self._given))
        texts = {part: visible(text, 600) if text else "" for part, text in texts_of(self._scene).items()}
        self._usual_texts = texts
        with QSignalBlocker(self.title):
            self.title.setText((texts | own)["title"])
            self.title.setCursorPosition(0)
        self.texts.show_texts(texts | own)

    def _own_texts(self) -> dict[str, str]:
        typed = self.texts.texts() | {"title": self.title.text()}
        return {part: text for part, text in typed.items() if text != self._usual_texts[part]}

    def _keep_edits(self) -> None:
        """Put what was typed and dragged here into the project, as one step to undo."""
        usual = texts_of(self._given)
        texts = [OwnText(part=part, usual=unmarked(usual[part]), own=own) for part, own in self._own_texts().items()]
        dormant = [one for one in self._edits.texts if usual.get(one.part) != one.usual]
        store = self._session.store
        kept = edits_of(self._given, store.bench.figures)
        if {*texts, *dormant} != set(kept.texts) or self._edits.labels != kept.labels:
            store.edit_bench(figures=store.bench.figures_with(replace(self._edits, texts=(*dormant, *texts))))

    def _move_label(self, point: int, across: float, down: float) -> None:
        self._edits = self._edits.moving(self._given.cloud.words[point], across, down)
        self._redraw()

    def _restore(self) -> None:
        self._edits = replace(self._edits, labels=(), texts=())
        self._show_texts()
        self._redraw()

    def _take_preset(self, key: str) -> None:
        choices = self._choices
        choices.preset = key
        for name in ("dpi", "text_size"):
            choices.values.pop(name, None)
        if preset := PRESETS.get(key):
            choices.inches = list(preset.inches)
            choices.suited = {"dpi": preset.dpi, "text_size": preset.text_size}
            if key != "slide":  # paper is white, whatever the screen is
                choices.suited["theme"] = FigureOptions.theme
        else:
            choices.inches = None
            choices.suited = {"dpi": FigureOptions.dpi, "text_size": FigureOptions.text_size}
        self._inches = list(choices.inches or self._inches_on_screen())
        self._show_values({"theme": current_theme().name} | choices.suited | choices.values)
        with QSignalBlocker(self.unit):
            self.unit.setCurrentText("in" if preset else "px")
        self._redraw()

    def _take_remedy(self, remedy: FigureOptions) -> None:
        choices = self._choices
        if remedy.size != self._figure()[1].size:
            choices.preset = None
            self._inches = choices.inches = [side / remedy.dpi for side in remedy.size]
        choices.values["text_size"] = remedy.text_size
        self._show_values(choices.values)
        self._redraw()

    def _per_inch(self) -> float:
        return PER_INCH.get(self.unit.currentText(), float(self.form.values()["dpi"]))

    def _resize_figure(self, side: int, value: float) -> None:
        self._suit_size([value if at == side else inches * self._per_inch() for at, inches in enumerate(self._inches)])
        self._redraw()

    def _suit_size(self, size: list[float]) -> None:
        """As in scripts, the text keeps in proportion to the picture."""
        choices = self._choices
        choices.preset = None
        choices.suited["dpi"] = dpi_for(*size) if self.unit.currentText() == "px" else FigureOptions.dpi
        self._show_values(choices.suited | choices.values)
        self._inches = choices.inches = [side / self._per_inch() for side in size]
        choices.suited["text_size"] = text_size_for(*self._inches)
        self._show_values(choices.suited | choices.values)

    def _show_values(self, values: dict[str, Value]) -> None:
        self.form.show_values(values)
        self._shown = self.form.values()

    def _take_values(self) -> None:
        values = self.form.values()
        self._choices.values |= {name: value for name, value in values.items() if value != self._shown[name]}
        self._shown = values
        self._redraw()

    def _figure(self) -> tuple[Scene, FigureOptions]:
        if self._scene.message and not len(self._scene.cloud.points):
            raise UserError(_("This plot is still empty. Close this, and fill it first."))
        values = self.form.values()
        width, height = (round(inches * int(values["dpi"])) for inches in self._inches)
        options = FigureOptions.from_values({**values, "width": width, "height": height})
        scene = replace(reworded(self._scene, self._own_texts()), moved=self._edits.offsets(self._given))
        is_text_settled = "text_size" in self._choices.values or self._choices.preset == _SCREEN
        return scene, options if is_text_settled else options.with_shrinking_text()

    def _redraw(self) -> None:
        self._choices.unit = self.unit.currentText()
        self.presets.show_choice(self._choices.preset)
        in_pixels = self._choices.unit == "px"
        for box, inches in zip(self.sides, self._inches, strict=True):
            with QSignalBlocker(box):
                box.setDecimals(0 if in_pixels else 2)
                box.setValue(round(inches * self._per_inch(), 0 if in_pixels else 2))
        try:
            scene, options = self._figure()
        except UserError as error:
            self._previewing.drop()
            self._refuse(error)
            return
        shrink = self.devicePixelRatioF() * min(_PREVIEW[0] / options.width, _PREVIEW[1] / options.height)
        view = self._view

        def draw(_report: Report) -> tuple[Checked, QImage]:
            figure = checked(scene, options, view)
            return figure, render_image(scene, figure.options, view, shrink)

        self._previewing.start(draw, lambda drawn: self._show_preview(*drawn), self._refuse)

    def _enable(self, is_possible: bool) -> None:
        for widget in (self.save_button, self.copy_button, self.preview):
            widget.setEnabled(is_possible)

    def _refuse(self, error: UserError) -> None:
        self._enable(False)
        self.notice.refuse(error)

    def _show_preview(self, figure: Checked, image: QImage) -> None:
        options = figure.options
        self._enable(True)
        self.preview.show_figure(image, options.logical_size[0], movable(self._scene, figure.drawn.labels))
        remedies = [(_("Make them fit"), partial(self._take_remedy, figure.remedy))] if figure.remedy else []
        self.notice.say(joined("\n", figure.notes), remedies, problem=True)
        if self._choices.unit == "px":
            notes = [_("{width:.1f} × {height:.1f} inches", width=self._inches[0], height=self._inches[1])]
        else:
            notes = [_("{width} × {height} pixels", width=options.width, height=options.height)]
        if options.text_size != self.form.values()["text_size"]:
            notes.append(_("labels shrunk to {points} points", points=options.text_size))
        self._size_note.setText(joined(" · ", notes))

    def _copy(self) -> None:
        def copied(image: QImage) -> None:
            QApplication.clipboard().setImage(image)
            self._tell(_("The figure is on the clipboard."))

        scene, options = self._figure()
        view = self._view
        self._session.copying.start(
            lambda _report: render_image(scene, checked(scene, options, view).options, view), copied, self._tell
        )

    def _ask_where(self) -> None:
        scene, options = self._figure()
        view = self._view
        kinds = {self._choices.suffix: _FORMATS[self._choices.suffix]} | _FORMATS

        def write(path: Path) -> None:
            write_figure(scene, path, checked(scene, options, view).options, view)

        save = partial(self._save, write, plot_outputs)
        ask_to_save(self, _("Save the figure"), scene.title or "figure", kinds, save)

    def _ask_where_for_table(self, name: str, make: Callable[[], Table]) -> None:
        ask_to_save_table(self._workspace, name, make, self, self._tell, self._tell)

    def _save(self, write: Callable[[Path], None], outputs_of: Callable[[Path], list[Output]], path: Path) -> None:
        def work(report: Report) -> str:
            report(Progress(_("Saving {name}", name=path.name)))
            write(path)
            return _("Saved {path}", path=path)

        self._session.saves[path].start(sparing_inputs(self._session, path, work, outputs_of), self._tell, self._tell)

    def _tell(self, outcome: str | UserError) -> None:
        """Saving goes on if the dialog is closed meanwhile, and the window then reports it."""
        notice = self._fallback if self.is_closed else self.notice
        if isinstance(outcome, UserError):
            notice.refuse(outcome)
        else:
            notice.say(outcome)
