import csv
import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QDialog

import explorer
from explorer.features.axes.state import AxesState
from explorer.gui.dialogs import passages
from explorer.gui.shell.named_views import NameDialog
from explorer.gui.workspaces.axes.editors import BiasEditor
from explorer.project.record import method_record
from tests.gui.user import cells, said


def test_a_remedy_goes_away_as_soon_as_its_question_does(user):
    page = user.go("axes").placing
    user.type(page.across.high, "qqqqzzzzxxxx")
    assert [one.text() for one in page.notice.buttons] == ["Use the example"]
    user.type(page.across.high, "queen", wait=False)
    assert not page.notice.buttons


def test_axes_are_defined_plotted_and_exported_by_clicking(user, tmp_path):
    session, page = user.window.session, user.go("axes").placing
    assert session.store.bench.axes == AxesState(placed_in="english") and cells(page.extremes)[0][::2] == [
        "himself",
        "pregnant",
    ]
    assert user.label_at("nurse").x() > user.label_at("engineer").x()

    user.press(page.up.new)
    user.type(page.up.name, "<b>wealth")
    user.type(page.up.high, "rich - poorr")
    user.press_titled("poor", page.notice)
    assert page.up.high.text() == "rich - poor" and page.plot.shown.y_label == "poor  ←  <b>wealth  →  rich"
    user.ask("astronaut")
    assert page.plot.shown.cloud.words[-1] == "astronaut" and len(cells(page.extremes)[0]) == 8

    user.press(user.window.export_button)
    user.press(user.shown(QDialog).table_buttons["Extremes"])
    user.name_file(tmp_path / "ends.csv")
    rows = list(csv.reader((tmp_path / "ends.csv").read_text("utf-8-sig").splitlines()))
    assert len(rows) == 61 and rows[1][:3] == ["gender", "high", "pregnant"]
    user.press_titled("Close")

    user.press(page.across.delete)
    assert page.across.name.text() == "<b>wealth" and not page.up.high.isVisible()
    session.store.edit_bench(axes=AxesState())
    user.wait()
    assert page.across.name.text() == "gender" and "astronaut" not in page.words.toPlainText()

    user.go("explore")
    user.ask("king")
    user.word_menu("king", "Plot it on the axes")
    assert page.isVisible() and page.plot.shown.cloud.words[-1] == "king"


def test_a_bias_is_tested_and_its_direction_removed(user):
    session, axes = user.window.session, user.go("axes")
    user.press_titled("Bias test")
    assert axes.bias.verdict.text() == "Effect size 1.064, p = 0.015"
    user.type(axes.bias.editor.lists["x"], "math, algebra, qqzz", enter=False)
    user.until(lambda: axes.bias.missing.text() == "Missing: qqzz")
    user.choose(axes.bias.editor.examples, "Maths and arts, by gender")

    user.press_titled("Remove a direction")
    preview = cells(axes.removal.measures)
    assert preview[0][2] == "0.000" and float(preview[1][1]) == pytest.approx(1.06, abs=0.02)
    user.press(axes.removal.make)
    (removal,) = session.store.bench.axes.removals
    assert (removal.source, removal.axis.name, session.store.state.space) == ("english", "gender", removal.result)
    assert Path(removal.result).name == "English 50k without gender.npz" and cells(axes.removal.measures) == preview
    assert not axes.removal.make.isEnabled()

    wanted = []
    session.navigation.workspace_wanted.disconnect()
    session.navigation.workspace_wanted.connect(wanted.append)
    user.press(axes.removal.compare)
    assert (wanted, session.store.bench.compare.spaces) == (["compare"], ("english", removal.result))
    user.press_titled("Words on axes")
    assert "was removed" in said(axes.placing.notice)


def test_the_chinese_space_has_its_own_examples(start):
    user = start("chinese")
    axes = user.go("axes")
    assert "护士" in axes.plot.shown.cloud.words and not said(axes.placing.notice)
    user.press_titled("Bias test")
    assert "代数" in axes.plot.shown.cloud.words


