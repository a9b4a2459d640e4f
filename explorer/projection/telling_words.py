"""Names each region of a map of texts by the words and pairs of words that tell its texts from the others.

A term's weight in a text is log(1 + its count), and each text's weights have length 1, so that no long text speaks for
a region. With p its mean weight inside the region and q outside, a term scores p log(p / q). As in c-TF-IDF
(Grootendorst 2022) it must be frequent there, but it must also be rare elsewhere, and not merely rare overall.
"""

from array import array
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from explorer.projection.region_names import are_akin, says_little, with_verdict
from explorer.projection.regions import Regions
from explorer.space.space import Rows
from explorer.space.text_space import TextSpace
from explorer.space.text_words import languages_of, tokens_of
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.corpus.tokenizers import spelt_stop_words
from trainers.corpus.typed import Token
from trainers.text.han import has_han

_TERMS = 3  # in a name
_LONGEST_NAME = 30  # characters, after which a name has no third term
_CANDIDATES = 30
_PAIR_BONUS = 2.0  # a pair is rarer than its words, and says more
_INHERITED = 0.3  # the weight of a term that already names a region above
_SMOOTHING = 0.002
_LONGEST_READ = 20_000  # characters of a text
_FILLERS = (  # English words that are no stop words, and yet name no subject
    "also anything around based even ever every everything get gets going got like lot made make makes many mostly "
    "much nothing one ones really said say something still thing things two use used using want way well would yet"
)


class _Terms(NamedTuple):
    names: list[str]
    weights: Any  # a sparse (texts, terms) array
    bonus: NDArray[np.float64]  # (terms,)


_kept: WeakKeyDictionary[TextSpace, _Terms] = WeakKeyDictionary()


def name_by_telling_words(
    space: TextSpace, rows: Rows, regions: Regions, avoided: Container[str], report: Report
) -> list[str]:
    """Return a distinct name for each distinct region. No name has a word that is `avoided`."""
    if space not in _kept:
        _kept[space] = _terms_of(space.texts, report)
    terms = _kept[space]
    weights = terms.weights[rows]
    overall = weights.sum(axis=0)
    chosen: list[list[str]] = []
    names: list[str] = []
    uses: Counter[str] = Counter()
    for number, (region, members) in enumerate(zip(regions, regions.all_members(), strict=True)):
        report(Progress(_("Naming regions"), number / len(regions)))
        if (original := regions.original(number)) != number:
            chosen.append(chosen[original])
            names.append(names[original])
            continue
        scores = terms.bonus * _scores(weights[members], overall, len(rows))
        best = np.flatnonzero(scores > 0)
        best = best[np.argsort(-scores[best], kind="stable")[:_CANDIDATES]].tolist()
        above = {term for other in regions.path(number)[:-1] for term in chosen[other]}
        best.sort(key=lambda term: -scores[term] * (_INHERITED if terms.names[term] in above else 1))
        chosen.append(_unlike([terms.names[term] for term in best], avoided))
        name = ", ".join(map(_written, chosen[-1])) or _("no distinctive word")
        uses[name] += 1
        names.append(with_verdict(name if uses[name] == 1 else f"{name} ({uses[name]})", region))
    return names


def _written(term: str) -> str:
    """Chinese has no space between the words of a pair."""
    words = term.split()
    return "".join(words) if all(map(has_han, words)) else term


def _scores(own: Any, overall: NDArray[np.float64], count: int) -> NDArray[np.float64]:
    """A term of only one text names a region only if no two of its texts share any."""
    size = own.shape[0]
    total = own.sum(axis=0)
    inside = total / size
    outside = (overall - total).clip(min=0) / max(1, count - size)
    scores: NDArray[np.float64] = inside * np.log((inside + _SMOOTHING) / (outside + _SMOOTHING))
    shared = np.where(np.bincount(own.indices, minlength=len(scores)) > 1, scores, 0)
    return shared if (shared > 0).any() else scores


def _unlike(ranked: list[str], avoided: Container[str]) -> list[str]:
    """Take the first terms that repeat no word of an earlier one."""
    taken: list[str] = []
    said: list[str] = []
    for term in ranked:
        words = term.split()
        is_repeat = any(are_akin(word, other) or (has_han(word) and word in other) for word in words for other in said)
        if is_repeat or any(word in avoided for word in words):
            continue
        if len(taken) == _TERMS or (len(taken) == 2 and len(", ".join([*taken, term])) > _LONGEST_NAME):
            break
        taken.append(term)
        said += words
    return taken


def _terms_of(texts: Sequence[str], report: Report) -> _Terms:
    from scipy.sparse import csr_array

    languages = languages_of(texts)
    stop_words = frozenset(_FILLERS.split()).union(*map(spelt_stop_words, languages))
    numbers: dict[str, int] = {}
    places = array("i")
    weights = array("f")
    starts = [0]
    for tokens in tokens_of([text[:_LONGEST_READ] for text in texts], languages[0], report):
        counts = Counter(_terms_in(tokens, stop_words))
        own = np.log1p(list(counts.values()))
        places.extend(numbers.setdefault(term, len(numbers)) for term in counts)
        weights.extend((own / np.linalg.norm(own)).tolist())
        starts.append(len(places))
    matrix = csr_array((np.array(weights, np.float64), np.array(places), starts), shape=(len(texts), len(numbers)))
    bonus = np.array([_PAIR_BONUS if " " in term else 1.0 for term in numbers])
    return _Terms(list(numbers), matrix, bonus)


def _terms_in(tokens: list[Token], stop_words: frozenset[str]) -> Iterator[str]:
    """Yield the words that may name something, and the pairs of them that no other word or mark parts."""
    words = [token for token in tokens if token.text not in stop_words and _may_name(token.text)]
    yield from (token.text for token in words)
    for first, second in pairwise(words):
        if second.place == first.place + len(first.text) and first.text != second.text:
            yield f"{first.text} {second.text}"


def _may_name(word: str) -> bool:
    return len(word) > 1 and not says_little(word) and not word.endswith(("n't", "'s", "'m", "'ve", "'re", "'ll", "'d"))
