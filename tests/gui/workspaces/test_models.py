"""The library in Models, and how its two pages join."""

import json
import shutil

import pytest

import explorer
from explorer.project.file import load_project, save_project
from tests.gui.reading import texts
from tests.gui.user import cells, said
from tests.making import SAMPLES, written


@pytest.fixture
def library(home, corpus):
    (folder := home / "models").mkdir(parents=True)
    explorer.train("fasttext", corpus, folder / "pieces.lexi", dimensions=7, keep_case=True, seed=9, epochs=1)
    shutil.copy(SAMPLES / "model-v1.lexi", folder / "old.lexi")
    shutil.copy(SAMPLES / "model-v2-ngram.lexi", folder / "a&b.lexi")
    return folder


def choose(user, name):
    user.click_cell(user.models.library.table, [row[0] for row in cells(user.models.library.table)].index(name))
    return user.models.library.details


def test_the_library_lists_charts_and_survives_a_damaged_model(library, user):
    written(library, "rubbish", "broken.lexi")
    models = user.go_to_page("models", "library")
    rows = {row[0]: row[1:] for row in cells(models.table)}
    assert rows["English 50k"][3:6] == ["73.6% n=16,032", "0.715 n=350", "0.407 n=998"] and rows["a&b"][0] == "n-gram"
    assert "damaged" in choose(user, "broken").warnings.text()
    choose(user, "a&b")
    user.choose(models.charts, "This model's unseen n-grams")
    assert [bar.name for bar in models.plot.shown.bars.bars] == ["1-grams", "2-grams"]
    assert "a&b" not in [user.window.spaces.itemText(at) for at in range(user.window.spaces.count())]


def test_rename_export_and_delete_a_model_that_is_open(library, user, tmp_path):
    user.go_to_page("models", "library")
    user.press(choose(user, "pieces").buttons["explore"])
    details = user.go_to_page("models", "library").details
    user.press(details.buttons["rename"])
    user.type(details.name, "old")
    assert "already a model named" in said(details.notice)
    user.type(details.name, "Bits")
    assert user.window.spaces.currentText() == "Bits" and details.entry.name == "Bits"
    user.press(details.buttons["export"])
    user.name_file(tmp_path / "out.bin")
    assert explorer.load(tmp_path / "out.bin").ngrams("cats")
    user.press(details.buttons["delete"])
    assert (library / "Bits.lexi").exists()
    user.press_titled("Delete it")
    assert sorted(path.stem for path in library.iterdir()) == ["a&b", "old"]
    assert user.window.spaces.currentText() == "English 50k" and len(cells(user.models.library.table)) == 4


def test_train_again_uses_the_same_text_and_options(library, user):
    user.go_to_page("models", "library")
    user.press(choose(user, "pieces").buttons["train"])
    user.press(user.train.start_button)
    first, again = (explorer.load_model(library / name) for name in ("pieces.lexi", "fastText on topics.lexi"))
    assert (again.method, again.corpus, again.options) == (first.method, first.corpus, first.options)


def test_an_option_that_was_left_empty_is_not_listed(user):
    user.go_to_page("models", "library")
    user.drop(SAMPLES / "model-v2-maxmatch.lexi")
    shown = texts(user.models.library.details)
    assert "Seed" in shown and "Encoding" not in shown


def test_a_model_from_elsewhere_joins_the_library(user, home):
    models = user.go_to_page("models", "library")
    assert "appear here" in said(models.notice)
    user.drop(SAMPLES / "model-v2-nnlm.lexi")
    assert models.details.entry.record.method == "nnlm" and (home / "models" / "model-v2-nnlm.lexi").exists()


def test_a_model_is_scored_from_the_library_and_its_long_name_is_shown_whole(home, start):
    (home / "models").mkdir(parents=True)
    name = "cc_de_300_finetuned_on_parliamentaryspeeches19492021_final"
    shutil.copy(SAMPLES / "model-v2.lexi", home / "models" / f"{name}.lexi")
    user = start()
    user.go_to_page("models", "library")
    heading = choose(user, name).heading
    pieces = heading.text().split("\N{ZERO WIDTH SPACE}")
    assert "".join(pieces) == name and max(map(heading.fontMetrics().horizontalAdvance, pieces)) < heading.width()
    user.press(user.models.library.details.buttons["scores"])
    assert user.models.page is user.models.scores and user.window.spaces.currentText() == name
    assert cells(user.models.scores.sets)[0][0] == "Google analogies"


@pytest.mark.parametrize(("left_in", "page"), [("evaluate", "scores"), ("models", "library")])
def test_a_project_from_when_these_were_two_workspaces_opens_on_its_page(left_in, page, tmp_path):
    contents = load_project(SAMPLES / f"project-v1-{left_in}.lexiscope")
    assert (contents.workspace, contents.work.bench.forms.pages.models) == ("models", page)
    assert contents.work.spaces[0].state.query == "piano"
    save_project(contents, again := tmp_path / "again.lexiscope")
    assert load_project(again).work == contents.work


def test_settings_that_name_evaluate_open_on_the_scores(home, start):
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_text(json.dumps({"version": 1, "workspace": "evaluate"}))
    user = start()
    assert user.window.tabs["models"].isChecked() and user.window.workspace.plot.shown.title.startswith("Google")
