"""Puts each sentence on a line of its own."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

import regex

from trainers.corpus.options import CorpusOptions

_CLOSERS = "\"'”’»)\\]_」』）"
_FIRST_LETTER = re.compile(r"[^\w\n]{0,6}_?(\w?)")
_LAST_WORD = regex.compile(r"(?r)(?<![\w.'’])([\w.]+)\. *")
_DOTTED = re.compile(r"(?:\w{1,2}\.)+\w")  # U.S.
_OPENER = re.compile("(?<=[。！？])[“‘「『（《【]")
# ICU is shown the marks that the text means: a dash may open a line of dialogue, and a sentence may trail off.
_MEANT = {"—": "(", "–": "(", "―": "(", " - ": " ( ", "…": ".", "_": "'", "།": "。"}
_MEANT_IN = {"fr": {" »": "» ", "\xa0»": "» ", "\u202f»": "» "}, "hy": {":": "։"}}
_STOP = regex.compile(rf"[.!?][{_CLOSERS}]* |(?![.!?])\p{{Sentence_Terminal}}")
_LAST_STOP = regex.compile(r"[\p{Sentence_Terminal}…]?")
_HYPHENS = "-\u2010¬⸗"  # the last two are those of scanned books and of Fraktur
_BROKEN_WORD = re.compile(rf"[{_HYPHENS}](?<=\w.)[ \t]*\n[ \t]*(?=(\w+))")
_SOFT_HYPHEN = re.compile(r"\xad[ \t]*\n[ \t]*")
_SOFT_BREAK = re.compile(r"\n(?:[ \t]*\n)*")
# A break in Chinese or Japanese with no spaces, which may fall inside a word.
_WIDE = "\u3001-\u9fff\uff01-\uff5e"
_KANA = "\u3041-\u30ff"
_RAW_BREAK = re.compile(
    rf"\n(?:(?<=\S{{6}}[{_WIDE}]\n) *(?=[{_WIDE}“”])|(?:(?<=[{_WIDE}][“”]\n)|(?<=[{_KANA}]\n)) *(?=[{_WIDE}]))"
)
_CONJUNCTIONS = ("and", "or", "und", "oder", "bzw", "sowie", "och", "og")  # pre- and post-war
_WITH_PARTICLE = re.compile(  # Russian and Ukrainian words that always have their hyphen
    r"\w+-(?:нибудь|небудь|либо)|(?:вс[её]|так|опять)-таки|(?:кое|будь)-\w+|из-(?:за|под)"
    r"|(?:кто|кого|кому|кем|ком|что|чего|чему|ч[её]м|чей|чь\w+|как\w*|где|куда|откуда|когда|почему|зачем|сколько)-то"
)
# Abbreviations that are written in lower case: in any language, and in one.
_SHORT = ("vs", "cf", "prof", "dr")
_SHORT_IN = {"it": ("sig", "dott", "ing"), "es": ("sr", "sra"), "pt": ("sr", "sra"), "pl": ("ul", "mgr", "inż")}
_WIDEST = 135


def split_sentences(text: str, language: str = "en") -> str:
    """Break by Unicode's rules, but never before a lower-case letter, nor after an initial or an abbreviation."""
    from icu4py.breakers import SentenceBreaker

    shown = text if text.isascii() else _OPENER.sub("#", text.encode("utf-8", "replace").decode())
    for mark, meant in (_MEANT | _MEANT_IN.get(language, {})).items():
        shown = shown.replace(mark, meant)
    ends = [
        end
        for end in accumulate(map(len, SentenceBreaker(shown, language)))  # its own offsets are those of UTF-16
        if text[end - 1] != "\n" and end < len(text) and _is_end(text, end, language)
    ]
    return "\n".join([text[start:end] for start, end in pairwise([0, *ends, len(text)])])


def _is_end(text: str, at: int, language: str) -> bool:
    following = _FIRST_LETTER.match(text, at)
    assert following
    if following[1].islower() and language != "ka":  # Georgian begins a sentence with no capital
        return False
    last = _LAST_WORD.match(text, max(0, at - 12), at)
    return not (last and _is_abbreviation(last[1], following[1].isdigit(), language))


@lru_cache(1 << 16)
def _is_abbreviation(word: str, before_number: bool, language: str) -> bool:
    """The lists are those of sentencex. They hold ordinary words too, such as "me" and "no", which mostly are."""
    import sentencex

    if word.isdigit():
        return language == "de" and len(word) <= 2  # an ordinal, before a noun with its capital
    if word == "I" and language != "de":
        return False
    if (
        word in _SHORT + _SHORT_IN.get(language, ())
        or _DOTTED.fullmatch(word)
        or (len(word) == 1 and not word.islower())
    ):
        return True
    if word.islower() and not (before_number or len(word) == 1 or language in ("de", "ru")):
        return False
    lists = (language, "en") if word.istitle() else (language,)
    return any(len(sentencex.segment(one, f"It was {word}. Anna came")) == 1 for one in lists)


def without_soft_breaks(text: str) -> str:
    """Mend the words that a soft hyphen breaks at the end of a line."""
    return _SOFT_HYPHEN.sub("", text) if "\xad" in text else text


def unwrap(text: str, rules: int = CorpusOptions.rules) -> str:
    """Join each line to the next, up to a blank one.

    A hyphen at the end of a line stays, as in well-known, if the text has both halves as words and not their join.
    """
    words: set[str] = set()

    def mended(match: re.Match[str]) -> str:
        if not words:
            words.update(re.findall(r"\w+", _BROKEN_WORD.sub("_", text).lower()))
        first = re.findall(r"\w+", text[max(0, match.start() - 40) : match.start()])[-1].lower()
        second = match[1]
        if second in _CONJUNCTIONS and first + second not in words:
            return "- "
        if rules > 1 and _WITH_PARTICLE.fullmatch(f"{first}-{second}"):
            return "-"
        is_in_capitals = rules > 1 and second.isupper() and first + second.lower() in words
        is_compound = {first, second} <= words and first + second not in words
        return "-" if is_compound or not (first.isalpha() and (second.islower() or is_in_capitals)) else ""

    text = text if text.isascii() else _RAW_BREAK.sub("", without_soft_breaks(text))
    return _SOFT_BREAK.sub(lambda match: " " if len(match[0]) == 1 else "\n", _BROKEN_WORD.sub(mended, text))


def is_wrapped(sample: str) -> bool:
    """Say whether the lines were broken to fit a width: they are short and full, and break sentences or words."""
    lines = [line.rstrip() for line in sample.split("\n")]
    followed = [(line, after) for line, after in pairwise(lines) if line and after.strip()]
    if len(followed) < 2:
        return False
    width = sorted(len(line) for line, _next in followed)[len(followed) * 9 // 10]
    full = [line for line, after in followed if len(line) + len(after.split()[0]) >= 0.8 * width]
    finished = sum(bool(_LAST_STOP.fullmatch(line.rstrip(_CLOSERS)[-1:])) for line in full)
    inside = len(_STOP.findall("\n".join(lines))) + sum(map(str.islower, _BROKEN_WORD.findall(sample)))
    is_even = width <= _WIDEST and len(full) >= 0.6 * len(followed)
    return is_even and finished < 0.4 * len(full) and inside > max(finished, 0.1 * len(full))
