"""Finds the sets of questions that a bundled name, a file, a folder or an archive stands for."""

import os
import posixpath
import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path, PurePosixPath

from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.question_tables import NoQuestions, questions_in
from explorer.features.evaluate.questions import Analogy, QuestionSet, RatedPair
from explorer.places import ASSETS
from trainers.base.errors import UserError, counted, file_error
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined
from trainers.text.archives import open_one, streams_of
from trainers.text.columns import number
from trainers.text.items import on_disk
from trainers.text.roles import AmbiguousColumns
from trainers.text.streams import Stream
from trainers.text.table import Table

BUNDLED: dict[str, Path] = {
    _("Google analogies"): ASSETS / "evaluation" / "questions-words.txt.xz",
    "WordSim-353": ASSETS / "evaluation" / "wordsim353.tsv.xz",
    "SimLex-999": ASSETS / "evaluation" / "simlex999.txt.xz",
}
# Asked of Chinese spaces as well.
CHINESE: dict[str, Path] = {_("Chinese analogies"): ASSETS / "evaluation" / "analogies-zh.txt.xz"}
_SECTIONS = {
    name: name
    for name in (
        _("capitals"),
        _("provinces"),
        _("short names"),
        _("languages"),
        _("male and female"),
        _("fields and their people"),
        _("measure words"),
        _("opposites"),
        _("capital-common-countries"),
        _("capital-world"),
        _("currency"),
        _("city-in-state"),
        _("family"),
        _("gram1-adjective-to-adverb"),
        _("gram2-opposite"),
        _("gram3-comparative"),
        _("gram4-superlative"),
        _("gram5-present-participle"),
        _("gram6-nationality-adjective"),
        _("gram7-past-tense"),
        _("gram8-plural"),
        _("gram9-plural-verbs"),
    )
}  # of the bundled sets
_MOST_FILES = 1000
_ABOUT = re.compile(r"(?i)read.?me|licen[cs]e|copying|instructions|metadata|.*\.(md|pdf|html?|py|pl|sh)$")
# Sets that come as two files: MSR's analogies, and SemEval's pairs, which may have their ratings in another folder.
_HALVES = {".questions": ".answers", ".data.txt": ".gold.txt"}
_HALF = re.compile(r"(.+)(\.(?:questions|answers|data\.txt|gold\.txt))")
USUAL = QuestionOptions()


def read_question_sets(
    origin: str | Path, options: QuestionOptions = USUAL, report: Report = silent
) -> list[QuestionSet]:
    """A string may name a bundled set. A path may go on to a member of an archive, or to a sheet of a workbook."""
    if origin in BUNDLED or origin in CHINESE:
        return [_bundled(str(origin))]
    path = Path(origin).expanduser()
    try:
        if on_disk(path) == path:
            return _sets_in(path, options, report)
        with open_one(path, report) as (stream, sheet):
            found = questions_in(_table(stream, options, sheet), options)
        return [replace(found, name=f"{found.name}/{sheet}") if sheet else found]
    except OSError as error:
        raise file_error("read", path, error) from error


@cache
def _bundled(title: str) -> QuestionSet:
    """Read a bundled set once, since a table of models scores every row on them."""
    name, path = next(one for one in (BUNDLED | CHINESE).items() if one[0] == title)  # the name may be marked
    (found,) = read_question_sets(path)
    analogies = [Analogy(_SECTIONS[one.section], *one[1:]) for one in found.analogies]
    return QuestionSet(name, analogies, found.pairs)


def _table(stream: Stream, options: QuestionOptions, sheet: str = "") -> Table:
    return Table(stream, options.encoding, header="raw", spaces=True, sheet=sheet)


