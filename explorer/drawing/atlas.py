"""Decides which level of a map's regions shows at each zoom, and where their names go.

A name's place is fixed on the map, and it shows from one magnification upward. So nothing flickers or jumps as the map
is dragged or zoomed.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.camera import Box, Camera, bounds_of
from explorer.drawing.fonts import Face, character_widths
from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.space.space import Floats

# Each of these is the side in pixels of a typical region.
_ROOM_FOR_NAMES = 74  # from which a level takes over
_ROOM_FOR_WORDS = 125  # from which words join the finest names
_WORDS_ALONE = 340
_SPARSE = 2000  # up to so many points, words show between the names at any zoom
_LAND = 0.72  # the share of a map's bounds that its regions usually cover
_LEAST_STEP = 1.4  # in magnification, from one level to the next
_LONGEST_LINE = 24
_ONE_LINE = 11
_FURTHEST_NUDGE = 0.36  # of a typical region's side
_NUDGES = 40
MANY_NAMES = 600

Array = NDArray[np.float64]


class Name(NamedTuple):
    region: int
    text: str
    lines: tuple[str, ...]
    face: Face
    box: Box


class Depth(NamedTuple):
    """What a map shows at one zoom."""

    level: int
    has_names: bool
    has_words: bool


class _Layout(NamedTuple):
    lines: list[tuple[str, ...]]
    faces: list[Face]
    places: Floats  # (names, 2), on the map
    halves: Array  # (names, 2): half the width and height, in pixels
    least_scales: Array  # from which each is clear of those before it


def scales_of(scene: Scene, area: Box) -> list[float]:
    """Return the scale at which each level takes over, and then that at which words are left alone."""
    regions = scene.cloud.regions
    assert regions
    home = scene.camera(area).scale_x
    sides = [_typical_side(scene, len(level)) for level in regions.levels]
    scales = [home]
    for side in sides[1:]:
        scales.append(max(_ROOM_FOR_NAMES / side, _LEAST_STEP * scales[-1]))
    return [*scales, max(_WORDS_ALONE / sides[-1], _LEAST_STEP**2 * scales[-1])]


def _typical_side(scene: Scene, count: int) -> float:
    """Return the side of a square that is as large as one of so many regions, in the map's own units."""
    bounds = scene.extent or scene.cloud.bounds
    return float(_LAND * bounds.width * bounds.height / count or 1.0) ** 0.5


def depth_of(scene: Scene, camera: Camera) -> Depth | None:
    """Return None for a scene that has no regions."""
    regions = scene.cloud.regions
    if regions is None:
        return None
    *scales, words_alone = scales_of(scene, camera.area)
    level = sum(camera.scale_x >= scale for scale in scales[1:])
    is_worth_naming = scene.cloud.is_crowded and any(region.is_real for region in regions)
    has_names = bool(scene.region_names) and is_worth_naming and camera.scale_x < words_alone
    chosen = scene.chosen_region
    if (
        chosen is not None
        and not regions.parts(chosen)
        and level == len(scales) - 1
        and camera.scale_x > _LEAST_STEP * scales[0]
    ):
        has_names = False  # its words are what was asked for
    is_roomy = level == len(scales) - 1 and camera.scale_x >= words_alone * _ROOM_FOR_WORDS / _WORDS_ALONE
    is_sparse = (len(scene.cloud.points) <= _SPARSE or len(scales) == 1) and not scene.cloud.texts
    return Depth(level, has_names, is_roomy or is_sparse or not has_names or not regions.are_areas)


def view_of_region(scene: Scene, area: Box, number: int) -> Box:
    """Return a view of a region in which its parts are named, or its words if it has no parts."""
    regions = scene.cloud.regions
    assert regions
    points = scene.cloud.points[regions.members(number)]
    low, high = np.quantile(points, [0.01, 0.99], axis=0).astype(np.float32)
    box = bounds_of(np.array([low, high]))
    scales = scales_of(scene, area)
    fitting = 0.88 * min(area.width / max(box.width, 1e-9), area.height / max(box.height, 1e-9))
    if not regions.are_areas or not scene.cloud.is_crowded:
        scale = np.clip(fitting, scales[0], scales[-1])
    elif parts := regions.parts(number):
        level = regions[parts[0]].level
        scale = np.clip(fitting, 1.01 * scales[level], 0.99 * scales[level + 1])
    else:
        scale = np.clip(fitting, 1.01 * max(scales[-2], _LEAST_STEP * scales[0]), 10 * scales[-1])
    x, y = ((low + high) / 2).tolist()
    return Box(x, y, x, y).grown(float(area.width / scale / 2), float(area.height / scale / 2))


def place_names(scene: Scene, camera: Camera, level: int) -> list[Name]:
    """Return the names of a level that are in view."""
    assert scene.cloud.regions
    numbers = scene.cloud.regions.levels[level]
    texts = scene.region_names[numbers.start : numbers.stop]
    area = camera.area
    layout = _layout_of(scene, area, level)
    pixels = camera.pixels(layout.places)
    low = pixels - layout.halves
    high = pixels + layout.halves
    is_in_view = (high > area[:2]).all(axis=1) & (low < area[2:]).all(axis=1)
    shown = np.flatnonzero(is_in_view & (layout.least_scales <= camera.scale_x * 1.0001)).tolist()
    boxes = np.hstack([low, high])
    return [Name(numbers[at], texts[at], layout.lines[at], layout.faces[at], Box(*boxes[at].tolist())) for at in shown]


