"""A text that has been read: its vocabulary, and its tokens as numbers in a temporary file."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.base.spool import Spool
from trainers.text.roles import AmbiguousColumns

Tokens = NDArray[np.int32]
Joined = tuple[list[str], NDArray[np.float32]]

LINE_END = -1
RARE = -2  # stands for a word below the minimum count
STRETCH = 1 << 19
_TOO_SHORT_TO_SPARE = 10_000
_LONGEST_HELD = 100
_PASSAGES = 200
_PASSAGE = 200
END = "</s>"
MISSING = -1
UNKNOWN = "<unk>"


class Stretch(NamedTuple):
    """A part of the text to train on."""

    start: int
    stop: int
    seed: int
    before: float  # the share of all training that precedes it
    after: float


class Corpus:
    """The words come most frequent first. Tokens are their rows, `RARE`, and `LINE_END` after each sentence."""

    def __init__(self, spool: Spool, seen: list[str], counts: NDArray[np.int64], min_count: int) -> None:
        order = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        kept = order[: np.count_nonzero(counts >= min_count)]
        self.words = [seen[number] for number in kept]
        self.counts = counts[kept]
        self.all_counts = counts[order]  # with those of the rare words
        self.token_count = int(counts.sum())
        self.length = len(spool)  # tokens and line ends
        self.held_out = np.empty(0, np.int32)  # sentences that `tokens` no longer gives
        self.name = ""
        self.files = 0
        self.lines: list[tuple[str, int]] = []  # the name of each file that gave text, and its number of line ends
        self.question: AmbiguousColumns | None = None  # if a table has another column that may be the text
        self.joined: Joined | None = None  # vectors from elsewhere, for a method that starts from some
        self.phrases: list[str] = []
        self.warnings: list[str] = []
        self.advice: list[str] = []  # on its size, for those who want vectors
        self._rows = np.full(len(seen) + 1, RARE, np.int32)
        self._rows[kept] = np.arange(len(kept))
        self._rows[LINE_END] = LINE_END  # index -1 is the spare last entry
        self._spool = spool

    @property
    def held_out_words(self) -> int:
        return int(np.count_nonzero(self.held_out != LINE_END))

    def tokens(self, start: int, stop: int) -> Tokens:
        """Return a part of the training text. Any thread may ask."""
        return self._rows.take(self._spool.read(start, stop))

    def in_turn(self) -> Iterator[tuple[Tokens, float]]:
        """Yield the training text from start to end, in parts, each with the share that is then done."""
        for start in range(0, self.length, STRETCH):
            yield self.tokens(start, start + STRETCH), min(1.0, (start + STRETCH) / self.length)

    def spans(self) -> Iterator[tuple[str, int, int]]:
        """Yield each file's name, and where its tokens start and stop. Holding text out spoils this."""
        start = stop = 0
        for name, left in self.lines:
            while left:
                tokens = self._spool.read(stop, stop + min(STRETCH, 64 * left))
                ends = np.flatnonzero(tokens == LINE_END)[:left]
                left -= len(ends)
                stop += len(tokens) if left else int(ends[-1]) + 1
            yield name, start, stop
            start = stop

    def shuffled(self, size: int, epochs: int, random: np.random.Generator) -> Iterator[Stretch]:
        """Yield the parts in a new order for each epoch, so that the end of the text does not dominate."""
        starts = np.arange(0, self.length, size)
        count = epochs * len(starts)
        for number, start in enumerate(int(start) for _epoch in range(epochs) for start in random.permutation(starts)):
            yield Stretch(start, start + size, int(random.integers(1 << 62)), number / count, (number + 1) / count)

    def training_sample(self) -> Tokens:
        """Return passages from all over the training text, to compare with the held-out sentences."""
        if self.length <= _PASSAGES * _PASSAGE:
            return self.tokens(0, self.length)
        starts = np.linspace(0, self.length - _PASSAGE, _PASSAGES).astype(int).tolist()
        passages = [_from_a_sentence_start(self.tokens(start, start + _PASSAGE)) for start in starts]
        return np.concatenate([np.append(passage, np.int32(LINE_END)) for passage in passages])

    def hold_out(self, words: int) -> None:
        """Take about that many words out of the text, as sentences at even steps.

        No seed plays a part, so all the models of one text are tested on the same sentences.
        """
        words = min(words, self.token_count // 20)
        if not words or self.token_count < _TOO_SHORT_TO_SPARE:
            return
        taken = []
        total = 0
        at = 0
        while total < words and at < self.length:
            ahead = self.tokens(at, at + 3 * _LONGEST_HELD)
            starts = np.flatnonzero((ahead[:-1] == LINE_END) & (ahead[1:] != LINE_END)) + 1
            start = int(starts[0]) if len(starts) and starts[0] < 2 * _LONGEST_HELD else 0
            sentence = ahead[start : start + _LONGEST_HELD]
            sentence = sentence[np.cumsum(sentence == LINE_END) == 0]
            self._spool.write(at + start, np.full(len(sentence), LINE_END, np.int32))
            taken += [sentence, np.array([LINE_END], np.int32)]
            total += len(sentence)
            at = max(at + start + len(sentence) + 1, total * self.length // words)
        self.held_out = np.concatenate(taken)


def _from_a_sentence_start(tokens: Tokens) -> Tokens:
    """Return the whole sentences among the tokens, or all the tokens if there is none."""
    ends = np.flatnonzero(tokens == LINE_END)
    return tokens[ends[0] + 1 : ends[-1]] if len(ends) and ends[-1] - ends[0] > len(ends) else tokens


class Symbols:
    """A text as language models see it: every token is a symbol, even a rare word and the end of a sentence.

    The words come first, then `END` and `UNKNOWN` unless the text spelt those out. `END` also pads a sentence's start.
    """

    def __init__(self, words: Sequence[str]) -> None:
        self.rows = {word: row for row, word in enumerate(dict.fromkeys([*words, END, UNKNOWN]))}
        self.names = list(self.rows)
        self.end = self.rows[END]
        self.unknown = self.rows[UNKNOWN]

    def __len__(self) -> int:
        return len(self.names)

    def of_words(self, words: Iterable[str]) -> Tokens:
        return np.array([self.rows.get(word, self.unknown) for word in words], np.int32)

    def of_tokens(self, tokens: Tokens, previous: int | None = None) -> Tokens:
        """Empty sentences vanish. `previous` is the symbol before these, if they do not begin a sentence."""
        stream = np.select([tokens == LINE_END, tokens == RARE], [self.end, self.unknown], tokens).astype(np.int32)
        before = np.append(self.end if previous is None else previous, stream[:-1])
        return stream[(stream != self.end) | (before != self.end)]

    def last_sentence(self, stream: Tokens) -> Tokens:
        return stream[np.flatnonzero(stream == self.end).max(initial=-1) + 1 :]

    def in_turn(self, corpus: Corpus, overlap: int) -> Iterator[tuple[Tokens, float]]:
        """Yield the training text in parts, each led by the `overlap` symbols that precede it."""
        tail = np.full(overlap, self.end, np.int32)
        for tokens, done in corpus.in_turn():
            stream = np.concatenate([tail, self.of_tokens(tokens, int(tail[-1]))])
            tail = stream[-overlap:]
            yield stream, done

    def around(self, stream: Tokens, before: int, after: int = 0) -> Tokens:
        """Return each symbol with its neighbours in its sentence, padded with `END`: (symbols, before + 1 + after)."""
        ends = stream == self.end
        sentences = np.pad(np.cumsum(ends) - ends, (before, after), constant_values=-1)
        near = np.arange(len(stream))[:, None] + np.arange(before + 1 + after)
        same = sentences[near] == sentences[near[:, before, None]]
        return np.where(same, np.pad(stream, (before, after))[near], self.end).astype(np.int32)


def find(table: NDArray[np.int64], keys: NDArray[np.int64]) -> NDArray[np.int64]:
    """Return each key's place in the table, or `MISSING`."""
    if not len(table):
        return np.full(len(keys), MISSING)
    order = np.argsort(keys)
    places = np.empty(len(keys), np.int64)
    places[order] = np.searchsorted(table, keys[order]).clip(max=len(table) - 1)  # in order, the cache keeps up
    return np.where(table[places] == keys, places, MISSING)
