"""Turns texts into a space in the library, and gives a space of texts the model that it needs for phrases."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.downloads import hub
from explorer.features.texts.embedding import embed_texts
from explorer.features.texts.encoders import NotDownloaded, with_model
from explorer.features.texts.sources import EXAMPLE, EXAMPLE_TABLE, TextSet
from explorer.features.train import library
from explorer.formats.writing import write_space
from explorer.gui.dialogs.embedding import EmbedDialog, NameModelDialog, PasteDialog, SourceDialog
from explorer.gui.dialogs.encoders import fetch_encoder
from explorer.gui.dialogs.files import TEXT_FILES, ask_for_folder, ask_to_open
from explorer.gui.jobs.runner import Queries, Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.notice import Notice
from explorer.space.text_space import Embedding, TextSpace
from trainers.base.errors import UserError, counted, in_bytes
from trainers.base.progress import Progress, Report
from trainers.base.wording import _, joined


def _saved(space: TextSpace, name: str, report: Report) -> str:
    report(Progress(_("Saving {name}", name=name)))
    path = library.new_model_path(name)
    write_space(space, path)
    return str(path)


class Embedder:
    def __init__(self, session: Session, notice: Notice, window: QWidget) -> None:
        self._session = session
        self._notice = notice
        self._window = window
        self._naming = Queries(session.jobs)  # by origin
        session.navigation.visited.connect(self._withdraw_news)

    def browse(self) -> None:
        ask_to_open(self._window, _("Map the texts of a table or a file"), TEXT_FILES, self._take_paths)

    def browse_for_folder(self) -> None:
        ask_for_folder(self._window, _("Map the files of a folder"), self._take_paths)

    def take(self, source: Path) -> None:
        self._notice.hide()
        self._ask_about(source).open()

    def paste(self) -> None:
        self._ask_for_lines("").open()

    def show_example(self) -> None:
        dialog = self._ask_about(EXAMPLE_TABLE)
        dialog.name.setText(EXAMPLE)
        dialog.open()

    def name_model(self) -> None:
        """Ask which model made the current space. The project then uses a copy in the library that names it."""
        spaces = self._session.spaces
        origin = self._session.store.state.space
        if not (spaces.current and isinstance(space := spaces.current.space, TextSpace)):
            return

        def work(embedding: Embedding, report: Report) -> str:
            fetch_encoder(embedding.encoder, report)
            name = space.name if space.record else Path(space.name).stem
            return _saved(with_model(space, embedding, report), name, report)

        def done(path: str) -> None:
            if origin in self._session.store.listed:
                spaces.relocate(origin, path)
            spaces.changed.emit()
            self._notice.say(
                _("That is their model. They are saved with it in Models, as {name}.", name=Path(path).stem)
            )

        def failed(error: UserError) -> None:
            self._notice.refuse(error, others=[(_("Name another…"), self.name_model)])

        def chosen(embedding: Embedding) -> None:
            self._notice.hide()
            self._naming[origin].start(partial(work, embedding), done, failed)

        NameModelDialog(self._session, space.name, chosen, self._window).open()

    def find_model(self, error: UserError) -> None:
        if isinstance(error, NotDownloaded):
            self._offer_download(error.name)
        else:
            self.name_model()

    def _withdraw_news(self, _query: str) -> None:
        """The first search gives the map back the room that the news of the embedding took."""
        if self._notice.topic is self:
            self._notice.say("")

    def _offer_download(self, name: str) -> None:
        """Tell the size of a model that a saved space names, and download it if the user agrees."""
        download = self._session.model_download

        def done(_result: None) -> None:
            self._notice.hide()
            self._session.navigation.model_arrived.emit()

        def fetch() -> None:
            if download.is_running:
                self._notice.say(_("Another model is being downloaded. Wait for it, or cancel it."), problem=True)
                return
            self._notice.say(_("Downloading {name}…", name=name), [(_("Cancel"), download.cancel)])
            work = partial(fetch_encoder, hub.PREFIX + name)
            download.start(work, done, self._notice.refuse, cancelled=self._notice.hide)

        def found(plan: hub.Plan) -> None:
            size = _("{name} takes {size}.", name=name, size=in_bytes(plan.size))
            self._notice.say(size, [(_("Download it"), fetch)])

        self._naming[name].start(partial(hub.plan, name), found, self._notice.refuse)

    def _take_paths(self, paths: list[Path]) -> None:
        self.take(paths[0])

    def _ask_about(self, source: Path, column: str = "") -> EmbedDialog:
        def chosen(found: TextSet, embedding: Embedding) -> None:
            column = f"#{found.text_column + 1}" if found.headings else ""
            self._session.texts_read.add(source)
            self._embed(found, embedding, partial(self._ask_about, source, column))

        return SourceDialog(self._session, source, column, chosen, self._window)

    def _ask_for_lines(self, text: str) -> EmbedDialog:
        def chosen(found: TextSet, embedding: Embedding) -> None:
            self._embed(found, embedding, partial(self._ask_for_lines, "\n".join(found.texts)))

        return PasteDialog(self._session, text, chosen, self._window)

    def _embed(self, found: TextSet, embedding: Embedding, ask_again: Callable[[], EmbedDialog]) -> None:
        """If this fails or is cancelled, the dialog can be had back as it was."""
        session = self._session
        warning = _("The texts are still being embedded, and that work would be lost.")
        query = Query(session.jobs, is_training=True, warning=warning)
        texts = counted(len(found.texts), "text")

        def work(report: Report) -> tuple[str, list[str]]:
            library.new_model_path(found.name)  # so that a folder that cannot be written is refused before the work
            fetch_encoder(embedding.encoder, report)
            space = embed_texts(found, embedding, report)
            return _saved(space, found.name, report), space.warnings

        def done(result: tuple[str, list[str]]) -> None:
            path, warnings = result
            news = _("Embedded {texts}, and saved them in Models as {name}.", texts=texts, name=Path(path).stem)

            def show() -> None:
                session.navigation.workspace_wanted.emit("explore")
                self._notice.say(joined(" ", [news, *warnings]), problem=bool(warnings), topic=self)

            session.spaces.open(path, show)

        def again() -> None:
            self._notice.hide()
            dialog = ask_again()
            dialog.name.setText(found.name)
            dialog.encoder.insist(embedding)
            dialog.open()

        back = [(_("Back to the choices…"), again)]
        self._notice.say(_("Embedding {texts} of {name}…", texts=texts, name=found.name), [(_("Cancel"), query.cancel)])
        query.start(
            work,
            done,
            partial(self._notice.refuse, others=back),
            cancelled=partial(self._notice.say, _("The embedding was cancelled."), back),
        )
