"""Finds a map's regions: patches first, which are then joined level by level, coloured and named.

On a map that keeps neighbours together, a patch is the basin of a peak of density, so every region is one area. A
plane of PCA hides most of the space, so there the patches are k-means clusters in all dimensions.
"""

from collections.abc import Container
from itertools import combinations

import numpy as np

from explorer.projection.merging import Merger, Moments, moments_of, summed
from explorer.projection.region_names import name_regions
from explorer.projection.regions import CHANCE_COLOUR, HUES, SHADES, Region, Regions
from explorer.projection.terrain import Borders, Numbers, survey
from explorer.space.space import Floats, Rows, Space
from explorer.space.text_space import TextSpace
from trainers.base.extras import one_at_a_time
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

_MOST_FINEST = 1500
_FEWEST_COARSEST = 19
_MOST_COARSEST = 46  # so many names fit on one screen
_MOST_GROUPS = 48  # in all dimensions
_MOST_COARSE_GROUPS = 12  # whose colours lie among each other
_FEWEST_SURVEYED = 60  # fewer points have no density to speak of
_PATCHES_TO_A_REGION = 1.5
_LEAST_STEP = 2.0  # a level has at least so many times the regions of the one above it
_CLUSTERED = 8000
_BLOCK = 16_384
_CENTRE_SAMPLE = 96
_CROWD_SAMPLE = 1000
_HUE_GAP = 6  # between neighbours, in steps of the colour wheel


def find_regions(
    space: Space,
    rows: Rows,
    points: Floats,
    *,
    as_areas: bool,
    detail: float = 1.0,
    avoided: Container[str] = (),
    report: Report = silent,
) -> Regions:
    """Find about `detail` times the usual number of regions. No name has a word whose lower case is `avoided`."""
    report(Progress(_("Finding regions")))
    usual = min(_MOST_FINEST, max(len(rows) ** 0.72 / 4.2, (len(rows) / 2) ** 0.5))
    terrain = None
    if as_areas and len(rows) >= _FEWEST_SURVEYED:
        finest = round(usual * detail)
        coarsest = round(min(usual, np.clip(usual / 4.5, _FEWEST_COARSEST, _MOST_COARSEST)) * detail)
        terrain = survey(points, round(finest * _PATCHES_TO_A_REGION))
        patches = terrain.of_points
        borders = terrain.borders()
    else:
        finest = max(1, round(min(usual, _MOST_GROUPS) * detail))
        coarsest = max(1, round(min(usual, _MOST_COARSE_GROUPS) * detail))
        patches = _clusters(space, rows, finest, report)
        borders = dict.fromkeys(combinations(range(patches.max() + 1), 2), True)
    moments = moments_of(space, rows, patches, report)
    whole = summed(moments)
    levels = _levels(moments, borders, finest, coarsest)

    regions: list[Region] = []
    means = []
    numbers = np.empty((len(levels), len(moments)), np.uint16)
    for level, groups in enumerate(levels):
        report(Progress(_("Finding regions")))
        numbers[level] = groups + len(regions)
        outlines = terrain.outlines(groups) if terrain else [()] * (groups.max() + 1)
        for group, outline in enumerate(outlines):
            own = np.flatnonzero(groups == group)
            total = summed([moments[patch] for patch in own])
            parent = int(numbers[level - 1, own[0]]) if level else None
            regions.append(Region("", level, parent, total.size, 0, CHANCE_COLOUR, total.stands_out(whole), outline))
            means.append(total.mean - whole.mean)
    found = centred(Regions(tuple(regions), np.ascontiguousarray(numbers[:, patches])), points)
    offsets = points[[region.centre for region in found], :2] - points[:, :2].mean(axis=0)
    colours = _colours(found, _neighbours(numbers, borders), offsets)
    if isinstance(space, TextSpace):
        with one_at_a_time:
            from explorer.projection.telling_words import name_by_telling_words

        names = name_by_telling_words(space, rows, found, avoided, report)
    else:
        names = name_regions(space, rows, found, np.array(means, np.float32), avoided, report)
    finished = (
        region._replace(name=name, colour=colour) for region, name, colour in zip(found, names, colours, strict=True)
    )
    return Regions(tuple(finished), found.numbers)


