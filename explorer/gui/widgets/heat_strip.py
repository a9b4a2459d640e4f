"""A vector as a row of colours."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from explorer.drawing.theme import rgb
from explorer.gui.language import tr
from explorer.gui.widgets.basics import named
from explorer.gui.widgets.style import current_theme
from explorer.space.space import Floats
from trainers.base.wording import _


class HeatStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.vector: Floats = np.zeros(1, np.float32)
        named(self, _("The word's vector"))
        self.setFixedHeight(26)
        self.setMouseTracking(True)

    def show_vector(self, vector: Floats) -> None:
        self.vector = vector
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        # A few dimensions are often huge; scaling to them would leave the rest blank.
        sizes = np.abs(self.vector)
        strength = np.minimum(1, sizes / (np.quantile(sizes, 0.95) or sizes.max() or 1))[:, None]
        ends = np.where(self.vector[:, None] >= 0, rgb(theme.accent), rgb(theme.negative))
        pixels = (rgb(theme.paper) * (1 - strength) + ends * strength).astype(np.uint8)
        image = QImage(pixels.data, len(pixels), 1, 3 * len(pixels), QImage.Format.Format_RGB888)
        width = round(self.width() * self.devicePixelRatioF())
        if len(pixels) > width:  # blend, so that no dimension is dropped
            image = image.scaled(width, 1, mode=Qt.TransformationMode.SmoothTransformation)
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), image)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = int(np.clip(event.position().x() / self.width() * len(self.vector), 0, len(self.vector) - 1))
        text = _(
            "Dimension {number} of {count}: {value:.4g}", number=at + 1, count=len(self.vector), value=self.vector[at]
        )
        QToolTip.showText(event.globalPosition().toPoint(), tr(text), self)
