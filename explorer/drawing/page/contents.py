"""Turns views into the JSON that the viewer reads. What is not put in here is not in the page."""

import base64
import json
import re
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from explorer.drawing.camera import Box
from explorer.drawing.density import dot_sizes
from explorer.drawing.options import figure_options
from explorer.drawing.page.neighbours import Nearest, nearest_to_points
from explorer.drawing.page.sheets import NO_ROW, Sheet, Vectors
from explorer.drawing.scene import CROWDED, MOST_STRETCH, Categories, Grid, Ramp, Scene, palette_of
from explorer.drawing.text import visible
from explorer.drawing.theme import THEMES, Theme
from explorer.space.space import Rows
from explorer.space.text_space import TextSpace
from trainers.base.errors import counted
from trainers.base.progress import Report
from trainers.base.wording import _

Json = dict[str, Any]
Translate = Callable[[str], str]


def readable(text: str) -> str:
    """Return the whole of a text with its line breaks, and with whatever else would not show spelt out."""
    if text.isprintable() or not text.strip():
        return visible(text, len(text))
    lines = re.split(r"\r\n|[\r\n]", text.replace("\t", " "))
    return "\n".join(visible(line, len(line)) if line.strip() else "" for line in lines)


def _floats(values: ArrayLike) -> Json:
    return _array(np.asarray(values, "<f4"))


def _whole(values: ArrayLike) -> Json:
    """Return numbers that are not negative, in the smallest type that holds them."""
    numbers = np.asarray(values, np.int64)
    return _array(numbers.astype(np.min_scalar_type(numbers.max(initial=0)).newbyteorder("<")))


def _array(values: np.ndarray) -> Json:
    return {"type": values.dtype.str[1:], "base64": base64.b64encode(values.tobytes()).decode()}


def _by_theme(value: Callable[[Theme], object]) -> Json:
    return {name: value(theme) for name, theme in THEMES.items()}


