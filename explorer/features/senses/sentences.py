"""Where the sentences of a word come from: ready examples, the bundled collection, typed lines, or a corpus."""

import lzma
import random
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from explorer.features.senses.guessing import word_meant
from explorer.features.senses.induction import Layer, sense_cosines
from explorer.features.senses.labelled_lines import Line, split_labels
from explorer.features.senses.labelled_tables import FileOptions, table_lines
from explorer.features.senses.occurrences import find_all, find_in, forms_of, longer_words, occurs_over, pattern_for
from explorer.features.senses.state import UNLABELLED, Uses
from explorer.places import ASSETS, SAMPLE_TEXT
from explorer.space.han import folded
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts, corpus_name
from trainers.text.han import has_han, is_chinese
from trainers.text.items import on_disk
from trainers.text_model import MARK, Occurrence

MOST_SHOWN = 200
MOST_READ = 20_000  # occurrences, each with a vector for every layer
READY = _("the model-labelled examples")
_MOST_COLLECTED = 120
_CONTEXT = 600  # characters on each side, in a corpus with no sentence ends
_CHINESE_CONTEXT = 100
_LONGEST_LINE = 4000  # characters; a longer one is read in stretches
_STRETCH = 300
_LARGEST_LIST = 2_000_000  # bytes; larger files are a corpus, and are not searched for labels
_TYPE_SOME = _("Type or paste some of your own.")
_CHECK_SPELLING = _("Check the spelling, or mark the word like [[this]].")

_AS_FOUND = FileOptions()

T = TypeVar("T")


class Found(NamedTuple):
    uses: Uses
    warnings: list[str]


@dataclass(frozen=True)
class ReadySense:
    title: str  # the word, perhaps with a remark after a comma
    name: str
    topic: str  # its label in the ready tasks of Transfer, or empty
    sentences: list[str]

    @property
    def word(self) -> str:
        return self.title.partition(",")[0]


@cache
def ready_senses(file: str = "ready.txt") -> list[ReadySense]:
    """Read the senses of a file, where each is a line "# word | name" or "# word | name | topic" and its sentences."""
    senses = list[ReadySense]()
    for line in (ASSETS / "senses" / file).read_text(encoding="utf-8").splitlines():
        if line.startswith("# "):
            title, name, topic = [*line[2:].split(" | "), ""][:3]
            senses.append(ReadySense(title, name, topic, []))
        else:
            senses[-1].sentences.append(line)
    return senses


def _all_ready() -> list[ReadySense]:
    return ready_senses() + ready_senses("ready-chinese.txt")


def ready_titles() -> list[str]:
    return list(dict.fromkeys(sense.title for sense in _all_ready()))


def ready_title(word: str) -> str:
    """Return the title of the word's ready examples, or "" if it has none."""
    return title if (title := folded(word.strip().lower())) in ready_titles() else ""


@cache
def ready_uses(title: str) -> Uses:
    """Return the ready sentences with their labels as `given`. The senses are left for a model to find."""
    word = title.partition(",")[0]
    found = []
    for sense in _all_ready():
        if sense.title == title:
            found += [(one, sense.name) for one in find_all(word, sense.sentences)[0]]
    return _with_given(_uses(word, [one for one, _name in found], READY, _TYPE_SOME), [name for _one, name in found])


def _with_given(uses: Uses, labels: Sequence[str]) -> Uses:
    """Number the label of each occurrence, in the order of first use. An empty one is no label."""
    names = tuple(dict.fromkeys(filter(None, labels)))
    if not names:
        return uses
    return replace(
        uses, given=tuple(names.index(label) if label else UNLABELLED for label in labels), given_names=names
    )


def bundled_uses(word: str, report: Report = silent) -> Found:
    """Return the ready examples if the word has some, or else the collection's."""
    return Found(ready_uses(title), []) if (title := ready_title(word)) else collected_uses(word, report)


@cache
def collection() -> list[str]:
    """Read the bundled sentences of modern English, which were not chosen for any word."""
    return lzma.decompress((ASSETS / "senses" / "collection.txt.xz").read_bytes()).decode().splitlines()


