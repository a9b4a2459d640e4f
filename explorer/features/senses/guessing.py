"""Tells where some pasted sentences end, and which word they are about."""

import re
from collections import Counter
from collections.abc import Sequence

from explorer.features.senses.occurrences import pattern_for
from trainers.corpus.sentences import split_sentences
from trainers.text.han import HAN
from trainers.text.languages import ENGLISH, detect_language, stop_words
from trainers.text_model import MARK

_SPACED_WORD = re.compile(rf"[^\W\d_{HAN}]{{2,}}")
_HAN_PAIR = re.compile(rf"(?=([{HAN}]{{2}}))")
_LINES_READ = 300
_CANDIDATES = 12
_PARAGRAPH = 3  # sentences; fewer on one line are one example


def pasted_lines(text: str) -> list[str]:
    """Return the lines of a text, or the sentences if it is one paragraph with no mark."""
    lines = text.strip().splitlines()
    if len(lines) != 1 or MARK.search(text):
        return lines
    sentences = [one.strip() for one in split_sentences(lines[0], detect_language(lines[0])).splitlines()]
    return sentences if len(sentences) >= _PARAGRAPH else lines


def word_meant(word: str, lines: Sequence[str]) -> str:
    """Return `word`, unless most of the lines lack it and hold or mark another word."""
    lines = [line for line in lines if line.strip()][:_LINES_READ]
    marked = Counter(form.strip().lower() for line in lines for form in MARK.findall(line) if form.strip())

    def holding(candidate: str) -> int:
        pattern = pattern_for(candidate)
        return sum(bool(pattern.search(line)) for line in lines)

    if 2 * holding(word) > len(lines):
        return word
    dropped = ENGLISH | stop_words(detect_language(" ".join(lines)))
    found = Counter(one for line in lines for one in _content_words(line, dropped))
    candidates = [one for one, _count in (marked or found).most_common(_CANDIDATES)]
    best = max(candidates, key=holding, default=word)
    needed = 1 if marked else 2
    return best if holding(best) >= needed and 2 * holding(best) > len(lines) else word


def _content_words(line: str, dropped: frozenset[str]) -> list[str]:
    spaced = [word for word in _SPACED_WORD.findall(line.lower()) if word not in dropped]
    return list(dict.fromkeys([*spaced, *_HAN_PAIR.findall(line)]))
