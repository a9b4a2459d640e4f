"""Chooses which words get a label, and where, so that no two labels overlap."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from explorer.drawing.arranging import arrange_whole, fit_in_view, is_loaded
from explorer.drawing.camera import Box, Camera, within
from explorer.drawing.fonts import LABEL, STRONG, text_width
from explorer.drawing.obstacles import obstacles_of
from explorer.drawing.scene import ALL_LABELLED, CROWDED, FEW_TEXTS, Scene
from explorer.drawing.text import visible
from explorer.space.space import Rows

CANDIDATES = 30_000  # only the first points in view are considered
PADDING = 2  # pixels on either side of a label's text
_MEMBERS = 60  # so many words of the user's groups are labelled before the rest
_NEEDED_MEMBERS = 20  # and so many even where a region's name takes their place
_SAMPLED = 1000
_BAND = 16
_LONGEST = 32
_SPECK_PITCH = 6  # pixels between the specks that stand for a line


class Label(NamedTuple):
    point: int
    text: str
    box: Box
    strong: bool
    dot: tuple[float, float]  # where its point is
    is_moved: bool  # by the user
    leader: tuple[float, float] | None  # where a line from its point ends, if it is not beside it

    @property
    def offset(self) -> tuple[float, float]:
        """Return the way from its point to its middle."""
        return self.box.x0 + self.box.width / 2 - self.dot[0], self.box.y0 + self.box.height / 2 - self.dot[1]


class Labelling(NamedTuple):
    labels: list[Label]
    left_out: list[int]  # the points that should have had a label, and for which there was no room


class _Taken:
    """The rectangles in use, filed under the horizontal bands that they touch."""

    def __init__(self) -> None:
        self._bands: dict[int, list[tuple[float, ...]]] = defaultdict(list)

    def is_free(self, box: tuple[float, float, float, float]) -> bool:
        x0, y0, x1, y1 = box
        for band in range(int(y0 // _BAND), int(y1 // _BAND) + 1):
            for left, top, right, bottom in self._bands[band]:
                if x0 < right and left < x1 and y0 < bottom and top < y1:
                    return False
        return True

    def add(self, box: Box) -> None:
        for band in range(int(box.y0 // _BAND), int(box.y1 // _BAND) + 1):
            self._bands[band].append((*box,))


def place_labels(
    scene: Scene,
    camera: Camera,
    in_view: Rows,
    radius: float,
    names: Sequence[Box] = (),
    only_marked: bool = False,
    live: bool = False,
    earlier: Sequence[Label] = (),
) -> Labelling:
    """Label all of a few points, or as many of a crowd as fit round the `names` of regions.

    `live` does not wait for the arranger to be loaded. `earlier` are the labels of the last frame of a motion.
    """
    cloud = scene.cloud
    moved = [point for point in scene.moved if _is_in_view(scene, camera, point)]
    labelling = Labelling([_as_moved(scene, camera, point) for point in moved], [])
    if not names and not only_marked and 0 < len(in_view) <= CROWDED and (is_loaded.is_set() or not live):
        labelling = _arranged(scene, camera, in_view, radius, earlier)
        if _labels_all(scene, in_view):
            return labelling
    labels, left_out = labelling
    members = cloud.members[:CANDIDATES]
    members = members[within(cloud.points[members], camera.view)[:_MEMBERS]].tolist()
    marked = _marked(scene, members)
    needed = {*scene.pinned, *((*scene.chosen, *scene.landmarks, *members[:_NEEDED_MEMBERS]) if names else ())}
    marked = [point for point in marked if _is_in_view(scene, camera, point) and point not in left_out]
    others = _in_turn(scene, camera, in_view[:0] if only_marked else in_view, _is_dense(scene, in_view))
    crowd = _Crowd(scene, camera, in_view, radius, names, labels)
    for point in marked:
        crowd.add_marked(point, is_needed=point in needed)
    crowd.add_others(others)
    return Labelling(crowd.labels, left_out)


def _is_dense(scene: Scene, in_view: Rows) -> bool:
    """Say whether labels must lie over dots. A mere sample of labels can still find room among many more."""
    return len(in_view) > (CROWDED if scene.cloud.most_labels is None else _SAMPLED)


def _marked(scene: Scene, members: Sequence[int]) -> list[int]:
    return list(dict.fromkeys((*scene.chosen, *scene.pinned, *members, *scene.landmarks, *scene.related)))


def _labels_all(scene: Scene, points: Rows) -> bool:
    return scene.cloud.most_labels is None and len(points) <= (FEW_TEXTS if scene.cloud.texts else ALL_LABELLED)


def _owed(scene: Scene, points: Rows) -> dict[int, tuple[float, float]]:
    """Return the sizes of the labels that those points must have, in the order of their claims."""
    among = set(points.tolist())
    members = points[np.isin(points, scene.cloud.members)][:_MEMBERS].tolist()
    owed = [point for point in _marked(scene, members) if point in among][:ALL_LABELLED]
    if _labels_all(scene, points):
        owed += _labelled(scene, points).tolist()
    return {point: _size(scene, point) for point in owed}


def _arranged(scene: Scene, camera: Camera, in_view: Rows, radius: float, earlier: Sequence[Label]) -> Labelling:
    """Place the labels that are owed. Those of a small map start from where they lie on the whole of it."""
    moved = {point: offset for point, offset in scene.moved.items() if _is_in_view(scene, camera, point)}
    owed = _owed(scene, in_view) | {point: _size(scene, point) for point in moved}
    offsets = {label.point: label.offset for label in earlier}
    sizes = owed
    if not earlier and len(scene.cloud.points) <= ALL_LABELLED:
        plain = scene.for_print()  # so that a click on a word does not shuffle the others
        whole = _owed(plain, np.arange(len(scene.cloud.points)))
        offsets = arrange_whole(plain, camera, radius, whole) if whole else {}
        hopeless = whole.keys() - {*offsets, *moved, *scene.chosen}
        sizes = {point: size for point, size in owed.items() if point not in hopeless}
    boxes = {point: _box_at(scene, camera, point, offset) for point, offset in (offsets | moved).items()}
    places = fit_in_view(scene, camera, in_view, radius, sizes, boxes)
    labels = [_label(scene, camera, point, *place) for point, place in places.items()]
    return Labelling(labels, [point for point in owed if point not in places])


def movable(scene: Scene, labels: Sequence[Label]) -> list[Label]:
    """Return the labels that can be dragged. Among the many of a large map, a drag must still pan."""
    if len(scene.cloud.points) <= CROWDED:
        return list(labels)
    return [label for label in labels if label.is_moved or label.strong or label.point in scene.pinned]


class _Crowd:
    """Adds labels greedily, each beside its point, to those that have their place."""

    def __init__(
        self, scene: Scene, camera: Camera, in_view: Rows, radius: float, names: Sequence[Box], labels: list[Label]
    ) -> None:
        self.labels = list(labels)
        self._scene = scene
        self._camera = camera
        self._radius = radius
        self._is_dense = _is_dense(scene, in_view)
        self._air = 20 if names and scene.cloud.has_areas else 7  # beside a label in a dense crowd
        self._done = {label.point for label in labels}
        self._taken = _Taken()
        self._better_clear = _Taken()  # dots and lines, which a label covers only if it has nowhere else to go
        obstacles = obstacles_of(scene, camera, in_view[:0] if self._is_dense else in_view, radius)
        for box in (*names, *obstacles.names, *(label.box for label in labels)):
            self._taken.add(box)
        for x, y in camera.pixels(scene.cloud.points[list(scene.chosen)]).tolist():
            self._taken.add(Box(x, y, x, y).grown(radius, radius))
        for x, y, _reach in obstacles.dots.tolist():
            self._better_clear.add(Box(x, y, x, y).grown(radius + 0.9, radius + 0.9))
        for line in obstacles.lines.tolist():
            for speck in _specks(line[:2], line[2:4], camera.area):
                self._better_clear.add(speck)
        for label in labels:
            for speck in _specks(label.dot, label.leader, camera.area) if label.leader else ():
                self._taken.add(speck)

    def add_marked(self, point: int, is_needed: bool) -> None:
        if point in self._done:
            return
        x, y = _pixel(self._scene, self._camera, point)
        if free := self._free_places(point, x, y):
            self._add(point, next(filter(self._better_clear.is_free, free), free[0]))
        elif is_needed:
            size = _size(self._scene, point)
            if far := _further_off(x, y, *size, self._gap(point), self._camera.area, self._taken):
                self._add(point, far, _leader(x, y, far))

    def add_others(self, points: Rows) -> None:
        most = self._scene.cloud.most_labels
        pixels = self._camera.pixels(self._scene.cloud.points[points]).tolist()
        for point, (x, y) in zip(points.tolist(), pixels, strict=True):
            if most is not None and len(self.labels) >= most:
                break
            if point in self._done:
                continue
            if self._is_dense:
                self._add_to_the_right(point, x, y)
                continue
            free = self._free_places(point, x, y)
            clear = list(filter(self._better_clear.is_free, free))
            if places := clear or (free if most is None else []):
                self._add(point, places[0])

    def _add_to_the_right(self, point: int, x: float, y: float) -> None:
        width, height = _size(self._scene, point)
        left = x + self._gap(point)
        top = y - height / 2
        if self._taken.is_free((left - self._air, top - 4, left + width + self._air, top + height + 4)):
            box = Box(left, top, left + width, top + height)
            if self._camera.area.covers(box):
                self._add(point, box)
            else:  # its neighbours then stay put while the map is dragged
                self._taken.add(box)

    def _free_places(self, point: int, x: float, y: float) -> list[Box]:
        area = self._camera.area
        places = _places(x, y, *_size(self._scene, point), self._gap(point))
        free = [box for box in places if area.covers(box) and self._taken.is_free(box)]
        if self._scene.cloud.most_labels is not None:  # keep the gap between the senses clear
            free.sort(key=lambda box: -abs(box.x0 + box.x1 - area.x0 - area.x1))
        return free

    def _add(self, point: int, box: Box, leader: tuple[float, float] | None = None) -> None:
        self._taken.add(box)
        self._done.add(point)
        self.labels.append(_label(self._scene, self._camera, point, box, leader))

    def _gap(self, point: int) -> float:
        return self._radius + (5 if point in self._scene.chosen else 2.5)


def _label(scene: Scene, camera: Camera, point: int, box: Box, leader: tuple[float, float] | None) -> Label:
    dot = _pixel(scene, camera, point)
    return Label(
        point,
        visible(scene.cloud.words[point], _LONGEST),
        box,
        point in scene.chosen,
        dot,
        point in scene.moved,
        leader,
    )


def _size(scene: Scene, point: int) -> tuple[float, float]:
    face = STRONG if point in scene.chosen else LABEL
    return text_width(visible(scene.cloud.words[point], _LONGEST), face) + 2 * PADDING, face.size + 3


def _is_in_view(scene: Scene, camera: Camera, point: int) -> bool:
    return camera.view.holds(*scene.cloud.points[point])


def _pixel(scene: Scene, camera: Camera, point: int) -> tuple[float, float]:
    x, y = scene.cloud.points[point].tolist()
    return camera.origin_x + x * camera.scale_x, camera.origin_y - y * camera.scale_y


def _box_at(scene: Scene, camera: Camera, point: int, offset: tuple[float, float]) -> Box:
    """Return a label's box at that offset from its point, or as near to that as the frame allows."""
    area = camera.area
    width, height = _size(scene, point)
    x, y = _pixel(scene, camera, point)
    left = max(area.x0, min(x + offset[0] - width / 2, area.x1 - width))
    top = max(area.y0, min(y + offset[1] - height / 2, area.y1 - height))
    return Box(left, top, left + width, top + height)


