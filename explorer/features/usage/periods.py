"""The texts of each period: the groups of a folder, the rows of a table, or what some models were trained on."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from explorer.features.compare.documents import Document, count_words
from explorer.features.compare.groups import split_rows
from explorer.features.compare.state import Design
from explorer.features.compare.study import find_groups, folder_of
from explorer.features.concordance.passages import TextsMissing, missing_sources
from explorer.features.concordance.state import PassagesState
from explorer.features.train.library import record_of
from explorer.features.train.training import corpus_paths
from trainers import catalog
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sentences import split_sentences
from trainers.corpus.sources import Texts, first_remarks, with_language
from trainers.text.columns import Column
from trainers.text.headings import DATE
from trainers.text.items import on_disk
from trainers.text.languages import AUTO, detect_language
from trainers.text.markup import plain_cell
from trainers.text.roles import LABEL, TEXT, Role, Roles
from trainers.text.table import open_table

READING = ("language", "lines", "column", "encoding", "keep_boilerplate")  # the options that bear on the passages
_GROUP_HEADINGS = ("group", "period", "year", "date")
_DATES = Role(_("the dates"))


class Block(NamedTuple):
    """A stretch of a document, with a sentence on each line."""

    document: int  # counted within its period
    name: str
    text: str


@dataclass(frozen=True)
class Files:
    """A period whose documents are files, or the members of archives."""

    name: str
    words: int
    paths: Sequence[Path]

    def blocks(self, reading: CorpusOptions) -> Iterator[Block]:
        number = -1
        last = None
        for file, text in Texts(self.paths, reading).blocks():
            if file is not last:
                number += 1
                last = file
            yield Block(number, file.name, text)


@dataclass(frozen=True)
class Rows:
    """A period whose documents are the rows of a table."""

    name: str
    words: int
    texts: Mapping[str, str]  # by the name of the row

    def blocks(self, reading: CorpusOptions) -> Iterator[Block]:
        for number, (name, text) in enumerate(self.texts.items()):
            lines = " ".join(text.split())
            if reading.lines != "sentences":
                lines = split_sentences(lines, reading.language)
            yield Block(number, name, lines + "\n")


Period = Files | Rows


class Periods(NamedTuple):
    periods: Sequence[Period]
    reading: CorpusOptions  # with the language found
    warnings: list[str]


def periods_of(design: Design, report: Report = silent) -> Periods:
    source = folder_of(design)
    if os.path.isfile(on_disk(source)):
        return _periods_of_table(source, design, report)
    split = find_groups(design, report)
    periods = [Files(one.name, one.words, [document.path for document in one.documents]) for one in split.groups]
    paths = [path for one in periods for path in one.paths]
    cautions = [caution for one in split.groups for caution in one.cautions]
    return Periods(periods, with_language(paths, design.training, report), split.remarks + first_remarks(cautions, 3))


def _periods_of_table(path: Path, design: Design, report: Report) -> Periods:
    reading = design.training
    named = design.split.table_column
    with open_table(path, reading.encoding, known=[reading.column, named, *_GROUP_HEADINGS], report=report) as table:
        roles = Roles(table)
        usual = [one for one in table.columns if one.name.lower() in _GROUP_HEADINGS]
        dated = [one for one in table.columns if one.is_date or one.headed(DATE)]
        if dated[1:] and not (named or usual) and len({_years_in(one) for one in dated if one.is_date}) > 1:
            raise roles.ambiguity(_DATES, "table_column", dated)
        group = roles.find(LABEL, named or next((one.name for one in usual + dated), ""))
        if group is None or table.width < 2 or not table.header:
            raise UserError(
                _(
                    "{name} is a single file with no column of dates or groups. Choose a folder with a file for each "
                    "text, or a table with a text and a date in each row.",
                    name=path.name,
                )
            )
        text = roles.take(TEXT, reading.column, "column")
        cells = {_("row {line}", line=row.line): row.cells for row in table}
    texts = {name: plain for name, row in cells.items() if (plain := plain_cell(row[text.at])).strip()}
    labels = {name: cells[name][group.at] for name in texts if cells[name][group.at]}
    rows = [Document(path, name, (length := count_words(one)), length) for name, one in texts.items()]
    groups = split_rows(rows, labels, group.name, table.names, design.split)
    periods = [Rows(one.name, one.words, {row.name: texts[row.name] for row in one.documents}) for one in groups]
    warnings = list(table.warnings)
    if any(one.is_date or one.words > 2 for one in roles.free):
        taken = _("The texts are from {text}, and the groups from {group}.")
        warnings.append(taken.format(text=quoted(text.name, 24), group=quoted(group.name, 24)))
    if left := len(cells) - sum(len(one.texts) for one in periods):
        warnings.append(_("Left out {rows} with no text, no group, or of other years.", rows=counted(left, "row")))
    if reading.language == AUTO:
        some = list(texts.values())[:: 1 + len(texts) // 200]
        reading = replace(reading, language=detect_language(" ".join(one[:200] for one in some)))
    return Periods(periods, reading, warnings)


def _years_in(column: Column) -> tuple[str, ...]:
    return tuple(re.findall(r"\d{4}", " ".join(column.cells)))


def periods_of_models(origins: Sequence[str], places: PassagesState) -> Periods:
    """Take the texts of each trained model for a period. They are read as the first model read its own."""
    periods = []
    readings = []
    for origin in origins:
        name = Path(origin).stem
        record = record_of(Path(origin))
        if record is None or not record.sources:
            raise UserError(_("The texts of {name} are not known. Choose a folder of texts.", name=name))
        if missing := missing_sources(record, places):
            raise TextsMissing(name, missing)
        periods.append(Files(name, record.tokens, corpus_paths(list(map(places.place_of, record.sources)))))
        readings.append(catalog.text_options(record, name))
    if len(periods) < 2:
        raise UserError(_("Choose two spaces that were trained here, or a folder of texts."))
    return Periods(periods, with_language(periods[0].paths, readings[0]), [])
