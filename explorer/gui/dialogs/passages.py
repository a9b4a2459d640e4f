"""A word's passages in the texts of one trained model or several. The window can be used while it is open."""

import random
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QProgressBar, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from explorer.drawing.text import excerpt, visible
from explorer.features.concordance.passages import (
    Concordance,
    Passage,
    TextsMissing,
    concordance,
    has_texts,
    missing_sources,
    movable_sources,
    passages_table,
    read_trained,
)
from explorer.features.concordance.state import PassagesState, parts_of
from explorer.features.senses.sentences import MOST_SHOWN
from explorer.features.train.library import record_of
from explorer.formats.output_kinds import PASSAGES
from explorer.formats.overwriting import Output
from explorer.formats.table import write_csv
from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.files import ask_for_folder, ask_to_save, sparing_inputs
from explorer.gui.jobs.runner import Query
from explorer.gui.language import tr
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, marked_label, named, row, show_marked, tooltip
from explorer.gui.widgets.data_table import ROW_HEIGHT
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.style import current_theme
from explorer.gui.widgets.translated import ComboBox
from trainers.base.errors import UserError, counted
from trainers.base.progress import Progress, Report
from trainers.base.wording import _, joined

MOST_LISTED = 2000  # of each model
Row = tuple[str, Passage]  # with the name of its model
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_Align = Qt.AlignmentFlag
_TITLES = (_("Model"), _("File"), _("Left context"), _("Word"), _("Right context"))
_MODEL, _FILE, _BEFORE, _WORD, _AFTER = range(5)
_SIDES = {_BEFORE: _Align.AlignRight, _WORD: _Align.AlignHCenter}
_WORDS = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+")


def _key(row: Row, place: int) -> list[str]:
    """What comes before sorts by its last word first."""
    text = (row[0], *row[1])[place].casefold()
    if place in (_MODEL, _FILE):
        return [text]
    words = _WORDS.findall(text)
    if place == _BEFORE:
        words.reverse()
    return words[:3]


class _Rows(QAbstractTableModel):
    rows: Sequence[Row] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(_TITLES)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        name, passage = self.rows[index.row()]
        place = index.column()
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return (visible(name), visible(passage.file), *excerpt(passage[1:]))[place].strip(" ")
        if role == _Role.ToolTipRole and place <= _FILE:
            return tooltip(visible((name, passage.file)[place]))
        if role == _Role.ForegroundRole and place in (_MODEL, _FILE, _WORD):
            return QColor(current_theme().accent if place == _WORD else current_theme().muted)
        return _Align.AlignVCenter | _SIDES.get(place, _Align.AlignLeft) if role == _Role.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation != Qt.Orientation.Horizontal:
            return None
        if role == _Role.TextAlignmentRole:
            return _Align.AlignVCenter | _SIDES.get(section, _Align.AlignLeft)
        return tr(_TITLES[section]) if role == _Role.DisplayRole else None


