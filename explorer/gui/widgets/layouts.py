"""A bar of controls that wraps onto more rows, and an order for Tab that follows the layout."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QWidget

from explorer.gui.widgets.basics import GAP, MARGIN
from explorer.gui.widgets.presenting import Controls


class FlowBar(Controls):
    """One with a role lies across a workspace, and presentation mode hides it."""

    def __init__(self, *groups: QWidget, role: str) -> None:
        super().__init__(stays=not role)
        self.setProperty("role", role)
        self._groups: Sequence[QWidget] = groups
        for group in groups:
            group.setParent(self)

    def set_groups(self, groups: Sequence[QWidget]) -> None:
        for old in self._groups:
            old.hide()
            old.deleteLater()
        self._groups = groups
        for group in groups:
            group.setParent(self)
            group.show()
        self.reflow()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self.reflow()
        return super().event(event)

    def reflow(self) -> None:
        shown = [group for group in self._groups if group.isVisibleTo(self)]
        height = max((group.sizeHint().height() for group in shown), default=0)
        x = MARGIN
        y = GAP + 1
        for group in shown:
            width = group.sizeHint().width()
            if x > MARGIN and x + width > self.width() - MARGIN:
                x = MARGIN
                y += height + GAP
            group.setGeometry(x, y, width, height)
            x += width + GAP + 4
        self.setFixedHeight(y + height + GAP)


def order_tabs(*parts: QWidget) -> None:
    """Make Tab follow the layout, and not the order in which the widgets were made.

    Call it at each press of Tab, since controls come and go.
    """
    widgets = [one for part in parts for one in _in_order(part)]
    for one in widgets:  # of a row of choices, Tab stops at the chosen one, and the arrow keys reach the others
        if isinstance(one, QAbstractButton) and (group := one.group()) and group.checkedButton():
            is_stop = one.isChecked() or one.hasFocus()
            one.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_stop else Qt.FocusPolicy.ClickFocus)
    stops = [one for one in widgets if one.focusPolicy() & Qt.FocusPolicy.TabFocus]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _in_order(widget: QWidget) -> Iterator[QWidget]:
    if not widget.isVisible():
        return
    yield widget
    if isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _in_order(content)
        return
    placed = list(_placed(widget.layout()))
    children = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    floating = [one for one in children if one not in placed and not one.isWindow() and not one.focusProxy()]
    for child in placed + floating:
        yield from _in_order(child)


def _placed(layout: QLayout | None) -> Iterator[QWidget]:
    if layout is None:
        return
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        else:
            yield from _placed(item.layout())
