"""The part of a window that presentation mode hides."""

from PySide6.QtWidgets import QFrame, QWidget

from explorer.gui.widgets.basics import GAP, Item, column
from explorer.gui.widgets.style import is_presenting


class Controls(QFrame):
    """Holds what an audience need not see. Its owner shows and hides it as usual, and the mode hides it besides."""

    def __init__(self, *, stays: bool = False) -> None:
        super().__init__()
        self._is_wanted = True
        self._stays = stays
        if self._is_put_away:
            super().setVisible(False)

    @property
    def _is_put_away(self) -> bool:
        return is_presenting() and not self._stays

    def setVisible(self, visible: bool) -> None:
        self._is_wanted = visible
        super().setVisible(visible and not self._is_put_away)

    def let_stay(self, stays: bool) -> None:
        """Say whether it now holds results too, and so must be seen in either mode."""
        if stays != self._stays:
            self._stays = stays
            self.follow_mode()

    def follow_mode(self) -> None:
        self.setVisible(self._is_wanted)


def controls(*items: Item, spacing: int = GAP) -> Controls:
    """Return a column that presentation mode hides."""
    frame = Controls()
    frame.setLayout(column(*items, spacing=spacing))
    return frame


def follow_mode(window: QWidget) -> None:
    """Hide or show the controls of a window, after the mode has changed."""
    for part in window.findChildren(Controls):
        part.follow_mode()
