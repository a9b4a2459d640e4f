"""Analogies, pairs and odd ones out: from what the user typed to a table, a picture and a verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from explorer.drawing.scene import Scene
from explorer.features.analogies.scenes import analogy_scene, odd_one_scene, pairs_scene
from explorer.features.analogies.solving import (
    AnalogyOptions,
    Scrutiny,
    odd_one_out,
    offset_agreement,
    own_words,
    scrutinise,
    solve,
)
from explorer.features.analogies.state import AnalogyState
from explorer.features.explore.open_space import OpenSpace
from explorer.space.neighbours import Match
from explorer.space.reading import read_sum, typed_terms
from explorer.space.space import Space, caseless
from explorer.space.word_lists import as_typed, find_listed, parse_pairs, parse_words, split_headings
from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined

_LISTED = 30


@dataclass(frozen=True, eq=False)
class Solution:
    matches: list[Match]
    scene: Scene
    remarks: list[str] = field(default_factory=list)  # how far to trust the result
    left_out: str = ""
    targets: list[str] | None = None  # the word behind each match, where a match is a pair
    lacks_words: bool = True  # otherwise `left_out` only says how the words were read


def solve_puzzle(opened: OpenSpace, state: AnalogyState) -> Solution:
    if state.mode == "pairs":
        return compare_typed_pairs(opened, state.pairs)
    if state.mode == "odd":
        return find_odd_one(opened, parse_words(state.odd, opened.space))
    return solve_analogy(opened, state.expression, state.options, _LISTED, state.expected or None)


def solve_analogy(
    opened: OpenSpace, text: str, options: AnalogyOptions, count: int = 10, expected: str | None = None
) -> Solution:
    reading = read_sum(text, opened.space)
    terms = reading.terms
    matches = solve(opened.index, terms, options, count)
    if not matches:
        raise UserError(_("The space has no words but the inputs. Allow inputs as answers, or open a larger one."))
    space = opened.space
    inputs = list(dict.fromkeys(word for word, _weight in terms))
    known, note = find_listed(space, [] if expected is None else [expected])
    expected = next(iter(known.values()), None)
    scrutiny = scrutinise(opened.index, terms, options, expected)
    remarks = [reading.note] if reading.note else []
    remarks += composed_notes(space, inputs) + sharing_notes(space, inputs)
    remarks += _remarks(scrutiny, own_words(space, terms), options, len(space))
    typed = [word for word, _weight in typed_terms(text, space)]
    labels = as_typed(known | dict(zip(typed, (word for word, _weight in terms), strict=True)))
    answer = matches[0].word
    are_names = bool(labels) and all(labels.get(word, word).istitle() for word in inputs)
    if are_names and space.spelling(answer.capitalize()) == answer:
        labels.setdefault(answer, answer.capitalize())
    return Solution(matches, analogy_scene(space, terms, answer, expected, labels), remarks, note)


def composed_notes(space: Space, words: list[str]) -> list[str]:
    return [
        _(
            "{word} is not in {name}. Its vector is composed from {ngrams}.",
            word=quoted(word),
            name=space.name,
            ngrams=counted(len(ngrams), "n-gram"),
        )
        for word in words
        if (ngrams := space.ngrams(word))
    ]


def sharing_notes(space: Space, words: list[str]) -> list[str]:
    """Say which of the words have no vector of their own, as in spaCy's smaller models."""
    notes = []
    for word in words:
        if not (others := space.sharing(word)):
            continue
        count = counted(len(others), "other word")
        name = space.words[space.row(word)]
        if name != word:
            notes.append(
                _(
                    "{word} shares its vector with {count}, and is listed as {name}.",
                    word=quoted(word),
                    count=count,
                    name=quoted(name),
                )
            )
        elif any(caseless(other) != caseless(word) for other in others):
            notes.append(_("{word} shares its vector with {count}.", word=quoted(word), count=count))
    return notes


