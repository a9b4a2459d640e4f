"""The command palette, the sidebar and the menus, which all come from one table."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from explorer.gui.shell.palette import Palette
from explorer.gui.widgets.basics import Segments
from explorer.gui.workspaces.listing import WORKSPACES
from explorer.space.space import Space
from tests.gui.user import cells
from tests.making import written


def open_palette(user, keys="Ctrl+K"):
    user.window.activateWindow()
    user.until(user.window.isActiveWindow)
    user.window.query.setFocus()
    QTest.keySequence(user.window.query, QKeySequence(keys))
    return user.shown(Palette)


def found(user, palette, text):
    user.type(palette.box, text, enter=False, wait=False)
    return [row[0] for row in cells(palette.table)]


def test_it_finds_actions_pages_and_the_fields_terms_in_both_languages(user):
    palette = open_palette(user)
    assert ["Presentation mode", "View", "F5"] in cells(palette.table)
    for typed, first in {
        "evaluate": "Models › Scores", "t-SNE": "Workspace › Map", "tsne": "Workspace › Map",
        "bias": "Axes › Bias test", "WEAT": "Axes › Bias test", "polysemy": "Workspace › Senses",
        "train": "Workspace › Train", "page web": "Save as a web page…", "presentaton": "Presentation mode",
        "DARK": "Theme › Dark", "piano": "piano", "king - man + woman": "Look up “king - man + woman”",
        "save picture": "Export…", "3D": "Workspace › Map", "fine-tune": "Transfer › Fine-tuning",
        "font size": "Presentation mode", "New York": "newyork", "New Zealand": "Look up “New Zealand”",
        "new york senses": "newyork › See its senses", "chinese language": "Language › 简体中文",
    }.items():  # fmt: skip
        assert found(user, palette, typed)[0] == first, typed
    user.type(palette.box, "简体")
    palette = open_palette(user, "Ctrl+Shift+P")
    for typed, first in {"评测": "模型库 › 得分", "多义": "工作区 › 词义", "evaluate": "模型库 › 得分"}.items():
        assert found(user, palette, typed)[0] == first, typed
    found(user, palette, "热力图")
    user.click_cell(palette.table, 0)
    assert user.explore.similarity.isVisible() and QApplication.activeModalWidget() is None


def test_a_word_is_sent_to_a_workspace_and_stays_text(start, tmp_path):
    user = start(written(tmp_path, "<b>r&d(&x) 1 0 0\ncat 0 1 0\ncats 0 1 1\ndog 1 1 0\n", "words.txt"))
    user.press(user.window.sidebar.palette_button)
    palette = user.shown(Palette)
    user.type(palette.box, "<b>r")
    assert cells(palette.table)[0][:2] == ["<b>r&d(&x) › Show its neighbours", "Map"]
    QTest.keyClick(palette.box, Qt.Key.Key_Return)
    user.wait()
    assert user.explore.answer.name == "<b>r&d(&x)"
    palette = open_palette(user)
    assert found(user, palette, "Cat")[:2] == ["cat", "cats"]
    QTest.keyClick(palette.box, Qt.Key.Key_Down)
    QTest.keyClick(palette.box, Qt.Key.Key_Return)
    assert palette.box.text() == "cats › "
    user.type(palette.box, "dog odd one")
    assert user.window.workspace.key == "analogies" and user.window.session.store.state.analogy.odd.endswith("dog")


def test_it_runs_nothing_that_is_greyed_or_half_composed(user):
    palette = open_palette(user)
    assert found(user, palette, "redo")[0] == "Redo" and palette.table.current.title != "Redo"
    user.click_cell(palette.table, 0)
    assert palette.isVisible()
    found(user, palette, "dark")
    QApplication.sendEvent(palette.box, QInputMethodEvent("zhu ti", []))
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Escape):
        QTest.keyClick(palette.box, key)
    assert palette.isVisible() and palette.table.current.title == "Theme › Dark"
    QApplication.sendEvent(palette.box, QInputMethodEvent())
    QTest.keyClick(palette.box, Qt.Key.Key_Escape)
    assert QApplication.activeModalWidget() is None and user.window.session.settings.theme == "system"


def test_a_rare_word_is_found_though_only_the_commonest_are_scanned(qtbot, monkeypatch):
    monkeypatch.setattr("explorer.space.space._HINT_WORDS", 10)
    space = Space("many", [f"w{at}" for at in range(1000)], np.ones((1000, 2), np.float32))
    palette = Palette([], space, lambda _word: [], print, None)
    palette.box.setText("w99")
    assert [row[0] for row in cells(palette.table)] == ["w99", "Look up “w99”"]
    palette.reject()


def test_every_listed_page_is_a_page_of_its_workspace_and_the_sidebar_fits(start, tmp_path):
    window = start(written(tmp_path, "cat 0 1 0\ncats 0 1 1\ndog 1 1 0\n", "words.txt")).window
    for listed in WORKSPACES:
        switches = window.workspace_for(listed.key).findChildren(Segments)
        titles = {(key, button.text()) for switch in switches for key, button in switch.buttons.items()}
        assert titles >= {(page.key, page.title) for page in listed.pages}
    window.resize(window.minimumSize())
    assert window.sidebar.minimumSizeHint().height() <= window.sidebar.height() < 520


def test_menus_and_drop_down_lists_have_the_width_of_the_present_language(start, tmp_path):
    def widths(user):
        bar = user.window.menuBar()
        measured = [bar.actionGeometry(action).width() for action in bar.actions()]
        for menu in bar.findChildren(QMenu):
            menu.popup(bar.pos())
            measured.append(menu.width())
            menu.hide()
        return measured + [user.explore.controls.scope.width()]

    path = written(tmp_path, "cat 0 1 0\ncats 0 1 1\ndog 1 1 0\n", "words.txt")
    user = start(path)
    english = widths(user)
    user.menu("View", "Language", "简体中文")
    chinese = widths(start(path))
    assert chinese[-1] != english[-1]
    user.until(lambda: widths(user) == chinese)  # the layout takes a few turns of the event loop
    user.window.appearance.choose_language("en")
    user.until(lambda: widths(user) == english)
