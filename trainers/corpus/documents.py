"""Tells what kind of document a file is, and gives its text without the layout."""

import codecs
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain

from trainers.base.errors import Unreadable, UserError
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sentences import unwrap
from trainers.text import decoding, markup
from trainers.text.annotated import is_vertical
from trainers.text.archives import is_document
from trainers.text.delimited import lines_of
from trainers.text.pdf import pdf_pages
from trainers.text.streams import Stream, check_unpacked

_PROLOGUE = r"\s*(?:<[?!](?!doctype)(?:--.*?--|[^>]*)>\s*)*+"
_HTML = re.compile(rf"{_PROLOGUE}<(?:!doctype\s+html|html|head|body|meta)\b", re.IGNORECASE | re.DOTALL)
_XML = re.compile(rf"\s*<\?xml|{_PROLOGUE}<(?:!doctype|tei|teicorpus|corpus|doc|text)\b", re.IGNORECASE | re.DOTALL)
_LAST_ON_LINE = re.compile(r"</(?!s>)\w+> *$", re.MULTILINE)  # </s> is a word of some corpora
_BARE_VALUE = re.compile(r"<\w+(?: [\w-]+=\"[^\"]*\")* [\w-]+=\w")  # which only SGML allows
_PICTURE = re.compile(rf"{_PROLOGUE}<(?:!DOCTYPE )?svg\b", re.DOTALL)
_WIKI_DUMP = re.compile(rf"{_PROLOGUE}<mediawiki\b", re.DOTALL)
_WIKI_ARTICLE = re.compile(r'\s*<doc id="[^"]*"[^>]* url="')
_ENDING = re.compile(r"\.(?:(x?html?)|(xml|tei|sgml?))(?:\.(?:gz|bz2|xz))?$", re.IGNORECASE)
_PACKAGES = [  # the members that hold the text
    ("Word", re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml"), markup.WORD),
    ("OpenDocument", re.compile(r"content\.xml"), markup.OPEN_DOCUMENT),
    ("EPUB", re.compile(r".*\.x?html?"), markup.HTML),
]


class DocumentReader:
    """A plain text is given as it is. Any other document is given with a paragraph on each line."""

    def __init__(self, stream: Stream, options: CorpusOptions) -> None:
        self._options = options
        self._stream = stream
        self._decoding = decoding.Decoding(stream, options.encoding, markup=True)
        self.kind = ""  # such as HTML, once reading has begun; plain text has none
        self._faults: list[str] = []

    @property
    def warnings(self) -> list[str]:
        cut = _("{name} is cut short. The text before the cut was used.", name=self._stream.name)
        return [*self._faults, cut] if self._stream.cut_short else self._faults[:]

    @property
    def guessed_encoding(self) -> str:
        return self._decoding.guessed

    def blocks(self) -> Iterator[str]:
        start = self._stream.peek(512)
        if start.lstrip().startswith(b"%PDF-"):
            self.kind = "PDF"
            return self._unwrapped(pdf_pages(self._stream.read(), self._stream.name))
        if is_document(start):
            return self._unwrapped(self._package())
        if start.startswith(b"\xd0\xcf\x11\xe0"):
            raise Unreadable(
                _("{name} is an Office document of the old kind, or is locked by a password.", name=self._stream.name),
                _("Save it as .docx, with no password."),
            )
        rest = self._decoding.blocks()
        head = next(rest)
        return self._of_text(head[:20_000], chain([head], rest))

    def _of_text(self, head: str, blocks: Iterator[str]) -> Iterator[str]:
        ending = _ENDING.search(self._stream.name)
        if _WIKI_DUMP.match(head):
            raise Unreadable(
                _("{name} is a dump of a wiki, in wiki markup.", name=self._stream.name),
                _("Run WikiExtractor on it, and use the folder that it writes."),
            )
        if _PICTURE.match(head) or '<meta name="generator" content="Lexiscope">' in head:
            raise decoding.NotText(self._stream.name, _("a picture"))
        if is_vertical(head):
            return blocks
        if _WIKI_ARTICLE.match(head):
            self.kind = "WikiExtractor"
            return at_gaps(line for line in lines_of(blocks) if not line.startswith(("<doc id=", "</doc>")))
        if _HTML.match(head) or (ending and ending[1]):
            self.kind = "HTML"
            return self._unwrapped(self._paragraphs(markup.HTML, blocks))
        is_xml = _XML.match(head) or ending
        has_elements = re.match(r"\s*<\w", head) and len(_LAST_ON_LINE.findall(head)) > 1
        if is_xml or (has_elements and not self._options.keeps_tags):
            is_loose = not is_xml or _BARE_VALUE.search(head) or ".sgm" in self._stream.name.lower()
            is_strict = not is_loose or "<?xml" in head or "<![CDATA[" in head
            self.kind = "XML" if is_strict else "SGML"
            return self._with_text(self._unwrapped(self._paragraphs(markup.XML if is_strict else markup.SGML, blocks)))
        return blocks

    def _with_text(self, blocks: Iterator[str]) -> Iterator[str]:
        if not (first := next(filter(str.strip, blocks), "")):
            raise Unreadable(
                _("{name} has no text between its tags, and attributes are not read.", name=self._stream.name),
                _("Save its text as a table or a .txt file."),
            )
        return chain([first], blocks)

    def _unwrapped(self, texts: Iterable[str]) -> Iterator[str]:
        return (unwrap(block, self._options.rules).replace("\xad", "") for block in at_gaps(texts))

    def _paragraphs(self, dialect: markup.Dialect, blocks: Iterable[str]) -> Iterator[str]:
        document = markup.Markup(dialect)
        yield from document.paragraphs(at_gaps(blocks))
        if line := document.first_fault:
            self._faults.append(
                _(
                    "{name} is not well-formed XML at line {line:,}. Some of its text may be missing.",
                    name=self._stream.name,
                    line=line,
                )
            )

    def _package(self) -> Iterator[str]:
        name = self._stream.name
        try:
            with zipfile.ZipFile(self._stream.whole()) as package:
                check_unpacked(name, self._stream.size, sum(member.file_size for member in package.infolist()))
                for kind, pattern, dialect in _PACKAGES:
                    for member in sorted(filter(pattern.fullmatch, package.namelist())):
                        self.kind = kind
                        text = codecs.decode(package.read(member), "utf-8-sig", "replace")
                        yield from self._paragraphs(dialect, [text])
                    if self.kind:
                        return
        except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
            raise UserError(_("{name} is damaged. Download or pack it again.", name=name)) from error
        raise decoding.NotText(name, _("an Office document or an e-book"))


def at_gaps(texts: Iterable[str]) -> Iterator[str]:
    """Yield the same text in blocks, cut after a paragraph if there is one, or else between words."""
    parts: list[str] = []
    size = 0
    for text in texts:
        parts.append(text)
        size += len(text)
        if size >= decoding.BLOCK // 2:
            held = "".join(parts)
            gaps = ("\n\n", " ", "\n", "\t", "。")
            ends = (at + len(gap) for gap in gaps if (at := held.rfind(gap, size // 2)) >= 0)
            end = next(ends, size)  # no word is that long: the tokenizer will pass over it
            yield held[:end]
            parts = [held[end:]]
            size -= end
    yield "".join(parts)
