"""Where texts come from: a column of a table, the files of a folder, or lines."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from explorer.formats.reading import read_space
from explorer.places import ASSETS
from explorer.space.columns import find_column
from explorer.space.text_space import of_texts
from trainers.base.errors import UserError
from trainers.base.options import Options, option
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts
from trainers.model import SUFFIX
from trainers.text.decoding import encoding_option
from trainers.text.items import on_disk
from trainers.text.markup import plain_cell
from trainers.text.roles import TEXT, Roles
from trainers.text.streams import open_stream
from trainers.text.table import is_tabular, open_table, table_format

EXAMPLE = "factbook"
EXAMPLE_TABLE = ASSETS / "texts" / "factbook.csv.xz"
_ARCHIVE = re.compile(r"(?i)\.(zip|tgz|tar(\.\w+)?)$")
_ENDINGS = re.compile(r"(?i)(\.\w{1,7})?(\.(gz|bz2|xz))?$")
_MOST_NUMBERED = 16  # more columns of numbers than this, under headings such as d1, d2, d3, are an earlier vector


@dataclass(frozen=True, kw_only=True)
class TableOptions(Options):
    column: str = option("", _("Text"), _("The column of the texts, by its name or its number. It is usually found."))
    id_column: str = option("", _("Id"), _("The column that identifies each text. It is usually found."))
    encoding: str = encoding_option()


@dataclass(frozen=True)
class TextSet:
    """Texts that have no vectors yet."""

    name: str
    texts: list[str]
    columns: dict[str, list[str]] = field(default_factory=dict)
    id_column: str | None = None  # None leaves it to be guessed
    warnings: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)  # of all the columns, if the texts come from a table
    text_column: int = 0  # a place in `headings`

    def __post_init__(self) -> None:
        if not any(text.strip() for text in self.texts):
            raise UserError(_("There is no text in {name}. Give it at least one.", name=self.name))


def source_path(source: str | Path) -> Path:
    """Only a string can name the bundled example, and a file of that name goes before it."""
    is_example = isinstance(source, str) and source == EXAMPLE and not os.path.exists(source)
    return EXAMPLE_TABLE if is_example else Path(source).expanduser()


def read_texts(source: str | Path, options: TableOptions, report: Report = silent) -> TextSet:
    """A table gives a text for each row, a folder or an archive one for each file, and a file one for each line."""
    path = source_path(source)
    name = _ENDINGS.sub("", Path(os.path.abspath(path)).name, count=1) or path.name
    if path.suffix.lower() == SUFFIX and os.path.isfile(path):
        return _from_space(path, options, report)
    if not os.path.isdir(path) and (options.column or _is_table(path)):
        return _from_table(path, name, options, report)
    if options.column or options.id_column:
        raise UserError(_("{name} is not a table, and has no columns. Leave out the column.", name=path.name))
    corpus = Texts([path], CorpusOptions(encoding=options.encoding, lines="sentences"), report)
    files = []
    texts = []
    for file, text in corpus.documents():
        report(Progress(_("Reading {name}", name=path.name), corpus.fraction))
        files.append(file)
        texts.append(text)
    if os.path.isdir(path) or (_ARCHIVE.search(path.name) and len(files) > 1):
        return TextSet(name, texts, _file_columns(files), "file", corpus.warnings)
    return from_lines("\n".join(texts), name, corpus.warnings)


def from_lines(text: str, name: str, warnings: Iterable[str] = ()) -> TextSet:
    """Each line that is not blank is a text."""
    lines = [line.strip() for line in re.split(r"[\r\n]", text) if line.strip()]
    return TextSet(name, lines, warnings=list(warnings))


def _from_space(path: Path, options: TableOptions, report: Report) -> TextSet:
    """A saved space gives its texts and all that it knows of them, to be embedded again."""
    space = of_texts(read_space(path, report=report))
    if options.column:
        raise UserError(_("{name} is not a table, and has no columns. Leave out the column.", name=path.name))
    id_column = find_column(space.columns, options.id_column).name if options.id_column else space.id_column
    return TextSet(space.name, space.texts, {name: one.values for name, one in space.columns.items()}, id_column)


def _is_table(path: Path) -> bool:
    if on_disk(path) != path:  # a member of an archive, or a sheet of a workbook
        return True
    with open_stream(path) as stream:
        return bool(table_format(stream)) or is_tabular(stream)


def _from_table(path: Path, name: str, options: TableOptions, report: Report) -> TextSet:
    with open_table(path, options.encoding, known=[options.column, options.id_column], report=report) as table:
        rows = table.read_all()
        chosen = Roles(table).take(TEXT, options.column, "column")
        id_column = table.find(options.id_column).name if options.id_column else None
        numbered = [one for one in table.columns if one.is_numeric and re.fullmatch(r"\D*\d+", one.name)]
        vector = numbered if len(numbered) > _MOST_NUMBERED else [one for one in table.columns if one.is_vector]
        kept = [one for one in table.columns if one.name == id_column or (one is not chosen and one not in vector)]
        columns = {str(one.name): [row.cells[one.at] for row in rows] for one in kept}
        texts = [plain_cell(row.cells[chosen.at]) for row in rows]
        return TextSet(name, texts, columns, id_column, table.warnings, table.names, chosen.at)


def _file_columns(files: list[str]) -> dict[str, list[str]]:
    """Files that are sorted into folders are labelled by them."""
    folders = [PurePosixPath(file).parent.name for file in files]
    return {"file": files, "folder": folders} if len(set(folders)) > 1 else {"file": files}
