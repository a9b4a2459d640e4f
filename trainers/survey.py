"""What there is to know about a text before training on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.base.extras import one_at_a_time
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined
from trainers.corpus.corpus import Tokens
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts, with_language
from trainers.segment.spacing import Spacer
from trainers.text.roles import AmbiguousColumns

_EXCERPT = 1500
_MOST_EXCERPTS = 100
_OPENING = 2_500_000  # tokens


class Excerpt(NamedTuple):
    file: str
    how_read: str
    text: str  # the start of the file, with a sentence on each line
    language: str  # of the whole text
    is_raw: bool = False  # whether it was Chinese with no spaces


@dataclass(frozen=True, eq=False)
class Survey:
    name: str
    files: int
    tokens: int
    words: list[str]  # the vocabulary, commonest first
    counts: NDArray[np.int64]  # of those, and then of the words below the minimum count
    phrases: list[str]
    warnings: list[str]
    advice: list[str]  # those of the warnings that are about its size
    language: str
    opening: Tokens  # the first of the tokens
    is_raw: bool = False  # whether some of it was Chinese with no spaces
    question: AmbiguousColumns | None = None  # if a table has another column that may be the text

    @property
    def coverage(self) -> float:
        """Return the share of the text that is words of the vocabulary."""
        return float(self.counts[: len(self.words)].sum() / self.tokens)


def read_excerpts(paths: Sequence[Path], options: CorpusOptions, report: Report = silent) -> list[Excerpt]:
    """Read the start of each file, which is quick however long they are."""
    excerpts = []
    options = with_language(paths, options, report)
    spacer = Spacer(options)
    for file, block in islice(Texts(paths, options, report).blocks(most=1), _MOST_EXCERPTS):
        report(Progress(_("Reading")))
        spacer.was_needed = False
        text = spacer(block.lstrip()[: _EXCERPT + 1])
        text = text if len(text) <= _EXCERPT else text[:_EXCERPT].rsplit(None, 1)[0]
        how = filter(None, [file.how_read(), spacer.how if spacer.was_needed else ""])
        excerpts.append(Excerpt(file.name, joined(" · ", how), text, options.language, spacer.was_needed))
    return excerpts


def survey(paths: Sequence[Path], options: CorpusOptions, report: Report = silent) -> Survey:
    with one_at_a_time:
        from trainers.corpus.reading import read_corpus

    options = with_language(paths, options, report)
    spacer = Spacer(options)
    with read_corpus(paths, options, report, spacer) as text:
        found = text.name, text.files, text.token_count, text.words, text.all_counts, text.phrases
        warnings = text.warnings + text.advice
        opening = text.tokens(0, min(text.length, _OPENING))
        return Survey(*found, warnings, text.advice, options.language, opening, spacer.was_needed, text.question)
