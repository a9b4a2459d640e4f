"""Turns a Theme into Qt's palette, style sheet and icons."""

from dataclasses import asdict
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from explorer.drawing import fonts
from explorer.drawing.theme import DARK, LIGHT, THEMES, Theme
from explorer.places import ASSETS

FONT_SIZE = 13  # pixels
_ICONS = ASSETS / "icons"
_SHEET = Template("""
QMainWindow, QDialog, QMenuBar, QStatusBar { background: $panel; }
QMenuBar { border-bottom: 1px solid $line; }
QMenuBar::item { padding: 4px 10px; background: transparent; }
QMenuBar::item:selected, QMenu::item:selected { background: $tint; color: $text; }
QMenu { background: $paper; border: 1px solid $line; padding: 4px; }
QMenu::item { padding: 5px 22px 5px 12px; border-radius: 4px; }
QMenu::item:disabled { color: $muted; }
QMenu::separator { height: 1px; background: $line; margin: 4px 6px; }
QStatusBar { border-top: 1px solid $line; }
QStatusBar::item { border: none; }
QToolTip { background: $paper; color: $text; border: 1px solid $line; padding: 4px; }

QFrame[role=sidebar] { border: none; border-right: 1px solid $line; }
QFrame[role=top], QFrame[role=purpose] { border: none; border-bottom: 1px solid $line; }
QFrame[role=between] { border: none; border-top: 1px solid $line; border-bottom: 1px solid $line; }
QFrame[role=bottom] { border-top: 1px solid $line; }
QFrame[role=foot] { border: none; border-left: 1px solid $line; border-top: 1px solid $line; }
QScrollArea[role=panel] { border: none; border-left: 1px solid $line; }
QFrame[role=card] { background: $paper; border: 1px solid $line; border-radius: 6px; }
QFrame[role=notice] { background: $tint; border-radius: 6px; }
QFrame[role=notice][problem=true] { background: $warning_tint; }
QFrame[role=notice][problem=true] QLabel { color: $warning; }
QFrame[role=tour] { background: $tint; border: none; border-top: 1px solid $line; }
QLabel[role=group] { color: $muted; font-size: 11px; font-weight: 600; padding: 3px 8px; }
QLabel[role=title] { font-size: 15px; font-weight: 600; }
QLabel[role=hint] { color: $accent; font-weight: 600; }
QLabel[role=heading] { font-size: 19px; font-weight: 600; }
QLabel[role=section] { font-weight: 600; }
QLabel[role=problem] { color: $warning; }
QLabel[role=muted] { color: $muted; }
QLabel[role=tiny] { color: $muted; font-size: 10px; }
QLabel[role=operator] { color: $muted; font-size: 17px; }
QLabel[role=answer] { color: $accent; font-size: 17px; font-weight: 600; }

QPushButton { background: $paper; border: 1px solid $line; border-radius: 6px; padding: 5px 12px; outline: none; }
QPushButton:hover, QPushButton:focus { border-color: $accent; }
QPushButton:pressed, QPushButton:checked { background: $tint; }
QPushButton:disabled { color: $muted; background: $panel; }
QPushButton[role=primary]:enabled { background: $accent; border-color: $accent; color: $on_accent; font-weight: 600; }
QPushButton[role=primary]:focus { border-color: $text; }
QPushButton[role=tight] { padding: 5px 4px; }
QPushButton[role=small] { padding: 2px 9px; }
QPushButton[role=link] {
    background: none; border-color: transparent; color: $accent; padding: 3px 0; text-align: left;
}
QPushButton[role=link]:focus { text-decoration: underline; }
QFrame[role=segments] { background: $line; border-radius: 7px; }
QFrame[role=segments] QPushButton {
    background: none; border-color: transparent; border-radius: 5px; padding: 3px 10px;
}
QFrame[role=segments] QPushButton:checked { background: $paper; color: $accent; }
QFrame[role=segments] QPushButton:focus { border-color: $muted; }
QFrame[role=sidebar] QPushButton { background: none; border-color: transparent; padding: 8px 10px; text-align: left; }
QFrame[role=sidebar] QPushButton:hover, QFrame[role=sidebar] QPushButton:focus { border-color: $line; }
QFrame[role=sidebar] QPushButton:checked { background: $tint; color: $accent; font-weight: 600; }
QToolButton { background: none; border: 1px solid transparent; border-radius: 6px; padding: 3px; }
QToolButton:hover { border-color: $line; }
QToolButton:focus { border-color: $accent; }
QToolButton:checked, QToolButton:pressed { background: $tint; border-color: $accent; }

QLineEdit, QComboBox, QAbstractSpinBox, QPlainTextEdit, QTextEdit {
    background: $paper; border: 1px solid $line; border-radius: 6px; padding: 5px 8px;
    selection-background-color: $accent; selection-color: $on_accent;
}
QLineEdit:focus, QComboBox:focus, QAbstractSpinBox:focus, QPlainTextEdit:focus { border-color: $accent; }
QLineEdit:disabled, QPlainTextEdit:disabled, QComboBox:disabled, QAbstractSpinBox:disabled {
    color: $muted; background: $panel;
}
QLineEdit[role=slot] { font-size: 15px; }
QLineEdit[role=name] { font-weight: 600; padding: 2px 2px; }
QLineEdit[role=name]:!hover:!focus { border-color: transparent; }
QLineEdit[next=true] { border-color: $accent; background: $tint; }
QComboBox { combobox-popup: 0; }
QComboBox::drop-down { border: none; width: 22px; }
QComboBox::down-arrow { image: url("$icons/down.svg"); width: 12px; height: 12px; }
QAbstractSpinBox { padding: 4px 2px 4px 6px; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 18px; }
QAbstractSpinBox::up-arrow { image: url("$icons/up.svg"); width: 10px; height: 10px; }
QAbstractSpinBox::down-arrow { image: url("$icons/down.svg"); width: 10px; height: 10px; }
QCheckBox::indicator { width: 14px; height: 14px; border: 1px solid $muted; border-radius: 4px; background: $paper; }
QCheckBox::indicator:checked { background: #2f5fd9; border-color: #2f5fd9; image: url("$icons/tick.svg"); }
QSlider::groove { background: $line; border-radius: 2px; }
QSlider::groove:horizontal { height: 4px; }
QSlider::groove:vertical { width: 4px; }
QSlider::handle { background: $accent; border: 1px solid $accent; border-radius: 7px; }
QSlider::handle:horizontal { width: 12px; margin: -5px 0; }
QSlider::handle:vertical { height: 12px; margin: 0 -5px; }
QSlider::handle:focus { border-color: $text; }
QSlider::handle:disabled { background: $line; border-color: $line; }

QListView { background: $paper; border: 1px solid $line; outline: none; }
QListView::item { padding: 4px 6px; }
QListView::item:selected, QListView::item:hover { background: $tint; color: $text; }
QListView[role=chips] { background: transparent; border: none; }
QListView[role=chips]::item { background: $paper; border: 1px solid $line; border-radius: 11px; padding: 2px 6px; }
QListView[role=chips]::item:hover, QListView[role=chips]::item:focus { border-color: $accent; }
QListView[role=ranking] { border-radius: 6px; padding: 3px; }
QListView[role=ranking]:focus { border-color: $accent; }
QListView[role=sentences] { border: none; }
QListView[role=sentences]::item { padding: 0; }
QFrame[role=column] { background: $paper; border: none; border-right: 1px solid $line; }
QTreeView { background: $paper; border: 1px solid $line; border-radius: 6px; padding: 3px; outline: none; }
QTreeView:focus { border-color: $accent; }
QTreeView::item { padding: 3px 2px; }
QTreeView::item:selected, QTreeView::item:hover { background: $tint; color: $text; }
QTableView { background: $paper; border: none; outline: none; }
QTableView[role=boxed] { border: 1px solid $line; border-radius: 6px; }
QHeaderView { background: $paper; }
QHeaderView::section {
    background: $paper; color: $muted; border: none; border-bottom: 1px solid $line; padding: 4px 7px;
}
QHeaderView::section:hover { color: $accent; }
QSplitter::handle { background: $line; margin-top: 3px; }
QSplitter::handle:hover { background: $accent; }
QProgressBar { background: $line; border: none; border-radius: 3px; }
QProgressBar::chunk { background: $accent; border-radius: 3px; }
QTableView::corner { border: none; }
QScrollBar { background: transparent; width: 10px; height: 10px; }
QScrollBar::handle { background: $line; border-radius: 3px; min-height: 24px; min-width: 6px; margin: 2px; }
QScrollBar::handle:hover { background: $muted; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
""")
# Only what an audience must read. The room comes from the controls, which are hidden.
_PRESENTING = """
QListView[role=ranking], QLabel[role=title], QLineEdit[role=slot], QLineEdit[role=query] { font-size: 19px; }
Workspace QTableView, Workspace QHeaderView, QListView[role=sentences] { font-size: 17px; }
QLabel[role=story], QLabel[role=hint] { font-size: 16px; }
QLabel[role=heading] { font-size: 24px; }
"""
_MAGNIFIED = 1.5


