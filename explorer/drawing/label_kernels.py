"""Places labels by simulated annealing, among some hundreds of places round each point.

A cost is in about the units of a pixel of leader line. Boxes are (x0, y0, x1, y1), and NaN for a label with no place.
"""

import math

import numpy as np
from numpy.typing import NDArray

from trainers.base.jit import kernel, step

Array = NDArray[np.float64]
Rectangle = tuple[float, float, float, float]
Point = tuple[float, float]

_RINGS = np.array([2.0, 8, 12, 17, 23, 30, 38, 48, 60, 75, 94, 118, 148, 185, 230, 290])  # pixels from the dot's edge
_BESIDE = 5.0  # a label that is no further from its dot needs no leader
_NEAR = 13.0  # a dot whose centre is further from a label does not concern it
_LEADER = 9.0
_UNCLEAR = 16.0  # a label with no leader is as near to another dot as to its own
_OVER_DOT = 14.0  # a leader is
_OVER_LINE = 5.0
_CROSSED = 50.0  # two leaders
_THROUGH = 220.0  # a leader runs through a label
_OVERLAP = 330.0
_FIRST_OVERLAP = 110.0  # while it is hot, labels may pass through one another
_RUN_ON = 5.0  # two labels would read as one phrase
_BAD = 50.0  # a label that costs more is tried again with its neighbours
_REBUILT = 45.0  # about how far off those lie, in pixels
_POLISHES = 30
_HOT = 45.0
_COLD = 4.0


def _sides() -> Array:
    """Return the ways to lie round a point, in clockwise order.

    Each is a direction, where the box's centre then lies in half widths and heights, and a slight preference.
    """
    quarter: list[tuple[float, ...]] = [(1, 0, 1, 0, 0), (1, 0, 1, 0.5, 3)]
    quarter += [(math.cos(angle), math.sin(angle), 1, 1, 4.5) for angle in np.linspace(0, math.pi / 2, 9)]
    quarter += [(0, 1, 0.6, 1, 3.5), (0, 1, 0, 1, 2)]
    half = quarter + [(-x, y, -across, up, cost + 0.7) for x, y, across, up, cost in quarter[-2::-1]]
    return np.array(half + [(x, -y, across, -up, cost - 0.2) for x, y, across, up, cost in half[-2:0:-1]])


_SIDES = _sides()


@step
def _distance(x: float, y: float, box: Rectangle) -> float:
    across = max(box[0] - x, x - box[2], 0.0)
    up = max(box[1] - y, y - box[3], 0.0)
    return math.sqrt(across * across + up * up)


@step
def _hull(point: Point, box: Rectangle, margin: float) -> Rectangle:
    """Return a box round a label and its leader, by which most others are soon seen to be far off."""
    left = min(box[0], point[0]) - margin
    top = min(box[1], point[1]) - margin
    return left, top, max(box[2], point[0]) + margin, max(box[3], point[1]) + margin


@step
def _leader_end(x: float, y: float, radius: float, box: Rectangle) -> Point:
    """Return where a line towards the label's nearest letter meets its box, or the point itself if it needs none."""
    if _distance(x, y, box) <= radius + _BESIDE:
        return x, y
    half = min(box[2] - box[0], box[3] - box[1]) / 2
    aim_x = min(max(x, box[0] + half), box[2] - half)
    aim_y = (box[1] + box[3]) / 2
    share = min(half / abs(x - aim_x), (aim_y - box[1]) / abs(y - aim_y))
    return aim_x + share * (x - aim_x), aim_y + share * (y - aim_y)


@step
def _enters(start: Point, end: Point, box: Rectangle, margin: float) -> bool:
    """Say whether a segment comes within the margin of a box, by the separating axis theorem."""
    across = (box[2] - box[0]) / 2 + margin
    up = (box[3] - box[1]) / 2 + margin
    x = (start[0] + end[0] - box[0] - box[2]) / 2
    y = (start[1] + end[1] - box[1] - box[3]) / 2
    run = (end[0] - start[0]) / 2
    rise = (end[1] - start[1]) / 2
    if abs(x) >= across + abs(run) or abs(y) >= up + abs(rise):
        return False
    return abs(x * rise - y * run) <= across * abs(rise) + up * abs(run)


