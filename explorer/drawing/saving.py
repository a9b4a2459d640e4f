"""Saves a Scene as a figure, as a page or as its coordinates. Qt is loaded only once there is something to draw."""

import logging
import re
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from explorer.drawing.camera import Box
from explorer.drawing.options import FigureOptions, FigureWarning
from explorer.drawing.page.document import PageLook, write_page
from explorer.drawing.page.sheets import Sheet, Vectors, statement
from explorer.drawing.scene import Scene
from explorer.drawing.text import without_controls
from explorer.formats.output_kinds import is_page
from explorer.formats.table import Table, write_csv
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, unmarked

PAGES_LOG = logging.getLogger(__name__)  # is told what each page will hold, which a command prints
_DEBIAN = (
    "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-image0 libxcb-render-util0"
)
_FEDORA = "mesa-libEGL mesa-libGL dbus-libs fontconfig libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"


def missing_library(loader_message: str, purpose: str) -> UserError:
    named = re.search(r"(lib[\w.+-]+\.so[\d.]*): cannot open", loader_message)
    if not named:
        return UserError(f"{purpose} needs Qt, which did not load: {loader_message}. Install Lexiscope again.")
    return UserError(
        f"{purpose} needs the system library {named[1]}, which is not installed.\n"
        f"  Debian, Ubuntu:  sudo apt install {_DEBIAN}\n"
        f"  Fedora:          sudo dnf install {_FEDORA}"
    )


def coordinates(scene: Scene) -> Table:
    cloud = scene.cloud
    rows = ((cloud.words[at], *point.tolist()) for at, point in enumerate(cloud.points) if at not in cloud.notes)
    return Table(("word", "x", "y"), rows)


def page_parts(
    scene: Scene, options: FigureOptions, title: str | None, view: Sequence[float] | None, vectors: Vectors | None
) -> tuple[list[Sheet], PageLook]:
    """Return the page of one scene. Of a figure's options it has the colours, legend, caption and `nearest`."""
    vectors = vectors and vectors.reaching(options.nearest)
    sheet = Sheet(scene if title is None else replace(scene, title=title), vectors, Box(*view) if view else None)
    return [sheet], PageLook(starts_dark=options.theme == "dark", legend=options.legend, caption=options.caption)


def save_plot(
    scene: Scene,
    path: Path,
    options: FigureOptions,
    title: str | None,
    report: Report = silent,
    view: Sequence[float] | None = None,
    vectors: Vectors | None = None,
) -> None:
    """`vectors` give a page its neighbours."""
    if is_page(path):
        sheets, look = page_parts(scene, options, title, view, vectors)
        PAGES_LOG.info(statement(sheets[0]))
        write_page(sheets, look, path, report)
        return
    if path.suffix.lower() == ".csv":
        write_csv(coordinates(scene), path)
        return
    report(Progress(_("Drawing")))
    try:
        from explorer.drawing.export import checked, write_figure
    except ImportError as error:
        raise missing_library(str(error), _("Drawing figures")) from error
    scene = scene if title is None else replace(scene, title=title)
    box = Box(*view) if view else None
    figure = checked(scene, options, box)
    for note in figure.notes:
        warnings.warn(without_controls(unmarked(note)), FigureWarning, stacklevel=3)
    write_figure(scene, path, figure.options, box)


def save_plot_or_table(
    scene: Scene,
    table: Table,
    path: Path,
    options: FigureOptions,
    title: str | None = None,
    vectors: Vectors | None = None,
) -> None:
    """Save a figure whose .csv is a table of its own, and not the coordinates of its points."""
    if path.suffix.lower() == ".csv":
        write_csv(table, path)
    else:
        save_plot(scene, path, options, title, vectors=vectors)