def collected_uses(word: str, report: Report = silent) -> Found:
    """Return an even sample of the word's uses in the collection, and in the ready sentences of other words."""
    report(Progress(_("Looking for sentences")))
    pattern = pattern_for(word)
    if has_han(word):
        return _collected_chinese(word)
    title = ready_title(word)
    ready = [line for sense in ready_senses() if sense.word != title for line in sense.sentences]
    found = [one for line in holding(word, ready + collection()) for one in find_in(line, pattern)]
    return Found(_uses(word, _some(found, _MOST_COLLECTED), _("the bundled corpus"), _TYPE_SOME, len(found)), [])


def _collected_chinese(word: str) -> Found:
    sample = (ASSETS / "segmenting" / "sample.txt").read_text(encoding="utf-8").replace(" ", "").splitlines()
    ready = [line for sense in ready_senses("ready-chinese.txt") for line in sense.sentences]
    sieve = _WholeWords(word)
    found = sieve.whole(holding(word, sample + ready)) or sieve.spare
    source = _("the model-written Chinese sentences")
    return Found(_uses(word, _some(found, _MOST_COLLECTED), source, _TYPE_SOME, len(found)), sieve.remarks)


class _WholeWords:
    """Searches text that was not chosen for the word, where 花 is as likely to be half of 花生 as a word."""

    def __init__(self, word: str) -> None:
        self._word = word
        self._pattern = pattern_for(word)
        self._longer = Counter[str]()
        self._any_whole = False
        self.spare: list[Occurrence] = []  # some of those left out, in case there are no others

    def whole(self, lines: Iterable[str]) -> list[Occurrence]:
        """Return the occurrences that are no part of a longer word. A marked one always counts."""
        found = [(one, bool(MARK.search(line))) for line in lines for one in find_in(line, self._pattern)]
        kept = []
        for (one, is_marked), longer in zip(found, longer_words([one for one, _is_marked in found]), strict=True):
            if is_marked or not longer:
                kept.append(one)
            else:
                self._longer[longer] += 1
                if len(self.spare) < MOST_SHOWN:
                    self.spare.append(one)
        self._any_whole |= bool(kept)
        return kept

    @property
    def remarks(self) -> list[str]:
        if not self._longer:
            return []
        if not self._any_whole:
            return [
                _(
                    "{word} occurs only inside longer words, such as {commonest}.",
                    word=quoted(self._word),
                    commonest=_commonest(self._longer),
                )
            ]
        count = counted(self._longer.total(), "occurrence")
        return [
            _(
                "Left out {count} inside longer words, such as {commonest}.",
                count=count,
                commonest=_commonest(self._longer),
            )
        ]


def _commonest(words: Counter[str]) -> str:
    return ", ".join(quoted(word, 12) for word, _count in words.most_common(3))


def typed_uses(word: str, lines: Iterable[str], source: str, most: int | None = None) -> Found:
    """Return the occurrences in the user's lines, or a sample of `most`, with any labels that the lines have."""
    return _labelled_uses(word, split_labels(word, list(lines)), source, most)


def _labelled_uses(word: str, parted: Sequence[Line], source: str, most: int | None) -> Found:
    lines = [line.sentence for line in parted]
    if most is None and occurs_over(MOST_READ, word, lines):
        raise UserError(
            _(
                "{word} occurs over {most_read:,} times in {source}, which is the limit. "
                "Give a sample of the sentences.",
                word=quoted(word),
                most_read=MOST_READ,
                source=source,
            )
        )
    pattern = pattern_for(word)
    by_line = [(line.label, find_in(line.sentence, pattern)) for line in parted if line.sentence.strip()]
    found = [(one, label) for label, occurrences in by_line for one in occurrences]
    warnings = []
    if without := sum(not occurrences for _label, occurrences in by_line):
        warnings.append(_("Skipped {lines} without {word}.", lines=counted(without, "line"), word=quoted(word)))
    unmarked = find_all(word, [line for line in lines if not MARK.search(line)])[0] if has_han(word) else []
    if longer := Counter(filter(None, longer_words(unmarked))):
        warnings.append(
            _(
                "Counted {occurrences} inside longer words, such as {commonest}. "
                "To count only one in a line, mark it like [[this]].",
                occurrences=counted(longer.total(), "occurrence"),
                commonest=_commonest(longer),
            )
        )
    kept = _some(found, most)
    uses = _uses(word, [_in_its_stretch(one) for one, _label in kept], source, _CHECK_SPELLING, len(found))
    return Found(_with_given(uses, [label for _one, label in kept]), warnings + _remarks(uses))


