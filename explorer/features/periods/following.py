"""Follows words on an axis, or the effect of a bias test, through the periods, and says which points to doubt."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from explorer.features.axes.directions import Axis, end_items, end_name
from explorer.features.axes.state import FollowOptions
from explorer.features.axes.weat import LETTERS, Doubles, WeatOptions, weat
from explorer.features.compare.noise import FEWEST_REPEATS
from explorer.features.periods.intervals import Resampled, Sample, Statistic, resample
from explorer.features.periods.periods import Period, Periods, Use
from explorer.space.expression import Term
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined

_MOVERS = 6  # words that are followed when none is listed
_MOST_NAMED = 8


class Point(NamedTuple):
    """A word's cosine with the axis, or the effect size, in one period. What is not known is None."""

    period: str
    value: float | None
    low: float | None  # the ends of its 95% interval
    high: float | None
    seen: int | None
    p: float | None  # of a bias test
    doubt: str  # why it is doubtful or missing


class Shift(NamedTuple):
    """The change between the first and the last period that are not doubtful, with its 95% interval."""

    since: str
    until: str
    value: float
    low: float | None
    high: float | None

    @property
    def is_clear(self) -> bool:
        return self.low is not None and self.high is not None and (self.low > 0 or self.high < 0)


class Line(NamedTuple):
    name: str
    points: list[Point]
    change: Shift | None


@dataclass(frozen=True, eq=False)
class Course:
    """Some words, or one effect, through the periods."""

    title: str
    ends: tuple[str, str]  # a short name for each end of the scale, the high one first
    labels: list[str]
    lines: list[Line]
    typical: list[float | None]  # the median of the common words; empty for a bias test
    sources: str  # a sentence on where the intervals come from
    notes: list[str]
    is_test: bool = False
    are_movers: bool = False  # the words were chosen for their change


class _List(NamedTuple):
    """An end of an axis, or a list of a test. An item is a word, or a sum of words."""

    title: str
    items: list[list[Term]]

    def kept(self, period: Period, floor: int) -> list[bool]:
        return [all(period.use(word).is_enough(floor) for word, _weight in item) for item in self.items]

    def rows(self, period: Period, floor: int, run: int | None) -> Doubles:
        rows = [
            np.array([weight for _word, weight in item])
            @ period.units([period.use(word).entry if is_kept else None for word, _weight in item], run)
            for item, is_kept in zip(self.items, self.kept(period, floor), strict=True)
        ]
        return np.array(rows)


def follow_axis(
    periods: Periods, axis: Axis, words: Sequence[str], options: FollowOptions, report: Report = silent
) -> Course:
    """With no words listed, those common words are followed that moved most from the first period to the last."""
    if not axis.high.strip():
        raise UserError(_("The axis has no words at its high end. Type a word, a list, or a sum such as she - he."))
    typed = ((_("The high end"), axis.high), (_("The low end"), axis.low))
    ends = [_end(periods, title, text) for title, text in typed if text.strip()]
    _check_usable(periods, ends, options.floor)
    signed = [(word, sign * weight) for sign, end in zip((1, -1), ends, strict=False) for word, weight in _terms(end)]
    own = {entry for word, _weight in signed for entry in periods.identity(word)}
    common = [word for word in periods.common(options.floor) if word not in own]
    background = np.array(
        [_sample(one, ends, options.floor, _on_axis(one, common)).value(len(common)) for one in periods.periods]
    )
    listed = periods.listed(words)
    followed = listed or _movers(common, background)
    if not followed:
        raise UserError(_("The spaces have no common word to follow. List some words."))
    uses = [[one.use(word) for word in followed] for one in periods.periods]
    found = []
    for period, used in zip(periods.periods, uses, strict=True):
        entries = [one.entry for one in used]
        model, *repeats = (
            _sample(period, ends, options.floor, _on_axis(period, entries, run), run) for run in _runs(period)
        )
        found.append(resample(model, repeats, len(followed), report))
    losses = [_loss(period, ends, options.floor) for period in periods.periods]
    lines = _lines(periods, followed, found, losses, uses, options.floor, [1] * len(found))
    if not any(point.value is not None for line in lines for point in line.points):
        causes = dict.fromkeys(point.doubt for point in lines[0].points)
        raise UserError(
            _(
                "No period can place {word}. {cause} Change the words, or the axis.",
                word=quoted(followed[0]),
                cause=next(iter(causes)),
            )
        )
    notes = _notes(periods, ends, options.floor)
    if unknown := [word for word in followed if all(one.use(word).entry is None for one in periods.periods)]:
        notes.append(_("No period has a vector for {words}.", words=_some(unknown)))
    high, low = (end_name([word for word, weight in signed if sign * weight > 0]) for sign in (1, -1))
    return Course(
        axis.title,
        (high, low),
        periods.labels,
        lines,
        [_number(np.median(places)) if common else None for places in background],
        _sources(periods, ends),
        notes,
        are_movers=not listed,
    )


