import threading
import time

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from explorer.features.explore.open_space import OpenSpace
from explorer.gui.workspaces.explore.dialogs import ListDialog
from explorer.projection import tsne, word_map
from tests.gui.user import said
from tests.making import AWKWARD, as_text, space_of, written
from trainers.base.progress import Progress


def mapped(user):
    return list(user.explore.plot.shown.cloud.words)


def map_list(user, text):
    user.choose(user.explore.controls.scope, "Pasted list…")
    dialog = user.shown(ListDialog)
    user.type(dialog.words, text, enter=False)
    user.press(dialog.map_button)


def test_back_and_forward_follow_the_clicks(user, english):
    window, explore = user.window, user.explore
    user.ask("king")
    assert np.array_equal(explore.word.strip.vector, english.vector("king"))
    user.click_listed(explore.matches, "queen")
    assert explore.matches.matches[:10] == english.neighbours("queen")
    user.press(window.back)
    assert (window.query.text(), explore.word.heading.text()) == ("king", "king")
    user.press(window.forward)
    assert explore.word.heading.text() == "queen" and not window.forward.isEnabled()


def test_the_box_completes_a_word_inside_a_sum(user):
    user.type(user.window.query, "king - man + woma", enter=False)
    user.click_row(user.window.query.popup, 0)
    assert user.window.query.text() == "king - man + woman" and user.explore.matches.words[0] == "queen"


def test_an_unknown_word_offers_spellings(user):
    user.ask("Pariss + quean")
    assert "“Pariss” is not in English 50k" in said(user.explore.notice)
    user.press_titled("paris")
    user.press_titled("queen")
    assert user.window.query.text() == "paris + queen" and not said(user.explore.notice)


def test_hovering_panning_and_zooming(user):
    plot = user.explore.plot

    def king():
        return plot.drawn.camera.pixels(plot.shown.cloud.points[mapped(user).index("king")])

    user.point_at(user.label_at("king"))
    assert mapped(user)[plot.hovered] == "king"
    before, scale = king(), plot.drawn.camera.scale_x
    user.drag((100, 200), (120, 190), (160, 170))
    assert king() - before == pytest.approx([60, -30], abs=1)
    user.scroll(QPoint(*king().round().astype(int).tolist()), 3)
    assert plot.drawn.camera.scale_x == pytest.approx(1.3**3 * scale)
    assert king() - before == pytest.approx([60, -30], abs=2)
    user.press(plot.fit)
    assert king() == pytest.approx(before)


def test_a_lasso_selects_what_it_encloses_and_that_can_be_mapped(user):
    explore = user.explore
    x, y = explore.plot.drawn.camera.pixels(explore.plot.shown.cloud.points).T
    (left, top), _, (right, bottom), _ = corners = user.square_on_map()
    words = mapped(user)
    enclosed = {words[at] for at in np.flatnonzero((x > left) & (x < right) & (y > top) & (y < bottom))}
    user.press(explore.plot.lasso_button)
    user.drag(*corners)
    assert set(user.window.session.store.state.selection) == enclosed and len(enclosed) > 10
    user.press(explore.card.map_button)
    assert set(mapped(user)) == enclosed


def test_pca_of_the_top_words_with_chosen_components(user, english):
    explore = user.explore
    user.press(explore.controls.method.buttons["pca"])
    user.type(explore.controls.count, "300")
    user.type(explore.controls.forms["pca"].editors["y_component"], "4")
    scene = explore.plot.shown
    assert mapped(user) == list(english.words[:300]) and scene.caption.startswith("300 of 50,000 words shown · keeps")
    assert scene.y_label.startswith("Component 4 (") and scene.y_label.endswith("% of the variance)")
    user.ask("otter")
    assert "not on this map" in explore.word.detail.text() and explore.matches.matches[:10] == english.neighbours(
        "otter"
    )


def test_a_neighbourhood_follows_the_word(user):
    user.ask("king")
    user.press(user.explore.around_button)
    assert len(mapped(user)) == 40 and mapped(user)[0] == "king"
    user.click_label("king")
    user.click_listed(user.explore.matches, "queen")
    assert mapped(user)[0] == "queen"


