"""A word's occurrences as one model sees them: its maps, its heat map, and its senses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.options import FigureOptions
from explorer.drawing.page.sheets import NO_ROW, Sheet, Vectors
from explorer.drawing.saving import save_plot_or_table
from explorer.features.explore.open_space import OpenSpace
from explorer.features.models.opening import DISTILBERT, ELMO, check_language, model_name
from explorer.features.senses import induction
from explorer.features.senses.clues import GUESSES, Clues, gather
from explorer.features.senses.clustering import Evidence, combine, find_senses, sample_of, upper_layers
from explorer.features.senses.definitions import Matches, match, read_glossary
from explorer.features.senses.dictionary import Entry
from explorer.features.senses.induction import Layer
from explorer.features.senses.metric import metric_for
from explorer.features.senses.naming import name_senses
from explorer.features.senses.occurrences import find_all, longer_words, other_words
from explorer.features.senses.scenes import extent_of, sense_map
from explorer.features.senses.sentences import MOST_SHOWN
from explorer.features.senses.separation import (
    BY_LAYERS,
    BY_METRIC,
    BY_SUBSTITUTES,
    BY_TOPIC,
    Likeness,
    substitute_vectors,
)
from explorer.features.senses.state import UNLABELLED, Place, SenseOptions, Uses
from explorer.formats import bundled
from explorer.formats.table import Table
from explorer.space.han import folded
from explorer.space.neighbours import Match, neighbours
from explorer.space.space import Floats, Space, unit
from trainers.base.errors import UserError, quoted
from trainers.base.extras import one_at_a_time
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined
from trainers.text.han import Chinese, has_han
from trainers.text_model import Ability, Guess, Occurrence, TextModel, Traits, check_text

_FEWEST_FOR_ONE_SENSE = 8  # different occurrences
_BACKGROUND_SENTENCES = 8
_TOPIC_BACKGROUND = -0.02  # a little below 0, since the topics of one sense may share next to nothing


@dataclass(frozen=True, eq=False)
class Reading:
    """The vectors of the occurrences, then of the word alone, and then of any new sentences."""

    traits: Traits
    vectors: Floats  # (all those, layers, dimensions)
    rows: list[Occurrence]
    count: int  # of the occurrences
    direction: str
    layers: list[Layer]
    guesses: list[list[Guess]]  # what the model would put in each one's place
    clues: Clues
    evidence: Evidence
    likeness: Likeness
    matches: Matches | None  # with WordNet's definitions, for the default English model
    combined: Layer  # the upper layers, the substitutes and the topic, in which senses are found by default
    remark: str  # if the model does not know the language or the word

    @property
    def title(self) -> str:
        name = self.traits.name
        if self.direction == "both":
            return name
        return (
            _("{name}, forward only", name=name)
            if self.direction == "forward"
            else _("{name}, backward only", name=name)
        )

    def layer_for(self, options: SenseOptions) -> Layer:
        """Return the layer that was asked for, if the model has it, or else the combined one."""
        if options.layer is not None and options.layer < len(self.layers):
            return self.layers[options.layer]
        return self.combined

    def silhouettes(self, labels: Sequence[int]) -> list[float]:
        """Measure how well the senses part at each layer."""
        return [induction.silhouette(layer.directions[: self.count], np.array(labels)) for layer in self.layers]

    def entries_for(self, labels: Sequence[int]) -> list[Entry | None]:
        """Return each sense's entry in WordNet, where one plainly suits it."""
        return self.matches.define(np.array(labels)) if self.matches else [None] * (max(labels) + 1)

    def definitions(self, labels: Sequence[int]) -> list[str]:
        """Return the first clause of each sense's definition, or an empty text."""
        return [entry.definition.partition(";")[0] if entry else "" for entry in self.entries_for(labels)]

    def is_of(self, uses: Uses) -> bool:
        return self.rows[: self.count + 1] == uses.rows()

    def mixed(self, scores: Sequence[float], gamma: float, near: int) -> tuple[Layer, Floats]:
        """Its map matches that layer's. The layers are first scaled alike, or the longest would drown the rest."""
        layers = _half(self.vectors, self.direction)
        lengths = np.linalg.norm(layers[: self.count], axis=2).mean(axis=0).clip(min=1e-12)
        vectors, weights = induction.scalar_mix(layers / lengths[:, None], scores, gamma)
        return induction.lay_out(vectors, _forms(self.rows), self.count, self.layers[near]), weights


class Landing(NamedTuple):
    sense: int
    nearest: list[int]  # occurrences


class Verdict(Enum):
    SEVERAL = "several"
    ONE = "one"
    TOO_FEW = "too few"


class Agreement(NamedTuple):
    """How the senses agree with the labels that came with the sentences."""

    matching: int  # occurrences that are in the sense paired with their label, under the best pairing
    labelled: int
    rand_index: float  # adjusted: 1 for the same groups, and about 0 by chance


