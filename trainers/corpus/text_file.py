"""One file of any supported kind, as blocks of text with a sentence on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from trainers.base.errors import UserError, quoted
from trainers.base.wording import _, joined
from trainers.corpus.documents import DocumentReader, at_gaps
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sentences import is_wrapped, split_sentences, unwrap, without_soft_breaks
from trainers.text import headings
from trainers.text.annotated import annotation_of, is_vertical
from trainers.text.delimited import lines_of
from trainers.text.markup import has_markup, plain_cell
from trainers.text.roles import TEXT, AmbiguousColumns, Roles
from trainers.text.streams import Stream
from trainers.text.table import Table, is_tabular, start_of, table_format

_REACH = 30_000  # characters; the longest licence has about 20,000
_HEADER = 3000
_START = r"\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,300}\*{3}|\*END\*? ?THE SMALL PRINT.*"
_CREDIT = r"(?:\s*(?:Produced|E-?text prepared) by(?:.+\n){1,6}(?=[ \t]*\n))?"
_END = r"\*{3} ?END OF (?:THE|THIS) PROJECT GUTENBERG|^End of (?:the |this )?Project Gutenberg"
_MARK = re.compile(rf"(?P<start>(?:{_START}){_CREDIT})|{_END}", re.IGNORECASE | re.MULTILINE)
_MENTION = re.compile(r"^.*(?:Project\s+Gutenberg|gutenberg\.(?:org|net)).*(?:\n.+){0,8}", re.IGNORECASE | re.MULTILINE)
_DECIMAL = re.compile(r"-?\d*\.\d+(e[-+]?\d+)?")
_HEAD = 20_000  # characters that tell the kind of a file
_SENTENCE_NUMBERS = headings.headings("sentence sentenceid sent sentid doc docid document line linenumber")


class Boilerplate:
    """Leaves out the header and the licence that Project Gutenberg puts round a book.

    Books may follow one another in a file, with other text between them.
    """

    def __init__(self) -> None:
        self.found = False

    def without(self, blocks: Iterable[str]) -> Iterator[str]:
        held = ""
        for block in chain(blocks, [None]):
            held += block or ""
            unsure = 0 if block is None else _REACH  # a mark this near the end may lack its licence so far
            if "Gutenberg" in held or "GUTENBERG" in held:
                at = 0
                while (mark := _MARK.search(held, at)) and mark.start() < len(held) - unsure:
                    at, stop = _header(held, at, mark) if mark["start"] else _licence(held, mark)
                    held = f"{held[:at]}\n{held[stop:]}"
                    self.found = True
            done = max(0, len(held) - 2 * unsure)
            yield held[:done]
            held = held[done:]


def _header(text: str, earliest: int, mark: re.Match[str]) -> tuple[int, int]:
    first = _MENTION.search(text, max(earliest, mark.start() - _REACH), mark.start())
    return (first or mark).start(), mark.end()


def _licence(text: str, mark: re.Match[str]) -> tuple[int, int]:
    reach = mark.start() + _REACH
    if next_book := next((one for one in _MARK.finditer(text, mark.end(), reach) if one["start"]), None):
        reach = next_book.start()
    mentions = _MENTION.finditer(text, text.rfind("\n", 0, mark.start()) + 1, reach)
    stop = max([mark.end(), *(mention.end() for mention in mentions)])
    return mark.start(), reach if next_book and reach - stop < _HEADER else stop


class TextFile:
    def __init__(self, stream: Stream, options: CorpusOptions, sheet: str = "") -> None:
        self.name = stream.name
        self.question: AmbiguousColumns | None = None  # if another column of a table is as likely to be the text
        self._stream = stream
        self._options = options
        self._sheet = sheet
        self._is_named_as_table = bool(table_format(stream))  # or has a table's own format
        self._document = DocumentReader(stream, options)
        self._table: Table | None = None
        self._taken = ""  # a table's column, or the kind of an annotated corpus
        self._boilerplate = Boilerplate()
        self._lines = "sentences" if options.verbatim and options.lines == "auto" else options.lines

    @property
    def guessed_encoding(self) -> str:
        return (self._table or self._document).guessed_encoding

    @property
    def warnings(self) -> list[str]:
        warnings = self._document.warnings + (self._table.remarks if self._table else [])
        if self.question:
            other = _("Only {taken} was read. To read another, name it (--column).", taken=self._taken)
            whole = "" if self._is_named_as_table else _("To read it all as text, give --lines paragraphs.")
            warnings.append(joined(" ", filter(None, [self.question.cause, other, whole])))
        return warnings

    def how_read(self) -> str:
        """Say what has been made of the file so far."""
        facts = (
            self._document.kind,
            self.guessed_encoding,
            self._taken,
            self._lines == "wrapped" and _("wrapped lines joined"),
            self._boilerplate.found and _("Gutenberg notices left out"),
        )
        return joined(" · ", (fact for fact in facts if fact))

    def blocks(self) -> Iterator[str]:
        """No block ends inside a word. A file that is not text is refused before the first."""
        start = start_of(self._stream)[:_HEAD]
        is_judged = self._options.column or (self._lines == "auto" and not self._options.keeps_tags)
        is_table = self._is_named_as_table or (is_judged and is_tabular(self._stream))
        blocks = at_gaps(self._cells(start) if is_table and not is_vertical(start) else self._running_text())
        if not (self._options.keep_boilerplate or self._options.verbatim):
            blocks = at_gaps(self._boilerplate.without(blocks))
        for block in blocks:
            if self._lines == "auto" and block.strip():
                middle = max(0, len(block) // 2 - 20_000)  # past the title page and the contents
                is_laid_out = not self._document.kind and is_wrapped(block[middle : middle + 40_000])
                self._lines = "wrapped" if is_laid_out else "paragraphs"
            if self._lines == "wrapped":
                block = unwrap(block, self._options.rules)
            if self._lines != "sentences":
                block = split_sentences(without_soft_breaks(block), self._options.language)
            yield block
        yield "\n"

    def _cells(self, start: str) -> Iterator[str]:
        wanted = self._options.column
        table = self._table = Table(self._stream, self._options.encoding, known=[wanted], sheet=self._sheet)
        if not table.sample:
            return
        roles = Roles(table)
        rivals = [] if wanted.strip() else roles.candidates(TEXT)
        if not wanted.strip() and all(column.words < 2 for column in rivals):
            self._refuse_numbers(start)
        column = roles.take(TEXT, wanted)
        self._taken = _("column {name}", name=quoted(column.name, 24)) if column.heading else column.name
        if rivals[1:]:
            self.question = roles.ambiguity(TEXT, "column", rivals)
        has_tokens = column.headed(headings.WORD) and column.words < 1.5  # as udpipe and tidytext save a corpus
        numbers = [one.at for one in roles.free if one.headed(_SENTENCE_NUMBERS) == 2]
        sentence: list[str] = []
        is_unnamed = not (self._is_named_as_table or table.header)
        titles = []
        if is_unnamed:
            titles = [row._replace(cells=[" ".join(row.cells)] + [""] * table.width) for row in table.titles]
            table.titles = []
        for row in chain(titles, table):
            own = [row.cells[at] for at in numbers]
            if has_tokens and (row.gap or (any(own) and own != sentence)):
                sentence = own
                yield "\n\n"
            is_prose = is_unnamed and not any(row.cells[1:])  # a paragraph with no number or speaker before it
            cell = row.cells[0 if is_prose else column.at]
            yield (cell if self._options.keeps_tags else plain_cell(cell)) + (" " if has_tokens else "\n\n")

    def _running_text(self) -> Iterator[str]:
        rest = at_gaps(self._document.blocks())
        head = next(rest)
        blocks: Iterator[str] = chain([head], rest)
        self._refuse_numbers(head[:_HEAD])
        annotation = annotation_of(head[:_HEAD])
        if annotation and not (annotation.is_inline and self._options.keeps_tags):
            self._taken = annotation.title
            if self._lines == "auto":
                self._lines = annotation.lines
            blocks = annotation.sentences(line.rstrip("\n") for line in lines_of(blocks))
        return blocks if self._options.keeps_tags else map(_without_stray_tags, blocks)

    def _refuse_numbers(self, head: str) -> None:
        pieces = re.split(r"[\s,;]+", head.strip())
        if sum(bool(_DECIMAL.fullmatch(piece)) for piece in pieces) > 0.6 * len(pieces):
            raise UserError(
                _("{name} holds numbers, not sentences. If these are word vectors, open it instead.", name=self.name)
            )


def _without_stray_tags(block: str) -> str:
    """Text from the web keeps a <br> or an &amp; here and there."""
    if not has_markup(block):
        return block
    return "\n".join(plain_cell(line) if has_markup(line) else line for line in block.split("\n"))
