"""Splits a folder into groups: by sub-folder, by the year in each name, or by a table.

A year that touches no letter is preferred, so `pg1342_Pride_1813.txt` is from 1813, and `pg1342.txt` has no year.
Sub-folders are put in the order of time: by their names if each holds a year, or else by the median year in their
files' names, or else by name. Among a table's dates, a span of up to ten years (`1870-71`) counts as its first year,
unless the column is called `group` or `period`. A table's other groups keep its order, unless every name holds a
number.
"""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np

from explorer.features.compare.documents import (
    FEWEST_DOCUMENTS,
    Document,
    read_documents,
    too_few_texts,
    without_short_spans,
    year_in,
    years_in,
)
from explorer.features.compare.metadata import MOST_GROUPS, BadColumn, read_labels
from trainers.base.errors import UserError, counted, quoted
from trainers.base.options import Options, option
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import first_remarks, listed
from trainers.text.headings import DATE, likeness

_MOSTLY = 0.8  # of the words of a group
_IN_DATES = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun"
_DATE_WORD = re.compile(rf"({_IN_DATES})[a-z]*|c|ca|circa|st|nd|rd|th|of|t|z|am|pm|utc|gmt|[年月日]")
_SERIAL = re.compile(r"(\d{2,5}|-?\d{9,13})([.,]\d+)?")
_FULL_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d|\d\d?[-/.]\d\d?[-/.]\d{4}")
_SHORT_DATE = re.compile(r"\d\d?([./-])(\d\d?|[A-Za-z]{3})\1\d\d")
_YEARS = re.compile(r"\s*(\d{4})?\s*(?:[-–—]\s*(\d{4})?\s*)?")
_UP_TO = re.compile(r"\b(before|pre|until|till|to|through)[\W_]*\d|[<≤]|\d\D*(earlier|前)")
_FROM = re.compile(r"\b(after|post)[\W_]*\d|>|\d\D*后")


@dataclass(frozen=True, kw_only=True)
class SplitOptions(Options):
    by: str = option(
        "auto",
        _("Group by"),
        _("'auto' takes the table if there is one, then sub-folders, then years."),
        choices={"auto": _("Automatic"), "folder": _("Sub-folder"), "year": _("Year in the name"), "table": _("Table")},
    )
    periods: int = option(
        2, _("Periods"), _("Years are cut into so many periods, of about as many words each."), low=2, high=MOST_GROUPS
    )
    cuts: str = option("", _("Or split at the years"), _("The first year of each later period, such as 1850, 1900."))
    years: str = option("", _("Only the years"), _("Such as 1945-2000, 1945- or -1900. Other texts are left out."))
    table_column: str = option("", _("Column"), _("The table's column of groups or years. If empty, it is guessed."))

    def __post_init__(self) -> None:
        super().__post_init__()
        if not re.fullmatch(r"[,;，\s]*(\d{1,4}([,;，\s]+|$))*", self.cuts):
            raise UserError(
                _("{cuts} is not a list of years. Write them like this: 1850, 1900.", cuts=quoted(self.cuts))
            )
        if not _YEARS.fullmatch(self.years):
            raise UserError(
                _("{years} is not a span of years. Write it like 1945-2000, or 1945-.", years=quoted(self.years))
            )

    def admits(self, year: int) -> bool:
        """Say whether a year is among those asked for. A lone year is the first of them."""
        span = _YEARS.fullmatch(self.years)
        assert span
        return int(span[1] or 0) <= year <= int(span[2] or 9999)


class Group(NamedTuple):
    name: str
    documents: tuple[Document, ...]
    cautions: tuple[str, ...] = ()  # about its authors, which its model keeps

    @property
    def words(self) -> int:
        return sum(document.words for document in self.documents)


class Split(NamedTuple):
    groups: list[Group]
    by: str  # never "auto"
    is_dated: bool
    column: str
    columns: list[str]
    remarks: list[str]  # on what was read and left out
    advice: list[str]  # for training and ranking

    @property
    def warnings(self) -> list[str]:
        return self.remarks + self.advice


