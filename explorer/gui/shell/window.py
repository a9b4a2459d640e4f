"""The frame that every workspace lives in."""

import importlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QFocusEvent, QIcon, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QPlainTextEdit, QStackedWidget

from explorer.drawing.arranging import load_arranger
from explorer.drawing.dots import load_rasteriser
from explorer.drawing.text import visible
from explorer.features.train.library import record_of, saved_models
from explorer.formats import bundled
from explorer.gui.dialogs.export import ExportDialog, FigureChoices
from explorer.gui.dialogs.health import HealthDialog
from explorer.gui.dialogs.passages import show_passages
from explorer.gui.dialogs.sheets import SheetChooser
from explorer.gui.dialogs.tables import ask_to_save_table
from explorer.gui.jobs.runner import Query
from explorer.gui.language import bundled_space, set_text, speak_of_texts, use_language
from explorer.gui.session.session import Session
from explorer.gui.session.texts import shown_texts
from explorer.gui.shell.actions import add_menus, open_palette, pop_word_menu
from explorer.gui.shell.appearance import Appearance
from explorer.gui.shell.autosave import Autosaver
from explorer.gui.shell.keeper import Keeper
from explorer.gui.shell.mishaps import Faults, Lookout
from explorer.gui.shell.moved_labels import MovedLabels
from explorer.gui.shell.opening import Opener
from explorer.gui.shell.quitting import Quitter
from explorer.gui.shell.sidebar import Sidebar
from explorer.gui.shell.tour import TourBar
from explorer.gui.shell.undo import Undoer
from explorer.gui.widgets.basics import button, column, framed, icon_button, label, named, row, set_tip, strip
from explorer.gui.widgets.layouts import order_tabs
from explorer.gui.widgets.meter import JobMeters
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.presenting import controls
from explorer.gui.widgets.style import icon
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.widgets.word_box import WordBox
from explorer.gui.workspaces.base import Workspace
from explorer.places import ASSETS
from explorer.project.file import is_project
from explorer.space.text_space import TextSpace, counted_items
from trainers.base.errors import counted
from trainers.base.progress import Report
from trainers.base.wording import _, joined

_QUERY_HINT = _("A word, a list, a phrase, or king - man + woman")


def _load_drawing_kernels(_report: Report) -> None:
    load_rasteriser()
    load_arranger()