class Contents:
    """Gathers views. Several of one map share its words, places, regions and neighbours."""

    def __init__(self, translate: Translate, report: Report) -> None:
        self.views: list[Json] = []
        self.shared: list[object] = []
        self._places: dict[str, int] = {}
        self._nearest: dict[object, Nearest | None] = {}
        self._translate = translate
        self._report = report

    def add(self, sheet: Sheet) -> None:
        scene = sheet.scene
        legend = scene.legend
        view: Json = {
            "name": readable(sheet.name or scene.title),
            "title": readable(scene.title),
            "caption": readable(scene.caption),
            "contents": self._translate(sheet.counted()),
            "legend": [],
        }
        if sheet.is_picture:
            self.views.append(view | _picture(scene))
            return
        if legend.title:
            view["legendTitle"] = readable(legend.title)
        if isinstance(legend, Ramp):
            view["ramp"] = {"low": legend.low, "high": legend.high}
        view["palette"] = self._share(_by_theme(lambda theme: palette_of(scene.cloud, theme)))
        if scene.grid and sheet.vectors and sheet.reaches_out:  # otherwise its own cells give the nearest
            view |= self._from_vectors(sheet, sheet.vectors)
        self.views.append(view | (_grid(scene.grid) if scene.grid else self._map(sheet)))

    def _share(self, value: object) -> Json:
        place = self._places.setdefault(json.dumps(value), len(self.shared))
        if place == len(self.shared):
            self.shared.append(value)
        return {"shared": place}

    def _map(self, sheet: Sheet) -> Json:
        scene = sheet.scene
        cloud = scene.cloud
        count = len(cloud.points)
        is_atlas = cloud.has_areas and cloud.is_crowded
        sizes = dot_sizes(cloud.points, cloud.bounds) if is_atlas else np.ones(count)
        view: Json = {
            "kind": "map",
            "labels": self._share([readable(word) for word in cloud.words]),
            "points": self._share(_floats(cloud.points)),
            "colours": self._share(_whole(cloud.colours)),
            "sizes": self._share(_whole(np.rint(100 * sizes))),
            "zoom": sheet.view and list(map(float, sheet.view)),
            "mostLabels": cloud.most_labels,
            "unlabelled": _whole(() if scene.labels_all else cloud.unlabelled),
            "selected": _whole(scene.selected),
            "moved": [[int(point), list(map(float, offset))] for point, offset in scene.moved.items()],
            "outlined": scene.outlined,
        }
        marks = {"chosen": scene.chosen, "related": scene.related, "pinned": scene.pinned}
        marks |= {"landmarks": scene.landmarks, "notes": tuple(cloud.notes)}
        view |= {name: list(map(int, points)) for name, points in marks.items()}
        if cloud.occurrences:
            sentences = (one.parts for one in cloud.occurrences)
            view["sentences"] = [[readable(part) if part.strip() else part for part in one] for one in sentences]
        if sheet.vectors:
            view |= self._from_vectors(sheet, sheet.vectors)
        return view | _frame(scene) | _figures(scene) | self._legend(scene) | self._regions(sheet)

    def _legend(self, scene: Scene) -> Json:
        """An entry with no points is left out, since it may name what a filter has removed."""
        cloud = scene.cloud
        legend = scene.legend
        if not (isinstance(legend, Categories) and isinstance(cloud.legend, Categories)):
            return {"groups": 0}
        is_item = ~np.isin(np.arange(len(cloud.points)), list(cloud.notes))
        entries = []
        for number, name in enumerate(legend.names):
            colour = legend.swatches[number] if legend.swatches else number
            is_member = cloud.colours == colour
            if legend.are_regions and cloud.regions:
                is_member = np.array([region.colour for region in cloud.regions])[cloud.regions.numbers[0]] == colour
            members = np.flatnonzero(is_member & is_item)
            if name and len(members):
                swatch = {key: palette_of(cloud, theme)[colour] for key, theme in THEMES.items()}
                entries.append({"name": readable(name), "colour": swatch, "members": self._share(_whole(members))})
        rest = len(cloud.legend.names) - 1 if cloud.legend.lumps_rest else None
        return {"legend": entries, "groups": len(legend.colours), "rest": rest}

    def _regions(self, sheet: Sheet) -> Json:
        scene = sheet.scene
        cloud = scene.cloud
        view: Json = {"regions": [], "memberships": [], "shading": []}
        view |= {"shaded": scene.shaded, "hasRegionColours": cloud.has_region_colours}
        if scene.shaded and not cloud.has_areas and len(cloud.points) > CROWDED:
            view["shading"] = self._share([list(map(_floats, rings)) for rings in cloud.density.levels])
        if cloud.regions and sheet.has_regions:
            regions = [
                {
                    "name": readable(scene.region_names[number]) if scene.region_names else "",
                    "level": int(region.level),
                    "size": int(region.size),
                    "centre": int(region.centre),
                    "colour": int(region.colour),
                    "isReal": bool(region.is_real),
                    "rings": list(map(_floats, region.outline)),
                }
                for number, region in enumerate(cloud.regions)
            ]
            view["regions"] = self._share(regions)
            view["memberships"] = self._share(list(map(_whole, cloud.regions.numbers)))
        return view

    def _from_vectors(self, sheet: Sheet, vectors: Vectors) -> Json:
        space = vectors.space
        view: Json = {}
        if isinstance(space, TextSpace):
            pairs = zip(vectors.rows.tolist(), sheet.scene.cloud.words, strict=True)
            view["texts"] = self._share([readable(word if row == NO_ROW else space.texts[row]) for row, word in pairs])
        reach = vectors.allowed.tobytes() if sheet.reaches_out else None
        key = space, vectors.rows.tobytes(), reach, tuple(sheet.words[at] for at in vectors.composed)
        if key not in self._nearest:
            self._nearest[key] = nearest_to_points(vectors, self._report)
        if nearest := self._nearest[key]:
            view["nearest"] = {
                "count": nearest.places.shape[1],
                "places": self._share(_whole(nearest.places)),
                "cosines": self._share(_array(np.rint(1000 * nearest.cosines).astype("<i2"))),
                "others": self._share(_whole_texts(vectors, nearest.others)),
                "about": self._translate(_about(sheet, vectors, nearest)),
            }
        return view


