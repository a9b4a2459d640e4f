"""What becomes of a run that has ended: it is kept and announced, offered for keeping, or explained."""

from contextlib import suppress
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.features.train import library
from explorer.features.train.figures import described_measures
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import column
from explorer.gui.widgets.notice import Action, Notice
from explorer.gui.workspaces.train.queue import Queue, Result, Run
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import duration
from trainers.base.wording import _, joined
from trainers.catalog import METHODS
from trainers.text_model import Ability


class Outcomes(QWidget):
    """`home` is the workspace. While it is hidden, the news goes to the whole window too."""

    def __init__(self, session: Session, queue: Queue, home: QWidget) -> None:
        super().__init__()
        self._session = session
        self._queue = queue
        self._home = home
        self._undecided: list[Result] = []
        self._wanted: Run | None = None  # the user has already said to keep it, however far it gets
        self._has_announced = self._lacks_room = False
        self._kept = 0  # since the queue was last empty
        self._failures: list[str] = []
        self.notice = Notice()
        self.problem = Notice()
        self.offer = Notice()
        self.room = Notice()
        self.offer.dismiss.hide()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setLayout(column(self.room, self.offer, self.problem, self.notice, spacing=0))
        queue.finished.connect(self._finish)
        queue.failed.connect(self._fail)
        session.jobs.ticked.connect(self._ask_for_room)
        session.jobs.winding_down.connect(self._want_current)

    def start_afresh(self) -> None:
        self._kept = 0
        self._failures = []
        self.notice.hide()
        self.problem.hide()

    def keep_all(self) -> None:
        """An offer that was never answered is no wish to lose the model."""
        while self._undecided:
            result = self._undecided.pop()
            with suppress(UserError):
                library.keep(result.pending, result.run.name)

    def showEvent(self, event: QShowEvent) -> None:
        if self._has_announced:  # the same news is here
            self._announce("", [])

    def _announce(self, text: str, actions: list[Action], *, is_bad: bool = False) -> None:
        self._has_announced = bool(text)
        self._session.announced.emit(text, actions, is_bad)

    def _ask_for_room(self) -> None:
        if self._lacks_room != self._queue.lacks_room:
            self._lacks_room = self._queue.lacks_room
            text = _(
                "The disk that holds {folder} is full. Free some space, and the model will be saved.",
                folder=library.folder(),
            )
            self.room.say(text * self._lacks_room, problem=True)
            if self._lacks_room and not self._home.isVisible():
                self._announce(text, [], is_bad=True)

    def _want_current(self) -> None:
        self._wanted = self._queue.current

    def _finish(self, result: Result) -> None:
        if not result.run.is_kept:
            with suppress(UserError):
                library.delete(result.pending)
        elif result.record.completed >= 1 or result.run is self._wanted:
            self._keep(result)
        else:
            self._undecided.append(result)
            self._make_offer()

    def _make_offer(self) -> None:
        if not self._undecided:
            self.offer.hide()
            return
        result = self._undecided[0]
        text = _(
            "{name} was stopped at {completed:.0%}. Keep what it has learnt?",
            name=quoted(result.run.name),
            completed=result.record.completed,
        )
        actions: list[Action] = [
            (_("Keep it"), partial(self._decide, result, keep=True)),
            (_("Discard it"), partial(self._decide, result, keep=False)),
        ]
        self.offer.say(text, actions)
        if not self._home.isVisible():
            self._announce(text, actions)

    def _decide(self, result: Result, *, keep: bool) -> None:
        if result in self._undecided:
            self._undecided.remove(result)
            self._announce("", [])
            if keep:
                self._keep(result)
            else:
                with suppress(UserError):
                    library.delete(result.pending)
            self._make_offer()

    def _keep(self, result: Result) -> None:
        try:
            path = library.keep(result.pending, result.run.name)
        except UserError as error:
            self._fail(result.run, error)
            return
        session = self._session
        record = result.record
        self._kept = self._kept + 1
        session.spaces.changed.emit()

        def go(key: str) -> None:
            self._announce("", [])
            session.navigation.send(key, str(path))

        method = METHODS.get(record.method)  # None for a segmenter
        abilities = method.abilities if method else Ability.NOTHING
        actions: list[Action] = []
        if not method:
            actions.append((_("Try it"), partial(go, "segment")))
        if record.dimensions:
            actions.append((_("Map its words") if method else _("Map its characters"), partial(go, "explore")))
        if abilities & Ability.GUESS:
            actions.append((_("Predict with it"), partial(go, "predict")))
        if Ability.CONTEXT in abilities:
            actions.append((_("See senses with it"), partial(go, "senses")))
        if method:
            actions.append(
                (
                    _("See all {kept} in Models", kept=self._kept) if self._kept > 1 else _("See it in Models"),
                    partial(go, "models"),
                )
            )
        text = _(
            "{name} is saved: {words}, learnt in {time}.",
            name=quoted(path.stem),
            words=counted(record.vocabulary, "word"),
            time=duration(record.seconds),
        )
        text = (
            text
            if method
            else _("{name} is saved. It was learnt in {time}.", name=quoted(path.stem), time=duration(record.seconds))
        )
        figures = joined(" · ", (joined(" ", measure) for measure in described_measures(record).items()))
        self.notice.say(joined("\n", [text, figures, *record.advice]), actions)
        if not self._queue.waiting and not self._home.isVisible():
            self._announce(text, actions)
        elif not self._queue.waiting and record.dimensions and method:
            session.spaces.open(str(path), quietly=True)

    def _fail(self, run: Run, error: UserError | None) -> None:
        if error is None:
            self.notice.say(_("{name} was cancelled, and nothing was saved.", name=quoted(run.name)))
            return
        self._failures.append(_("{name} failed. {error}", name=quoted(run.name), error=error))
        if len(self._failures) == 1 and not self._queue.waiting and not self._kept:
            self.problem.refuse(error)
        else:
            lines = self._failures[-2:]
            if len(self._failures) > 2:
                lines.append(_("{count} more failed before those.", count=len(self._failures) - 2))
            self.problem.say(joined("\n", lines), problem=True)
        if not self._home.isVisible():
            self._announce(self._failures[-1], [], is_bad=True)
