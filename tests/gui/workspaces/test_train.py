import multiprocessing
import sys

import pytest
from PySide6.QtCore import QTimer

from explorer.gui.dialogs.columns import ColumnDialog
from explorer.gui.workspaces.models.details import _facts
from tests.gui.user import cells, said
from tests.making import written
from trainers.catalog import METHODS
from trainers.model import load_record


@pytest.fixture
def train(user):
    return user.go("train")


def start_long_run(user, train):
    user.type(train.settings.form.editors["epochs"], "60")
    user.press(train.start_button, wait=False)
    user.until(lambda: len(train.learning.plot.losses) > 2 and "left" in user.window.meters.meters[0].time_left.text())


def library(home):
    return sorted(path.name for path in (home / "models").iterdir())


def test_the_text_is_shown_as_the_options_make_it(user, train, tmp_path):
    assert train.text.size_line.text().startswith("1,86")
    assert train.plot.shown.logarithmic and train.plot.shown.cloud.words[0] == "the"
    user.drop(written(tmp_path, "<x>The</x> mayor of New York, again. " * 6 + " ".join(f"w{n}" for n in range(99))))
    assert train.text.preview.toPlainText().split()[:7] == ["x", "the", "x", "mayor", "of", "new", "york"]
    assert "will be rough" in said(train.text.notice)
    for name in ("keep_case", "keep_punctuation", "phrases"):
        user.press(train.text.forms[name].editors[name])
    assert "<  x  >  The  <  /  x  >  mayor  of  New_York  ," in train.text.preview.toPlainText()
    user.type(train.text.forms["min_count"].editors["min_count"], "99")
    assert "lower the minimum count" in said(train.text.notice)


def test_the_language_is_shown_and_can_be_set_and_the_model_records_it(user, train, home, tmp_path):
    user.drop(written(tmp_path, "<html><p>L'homme boit de l'eau dans la maison.</p>" * 9, "page.html"))
    assert train.text.languages.currentText() == "French (detected)" and "HTML" in train.text.how_read.text()
    assert train.text.preview.toPlainText().split()[:2] == ["l", "homme"]
    user.choose(train.text.languages, "English")
    assert train.text.preview.toPlainText().split()[:2] == ["l'homme", "boit"]
    user.choose(train.text.languages, "Detect")
    user.choose(train.settings.methods, "n-gram (1948)")
    user.press(train.start_button)
    (record,) = (load_record(path) for path in (home / "models").iterdir())
    assert (record.options["language"], record.language) == ("auto", "fr")
    assert ("Language", "French") in _facts(record)


def test_the_window_asks_which_of_two_columns_is_the_text(user, train, tmp_path):
    rows = "".join(f"the dog barks {n} times,le chien aboie {n} fois\n" for n in range(9))
    user.drop(written(tmp_path, "english,french\n" + rows, "pairs.csv"))
    assert said(train.text.notice).startswith("In pairs.csv, the text could be")
    user.press_titled("Choose a column…")
    dialog = user.shown(ColumnDialog)
    user.choose(dialog.choice, "french")
    user.press(dialog.use_button)
    assert train.text.preview.toPlainText().split()[:2] == ["le", "chien"] and "column" not in said(train.text.notice)
    user.drop(written(tmp_path, "id,text\n" + "1,the next table has other columns\n" * 9, "next.csv"))
    assert train.text.preview.toPlainText().split()[:2] == ["the", "next"]


@pytest.mark.torch
def test_an_untidy_folder_goes_through_every_method_into_one_table(user, train, untidy, home):
    user.press(train.settings.folder_button)
    user.name_file(untidy)
    assert train.text.size_line.text().startswith("4 files · 16,000 words") and "cover.pdf" in said(train.text.notice)
    user.choose(train.text.files, "more/d.csv")
    assert "column “text”" in train.text.how_read.text()
    user.press(train.all_button, wait=False)
    for count in range(9):  # one at a time, since all nine may outlast the patience on a busy computer
        user.until(lambda count=count: len(library(home)) > count)
    user.wait()
    user.press_titled("See all 9 in Models")
    rows = cells(user.models.library.table)[:-2]
    assert [row[1:3] for row in rows] == [[method.title, "novels"] for method in list(METHODS.values())[:9]]
    assert all(row[3].endswith(" s") and (row[4] or row[7]) for row in rows)


