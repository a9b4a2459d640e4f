"""The lines of a text to be segmented, and the words of a user's dictionary."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from trainers.base.errors import UserError, counted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.documents import DocumentReader
from trainers.corpus.options import CorpusOptions
from trainers.corpus.text_file import TextFile
from trainers.segment.lines import Lexicon
from trainers.text.archives import open_one
from trainers.text.decoding import guess_warning
from trainers.text.delimited import lines_of
from trainers.text.han import has_han
from trainers.text.roles import WORD, Roles
from trainers.text.streams import Stream
from trainers.text.table import Table, has_column_of_text, table_format

_BLOCK = 5000  # lines


def blocks_of(stream: Stream, sheet: str, encoding: str, column: str, warnings: list[str]) -> Iterator[list[str]]:
    """Yield a file's lines, a document's paragraphs or a table's texts, some at a time. Then add to the warnings."""
    options = CorpusOptions(encoding=encoding, column=column, lines="sentences", keep_boilerplate=True)
    is_table = bool(column) or has_column_of_text(stream)
    reader = TextFile(stream, options, sheet) if is_table else DocumentReader(stream, options)
    lines = (line for line in lines_of(reader.blocks()) if line.strip() or not is_table)
    broken = 0
    while block := [line.removesuffix("\n") for line in islice(lines, _BLOCK)]:
        broken += sum(line.count("\ufffd") for line in block)
        yield block
    warnings += reader.warnings
    if reader.guessed_encoding:
        warnings.append(guess_warning(stream.name, reader.guessed_encoding))
    if broken:
        characters = counted(broken, "broken character")
        warnings.append(
            _("{name} has {broken_characters}. Save it as UTF-8.", name=stream.name, broken_characters=characters)
        )


class TextLines:
    """The lines of one file, a block at a time."""

    def __init__(self, path: Path, encoding: str = "", column: str = "") -> None:
        self._path = path
        self._encoding = encoding
        self._column = column
        self.fraction = 0.0
        self.warnings: list[str] = []

    def blocks(self) -> Iterator[list[str]]:
        with open_one(self._path) as (stream, sheet):
            for block in blocks_of(stream, sheet, self._encoding, self._column, self.warnings):
                self.fraction = stream.fraction
                yield block

    def read(self, report: Report = silent) -> list[str]:
        lines = []
        for block in self.blocks():
            lines += block
            report(Progress(_("Reading {name}", name=self._path.name), self.fraction))
        return lines


def read_dictionary(path: Path, encoding: str = "") -> Lexicon:
    """Read a table's columns of words, or else a word a line. What follows a word, as in jieba's files, is left out."""
    with open_one(path) as (stream, sheet):
        if table_format(stream):
            table = Table(stream, encoding, sheet=sheet)
            rows = table.read_all()
            columns = Roles(table).candidates(WORD._replace(rivalry=0.5))
            columns[1:] = [one for one in columns[1:] if one.mostly(has_han)]  # such as each word's other script
            entries = [row.cells[column.at] for column in columns for row in rows]
            if columns and not columns[0].headed(WORD.headings):  # what passed for a heading may be the first word
                entries += [columns[0].heading, *(row.cells[0] for row in table.titles)]
        else:
            entries = TextLines(path, encoding).read()
    firsts = (re.split(r"[\s,，]", entry.strip())[0] for entry in entries)
    if not (lexicon := Lexicon(word for word in firsts if not word.startswith("#"))).words:
        raise UserError(_("The dictionary {name} has no words. Write one word on each line.", name=path.name))
    return lexicon
