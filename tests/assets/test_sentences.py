"""The sentences that Senses comes with."""

import re
from collections import Counter

import pytest

from assets.recipes.blocklist import blocked_chinese, blocked_words, unfit_words
from explorer.features.senses.induction import MOST_SENSES
from explorer.features.senses.occurrences import find_in, pattern_for
from explorer.features.senses.sentences import (
    bundled_uses,
    collected_uses,
    collection,
    ready_senses,
    ready_titles,
    ready_uses,
)
from explorer.places import ASSETS
from tests.benchmarks.sentences import sentence_counts

FILES = ["ready.txt", "ready-chinese.txt"]


@pytest.mark.parametrize("file", FILES)
def test_each_ready_sentence_holds_its_word_once_and_is_not_repeated(file):
    wrong = []
    for sense in ready_senses(file):
        pattern = pattern_for(sense.word)
        wrong += [line for line in sense.sentences if len(find_in(line, pattern)) != 1]
    assert wrong == []
    counts = Counter(line for sense in ready_senses(file) for line in sense.sentences)
    assert [line for line, count in counts.items() if count > 1] == []


def test_ready_words_have_six_sentences_for_each_label_and_no_senses_yet():
    for uses in map(ready_uses, ready_titles()):
        assert 2 <= len(uses.given_names) <= MOST_SENSES and min(Counter(uses.given).values()) >= 6, uses.word
        assert uses.labels == uses.names == ()
    python = bundled_uses(" Python ").uses
    assert python.given_names == ("snake", "programming language")
    assert "Burmese" in " ".join(one.text for one in python.occurrences[: python.given.count(0)])


def test_no_bundled_sentence_has_a_blocked_word_and_the_collection_no_unfit_or_archaic_one():
    english, chinese = (" ".join(line for sense in ready_senses(file) for line in sense.sentences) for file in FILES)
    collected = set(re.findall("[a-z]+", " ".join(collection()).lower()))
    assert blocked_words().isdisjoint({*collected, *re.findall("[a-z]+", english.lower())})
    assert [word for word in blocked_chinese() if word in chinese] == []
    assert list(filter(unfit_words().fullmatch, collected)) == []
    assert collected.isdisjoint({"thou", "thee", "hath", "unto", "shalt"})


def test_the_collection_is_whole_sentences_each_once_in_under_10_mb():
    lines = collection()
    assert len(set(map(str.lower, lines))) == len(lines)
    assert [line for line in lines if not re.fullmatch(r'[A-Z][^\[\]{}<>]* .*[.?!]"?', line)] == []
    assert sum(path.stat().st_size for path in (ASSETS / "senses").iterdir()) <= 10_000_000


def test_nine_in_ten_common_words_find_ten_sentences(english):
    words = english.words[:5000]
    counts = dict(zip(words, sentence_counts(words), strict=True))
    assert sum(count >= 10 for count in counts.values()) >= 0.9 * len(words)
    for word in ("piano", "kitchen", "forget"):  # the index that counted agrees with the search itself
        uses = collected_uses(word).uses
        assert counts[word] == len({one.text for one in uses.occurrences})


def test_the_collection_says_how_many_it_drew_from_and_leaves_out_the_words_own_ready_set():
    uses = collected_uses("water").uses
    assert len(uses.places) == 120 and uses.total > 1000 and not uses.given
    assert set(collected_uses("python").uses.places).isdisjoint(ready_uses("python").places)
