"""Finding, naming and judging senses, on made-up vectors and substitutes whose truth is known."""

from dataclasses import replace
from itertools import combinations, permutations, product

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from explorer.features.models.opening import open_text_model
from explorer.features.senses import induction
from explorer.features.senses.clues import gather
from explorer.features.senses.clustering import Evidence, combine, find_senses, refine, sample_of
from explorer.features.senses.naming import name_senses
from explorer.features.senses.occurrences import find_all
from explorer.features.senses.senses import Verdict, agreement, assess, study
from explorer.features.senses.separation import (
    BY_LAYERS,
    BY_SUBSTITUTES,
    Likeness,
    Threshold,
    in_one_sentence,
    least_margin,
    substitute_vectors,
)
from explorer.features.senses.state import Finder, SenseOptions, Uses
from explorer.features.senses.summary import verdict_lines
from explorer.space.space import unit
from trainers.text_model import Guess, Occurrence

RIVER = ["river", "shore", "stream", "shores", "creek", "beach", "lake", "canal", "coast", "pond"]
MONEY = ["lender", "account", "loan", "company", "mortgage", "cash", "credit", "savings", "fund", "branch"]


def clumps(sizes, apart=12):
    labels = np.repeat(np.arange(len(sizes)), sizes)
    noise = np.random.default_rng(len(sizes)).normal(size=(len(labels), 40))
    return (2 + noise + apart * np.eye(40)[labels]).astype(np.float32), labels


def layer_of(vectors):
    return induction.lay_out(vectors, ["a"] * len(vectors), len(vectors))


def found(vectors, count=0, forms=None, texts=None):
    forms = forms or ["a"] * len(vectors)
    rows = [
        Occurrence(f"{form} {text}", 0, len(form)) for form, text in zip(forms, texts or range(len(forms)), strict=True)
    ]
    evidence = Evidence(unit(vectors), unit(vectors - vectors.mean(axis=0)), 0.2)
    return find_senses(evidence, rows, Likeness(unit(vectors)[sample_of(len(rows))], BY_LAYERS, 0.3), count)


def guesses_from(pools, word="bank"):
    """Each occurrence gets the word itself, some function words, and six words of its pool."""
    random = np.random.default_rng(0)
    return [[Guess(one, 0.1) for one in (word, "the", "it", *random.permutation(pool)[:6])] for pool in pools]


def with_substitutes(pools, vectors=None, forms=None):
    rows = find_all("bank", [f"It is {at} by the {form}." for at, form in enumerate(forms or ["bank"] * len(pools))])[0]
    if vectors is None:
        vectors = clumps([len(pools)])[0]
    clues = gather("bank", rows, guesses_from(pools), len(rows))
    evidence = combine(np.stack([vectors] * 4, axis=1), clues, len(rows), is_elmo=False)
    return clues, find_senses(evidence, rows, Likeness(substitute_vectors(clues.substitutes), BY_SUBSTITUTES))


def names_from_context(word, lines, labels):
    rows = find_all(word, lines)[0]
    clues = gather(word, rows, [[] for _row in rows], len(rows))
    return [name.split(", ") for name in name_senses(clues, np.array(labels))]


def uses_with(labels, given=()):
    return Uses(
        word="a",
        places=tuple((f"a {at}", 0, 1) for at in range(len(labels))),
        labels=tuple(labels),
        names=tuple(map(str, range(max(labels) + 1))),
        given=tuple(given),
        given_names=tuple(map(str, range(max(given, default=-1) + 1))),
    )


@pytest.mark.parametrize("count", [2, 3])
def test_after_refining_no_single_move_lowers_the_k_means_cost(count):
    def inertia(labels):
        return sum(np.square(points[labels == one] - points[labels == one].mean(axis=0)).sum() for one in set(labels))

    points = np.random.default_rng(count).normal(size=(12, 20))
    start = np.arange(12) % count
    labels = refine(points @ points.T, start)
    assert inertia(labels) < inertia(start)
    for at, other in product(range(12), range(count)):
        assert inertia(np.where(np.arange(12) == at, other, labels)) >= inertia(labels) - 1e-9