def split_folder(
    folder: Path, options: SplitOptions, table: Path | None, reading: CorpusOptions, report: Report = silent
) -> Split:
    documents, warnings = read_documents(folder, reading, table, report)
    if not table or options.by not in ("auto", "table"):
        documents = _in_years(documents, _years_of([document.name for document in documents]), options)
    names = [document.name for document in documents]
    folders = {name: name.partition("/")[0] for name in names if "/" in name}
    by = options.by
    column = ""
    columns: list[str] = []
    authors: dict[str, str] = {}
    if by == "auto":
        if table:
            by = "table"
        elif len(set(folders.values())) > 1 and not options.cuts:
            by = "folder"
        else:
            by = "year"
    if by == "table":
        if table is None:
            raise UserError(_("No table was given. Choose a CSV file with a row for each text."))
        labels, column, columns, remarks, authors = read_labels(table, names, options.table_column, reading.encoding)
        warnings += remarks
        years = _years_in(labels, column, columns)
        documents = _in_years(documents, years or _years_of(names), options)
        names = [document.name for document in documents]
        kept = set(names)
        years = {name: year for name, year in years.items() if name in kept}
        labels = {name: label for name, label in labels.items() if name in kept}
        labels = _in_periods(years, documents, options) if years else labels
        lack = (
            _("Left out {files} with no year in the table: {names}.")
            if years
            else _("Left out {files} with no group in the table: {names}.")
        )
    elif by == "folder":
        labels = folders
        years = {}
        lack = _("Left out {files} in no sub-folder: {names}.")
    else:
        years = _years_of(names)
        if unsure := [f"{name} ({year})" for name, year in years.items() if years_in(name.rpartition("/")[2])[1:]]:
            warnings.append(
                _(
                    "More than one number could be the year of {files}: {unsure}. "
                    "If the year in brackets is wrong, rename the file or give a table.",
                    files=counted(len(unsure), "file"),
                    unsure=listed(unsure),
                )
            )
        labels = _in_periods(years, documents, options)
        lack = _("Left out {files} with no year in the name: {names}.")
    members = defaultdict(list)
    for document in documents:
        if document.name in labels:
            members[labels[document.name]].append(document)
    if by == "table":
        _check_column(len(members), column, columns)
    else:
        _check_count(len(members), options.by, folder.name)
    if left := [name for name in names if name not in labels]:
        warnings.append(lack.format(files=counted(len(left), "file"), names=listed(left)))
    order = list(dict.fromkeys(labels.values()))  # a table's own order
    if by != "table" or years or all(re.search(r"\d", name) for name in order):
        order = _by_name(order)
    groups = [Group(name, tuple(members[name])) for name in order]
    if by == "folder" and not all(map(year_in, order)):
        groups = _by_their_texts(groups)
    groups = [one._replace(cautions=_of_one_author(one, groups, authors)) for one in groups]
    return Split(groups, by, bool(years), column, columns, warnings, _advice(groups))


def split_rows(
    rows: list[Document], labels: Mapping[str, str], column: str, columns: Sequence[str], options: SplitOptions
) -> list[Group]:
    """Group the rows of a table of texts, as files are grouped by a table. A row with no group is left out."""
    years = _years_in(labels, column, columns)
    rows = [row for row in _in_years(rows, years, options) if row.name in (years or labels)]
    if years:
        labels = _in_periods({row.name: years[row.name] for row in rows}, rows, options)
    members = defaultdict(list)
    for row in rows:
        members[labels[row.name]].append(row)
    _check_column(len(members), column, columns)
    order = _by_name(list(members)) if all(re.search(r"\d", name) for name in members) else list(members)
    return [Group(name, tuple(members[name])) for name in order]


def _in_years(documents: list[Document], years: Mapping[str, int], options: SplitOptions) -> list[Document]:
    """Leave out the documents that are known to be of other years than those asked for."""
    if options.years.strip() and not any(map(options.admits, years.values())):
        raise UserError(
            _("No text is known to be of the years {years}. Ask for others, or for none.", years=quoted(options.years))
        )
    return [one for one in documents if one.name not in years or options.admits(years[one.name])]


def _years_of(names: Sequence[str]) -> dict[str, int]:
    return {name: year for name in names if (year := year_in(name.rpartition("/")[2]) or year_in(name))}


def _by_name(names: Sequence[str]) -> list[str]:
    """Names that all hold a year go by it, so that "before 1850" and "after 1900" lie around "1850-1900"."""

    def when(name: str) -> tuple[int, int]:
        lead = name.lower().replace("_", " ")
        years = years_in(name)
        if len(years) == 1 and _UP_TO.search(lead):
            return years[0], -1
        if len(years) == 1 and _FROM.search(lead):
            return years[0], 1
        return min(years), 0

    ordered = sorted(names, key=_natural)
    return sorted(ordered, key=when) if all(map(year_in, names)) else ordered


