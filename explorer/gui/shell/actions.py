"""The table of what the user can do. It gives the menu bar, the keys, the palette and the menu of a word."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.cache import CacheDialog
from explorer.gui.dialogs.downloads import DownloadsDialog
from explorer.gui.dialogs.passages import origins_with_texts
from explorer.gui.language import LANGUAGES, tr
from explorer.gui.session.session import Session
from explorer.gui.shell.commands import commands_in
from explorer.gui.shell.model_menus import removal_menu, vocabulary_menu
from explorer.gui.shell.named_views import delete_view, name_view, show_view
from explorer.gui.shell.palette import Palette
from explorer.gui.widgets.basics import button, caption, row, tooltip
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from explorer.gui.widgets.menus import Entry, Menu, Sections, add_menu, fill_menu
from explorer.gui.workspaces.explore.workspace import Explore
from explorer.gui.workspaces.listing import WORKSPACES, Listed
from explorer.places import ASSETS
from explorer.project.project import View
from explorer.space.text_space import TextSpace
from explorer.version import VERSION
from trainers.base.extras import with_edition
from trainers.base.wording import _

if TYPE_CHECKING:
    from explorer.gui.shell.window import Window

_Key = QKeySequence.StandardKey
_WORKSPACE_KEYS = [f"Ctrl+{digit}" for digit in "1234567890"]
_OTHER_NAMES = {"en": "英文, 英语", "zh_CN": "Chinese"}  # of the languages, for the palette
_WIDGET_KEYS = (  # which the widgets answer themselves
    (_("On a map"), _("Pan or turn"), "← ↑ ↓ →"),
    (_("On a map"), _("Zoom in or out"), "+  −"),
    (_("On a map"), _("Show everything"), "0"),
    (_("On a map"), _("Clear the selection"), "Esc"),
    (_("In the box at the top"), _("Go to the answers"), "↓"),
    (_("In a list"), _("Follow the word"), "Enter"),
    (_("In a list"), _("Open the word's menu"), "Menu"),
)
_HELP = _(
    "Drag to pan, scroll to zoom, and Shift-drag to select. Click any word to follow it, or right-click it for more.\n"
    'The box at the top takes a word or a sum: king - man + woman, or 0.5 * (paris + rome) - "new york".'
)


_HEADINGS = Heading(_("Where")), Heading(_("Action"), stretches=True), Heading(_("Keys"))


def _cells(shortcut: tuple[str, str, str]) -> list[Cell]:
    return [Cell(tr(text).removesuffix("…")) for text in shortcut]


class KeysDialog(Dialog):
    def __init__(self, menus: Sequence[Menu], others: Sequence[tuple[str, str, str]], parent: QWidget) -> None:
        """Each of `others` is a place, an action and its key."""
        super().__init__(_("Keyboard shortcuts"), parent)
        self.table = DataTable(_("Keyboard shortcuts"))
        self.table.setProperty("role", "boxed")
        self.table.setMinimumHeight(400)
        shortcuts = [(one.place, one.names[0], one.key) for one in commands_in(menus) if one.key]
        self.table.show_items(_HEADINGS, [*shortcuts, *others], _cells)
        self.fill(self.table, row(None, button(_("Close"), self.reject)), width=560)


def add_menus(window: "Window") -> None:
    for listed in _menu_bar(window):
        assert not callable(listed.sections)
        menu = add_menu(window.menuBar(), listed.title)
        refresh = fill_menu(menu, listed.sections)
        # A greyed entry gives up its keys, so it must be up to date while the menu is closed too.
        for signal in (menu.aboutToShow, window.undoer.moved, window.session.spaces.changed):
            signal.connect(refresh)


def pop_word_menu(window: "Window", word: str, where: QPoint) -> None:
    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction(caption(word)).setEnabled(False)
    fill_menu(menu, _for_word(window, word))
    menu.popup(where)


def open_palette(window: "Window") -> None:
    file, project, view, helping = _menu_bar(window)
    opened = window.session.spaces.current
    menus = view, file, project, helping  # the workspaces come first
    Palette(menus, opened.space if opened else None, partial(_for_word, window), window.ask, window).open()


def _menu_bar(window: "Window") -> list[Menu]:
    return [
        Menu(_("&File"), _file(window)),
        Menu(_("&Project"), _project(window)),
        Menu(_("&View"), _view(window)),
        Menu(_("&Help"), _help(window)),
    ]


def _file(window: "Window") -> Sections:
    session = window.session
    opener = window.opener
    return [
        [
            Entry(_("&Open vectors…"), opener.browse, _Key.Open, terms=_("load, import, embeddings")),
            Entry(_("Open a &folder…"), opener.browse_for_folder),
            Entry(_("Open the first &words…"), opener.browse_for_first_words),
            Entry(_("Open with an e&ncoding or columns…"), opener.browse_with_options),
            Menu(_("Open &recent"), partial(_recent, session)),
            Entry(
                _("&Get vectors…"),
                lambda: DownloadsDialog(session, window).open(),
                terms=_("download, pretrained, GloVe, fastText"),
            ),
        ],
        [Menu(_("Map &texts"), _texts(window))],
        [vocabulary_menu(session, window), removal_menu(session)],
        [
            Entry(_("&Health report…"), window.examine),
            Entry(_("&Save vectors as…"), opener.save, "Ctrl+Shift+S"),
            Entry(_("Save the &mapped words as…"), lambda: opener.save(window.workspace.plot.shown.cloud.real_words())),
            Entry(
                _("&Close this space"), opener.close_space, "Ctrl+W", is_enabled=lambda: len(session.spaces.in_use) > 1
            ),
        ],
        [
            # Text boxes take Ctrl+E for themselves.
            Entry(
                _("&Export…"),
                window.export,
                "Ctrl+Shift+E",
                terms=_("save, figure, picture, image, screenshot, table, PNG, SVG, PDF, CSV"),
            ),
            Entry(_("Save as a we&b page…"), window.save_page, terms=_("HTML, share")),
            Entry(_("C&ache…"), lambda: CacheDialog(session, window).open()),
        ],
        [Entry(_("&Quit"), window.close, "Ctrl+Q")],
    ]


def _texts(window: "Window") -> Sections:
    opener = window.opener
    return [
        [
            Entry(
                _("From a &table or a file…"),
                lambda: opener.embedder.browse(),
                terms=_("sentence embeddings, documents"),
            ),
            Entry(_("From a &folder of files…"), lambda: opener.embedder.browse_for_folder()),
            Entry(_("From &pasted lines…"), lambda: opener.embedder.paste()),
        ],
        [Entry(_("The &example: countries of the world…"), lambda: opener.embedder.show_example())],
    ]


def _recent(session: Session) -> Sections:
    files = []
    for origin in session.settings.recent:
        title = f"{caption(Path(origin).name)}   ({caption(Path(origin).parent.name, 24)})"
        files.append(Entry(title, partial(session.spaces.open, origin), tip=tooltip(origin)))
    return [files, [Entry(_("Clear the list"), partial(session.remember, recent=()), is_enabled=lambda: bool(files))]]


def _project(window: "Window") -> Sections:
    keeper = window.keeper
    undoer = window.undoer
    return [
        [
            Entry(_("&Undo"), partial(undoer.go, -1), _Key.Undo, is_enabled=partial(undoer.can_go, -1)),
            Entry(_("&Redo"), partial(undoer.go, 1), "Ctrl+Shift+Z", "Ctrl+Y", is_enabled=partial(undoer.can_go, 1)),
        ],
        [
            Entry(_("&New project"), keeper.start_anew, _Key.New),
            Entry(_("&Open a project…"), keeper.browse, "Ctrl+Shift+O"),
            Entry(_("&Save"), keeper.save, _Key.Save),
            Entry(_("Save &as…"), keeper.save_as),
            Entry(_("Save with the &models…"), keeper.pack),
        ],
        [
            Entry(_("Res&tore unsaved work…"), partial(window.autosaver.offer_recovery, is_asked=True)),
            Entry(_("&Locate its files…"), keeper.locate),
            Entry(_("&Export a record of the method…"), keeper.export_record),
        ],
    ]


def _view(window: "Window") -> Sections:
    session = window.session
    appearance = window.appearance
    workspaces = [
        Entry(
            listed.title, partial(window.show_workspace, listed.key), *_WORKSPACE_KEYS[at : at + 1], terms=listed.terms
        )
        for at, listed in enumerate(WORKSPACES)
    ]
    themes = {"system": _("As the &system"), "light": _("&Light"), "dark": _("&Dark")}
    # Each language goes by its own name, so that it can be found from any other.
    languages = {"system": _("As the &system")} | LANGUAGES
    return [
        [
            Menu(_("W&orkspace"), [workspaces]),
            Menu(_("P&age"), [[_pages(window, listed) for listed in WORKSPACES if listed.pages]]),
            Entry(_("Ne&xt workspace"), partial(window.step_workspace, 1), "Ctrl+PgDown"),
            Entry(_("&Previous workspace"), partial(window.step_workspace, -1), "Ctrl+PgUp"),
        ],
        [
            Entry(_("&Commands…"), partial(open_palette, window), "Ctrl+K", "Ctrl+Shift+P", terms=_("palette")),
            Entry(_("&Find a word"), window.focus_query, _Key.Find),
            Entry(_("&Back"), window.back.click, "Alt+Left"),
            Entry(_("For&ward"), window.forward.click, "Alt+Right"),
        ],
        [
            Entry(_("&Name this view…"), lambda: name_view(session, window.workspace.key, window), "Ctrl+D"),
            _views(_("Named &views"), session, show_view),
            _views(_("&Delete a view"), session, delete_view),
        ],
        [
            Entry(
                _("P&resentation mode"),
                appearance.switch_presenting,
                "F5",
                is_checked=lambda: session.settings.presenting,
                terms=_("projector, classroom, enlarge, larger font size"),
            ),
            Entry(_("Full &screen"), appearance.switch_full_screen, "F11", is_checked=window.isFullScreen),
            _choice(_("&Theme"), themes, lambda: session.settings.theme, appearance.choose_theme),
            _choice(_("&Language"), languages, lambda: appearance.language, appearance.choose_language),
        ],
    ]


def _pages(window: "Window", workspace: Listed) -> Menu:
    show = partial(window.show_page, workspace.key)
    return Menu(
        workspace.title, [[Entry(page.title, partial(show, page.key), terms=page.terms) for page in workspace.pages]]
    )


def _views(title: str, session: Session, act: Callable[[Session, View], object]) -> Menu:
    def sections() -> Sections:
        return [[Entry(caption(view.name, 60), partial(act, session, view)) for view in session.store.bench.views]]

    return Menu(title, sections, is_enabled=lambda: bool(session.store.bench.views))


def _choice(title: str, titles: Mapping[str, str], chosen: Callable[[], str], choose: Callable[[str], object]) -> Menu:
    def entry(name: str) -> Entry:
        return Entry(
            titles[name], partial(choose, name), is_checked=lambda: chosen() == name, terms=_OTHER_NAMES.get(name, "")
        )

    return Menu(title, [[entry(name) for name in titles]], is_choice=True)


def _help(window: "Window") -> Sections:
    def list_keys() -> None:
        KeysDialog(_menu_bar(window), _WIDGET_KEYS, window).open()

    about = _(
        "Lexiscope {version}, under the MIT licence. Its data is credited in {credits}",
        version=with_edition(VERSION),
        credits=ASSETS / "CREDITS.md",
    )
    return [
        [
            Entry(_("&Tour"), window.tour.begin, "F2", terms=_("tutorial, guide")),
            Entry(_("&Next step of the tour"), partial(window.tour.move_by, 1), "F8"),
            Entry(_("&Previous step of the tour"), partial(window.tour.move_by, -1), "F7"),
        ],
        [
            Entry(_("&Getting around"), partial(window.notice.say, _HELP), _Key.HelpContents),
            Entry(_("&Keyboard shortcuts…"), list_keys, "Ctrl+/"),
            Entry(_("&About"), partial(window.notice.say, about)),
        ],
    ]


def _for_word(window: "Window", word: str) -> Sections:
    """No workspace is made until an entry is chosen, so that the menu opens at once."""

    def to(title: str, key: str, use: str = "") -> Entry:
        workspace = next(listed.title for listed in WORKSPACES if listed.key == key)
        return Entry(title, lambda: window.workspace_for(key).take_word(word, use), terms=workspace)

    session = window.session
    explore = window.workspace_for("explore")
    assert isinstance(explore, Explore)
    exploring = [
        [to(_("Show its neighbours"), "explore"), to(_("Map its neighbourhood"), "explore", "around")],
        [Entry(title, act) for title, act in explore.marking.word_actions(word)],
    ]
    axes = [to(_("Plot it on the axes"), "axes"), to(_("Start an axis from it"), "axes", "axis")]
    opened = session.spaces.current
    if opened and isinstance(space := opened.space, TextSpace):
        text = space.texts[space.row(word)] if word in space else word
        return [*exploring, axes, [Entry(_("Copy the word"), partial(QApplication.clipboard().setText, text))]]
    studies = [to(_("See its senses"), "senses")]
    if origins := origins_with_texts(session):
        studies.append(
            Entry(_("Show its concordance"), partial(session.navigation.passages_wanted.emit, word, origins))
        )
    if session.store.bench.compare.can_rank:
        studies.append(to(_("Show it in Compare"), "compare"))
    studies.append(to(_("See how its use changed"), "compare", "usage"))
    return [
        *exploring,
        [
            to(_("In an analogy, start from it"), "analogies", "0"),
            to(_("In an analogy, take it away"), "analogies", "1"),
            to(_("In an analogy, add it"), "analogies", "2"),
            to(_("Add it to odd one out"), "analogies", "odd"),
        ],
        axes,
        [*studies, to(_("Watch it in training"), "train"), to(_("Predict what follows it"), "predict")],
        [Entry(_("Copy the word"), partial(QApplication.clipboard().setText, word))],
    ]