def test_the_margin_is_that_of_mean_cosines_between_different_sentences():
    vectors, labels = clumps([5, 7], apart=6)
    vectors = unit(vectors)
    rows = [Occurrence(f"a {max(at, 1)}", 0, 1) for at in range(12)]  # the first two share a sentence
    pairs = [(a, b) for a, b in combinations(range(12), 2) if (a, b) != (0, 1)]
    first, between, second = (
        np.mean([vectors[a] @ vectors[b] for a, b in pairs if labels[a] + labels[b] == kind]) for kind in range(3)
    )
    expected = 1 - between / np.sqrt(first * second) - (0.1 + 0.2 * (1 / 4 + 1 / 7) + 0.3)
    by_form = np.equal.outer(labels, labels)
    margin = least_margin(vectors @ vectors.T, by_form, in_one_sentence(rows), labels, Threshold(0.1, 0.2, 0.3))
    assert margin == pytest.approx(expected, abs=1e-5)


def test_one_sentence_that_repeats_the_word_is_no_sense():
    vectors = clumps([12, 3])[0]
    assert found(vectors).max() == 1
    assert not found(vectors, texts=[*range(12), "again", "again", "again"]).any()


def test_identical_occurrences_are_one_sense_whatever_is_asked():
    assert not found(np.ones((5, 8), np.float32), count=3).any()


@pytest.mark.parametrize("sizes", [[12], [12, 12], [14, 12, 10], [12] * 5, [3, 2], [400, 250]])
def test_the_number_of_senses_is_found_and_the_largest_comes_first(sizes):
    vectors, labels = clumps(sizes)
    assert adjusted_rand_score(labels, found(vectors)) == 1
    assert np.bincount(found(vectors)).tolist() == sizes


def test_a_number_that_is_asked_for_is_given_even_for_one_clump():
    assert found(clumps([12])[0], count=3).max() == 2
    assert not found(clumps([12, 12])[0], count=1).any()


def test_inflection_is_not_taken_for_a_sense():
    vectors, labels = clumps([24, 24])
    vectors[::2, -1] += 6
    assert adjusted_rand_score(labels, found(vectors, forms=["run", "ran"] * 24)) == 1


def test_a_sense_that_is_mostly_in_one_form_is_still_found():
    vectors, labels = clumps([8, 8])
    assert adjusted_rand_score(labels, found(vectors, forms=["tear"] * 8 + ["tears"] * 8)) == 1


def test_substitutes_part_senses_that_the_vectors_hardly_do_and_name_them():
    clues, labels = with_substitutes([RIVER] * 16 + [MONEY] * 4, clumps([16, 4], apart=2)[0])
    assert labels.tolist() == [0] * 16 + [1] * 4
    river, money = (name.split(", ") for name in name_senses(clues, labels))
    assert set(river) < set(RIVER) and set(money) < set(MONEY) and len(river) == len(money) == 3
    assert not {"shore", "shores"} <= set(river)


@pytest.mark.parametrize(
    ("word", "guessed", "first", "antonym"),
    [
        ("fire", ["hired", "resigned", "promoted", "dismissed"], "dismissed", "hired"),
        ("Cold", ["hot", "wet", "windy", "icy"], "icy", "hot"),
    ],
)
def test_a_name_starts_with_a_synonym_and_has_no_antonym(word, guessed, first, antonym):
    rows = find_all(word, [f"{word} {at}" for at in range(4)])[0]
    clues = gather(word, rows, [[Guess(one, 0.1) for one in (word, *guessed)]] * 4, 4)
    name = name_senses(clues, np.zeros(4, np.intp))[0].split(", ")
    assert name[0] == first and antonym not in name and len(name) == 3


def test_clumps_with_the_same_substitutes_are_one_sense():
    """As subject and object are."""
    assert not with_substitutes([RIVER] * 20, clumps([10, 10])[0])[1].any()


def test_a_plural_with_plural_substitutes_is_no_sense():
    pools = [["cat", "lion", "horse", "wolf", "bear", "goat"], ["cats", "lions", "horses", "wolves", "bears", "goats"]]
    forms = ["bank"] * 10 + ["banks"] * 10
    assert not with_substitutes([pools[0]] * 10 + [pools[1]] * 10, clumps([10, 10])[0], forms)[1].any()


