"""Lists, phrases, groups and new words in the query box."""

import numpy as np

from explorer.cli.main import main
from explorer.features.explore.record import map_steps, place_flags
from explorer.gui.workspaces.explore.placing import PlaceDialog
from tests.gui.user import said
from tests.making import as_text, space_of, written

GROUPS = "animals: dog, cat, horse, polar bear\ncities: Paris, Rome, New York, Xqzzyx\nfruit: apple, pear, plum"


def marked(plot):
    return [plot.shown.cloud.words[point] for point in plot.shown.chosen]


def test_a_list_or_a_phrase_is_answered_and_groups_are_mapped_in_one_step(user):
    explore = user.explore
    user.ask("cat dog")
    assert explore.cosines.cosine.text() == "0.802" and "puppy" in explore.matches.words[:3]
    assert marked(explore.plot) == ["cat", "dog"]
    user.press_titled("As one phrase")
    assert "weighted mean of cat · dog" in explore.reading.note.text() and not explore.cosines.isVisible()

    user.ask("cat\ndog\nHorse\nelefant\ncow\n")
    assert "(try elephant)" in explore.reading.note.text() and explore.cosines.pairs.matches[0].word == "cat · dog"
    user.press_titled("Map only these")
    assert list(explore.plot.shown.cloud.words) == ["cat", "dog", "horse", "cow"] and not marked(explore.plot)

    before = user.window.session.store.project
    user.go("analogies")
    user.ask(GROUPS)
    scene = explore.plot.shown
    assert user.window.workspace is explore and list(scene.legend.names) == ["animals", "cities (3/4)", "fruit"]
    assert {"polar bear", "Paris", "New York"} < {label.text for label in explore.plot.drawn.labels}
    assert scene.cloud.colours.tolist() == [0] * 4 + [1] * 3 + [2] * 3 and "“Xqzzyx”" in explore.reading.note.text()
    user.window.undoer.go(-1)
    user.wait()
    assert user.window.session.store.project == before

    user.ask(GROUPS)
    user.ask("tools: saw, hammer\npets: dog, cat\nfruit: apple, fig")
    assert list(explore.plot.shown.legend.names) == ["tools", "pets", "fruit"]
    assert len({group.colour for group in user.window.session.store.bench.marks.groups}) == 5
    user.click_label("hammer")
    assert explore.word.heading.text() == "hammer"
    user.choose(explore.controls.scope, "Top words")
    assert len(explore.plot.shown.cloud.words) == 50_000 and not said(explore.map_notice)


def test_a_new_word_is_placed_marked_as_an_estimate_and_kept(start, tmp_path):
    user = start()
    user.ask("covid, flu")
    assert "2014" in said(user.explore.notice)
    user.press_titled("Place it from sentences…")
    dialog = user.shown(PlaceDialog)
    user.type(dialog.sentences, "Covid xqzzyx", enter=False)
    user.press(dialog.place_button)
    assert "none of the words around" in said(dialog.notice)
    user.type(dialog.sentences, "Covid is a respiratory disease that spread in a pandemic.", enter=False)
    user.press(dialog.place_button)
    assert user.explore.cosines.names.text() == "≈covid · flu"

    user.ask("covid, flu, fever, piano, violin")
    user.press_titled("Map only these")
    scene = user.explore.plot.shown
    assert scene.cloud.words[0] == "≈covid" and "estimated" in scene.caption
    store = user.window.session.store
    (command,) = map_steps(store.state, store.bench.marks, out=str(tmp_path / "map.csv"))[0].commands
    assert main([*command, *place_flags(command, store.bench.marks.placed)]) == 0
    again = np.loadtxt(tmp_path / "map.csv", delimiter=",", skiprows=1, usecols=(1, 2), encoding="utf-8-sig")
    assert np.allclose(again, scene.cloud.points, atol=1e-4)

    user.menu("Project", "Save as")
    user.name_file(tmp_path / "a.lexiscope")
    user = start(tmp_path / "a.lexiscope")
    assert np.array_equal(user.explore.plot.shown.cloud.points, scene.cloud.points)
    user.go("axes")
    user.ask("Covid, polar bear")
    assert {"≈covid", "polar bear"} < set(user.axes.plot.shown.cloud.words)
    user.go("explore")
    user.ask("Covid")
    assert user.explore.word.heading.text() == "≈covid" and "pandemic" in user.explore.matches.words[:5]
    user.press_titled("Sentences…")
    user.press(user.shown(PlaceDialog).remove_button)
    assert "“Covid” is not in" in said(user.explore.notice)


def test_every_tag_of_a_word_can_be_chosen(start, tmp_path):
    entries = ["well_ADV", "well_NOUN", "well_ADJ", "river_NOUN"]
    user = start(written(tmp_path, as_text(space_of(entries))))
    user.ask("River")
    assert user.explore.word.heading.text() == "river_NOUN" and "Took “River”" in user.explore.reading.note.text()
    user.ask("well")
    assert [button.text() for button in user.explore.notice.buttons] == entries[:3]
    user.press_titled("well_ADJ")
    assert user.explore.word.heading.text() == "well_ADJ"