def follow_bias(
    periods: Periods,
    lists: Sequence[Sequence[str]],
    names: Sequence[str],
    options: FollowOptions,
    testing: WeatOptions,
    report: Report = silent,
) -> Course:
    """`lists` and their `names` are X, Y, A and B."""
    sets = []
    for letter, words in zip(LETTERS.upper(), lists, strict=True):
        if not (listed := periods.listed(words)):
            raise UserError(_("The list {letter} is empty. Give it at least one word.", letter=letter))
        sets.append(_List(_("The list {letter}", letter=letter), [[Term(word, 1)] for word in listed]))
    _check_usable(periods, sets, options.floor)
    found = []
    for period in periods.periods:
        model, *repeats = (_sample(period, sets, options.floor, _effect_size, run) for run in _runs(period))
        found.append(resample(model, repeats, 1, report))
    x, y, a, b = names
    losses = [_loss(period, sets, options.floor) for period in periods.periods]
    (line,) = _lines(periods, [f"{x} / {y}"], found, losses, None, options.floor, list(map(_largest_effect, found)))
    for at, period in enumerate(periods.periods):
        kept = [[item[0].word for item, is_kept in _marked(one, period, options.floor) if is_kept] for one in sets]
        with suppress(UserError):  # the point already says why it is missing
            line.points[at] = line.points[at]._replace(p=weat(period.space, kept, testing, report).p)
    notes = _notes(periods, sets, options.floor)
    return Course(line.name, (a, b), periods.labels, [line], [], _sources(periods, sets), notes, is_test=True)


def _end(periods: Periods, title: str, text: str) -> _List:
    items = min((end_items(one.space, text) for one in periods.periods), key=len)
    distinct = {tuple((periods.identity(word), weight) for word, weight in item): item for item in items}
    return _List(title, list(distinct.values()))


def _terms(one: _List) -> list[Term]:
    return [term for item in one.items for term in item]


def _marked(one: _List, period: Period, floor: int) -> list[tuple[list[Term], bool]]:
    return list(zip(one.items, one.kept(period, floor), strict=True))


def _runs(period: Period) -> list[int | None]:
    """None is the model itself."""
    return [None, *range(len(period.repeats))]


def _sample(period: Period, lists: Sequence[_List], floor: int, statistic: Statistic, run: int | None = None) -> Sample:
    return Sample(statistic, [one.rows(period, floor, run) for one in lists])


def _on_axis(period: Period, entries: Sequence[str | None], run: int | None = None) -> Statistic:
    return partial(_cosines, period.units(entries, run))


def _cosines(targets: Doubles, ends: Sequence[Doubles]) -> Doubles:
    direction = ends[0].mean(axis=0) - sum(end.mean(axis=0) for end in ends[1:])
    length = np.linalg.norm(direction)
    return targets @ direction / (length if length > 1e-5 else np.nan)


def _effect_size(lists: Sequence[Doubles]) -> Doubles:
    x, y, a, b = lists
    scores = np.vstack([x, y]) @ (a.mean(axis=0) - b.mean(axis=0))
    if scores.std() < 1e-6:
        return np.full(1, np.nan)
    return np.array([(scores[: len(x)].mean() - scores[len(x) :].mean()) / scores.std(ddof=1)])


def _largest_effect(found: Resampled) -> float:
    """Return the effect size of targets that are parted perfectly, which is nearly 2 for lists of equal length."""
    x, y = (max(1, int(used.sum())) for used in found.used[:2])
    return math.sqrt((x + y) * (x + y - 1) / (x * y))


def _movers(common: Sequence[str], places: Doubles) -> list[str]:
    """`places` are (periods, words). What all the words have in common is no move."""
    known = places[~np.isnan(places).all(axis=1)]
    if not len(known):
        return list(common[:_MOVERS])
    moves = known[-1] - known[0]
    return [common[at] for at in np.argsort(-np.abs(moves - np.median(moves)), kind="stable")[:_MOVERS]]


def _check_usable(periods: Periods, lists: Sequence[_List], floor: int) -> None:
    if any(all(any(one.kept(period, floor)) for one in lists) for period in periods.periods):
        return
    worst = min(lists, key=lambda one: sum(any(one.kept(period, floor)) for period in periods.periods))
    words = [word for word, _weight in _terms(worst)]
    if any(period.use(word).seen is not None for period in periods.periods for word in words):
        message = _(
            "{title} has no word that was seen {times}, among {words}. Use commoner words, or lower the minimum count."
        )
    else:
        message = _("{title} has no word that the spaces know, among {words}. Use other words.")
    raise UserError(message.format(title=worst.title, times=counted(floor, "time"), words=_some(words) or "“”"))


