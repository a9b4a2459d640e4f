"""Decides what typed text is: a word, a sum, a list, named groups or a phrase.

The space's own entry always wins. Where there is one sensible reading it is taken, and its `note` says which.
Where there are two, the other is offered as text that can be read in only that way. A word with several tags raises
`AmbiguousWord`, and one that the space lacks raises `UnknownWord`, with the reason.
"""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from explorer.space.expression import (
    SIGNS,
    BadExpression,
    Term,
    looks_like_a_sum,
    parse_noting,
    read_terms,
    spell,
    written,
)
from explorer.space.groups import NamedWords, read_groups
from explorer.space.neighbours import direction_of
from explorer.space.phrases import LONGEST_NAME, count_words, is_compound
from explorer.space.space import Floats, Space
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import find_listed, left_out_note, listed, parse_words, split_items, took_note
from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined

_LONGEST = 20_000  # characters
_MARKED_WEIGHT = 0.2  # a phrase's words are marked on the map if they weigh so much of its heaviest
_MOST_MARKED = 200  # more labels would hide the map, and slow it
_SHOWN_WORDS = 12
_COMMON = 150  # so many of the commonest words are mostly function words, though good and time are among them
_OFTEN_LISTED = ({"he", "she"}, {"his", "her"}, {"one", "two"}, {"他", "她"})  # together, they make no sentence
_IN_QUOTES = re.compile(r'"([^"]+)"|“([^”]+)”')
_QUOTED_PHRASE = re.compile(r'"(?:[^"]|"")+"|“[^”]+”')
_SENTENCE_END = re.compile(r"[.!?…。！？][\"”’]?(?:\s|$)|[。！？]")
_ANALOGIES = (
    re.compile(r"([^:]+):([^:]+)::([^:]+?)\s*(?::[^:]*)?"),
    re.compile(r"(.+?) is to (.+?),? as (.+?) is to(?: \w+)?\s*(?:\?|\.\.\.|…)?", re.IGNORECASE),
)
_EQUATION = re.compile(r'([^=＝"\n]*[\w)])\s*[=＝]\s*\w*\s*[?？]?')
_SUM_IN_WORDS = re.compile(r"(?=.* minus )(\w+(?: (?:plus|minus) \w+)+)(?: equals(?: \w+)?)?\s*\??")
_VERSUS = re.compile(r"(.+) (?:vs\.?|versus) (.+)", re.IGNORECASE)
_REQUEST = re.compile(
    r"(?:words? (?:like|near|(?:similar|related|close) to)|(?:synonyms?|neighbou?rs) (?:of|for)) (.+)", re.IGNORECASE
)


class Alternative(NamedTuple):
    title: str
    text: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Reading:
    terms: list[Term]  # each has a vector, under that spelling
    note: str = ""  # how the text was read, unless it is just what the space has
    others: tuple[Alternative, ...] = ()

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(word for word, _weight in self.terms))

    @property
    def name(self) -> str:
        return written(self.terms, "−")

    @property
    def marked(self) -> list[str]:
        """Return the words to mark on a map."""
        return self.words[:_MOST_MARKED]

    def direction(self, space: Space) -> Floats:
        """Return the unit vector whose neighbours answer it."""
        return direction_of(space, self.terms)


class Word(Reading):
    @property
    def name(self) -> str:
        return self.terms[0].word


class Sum(Reading):
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class WordList(Reading):
    typed: tuple[str, ...]  # its items as they were typed, with those that the space lacks
    phrase: Floats | None = None  # its direction as a phrase, if only spaces stand between the words

    @property
    def name(self) -> str:
        return ", ".join(self.words[:_SHOWN_WORDS]) + (", …" if len(self.words) > _SHOWN_WORDS else "")

    def direction(self, space: Space) -> Floats:
        return super().direction(space) if self.phrase is None else self.phrase


@dataclass(frozen=True, eq=False, kw_only=True)
class Groups(WordList):
    groups: list[NamedWords]

    @property
    def name(self) -> str:
        return ", ".join(group.name for group in self.groups)

    @property
    def marked(self) -> list[str]:
        return []  # their colours mark them


