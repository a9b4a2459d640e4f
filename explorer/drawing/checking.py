"""Finds what a figure would lack, before it is saved, and a size at which it would not."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QLineF

from explorer.drawing.camera import Box
from explorer.drawing.charts import has_room_for_numbers
from explorer.drawing.fonts import scripts_without_font
from explorer.drawing.frame import Frame
from explorer.drawing.labels import Label
from explorer.drawing.options import LEAST_TEXT, MOST_PIXELS, MOST_SIDE, FigureOptions
from explorer.drawing.painter import Drawn, lay_out
from explorer.drawing.rewording import texts_of
from explorer.drawing.scene import ALL_LABELLED, Scene
from explorer.drawing.text import visible
from trainers.base.errors import UserError, counted
from trainers.base.wording import _, joined

_SMALLEST_AREA = 50
_ENLARGEMENTS = (1.25, 1.5, 2, 2.5, 3, 4)
_NAMED = 3
_LONG_LEADER = 85  # pixels


class Checked(NamedTuple):
    options: FigureOptions  # as asked for, or with smaller text if that was allowed and is needed
    drawn: Drawn
    notes: list[str]  # on what the figure lacks
    remedy: FigureOptions | None  # with which the labels that do not fit would


def as_printed(scene: Scene, options: FigureOptions) -> Scene:
    return scene if options.caption else replace(scene, caption="", stretch_note="")


def area_of(scene: Scene, options: FigureOptions) -> Box:
    """Return what is left for the data, which must be enough."""
    area = Frame(scene, *options.logical_size, options.legend).area
    if min(area.width, area.height) < _SMALLEST_AREA:
        raise UserError(
            _(
                "At {width:.1f} x {height:.1f} inches the text leaves no room for the plot. "
                "Make the figure larger, lower the dots per inch or the label size, or drop the legend.",
                width=options.width / options.dpi,
                height=options.height / options.dpi,
            )
        )
    return area


def check_figure(scene: Scene, options: FigureOptions, view: Box | None) -> Checked:
    """Lay a figure out. A remedy is offered only once it has been tried."""
    scene = as_printed(scene, options)
    allowed = []
    for size in _text_sizes(options.text_size, options.least_text or options.text_size):
        variant = replace(options, text_size=size)
        allowed.append((variant, lay_out(scene, area_of(scene, variant), view)))
        if not any(_faults(allowed[-1][1])):
            break
    best, drawn = min(allowed, key=lambda tried: _faults(tried[1]))
    notes = font_notes(scene, drawn)
    if _lacks_numbers(scene, best):
        remedy = next((one for one in _larger(options) if not _lacks_numbers(scene, one)), None)
        cause = _("The cells have no room for their numbers, and show only colours.")
        advice = _advice(options, remedy) if remedy else _("Show fewer words, or save the numbers as CSV.")
        return Checked(best, drawn, [*notes, joined(" ", [cause, advice])], remedy)
    if _fits(drawn):
        return Checked(best, drawn, notes, None)
    remedy = next((one for one in _roomier(options) if _fits(lay_out(scene, area_of(scene, one), view))), None)
    return Checked(best, drawn, [*notes, joined(" ", [_crowding(scene, drawn), _advice(options, remedy)])], remedy)


def font_notes(scene: Scene, drawn: Drawn) -> list[str]:
    texts = [*texts_of(scene).values(), *(label.text for label in drawn.labels)]
    texts += [scene.region_names[name.region] for name in drawn.names]
    if scene.bars:
        texts += [bar.name for bar in scene.bars.bars]
    if scene.trends:
        texts += scene.trends.periods
    if scene.grid:
        texts += scene.grid.names
    if scene.diagram:
        texts.append(scene.diagram.characters)
    if not (scripts := scripts_without_font(texts)):
        return []
    return [
        _(
            "This computer has no font for {scripts}, so such text is drawn as boxes. Install one, such as {font} "
            "(on Debian and Ubuntu, the package {package}), and start Lexiscope again.",
            scripts=joined(", ", [script.name for script in scripts]),
            font=joined(", ", dict.fromkeys(script.font for script in scripts)),
            package=joined(", ", dict.fromkeys(script.package for script in scripts)),
        )
    ]


def _text_sizes(largest: int, least: int) -> range:
    return range(largest, min(least, largest) - 1, -1 - largest // 14)


def _roomier(options: FigureOptions) -> Iterator[FigureOptions]:
    """Yield the figure with ever smaller text, and then ever larger with the text that was asked for."""
    for size in _text_sizes(options.least_text or options.text_size, LEAST_TEXT)[1:]:
        yield replace(options, text_size=size)
    yield from _larger(options)


def _larger(options: FigureOptions) -> Iterator[FigureOptions]:
    for factor in _ENLARGEMENTS:
        width, height = (round(round(factor * side / options.dpi, 1) * options.dpi) for side in options.size)
        if width * height <= MOST_PIXELS and max(width, height) <= MOST_SIDE:
            yield replace(options, width=width, height=height)


def _lacks_numbers(scene: Scene, options: FigureOptions) -> bool:
    """Say whether a heat map of words has lost its numbers. Those of sentences and of attention are read by colour."""
    grid = scene.grid
    if not grid or not grid.is_similarity or grid.bands:
        return False
    return not has_room_for_numbers(grid, area_of(scene, options))


def _faults(drawn: Drawn) -> tuple[int, int, int]:
    """Count the labels that are left out, that are crossed, and that lie far off. The first matter most."""
    lengths = [math.dist(label.dot, label.leader) for label in _arranged(drawn) if label.leader]
    return len(drawn.left_out), _crossed(drawn), sum(length > _LONG_LEADER for length in lengths)


def _arranged(drawn: Drawn) -> list[Label]:
    """Return the labels for whose places the arranger answers."""
    return [label for label in drawn.labels if not label.is_moved] if drawn.in_view <= ALL_LABELLED else []


def _fits(drawn: Drawn) -> bool:
    return not drawn.left_out and not _crossed(drawn)


def _crossed(drawn: Drawn) -> int:
    """Count the labels that the leader of another runs through."""
    leaders = [(label, QLineF(*label.dot, *label.leader)) for label in _arranged(drawn) if label.leader]
    count = 0
    for label in _arranged(drawn):
        x0, y0, x1, y1 = label.box
        diagonals = QLineF(x0, y0, x1, y1), QLineF(x0, y1, x1, y0)
        crossings = (line.intersects(one)[0] for owner, line in leaders if owner is not label for one in diagonals)
        if QLineF.IntersectionType.BoundedIntersection in crossings:
            count += 1
    return count


def _crowding(scene: Scene, drawn: Drawn) -> str:
    if not drawn.left_out:
        return _("The figure is so crowded that lines run through {labels}.", labels=counted(_crossed(drawn), "label"))
    words = [visible(scene.cloud.words[point], 20) for point in drawn.left_out[:_NAMED]]
    return _(
        "There is no room for {labels} of {count}, such as {words}.",
        labels=counted(len(drawn.left_out), "label"),
        count=len(drawn.left_out) + len(drawn.labels),
        words=joined(", ", words),
    )


def _advice(options: FigureOptions, remedy: FigureOptions | None) -> str:
    if remedy is None:
        return _("Show fewer words, or zoom in on some of them.")
    if remedy.size == options.size:
        return _("All fit with a text size of {points} points.", points=remedy.text_size)
    return _(
        "All fit at the size {width:.1f}x{height:.1f}in, with a text size of {points} points.",
        width=remedy.width / remedy.dpi,
        height=remedy.height / remedy.dpi,
        points=remedy.text_size,
    )