def _by_their_texts(groups: Sequence[Group]) -> list[Group]:
    """Order the groups by the median year in the names of their files. A group with none keeps its place."""
    years = {one.name: _years_of([document.name for document in one.documents]).values() for one in groups}
    dated = iter(sorted((one for one in groups if years[one.name]), key=lambda one: median(years[one.name])))
    return [next(dated) if years[one.name] else one for one in groups]


def _years_in(labels: Mapping[str, str], column: str, columns: Sequence[str]) -> dict[str, int]:
    """Empty unless nearly all are dates. Otherwise they are the names of groups."""
    if short := next((value for value in labels.values() if _SHORT_DATE.fullmatch(value)), None):
        raise BadColumn(
            _("The date {date} has no century. Write years with four digits.", date=quoted(short)), column, columns
        )
    has_dates = any(map(_FULL_DATE.match, labels.values()))  # a spreadsheet leaves those before 1900 as text
    numbers = {one: int(found[1]) for one in labels.values() if (found := _SERIAL.fullmatch(one))}
    counts = [
        one for one, number in numbers.items() if abs(number) > 9999 or (has_dates and not 1000 <= number <= 2100)
    ]
    if counts and (has_dates or likeness(column, DATE)):
        message = _(
            "The date {date} looks like a count of days or seconds. Save the column as dates.",
            date=quoted(counts[0]),
        )
        raise BadColumn(message, column, columns)
    years = {name: year for name, value in labels.items() if (year := _date(value))}
    if (years and column.lower() not in ("group", "period")) or len(set(labels.values())) > MOST_GROUPS:
        spans = {name: year for name, value in labels.items() if (year := _date(without_short_spans(value)))}
        years = spans | years  # among dates, 1870-71 is one too
    return years if len(years) >= 0.8 * sum(value.lower() not in ("na", "n.d.") for value in labels.values()) else {}


def _date(value: str) -> int | None:
    """Read a date. 1800-1850, 1800s and "before 1850" are the names of groups, and not dates."""
    value = re.sub(r"^([12])[,.' ](\d{3})(?=([.,]0+)?$)", r"\1\2", value.lower())  # a spreadsheet's 1,813
    value = re.sub(r"\d\d?:\d\d[\d:.+-]*", "", value)  # the time of day
    is_date = all(map(_DATE_WORD.fullmatch, re.findall(r"[^\W\d_]+", value))) and not re.search(r"[<>≤≥+]", value)
    is_span = len(re.findall(r"\d{4,}", value)) != 1 or re.fullmatch(r"\d{4} ?[-–] ?(1[3-9]|[2-9]\d)", value)
    return year_in(value) if is_date and not is_span else None


def _natural(name: str) -> list[tuple[int, str]]:
    """Make a key that sorts numbers by their value, and the usual names of periods in the order of time."""
    first = dict.fromkeys(("before", "early", "earlier", "old", "pre"), -3) | dict.fromkeys(("mid", "middle"), -2)
    parts = re.findall(r"[0-9]{1,9}|[^\W\d_]+", name.lower())
    return [(int(part), "") if part.isdecimal() else (first.get(part, -1), part) for part in parts]


def _in_periods(years: Mapping[str, int], documents: Sequence[Document], options: SplitOptions) -> dict[str, str]:
    """Each period is named by the first and last years that it really holds."""
    if not years:
        return {}
    sizes = Counter[int]()
    for document in documents:
        if document.name in years:
            sizes[years[document.name]] += document.length
    cuts = sorted({int(year) for year in re.findall(r"\d+", options.cuts)}) or _even_cuts(sizes, options.periods)
    spans: list[list[int]] = [[] for _period in range(len(cuts) + 1)]
    for year in sorted(sizes):
        spans[bisect_right(cuts, year)].append(year)
    if not all(spans):
        raise UserError(
            _(
                "Cutting at {cuts} leaves a period with no text. The texts run from {first} to {last}: choose other "
                "years.",
                cuts=", ".join(map(str, cuts)),
                first=min(sizes),
                last=max(sizes),
            )
        )
    titles = [f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans]
    return {name: titles[bisect_right(cuts, year)] for name, year in years.items()}


