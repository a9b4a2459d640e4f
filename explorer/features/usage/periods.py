"""The texts of each period: the groups of a folder, the rows of a table, or what some models were trained on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from explorer.features.compare.state import Design
from explorer.features.compare.study import find_groups, folder_of
from explorer.features.concordance.passages import TextsMissing, missing_sources
from explorer.features.concordance.state import PassagesState
from explorer.features.train.library import record_of
from explorer.features.train.training import corpus_paths
from trainers import catalog
from trainers.base.errors import UserError
from trainers.base.progress import Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts, with_language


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


Period = Files


class Periods(NamedTuple):
    periods: Sequence[Period]
    reading: CorpusOptions  # with the language found
    warnings: list[str]


def periods_of(design: Design, report: Report = silent) -> Periods:
    split = find_groups(design, report)
    periods = [Files(one.name, one.words, [document.path for document in one.documents]) for one in split.groups]
    paths = [path for one in periods for path in one.paths]
    return Periods(periods, with_language(paths, design.training, report), split.warnings)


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