class _KeepsTheEnd(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        option.textElideMode = Qt.TextElideMode.ElideLeft


class PassageTable(QTableView):
    """Shows keywords in context: the word down the middle, with what comes before and after it."""

    chosen = Signal(object)  # a Passage

    def __init__(self) -> None:
        super().__init__()
        self._rows = _Rows(self)
        self._given = list[Row]()
        self.setModel(self._rows)
        named(self, _("Passages"))
        self.setProperty("role", "boxed")
        for place in (_FILE, _BEFORE):
            self.setItemDelegateForColumn(place, _KeepsTheEnd(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(60)
        for place in (_BEFORE, _AFTER):
            header.setSectionResizeMode(place, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort)
        self.selectionModel().currentRowChanged.connect(self._announce)

    @property
    def rows(self) -> Sequence[Row]:
        """Return the rows, in the order shown."""
        return self._rows.rows

    def show_rows(self, rows: Sequence[Row], *, with_models: bool) -> None:
        self._given = list(rows)
        self._sort()
        self.setColumnHidden(_MODEL, not with_models)
        for place in (_MODEL, _FILE, _WORD):
            self.setColumnWidth(place, min(170, max(64, self.sizeHintForColumn(place) + 8)))

    def _sort(self) -> None:
        header = self.horizontalHeader()
        rows = list(self._given)
        if 0 <= (place := header.sortIndicatorSection()) < len(_TITLES):
            is_reversed = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            rows.sort(key=lambda row: _key(row, place), reverse=is_reversed)
        self._rows.beginResetModel()
        self._rows.rows = rows
        self._rows.endResetModel()
        self.selectRow(0)

    def _announce(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.rows[index.row()][1])


def origins_with_texts(session: Session) -> list[str]:
    """Return the current space if it was trained here, or the trained one that it was made from."""
    origin = session.store.state.space
    for removal in reversed(session.store.bench.axes.removals):
        if removal.result == origin:
            origin = removal.source
    return [origin] if has_texts(origin) else []


def show_passages(session: Session, window: QWidget, word: str, origins: Sequence[str]) -> None:
    for earlier in window.findChildren(PassagesDialog):
        if earlier.isVisible():
            earlier.reject()
    PassagesDialog(session, word, origins, window).show()


def _search(
    word: str, origins: Sequence[str], places: PassagesState, most: int | None, report: Report
) -> list[Concordance | UserError]:
    """One model's refusal does not hide the passages of the others."""
    found = list[Concordance | UserError]()
    for done, origin in enumerate(origins):

        def overall(progress: Progress, done: int = done) -> None:
            report(Progress(_("Looking for passages"), (done + (progress.fraction or 0)) / len(origins)))

        try:
            overall(Progress(""))
            found.append(concordance(*read_trained(origin), word, places, most, overall))
        except UserError as error:
            found.append(error)
    return found


class PassagesDialog(Dialog):
    def __init__(self, session: Session, word: str, origins: Sequence[str], parent: QWidget) -> None:
        super().__init__(_("Concordance"), parent)
        self._session = session
        self._word = word
        self._origins = list(origins)
        self._query = Query(session.jobs)  # it searches, or saves what was found
        self._found: dict[str, Concordance] = {}
        self.summary = label(role="muted", wrap=True)
        self.notice = Notice()
        self.table = PassageTable()
        self.models = named(ComboBox(), _("Model"))
        self.models.hide()
        self.sentence = marked_label()
        self.progress = named(QProgressBar(maximum=1000, textVisible=False), _("Progress"))
        self.sentence.setFixedHeight(42)
        self.stop = button(_("Stop"), self._query.cancel, role="small")
        self._busy = framed(row(self.progress, self.stop))
        self.save = button(_("Save as CSV…"), self._ask_where, tip=_("Every passage, even if only some are listed."))
        self.send = button(
            _("Send to Senses"), self._send, role="primary", tip=_("Sort these uses of the word into senses.")
        )
        title = row(column(label(visible(word, 80), role="heading", wrap=True), self.summary, spacing=2), self.models)
        title.setStretch(0, 1)
        buttons = row(self.send, self.save, None, button(_("Close"), self.reject))
        self.fill(title, self.notice, self._busy, self.table, self.sentence, buttons, width=1000)
        self.resize(min(1000, parent.width() - 40), min(600, parent.height() - 40))
        self.table.chosen.connect(self._show_sentence)
        self.models.activated.connect(self._list)
        session.jobs.ticked.connect(self._show_progress)
        session.store.changed.connect(self._follow_places)
        self._follow_places()

    def done(self, result: int) -> None:
        self._query.drop()
        super().done(result)

    @property
    def _chosen(self) -> dict[str, Concordance]:
        wanted = self.models.currentData()
        return {origin: one for origin, one in self._found.items() if wanted in (None, origin)}

    @property
    def _places(self) -> PassagesState:
        return self._session.store.bench.passages

    def _follow_places(self) -> None:
        if not self.is_closed and self._query.is_new(self._places):
            self._start()

    def _start(self) -> None:
        self._show([])
        self.summary.setText(_("Looking for passages…"))
        work = partial(_search, self._word, self._origins, self._places, MOST_LISTED)
        self._query.start(work, self._show, self.notice.refuse, cancelled=self._stopped)
        self._show_progress()

    def _stopped(self) -> None:
        self.summary.clear()
        self.notice.say(_("It was stopped."), [(_("Start again"), self._start)])

    def _show_progress(self) -> None:
        job = self._query.job
        self._busy.setVisible(job is not None)
        self.progress.setValue(int(1000 * (job.progress.fraction or 0)) if job and job.progress else 0)
        for control in (self.save, self.send):
            control.setEnabled(bool(self.table.rows) and job is None)

    def _show(self, results: Sequence[Concordance | UserError]) -> None:
        pairs = zip(self._origins, results, strict=False)
        self._found = {origin: one for origin, one in pairs if isinstance(one, Concordance)}
        lines = [warning for one in self._found.values() for warning in one.warnings]
        lines += [
            one.cause if isinstance(one, TextsMissing) else str(one) for one in results if isinstance(one, UserError)
        ]
        may_move = any(
            isinstance(one, TextsMissing) or (isinstance(one, Concordance) and one.differs) for one in results
        )
        actions = [(_("Locate the texts…"), self._ask_for_texts)] if may_move else []
        self.notice.say(joined("\n", lines[:6]), actions, problem=True)
        self.models.clear()
        self.models.addItem(_("All the models"))
        for origin, one in self._found.items():
            self.models.addItem(visible(one.name, 60), origin)
        self.models.setVisible(len(self._found) > 1)
        self._list()

    def _list(self) -> None:
        chosen = self._chosen.values()
        is_several = len(self._origins) > 1
        self.sentence.clear()
        self.table.show_rows(
            [(one.name, passage) for one in chosen for passage in one.passages], with_models=is_several
        )
        counts: list[str] = [joined(": ", [visible(one.name, 40), counted(one.total, "occurrence")]) for one in chosen]
        if any(one.total > len(one.passages) for one in chosen):
            counts.append(_("{count:,} are listed, drawn at random.", count=len(self.table.rows)))
        self.summary.setText(joined(" · ", counts))
        self._show_progress()

    def _show_sentence(self, passage: Passage) -> None:
        show_marked(self.sentence, passage[1:])

    def _ask_for_texts(self) -> None:
        ask_for_folder(self, _("Where are the texts now?"), lambda folders: self._locate(folders[0]))

    def _locate(self, folder: Path) -> None:
        """What is missing is looked for; or if nothing is, the texts that no longer give the model's counts."""
        records = {origin: record_of(Path(origin)) for origin in self._origins if has_texts(origin)}
        wanted = [missing_sources(record, self._places) for record in records.values() if record]
        if not any(wanted):
            doubted = [records.get(origin) for origin, one in self._found.items() if one.differs]
            wanted = [movable_sources(record) for record in doubted if record]
        wanted = list(filter(None, wanted))
        if not wanted:
            self._start()
            return
        places = self._places.located(list(dict.fromkeys(sum(wanted, []))), folder)
        if places == self._places:  # a folder that was renamed can stand for only one
            places = self._places.located(wanted[0], folder)
        if places != self._places:
            self._session.store.edit_bench(passages=places)
        else:
            message = _(
                "{folder} does not hold {file}. Choose the folder that does.",
                folder=folder,
                file=parts_of(wanted[0][0])[-1],
            )
            self.notice.say(message, [(_("Locate the texts…"), self._ask_for_texts)], problem=True)

    def _ask_where(self) -> None:
        ask_to_save(self, _("Save the table"), f"passages of {self._word}", {".csv": "CSV"}, self._save)

    def _save(self, path: Path) -> None:
        chosen = self._chosen
        word = self._word
        places = self._places

        def work(report: Report) -> int:
            whole = [
                one
                if one.total == len(one.passages)
                else concordance(*read_trained(origin), word, places, None, report)
                for origin, one in chosen.items()
            ]
            write_csv(passages_table(whole), path)
            return sum(one.total for one in whole)

        def saved(count: int) -> None:
            self.notice.say(_("Saved {passages} in {name}.", passages=counted(count, "passage"), name=path.name))

        save = sparing_inputs(self._session, path, work, lambda path: [Output(path, PASSAGES)], list(chosen))
        self._query.start(save, saved, self.notice.refuse)

    def _send(self) -> None:
        """Each model gives about as many, so that a small period is not drowned by a large one."""
        found = [one for one in self._chosen.values() if one.passages]
        chance = random.Random(0)
        share = max(1, MOST_SHOWN // len(found))
        sent = list[tuple[str, str, str]]()
        for one in found:
            places = sorted(chance.sample(range(len(one.passages)), min(share, len(one.passages))))
            sent += [(one.name, one.passages[at].file, one.passages[at].marked) for at in places]
        self.accept()
        self._session.navigation.sentences_sent.emit(self._word, sent)
