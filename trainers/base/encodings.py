"""Working out how a file's text is encoded."""

import codecs
import unicodedata
from collections.abc import Iterator

from trainers.base.streams import Stream

_MARKS = [  # UTF-32's little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
NAMES = {
    "cp1252": "Western (Windows-1252, Latin-1)",
    "gb18030": "Simplified Chinese (GBK, GB18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (EUC-KR)",
    "cp1251": "Cyrillic (Windows-1251)",
}


def wide_encoding(head: bytes) -> str | None:
    """The UTF-16 or UTF-32 codec of a file that begins with `head`, if it uses one."""
    for mark, name in _MARKS:
        if head.startswith(mark):
            return name
    even, odd = head[0:2048:2], head[1:2048:2]
    for high, low, name in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if len(high) >= 4 and high.count(0) > 0.7 * len(high) and low.count(0) < 0.02 * len(low):
            return name
    return None


def text_blocks(stream: Stream, size: int) -> Iterator[bytes]:
    """The stream without a byte-order mark, with UTF-16 and UTF-32 turned into UTF-8."""
    wide = wide_encoding(stream.peek(2048))
    if wide is None and stream.peek(3) == codecs.BOM_UTF8:
        stream.read(3)
    decoder = codecs.getincrementaldecoder(wide)("replace") if wide else None
    while block := stream.read(size):
        yield decoder.decode(block).encode() if decoder else block


def guess_encoding(sample: bytes) -> str:
    """'utf-8', or the key in `NAMES` of the legacy encoding that best explains the sample."""
    words = [word for word in sample.split() if not word.isascii()][:20_000]
    text = b" ".join(words).decode("utf-8", "replace")
    broken = text.count("\ufffd")
    # A few broken characters do not make a file legacy: the rest would turn to nonsense.
    if broken <= sum(not c.isascii() for c in text) - broken:
        return "utf-8"
    words = words[:2000]
    scores = {codec: _plausibility(words, codec) for codec in NAMES}
    # Korean reads as Chinese too, but that much Chinese would not keep within Korean's narrower range.
    is_korean = scores["cp949"] > 0.9 and sum(map(len, words)) >= 40
    return "cp949" if is_korean else max(scores, key=scores.__getitem__)


def _plausibility(words: list[bytes], codec: str) -> float:
    """The share of non-ASCII characters that look like everyday text when read with `codec`.

    Word lists are too unlike prose for statistical detectors, and these codecs can mostly decode
    one another's bytes, so the test is whether the result is made of common characters.
    """
    good = total = 0.0
    for word in words:
        text = word[:200].decode(codec, "replace")
        foreign = [c for c in text if not c.isascii()]
        total += len(foreign)
        latin = sum(c.isascii() and c.isalpha() for c in text)
        if codec == "cp1252":  # accents are a minority among plain letters
            if len(foreign) <= max(latin + 1, len(text) // 2):
                good += sum(c.isalpha() or c in "‘’“”–—…«»€£°¿¡\xa0" for c in foreign)
        elif codec == "cp1251":
            if not latin and (text[1:].islower() or len(text) == 1):
                good += 0.97 * sum(unicodedata.name(c, "").startswith("CYRILLIC") for c in foreign)
        else:
            good += (0.5 if latin else 1) * sum(_commonness(c, codec) for c in foreign)
    return good / max(1.0, total)


def _commonness(character: str, codec: str) -> float:
    """East Asian encodings keep their everyday characters in one range of lead bytes."""
    code = character.encode(codec, "ignore")
    if len(code) != 2:
        return 0.0
    lead, trail = code
    if codec == "gb18030":
        return 0.0 if trail < 0xA1 else 1.0 if lead in (0xA1, 0xA3) or 0xB0 <= lead <= 0xD7 else 0.4
    if codec == "cp950":
        return 0.99 if 0xA1 <= lead <= 0xC6 else 0.3
    if codec == "cp932":
        return 0.98 if 0x81 <= lead <= 0x98 else 0.2
    return 0.96 if 0xB0 <= lead <= 0xC8 and trail >= 0xA1 else 0.0


def guess_warning(codec: str, where: str = "") -> str:
    return (
        f"The file is not UTF-8{where}. Its encoding was guessed as {NAMES[codec]}. "
        "If words look wrong, save it as UTF-8 and open it again."
    )
