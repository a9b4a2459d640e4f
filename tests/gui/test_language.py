"""The window in Chinese."""

import json
import os
import struct
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QDialog, QLineEdit

from explorer.drawing.fonts import SMALL, text_width
from explorer.drawing.frame import _wrapped
from explorer.gui import language
from explorer.gui.widgets.basics import Segments
from explorer.gui.widgets.options_form import OptionsForm
from explorer.places import cache_folder
from tests.gui.reading import english_in, texts
from tests.gui.user import cells, said
from trainers.catalog import METHODS
from trainers.text.han import has_han


@pytest.fixture
def chinese_system(start, monkeypatch):
    monkeypatch.setattr(language, "system_language", lambda: "zh_CN")


@pytest.fixture
def namesakes(tmp_path):
    """A space whose every name is also one of the window's own."""
    rows = ["word,Colour,v1,v2,v3", "Train,Cancel,0.9,0.1,0.2", "Word,Open,0.8,0.3,0.1", "zero,Open,0.1,0.9,0.2"]
    rows += ["Cancel,Cancel,0.2,0.2,0.9", "Export,Open,0.5,0.6,0.4", "Layer 3,Cancel,0.4,0.1,0.7"]
    (tmp_path / "Models").write_text("\n".join(rows))
    return tmp_path / "Models"


def test_switching_keeps_the_work_and_is_remembered(start, home):
    user = start()
    user.ask("violin")
    user.go("analogies")
    user.ask("king - man + woman")
    before = texts(user.window)
    user.menu("View", "Language", "简体中文")
    plot = user.analogies.plot.shown
    assert user.window.tabs["explore"].text().strip() == "分布图"
    assert plot.title == "king − man + woman ≈ queen" and "投影平面" in plot.caption
    assert user.explore.word.heading.text() == "violin" and user.window.status.text() == "50,000 个词 · 300 维"
    assert QCoreApplication.translate("QLineEdit", "&Copy").startswith("复制")
    assert json.loads((home / "settings.json").read_text())["language"] == "zh_CN"

    user.menu("视图", "语言", "English")
    assert texts(user.window) == before
    user.menu("View", "Language", "简体中文")
    language.use_language("en")
    window = start().window
    assert (window.open_button.text(), window.spaces.currentText()) == ("打开…", "中文 20k")


def test_switching_keeps_a_number_that_is_half_typed(user):
    form = user.go("train").settings.form
    user.type(form.editors["epochs"], "33", enter=False)
    user.menu("View", "Language", "简体中文")
    assert (form.editors["epochs"].text(), form.values()["epochs"]) == ("33", 33)


@pytest.mark.parametrize(
    ("stored", "title"), [({}, "打开…"), ({"language": "en"}, "Open…"), ({"language": ["tlh"]}, "打开…")]
)
def test_it_follows_the_system_unless_told_otherwise(start, chinese_system, home, namesakes, stored, title):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "theme": "light"} | stored))
    assert start(namesakes).window.open_button.text() == title


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only there does the environment set the language")
@pytest.mark.parametrize(
    ("spoken", "chosen"), [("zh_CN", "zh_CN"), ("fr:zh_TW", "zh_CN"), ("en:zh", "en"), ("de", "en")]
)
def test_the_system_is_asked_for_its_languages(spoken, chosen):
    code = "from explorer.gui.language import system_language; print(system_language())"
    variables = os.environ | {"LANGUAGE": spoken, "LC_ALL": "C.UTF-8"}
    ended = subprocess.run(
        [sys.executable, "-c", code], env=variables, cwd=Path(__file__).parents[2], capture_output=True
    )
    assert ended.stdout.decode().strip() == chosen


