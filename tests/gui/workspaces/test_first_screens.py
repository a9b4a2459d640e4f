"""Each workspace opens on a result, under the question that it answers."""

import importlib.util

from explorer.features.compare import example
from explorer.features.compare.state import CompareState
from explorer.features.transfer import probe
from explorer.gui.workspaces.purposes import PURPOSES
from explorer.project.unsaved import holds_work
from tests.gui.user import cells, said
from tests.making import topic_text, written
from tests.periods import dated_folder

PERIODS = dict(example.PERIODS)  # before any fixture cuts them down
MOST_LABELLED = probe.MOST_LABELLED


def accuracies(plot):
    return {bar.name: bar.value for bar in plot.shown.bars.bars}


def test_the_question_follows_the_workspace_the_page_and_the_language(user):
    assert PURPOSES.keys() == user.window.tabs.keys()
    line = user.explore.purpose
    assert line.isVisible() and "used alike" in line.label.text() and line.height() < 30
    user.press_titled("Heat map")
    assert "How alike" in line.label.text()
    line = user.go("analogies").purpose
    user.press_titled("Odd one out")
    assert "fits the others least" in line.label.text()
    user.window.appearance.choose_language("zh_CN")
    assert "最不合群" in line.label.text()


def test_compare_opens_on_the_words_that_changed_and_that_is_no_work_of_the_users(user, home, monkeypatch):
    monkeypatch.setattr(example, "PERIODS", PERIODS)
    compare = user.go("compare")
    rows = cells(compare.changes.table)
    assert "care" in [row[0] for row in rows[:10]] and compare.changes.isVisible()
    assert user.window.session.store.bench.compare == CompareState()
    user.ask("care")
    before, after = (" ".join(side) for side in zip(*cells(compare.panel.table), strict=True))
    assert "health" in after and "health" not in before
    user.ask("carre")
    assert "carre" in said(compare.panel.notice)
    assert not holds_work(user.window.session.store.project) and not list(home.rglob("*.lexi"))


def test_the_example_of_compare_can_be_stopped_and_gives_way_to_own_texts_and_spaces(user, tmp_path):
    user.press(user.window.tabs["compare"], wait=False)
    compare = user.compare
    compare.results._query.cancel()
    assert "stopped" in said(compare.notice)
    user.press_titled("Try again")
    user.ask("congress")
    assert compare.panel.word.text() == "congress"
    user.press(compare.own_button)
    user.name_file(dated_folder(tmp_path / "novels", (1800, 1900), texts=2))
    assert compare.page is compare.texts and len(cells(compare.texts.files)) == 4
    user.press_titled("Changes")
    assert not compare.changes.table.isVisible() and not compare.own_button.isVisible()


def test_transfer_opens_on_a_result_without_torch_and_gives_one_for_a_dropped_table(user, tmp_path, monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name, *rest: None if name == "torch" else find(name, *rest))
    monkeypatch.setattr(probe, "MOST_LABELLED", MOST_LABELLED)
    transfer = user.go("transfer")
    shown = accuracies(transfer.plot)
    assert shown["Commonest label"] == 0.25 < shown["No pre-training"] < shown["Pre-trained"]
    assert "--neural" in transfer.lack.text() and not transfer.start_button.isEnabled()
    assert not holds_work(user.window.session.store.project)

    # The labels follow one word, and then follow nothing, which no classifier may seem to have learnt.
    for name, mood in (("told.csv", lambda n: n % 2), ("untold.csv", lambda n: n // 2 % 2)):
        rows = "".join(f"Visit {n} was {('fine', 'awful')[n % 2]},{('up', 'down')[mood(n)]}\n" for n in range(120))
        user.drop(written(tmp_path, "review,mood\n" + rows, name))
        _commonest, *learnt = accuracies(transfer.plot).values()
        assert min(learnt) > 0.9 if name == "told.csv" else max(learnt) < 0.75
    assert transfer.tables()["First look"]().rows[-1][0] == 90
    user.drop(written(tmp_path, "yes it is,a\nno it is not,b\n" * 9, "same.csv"))
    user.press(transfer.pages.buttons["probe"])
    assert "too few different examples" in said(transfer.probe.notice)


def test_train_maps_the_words_that_a_dropped_text_uses_alike(user, tmp_path):
    train = user.go("train")
    assert "mrs" in train.text.map.shown.cloud.words and not said(train.text.notice)
    user.drop(written(tmp_path, topic_text(2000)))
    cloud = train.text.map.shown.cloud
    distances = ((cloud.points[:, None] - cloud.points) ** 2).sum(axis=2)
    nearest = [cloud.words[at] for at in distances.argsort(axis=1)[:, 1]]
    assert len(nearest) > 30 and [word[:3] for word in nearest] == [word[:3] for word in cloud.words]
    user.drop(written(tmp_path, "one small text. " * 9, "small.txt"))
    assert "Too few words" in train.text.map.shown.message


def test_a_map_of_groups_is_named_after_them_and_the_box_says_when_regions_stand_in(user):
    controls = user.explore.controls
    user.ask("fruit: apple, pear, plum; tools: hammer, saw, drill")
    assert "fruit, tools" in user.explore.plot.shown.title and controls.colouring.currentText() == "Groups"
    user.ask("red, green, blue")
    user.press_titled("Map only these")
    assert "fruit" not in user.explore.plot.shown.title and controls.colouring.currentText() == "Region (no groups)"


def test_what_a_space_opens_on_displaces_no_question_in_another(user, tmp_path):
    window = user.window
    user.ask("tiger, lion, wolf")
    user.drop(written(tmp_path, "keys 1 0 0\nbacon 0 1 0\nline 0 1 1\nlamp 1 1 0\n", "mine.txt"))
    example = window.query.text()
    user.choose(window.spaces, "English 50k")
    assert window.query.text() == "tiger, lion, wolf"
    assert window.session.store.state.analogy.expression == "paris - france + italy"
    user.choose(window.spaces, "mine.txt")
    user.ask(example)
    user.choose(window.spaces, "English 50k")
    assert window.query.text() == example


def test_compare_has_room_for_its_verdicts_and_takes_its_word_to_usage(user):
    user.window.resize(1280, 720)
    compare = user.go("compare")
    for key in ("changes", "frequency"):
        table = user.go_to_page("compare", key).table
        assert table.columnWidth(2) >= table.sizeHintForColumn(2) and not table.horizontalScrollBar().isVisible()
    user.ask("qqqq")
    user.press(compare.pages.buttons["usage"])
    assert user.window.query.text() == "qqqq" and "qqqq" in said(compare.usage.notice)
    assert not compare.sides[0].isVisible()
