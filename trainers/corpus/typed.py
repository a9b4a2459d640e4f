"""Splits a short text as a corpus is split, and remembers where each token came from."""

from collections.abc import Callable, Container
from typing import NamedTuple

from trainers.corpus.options import CorpusOptions
from trainers.corpus.sentences import split_sentences
from trainers.corpus.tokenizers import LONGEST_WORD, PIECE, Tokenizer


class Token(NamedTuple):
    text: str
    place: int  # how many characters, spaces aside, come before it: about the same under any options
    dropped: bool = False  # a stop word


def tokenize_lines(
    text: str, options: CorpusOptions, phrases: Container[str] = (), space: Callable[[str], str] = str
) -> list[list[Token]]:
    """Tokenise a text that has a sentence on each line. `space` parts the words of raw Chinese."""
    tokenizer = Tokenizer(options)
    lines = []
    place = 0
    for line in space(text).split("\n"):
        tokens: list[Token] = []
        is_free = False  # whether the last token can still begin a phrase
        for piece in PIECE.findall(line):
            offset = 0
            for word in (word for word in tokenizer(piece) if len(word) <= LONGEST_WORD):
                offset = max(offset, tokenizer.spelt(piece).find(word[0], offset))
                if is_free and options.phrases and (phrase := f"{tokens[-1].text}_{word}") in phrases:
                    tokens[-1] = Token(phrase, tokens[-1].place)
                    is_free = False
                else:
                    tokens.append(Token(word, place + offset, tokenizer.drops(word)))
                    is_free = True
                offset += len(word)
            place += len(piece)
        lines.append(tokens)
    return lines


def tokenize_typed(
    text: str, options: CorpusOptions, phrases: Container[str] = (), space: Callable[[str], str] = str
) -> list[list[Token]]:
    """Tokenise the sentences that a user typed. The last is unfinished, and so may be empty."""
    if not options.verbatim and options.lines != "sentences":
        text = split_sentences(text.rstrip(" ") + " A", options.language)[:-1]  # a capital shows whether it is ended
    *whole, last = [
        [token for token in line if not token.dropped] for line in tokenize_lines(text, options, phrases, space)
    ]
    return [*filter(None, whole), last]