def _loss(period: Period, lists: Sequence[_List], floor: int) -> str:
    """Say so if a list has lost half of its words in a period. Of several, the worst is named."""
    worst = min(lists, key=lambda one: np.mean(one.kept(period, floor)))
    left = sum(worst.kept(period, floor))
    if not left:
        return _("{title} has no word left.", title=worst.title)
    if 2 * left <= len(worst.items):
        return _("{title} has only {left} of its {count} words.", title=worst.title, left=left, count=len(worst.items))
    return ""


def _doubt(found: Resampled, at: int, loss: str, use: Use | None, floor: int) -> str:
    if use and use.entry is None:
        return _("It has no vector, being rare or absent.")
    if loss:
        return loss
    if np.isnan(found.values[at]):
        return _("The two sides cancel out.")
    if use and not use.is_enough(floor):
        return _("It was seen only {times}.", times=counted(use.seen or 0, "time"))
    if len(found.repeats) and found.runs[at] < FEWEST_REPEATS:
        return _("Too few of the repeats have it.")
    return ""


def _lines(
    periods: Periods,
    names: Sequence[str],
    found: Sequence[Resampled],
    losses: Sequence[str],
    uses: Sequence[Sequence[Use]] | None,
    floor: int,
    limits: Sequence[float],
) -> list[Line]:
    """No value can be further from 0 than its period's limit."""
    reaches = [one.reach() for one in found]
    changes: dict[tuple[int, int], Doubles] = {}  # the reach of each change between two periods
    lines = []
    for at, name in enumerate(names):
        points = []
        for period, (label, one) in enumerate(zip(periods.labels, found, strict=True)):
            use = uses[period][at] if uses else None
            value = one.values[at]
            ends = value + reaches[period][at] * np.array([-1, 1])
            low, high = map(_number, ends.clip(-limits[period], limits[period]))
            doubt = _doubt(one, at, losses[period], use, floor)
            points.append(Point(label, _number(value), low, high, use.seen if use else None, None, doubt))
        sure = [period for period, point in enumerate(points) if not point.doubt]
        change = None
        if len(sure) > 1:
            first, last = sure[0], sure[-1]
            if (first, last) not in changes:
                changes[first, last] = found[last].since(found[first]).reach()
            value = float(found[last].values[at] - found[first].values[at])
            reach = changes[first, last][at]
            change = Shift(
                points[first].period, points[last].period, value, _number(value - reach), _number(value + reach)
            )
        lines.append(Line(name, points, change))
    return lines


def _number(value: float) -> float | None:
    return None if math.isnan(value) else float(value)


def _some(words: Sequence[str]) -> str:
    return ", ".join([*words[:_MOST_NAMED], *(["…"] if words[_MOST_NAMED:] else [])])


def _sources(periods: Periods, lists: Sequence[_List]) -> str:
    has_lists = any(len(one.items) > 1 for one in lists)
    if not periods.runs:
        if has_lists:
            return _("The 95% intervals come from resampling the listed words. They leave out the chance of training.")
        return _("There are no intervals, which need several words at an end, or the repeats of a study.")
    repeats = _("{count} repeats with other seeds", count=periods.runs)
    if periods.repeated_over == "documents":
        repeats = _("{count} repeats on resampled texts", count=periods.runs)
    if has_lists:
        return _("The 95% intervals come from {repeats}, and from resampling the listed words.", repeats=repeats)
    return _("The 95% intervals come from {repeats}.", repeats=repeats)


def _notes(periods: Periods, lists: Sequence[_List], floor: int) -> list[str]:
    """Name the words of the lists that were left out, with the periods that lack the same ones together."""
    lacking: dict[str, list[str]] = {}
    words = list(dict.fromkeys(word for one in lists for word, _weight in _terms(one)))
    for period in periods.periods:
        if lost := [word for word in words if not period.use(word).is_enough(floor)]:
            lacking.setdefault(_some(lost), []).append(period.label)
    notes = list(periods.case_notes)
    if lacking:
        parts = (_("{words} in {periods}", words=lost, periods=_some(where)) for lost, where in lacking.items())
        notes.append(
            _(
                "Left out, as missing or seen under {times}: {words}.",
                times=counted(floor, "time"),
                words=joined("; ", parts),
            )
        )
    if periods.runs and (lone := [one.label for one in periods.periods if not one.repeats]):
        notes.append(_("There are no repeats of {names}, so the intervals are too narrow there.", names=_some(lone)))
    if uncounted := [one.label for one in periods.periods if one.space.counts is None]:
        notes.append(_("There are no counts for {names}, so rare words cannot be marked.", names=_some(uncounted)))
    return notes
