import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtTest import QTest

from explorer.gui.workspaces.train import moving_map
from tests.gui.user import LEFT


@pytest.fixture
def train(user, corpus):
    train = user.go("train")
    user.drop(corpus)
    return train


def drag_slider(user, slider, start, end):
    """The places are shares of its length."""
    corners = [(round(7 + share * (slider.width() - 14)), slider.height() // 2) for share in (start, end)]
    user.drag(*corners, viewport=slider, wait=False)


def test_the_words_glide_into_place_and_can_be_replayed(user, train, monkeypatch):
    moving, watch = train.learning.moving, train.learning.watch
    plot = moving.plot
    user.press(train.start_button)
    user.until(lambda: not moving.is_moving)
    end = moving.replay.end
    assert moving.isVisible() and moving.epoch == end == train.learning.plot.losses[-1].epoch
    last, neighbours = plot.shown.cloud.points, list(watch.tables[0].words)
    assert [plot.shown.cloud.words[point] for point in plot.shown.chosen] == [one.text() for one in watch.titles[:3]]

    drag_slider(user, moving.slider, 1, 0)
    assert moving.moment.text() == "Epochs: 0.0" and list(watch.tables[0].words) != neighbours
    assert not np.allclose(plot.shown.cloud.points, last, atol=0.1)

    user.press_titled("Replay")
    user.until(lambda: moving.epoch > 0)
    user.press_titled("Pause")
    paused = moving.epoch
    user.qtbot.wait(80)
    assert 0 < paused == moving.epoch < end and moving.slider.value() == round(1000 * paused / end)
    monkeypatch.setattr(moving_map, "_REPLAY_SECONDS", 0.3)
    user.press_titled("Replay")
    user.until(lambda: not moving.is_moving)
    assert np.array_equal(plot.shown.cloud.points, last) and list(watch.tables[0].words) == neighbours

    label = next(one for one in plot.drawn.labels if not one.strong)
    at = QPointF(label.box.x0 + label.box.width / 2, label.box.y0 + label.box.height / 2).toPoint()
    user.point_at(at, plot.viewport())
    QTest.mouseClick(plot.viewport(), LEFT, pos=at)
    assert watch.titles[0].text() == label.text and plot.shown.chosen[0] == label.point
    assert train.plots()["Map"] is plot

    user.choose(train.settings.methods, "n-gram (1948)")
    user.press(train.start_button)
    assert not moving.isVisible() and "no vectors" in watch.remark.text()


def test_the_map_follows_a_run_unless_the_slider_holds_it_back(user):
    train = user.go("train")
    moving, drawn = train.learning.moving, set()
    user.press(train.pages.buttons["learning"])
    user.type(train.learning.watch.words, "honey")
    user.type(train.settings.form.editors["epochs"], "60")
    timer = QTimer(train, interval=10)
    timer.timeout.connect(lambda: drawn.add(moving.epoch))
    timer.start()
    user.press(train.start_button, wait=False)
    user.until(lambda: drawn - {one.epoch for one in moving.replay.snapshots} - {0})  # a moment between two
    assert moving.plot.shown.cloud.words[600] == "honey" and "rarer word" in moving.plot.shown.caption

    QTest.keyClick(moving.slider, Qt.Key.Key_Home)
    held, end = moving.plot.shown.cloud.points, moving.replay.end
    user.until(lambda: moving.replay.end > end)
    assert moving.epoch == 0 and np.array_equal(moving.plot.shown.cloud.points, held)
    QTest.keyClick(moving.slider, Qt.Key.Key_End)
    end = moving.replay.end
    user.until(lambda: moving.epoch > end)
    user.press(train.cancel_button)
    user.until(lambda: not moving.is_moving)
    assert moving.epoch == train.learning.plot.losses[-1].epoch < 60
