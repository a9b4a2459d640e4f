"""A figure's texts, and what the user has changed in a figure: its wording, and where its labels lie."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from explorer.drawing.scene import ALL_LABELLED, Categories, Ramp, Scene
from trainers.base.wording import unmarked

PARTS = ("title", "x_label", "y_label", "caption")
LEGEND_TITLE = "legend"


@dataclass(frozen=True, kw_only=True)
class MovedLabel:
    word: str = ""
    across: float = 0.0  # logical pixels from the point to the label's middle
    down: float = 0.0


@dataclass(frozen=True, kw_only=True)
class OwnText:
    """It stands in for one usual text. When that changes, as a caption does with its figures, this no longer shows."""

    part: str = ""  # a key of `texts_of`
    usual: str = ""  # in English
    own: str = ""


@dataclass(frozen=True, kw_only=True)
class FigureEdits:
    figure: str = ""  # a digest of its title and words
    labels: tuple[MovedLabel, ...] = ()
    texts: tuple[OwnText, ...] = ()

    def moving(self, word: str, across: float, down: float) -> "FigureEdits":
        label = MovedLabel(word=unmarked(word), across=round(across, 1), down=round(down, 1))
        return replace(self, labels=(*(one for one in self.labels if one.word != label.word), label))

    def offsets(self, scene: Scene) -> dict[int, tuple[float, float]]:
        """Return the moved labels as `Scene.moved` holds them."""
        words = scene.cloud.words
        return {words.index(one.word): (one.across, one.down) for one in self.labels if one.word in words}

    def own_texts(self, usual: Mapping[str, str]) -> dict[str, str]:
        """Return by part the texts that stand in for any of these."""
        return {one.part: one.own for one in self.texts if usual.get(one.part) == one.usual}


def edits_of(scene: Scene, figures: Sequence[FigureEdits]) -> FigureEdits:
    """Return those that belong to a scene, which is in English."""
    key = _figure_key(scene)
    return next((edits for edits in figures if edits.figure == key), FigureEdits(figure=key))


def _figure_key(scene: Scene) -> str:
    """Tell a figure from others by its English title and its words, which outlast a new seed, colouring or zoom."""
    words = scene.grid.names if scene.grid else scene.cloud.words
    text = "\n".join([scene.title, str(len(words)), *sorted(words[:ALL_LABELLED])])
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def texts_of(scene: Scene) -> dict[str, str]:
    """Return the texts round a plot, by part. The legend's names are "legend 0", "legend 1" and so on."""
    texts = {part: getattr(scene, part) for part in PARTS}
    legend = scene.legend
    if isinstance(legend, Ramp) or legend.names:
        texts[LEGEND_TITLE] = legend.title
    if isinstance(legend, Categories):
        texts |= {f"{LEGEND_TITLE} {at}": name for at, name in enumerate(legend.names)}
    return texts


def reworded(scene: Scene, own: Mapping[str, str]) -> Scene:
    """Return the scene with those texts. A name that is emptied leaves the legend."""
    texts = texts_of(scene) | dict(own)
    legend = scene.legend._replace(title=texts.get(LEGEND_TITLE, ""))
    if isinstance(legend, Categories):
        colours = legend.swatches or range(len(legend.names))
        names = {at: name for at in range(len(colours)) if (name := texts[f"{LEGEND_TITLE} {at}"])}
        legend = legend._replace(names=list(names.values()), swatches=[colours[at] for at in names])
    title, x_label, y_label, caption = (texts[part] for part in PARTS)
    return replace(scene, title=title, x_label=x_label, y_label=y_label, caption=caption, own_legend=legend)