def test_the_users_text_is_never_translated(start, chinese_system, namesakes):
    user = start(namesakes)
    window, explore = user.window, user.explore
    user.ask("Train")
    assert window.spaces.currentText() == "Models" and window.windowTitle() == "Models – Lexiscope"
    assert explore.word.heading.text() == "Train" and explore.matches.model().index(0, 0).data() == "Word"
    assert explore.word.detail.text() == "第 1 个词，共 6 个 · 3 维\nColour: Cancel"
    user.choose(explore.controls.colouring, "Colour")
    scene = explore.plot.shown
    assert scene.title.startswith("Models · ") and has_han(scene.caption)
    assert scene.cloud.legend.title == "Colour" and sorted(scene.cloud.legend.names) == ["Cancel", "Open"]
    assert {label.text for label in explore.plot.drawn.labels} >= {"Train", "Word", "Layer 3"}
    user.ask("Cancl")
    assert said(explore.notice) == "Models 中没有“Cancl”。它只有 6 个词。你要找的是不是这个？"
    assert [one.text() for one in explore.notice.buttons] == ["Cancel", "根据句子估计向量…"]

    user.go("analogies")
    user.ask("Train - Word + Cancel")
    assert "Cancel" in user.analogies.plot.shown.cloud.words and user.analogies.plot.shown.caption.startswith(
        "Models · "
    )
    (questions := namesakes.with_name("Train.txt")).write_text(
        ": Cancel\nTrain Word Cancel zero\nWord Train zero Cancel"
    )
    user.go("models")
    user.drop(questions)
    assert [bar.name for bar in user.models.scores.plot.shown.bars.bars] == ["Cancel", "全部"]
    assert ["Train", "Word", "Cancel", "zero"] in [row[:4] for row in cells(user.models.scores.mistakes.table)]
    assert cells(user.models.scores.mistakes.table)[0][-2:] == ["Cancel", "查看"]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"%PDF-1.7", "Train 是 PDF，不是词向量。要从中学习词向量，请用它来训练。"),
        (
            b"3 2\na " + struct.pack("<2f", 0.5, 0.2) + b"b " + struct.pack("<2f", 0.1, 0.3) + b"c \0\0",
            "Train: 文件在第 2 行（共 3 行）之后被截断，像是下载中断了。重新下载即可得到其余部分。",
        ),
        (b"", "Train 是空的。请重新下载或保存。"),
        (b"a 0.5 0.2\nb 0.1 0.3\na 0.2 0.2\n", "Train: 已跳过 1 行（词重复，保留第一个）：第 3 行（“a”）。"),
    ],
)
def test_what_the_readers_say_is_translated(start, chinese_system, namesakes, content, expected):
    user = start(namesakes)
    (path := namesakes.with_name("Train")).write_bytes(content)
    user.drop(path)
    assert said(user.window.notice) == expected


def test_no_english_is_left_in_any_workspace_or_dialog(start, chinese_system, tmp_path, corpus):
    (path := tmp_path / "词.txt").write_text("猫 0.9 0.1 0.2\n狗 0.8 0.3 0.1\n鱼 0.1 0.9 0.2\n鸟 0.2 0.2 0.9", "utf-8")
    user, shown = start(path), set()
    user.train.settings.use_text([corpus])
    for key in user.window.tabs:
        workspace = user.go(key)
        for pages in workspace.findChildren(Segments):
            for button in filter(lambda one: one.isVisible() and one.isEnabled(), pages.buttons.values()):
                user.press(button)
                shown.update(texts(user.window))
    for title in ("获取词向量", "诊断报告", "导出", "缓存"):
        user.menu("文件", title)
        shown.update(texts(user.shown(QDialog)))
        user.shown(QDialog).reject()
    for method in METHODS.values():
        shown.update([*texts(OptionsForm(method.options)), language.tr(method.summary)])

    # What is English by nature: bundled examples, what models make of them, and paths.
    proposed = [box.placeholderText() for box in user.window.findChildren(QLineEdit) if box.maxLength() == 60]  # names
    data = {*texts(user.predict.examples), str(corpus), str(cache_folder())}
    data |= {*proposed, *(one.samples.text() for one in user.predict.columns)}
    data |= {user.models.scores.unknown.text(), "Export..."}  # pyqtgraph's, unused
    data.add("abroad or at home")  # an axis for the bundled addresses
    assert len(shown) > 500
    words = ["bank", *user.senses.uses.names, "will"]  # the last changed most in the example of Compare
    assert not (left := english_in(sorted(shown - data), words)), "\n".join(left)


def test_chinese_wraps_between_characters_but_not_before_a_stop(qapp):
    text = "这个平面是为展示偏移量而选的，所以效果显得比实际好。排名依据的是全部 300 维上的余弦相似度。"
    for room in range(60, 200, 7):
        lines = _wrapped(text, room)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(text_width(line, SMALL) <= room + 0.1 and line[0] not in "，。" for line in lines)
