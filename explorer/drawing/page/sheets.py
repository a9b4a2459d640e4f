"""The views of a page, and what the user is told that they will hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from explorer.drawing.camera import Box
from explorer.drawing.scene import Categories, Scene
from explorer.drawing.text import visible
from explorer.space.space import Floats, Rows, Space
from explorer.space.text_space import TextSpace
from trainers.base.errors import counted, quoted
from trainers.base.wording import _, joined

NO_ROW = -1


@dataclass(frozen=True, eq=False)
class Vectors:
    """Where a scene's points come from. The page holds none of the vectors, but only the neighbours that they give."""

    space: Space
    rows: Rows  # for each point, or NO_ROW
    allowed: Rows = field(default_factory=lambda: np.empty(0, np.intp))  # the space's rows that no filter has removed
    composed: Mapping[int, Floats] = field(
        default_factory=dict
    )  # by point, for a phrase or an estimate, which has no row
    is_wide: bool = False  # neighbours are sought among all that are `allowed`, and not only among the points
    count: int = 10  # of neighbours for each point
    is_centred: bool = False  # their mean was taken out, so their cosines are not the model's plain ones

    @property
    def could_widen(self) -> bool:
        return not np.isin(self.allowed, self.rows).all()

    def reaching(self, reach: str | None) -> "Vectors":
        """Return these with neighbours from the "map" or from the "space". None leaves that as it is."""
        return self if reach is None else replace(self, is_wide=reach == "space")


class Sheet(NamedTuple):
    """One view of a page."""

    scene: Scene
    vectors: Vectors | None = None  # without them, a click shows no neighbours
    view: Box | None = None  # the zoom that it opens on
    name: str = ""

    @property
    def is_picture(self) -> bool:
        """Say whether it has nothing to explore, and so is shown as the painter draws it."""
        return not (self.scene.grid or len(self.scene.cloud.points))

    @property
    def words(self) -> Sequence[str]:
        """Return the label of each point, or of each row of a heat map."""
        return self.scene.grid.names if self.scene.grid else self.scene.cloud.words

    @property
    def reaches_out(self) -> bool:
        """Say whether its neighbours may be items that are not in the view."""
        return self.vectors is not None and self.vectors.is_wide and self.vectors.could_widen

    @property
    def has_texts(self) -> bool:
        return self.vectors is not None and isinstance(self.vectors.space, TextSpace)

    @property
    def has_regions(self) -> bool:
        """Say whether the regions show in any way. On a small map they do so only as its colours."""
        cloud = self.scene.cloud
        if cloud.regions is None:
            return False
        is_named = bool(self.scene.region_names) and cloud.is_crowded
        return cloud.has_region_colours or is_named or (self.scene.shaded and cloud.has_areas)

    def counted(self, count: int | None = None) -> str:
        """Return a number of its items, or the number of them all, with the word for them."""
        cloud = self.scene.cloud
        grid = self.scene.grid
        if count is None:
            count = len(grid.names) if grid else len(cloud.points) - len(cloud.notes)
        if cloud.occurrences or (grid and grid.details):
            return counted(count, "sentence")
        return counted(count, "text") if self.has_texts else counted(count, "word")


def holdings(sheet: Sheet) -> str:
    """Say what a view puts into a page, besides its title and its caption."""
    scene = sheet.scene
    if sheet.is_picture:
        return _("The picture alone.")
    if scene.grid:
        cells = _("{items}, and the number in every cell.", items=sheet.counted())
        return joined(" ", [cells, _further(sheet)]) if sheet.reaches_out else cells
    if scene.cloud.occurrences or sheet.has_texts:
        parts = [_("{items} in full, with their places.", items=sheet.counted())]
    else:
        parts = [_("{items}, with their places.", items=sheet.counted())]
    legend = scene.legend
    if sheet.has_regions:
        parts.append(_("Their regions."))
    if legend.title:
        parts.append(_("Their colours, by {title}.", title=quoted(legend.title, 60)))
    elif isinstance(legend, Categories) and legend.names and not legend.are_regions:
        parts.append(_("The legend."))
    if sheet.reaches_out:
        parts.append(_further(sheet))
    elif sheet.vectors:
        parts.append(_("The nearest to each among these, with their cosines."))
    return joined(" ", parts)


def _further(sheet: Sheet) -> str:
    if sheet.has_texts:
        return _("More texts are included in full: the nearest to each in the whole space, with their cosines.")
    return _("More words are included: the nearest to each in the whole space, with their cosines.")


def statement(sheet: Sheet) -> str:
    """Say on a terminal what a page of one view will hold."""
    held = visible(holdings(sheet), 600)
    text = _("The page will hold: {held} It has no vectors and no paths, and uses no network.", held=held)
    if sheet.reaches_out:
        return joined(" ", [text, _("To leave the further ones out, give --nearest map.")])
    return text
