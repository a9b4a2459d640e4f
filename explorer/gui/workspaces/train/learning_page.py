"""A run as it happens: its moving map, its learning curve, the watched words, and the runs that wait."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.train.figures import loss_scene, loss_table
from explorer.features.train.watching import Snapshot, Update, Watched
from explorer.gui.language import set_text
from explorer.gui.widgets.basics import GAP, button, caption, column, framed, label, named, row
from explorer.gui.widgets.layouts import FlowBar
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.style import icon, is_presenting, magnification
from explorer.gui.widgets.word_lists import ROW_HEIGHT, WordTable
from explorer.gui.workspaces.base import Tables
from explorer.gui.workspaces.train.moving_map import MovingMap
from explorer.gui.workspaces.train.queue import Queue, Result, Run
from trainers.base.wording import _
from trainers.model import Loss

_MOST = 6  # watched words
_NEIGHBOURS = 5
_PRESENTED_ROW = 28
_MOST_LISTED = 10  # waiting runs
_USUAL = ("king", "three", "water", "said", "france", "red", "good")


class WatchPanel(QScrollArea):
    """The neighbours of a few words, as they change during training."""

    word_menu = Signal(str, QPoint)
    changed = Signal(object)  # the watched words that the model has, as it spells them

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self._watched: Watched | None = None
        self._idle = _("Their neighbours appear here during training.")
        self.words = named(QLineEdit(), _("Words to watch"), placeholder=_("Words, with commas between"))
        self.remark = label(self._idle, role="muted", wrap=True)
        self.titles = [label(role="section", wrap=True) for _word in range(_MOST)]
        self.tables = [WordTable(_("Neighbours")) for _word in range(_MOST)]
        layout = column(label(_("Watch these words"), role="muted"), self.words, self.remark, spacing=5, margin=GAP)
        for title, table in zip(self.titles, self.tables, strict=True):
            table.word_clicked.connect(self.watch)
            table.word_menu.connect(self.word_menu)
            layout.addWidget(title)
            layout.addWidget(table)
        layout.addStretch()
        self.setWidget(framed(layout))
        self.setProperty("role", "panel")
        self._fit()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.words.textChanged.connect(self._refresh)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.widget():  # perhaps to or from presentation mode
            self._fit()

    def _fit(self) -> None:
        self.setFixedWidth(round(232 * magnification()))
        for table in self.tables:
            table.setFixedHeight(_NEIGHBOURS * (_PRESENTED_ROW if is_presenting() else ROW_HEIGHT) + 8)

    def clear(self, remark: str) -> None:
        self._watched = None
        self._idle = remark
        self._refresh()

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self._watched = Watched(snapshot)
        self._refresh()

    def watch(self, word: str) -> None:
        self.words.setText(", ".join(list(dict.fromkeys([word, *self._wanted()]))[:_MOST]))

    def _wanted(self) -> list[str]:
        """What is typed; or else, since the text may be in any language, some words that it has."""
        typed = [word for word in re.split(r"[,，、\s]+", self.words.text()) if word]
        if typed or self._watched is None:
            return list(dict.fromkeys(typed))
        words = self._watched.words
        own = sorted(words[min(150, len(words) // 10) :][:50], key=lambda word: len(word.encode()) < 4)
        chosen = list(dict.fromkeys([*(word for word in _USUAL if self._watched.spelling(word)), *own]))[:3]
        set_text(self.words, "placeholderText", visible(", ".join(chosen)))
        return chosen

    def _refresh(self) -> None:
        watched = self._watched
        spellings = {word: watched.spelling(word) for word in self._wanted()} if watched else {}
        found = [word for word in spellings.values() if word is not None]
        missing = visible(", ".join(word for word, spelling in spellings.items() if spelling is None), 80)
        if watched is None:
            remark = self._idle
        elif missing:
            remark = _("Not among the {count:,} commonest words: {missing}", count=len(watched.words), missing=missing)
        elif len(found) > _MOST:
            remark = _("Only the first {most} are shown.", most=_MOST)
        else:
            remark = ""
        self.remark.setText(remark)
        self.remark.setVisible(bool(self.remark.text()))
        for at, (title, table) in enumerate(zip(self.titles, self.tables, strict=True)):
            for widget in (title, table):
                widget.setVisible(at < len(found))
            if watched and at < len(found):
                title.setText(visible(found[at], 30))
                table.show_matches(watched.neighbours(found[at], _NEIGHBOURS))
        self.changed.emit(tuple(found[:_MOST]))


class LearningCurve(PlotView):
    """The loss of the queue's current run, drawn as it is reported."""

    def __init__(self, queue: Queue) -> None:
        super().__init__(_("Learning curve"))
        self.losses: list[Loss] = []
        self._run: Run | None = None
        self._guides: dict[str, float] = {}
        self._span = 1
        queue.began.connect(self._begin)
        queue.updated.connect(self._extend)
        queue.finished.connect(self._finish)
        queue.failed.connect(lambda: self.show_scene(replace(self.shown, message="")))

    def tables(self) -> Tables:
        return {_("Learning curve"): partial(loss_table, list(self.losses))} if self.losses else {}

    def _begin(self, run: Run) -> None:
        self.losses = []
        self._run = run
        self._guides = {}
        self._span = run.method.span(run.options)
        self._show_losses(_("Reading the text…"))

    def _extend(self, updates: list[Update]) -> None:
        self.losses += [update.loss for update in updates]
        self._guides = updates[-1].guides
        self._span = updates[-1].span
        self._show_losses()

    def _finish(self, result: Result) -> None:
        self.losses = result.record.losses
        self._guides = result.record.guides
        self._show_losses()

    def _show_losses(self, message: str = "") -> None:
        run = self._run
        assert run
        curve = run.method.curve_for(run.options.values())
        self.show_scene(loss_scene(self.losses, self._guides, curve, self._span, run.name, message))


