"""Takes the manual's pictures, by working the real window. It trains what they show, in a few minutes.

xvfb-run -s "-screen 0 2880x1800x24" python -m tests.pictures [FOLDER] [--all]

With --all it takes every page of every workspace, in each theme and language and in presentation mode, to be looked
over. Set QT_SCALE_FACTOR=2 for a dense screen.
The pictures of Senses need `lexiscope get hf:distilbert-base-uncased` and `lexiscope get hf:bert-base-chinese`,
and that of texts needs `lexiscope get hf:sentence-transformers/all-MiniLM-L6-v2`.
"""

import argparse
import os
import tempfile
from pathlib import Path

from PySide6.QtGui import QImage

from explorer.downloads import hub
from explorer.features.texts.encoders import ENGLISH
from explorer.gui.dialogs.embedding import EmbedDialog
from explorer.gui.language import bundled_space
from explorer.gui.workspaces.listing import WORKSPACES
from tests.gui import user as users
from trainers.catalog import METHODS

_TRAINED = ("onehot", "ngram", "ppmi", "cbow", "fasttext", "glove", "skipgram")
_LOOKS = (("light", "en", False), ("dark", "zh_CN", False), ("dark", "en", True), ("light", "zh_CN", True))


def scenes(user):
    """Sets each picture up, and then yields its name."""
    window = user.window
    user.ask("king")
    yield "explore"
    user.press(user.explore.sides.buttons["regions"])
    user.type(user.explore.regions.search, "Animals")
    user.explore.regions.search.clear()
    yield "regions"
    user.press(user.explore.card.clear_button)
    user.press(user.explore.plot.fit)
    user.press(user.explore.sides.buttons["word"])
    window.tour.at = 2
    user.press(window.tour_button)
    yield "tour"
    user.press(window.tour.leave)
    yield "analogies"
    if hub.downloaded(hub.DISTILBERT):  # otherwise that picture stays as it is
        listed = user.go("senses").answer.sentences
        user.ask("rock")
        shown = [at for at in listed.row_of.values() if not listed.isRowHidden(at)]
        user.click_row(listed, shown[0])
        user.click_row(listed, shown[-1])
        yield "senses"
    axes = user.go("axes")
    user.choose(axes.placing.examples, "Sports by gender and wealth")
    yield "axes"
    user.go("models")
    yield "evaluate"
    user.go("predict").show_example("The President of the United", ["sample-2", "sample", "elmo"])
    yield "predict"
    user.go("segment")
    yield "segment"
    train = user.go("train")
    for name in _TRAINED:
        train.settings.methods.setCurrentIndex(list(METHODS).index(name))
        user.press(train.start_button)
    yield "train"
    user.choose(window.spaces, "English 50k")
    user.go_to_page("models", "library")
    yield "models"
    user.go("transfer")
    yield "transfer"
    compare = user.go("compare")
    user.ask("care")
    yield "compare"
    if hub.downloaded(hub.DISTILBERT):  # otherwise that picture stays as it is
        user.press(compare.pages.buttons["usage"])
        user.press(compare.usage.example)
        yield "usage"
    user.go("explore")
    window.appearance.choose_language("zh_CN")
    user.ask("钢琴")
    yield "explore-zh"
    if hub.downloaded(hub.CHINESE_BERT):  # otherwise that picture stays as it is
        window.appearance.choose_language("en")
        user.go("senses").show_example("打")
        yield "senses-chinese"
    yield from texts_scene(user)


def texts_scene(user):
    if hub.downloaded(ENGLISH.name):  # otherwise that picture stays as it is
        user.window.appearance.choose_language("en")
        user.menu("File", "Map texts", "The example")
        user.press(user.shown(EmbedDialog).encoder.go_button)
        user.choose(user.explore.controls.colouring, "topic")
        user.ask("it hardly ever rains")
        user.click_cell(user.explore.text_pane.table, 0)
        yield "texts"


def save(user, path):
    user.wait()
    user.window.notice.hide()
    user.window.query.deselect()
    user.qtbot.wait(500)  # for points that glide
    picture = user.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
    assert picture.save(str(path), quality=0), f"Cannot write {path}"


def save_every_page(user, folder):
    window = user.window
    for theme, language, presenting in _LOOKS:
        window.appearance.choose_theme(theme)
        window.appearance.choose_language(language)
        if presenting != window.session.settings.presenting:
            window.appearance.switch_presenting()
        window.session.spaces.choose(bundled_space())
        user.wait()
        user.axes.show_example()
        look = f"{theme}-{language}-large" if presenting else f"{theme}-{language}"
        for listed in WORKSPACES:
            window.show_workspace(listed.key)
            save(user, folder / f"{look}-{listed.key}.png")
            for page in listed.pages:
                window.show_page(listed.key, page.key)
                save(user, folder / f"{look}-{listed.key}-{page.key}.png")
        window.show_page("explore", "map")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "docs" / "images")
    parser.add_argument("--all", action="store_true")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    users.PATIENCE = 1_800_000
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LEXISCOPE_HOME=home, LANGUAGE="en")
        user = users.on_its_own()
        user.window.resize(1280, 720)
        for name in scenes(user):
            save(user, arguments.folder / f"{name}.png")
        if arguments.all:
            save_every_page(user, arguments.folder)
        user.window.session.jobs.shut_down(patience=60)


if __name__ == "__main__":
    main()
