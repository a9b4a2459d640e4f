"""One pass over the files counts their words and spools them, as numbers, to a temporary file.

Memory therefore follows the vocabulary, and later passes do not parse the text again.
"""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from trainers.base.errors import UserError, counted
from trainers.base.memory import return_memory
from trainers.base.progress import Progress, Report, silent
from trainers.base.spool import Spool
from trainers.base.wording import _, joined
from trainers.corpus.corpus import LINE_END, STRETCH, Corpus, Tokens
from trainers.corpus.options import ENOUGH_FOR_ANALOGIES, ENOUGH_FOR_NEIGHBOURS, CorpusOptions
from trainers.corpus.phrases import Phrases
from trainers.corpus.pieces import PieceTable, expand
from trainers.corpus.sources import Texts
from trainers.corpus.tokenizers import LONGEST_WORD, Tokenizer
from trainers.text.languages import LANGUAGES, stop_words


class Spacing(Protocol):
    """Puts spaces between the words of a script that has none."""

    @property
    def remarks(self) -> list[str]: ...

    def check(self) -> None: ...

    def __call__(self, text: str, report: Report, fraction: float) -> str: ...


class _Numbering:
    """Gives each distinct token a number, and turns blocks of text into those numbers."""

    def __init__(self, tokenize: Tokenizer) -> None:
        self.numbers: dict[str, int] = {}
        self.overlong = 0
        self.broken = 0
        self._tokenize = tokenize
        self._forget_pieces()

    def _forget_pieces(self) -> None:
        self._pieces = PieceTable()
        self._starts = array("i", [0])
        self._tokens = array("i")

    def __call__(self, text: str) -> Tokens:
        block = text.encode("utf-8", "replace")
        if not self._pieces.has_room(block):
            self._forget_pieces()
        pieces, fresh = self._pieces.number(block)
        for piece in map(bytes.decode, fresh):
            self.broken += "\ufffd" in piece
            for token in self._tokenize(piece):
                if len(token) > LONGEST_WORD:
                    self.overlong += 1
                else:
                    self._tokens.append(self.numbers.setdefault(token, len(self.numbers)))
            self._starts.append(len(self._tokens))
        return expand(pieces, np.frombuffer(self._starts, np.int32), np.frombuffer(self._tokens, np.int32))


@contextmanager
def read_corpus(
    paths: Sequence[Path], options: CorpusOptions, report: Report = silent, spacing: Spacing | None = None
) -> Iterator[Corpus]:
    texts = Texts(paths, options, report)
    tokenizer = Tokenizer(texts.options)
    with closing(Spool(np.int32)) as spool, closing(Spool(np.int32)) as edited:
        numbers, lines, advice = _spool_texts(texts, tokenizer, spacing, spool, report)
        if options.drop_stop_words and not stop_words(language := texts.options.language):
            lack = _("There is no list of stop words for {language}. Give your own, as More stop words (--drop-words).")
            advice.append(lack.format(language=LANGUAGES[language]))
        phrases = (
            Phrases(spool, numbers, _count(spool, len(numbers)), tokenizer, options, report)
            if options.phrases
            else None
        )
        seen = list(numbers)
        if phrases or tokenizer.drops_words:
            kept = np.array([*(not tokenizer.drops(word) for word in seen), True])
            for tokens in phrases.joined(spool) if phrases else _parts(spool):
                edited.append(tokens[kept[tokens]])
                report(Progress(_("Editing the text")))
            spool.close()
            spool = edited
        corpus = Corpus(spool, seen, _count(spool, len(seen)), options.min_count)
        corpus.name = texts.name
        corpus.files = texts.count
        corpus.lines = lines
        corpus.question = texts.question
        corpus.phrases = [word for word in corpus.words if word in phrases.names] if phrases else []
        _check(corpus, options, texts.warnings + advice)
        corpus.warnings = texts.warnings + advice
        corpus.advice = _advice_on_size(corpus)
        corpus.hold_out(options.held_out)
        del numbers, seen, phrases  # the rare words would stay in memory all through training
        return_memory()
        yield corpus