def passage_uses(word: str, passages: Sequence[tuple[str, str, str]]) -> Found:
    """Return the uses in passages, each of which is a model's name, a file, and a sentence with the word marked."""
    found = [(one, (model, file)) for model, file, line in passages for one in find_all(word, [line])[0]]
    source = ", ".join(dict.fromkeys(model for model, _file, _line in passages))
    uses = _uses(word, [one for one, _place in found], source, _TYPE_SOME)
    return Found(replace(uses, found_in=tuple(place for _one, place in found)), [])


def file_uses(word: str, path: Path, report: Report = silent, options: FileOptions = _AS_FOUND) -> Found:
    """Return every occurrence in a file that has a sentence on each line or in each row."""
    lines, file_warnings = _table_lines(word, [path], options) or _plain_lines(word, [path], options, report)
    uses, warnings = _labelled_uses(word, lines, path.name, None)
    return Found(uses, file_warnings + warnings)


def word_of_files(word: str, paths: Sequence[Path], report: Report = silent, options: FileOptions = _AS_FOUND) -> str:
    """Return `word`, unless the files are a list of sentences that lacks it and is plainly about another."""
    if not _is_list(paths) or _table_lines(word, paths, options):
        return word
    lines = _lines_of(paths, options, report)[0]
    return word if any(map(pattern_for(word).search, lines)) else word_meant(word, lines)


def _is_list(paths: Sequence[Path]) -> bool:
    files = list(map(on_disk, paths))
    return all(map(Path.is_file, files)) and sum(file.stat().st_size for file in files) <= _LARGEST_LIST


def _table_lines(word: str, paths: Sequence[Path], options: FileOptions) -> tuple[list[Line], list[str]] | None:
    """Return the labelled lines of some files and any warnings, if each is a small table that holds the word."""
    tables = [table_lines(word, path, options) for path in paths] if _is_list(paths) else []
    if not (tables and all(lines for lines, _warnings in tables)):
        return None
    return [line for lines, _warnings in tables for line in lines], [one for _lines, some in tables for one in some]


def _plain_lines(
    word: str, paths: Sequence[Path], options: FileOptions, report: Report
) -> tuple[list[Line], list[str]]:
    lines, warnings = _lines_of(paths, options, report)
    return split_labels(word, lines), warnings


def _lines_of(paths: Sequence[Path], options: FileOptions, report: Report) -> tuple[list[str], list[str]]:
    reading = CorpusOptions(lines="sentences", keep_boilerplate=True, column=options.column, encoding=options.encoding)
    texts = Texts(paths, reading, report)
    return "".join(block for _file, block in texts.blocks()).split("\n"), texts.warnings


def corpus_uses(
    word: str,
    paths: Sequence[Path],
    options: CorpusOptions,
    has_marks: bool,
    report: Report = silent,
    label_column: str = "",
) -> Found:
    """Return an even sample from a text of any size.

    With `has_marks` the files were chosen for this word, so that they may mark it and label their lines. Without it,
    double brackets are only a wiki's links.
    """
    if has_marks and _is_list(paths):
        chosen = FileOptions(column=options.column, label_column=label_column, encoding=options.encoding)
        tabled = _table_lines(word, paths, chosen)
        lines, file_warnings = tabled or _plain_lines(word, paths, chosen, report)
        if any(line.label or (tabled and MARK.search(line.sentence)) for line in lines):
            uses, warnings = _labelled_uses(word, lines, corpus_name(paths), MOST_SHOWN)
            return Found(uses, file_warnings + warnings)
    sieve = _WholeWords(word)
    texts = Texts(paths, options, report)
    chance = random.Random(0)
    kept = list[Occurrence]()
    seen = 0
    for _file, block in texts.blocks():
        report(Progress(_("Looking for sentences"), texts.fraction))
        block = block if has_marks else block.replace("[[", "").replace("]]", "")
        for one in sieve.whole(holding(word, block.split("\n"))):
            seen += 1
            if (place := len(kept) if seen <= MOST_SHOWN else chance.randrange(seen)) < MOST_SHOWN:
                kept[place : place + 1] = [_cropped(one)]
    source = _("the sample prose") if list(paths) == [SAMPLE_TEXT] else corpus_name(paths)
    uses = _uses(word, kept or list(map(_cropped, sieve.spare)), source, _CHECK_SPELLING, seen)
    return Found(uses, texts.warnings + sieve.remarks + _remarks(uses))