class Window(QMainWindow):
    def __init__(self, files: Sequence[str] = ()) -> None:
        super().__init__()
        self.session = session = Session(self)
        use_language(session.settings.language)
        projects = list(filter(is_project, files))
        if not projects:
            for name in files or [bundled_space()]:  # first, to be read while the widgets are made
                session.spaces.open(name)
        self.appearance = Appearance(session, self)
        self.setWindowIcon(QIcon(str(ASSETS / "icons" / "lexiscope.svg")))
        self.setWindowTitle("Lexiscope")
        self.setAcceptDrops(True)
        self._workspaces: dict[str, Workspace] = {}
        self._question = Query(session.jobs)  # what the box at the top was last given to show
        self._rasteriser = Query(session.jobs)
        self._figure_choices = FigureChoices()
        self.notice = Notice()
        self.prompt = Notice()
        self.sheets = SheetChooser(self.session.jobs)
        self.opener = Opener(session, self.notice, self._train_on, self)
        self._lay_out()
        self.keeper = Keeper(session, self.notice, lambda: self.workspace.key, self)
        self.autosaver = Autosaver(session, self.keeper, self.notice)
        self.undoer = Undoer(session, lambda: self.workspace.key, self)
        self.faults = Faults(session.jobs, self.notice, self.autosaver.save, self)
        self.quitter = Quitter(session.jobs, self.keeper, self.notice, self)
        self._lookout = Lookout(session, self.keeper, self.notice, self.opener.save)
        add_menus(self)
        self.setMinimumSize(920, 520)  # fixed, so that no workspace or message can push the window off the screen
        self.appearance.place_window()

        session.store.changed.connect(self._refresh)
        session.spaces.changed.connect(self._list_spaces)
        session.spaces.opened.connect(self._announce_space)
        session.spaces.asked.connect(self.notice.hide)
        session.spaces.open_failed.connect(self.opener.refuse)
        session.navigation.save_wanted.connect(self.opener.save)
        session.navigation.table_wanted.connect(self._save_table)
        session.navigation.model_wanted.connect(lambda error: self.opener.embedder.find_model(error))
        session.announced.connect(lambda text, actions, bad: self.notice.say(text, actions, problem=bad))
        self.appearance.mode_changed.connect(self._refresh)
        self.appearance.mode_changed.connect(self.focus_query)
        self.query.stepped_down.connect(lambda: self.workspace.focus_results())
        session.navigation.workspace_wanted.connect(self.show_workspace)
        session.navigation.word_menu.connect(partial(pop_word_menu, self))
        session.navigation.passages_wanted.connect(partial(show_passages, session, self))
        session.navigation.sent.connect(self._hand_over)
        session.navigation.sent_to_train.connect(self._train_again)
        session.prompt.connect(lambda text, dismissed: self.prompt.say(text, dismissed=dismissed))
        self.query.textEdited.connect(lambda text: self.workspace.note_query(text))
        self.query.submitted.connect(self.ask)
        self.spaces.activated.connect(lambda: session.spaces.choose(self.spaces.currentData()))
        self.show_workspace("explore" if files else session.settings.workspace)
        self.query.setFocus()
        self.keeper.changed.connect(self._show_title)
        self.keeper.replaced.connect(self.undoer.start_afresh)
        session.store.finishing.connect(self._finish_typing)
        session.navigation.sentences_sent.connect(self._study_sentences)
        if projects:
            self.keeper.open(Path(projects[0]))
        QTimer.singleShot(0, self, self.autosaver.offer_recovery)

    @property
    def workspace(self) -> Workspace:
        current = self._stack.currentWidget()
        assert isinstance(current, Workspace)
        return current

    def workspace_for(self, key: str) -> Workspace:
        """Each is made when it is first wanted, so that having many does not slow the start."""
        if key not in self._workspaces:
            module = importlib.import_module(f"explorer.gui.workspaces.{key}.workspace")
            self._workspaces[key] = getattr(module, key.capitalize())(self.session)
            self._stack.addWidget(self._workspaces[key])
            MovedLabels(self.session.store, self._workspaces[key])
        return self._workspaces[key]

    def show_workspace(self, key: str) -> None:
        key = key if key in self.tabs else "explore"  # a project may name any
        self.tabs[key].setChecked(True)
        self._stack.setCurrentWidget(self.workspace_for(key))
        self._refresh()

    def show_page(self, key: str, page: str) -> None:
        self.show_workspace(key)
        self.workspace.open_page(page)

    def step_workspace(self, step: int) -> None:
        keys = list(self.tabs)
        self.show_workspace(keys[(keys.index(self.workspace.key) + step) % len(keys)])

    def focus_query(self) -> None:
        self.query.setFocus()
        self.query.selectAll()

    def _lay_out(self) -> None:
        self._stack = QStackedWidget()
        self.tour = TourBar(self.session, lambda: self.workspace)
        self.sidebar = Sidebar(self.show_workspace, self.tour.begin, partial(open_palette, self))
        self.tabs = self.sidebar.tabs
        self.tour_button = self.sidebar.tour_button
        self.back = icon_button("back", _("Back (Alt+Left)"), partial(self._go, -1))
        self.forward = icon_button("forward", _("Forward (Alt+Right)"), partial(self._go, 1))
        self.spaces = named(ComboBox(), _("Space"))
        self.spaces.setFixedWidth(230)
        self.query = named(WordBox(_QUERY_HINT, sums=True), _QUERY_HINT)
        self.query.setProperty("role", "query")
        self.open_button = button(_("Open…"), self.opener.browse)
        self.export_button = button(_("Export…"), self.export)
        self.open_button.setIcon(icon("open"))
        self.export_button.setIcon(icon("export"))
        self.leave_button = button(_("Leave presentation (F5)"), self.appearance.switch_presenting, role="link")
        opening = controls(row(self.open_button, row(self.back, self.forward, spacing=0)))
        top = strip(self.spaces, opening, self.query, controls(self.export_button), self.leave_button, role="top")
        main = column(top, self.notice, self.prompt, self._stack, self.tour, spacing=0)
        main.setStretchFactor(self._stack, 1)
        self._content = framed(row(self.sidebar, main, spacing=0))
        self.setCentralWidget(self._content)
        self.meters = JobMeters(self.session.jobs)
        self.status = label(role="muted")
        self.health_button = button("", self.examine, role="link")
        bar = self.statusBar()
        bar.setSizeGripEnabled(False)
        bar.setFixedHeight(30)
        bar.setContentsMargins(10, 0, 10, 0)
        bar.addWidget(self.meters, 1)
        bar.addPermanentWidget(self.health_button)
        bar.addPermanentWidget(self.status)

    def _refresh(self) -> None:
        session = self.session
        opened = self.session.spaces.current
        speak_of_texts(bool(shown_texts(session, self.workspace.key)))
        self.leave_button.setVisible(session.settings.presenting)
        self.health_button.setVisible(not session.settings.presenting)
        self.tour.refresh()
        self.back.setEnabled(session.navigation.trails[self.workspace.trail].can_move(-1))
        self.forward.setEnabled(session.navigation.trails[self.workspace.trail].can_move(1))
        self.spaces.setCurrentIndex(self.spaces.findData(session.store.state.space))
        text = self.workspace.query_text()
        if self._question.is_new(text):  # otherwise leave what is being typed
            self.query.setText(text)
            if self.query.hasFocus():
                self.query.selectAll()
        if opened:
            space = opened.space
            self.query.words = [] if isinstance(space, TextSpace) else space.hint_words
            size = [counted_items(space, len(space)), counted(space.dimensions, "dimension")]
            self.status.setText(joined(" · ", size))
            set_tip(self.status, space.columns_taken)
            self.health_button.setText(
                counted(len(space.warnings), "warning") if space.warnings else _("Health report")
            )

    def _show_title(self) -> None:
        keeper = self.keeper
        opened = self.session.spaces.current
        parts = []
        if keeper.path:
            mark = " •" if keeper.is_unsaved else ""
            parts.append(visible(keeper.path.stem + mark, 80))
        if opened:
            parts.append(visible(opened.space.name, 80))
        set_text(self, "windowTitle", joined(" – ", [*parts, "Lexiscope"]))

    def _study_sentences(self, word: str, passages: Sequence[tuple[str, str, str]]) -> None:
        senses: Any = self.workspace_for("senses")
        self.show_workspace("senses")
        senses.sources.study_passages(word, passages)

    def _finish_typing(self) -> None:
        """A box hands over its text when it loses the keyboard."""
        for box in filter(None, {self.focusWidget(), *self.workspace.findChildren(QPlainTextEdit)}):
            has_focus = box.hasFocus()
            QApplication.sendEvent(box, QFocusEvent(QEvent.Type.FocusOut))
            if has_focus:
                QApplication.sendEvent(box, QFocusEvent(QEvent.Type.FocusIn))

    def _list_spaces(self) -> None:
        self.spaces.clear()
        for origin, title in self.session.spaces.on_offer().items():
            self.spaces.addItem(visible(title, 80), origin)
        self._refresh()

    def _announce_space(self, origin: str) -> None:
        space = self.session.spaces.in_use[origin].space
        path = Path(origin)
        record = record_of(path) if path in saved_models() else None  # its text's warnings were shown in Train
        if warnings := record.advice if record else space.warnings:
            lines = (joined(": ", [visible(space.name), text]) for text in warnings)
            self.notice.say(joined("\n", lines), problem=True)
        # Only now, so that the first map is not kept waiting for the compiler.
        self._rasteriser.start(_load_drawing_kernels, self._relabel, self.notice.refuse)

    def _relabel(self, _result: None) -> None:
        for plot in self.findChildren(PlotView):
            plot.viewport().update()

    def _train_on(self, text: Path) -> None:
        self.workspace_for("train").take_files([text])
        self.show_workspace("train")

    def _hand_over(self, key: str, origin: str) -> None:
        self.workspace_for(key).receive(origin)
        self.show_workspace(key)

    def _train_again(self, key: str, origin: str) -> None:
        self.workspace_for(key).train_again(origin)
        self.show_workspace(key)

    def ask(self, text: str) -> None:
        if not text.strip(" "):
            return
        session = self.session
        able = bundled.able_to_answer(text, self.session.store.state.space)
        if able != session.store.state.space:
            if able not in session.spaces.in_use:
                session.spaces.open(able, then=partial(self.ask, text))
                return
            session.spaces.choose(able)
        if self.query.text() != text:  # another space brings its own question
            self.query.setText(text)
        self._question.is_new(text)
        if not self.workspace.take_query(text):
            self.show_workspace("explore")
            self.workspace.take_query(text)

    def _go(self, step: int) -> None:
        self.session.navigation.go(self.workspace.trail, step)
        if self.workspace.trail == Workspace.trail:
            self.show_workspace("explore")

    def examine(self) -> None:
        if self.session.spaces.current:
            HealthDialog(self.session, self.session.spaces.current.space, self).open()

    def export(self) -> None:
        dialog = ExportDialog(self.workspace, self.notice, self._figure_choices, self)
        dialog.page_wanted.connect(self.save_page)
        dialog.open()

    def _save_table(self, title: str) -> None:
        if make := self.workspace.tables().get(title):
            ask_to_save_table(self.workspace, title, make, self, self.notice.say, self.notice.refuse)

    def save_page(self) -> None:
        from explorer.gui.dialogs.page import PageDialog  # not before it is needed, to keep the start quick

        self.session.store.finishing.emit()
        PageDialog(self.workspace, self.notice, self).open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self.sheets.pass_on(paths, self._take_dropped, self)
        event.acceptProposedAction()

    def _take_dropped(self, paths: list[Path]) -> None:
        if any(map(is_project, paths)) or not self.workspace.take_files(paths):
            self.opener.open_all(paths)

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tabs(self._content, self.meters, self.health_button)
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            return
        if self.prompt.isVisible():
            self.prompt.dismiss.click()
        elif self.session.settings.presenting:
            self.appearance.switch_presenting()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        controls = {Qt.MouseButton.BackButton: self.back, Qt.MouseButton.ForwardButton: self.forward}
        if control := controls.get(event.button()):
            control.click()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._lookout.look()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.store.finishing.emit()
        if not self.quitter.may_close():
            event.ignore()
            return
        self.appearance.remember_layout(self.workspace.key)
        self.session.jobs.shut_down(0)
        self.autosaver.close()
        for workspace in self._workspaces.values():
            workspace.leave()
