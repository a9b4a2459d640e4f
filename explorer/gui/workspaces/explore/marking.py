"""Every way of changing groups and pinned labels: the Marks menu, and entries in the menu of a word."""

from collections.abc import Container, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from explorer.features.explore.pasting import showing_groups, with_groups
from explorer.features.explore.state import GROUP_COLOURING, USUAL_COLOURING, Group, Marks, Scope
from explorer.gui.language import tr
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import caption
from explorer.gui.widgets.menus import add, add_menu
from explorer.gui.widgets.notice import Action
from explorer.gui.workspaces.explore.dialogs import GroupDialog, ListDialog, swatch
from explorer.gui.workspaces.explore.placing import PlaceDialog
from explorer.projection.options import MapStyle
from explorer.space.groups import read_groups
from explorer.space.word_lists import find_listed, listed, parse_words
from trainers.base.errors import UserError
from trainers.base.wording import _

_OFFERED = 5  # the newest groups, in the menu of a word


class Marking(QObject):
    scope_wanted = Signal(object)
    noted = Signal(str)  # some words that were typed cannot be marked

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self._parent = parent
        self._menu = QMenu(parent)

    @property
    def _marks(self) -> Marks:
        return self._session.store.bench.marks

    @property
    def _known(self) -> Container[str]:
        return self._session.spaces.current.space if self._session.spaces.current else ()

    def pop_menu(self, button: QWidget) -> None:
        """Open the menu above the button, which is at the foot of the window."""
        self._fill_menu()
        self._menu.popup(button.mapToGlobal(QPoint(0, -self._menu.sizeHint().height())))

    def word_actions(self, word: str) -> list[Action]:
        def toggled(words: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(other for other in words if other != word) if word in words else (*words, word)

        marks = self._marks
        pin = _("Unpin its label") if word in marks.pinned else _("Pin its label")
        actions: list[Action] = [(pin, partial(self._pin, toggled(marks.pinned)))]
        for at, group in enumerate(marks.groups):
            name = caption(group.name, 24)
            change = partial(self._put, group.name, replace(group, words=toggled(group.words)))
            if word in group.words:
                actions.append((_("Remove from the group “{name}”", name=name), change))
            elif at >= len(marks.groups) - _OFFERED:
                actions.append((_("Add to the group “{name}”", name=name), change))
        return [*actions, (_("Put it in a new group…"), partial(self.new_group, (word,)))]

    def new_group(self, words: Sequence[str] = (), *, from_selection: bool = False, name: str = "") -> None:
        def save(group: Group) -> None:
            self._session.store.edit_bench(marks=self._marks.adding(group.name, group.words, group.colour))
            self._session.store.edit(
                colouring=GROUP_COLOURING, selection=() if from_selection else self._session.store.state.selection
            )
            self._note_unknown(group.words)

        numbered = (tr(_("Group {number}", number=number)) for number in count(1))
        name = name or next(free for free in numbered if not self._marks.group(free))
        group = Group(name=str(name), colour=self._marks.free_colour(), words=tuple(words))
        GroupDialog(group, self._known, save, None, self._parent.window()).open()

    def place(self, word: str, query: str) -> None:
        PlaceDialog(self._session, word, query, self._parent.window()).open()

    def take_groups(self, text: str) -> bool:
        """If the text is named groups of words, map them in their colours. That is one step to undo."""
        store = self._session.store
        opened = self._session.spaces.current
        if opened is None or not (groups := read_groups(text, opened.space)):
            return False
        try:
            marks = with_groups(self._marks, groups)
        except UserError as error:
            self._session.announced.emit(str(error), [], True)
            return True
        store.edit_bench(marks=marks)
        store.become(replace(showing_groups(store.state, groups), query=text), is_edit=True)
        self._session.navigation.visit(text)
        return True

    def _edit(self, group: Group) -> None:
        def save(new: Group) -> None:
            self._put(group.name, new)
            self._note_unknown(new.words)

        GroupDialog(group, self._known, save, partial(self._put, group.name, None), self._parent.window()).open()

    def _put(self, name: str, group: Group | None) -> None:
        """The colouring follows, so that the change can be seen, and the last group does not leave a grey map."""
        self._session.store.edit_bench(marks=self._marks.replacing(name, group))
        if group:
            self._session.store.edit(colouring=GROUP_COLOURING)
        elif not self._marks.groups and self._session.store.state.colouring == GROUP_COLOURING:
            self._session.store.edit(colouring=USUAL_COLOURING)

    def _pin(self, words: Sequence[str]) -> None:
        try:
            self._session.store.edit_bench(marks=replace(self._marks, pinned=tuple(dict.fromkeys(words))))
        except UserError as error:
            self._session.announced.emit(str(error), [], True)

    def _ask_for_pins(self) -> None:
        def entered(text: str) -> None:
            self._pin(words := parse_words(text, self._known))
            self._note_unknown(words)

        dialog = ListDialog(listed(list(self._marks.pinned)), self._parent, _("Pinned labels"), _("Pin these"))
        dialog.entered.connect(entered)
        dialog.open()

    def _note_unknown(self, words: Sequence[str]) -> None:
        """Say which words the space lacks. They stay marked, since another space may have them."""
        if opened := self._session.spaces.current:
            self.noted.emit(find_listed(opened.space, words)[1])

    def _fill_menu(self) -> None:
        menu = self._menu
        session = self._session
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        menu.clear()
        add(menu, _("New group…"), self.new_group)
        for group in self._marks.groups:
            own = add_menu(menu, caption(group.name))
            own.setIcon(swatch(group.colour))
            add(own, _("Rename, recolour or edit…"), partial(self._edit, group))
            add(own, _("Map only its words"), partial(self.scope_wanted.emit, Scope(kind="list", words=group.words)))
            add(own, _("Delete"), partial(self._put, group.name, None))
        menu.addSeparator()
        add(menu, _("Pinned labels…"), self._ask_for_pins)
        add(menu, _("Unpin all"), partial(self._pin, ())).setEnabled(bool(self._marks.pinned))
        menu.addSeparator()
        for placed in self._marks.placed:
            edit = partial(self.place, placed.word, session.store.state.query)
            add(menu, _("Sentences for {word}…", word=caption(placed.name, 24)), edit)
        menu.addSeparator()
        for name, spec in MapStyle.specs().items():
            if isinstance(spec.default, bool):
                is_on = getattr(session.store.state, name)
                switch = add(menu, spec.label, partial(session.store.edit, **{name: not is_on}))
                switch.setCheckable(True)
                switch.setChecked(is_on)
