import re
import shutil
import threading

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from explorer.features.models.opening import Recommended
from explorer.gui import language
from explorer.gui.shell.tour_steps import STEPS
from tests.gui.reading import english_in, texts
from tests.making import CASES, SAMPLES
from trainers.own_model import OwnModel


def step_titled(user, title):
    user.window.tour.at = [step.title for step in STEPS].index(title)
    user.press(user.window.tour_button)
    return user.window.workspace


def said_by(tour):
    return tour.text.text() + (f" {tour.hint.text()}" if tour.hint.isVisible() else "")


def test_each_step_sets_up_a_live_view_and_says_what_is_on_it(start, home):
    (home / "models").mkdir(parents=True)  # as after an earlier tour
    shutil.copy(SAMPLES / "model-v2.lexi", home / "models" / "Skip-gram on sample prose.lexi")
    user = start(CASES / "04_glove.txt")  # which has too few words for the examples
    tour, told, titles = user.window.tour, {}, {}
    user.type(user.go("train").settings.form.editors["epochs"], "1")
    user.press(user.window.tour_button)
    for step in STEPS:
        workspace = user.window.workspace
        told[step.title], titles[step.title] = said_by(tour), workspace.plot.shown.title
        assert workspace.key == step.workspace and tour.hint.isVisible(), step.title
        on_screen = " ".join(one.text() for one in user.window.findChildren(QAbstractButton) if one.isVisible())
        for name in re.findall(r"(?:Press|Open) ((?:[A-Z])[\w ]+?)[,…]", tour.hint.text()):
            assert name in on_screen, step.title
        if step.title == "Bias":
            assert "nurse" in workspace.plot.shown.cloud.words and "jobs" in told["Bias"]
        if step.title == "BERT":
            both, forward = (pane.points[:24].std(axis=0).max() for pane in (user.senses.first, user.senses.second))
            assert forward < 1e-3 < both
        QTest.keyClick(user.window.focusWidget(), Qt.Key.Key_Space)  # Next keeps the keyboard throughout
        if step.title == "n-gram models":
            assert "Skip-gram is learning now" in said_by(tour) and user.train.queue.current
        user.wait()
    assert not tour.isVisible() and tour.at == 0 and len(list((home / "models").iterdir())) == 1
    assert titles["A map of words"] == "English 50k · t-SNE" and "regions" in told["A map of words"]
    assert "no entry for “polar bear”" in told["Type anything"]
    assert titles["Sums of words"] == "king − man + woman ≈ queen" and "is “queen”" in told["Sums of words"]
    assert "as Small ELMo reads it" in told["Senses"] and "DistilBERT" in told["Senses"]
    assert "has ended" in told["word2vec"] and "learning now" not in told["word2vec"]
    assert titles["Keeping score"] == "Google analogies · English 50k"
    assert "Add a GPT" in told["GPT"] and "stands in for BERT" in told["BERT"]


def test_what_it_says_of_the_screen_follows_the_screen(user):
    tour = user.window.tour
    step_titled(user, "Sums of words")
    user.ask("paris - france + italy")
    assert "is “rome”" in said_by(tour) and "“queen”" not in said_by(tour)
    user.go("axes")
    assert said_by(tour) == STEPS[tour.at].text


def test_it_asks_for_no_bert_while_one_is_showing(start, monkeypatch):
    bert = str(SAMPLES / "model-v2-bert.lexi")
    monkeypatch.setattr(Recommended, "origin_here", lambda _model: bert)
    user = start()
    assert step_titled(user, "BERT").first.models.origin == bert
    told = said_by(user.window.tour)
    assert "On the left, model-v2-bert can." in told and "stands in" not in told and "DistilBERT" not in told


def test_in_chinese_it_speaks_chinese_and_uses_chinese_words(start, monkeypatch):
    monkeypatch.setattr(language, "system_language", lambda: "zh_CN")
    user = start()
    assert step_titled(user, "Sums of words").matches.words[0] in ("女王", "王后")
    assert user.window.tour.place.text() == "第 3 步，共 16 步" and english_in(texts(user.window.tour), []) == []
    assert "banks" in step_titled(user, "ELMo").panel.static.words  # from the English space, which is not the open one


def test_it_is_left_and_resumed(user):
    step_titled(user, "Bias")
    assert "nurse" in user.axes.plot.shown.cloud.words and not user.window.tour.kept.isVisible()
    user.press(user.window.tour.leave)
    user.window.activateWindow()
    user.until(user.window.isActiveWindow)
    QTest.keyClick(user.window, Qt.Key.Key_F2)
    assert user.window.tour.isVisible() and user.window.tour.title.text() == "Bias"


def test_a_step_that_is_left_before_its_space_opens_changes_nothing(start):
    user = start(CASES / "04_glove.txt")
    user.window.tour.at = 2
    user.press(user.window.tour_button, wait=False)
    user.press(user.window.tour.leave)
    assert user.window.workspace.key == "explore"


def test_without_pytorch_it_suggests_what_can_be_done(user, monkeypatch):
    monkeypatch.setattr("explorer.gui.shell.tour_steps.lacking_torch", lambda: "It is not installed.")
    step_titled(user, "Fine-tuning")
    assert "needs PyTorch" in user.window.tour.hint.text()


def test_a_typed_sentence_is_kept_and_is_never_charted_with_an_earlier_one(user, monkeypatch):
    predict, release, asked = step_titled(user, "n-gram models"), threading.Event(), OwnModel.surprises

    def slow_for_one(model, *arguments):
        release.wait(60 * (model.traits == slow))
        return asked(model, *arguments)

    slow = predict.columns[2].prediction.traits
    monkeypatch.setattr(OwnModel, "surprises", slow_for_one)
    user.type(predict.text, "my own words", wait=False)
    user.until(lambda: predict.columns[2].remark.text() == "Reading…" and len(predict.predictions) == 2)
    assert not predict.columns[2].words.words
    release.set()
    step_titled(user, "n-gram models")
    assert predict.text.text() == "my own words" and user.window.tour.kept.isVisible()
