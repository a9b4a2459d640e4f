"""Whether the window may close yet, and what it asks first if that would lose something."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from explorer.gui.jobs.runner import Jobs
from explorer.gui.shell.keeper import Keeper
from explorer.gui.widgets.notice import Action, Notice
from trainers.base.wording import _, joined


class Quitter(QObject):
    def __init__(self, jobs: Jobs, keeper: Keeper, notice: Notice, window: QWidget) -> None:
        super().__init__(window)
        self._jobs = jobs
        self._keeper = keeper
        self._notice = notice
        self._window = window
        self._has_warned = self._is_waiting = self._is_answered = False
        jobs.ticked.connect(self._follow_training)

    @property
    def is_training(self) -> bool:
        return bool(self._jobs.training())

    def may_close(self) -> bool:
        if self.is_training and not self._has_warned:
            self._has_warned = True  # a second attempt is taken as the answer
            actions: list[Action] = [(_("Quit anyway"), self._window.close)]
            if any(job.has_something for job in self._jobs.training()):
                actions.insert(0, (_("Keep it so far, and quit"), self._wind_down))
            usual = _("Training is still running, and would be lost.")
            warning = joined(" ", dict.fromkeys(job.query.warning or usual for job in self._jobs.training()))
            self._notice.say(warning, actions, problem=True, dismissed=self._stay, topic=self)
            return False
        if not self._is_answered and not self._keeper.can_leave():
            self._keeper.once_saved(self._close_without_asking)
            return False
        return True

    def _stay(self) -> None:
        self._has_warned = self._is_waiting = False

    def _wind_down(self) -> None:
        self._is_waiting = True
        self._notice.say(_("Saving what has been learnt, and then quitting."), dismissed=self._stay)
        self._jobs.wind_down()

    def _follow_training(self) -> None:
        if self._has_warned and not self.is_training:
            was_waiting = self._is_waiting
            self._stay()
            if was_waiting:
                self._window.close()
            elif self._notice.topic is self:
                self._notice.hide()

    def _close_without_asking(self) -> None:
        self._is_answered = True
        self._window.close()
