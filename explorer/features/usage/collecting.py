"""Finds a word's uses in each period, counts them by document, and draws a sample."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.senses.occurrences import find_in, longer_words, pattern_for
from explorer.features.senses.sentences import holding
from explorer.features.usage.periods import Block, Period, Periods
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.text.han import has_han
from trainers.text_model import MARK, Occurrence

FEWEST_DOCUMENTS = 5  # a period with fewer is cut into passages
MOST_KEPT = 2000  # uses of a period
_PASSAGES = 25
_REACH = 250  # characters on each side of a use
_CHINESE_REACH = 60
_LEAST_OWN_MARKS = 0.1  # if fewer of the marks are round the word, they are a wiki's links
_TAG = re.compile(r"(?<=[^\W_])_(?:nn|vb|jj|rb|noun|verb|adj|adv)\b", re.IGNORECASE)  # as in plane_nn


class Use(NamedTuple):
    occurrence: Occurrence
    document: str
    unit: int  # the document or the passage, counted within its period


@dataclass(frozen=True, eq=False)
class Harvest:
    """What one period holds of the word. Its units are its documents, or passages if those are few."""

    name: str
    words: int
    documents: int
    counts: NDArray[np.int64]  # of the uses in each unit
    sizes: NDArray[np.float64]  # the words of each unit
    uses: list[Use]  # at most MOST_KEPT, in random order, so that any first ones are a fair sample

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def in_passages(self) -> bool:
        return self.documents < FEWEST_DOCUMENTS


class Collection(NamedTuple):
    word: str  # without any tag
    harvests: list[Harvest]
    language: str
    warnings: list[str]


def collect(word: str, periods: Periods, report: Report = silent) -> Collection:
    """Texts that mark the word are read again line by line, so that in a marked line only what is marked counts."""
    pattern_for(word)  # which refuses what is no word
    word = _TAG.sub("", " ".join(word.split()))
    search = _Search(word, periods.reading, heeds_marks=False)
    harvests = search.harvests(periods.periods, report)
    own_marks = sum(count for marked, count in search.marks.items() if resembles(marked, word))
    is_absent = not any(one.total for one in harvests)
    if search.marks and (is_absent or own_marks >= _LEAST_OWN_MARKS * search.marks.total()):
        search = _Search(word, replace(periods.reading, lines="sentences"), heeds_marks=True)
        harvests = search.harvests(periods.periods, report)
    if not any(one.total for one in harvests):
        cause = _("{word} does not occur in these texts.", word=quoted(word))
        raise UserError(_("{cause} Check the spelling, or mark the word like [[this]].", cause=search.inside or cause))
    return Collection(word, harvests, periods.reading.language, [*periods.warnings, *search.remarks()])


def resembles(form: str, word: str) -> bool:
    """Say whether a form could be the word, inflected or misread."""
    return SequenceMatcher(None, form.lower(), word.lower()).ratio() >= 0.6 or bool(pattern_for(word).fullmatch(form))


class _Search:
    def __init__(self, word: str, reading: CorpusOptions, *, heeds_marks: bool) -> None:
        self._word = word
        self._pattern = pattern_for(word)
        self._reading = reading
        self._heeds_marks = heeds_marks
        self._longer = Counter[str]()  # Chinese words that it is only a part of
        self.marks = Counter[str]()

    @property
    def inside(self) -> str:
        if not self._longer:
            return ""
        return _(
            "Left out {count} inside longer words, such as {commonest}.",
            count=counted(self._longer.total(), "occurrence"),
            commonest=", ".join(quoted(word, 12) for word, _count in self._longer.most_common(3)),
        )

    def remarks(self) -> list[str]:
        remarks = [self.inside] if self._longer else []
        other = next((marked for marked in self.marks if not resembles(marked, self._word)), "")
        if other and self._heeds_marks:
            remarks.append(
                _("{other} is marked, and so counts as a use of {word}.", other=quoted(other), word=quoted(self._word))
            )
        elif other:
            remarks.append(_("The double brackets in these texts are round other words, and were ignored."))
        return remarks

    def harvests(self, periods: Sequence[Period], report: Report) -> list[Harvest]:
        return [
            self._harvest(period, Progress(_("Looking for sentences"), at / len(periods)), report)
            for at, period in enumerate(periods)
        ]

    def _harvest(self, period: Period, progress: Progress, report: Report) -> Harvest:
        chance = random.Random(0)
        starts: list[int] = []  # of the documents, in characters from the start of the period
        places: list[int] = []  # of every use
        kept: list[tuple[Occurrence, str, int]] = []
        length = 0
        for block in _in_whole_lines(period.blocks(self._reading)):
            report(progress)
            if block.document >= len(starts):
                starts.append(length)
            for offset, one in self._find(block.text):
                places.append(length + offset)
                slot = len(kept) if len(kept) < MOST_KEPT else chance.randrange(len(places))
                if slot < MOST_KEPT:
                    kept[slot : slot + 1] = [(_cropped(one), block.name, places[-1])]
            length += len(block.text)
        edges = np.array(starts)
        if len(starts) < FEWEST_DOCUMENTS:
            edges = np.union1d(edges, np.arange(_PASSAGES) * length // _PASSAGES)
        counts = np.bincount(np.searchsorted(edges, places, "right") - 1, minlength=len(edges))
        sizes = np.diff(edges, append=length) * period.words / length
        chance.shuffle(kept)
        uses = [Use(one, name, int(np.searchsorted(edges, place, "right")) - 1) for one, name, place in kept]
        return Harvest(period.name, period.words, len(starts), counts, sizes, uses)

    def _find(self, text: str) -> list[tuple[int, Occurrence]]:
        """Return the uses in a block, each with about how far into the block it lies."""
        text = _TAG.sub("", text) if "_" in text else text
        text = text.replace("ſ", "s")
        self.marks.update(MARK.findall(text))
        if not self._heeds_marks:
            text = text.replace("[[", "").replace("]]", "")
        found = []
        is_marked = []
        start = 0
        for line in holding(self._word, text.split("\n")):
            start = text.index(line, start)
            uses = find_in(line, self._pattern)
            found += [(start + one.start, one) for one in uses]
            is_marked += [bool(MARK.search(line))] * len(uses)
            start += len(line)
        if not has_han(self._word):
            return found
        longer = longer_words([one for _offset, one in found])
        longer = ["" if marked else word for word, marked in zip(longer, is_marked, strict=True)]
        self._longer.update(filter(None, longer))
        return [use for use, word in zip(found, longer, strict=True) if not word]


def _in_whole_lines(blocks: Iterable[Block]) -> Iterator[Block]:
    """Move the unfinished line at the end of a block to the next. A document's last block ends its line."""
    rest = ""
    for block in blocks:
        whole, line_break, unfinished = (rest + block.text).rpartition("\n")
        rest = unfinished if line_break else ""
        yield block._replace(text=whole + line_break or unfinished)


def _cropped(one: Occurrence) -> Occurrence:
    """Keep what is near the word, in whole words."""
    before, word, after = one.parts
    reach = _CHINESE_REACH if has_han(word) else _REACH
    if len(before) > reach:
        before = re.sub(r"^\S{,20} ", "", before[-reach:])
    if len(after) > reach:
        after = re.sub(r" \S{,20}$", "", after[:reach])
    return Occurrence(before + word + after, len(before), len(before + word))
