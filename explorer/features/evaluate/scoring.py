"""Scores a space on analogies and on rated pairs, by the rules that gensim and most papers follow.

Only the 300,000 commonest words take part. Unlike in gensim, a word's exact spelling wins, and only a word that the
space lacks stands for its commonest spelling in another case.
A question with an unknown word is left out of the score, and counted as not answered. Where an analogy
lists several words for b, the first known one is asked; where it does for d, any of them is right.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.evaluate.matching import Matcher, are_tagged
from explorer.features.evaluate.questions import Analogy, QuestionSet, RatedPair
from explorer.space.space import Space
from trainers.base.extras import one_at_a_time
from trainers.base.progress import Progress, Report, silent
from trainers.base.scores import NO_VALUE, as_coverage, as_percent, as_score
from trainers.base.wording import _

_FEWEST_PAIRS = 3


class _Figures(NamedTuple):
    name: str
    score: float  # the share of analogies that are right, or Spearman's correlation; 0 if it is undefined
    answered: int
    total: int


class Score(_Figures):
    note = ""  # which columns of its file were taken; it is no part of the tuple
    is_correlation = False  # nor is this

    @property
    def shown(self) -> str:
        if not self.answered:
            return NO_VALUE
        return as_score(self.score) if self.is_correlation else as_percent(self.score)

    @property
    def coverage(self) -> str:
        return as_coverage(self.answered, self.total)

    @property
    def covers(self) -> str:
        """Say the coverage, for a place where no heading names it."""
        return _("covers {coverage}", coverage=self.coverage)


class Solved(NamedTuple):
    question: Analogy  # as the space spells it
    answer: str
    is_right: bool


class Compared(NamedTuple):
    pair: RatedPair  # as the space spells it
    cosine: float
    gap: float  # its place among the cosines less its place among the ratings, each from 0 to 1


@dataclass(frozen=True, eq=False)
class Evaluation:
    score: Score
    unknown: list[str]  # the words that the space lacks, those in the most questions first
    sections: list[Score] = field(default_factory=list)
    solved: list[Solved] = field(default_factory=list)
    compared: list[Compared] = field(default_factory=list)  # the widest gap first
    is_of_pairs: bool = False
    remark: str = ""


class Evaluator:
    def __init__(self, space: Space) -> None:
        self._space = space
        self._matcher = Matcher(space)

    def __call__(self, questions: QuestionSet, report: Report = silent) -> Evaluation:
        report(Progress(_("Scoring {name}", name=questions.name)))
        result = self._pairs(questions) if questions.pairs else self._analogies(questions, report)
        result.score.note = questions.note
        return result

    def _spellings(self, asked: list[Analogy]) -> tuple[dict[str, list[str]], bool]:
        """Return the known words that each cell lists, and whether only the space has tags."""
        cells = set(chain.from_iterable(one[1:] for one in asked))
        is_tagged = are_tagged(cells)
        find = partial(self._matcher.find, is_tagged=is_tagged)
        spellings = {cell: [word] if (word := find(cell)) else [] for cell in cells}
        for cell in {cell for one in asked for cell in (one.b, one.d)}:
            if not spellings[cell] and "/" in cell and not cell.startswith("/"):
                spellings[cell] = [word for word in map(find, cell.split("/")) if word]
        found = [words[0] for words in spellings.values() if words]
        tagged = sum(bool(self._space.spellings.tag(word)) for word in found)
        return spellings, not is_tagged and 2 * tagged > len(found)

    def _analogies(self, questions: QuestionSet, report: Report) -> Evaluation:
        with one_at_a_time:
            from explorer.features.evaluate.kernels import best_answers

        space = self._space
        words = space.words
        asked = questions.analogies
        spellings, ignoring_tags = self._spellings(asked)
        unknown = _commonest_first(cell for one in asked for cell in one[1:] if not spellings[cell])
        known = [one for one in asked if all(spellings[cell] for cell in one[1:])]
        spelt = [Analogy(one.section, *(spellings[cell][0] for cell in one[1:])) for one in known]
        inputs = space.rows(chain.from_iterable(one[1:4] for one in spelt)).reshape(len(known), 3)
        stage = _("Scoring {name}", name=questions.name)
        kinds = self._matcher.kinds(ignoring_tags=ignoring_tags)
        answers = best_answers(
            space, self._matcher.candidates, kinds, inputs, lambda done: report(Progress(stage, done))
        )
        rights = {cell: set(kinds[space.rows(spellings[cell])].tolist()) for cell in {one.d for one in known}}
        solved = [
            Solved(shown, words[answer], kinds[answer] in rights[one.d]) if answer >= 0 else Solved(shown, "", False)
            for one, shown, answer in zip(known, spelt, answers.tolist(), strict=True)
        ]
        answered = Counter(one.question.section for one in solved)
        right = Counter(one.question.section for one in solved if one.is_right)
        totals = Counter(one.section for one in asked)
        sections = [Score(name, right[name] / max(1, answered[name]), answered[name], n) for name, n in totals.items()]
        score = Score(questions.name, right.total() / max(1, len(solved)), len(solved), len(asked))
        return Evaluation(score, unknown, sections if any(totals) else [], solved)

    def _pairs(self, questions: QuestionSet) -> Evaluation:
        space = self._space
        pairs = questions.pairs
        is_tagged = are_tagged({word for one in pairs for word in one[:2]})
        find = cache(partial(self._matcher.find, is_tagged=is_tagged))
        parts = questions.parts_of_speech or [("", "")] * len(pairs)
        found = [list(map(find, one[:2], its)) for one, its in zip(pairs, parts, strict=True)]
        unknown = _commonest_first(
            one[:2][side] for one, two in zip(pairs, found, strict=True) for side in (0, 1) if not two[side]
        )
        known = [at for at, two in enumerate(found) if all(two)]
        spelt = [list(map(str, found[at])) for at in known]
        rows = space.rows(chain.from_iterable(spelt)).reshape(len(known), 2)
        cosines = np.einsum("ij,ij->i", space.unit(rows[:, 0]), space.unit(rows[:, 1]))
        ratings = np.array([pairs[at].rating for at in known])
        by_model = _ranks(cosines)
        by_people = _ranks(ratings)
        can_correlate = len(known) >= _FEWEST_PAIRS and np.ptp(by_model) > 0 and np.ptp(by_people) > 0
        correlation = float(np.corrcoef(by_model, by_people)[0, 1]) if can_correlate else 0.0
        compared = [
            Compared(RatedPair(a, b, rating), cosine, gap)
            for (a, b), rating, cosine, gap in zip(
                spelt, ratings.tolist(), cosines.tolist(), (by_model - by_people).tolist(), strict=True
            )
        ]
        compared.sort(key=lambda one: -abs(one.gap))
        score = Score(questions.name, correlation, len(known), len(pairs))
        score.is_correlation = True
        remark = ""
        if known and not can_correlate:
            remark = _(
                "{name} has no correlation, so it scores 0: there are under three pairs, or all have one value.",
                name=questions.name,
            )
        return Evaluation(score, unknown, compared=compared, is_of_pairs=True, remark=remark)


def _commonest_first(words: Iterable[str]) -> list[str]:
    return [word for word, _count in Counter(words).most_common()]


def _ranks(values: NDArray[np.floating]) -> NDArray[np.float64]:
    """Rank the values from 0 to 1. Ties share the mean of their places."""
    _distinct, which, counts = np.unique(values, return_inverse=True, return_counts=True)
    return ((np.cumsum(counts) - (counts + 1) / 2) / max(1, len(values) - 1))[which]
