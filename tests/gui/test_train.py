import multiprocessing

import pytest

from tests.gui.user import said
from tests.making import written


@pytest.fixture
def train(user):
    user.press(user.window.tabs["train"])
    return user.window.train


def start_long_run(user, train):
    user.type(train.form.editors["epochs"], "1000")
    user.press(train.start_button, wait=False)
    user.until(lambda: "left" in user.window.meters.meters[0].time_left.text() and stage(user) == "Training")


def stage(user):
    return user.window.meters.meters[0].stage.text()


def test_the_window_answers_during_training_and_cancel_leaves_nothing(user, train, home):
    start_long_run(user, train)
    user.type(user.window.query, "king", wait=False)
    user.until(lambda: "queen" in user.window.explore.matches.words)
    user.press(user.window.tabs["train"], wait=False)
    assert train.running
    user.press(train.cancel_button)
    user.until(lambda: not multiprocessing.active_children())
    assert "cancelled" in said(train.notice) and not list((home / "models").iterdir())


def test_the_window_outlives_a_killed_trainer(user, train):
    start_long_run(user, train)
    multiprocessing.active_children()[0].kill()
    user.wait()
    assert "ended before it was done" in said(train.notice) and train.start_button.isVisible()


def test_closing_during_training_asks_first(user, train):
    start_long_run(user, train)
    assert not user.window.close()
    user.press_titled("Quit anyway")
    assert not user.window.isVisible()


def test_cbow_on_the_sample_under_a_chosen_name(user, train, home):
    user.press(train.methods.buttons["cbow"])
    user.type(train.form.editors["epochs"], "1")
    user.type(train.name, "Mine")
    user.press(train.start_button)
    assert user.window.spaces.currentText() == "Mine" and (home / "models" / "Mine.lexi").exists()
    assert train.losses[-1].value < train.losses[0].value


def test_a_bad_option_and_a_bad_text_are_explained(user, train, tmp_path):
    user.press(train.form.more)
    user.type(train.form.editors["learning_rate"], "fast")
    user.press(train.start_button)
    assert "must be a number" in said(train.notice)
    user.type(train.form.editors["learning_rate"], "0,05")
    user.press(train.choose_button)
    user.name_file(written(tmp_path, "too short"))
    user.press(train.start_button)
    assert "Use a longer text" in said(train.notice)


def test_finished_training_does_not_take_over_from_exploring(user, train):
    user.press(train.start_button, wait=False)
    user.press(user.window.tabs["explore"])
    assert user.window.spaces.currentText() == "English 50k"
    user.press_titled("Explore it")
    assert user.window.spaces.currentText() == "Skip-gram on sample prose"
