"""Finds a word in sentences, in any case, in its inflected forms, and in either Chinese script."""

import lzma
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, islice, product
from unicodedata import normalize

from explorer.places import ASSETS
from explorer.space.han import folded
from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.corpus.sentences import split_sentences
from trainers.text.han import HAN, has_han, is_chinese
from trainers.text_model import MARK, Occurrence

# The words round an occurrence in Chinese, which has no spaces to show them.

_PARAGRAPH = 80  # characters; a shorter line is better read whole
_NEAR = 30  # characters on each side

# Particles, pronouns, measure words, prepositions and the like. A word made of these tells nothing.
_EMPTY = frozenset(
    "的地得了着著过吗呢吧啊呀嘛么们之所我你您他她它这那哪谁什怎此其该每各某些是有在和与及或而但却就才都也还又再很太最"
    "更挺不没别把被给让对从向往到于为以由比跟将已会能要可来去上下里中内前后个只种次位件条份家点一二两三四五六七八九"
    "十几多少等并且则便"
)
_EMPTY_WORDS = frozenset(
    """
    因为 因此 如果 虽然 然后 然而 已经 曾经 正 正在 自己 这样 那样 怎样 时 时候 应该 非常 特别 通过 关于 根据 进行
    起来 出来 之间 大家 人 用 做 说 看 成 好 大 小
    """.split()  # noqa: SIM905 - easier to read and to edit as prose
)


def _is_telling(word: str) -> bool:
    return has_han(word) and folded(word) not in _EMPTY_WORDS and not _EMPTY.issuperset(folded(word))


def _split(texts: Sequence[str]) -> list[list[str]]:
    from trainers.segment.catalog import bundled_segmenter, load_kernels

    load_kernels()
    return bundled_segmenter("crf").split(texts)


def _near(one: Occurrence) -> tuple[str, str, str]:
    text, start, end = one
    return text[max(0, start - _NEAR) : start], text[start:end], text[end : end + _NEAR]


def telling_words(occurrences: Sequence[Occurrence]) -> list[list[str]]:
    """Return the Chinese words near each occurrence, but for function words."""
    sides = _split([side for one in occurrences for side in _near(one)[::2]])
    return [
        [word for word in before + after if _is_telling(word)]
        for before, after in zip(sides[::2], sides[1::2], strict=True)
    ]


def longer_words(occurrences: Sequence[Occurrence]) -> list[str]:
    """Return for each the word that it is only a part of, such as 花生 for 花, or "" if it stands by itself."""
    parts = {
        at: near for at, near in enumerate(map(_near, occurrences)) if has_han(near[1]) and is_chinese("".join(near))
    }
    found = [""] * len(occurrences)
    if not parts:
        return found
    for at, words in zip(parts, _split(list(map("".join, parts.values()))), strict=True):
        before, own = ("".join(part.split()) for part in parts[at][:2])
        start, end = len(before), len(before + own)
        for word, stop in zip(words, accumulate(map(len, words)), strict=True):
            if any(stop - len(word) < edge < stop for edge in (start, end)):
                found[at] = word
    return found


def in_its_sentence(one: Occurrence) -> Occurrence:
    """A paragraph of Chinese is cut down to the sentence that holds the word. Other text stays as it is."""
    if len(one.text) <= _PARAGRAPH:
        return one
    first = max(0, one.start - 500)
    near = one.text[first : one.end + 500]
    if not is_chinese(near):
        return one
    edges = list(accumulate(map(len, split_sentences(near).split("\n")), initial=first))
    start = max(edge for edge in edges if edge <= one.start)
    end = min((edge for edge in edges if edge >= one.end), default=edges[-1])
    return Occurrence(one.text[start:end], one.start - start, one.end - start)


_UNSPACED = re.compile(rf"[\u0e00-\u0eff\u3040-\u30ff{HAN}]")
_LETTER = rf"[^\W_{HAN}]"  # a Latin word in Chinese text needs no spaces round it
_ANY_WORD = re.compile(rf"[{HAN}]|{_LETTER}{{3,}}")

# The rules would take these for forms of new, even, see and so on.
_OTHER_WORDS = frozenset(
    ["news", "evening", "morning", "earring", "herring", "inning", "goods", "wicked", "ragged", "seed", "feed", "shed"]
)


