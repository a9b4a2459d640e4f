"""From a state to the Scene of a heat map or of a neighbour graph."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from explorer.drawing.scene import Categories, Cloud, Grid, Link, Ramp, Scene
from explorer.features.explore.colourings import group_colours
from explorer.features.explore.open_space import Answer, OpenSpace
from explorer.features.explore.similarity import (
    MOST_PAIRED,
    Edge,
    check_size,
    clustered_order,
    cosine_matrix,
    edges_from,
    edges_table,
    matrix_table,
    usual_threshold,
)
from explorer.features.explore.state import (
    GROUP_COLOURING,
    MOST_COMPARED,
    ExploreState,
    Group,
    MapState,
    Marks,
    Scope,
    SimilarityOptions,
    SimilarityState,
)
from explorer.formats.table import Table
from explorer.projection.graph_layout import lay_out_graph
from explorer.space.estimates import sign_explained, with_signs
from explorer.space.reading import WordList
from explorer.space.space import Floats, Space
from explorer.space.text_space import counted_items
from explorer.space.word_lists import find_listed, typed_labels
from trainers.base.errors import UserError, counted
from trainers.base.scores import as_short_score
from trainers.base.wording import _, joined

_USUAL_IN_HEAT_MAP = 11  # neighbours; the numbers of more could not be read at the width of a column
_USUAL_IN_GRAPH = 24


@dataclass(frozen=True, eq=False)
class Compared:
    """Some words, in the order in which they are shown, and the cosine of every pair."""

    words: list[str]
    labels: list[str]  # the same, with the capitals and spaces that were typed
    cosines: Floats
    centre: str = ""  # the word, sum or phrase whose neighbours they are, unless they were listed
    note: str = ""  # on any words that were respelt or left out


@dataclass(frozen=True, eq=False)
class SimilarityFigure:
    compared: Compared
    scene: Scene
    threshold: float | None = None  # of a graph
    edges: Sequence[Edge] = ()

    def table(self) -> Table:
        """Return the numbers that the figure shows."""
        if self.threshold is None:
            return matrix_table(self.compared.words, self.compared.cosines)
        return edges_table(self.compared.words, self.edges)


def similarity_state(
    words: Sequence[str] | None, around: str | None, options: SimilarityOptions, *, is_graph: bool
) -> ExploreState:
    """Return the state in which the window would show what a command or a script asks for.

    A threshold asks for a graph, since nothing else has one.
    """
    if bool(words) == (around is not None):
        raise UserError(_("Give either the words to compare, or with around a word whose neighbours to compare."))
    similarity = SimilarityState(
        view="graph" if is_graph or options.threshold is not None else "heat",
        source="list" if words else "query",
        options=options,
    )
    scope = Scope(kind="list", words=tuple(words or ()))
    return ExploreState(query=around or "", map=MapState(scope=scope), similarity=similarity, colouring=GROUP_COLOURING)


def draw_similarity(opened: OpenSpace, state: ExploreState, marks: Marks) -> SimilarityFigure:
    """Return the heat map or the graph that the window shows for a state."""
    compared = compare_words(opened, state, MOST_COMPARED)
    options = state.similarity.options
    if state.similarity.view != "graph":
        return SimilarityFigure(compared, _heat_scene(opened.space, compared, options.order))
    threshold = usual_threshold(compared.cosines) if options.threshold is None else options.threshold
    edges = edges_from(compared.cosines, threshold)
    groups = marks.groups if state.colouring == GROUP_COLOURING else ()
    return SimilarityFigure(compared, _graph_scene(opened.space, compared, threshold, edges, groups), threshold, edges)


def compare_words(opened: OpenSpace, state: ExploreState, most: int = MOST_PAIRED) -> Compared:
    """Return the cosines of a state's list, or else of the list or the neighbourhood that its query asks for."""
    space = opened.space
    centre = ""
    note = ""
    if state.compared_list:
        known, note = find_listed(space, state.compared_list, compose=True)
        words = list(dict.fromkeys(known.values()))
        labels = typed_labels(space, state.compared_list)
    else:
        answer = opened.look_up(state.query, 2 * neighbour_count(state.similarity) + 10)
        words, centre = _asked_words(opened, answer, neighbour_count(state.similarity))
        labels = answer_labels(space, answer, state.query)
    if len(words) < 2:
        raise UserError(joined(" ", filter(None, (note, _("A cosine takes two different words. List some more.")))))
    check_size(words, most)
    cosines = cosine_matrix(space, words)
    if state.similarity.options.order == "clustered" and state.similarity.view != "graph":
        order = clustered_order(cosines)
        words = [words[at] for at in order]
        cosines = cosines[np.ix_(order, order)]
    return Compared(words, [labels.get(word, word) for word in words], cosines, labels.get(centre, centre), note)


