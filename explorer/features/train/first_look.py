"""A first look at what a text can teach: a map of its common words by the company that they keep, with no training.

A word's vector is its row of positive pointwise mutual information with the commonest words, counted two places to
each side. Training compresses much the same table.
"""

from dataclasses import replace

import numpy as np

from explorer.drawing.scene import Cloud, Scene
from explorer.features.train.replay import clumps
from explorer.projection.options import MapOptions
from explorer.projection.word_map import make_map
from explorer.space.space import Floats, Rows, Space
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.corpus.corpus import LINE_END, Tokens
from trainers.corpus.tokenizers import spelt_stop_words
from trainers.survey import Survey

_MAPPED = 70
_FEWEST_MAPPED = 10
_FEWEST_USES = 10
_CONTEXTS = 3000
_WINDOW = 2


def first_look(survey: Survey, report: Report = silent) -> Scene:
    """Map the commonest words of the text's opening, less the stop words of its language."""
    tokens = survey.opening
    counts = np.bincount(tokens[tokens >= 0], minlength=len(survey.words))
    commonest = np.argsort(-counts, kind="stable")[:_CONTEXTS]
    stop_words = spelt_stop_words(survey.language)

    def is_telling(row: int) -> bool:
        word = survey.words[row]
        return counts[row] >= _FEWEST_USES and word[0].isalpha() and word.lower() not in stop_words

    rows = np.array(list(filter(is_telling, commonest.tolist()))[:_MAPPED], np.intp)
    scene = Scene(title=_("Words that this text uses alike"))
    if len(rows) < _FEWEST_MAPPED:
        return replace(scene, message=_("Too few words are repeated often enough for a map."))
    vectors = ppmi_rows(tokens, rows, commonest, counts)
    space = Space("", [survey.words[row] for row in rows.tolist()], vectors)
    points = make_map(space, np.arange(len(rows)), MapOptions(method="tsne"), report).points
    caption = _(
        "{count} common words, placed by counting their contexts (PPMI, t-SNE, stretched). Training takes every word.",
        count=len(rows),
    )
    cloud = Cloud(points, space.words, clumps(points, np.empty(0, np.uint8)))
    return replace(scene, cloud=cloud, caption=caption, stretches=True)


def ppmi_rows(tokens: Tokens, rows: Rows, contexts: Rows, counts: Rows) -> Floats:
    """Return (rows, contexts). `counts` says how often each word of the vocabulary is among the tokens."""
    line = np.cumsum(tokens == LINE_END)
    row_of, column_of = (_places_in(listed, len(counts))[tokens] for listed in (rows, contexts))
    here = np.flatnonzero(row_of >= 0)
    pairs = np.zeros((len(rows), len(contexts)))
    for step in (*range(-_WINDOW, 0), *range(1, _WINDOW + 1)):
        at = here[(here + step >= 0) & (here + step < len(tokens))]
        at = at[(column_of[at + step] >= 0) & (line[at] == line[at + step])]
        np.add.at(pairs, (row_of[at], column_of[at + step]), 1)
    usual = counts[contexts].clip(min=1) ** 0.75
    ratios = pairs / pairs.sum(axis=1, keepdims=True).clip(min=1) / (usual / usual.sum())
    return np.asarray(np.log(ratios.clip(min=1)), np.float32)


def _places_in(listed: Rows, vocabulary: int) -> Rows:
    """Return each token's place in the list, or -1. The two spare entries are for a rare word and a line's end."""
    places = np.full(vocabulary + 2, -1, np.intp)
    places[listed] = np.arange(len(listed))
    return places