@cache
def _irregular() -> dict[str, list[str]]:
    lines = lzma.decompress((ASSETS / "senses" / "irregular-forms.txt.xz").read_bytes()).decode().splitlines()
    return {word: forms for word, *forms in map(str.split, lines)}


def forms_of(word: str) -> set[str]:
    word = " ".join(word.lower().split())
    if has_han(word):
        return _in_either_script(word)
    return {normalize(kind, form) for form in _inflected(word) - _OTHER_WORDS | {word} for kind in ("NFC", "NFD")}


@cache
def _variants() -> dict[str, list[str]]:
    """Return the characters that each simplified one stands for."""
    found = dict[str, list[str]]()
    characters = "".join(map(chr, range(0x4E00, 0xA000)))
    for character, simple in zip(characters, folded(characters), strict=True):
        found.setdefault(simple, []).append(character)
    return found


def _in_either_script(word: str) -> set[str]:
    """发 is also 發 and 髮, but 髮 is not 發."""
    spellings = product(*(_variants().get(character, character) for character in word))
    return {word, folded(word), *map("".join, islice(spellings, 200))}


def _inflected(word: str) -> set[str]:
    """Inflect the word by the rules of English. Some forms will be no words, which does no harm."""
    forms = {word, *_irregular().get(word, ())}
    if len(word) < 2 or not (word.isascii() and word[-1].isalpha()):
        return forms
    if re.search(r"[^aeiou]y$", word):
        return forms | {word[:-1] + "ies", word[:-1] + "ied", word + "ing"}
    if re.search(r"(s|x|z|ch|sh|o)$", word):
        forms.add(word + "es")
    is_long = len(word) > 2  # "as" is no plural, and "bed" no past
    if is_long:
        forms.add(word + "s")
    if is_long and word.endswith("e"):
        forms.add(word + "d")
        stem = word if word.endswith("ee") else word[:-1]
        if re.search("[aeiouy]", stem):  # "thing" is no form of "the"
            forms.add(stem + "ing")
        return forms
    stem = word + word[-1] if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", word) else word  # car is not in cared
    forms.add(stem + "ing")
    if is_long:
        forms.add(stem + "ed")
    return forms


def pattern_for(word: str) -> re.Pattern[str]:
    if not isinstance(word, str) or not word.strip():
        raise UserError(_("No word was given. Name the word whose senses you want to see."))
    forms = "|".join(re.escape(form).replace(r"\ ", r"\s+") for form in sorted(forms_of(word), key=len, reverse=True))
    return re.compile(
        forms if _UNSPACED.search(word) else rf"(?<!{_LETTER})(?:{forms})(?!{_LETTER}|[\u0300-\u036f]|['’]t\b)",
        re.IGNORECASE,
    )


def find_in(line: str, pattern: re.Pattern[str]) -> list[Occurrence]:
    return list(map(in_its_sentence, _in_whole_line(line, pattern)))


def other_words(one: Occurrence) -> list[Occurrence]:
    """Return up to two words on each side of an occurrence, leaving out short ones and those next to it."""
    before = [match.span() for match in _ANY_WORD.finditer(one.text, 0, one.start)]
    after = [match.span() for match in _ANY_WORD.finditer(one.text, one.end)]
    return [Occurrence(one.text, start, end) for start, end in before[-3:-1] + after[1:3]]


def occurs_over(most: int, word: str, lines: Iterable[str]) -> bool:
    """Tell whether there are more than so many occurrences, without looking for the rest."""
    pattern = pattern_for(word)
    found = (one for line in lines for one in _in_whole_line(line, pattern))
    return next(islice(found, most, None), None) is not None


def _in_whole_line(line: str, pattern: re.Pattern[str]) -> Iterator[Occurrence]:
    """Yield the occurrences that are [[marked]], or all of them if there is no mark."""
    parts = MARK.split(line.strip())
    text = "".join(parts)
    edges = list(accumulate(map(len, parts[:-1])))
    spans = zip(edges[::2], edges[1::2], strict=True) if edges else (match.span() for match in pattern.finditer(text))
    return (Occurrence(text, start, end) for start, end in spans)


def find_all(word: str, lines: Iterable[str]) -> tuple[list[Occurrence], int]:
    """Return the occurrences, and how many lines had none."""
    pattern = pattern_for(word)
    by_line = [find_in(line, pattern) for line in lines if line.strip()]
    return [one for found in by_line for one in found], by_line.count([])
