"""Shows a Scene, and lets the user pan, zoom, hover, click, lasso and drag labels."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QGraphicsView, QToolTip

from explorer.drawing import arranging
from explorer.drawing.atlas import view_of_region
from explorer.drawing.camera import Box, Camera, bounds_of
from explorer.drawing.charts import describe_cell, grid_cell_at
from explorer.drawing.checking import font_notes
from explorer.drawing.diagrams import cell_at
from explorer.drawing.dots import first_map_painted
from explorer.drawing.frame import Frame, paint_warning
from explorer.drawing.hover import inside, paint_hover, pick
from explorer.drawing.labels import Label, movable
from explorer.drawing.painter import Drawn, paint_scene, rect
from explorer.drawing.rewording import FigureEdits, edits_of
from explorer.drawing.scene import ALL_LABELLED, Scene
from explorer.gui.language import in_language, keep_translated, tr
from explorer.gui.widgets.basics import framed, icon_button, named, row, tooltip
from explorer.gui.widgets.gestures import Gestures
from explorer.gui.widgets.style import current_theme, magnification
from trainers.base.errors import counted
from trainers.base.wording import _, joined

_CLOSEST = 20_000  # magnification, against the whole map
_FARTHEST = 0.25
_LEAST = 170  # pixels on a side, under which a plot has no room for its labels
_PAUSE = 300  # ms after which a run of wheel notches or keys has ended
_QUICKLY_ARRANGED = 60  # so many labels can be arranged afresh for every frame
_DEGREES_A_PIXEL = 0.4
_DEGREES_A_KEY = 5.0


class PlotView(pg.GraphicsView):  # type: ignore[misc]
    word_clicked = Signal(str)
    word_menu = Signal(str, QPoint)
    lassoed = Signal(object)  # a tuple of words
    point_clicked = Signal(int)
    region_clicked = Signal(int)  # its name was
    points_lassoed = Signal(object)
    cell_clicked = Signal(object, object)  # a row and a column; in a diagram, either may be None
    rotated = Signal(float, float)  # by so many degrees, round and tilting, if the scene has three axes
    settled = Signal()  # the user has finished panning, zooming or rotating
    edited = Signal(object)  # the scene's FigureEdits, once a label has been dragged

    def __init__(self, name: str, *, lasso: bool = False) -> None:
        self.shown = self._given = Scene()  # in the window's language, and in English
        self.view: Box | None = None  # None shows everything
        self.hovered: int | None = None
        self._picture: tuple[object, QImage, Drawn] | None = None
        self._gestures: Gestures | None = None
        self._tabbed_to = False
        self._figures: tuple[FigureEdits, ...] = ()
        self._grabbed: Label | None = None
        self._is_in_motion = False
        self._pictured_words: Sequence[str] | None = None
        self._fixed_width = 0
        self._fixed_height = 0
        super().__init__(background=None)
        named(self, name)
        self.setAcceptDrops(False)  # so that files dropped here reach the window
        self.setMinimumSize(360, 260)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.lasso_button = icon_button(
            "lasso", _("Select points by drawing round them (or Shift-drag)"), self._arm_lasso
        )
        self.lasso_button.setCheckable(True)
        self.zoom_in = icon_button("zoom-in", _("Zoom in (+)"), lambda: self._zoom(1.6))
        self.zoom_out = icon_button("zoom-out", _("Zoom out (-)"), lambda: self._zoom(1 / 1.6))
        self.fit = icon_button("fit", _("Show everything (0)"), self._show_everything)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self.settled)
        self._rest = QTimer(self, singleShot=True, interval=_PAUSE)
        self._rest.timeout.connect(self._come_to_rest)
        self._tools = framed(row(self.lasso_button, self.zoom_out, self.zoom_in, self.fit, spacing=0, margin=1), "card")
        self._tools.setParent(self)
        self.lasso_button.setVisible(lasso)
        self._gestures = gestures = Gestures(lasso, self._grab_label)
        self.addItem(gestures)
        gestures.sigRangeChangedManually.connect(self._panned)
        gestures.dragged.connect(lambda by: self.rotated.emit(by.x() * _DEGREES_A_PIXEL, by.y() * _DEGREES_A_PIXEL))
        gestures.let_go.connect(self.settled)
        gestures.carried.connect(self._carry_label)
        gestures.wheeled.connect(self._zoom)
        gestures.clicked.connect(self._click)
        gestures.double_clicked.connect(lambda at: self._zoom(2.5, at))
        gestures.lasso_grew.connect(self.viewport().update)
        gestures.lasso_closed.connect(self._close_lasso)
        keep_translated(self, "scene", PlotView._retranslate)

    @property
    def magnified(self) -> float:
        """Return the number of screen pixels to each of the scene's.

        A small plot grows only as far as its least size allows.
        """
        room = self.viewport().size()
        width = self._fixed_width or max(self.minimumWidth(), _LEAST)
        height = self._fixed_height or max(self.minimumHeight(), _LEAST)
        return max(1.0, min(magnification(), room.width() / width, room.height() / height))

    def fix_size(self, *, width: int = 0, height: int = 0) -> None:
        """Fix one side or both, in the scene's pixels, so that they grow with it in presentation mode."""
        self._fixed_width = width
        self._fixed_height = height
        if width:
            self.setFixedWidth(math.ceil(width * magnification()))
        if height:
            self.setFixedHeight(math.ceil(height * magnification()))

    @property
    def size_in_pixels(self) -> tuple[float, float]:
        return self.viewport().width() / self.magnified, self.viewport().height() / self.magnified

    @property
    def drawn(self) -> Drawn:
        return self._render()[1]

    @property
    def given(self) -> Scene:
        """Return the scene in English, by which its edits are known."""
        return self._given

    @property
    def warning(self) -> str:
        """Say what the picture lacks, if anything."""
        drawn = self.drawn
        notes = font_notes(self.shown, drawn)
        if drawn.left_out:
            notes.append(_("No room for {labels} until you zoom in.", labels=counted(len(drawn.left_out), "label")))
        return joined(" ", notes)

    def show_edits(self, figures: tuple[FigureEdits, ...]) -> None:
        """Take the edits of all figures, of which those of each scene are shown with it."""
        if figures != self._figures:
            self._figures = figures
            self.shown = self._with_moved_labels(self.shown)
            self.viewport().update()

    def show_scene(self, scene: Scene, *, keep_view: bool = False) -> None:
        is_same_cloud = scene.cloud is self._given.cloud or scene.cloud is self.shown.cloud
        if not is_same_cloud:
            self.hovered = None
            self._grabbed = None
            is_few = len(scene.cloud.points) <= ALL_LABELLED
            if is_few and scene.title == self._given.title and scene.cloud.words == self._given.cloud.words:
                self._note_motion(is_turning=bool(scene.axes))
            else:
                self._is_in_motion = False
        self._given = scene
        self.shown = self._with_moved_labels(in_language(scene, self.shown.cloud if is_same_cloud else None))
        self._describe()
        self.look_at(self.view if keep_view else None)

    def look_at(self, view: Box | None) -> None:
        self.view = view
        if self._gestures is None:
            return
        movable = len(self.shown.cloud.points) > 0
        camera = self._camera()
        self._gestures.setVisible(movable)
        self._gestures.rotates = bool(self.shown.axes)
        self._gestures.setGeometry(rect(camera.area))
        self._gestures.setRange(xRange=camera.view[0::2], yRange=camera.view[1::2], padding=0)
        self._tools.setVisible(movable)
        self._tools.adjustSize()
        self._tools.move(self.width() - self._tools.width() - 12, 8)
        self.viewport().update()

    def bring_into_view(self, point: int) -> None:
        view = self._camera().view
        x, y = self.shown.cloud.points[point].tolist()
        if self.view and not view.grown(-0.04 * view.width, -0.04 * view.height).holds(x, y):
            self.look_at(Box(x, y, x, y).grown(view.width / 2, view.height / 2))

    def close_in_on(self, point: int, company: int = 120) -> None:
        """Centre on a point, with about that many others in view."""
        points = self.shown.cloud.points
        distances = np.abs(points - points[point]).max(axis=1)
        rank = min(company // 2, len(points) - 1)
        reach = float(np.partition(distances, rank)[rank])
        least = self.shown.home(self._camera().area).width / _CLOSEST
        self.look_at(bounds_of(points[[point]]).grown(max(reach, least), max(reach, least)))

    def show_region(self, number: int) -> None:
        self.look_at(view_of_region(self.shown, self._camera().area, number))

    def _retranslate(self) -> None:
        self.shown = self._with_moved_labels(in_language(self._given))
        self._describe()
        self.look_at(self.view)

    def _with_moved_labels(self, scene: Scene) -> Scene:
        moved = edits_of(self._given, self._figures).offsets(self._given) if self._figures else {}
        return scene if moved == scene.moved else replace(scene, moved=moved)

    def _grab_label(self, at: QPointF) -> bool:
        labels = movable(self.shown, self.drawn.labels)
        self._grabbed = next((label for label in labels if label.box.holds(at.x(), at.y())), None)
        return self._grabbed is not None

    def _carry_label(self, way: QPointF, is_let_go: bool) -> None:
        if (label := self._grabbed) is None:  # the scene has changed under the pointer
            return
        across, down = label.offset
        self.shown = replace(self.shown, moved={**self.shown.moved, label.point: (across + way.x(), down + way.y())})
        self.viewport().update()
        if is_let_go:
            offset = next((one.offset for one in self.drawn.labels if one.point == label.point), label.offset)
            self.edited.emit(edits_of(self._given, self._figures).moving(self._given.cloud.words[label.point], *offset))

    def _note_motion(self, is_turning: bool = False) -> None:
        """Let labels follow their points until the picture rests, where arranging them would make it jerk."""
        count = len(self.shown.cloud.points)
        is_drawn = count <= ALL_LABELLED and self._pictured_words == self.shown.cloud.words
        if is_drawn and (is_turning or count > _QUICKLY_ARRANGED):
            self._is_in_motion = True
            self._rest.start()

    def _come_to_rest(self) -> None:
        self._is_in_motion = False
        self.viewport().update()

    def _describe(self) -> None:
        """Describe the plot for a screen reader."""
        self.setAccessibleDescription(
            "\n".join(filter(None, (self.shown.title, self.shown.message, self.shown.caption)))
        )

    def _camera(self) -> Camera:
        return self.shown.camera(Frame(self.shown, *self.size_in_pixels).area, self.view)

    def _render(self) -> tuple[QImage, Drawn]:
        """The picture is kept, so that hovering and the lasso only add to it."""
        size = self.size_in_pixels
        density = self.devicePixelRatioF() * self.magnified
        theme = current_theme()
        key = (self.shown, self.view, size, density, theme, self._is_in_motion, arranging.is_loaded.is_set())
        if self._picture is None or self._picture[0] != key:
            width, height = (int(np.ceil(side * density - 1e-6)) or 1 for side in size)
            image = QImage(width, height, QImage.Format.Format_RGB32)
            image.setDevicePixelRatio(density)
            earlier = self._picture[2].labels if self._picture and self._is_in_motion else []
            with QPainter(image) as painter:
                drawn = paint_scene(
                    painter, self.shown, size, theme, view=self.view, density=density, live=True, earlier=earlier
                )
            self._picture = key, image, drawn
            self._pictured_words = self.shown.cloud.words
            if drawn.labels or drawn.names:
                first_map_painted.set()
        return self._picture[1:]

    def drawBackground(self, painter: QPainter, exposed: QRectF) -> None:
        image, drawn = self._render()
        painter.drawImage(QPointF(), image)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_warning(painter, tr(self.warning), *self.size_in_pixels, current_theme())
        if self._tabbed_to and self.hasFocus():
            painter.setPen(QPen(QColor(current_theme().accent), 4))
            painter.drawRect(QRectF(0, 0, *self.size_in_pixels))
        if self._gestures and self._gestures.lasso:
            wash = QColor(current_theme().accent)
            painter.setPen(QPen(wash, 1.5, Qt.PenStyle.DashLine))
            wash.setAlphaF(0.12)
            painter.setBrush(wash)
            painter.drawPolygon(self._gestures.lasso)
        elif self.hovered is not None:
            paint_hover(painter, self.shown.cloud, self.hovered, drawn.camera, current_theme())

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._note_motion()
        if self.magnified > 1:  # pyqtgraph has just made a pixel of the scene one of the screen
            self.setRange(QRectF(0, 0, *self.size_in_pixels), padding=0, disableAutoPixel=False)
            self.setTransform(QTransform.fromScale(self.magnified, self.magnified))
        self.look_at(self.view)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._gestures:  # perhaps to or from presentation mode
            self.fix_size(width=self._fixed_width, height=self._fixed_height)
            self.resizeEvent(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        at = event.position() / self.magnified
        self._hover(None if event.buttons() else self._point_at(at))
        if not event.buttons() and self._region_at(at) is not None:
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        if self.shown.grid:
            text = describe_cell(self.shown.grid, self.drawn.camera.area, at.x(), at.y())
            QToolTip.showText(event.globalPosition().toPoint(), tooltip(text).replace("\n", "<br>"), self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self.shown.diagram and event.button() == Qt.MouseButton.LeftButton:
            at = event.position() / self.magnified
            self.cell_clicked.emit(*cell_at(self.shown.diagram, self.drawn.camera.area, at.x(), at.y()))
        if self.shown.grid and event.button() == Qt.MouseButton.LeftButton:
            at = event.position() / self.magnified
            if cell := grid_cell_at(self.shown.grid, self.drawn.camera.area, at.x(), at.y()):
                self.cell_clicked.emit(*cell)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = self._point_at(QPointF(event.pos()) / self.magnified)
        if point is not None and not self.shown.cloud.occurrences:
            self.word_menu.emit(self.shown.cloud.words[point], event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
        tool = {"+": self.zoom_in, "=": self.zoom_in, "-": self.zoom_out, "0": self.fit}.get(event.text())
        if tool and self._tools.isVisible():
            tool.click()
        elif event.key() in steps and self.shown.axes and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            across, up = steps[Qt.Key(event.key())]
            self.rotated.emit(across * _DEGREES_A_KEY, -up * _DEGREES_A_KEY)
            self._pause.start()
        elif event.key() in steps and self._tools.isVisible():
            view = self._camera().view
            across, up = steps[Qt.Key(event.key())]
            dx, dy = 0.1 * across * view.width, 0.1 * up * view.height
            self.look_at(Box(view.x0 + dx, view.y0 + dy, view.x1 + dx, view.y1 + dy))
            self._pause.start()
        elif event.key() == Qt.Key.Key_Escape:
            self.lassoed.emit(())
            self.points_lassoed.emit([])
            event.ignore()
        else:
            event.ignore()

    def _region_at(self, at: QPointF) -> int | None:
        """Return the region whose name is there."""
        drawn = self.drawn
        if not drawn.camera.area.holds(at.x(), at.y()):
            return None
        return next((name.region for name in drawn.names if name.box.holds(at.x(), at.y())), None)

    def _point_at(self, at: QPointF) -> int | None:
        if self._region_at(at) is not None:
            return None
        drawn = self.drawn
        point = pick(self.shown.cloud.points, drawn.camera, drawn.labels, at.x(), at.y())
        return None if point in self.shown.cloud.notes else point

    def _hover(self, point: int | None) -> None:
        if point != self.hovered:
            self.hovered = point
            self.viewport().update()
        idle = Qt.CursorShape.CrossCursor if self.lasso_button.isChecked() else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(idle if point is None else Qt.CursorShape.PointingHandCursor)

    def _click(self, at: QPointF) -> None:
        if (region := self._region_at(at)) is not None:
            self.region_clicked.emit(region)
        elif (point := self._point_at(at)) is not None:
            self.word_clicked.emit(self.shown.cloud.words[point])
            self.point_clicked.emit(point)

    def _panned(self) -> None:
        assert self._gestures
        (x0, x1), (y0, y1) = self._gestures.viewRange()
        self.view = Box(x0, y0, x1, y1)
        self.viewport().update()

    def _zoom(self, factor: float, about: QPointF | None = None) -> None:
        camera = self._camera()
        view = camera.view
        now = camera.scale_x / self.shown.camera(camera.area).scale_x
        factor = float(np.clip(now * factor, _FARTHEST, _CLOSEST)) / now
        centre = rect(camera.area).center() if about is None else about
        fixed = camera.plot_point(centre.x(), centre.y()) * 2
        self._note_motion()
        self.look_at(Box(*(pin + (edge - pin) / factor for edge, pin in zip(view, fixed, strict=True))))
        self._pause.start()

    def _show_everything(self) -> None:
        self.look_at(None)
        self.settled.emit()

    def _arm_lasso(self) -> None:
        assert self._gestures
        self._gestures.lasso_mode = self.lasso_button.isChecked()

    def _close_lasso(self, outline: Sequence[QPointF]) -> None:
        camera = self._camera()
        cloud = self.shown.cloud
        points = inside(cloud.points, np.array([camera.plot_point(corner.x(), corner.y()) for corner in outline]))
        self.lasso_button.setChecked(False)
        self._arm_lasso()
        self.lassoed.emit(tuple(cloud.words[point] for point in points.tolist()))
        self.points_lassoed.emit(points.tolist())
