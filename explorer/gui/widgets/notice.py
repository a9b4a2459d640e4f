"""A message that sits beside its cause, with buttons for the remedies."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QPushButton, QSizePolicy

from explorer.gui.jobs.failures import Fault
from explorer.gui.widgets.basics import button, caption, column, icon_button, label, restyle, row
from explorer.space.space import AmbiguousWord, UnknownWord
from trainers.base.errors import UserError
from trainers.base.wording import Marked, _

Action = tuple[str, Callable[[], object]]
_MOST_CHOICES = 12


def _fitted(title: str) -> str:
    return title if isinstance(title, Marked) else caption(title, 24)


class Notice(QFrame):
    """`narrow` puts the buttons under the text, for a side panel."""

    def __init__(self, *, narrow: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.buttons: list[QPushButton] = []
        self.topic: object = None  # by which whoever spoke last can tell that its message is still the one here
        self._most = 2 if narrow else 6
        self._actions = QGridLayout()
        self._actions.setSpacing(6)
        self._dismissed: Callable[[], object] | None = None
        self.dismiss = icon_button("close", _("Dismiss"), self._dismiss)
        top = row(self.message) if narrow else row(self.message, self._actions)
        top.setStretch(0, 1)
        top.addWidget(self.dismiss, 0, Qt.AlignmentFlag.AlignTop)
        layout = column(top, self._actions, spacing=6) if narrow else top
        layout.setContentsMargins(12, 6, 6, 6)
        self.setLayout(layout)
        self.hide()

    def say(
        self,
        text: str,
        actions: Sequence[Action] = (),
        *,
        problem: bool = False,
        dismissed: Callable[[], object] | None = None,
        topic: object = None,
        shows_all: bool = False,
    ) -> None:
        """Empty text hides the notice. An action's title is the user's text unless it is marked.

        The actions that do not fit in one row are dropped, unless it `shows_all`.
        """
        for old in self.buttons:
            self._actions.removeWidget(old)
            old.hide()
            old.deleteLater()
        shown = actions if shows_all else actions[: self._most]
        self.buttons = [button(_fitted(title), act, role="small") for title, act in shown]
        for at, new in enumerate(self.buttons):
            down, across = divmod(at, self._most)
            is_alone = at == len(self.buttons) - 1 and not across and down > 0
            self._actions.addWidget(new, down, across, 1, self._most if is_alone else 1)
        self.topic = topic
        self._dismissed = dismissed
        self.message.say(text)
        restyle(self, "problem", problem)
        restyle(self.message, "role", "")
        self.setVisible(bool(text))

    def refuse(
        self, error: UserError, correct: Callable[[str, str], object] | None = None, others: Sequence[Action] = ()
    ) -> None:
        """`correct(wrong, right)` is called when the user takes a suggested spelling. `others` are further remedies."""
        if isinstance(error, UnknownWord) and error.suggestions and correct:
            most = _MOST_CHOICES if isinstance(error, AmbiguousWord) else self._most
            fixes = [(word, partial(correct, error.word, word)) for word in error.suggestions[:most]]
            self.say(
                _("{cause} Did you mean one of these?", cause=error.cause)
                if fixes[1:]
                else _("{cause} Did you mean this?", cause=error.cause),
                [*fixes, *others],
                problem=True,
                shows_all=True,
            )
        elif isinstance(error, Fault):
            error.is_offered = True
            self.say(
                str(error),
                [(_("Copy details"), partial(QApplication.clipboard().setText, error.details))],
                problem=True,
            )
        else:
            self.say(str(error), others, problem=True)
        self.topic = error

    def withdraw(self, error: UserError) -> None:
        """Take that refusal down, unless something else has been said since."""
        if self.topic is error:
            self.say("")

    def _dismiss(self) -> None:
        self.hide()
        if self._dismissed:
            self._dismissed()