def lay_out_ahead(scene: Scene, area: Box) -> None:
    """Lay out the names of any level that has so many that its first frame would stall. Any thread may call this.

    Such a level takes over at a scale that does not depend on the area, so a rough one will do.
    """
    assert scene.cloud.regions
    for level, numbers in enumerate(scene.cloud.regions.levels):
        if len(numbers) >= MANY_NAMES:
            _layout_of(scene, area, level)


def _layout_of(scene: Scene, area: Box, level: int) -> _Layout:
    cloud = scene.cloud
    assert cloud.regions
    numbers = cloud.regions.levels[level]
    texts = tuple(scene.region_names[numbers.start : numbers.stop])
    frame = scene.camera(area).view if level == 0 else None
    regions = cloud.regions.regions[numbers.start : numbers.stop]
    centres = cloud.points[[region.centre for region in regions]].astype(np.float64).tobytes()
    sizes = tuple(region.size for region in regions)
    scale = scales_of(scene, area)[level]
    return _layout(texts, sizes, centres, scale, scale * _typical_side(scene, len(numbers)), frame)


def line_height(face: Face) -> int:
    return face.size + 1


@lru_cache(maxsize=4)
def _layout(
    texts: tuple[str, ...], sizes: tuple[int, ...], centres: bytes, scale: float, side: float, frame: Box | None
) -> _Layout:
    """Lay a level's names out at the scale at which it takes over. They stay within `frame`, if there is one.

    `centres` holds their places as float64, and `side` is that of a typical region, in pixels.
    """
    lines = [_lines(text) for text in texts]
    typical = float(np.median(sizes))
    usual = int(np.clip(5 + side / 10, 9, 14 if frame else 12))
    faces = [Face(usual + 1 if size >= typical else usual, bold=True) for size in sizes]
    reach = _FURTHEST_NUDGE * min(side, 100)
    halves = _extents(lines, faces) / 2
    wanted = np.frombuffer(centres).reshape(-1, 2) * scale
    first, second = _pairs_within(wanted, halves + reach)
    places = wanted.copy()
    for _round in range(_NUDGES):
        if frame:
            places = np.clip(places, np.multiply(frame[:2], scale) + halves, np.multiply(frame[2:], scale) - halves)
        if not _push_apart(places, halves, first, second):
            break
        places = wanted + np.clip(places - wanted, -reach, reach)
    if frame:  # these also show on a map that is zoomed out, where any two may meet
        second, first = np.tril_indices(len(places), -1)
    return _Layout(
        lines,
        faces,
        (places / scale).astype(np.float32),
        halves,
        scale * _least_magnifications(places, halves, first, second),
    )


def _extents(lines: Sequence[tuple[str, ...]], faces: Sequence[Face]) -> Array:
    """Return each name's width and height. With no kerning, it is enough to measure each character once."""
    characters = set("".join(line for own in lines for line in own))
    widths = {face: character_widths(characters, face) for face in set(faces)}
    extents = []
    for own, face in zip(lines, faces, strict=True):
        width = max(sum(map(widths[face].__getitem__, line)) for line in own)
        extents.append((width + 6, len(own) * (line_height(face) + 2)))
    return np.array(extents)


def _lines(text: str) -> tuple[str, ...]:
    """Break a name after its comma, or else a long one at the space that is nearest its middle.

    The comma stays, or the two words would read as a phrase.
    """
    first, comma, second = text.partition(", ")
    if comma:
        return f"{visible(first, _LONGEST_LINE)},", visible(second, _LONGEST_LINE)
    parts: Sequence[str] = (text,)
    spaces = [at for at, character in enumerate(text) if character == " " and text[at + 1 : at + 2] != "&"]
    if spaces and len(text) > _ONE_LINE:
        at = min(spaces, key=lambda at: abs(2 * at - len(text)))
        parts = text[:at], text[at + 1 :]
    return tuple(visible(part, _LONGEST_LINE) for part in parts)


def _pairs_within(places: Array, halves: Array) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the pairs of boxes that overlap, each with the earlier box first, in order of the later."""
    x, y = places.T.astype(np.float32)
    across, up = halves.T.astype(np.float32)
    second, first = np.nonzero(np.abs(x[:, None] - x) < across[:, None] + across)
    is_pair = (first < second) & (np.abs(y[first] - y[second]) < up[first] + up[second])
    return first[is_pair], second[is_pair]


def _push_apart(places: Array, halves: Array, first: NDArray[np.intp], second: NDArray[np.intp]) -> bool:
    """Move overlapping boxes apart by the shorter way, and say whether any overlapped."""
    gaps = places[second] - places[first]
    overlaps = halves[first] + halves[second] - np.abs(gaps)
    clashes = np.flatnonzero((overlaps > 0).all(axis=1))
    axes = overlaps[clashes].argmin(axis=1)
    moves = np.copysign(overlaps[clashes, axes] / 2 + 0.5, gaps[clashes, axes])
    np.add.at(places, (second[clashes], axes), moves)
    np.add.at(places, (first[clashes], axes), -moves)
    return bool(len(clashes))


def _least_magnifications(places: Array, halves: Array, first: NDArray[np.intp], second: NDArray[np.intp]) -> Array:
    """Return from what magnification each box is clear of every earlier one that shows before they part."""
    gaps = np.maximum(np.abs(places[second] - places[first]), 1e-9)
    partings = ((halves[first] + halves[second]) / gaps).min(axis=1)
    least = [0.0] * len(places)
    for earlier, later, parting in zip(first.tolist(), second.tolist(), partings.tolist(), strict=True):
        if least[earlier] < parting:
            least[later] = max(least[later], parting)
    return np.array(least)
