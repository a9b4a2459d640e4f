"""Turns the bytes of a file into text, with every line ending in a line feed. chardet names the encoding."""

import codecs
import io
import re
from collections import defaultdict
from collections.abc import Iterator

from trainers.base.errors import Unreadable, UserError, quoted
from trainers.base.wording import _
from trainers.text.streams import Stream

BLOCK = 1 << 19
_SAMPLE = 8000  # bytes
_VOTERS = 16
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": _("a zip archive or an Office document"),
    b"{\\rtf": _("an RTF document"),
}
_MARKUP = re.compile(rb"\s*<(!doctype|html|\?xml)", re.IGNORECASE)
# A passage has several bytes beyond ASCII, since a few may fit by chance. It ends at a blank, so no character is cut.
_PASSAGE = re.compile(rb"(?:[\0-\x7f]{0,40}+[\x80-\xff]){1,10}[^\n\r]{0,60}\S*")
_NUMBERS = re.compile(rb"[,;\t ][-+\d.,;\t ]{3,}")  # from a separator on, since GB18030 has digits in characters
_TITLES = {"gb18030": "GBK", "big5hkscs": "Big5", "cp932": "Shift JIS", "euc_jis_2004": "EUC-JP", "cp949": "EUC-KR"}
# chardet also knows the encodings of mainframes and of rare systems, which win by chance on a short text.
LEGACY = {f"cp{page}": f"Windows-{page}" for page in (*range(1250, 1259), 874)} | _TITLES
LEGACY |= {name: name.upper() for name in ("iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "koi8-u", "cp866")}
LEGACY |= {"mac-roman": "Mac Roman", "cp850": "CP850"}
_UNICODE = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def _ask(data: bytes) -> tuple[str, float]:
    """Return the encoding that chardet names, and its confidence."""
    import chardet

    allowed = [*_UNICODE, *LEGACY]
    found = chardet.detect(data, max_bytes=_SAMPLE, compat_names=False, prefer_superset=True, include_encodings=allowed)
    return codecs.lookup(found["encoding"] or "utf-8").name, found["confidence"]


def detect(data: bytes) -> str:
    """Name the encoding of bytes that are not all valid UTF-8. It may still be UTF-8, with a few broken characters.

    chardet rules out an encoding for one damaged byte. So it is asked about several passages, each of which votes
    with its confidence, and about all of them together, which has as many votes as they have.
    """
    passages = _PASSAGE.findall(_NUMBERS.sub(b" ", data))
    voters = passages[:: 1 + len(passages) // _VOTERS]
    votes: dict[str, float] = defaultdict(float)
    for sample, weight in [(b"\n".join(passages[:400]), len(voters)), *((voter, 1) for voter in voters)]:
        codec, confidence = _ask(sample + b"\n")
        votes[codec] += weight * confidence
    return max(votes, key=votes.__getitem__)


def wide_encoding(head: bytes) -> str | None:
    """Return the UTF-16 or UTF-32 codec of a file that begins with `head`, if it uses one."""
    if b"\0" not in head[:4096] and not head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return None
    codec, _confidence = _ask(head[:4096])
    return codec if codec.startswith(("utf-16", "utf-32")) else None


def encoding_title(codec: str) -> str:
    return LEGACY.get(codec, codec.upper())


def check_encoding(name: str) -> None:
    """Refuse a name that is no encoding of text. An empty one leaves the choice to chardet."""
    try:
        if name:
            "a".encode(name)  # unlike `lookup`, this refuses codecs that are not for text
            codecs.getincrementaldecoder(name)("replace").decode(b"a")
    except (LookupError, ValueError) as error:
        raise UserError(
            _("There is no encoding named {encoding}. Name one such as cp1252, koi8-r or gbk.", encoding=quoted(name))
        ) from error


def guess_warning(name: str, title: str) -> str:
    return _(
        "{names}: not UTF-8, so the encoding was guessed as {title}. "
        "If words look wrong, name the encoding or save the text as UTF-8.",
        names=name,
        title=title,
    )


def text_blocks(stream: Stream, size: int) -> Iterator[bytes]:
    """Yield the stream without a byte-order mark, with UTF-16 and UTF-32 turned into UTF-8."""
    wide = wide_encoding(stream.peek(4096))
    if wide is None and stream.peek(3) == codecs.BOM_UTF8:
        stream.read(3)
    decoder = codecs.getincrementaldecoder(wide)("replace") if wide else None
    while block := stream.read(size):
        yield decoder.decode(block).encode() if decoder else block


class NotText(Unreadable):
    """The file is of another `kind` than plain text, such as a PDF."""

    def __init__(self, name: str, kind: str) -> None:
        super().__init__(
            _("{name} is {kind}, not plain text.", name=name, kind=kind),
            _("Save its text as a .txt file and train on that."),
        )
        self.kind = kind


class Decoding:
    """`legacy` names the codec for what is not Unicode, which is otherwise detected. `markup` lets HTML and XML in."""

    def __init__(self, stream: Stream, legacy: str, *, markup: bool = False) -> None:
        check_encoding(legacy)
        self._stream = stream
        self._legacy = legacy
        self._markup = markup
        self.guessed = ""  # the title of the encoding, if one had to be detected

    def blocks(self) -> Iterator[str]:
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        rest = b""
        for index, block in enumerate(text_blocks(self._stream, BLOCK)):
            if index == 0:
                self._check_is_text(block[:65536].partition(bytes(1024))[0] or block)  # a download may reserve space
            text, rest = self._decode(rest + block, final=False)
            yield newlines.decode(text)
        yield newlines.decode(self._decode(rest, final=True)[0], final=True)

    def _decode(self, data: bytes, *, final: bool) -> tuple[str, bytes]:
        """Return the text, and the bytes of a character that the next block completes.

        Each block is judged afresh, since a file may be several others joined.
        """
        decoder: codecs.IncrementalDecoder = codecs.getincrementaldecoder("utf-8")("replace")
        text = decoder.decode(data, final)
        is_broken = "\ufffd" in text and text.count("\ufffd") > data.count("\ufffd".encode())
        if is_broken and (codec := detect(data)) != "utf-8":
            if not self._legacy:
                self._legacy = codec
                self.guessed = encoding_title(self._legacy)
            decoder = codecs.getincrementaldecoder(self._legacy)("replace")
            text = decoder.decode(data, final)
        return text, decoder.getstate()[0]

    def _check_is_text(self, head: bytes) -> None:
        kind = next((kind for mark, kind in _DOCUMENTS.items() if head.startswith(mark)), None)
        if kind or len(_CONTROL.findall(head)) > 0.01 * len(head):
            raise NotText(self._stream.name, kind or _("a binary file"))
        if _MARKUP.match(head) and not self._markup:
            raise NotText(self._stream.name, _("HTML or XML"))
