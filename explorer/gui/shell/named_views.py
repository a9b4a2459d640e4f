"""Names a view of a workspace, and brings it back."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from explorer.features.axes.state import Following
from explorer.gui.dialogs.base import Dialog
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, label, named, row
from explorer.project.aside import displaced_on_axes
from explorer.project.project import WITH_VIEWS, View
from explorer.space.groups import read_groups
from explorer.space.word_lists import split_headings
from trainers.base.wording import _


def _present(session: Session, name: str, workspace: str) -> View:
    view = View(name=name, workspace=workspace, state=session.store.state).keeping_groups(session.store.bench.marks)
    if workspace == "axes":
        from explorer.gui.workspaces.axes.editors import filled  # not before it is needed, to keep the start quick

        axes = filled(session)
        placed_in = axes.placed_in if axes.page == "axes" else ""
        tested_in = axes.tested_in if axes.page == "test" else ""
        following = replace(axes.following, is_own=True) if axes.page == "periods" else Following()
        shown = replace(axes, placed_in=placed_in, tested_in=tested_in, following=following)
        return replace(view, axes=replace(shown, earlier_tests=(), removals=()))
    return replace(view, compare=session.store.bench.compare) if workspace == "compare" else view


def _proposed_name(session: Session, workspace: str) -> str:
    state = session.store.state
    opened = session.spaces.current
    if workspace == "explore" and opened:
        return ", ".join(group.name for group in read_groups(state.query, opened.space)) or state.query
    if workspace == "analogies" and state.analogy.mode == "solve":
        return state.analogy.expression
    if workspace == "analogies" and state.analogy.mode == "pairs":
        return " → ".join(split_headings(state.analogy.pairs)[0])
    if workspace == "compare":
        compare = session.store.bench.compare
        return compare.usage.word if compare.page == "usage" else compare.word
    return ""


class NameDialog(Dialog):
    def __init__(self, session: Session, workspace: str, parent: QWidget) -> None:
        super().__init__(_("Name this view"), parent)
        self._session = session
        self._workspace = workspace
        self.name = named(QLineEdit(_proposed_name(session, workspace)[:60], maxLength=60), _("Name"))
        self.name.selectAll()
        self.keep_button = button(_("Keep it"), self._keep, role="primary")
        self.keep_button.setDefault(True)
        about = _("A view keeps the space and what this workspace shows. One with the same name is replaced.")
        self.fill(
            label(about, wrap=True), self.name, row(None, button(_("Cancel"), self.reject), self.keep_button), width=420
        )

    def _keep(self) -> None:
        session = self._session
        if name := self.name.text().strip():
            view = _present(session, name, self._workspace)
            session.store.edit_bench(views=(*(one for one in session.store.bench.views if one.name != name), view))
            self.accept()


def name_view(session: Session, workspace: str, window: QWidget) -> None:
    session.store.finishing.emit()
    if workspace not in WITH_VIEWS:
        session.announced.emit(_("Views can be named in Map, Analogies, Axes and Compare."), [], False)
    elif session.spaces.current:
        NameDialog(session, workspace, window).open()


def show_view(session: Session, view: View) -> None:
    if view.axes:
        axes = session.store.bench.axes.showing(view.axes)
        if axes.layout:
            session.store.set_aside(displaced_on_axes(session.store.bench.axes.layout, axes.layout.words))
        session.store.edit_bench(axes=axes)
    if view.compare:
        session.store.edit_bench(compare=view.compare)
    if view.groups:
        session.store.edit_bench(marks=view.marks_in(session.store.bench.marks))
    session.spaces.show(view.state)
    session.navigation.workspace_wanted.emit(view.workspace)


def delete_view(session: Session, view: View) -> None:
    session.store.edit_bench(views=tuple(one for one in session.store.bench.views if one is not view))
