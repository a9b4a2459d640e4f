"""What a table of a space's items is written as."""

from explorer.drawing.scene import Scene
from explorer.features.explore.maps import draw_map
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.state import ExploreState, Marks
from explorer.features.texts.tables import with_facts
from explorer.formats.table import Table
from explorer.space.text_space import TextSpace
from trainers.base.progress import Report, silent


def exported(table: Table, opened: OpenSpace, report: Report = silent) -> Table:
    """Return a table of words as it is, and one of texts with their facts and their places on the opening map."""
    if not isinstance(opened.space, TextSpace):
        return table
    return with_facts(table, opened.space, opening_scene(opened, report))


def opening_scene(opened: OpenSpace, report: Report = silent) -> Scene:
    return draw_map(opened, ExploreState(map=opened.first_map()), Marks(), report).scene
