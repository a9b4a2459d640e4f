"""The side panel's account of a map's regions: a tree to search, and how far they can be trusted."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from explorer.drawing.text import visible
from explorer.features.explore.regions import level_shares
from explorer.gui.language import keep_translated, tr
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, named, row, tooltip
from explorer.gui.widgets.style import current_theme
from explorer.gui.workspaces.explore.dialogs import swatch
from explorer.projection.options import MapStyle
from explorer.projection.regions import Regions
from explorer.projection.word_map import WordMap
from trainers.base.errors import counted
from trainers.base.wording import _, joined

_NUMBER = Qt.ItemDataRole.UserRole
_DETAIL = MapStyle.specs()["region_detail"]


class RegionPanel(QWidget):
    chosen = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._word_map: WordMap | None = None
        self._regions: Regions | None = None
        self._names: Sequence[str] = ()
        self._current: int | None = None
        self.items: dict[int, QTreeWidgetItem] = {}
        self.search = named(
            QLineEdit(clearButtonEnabled=True), _("Find a region"), placeholder=_("A region, or a word")
        )
        self.tree = named(QTreeWidget(columnCount=2), _("Regions"))
        self.tree.setUniformRowHeights(True)
        self.tree.setIndentation(14)
        self.tree.setHeaderHidden(True)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.setColumnWidth(1, 58)
        self.coarser = button(
            _("Coarser"), lambda: self._scale_detail(0.5), role="small", tip=_("Half as many regions.")
        )
        self.finer = button(_("Finer"), lambda: self._scale_detail(2), role="small", tip=_("Twice as many regions."))
        self.detail = label(role="muted")
        self.summary = label(role="muted", wrap=True)
        self.nothing_found = label(_("No region has that name, or holds that word."), role="muted", wrap=True)
        self.nothing_found.hide()
        details = row(self.coarser, self.finer, None, self.detail)
        layout = column(self.search, self.nothing_found, self.tree, details, self.summary)
        layout.setStretchFactor(self.tree, 1)
        self.setLayout(layout)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._choose_first)
        self.tree.itemClicked.connect(self._choose)
        self.tree.itemActivated.connect(self._choose)
        keep_translated(self, "tree", RegionPanel._fill)

    def show_regions(
        self, word_map: WordMap | None, regions: Regions | None, names: Sequence[str], current: int | None
    ) -> None:
        """Call this only while the panel shows: the tree of a large map takes a moment to fill."""
        is_new = regions is not self._regions or names != self._names
        self._word_map = word_map
        self._regions = regions
        self._names = names
        if is_new or current != self._current:
            self._current = current
            if is_new:
                self._fill()
            self._show_current()
        detail = self._session.store.state.region_detail
        self.coarser.setEnabled(detail > _DETAIL.low)
        self.finer.setEnabled(detail < _DETAIL.high)
        self.detail.setText("" if detail == 1 else _("{detail:g} × the usual", detail=detail))
        self.summary.setText(self._summary())

    def _summary(self) -> str:
        if not (self._word_map and self._regions and (shares := level_shares(self._word_map, self._regions))):
            return ""
        levels = (
            _("{share:share} with {regions}", share=share, regions=counted(len(level), "region"))
            for share, level in zip(shares, self._regions.levels, strict=True)
        )
        return _("True neighbours in a word’s own region: {levels}.", levels=joined(", ", levels))

    def _fill(self) -> None:
        self.tree.clear()
        self.items = {}
        if self._regions:
            self._add(self._regions, None, self.tree.invisibleRootItem(), {})
            self._filter()

    def _add(self, regions: Regions, above: int | None, parent: QTreeWidgetItem, icons: dict[int, QIcon]) -> None:
        theme = current_theme()
        for name, number in sorted((tr(self._names[number]), number) for number in regions.parts(above)):
            region = regions[number]
            item = self.items[number] = QTreeWidgetItem(parent, [visible(name, 60), f"{region.size:,}"])
            if region.colour not in icons:
                icons[region.colour] = swatch(theme.region_colours[region.colour])
            item.setIcon(0, icons[region.colour])
            item.setData(0, _NUMBER, number)
            item.setToolTip(0, tooltip(visible(name)))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setForeground(1, QColor(theme.chance))
            self._add(regions, number, item, icons)

    def _show_current(self) -> None:
        item = None if self._current is None else self.items.get(self._current)
        if item:
            hints = QTreeWidget.ScrollHint
            was_clicked = item is self.tree.currentItem()
            self.tree.setCurrentItem(item)
            item.setExpanded(True)
            self.tree.scrollToItem(item, hints.EnsureVisible if was_clicked else hints.PositionAtTop)
        else:
            self.tree.clearSelection()

    def _found(self) -> list[int]:
        """Return the regions whose name holds what was typed, the likeliest first, and the one that holds that word."""
        text = self.search.text().strip()
        if not (text and self._regions and self._word_map):
            return []
        names = {number: item.text(0).casefold() for number, item in self.items.items()}
        found = [number for number, name in names.items() if text.casefold() in name]
        found.sort(key=lambda number: (not names[number].startswith(text.casefold()), len(names[number])))
        space = self._word_map.space
        points = self._word_map.places(space.rows([text] if text in space else space.respellings(text)))
        return [*found, *(self._regions.original(int(number)) for number in self._regions.numbers[-1, points[:1]])]

    def _filter(self) -> None:
        if not self._regions:
            return
        found = set(self._found())
        above = {other for number in found for other in self._regions.path(number)[:-1]}
        is_searching = bool(self.search.text().strip())
        self.nothing_found.setVisible(is_searching and not found)
        for number, item in self.items.items():
            item.setHidden(is_searching and number not in above and found.isdisjoint(self._regions.path(number)))
            item.setExpanded(number in above)
        if not is_searching:
            self._show_current()

    def _choose_first(self) -> None:
        if found := self._found():
            self.chosen.emit(found[0])

    def _choose(self, item: QTreeWidgetItem) -> None:
        self.chosen.emit(item.data(0, _NUMBER))

    def _scale_detail(self, factor: float) -> None:
        detail = self._session.store.state.region_detail * factor
        self._session.store.edit(region_detail=min(_DETAIL.high, max(_DETAIL.low, detail)))