def test_passages_are_read_located_saved_and_sent(start, tmp_path, monkeypatch):
    monkeypatch.setattr(passages, "MOST_LISTED", 20)
    for period, line in (("1800", "We sat on the Bank of the river"), ("1900", "The <b> bank lent us money")):
        (folder := tmp_path / "texts" / period).mkdir(parents=True)
        (folder / f"{period}.txt").write_text("".join(f"{line} {count} times.\n" for count in range(30)))
        explorer.train("onehot", folder, tmp_path / f"{period}.lexi")
    user = start(tmp_path / "1800.lexi")
    session = user.window.session
    user.ask("bank")
    user.word_menu("bank", "Show its concordance")
    dialog = user.shown(passages.PassagesDialog)
    assert cells(dialog.table)[0][1:] == ["1800.txt", "We sat on the", "Bank", "of the river 0 times."]
    assert "30 occurrences" in dialog.summary.text() and len(dialog.table.rows) == 20

    shutil.move(tmp_path / "texts", tmp_path / "moved")
    user.press_titled("Concordance")
    assert "no longer there" in said(user.shown(passages.PassagesDialog).notice)
    session.navigation.passages_wanted.emit("bank", [str(tmp_path / f"{period}.lexi") for period in ("1800", "1900")])
    user.wait()
    dialog = user.shown(passages.PassagesDialog)
    user.press_titled("Locate the texts…", dialog)
    user.name_file(tmp_path / "moved")
    assert not said(dialog.notice) and len(session.store.bench.passages.moved) == 2
    assert cells(dialog.table)[-1][:4] == ["1900", "1900.txt", "The <b>", "bank"]

    user.press(dialog.save)
    user.name_file(tmp_path / "all.csv")
    assert len((tmp_path / "all.csv").read_text().splitlines()) == 61
    user.press(dialog.send)
    senses = user.senses
    assert senses.uses.found_in == (("1800", "1800.txt"),) * 20 + (("1900", "1900.txt"),) * 20
    assert sorted(line[6:] for line in senses.answer.shares.text().split("\n")[1:]) == ["0 / 20", "20 / 0"]
    assert session.store.bench.senses.shown.source == "1800, 1900" and not session.store.bench.senses.typed
    assert senses.tables()["Sentences"]().rows[-1][-2:] == ("1900", "1900.txt")


def test_own_tests_and_named_views_come_back_and_are_recorded_in_their_space(user, tmp_path):
    session, axes = user.window.session, user.go("axes")
    user.menu("View", "Name this view")
    user.type(user.shown(NameDialog).name, "jobs")
    user.choose(axes.placing.examples, "Animals by size and danger")
    user.press_titled("Bias test")
    user.type(axes.bias.editor.lists["x"], "math, algebra, qqzz", enter=False)
    user.choose(axes.bias.editor.examples, "Flowers and insects")
    assert "estimated from 100,000" in axes.plot.shown.caption and "Left out 8 words" in axes.plot.shown.caption
    user.choose(axes.bias.editor.examples, "Your test: Maths / Arts, Male terms / Female terms")
    assert axes.bias.missing.text() == "Missing: qqzz"
    user.menu("View", "Named views", "jobs")
    assert "nurse" in axes.plot.shown.cloud.words and len(session.store.bench.axes.layout.axes) == 3

    user.go("explore")
    user.choose(user.window.spaces, "Chinese 20k")
    record = method_record(user.window.keeper.contents())
    assert "lexiscope weat english" in record and "| missing | qqzz |" in record and "axis chinese" not in record
    assert "## Axes, in the view jobs" in record


def test_an_example_s_name_does_not_outlive_its_words(user):
    page = user.go("axes").placing
    user.type(page.across.high, "she, woman")
    assert page.plot.shown.title.startswith("gender")
    user.type(page.across.high, "expensive")
    user.type(page.across.low, "cheap")
    assert page.plot.shown.title.startswith("expensive − cheap") and "gender" not in page.plot.shown.x_label
    user.type(page.across.name, "price")
    user.type(page.across.high, "costly")
    assert page.plot.shown.title.startswith("price")
    bias = user.go_to_page("axes", "test")
    (editor,) = bias.panel.findChildren(BiasEditor)
    user.type(editor.lists["x"], "football, rugby, boxing", enter=False)
    user.until(lambda: bias.plot.shown.title.startswith("X / Arts"))
