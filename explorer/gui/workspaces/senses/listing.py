"""The sentences, listed by sense. Each sense has its name, and then its sentences from the most typical down."""

import html
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import (
    QEvent,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QTextDocument, QTextOption
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QListView,
    QPushButton,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from explorer.drawing.text import excerpt, visible
from explorer.features.senses.senses import Assessment
from explorer.features.senses.state import UNLABELLED, Uses
from explorer.features.senses.summary import definition_line
from explorer.gui.language import keep_translated, tr
from explorer.gui.widgets.basics import button, framed, named, row, set_tip
from explorer.gui.widgets.style import current_theme
from trainers.base.wording import _, joined

_Index = QModelIndex | QPersistentModelIndex
_AT_FIRST = 8  # sentences and definitions in all, before any sense is unfolded
_FEW = 12  # so many are never folded
_REACH = 80  # characters on each side of the word
_DEFINITION = 72  # characters, which fill two lines
_INDENT = 20
_HEADING_HEIGHT = 36
_RENAMING = _("Type to rename it.")


class _Row(NamedTuple):
    sense: int | None  # None until the senses are known
    occurrence: int | None  # None for the heading of a sense


class _Texts(QStringListModel):
    """The text of each row, for a screen reader. A heading has none, and cannot be selected."""

    def flags(self, index: _Index) -> Qt.ItemFlag:
        if not index.data():
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


class _Painter(QStyledItemDelegate):
    """Paints a sentence with its word in bold, beside a line in the colour of its sense."""

    def __init__(self, view: "SentenceList") -> None:
        super().__init__(view)
        self._view = view

    def _document(self, markup: str, font: QFont) -> QTextDocument:
        document = QTextDocument(defaultFont=font, documentMargin=3)
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        document.setDefaultTextOption(wrapping)
        document.setHtml(markup)
        document.setTextWidth(self._view.viewport().width() - _INDENT - 4)
        return document

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        one = self._view.rows[index.row()]
        markup = self._view.markup(one)
        height = round(self._document(markup, option.font).size().height()) if markup else 0
        return QSize(1, height + _HEADING_HEIGHT if one.occurrence is None else height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme = current_theme()
        box = QRectF(option.rect)
        one = self._view.rows[index.row()]
        sense, occurrence = one
        colour = QColor(theme.grey if sense is None else theme.categories[sense])
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if occurrence is None:
            painter.setBrush(colour)
            painter.drawEllipse(QRectF(box.x() + 6, box.y() + _HEADING_HEIGHT / 2 - 3, 12, 12))
            box.setTop(box.top() + _HEADING_HEIGHT)
        else:
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(box, QColor(theme.tint))
            elif option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus):
                painter.fillRect(box, QColor(theme.panel))
            painter.fillRect(QRectF(box.x() + 10.5, box.y() + 3, 3, box.height() - 6), colour)
        painter.translate(box.x() + _INDENT, box.y())
        self._document(self._view.markup(one), option.font).drawContents(painter)
        painter.restore()

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: _Index) -> None:
        editor.setGeometry(option.rect.x(), option.rect.y(), option.rect.width(), _HEADING_HEIGHT)


