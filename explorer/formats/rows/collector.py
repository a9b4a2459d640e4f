"""Gathers a file's rows into a space, and accounts for every row that is left out.

If the first rows are sentences and not words, it is a space of texts, which keeps equal, long and blank ones.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from explorer.formats.files.source import Source
from explorer.formats.rows import limits
from explorer.formats.rows.matrix import GrowingMatrix
from explorer.space.space import Floats, Space
from explorer.space.text_space import TextSpace, are_texts
from explorer.space.word_rows import WordRows
from trainers.base.errors import UserError, counted, in_bytes, quoted
from trainers.base.wording import _, joined
from trainers.corpus.subwords import Subwords
from trainers.text.decoding import detect, encoding_title, guess_warning, is_utf8

_EXAMPLES = 3
_QUOTED = re.compile(r'"(?:[^"]|"")+"')
_KEEP_BYTES = "surrogateescape"  # until the whole file has shown which encoding it uses


def cut_short_warning(where: str) -> str:
    return _(
        "The file is cut short {where}, as after a stopped download. Download it again to get the rest.", where=where
    )


class Collector:
    """`unit` is what a position is called in this format. `known` is the number of words, if they are read already."""

    def __init__(self, source: Source, dimensions: int, unit: str = "line", known: int | None = None) -> None:
        limits.check_dimensions(source.name, dimensions)
        self.name = source.name
        self.dimensions = dimensions
        self.unit = unit
        self.seen = 0  # rows met, good or bad
        self.warnings: list[str] = []
        self.is_cut_short = False  # whether a warning says that the file is, or may be
        self.may_be_quoted = False  # as pandas and spreadsheets quote a word, though the first rows did not show it
        self.shows_texts = False  # the table's headings or ids show that even short items are texts
        self.counts: NDArray[np.int64] | None = None  # for each place from 1, if the file says how often it was seen
        self._source = source
        self._limit = source.request.limit
        self._known = known
        self._rows = WordRows()
        self._texts: list[bytes] | None = None  # if the items are texts; `_rows` then holds their places
        self._places: list[NDArray[np.int64]] = []
        self._columns: dict[str, list[bytes]] = defaultdict(list)
        self._matrix = GrowingMatrix(dimensions, source.request.shelf)
        self._skips: Counter[str] = Counter()
        self._examples: dict[str, list[tuple[int, str]]] = defaultdict(list)
        self._all_utf8 = True
        self._memory: int | None = None

    @property
    def full(self) -> bool:
        """Say whether the caller's limit is reached. Nothing is then said about the rest of the file."""
        return len(self._rows) == self._limit

    def skip(self, place: int, cause: str, token: bytes = b"") -> None:
        """Call it after `add` for the rows around it. `cause` completes 'Skipped line 7 …' and 'Skipped 40 lines …'."""
        self.seen += 1
        if not self.full or place < self._places[-1][-1]:
            self._note(place, cause, token)

    def add(
        self,
        tokens: Sequence[bytes],
        vectors: Floats,
        places: NDArray[np.int64],
        columns: Mapping[str, Sequence[bytes]] | None = None,
    ) -> None:
        self.seen += len(tokens)
        if not tokens or self.full:
            return
        if not self._places and self._are_texts(tokens):
            self._texts = []
        if self._texts is None:
            kept = self._admit(tokens, vectors, places)
        else:
            kept = self._admit([b"%d" % place for place in places.tolist()], vectors, places)
            self._texts += compress(tokens, kept)
        self._matrix.append(vectors if kept.all() else vectors[kept], self._expected_rows())
        self._places.append(places[kept])
        for name, cells in (columns or {}).items():
            self._columns[name] += compress(cells, kept)

    def warn_cut_short(self, where: str) -> None:
        self.is_cut_short = True
        self.warnings.append(cut_short_warning(where))

    def check_count(self, declared: int | None, line: int = 1) -> None:
        if declared is not None and declared != self.seen and not self.full:
            self.is_cut_short |= declared > self.seen
            advice = (
                _("It may be cut short; if so, download it again.") if declared > self.seen else _("All were read.")
            )
            self.warnings.append(
                _(
                    "The header on line {line} declares {words}, but the file has {seen:,}. {advice}",
                    line=line,
                    words=counted(declared, "word"),
                    seen=self.seen,
                    advice=advice,
                )
            )

    def finish(self, subwords: Subwords | None = None, aliases: Mapping[str, str] | None = None) -> Space:
        """`aliases` gives, for each further spelling, the word whose vector it shares."""
        if not self._rows:
            causes = joined(" ", self._summaries() + self.warnings)
            raise UserError(
                _(
                    "{name} holds no usable vectors. {causes}",
                    name=self.name,
                    causes=causes or _("Check that it is the right file."),
                )
            )
        encoding = self._settle_encoding() if self._texts is None else self._encoding_of(self._texts)
        warnings = self.warnings + self._summaries()
        columns = {name: [cell.decode(encoding, "replace") for cell in cells] for name, cells in self._columns.items()}
        if self.may_be_quoted:
            self._unquote()
        space: Space
        if self._texts is not None:
            texts = [text.decode(encoding, "replace") for text in self._texts]
            space = TextSpace(self.name, texts, self._matrix.finish(), warnings, columns=columns)
        else:
            space = Space(
                self.name,
                self._rows.words(),
                self._matrix.finish(),
                warnings,
                columns=columns,
                aliases={alias: self._rows[word] for alias, word in (aliases or {}).items() if word in self._rows},
                subwords=subwords,
                rows=self._rows,
                counts=None if self.counts is None else self.counts[np.concatenate(self._places) - 1],
            )
        space.is_cut_short = self.is_cut_short
        return space

    def _are_texts(self, first: Sequence[bytes]) -> bool:
        if items := self._source.request.options.items:
            return items == "texts"
        return self.shows_texts or are_texts([token[:900].decode("utf-8", "replace") for token in first[:1000]])

    def _admit(self, tokens: Sequence[bytes], vectors: Floats, places: NDArray[np.int64]) -> NDArray[np.bool_]:
        """Take in the words of the good rows, and say which rows those are."""
        try:
            words = list(map(bytes.decode, tokens))
        except UnicodeDecodeError:
            words = [token.decode("utf-8", _KEEP_BYTES) for token in tokens]
            self._all_utf8 = False
        with np.errstate(all="ignore"):  # a sum is finite only if its terms are, and is far quicker to test
            kept = np.isfinite(np.einsum("ij->i", vectors))
        kept[~kept] = np.isfinite(vectors[~kept]).all(axis=1)
        rows = self._rows
        count = len(self._rows)
        fresh = dict(zip(words, range(count, count + len(words)), strict=True))
        all_new = len(fresh) == len(words) and "" not in fresh and not rows.has_any(fresh)
        fits = count + len(words) <= (self._limit or np.inf)
        if kept.all() and all_new and fits and max(map(len, tokens)) <= limits.TOKEN_BYTES:
            rows.add(fresh)
            return kept
        for at, (token, word, finite) in enumerate(zip(tokens, words, kept.tolist(), strict=True)):
            if self.full:
                kept[at:] = False
                break
            if cause := _fault(token, finite, word in rows):
                kept[at] = False
                self._note(int(places[at]), cause, token)
            else:
                rows.add({word: len(rows)})
        return kept

    def _expected_rows(self) -> int:
        """Estimate the rows from how much of the file those so far took up, and refuse early what will not fit."""
        expected = self._known or int(len(self._rows) / max(1e-9, self._source.stream.fraction))
        expected = min(expected, self._limit or expected)
        if 4 * self.dimensions * len(self._rows) > limits.SMALL:
            free = self._memory = self._memory or limits.free_memory()
            each = 4.4 * self.dimensions + 250  # with its word and its share of the index
            if expected * each > free:
                raise limits.TooLarge(
                    _(
                        "{name} holds about {count:,} words, which need {size} of memory, and {free} is free.",
                        name=self.name,
                        count=int(float(f"{expected:.2g}")),
                        size=in_bytes(expected * each),
                        free=in_bytes(free),
                    ),
                    int(0.5 * free / each),
                )
        return expected

    def _encoding_of(self, tokens: list[bytes]) -> str:
        """Name the encoding of the words and their facts, and warn if it had to be guessed."""
        written = b" ".join(cell for part in (tokens, *self._columns.values()) for cell in part)
        if is_utf8(written):
            return "utf-8"
        if named := self._source.request.options.encoding:
            return named
        encoding = detect(written)
        self.warnings.append(guess_warning(self.name, encoding_title(encoding)))
        return encoding

    def _settle_encoding(self) -> str:
        if self._all_utf8 and all(_is_utf8(b" ".join(cells)) for cells in self._columns.values()):
            return "utf-8"
        tokens = [word.encode("utf-8", _KEEP_BYTES) for word in self._rows]
        encoding = self._encoding_of(tokens)
        places = np.concatenate(self._places)
        self._rows = WordRows()
        broken = []
        for row, token in enumerate(tokens):
            word = token.decode(encoding, "replace")
            while word in self._rows:  # two broken words can look alike
                word += "\ufffd"
            self._rows.add({word: row})
            if "\ufffd" in word:
                broken.append((int(places[row]), word))
        if broken:
            self.warnings.append(
                _(
                    "Replaced bytes that cannot be decoded as {encoding} with � in {words}: {listed}.",
                    encoding=encoding.upper(),
                    words=counted(len(broken), "word"),
                    listed=self._listed(broken[:_EXAMPLES], len(broken)),
                )
            )
        return encoding

    def _unquote(self) -> None:
        """Remove CSV quoting if it explains every quote in every word. A raw file has the word " itself, or others."""
        with_quotes = [word for word in self._rows if '"' in word]
        if with_quotes and all(_QUOTED.fullmatch(word) and re.search(r'""|[ ,]', word[1:-1]) for word in with_quotes):
            plain = {word: word[1:-1].replace('""', '"') for word in with_quotes}
            if not any(word in self._rows for word in plain.values()):
                self._rows = WordRows(plain.get(word, word) for word in self._rows)

    def _place(self, number: int, token: str = "") -> str:
        place = _("line {number}", number=number) if self.unit == "line" else _("row {number}", number=number)
        return _("{place} ({token})", place=place, token=quoted(token, 30)) if token else place

    def _note(self, place: int, cause: str, token: bytes) -> None:
        self._skips[cause] += 1
        if len(self._examples[cause]) < _EXAMPLES:
            self._examples[cause].append((place, token[:200].decode("utf-8", "replace")))

    def _summaries(self) -> list[str]:
        return [
            _(
                "Skipped {count} {cause}: {listed}.",
                count=counted(count, self.unit),
                cause=cause,
                listed=self._listed(sorted(self._examples[cause]), count),
            )
            for cause, count in self._skips.items()
        ]

    def _listed(self, examples: list[tuple[int, str]], count: int) -> str:
        named = joined(", ", (self._place(place, token) for place, token in examples))
        if count > len(examples):
            return _("{named} and {count:,} more", named=named, count=count - len(examples))
        return named


def _fault(token: bytes, finite: bool, repeated: bool) -> str:
    if not token:
        return _("with no word")
    if len(token) > limits.TOKEN_BYTES:
        return _("with a word of over {most:,} bytes", most=limits.TOKEN_BYTES)
    if not finite:
        return _("with a value that is not finite (NaN or infinity)")
    return _("with a duplicate word (the first is kept)") if repeated else ""


def _is_utf8(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode() == data