class Assessment(NamedTuple):
    verdict: Verdict
    clarity: float  # the silhouette, from -1 to 1; 0 for one sense
    typical: list[int]  # an occurrence for each sense
    agreement: Agreement | None
    order: list[int]  # every occurrence, so that those of a sense come from the most typical to the least


@dataclass(frozen=True, eq=False)
class Study:
    """What a script or a command gets: the senses that were found, and the reading that they were found in."""

    model: TextModel
    uses: Uses
    reading: Reading
    options: SenseOptions

    @property
    def layer(self) -> int:
        """The layer that was asked for, or else the one that stands for the upper layers."""
        return self.options.layer_among(len(self.reading.layers))

    @property
    def clustered(self) -> Layer:
        return self.reading.layer_for(self.options)

    @property
    def assessment(self) -> Assessment:
        return assess(self.uses, self.clustered)

    @property
    def definitions(self) -> list[str]:
        return self.reading.definitions(self.uses.labels)

    @property
    def warnings(self) -> list[str]:
        return [self.reading.remark] if self.reading.remark else []

    @property
    def vectors(self) -> Floats:
        return _half(self.reading.vectors[: self.reading.count], self.reading.direction)

    def sense_of(self, sentence: str) -> int:
        check_text(sentence)
        new = newcomers(self.uses.word, sentence)[0]
        reading = read(self.model, self.uses, (new,), self.options, silent, self.reading)
        return landing(self.uses, reading.layer_for(self.options), len(reading.rows) - 1).sense

    def sheet(self) -> Sheet:
        """Return the map, with the vectors behind it."""
        uses = self.uses
        points = self.clustered.points
        parts = [uses.word, self.reading.title]
        if self.options.layer is not None:
            parts.append(_("layer {value}", value=self.options.layer))
        scene = sense_map(points, uses.rows(), uses.labels, uses.names, joined(" · ", parts), extent_of([points]))
        return Sheet(scene, sentence_vectors(self.clustered, len(uses.places)))

    def save_plot(self, path: Path, options: FigureOptions, title: str | None = None) -> None:
        sheet = self.sheet()
        table = sentence_table(self.uses, self.clustered.points)
        save_plot_or_table(sheet.scene, table, path, options, title, sheet.vectors)


def study(model: TextModel, uses: Uses, options: SenseOptions, report: Report = silent) -> Study:
    """Read the occurrences and cluster them. The window takes the same two steps, and shows the map between them."""
    traits = model.traits
    traits.require(Ability.CONTEXT)
    if options.direction != "both" and not traits.has_halves:
        raise UserError(
            _("{name} has no directions to take apart, as ELMo has. Leave the direction out.", name=traits.name)
        )
    layers = model.encode(uses.rows()[-1:]).shape[1]
    if options.layer is not None and options.layer >= layers:
        raise UserError(
            _(
                "The layer is {layer}, but {name} has layers 0 to {layers}. Choose one of those.",
                layer=options.layer,
                name=traits.name,
                layers=layers - 1,
            )
        )
    reading = read(model, uses, (), options, report)
    return Study(model, induce_senses(uses, reading, options), reading, options)


def newcomers(word: str, sentence: str) -> list[Occurrence]:
    if not (found := find_all(word, [sentence])[0]):
        raise UserError(_("That sentence lacks {word}. Use the word, or mark one like [[this]].", word=quoted(word)))
    return [one for one, longer in zip(found, longer_words(found), strict=True) if not longer] or found


