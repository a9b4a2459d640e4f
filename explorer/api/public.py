"""What `import explorer` offers. Everything here is a promise to users' scripts."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.analysis.analogy import AnalogyOptions, solve
from explorer.analysis.expression import parse
from explorer.analysis.neighbours import Match, neighbours
from explorer.analysis.word_lists import parse_words
from explorer.analysis.word_sets import odd_one_out
from explorer.api.figures import check_plot_path, draw_map, save_plot, scope_of
from explorer.api.open_space import OpenSpace
from explorer.api.puzzles import compare_pairs, solve_analogy
from explorer.api.training import as_space, corpus_path, train_model
from explorer.export.options import figure_options
from explorer.formats.writing import write_space
from explorer.projection.options import MapOptions
from trainers.catalog import find_method

PathLike = str | os.PathLike[str]


class WordVectors:
    """A set of word vectors. Get one from `explorer.load` or `explorer.train`."""

    def __init__(self, _opened: OpenSpace) -> None:
        self._opened = _opened
        self._space = _opened.space

    def __repr__(self) -> str:
        return f"<WordVectors {self._space.name!r}: {len(self):,} words, {self._space.dimensions} dimensions>"

    def __len__(self) -> int:
        return len(self._space)

    def __contains__(self, word: object) -> bool:
        return word in self._space

    @property
    def words(self) -> Sequence[str]:
        """The words, in the file's order."""
        return self._space.words

    @property
    def vectors(self) -> NDArray[np.float32]:
        """A read-only (words, dimensions) array, as stored: not normalised."""
        return self._space.vectors

    @property
    def warnings(self) -> list[str]:
        """Whatever was skipped, repaired or guessed on the way in."""
        return list(self._space.warnings)

    def vector(self, word: str) -> NDArray[np.float32]:
        """A copy of the word's vector. An unknown word raises `UserError`, with suggestions."""
        return np.array(self._space.vectors[self._space.row(word)])

    def neighbours(self, word: str, count: int = 10) -> list[Match]:
        """The other words with the highest cosine, best first."""
        return neighbours(self._opened.index, word, count)

    def analogy(
        self, expression: str, count: int = 10, *, keep_inputs: bool = False, method: str = "3cosadd"
    ) -> list[Match]:
        """The best answers to a sum such as "king - man + woman". `method` is "3cosadd" or "3cosmul"."""
        options = AnalogyOptions(method=method, keep_inputs=keep_inputs)
        return solve(self._opened.index, parse(expression, self._space), options, count)

    def odd_one_out(self, words: Sequence[str]) -> list[Match]:
        """Each word with its mean cosine to the others, the odd one first."""
        return odd_one_out(self._space, self._listed(words))

    def save(self, path: PathLike) -> list[str]:
        """Write word2vec text (.txt, .vec) or binary (.bin). Returns any warnings."""
        return write_space(self._space, Path(path).expanduser())

    def plot(
        self,
        path: PathLike,
        *,
        method: str = "pca",
        count: int | None = None,
        words: Sequence[str] | None = None,
        around: str | None = None,
        highlight: str | None = None,
        colour: str = "cluster",
        components: tuple[int, int] = (1, 2),
        perplexity: int = MapOptions.perplexity,
        seed: int = MapOptions.seed,
        title: str | None = None,
        **figure: Any,
    ) -> list[str]:
        """Save a map as .png, .svg, .pdf or .csv. Returns any warnings.

        `figure` takes size, dpi, text_size, theme, legend and caption.
        """
        out, look = Path(path).expanduser(), figure_options(**figure)
        check_plot_path(out)
        across, up = components
        options = MapOptions(method=method, x_component=across, y_component=up, perplexity=perplexity, seed=seed)
        scope = scope_of(count, None if words is None else self._listed(words), around)
        scene, note = draw_map(self._opened, scope, options, colour, highlight if around is None else around)
        save_plot(scene, out, look, title)
        return [note] if note else []

    def plot_analogy(self, path: PathLike, expression: str, *, title: str | None = None, **figure: Any) -> None:
        """Save the arrows of a sum. `figure` is as for `plot`."""
        scene = solve_analogy(self._opened, expression, AnalogyOptions()).scene
        save_plot(scene, Path(path).expanduser(), figure_options(**figure), title)

    def plot_pairs(
        self, path: PathLike, pairs: Sequence[tuple[str, str]], *, title: str | None = None, **figure: Any
    ) -> list[str]:
        """Save an arrow for each pair of words. Returns any warnings. `figure` is as for `plot`."""
        solution = compare_pairs(self._opened, [(start, end) for start, end in pairs])
        save_plot(solution.scene, Path(path).expanduser(), figure_options(**figure), title)
        return [solution.left_out] if solution.left_out else []

    def _listed(self, words: Sequence[str]) -> list[str]:
        return parse_words(words, self._space) if isinstance(words, str) else list(words)


def load(source: PathLike, limit: int | None = None) -> WordVectors:
    """Open "english", a vector file or a trained model. `limit` keeps only the first words."""
    return WordVectors(OpenSpace.read(source if isinstance(source, str) else Path(source), limit))


def train(method: str, corpus: PathLike, out: PathLike | None = None, **options: Any) -> WordVectors:
    """Train "skipgram" or "cbow" on a text file, or on "sample", and save the model at `out` if that is given."""
    settings = find_method(method).options.from_values(options)
    path = corpus_path(corpus if isinstance(corpus, str) else Path(corpus))
    model = train_model(method, path, None if out is None else Path(out).expanduser(), settings)
    return WordVectors(OpenSpace(as_space(model, f"{method} on {path.name}")))
