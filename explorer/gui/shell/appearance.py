"""The window's theme, language, size and presentation mode, all of which outlast it."""

from PySide6.QtCore import QByteArray, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from explorer.gui.language import LANGUAGES, use_language
from explorer.gui.session.session import Session
from explorer.gui.widgets.presenting import follow_mode
from explorer.gui.widgets.style import apply_theme

_USUAL_SIZE = QSize(1280, 720)
_TITLE_BAR = QSize(0, 32)


class Appearance(QObject):
    mode_changed = Signal()  # to or from presentation mode

    def __init__(self, session: Session, window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._window = window
        self._apply()
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)

    @property
    def language(self) -> str:
        """Return the user's choice. One that this release lacks follows the system."""
        chosen = self._session.settings.language
        return chosen if chosen in LANGUAGES else "system"

    def choose_theme(self, name: str) -> None:
        self._session.remember(theme=name)
        self._apply()

    def choose_language(self, code: str) -> None:
        self._session.remember(language=code)
        use_language(code)

    def switch_presenting(self) -> None:
        self._session.remember(presenting=not self._session.settings.presenting)
        self._apply()
        follow_mode(self._window)
        self.mode_changed.emit()

    def switch_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def place_window(self) -> None:
        """Put the window where it was left. Qt brings it back on screen if that screen has gone."""
        saved = QByteArray.fromHex(self._session.settings.geometry.encode("ascii", "ignore"))
        if not self._window.restoreGeometry(saved):
            self._window.resize(_USUAL_SIZE.boundedTo(self._window.screen().availableSize() - _TITLE_BAR))

    def remember_layout(self, workspace: str) -> None:
        self._session.remember(geometry=bytes(self._window.saveGeometry().data()).hex(), workspace=workspace)

    def _apply(self) -> None:
        apply_theme(self._session.settings.theme, presenting=self._session.settings.presenting)
