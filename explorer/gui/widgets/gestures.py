"""pyqtgraph's ViewBox pans and zooms; this adds clicks, the lasso and the dragging of labels."""

from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal


class Gestures(pg.ViewBox):  # type: ignore[misc]
    """Positions are in the scene's coordinates, which are the plot's logical pixels."""

    clicked = Signal(QPointF)
    double_clicked = Signal(QPointF)
    wheeled = Signal(float, QPointF)  # how much larger things should get, and about which point
    dragged = Signal(QPointF)  # by how much, in place of panning, while `rotates`
    let_go = Signal()  # of any drag but the lasso
    carried = Signal(QPointF, bool)  # how far what was grabbed has come, and whether it has been let go
    lasso_grew = Signal()
    lasso_closed = Signal(object)

    def __init__(self, has_lasso: bool, grab: Callable[[QPointF], bool]) -> None:
        """`grab` takes hold of what is at a place, and says whether anything is."""
        super().__init__(enableMenu=False, defaultPadding=0)
        self.disableAutoRange()
        self._has_lasso = has_lasso
        self._grab = grab
        self._is_carrying = False
        self.lasso_mode = False
        self.rotates = False  # Ctrl or the middle button then pans
        self.lasso: list[QPointF] = []

    def mouseClickEvent(self, event: Any) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            event.accept()
            (self.double_clicked if event.double() else self.clicked).emit(event.scenePos())

    def wheelEvent(self, event: Any, axis: int | None = None) -> None:
        event.accept()
        self.wheeled.emit(1.3 ** (event.delta() / 120), event.scenePos())

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if event.button() == Qt.MouseButton.RightButton:  # it would stretch one axis, and distort distances
            event.ignore()
            return
        wants_lasso = self._has_lasso and (self.lasso_mode or event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.isStart() and wants_lasso and event.button() == Qt.MouseButton.LeftButton:
            self.lasso = [event.buttonDownScenePos()]
        if event.isStart():
            is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers() and not self.lasso
            self._is_carrying = is_plain and self._grab(event.buttonDownScenePos())
        if self._is_carrying:
            event.accept()
            self.carried.emit(QPointF(event.scenePos() - event.buttonDownScenePos()), event.isFinish())
            return
        if not self.lasso:
            pans = (
                event.button() != Qt.MouseButton.LeftButton or event.modifiers() & Qt.KeyboardModifier.ControlModifier
            )
            if self.rotates and not pans:
                event.accept()
                self.dragged.emit(QPointF(event.scenePos() - event.lastScenePos()))
            else:
                super().mouseDragEvent(event, axis)
            if event.isFinish():
                self.let_go.emit()
            return
        event.accept()
        self.lasso.append(event.scenePos())
        if event.isFinish():
            outline = self.lasso
            self.lasso = []
            self.lasso_closed.emit(outline)
        self.lasso_grew.emit()