def _whole_texts(vectors: Vectors, rows: Rows) -> list[str]:
    space = vectors.space
    texts = space.texts if isinstance(space, TextSpace) else space.words
    return [readable(texts[row]) for row in rows.tolist()]


def _about(sheet: Sheet, vectors: Vectors, nearest: Nearest) -> str:
    """Say how the neighbours were found."""
    dimensions = counted(vectors.space.dimensions, "dimension")
    items = sheet.counted(nearest.searched)
    if vectors.is_centred:
        return _("By cosine, once what all the uses have in common is taken out.")
    if not nearest.is_exact:
        return _(
            "By cosine in all {dimensions}, from an approximate search of this view's {items}.",
            dimensions=dimensions,
            items=items,
        )
    if len(nearest.others):
        return _(
            "By cosine in all {dimensions}, among {items}. Grey ones are not in this view.",
            dimensions=dimensions,
            items=items,
        )
    return _("By cosine in all {dimensions}, among this view's {items}.", dimensions=dimensions, items=items)


def _frame(scene: Scene) -> Json:
    cloud = scene.cloud
    box: Box = scene.chart or scene.extent or (cloud.shore if scene.shaded else cloud.bounds)
    chart = None
    if scene.chart:
        chart = {"wholeX": scene.whole_x, "wholeY": scene.whole_y, "logarithmic": scene.logarithmic}
    else:
        least = (max(box.width, box.height) or 1.0) / 25
        box = box.grown(max(0.0, least - box.width) / 2, max(0.0, least - box.height) / 2)
    return {
        "bounds": list(map(float, box)),
        "chart": chart,
        "stretch": MOST_STRETCH if scene.stretches else 1,
        "xLabel": readable(scene.x_label),
        "yLabel": readable(scene.y_label),
    }


def _figures(scene: Scene) -> Json:
    def curve(name: str, corners: ArrayLike, style: str, colour: Callable[[Theme], str]) -> Json:
        places = np.asarray(corners, float).tolist()
        return {"name": readable(name), "corners": places, "style": style, "colour": _by_theme(colour)}

    def guide(name: str, corners: ArrayLike, series: int | None) -> Json:
        if series is None:
            return curve(name, corners, "dashed", lambda theme: theme.muted)
        return curve(name, corners, "solid", lambda theme: theme.categories[series])

    curves = [guide(*one) for one in scene.guides]
    curves.append(curve(scene.curve_name, scene.curve, "solid", lambda theme: theme.accent))
    for name, (x, y) in scene.axes:
        curves.append(curve("", [(-x, -y), (0, 0)], "dotted", lambda theme: theme.muted))
        curves.append(curve(name, [(0, 0), (x, y)], "solid", lambda theme: theme.muted))
    return {
        "curves": [one for one in curves if one["corners"]],
        "arrows": [
            {"start": list(map(float, arrow.start)), "end": list(map(float, arrow.end)), "style": arrow.style}
            for arrow in scene.arrows
        ],
        "links": [[int(link.start), int(link.end), round(float(link.strength), 2)] for link in scene.links],
    }


def _grid(grid: Grid) -> Json:
    return {
        "kind": "grid",
        "labels": list(map(readable, grid.names)),
        "texts": list(map(readable, grid.details)) or None,
        "values": _floats(np.round(grid.values, 5)),
        "low": float(grid.low),
        "high": float(grid.high),
        "bands": list(map(int, grid.bands)),
        "isSimilarity": grid.is_similarity,
    }


def _picture(scene: Scene) -> Json:
    """Only this needs Qt. The page writes the title and the caption itself."""
    from explorer.drawing.export import write_figure

    def address(theme: Theme) -> str:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "picture.svg")
            write_figure(replace(scene, title="", caption=""), path, figure_options("8x5in", theme=theme.name))
            return "data:image/svg+xml;base64," + base64.b64encode(path.read_bytes()).decode()

    return {"kind": "picture", "labels": [], "contents": "", "picture": _by_theme(address)}


def theme_data(theme: Theme) -> Json:
    names = ("name", "paper", "panel", "line", "text", "muted", "accent", "tint", "negative")
    return {name: getattr(theme, name) for name in (*names, "categories", "region_colours", "region_inks")}
