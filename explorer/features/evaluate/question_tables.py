"""Turns the rows of one table into questions, and accounts for the rows that are none."""

import math
import re
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from explorer.features.evaluate import headings as named
from explorer.features.evaluate.layouts import Layout, find_layout
from explorer.features.evaluate.matching import part_of_speech
from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.questions import Analogy, Preview, QuestionSet, RatedPair
from explorer.features.evaluate.ratings import UNRATED, has_unrated
from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined
from trainers.text.columns import MISSING, Column, number, vector_parts
from trainers.text.delimited import Row
from trainers.text.headings import headings
from trainers.text.table import Table

_SECTION = re.compile(r":\s*(\S.*)")
_MOST_TITLES = 4
_SAMPLE = 200  # rows, against which the first is judged
_MOST_MADE = 250_000  # analogies, from the pairs of one relation
_FORMS = _(
    "Each line must hold an analogy of four words (man king woman queen), two words and a rating (cup mug 8.5), "
    "or two words in the same relation (cat cats)."
)


class NoQuestions(UserError):
    def __init__(self, name: str, example: str = "") -> None:
        super().__init__(
            joined(" ", filter(None, [_("{name} is not a list of questions.", name=name), example, _FORMS]))
        )


def questions_in(table: Table, options: QuestionOptions) -> QuestionSet:
    """The table must have been opened raw, since the lines that begin sections would mislead it."""
    if table.width > 4 and sum(not column.is_numeric for column in table.columns) < 2:  # vectors, which may be huge
        raise NoQuestions(table.name)
    rows, sections = _sorted_out(table, options)
    layout = find_layout(table, options, has_sections=any(sections)) if rows else None
    if layout is None:
        raise NoQuestions(table.name, _example(table, rows[-1:]))
    if layout.ratings:
        found, skipped = _rated_pairs(table, layout, rows)
    else:
        found, skipped = _analogies(table, layout, rows, sections)
    is_titled = bool(skipped) and skipped[0] is rows[0] and _is_lone(rows[0]) and table.delimiter != " "
    skipped = skipped[1:] if is_titled else skipped
    if len(rows) <= 2 * len(skipped) or not (found.pairs or found.analogies):
        raise NoQuestions(table.name, _example(table, skipped[-1:]))
    warnings = table.warnings
    if skipped:
        first = _("line {number}, {text}", number=skipped[0].line, text=quoted(_text(table, skipped[0])))
        warnings.append(
            _(
                "{name}: skipped {lines} unlike the rest, from {first}.",
                name=table.name,
                lines=counted(len(skipped), "line"),
                first=first,
            )
        )
    notes = [found.note] if found.note else []
    if table.header or table.width > len(layout.words) + bool(layout.ratings):
        notes.insert(0, _("{name}: took {columns}.", name=table.name, columns=layout.described()))
    preview = Preview(table.names, [[cell[:200] for cell in row.cells] for row in rows[:6]])
    return replace(found, warnings=warnings, note=joined(" ", notes), preview=preview)


def _sorted_out(table: Table, options: QuestionOptions) -> tuple[list[Row], list[str]]:
    """Return the rows of questions and the section of each. The table is described anew by those rows."""
    rows: list[Row] = []
    sections = []
    section = ""
    top = table.header
    for row in table.read_all():
        start = row.cells[0]
        if start.startswith(":") and (found := _SECTION.fullmatch(_text(table, row))):
            section = found[1]
        elif start.startswith("#") and start.lower() not in MISSING and (start != "#" or table.delimiter == " "):
            if not rows and table.delimiter != " " and all(row.cells):
                top = row._replace(cells=[start.lstrip("# "), *row.cells[1:]])  # headings that were commented out
        else:
            rows.append(row)
            sections.append(section)
    most = len(rows) if options.header == "yes" else sections.count("")  # headings come before any section
    first = 0 if table.header else _count_headings(table, rows, most, options)
    top = rows[first - 1] if first else top
    kept = [at for at in range(first, len(rows)) if not top or rows[at].cells != top.cells]  # files may be joined
    rows = [rows[at] for at in kept]
    table.describe(top, [_without_further_marks(table, row) for row in rows])
    return rows, [sections[at] for at in kept]


def _without_further_marks(table: Table, row: Row) -> Row:
    """Where some pairs have more raters than most, their last cell holds several marks."""
    marks = row.cells[-1].split(table.delimiter or " ") if row.surplus > 0 else []
    if marks and all(number(mark) is not None or mark.lower() in MISSING for mark in marks):
        return row._replace(cells=[*row.cells[:-1], marks[0]])
    return row


