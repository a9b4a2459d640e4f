"""Reads a sum of words such as `0.5 * (paris + rome) - "new york"`. Nothing is evaluated as code.

    sum     = product (("+" | "-") product)*
    product = ("+" | "-")* factor (("*" | "/")? factor)*      one factor is a word or a sum; the rest are numbers
    factor  = word | number | "(" sum ")"

The vocabulary decides what a word is, so `e-mail` and `c++` need no quotes. Operators and numbers may be full-width.
"""

import re
from collections.abc import Iterable
from itertools import groupby, takewhile
from typing import NamedTuple

from explorer.space.phrases import is_compound
from explorer.space.space import Space, UnknownWord
from explorer.space.word_lists import took_note
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _
from trainers.text.han import has_han

SIGNS = "+-*/()−–×÷＋－＊／（）—"
# A Chinese input method types the dash twice over. That is one minus, not two that cancel.
_OPERATORS = dict(zip(SIGNS, "+-*/()--*/+-*/()-", strict=True)) | {"——": "-"}
_ATOM = re.compile("——|[{0}]|[^{0}]+".format(re.escape(SIGNS)))
_CHUNK = re.compile(r'"((?:[^"]|"")+)"(?!")|“([^”]+)”|((?:(?!(?:——|[-+*/(−×＋－＊／（—])["“])[^\s])+|——|\S)')
_NUMBER = re.compile("[0-9０-９]+[.．]?[0-9０-９]*|[.．][0-9０-９]+")
_LONGEST = 2000
_DEEPEST = 30


class Term(NamedTuple):
    word: str
    weight: float


class _Token(NamedTuple):
    kind: str  # an operator, "word" or "number"
    text: str


class BadExpression(UserError):
    """The text is not a well-formed sum."""


class MissingSign(UnknownWord, BadExpression):
    """Two words stand side by side in a sum. `word` is both, and the suggestion quotes them as one phrase."""

    @property
    def cause(self) -> str:
        before, _gap, after = self.word.partition(" ")
        return _("There is no + or - between {before} and {after}.", before=quoted(before), after=quoted(after))

    @property
    def _remedy(self) -> str:
        if not self.suggestions:
            return _("Add one.")
        return _("Add one, or quote them as one phrase: {phrase}.", phrase=self.suggestions[0])


def parse(text: str, space: Space) -> list[Term]:
    """Return the words of the sum with their weights, in the order written and in the space's own spelling."""
    return parse_noting(text, space)[0]


def parse_noting(text: str, space: Space) -> tuple[list[Term], str]:
    """Return what `parse` does, and a note on the words that were not taken as they were typed."""
    terms = read_terms(text, space)
    known = {}
    for word, _weight in terms:
        parts = word.split("-")
        if space.meant(word) is None and len(parts) > 1 and all(map(space.spelling, parts)):
            hints = [" - ".join(parts), spell(" ".join(parts)), *space.suggest(word)]
            raise UnknownWord(word, space.name, hints, space.why_absent(word))
        known[word] = space.resolve(word)
    return [Term(known[word], weight) for word, weight in terms], took_note(space, known)


def read_terms(text: str, space: Space) -> list[Term]:
    """Read a sum as `parse` does, but let unknown words pass."""
    for whole in (text, text.strip(" \t\r\n"), text.strip()):
        if whole in space:
            return [Term(whole, 1.0)]
    if not text.strip():
        raise BadExpression(_("Nothing was asked. Type a word, or a sum such as king - man + woman."))
    if space.is_one_entry(text) or space.estimate_of(text):
        return [Term(text.strip(), 1.0)]
    if len(text) > _LONGEST:
        raise BadExpression(_("The expression is longer than {longest:,} characters. Shorten it.", longest=_LONGEST))
    try:
        return _Parser(_tokens(text, space, prefer_words=True), space).whole()
    except BadExpression as error:
        try:  # a large vocabulary holds junk such as "(king" and "-man"
            return _Parser(_tokens(text, space, prefer_words=False), space).whole()
        except BadExpression:
            raise error from None


def spell(word: str) -> str:
    """Return the word as it is written inside a sum: in quotes, if it could be taken for anything else."""
    plain = re.fullmatch(r"[^\s\"“]+", word) and not _NUMBER.fullmatch(word) and word[0] not in _OPERATORS
    return word if plain and not set(word) & set("()（）*/＊／") else '"' + word.replace('"', '""') + '"'


def written(terms: Iterable[Term], minus: str = "-") -> str:
    """Return the sum as text that `parse` reads back."""
    text = ""
    for word, weight in terms:
        size = f"{abs(weight):.6f}".rstrip("0").rstrip(".")
        text += f" {minus if weight < 0 else '+'} {'' if size == '1' else size + ' * '}{spell(word)}"
    return text.removeprefix(" + ").strip(" ")


def corrected(text: str, wrong: str, right: str, space: Space) -> str:
    """Return the text with a suggestion in place of an unknown word."""
    if text.strip() == wrong:
        return right
    replacement = spell(right) if right in space else right  # which may be a subtraction, or a phrase in quotes
    pattern = r"\s+".join(map(re.escape, wrong.split(" ")))
    return re.sub(rf'"{pattern}"|(?<!\w){pattern}(?!\w)', lambda _match: replacement, text)


def _tokens(text: str, space: Space, *, prefer_words: bool) -> list[_Token]:
    tokens = []
    for match in _CHUNK.finditer(text):
        if match[3] is None:
            tokens.append(_Token("word", match[2] or match[1].replace('""', '"')))
        else:
            tokens += _split_chunk(match[3], space, prefer_words)
    joined: list[_Token] = []
    for is_word, run in groupby(tokens, lambda token: token.kind == "word"):
        together = list(run)
        name = " ".join(token.text for token in together)
        if is_word and len(together) > 1 and (space.is_one_entry(name) or is_compound(name) or name.istitle()):
            together = [_Token("word", name)]  # New York needs no quotes
        joined += together
    return joined


