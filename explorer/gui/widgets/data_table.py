"""A table that sorts by any column. A cell may have a quieter note after its text, and may stand for a word."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from explorer.drawing.text import visible
from explorer.gui.language import keep_translated, tr
from explorer.gui.widgets.basics import named, tooltip
from explorer.gui.widgets.style import FONT_SIZE, current_theme
from trainers.base.wording import joined

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
ROW_HEIGHT = 26
_PAD = 8


class Cell(NamedTuple):
    text: str = ""
    number: float | None = None  # sorts in place of the text, and aligns it to the right
    note: str = ""
    tip: str = ""
    word: str | None = None
    look: str = ""  # "link", "strong", "muted" or "wrong"


class Heading(NamedTuple):
    title: str
    tip: str = ""
    is_number: bool = False
    stretches: bool = False


class _Rows(QAbstractTableModel):
    headings: Sequence[Heading] = ()
    items: list[Any] = []
    cells: Callable[[Any], Sequence[Cell]]

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.items)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.headings)

    def cell(self, index: _Index) -> Cell:
        cell = self.cells(self.items[index.row()])[index.column()]
        return cell._replace(text=tr(cell.text))

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return joined(" ", [self.cell(index).text, self.cell(index).note]).strip()
        return tooltip(tr(self.cell(index).tip)) if role == _Role.ToolTipRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.headings):
            return None
        heading = self.headings[section]
        align = Qt.AlignmentFlag
        side = align.AlignVCenter | (align.AlignRight if heading.is_number else align.AlignLeft)
        answers = {
            _Role.DisplayRole: tr(heading.title),
            _Role.ToolTipRole: tooltip(heading.tip),
            _Role.TextAlignmentRole: side,
        }
        return answers.get(role)  # type: ignore[call-overload]


def _note_width(cell: Cell, option: QStyleOptionViewItem) -> int:
    """Short notes all get the same room, so that the texts beside them line up."""
    if not cell.note:
        return 0
    return max(map(option.fontMetrics.horizontalAdvance, ("100% ", f" {cell.note} ")))


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        cell = self._rows.cell(index)
        width = option.fontMetrics.horizontalAdvance(visible(cell.text)) + _note_width(cell, option)
        return QSize(min(15 * option.font.pixelSize(), width + 2 * _PAD + 4), ROW_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme = current_theme()
        cell = self._rows.cell(index)
        align = Qt.AlignmentFlag
        box = option.rect.adjusted(_PAD, 0, -_PAD, 0)
        is_number = self._rows.headings[index.column()].is_number
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.tint))
        if cell.note:
            painter.setPen(QColor(theme.muted))
            painter.drawText(box, align.AlignVCenter | align.AlignRight, cell.note)
            box.setRight(box.right() - _note_width(cell, option))
        is_live = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus)
        colours = {"link": theme.accent, "strong": theme.accent, "muted": theme.muted, "wrong": theme.warning}
        font = painter.font()
        font.setUnderline(bool(is_live) and (cell.word is not None or cell.look == "link"))
        painter.setFont(font)
        painter.setPen(QColor(colours.get(cell.look, theme.text)))
        text = option.fontMetrics.elidedText(visible(cell.text), Qt.TextElideMode.ElideRight, box.width())
        painter.drawText(box, align.AlignVCenter | (align.AlignRight if is_number else align.AlignLeft), text)
        painter.restore()


class DataTable(QTableView):
    chosen = Signal(object)  # the item of the current row
    link_clicked = Signal(object)
    word_clicked = Signal(str)
    word_menu = Signal(str, QPoint)
    sorted = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self._given = list[Any]()
        self._usual_height: int | None = None
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self._rows))
        named(self, name)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(60)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort)
        self.clicked.connect(self._follow)
        self.selectionModel().currentRowChanged.connect(self._announce)
        keep_translated(self, "cells", DataTable._retranslate)

    @property
    def items(self) -> Sequence[Any]:
        """Return the items, in the order shown."""
        return self._rows.items

    @property
    def current(self) -> Any:
        return self.items[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_items(
        self, headings: Sequence[Heading], items: Sequence[Any], cells: Callable[[Any], Sequence[Cell]]
    ) -> None:
        header = self.horizontalHeader()
        if headings != self._rows.headings:
            self._given = []
            header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._given = list(items)
        self._rows.beginResetModel()
        self._rows.headings = headings
        self._rows.cells = cells
        self._rows.items = self._ordered()
        self._rows.endResetModel()
        self._fit()

    def choose(self, is_wanted: Callable[[Any], bool]) -> None:
        """Make the first such row current, or else the first row."""
        if self.items:
            self.selectRow(next((row for row, item in enumerate(self.items) if is_wanted(item)), 0))

    def setFixedHeight(self, height: int) -> None:
        """The height is that for the usual font. It grows with the rows in presentation mode."""
        self._usual_height = height
        super().setFixedHeight(self._enlarged(height))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.verticalHeader().setDefaultSectionSize(self._enlarged(ROW_HEIGHT))
            if self._usual_height is not None:
                self.setFixedHeight(self._usual_height)
            self._fit()

    def resizeEvent(self, event: Any) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._follow(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid() and (word := self._rows.cell(index).word) is not None:
            self.word_menu.emit(word, event.globalPos())

    def _enlarged(self, height: int) -> int:
        return height * max(FONT_SIZE, self.font().pixelSize()) // FONT_SIZE

    def _retranslate(self) -> None:
        self._fit()
        self.horizontalHeader().viewport().update()
        self.viewport().update()

    def _fit(self) -> None:
        """Each column gets what it needs. Those that stretch share the rest, or give some up."""
        header = self.horizontalHeader()
        headings = self._rows.headings
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        titles = [self.fontMetrics().horizontalAdvance(tr(one.title)) + 2 * _PAD + 2 for one in headings]
        widths = [max(title, self.sizeHintForColumn(at)) for at, title in enumerate(titles)]
        elastic = sum(width for width, one in zip(widths, headings, strict=True) if one.stretches)
        share = max(0.7, 1 + (self.viewport().width() - sum(widths)) / max(1, elastic))
        for at, (width, one) in enumerate(zip(widths, headings, strict=True)):
            header.resizeSection(at, max(titles[at], int(width * share)) if one.stretches else width)

    def _ordered(self) -> list[Any]:
        header = self.horizontalHeader()
        column = header.sortIndicatorSection()
        is_reversed = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        if not 0 <= column < len(self._rows.headings):
            return list(self._given)
        cells = [(self._rows.cells(item)[column], item) for item in self._given]
        if not self._rows.headings[column].is_number:
            cells.sort(key=lambda pair: pair[0].text.lower(), reverse=is_reversed)
        else:
            sign = 1 if is_reversed else -1  # the first click puts the highest first; empty cells always come last
            cells.sort(key=lambda pair: (pair[0].number is None, sign * (pair[0].number or 0)))
        return [item for _cell, item in cells]

    def _sort(self) -> None:
        if self._given:
            current = self.current
            self.show_items(self._rows.headings, self._given, self._rows.cells)
            if current is not None:
                self.choose(lambda item: item is current)
            self.sorted.emit()

    def _announce(self) -> None:
        if self.current is not None:
            self.chosen.emit(self.current)

    def _follow(self, index: QModelIndex) -> None:
        if index.isValid():
            cell = self._rows.cell(index)
            if cell.word is not None:
                self.word_clicked.emit(cell.word)
            elif cell.look == "link":
                self.link_clicked.emit(self.items[index.row()])
