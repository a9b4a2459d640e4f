"""The rows of a table of actions, and the menus that are built from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from explorer.gui.language import set_text


class Entry:
    """One thing that the user can do, with the keys that do it. One with `is_checked` shows a tick.

    The command palette finds it by its title, and by its `terms`.
    """

    def __init__(
        self,
        title: str,
        act: Callable[[], object],
        *keys: QKeySequence.StandardKey | str,
        is_enabled: Callable[[], bool] = lambda: True,
        is_checked: Callable[[], bool] | None = None,
        tip: str = "",
        terms: str = "",
    ) -> None:
        self.title = title
        self.act = act
        self.keys = [QKeySequence(key) for key in keys]
        self.is_enabled = is_enabled
        self.is_checked = is_checked
        self.tip = tip
        self.terms = terms


Sections = Sequence[Sequence["Entry | Menu"]]  # a line is drawn between one and the next


@dataclass(frozen=True)
class Menu:
    title: str
    sections: Sections | Callable[[], Sections]  # a function is asked each time that the menu opens
    is_enabled: Callable[[], bool] = lambda: True
    is_choice: bool = False  # exactly one of its entries is checked


def add(menu: QMenu, title: str, act: Callable[[], object]) -> QAction:
    action = menu.addAction("")
    set_text(action, "text", title)
    action.triggered.connect(lambda: act())
    return action


def add_menu(parent: QMenu | QMenuBar, title: str) -> QMenu:
    menu = QMenu(parent)
    set_text(menu, "title", title)
    parent.addMenu(menu)
    return menu


def fill_menu(menu: QMenu, sections: Sections) -> Callable[[], None]:
    """Add the sections to a menu. Return a function that brings its ticks and its greyed entries up to date."""
    rows: list[tuple[Entry | Menu, QAction]] = []
    for section in sections:
        if not menu.isEmpty():
            menu.addSeparator()
        for row in section:
            action = _add_entry(menu, row) if isinstance(row, Entry) else _add_submenu(menu, row)
            rows.append((row, action))

    def refresh() -> None:
        for row, action in rows:
            action.setEnabled(row.is_enabled())
            if isinstance(row, Entry) and row.is_checked:
                action.setChecked(row.is_checked())

    refresh()
    return refresh


def _add_entry(menu: QMenu, entry: Entry) -> QAction:
    action = add(menu, entry.title, entry.act)
    action.setShortcuts(entry.keys)
    action.setCheckable(entry.is_checked is not None)
    if entry.tip:
        action.setToolTip(entry.tip)
        menu.setToolTipsVisible(True)
    return action


def _add_submenu(parent: QMenu, row: Menu) -> QAction:
    menu = add_menu(parent, row.title)
    if callable(row.sections):
        menu.aboutToShow.connect(partial(_refill, menu, row.sections))
    else:
        fill_menu(menu, row.sections)
    if row.is_choice:
        group = QActionGroup(menu)
        for action in menu.actions():
            group.addAction(action)
    return menu.menuAction()


def _refill(menu: QMenu, sections: Callable[[], Sections]) -> None:
    menu.clear()
    fill_menu(menu, sections())