def _cropped(one: Occurrence) -> Occurrence:
    text, start, end = one
    reach = _CHINESE_CONTEXT if is_chinese(text[max(0, start - _CONTEXT) : end + _CONTEXT]) else _CONTEXT
    first = max(0, start - reach)
    return Occurrence(text[first : end + reach], start - first, end - first)


def _in_its_stretch(one: Occurrence) -> Occurrence:
    """Cut a very long line at fixed places, so that occurrences close together share one text, which is read once."""
    text, start, end = one
    if len(text) <= _LONGEST_LINE:
        return one
    first = max(0, start // _STRETCH - 1) * _STRETCH
    stop = (end // _STRETCH + 2) * _STRETCH
    if first:  # neither cut falls inside a word, if there is a space near
        first = max(first, text.find(" ", first, first + _STRETCH // 2) + 1)
    if stop < len(text) and (space := text.rfind(" ", stop - _STRETCH // 2, stop)) >= 0:
        stop = space
    return Occurrence(text[first:stop], start - first, end - first)


def holding(word: str, lines: Iterable[str]) -> list[str]:
    """Return the lines that may hold the word or a mark. It is much quicker than the word's full pattern."""
    starts = {form.split()[0] for form in forms_of(word)}
    stems = {form for form in starts if not any(form != other and form.startswith(other) for other in starts)}
    sieve = re.compile("|".join(map(re.escape, [*stems, "[["]))).search
    return [line for line in lines if sieve(line.lower())]


def _some(found: list[T], most: int | None) -> list[T]:
    if most is None or len(found) <= most:
        return found
    return [found[at] for at in sorted(random.Random(0).sample(range(len(found)), most))]


def _remarks(uses: Uses) -> list[str]:
    pattern = pattern_for(uses.word)
    remarks = []
    others = [text[start:end] for text, start, end in uses.places if not pattern.search(text[start:end])]
    if others:
        remarks.append(
            _("{other} is marked, and so counts as a use of {word}.", other=quoted(others[0]), word=quoted(uses.word))
        )
    if uses.total:
        remarks.append(
            _("These are {most} of {count:,} occurrences, drawn at random.", most=len(uses.places), count=uses.total)
        )
    return remarks


def _uses(word: str, occurrences: Sequence[Occurrence], source: str, remedy: str, count: int = 0) -> Uses:
    """Refuse a word that does not occur. `count` is how many occurrences these were drawn from."""
    if not occurrences:
        raise UserError(
            _("{word} does not occur in {source}. {remedy}", word=quoted(word), source=source, remedy=remedy)
        )
    total = count if count > len(occurrences) else 0
    return Uses(word=word, source=source, places=tuple(occurrences), total=total)


# Keeps what the user has made of the senses when they are clustered again, or when sentences are added.


def tidied(uses: Uses, labels: Sequence[int], names: Sequence[str]) -> Uses:
    """Return the uses with those senses, less any that is empty."""
    used = sorted(set(labels))
    return replace(uses, labels=tuple(map(used.index, labels)), names=tuple(names[at] for at in used))


def matched(found: Uses, earlier: Uses, typed: Collection[str]) -> Uses:
    """A cluster that is mostly an earlier sense takes its place in the order, and its name if that was typed."""
    shared = Counter(zip(found.labels, earlier.labels, strict=False))
    heirs = {
        new: old for (new, old), n in shared.items() if 2 * n > max(found.labels.count(new), earlier.labels.count(old))
    }
    order = sorted(range(len(found.names)), key=lambda new: heirs.get(new, len(earlier.names)))
    kept = {new: earlier.names[old] for new, old in heirs.items() if earlier.names[old] in typed}
    return tidied(found, [order.index(one) for one in found.labels], [kept.get(new, found.names[new]) for new in order])


def extended(uses: Uses, earlier: Uses, layer: Layer) -> Uses | None:
    """Sentences that were there before keep their senses, and the others take the nearest. None if few were there."""
    before = dict(zip(earlier.places, earlier.labels, strict=True))
    known = {at: before[one] for at, one in enumerate(uses.places) if one in before}
    if 2 * len(known) < min(len(before), len(uses.places)):
        return None
    directions = layer.directions[: len(uses.places)]
    nearest = sense_cosines(directions[list(known)], np.array(list(known.values())), directions).argmax(axis=1)
    return tidied(uses, [known.get(at, sense) for at, sense in enumerate(nearest.tolist())], earlier.names)