@dataclass(frozen=True, eq=False, kw_only=True)
class Phrase(Reading):
    text: str
    vector: Floats  # of length 1
    left_out: list[str]

    @property
    def name(self) -> str:
        return self.text

    @property
    def marked(self) -> list[str]:
        heaviest = max((weight for _word, weight in self.terms), default=0)
        return [word for word, weight in self.terms if weight >= _MARKED_WEIGHT * heaviest][:_MOST_MARKED]

    def direction(self, space: Space) -> Floats:
        return self.vector


def read_query(text: str, space: Space) -> Reading:
    """Return the reading of whatever was typed."""
    if not isinstance(text, str):
        raise UserError(_("A word must be given as text, not as {name}.", name=type(text).__name__))
    if isinstance(space, TextSpace) and text.strip():
        return _among_texts(text, space)
    for whole in (text, text.strip(" \t\r\n"), text.strip()):
        if whole in space:
            return Word(terms=[Term(whole, 1.0)])
    text = text.strip()
    if not text:
        raise BadExpression(_("Nothing was asked. Type a word, or a sum such as king - man + woman."))
    if groups := read_groups(text, space):
        return _groups(groups, space)
    if in_quotes := _IN_QUOTES.fullmatch(text):
        return _one_thing(in_quotes[1] or in_quotes[2], space)
    if space.estimate_of(text) or space.is_one_entry(text):
        return _word(text, space)
    if is_sum(text, space):
        return _sum(text, space)
    if (two := _VERSUS.fullmatch(text)) and all(map(space.meant, two.groups())):
        return _list(list(two.groups()), text, space)
    if (request := _REQUEST.fullmatch(text)) and space.is_one_entry(request[1]):
        word = _word(request[1], space)
        note = _("Read as a search for {word}.", word=quoted(word.name))
        return replace(word, note=note, others=(Alternative(_("As one phrase"), spell(text)),))
    if is_list(text, space):
        return _list(parse_words(text, space), text, space)
    return _one_thing(text, space)


def _among_texts(text: str, space: TextSpace) -> Reading:
    """Commas and dashes belong to the phrase. Only phrases that are all in quotes make a sum or a list."""
    if name := space.spelling(text) or space.spelling(text.strip()):
        return Word(terms=[Term(name, 1.0)])
    text = text.strip()
    if len(_QUOTED_PHRASE.findall(text)) > 1 and re.fullmatch(r"[\s,;，、；]+", _QUOTED_PHRASE.sub("", text)):
        return _list(parse_words(text, space), text, space)
    if is_sum(text, space):
        return _sum(text, space)
    if in_quotes := _IN_QUOTES.fullmatch(text):
        return _among_texts(in_quotes[1] or in_quotes[2], space)
    return Phrase(terms=[Term(text, 1.0)], text=" ".join(text.split()), vector=space.direction(text), left_out=[])


def is_sum(text: str, space: Space) -> bool:
    """Say whether the text is meant as arithmetic, even if it is not well formed."""
    text = text.strip()
    if text in space or space.is_one_entry(text):
        return False
    if isinstance(space, TextSpace):
        between = _QUOTED_PHRASE.sub("", text)
        return between != text and bool(set(between) & set(SIGNS)) and not any(map(str.isalpha, between))
    if _as_sum(text) != text:
        return True
    if not set(text) & set(SIGNS) or read_groups(text, space):
        return False
    try:
        terms = read_terms(text, space)
    except BadExpression:
        return _is_broken_sum(text, space)
    if [weight for _word, weight in terms] == [1]:
        return text[0] in SIGNS  # otherwise it is one word with a hyphen in it
    is_punctuated = any(word[-1] in ",;，、；" and word not in space for word, _weight in terms)
    return not is_punctuated and not ("\n" in text and text[0] in SIGNS)  # the latter is a list with bullets


