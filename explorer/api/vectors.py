"""What `import explorer` offers. Everything here is a promise to users' scripts."""

import copy
import inspect
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, Self, overload

import numpy as np
from numpy.typing import NDArray

from explorer.api.model import Model
from explorer.api.notices import warn_caller
from explorer.api.segmenter import Segmenter
from explorer.api.word_map import Map
from explorer.drawing.options import figure_options
from explorer.drawing.saving import save_plot, save_plot_or_table
from explorer.features.analogies.puzzles import compare_pairs, solve_analogy
from explorer.features.analogies.solving import AnalogyOptions, odd_one_out, solve
from explorer.features.axes.directions import Axis, ExtremeOptions
from explorer.features.axes.figures import place_words
from explorer.features.axes.removal import remove_axis
from explorer.features.axes.weat import Weat, WeatOptions, weat
from explorer.features.concordance.passages import Passage, concordance, places_in, read_trained
from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.results import evaluate, read_sets, scores_of
from explorer.features.evaluate.scoring import Score
from explorer.features.explore.maps import draw_map
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.page_vectors import vectors_behind
from explorer.features.explore.pasting import read_listed
from explorer.features.explore.record import read_state, read_view
from explorer.features.explore.similarity import cosine_matrix, spelt_in
from explorer.features.explore.similarity_scenes import draw_similarity, similarity_state
from explorer.features.explore.state import USUAL_ROTATION, Marks, Rename, SimilarityOptions
from explorer.features.segment.segmenting import labelled_paths
from explorer.features.train.training import corpus_paths, option_files, train_model
from explorer.formats.kinds.trained import as_space
from explorer.formats.output_kinds import COSINES, EDGES, plot_outputs, space_outputs
from explorer.formats.overwriting import Inputs
from explorer.formats.writing import save_vectors
from explorer.projection.options import MapOptions, MapStyle
from explorer.space.estimates import Placed, check_new
from explorer.space.health import examine
from explorer.space.neighbours import Match
from explorer.space.reading import read_sum
from explorer.space.text_space import whole_texts
from explorer.space.word_lists import listed, parse_words, took_note
from trainers import model as stored
from trainers.base.errors import UserError
from trainers.base.files import PathLike
from trainers.base.options import check_count
from trainers.catalog import any_method
from trainers.segment.catalog import SEGMENTERS, segmenter_of

Texts = PathLike | Iterable[PathLike]
Segmenting = Literal["maxmatch", "hmm", "crf", "window", "rnn", "lstm"]


