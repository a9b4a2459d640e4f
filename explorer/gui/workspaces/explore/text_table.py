"""A table of texts whose rows are as tall as their text. Only the rows in view are measured, so any number is quick."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from explorer.drawing.text import visible
from explorer.formats.table import Cell
from explorer.gui.language import keep_translated, tr
from explorer.gui.widgets.basics import named, tooltip
from explorer.gui.widgets.data_table import Heading
from explorer.gui.widgets.style import current_theme
from explorer.gui.widgets.wrapping import wrapped
from explorer.space.space import Rows
from trainers.base.scores import as_score

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_PAD = 8
_MARGIN = 4  # above and below a text
_MOST_LINES = 3
_LONGEST = 1200  # characters, in a cell or its tip
_WIDEST = 150  # pixels, of any column but the text's
_SAMPLE = 200  # rows that decide a column's width


def _shown(cell: Cell) -> str:
    if isinstance(cell, str):
        return visible(" ".join(tr(cell)[: 2 * _LONGEST].split()), _LONGEST)
    return as_score(cell) if isinstance(cell, float) else str(cell)


class _Rows(QAbstractTableModel):
    headings: Sequence[Heading] = ()
    columns: Sequence[Sequence[Cell]] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.columns[0]) if self.columns else 0

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self.headings)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        text = _shown(self.columns[index.column()][index.row()])
        return tooltip(text) if role == _Role.ToolTipRole else text

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.headings):
            return None
        heading = self.headings[section]
        if role == _Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignVCenter | _side(heading)
        if role == _Role.ToolTipRole:
            return tooltip(heading.tip)
        return visible(tr(heading.title), 40) if role == _Role.DisplayRole else None


def _side(heading: Heading) -> Qt.AlignmentFlag:
    return Qt.AlignmentFlag.AlignRight if heading.is_number else Qt.AlignmentFlag.AlignLeft


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(rows)
        self._rows = rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme = current_theme()
        box = option.rect.adjusted(_PAD, _MARGIN, -_PAD, -_MARGIN)
        step = option.fontMetrics.height()
        most = max(1, box.height() // step) if index.column() == 0 else 1
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.tint))
        painter.setPen(QColor(theme.line))
        painter.drawLine(option.rect.bottomLeft(), option.rect.bottomRight())
        painter.setPen(QColor(theme.text if index.column() == 0 else theme.muted))
        side = _side(self._rows.headings[index.column()])
        for at, line in enumerate(wrapped(index.data(), option.font, box.width(), most)):
            painter.drawText(QRect(box.x(), box.y() + at * step, box.width(), step), side, line)
        painter.restore()


class TextTable(QTableView):
    """The first column holds the texts. The rows are known by their places in the space."""

    chosen = Signal(int)  # by the user
    menu_wanted = Signal(int, QPoint)
    sort_wanted = Signal(str)  # the key of the column whose heading was clicked

    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Rows = np.empty(0, np.intp)
        self.keys: list[str] = []
        self._model = _Rows(self)
        self._is_following = False
        self._followed: int | None = None
        named(self, name)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self._model))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that the text's width is steady
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self._height_of(1))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.sectionClicked.connect(lambda at: self.sort_wanted.emit(self.keys[at]))
        self.verticalScrollBar().valueChanged.connect(self._fit_view)
        self.selectionModel().selectionChanged.connect(self._announce)
        keep_translated(self, "cells", TextTable._fit)

    @property
    def current(self) -> int | None:
        selected = self.selectionModel().selectedRows()
        return int(self.rows[selected[0].row()]) if selected else None

    def show_rows(self, rows: Rows, headings: Mapping[str, Heading], columns: Mapping[str, Sequence[Cell]]) -> None:
        """The same rows stay scrolled as they were."""
        scrolled = self.verticalScrollBar().value() if np.array_equal(rows, self.rows) else 0
        self._model.beginResetModel()
        self.rows = rows
        self.keys = list(columns)
        self._model.headings = [headings[key] for key in columns]
        self._model.columns = list(columns.values())
        self._model.endResetModel()
        self.updateGeometries()
        self.verticalScrollBar().setValue(scrolled)
        self._fit()

    def follow(self, row: int | None) -> None:
        """Mark a text, if it is listed, and bring it into view if it is newly chosen. That is not announced."""
        is_new = row != self._followed
        self._followed = row
        if row == self.current:
            return
        places = np.flatnonzero(self.rows == row)
        self._is_following = True
        self.clearSelection()
        if len(places):
            index = self._model.index(int(places[0]), 0)
            if is_new and not self.viewport().rect().contains(QPoint(0, self.visualRect(index).bottom())):
                self.scrollTo(index, QTableView.ScrollHint.PositionAtTop)
            self.setAutoScroll(False)
            self.setCurrentIndex(index)
            self.setAutoScroll(True)
        self._is_following = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self.menu_wanted.emit(int(self.rows[index.row()]), event.globalPos())

    def _announce(self) -> None:
        if not self._is_following and self.current is not None:
            self.chosen.emit(self.current)

    def _height_of(self, lines: int) -> int:
        return lines * self.fontMetrics().height() + 2 * _MARGIN + 1

    def _fit(self) -> None:
        """The texts get what the other columns leave, and at least two fifths of the width."""
        model = self._model
        advance = self.fontMetrics().horizontalAdvance
        widths = []
        for heading, cells in zip(model.headings[1:], model.columns[1:], strict=True):
            texts = [tr(heading.title), *(_shown(cell)[:40] for cell in set(cells[:: 1 + len(cells) // _SAMPLE]))]
            widths.append(min(_WIDEST, max(map(advance, texts)) + 2 * _PAD + 2))
        room = self.viewport().width()
        for at, width in enumerate([max(2 * room // 5, room - sum(widths)), *widths]):
            self.horizontalHeader().resizeSection(at, width)
        self._fit_rows(reversed(range(len(self.rows))))  # these decide how far it scrolls
        self._fit_view()
        self.updateGeometries()
        self.horizontalHeader().viewport().update()
        self.viewport().update()

    def _fit_view(self) -> None:
        self._fit_rows(range(self.verticalScrollBar().value(), len(self.rows)))

    def _fit_rows(self, places: Iterable[int]) -> None:
        """Measure as many of those rows as fill the view. A taller table shows more of a long text."""
        room = self.viewport().height()
        width = self.columnWidth(0) - 2 * _PAD
        most = max(_MOST_LINES, room // (3 * self.fontMetrics().height()))
        used = 0
        for place in places:
            height = self._height_of(len(wrapped(_shown(self._model.columns[0][place]), self.font(), width, most)))
            self.setRowHeight(place, height)
            used += height
            if used > room:
                break
