"""The passages in which a trained model met a word."""

import random
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import regex

from explorer.features.concordance.state import PassagesState, is_there, parts_of
from explorer.features.train import library
from explorer.features.train.library import record_of
from explorer.features.train.training import corpus_paths
from explorer.formats.table import Table
from trainers.base.concealing import is_remote, shown
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, unmarked
from trainers.catalog import text_options
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts
from trainers.corpus.tokenizers import LONGEST_WORD, PIECE, Tokenizer
from trainers.model import SUFFIX, Model, Record, load_model
from trainers.segment.catalog import SEGMENTERS
from trainers.segment.spacing import Spacer, TypedSpacer

Span = tuple[str, int, int]  # a token, with where it starts and ends
_CLUSTER = regex.compile(r"\X")


class Finder:
    """`vocabulary` says which pairs of words the model joined as phrases."""

    def __init__(self, options: CorpusOptions, vocabulary: Container[str]) -> None:
        self._options = options
        self._vocabulary = vocabulary
        self._tokenizer = Tokenizer(options)
        self._in_piece = lru_cache(1 << 16)(self._spans_of_piece)

    def likely_lines(self, token: str, text: str) -> list[int]:
        """Sift the lines quickly, passing every one that holds the token."""
        part = max(token.split("_"), key=len) if self._options.phrases else token
        if part not in (plain := self._tokenizer.spelt(text)):
            return []
        return [at for at, line in enumerate(plain.split("\n")) if part in line]

    def find(self, token: str, line: str, spaced: str) -> Iterator[tuple[int, int]]:
        """Yield a line's passages.

        `spaced` is the line as it was tokenized, with spaces between words of raw Chinese.
        """
        places: list[int] = []
        for found, start, end in self.spans(spaced):
            if found == token and len(spaced) == len(line):
                yield start, end
            elif found == token:
                places = places or _places(line, spaced)
                yield places[start], places[end - 1] + 1

    def spans(self, line: str) -> Iterator[Span]:
        """Of two phrases that overlap the earlier wins, as in training."""
        held: Span | None = None
        for piece in PIECE.finditer(line):
            offset = piece.start()
            for token, start, end in self._in_piece(piece[0]):
                if held and self._options.phrases and self._is_phrase(held[0], token):
                    yield f"{held[0]}_{token}", held[1], offset + end
                    held = None
                    continue
                if held:
                    yield held
                held = token, offset + start, offset + end
        if held:
            yield held

    def _is_phrase(self, first: str, second: str) -> bool:
        is_known = f"{first}_{second}" in self._vocabulary and first != second
        return is_known and self._tokenizer.may_join(first) and self._tokenizer.may_join(second)

    def _spans_of_piece(self, piece: str) -> list[Span]:
        plain = self._tokenizer.spelt(piece)
        spans = []
        end = 0
        for token in self._tokenizer(piece):
            start = plain.find(token, end)
            end = start + len(token)
            if len(token) <= LONGEST_WORD:
                spans.append((token, start, end))
        if piece.isascii() or plain == piece:
            return spans
        # Ligatures, soft hyphens and loose accents change the length, so each letter is traced to where it came from.
        clusters = _CLUSTER.findall(piece)
        edges = [0, *accumulate(map(len, clusters))]
        sources = [at for at, cluster in enumerate(clusters) for _character in self._tokenizer.spelt(cluster)]
        sources += [len(clusters) - 1] * (len(plain) - len(sources))
        return [(token, edges[sources[start]], edges[sources[end - 1] + 1]) for token, start, end in spans]


def _places(line: str, spaced: str) -> list[int]:
    """Return the place in the line of each character of `spaced`."""
    places = []
    at = 0
    for character in spaced:
        places.append(at)
        at += line[at : at + 1] == character
    return places


_CONTEXT = 300  # characters on each side, where a sentence is longer
_LONGEST_HELD = 20_000
_STAGE = _("Looking for passages")


