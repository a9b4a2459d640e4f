import os

import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QInputMethodEvent, QTextLayout
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from explorer.drawing.fonts import HAN_FAMILY, LABEL
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.startup.process import reach_fcitx
from tests.gui.user import cells


@pytest.fixture
def student(start):
    return start("chinese")


def compose(box, unfinished="", finished=""):
    """What an input method sends: the text that has been chosen, and the letters that are still open."""
    event = QInputMethodEvent(unfinished, [])
    event.setCommitString(finished)
    QApplication.sendEvent(box, event)


def offers(box):
    return [box.popup.model().index(at, 0).data() for at in range(box.popup.model().rowCount())]


def fonts_drawing(text, font):
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert all(all(run.glyphIndexes()) for run in layout.glyphRuns())
    return {run.rawFont().familyName() for run in layout.glyphRuns()}


def test_a_student_solves_the_sum_and_exports_it(user, tmp_path):
    user.choose(user.window.spaces, "Chinese 20k")
    assert {"国王", "男人", "女人"} <= {label.text for label in user.explore.plot.drawn.labels}
    analogies = user.go("analogies")
    user.ask("北京－中国＋法國")
    assert "Took “法國” as “法国”" in analogies.remarks.text()
    assert analogies.slots.answer.text() == "巴黎"
    user.ask("国王－男人＋女人")
    assert analogies.slots.answer.text() == "女王"
    user.press(user.window.export_button)
    user.press(user.shown(ExportDialog).formats.buttons[".svg"])
    for name in ("女王.svg", "again.svg"):  # each is drawn on a thread of its own
        user.press(user.shown(ExportDialog).save_button)
        user.name_file(tmp_path / name)
        svg = (tmp_path / name).read_text(encoding="utf-8")
        assert ">女王</text>" in svg and f'<use xlink:href="#h{ord("女"):X}"' in svg
    user.press_titled("Close")
    fonts = [user.window.query.font(), analogies.matches.font(), analogies.slots.answer.font(), QToolTip.font()]
    assert all(fonts_drawing("国王國王", font) == {HAN_FAMILY} for font in [*fonts, LABEL.font()])


def test_a_half_composed_word_is_neither_completed_nor_asked(student):
    box, project = student.window.query, student.window.session.store.state
    box.setFocus()
    box.selectAll()
    compose(box, "guo")
    assert not box.popup.isVisible()
    compose(box, finished="国")
    compose(box, "wang")
    assert box.popup.isVisible() and "国家" in offers(box)  # closing it would reset the input method
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
        QTest.keyClick(box, key)
    student.wait()
    assert box.hasFocus() and student.window.session.store.state == project
    compose(box, "nan", finished="王－")
    assert "国家" in offers(box)
    compose(box, finished="男")
    student.click_row(box.popup, offers(box).index("男人"))
    assert student.window.session.store.state.query == "国王－男人"


def test_enter_works_again_when_the_composing_is_given_up_or_replaced(student):
    box = student.window.query
    student.type(box, "猫", enter=False)
    compose(box, "mi")
    compose(box)
    QTest.keyClick(box, Qt.Key.Key_Return)
    student.wait()
    assert student.window.session.store.state.query == "猫"
    compose(box, "gou")
    box.setText("蹲")
    QTest.keyClick(box, Qt.Key.Key_Return)
    student.wait()
    assert student.window.session.store.state.query == "蹲"


def test_a_list_is_not_plotted_in_the_middle_of_a_word(student):
    analogies = student.go("analogies")
    student.press_titled("Pairs")
    earlier = student.window.session.store.state.analogy.pairs
    student.type(analogies.list, "男人：", enter=False)
    compose(analogies.list, "nvren")
    student.until(lambda: not analogies._pause.isActive())
    assert student.window.session.store.state.analogy.pairs == earlier
    compose(analogies.list, finished="女人")
    student.until(lambda: analogies.plot.shown.title == "男人 → 女人")


@pytest.mark.parametrize(
    ("asked", "plugin", "used"), [("fcitx", "ibus", "ibus"), ("fcitx", "fcitx5", "fcitx"), ("xim", "ibus", "xim")]
)
def test_fcitx_is_reached_as_ibus_if_its_plugin_is_missing(monkeypatch, tmp_path, asked, plugin, used):
    (folder := tmp_path / "platforminputcontexts").mkdir()
    (folder / f"lib{plugin}platforminputcontextplugin.so").touch()
    monkeypatch.setattr(QCoreApplication, "libraryPaths", lambda: [str(tmp_path)])
    monkeypatch.setenv("QT_IM_MODULE", asked)
    monkeypatch.setenv("IBUS_USE_PORTAL", "")
    reach_fcitx()
    assert (os.environ["QT_IM_MODULE"], bool(os.environ["IBUS_USE_PORTAL"])) == (used, used != asked)


def test_a_chinese_space_is_scored_on_chinese_questions(student):
    evaluate = student.go("models").scores
    name, _, coverage = cells(evaluate.sets)[3]
    assert (name, coverage) == ("Chinese analogies", "n=854") and len(evaluate.plot.shown.bars.bars) == 9