def _as_moved(scene: Scene, camera: Camera, point: int) -> Label:
    box = _box_at(scene, camera, point, scene.moved[point])
    return _label(scene, camera, point, box, _leader(*_pixel(scene, camera, point), box))


def _leader(x: float, y: float, box: Box) -> tuple[float, float] | None:
    nearest = min(max(box.x0, x), box.x1), min(max(box.y0, y), box.y1)
    return nearest if math.dist((x, y), nearest) > 10 else None


def _labelled(scene: Scene, points: Rows) -> Rows:
    """Leave out the points that get a label only if asked for."""
    if len(scene.cloud.unlabelled) and not scene.labels_all:
        return points[~np.isin(points, scene.cloud.unlabelled)]
    return points


def _in_turn(scene: Scene, camera: Camera, points: Rows, is_dense: bool) -> Rows:
    """Return the points of a crowd that may be labelled, in the order of their claims."""
    points = _labelled(scene, points)
    if is_dense and len(points):
        points = _one_per_cell(scene, camera, points)
    if scene.chosen_region is not None:
        points = points[np.argsort(~np.isin(points, scene.selected), kind="stable")]
    if scene.cloud.most_labels is not None:  # none comes before another, so take them evenly from the whole list
        points = points[np.argsort(points * 0.618 % 1, kind="stable")]
    return points