def read(
    model: TextModel,
    uses: Uses,
    new: tuple[Place, ...],
    options: SenseOptions,
    report: Report,
    earlier: Reading | None = None,
) -> Reading:
    """Encode the occurrences and any new ones, and lay out every layer.

    `earlier` is that model's reading of the same occurrences. What it holds is not encoded again.
    """
    traits = model.traits
    traits.require(Ability.CONTEXT)
    rows = uses.rows(new)
    count = len(uses.places)
    text = " ".join(one.text for one in uses.occurrences[:MOST_SHOWN])
    check_language(traits, text)
    parts = []
    guesses = []
    known = 0
    if earlier:
        shared = min(len(rows), len(earlier.rows))
        known = next((at for at in range(shared) if rows[at] != earlier.rows[at]), shared)
        parts.append(earlier.vectors[:known])
        guesses += earlier.guesses[:known]
    if rows[known:]:
        parts.append(model.encode(rows[known:], report))
        guesses += model.substitutes(parts[-1][:, -1], GUESSES, report)
    vectors = np.concatenate(parts) if len(parts) > 1 else parts[0]
    direction = options.direction if traits.has_halves else "both"
    halves = _half(vectors, direction)
    forms = _forms(rows)
    layers = induction.lay_out_all(halves, forms, count)
    clues = gather(uses.word, rows, guesses, count)
    evidence = combine(halves, clues, count, is_elmo=traits.has_halves)
    matches = None
    if metric := metric_for(traits, vectors, clues):
        measured = metric.apply(upper_layers(vectors), clues)
        glossary = earlier and earlier.matches and earlier.matches.glossary
        glossary = glossary or read_glossary(model, metric, uses.word, report)
        if glossary:
            matches = match(glossary, rows, measured, clues)
            measured = matches.drawn_together()
        evidence = evidence.with_metric(measured, count)
        likeness = Likeness(measured[sample_of(count)], BY_METRIC)
    elif earlier and known >= count == earlier.count and direction == earlier.direction:
        likeness = earlier.likeness  # which may have taken a pass of the model
    else:
        likeness = _likeness(model, rows, halves, clues, count, direction, report)
    combined = induction.project(evidence.vectors, evidence.directions, count, layers[-1])
    remark = earlier.remark if earlier else _ignorance(model, clues, text)
    return Reading(
        traits, vectors, rows, count, direction, layers, guesses, clues, evidence, likeness, matches, combined, remark
    )


def _likeness(
    model: TextModel,
    rows: Sequence[Occurrence],
    vectors: Floats,
    clues: Clues,
    count: int,
    direction: str,
    report: Report,
) -> Likeness:
    """Choose the best test of sameness that this model allows for this word."""
    sample = sample_of(count)
    if any(clues.substitutes):
        return Likeness(substitute_vectors([clues.substitutes[at] for at in sample]), BY_SUBSTITUTES)
    if clues.topics is not None and Ability.GAP not in model.traits.abilities:
        return Likeness(clues.topics[sample], BY_TOPIC, _TOPIC_BACKGROUND)
    upper = upper_layers(vectors[sample])
    # In some models any two words have a cosine of 0.3, and in others of 0.9.
    others = [other for at in sample[:_BACKGROUND_SENTENCES] for other in other_words(rows[at])]
    if not others:
        return Likeness(upper, BY_LAYERS)
    background = upper_layers(_half(model.encode(others, report), direction))
    return Likeness(upper, BY_LAYERS, float(upper.mean(axis=0) @ background.mean(axis=0)))


def _ignorance(model: TextModel, clues: Clues, text: str) -> str:
    """Say if the model does not know the language or the word. ELMo reads any word by its letters."""
    word = clues.word
    if clues.topics is None and model.traits.name in (model_name(ELMO), model_name(DISTILBERT.origin)):
        return _(
            "These sentences do not look like English, which is all that {name} knows, so its groups mean little. "
            "Add a model of their language.",
            name=model.traits.name,
        )
    if model.traits.chinese is Chinese.MOST and not has_han(text):
        return _(
            "{name} was trained on Chinese, and reads these sentences poorly. Choose another model.",
            name=model.traits.name,
        )
    can_tell = model.traits.abilities & Ability.GUESS and not model.traits.has_halves
    if can_tell and model.unknown_words(word):
        return _(
            "{name} does not know {word}, and reads it as any rare word.", name=model.traits.name, word=quoted(word)
        )
    return ""


def _forms(occurrences: Sequence[Occurrence]) -> list[str]:
    return [one.parts[1].lower() for one in occurrences]


def _half(vectors: Floats, direction: str) -> Floats:
    return vectors if direction == "both" else np.split(vectors, 2, axis=-1)[direction == "backward"]


def induce_senses(uses: Uses, reading: Reading, options: SenseOptions) -> Uses:
    """Cluster the occurrences into senses, the largest first, and name each."""
    layer = reading.layer_for(options)
    evidence = reading.evidence if layer is reading.combined else reading.evidence.with_only(layer)
    labels = find_senses(evidence, reading.rows[: reading.count], reading.likeness, options.count)
    names = name_senses(reading.clues, labels, reading.entries_for(labels.tolist()))
    return replace(uses, labels=tuple(labels.tolist()), names=tuple(names))


def assess(uses: Uses, layer: Layer) -> Assessment:
    """Judge the senses as they stand, whether a model found them or the user has edited them."""
    labels = np.array(uses.labels)
    directions = layer.directions[: len(labels)]
    if len(uses.names) > 1:
        verdict = Verdict.SEVERAL
        clarity = induction.silhouette(directions, labels)
    else:
        is_enough = len(set(uses.places)) >= _FEWEST_FOR_ONE_SENSE
        verdict = Verdict.ONE if is_enough else Verdict.TOO_FEW
        clarity = 0.0
        # Directions from the mean of a single sense add up to nothing, so it is judged by the vectors.
        directions = unit(layer.vectors[: len(labels)])
    likeness = induction.sense_cosines(directions, labels, directions)[np.arange(len(labels)), labels]
    order = np.argsort(-likeness, kind="stable").tolist()
    typical = [next(at for at in order if labels[at] == sense) for sense in range(len(uses.names))]
    return Assessment(verdict, clarity, typical, agreement(uses), order)


