"""One file of any supported kind, as blocks of text with a sentence on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from trainers.base.errors import UserError, quoted
from trainers.base.wording import _, joined
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sentences import is_wrapped, split_sentences, unwrap, without_soft_breaks
from trainers.text import decoding
from trainers.text.streams import Stream
from trainers.text.tables import Column, is_json_record

_REACH = 30_000  # characters; the longest licence has about 20,000
_HEADER = 3000
_START = r"\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG[^*]{0,300}\*{3}|\*END\*? ?THE SMALL PRINT.*"
_CREDIT = r"(?:\s*(?:Produced|E-?text prepared) by(?:.+\n){1,6}(?=[ \t]*\n))?"
_END = r"\*{3} ?END OF (?:THE|THIS) PROJECT GUTENBERG|^End of (?:the |this )?Project Gutenberg"
_MARK = re.compile(rf"(?P<start>(?:{_START}){_CREDIT})|{_END}", re.IGNORECASE | re.MULTILINE)
_MENTION = re.compile(r"^.*(?:Project\s+Gutenberg|gutenberg\.(?:org|net)).*(?:\n.+){0,8}", re.IGNORECASE | re.MULTILINE)
_DECIMAL = re.compile(r"-?\d*\.\d+(e[-+]?\d+)?")
_KIND = re.compile(r"\.(csv|tsv|jsonl|ndjson|json)(?:\.(?:gz|bz2|xz))?$", re.IGNORECASE)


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
    def __init__(self, stream: Stream, options: CorpusOptions) -> None:
        self.name = stream.name
        self._stream = stream
        self._options = options
        self._decoding = decoding.Decoding(stream, options.encoding)
        self._boilerplate = Boilerplate()
        self._column = Column(stream.name, options.column)
        self._lines = "sentences" if options.verbatim and options.lines == "auto" else options.lines

    @property
    def guessed_encoding(self) -> str:
        return self._decoding.guessed

    @property
    def warnings(self) -> list[str]:
        warnings = list(self._column.warnings)
        if self._stream.cut_short:
            warnings.append(_("{name} is cut short. The text before the cut was used.", name=self.name))
        return warnings

    def how_read(self) -> str:
        """Say what has been made of the file so far."""
        facts = (
            self.guessed_encoding,
            self._column.name and _("column {name}", name=quoted(self._column.name, 24)),
            self._lines == "wrapped" and _("wrapped lines joined"),
            self._boilerplate.found and _("Gutenberg notices left out"),
        )
        return joined(" · ", (fact for fact in facts if fact))

    def blocks(self) -> Iterator[str]:
        """No block ends inside a word. A file that is not text is refused before the first."""
        blocks = self._texts()
        if not (self._options.keep_boilerplate or self._options.verbatim):
            blocks = self._boilerplate.without(blocks)
        for block in _at_gaps(blocks):
            if self._lines == "auto" and block.strip():
                middle = max(0, len(block) // 2 - 20_000)  # past the title page and the contents
                self._lines = "wrapped" if is_wrapped(block[middle : middle + 40_000]) else "paragraphs"
            if self._lines == "wrapped":
                block = unwrap(block)
            if self._lines != "sentences":
                block = split_sentences(without_soft_breaks(block), self._options.language)
            yield block
        yield "\n"

    def _texts(self) -> Iterator[str]:
        rest = self._decoding.blocks()
        head = next(rest)
        blocks = chain([head], rest)
        suffix = _KIND.search(self.name)
        kind = suffix[1].lower() if suffix else ""
        first_line = head.lstrip().partition("\n")[0]
        pieces = re.split(r"[\s,;]+", head[:20_000].strip())
        if sum(bool(_DECIMAL.fullmatch(piece)) for piece in pieces) > 0.6 * len(pieces):
            raise UserError(
                _("{name} holds numbers, not sentences. If these are word vectors, open it instead.", name=self.name)
            )
        if kind in ("csv", "tsv"):
            return _gathered(self._column.of_csv(blocks))
        if kind in ("jsonl", "ndjson") or is_json_record(first_line):
            return _gathered(self._column.of_json_lines(blocks))
        if kind == "json":
            raise UserError(
                _("{name} is one JSON document. Save it as JSON Lines, with a record on each line.", name=self.name)
            )
        return blocks


def _gathered(texts: Iterable[str]) -> Iterator[str]:
    parts = []
    size = 0
    for text in texts:
        parts.append(text)
        size += len(text)
        if size >= decoding.BLOCK:
            yield "".join(parts)
            parts = []
            size = 0
    yield "".join(parts)


def _at_gaps(blocks: Iterable[str]) -> Iterator[str]:
    """Yield the same text, cut after a paragraph if there is one, or else between words."""
    held = ""
    for block in blocks:
        held += block
        if len(held) >= decoding.BLOCK:
            ends = (
                at + len(gap) for gap in ("\n\n", " ", "\n", "\t", "。") if (at := held.rfind(gap, len(held) // 2)) >= 0
            )
            end = next(ends, len(held))  # no word is that long: the tokenizer will pass over it
            yield held[:end]
            held = held[end:]
    yield held