def neighbour_count(similarity: SimilarityState) -> int:
    return similarity.options.count or (_USUAL_IN_GRAPH if similarity.view == "graph" else _USUAL_IN_HEAT_MAP)


def answer_labels(space: Space, answer: Answer, query: str) -> dict[str, str]:
    """Return the labels of those entries of a query that have lost their capitals or spaces, such as newyork."""
    reading = answer.reading
    return typed_labels(space, reading.typed if isinstance(reading, WordList) else [query.strip()])


def _asked_words(opened: OpenSpace, answer: Answer, count: int) -> tuple[list[str], str]:
    """Return the words that a query lists; or its nearest words, and its name.

    The coarse words that a bundled map leaves unlabelled are passed over, unless the query is one of them.
    """
    if answer.is_list:
        return answer.words, ""
    avoided = opened.unlabelled if opened.unlabelled.isdisjoint(answer.words) else frozenset()
    nearest = [match.word for match in answer.matches if match.word not in avoided][:count]
    return [*answer.words, *nearest] if answer.is_word else nearest, with_signs(answer.name, opened.space)


def _heat_scene(space: Space, compared: Compared, order: str) -> Scene:
    """The colours span the cosines of different words, since the diagonal's 1 would leave all of those pale."""
    others = compared.cosines[np.triu_indices(len(compared.words), 1)]
    low = math.floor(10 * float(others.min())) / 10
    high = max(low + 0.1, math.ceil(10 * float(others.max())) / 10)
    if len(compared.words) <= 3:  # so few cosines say nothing of what is high or low
        low = min(low, 0.0)
        high = 1.0
    parts = [space.name, counted(space.dimensions, "dimension")]
    if order == "clustered":
        parts.append(_("ordered by average-linkage clustering"))
    title = _("Cosine similarity")
    if compared.centre:
        title = _("Cosine similarity of the words nearest to “{name}”", name=compared.centre)
    return Scene(
        cloud=Cloud(legend=Ramp(_("Cosine"), as_short_score(low), as_short_score(high))),
        grid=Grid(compared.cosines, low, high, compared.labels, is_similarity=True),
        has_passing_marks=True,
        title=title,
        caption=joined(" · ", [*parts, *sign_explained(compared.words, space)]),
    )


def _graph_scene(
    space: Space, compared: Compared, threshold: float, edges: Sequence[Edge], groups: Sequence[Group]
) -> Scene:
    words = compared.words
    colours = np.zeros(len(words), np.uint8)
    legend = Categories(())
    if groups:
        part = space.of_only({word: word for word in words})  # in which a phrase has a row too
        numbers, named = group_colours(part, np.arange(len(words)), groups)
        if named.colours:
            colours, legend = numbers, named
    span = max(1e-6, edges[0].cosine - threshold) if edges else 1.0
    rule = _("edges join words with cosine ≥ {threshold:g}, thicker if higher", threshold=threshold)
    title = _("Nearest neighbours of “{name}”", name=compared.centre) if compared.centre else _("Similarity graph")
    facts = [space.name, counted_items(space, len(words)), rule, _("distances are not to scale")]
    return Scene(
        cloud=Cloud(lay_out_graph(compared.cosines, threshold), compared.labels, colours, legend),
        chosen=(0,) if compared.labels[0] == compared.centre else (),
        labels_all=True,
        links=tuple(Link(start, end, (cosine - threshold) / span) for start, end, cosine in reversed(edges)),
        title=title,
        caption=joined(" · ", [*facts, *sign_explained(words, space)]),
        stretches=True,
    )