def test_guesses_at_a_word_in_pieces_are_not_used():
    rows = find_all("bank", ["By the bank."] * 4)[0]
    clues = gather("bank", rows, guesses_from([RIVER] * 4, word="ban"), 4)
    assert clues.meanings is None and not any(clues.substitutes)


def test_another_language_gets_no_topic_from_the_english_vectors():
    rows = find_all("Bank", ["Wir sitzen auf einer Bank zwischen Bäumen.", "Meine Bank verlangt hohe Gebühren."])[0]
    assert gather("Bank", rows, [[], []], 2).topics is None


def test_without_substitutes_senses_are_named_by_the_words_that_tell_them_apart():
    lines = ["the big river bank", "a big bank of the river", "the big bank has money", "big money in the banks"]
    assert [words[0] for words in names_from_context("bank", lines, [0, 0, 1, 1])] == ["river", "money"]


def test_chinese_senses_are_named_by_words():
    lines = ["我们在市场买苹果。", "我们的市场没有苹果。", "我们研究苹果的技术。", "苹果的技术是我们的。"]
    names = names_from_context("苹果", lines, [0, 0, 1, 1])
    assert [words[0] for words in names] == ["市场", "技术"] and not {"我们", "的", "苹果"} & set(sum(names, []))


def test_a_name_comes_from_the_topic_when_no_word_is_repeated():
    lines = ["昨天我吃了苹果和香蕉。", "葡萄比苹果甜。", "昨天苹果发布了手机。", "电脑和软件都是苹果的。"]
    fruit, company = names_from_context("苹果", lines, [0, 0, 1, 1])
    assert {"香蕉", "葡萄"} <= set(fruit) and {"手机", "电脑"} <= set(company)


@pytest.mark.parametrize(("size", "verdict"), [(1, Verdict.TOO_FEW), (7, Verdict.TOO_FEW), (8, Verdict.ONE)])
def test_one_sense_is_claimed_only_from_enough_sentences(size, verdict):
    assert assess(uses_with([0] * size), layer_of(clumps([size])[0])).verdict is verdict


def test_copies_of_two_sentences_are_too_few_to_tell():
    uses = replace(uses_with([0] * 20), places=(("a b", 0, 1), ("a c", 0, 1)) * 10)
    assert assess(uses, layer_of(clumps([20])[0])).verdict is Verdict.TOO_FEW


def test_the_typical_sentence_is_the_one_at_the_centre_of_its_sense():
    vectors, labels = clumps([9, 9])
    vectors[4] = vectors[:9].mean(axis=0)
    vectors[11] = vectors[9:].mean(axis=0)
    assessment = assess(uses_with(labels.tolist()), layer_of(vectors))
    assert assessment.verdict is Verdict.SEVERAL and assessment.typical == [4, 11]
    assert assess(uses_with([0] * 9), layer_of(vectors[:9])).typical == [4]


def test_agreement_is_the_best_pairing_and_scikit_learns_index():
    random = np.random.default_rng(0)
    labels, given = random.integers(3, size=30), random.integers(-1, 3, size=30)
    known = given >= 0
    best = max((np.array(order)[labels] == given).sum() for order in permutations(range(3)))
    uses = uses_with(labels.tolist(), given.tolist())
    assert agreement(uses) == (best, known.sum(), pytest.approx(adjusted_rand_score(given[known], labels[known])))
    assert agreement(replace(uses, given=(), given_names=())) is None


def test_sentences_that_differ_only_in_a_number_are_one_sense():
    lines = [f"The bank lent {number} pounds to the farmer." for number in (1, 2, 3, 4, 1000, 2000, 3000, 4000)]
    uses = Uses(word="bank", places=tuple(find_all("bank", lines)[0]))
    assert study(open_text_model("elmo"), uses, SenseOptions()).assessment.verdict is Verdict.ONE


def test_one_sense_says_how_to_look_for_more_unless_that_number_was_chosen():
    def said(count):
        uses = replace(uses_with([0] * 10), found_by=Finder(model="elmo", options=SenseOptions(count=count)))
        return " ".join(verdict_lines(uses, assess(uses, layer_of(clumps([10])[0]))))

    assert "choose the number" in said(0)
    assert "choose the number" not in said(1)
