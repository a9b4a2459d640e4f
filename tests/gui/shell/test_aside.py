"""Typed text that a click replaces is kept, counts as work, can be chosen again, and is not packed unasked."""

import zipfile

import pytest

from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.workspaces.explore.dialogs import ListDialog
from explorer.project.file import load_project
from explorer.project.unsaved import holds_work
from tests.gui.shell.test_projects import save
from tests.gui.shell.test_unsaved import paste_list, type_pairs


def replace_list(user):
    paste_list(user, "walrus, otter, seal")
    user.choose(user.explore.controls.scope, "Top words")


def replace_sum(user):
    analogies = user.go("analogies")
    user.ask("walrus - sea + land")
    user.type(analogies.expected, "cow")
    user.choose(analogies.examples, "sushi − japan + italy")


def replace_sum_in_explore(user):
    user.ask("walrus + land")
    user.click_row(user.explore.matches, 0)


def replace_pairs(user):
    type_pairs(user, "walrus pup\ncat kitten")
    user.choose(user.analogies.examples, "Comparatives")


def replace_plotted(user):
    page = user.go("axes").placing
    user.type(page.words, "walrus, otter", enter=False)
    user.choose(page.examples, "Animals by size and danger")


def replace_prediction(user):
    user.type(user.go("predict").text, "The walrus said", enter=False)
    user.choose(user.predict.examples, "She could not help")


def replace_segmented(user):
    page = user.go("segment").sentence
    user.type(page.sentence, "walrus坐在墙角")
    user.choose(page.examples, "研究生命的起源")


def in_explore(user):
    return user.go("explore").controls.scope, lambda: ", ".join(user.window.session.store.state.map.scope.words)


def in_solve(user):
    return user.go("analogies").examples, lambda: user.window.query.text() + user.analogies.expected.text()


def in_pairs(user):
    return user.go("analogies").examples, user.analogies.list.toPlainText


def in_axes(user):
    return user.go("axes").placing.examples, user.axes.placing.words.toPlainText


def in_predict(user):
    return user.go("predict").examples, user.predict.text.text


def in_segment(user):
    return user.go("segment").sentence.examples, user.segment.sentence.sentence.text


@pytest.mark.parametrize(
    ("displace", "find", "title", "text"),
    [
        (replace_list, in_explore, "walrus, otter, seal", "walrus, otter, seal"),
        (replace_sum, in_solve, "walrus - sea + land ≈ cow", "walrus - sea + landcow"),
        (replace_sum_in_explore, in_solve, "walrus + land", "walrus + land"),
        (replace_pairs, in_pairs, "walrus pup, cat kitten", "walrus pup\ncat kitten"),
        (replace_plotted, in_axes, "walrus, otter", "walrus, otter"),
        (replace_prediction, in_predict, "The walrus said", "The walrus said"),
        (replace_segmented, in_segment, "walrus坐在墙角", "walrus坐在墙角"),
    ],
)
def test_replaced_text_is_work_and_comes_back_from_a_project(start, tmp_path, displace, find, title, text):
    author = start()
    displace(author)
    assert author.window.keeper.is_unsaved
    save(author, path := tmp_path / "own.lexiscope")
    user = start(path)
    choices, shown = find(user)
    assert "walrus" not in shown()
    user.choose(choices, f"Yours: {title}")
    assert shown() == text and holds_work(user.window.session.store.project)
    assert not user.window.session.store.bench.aside and not choices.itemText(choices.count() - 1).startswith("Yours")


def test_one_text_of_the_users_does_not_wipe_another(user):
    replace_prediction(user)
    predict = user.predict
    user.type(predict.text, "The walrus said so", enter=False)
    user.choose(predict.examples, "Yours: The walrus said")
    user.choose(predict.examples, "Yours: The walrus said so")
    assert predict.text.text() == "The walrus said so" and not predict.examples.currentText()
    user.menu("Project", "Undo")
    assert predict.text.text() == "The walrus said"
    assert [one.text for one in user.window.session.store.bench.aside] == ["The walrus said so"]


def test_the_dialog_offers_the_last_list_and_typing_over_it_sets_nothing_aside(user):
    scope = user.explore.controls.scope
    width = scope.width()
    replace_list(user)
    user.choose(scope, "Pasted list…")
    user.press(user.shown(ListDialog).map_button)
    assert user.window.session.store.state.map.scope.words == ("walrus", "otter", "seal")
    paste_list(user, "cat, dog, horse")
    assert not user.window.session.store.bench.aside and scope.width() == width


def test_what_is_set_aside_is_packed_only_if_ticked(user, tmp_path):
    replace_list(user)
    replace_prediction(user)
    bias = user.go("axes").bias
    user.press_titled("Bias test")
    user.type(next(iter(bias.editor.lists.values())), "walrus, otter", enter=False)
    user.choose(bias.editor.examples, bias.editor.examples.itemText(0))
    user.menu("Project", "Save with the models")
    dialog = user.shown(PackingDialog)
    assert [one.place for one in dialog.earlier] == ["Predict", "Map", "Axes"]
    user.press(dialog.save_button)
    user.name_file(handout := tmp_path / "handout.lexiscope")
    with zipfile.ZipFile(handout) as archive:
        assert not any(b"walrus" in archive.read(name) for name in archive.namelist() if name.endswith(".json"))
    assert len(user.window.session.store.bench.aside) == 2

    user.menu("Project", "Save with the models")
    dialog = user.shown(PackingDialog)
    (box,) = [one for one in dialog.earlier.values() if one.text() == "Predict: The walrus said"]
    user.press(box)
    user.press(dialog.save_button)
    user.name_file(fuller := tmp_path / "fuller.lexiscope")
    assert [one.text for one in load_project(fuller).work.bench.aside] == ["The walrus said"]
