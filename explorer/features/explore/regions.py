"""What can be done with a map's regions: rename them, find them, list them and check them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from explorer.features.explore.state import Marks, Rename
from explorer.formats.table import Table
from explorer.projection.regions import LEAST_OVERLAP, Regions
from explorer.projection.word_map import WordMap, true_neighbours
from explorer.space.space import Rows
from trainers.base.progress import Report, silent
from trainers.base.wording import _, unmarked

REGION_COLUMNS = ("word", "level", "region", "real")
_REMEMBERED_WORDS = 40
_CHECKED_WORDS = 200


def renamed_regions(word_map: WordMap, regions: Regions, renames: Sequence[Rename]) -> dict[Rename, int]:
    """Return the region that each rename applies to: the one of its old name, or else one of much the same words."""
    numbers = {regions[number].name: regions.original(number) for number in range(len(regions))} if renames else {}
    found = {}
    for rename in renames:
        number = numbers.get(rename.old)
        if number is None and rename.words:
            number = _most_alike(word_map, regions, rename)
        if number is not None:
            found[rename] = number
    return found


def _most_alike(word_map: WordMap, regions: Regions, rename: Rename) -> int | None:
    places = word_map.places(word_map.space.rows(rename.words))
    shared = np.bincount(regions.numbers[:, places].ravel(), minlength=len(regions)) * rename.size / len(rename.words)
    sizes = np.array([region.size for region in regions])
    shared = np.minimum(shared, sizes)
    overlaps = shared / (sizes + rename.size - shared)
    return regions.original(int(overlaps.argmax())) if overlaps.max() >= LEAST_OVERLAP else None


def region_names(word_map: WordMap, regions: Regions, renames: Sequence[Rename]) -> list[str]:
    """Return the name of each region, with the user's own in place of those that were found."""
    given = {number: rename.new for rename, number in renamed_regions(word_map, regions, renames).items()}
    return [region.name for region in regions.named(given)]


def with_region_named(marks: Marks, word_map: WordMap, regions: Regions, number: int, name: str) -> Marks:
    """Return the marks with a region renamed. An empty name gives it back the one that was found."""
    applied = renamed_regions(word_map, regions, marks.renames)
    renames = [rename for rename in marks.renames if applied.get(rename) != number]
    if name.strip():
        rows = word_map.rows[_spread(regions.members(number), _REMEMBERED_WORDS)]
        words = tuple(word_map.space.words[row] for row in rows.tolist())
        old = unmarked(regions[number].name)
        renames.append(Rename(old=old, new=name.strip(), words=words, size=regions[number].size))
    return replace(marks, renames=tuple(renames))


def region_of(regions: Regions, points: Rows) -> int | None:
    """Return the region that has exactly those points, if there is one."""
    for numbers in regions.numbers if len(points) else ():
        number = int(numbers[points[0]])
        if regions[number].size == len(points) and (numbers[points] == number).all():
            return number
    return None


def share_within(word_map: WordMap, regions: Regions, number: int, report: Report = silent) -> float | None:
    """Return the share of its words' true neighbours that lie in a region, measured on up to 200 of them."""
    asked = _spread(regions.members(number), _CHECKED_WORDS)
    found = true_neighbours(word_map.space, word_map.rows, asked, report)
    return float((regions.numbers[regions[number].level][found] == number).mean()) if found.size else None


def level_shares(word_map: WordMap, regions: Regions) -> list[float]:
    """Return the same share for each level as a whole, or none before the map has been measured."""
    return regions.shares(*word_map.sample) if word_map.sample and word_map.fidelity else []


def regions_summary(word_map: WordMap, regions: Regions) -> str:
    """Say for a caption how far the coarsest regions can be trusted."""
    count = len(regions.levels[0])
    if count == 1:
        return ""
    if not any(region.is_real for region in regions):
        return _("every region could be chance")
    if shares := level_shares(word_map, regions):
        return _("{count} regions, with {share:share} of neighbours in the same one", share=shares[0], count=count)
    return ""


def regions_table(words: Sequence[str], regions: Regions, names: Sequence[str]) -> Table:
    """Return a row for each word on each level."""
    rows = (
        (words[point], region.level, name, region.is_real)
        for region, name, members in zip(regions, names, regions.all_members(), strict=True)
        for point in members.tolist()
    )
    return Table(REGION_COLUMNS, rows)


def _spread(points: Rows, most: int) -> Rows:
    return points[:: -(-len(points) // most)]
