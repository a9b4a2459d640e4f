"""The bar that leads through the steps of the tour."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy

from explorer.gui.language import bundled_space
from explorer.gui.session.session import Session
from explorer.gui.shell.tour_steps import STEPS, Remark
from explorer.gui.widgets.basics import GAP, MARGIN, button, column, icon_button, label, row
from explorer.gui.workspaces.base import Workspace
from trainers.base.wording import _, joined


class TourBar(QFrame):
    def __init__(self, session: Session, workspace: Callable[[], Workspace]) -> None:
        """`workspace` gives the one that is showing."""
        super().__init__()
        self._session = session
        self._workspace = workspace
        self.at = 0  # it is kept when the tour is left, so that it goes on from there
        self._has_kept_work = False
        self._turn = 0  # counts the moves, so that a step that was waiting for its space can tell that it is too late
        self.setProperty("role", "tour")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.place = label(role="muted")
        self.title = label(role="title", wrap=True)
        self.text = label(role="story", wrap=True)
        self.hint = label(role="hint", wrap=True)
        self.kept = label(_("Your own work is here, so it stays in place of the example."), role="muted", wrap=True)
        self.back = button(_("Back"), partial(self.move_by, -1), tip=_("The step before (F7)"))
        self.next = button(_("Next"), partial(self.move_by, 1), role="primary", tip=_("The next step (F8)"))
        self.leave = icon_button("close", _("Leave the tour"), self.end)
        heading = column(None, self.place, self.title, None, spacing=0)
        layout = row(heading, column(None, self.text, self.hint, self.kept, None, spacing=2), spacing=MARGIN)
        layout.setStretch(0, 2)
        layout.setStretch(1, 11)
        layout.addLayout(row(self.back, self.next, self.leave, spacing=6))
        layout.setContentsMargins(MARGIN, GAP - 2, GAP, GAP - 2)
        self.setLayout(layout)
        self.hide()
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._say)
        session.jobs.ticked.connect(self.refresh)

    def begin(self) -> None:
        self.show_step(self.at)
        self.next.setFocus()

    def move_by(self, steps: int) -> None:
        if self.isHidden():
            return
        if self.at + steps == len(STEPS):
            self.at = 0
            self.end()
        elif self.at + steps >= 0:
            self.show_step(self.at + steps)

    def show_step(self, at: int) -> None:
        self._session.store.finishing.emit()  # so that half-typed text is seen to be the user's work
        self._has_kept_work = False
        self.at = at
        self._turn += 1
        step = STEPS[at]
        self.place.setText(_("Step {number:,} of {count:,}", number=at + 1, count=len(STEPS)))
        self.title.setText(step.title)
        self.back.setEnabled(at > 0)
        self.next.setText(_("Finish") if at + 1 == len(STEPS) else _("Next"))
        self.show()
        self._say()
        session = self._session
        space = bundled_space()
        if step.needs_vectors and space not in session.spaces.in_use:
            session.spaces.open(space, then=partial(self._set_up, self._turn))
        else:
            self._set_up(self._turn)

    def end(self) -> None:
        self._turn += 1
        self.hide()

    def refresh(self) -> None:
        """Say again what is on the screen, once the workspace has caught up."""
        if self.isVisible():
            self._soon.start()

    def _say(self) -> None:
        """An audience is not shown the hint, since the controls that it names are hidden."""
        step = STEPS[self.at]
        workspace = self._workspace()
        is_there = workspace.key == step.workspace
        remark = step.remark(self._session, workspace) if is_there else Remark()
        self.text.setText(joined(" ", filter(None, [step.text, remark.seen])))
        self.hint.setText(joined(" ", [_("Try it:"), remark.hint]))
        self.hint.setVisible(bool(remark.hint) and not self._session.settings.presenting)
        self.kept.setVisible(is_there and self._has_kept_work)

    def _set_up(self, turn: int) -> None:
        if turn != self._turn:
            return
        step = STEPS[self.at]
        has_focus = self.next.hasFocus()
        session = self._session
        if step.needs_vectors:  # as it was left, since `choose` would bring the other space's question along
            session.spaces.show(
                next(one.state for one in session.store.project.spaces if one.state.space == bundled_space())
            )
        session.navigation.workspace_wanted.emit(step.workspace)
        self._has_kept_work = step.has_work(session)
        if not self._has_kept_work:
            step.set_up(session, self._workspace())
        self._say()
        if has_focus:  # some workspaces take it, but Space should go on through the tour
            self.next.setFocus()