def _even_cuts(sizes: Mapping[int, int], periods: int) -> list[int]:
    """Cut where the words are shared most evenly, unless the years already fall into that many runs, far apart."""
    years = np.array(sorted(sizes))
    if len(years) <= periods:
        return list(years[1:].tolist())
    gaps = np.diff(years)
    widest = np.argsort(-gaps, kind="stable")
    if gaps[widest[periods - 2]] >= max(10, 3 * gaps[widest[periods - 1]]):
        chosen = np.sort(widest[: periods - 1]) + 1
        shares = np.add.reduceat([sizes[year] for year in years.tolist()], [0, *chosen]) / sum(sizes.values())
        if shares.min() > 0.25 / periods:
            return list(years[chosen].tolist())
    before = np.cumsum([0, *(sizes[year] for year in years.tolist())])
    cuts = []
    at = 0
    for left in range(periods, 1, -1):
        wanted = before[at] + (before[-1] - before[at]) / left
        at += 1 + int(np.abs(before[at + 1 : len(years) - left + 2] - wanted).argmin())
        cuts.append(int(years[at]))
    return cuts


def _check_column(count: int, column: str, columns: Sequence[str]) -> None:
    if count > MOST_GROUPS:
        message = _(
            "The column {column} gives {count:,} groups, and the most is {most_groups}.",
            column=quoted(column),
            count=count,
            most_groups=MOST_GROUPS,
        )
        raise BadColumn(_("{message} Choose another column.", message=message), column, columns)
    if count < 2:
        message = _("The column {column} has fewer than two different values.", column=quoted(column))
        raise BadColumn(_("{message} Choose another column.", message=message), column, columns)


def _check_count(count: int, by: str, name: str) -> None:
    if count > MOST_GROUPS:
        raise UserError(
            _(
                "That gives {count:,} groups, and the most is {most_groups}. Group the texts another way.",
                count=count,
                most_groups=MOST_GROUPS,
            )
        )
    if count < 2:
        raise UserError(
            {
                "auto": _(
                    "The texts in {name} do not fall into groups. Put them in sub-folders, put a year in each name, "
                    "such as 1813-austen.txt, or give a table.",
                    name=name,
                ),
                "folder": _("{name} has fewer than two sub-folders with text. Group the texts another way.", name=name),
                "year": _(
                    "The names in {name} hold fewer than two different years. "
                    "Name the files like 1813-austen.txt, or group them another way.",
                    name=name,
                ),
            }[by]
        )


def _of_one_author(group: Group, groups: Sequence[Group], authors: Mapping[str, str]) -> tuple[str, ...]:
    """Warn if one author wrote most of a group, and not most of the others.

    The authors are those of the table. With none, any word that the names of the files share may be one.
    """

    def shares(documents: Sequence[Document]) -> dict[str, float]:
        found = defaultdict[str, float](float)
        total = sum(one.words for one in documents)
        for one in documents:
            stem = one.name.rpartition("/")[2].partition(".")[0]
            names = [authors.get(one.name, "")] if authors else re.findall(r"[^\W\d_]{2,}", stem)
            for name in filter(None, dict.fromkeys(names)):
                found[name] += one.words / total
        return found

    if len(group.documents) < 2:
        return ()
    elsewhere = shares([one for other in groups if other is not group for one in other.documents])
    for name, share in shares(group.documents).items():
        if share < _MOSTLY or elsewhere.get(name, 0) >= _MOSTLY or name.lower() in group.name.lower():
            continue
        message = _(
            "{share:share} of {group} is in files named {name}. If that is one author, their habits count as change."
        )
        if authors:
            message = _("{share:share} of {group} is by one author, {name}, whose habits count as change.")
        return (message.format(share=share, group=quoted(group.name), name=quoted(name)),)
    return ()


def _advice(groups: Sequence[Group]) -> list[str]:
    small, large = (pick(groups, key=lambda group: group.words) for pick in (min, max))
    advice = [caution for group in groups for caution in group.cautions]
    for group in groups:
        if (texts := sum(one.texts for one in group.documents)) < FEWEST_DOCUMENTS:
            advice.append(too_few_texts(group.name, texts))
    advice = first_remarks(advice, 3)
    if small.words < 50_000:
        advice.append(
            _(
                "{name} has only {words}, so few will be common enough to rank.",
                name=quoted(small.name),
                words=counted(small.words, "word"),
            )
        )
    if large.words > 3 * small.words:
        advice.append(
            _(
                "{larger} is {ratio:.0f} times the size of {smaller}, whose vectors will be noisier.",
                larger=quoted(large.name),
                ratio=large.words / small.words,
                smaller=quoted(small.name),
            )
        )
    return advice
