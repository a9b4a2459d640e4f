"""A model that was trained here, asked about typed text. It never needs torch."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from trainers.base.options import check_count
from trainers.base.progress import Progress, Report, silent
from trainers.base.threads import one_blas_thread
from trainers.base.wording import _
from trainers.catalog import find_method, predictor_of, reader_of, text_options
from trainers.corpus.corpus import END, Tokens
from trainers.corpus.typed import Token, tokenize_lines, tokenize_typed
from trainers.model import Matrix, Model
from trainers.models.method import Predictor, Reader
from trainers.segment.spacing import TypedSpacer
from trainers.text.han import chinese_in
from trainers.text_model import (
    MASK,
    MOST_ATTENDED,
    Ability,
    Attention,
    Guess,
    Occurrence,
    SampleOptions,
    Surprise,
    TextModel,
    Traits,
    check_occurrences,
    check_samples,
    cropped,
    draw,
    empty_mark,
    likeliest,
)

_BATCH = 48  # sentences
_REMEMBERED = 256  # symbols; no model looks further back


class OwnModel(TextModel):
    reader: Reader
    _predictor: Predictor

    def __init__(self, model: Model, name: str) -> None:
        method = find_method(model.record.method)
        self.options = text_options(model.record, name)
        if method.reader:
            self.reader = reader_of(model, name)
            self._symbols = self.reader.symbols
        if method.predictor:
            reader = self.reader if method.reader else None
            self._predictor = reader if isinstance(reader, Predictor) else predictor_of(model, name)
            self._symbols = self._predictor.symbols
        names = self._symbols.names if method.reader or method.predictor else []
        self.traits = Traits(name, method.abilities, bool(method.reader) and self.reader.has_halves, chinese_in(names))
        self.space = TypedSpacer(self.options, names)

    def next_words(self, text: str, count: int, report: Report = silent) -> list[Guess]:
        self._check(Ability.GUESS, text)
        check_count(count)
        before, _mask, after = text.partition(MASK)
        if Ability.GAP in self.traits.abilities:
            chances = self.reader.gap_chances(self._words(before), self._words(after))
        else:
            chances = self._predictor.next_chances(self._read(before)[1])
        best = np.argsort(-chances, kind="stable")[:count].tolist()
        return [Guess(self._symbols.names[row], float(chances[row])) for row in best]

    def surprises(self, text: str, report: Report = silent) -> dict[int, Surprise]:
        self._check(Ability.GUESS, text)
        if Ability.GAP in self.traits.abilities:  # each word is hidden in turn
            tokens = self._tokens(text)
            words = [token.text for token in tokens]
            chances = np.empty(len(words))
            for at, row in enumerate(self._symbols.of_words(words)):
                report(Progress(_("Hiding each word in turn"), at / len(words)))
                before = words[max(0, at - self.reader.longest) : at]
                after = words[at + 1 : at + 1 + self.reader.longest]
                chances[at] = self.reader.gap_chances(before, after)[row]
        else:
            tokens, stream = self._read(text.partition(MASK)[0])
            chances = self._predictor.chances(stream) if tokens else np.empty(0)
        return {
            token.place: Surprise(token.text, float(bits), token.text in self._symbols.rows)
            for token, bits in zip(tokens, -np.log2(chances.clip(min=1e-300)), strict=True)
            if token.place >= 0
        }

    def unknown_words(self, text: str) -> list[str]:
        self._check(Ability.GUESS, text)
        tokens = self._tokens(text) if Ability.GAP in self.traits.abilities else self._read(text.partition(MASK)[0])[0]
        return [token.text for token in tokens if token.place >= 0 and token.text not in self._symbols.rows]

    def samples(self, text: str, count: int, options: SampleOptions, report: Report = silent) -> list[str]:
        """The stand-in for rare words is never drawn."""
        self._check(Ability.NEXT, text)
        check_samples(count)
        random = np.random.default_rng(options.seed)
        results = []
        start = self._read(text.partition(MASK)[0])[1][-_REMEMBERED:]
        for number in range(count):
            stream = start
            end = self._symbols.end
            while (drawn := len(stream) - len(start)) < options.length:
                report(Progress(_("Sampling"), (number + drawn / options.length) / count))
                chances = self._predictor.next_chances(stream)
                chances[self._symbols.unknown] = 0
                if not drawn and chances[end] < 0.5:  # an empty continuation would show nothing
                    chances[end] = 0
                if (row := draw(chances, options.temperature, random)) == end:
                    break
                stream = np.append(stream, np.int32(row))
            results.append(" ".join(self._symbols.names[row] for row in stream[len(start) :]))
        return results

    def follows(self, first: str, second: str, report: Report = silent) -> float:
        self._check(Ability.FOLLOWS, first, second)
        return self.reader.follows(self._words(first), self._words(second))

    def attention(self, text: str, report: Report = silent) -> Attention:
        self._check(Ability.ATTENTION, text)
        return Attention(*self.reader.attention(self._words(text)[: MOST_ATTENDED - 2]))

    @one_blas_thread()  # these networks are small, and an LSTM makes a product for each word
    def encode(self, occurrences: Sequence[Occurrence], report: Report = silent) -> Matrix:
        self._check(Ability.CONTEXT)
        check_occurrences(occurrences)
        wanted = defaultdict(list)  # a sentence is run once, however many of its words are asked for
        for at, one in enumerate(occurrences):
            if at % _BATCH == 0:
                report(Progress(_("Reading with {name}", name=self.traits.name)))
            words, span = self._around(one)
            wanted[tuple(words)].append((at, span))
        sentences = sorted(wanted, key=len)
        found = {}
        for done in range(0, len(sentences), _BATCH):
            report(Progress(_("Reading with {name}", name=self.traits.name), done / len(sentences)))
            batch = sentences[done : done + _BATCH]
            for sentence, states in zip(batch, self.reader.states(batch), strict=True):
                for at, span in wanted[sentence]:
                    found[at] = states[span].mean(axis=0)
        return np.array([found[at] for at in range(len(occurrences))], np.float32)

    def substitutes(self, top: Matrix, count: int, report: Report = silent) -> list[list[Guess]]:
        check_count(count)
        if Ability.GAP not in self.traits.abilities:
            return super().substitutes(top, count, report)
        rows = [row for row, name in enumerate(self._symbols.names) if name[:1].isalpha()]
        words = [self._symbols.names[row] for row in rows]
        found = []
        for done in range(0, len(top), _BATCH):
            report(Progress(_("Finding substitutes"), done / len(top)))
            chances = self.reader.head(top[done : done + _BATCH])
            found += [likeliest(words, one, count) for one in chances[:, rows]]
        return found

    def _around(self, occurrence: Occurrence) -> tuple[list[str], slice]:
        """The text is split at the word's edges, so that no token straddles them."""
        before, word, after = occurrence.parts
        left = self._words(before[-2000:])
        right = self._words(after[:2000])
        lines = tokenize_lines(word, self.options, space=str if word in self._symbols.rows else self.space)
        own = [token.text for line in lines for token in line] or word.split()
        if not own:
            raise empty_mark(occurrence)
        words = [*left, *own, *right]
        start = len(left)
        kept = cropped(len(words), start, start + len(own), self.reader.longest)
        return words[kept], slice(start - kept.start, start + len(own) - kept.start)

    def _tokens(self, text: str) -> list[Token]:
        """Tokenize a text as one line. A [MASK] stays, for a model that knows it."""
        tokens: list[Token] = []
        place = 0
        for number, part in enumerate(text.split(MASK) if Ability.GAP in self.traits.abilities else [text]):
            lines = tokenize_lines(part, self.options, self._symbols.rows, self.space)
            found = (token for line in lines for token in line)
            if number:
                tokens.append(Token(MASK, -1))
            tokens += [Token(one.text, place + one.place) for one in found if not one.dropped]
            place += len("".join(part.split())) + len(MASK)
        return tokens

    def _words(self, text: str) -> list[str]:
        return [token.text for token in self._tokens(text)]

    def _read(self, text: str) -> tuple[list[Token], Tokens]:
        sentences = tokenize_typed(text, self.options, self._symbols.rows, self.space)
        tokens = [token for sentence in sentences for token in (*sentence, Token(END, -1))][:-1]
        return tokens, self._symbols.of_words(token.text for token in tokens)
