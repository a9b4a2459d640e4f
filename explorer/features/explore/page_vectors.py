"""Says which vectors lie behind a scene's points, so that a page can list their neighbours."""

import numpy as np

from explorer.drawing.page.sheets import NO_ROW, Vectors
from explorer.drawing.scene import Scene
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import Scope
from trainers.base.progress import silent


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
    # A label is an entry, unless it keeps the case or the spaces that were typed.
    meant = [word if word in space else space.meant(word) for word in cloud.words]
    for at in cloud.notes:
        meant[at] = None
    rows = np.array([space.row(word) if word and word in space else NO_ROW for word in meant], np.intp)
    composed = {at: space.vector(word) for at, word in enumerate(meant) if word and word not in space}
    allowed = np.flatnonzero(opened.allowed(scope or Scope(), silent))
    return Vectors(space, rows, allowed, composed, is_wide=opened.is_bundled).reaching(reach)
