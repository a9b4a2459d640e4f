"""Lists of words, as pills or as a ranked table. A click or Enter follows a word, and a right click opens its menu."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from explorer.drawing.text import visible
from explorer.gui.language import tr
from explorer.gui.widgets.basics import named
from explorer.gui.widgets.style import current_theme
from explorer.gui.widgets.wrapping import wrapped
from explorer.space.neighbours import Match
from trainers.base.scores import as_percent, as_score

ROW_HEIGHT = 24
_CHIP_HEIGHT = 30
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class WordList(QListView):
    word_clicked = Signal(str)
    word_menu = Signal(str, QPoint)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.words: Sequence[str] = ()  # one for each row
        named(self, name)
        self.setMouseTracking(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._follow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._follow(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            self.word_menu.emit(self.words[index.row()], event.globalPos())

    def _follow(self, index: QModelIndex) -> None:
        if index.isValid():
            self.word_clicked.emit(self.words[index.row()])


class WordChips(WordList):
    def __init__(self, name: str, rows: int) -> None:
        super().__init__(name)
        self._model = QStringListModel(self)
        self.setModel(self._model)
        self.setProperty("role", "chips")
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSpacing(3)
        self.setFixedHeight(rows * _CHIP_HEIGHT - 2)
        if rows == 1:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_words(self, words: Sequence[str]) -> None:
        if words != self.words:
            self.words = words
            self._model.setStringList([visible(word, 24) for word in words])


class _Matches(QAbstractListModel):
    matches: Sequence[Match] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.matches)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        match = self.matches[index.row()]
        word = tr(match.word)
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{word}, {as_score(match.score)}"
        return {Qt.ItemDataRole.DisplayRole.value: word, Qt.ItemDataRole.UserRole.value: match.score}.get(role)


class _Row(QStyledItemDelegate):
    bar_width = 64
    full = 1.0  # the score that fills a bar
    shares = False  # the scores are probabilities, and most are small

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, max(ROW_HEIGHT, option.fontMetrics.height() + 4))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme = current_theme()
        box = QRectF(option.rect)
        score = index.data(Qt.ItemDataRole.UserRole)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painter.setBrush(QColor(theme.tint))
            painter.drawRoundedRect(box, 4, 4)
        figures = option.fontMetrics.horizontalAdvance("<0.01%" if self.shares else "-0.000") + 12
        width = min(self.bar_width, max(12, 0.45 * (box.width() - 2.6 * figures)))
        bar = QRectF(box.right() - figures - width, box.center().y() - 2.5, width, 5)
        length = min(1, abs(score) / self.full)
        for colour, share in ((theme.line, 1), (theme.accent if score >= 0 else theme.negative, length)):
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(QRectF(bar.x(), bar.y(), bar.width() * share, bar.height()), 2.5, 2.5)
        room = int(bar.x() - box.x() - 14)
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.setPen(QColor(theme.text))
        word = option.fontMetrics.elidedText(visible(index.data()), Qt.TextElideMode.ElideRight, room)
        painter.drawText(box.adjusted(7, 0, 0, 0), middle, word)
        painter.setPen(QColor(theme.muted))
        figure = as_percent(score) if self.shares else as_score(score)
        painter.drawText(box.adjusted(0, 0, -6, 0), middle | Qt.AlignmentFlag.AlignRight, figure)
        painter.restore()


class _TextRow(QStyledItemDelegate):
    """Gives a text two lines, and so has no room for a bar."""

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, 2 * option.fontMetrics.height() + 8)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme = current_theme()
        box = option.rect.adjusted(7, 0, -6, 0)
        room = box.width() - option.fontMetrics.horizontalAdvance("-0.000")
        middle = Qt.AlignmentFlag.AlignVCenter
        painter.save()
        if option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
            painter.fillRect(option.rect, QColor(theme.tint))
        painter.setPen(QColor(theme.text))
        painter.drawText(box, middle, "\n".join(wrapped(visible(index.data()), option.font, room, 2)))
        painter.setPen(QColor(theme.muted))
        painter.drawText(box, middle | Qt.AlignmentFlag.AlignRight, as_score(index.data(Qt.ItemDataRole.UserRole)))
        painter.restore()


class WordTable(WordList):
    """A ranked list of words, each with a bar for its score."""

    def __init__(self, name: str, *, shares: bool = False) -> None:
        super().__init__(name)
        self._model = _Matches(self)
        self._delegate = _Row(self)
        self._delegate.shares = shares
        self._text_delegate = _TextRow(self)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setProperty("role", "ranking")
        self.setUniformItemSizes(True)
        self.setMinimumHeight(4 * ROW_HEIGHT)

    @property
    def matches(self) -> Sequence[Match]:
        return self._model.matches

    def lay_out_for_texts(self, are_texts: bool) -> None:
        self.setItemDelegate(self._text_delegate if are_texts else self._delegate)

    def show_matches(self, matches: Sequence[Match], targets: Sequence[str] | None = None) -> None:
        """`targets` gives the word that each row stands for, where its text is more than a word."""
        self._model.beginResetModel()
        self._model.matches = matches
        self.words = targets or [match.word for match in matches]
        self._delegate.bar_width = 40 if targets and not self._delegate.shares else 64
        if self._delegate.shares:
            self._delegate.full = max([0.25, *(match.score for match in matches)])
        self._model.endResetModel()
        self.scrollToTop()
