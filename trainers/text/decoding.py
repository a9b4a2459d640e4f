"""Turns the bytes of a file into text, with every line ending in a line feed. chardet names the encoding."""

import codecs
import encodings.aliases
import io
import re
from collections.abc import Iterator

from trainers.base.errors import Unreadable, UserError, quoted
from trainers.base.options import option
from trainers.base.wording import _
from trainers.text.streams import Stream

BLOCK = 1 << 19
_SAMPLE = 8000  # bytes; chardet rules out an encoding for one damaged byte, so it is given no more than it needs
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": _("a zip archive or an Office document"),
    b"{\\rtf": _("an RTF document"),
}
_MARKUP = re.compile(rb"\s*<(!doctype|html|\?xml)", re.IGNORECASE)
_SHIFT = b"\x1b$"  # into the Japanese of ISO-2022, whose bytes are all ASCII
_ASCII = bytes(range(1, 128)).replace(b"\x1b", b"")
_NUMBERS = re.compile(rb"[,;\t ][-+\d.,;\t ]{3,}")  # from a separator on, since GB18030 has digits in characters
_TITLES = {"gb18030": "GBK", "big5hkscs": "Big5", "cp932": "Shift JIS", "euc_jis_2004": "EUC-JP", "cp949": "EUC-KR"}
# chardet also knows the encodings of mainframes and of rare systems, which win by chance on a short text.
# CP850 is left out too, since it would win half of all English news that is in Windows-1252.
LEGACY = {f"cp{page}": f"Windows-{page}" for page in (*range(1250, 1259), 874)} | _TITLES
LEGACY |= {name: name.upper() for name in ("iso8859-2", "iso8859-5", "iso8859-7", "koi8-r", "koi8-u", "cp866")}
LEGACY |= {"mac-roman": "Mac Roman", "iso2022_jp_2": "ISO-2022-JP"}
encodings.aliases.aliases["windows_874"] = "cp874"  # so that every title can be typed back
_UNICODE = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def detect(data: bytes) -> str:
    """Return chardet's answer. Its sample is spared the numbers, and most of an ASCII start."""
    import chardet

    start = max(0, len(data) - len(data.lstrip(_ASCII)) - 1000)
    words = _NUMBERS.sub(b" ", data[start : start + BLOCK])[:_SAMPLE]
    found = chardet.detect(words, compat_names=False, prefer_superset=True, include_encodings=[*_UNICODE, *LEGACY])
    return codecs.lookup(found["encoding"] or "utf-8").name


def is_utf8(data: bytes) -> bool:
    """Say whether the text is UTF-8, perhaps with a few characters cut in half, as word2vec leaves its long words."""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode()) if "\ufffd" in text else 0
    return not broken or 3 * broken <= len(text) - len(text.encode("ascii", "ignore"))


def wide_encoding(head: bytes) -> str | None:
    """Return the UTF-16 or UTF-32 codec of a file that begins with `head`, if it uses one."""
    if b"\0" not in head[:4096] and not head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return None
    codec = detect(head[:4096])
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


def encoding_option(*, advanced: bool = False) -> str:
    """Declare the field by which every reader's options name an encoding."""
    detail = _("For files that are not Unicode, such as cp1250 or gbk. If empty, it is guessed.")
    return option("", _("Encoding"), detail, advanced=advanced)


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
        self._shift = 0  # the state in which ISO-2022 left the last block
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
        if ("\ufffd" in text and not is_utf8(data)) or _SHIFT in data or self._shift:
            if not self._legacy:
                self._legacy = detect(data)
                self.guessed = "" if self._legacy == "utf-8" else encoding_title(self._legacy)
            decoder = codecs.getincrementaldecoder(self._legacy)("replace")
            if self._shift:
                decoder.setstate((b"", self._shift))
            text = decoder.decode(data, final)
            self._shift = decoder.getstate()[1] if _SHIFT in data else 0
        return text, decoder.getstate()[0]

    def _check_is_text(self, head: bytes) -> None:
        kind = next((kind for mark, kind in _DOCUMENTS.items() if head.startswith(mark)), None)
        if kind or len(_CONTROL.findall(head)) > 0.01 * len(head):
            raise NotText(self._stream.name, kind or _("a binary file"))
        if _MARKUP.match(head) and not self._markup:
            raise NotText(self._stream.name, _("HTML or XML"))
