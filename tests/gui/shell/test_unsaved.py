"""What counts as work when there is no project file, and that nothing wipes it unasked."""

import shutil

import pytest
from PySide6.QtCore import Qt

from explorer.gui.shell.tour_steps import STEPS
from explorer.gui.workspaces.explore.dialogs import ListDialog
from explorer.project.unsaved import holds_work
from tests.gui.user import said
from tests.making import SAMPLES

PAIRS = "cat1 cat2\nlaw1 law2\nsea1 sea2"


@pytest.fixture
def model(tmp_path):
    return shutil.copy(SAMPLES / "model-v2.lexi", tmp_path / "mine.lexi")


def paste_list(user, text="cat1, cat2, law1, law2, sea1"):
    user.choose(user.go("explore").controls.scope, "Pasted list…")
    dialog = user.shown(ListDialog)
    user.type(dialog.words, text, enter=False)
    user.press(dialog.map_button)


def run_tsne(user):
    user.press_titled("t-SNE")


def type_pairs(user, text=PAIRS):
    analogies = user.go("analogies")
    user.press(analogies.modes.buttons["pairs"])
    user.type(analogies.list, text, enter=False, wait=False)


def type_odd_and_move_on_at_once(user):
    analogies = user.go("analogies")
    user.press(analogies.modes.buttons["odd"])
    user.type(analogies.list, "cat1, cat2, law1", enter=False, wait=False)
    user.press(analogies.modes.buttons["solve"])


def type_sum(user):
    user.go("analogies")
    user.ask("cat1 - cat2 + law1")


def type_slot(user):
    user.type(user.go("analogies").slots.boxes[0], "law7")


def type_sum_in_explore(user):
    user.ask("cat1 + law1")


def type_filter(user):
    filters = user.explore.controls.word_filters
    user.press(filters.toggle)
    user.type(filters.pattern, "cat*", enter=False)


def select(user):
    plot = user.explore.plot
    right, bottom = plot.width() - 60, plot.height() - 60
    user.drag((60, 60), (right, 60), (right, bottom), (60, bottom), keys=Qt.KeyboardModifier.ShiftModifier)


@pytest.mark.parametrize(
    "make",
    [
        paste_list, run_tsne, type_pairs, type_odd_and_move_on_at_once, type_sum, type_slot, type_sum_in_explore,
        type_filter, select,
    ],
)  # fmt: skip
def test_work_in_a_space_is_never_wiped_unasked(start, model, make):
    user = start("english", model)
    user.choose(user.window.spaces, "mine")
    session = user.window.session
    assert not user.window.keeper.is_unsaved
    make(user)
    assert not user.window.close() and "not saved" in said(user.window.notice)
    user.wait()
    made = session.store.state
    user.menu("Project", "New")
    user.menu("File", "Close this space")
    user.press_titled("Keep it open")
    user.go("explore")
    user.drop(model)
    assert session.store.state == made
    user.menu("File", "Close this space")
    user.press_titled("Close it anyway")
    assert session.store.state.space == "english" and str(model) not in session.spaces.in_use


def test_looking_at_ready_examples_and_clicking_about_is_not_work(user):
    user.ask("king")
    user.click_listed(user.explore.matches, "queen")
    user.press_titled("PCA")
    user.press_titled("t-SNE")
    user.choose(user.explore.controls.scope, "Neighbourhood")
    analogies = user.go("analogies")
    user.choose(analogies.examples, "sushi − japan + italy")
    user.click_row(analogies.matches, 1)
    user.press(analogies.modes.buttons["pairs"])
    user.choose(analogies.examples, "Comparatives")
    axes = user.go("axes")
    user.choose(axes.placing.examples, "Animals by size and danger")
    predict = user.go("predict")
    user.choose(predict.examples, "She could not help")
    user.click_row(predict.columns[1].words, 0)
    user.choose(predict.columns[0].models, "Sample bigram")
    user.choose(user.go("train").settings.methods, "GloVe (2014)")
    user.choose(user.go("transfer").sources, "Same sense or not")
    user.choose(user.go("segment").sentence.examples, "研究生命的起源")
    for key in user.window.tabs:
        user.go(key)
    user.choose(user.window.spaces, "Chinese 20k")
    assert not holds_work(user.window.session.store.project) and user.window.close()


def test_comparing_from_axes_keeps_the_form_of_compare(user):
    compare = user.go("compare")
    user.press_titled("Texts")
    user.type(compare.texts.training.editors["dimensions"], "64")
    axes = user.go("axes")
    user.press_titled("Remove a direction")
    user.press(axes.removal.make)
    user.press(axes.removal.compare)
    state = user.window.session.store.bench.compare
    assert len(state.spaces) == 2 and state.design.training.dimensions == 64


def walk_the_tour(user):
    """Return the steps that left the user's work in place. The one that trains is left out, for its time."""
    kept = []
    for at, step in enumerate(STEPS):
        if step.title != "word2vec":
            user.window.tour.at = at
            user.press(user.window.tour_button)
            if user.window.tour.kept.isVisible():
                kept.append(step.title)
    return kept


def test_the_tour_makes_no_work(user):
    assert walk_the_tour(user) == [] and not holds_work(user.window.session.store.project)


def test_the_tour_replaces_no_work(start, model):
    user = start()
    session = user.window.session
    paste_list(user, "cat, dog, horse, apple, pear")
    user.go("analogies")
    user.ask("wolf - dog + cat")
    type_pairs(user, "cat kitten\ndog puppy")
    user.type(user.go("axes").placing.words, "cat, dog", enter=False)
    user.type(user.go("senses").panel.new, "The bank was shut.")
    user.type(user.go("segment").sentence.sentence, "猫坐在墙角")
    user.type(user.go("predict").text, "My own words", enter=False)
    english, bench = session.store.state, session.store.bench
    user.go("explore")
    user.drop(model)
    assert walk_the_tour(user) == [
        "A map of words", "Type anything", "Sums of words", "Senses", "Bias", "n-gram models", "ELMo", "GPT", "BERT",
    ]  # fmt: skip
    assert session.store.state == english and session.store.bench.without_looks() == bench.without_looks()
    assert english.analogy.pairs == "cat kitten\ndog puppy" and bench.axes.layout.words == "cat, dog"
