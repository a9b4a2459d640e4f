"""The command palette: one box that finds any action, workspace, page or word."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from explorer.gui.dialogs.base import Dialog
from explorer.gui.language import tr
from explorer.gui.shell.commands import CLEAR_FIT, MOST_WORDS, STEP, Command, command_for, commands_in, ranked
from explorer.gui.widgets.basics import label
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.menus import Entry, Menu, Sections
from explorer.gui.widgets.word_box import WordBox
from explorer.space.phrases import is_compound
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from trainers.base.errors import quoted
from trainers.base.wording import _

_HEADINGS = Heading(_("Action"), stretches=True), Heading(_("Where")), Heading(_("Keys"), is_number=True)
_ROWS = 12
_MOST_COMPLETIONS = 8
_STEPS = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1, Qt.Key.Key_PageDown: _ROWS, Qt.Key.Key_PageUp: -_ROWS}


class _Box(WordBox):
    """Keeps the keyboard while the list is moved through. An input method that is composing has the keys first."""

    stepped = Signal(int)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(Qt.Key(event.key()))
        if self._composing and (step or event.key() == Qt.Key.Key_Escape):
            event.accept()
        elif step:
            self.stepped.emit(step)
        else:
            super().keyPressEvent(event)


def _cells(command: Command) -> list[Cell]:
    title = f"{command.title}  ✓" if command.is_checked else command.title
    look = "" if command.is_enabled else "muted"
    return [Cell(title, look=look), Cell(command.place, look="muted"), Cell(command.key, look="muted")]


class Palette(Dialog):
    def __init__(
        self,
        menus: Sequence[Menu],
        space: Space | None,
        uses_of: Callable[[str], Sections],
        ask: Callable[[str], object],
        parent: QWidget,
    ) -> None:
        """`uses_of` gives the menu of a word, and `ask` answers a text as the box at the top of the window does."""
        super().__init__(_("Commands"), parent)
        self._commands = list(commands_in(menus))
        self._space = None if isinstance(space, TextSpace) else space
        self._uses_of = uses_of
        self._ask = ask
        self.box = _Box(_("An action, a workspace, a term such as t-SNE, or a word"))
        self.table = DataTable(_("Commands"))
        self.table.setProperty("role", "boxed")
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.horizontalHeader().hide()
        self.table.setMinimumHeight(_ROWS * ROW_HEIGHT + 2)
        keys = label(_("↑ and ↓ choose, Enter runs, and Esc closes."), role="muted")
        self.fill(self.box, self.table, keys, width=620)
        self.box.textChanged.connect(self._list)
        self.box.stepped.connect(self._step)
        self.box.submitted.connect(lambda _text: self._run(self.table.current))
        self.table.clicked.connect(self._run_clicked)
        self._list("")

    def _list(self, text: str) -> None:
        self.table.show_items(_HEADINGS, self._find(text), _cells)
        self.table.scrollToTop()
        self.table.choose(lambda command: command.is_enabled)

    def _find(self, text: str) -> list[Command]:
        """List the commands that clearly fit, then the words, and last the commands that may have been meant."""
        if not text.strip():
            return self._commands
        word, step, wanted = text.rpartition(STEP.rstrip())
        if step and self._space and word in self._space:
            uses = self._uses(word)
            return [use for _fit, use in ranked(uses, wanted)] if wanted.strip() else uses
        text = text.strip()
        found = ranked(self._commands, text)
        clear = [command for fit, command in found if fit >= CLEAR_FIT]
        guesses = [command for fit, command in found if fit < CLEAR_FIT]
        words = [self._choice_of(word) for word in self._completions(text)]
        looking_up = Command(tr(_("Look up {text}", text=quoted(text))), partial(self._ask, text))
        return [*clear, *self._uses_named_in(text), *words, *guesses, looking_up]

    def _spelling(self, text: str) -> str | None:
        """Only a few spellings are tried, since indexing all those of a large vocabulary would hold up the window."""
        space = self._space
        tried = (joint.join(case.split(" ")) for case in (text, text.lower()) for joint in (" ", "_", ""))
        return next((word for word in tried if space and word in space), None)

    def _completions(self, text: str) -> list[str]:
        """The word itself is found in any vocabulary by its hash. Only the commonest words are scanned for others."""
        if self._space is None:
            return []
        starts = text, text.lower()
        longer = islice((word for word in self._space.hint_words if word.startswith(starts)), _MOST_COMPLETIONS)
        return list(dict.fromkeys(filter(None, [self._spelling(text), *longer])))

    def _choice_of(self, word: str) -> Command:
        return Command(word, partial(self.box.setText, word + STEP), tr(_("Word")), STEP.strip(), goes_on=True)

    def _uses(self, word: str) -> list[Command]:
        entries = (one for section in self._uses_of(word) for one in section if isinstance(one, Entry))
        return [command_for(entry, entry.terms, word.replace("&", "&&")) for entry in entries]

    def _uses_named_in(self, text: str) -> list[Command]:
        """Read a word with its use after it or before it, such as `bank senses`."""
        parts = text.split()
        if text.istitle() or is_compound(text):  # New York is no wish for a new group
            return []
        cuts = [(" ".join(parts[:at]), " ".join(parts[at:])) for at in range(1, min(len(parts), MOST_WORDS))]
        found = []
        for typed, wanted in (*cuts, *((after, before) for before, after in cuts)):
            if word := self._spelling(typed):
                found += [use for fit, use in ranked(self._uses(word), wanted) if fit >= CLEAR_FIT]
        return found

    def _step(self, step: int) -> None:
        """Move to the next command that can be run, or to the farthest if there are not so many."""
        at = self.table.currentIndex().row()
        rows = [row for row, command in enumerate(self.table.items) if command.is_enabled]
        ahead = [row for row in rows if row > at] if step > 0 else [row for row in reversed(rows) if row < at]
        if ahead:
            self.table.selectRow(ahead[: abs(step)][-1])

    def _run_clicked(self, index: QModelIndex) -> None:
        self._run(self.table.items[index.row()])

    def _run(self, command: Command | None) -> None:
        if command is None or not command.is_enabled:
            return
        if not command.goes_on:
            self.accept()
        command.act()