@step
def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@step
def _cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return _turn(a, b, c) * _turn(a, b, d) < 0 and _turn(c, d, a) * _turn(c, d, b) < 0


@step
def _box_at(labels: Array, label: int, place: int, area: Rectangle) -> Rectangle:
    side = place % len(_SIDES)
    reach = labels[label, 2] + _RINGS[place // len(_SIDES)]
    width = labels[label, 3]
    height = labels[label, 4]
    left = labels[label, 0] + reach * _SIDES[side, 0] + (_SIDES[side, 2] - 1) * width / 2
    top = labels[label, 1] + reach * _SIDES[side, 1] + (_SIDES[side, 3] - 1) * height / 2
    left = max(area[0], min(left, area[2] - width))
    top = max(area[1], min(top, area[3] - height))
    return left, top, left + width, top + height


@step
def _cost_of_reach(labels: Array, label: int, place: int) -> float:
    gap = _RINGS[place // len(_SIDES)]
    preference = _SIDES[place % len(_SIDES), 4]
    if gap <= _BESIDE:
        return float(preference)
    return float(0.3 * preference + labels[label, 5] * (_LEADER + 0.42 * gap + 0.002 * gap * gap))


@kernel
def _cost_alone(labels: Array, label: int, box: Rectangle, dots: Array, lines: Array) -> float:
    """Return what a place costs for the dots and lines that are near it."""
    point = (labels[label, 0], labels[label, 1])
    radius = labels[label, 2]
    end = _leader_end(point[0], point[1], radius, box)
    length = math.hypot(end[0] - point[0], end[1] - point[1])
    left, top, right, bottom = _hull(point, box, _NEAR)
    cost = 0.0
    nearest = math.inf  # of the other dots
    for at in range(len(dots)):
        dot = (dots[at, 0], dots[at, 1])
        if max(left - dot[0], dot[0] - right, top - dot[1], dot[1] - bottom) > 0:
            continue
        gap = _distance(dot[0], dot[1], box) - dots[at, 2]
        if gap < 0.5:
            return math.inf
        if dot == point:
            continue
        nearest = min(nearest, gap)
        along = (dot[0] - point[0]) * (end[0] - point[0]) + (dot[1] - point[1]) * (end[1] - point[1])
        if 0 < along < length * length and abs(_turn(point, end, dot)) < (dots[at, 2] + 0.5) * length:
            cost += _OVER_DOT
    if nearest < 6:
        cost += _UNCLEAR * (1.4 - nearest / 6) if length == 0 else 6 - nearest
    for at in range(len(lines)):
        start = (lines[at, 0], lines[at, 1])
        stop = (lines[at, 2], lines[at, 3])
        if _enters(start, stop, box, lines[at, 4]):
            cost += lines[at, 5]
        elif _cross(point, end, start, stop):
            cost += min(_OVER_LINE, lines[at, 5])
    return cost


@kernel
def _cost_together(labels: Array, label: int, box: Rectangle, placed: Array, overlap: float, most: float) -> float:
    """Return what a place costs among the other labels, or something over `most` as soon as it is sure to be."""
    point = (labels[label, 0], labels[label, 1])
    end = _leader_end(point[0], point[1], labels[label, 2], box)
    left, top, right, bottom = _hull(point, box, 3.0)
    cost = 0.0
    for at in range(len(placed)):
        if max(left - placed[at, 8], placed[at, 6] - right, top - placed[at, 9], placed[at, 7] - bottom) > 0:
            continue
        other = (placed[at, 0], placed[at, 1], placed[at, 2], placed[at, 3])
        its_point = (labels[at, 0], labels[at, 1])
        if at == label or math.isnan(other[0]):
            continue
        across = max(box[0] - other[2], other[0] - box[2])
        up = max(box[1] - other[3], other[1] - box[3])
        if across < 0.5 and up < 0:
            cost += overlap
        elif across < 6 and up < -6:
            cost += _RUN_ON
        its_end = (placed[at, 4], placed[at, 5])
        if end != point and _enters(point, end, other, 0.5):
            cost += min(overlap, _THROUGH)
        if its_end != its_point and _enters(its_point, its_end, box, 0.5):
            cost += min(overlap, _THROUGH)
        if _cross(point, end, its_point, its_end):
            cost += _CROSSED
        if cost > most:
            break
    return cost


@step
def _put(labels: Array, label: int, box: Rectangle, placed: Array) -> None:
    hull = _hull((labels[label, 0], labels[label, 1]), box, 3.0)
    for side in range(4):
        placed[label, side] = box[side]
        placed[label, 6 + side] = hull[side]
    placed[label, 4], placed[label, 5] = _leader_end(labels[label, 0], labels[label, 1], labels[label, 2], box)


@kernel
def _put_at_best(
    labels: Array, label: int, placed: Array, dots: Array, lines: Array, area: Rectangle, overlap: float
) -> int:
    """Move a label to its cheapest place, and return that place's number, or -1 if it has none."""
    best = -1
    least = math.inf
    placed[label, 0] = math.nan
    for place in range(len(_RINGS) * len(_SIDES)):
        cost = _cost_of_reach(labels, label, place)
        if cost >= least:
            continue
        box = _box_at(labels, label, place, area)
        if box[2] > area[2] + 1e-6 or box[3] > area[3] + 1e-6:
            break
        cost += _cost_together(labels, label, box, placed, overlap, min(least - cost, 1e9))
        if cost < least:
            cost += _cost_alone(labels, label, box, dots, lines)
        if cost < least:
            best = place
            least = cost
            _put(labels, label, box, placed)
    return best


@kernel
def anneal(labels: Array, placed: Array, fixed: int, dots: Array, lines: Array, area: Rectangle, chance: Array) -> None:
    """Fill in `placed`, but for its first `fixed` rows. Labels that have no room may still overlap.

    A row of `labels` is a dot's x, y and radius, and its label's width, height and weight. One of `placed` is a box,
    the end of its leader and their hull. One of `lines` is two ends, half a thickness and the cost of covering it.
    `chance` holds uniform numbers, (sweeps, tries, 3). All labels share them, so that a change in one clump leaves the
    others as they were.
    """
    sides = len(_SIDES)
    places = np.full(len(labels), -1)
    alone = np.full((len(labels), len(_RINGS) * sides), np.nan)
    for label in range(fixed):
        _put(labels, label, (placed[label, 0], placed[label, 1], placed[label, 2], placed[label, 3]), placed)
    for label in range(fixed, len(labels)):
        places[label] = _put_at_best(labels, label, placed, dots, lines, area, _FIRST_OVERLAP)
    for sweep in range(len(chance)):
        progress = sweep / len(chance)
        heat = _HOT * (_COLD / _HOT) ** progress
        overlap = _FIRST_OVERLAP * (_OVERLAP / _FIRST_OVERLAP) ** progress
        for label in range(fixed, len(labels)):
            place = places[label]
            if place < 0:
                continue
            box = _box_at(labels, label, place, area)
            if math.isnan(alone[label, place]):
                alone[label, place] = _cost_alone(labels, label, box, dots, lines)
            now = (
                _cost_of_reach(labels, label, place)
                + alone[label, place]
                + _cost_together(labels, label, box, placed, overlap, math.inf)
            )
            for attempt in range(chance.shape[1]):
                far, round_about, luck = chance[(sweep + label) % len(chance), attempt]
                if attempt % 3:
                    other = int(far * len(_RINGS)) * sides + int(round_about * sides)
                else:
                    ring = min(max(place // sides + int(3 * far) - 1, 0), len(_RINGS) - 1)
                    other = ring * sides + (place + int(7 * round_about) - 3) % sides
                most = now - heat * math.log(luck)
                cost = _cost_of_reach(labels, label, other)
                if cost > most:
                    continue
                box = _box_at(labels, label, other, area)
                if math.isnan(alone[label, other]):
                    alone[label, other] = _cost_alone(labels, label, box, dots, lines)
                cost += alone[label, other]
                if cost <= most:
                    cost += _cost_together(labels, label, box, placed, overlap, most - cost)
                if cost <= most:
                    now = cost
                    place = other
                    _put(labels, label, box, placed)
            places[label] = place
    rebuilt = 0
    for sweep in range(_POLISHES):
        for label in range(fixed, len(labels)):
            if sweep in (0, 1, _POLISHES - 1):
                places[label] = _put_at_best(labels, label, placed, dots, lines, area, 2 * _OVERLAP)
            elif places[label] >= 0 and rebuilt < len(chance):
                bad = _THROUGH if sweep < _POLISHES // 2 else _BAD  # the worst have the first turns
                if _cost_as_placed(labels, label, places[label], placed, dots, lines) > bad:
                    _rebuild_round(labels, label, places, placed, dots, lines, area, chance[rebuilt, :, 0].copy())
                    rebuilt += 1


@kernel
def _cost_as_placed(labels: Array, label: int, place: int, placed: Array, dots: Array, lines: Array) -> float:
    box = (placed[label, 0], placed[label, 1], placed[label, 2], placed[label, 3])
    alone = _cost_of_reach(labels, label, place) + _cost_alone(labels, label, box, dots, lines)
    return alone + _cost_together(labels, label, box, placed, 2 * _OVERLAP, math.inf)


@kernel
def _rebuild_round(
    labels: Array,
    worst: int,
    places: NDArray[np.intp],
    placed: Array,
    dots: Array,
    lines: Array,
    area: Rectangle,
    luck: Array,
) -> None:
    """Take up a badly placed label and those about its point, and put them down again with it first, if that is better.

    Annealing moves one label at a time, and cannot free one that the others have walled in.
    """
    near = [worst]
    reach = _REBUILT * (0.3 + luck[0])
    for label in range(len(labels)):
        box = (placed[label, 0], placed[label, 1], placed[label, 2], placed[label, 3])
        to_point = math.hypot(labels[label, 0] - labels[worst, 0], labels[label, 1] - labels[worst, 1])
        is_near = min(to_point, _distance(labels[worst, 0], labels[worst, 1], box)) < reach
        if label != worst and places[label] >= 0 and is_near:
            near.insert(1 + int(luck[len(near) % len(luck)] * len(near)), label)
    old_places = places.copy()
    old_placed = placed.copy()
    gain = 0.0
    for label in near:
        gain += _cost_as_placed(labels, label, places[label], placed, dots, lines)
        placed[label, 0] = math.nan
    for label in near:
        places[label] = _put_at_best(labels, label, placed, dots, lines, area, 2 * _OVERLAP)
        gain -= _cost_as_placed(labels, label, places[label], placed, dots, lines)
        if gain <= 0:
            break
    if gain <= 0:
        for label in near:
            places[label] = old_places[label]
            for column in range(placed.shape[1]):
                placed[label, column] = old_placed[label, column]


@kernel
def mend(labels: Array, placed: Array, fixed: int, dots: Array, lines: Array, area: Rectangle) -> None:
    """Find a free place for each label that has none, leaves the area or is in the way of an earlier one.

    The others stay. The arguments are those of `anneal`. Of `placed`, only the boxes need be given.
    """
    for label in range(len(labels)):
        box = (placed[label, 0], placed[label, 1], placed[label, 2], placed[label, 3])
        _put(labels, label, box, placed)
        if label < fixed or math.isnan(box[0]):
            continue
        overhang = max(area[0] - box[0], area[1] - box[1], box[2] - area[2], box[3] - area[3])
        overlaps = math.isinf(_cost_together(labels, label, box, placed[:label], math.inf, math.inf))
        hinders = _cost_together(labels, label, box, placed[:fixed], math.inf, math.inf) >= _THROUGH
        if overhang > 0.01 or overlaps or hinders or math.isinf(_cost_alone(labels, label, box, dots, lines)):
            placed[label, 0] = math.nan
            if labels[label, 5] > 1:  # it does not wait for the later ones
                _put_at_best(labels, label, placed[: label + 1], dots, lines, area, math.inf)
    for label in range(fixed, len(labels)):
        if math.isnan(placed[label, 0]):
            _put_at_best(labels, label, placed, dots, lines, area, math.inf)