class LearningPage(QWidget):
    def __init__(self, queue: Queue) -> None:
        super().__init__()
        self._queue = queue
        self.plot = LearningCurve(queue)
        self.watch = WatchPanel()
        self.waiting = FlowBar(role="bottom")
        self.moving = MovingMap()
        self.plot.setMinimumSize(240, 170)
        self.plot.show_scene(Scene(message=_("Press Train, and watch the loss fall as the words find their places.")))
        plots = column(spacing=0)
        plots.addWidget(self.moving, 3)
        plots.addWidget(self.plot, 2)
        self.setLayout(column(row(plots, self.watch, spacing=0), self.waiting, spacing=0))
        self.waiting.hide()
        self.moving.hide()
        self.moving.reached.connect(self.watch.show_snapshot)
        self.moving.plot.word_clicked.connect(self.watch.watch)
        self.watch.changed.connect(self.moving.mark)
        queue.began.connect(self._begin)
        queue.updated.connect(self._watch)
        queue.finished.connect(lambda result: self._watch([result]))
        queue.changed.connect(self._list_waiting)

    def _begin(self, run: Run) -> None:
        self.moving.begin(run.method.curve_for(run.options.values()))
        self.watch.clear(
            _("Reading the text…") if run.method.has_vectors else _("This method has no vectors to watch.")
        )

    def _watch(self, news: Sequence[Update | Result]) -> None:
        if snapshots := [one.snapshot for one in news if one.snapshot]:
            self.moving.extend(snapshots)

    def _list_waiting(self) -> None:
        queue = self._queue
        items: list[QWidget] = [label(_("{count} waiting", count=len(queue.waiting)), role="muted")]
        for run in queue.waiting[:_MOST_LISTED]:
            is_like_first = run.has_usual_name and run.paths == queue.waiting[0].paths
            title = run.method.title if is_like_first else run.name
            item = button(
                caption(title, 28), partial(queue.remove, run), role="small", tip=_("Remove {name}", name=run.name)
            )
            item.setIcon(icon("close"))
            items.append(item)
        self.waiting.set_groups([*items, button(_("Remove all"), lambda: queue.remove(*queue.waiting), role="link")])
        self.waiting.setVisible(bool(queue.waiting))