class SentenceList(QListView):
    chosen = Signal(object)  # the occurrences that the user has selected
    pointed = Signal(object)  # the occurrence under the pointer, or None
    renamed = Signal(int, str)

    def __init__(self) -> None:
        super().__init__()
        named(self, _("Sentences by sense"))
        self.setProperty("role", "sentences")
        self.setItemDelegate(_Painter(self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that the lines keep their breaks
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setMouseTracking(True)
        self.setMinimumHeight(170)
        self.names: list[QLineEdit] = []
        self.folds = list[QPushButton]()
        self.rows: list[_Row] = []
        self.row_of: dict[int, int] = {}  # by occurrence
        self._texts = _Texts(self)
        self.setModel(self._texts)
        self._uses: Uses | None = None
        self._order: list[int] = []
        self._typical: list[int] = []
        self.definitions: list[str] = []  # for each sense
        self._notes: object = None  # what is written after the sentences, which changes the rows' heights
        self._unfolded: set[int | None] = set()
        self.entered.connect(lambda index: self.pointed.emit(self.rows[index.row()].occurrence))
        keep_translated(self, "rows", SentenceList.doItemsLayout)

    def markup(self, one: _Row) -> str:
        """Return as rich text a sense's definition, or an occurrence with the label that it came with."""
        uses = self._uses
        assert uses
        theme = current_theme()
        sense, occurrence = one
        if occurrence is None:
            assert sense is not None
            if not self.definitions[sense]:
                return ""
            line = html.escape(tr(definition_line(shorten(self.definitions[sense], _DEFINITION, placeholder=" …"))))
            return f'<span style="color: {theme.muted}; font-size: 11px">{line}</span>'
        text, start, end = uses.places[occurrence]
        before, word, after = map(html.escape, excerpt((text[:start], text[start:end], text[end:]), _REACH))
        notes = []
        if occurrence in self._typical:
            notes.append(tr(_("most typical")))
        if uses.given and uses.given[occurrence] != UNLABELLED:
            notes.append(tr(_("label: {name}", name=visible(uses.given_names[uses.given[occurrence]], 30))))
        note = html.escape(" · ".join(notes)).replace(" ", "&nbsp;")
        return (
            f'<span style="color: {theme.text}">{before}<b style="font-weight: 600">{word}</b>{after}</span> '
            f'<span style="color: {theme.muted}; font-size: 11px">{note}</span>'
        )

    def show_senses(self, uses: Uses, assessment: Assessment | None, definitions: list[str]) -> None:
        """The rows are kept when only a name changes, since the user may be typing it."""
        order = assessment.order if assessment else list(range(len(uses.places)))
        self._typical = assessment.typical if assessment else []
        self.definitions = definitions
        notes = self._typical, definitions, uses.given, uses.given_names
        earlier = self._uses
        self._uses = uses
        if not earlier or earlier.places != uses.places or len(earlier.names) != len(uses.names):
            self._unfolded = set()
        if not earlier or (earlier.places, earlier.labels, self._order) != (uses.places, uses.labels, order):
            self._order = order
            self._fill(uses)
        elif notes != self._notes:
            self.doItemsLayout()
        self._notes = notes
        for box, name, definition in zip(self.names, uses.names, definitions, strict=True):
            set_tip(box, joined("\n", [definition_line(definition), _RENAMING]) if definition else _RENAMING)
            if box.text() != name:
                box.setText(name)
                box.setCursorPosition(0)

    def show_chosen(self, chosen: Sequence[int]) -> None:
        """Select those occurrences, and bring the first into view."""
        rows = [self.row_of[at] for at in chosen if at in self.row_of]
        if set(rows) == {index.row() for index in self.selectedIndexes()}:
            return
        self._unfolded |= {self.rows[at].sense for at in rows if self.isRowHidden(at)}
        self._fold()
        selection = QItemSelection()
        for index in map(self._texts.index, rows):
            selection.select(index, index)
        with QSignalBlocker(self):
            if rows:
                self.setCurrentIndex(self._texts.index(rows[0]))
                self.scrollTo(self.currentIndex())
            self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    @property
    def selection(self) -> list[int | None]:
        return [self.rows[index.row()].occurrence for index in self.selectedIndexes()]

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.chosen.emit(self.selection)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.pointed.emit(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
        super().keyPressEvent(event)

    def _fill(self, uses: Uses) -> None:
        rows = []
        if not uses.labels:
            rows = [_Row(None, at) for at in range(len(uses.places))]
        for sense in range(len(uses.names)):
            own = [at for at in self._order if uses.labels[at] == sense]
            rows += [_Row(sense, None), *(_Row(sense, at) for at in own)]
        with QSignalBlocker(self):
            self._texts.setStringList([])
            self.rows = rows
            self._texts.setStringList(["" if at is None else uses.places[at][0] for _sense, at in rows])
        self.row_of = {one.occurrence: at for at, one in enumerate(rows) if one.occurrence is not None}
        self.names = []
        self.folds = []
        for sense in range(len(uses.names)):
            self.setIndexWidget(self._texts.index(rows.index(_Row(sense, None))), self._heading(sense))
        self._fold()

    def _heading(self, sense: int) -> QWidget:
        name = named(QLineEdit(maxLength=60), _("Name of sense {at}", at=sense + 1))
        name.setProperty("role", "name")
        name.textEdited.connect(lambda text: self.renamed.emit(sense, text))
        fold = button("", lambda: self._toggle(sense), role="link")
        self.names.append(name)
        self.folds.append(fold)
        heading = row(name, fold, spacing=4)
        heading.setContentsMargins(_INDENT - 1, 6, 4, 0)
        return framed(heading)

    def _toggle(self, sense: int) -> None:
        self._unfolded ^= {sense}
        self._fold()

    def _fold(self) -> None:
        """Show only the first sentences of each sense, so that all the senses are in view at once."""
        sentences = _AT_FIRST - sum(map(bool, self.definitions))
        for sense, fold in enumerate(self.folds):
            own = [at for at in self.row_of.values() if self.rows[at].sense == sense]
            room = len(own) if len(self.folds) == 1 else max(1, sentences // len(self.folds))
            is_whole = len(own) <= room or len(self.row_of) <= _FEW
            for place, at in enumerate(own):
                self.setRowHidden(at, place >= room and not is_whole and sense not in self._unfolded)
            fold.setEnabled(not is_whole)
            if is_whole:
                fold.setText(str(len(own)))
            elif sense in self._unfolded:
                fold.setText(_("fewer"))
            else:
                fold.setText(_("all {count}", count=len(own)))