class Passage(NamedTuple):
    """One occurrence in its sentence, as the text has it."""

    file: str
    before: str
    word: str
    after: str

    @property
    def marked(self) -> str:
        """Return the passage with its word marked, as Senses takes it."""
        before, word, after = (part.replace("[[", "[ [").replace("]]", "] ]") for part in self[1:])
        gap = " " if before.endswith("[") else ""
        return f"{before}{gap}[[{word}]]{after}"


@dataclass(frozen=True, eq=False)
class Concordance:
    name: str  # of the model
    token: str
    passages: list[Passage]
    total: int
    warnings: list[str]
    differs: bool  # the text is not all that the model counted


class TextsMissing(UserError):
    """Some of a model's texts are not where they were."""

    def __init__(self, name: str, missing: Sequence[str]) -> None:
        self.cause = _("{name} was trained on {file}, which is no longer there.", name=name, file=shown(missing[0]))
        if len(missing) > 1:
            self.cause = _(
                "{count:,} texts of {name}, such as {file}, are no longer there.",
                count=len(missing),
                name=name,
                file=shown(missing[0]),
            )
        super().__init__(
            _("{cause} Name the folder that holds the texts now, with --texts or texts=.", cause=self.cause)
        )


def read_otherwise(name: str) -> str:
    """Return why the text of a model that records no language may give other counts now."""
    return _(
        "The files have changed, or the earlier release that trained {name} read them otherwise: "
        "it skipped documents, took tags for words, and chose a table's column by another rule.",
        name=name,
    )


def has_texts(origin: str) -> bool:
    try:
        record = record_of(Path(origin)) if Path(origin).is_absolute() else None
    except UserError:
        return False
    return bool(record and record.sources and record.method not in SEGMENTERS)


def read_trained(origin: str | Path) -> tuple[Model, str]:
    """Return the model, and its name."""
    path = Path(unmarked(str(origin))).expanduser()  # it may be a bundled space's title
    if record_of(path) is None:
        raise UserError(
            _(
                "{name} is not a model that Lexiscope trained, so its text is not known. "
                "Train on your text, and use the {suffix} file.",
                name=path.name,
                suffix=SUFFIX,
            )
        )
    return load_model(path), path.name.removesuffix(SUFFIX)


def movable_sources(record: Record) -> list[str]:
    """Return the sources that are paths, and not the names of bundled texts."""
    return [source for source in record.sources if corpus_paths([source]) == [Path(source)] and parts_of(source)]


def missing_sources(record: Record, places: PassagesState) -> list[str]:
    return [source for source in movable_sources(record) if not is_there(places.place_of(source))]


def places_in(record: Record, folder: str | Path | None) -> PassagesState:
    if folder is None:
        return PassagesState()
    places = PassagesState().located(movable_sources(record), Path(folder).expanduser())
    if not places.moved and (sources := movable_sources(record)):
        raise UserError(
            _(
                "{folder} does not hold {file}. Name the folder that does.",
                folder=folder,
                file=parts_of(sources[0])[-1],
            )
        )
    return places