def load_pairing() -> Callable[..., tuple[NDArray[np.intp], NDArray[np.intp]]]:
    """Return the Hungarian method. Its import is slow, so the window first calls this from a job."""
    with one_at_a_time:
        from scipy.optimize import linear_sum_assignment

    return linear_sum_assignment  # type: ignore[no-any-return]


def agreement(uses: Uses) -> Agreement | None:
    """Compare the senses with the labels that came with the sentences. Return None if fewer than two have one."""
    given = np.array(uses.given, np.intp)
    is_labelled = given != UNLABELLED
    if is_labelled.sum() < 2 or not uses.labels:
        return None
    table = np.zeros((len(uses.given_names), len(uses.names)))
    np.add.at(table, (given[is_labelled], np.array(uses.labels)[is_labelled]), 1)
    matching = table[load_pairing()(table, maximize=True)].sum()
    return Agreement(int(matching), int(table.sum()), _adjusted_rand_index(table))


def _adjusted_rand_index(table: NDArray[np.float64]) -> float:
    """Work from the table of counts. scikit-learn's takes a second to import, which the window would wait for."""
    both, rows, columns, pairs = (
        np.sum(counts * (counts - 1) / 2) for counts in (table, table.sum(axis=1), table.sum(axis=0), table.sum())
    )
    expected = rows * columns / pairs
    most = (rows + columns) / 2
    return 1.0 if most == expected else float((both - expected) / (most - expected))


def landing(uses: Uses, layer: Layer, row: int) -> Landing:
    """Where the occurrence in that row belongs."""
    known, own = layer.directions[: len(uses.places)], layer.directions[row]
    cosines = known @ own
    nearest = [at for at in np.argsort(-cosines, kind="stable")[:4].tolist() if at != row][:3]
    return Landing(int(induction.sense_cosines(known, np.array(uses.labels), own[None]).argmax()), nearest)


def sentence_vectors(layer: Layer, count: int) -> Vectors:
    """Return the directions that `landing` compares. The word alone, after the `count` uses, is left out."""
    rows = np.arange(len(layer.directions))
    space = Space("", list(map(str, rows)), layer.directions.astype(np.float32))
    rows[count] = NO_ROW
    return Vectors(space, rows, count=5, is_centred=True)


def sentence_table(uses: Uses, points: Floats) -> Table:
    places: Sequence[Sequence[str]] = uses.found_in or [[] for _point in points]
    rows = zip(uses.occurrences, uses.labels, points.tolist(), places, strict=False)
    columns = ["sentence", "sense", "x", "y"]
    if uses.found_in:
        columns += ["model", "file"]
    return Table(columns, [(one.marked, uses.names[sense], *point, *place) for one, sense, point, place in rows])


def senses_by_model(uses: Uses) -> dict[str, list[int]]:
    """For passages of several models, such as periods: how many of each model's have each sense."""
    counts = {model: [0] * len(uses.names) for model, _file in uses.found_in}
    for (model, _file), sense in zip(uses.found_in, uses.labels, strict=False):
        counts[model][sense] += 1
    return counts if len(counts) > 1 and uses.labels else {}


def cosine_table(uses: Uses, layer: Layer) -> Table:
    units, names = unit(layer.vectors[: len(uses.places)]), [one.marked for one in uses.occurrences]
    return Table(
        ("sentence", *names), [(name, *row) for name, row in zip(names, (units @ units.T).tolist(), strict=True)]
    )


# A word's one static vector, to set beside its many in context.


class StaticView(NamedTuple):
    space: Space
    spelling: str
    matches: list[Match]  # none if the space lacks the word
    fallback: str = ""  # the bundled space that it is from, if not from the one that was asked


def static_view(opened: OpenSpace, word: str) -> StaticView:
    """From that space, or for a word that it lacks, from the bundled one of the word's script."""
    name = "chinese" if has_han(word) else "english"
    is_lacking = not _spelling(opened.space, word) and opened.space.name != bundled.TITLES[name]
    fallback = name if is_lacking and _spelling(_bundled(name).space, word) else ""
    opened = _bundled(fallback) if fallback else opened
    spelling = _spelling(opened.space, word)
    return StaticView(opened.space, spelling, neighbours(opened.index, spelling, 20) if spelling else [], fallback)


def _spelling(space: Space, word: str) -> str:
    return space.meant(word) or space.meant(folded(word)) or ""


@cache
def _bundled(name: str) -> OpenSpace:
    return OpenSpace.read(name)