def _is_broken_sum(text: str, space: Space) -> bool:
    """Tell `king - man +` from a list that has `c++` in it, and from a sentence with a dash."""
    if not looks_like_a_sum(text) and count_words(text) > 1:
        return False
    if len(split_items(text, space)) > 1 or _SENTENCE_END.search(text):
        return False
    parts = [part.split() for part in re.split(f"[{re.escape(SIGNS)}]", text)]
    return all(len(part) < 2 or (len(part) <= 3 and not _has_grammar(part, space)) for part in parts)


def _as_sum(text: str) -> str:
    """Write man:king::woman:? or `king minus man` as a sum, and drop an `= ?`. Leave any other text as it is."""
    if (equation := _EQUATION.fullmatch(text)) and looks_like_a_sum(equation[1]):
        return equation[1]
    if in_words := _SUM_IN_WORDS.fullmatch(text):
        return in_words[1].replace(" plus ", " + ").replace(" minus ", " - ")
    for pattern in _ANALOGIES:
        if found := pattern.fullmatch(text.replace("：", ":")):
            first, second, third = (spell(word.strip()) for word in found.groups())
            return f"{second} - {first} + {third}"
    return text


def read_sum(text: str, space: Space) -> Sum:
    """Read text that can only be a sum, though that may be of one word."""
    rewritten = text if text in space else _as_sum(text)
    terms, note = parse_noting(rewritten, space)
    if rewritten != text:
        note = _sentences(_("Read as the sum {sum}.", sum=written(terms, "−")), note)
    return Sum(terms=terms, note=note)


def typed_terms(text: str, space: Space) -> list[Term]:
    """Return the terms that `read_sum` finds, but spelt as they were typed."""
    return read_terms(text if text in space else _as_sum(text), space)


def _sum(text: str, space: Space) -> Reading:
    found = read_sum(text, space)
    if [weight for _word, weight in found.terms] == [1]:
        return Word(terms=found.terms, note=found.note)
    return found


def is_list(text: str, space: Space) -> bool:
    """Say whether the text is a list. A sentence has commas too, but between them are clauses with function words."""
    items = split_items(text, space)
    if len(items) > 1:
        clauses = sum(not is_quoted and _is_clause(item, space) for item, is_quoted in items)
        return 2 * clauses < len(items)
    words = parse_words(text, space)
    if len(words) < 2 or _SENTENCE_END.search(text) or is_compound(text):
        return False
    if sum(space.meant(word) is not None for word in words) < 2:
        return False
    rest = {word.lower() for word in words}
    rest = rest.difference(*(pair for pair in _OFTEN_LISTED if pair <= rest))
    function_words = sum(map(space.phrases.is_function_word, rest))
    common_words = sum(space.phrases.is_function_word(word, _COMMON) for word in rest)
    is_wordy = len(words) > 3 and 3 * common_words > len(words)
    return 15 * function_words <= len(words) and not is_wordy


def _is_clause(item: str, space: Space) -> bool:
    if space.spelling(item) or is_compound(item):
        return False
    words, left_out = space.phrases.split(item)
    if len(words) + len(left_out) < 2 or (len(item.split()) == 1 and count_words(item) <= 2):
        return False
    return count_words(item) > 2 * LONGEST_NAME or len(item.split()) < count_words(item) or _has_grammar(words, space)


def _has_grammar(words: list[str], space: Space) -> bool:
    return any(map(space.phrases.is_function_word, words))


def _word(text: str, space: Space) -> Word:
    word = space.resolve(text)
    others: tuple[Alternative, ...] = ()
    parts = text.split()
    if len(parts) > 1 and all(map(space.spelling, parts)):
        others = (Alternative(_("As separate words"), listed(parts)),)
    return Word(terms=[Term(word, 1.0)], note=took_note(space, {text: word}), others=others)