def centred(regions: Regions, points: Floats) -> Regions:
    """Return the regions with the places for their names among those points."""
    crowd = None if regions.are_areas else points[:: -(-len(points) // _CROWD_SAMPLE)]
    centres = (_centre(points, members, crowd) for members in regions.all_members())
    moved = (region._replace(centre=centre) for region, centre in zip(regions, centres, strict=True))
    return Regions(tuple(moved), regions.numbers)


def _clusters(space: Space, rows: Rows, count: int, report: Report) -> Numbers:
    """Cluster unit vectors by k-means, fitted on an even sample."""
    with one_at_a_time:
        from sklearn.cluster import KMeans

    units = space.unit(rows[:: -(-len(rows) // _CLUSTERED)])
    distinct = len(np.unique(units[:400].round(4), axis=0))
    means = KMeans(min(count, distinct), n_init=1 if len(rows) > 500 else 5, max_iter=20, random_state=0).fit(units)
    numbers = []
    for at in range(0, len(rows), _BLOCK):
        report(Progress(_("Finding regions"), at / len(rows)))
        numbers.append(means.predict(space.unit(rows[at : at + _BLOCK])))
    return np.unique(np.concatenate(numbers), return_inverse=True)[1]


def _levels(moments: list[Moments], borders: Borders, finest: int, coarsest: int) -> list[Numbers]:
    """Return the group of each patch on each level, the coarsest level and its largest group first."""
    merger = Merger(moments, borders)
    levels = [merger.reduce_to(finest)]
    found = len(merger)
    if found >= 8 * coarsest:
        levels.append(merger.reduce_to(round(1.1 * (found * coarsest) ** 0.5)))
    if found >= _LEAST_STEP * coarsest:
        levels.append(merger.reduce_to(coarsest))
    whole = summed(moments)
    while len(levels) > 1 and not _has_real_group(levels[0], moments, whole):
        del levels[0]
    sizes = [patch.size for patch in moments]
    return [np.argsort(np.argsort(-np.bincount(groups, sizes), kind="stable"))[groups] for groups in reversed(levels)]


def _has_real_group(groups: Numbers, moments: list[Moments], whole: Moments) -> bool:
    members = (np.flatnonzero(groups == group) for group in range(groups.max() + 1))
    return any(summed([moments[patch] for patch in own]).stands_out(whole) for own in members)


def _centre(points: Floats, members: Rows, crowd: Floats | None) -> int:
    """Return the member round which the others lie thickest, and the `crowd` of all points least so.

    Their mean could lie between two islands, or under another group.
    """
    members = members[:: -(-len(members) // _CENTRE_SAMPLE)]
    middle = points[members].mean(axis=0, dtype=np.float64)
    own = points[members] - middle
    reach = float(np.mean(own**2)) * own.shape[1] or 1.0

    def thickness(others: np.ndarray) -> np.ndarray:
        distances = (own**2).sum(axis=1, keepdims=True) + (others**2).sum(axis=1) - 2 * own @ others.T
        return np.asarray(np.exp(-distances / reach).sum(axis=1))

    scores = thickness(own)
    if crowd is not None:
        scores /= (thickness(crowd - middle) + 1) ** 0.8
    return int(members[scores.argmax()])


def _neighbours(numbers: np.ndarray, borders: Borders) -> dict[int, set[int]]:
    """Return the regions that each meets. `numbers` is (levels, patches)."""
    found: dict[int, set[int]] = {number: set() for number in range(numbers.max() + 1)}
    for first, second in numbers[:, np.array(list(borders), np.intp).reshape(-1, 2)].reshape(-1, 2).tolist():
        if first != second:
            found[first].add(second)
            found[second].add(first)
    return found


def _colours(regions: Regions, neighbours: dict[int, set[int]], offsets: Floats) -> list[int]:
    """Take a hue from the direction in which a region lies, moved as little as makes it differ from its neighbours.

    Its parts are shades of it, and their own parts keep their shade. An accident gets no colour of its own.
    """
    colours: list[int] = []
    for number, region in enumerate(regions):
        near = [colours[other] for other in neighbours[number] if other < number]
        if region.parent is None:
            wanted = round(np.arctan2(offsets[number, 1], offsets[number, 0]) / (2 * np.pi) * HUES)
            if len(regions.levels[0]) <= HUES // 2:  # a small map has a legend, so no two may be alike
                near = colours
            colours.append(SHADES * _free_hue(wanted, [colour // SHADES for colour in near]))
        elif region.level == 1:
            plain = colours[region.parent]
            siblings = [
                colours[other] for other in regions.parts(region.parent) if regions.levels[1].start <= other < number
            ]
            colours.append(min(range(plain, plain + SHADES), key=lambda shade: (shade in near, siblings.count(shade))))
        else:
            colours.append(colours[region.parent])
    for number, region in enumerate(regions):
        if not region.is_real:
            colours[number] = CHANCE_COLOUR if region.parent is None else colours[region.parent]
    return colours


def _free_hue(wanted: int, taken: list[int]) -> int:
    def gap(hue: int, other: int) -> int:
        return min((hue - other) % HUES, (other - hue) % HUES)

    def fault(hue: int) -> tuple[int, int]:
        clearance = min((gap(hue, other) for other in taken), default=_HUE_GAP)
        return -min(clearance, _HUE_GAP), gap(hue, wanted)

    return min(range(HUES), key=fault)
