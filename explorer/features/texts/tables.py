"""Widens any table of a space's items, so that each text leaves with its id, metadata, region and coordinates."""

from pathlib import Path

from explorer.drawing.saving import coordinates
from explorer.drawing.scene import Scene
from explorer.formats.table import Cell, Table, write_csv
from explorer.space.space import Space
from explorer.space.text_space import TextSpace, free_name
from trainers.base.wording import unmarked


def with_facts(table: Table, space: TextSpace, scene: Scene, *, is_of_map: bool = False) -> Table:
    """Put the whole text in the column `word`, and add `row`, `id`, the metadata, the regions, `x` and `y`.

    A text that is not on the scene's map has no region and no place. If the table `is_of_map`, its own region, x and y
    are not added again. Otherwise an x of its own is something else, and the map's are called `map x` and `map y`.
    """
    if "word" not in table.columns:
        return table
    own = list(table.columns)
    placed = _map_columns(space, scene)
    if "x" in own and not is_of_map:
        placed = {f"map {name}" if name in ("x", "y") else name: cells for name, cells in placed.items()}
    placed = {name: cells for name, cells in placed.items() if name not in own}
    added: dict[str, list[Cell]] = {"row": list(range(len(space))), "id": list(space.ids)}
    for name, column in space.columns.items():
        if name != space.id_column:
            added[free_name(name, [*own, *added, *placed])] = list(column.values)
    added |= placed
    at = own.index("word")
    rows = []
    for cells in map(list, table.rows):
        if cells[at] in space:
            row = space.row(str(cells[at]))
            cells[at] = space.texts[row]
            rows.append(cells + [values[row] for values in added.values()])
        else:  # a phrase
            rows.append(cells + [""] * len(added))
    return Table([*own, *added], rows)


def saved_as_table(scene: Scene, space: Space, path: Path) -> bool:
    """Write the coordinates of texts with their facts, if that is what the path asks for, and say whether it was."""
    if not isinstance(space, TextSpace) or path.suffix.lower() != ".csv":
        return False
    write_csv(with_facts(coordinates(scene), space, scene, is_of_map=True), path)
    return True


def _map_columns(space: TextSpace, scene: Scene) -> dict[str, list[Cell]]:
    cloud = scene.cloud
    by_point: dict[str, list[Cell]] = {}
    if cloud.regions:
        names = [unmarked(name) for name in scene.region_names or (region.name for region in cloud.regions)]
        by_point["region"] = [names[number] for number in cloud.regions.numbers[0].tolist()]
        by_point["subregion"] = [names[number] for number in cloud.regions.numbers[-1].tolist()]
    by_point["x"], by_point["y"] = cloud.points.T.tolist()
    points = {space.row(word): point for point, word in enumerate(cloud.words) if word in space}
    return {
        name: [cells[points[row]] if row in points else "" for row in range(len(space))]
        for name, cells in by_point.items()
    }
