"""Two parts of the export dialog: the preview, in which labels can be dragged, and the boxes for a figure's texts."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QLabel, QLineEdit, QPlainTextEdit, QScrollArea

from explorer.drawing.labels import Label
from explorer.drawing.painter import rect
from explorer.drawing.rewording import LEGEND_TITLE
from explorer.gui.widgets.basics import Item, column, framed, label, named
from explorer.gui.widgets.style import current_theme
from trainers.base.wording import _

_NAMES = {"x_label": _("Horizontal axis"), "y_label": _("Vertical axis"), LEGEND_TITLE: _("Legend")}


class Preview(QLabel):
    moved = Signal(int, float, float)  # a point, and the way from it to its label's middle

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__()
        self.setFixedSize(*size)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setMouseTracking(True)
        self.labels: list[Label] = []
        self._scale = 1.0
        self._held: Label | None = None
        self._pressed_at = QPointF()
        self._way = QPointF()

    def show_figure(self, image: QImage, logical_width: float, movable: list[Label]) -> None:
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.setPixmap(QPixmap.fromImage(image))
        self._scale = image.deviceIndependentSize().width() / logical_width
        self.labels = movable

    def place_of(self, logical: QPointF) -> QPointF:
        """Return where a place in the figure is in this widget."""
        size = self.pixmap().deviceIndependentSize()
        return QPointF(self.width() - size.width(), self.height() - size.height()) / 2 + logical * self._scale

    def _label_at(self, place: QPointF) -> Label | None:
        logical = (place - self.place_of(QPointF())) / self._scale
        return next((one for one in self.labels if one.box.holds(logical.x(), logical.y())), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._held = self._label_at(event.position())
            self._pressed_at = event.position()
            self._way = QPointF()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        can_drag = self._held or self._label_at(event.position())
        self.setCursor(Qt.CursorShape.SizeAllCursor if can_drag else Qt.CursorShape.ArrowCursor)
        if self._held:
            self._way = (event.position() - self._pressed_at) / self._scale
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held = self._held
        self._held = None
        self.update()
        if held and not self._way.isNull():
            across, down = held.offset
            self.moved.emit(held.point, across + self._way.x(), down + self._way.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._held:
            with QPainter(self) as painter:
                painter.translate(self.place_of(self._way))
                painter.scale(self._scale, self._scale)
                painter.setPen(QPen(QColor(current_theme().accent), 1, Qt.PenStyle.DashLine))
                painter.drawRect(rect(self._held.box))


class TextBoxes(QScrollArea):
    """A box for each of a figure's texts but the title, by the keys of `texts_of`."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines: dict[str, QLineEdit] = {}
        self.caption = QPlainTextEdit()

    def show_texts(self, texts: Mapping[str, str]) -> None:
        self.caption = named(QPlainTextEdit(texts["caption"], tabChangesFocus=True), _("Caption"))
        self.caption.setFixedHeight(84)
        self.caption.textChanged.connect(self.edited)
        items: list[Item] = [label(_("Caption"), role="muted"), self.caption]
        self.lines = {}
        for part in (part for part in texts if part not in ("title", "caption")):
            line = self.lines[part] = QLineEdit(texts[part])
            line.setCursorPosition(0)
            line.textChanged.connect(self.edited)
            if part in _NAMES:
                items.append(label(_NAMES[part], role="muted"))
                named(line, _NAMES[part], placeholder=_("No title"))
            else:
                named(line, _("Entry of the legend"), placeholder=_("Left out of the legend"))
            items.append(line)
        self.setWidget(framed(column(*items, None, spacing=4)))

    def texts(self) -> dict[str, str]:
        caption = self.caption.toPlainText().replace("\n", " ")
        return {part: line.text() for part, line in self.lines.items()} | {"caption": caption}