def _further_off(x: float, y: float, width: float, height: float, gap: float, area: Box, taken: _Taken) -> Box | None:
    """Find the nearest free place, or failing that any, for a label that must show but has no room beside its point."""
    boxes = [box for step in range(9) for box in _places(x, y, width, height, gap + 14 * step) if area.covers(box)]
    return next(filter(taken.is_free, boxes), boxes[0] if boxes else None)


def _one_per_cell(scene: Scene, camera: Camera, in_view: Rows) -> Rows:
    """Return the first point in each cell of a grid that moves with the map."""
    telling = in_view[~scene.cloud.is_short_token[in_view]]
    in_view = telling if len(telling) > len(in_view) / 2 else in_view
    points = scene.cloud.points.take(in_view, axis=0)
    columns = np.floor(points[:, 0] * (camera.scale_x / 40)).astype(np.int64)
    rows = np.floor(points[:, 1] * (camera.scale_y / 20)).astype(np.int64)
    columns, rows = columns - columns.min(), rows - rows.min()
    cells = columns * (rows.max() + 1) + rows
    first = np.full(cells.max() + 1, len(scene.cloud.points))
    np.minimum.at(first, cells, in_view)
    return np.sort(first[first < len(scene.cloud.points)])


def _places(x: float, y: float, width: float, height: float, gap: float) -> Iterator[Box]:
    """Yield places beside the point, then above and below, then at its corners."""
    right = x + gap
    left = x - gap - width
    middle = y - height / 2
    yield Box(right, middle, right + width, middle + height)
    above = y - gap - height + 1
    below = y + gap - 1
    centre = x - width / 2
    corners = [(side, level) for level in (above + 2, below - 2) for side in (right - 2, left + 2)]
    for x0, y0 in [(left, middle), (centre, above), (centre, below), *corners]:
        yield Box(x0, y0, x0 + width, y0 + height)


def _specks(start: Sequence[float], end: Sequence[float], area: Box) -> Iterator[Box]:
    """Yield small boxes along the part of a line that is in the area. A very long line has them further apart."""
    count = 2 + min(300, int(math.dist(start, end) / _SPECK_PITCH))
    for step in range(count):
        x = start[0] + (end[0] - start[0]) * step / (count - 1)
        y = start[1] + (end[1] - start[1]) * step / (count - 1)
        if area.holds(x, y):
            yield Box(x - 1, y - 1, x + 1, y + 1)
