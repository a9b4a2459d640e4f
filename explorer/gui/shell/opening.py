"""The ways a file gets into the window and out of it, and what is offered when one does not simply open."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QListWidget, QWidget

from explorer.drawing.text import visible
from explorer.formats.files.choices import ReadOptions, with_choices
from explorer.formats.kinds.trained import NoVectors
from explorer.formats.output_kinds import space_outputs
from explorer.formats.parts.word_files import belongs_to
from explorer.formats.refusals import ProseFile, SeveralInside
from explorer.formats.rows.limits import TooLarge
from explorer.formats.writing import WRITABLE, save_vectors
from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.columns import ColumnDialog
from explorer.gui.dialogs.files import ask_for_folder, ask_to_open, ask_to_save, sparing_inputs
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, label, named, row
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.number_boxes import spin_box
from explorer.gui.widgets.options_form import OptionsForm
from explorer.project.unsaved import space_holds_work
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError, in_bytes
from trainers.base.wording import _, joined
from trainers.model import SUFFIX
from trainers.text.items import on_disk
from trainers.text.roles import AmbiguousColumns

if TYPE_CHECKING:
    from explorer.gui.shell.embedding import Embedder

_USUAL = _(
    "Vectors (*.txt *.vec *.bin *.kv *.model *.lexi *.csv *.tsv *.xlsx *.json *.jsonl *.npy *.npz *.parquet "
    "*.zip *.gz *.bz2 *.xz *.tar)"
)
_USUAL_LIMIT = 200_000


class FirstWordsDialog(Dialog):
    """Asks how many of a file's first words to open."""

    def __init__(self, cause: str, count: int, chosen: Callable[[int], object], parent: QWidget) -> None:
        super().__init__(_("Open the first words"), parent)
        self.count = spin_box(1, 2**31 - 1, _("How many words"))
        self.count.setGroupSeparatorShown(True)
        self.count.setValue(count)
        self.open_button = button(_("Open"), self.accept, role="primary")
        self.open_button.setDefault(True)
        self.message = label(wrap=True)
        self.message.say(_("{cause} Most files list the commonest words first.", cause=cause))
        choice = row(label(_("Open the first")), self.count, label(_("words")), None)
        self.fill(self.message, choice, row(None, button(_("Cancel"), self.reject), self.open_button), width=440)
        self.accepted.connect(self.count.interpretText)
        self.accepted.connect(lambda: chosen(self.count.value()))


class ReadOptionsDialog(Dialog):
    """Asks for a file's encoding and columns, for when they are guessed wrongly."""

    def __init__(self, origin: str, chosen: Callable[[str], object], parent: QWidget) -> None:
        super().__init__(_("Open with an encoding or columns"), parent)
        self.form = OptionsForm(ReadOptions)
        hint = _(
            "Give a column by its heading, or by its number from 1. What you leave empty is guessed from the file."
        )
        self.message = label(hint, role="muted", wrap=True)
        self._origin = origin
        self._chosen = chosen
        self.open_button = button(_("Open"), self._open, role="primary")
        self.open_button.setDefault(True)
        self.fill(self.message, self.form, row(None, button(_("Cancel"), self.reject), self.open_button), width=480)
        self.resize(480, self.heightForWidth(480))

    def _open(self) -> None:
        try:
            origin = with_choices(self._origin, **self.form.values())
        except UserError as error:
            self.message.say(str(error))
        else:
            self.accept()
            self._chosen(origin)


class MembersDialog(Dialog):
    """Asks which of the vector files in an archive or a folder to open."""

    def __init__(self, found: SeveralInside, chosen: Callable[[str], object], parent: QWidget) -> None:
        super().__init__(_("Choose vectors"), parent)
        self.list = named(QListWidget(), _("Vector files"))
        self.list.addItems([f"{visible(path, 100)}   ({in_bytes(size)})" for path, size in found.members])
        self.list.setCurrentRow(0)
        self.open_button = button(_("Open"), self.accept, role="primary")
        self.open_button.setDefault(True)
        question = label(_("{cause} Which do you want?", cause=visible(found.cause)), wrap=True)
        self.fill(question, self.list, row(None, button(_("Cancel"), self.reject), self.open_button), width=460)
        self.list.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(lambda: chosen(f"{found.origin}/{found.members[self.list.currentRow()][0]}"))


