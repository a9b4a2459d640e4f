"""A newcomer's first ten minutes, from start to end."""

from xml.etree import ElementTree

from PySide6.QtCore import QTimer

from explorer.gui.dialogs.export import ExportDialog
from tests.gui.user import said


def test_a_newcomer_explores_solves_trains_and_exports(start, corpus, tmp_path):
    user = start()
    window, explore, analogies, train = user.window, user.explore, user.analogies, user.train
    assert len(explore.plot.shown.cloud.points) == 50_000
    assert len(explore.plot.drawn.names) > 40
    assert explore.plot.shown.caption.startswith("50,000 of 50,000 words shown · keeps ")

    user.click_label("king")
    assert window.query.text() == "king" and {"kings", "queen", "prince"} <= set(explore.matches.words[:5])

    user.press(window.tabs["analogies"])
    for word in ("king", "man", "woman"):
        user.click_listed(analogies.chips, word)
    assert analogies.slots.answer.text() == "queen" and analogies.plot.shown.title == "king − man + woman ≈ queen"

    user.press(window.tabs["train"])
    user.press(train.settings.files_button)
    user.name_file(corpus)
    user.type(train.settings.form.editors["epochs"], "1000")
    curve_lengths, watch = set(), QTimer(window, interval=10)
    watch.timeout.connect(lambda: curve_lengths.add(len(train.plot.shown.curve)))
    watch.start()
    user.press(train.start_button)
    assert len(curve_lengths) > 5  # the window kept drawing while the curve grew
    assert "is saved: 80 words" in said(train.outcomes.notice)
    user.press_titled("Map its words")
    user.ask("cat1")
    assert all(word.startswith("cat") for word in explore.matches.words[:5])

    user.press(window.export_button)
    dialog = user.shown(ExportDialog)
    user.press(dialog.formats.buttons[".svg"])
    user.press(dialog.save_button)
    user.name_file(tmp_path / "figure")
    texts = [node.text for node in ElementTree.parse(tmp_path / "figure.svg").findall(".//{*}text")]
    assert "cat1" in texts and "Skip-gram on topics · PCA" in texts
    user.press_titled("Close", dialog)

    window.close()
    later = start()
    later.choose(later.window.spaces, "Skip-gram on topics")
    assert later.window.status.text() == "80 words · 100 dimensions"
