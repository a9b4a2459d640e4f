"""Says which vectors lie behind a scene's points, so that a page can list their neighbours."""

import numpy as np

from explorer.drawing.page.sheets import NO_ROW, Vectors
from explorer.drawing.scene import Scene
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import Scope


def vectors_behind(
    scene: Scene, opened: OpenSpace, scope: Scope | None = None, reach: str | None = None
) -> Vectors | None:
    """Return None for a scene with no points. Whatever the filters of `scope` remove is never a neighbour.

    Only a bundled space is searched beyond the points unless the user asks, since any other may be private.
    """
    cloud = scene.cloud
    space = opened.space
    if not len(cloud.points):
        return None
    rows = np.array([space.row(word) if word in space else NO_ROW for word in cloud.words], np.intp)
    rows[list(cloud.notes)] = NO_ROW
    allowed, _note = opened.choose_rows(Scope(count=len(space)).filtered_like(scope or Scope()))
    return Vectors(space, rows, allowed, is_wide=bool(opened.unlabelled)).reaching(reach)