def _spool_texts(
    texts: Texts, tokenizer: Tokenizer, spacing: Spacing | None, spool: Spool, report: Report
) -> tuple[dict[str, int], list[tuple[str, int]], list[str]]:
    """Return the number of each word, the line ends of each file, and any advice."""
    numbering = _Numbering(tokenizer)
    if spacing:
        spacing.check()
    lines = []
    for file, blocks in groupby(texts.blocks(), lambda found: found[0]):
        ends = 0
        for _file, block in blocks:
            tokens = numbering(spacing(block, report, texts.fraction) if spacing else block)
            spool.append(tokens)
            ends += int(np.count_nonzero(tokens == LINE_END))
            report(Progress(_("Counting words"), texts.fraction))
        lines.append((file.name, ends))
    return numbering.numbers, lines, (spacing.remarks if spacing else []) + _advice_on_words(numbering)


def _parts(spool: Spool) -> Iterator[Tokens]:
    return (spool.read(start, start + STRETCH) for start in range(0, len(spool), STRETCH))


def _count(spool: Spool, distinct: int) -> NDArray[np.int64]:
    counts = np.zeros(distinct, np.int64)
    for tokens in _parts(spool):
        np.add.at(counts, tokens[tokens != LINE_END], 1)
    return counts


def _check(corpus: Corpus, options: CorpusOptions, warnings: list[str]) -> None:
    if not corpus.token_count:
        if options.drop_stop_words:
            cause = _("{name} is empty: it holds no words but stop words.", name=corpus.name)
        else:
            cause = _("{name} is empty: it holds no words.", name=corpus.name)
        raise UserError(joined(" ", [cause, _("Choose a text with sentences in it."), *warnings[:2]]))
    if len(corpus.words) < 2:
        raise UserError(
            _(
                "{name} has {words}, and fewer than two different ones occur {times} or more. "
                "Use a longer text, or lower the minimum count.",
                name=corpus.name,
                words=counted(corpus.token_count, "word"),
                times=counted(options.min_count, "time"),
            )
            if len(corpus.all_counts) > 1
            else _(
                "{name} has {words}, and fewer than two different ones occur {times} or more. "
                "Use a longer text, with spaces between its words.",
                name=corpus.name,
                words=counted(corpus.token_count, "word"),
                times=counted(options.min_count, "time"),
            )
        )


def _advice_on_words(numbering: _Numbering) -> list[str]:
    advice = []
    if numbering.broken:
        advice.append(
            _("{words} held broken characters. Save the text as UTF-8.", words=counted(numbering.broken, "word"))
        )
    if numbering.overlong:
        advice.append(
            _(
                "Skipped {runs} of over {longest} characters with no space. Text must have spaces between its words.",
                runs=counted(numbering.overlong, "run"),
                longest=LONGEST_WORD,
            )
        )
    han = [len(word) for word in islice(numbering.numbers, 50_000) if "\u3040" <= word[0] <= "\u9fff"]
    if 5 * len(han) > min(1000, len(numbering.numbers)) and sum(han) > 4.5 * len(han):
        advice.append(
            _(
                "Some of the text has no spaces between its words, so whole clauses count as words. "
                "Choose the tokenizer 'words', and the text's language."
            )
        )
    return advice


def _advice_on_size(corpus: Corpus) -> list[str]:
    size = counted(corpus.token_count, "word")
    if corpus.token_count < ENOUGH_FOR_NEIGHBOURS:
        return [
            _(
                "With only {size}, neighbours will be rough and analogies will fail. Those need millions of words.",
                size=size,
            )
        ]
    if corpus.token_count < ENOUGH_FOR_ANALOGIES:
        return [
            _(
                "With {size}, the text is too small for analogies, which need about 5 million. Neighbours need fewer.",
                size=size,
            )
        ]
    return []