def _count_headings(table: Table, rows: list[Row], most: int, options: QuestionOptions) -> int:
    """Count the rows down to that of the headings, or return 0 if there is none."""
    header = options.header
    wanted = headings(" ".join(str(value) for name, value in options.values().items() if name.endswith("_column")))
    count = 0
    for at, row in enumerate(rows[: min(most, _MOST_TITLES)] if header != "no" else ()):
        is_title = row.surplus > 0 or _is_lone(row) or (row.surplus < 0 and table.delimiter == " ")
        if header == "yes" and not is_title:
            return at + 1
        below = [one.cells for one in rows[at + 1 : _SAMPLE] if one.cells != row.cells]
        columns = [Column(n, "", top, [cells[n] for cells in below]) for n, top in enumerate(row.cells)]
        if named.is_headed(columns, wanted - {""}) and (
            not count or any(column.headed(named.WORD) for column in columns)
        ):
            count = at + 1
        elif not is_title:
            break
    return count


def _is_lone(row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1


def _text(table: Table, row: Row) -> str:
    gap = "," if table.delimiter == "," else " "
    return gap.join(cell for cell in row.cells if cell).strip()


def _example(table: Table, rows: list[Row]) -> str:
    return _("Line {number} is {text}.", number=rows[0].line, text=quoted(_text(table, rows[0]))) if rows else ""


def _rated_pairs(table: Table, layout: Layout, rows: list[Row]) -> tuple[QuestionSet, list[Row]]:
    first, second = (column.at for column in layout.words)
    places = [column.at for column in layout.ratings]
    missing = (None, math.inf, -math.inf, *([UNRATED] if has_unrated(layout.ratings) else []))
    takes_surplus = len(places) > 1 and places[-1] == table.width - 1  # some pairs have more raters
    pairs = []
    parts = []
    skipped = []
    for row in rows:
        cells = row.cells
        if row.surplus > 0 and (takes_surplus or table.delimiter != ","):  # else a decimal comma is the likelier
            cells = [*cells[:-1], *cells[-1].split(table.delimiter or " ")]
        wanted = [*places, *range(table.width, len(cells))] if takes_surplus else places
        written = vector_parts(cells[places[0]]) if layout.ratings[0].is_vector else [cells[at] for at in wanted]
        marks = [mark for cell in written if (mark := number(cell)) not in missing and mark is not None]
        is_shifted = table.delimiter == " " and number(cells[places[0]]) is None  # by a word with a space in it
        if marks and cells[first] and cells[second] and not is_shifted:
            pairs.append(RatedPair(cells[first], cells[second], sum(marks) / len(marks)))
            tags = [part_of_speech(cells[column.at]) for column in layout.parts_of_speech] or [""]
            parts.append((tags[0], tags[-1]))
        else:
            skipped.append(row)
    return _with_one_row_a_pair(QuestionSet(table.name, pairs=pairs, parts_of_speech=parts)), skipped


def _with_one_row_a_pair(found: QuestionSet) -> QuestionSet:
    """Where each rater has a row, take each pair's mean. The few repeats of WordSim-353 and SCWS stay apart."""
    ratings = defaultdict(list)
    for pair, parts in zip(found.pairs, found.parts_of_speech, strict=True):
        ratings[pair.first, pair.second, parts].append(pair.rating)
    if 2 * sum(len(some) > 1 for some in ratings.values()) <= len(ratings):
        return found
    return replace(
        found,
        pairs=[RatedPair(first, second, fmean(some)) for (first, second, _parts), some in ratings.items()],
        parts_of_speech=[parts for _first, _second, parts in ratings],
        note=_("Most pairs have several rows, so the mean of each pair's ratings was taken."),
    )


def _analogies(table: Table, layout: Layout, rows: list[Row], sections: list[str]) -> tuple[QuestionSet, list[Row]]:
    places = [column.at for column in layout.words]
    is_strict = table.delimiter == " " or table.width - 1 in places
    found = []
    skipped = []
    for row, section in zip(rows, sections, strict=True):
        words = [row.cells[at] for at in places]
        if all(words) and not (row.surplus > 0 and is_strict):
            found.append((row.cells[layout.section.at] if layout.section else section, *words))
        else:
            skipped.append(row)
    if len(places) == 4:
        return QuestionSet(table.name, analogies=[Analogy(*one) for one in found]), skipped
    relations: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
    for section, a, b in found:
        relations[section][a, b] = None
    made = [one for section, pairs in relations.items() for one in _from_pairs(section, list(pairs))]
    note = _("The pairs have no ratings, so they were put together as analogies, as in BATS.")
    return QuestionSet(table.name, analogies=made, note=note), skipped


def _from_pairs(section: str, pairs: list[tuple[str, str]]) -> list[Analogy]:
    """Ask each pair by the example of every other, or in a long list, of those that follow it."""
    count = len(pairs)
    others = range(1, count)[: max(1, _MOST_MADE // count)]
    return [Analogy(section, *pairs[at], *pairs[(at + step) % count]) for at in range(count) for step in others]
