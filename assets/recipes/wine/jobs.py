"""The main jobs, done in Lexiscope's open window by clicks and keys, and judged by the files that they leave."""

import csv
import lzma
from collections.abc import Callable
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image

import explorer
from explorer.places import SAMPLE_TEXT
from wine.prefix import Prefix
from wine.screen import Area, click, copy, expect, press, see, wait_for, wait_for_window, wait_until_closed, write

WINDOW = "Lexiscope$"
_SIDEBAR = Area(right=0.1)
_MIDDLE = Area(left=0.1, top=0.1, right=0.76, bottom=0.4)
_PANEL = Area(left=0.76, top=0.1)
_PANEL_FOOT = Area(left=0.76, top=0.8)
_DIALOG_FOOT = Area(top=0.75)
_FORMATS = Area(left=0.66, top=0.6)
_MAP_CONTROLS = Area(left=0.1, top=0.8, right=0.76)
_CAPTION = Area(left=0.1, top=0.7, right=0.76, bottom=0.9)


class Jobs:
    def __init__(self, prefix: Prefix) -> None:
        self._prefix = prefix
        self.folder = prefix.user / "词向量 class"  # not in Documents, a link that Wine's file dialog cannot follow
        self.folder.mkdir(parents=True, exist_ok=True)
        self.project = self.folder / "第一课 lesson.lexiscope"
        self.models = prefix.user / "AppData" / "Local" / "lexiscope" / "models"

    def find_neighbours(self) -> None:
        click("Map", _SIDEBAR)
        expected = [word for word, _cosine in explorer.load("english").neighbours("volcano", count=10)]
        _ask("volcano")
        see("eruption", _PANEL)
        found = self._nearest_words("volcano.csv")[:10]
        expect(found == expected, f"volcano has the neighbours {found}, and on this system {expected}.")

    def solve_an_analogy(self) -> None:
        click("Analogies", _SIDEBAR)
        see("Answers", _PANEL)
        _ask("paris - france + italy")
        see("rome", _PANEL)
        title = "paris − france + italy ≈ rome"
        expect(title in self._texts_of_figure("analogy.svg"), f"The figure lacks the title {title}.")

    def find_senses(self) -> None:
        click("Senses", _SIDEBAR)
        see("senses here", _MIDDLE)
        _ask("seal")
        see("seal has", _MIDDLE)
        texts = self._texts_of_figure("senses.svg")
        expect(any("seal · distilbert" in text for text in texts), f"DistilBERT did not read seal: {texts}")

    def train(self) -> None:
        text = self.folder / "小说 novel.txt"
        with lzma.open(SAMPLE_TEXT, "rt", encoding="utf-8") as prose:
            text.write_text(prose.read(300_000), encoding="utf-8")
        click("Train", _SIDEBAR)
        self._choose(text, partial(click, "Files Folder", _PANEL), "Choose texts")
        see("novel", _PANEL)
        click("Train", _PANEL_FOOT)
        (model,) = wait_for("the trained model", lambda: list(self.models.glob("[!.]*.lexi")))
        expect("novel" in model.name, f"{model.name} was not trained on the chosen text.")
        expect("the" in explorer.load(model), "The trained model lacks the commonest word.")
        wait_for_window("novel")  # the window goes over to the new model

    def map_the_trained_model(self) -> None:
        click("Map", _SIDEBAR)
        click("SNE", _MAP_CONTROLS)
        see("nearest neighbours perplexity", _CAPTION)
        texts = self._texts_of_figure("map.svg")
        expect(any("novel" in text and "t-SNE" in text for text in texts), f"This is no t-SNE of the model: {texts}")
        with Image.open(self._export("Save figure", "Save the figure", "map.png", kind="PNG")) as picture:
            expect(len(set(picture.tobytes())) > 100, "The picture of the map is blank.")

    def open_vectors(self) -> None:
        words = ["quokka", "wombat", "熊猫", *(f"animal{number}" for number in range(40))]
        vectors = np.random.default_rng(1).normal(size=(len(words), 20))
        vectors[1] += 9 * vectors[0]
        vectors[2] += 3 * vectors[0]
        lines = [" ".join([word, *map("{:.4f}".format, row)]) for word, row in zip(words, vectors, strict=True)]
        path = self.folder / "动物 animals.txt"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        click("Map", _SIDEBAR)
        self._choose(path, partial(press, "ctrl+o"), "Open vectors")
        wait_for_window("animals")
        _ask("quokka")
        self._check_the_animals("quokka.csv")

    def save_the_project(self) -> None:
        self._choose(self.project, partial(press, "ctrl+s"), "Save")
        wait_for("the project's file", self.project.exists)

    def go_on_with_the_project(self) -> None:
        self._check_the_animals("quokka again.csv")

    def _check_the_animals(self, name: str) -> None:
        see("wombat", _PANEL)
        found = self._nearest_words(name)[:2]
        expect(found == ["wombat", "熊猫"], f"quokka has the neighbours {found}.")

    def _nearest_words(self, name: str) -> list[str]:
        table = self._export("Nearest words", "Save the table", name)
        return [row["word"] for row in csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())]

    def _texts_of_figure(self, name: str) -> list[str]:
        figure = ElementTree.parse(self._export("Save figure", "Save the figure", name, kind="SVG"))
        return ["".join(text.itertext()) for text in figure.iterfind(".//{*}text")]

    def _export(self, button: str, title: str, name: str, kind: str = "") -> Path:
        path = self.folder / name
        wait_for_window(WINDOW)
        press("ctrl+shift+e")
        wait_for_window("^Export")
        if kind:
            click(kind, _FORMATS)
        self._choose(path, partial(click, button, _DIALOG_FOOT), title, then="^Export")
        wait_for(name, path.exists)
        wait_for_window("^Export")
        press("Escape")
        wait_until_closed("^Export")
        wait_for_window(WINDOW)
        return path

    def _choose(self, path: Path, ask: Callable[[], None], title: str, then: str = WINDOW) -> None:
        """Have `ask` open the system's file dialog of this title, and name a file in it."""
        copy(self._prefix.name_of(path))
        ask()
        wait_for_window(f"^{title}")
        see("Cancel", _DIALOG_FOOT)
        press("Home", "shift+End", "ctrl+v", "Return")
        wait_until_closed(f"^{title}")
        wait_for_window(then)


def _ask(query: str) -> None:
    press("ctrl+f", "ctrl+a")
    write(query)
    press("Return")