def _one_thing(text: str, space: Space) -> Reading:
    """Read text that is neither a sum nor a list."""
    if text in space:
        return Word(terms=[Term(text, 1.0)])
    is_unspaced = len(text.split()) == 1
    is_short = is_unspaced and count_words(text) <= 2
    if space.is_one_entry(text) or space.estimate_of(text) or (is_short and space.ngrams(text)):
        return _word(text, space)
    words, left_out = space.phrases.split(text[:_LONGEST])
    if is_unspaced and space.ngrams(text) and not any(word in space for word in words):
        return _word(text, space)
    is_spelt_out = is_unspaced and len(text) <= 4 and len(words) + len(left_out) >= len(text)
    if is_spelt_out or (is_short and left_out):
        return _word(text, space)  # which says why the space lacks it
    if not words and count_words(text) <= LONGEST_NAME:
        return _word(text, space)
    if is_unspaced and len(words) == 1 and not re.search("['’]", text):
        return _word(text, space)  # c++ is not c
    return read_phrase(text, space)


def read_phrase(text: str, space: Space) -> Phrase:
    """Return the direction of a phrase or a sentence. This is the one place where that is decided."""
    if len(text) > _LONGEST:
        raise UserError(_("The text is longer than {longest:,} characters. Shorten it.", longest=_LONGEST))
    mean = space.phrases.mean(text)
    if not mean.vector.any():
        raise UserError(
            _(
                "{name} has none of the words of {text}. {reason} Try another space.",
                name=space.name,
                text=quoted(text),
                reason=space.why_absent(next(iter(mean.left_out), text)),
            )
        )
    weights: dict[str, float] = {}
    for word, weight in zip(mean.words, mean.weights.tolist(), strict=True):
        weights[word] = weights.get(word, 0) + weight
    shown = " · ".join([*mean.words[:_SHOWN_WORDS], "…"] if len(mean.words) > _SHOWN_WORDS else mean.words)
    note = _("Read as a phrase: the weighted mean of {words}.", words=shown)
    others = []
    if len(weights) > 1:
        others.append(Alternative(_("As separate words"), listed(list(weights))))
    if len(mean.words) == 2 and re.fullmatch(r"\w+-\w+", text):
        others.append(Alternative(_("As a subtraction"), written([Term(mean.words[0], 1), Term(mean.words[1], -1)])))
    vector = space.phrases.distinctive(mean.vector)
    return Phrase(
        terms=[Term(word, weight) for word, weight in weights.items()],
        note=_sentences(note, left_out_note(space, mean.left_out)),
        others=tuple(others),
        text=" ".join(text.split()),
        vector=vector / np.linalg.norm(vector),
        left_out=mean.left_out,
    )


def _list(typed: list[str], text: str, space: Space) -> Reading:
    known, note = find_listed(space, typed, compose=True)
    words = list(dict.fromkeys(known.values()))
    if len(words) < 2:
        for word in typed:  # one word is no list, so the others must be mended
            space.resolve(word)
        return replace(_one_thing(typed[0], space), others=())
    if len(words) > _MOST_MARKED:
        note = _sentences(_("The first {count} are marked.", count=_MOST_MARKED), note)
    others: tuple[Alternative, ...] = ()
    phrase = None
    if len(split_items(text, space)) == 1 and '"' not in text and len(text) <= _LONGEST:
        phrase = read_phrase(text, space).vector
        others = (Alternative(_("As one phrase"), f'"{text}"'),)
    return WordList(
        terms=[Term(word, 1 / len(words)) for word in words],
        note=_sentences(_("Read as a list of {words}.", words=counted(len(words), "word")), note),
        others=others,
        typed=tuple(dict.fromkeys(typed)),
        phrase=phrase,
    )


def _groups(groups: list[NamedWords], space: Space) -> Groups:
    typed = list(dict.fromkeys(word for group in groups for word in group.words))
    known, note = find_listed(space, typed, compose=True)
    words = list(dict.fromkeys(known.values()))
    read = _("Read as {groups} with {words}.", groups=counted(len(groups), "group"), words=counted(len(words), "word"))
    return Groups(
        terms=[Term(word, 1 / len(words)) for word in words],
        note=_sentences(read, note),
        others=(Alternative(_("As one list"), listed(typed)),),
        typed=tuple(typed),
        groups=groups,
    )


def _sentences(*notes: str) -> str:
    return joined(" ", filter(None, notes))
