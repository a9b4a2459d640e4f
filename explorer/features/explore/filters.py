"""Filters on words: by rank, and by a user's pattern, which cannot hang the program whatever it is."""

import fnmatch
import math
import re
import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from explorer.space.space import Space
from trainers.base.errors import UserError, quoted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

_LONGEST = 300
_MOST_REPEATS = 10_000  # the compiler writes counted repeats out, and cannot be interrupted
_PATIENCE = 2.0  # seconds of work: for any one word, and for all of them beyond what each is allowed
_ALLOWED = 50e-6  # seconds a word; an ordinary pattern takes one or two millionths


def ranked(space: Space, ranks: str) -> NDArray[np.bool_]:
    """Say which words have a rank in `100..5000`. The commonest has rank 1, and either end may be left open."""
    count = len(space)
    if not space.frequency.known:
        raise UserError(
            _("The words of {name} have no rank by frequency. Leave out the filter on ranks.", name=space.name)
        )
    found = re.fullmatch(r"(\d{0,12})\.\.(\d{0,12})", re.sub(r"\s|(?<=\d),(?=\d{3}(?!\d))", "", ranks))
    if not found:
        raise UserError(
            _("Cannot read the ranks {ranks}. Write them as 100..5000, 100.. or ..5000.", ranks=quoted(ranks))
        )
    mask = np.zeros(count, bool)
    mask[space.frequency.order[max(1, int(found[1] or 1)) - 1 : int(found[2] or count)]] = True
    if not mask.any():
        raise UserError(
            _(
                "No word has a rank in {ranks}. Ranks run from 1 to {count:,}; put the lower first.",
                ranks=quoted(ranks),
                count=count,
            )
        )
    return mask


def fitting(words: Sequence[str], pattern: str, report: Report = silent) -> NDArray[np.bool_]:
    """`un*able` has wildcards and must fit the whole word. `/^un.+able$/` is a regular expression to find in it."""
    find = _finder(pattern)
    fits = np.zeros(len(words), bool)
    began = time.thread_time()
    due = 0.0
    try:
        for at, word in enumerate(words):
            if time.monotonic() > due:
                due = time.monotonic() + 0.05
                report(Progress(_("Matching the pattern"), at / len(words)))
                if time.thread_time() - began > _PATIENCE + at * _ALLOWED:
                    raise TimeoutError
            if find(word):
                fits[at] = True
    except (TimeoutError, MemoryError):
        raise UserError(
            _(
                "The pattern {pattern} takes too long. Simplify it: a repeat inside a repeat is the usual cause.",
                pattern=quoted(pattern),
            )
        ) from None
    if not fits.any():
        raise UserError(
            _(
                "No word fits the pattern {pattern}. Use * for any letters, as in un*able, or put a regular "
                "expression between slashes.",
                pattern=quoted(pattern),
            )
        )
    return fits


def _finder(pattern: str) -> Callable[[str], object]:
    if len(pattern) > _LONGEST:
        raise UserError(
            _("The pattern is longer than {longest} characters. Shorten it, or map a pasted list.", longest=_LONGEST)
        )
    if not (len(pattern) > 2 and pattern[0] == pattern[-1] == "/"):
        return re.compile(fnmatch.translate(pattern)).match  # which never backtracks past a star
    import regex

    source = pattern[1:-1]
    if re.search(r"\(\?[a-zA-Z01]*x", source):  # spaces and comments could hide a count
        raise UserError(
            _(
                "The pattern {pattern} is in verbose mode, which is not supported. Leave out the x.",
                pattern=quoted(pattern),
            )
        )
    counts = [max(1, int(least)) for least in re.findall(r"\{(\d+)[,}]", source)]
    if math.prod(counts) * 2 ** len(re.findall(r"\)[+{]", source)) > _MOST_REPEATS:
        raise UserError(
            _("The pattern {pattern} repeats too much. Use fewer or smaller repeats.", pattern=quoted(pattern))
        )
    try:
        compiled = regex.compile(source)
    except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
        raise UserError(
            _(
                "Cannot read the pattern {pattern}: {error}. Write it as un*able or as /^un.+able$/.",
                pattern=quoted(pattern),
                error=error,
            )
        ) from None
    return partial(compiled.search, timeout=_PATIENCE, concurrent=True)  # other threads run meanwhile