class WordVectors:
    """A set of word vectors. Get one from `explorer.load` or `explorer.train`."""

    def __init__(
        self, _opened: OpenSpace, _source: stored.Model | str | Path | None = None, _inputs: Inputs | None = None
    ) -> None:
        self._opened = _opened
        self._source = _source
        self._inputs = _inputs or Inputs()
        self._space = _opened.space
        self._origin = ""  # what the window can open, if this is exactly that

    def __repr__(self) -> str:
        return f"<WordVectors {self._space.name!r}: {len(self):,} words, {self._space.dimensions} dimensions>"

    def __len__(self) -> int:
        return len(self._space)

    def __contains__(self, word: object) -> bool:
        return word in self._space

    @property
    def words(self) -> Sequence[str]:
        """Return the words, in the file's order. In a space of texts they are the whole texts."""
        return whole_texts(self._space)

    @property
    def vectors(self) -> NDArray[np.float32]:
        """Return a read-only (words, dimensions) array, as stored: not normalised."""
        return self._space.vectors

    @property
    def warnings(self) -> list[str]:
        """Return whatever was skipped, repaired or guessed on the way in."""
        return list(self._space.warnings)

    @property
    def metadata(self) -> dict[str, list[str]]:
        """Return the file's other columns by name, each with a value for every word."""
        return {name: list(column.values) for name, column in self._space.columns.items()}

    @property
    def recall(self) -> float | None:
        """Return the measured share of true neighbours that `neighbours` finds, or None while the search is exact."""
        return self._opened.index.recall

    def build_index(self) -> None:
        """Build the fast index of a space of over 100,000 words, and wait for it."""
        self._opened.index.build()

    def health(self) -> dict[str, Any]:
        """Return what was skipped, zero and identical vectors, lengths, and hub words."""
        return asdict(examine(self._space))

    def ngrams(self, word: str) -> list[str]:
        """Return the n-grams from which an unknown word's vector is composed. Any other word has none."""
        return self._space.ngrams(word)

    def vector(self, word: str) -> NDArray[np.float32]:
        """Return a copy of the word's vector, under the space's own spelling or composed. Or raise `UserError`."""
        space = self._space
        name = word if space.ngrams(word) else space.resolve(word)
        warn_caller(filter(None, [took_note(space, {word: name})]))
        return np.array(space.vector(name))

    def neighbours(self, word: str, count: int = 10, *, exact: bool = False) -> list[Match]:
        """Return the other words with the highest cosine, best first. `exact` passes over the fast index.

        `word` may also be a phrase, a list or a sum. A warning says how it was read, unless it is an entry.
        """
        answer = self._opened.look_up(word, count, exact=exact)
        warn_caller(filter(None, [answer.reading.note]))
        return self._matches(answer.matches)

    def place(self, word: str, sentences: str | Iterable[str]) -> Self:
        """Return the same space with a vector for a new word, which is estimated from sentences that use it."""
        if not isinstance(sentences, Iterable):
            raise UserError('Give the sentences as text, such as ["Covid is a disease of the lungs."].')
        placed = Placed(word=word, sentences=(sentences,) if isinstance(sentences, str) else tuple(sentences))
        check_new(placed, self._space)
        twin = copy.copy(self)
        twin._opened = self._opened.with_placed(Marks(placed=self._opened.placed).placing(word, placed).placed)
        twin._space = twin._opened.space
        return twin

    def similarity(self, first: str, second: str) -> float:
        """Return the cosine of two words."""
        return float(self.similarities([first, second])[0, 1])

    def similarities(self, words: Sequence[str]) -> NDArray[np.float32]:
        """Return the (words, words) matrix of cosines, in the order given. An unknown word raises `UserError`."""
        return cosine_matrix(self._space, spelt_in(self._space, self._listed(words))[0])

    def analogy(
        self, expression: str, count: int = 10, *, keep_inputs: bool = False, method: str = "3cosadd"
    ) -> list[Match]:
        """Return the best answers to a sum such as "king - man + woman". `method` is "3cosadd" or "3cosmul"."""
        options = AnalogyOptions(method=method, keep_inputs=keep_inputs)
        reading = read_sum(expression, self._space)
        warn_caller(filter(None, [reading.note]))
        return self._matches(solve(self._opened.index, reading.terms, options, count))

    def odd_one_out(self, words: Sequence[str]) -> list[Match]:
        """Return each word with its mean cosine to the others, the odd one first."""
        spellings, note = spelt_in(self._space, self._listed(words))
        warn_caller(filter(None, [note]))
        return odd_one_out(self._space, spellings)

    def axis(
        self,
        high: Sequence[str],
        low: Sequence[str] = "",
        *,
        words: Sequence[str] | None = None,
        count: int = ExtremeOptions.count,
        among: int = ExtremeOptions.among,
    ) -> list[Match]:
        """Return words with their cosines to an axis, highest first: those listed, or else `count` from each extreme.

        An end is a word, a list of words, or a sum such as "she - he".
        """
        chosen = [] if words is None else self._listed(words)
        placing = place_words(self._space, [axis_of(high, low)], chosen, ExtremeOptions(count=count, among=among))
        warn_caller(placing.notes)
        matches = map(Match, placing.words, placing.cosines[:, 0].tolist())
        return self._matches(sorted(matches, key=lambda match: -match.score)) if words is None or chosen else []

    def plot_axes(
        self,
        path: PathLike,
        across: str | tuple[Sequence[str], Sequence[str]],
        up: str | tuple[Sequence[str], Sequence[str]] | None = None,
        *,
        words: Sequence[str] = (),
        title: str | None = None,
        replace: bool = False,
        **figure: Any,
    ) -> list[str]:
        """Save words on one axis or two, each a sum or a pair of ends. Otherwise it is as `plot`."""
        sides = [(side, "") if isinstance(side, str) else side for side in (across, up) if side is not None]
        if not sides or any(len(side) != 2 for side in sides):
            raise UserError('An axis must be a sum or two ends. Write "she - he", or (["she", "her"], ["he", "him"]).')
        out = self._plot_path(path, replace)
        placing = place_words(self._space, [axis_of(*side) for side in sides], self._listed(words), ExtremeOptions())
        save_plot(
            placing.scene, out, figure_options(**figure), title, vectors=vectors_behind(placing.scene, self._opened)
        )
        return placing.notes

    def weat(
        self,
        x: Sequence[str],
        y: Sequence[str],
        a: Sequence[str],
        b: Sequence[str],
        *,
        permutations: int = WeatOptions.permutations,
        seed: int = WeatOptions.seed,
    ) -> Weat:
        """Test whether the targets `x` are nearer than `y` to the attributes `a`, and `y` to `b`."""
        lists = [list(map(str, self._listed(words))) for words in (x, y, a, b)]
        return weat(self._space, lists, WeatOptions(permutations=permutations, seed=seed))

    def project_out(self, high: Sequence[str], low: Sequence[str] = "", *, keep: Sequence[str] = ()) -> "WordVectors":
        """Return a new space, in which no word but those to `keep` has any part along the axis."""
        made = remove_axis(self._space, axis_of(high, low), self._listed(keep))
        return type(self)(OpenSpace(made), self._source, self._inputs)

    def concordance(self, word: str, count: int | None = None, *, texts: PathLike | None = None) -> list[Passage]:
        """Return the word's passages in the text that this was trained on: all, or `count` drawn at random.

        `texts` is the folder that holds the files, if they have moved.
        """
        if count is not None:
            check_count(count)
        source = self._source or self._space.name
        model, name = (source, self._space.name) if isinstance(source, stored.Model) else read_trained(source)
        found = concordance(
            model, name, word, places_in(model.record, None if texts is None else origin_of(texts)), count
        )
        warn_caller(found.warnings)
        return found.passages

    def evaluate(self, *files: PathLike, sections: bool = False, **options: Any) -> list[Score]:
        """Return the scores on files of analogies or rated pairs, or on the bundled sets if none is named.

        `options` name the columns and the encoding, as the flags of the command do.
        """
        sets = read_sets([origin_of(file) for file in files], self._space, QuestionOptions.from_values(options))
        warn_caller(warning for questions in sets for warning in questions.warnings)
        return scores_of(evaluate(self._space, sets), sections=sections)

    def save(
        self, path: PathLike, *, words: Sequence[str] | None = None, where: str | None = None, replace: bool = False
    ) -> list[str]:
        """Write .txt, .vec, .bin, .csv, .npz or .tsv, or for texts .lexi, of all or some. Returns any warnings."""
        out = Path(path).expanduser()
        self._inputs.check(space_outputs(out), replace)
        return save_vectors(self._space, out, None if words is None else self._listed(words), where)

    def plot(self, path: PathLike, *, title: str | None = None, replace: bool = False, **options: Any) -> list[str]:
        """Save a map as .png, .svg, .pdf, .html or .csv, and return any warnings.

        `options` takes those of `map`, and those of the figure: size, dpi, text_size, theme, legend and caption.
        """
        names = {*inspect.signature(self.map).parameters, *MapOptions.specs(), *MapStyle.specs()}
        mapping = {name: options.pop(name) for name in names if name in options}
        figure_options(**options)  # so that a mistake is refused before the work
        self._plot_path(path, replace)
        found = self.map(**mapping)
        found.save(path, title=title, replace=replace, **options)
        return found.warnings

    def map(
        self,
        *,
        count: int | None = None,
        words: Sequence[str] | None = None,
        around: str | None = None,
        where: str | None = None,
        ranks: str | None = None,
        pattern: str | None = None,
        highlight: str | None = None,
        colour: str | None = None,
        groups: Mapping[str, Sequence[str]] | None = None,
        group_colours: Mapping[str, str] | None = None,
        pin: Sequence[str] = (),
        components: Sequence[int] = (1, 2),
        rotation: tuple[float, float] = USUAL_ROTATION,
        view: tuple[float, float, float, float] | None = None,
        rename: Mapping[str, str] | None = None,
        **options: Any,
    ) -> Map:
        """Return a map, with its words, points and regions.

        `options` takes the rest, such as method, seed and region_detail, named as the flags of `lexiscope plot` are.
        """
        style = {name: options.pop(name) for name in MapStyle.specs() if name in options}
        if not isinstance(rename or {}, Mapping):
            raise UserError('Give rename as {"Birds": "Fowl"}.')
        if len(components) not in (2, 3):
            raise UserError(f"components is {components!r}, but it must be two numbers, or three for pca3.")
        axes = dict(zip(("x_component", "y_component", "z_component"), components, strict=False))
        marks = Marks(
            pinned=tuple(self._listed(pin)),
            renames=tuple(Rename(old=old, new=new) for old, new in (rename or {}).items()),
        )
        if not isinstance(groups or {}, Mapping) or set(group_colours or ()) - set(groups or ()):
            raise UserError('Give groups as {"pets": ["cat", "dog"]}, and any group_colours under the same names.')
        for name, members in (groups or {}).items():
            marks = marks.adding(name, self._listed(members), (group_colours or {}).get(name, ""))
        usual = self._opened.usual_options if words is None and around is None else {}
        if isinstance(words, str):
            words, marks, usual = read_listed(words, self._space, marks)
        state = read_state(
            self._opened,
            MapOptions.from_values(usual | axes | options),
            MapStyle.from_values(style),
            marks,
            count=count,
            words=None if words is None else self._listed(words),
            around=around,
            where=where,
            ranks=ranks,
            pattern=pattern,
            highlight=highlight,
            colour=colour,
            rotation=rotation,
        )
        zoom = read_view(view)
        return Map(draw_map(self._opened, state, marks), zoom, self._inputs, self._opened, state)

    def plot_analogy(
        self, path: PathLike, expression: str, *, title: str | None = None, replace: bool = False, **figure: Any
    ) -> None:
        """Save the arrows of a sum. `figure` is as for `plot`."""
        out = self._plot_path(path, replace)
        scene = solve_analogy(self._opened, expression, AnalogyOptions()).scene
        save_plot(scene, out, figure_options(**figure), title, vectors=vectors_behind(scene, self._opened))

    def plot_pairs(
        self,
        path: PathLike,
        pairs: Sequence[tuple[str, str]] | Mapping[str, str],
        *,
        title: str | None = None,
        replace: bool = False,
        **figure: Any,
    ) -> list[str]:
        """Save an arrow for each pair of words. Returns any warnings. `figure` is as for `plot`."""
        given = list(pairs.items() if isinstance(pairs, Mapping) else pairs)
        if any(isinstance(pair, str) or len(pair) != 2 for pair in given):
            raise UserError(
                'Each pair must be two words. Write them like this: [("france", "paris"), ("italy", "rome")].'
            )
        out = self._plot_path(path, replace)
        solution = compare_pairs(self._opened, [(start, end) for start, end in given])
        save_plot(
            solution.scene, out, figure_options(**figure), title, vectors=vectors_behind(solution.scene, self._opened)
        )
        return [solution.left_out] if solution.left_out else []

    def plot_similarity(
        self,
        path: PathLike,
        words: Sequence[str] | None = None,
        *,
        around: str | None = None,
        count: int = SimilarityOptions.count,
        order: str = SimilarityOptions.order,
        graph: bool = False,
        threshold: float | None = None,
        title: str | None = None,
        replace: bool = False,
        **figure: Any,
    ) -> list[str]:
        """Save a heat map or a graph, of a list or of the words `around` one. Otherwise it is as `plot`."""
        options = SimilarityOptions(count=count, order=order, threshold=threshold)
        state = similarity_state(None if words is None else self._listed(words), around, options, is_graph=graph)
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out, EDGES if state.similarity.view == "graph" else COSINES), replace)
        drawn = draw_similarity(self._opened, state, Marks())
        vectors = vectors_behind(drawn.scene, self._opened)
        save_plot_or_table(drawn.scene, drawn.table(), out, figure_options(**figure), title, vectors)
        return [drawn.compared.note] if drawn.compared.note else []

    def _matches(self, matches: list[Match]) -> list[Match]:
        """Return matches as a script gets them."""
        return matches

    def _plot_path(self, path: PathLike, replace: bool) -> Path:
        out = Path(path).expanduser()
        self._inputs.check(plot_outputs(out), replace)
        return out

    def _listed(self, words: Sequence[str]) -> list[str]:
        return parse_words(words, self._space) if isinstance(words, str) else list(words)