def is_presenting() -> bool:
    application = QApplication.instance()
    return bool(application and application.property("presenting"))


def magnification() -> float:
    """Say how much larger than usual the plots are drawn."""
    return _MAGNIFIED if is_presenting() else 1.0


def current_theme() -> Theme:
    application = QApplication.instance()
    return THEMES.get(application.property("theme") if application else "", LIGHT)


def apply_theme(name: str, *, presenting: bool = False) -> None:
    """`name` is 'light', 'dark' or 'system'."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    theme = THEMES.get(name, DARK if application.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT)
    if (application.property("theme"), application.property("presenting")) == (theme.name, presenting):
        return
    is_first = application.property("theme") is None
    if is_first:
        fonts.install()
        application.setStyle("Fusion")
    application.setProperty("theme", theme.name)
    application.setProperty("presenting", presenting)
    application.setPalette(_palette(theme))
    sheet = _SHEET.substitute(asdict(theme), icons=_ICONS.as_posix())
    if presenting:
        sheet += _PRESENTING
    application.setStyleSheet(sheet)
    if is_first:  # last, since the first style sheet brings back the system's own fonts for lists and menus
        font = QFont([fonts.WINDOW_FAMILY, fonts.HAN_FAMILY])
        font.setPixelSize(FONT_SIZE)
        application.setFont(font)


def _palette(theme: Theme) -> QPalette:
    palette = QPalette(QColor(theme.panel))
    role = QPalette.ColorRole
    for colour, roles in (
        (theme.panel, (role.Window, role.AlternateBase)),
        (theme.paper, (role.Base, role.Button, role.ToolTipBase)),
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.muted))
    return palette


def icon(name: str) -> QIcon:
    """Return an icon in middle tones that read on either theme."""
    svg = (_ICONS / f"{name}.svg").read_text(encoding="utf-8")
    result = QIcon()
    for colour, opacity, mode, state in (
        ("#7a8290", 1.0, QIcon.Mode.Normal, QIcon.State.Off),
        ("#4f7df0", 1.0, QIcon.Mode.Normal, QIcon.State.On),
        ("#7a8290", 0.35, QIcon.Mode.Disabled, QIcon.State.Off),
    ):
        renderer = QSvgRenderer(svg.replace("currentColor", colour).encode())
        for size in (16, 32, 64):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setOpacity(opacity)
                renderer.render(painter)
            result.addPixmap(pixmap, mode, state)
    return result
