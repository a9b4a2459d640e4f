"""The charts and tables of one word's change."""

import math
from collections.abc import Iterator

from explorer.drawing.scene import Scene, Trend, Trends, trend_scene
from explorer.features.usage import summary
from explorer.features.usage.usage import Usage
from explorer.formats.table import Cell, Table
from trainers.base.errors import quoted
from trainers.base.wording import _, joined


def share_scene(usage: Usage) -> Scene:
    series = []
    for number, kind in enumerate(usage.kinds):
        percents = [[100 * part for part in shares[number]] for shares in usage.shares]
        series.append(Trend(kind.name, *zip(*percents, strict=True)))
    read = usage.counts.sum(axis=1).tolist()
    caption = [
        summary.key_to_names(usage),
        _interval_note(usage),
        _("Uses read by {name}: {counts}.", name=usage.model, counts=", ".join(map(str, read))),
    ]
    title = _("How {word} is used", word=quoted(usage.word))
    return trend_scene(Trends(usage.periods, series), title, _("% of its uses"), joined(" ", caption), (0, 100))


def frequency_scene(usage: Usage) -> Scene:
    trends = Trends(usage.periods, [Trend("", *zip(*usage.rates, strict=True))])
    title = _("How often {word} is used", word=quoted(usage.word))
    highest = max(rate.high for rate in usage.rates)
    return trend_scene(trends, title, _("per million words"), _interval_note(usage), (0, highest))


def _interval_note(usage: Usage) -> str:
    if any(one.in_passages for one in usage.harvests):
        return _("95% intervals, by passage.")
    return _("95% intervals, by document.")


def _number(value: float | None) -> Cell:
    return "" if value is None or math.isnan(value) else value


def share_table(usage: Usage) -> Table:
    rows = [
        (period, kind.name, kind.sense + 1, usage.level_of(kind), int(count), *map(_number, share))
        for period, counts, shares in zip(usage.periods, usage.counts, usage.shares, strict=True)
        for kind, count, share in zip(usage.kinds, counts, shares, strict=True)
    ]
    return Table(("group", "name", "sense", "kind", "uses", "share", "low", "high"), rows)


def period_table(usage: Usage) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for one, rate, shift in zip(usage.harvests, usage.rates, usage.shifts, strict=True):
        moved = (shift.change, shift.distance, shift.within, shift.p) if shift else (None,) * 4
        rows.append((one.name, one.documents, one.words, one.total, *rate, *map(_number, moved)))
    columns = ("group", "documents", "words", "uses", "per million", "low", "high", "change", "APD", "within", "p")
    return Table(columns, rows)


def passage_table(usage: Usage) -> Table:
    rows = [
        (usage.periods[one.period], usage.kinds[one.kind].name, one.document, *one.occurrence.parts)
        for one in usage.examples
    ]
    return Table(("group", "name", "file", "before", "word", "after"), rows)


def collocate_table(usage: Usage) -> Table:
    def rows() -> Iterator[tuple[Cell, ...]]:
        for way, found in zip(("came", "went"), usage.collocates, strict=True):
            yield from ((one.word, way, one.before, one.after, one.likelihood) for one in found)

    return Table(("collocate", "change", "share before", "share after", "log-likelihood"), list(rows()))


CHARTS = {"shares": share_scene, "frequency": frequency_scene}
TABLES = {"shares": share_table, "frequency": period_table, "passages": passage_table, "collocates": collocate_table}
