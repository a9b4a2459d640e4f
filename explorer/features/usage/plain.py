"""One word's change as lists, numbers and text, for JSON and for scripts. These names are a promise to both."""

import math
from collections.abc import Iterable
from typing import Any

from explorer.features.usage import summary
from explorer.features.usage.statistics import Interval
from explorer.features.usage.usage import Usage
from trainers.base.wording import unmarked

_TYPICAL = 3  # passages of a sense in a group


def as_plain(usage: Usage) -> dict[str, Any]:
    shift = usage.shift
    said = [summary.headline(usage) + ".", summary.score(usage), summary.explanation(usage), *summary.notes(usage)]
    return {
        "groups": usage.periods,
        "senses": [_kind(usage, number) for number in range(len(usage.kinds))],
        "change": shift.change if shift else None,
        "p": shift.p if shift else None,
        "apd": shift.distance if shift else None,
        "within": shift.within if shift else None,
        "compared": [usage.periods[at] for at in usage.pair or ()],
        "verdict": usage.verdict.value,
        "summary": " ".join(filter(None, said)),
        "model": unmarked(usage.model),
        "units": ["passages" if one.in_passages else "documents" for one in usage.harvests],
        "uses": [one.total for one in usage.harvests],
        "per_million": _intervals(usage.rates),
        "came": [one.word for one in usage.collocates.came],
        "went": [one.word for one in usage.collocates.went],
    }


def _kind(usage: Usage, number: int) -> dict[str, Any]:
    kind = usage.kinds[number]
    typical = [usage.examples_of(number, period)[:_TYPICAL] for period in range(len(usage.periods))]
    return {
        "name": unmarked(kind.name),
        "counts": usage.counts[:, number].tolist(),
        "kind": usage.level_of(kind),
        "sense": kind.sense,
        "shares": _intervals(shares[number] for shares in usage.shares),
        "passages": [[{"file": one.document, "text": one.occurrence.marked} for one in some] for some in typical],
    }


def _intervals(intervals: Iterable[Interval]) -> list[dict[str, float] | None]:
    return [None if math.isnan(one.value) else one._asdict() for one in intervals]
