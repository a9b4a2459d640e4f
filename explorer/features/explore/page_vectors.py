"""Says which vectors lie behind a scene's points, so that a page can list their neighbours."""

import numpy as np

from explorer.drawing.page.sheets import NO_ROW, Sheet, Vectors
from explorer.drawing.scene import Scene
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import Scope
from explorer.space.text_space import TextSpace
from trainers.base.progress import silent


def vectors_behind(scene: Scene, opened: OpenSpace, scope: Scope | None = None) -> Vectors | None:
    """Return None for a scene with no words. Whatever the filters of `scope` remove is never a neighbour.

    A space of words is searched whole. One of texts is not unless the user asks, since a text may be private.
    """
    space = opened.space
    is_of_texts = isinstance(space, TextSpace)
    words = Sheet(scene).words
    if not words or (scene.grid and is_of_texts):
        return None
    # A label is an entry, unless it keeps the case or the spaces that were typed.
    meant = [word if word in space else space.meant(word) for word in words]
    for at in scene.cloud.notes:
        meant[at] = None
    rows = np.array([space.row(word) if word and word in space else NO_ROW for word in meant], np.intp)
    composed = {at: space.vector(word) for at, word in enumerate(meant) if word and word not in space}
    allowed = np.flatnonzero(opened.allowed(scope or Scope(), silent))
    return Vectors(space, rows, allowed, composed, is_wide=not is_of_texts)
