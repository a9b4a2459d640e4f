"""Finds the sets of questions that a bundled name, a file, a folder or an archive stands for."""

import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path, PurePosixPath

from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.question_tables import NoQuestions, questions_in
from explorer.features.evaluate.questions import Analogy, QuestionSet
from explorer.places import ASSETS
from trainers.base.errors import UserError, counted, file_error
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined
from trainers.text.archives import open_one, streams_in
from trainers.text.items import Disk, on_disk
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
_MSR = (".questions", ".answers")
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
            return [questions_in(_table(stream, options, sheet), options)]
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


def _streams(path: Path, report: Report) -> Iterator[Stream]:
    """Yield a file, or the files in a folder or an archive. Either of MSR's two files brings the other."""
    if os.path.isdir(path):
        items = list(islice(Disk(path), _MOST_FILES + 1))
    elif path.suffix in _MSR and all(os.path.isfile(path.with_suffix(ending)) for ending in _MSR):
        items = [Disk(path.parent).item(path.stem + ending) for ending in _MSR]
    else:
        items = [Disk(path.parent).item(path.name)]
    for item in items:
        with item.stream(report, item.path) as stream:
            yield from streams_in(stream)


def _sets_in(path: Path, options: QuestionOptions, report: Report) -> list[QuestionSet]:
    name = Path(os.path.abspath(path)).name
    sets = []
    halves: dict[str, list[list[str]]] = {}
    faults: dict[str, UserError] = {}
    for count, stream in enumerate(_streams(path, report)):
        report(Progress(_("Looking through {name}", name=name)))
        if count == _MOST_FILES:
            raise UserError(_("{name} holds over {most:,} files. Choose a part of it.", name=name, most=_MOST_FILES))
        if stream.name != name and _ABOUT.match(posixpath.basename(stream.name)):
            continue
        try:
            table = _table(stream, options)
            if stream.name.endswith(_MSR) and table.width < 4:
                halves[stream.name] = [row.cells for row in table.read_all()]
            else:
                sets.append(questions_in(table, options))
        except UserError as error:
            faults[stream.name] = error
    sets += [_msr(stem, halves) for stem in dict.fromkeys(half.rpartition(".")[0] for half in halves)]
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


def _msr(stem: str, halves: dict[str, list[list[str]]]) -> QuestionSet:
    """Join the lines `good better rough` of one file with the lines `JJ_JJR rougher` of the other."""
    name = posixpath.basename(stem)
    questions, answers = (halves.get(stem + ending, []) for ending in _MSR)
    if len(questions) != len(answers) or not questions or len(questions[0]) != 3:
        raise UserError(
            _(
                "{name}.questions must have three words a line, and {name}.answers beside it as many lines. "
                "Put both whole files in one folder.",
                name=name,
            )
        )
    analogies = [
        Analogy(answer[0] if answer[1:] else "", a, b, c, answer[-1])
        for (a, b, c), answer in zip(questions, answers, strict=True)
    ]
    return QuestionSet(name, analogies)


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
