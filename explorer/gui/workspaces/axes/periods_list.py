"""The spaces that an axis is followed through, which the user may add to, reorder and thin out."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.workspaces.axes.editors import edit
from explorer.gui.workspaces.compare.editors import SpaceBox
from trainers.base.wording import _

_MOST_ROWS = 4


def edit_following(session: Session, **changes: Any) -> None:
    edit(session, following=replace(session.store.bench.axes.following, **changes))


class PeriodsList(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._titles: dict[str, str] | None = None
        self._shown: object = None
        self.table = DataTable(_("Periods, in order"))
        self.table.horizontalHeader().hide()
        self.add = SpaceBox(_("Add a period"), _("Add a period"))
        self.earlier = button(_("Move earlier"), self._move_earlier, role="link")
        self.remove = button(
            _("Remove"), self._remove, role="link", tip=_("Leave the chosen period out. Its model is kept.")
        )
        self.compared = button(_("Take from Compare"), lambda: edit_following(session, is_own=False), role="link")
        top = row(label(_("Periods, in order"), role="section"), None, self.earlier, self.remove, spacing=6)
        self.setLayout(column(top, self.table, row(self.add, self.compared), spacing=4))
        self.add.activated.connect(lambda: self._use([*self._spaces, self.add.currentData()]))
        self.table.chosen.connect(self._enable)
        session.spaces.changed.connect(self._list_again)

    @property
    def _spaces(self) -> list[str]:
        return list(self._session.store.bench.axes.following.spaces)

    def refresh(self) -> None:
        bench = self._session.store.bench
        spaces = self._spaces
        titles = self._titles = self._titles or self._session.spaces.on_offer()
        self.compared.setVisible(bench.axes.following.is_own and len(bench.compare.spaces) > 1)
        if self._shown == (spaces, titles):
            return
        self._shown = spaces, titles
        self.add.offer({origin: title for origin, title in titles.items() if origin not in spaces}, (), None)
        self.table.show_items(
            [Heading("", stretches=True)], spaces, lambda origin: [Cell(titles.get(origin, Path(origin).stem))]
        )
        self.table.setFixedHeight(ROW_HEIGHT * min(_MOST_ROWS, len(spaces)) + 4)
        self.table.setVisible(bool(spaces))
        self.table.choose(lambda origin: origin == spaces[-1])
        self._enable()

    def _list_again(self) -> None:
        self._titles = None
        if self.isVisible():
            self.refresh()

    def _enable(self) -> None:
        self.remove.setVisible(self.table.current is not None)
        self.earlier.setVisible(self.table.current in self._spaces[1:])

    def _use(self, spaces: list[str]) -> None:
        edit_following(self._session, spaces=tuple(spaces), is_own=True)

    def _remove(self) -> None:
        self._use([origin for origin in self._spaces if origin != self.table.current])

    def _move_earlier(self) -> None:
        spaces = self._spaces
        moved = self.table.current
        at = spaces.index(moved)
        spaces.insert(at - 1, spaces.pop(at))
        self._use(spaces)
        self.table.choose(lambda origin: origin == moved)