def _remarks(scrutiny: Scrutiny, inputs: set[str], options: AnalogyOptions, size: int) -> list[str]:
    remarks = []
    if expected := scrutiny.expected:
        rank = (
            _("ranks {rank:,} of {size:,}", rank=expected.rank, size=size)
            if expected.rank
            else _("is an input, so it was left out")
        )
        remarks.append(
            _(
                "The expected {word} {rank}, with a score of {score:score}.",
                word=quoted(expected.word),
                rank=rank,
                score=expected.score,
            )
        )
    winner = quoted(scrutiny.open_winner)
    answer = quoted(scrutiny.answer)
    if scrutiny.open_winner not in inputs:
        remarks.append(_("{winner} wins even when the input words are allowed.", winner=winner))
    elif options.keep_inputs:
        remarks.append(
            _(
                "The input {winner} wins. Leave the inputs out, as published results do, and {answer} does.",
                winner=winner,
                answer=answer,
            )
        )
    else:
        remarks.append(_("The input words were left out. If they are allowed, {winner} wins.", winner=winner))
    if scrutiny.shortcuts:
        shortcuts = joined(_(" or "), map(quoted, scrutiny.shortcuts))
        remarks.append(
            _(
                "The sum is not needed: {answer} is already the nearest other word to {shortcuts}.",
                answer=answer,
                shortcuts=shortcuts,
            )
        )
    else:
        remarks.append(
            _("The arithmetic matters: {answer} is not the nearest other word to any one input.", answer=answer)
        )
    return remarks


def compare_typed_pairs(opened: OpenSpace, text: str) -> Solution:
    headings, rest = split_headings(text)
    solution = compare_pairs(opened, parse_pairs(rest, opened.space), headings)
    if not headings:
        return solution
    note = _("Took {first} and {second} as headings.", first=quoted(headings[0]), second=quoted(headings[1]))
    return replace(solution, left_out=joined(" ", filter(None, (note, solution.left_out))))


def compare_pairs(opened: OpenSpace, pairs: list[tuple[str, str]], headings: Sequence[str] = ()) -> Solution:
    space = opened.space
    spelt, left_out = find_listed(space, (word for pair in pairs for word in pair), compose=True)
    known = [(spelt[start], spelt[end]) for start, end in pairs if start in spelt and end in spelt]
    if not known:
        raise UserError(_("No pair is left to plot. {left_out}", left_out=left_out or _("List at least one.")))
    scores = offset_agreement(space, known)
    labels = as_typed(spelt)
    names = [" → ".join(labels.get(word, word) for word in pair) for pair in known]
    matches = [Match(name, score) for name, score in zip(names, scores, strict=False)]
    remarks = composed_notes(space, list(spelt.values())) + sharing_notes(space, list(spelt.values()))
    scene = pairs_scene(space, known, labels, headings)
    targets = [end for _start, end in known]
    return Solution(matches, scene, remarks, left_out, targets, lacks_words=len(known) < len(pairs))


def find_odd_one(opened: OpenSpace, words: list[str]) -> Solution:
    spelt, note = find_listed(opened.space, words, compose=True)
    for word in words:  # leaving one out could change the answer
        opened.space.resolve(spelt.get(word, word))
    ranking = odd_one_out(opened.space, list(spelt.values()))
    first, second = ranking[:2]
    close = second.score - first.score < 0.03
    remark = (
        _("It is a close call with {word}.", word=quoted(second.word)) if close else _("It is least like the others.")
    )
    verdict = _("{word} is the odd one. {remark}", word=quoted(first.word), remark=remark)
    remarks = [
        verdict,
        *composed_notes(opened.space, list(spelt.values())),
        *sharing_notes(opened.space, list(spelt.values())),
    ]
    return Solution(ranking, odd_one_scene(opened.space, ranking, as_typed(spelt)), remarks, note, lacks_words=False)