@overload
def train(
    method: Literal["ngram"], corpus: Texts, out: PathLike | None = None, *, replace: bool = False, **options: Any
) -> Model: ...  # type: ignore[overload-overlap]
@overload
def train(
    method: Segmenting, corpus: Texts, out: PathLike | None = None, *, replace: bool = False, **options: Any
) -> Segmenter: ...  # type: ignore[overload-overlap]
@overload
def train(
    method: str, corpus: Texts, out: PathLike | None = None, *, replace: bool = False, **options: Any
) -> WordVectors: ...
def train(
    method: str, corpus: Texts, out: PathLike | None = None, *, replace: bool = False, **options: Any
) -> WordVectors | Model:
    """Train on files and folders, or on "sample", and save the model at `out` if that is given.

    Returns the vectors, the `Model` if the method has none, or the `Segmenter`.
    """
    chosen = any_method(method)
    settings = chosen.options.from_values(options)
    paths = (labelled_paths if chosen.name in SEGMENTERS else corpus_paths)(
        [
            origin_of(one)
            for one in (corpus if isinstance(corpus, Iterable) and not isinstance(corpus, str) else [corpus])
        ]
    )
    model = train_model(
        chosen.name, paths, None if out is None else Path(out).expanduser(), settings, may_replace=replace
    )
    inputs = Inputs.of(option_files(settings), paths)
    name = f"{method} on {model.record.corpus}"
    if chosen.name in SEGMENTERS:
        return Segmenter(segmenter_of(model, name), name, inputs)
    if model.vectors is None:
        return Model(model, name, inputs)
    return WordVectors(OpenSpace(as_space(model, name)), model, inputs)


def axis_of(*ends: Sequence[str]) -> Axis:
    if not all(isinstance(end, Iterable) for end in ends):
        raise UserError('An end of an axis must be text or a list of words, such as "she" or ["she", "her"].')
    high, low = (end if isinstance(end, str) else listed(list(map(str, end))) for end in ends)
    return Axis(high=high, low=low)


def origin_of(source: PathLike) -> str | Path:
    """Only a string can be the name of something bundled."""
    if not isinstance(source, str | os.PathLike):
        raise UserError(f"A file must be given by its path, not as {type(source).__name__}.")
    return source if isinstance(source, str) else Path(source)
