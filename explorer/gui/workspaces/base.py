"""What the window expects of a workspace, and what a workspace with several pages expects of each."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from explorer.drawing.page.sheets import Vectors
from explorer.drawing.saving import coordinates
from explorer.drawing.scene import Scene
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.text_tables import exported
from explorer.formats.table import Table
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.session.texts import shown_texts
from explorer.gui.widgets.basics import MARGIN, Segments, column, framed, row, strip
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.presenting import Controls, controls
from explorer.gui.widgets.style import is_presenting
from explorer.gui.widgets.word_lists import WordTable
from explorer.gui.workspaces.purposes import PurposeLine
from trainers.base.concealing import WORKBOOKS
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.text.items import on_disk

PANEL_WIDTH = 308
_PRESENTED_WIDTH = 380
Tables = dict[str, Callable[[], Table]]
Widener = Callable[[Table, Report], Table]


def has_table_ending(path: Path, *others: str) -> bool:
    """Say whether it ends like a table or in one of the `others`, perhaps packed, or leads to a sheet."""
    endings = {".csv", ".tsv", ".json", ".jsonl", ".parquet", *WORKBOOKS, *others}
    name = re.sub(r"\.(gz|bz2|xz)$", "", on_disk(path).name.lower())
    return Path(name).suffix in endings and not path.is_dir()


def has_vector_ending(paths: Sequence[Path]) -> bool:
    """Say whether any path ends like a vector file, which a workspace that takes texts leaves to be opened."""
    endings = (".lexi", ".vec", ".bin", ".npy", ".npz", ".kv", ".model")
    return any(path.suffix.lower() in endings for path in paths)


class _Roomy(QScrollArea):
    """Scrolls in a window so low that the plots would be squashed, and otherwise does nothing."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setWidget(framed(layout))
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def viewportEvent(self, event: QEvent) -> bool:
        # Qt's own fitting would give wrapped text, and with it everything, its preferred height and not its least.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and (content := self.widget()):
            room = self.viewport().size()
            layout = content.layout()
            assert layout
            least = max(layout.minimumSize().height(), layout.minimumHeightForWidth(room.width()))
            content.resize(room.width(), max(room.height(), least))
        return super().viewportEvent(event)


class _Side(Controls):
    """The panel and its foot. It is wider in presentation mode, since its lists are larger."""

    def __init__(self, *, stays: bool) -> None:
        super().__init__(stays=stays)
        self._fit()

    def follow_mode(self) -> None:
        super().follow_mode()
        self._fit()

    def _fit(self) -> None:
        self.setFixedWidth(_PRESENTED_WIDTH if is_presenting() else PANEL_WIDTH)


class Workspace(QWidget):
    """A large plot beside a narrow panel. It catches up with the project only while it is showing.

    The name of its class, in lower case, is its key in `listing.py`, and names its folder and its icon.
    """

    trail: ClassVar[str] = "words"  # which of the session's trails Back and Forward follow
    has_results_in_panel: ClassVar[bool] = False  # otherwise presentation mode hides the panel
    plot: PlotView

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.purpose = PurposeLine(self.key)
        session.store.changed.connect(self._refresh_if_shown)
        session.spaces.changed.connect(self._refresh_if_shown)

    @property
    def key(self) -> str:
        return type(self).__name__.lower()

    def arrange(self, main: QLayout, panel: QLayout, foot: QLayout | None = None, top: QWidget | None = None) -> None:
        """`foot` stays in view under the panel, however far that is scrolled. `top` lies across both."""
        panel.setContentsMargins(MARGIN, MARGIN - 2, MARGIN, MARGIN - 2)
        content = QWidget()
        content.setLayout(panel)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setProperty("role", "panel")
        scroll.setWidget(content)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side = column(scroll, spacing=0)
        self._side = _Side(stays=self.has_results_in_panel)
        self._side.setLayout(side)
        if foot:
            foot.setContentsMargins(MARGIN, MARGIN - 4, MARGIN, MARGIN - 8)
            side.addWidget(controls(framed(foot, "foot")))
        both = row(_Roomy(main), self._side, spacing=0)
        above = [self.purpose, top] if top else [self.purpose]
        layout = column(*above, both, spacing=0)
        layout.setStretchFactor(both, 1)
        self.setLayout(layout)
        self.plot.word_menu.connect(self.session.navigation.word_menu)

    def refresh(self) -> None:
        """Show `session.store.state`. Called often, so it must return at once if nothing it shows has changed."""

    def open_page(self, key: str) -> None:
        """Turn to one of the pages that `listing.py` names, as a click on its button does."""
        switches = self.findChildren(Segments)
        next(switch.buttons[key] for switch in switches if key in switch.buttons).click()

    def query_text(self) -> str:
        """Return what the query box shows while this workspace does."""
        return self.session.store.state.query

    def take_query(self, text: str) -> bool:
        """Answer what was typed in the query box, or return False to leave it to Explore."""
        return False

    def note_query(self, text: str) -> None:
        """That is being typed in the query box, and has not been entered."""

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Use what was dropped on the window, or return False to have it opened as vectors."""
        return False

    def receive(self, origin: str) -> None:
        """Work on a model that another workspace sent."""
        self.session.spaces.choose(origin)

    def train_again(self, origin: str) -> None:
        """Fill the form with a saved model's text and options."""

    def leave(self) -> None:
        """The window is closing."""

    def focus_results(self) -> None:
        """Give the keyboard to the list that answers the query box."""
        for table in self.findChildren(WordTable):
            table.setFocus()

    def take_word(self, word: str, use: str) -> None:
        """Act on a word for which one of this workspace's entries in the word's menu was chosen."""

    def plots(self) -> dict[str, PlotView]:
        """Return what can be exported as a figure, by title."""
        return {_("Plot"): self.plot}

    def vectors_of(self, plot: PlotView) -> Vectors | None:
        """Return the vectors behind a plot whose points are not words, so that a page can list their neighbours."""
        return None

    def tables(self) -> Tables:
        """Return what can be exported as CSV. Each function may be called on another thread."""
        scene = self.plot.shown
        return {_("Coordinates"): lambda: coordinates(scene)} if len(scene.cloud.points) else {}

    def widener(self) -> Widener:
        """Return what is done to a table as it is saved, on another thread: texts gain their facts and their places."""
        origin = shown_texts(self.session, self.key)
        opened = self.session.spaces.in_use.get(origin)

        def widen(table: Table, report: Report) -> Table:
            if not origin or "word" not in table.columns:
                return table
            return exported(table, opened or OpenSpace.read(origin, None, report), report)

        return widen

    def come_forward(self) -> None:
        self.session.navigation.workspace_wanted.emit(self.key)

    def follow(self, word: str) -> None:
        self.session.navigation.workspace_wanted.emit("explore")
        self.session.navigation.visit(word)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()


