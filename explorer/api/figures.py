"""Figures without the window."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from explorer.api.open_space import OpenSpace
from explorer.export.libraries import missing_library
from explorer.export.options import FIGURE_SUFFIXES, FigureOptions
from explorer.export.table import coordinates, write_csv
from explorer.project.state import COLOURINGS, COLUMN, USUAL_COUNT, USUAL_NEIGHBOURHOOD, Scope
from explorer.projection.options import MapOptions
from explorer.projection.word_map import measured
from explorer.view.map_scenes import map_cloud, map_scene
from explorer.view.scene import Scene
from trainers.base.errors import UserError, quoted
from trainers.base.files import check_writable
from trainers.base.progress import Progress, Report, silent

MARKED_NEIGHBOURS = 10


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in (*FIGURE_SUFFIXES, ".csv"):
        raise UserError(f"Cannot tell a format from the name {path.name}. End it in .png, .svg, .pdf or .csv.")
    check_writable(path)


def scope_of(count: int | None, words: Sequence[str] | None, around: str | None, where: str | None) -> Scope:
    if words is not None:
        if around is not None or count is not None:
            raise UserError("A list of words already says what to map. Leave out count and around.")
        return Scope(kind="list", words=tuple(words), where=where or "")
    if around is not None:
        return Scope(kind="around", count=USUAL_NEIGHBOURHOOD if count is None else count, where=where or "")
    return Scope(count=USUAL_COUNT if count is None else count, where=where or "")


def draw_map(
    opened: OpenSpace, scope: Scope, options: MapOptions, colour: str, query: str | None, report: Report = silent
) -> tuple[Scene, str]:
    """The scene that the window shows for the same choices, and a note on any words left out."""
    if colour in opened.space.columns:
        colour = COLUMN + colour
    elif colour not in COLOURINGS:
        choices = ", ".join([*COLOURINGS, *opened.space.columns])
        raise UserError(f"colour is {colour!r}, but it must be one of {choices}.")
    if colour == "similarity" and query is None:
        raise UserError("Colouring by similarity needs a word to compare with. Give one to highlight.")
    answer = None if query is None else opened.look_up(query, MARKED_NEIGHBOURS)
    rows, note = opened.choose_rows(scope, query or "")
    word_map = measured(opened.word_map(rows, options, report), report)
    cloud = map_cloud(word_map, opened.colouring(word_map, colour, answer, report))
    marks = (answer.words, [match.word for match in answer.matches]) if answer else ()
    scene = map_scene(word_map, cloud, *marks, subject=scope.subject(query or ""))
    if answer and not scene.chosen:
        note = f"{note} {quoted(answer.name)} is not among the mapped words, so it is not marked.".lstrip()
    return scene, note


def save_plot(scene: Scene, path: Path, options: FigureOptions, title: str | None, report: Report = silent) -> None:
    check_plot_path(path)
    if path.suffix.lower() == ".csv":
        write_csv(coordinates(scene), path)
        return
    report(Progress("Drawing"))
    try:
        from explorer.export.figure import write_figure
    except ImportError as error:
        raise missing_library(str(error), "Drawing figures") from error
    write_figure(scene if title is None else replace(scene, title=title), path, options)
