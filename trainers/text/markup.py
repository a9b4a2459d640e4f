"""The running text of HTML and XML, of which TEI, Word and OpenDocument are kinds. lxml parses them as they arrive."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from html.entities import html5
from typing import Any


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


@dataclass(frozen=True, kw_only=True)
class Dialect:
    """What a kind of markup means by its elements, which are named in lower case and without their namespaces."""

    paragraphs: frozenset[str]
    skipped: frozenset[str]
    asides: frozenset[str] = frozenset()  # their text follows the paragraph that they interrupt
    signs: Mapping[str, str] = field(default_factory=dict)  # the elements that stand for a character
    text_in: str = ""  # the only element that holds text, if there is one
    is_open: bool = False  # any element may hold a text of its own
    is_strict: bool = True  # it is parsed as XML, and otherwise as forgivingly as a browser would


HTML = Dialect(
    paragraphs=_names(
        "address article aside blockquote br caption center dd details div dl dt figcaption figure form h1 h2 h3 h4 h5 "
        "h6 header hr li main ol p pre section summary table td th tr ul"
    ),
    skipped=_names("button footer iframe math nav noscript rp rt script select style svg template title"),
    is_strict=False,
)
XML = Dialect(
    paragraphs=_names("ab byline cell closer head headline item lg opener p para s speaker stage title u"),
    skipped=_names(
        "teiheader facsimile standoff fw del rdg figdesc desc choice/sic choice/orig choice/abbr rt script style"
    ),
    asides=_names("note footnote"),
    signs={"lb": "\n", "pb": "\n", "cb": "\n", "br": "\n", "l": "\n", "w": " ", "gap": " ", "space": " "},
    is_open=True,
)
SGML = replace(XML, is_strict=False)
WORD = Dialect(
    paragraphs=_names("p"),
    skipped=_names("del movefrom fallback rt"),
    asides=_names("txbxcontent"),
    signs={"tab": " ", "br": "\n", "cr": "\n", "nobreakhyphen": "-"},
    text_in="t",
)
OPEN_DOCUMENT = Dialect(
    paragraphs=_names("p h"),
    skipped=_names("annotation tracked-changes note-citation ruby-text title desc table-of-content binary-data"),
    asides=_names("note frame"),
    signs={"s": " ", "tab": " ", "line-break": "\n"},
)

_INLINE = "a abbr b big cite code em font i img ins mark q s small span strike strong sub sup tt u body head html"
_KNOWN = "|".join((HTML.paragraphs | HTML.skipped | _names(_INLINE)) - {"s"})  # <s> starts a sentence in a corpus
_TAG = re.compile(rf"</?(?:{_KNOWN})(?:\s+[\w:-]+\s*=[^<>]*)?\s*/?>", re.IGNORECASE)
_SURE_TAG = re.compile(rf"</(?:{_KNOWN})>|<br ?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(#\d{1,7};|#[xX][\da-fA-F]{1,6};|[a-zA-Z]\w{0,30};)?")
_DECLARATION = re.compile(r"<\?xml\s[^<>]*>")
_DECLARED = re.compile(r"<!ENTITY\s+(\w+)\s+[\"']")
_INSIDE_A_WORD = re.compile(r"[-¬]?\s?\0\s?")


@dataclass
class _Element:
    name: str
    is_skipped: bool = False
    is_prose: bool = False  # whether the elements in it are parts of a sentence
    is_apart: bool = False  # from the text before it


class _Reader:
    """Takes the parser's events, and gathers paragraphs. A line break inside one is only the source's wrapping."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._open = [_Element("")]
        self._parts: list[str] = []
        self._asides: list[str] = []
        self._interrupted: list[tuple[list[str], list[str], list[str]]] = []
        self._done: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        dialect = self._dialect
        parent = self._open[-1]
        name = tag.rpartition("}")[2].rpartition(":")[2].lower()
        is_skipped = parent.is_skipped or not dialect.skipped.isdisjoint((name, f"{parent.name}/{name}"))
        element = _Element(name, is_skipped, parent.is_prose or name in dialect.paragraphs)
        self._open.append(element)
        if is_skipped:
            return
        if name in dialect.asides:
            self._interrupted.append((self._parts, self._asides, self._done))
            self._parts, self._asides, self._done = [], [], []
        elif name in dialect.signs:
            element.is_prose = True
            self._parts.append("\0" if attributes.get("break") == "no" else dialect.signs[name])
        elif name in dialect.paragraphs or (dialect.is_open and not parent.is_prose):
            element.is_apart = True
            self._end_paragraph()

    def end(self, _tag: str) -> None:
        element = self._open.pop()
        if element.is_skipped:
            return
        if element.name in self._dialect.asides:
            aside = self.close()
            self._parts, self._asides, self._done = self._interrupted.pop()
            self._asides.append(aside)
        elif element.name in self._dialect.paragraphs:
            self._end_paragraph()
        elif element.is_apart:
            self._parts.append(" ")

    def data(self, text: str) -> None:
        element = self._open[-1]
        if not element.is_skipped and self._dialect.text_in in ("", element.name):
            element.is_prose = element.is_prose or not text.isspace()
            self._parts.append(text)

    def taken(self) -> str:
        """Return the paragraphs that have ended since the last call, with a blank line after each."""
        if self._interrupted:
            return ""
        text = "".join(self._done)
        self._done = []
        return text

    def close(self) -> str:
        self._end_paragraph()
        return "".join(self._done)

    def _end_paragraph(self) -> None:
        lines = (" ".join(line.split()) for line in "".join(self._parts).split("\n"))
        if text := _INSIDE_A_WORD.sub("", "\n".join(filter(None, lines))):
            self._done.append((plain_cell(text) if self._dialect.is_open else text) + "\n\n")  # feeds hold HTML
        self._done += self._asides
        self._parts = []
        self._asides = []


