"""Turns a piece of text, which holds no ASCII whitespace, into tokens.

ICU says where words break. Its words are put together again where they touch or a hyphen joins them, so that e-mail
is one word, and so that text without spaces is parted only by `trainers.segment.spacing`.
"""

import re
import unicodedata
from functools import cache

import regex

from trainers.corpus.options import BY_CHARACTER, CorpusOptions
from trainers.text.languages import NO_LANGUAGE, stop_words

LONGEST_WORD = 100
PIECE = re.compile(r"[^ \t\n\r\x0b\x0c]+")
_OUTER_MARKS = ".,;:!?\"'()[]“”„«»"
_UNSPACED = regex.compile(r"(?=\p{L})[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=SA}ー]\p{M}*")
_LETTERS = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d]*"
_WORD = rf"{_LETTERS}(?:(?:['\-·׳״]|_+|(?<=\d)[.,](?=\d)){_LETTERS})*"
_MARK = r"\.{2,}|-{2,}|(?=[\p{P}\p{S}])(?!_)\X"

# Typography that is no part of a word's spelling: curly apostrophes, soft hyphens, direction marks and ligatures.
_PLAIN = {"’": "'", "\u2010": "-", "\u2011": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_PLAIN |= dict.fromkeys("\xad\u200e\u200f\u2060\ufeff\u0640", "")
_INNER_SIGNS = dict.fromkeys("\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069՛՜՞", "")
_INNER_SIGNS |= dict.fromkeys("⁰¹²³⁴⁵⁶⁷⁸⁹", " ")  # they mostly point to footnotes
# Letters that keyboards and older encodings put in place of a language's own.
_OWN_LETTERS = {
    "fa": {"ي": "ی", "ى": "ی", "ك": "ک"},
    "ur": {"ي": "ی", "ك": "ک"},
    "ro": {"ş": "ș", "ţ": "ț", "Ş": "Ș", "Ţ": "Ț"},
} | {language: {"ʼ": "'"} for language in ("uk", "be", "fr", "it", "ca")}
# Other forms of a letter or a digit, such as ſ, Ａ and Arabic's positional ones. The exceptions are ordinary spelling.
_OTHER_FORMS = regex.compile(r"(?V1)[[\p{L}\p{Nd}]&&\p{NFKC_QC=N}--[ªºևำຳໜໝ\u02b0-\u02ff\u3131-\u318e]]+")
_STRESS = re.compile("\u0301(?<=[аеёиоуыэюяіїє].)", re.IGNORECASE)  # as in за́мок; on a consonant it makes a letter
_MAQAF = "\u05be"  # Hebrew's hyphen
_DOTLESS_I = ("tr", "az")

# Marks that part words although Unicode's rules would keep them inside: _emphasis_, and a stop with no space after it.
_PARTING = r"(?<![\p{L}\p{M}\p{N}_])_+|_+(?![\p{L}\p{N}_])|(?<=\p{L}\p{M}*\p{L}\p{M}*)\.(?=\p{L})|;"
_INNER_COLON = ("fi", "sv")  # EU:n
_START = r"(?<![\p{L}-])"
_ELISION = {
    "fr": rf"(?<={_START}(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu))'",
    "it": rf"(?<=\p{{L}}{{2}}|{_START}[cdlmnstv])'",
    "ca": rf"(?<={_START}[dlmnst])'|'(?=(?:[lmnst]|ls|ns|hi|ho)\b)",
    "oc": rf"(?<={_START}(?:[dlmnst]|qu))'",
    "ga": rf"(?<={_START}[bdm])'",
    "el": r"(?<=\p{Greek})'",
}


class Tokenizer:
    def __init__(self, options: CorpusOptions) -> None:
        self._options = options
        self._language = options.language
        self._pattern = regex.compile(f"{_WORD}|{_MARK}" if options.keep_punctuation else _WORD)
        self._plain_word = _plain_word(options).fullmatch
        own = re.split(r"[,\s]+", self._lower(self._normal(options.drop_words)))
        self._dropped = {*own, *(self._stop_words if options.drop_stop_words else ())} - {""}

    def __call__(self, piece: str) -> list[str]:
        if self._options.verbatim:
            return [piece]
        if plain := self._plain_word(piece):
            return [plain[1] if self._options.keep_case else plain[1].lower()]
        text = self.spelt(piece)
        if self._options.tokenizer == BY_CHARACTER:
            text = _UNSPACED.sub(r" \g<0> ", text)
        bare = text if self._options.keep_punctuation else text.strip(_OUTER_MARKS)
        if bare.isalpha():
            return [bare]
        if self._language == NO_LANGUAGE:
            return self._pattern.findall(text)
        text = _partings(self._language).sub(r" \g<0> ", text)
        return [text[found.start() : found.end()].rstrip("\u200c") for found in self._pattern.finditer(_masked(text))]

    def spelt(self, text: str) -> str:
        """Return the text with the spelling that its tokens get."""
        if self._options.verbatim:
            return text
        text = self._normal(text)
        return text if self._options.keep_case else self._lower(text)

    @property
    def drops_words(self) -> bool:
        return bool(self._dropped)

    def drops(self, token: str) -> bool:
        return self._lower(token) in self._dropped

    def may_join(self, token: str) -> bool:
        """Say whether it can be half of a phrase."""
        return any(map(str.isalpha, token)) and self._lower(token) not in self._stop_words and not self.drops(token)

    @property
    def _stop_words(self) -> frozenset[str]:
        return spelt_stop_words(self._language)

    def _normal(self, text: str) -> str:
        if text.isascii():
            return text
        if self._language != NO_LANGUAGE and not unicodedata.is_normalized("NFKC", text):
            text = _OTHER_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        if self._language != NO_LANGUAGE and self._options.rules > 1:
            text = _STRESS.sub("", text).replace(_MAQAF, "-")
        return unicodedata.normalize("NFC", text.translate(_respellings(self._language)))

    def _lower(self, text: str) -> str:
        if self._language in _DOTLESS_I:
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()  # Python would leave a loose dot


@cache
def spelt_stop_words(language: str) -> frozenset[str]:
    """Return the language's stop words, spelt as its tokens are."""
    return frozenset(map(Tokenizer(CorpusOptions(language=language)).spelt, stop_words(language)))


def _plain_word(options: CorpusOptions) -> re.Pattern[str]:
    """Return the pattern of one word in ASCII that no rule of the language touches. Most pieces are one."""
    letters = "[A-HJ-Za-z]+" if options.language in _DOTLESS_I else "[A-Za-z]+"
    joints = "-" if options.language in _ELISION else "-'"
    marks = "" if options.keep_punctuation else r"[!-/:-@\[-`{-~“”]*"
    return re.compile(rf"{marks}({letters}(?:[{joints}]{letters})*){marks}")


@cache
def _respellings(language: str) -> dict[int, str]:
    own = {} if language == NO_LANGUAGE else _INNER_SIGNS | _OWN_LETTERS.get(language, {})
    return str.maketrans(_PLAIN | own)


@cache
def _partings(language: str) -> "regex.Pattern[str]":
    marks = [_PARTING]
    if language not in _INNER_COLON:
        marks.append(":")
    if language in _ELISION:
        marks.append(_ELISION[language])
    return regex.compile("|".join(marks), regex.IGNORECASE)


def _masked(text: str) -> str:
    """Return the text with a plain letter in place of every character that is inside a word."""
    from icu4py.breakers import WordBreaker

    parts = WordBreaker(text.encode("utf-8", "replace").decode(), "")
    return "".join(["a" * len(part) if part[0].isalnum() else part for part in parts])
