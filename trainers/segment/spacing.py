"""Puts spaces between the words of scripts that have none. Text that has them already is left alone.

Chinese is split by a segmenter. Japanese, Thai, Lao, Khmer and Burmese are split by ICU's dictionaries.
"""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import cached_property
from pathlib import Path

from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.options import BY_CHARACTER, CorpusOptions
from trainers.segment.catalog import is_bundled, load_kernels, open_segmenter, segmenter_name
from trainers.segment.files import read_dictionary
from trainers.segment.lines import Lexicon
from trainers.segment.maxmatch import Matcher
from trainers.segment.segmenter import ByCharacter, Tagger
from trainers.text.han import HAN
from trainers.text.languages import NO_LANGUAGE

_HAN = f"[{HAN}]"
_TOUCHING = re.compile(f"{_HAN}(?={_HAN})")
_APART = re.compile(f"{_HAN}(?=[ \t\u3000]+{_HAN})")
_CLAUSE = re.compile(f"{_HAN}{{12}}")  # longer than any word
_KANA = re.compile("[\u3041-\u30fa]")
_SPACED = 0.3  # of the gaps between characters, spaced text has a space in over half, and raw text in next to none
_SAMPLE = 20_000  # characters, as is the next
_AT_ONCE = 20_000
_SOUTHEAST_ASIAN = "\u0e01-\u0e3a\u0e40-\u0e4e\u0e81-\u0ecd\u1000-\u103f\u1050-\u108f\u1780-\u17d3"
_ALL_KANA = "\u3041-\u30fa\u30fc-\u30ff\uff66-\uff9f"
_NOT_CHINESE = re.compile(f"[{_SOUTHEAST_ASIAN}{_ALL_KANA}]")
_RUN = re.compile(f"[{_SOUTHEAST_ASIAN}]+|[{_ALL_KANA}{HAN}々]+")
_RUN_GAP = re.compile(f"[{_SOUTHEAST_ASIAN}{_ALL_KANA}{HAN}] (?=[{_SOUTHEAST_ASIAN}{_ALL_KANA}{HAN}])")
_SPACED_RUNS = 0.16  # spaces for each character; raw Thai has them between clauses only


def _gaps(text: str) -> tuple[int, int]:
    return len(_TOUCHING.findall(text)), len(_APART.findall(text))


def _by_dictionary(text: str, is_japanese: bool, only: Container[int] | None) -> str:
    """A run of Han characters alone is split only in a Japanese text."""
    from icu4py.breakers import WordBreaker

    sample = text[:_SAMPLE]
    if len(_RUN_GAP.findall(sample)) >= max(3, _SPACED_RUNS * sum(map(len, _RUN.findall(sample)))):
        return text

    def spaced(run: re.Match[str]) -> str:
        if is_japanese or _NOT_CHINESE.search(run[0]):
            return " ".join(["", *WordBreaker(unicodedata.normalize("NFC", run[0]), ""), ""])
        return run[0]

    lines = text.split("\n")
    return "\n".join(_RUN.sub(spaced, line) if only is None or at in only else line for at, line in enumerate(lines))


def raw_lines(lines: list[str]) -> list[int]:
    """A short line cannot speak for itself, and is taken to be like the text round it. Japanese is not Chinese."""
    found = [at for at, line in enumerate(lines) if not line.isascii() and _TOUCHING.search(line)]
    sample = "\n".join(lines[at][:200] for at in found[:: 1 + len(found) // 200])[:_SAMPLE]
    touching, apart = _gaps(sample)
    is_spaced = apart >= _SPACED * (touching + apart)
    is_japanese = len(_KANA.findall(sample)) > touching / 2

    def is_raw(line: str) -> bool:
        if is_spaced or is_japanese:
            return bool(_CLAUSE.search(line)) and not _KANA.search(line)
        touching, apart = _gaps(line) if line.count(" ") > 2 else (1, 0)
        return apart < 3 or apart < _SPACED * (touching + apart)

    return [at for at in found if is_raw(lines[at])]


class Spacer:
    """Splits as the options ask."""

    def __init__(self, options: CorpusOptions) -> None:
        self._options = options
        self.was_needed = False

    @property
    def how(self) -> str:
        name = self._options.segmenter
        if name == BY_CHARACTER:
            return _("split into characters")
        return _("split into words by {name}", name=segmenter_name(name))

    @property
    def remarks(self) -> list[str]:
        if not self.was_needed:
            return []
        return [_("The text has Chinese with no spaces, which was {how}.", how=self.how)]

    def check(self) -> None:
        """Refuse a segmenter or a dictionary that cannot be opened, whether or not the text will need it."""
        if self._options.dictionary or not is_bundled(self._options.segmenter):
            _tagger, _dictionary = self._tools

    @cached_property
    def _tools(self) -> tuple[Tagger, Lexicon | None]:
        load_kernels()
        name = self._options.segmenter
        dictionary = self._options.dictionary
        tagger = ByCharacter() if name == BY_CHARACTER else open_segmenter(name)
        return tagger, read_dictionary(Path(dictionary).expanduser(), self._options.encoding) if dictionary else None

    def __call__(
        self, text: str, report: Report = silent, fraction: float | None = None, only: Container[int] | None = None
    ) -> str:
        """Put spaces between the words of the lines whose numbers are in `only`, or of all."""
        language = self._options.language
        if text.isascii() or self._options.tokenizer != "words":
            return text
        if language != "ja" and _TOUCHING.search(text):
            text = self._by_segmenter(text, report, fraction, only)
        if language == "ja" or (language != NO_LANGUAGE and _NOT_CHINESE.search(text)):
            text = _by_dictionary(text, language == "ja", only)
        return text

    def _by_segmenter(self, text: str, report: Report, fraction: float | None, only: Container[int] | None) -> str:
        lines = text.split("\n")
        waiting: list[int] = []
        size = 0
        raw = [at for at in raw_lines(lines) if only is None or at in only]
        for at in raw:
            waiting.append(at)
            size += len(lines[at])
            if size >= _AT_ONCE or at == raw[-1]:
                report(Progress(_("Counting words"), fraction))
                tagger, dictionary = self._tools
                for row, line in zip(waiting, tagger.spaced([lines[row] for row in waiting], dictionary), strict=True):
                    lines[row] = line
                waiting = []
                size = 0
                self.was_needed = True
        return "\n".join(lines)


class TypedSpacer(Spacer):
    """For what is typed to a trained model. It never opens a file that the model's record names.

    If the corpus was split with such a file, the longest words of the model's own vocabulary stand in.
    """

    def __init__(self, options: CorpusOptions, vocabulary: Iterable[str]) -> None:
        super().__init__(options)
        self._vocabulary = vocabulary

    @cached_property
    def _tools(self) -> tuple[Tagger, Lexicon | None]:
        name = self._options.segmenter
        if self._options.dictionary or not (name == BY_CHARACTER or is_bundled(name)):
            load_kernels()
            return Matcher(Lexicon(self._vocabulary)), None
        return Spacer(self._options)._tools
