"""The column of workspaces at the window's edge, under the names of their groups."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QPushButton

from explorer.gui.widgets.basics import button, column, label
from explorer.gui.widgets.presenting import Controls
from explorer.gui.widgets.style import icon
from explorer.gui.workspaces.listing import GROUPS, LEARN
from explorer.gui.workspaces.purposes import PURPOSES
from trainers.base.wording import _

_WIDTH = 132
_LEAST_HEIGHT = 26  # of a button, in the lowest window


def _entry(name: str, title: str, clicked: Callable[[], object], tip: str) -> QPushButton:
    entry = button(" " + title, clicked, tip=tip)
    entry.setIcon(icon(name))
    entry.setIconSize(QSize(18, 18))
    entry.setMinimumHeight(_LEAST_HEIGHT)
    return entry


class Sidebar(Controls):
    def __init__(
        self,
        show_workspace: Callable[[str], object],
        begin_tour: Callable[[], object],
        open_palette: Callable[[], object],
    ) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.setFixedWidth(_WIDTH)
        self.tabs: dict[str, QPushButton] = {}
        self.tour_button = _entry("tour", _("Tour"), begin_tour, _("A walk through the workspaces (F2)"))
        about = _("Find any action, workspace or word by typing its name (Ctrl+K)")
        self.palette_button = _entry("commands", _("Commands"), open_palette, about)
        layout = column(spacing=1, margin=7)
        one_of = QButtonGroup(self)
        for group, workspaces in GROUPS.items():
            if self.tabs:
                layout.addSpacing(8)
            layout.addWidget(label(group, role="group"))
            if group == LEARN:
                layout.addWidget(self.tour_button)
            for listed in workspaces:
                key = listed.key
                tab = _entry(key, listed.title, partial(show_workspace, key), PURPOSES[key].question)
                self.tabs[key] = tab
                tab.setCheckable(True)
                one_of.addButton(tab)
                layout.addWidget(tab)
        layout.addStretch(1)
        layout.addWidget(self.palette_button)
        self.setLayout(layout)
