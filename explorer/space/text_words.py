"""The words of many texts, cut as a corpus in their language is."""

from collections import Counter
from collections.abc import Iterator, Sequence

from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.options import CorpusOptions
from trainers.corpus.typed import Token, tokenize_lines
from trainers.segment.spacing import Spacer
from trainers.text.languages import detect_language

_SAMPLED = 100  # texts
_SAMPLED_LENGTH = 500
_LEAST_SHARE = 0.15  # of the sampled characters; short texts are taken for another language less often than this
_AT_ONCE = 64


def languages_of(texts: Sequence[str]) -> list[str]:
    """Return the codes of the languages that a fair share of the texts are in, the commonest first."""
    sizes: Counter[str] = Counter()
    for text in texts[:: 1 + len(texts) // _SAMPLED]:
        start = text[:_SAMPLED_LENGTH]
        sizes[detect_language(start)] += len(start.encode("utf-8", "replace"))
    ranked = [language for language, size in sizes.most_common() if size >= _LEAST_SHARE * sizes.total()]
    return ranked or [sizes.most_common(1)[0][0]]


def tokens_of(texts: Sequence[str], language: str, report: Report = silent) -> Iterator[list[Token]]:
    """Yield the words of each text, in lower case."""
    options = CorpusOptions(language=language)
    spacer = Spacer(options)
    for start in range(0, len(texts), _AT_ONCE):
        report(Progress(_("Counting words"), start / len(texts)))
        lines = (" ".join(text.split()) for text in texts[start : start + _AT_ONCE])
        yield from tokenize_lines("\n".join(lines), options, space=spacer)
