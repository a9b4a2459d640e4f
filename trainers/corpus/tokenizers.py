"""Tokenizers. Each turns one piece of text, which holds no ASCII whitespace, into tokens."""

import unicodedata
from collections.abc import Callable

import regex

# Marks are part of a word: without them Hindi and decomposed accents fall apart.
_LETTERS = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}_\u200c\u200d]*"
_WORD = regex.compile(rf"{_LETTERS}(?:(?:['-]|(?<=\d)[.,](?=\d)){_LETTERS})*")


def words(piece: str) -> list[str]:
    """Lower-case words without punctuation; don't, e-mail and 3.14 stay whole."""
    text = unicodedata.normalize("NFC", piece.lower()).replace("’", "'").replace("\xad", "")
    return [word.rstrip("_") for word in _WORD.findall(text)]  # _emphasis_ in plain-text books


def whitespace(piece: str) -> list[str]:
    return [piece]


TOKENIZERS: dict[str, Callable[[str], list[str]]] = {"words": words, "whitespace": whitespace}