def test_watched_neighbours_change_while_the_window_answers(user, train):
    user.press(train.pages.buttons["learning"])
    watch, seen = train.learning.watch, set()
    user.type(watch.words, "Three, zzzz")
    timer = QTimer(train, interval=20)
    timer.timeout.connect(lambda: seen.add(tuple(watch.tables[0].words)))
    timer.start()
    start_long_run(user, train)
    user.until(lambda: len(seen) > 3 and "four" in watch.tables[0].words)
    assert watch.titles[0].text() == "three" and watch.remark.text().endswith("commonest words: zzzz")
    user.type(user.window.query, "king", wait=False)
    user.until(lambda: "queen" in user.explore.matches.words)
    assert user.window.quitter.is_training


@pytest.mark.parametrize(("answer", "kept"), [("Keep it", ["Skip-gram on sample prose.lexi"]), ("Discard it", [])])
def test_cancelling_offers_to_keep_what_was_learnt(user, train, home, answer, kept):
    start_long_run(user, train)
    user.press(train.cancel_button)
    assert "was stopped at" in said(train.outcomes.offer) and not multiprocessing.active_children()
    user.press_titled(answer)
    assert library(home) == kept and not train.outcomes.offer.isVisible()


def test_a_stopped_model_survives_quitting_with_the_offer_open(user, train, home):
    start_long_run(user, train)
    user.press(train.cancel_button)
    assert not user.window.close()  # the number of passes was typed
    user.press_titled("Discard them")
    assert not user.window.isVisible() and library(home) == ["Skip-gram on sample prose.lexi"]


def test_the_queue_goes_on_past_a_cancelled_run_and_a_removed_one(user, train, home, corpus):
    user.drop(corpus)
    user.press(train.start_button, wait=False)
    for title, name in (("GloVe (2014)", "Removed"), ("n-gram (1948)", "Kept")):
        train.settings.methods.setCurrentText(title)  # `choose` would wait for the queue
        user.type(train.settings.name, name, wait=False)
        user.press(train.start_button, wait=False)
    user.press_titled("Removed", train.learning.waiting, wait=False)
    user.press(train.cancel_button)
    assert library(home) == ["Kept.lexi"]
    user.press_titled("Predict with it")
    assert user.predict.columns[2].models.currentText() == "Kept"


def test_the_window_outlives_a_killed_trainer(user, train, home):
    start_long_run(user, train)
    multiprocessing.active_children()[0].kill()
    user.wait()
    assert "ended before it was done" in said(train.outcomes.problem) and train.start_button.text() == "Train"
    assert library(home) == []


def test_closing_during_training_asks_first(user, train):
    start_long_run(user, train)
    assert not user.window.close()
    user.press_titled("Quit anyway", wait=False)
    user.qtbot.wait(1)
    user.press_titled("Discard them")  # the number of passes was typed
    assert not user.window.isVisible()


def test_cbow_with_a_tree_under_a_chosen_name(user, train, home):
    user.choose(train.settings.methods, "CBOW (2013)")
    user.choose(train.settings.form.editors["loss"], "Hierarchical softmax")
    user.type(train.settings.form.editors["epochs"], "1")
    user.type(train.settings.name, "Mine")
    user.press(train.start_button)
    assert user.window.spaces.currentText() == "Mine" and library(home) == ["Mine.lexi"]
    assert 6 < train.learning.plot.losses[-1].value < train.learning.plot.losses[0].value


def test_a_bad_option_and_a_bad_text_are_explained(user, train, tmp_path):
    user.press(train.settings.form.more)
    user.type(train.settings.form.editors["learning_rate"], "fast")
    user.press(train.start_button)
    assert "must be a number" in said(train.outcomes.problem)
    user.type(train.settings.form.editors["learning_rate"], "0,05")
    user.press(train.settings.files_button)
    user.name_file(written(tmp_path, "too short"))
    user.press(train.start_button)
    assert "Use a longer text" in said(train.outcomes.problem)


def test_without_torch_the_networks_stay_listed_and_say_how(user, train, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    user.choose(train.settings.methods, "Bengio's network (2003)")
    assert "launch.py --neural" in train.settings.lack.text() and not train.start_button.isEnabled()


def test_finished_training_does_not_take_over_from_exploring(user, train, corpus):
    user.drop(corpus)
    user.press(train.start_button, wait=False)
    user.go("explore")
    assert user.window.spaces.currentText() == "English 50k"
    user.press_titled("Map its words")
    assert user.window.spaces.currentText() == "Skip-gram on topics"
