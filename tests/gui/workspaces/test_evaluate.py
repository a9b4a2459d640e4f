"""The page of scores in Models."""

import zipfile

from explorer.gui.dialogs.columns import ColumnDialog, ReadAgainDialog
from explorer.gui.dialogs.export import ExportDialog
from tests.gui.shell.test_projects import undo
from tests.gui.user import cells, said
from tests.making import written


def test_mistakes_can_be_browsed_and_followed(user):
    evaluate = user.go("models").scores
    assert (
        cells(evaluate.sets)[0] == ["Google analogies", "73.6%", "n=16,032"]
        and len(evaluate.plot.shown.bars.bars) == 15
    )
    user.choose(evaluate.mistakes.sections, "family")
    rows = cells(evaluate.mistakes.table)
    assert {row[5] for row in rows} == {"family"} and evaluate.mistakes.count.text() == f"{len(rows)} mistakes"
    user.click_cell(evaluate.mistakes.table, 0, 6)
    assert user.analogies.isVisible() and user.analogies.slots.answer.text() == rows[0][4]
    user.go("models")
    user.click_cell(evaluate.sets, 2)
    first, second, *_, verdict = cells(evaluate.mistakes.table)[0]
    assert verdict.startswith("too") and len(evaluate.plot.shown.cloud.points) > 990
    user.click_cell(evaluate.mistakes.table, 0, 1)
    assert user.explore.isVisible() and user.window.query.text() == second


def test_own_questions_are_scored_and_exported(user, tmp_path):
    evaluate = user.go("models").scores
    user.press(evaluate.add_button)
    user.name_file(written(tmp_path, "Once upon a time there was a file.\n"))
    assert "not a list of questions" in said(evaluate.notice)
    user.drop(written(tmp_path, "man king woman queen\nman king woman apple\nman king woman zzzz\n", "mine.txt"))
    assert cells(evaluate.sets)[3] == ["mine.txt", "50.0%", "n=2"] and "zzzz" in evaluate.unknown.text()
    user.press(user.window.export_button)
    user.press(user.shown(ExportDialog).table_buttons["Mistakes"])
    user.name_file(tmp_path / "wrong.csv")
    assert (tmp_path / "wrong.csv").read_text().endswith("apple,queen\n")
    user.press_titled("Close")


RATINGS = "w1;w2;similarité;relatedness\ncat;dog;8,5;1\ncar;bus;7;2\nsun;fork;1;9\ntree;piano;0,5;8\n"


def test_an_ambiguous_column_is_asked_for_and_can_be_changed_and_undone(user, tmp_path):
    evaluate = user.go("models").scores
    user.drop(written(tmp_path, RATINGS.encode("utf-16"), "mine.csv"))
    asking = user.shown(ColumnDialog)
    assert cells(asking.preview)[0] == ["cat", "dog", "8,5", "1"]
    user.click_cell(asking.preview, 0, 3)
    user.press(asking.use_button)
    assert float(cells(evaluate.sets)[3][1]) < 0 and "ratings from “relatedness”" in evaluate.columns.text()
    assert evaluate.columns.isVisible()
    user.press(evaluate.columns_button)
    choosing = user.shown(ReadAgainDialog)
    user.type(choosing.form.editors["rating_column"], "3", enter=False)
    user.press(choosing.read_button)
    assert float(cells(evaluate.sets)[3][1]) > 0 and "ratings from “similarité”" in evaluate.columns.text()
    undo(user)
    assert float(cells(evaluate.sets)[3][1]) < 0


def test_a_folder_of_bats_is_one_set_and_a_zip_of_vectors_still_opens(user, tmp_path):
    (folder := tmp_path / "BATS").mkdir()
    written(folder, "cat\tcats\nroad\troads\n", "plural.txt")
    written(folder, "king\tqueen/empress\nman\twoman\n", "gender.txt")
    evaluate = user.go("models").scores
    user.press(evaluate.folder_button)
    user.name_file(folder)
    assert cells(evaluate.sets)[3][::2] == ["BATS", "n=4"]
    assert [bar.name for bar in evaluate.plot.shown.bars.bars] == ["gender", "plural", "all"]
    with zipfile.ZipFile(tmp_path / "vectors.zip", "w") as packed:
        packed.writestr("a.txt", "cat 0.1 0.2\ndog 0.3 0.1\nsea 0.5 0.9\n")
    user.drop(tmp_path / "vectors.zip")
    assert evaluate.heading.text() == "vectors.zip"
