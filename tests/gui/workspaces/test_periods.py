"""Axes through periods, and two languages, by clicking."""

import csv
import json
import shlex
import shutil
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtWidgets import QDialog

import explorer
from explorer.cli.main import main
from explorer.gui.dialogs.page_views import gatherer
from explorer.gui.shell.named_views import NameDialog
from explorer.project.codec import decoded, encoded
from explorer.project.file import Contents
from explorer.project.project import Project
from explorer.project.record import method_record
from tests.gui.user import cells, said
from tests.making import SAMPLES, two_languages
from trainers.base.progress import silent


def recorded(user, folder, command, capsys, monkeypatch):
    """Check that the project is saved whole, and run its record's command."""
    project = user.window.session.store.project
    assert decoded(Project, json.loads(json.dumps(encoded(project))), "project") == project
    record = method_record(Contents(project), folder)
    line = next(line for line in reversed(record.splitlines()) if line.startswith(f"    lexiscope {command}"))
    monkeypatch.chdir(folder)
    capsys.readouterr()
    assert main([*shlex.split(line)[1:], "--json"]) == 0
    return record, json.loads(capsys.readouterr().out)


def exported(user, title, path):
    user.press(user.window.export_button)
    user.press(user.shown(QDialog).table_buttons[title])
    user.name_file(path)
    user.press_titled("Close")
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_a_word_and_a_bias_are_followed_through_a_study(start, tmp_path, capsys, monkeypatch):
    out = shutil.copytree(SAMPLES / "noise-v2", tmp_path / "out")
    shutil.copy(out / "1800-1807.npz", out / "1850-1857.npz")
    models = sorted(out.glob("*.npz"))
    user = start(*models)
    compare = user.go("compare")
    user.choose(compare.sides[0], "1800-1807.npz")
    user.choose(compare.sides[1], "1900-1907.npz")
    page = user.go("axes").periods
    user.press_titled("By period")
    assert len(cells(page.periods.table)) == 2 and "repeats" in page.plot.shown.caption
    assert len(recorded(user, tmp_path, "axis out/", capsys, monkeypatch)[1]) == len(cells(page.table)) == 6

    user.type(page.axis.high, "law1, law2, law3, law4")
    user.type(page.axis.low, "cat1, cat2, cat3, qqzz")
    user.type(page.words, "cat5", enter=False)
    user.until(lambda: page.table.isVisible())
    user.ask("cat0")
    user.choose(page.periods.add, "1850-1857.npz")
    user.press(page.periods.earlier)
    user.press(page.periods.remove)
    assert len(page.plot.shown.trends.periods) == 2
    user.menu("Project", "Undo")
    trends = page.plot.shown.trends
    assert trends.periods == ["1800-1807", "1850-1857", "1900-1907"] and "3 repeats" in page.plot.shown.caption
    assert np.sign([one.values for one in trends.series]).tolist() == [[-1, -1, -1], [-1, -1, 1]]
    assert "qqzz" in said(page.notice)
    rows = exported(user, "Values by period", tmp_path / "values.csv")
    _record, printed = recorded(user, tmp_path, "axis out/", capsys, monkeypatch)
    assert [float(row["low"]) for row in rows[3:]] == pytest.approx([one["low"] for one in printed[1]["points"]])
    in_python = explorer.periods(*models).axis("law1 law2 law3 law4", "cat1 cat2 cat3 qqzz", words=["cat0"])
    assert (
        in_python.lines[0].change._asdict() == pytest.approx(printed[1]["change"])
        and printed[1]["change"]["value"] > 0.3
    )

    user.click_cell(page.table, 1)
    assert [one.name for one in page.plot.shown.trends.series] == ["cat0"]
    user.press(page.all_words)
    user.type(page.axis.low, "cat1, qqzz")
    assert all(cell.endswith("?") for cell in cells(page.table)[0][1:4]) and "hollow" in page.plot.shown.caption

    user.press_titled("Bias test", page.subject)
    lists = "law5 law6 law7", "cat5 cat6 cat7", "law1 law2", "cat1 cat2"
    for box, words in zip(page.test.lists.values(), lists, strict=True):
        user.type(box, words, enter=False)
    user.until(lambda: page.table.isVisible() and cells(page.table)[0][2] == "0.050")
    _record, printed = recorded(user, tmp_path, "weat out/", capsys, monkeypatch)
    assert [one["value"] for one in printed["points"]] == pytest.approx(page.plot.shown.trends.series[0].values)

    user.menu("View", "Name this view")
    user.type(user.shown(NameDialog).name, "bias")
    user.press(page.periods.compared)
    assert len(page.plot.shown.trends.periods) == 2
    view, _showing = gatherer(user.axes)(silent)
    assert len(view.sheets[0].scene.trends.periods) == 3