def _split_chunk(chunk: str, space: Space, prefer_words: bool) -> list[_Token]:
    """Split text that has no spaces in it, keeping the longest known words whole."""
    atoms: list[str] = _ATOM.findall(chunk)
    if prefer_words and len(atoms) > 1 and chunk in space:
        return [_Token("word", chunk)]
    # In king-man+woman the hyphen is a minus. In an unknown e-mail it is not: that must be reported.
    hyphen_joins = not re.search(r"[+＋][^+]", chunk)
    tokens = []
    at = 0
    while at < len(atoms):
        if atoms[at] in _OPERATORS:
            tokens.append(_Token(_OPERATORS[atoms[at]], atoms[at]))
            at += 1
            continue
        end = at + 1
        for stop in range(at + 2, min(len(atoms), at + 16) + 1):
            ends_cleanly = stop == len(atoms) or atoms[stop] in _OPERATORS
            closes_bracket = _OPERATORS.get(atoms[stop - 1]) == ")" and not prefer_words
            if ends_cleanly and not closes_bracket and "".join(atoms[at:stop]) in space:
                end = stop
        while hyphen_joins and end + 1 < len(atoms) and atoms[end] == "-" and _joins(atoms[end - 1], atoms[end + 1]):
            end += 2
        if atoms[end : end + 2] == ["+", "+"] and (end + 2 == len(atoms) or atoms[end + 2] in _OPERATORS):
            end += 2
        word = "".join(atoms[at:end])
        tokens.append(_Token("number" if _NUMBER.fullmatch(word) else "word", word))
        at = end
    return tokens


def _joins(before: str, after: str) -> bool:
    """Say whether a hyphen between them could be part of a word. Chinese words have none."""
    is_wordlike = after not in _OPERATORS and not re.fullmatch(r"\d*[.．]\d+", after)
    return is_wordlike and not (has_han(before) and has_han(after))


class _Parser:
    def __init__(self, tokens: list[_Token], space: Space) -> None:
        self._space = space
        self._tokens = [*tokens, _Token("end", "")]
        self._at = 0
        self._depth = 0

    def whole(self) -> list[Term]:
        terms = self._sum()
        if self._next != "end":
            raise BadExpression(_("A closing bracket has no opening one. Remove it, or add the other."))
        if not all(abs(weight) < 1e12 for _word, weight in terms):
            raise BadExpression(_("A weight is too large. Use weights near 1, such as 0.5 or 2."))
        return terms

    @property
    def _next(self) -> str:
        return self._tokens[self._at].kind

    def _take(self) -> _Token:
        self._at += 1
        return self._tokens[self._at - 1]

    def _sum(self) -> list[Term]:
        terms = self._product()
        while self._next in ("+", "-"):
            terms += self._product()
        return terms

    def _product(self) -> list[Term]:
        weight = 1.0
        while self._next in ("+", "-"):
            weight *= -1 if self._take().kind == "-" else 1
        factors = [("*", self._factor())]
        while self._next in ("*", "/", "(", "word", "number"):
            if self._next in ("*", "/"):
                joiner = self._take().kind
            elif isinstance(factors[-1][1], str):
                joiner = "*"
            else:
                joiner = ""
            if not joiner:
                raise self._missing_sign()
            factors.append((joiner, self._factor()))
        vectors = [(joiner, factor) for joiner, factor in factors if isinstance(factor, list)]
        numbers = [(joiner, factor) for joiner, factor in factors if isinstance(factor, str)]
        if not vectors:
            if len(numbers) > 1:
                raise BadExpression(_('A weight needs a word after it. If a number is the word, quote it: 2 * "1987".'))
            return [Term(numbers[0][1], weight)]
        if len(vectors) > 1 or vectors[0][0] == "/":
            raise BadExpression(_("Words can be added and subtracted, but only multiplied or divided by a number."))
        for joiner, number in numbers:
            if (size := float(number.replace("．", "."))) == 0 and joiner == "/":
                raise BadExpression(_("The expression divides by zero. Divide by another number."))
            weight *= size if joiner == "*" else 1 / size
        return [Term(word, weight * inner) for word, inner in vectors[0][1]]

    def _missing_sign(self) -> MissingSign:
        before = self._tokens[self._at - 1].text
        after = [token.text for token in takewhile(lambda token: token.kind == "word", self._tokens[self._at :])]
        phrase = " ".join([before, *(after or [self._tokens[self._at].text])])
        return MissingSign(phrase, self._space.name, [spell(phrase)] if self._space.meant(phrase) else [])

    def _factor(self) -> list[Term] | str:
        """Return a sum of words, or a number still in writing."""
        token = self._take()
        if token.kind == "number":
            return token.text
        if token.kind == "word":
            return [Term(token.text, 1.0)]
        if token.kind != "(":
            where = _("before {text}", text=quoted(token.text)) if token.text else _("at the end")
            raise BadExpression(
                _("A word is missing {where}. Write the sum like this: king - man + woman.", where=where)
            )
        self._depth += 1
        if self._depth > _DEEPEST:
            raise BadExpression(_("Brackets are nested more than {deepest} deep. Remove some.", deepest=_DEEPEST))
        terms = self._sum()
        self._depth -= 1
        if self._take().kind != ")":
            raise BadExpression(_("A bracket is opened and never closed. Add the closing one."))
        return terms


def looks_like_a_sum(text: str) -> bool:
    return any(sign in text for sign in ("+", " - ", " – ", " — ", "−", "*", "＋", "－", "＊"))