def concordance(
    model: Model, name: str, word: str, places: PassagesState, most: int | None = None, report: Report = silent
) -> Concordance:
    """Find a word's passages, in the order of the text.

    If there are more than `most`, that many are drawn at random.
    """
    record = model.record
    if record.method in SEGMENTERS:
        raise UserError(_("{name} is a segmenter, which has no words. Use a model of word vectors.", name=name))
    if model.items:
        raise UserError(_("{name} is a space of texts. List those that contain the word instead.", name=name))
    if not record.sources:
        raise UserError(_("{name} does not record which files it was trained on. Train it again.", name=name))
    missing = missing_sources(record, places)
    gone = set(missing)
    if not (sources := [places.place_of(source) for source in record.sources if source not in gone]):
        raise TextsMissing(name, missing)
    options = text_options(record, name)
    counts = dict(zip(model.words, model.counts.tolist(), strict=True))
    finder = Finder(options, counts)
    spacer, warnings = _spacer(options, model.words)
    token = word if isinstance(word, str) and word in counts else _as_token(word, finder, name)
    texts = Texts(corpus_paths(sources), options, report)
    kept: list[tuple[int, Passage]] = []
    total = 0
    chance = random.Random(0)
    for total, passage in enumerate(_passages(texts, token, finder, spacer, report), 1):
        if most is None or total <= most:
            kept.append((total, passage))
        elif (place := chance.randrange(total)) < most:
            kept[place] = total, passage
    differs = bool(missing) or counts.get(token, total) != total
    if missing:
        warnings.append(TextsMissing(name, missing).cause)
    elif differs:
        cause = _("The files may have changed since.")
        if "language" not in record.options:
            cause = read_otherwise(name)
        if options.phrases and total > counts[token]:
            cause = _("The rest may be inside phrases that the model did not keep.")
        warnings.append(
            _(
                "{name} counted {occurrences} in training, and the text has {total:,}. {cause}",
                name=name,
                occurrences=counted(counts[token], "occurrence"),
                total=total,
                cause=cause,
            )
        )
    warnings += [warning for warning in texts.warnings if warning not in record.warnings]
    return Concordance(name, token, [passage for _place, passage in sorted(kept)], total, warnings, differs)


def _spacer(options: CorpusOptions, vocabulary: Sequence[str]) -> tuple[Spacer, list[str]]:
    try:
        spacer = Spacer(options)
        spacer.check()
    except UserError:
        lost = _(
            "The model's segmenter or dictionary cannot be opened, so raw Chinese is split by the model's own words."
        )
        return TypedSpacer(options, vocabulary), [lost]
    return spacer, []


def _as_token(word: object, finder: Finder, name: str) -> str:
    """King is king, and New York is new_york, if the model read them so."""
    tokens = [token for token, _start, _end in finder.spans(word)] if isinstance(word, str) else []
    if len(tokens) != 1:
        raise UserError(
            _("{name} does not read {word} as one word. Ask for a single word.", name=name, word=quoted(str(word)))
        )
    return tokens[0]


def _passages(texts: Texts, token: str, finder: Finder, spacer: Spacer, report: Report) -> Iterator[Passage]:
    held = ""  # a sentence that goes on in the next block; every file ends with a line break
    for file, block in texts.blocks():
        report(Progress(_STAGE, texts.fraction))
        block = (held + block).replace("\r", "\n")
        cut = block.rfind("\n") + 1
        block, held = (block[:cut], block[cut:]) if len(block) - cut < _LONGEST_HELD else (block, "")
        if not (likely := finder.likely_lines(token, block)):
            continue
        lines = block.split("\n")
        spaced = spacer(block, lambda _progress: report(Progress(_STAGE, texts.fraction)), only=set(likely)).split("\n")
        for at in likely:
            line = lines[at]
            for start, end in finder.find(token, line, spaced[at]):
                before = line[max(0, start - _CONTEXT) : start]
                after = line[end : end + _CONTEXT]
                yield Passage(file.name, before.lstrip(), line[start:end], after.rstrip())


def passages_table(found: Sequence[Concordance]) -> Table:
    rows = ((one.name, *passage) for one in found for passage in one.passages)
    return Table(("model", *Passage._fields), rows)


def texts_of(origins: Iterable[str | Path], places: PassagesState) -> list[Path]:
    """Return the files and folders that those of the origins which are models were trained on."""
    sources: list[str] = []
    for origin in origins:
        with suppress(UserError):  # a damaged model names no texts
            record = library.record_of(Path(origin).expanduser())
            sources += map(places.place_of, record.sources if record else ())
    near = [source for source in sources if not is_remote(source)]
    return corpus_paths(near) if near else []