def test_english_and_chinese_share_a_map(user):
    compare = user.go("compare")
    user.choose(compare.sides[1], "Chinese 20k")
    assert "cannot be aligned" in said(compare.notice)
    user.press_titled("Align by a dictionary")
    page = compare.languages
    assert not said(compare.notice) and "model-labelled" in page.facts.text()
    user.ask("tiger")  # which is not in the dictionary
    assert {"虎", "老虎"} & {row[1].split()[0] for row in cells(page.table)[:5]}
    assert page.map.shown.cloud.colours.tolist() == [0] * 16 + [1] * 15


def test_two_languages_are_aligned_by_a_dropped_dictionary(start, tmp_path, capsys, monkeypatch):
    for name, (words, vectors) in zip(("french", "welsh"), two_languages(noise=0.4, wider=4), strict=True):
        explorer.from_arrays([*words[:-1], "pain"], vectors).save(tmp_path / f"{name}.npz")
    (tmp_path / "pairs.txt").write_text("".join(f"cat{at} chat{at}\n" for at in range(200)))
    user = start(tmp_path / "french.npz", tmp_path / "welsh.npz")
    compare = user.go("compare")
    page = compare.languages
    user.choose(compare.sides[0], "french.npz")
    user.choose(compare.sides[1], "welsh.npz")
    user.press_titled("Languages")
    assert "too little to align" in said(page.notice) and not page.exports

    user.drop(tmp_path / "pairs.txt")
    user.ask("chat250")
    assert cells(page.table)[0][1].startswith("cat250 ") and "200 pairs from pairs.txt" in page.facts.text()
    user.click_cell(page.table, 0, 1)
    assert page.word.text() == "cat250" and cells(page.table)[0][0].startswith("chat250 ")
    user.ask("pain")
    user.press(page.other)
    record, printed = recorded(user, tmp_path, "align", capsys, monkeypatch)
    assert printed["words"][0]["space"] == 2 and "lexiscope compare" not in record
    assert f"at 1: {printed['precision_at_1']:.1%}" in page.score.text()
    rows = exported(user, "Held-out words", tmp_path / "tested.csv")
    assert np.mean([row["rank"] == "1" for row in rows]) == printed["precision_at_1"]

    user.press(page.save)
    user.name_file(tmp_path / "both.csv")
    joint = user.window.session.spaces.current.space
    assert user.explore.isVisible() and len(joint) == 600 and {"pain", "pain#2"} < set(joint.words)
    assert set(joint.columns["language"].values) == {"french", "welsh"}


def test_the_example_suits_the_periods_and_not_the_current_space(start, tmp_path):
    out = shutil.copytree(SAMPLES / "noise-v2", tmp_path / "out")
    user = start("chinese")
    store = user.window.session.store
    store.edit_bench(compare=replace(store.bench.compare, spaces=tuple(map(str, sorted(out.glob("*.npz"))))))
    page = user.go_to_page("axes", "periods")
    assert page.axis.high.text().isascii() and cells(page.table) and page.plot.shown.trends