class Page(QWidget):
    """One page of a workspace. It is the main area itself, and may have a part of the side panel and of its foot."""

    has_results_in_panel: ClassVar[bool] = False  # otherwise presentation mode hides the panel

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.notice = Notice()
        self.query = Query(session.jobs)  # the question that the plots answer
        self.plots: dict[str, PlotView] = {}
        self.exports: Tables = {}
        self.panel: QWidget | None = None
        self.foot: QWidget | None = None

    def add_plot(self, name: str, height: int = 170, width: int = 150) -> PlotView:
        """Make a plot of at least that size, which is offered for export under its name."""
        view = self.plots[name] = PlotView(name)
        view.setMinimumSize(width, height)
        return view

    def arrange(self, main: QLayout, panel: QLayout | None = None, foot: QLayout | None = None) -> None:
        layout = column(self.notice, main, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.panel = framed(panel) if panel else None
        self.foot = framed(foot) if foot else None

    def refresh(self) -> None:
        """Show the state. This is called often, so it must return at once if nothing it shows has changed."""

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Use what was dropped on the window, or return False to have it opened as vectors."""
        return False

    def tables(self) -> Tables:
        """Return what can be exported as CSV."""
        return self.exports

    def clear(self, message: str = "") -> None:
        """Empty the plots, and write the message in the first."""
        self.exports = {}
        for at, view in enumerate(self.plots.values()):
            view.show_scene(Scene(message="" if at else message))

    def refuse(self, error: UserError, message: str = "") -> None:
        self.clear(message)
        self.notice.refuse(error)

    def ask_again(self) -> None:
        self.query.forget()
        self.refresh()

    def show_stopped(self) -> None:
        self.clear(_("It was stopped."))
        self.notice.say(_("It was stopped."), [(_("Start again"), self.ask_again)])


class PagedWorkspace(Workspace):
    """A workspace that shows one of several pages. `pages.chosen` gives the key of the one that the user asks for."""

    page: Page

    def arrange_pages(
        self,
        titled: Mapping[str, tuple[str, Page]],
        *,
        top: QLayout | None = None,
        notice: Notice | None = None,
        panel: QWidget | None = None,
        foot: QLayout | None = None,
    ) -> None:
        """Lay out the pages, which are given by key with their titles. The other parts are common to all of them."""
        self._pages = {key: page for key, (_title, page) in titled.items()}
        self.pages = Segments({key: title for key, (title, _page) in titled.items()}, snug=True)
        pages = list(self._pages.values())
        self.page = pages[0]
        self.plot = next(iter(self.page.plots.values()))
        main = column(*filter(None, [notice, *pages]), spacing=0)
        panels = column(*filter(None, [*(page.panel for page in pages), panel]))
        feet = [page.foot for page in pages if page.foot]
        self._feet = column(*feet) if feet else None
        bar = strip(*filter(None, [self.pages, top]), None, role="top")
        self.arrange(main, panels, foot or self._feet, bar)

    def open_page(self, key: str) -> None:
        self.pages.chosen.emit(key)

    def turn_to(self, key: str) -> None:
        """Show that page in place of the others."""
        self.pages.show_choice(key)
        self.purpose.turn_to(key)
        self.page = self._pages[key]
        self.plot = next(iter(self.page.plots.values()))
        # The others are hidden first, or the window would grow to hold two pages.
        for page in sorted(self._pages.values(), key=lambda page: page is self.page):
            for part in filter(None, (page, page.panel, page.foot)):
                part.setVisible(page is self.page)
        self._side.let_stay(self.has_results_in_panel or self.page.has_results_in_panel)
        if self._feet and (frame := self._feet.parentWidget()):
            frame.setVisible(self.page.foot is not None)

    def plots(self) -> dict[str, PlotView]:
        return self.page.plots

    def tables(self) -> Tables:
        return self.page.tables()