class Opener(QObject):
    def __init__(self, session: Session, notice: Notice, train_on: Callable[[Path], object], window: QWidget) -> None:
        super().__init__(window)
        self._session = session
        self._notice = notice
        self._train_on = train_on
        self._window = window

    @cached_property
    def embedder(self) -> "Embedder":
        from explorer.gui.shell.embedding import Embedder  # not before it is needed, to keep the start quick

        return Embedder(self._session, self._notice, self._window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """macOS gives a double-clicked file to the application as an event, and not as an argument."""
        if isinstance(event, QFileOpenEvent) and event.file():
            self._session.spaces.open(event.file())
            return True
        return False

    def browse(self) -> None:
        ask_to_open(self._window, _("Open vectors"), _USUAL, self.open_all, several=True)

    def browse_for_folder(self) -> None:
        ask_for_folder(self._window, _("Open a folder of vectors, such as a spaCy model"), self.open_all)

    def browse_for_first_words(self) -> None:
        def chosen(paths: list[Path]) -> None:
            self._ask_how_many(
                str(paths[0]), _("Part of {name} opens faster than all of it.", name=paths[0].name), _USUAL_LIMIT
            )

        ask_to_open(self._window, _("Open the first words of"), _USUAL, chosen)

    def browse_with_options(self) -> None:
        def chosen(paths: list[Path]) -> None:
            ReadOptionsDialog(str(paths[0]), self._session.spaces.open, self._window).open()

        ask_to_open(self._window, _("Open with an encoding or columns"), _USUAL, chosen)

    def open_all(self, paths: Sequence[Path]) -> None:
        """A matrix and its word list may arrive together, and are one space."""
        for path in paths:
            if not any(other.parent == path.parent and belongs_to(path.name, other.name) for other in paths):
                self._session.spaces.open(str(path.absolute()))

    def refuse(self, origin: str, limit: int | None, error: UserError) -> None:
        def train_on_it() -> None:
            self._notice.hide()
            self._train_on(Path(origin))

        is_text = isinstance(error, ProseFile)
        if isinstance(error, SeveralInside) and error.members:
            MembersDialog(error, lambda member: self._session.spaces.open(member, limit=limit), self._window).open()
        elif isinstance(error, AmbiguousColumns):
            ColumnDialog(error, partial(self._open_with, origin, error.origin or origin, limit), self._window).open()
        elif isinstance(error, TooLarge):
            self._ask_how_many(origin, error.cause, error.fits)
        elif isinstance(error, NoVectors):
            self._session.navigation.send(error.use, origin)
        elif (is_text and on_disk(Path(origin)).is_file()) or Path(origin).is_dir():
            offers = [(_("Map its texts…"), lambda: self.embedder.take(Path(origin))), (_("Train on it"), train_on_it)]
            self._notice.say(str(error), offers, problem=not is_text)
        else:
            self._notice.refuse(error)

    def save(self, words: Sequence[str] | None = None) -> None:
        """Save the current space, or those words of it."""
        if not self._session.spaces.current:
            return
        space = self._session.spaces.current.space
        notice = self._notice

        def chosen(path: Path) -> None:
            def saved(warnings: list[str]) -> None:
                notice.say(joined("\n", [_("Saved {path}", path=path), *warnings]), problem=bool(warnings))

            save = sparing_inputs(self._session, path, partial(save_vectors, space, path, words, None), space_outputs)
            self._session.saves[path].start(save, saved, notice.refuse)

        kinds = {suffix: kind.title for suffix, kind in WRITABLE.items()}
        if isinstance(space, TextSpace):
            kinds = {SUFFIX: _("Lexiscope model")} | kinds
        what = "vectors" if words is None else "selection"
        ask_to_save(
            self._window,
            _("Save the vectors as") if words is None else _("Save the selection as"),
            f"{space.name} {what}",
            kinds,
            chosen,
        )

    def close_space(self) -> None:
        """Close the current space, but ask first if work would go with it."""
        session = self._session
        session.store.finishing.emit()
        origin = session.store.state.space

        def close() -> None:
            self._notice.hide()
            session.spaces.close(origin)

        if space_holds_work(session.store.state):
            self._notice.say(
                _("Closing this space takes its map, its lists and its sums out of the project."),
                [(_("Close it anyway"), close), (_("Keep it open"), self._notice.hide)],
                problem=True,
            )
        else:
            session.spaces.close(origin)

    def _open_with(self, origin: str, table: str, limit: int | None, choices: dict[str, str]) -> None:
        """A space that the project lists already keeps its work."""
        chosen = with_choices(table, **choices)
        if origin in self._session.store.listed:
            self._session.spaces.relocate(origin, chosen)
        self._session.spaces.open(chosen, limit=limit)

    def _ask_how_many(self, origin: str, cause: str, count: int) -> None:
        FirstWordsDialog(
            cause, count, lambda limit: self._session.spaces.open(origin, limit=limit), self._window
        ).open()
