import pytest

from tests.gui.user import said


@pytest.fixture
def analogies(user):
    user.press(user.window.tabs["analogies"])
    return user.analogies


def test_it_opens_on_a_solved_example(analogies):
    assert analogies.slots.answer.text() == "rome"
    assert [arrow.style for arrow in analogies.plot.shown.arrows] == ["solid", "solid"]


def test_slots_are_filled_by_typing(user, analogies):
    for box, word in zip(analogies.slots.boxes, ("madrid", "spanish", "french"), strict=True):
        user.type(box, word)
    assert analogies.slots.answer.text() == "paris"


def test_words_are_picked_on_the_map(user, analogies):
    user.press(analogies.pick_button)
    for word in ("king", "man", "woman"):
        assert "Click the word to" in said(user.window.prompt)
        user.click_label(word)
    assert analogies.isVisible() and analogies.slots.answer.text() == "queen" and not said(user.window.prompt)


def test_any_sum_and_either_method(user, analogies, english):
    user.ask("0.5 * (sea + lake) - salt")
    assert analogies.matches.matches[:10] == english.analogy("0.5 * (sea + lake) - salt")
    user.choose(analogies.options.editors["method"], "3CosMul")
    assert analogies.matches.matches[:10] == english.analogy("0.5 * (sea + lake) - salt", method="3cosmul")


def test_the_inputs_can_compete(user, analogies):
    assert "If they are allowed, “italy” wins" in analogies.remarks.text()
    user.press(analogies.options.editors["keep_inputs"])
    assert analogies.slots.answer.text() == "italy"


def test_a_failing_example_shows_the_rank_of_the_right_answer(user, analogies, english):
    user.choose(analogies.examples, "cold − hot + big")
    ranking = [match.word for match in english.analogy("cold - hot + big", 5000)]
    assert f"“small” ranks {ranking.index('small') + 1} of 50,000" in analogies.remarks.text()
    user.type(analogies.expected, ranking[2])
    assert "ranks 3 of" in analogies.remarks.text()


def test_a_mistake_is_explained_and_mended_in_place(user, analogies):
    user.ask("king - man + wooman")
    assert "“wooman” is not in" in said(analogies.notice) and not analogies.matches.matches
    user.press_titled("woman")
    assert analogies.slots.answer.text() == "queen"


def test_pairs_get_an_arrow_each(user, analogies):
    user.press(analogies.modes.buttons["pairs"])
    user.type(analogies.list, "man woman\nking, queen\nxqzt cat", enter=False)
    user.until(lambda: len(analogies.plot.shown.arrows) == 2)
    assert "xqzt" in said(analogies.notice)
    assert all(arrow.end[0] > arrow.start[0] for arrow in analogies.plot.shown.arrows)


def test_the_odd_one_out(user, analogies):
    user.press(analogies.modes.buttons["odd"])
    user.choose(analogies.examples, "piano, violin, guitar, carrot")
    assert analogies.plot.shown.title == "Odd one out: carrot"
    user.click_label("violin")
    assert user.explore.isVisible() and user.explore.word.heading.text() == "violin"


def test_back_returns_to_the_earlier_sum(user, analogies):
    user.ask("king - man + woman")
    user.press(user.window.back)
    assert analogies.isVisible() and analogies.slots.answer.text() == "rome"


def test_an_unknown_expected_word_leaves_the_answer(user, analogies):
    user.type(analogies.expected, "mlian")
    assert analogies.slots.answer.text() == "rome" and "try milan" in said(analogies.notice)


def test_capitalised_lists_are_taken_in_the_space_s_spelling(user, analogies):
    user.press(analogies.modes.buttons["pairs"])
    user.type(analogies.list, "France, Paris\nSpain, Madrid", enter=False)
    user.until(lambda: len(analogies.plot.shown.arrows) == 2)
    assert "“France” as “france”" in said(analogies.notice)
