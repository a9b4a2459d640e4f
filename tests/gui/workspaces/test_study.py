"""A researcher's whole study: made by clicking, reopened on another machine, and repeated from its record."""

import csv
import shlex
import shutil
from pathlib import Path

from explorer.cli.main import main
from explorer.features.train.library import saved_models
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.dialogs.passages import PassagesDialog
from tests.gui.user import cells, said
from tests.periods import SWAPPED, dated_folder


def test_a_study_is_handed_over_and_repeated_from_its_record(start, tmp_path, home, monkeypatch):
    user = start()
    compare = user.go("compare")
    user.press(compare.own_button)
    user.name_file(dated_folder(tmp_path / "here" / "novels", (1800, 1850, 1900), texts=3))
    user.type(compare.texts.training.editors["dimensions"], "8")
    user.type(compare.texts.training.editors["epochs"], "3")
    user.type(compare.repeating.editors["repeats"], "3")
    user.press(compare.train_button)
    ranking = cells(compare.changes.table)
    assert {row[0] for row in ranking[:2]} == set(SWAPPED)
    user.go("axes")
    user.ask("astronaut")
    user.go("compare")
    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(tmp_path / "here" / "study.lexiscope")

    there = (tmp_path / "here").rename(tmp_path / "那里 2")
    shutil.rmtree(home / "models")
    monkeypatch.setenv("LEXISCOPE_HOME", str(tmp_path / "other home"))
    other = start(there / "study.lexiscope")
    assert not said(other.window.notice) and cells(other.compare.changes.table) == ranking
    other.press(other.compare.panel.passages)
    dialog = other.shown(PassagesDialog)
    assert not said(dialog.notice) and {row[3] for row in cells(dialog.table)} == {ranking[0][0]}
    dialog.close()
    other.press(other.window.export_button)
    other.press((dialog := other.shown(ExportDialog)).table_buttons["Ranking"])
    other.name_file(there / "ranking.csv")
    dialog.close()
    other.menu("Project", "Export a record")
    other.name_file(tmp_path / "method.md")

    record = (tmp_path / "method.md").read_text("utf-8")
    assert "not on this computer" not in record and record.count("novel-1851.txt") == 1
    commands = [shlex.split(line)[1:] for line in record.splitlines() if line.startswith("    lexiscope ")]
    assert {command[0] for command in commands} == {"study", "compare", "axis"}
    monkeypatch.chdir(there)  # the commands run in the project's folder
    assert all(main(command) == 0 for command in commands)
    first, again = (
        list(csv.reader(Path(name).read_text("utf-8-sig").splitlines())) for name in ("ranking.csv", "changes.csv")
    )
    assert first == again


def test_groups_that_finish_late_stay_out_of_the_next_project(user, tmp_path):
    compare = user.go("compare")
    user.press(compare.own_button)
    user.name_file(dated_folder(tmp_path / "novels", (1800, 1850, 1900), texts=1))
    user.press(compare.train_button, wait=False)
    user.window.keeper.start_anew()
    user.press_titled("Discard them")
    assert not user.window.session.store.bench.compare.spaces and len(saved_models()) > 1
    assert "earlier project" in said(user.window.notice)