class Markup:
    """One document. Nothing that it refers to is fetched, and faults in it are passed over as far as they can be."""

    def __init__(self, dialect: Dialect) -> None:
        from lxml import etree

        self._reader = _Reader(dialect)
        self._is_xml = dialect.is_strict
        kind: Any = etree.XMLParser if self._is_xml else etree.HTMLParser
        self._parser = kind(target=self._reader, recover=True, no_network=True, huge_tree=not self._is_xml)

    @property
    def first_fault(self) -> int:
        """Return the number of the first line that is not well-formed XML, or 0."""
        faults = self._parser.feed_error_log.filter_from_fatals() if self._is_xml else []
        return next((fault.line for fault in faults), 0)

    def paragraphs(self, blocks: Iterable[str]) -> Iterator[str]:
        """No block may end inside an entity."""
        ending = " "
        declared = set[str]()
        for number, block in enumerate(blocks):
            if self._is_xml:
                declared.update(_DECLARED.findall(block))
                block = _ENTITY.sub(partial(_as_xml, declared), _DECLARATION.sub("", block))
                if not number and "<!DOCTYPE" not in block[:5000]:  # a corpus may be many documents in a row
                    block = "<all>" + block
                    ending = "</all>"
            self._parser.feed(block)
            yield self._reader.taken()
        self._parser.feed(ending)
        yield self._parser.close()


def _as_xml(declared: set[str], entity: re.Match[str]) -> str:
    """XML knows neither a bare ampersand, nor HTML's names, which files take from a DTD that is elsewhere."""
    if not entity[1]:
        return "&#38;"
    if entity[1].startswith("#") or entity[1][:-1] in declared:
        return entity[0]
    return "".join(f"&#{ord(character)};" for character in html5.get(entity[1], " "))


def has_markup(text: str) -> bool:
    """Say whether it has an entity, a <br> or a closing tag. An opening tag alone may be only spoken of."""
    return ("<" in text and bool(_SURE_TAG.search(text))) or ("&" in text and any(_ENTITY.findall(text)))


def plain_cell(text: str) -> str:
    """Return a text without the tags and entities of HTML. One with none, such as a < b or <unk>, stays as it is."""
    if "&" in text:
        text = _ENTITY.sub(_unescaped, _ENTITY.sub(_unescaped, text))  # scraped text is often escaped twice
    if "<" in text and _TAG.search(text):
        return "".join(Markup(HTML).paragraphs(["<body>" + text])).strip()
    return text


def _unescaped(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[1] in html5 or entity[0].startswith("&#") else entity[0]
