"""What the axis and weat commands do with several spaces."""

import argparse
import sys
from pathlib import Path

from explorer.cli.arguments import add_options, figure_of, given
from explorer.cli.terminal import ProgressLine, print_json, print_table, warn
from explorer.drawing.saving import save_plot_or_table
from explorer.features.axes.state import FollowOptions
from explorer.features.explore.open_space import OpenSpace
from explorer.features.periods.figures import course_scene, points_table, written
from explorer.features.periods.following import Course
from explorer.features.periods.periods import Periods, check_repeats, models_of, repeats_for, study_files
from explorer.formats.files.choices import ReadOptions, with_choices
from explorer.formats.output_kinds import THROUGH_PERIODS, plot_outputs
from explorer.formats.overwriting import check_outputs
from trainers.base.errors import UserError
from trainers.base.scores import as_p, as_score


def add_periods(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("through periods; SPACE may also be the folder of a study")
    group.add_argument("--through", nargs="+", default=[], metavar="SPACE", help="the later spaces, in their order")
    group.add_argument(
        "--noise", type=Path, metavar="FILE", help="a .noise file of their repeats (default: beside the models)"
    )
    add_options(group, FollowOptions)


def open_periods(arguments: argparse.Namespace) -> Periods | None:
    """Read the spaces and their repeats. None means that the command is about one space."""
    named = [arguments.space, *arguments.through]
    origins = [model for origin in named for model in models_of(origin)]
    if len(origins) < 2:
        if arguments.noise or given(arguments, FollowOptions.specs()):
            raise UserError("--noise and --floor are for several spaces. Name the later ones with --through.")
        return None
    for flag in ("up", "place"):
        if getattr(arguments, flag, None):
            raise UserError(f"--{flag} is for one space. Leave it out, or name only one.")
    outputs = plot_outputs(arguments.plot, THROUGH_PERIODS)
    check_outputs(outputs, [*origins, arguments.noise, *study_files(named)], replace=arguments.replace)
    choices = given(arguments, ReadOptions.specs())
    with ProgressLine() as report:
        spaces = [OpenSpace.read(with_choices(str(one), **choices), arguments.limit, report).space for one in origins]
    check_outputs(outputs, [file for space in spaces for file in space.files], replace=True)
    warn(f"{space.name}: {warning}" for space in spaces for warning in space.warnings if warning != space.size_advice)
    noise = repeats_for(origins, arguments.noise or "")
    check_repeats(spaces, noise, arguments.noise)
    return Periods(spaces, noise)


def show_course(course: Course, arguments: argparse.Namespace) -> None:
    warn(course.notes)
    if arguments.plot:
        look = figure_of(arguments)
        save_plot_or_table(course_scene(course), points_table(course), arguments.plot, look, arguments.title)
    if arguments.json:
        lines = [
            {"points": [one._asdict() for one in line.points], "change": line.change and line.change._asdict()}
            for line in course.lines
        ]
        named = [{"word": line.name} | fields for line, fields in zip(course.lines, lines, strict=True)]
        print_json(lines[0] if course.is_test else named)
        return
    rows = [
        ("effect size" if course.is_test else line.name, *map(written, line.points))
        + (written(line.change) if line.change else "–",)
        for line in course.lines
    ]
    if course.is_test:
        rows.append(("p", *(as_p(one.p) for one in course.lines[0].points), ""))
    else:
        rows.append(("(typical word)", *map(as_score, course.typical), ""))
    print_table([("", *course.labels, "change"), *rows], right_from=1)
    print(course.sources, file=sys.stderr)
    doubts = [(line.name, point) for line in course.lines for point in line.points if point.doubt]
    warn(f"{name} in {point.period}: {point.doubt}" for name, point in doubts)
