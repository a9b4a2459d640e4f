"""The chart and the tables of words, or of an effect, through the periods."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from explorer.drawing.scene import Guide, Scene, Trend, Trends, trend_scene
from explorer.features.periods.following import Course, Line, Point, Shift
from explorer.formats.table import Cell, Table
from trainers.base.scores import as_score
from trainers.base.wording import _, joined

MOST_LINES = 6


def _drawn_lines(course: Course, wanted: str) -> list[Line]:
    """Of many words, those with the most sure points are drawn, in the order in which they were listed."""
    lines = [line for line in course.lines if any(point.value is not None for point in line.points)]
    best = sorted(
        range(len(lines)),
        key=lambda at: (lines[at].name != wanted, sum(bool(point.doubt) for point in lines[at].points)),
    )
    return [lines[at] for at in sorted(best[:MOST_LINES])]


def course_scene(course: Course, only: str = "", wanted: str = "") -> Scene:
    """Chart some lines with the `wanted` one among them, or `only` the one of that name. A doubtful point is hollow."""
    chosen = [line for line in course.lines if line.name == only]
    lines = chosen or _drawn_lines(course, wanted)
    series = [
        Trend(
            "" if course.is_test else line.name,
            _floats(point.value for point in line.points),
            _floats(None if point.doubt else point.low for point in line.points),
            _floats(None if point.doubt else point.high for point in line.points),
            [bool(point.doubt) for point in line.points],
        )
        for line in lines
    ]
    high, low = course.ends
    if course.is_test:
        y_label = _("Effect size")
        sentences = [_("Above 0, the first targets are nearer to “{a}”, and the second to “{b}”.", a=high, b=low)]
        base = [(-0.5, 0.0), (len(course.labels) - 0.5, 0.0)]
    else:
        y_label = "  ".join(filter(None, (low and f"{low}  ←", high and f"→  {high}")))
        sentences = [_("Height is the cosine with the axis, which is defined within each period.")]
        base = [(at, value) for at, value in enumerate(course.typical) if value is not None]
        if len(base) > 1:
            sentences.append(_("The dashed line is the median of the common words."))
    sentences.append(course.sources)
    if any(point.doubt and point.value is not None for line in lines for point in line.points):
        sentences.append(
            _("A hollow point is doubtful: it rests on too few uses, or on a list that lost half its words.")
        )
    if course.are_movers:
        sentences.append(_("These words were picked for moving most, which overstates their change."))
    elif not chosen and len(lines) < len(course.lines):
        sentences.append(_("It shows {shown} of the {count:,} words.", shown=len(lines), count=len(course.lines)))
    numbers = [one for trend in series for one in (*trend.values, *trend.lows, *trend.highs) if not math.isnan(one)]
    numbers += [value for _at, value in base]
    span = min(numbers, default=-1.0), max(numbers, default=1.0)
    scene = trend_scene(Trends(course.labels, series), course.title, y_label, joined(" ", sentences), span)
    return replace(scene, guides=(Guide("", np.array(base, np.float32)),) if len(base) > 1 else ())


def _floats(values: Iterable[float | None]) -> list[float]:
    return [math.nan if value is None else value for value in values]


def written(one: Point | Shift) -> str:
    """Write a value with its interval."""
    if one.value is None:
        return "–"
    value = as_score(one.value)
    if isinstance(one, Shift) and one.value > 0:
        value = f"+{value}"
    if isinstance(one, Point) and one.doubt:
        return f"{value}?"
    if one.low is None or one.high is None:
        return value
    return f"{value} ±{as_score(max(one.high - one.value, one.value - one.low))}"


def _filled(cells: Sequence[Cell | None]) -> list[Cell]:
    return ["" if cell is None else cell for cell in cells]


def points_table(course: Course) -> Table:
    if course.is_test:
        effects = [(one.period, one.value, one.low, one.high, one.p, one.doubt) for one in course.lines[0].points]
        return Table(("period", "effect size", "low", "high", "p", "doubt"), list(map(_filled, effects)))
    rows = [
        _filled((line.name, one.period, one.value, one.low, one.high, one.seen, typical, one.doubt))
        for line in course.lines
        for one, typical in zip(line.points, course.typical, strict=True)
    ]
    return Table(("word", "period", "cosine", "low", "high", "count", "typical word", "doubt"), rows)


def changes_table(course: Course) -> Table:
    rows = [_filled((line.name, *line.change)) for line in course.lines if line.change]
    return Table(("test" if course.is_test else "word", "from", "to", "change", "low", "high"), rows)