@pytest.mark.parametrize("words", [["cat"], ["cat", "dog"], ["cat", "dog", "piano"]])
def test_a_short_pasted_list_is_mapped_and_labelled(user, words):
    map_list(user, "\n".join([*words, "Doggg"]))
    assert sorted(label.text for label in user.explore.plot.drawn.labels) == words
    assert "Left out 1 word" in said(user.explore.map_notice)


def test_each_colouring_has_its_legend(user):
    explore = user.explore
    assert explore.plot.shown.cloud.has_region_colours and not explore.plot.shown.legend.names
    user.choose(explore.controls.colouring, "Frequency")
    assert (np.diff(explore.plot.shown.cloud.colours.astype(int)) <= 0).all()
    user.choose(explore.controls.colouring, "Similarity")
    user.ask("king")
    cloud = explore.plot.shown.cloud
    assert cloud.legend.title == "Cosine with king"
    assert cloud.colours[cloud.words.index("queen")] > cloud.colours[cloud.words.index("carrot")]


def test_tsne_moves_as_it_converges_and_can_be_stopped(user, monkeypatch):
    def search_until_cancelled(space, rows, count, report):
        while True:
            report(Progress("Finding neighbours"))
            time.sleep(0.01)

    explore, meter = user.explore, user.window.meters.meters[0]
    monkeypatch.setattr(tsne, "_SETTLING", 100_000)  # or it might finish before the click
    user.type(explore.controls.count, "15000", wait=False)
    user.until(lambda: explore.maker.converging and len(mapped(user)) == 15_000)
    first = explore.plot.shown.cloud.points
    user.until(lambda: explore.plot.shown.cloud.points is not first and meter.cancel.text() == "Stop")
    user.press(meter.cancel)
    assert "stopped at" in explore.plot.shown.caption and "keeps" in explore.plot.shown.caption
    stopped = explore.plot.shown.caption
    monkeypatch.setattr(word_map, "neighbour_graph", search_until_cancelled)
    user.type(explore.controls.count, "49000", wait=False)
    user.until(meter.isVisible)
    user.press(meter.cancel)
    assert explore.plot.shown.caption == stopped and explore.controls.count.value() == 15_000


def test_a_cancel_goes_back_to_a_finished_map_that_still_awaits_its_colours(user, monkeypatch):
    explore, maker, gate = user.explore, user.explore.maker, threading.Event()
    regions = OpenSpace.regions
    monkeypatch.setattr(OpenSpace, "regions", lambda *given: gate.wait(60) and regions(*given))
    user.type(explore.controls.count, "100", wait=False)
    user.until(lambda: not maker.mapping.is_running and maker.colouring.is_running)
    user.type(explore.controls.count, "49000", wait=False)
    maker.mapping.cancel()
    gate.set()
    user.wait()
    assert explore.controls.count.value() == len(mapped(user)) == 100


def test_a_seed_gives_the_map_that_scripts_get(user, english, tmp_path):
    controls = user.explore.controls
    user.type(controls.count, "600")
    user.type(controls.forms["tsne"].editors["seed"], "5")
    english.plot(tmp_path / "a.csv", method="tsne", count=600, seed=5)
    wanted = np.loadtxt(tmp_path / "a.csv", delimiter=",", skiprows=1, usecols=(1, 2), encoding="utf-8-sig")
    assert user.explore.plot.shown.cloud.points == pytest.approx(wanted, abs=1e-4)


def test_the_menu_of_a_word_sends_it_to_another_workspace(user):
    user.word_menu("king", "In an analogy, add it")
    assert user.analogies.isVisible() and user.window.query.text() == "paris - france + king"


def test_the_keyboard_reaches_the_neighbours(user):
    user.ask("king")
    matches = user.explore.matches
    second = matches.words[1]
    QTest.keyClick(user.window.query, Qt.Key.Key_Down)
    assert user.window.focusWidget() is matches
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(matches, key)
    user.wait()
    assert user.explore.word.heading.text() == second


def test_markup_in_a_word_stays_text(start, tmp_path):
    user = start(written(tmp_path, as_text(space_of(AWKWARD))))
    user.click_label("<b>")
    assert user.explore.word.heading.text() == "<b>"
    user.ask("a&c")
    assert [button.text() for button in user.explore.notice.buttons] == ["a&&b", "Place it from sentences…"]
    rich = [label for label in user.window.findChildren(QLabel) if label.textFormat() != Qt.TextFormat.PlainText]
    assert rich == [user.explore.purpose.label]  # which shows no text of the user's