def _sets_in(path: Path, options: QuestionOptions, report: Report) -> list[QuestionSet]:
    name = Path(os.path.abspath(path)).name
    sets = []
    halves: dict[str, dict[str, list[list[str]]]] = defaultdict(dict)
    faults: dict[str, UserError] = {}
    for count, (stream, _sheet) in enumerate(streams_of([path, *_other_half(path)], report)):
        report(Progress(_("Looking through {name}", name=name)))
        if count == _MOST_FILES:
            raise UserError(_("{name} holds over {most:,} files. Choose a part of it.", name=name, most=_MOST_FILES))
        if stream.name != name and _ABOUT.match(posixpath.basename(stream.name)):
            continue
        try:
            table = _table(stream, options)
            half = _HALF.fullmatch(re.sub(r"(?<![^/])(data|keys)/", "", stream.name))
            if half and table.width < (3 if half[2].endswith(".txt") else 4):
                halves[half[1]][half[2]] = [row.cells for row in table.read_all()]
            else:
                sets.append(questions_in(table, options))
        except UserError as error:
            faults[stream.name] = error
    sets += [_joined(stem, own) for stem, own in halves.items()]
    if not sets:
        errors = sorted(faults.values(), key=lambda error: not isinstance(error, AmbiguousColumns))
        raise errors[0] if errors else NoQuestions(name)
    sets = _gathered(sorted(sets, key=lambda one: one.name), name)
    if faults:
        passed = _(
            "{name}: passed over {files} with no questions that could be read: {listed}. Open one alone to learn why.",
            name=name,
            files=counted(len(faults), "file"),
            listed=", ".join([*map(posixpath.basename, islice(faults, 5)), *(["…"] if len(faults) > 5 else [])]),
        )
        sets[0].warnings.append(passed)
    return sets


def _other_half(path: Path) -> list[Path]:
    if not (half := _HALF.fullmatch(path.name)):
        return []
    other = half[1] + (_HALVES | {second: first for first, second in _HALVES.items()})[half[2]]
    folders = [path.parent, *(Path(os.path.abspath(path)).parent.parent / name for name in ("data", "keys"))]
    return [folder / other for folder in folders if os.path.isfile(folder / other)][:1]


def _joined(name: str, halves: dict[str, list[list[str]]]) -> QuestionSet:
    """Join `good better rough` in one file with `JJ_JJR rougher` in the other, or `cup mug` with `3.5`."""
    first, second = next(endings for endings in _HALVES.items() if halves.keys() & endings)
    questions, answers = halves.get(first, []), halves.get(second, [])
    rows = list(zip(questions, answers, strict=True)) if len(questions) == len(answers) else []
    if rows and len(questions[0]) == 3:
        analogies = [Analogy(answer[0] if answer[1:] else "", a, b, c, answer[-1]) for (a, b, c), answer in rows]
        return QuestionSet(name, analogies)
    pairs = [RatedPair(words[0], words[-1], mark) for words, answer in rows if (mark := number(answer[-1])) is not None]
    if rows and len(questions[0]) == 2 and len(pairs) == len(rows):
        return QuestionSet(name, pairs=pairs)
    raise UserError(
        _(
            "{first} must have a question on each line, and {second} beside it the answer to each. "
            "Put both whole files in one folder.",
            first=name + first,
            second=name + second,
        )
    )


def _gathered(sets: list[QuestionSet], name: str) -> list[QuestionSet]:
    """Make the files of analogies that have no sections into the sections of one set, as BATS is meant."""
    parts = [one for one in sets if one.analogies and not any(analogy.section for analogy in one.analogies)]
    if parts[1:]:
        stems = [PurePosixPath(one.name).stem for one in parts]
        titles = stems if len(set(stems)) == len(stems) else [one.name.removeprefix(f"{name}/") for one in parts]
        analogies = [
            Analogy(title, *analogy[1:]) for title, one in zip(titles, parts, strict=True) for analogy in one.analogies
        ]
        note = _("{name}: each of {files} is a section.", name=name, files=counted(len(parts), "file"))
        warnings = [warning for one in parts for warning in one.warnings]
        whole = QuestionSet(name, analogies, warnings=warnings, note=joined(" ", filter(None, [note, parts[0].note])))
        sets = [whole, *(one for one in sets if one not in parts)]
    if len(sets) == 1:
        return [replace(sets[0], name=name)]
    return [replace(one, name=one.name.removeprefix(f"{name}/")) for one in sets]
