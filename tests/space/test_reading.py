"""What is typed, how it is read, and whether each remedy that is offered works."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explorer.features.explore.open_space import OpenSpace
from explorer.formats import bundled
from explorer.space.estimates import Placed
from explorer.space.expression import corrected
from explorer.space.groups import read_groups
from explorer.space.reading import Groups, Phrase, Sum, Word, WordList, read_query
from explorer.space.space import Space, UnknownWord, unit
from explorer.space.word_lists import parse_pairs
from tests.making import space_of
from trainers.base.errors import UserError

ENGLISH = bundled.read("english", None)
CHINESE = bundled.read("chinese", None)


def space_for(text):
    return CHINESE if bundled.able_to_answer(text, "english") == "chinese" else ENGLISH


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("King", Word, "king"),
        ("New York", Word, "newyork"),
        ("don’t", Word, "dont"),
        ("U.S.A.", Word, "usa"),
        ("words similar to happy", Word, "happy"),
        ("cat vs dog", WordList, "cat|dog"),
        ("king - man + woman = ?", Sum, "king|man|woman"),
        ("king – man + woman = queen", Sum, "king|man|woman"),
        ("king minus man plus woman", Sum, "king|man|woman"),
        ("man:king::woman:queen", Sum, "king|man|woman"),
        ("he'll", Phrase, "he"),
        ("cat dog", WordList, "cat|dog"),
        ("he she king queen", WordList, "he|she|king|queen"),
        ("Paris New Zealand Rome", WordList, "paris|New Zealand|rome"),
        ("cat, polar bear, and dog.", WordList, "cat|polar bear|dog"),
        ("cat\r\ndog\r\nhorse\r\n", WordList, "cat|dog|horse"),
        ("- cat\n- dog", WordList, "cat|dog"),
        ("c++, java, python", WordList, "java|python"),
        ("france\tparis\nitaly\trome\nspain\tmadrid", WordList, "france|paris|italy|rome|spain|madrid"),
        ("france: paris\nitaly: rome", WordList, "france|paris|italy|rome"),
        ("polar bear", Phrase, "polar|bear"),
        ("a part", Phrase, "a|part"),
        ('"cat dog"', Phrase, "cat|dog"),
        ("king-man", Phrase, "king|man"),
        ("battery died after two days", Phrase, "battery|died|after|two|days"),
        ("Hello, how are you?", Phrase, "hello|how|are|you"),
        ("Note: this is a test", Phrase, "note|this|is|a|test"),
        ("the war - a long one - ended", Phrase, "the|war|a|long|one|ended"),
        ("King - Man + Woman", Sum, "king|man|woman"),
        ("paris - france + south africa", Sum, "paris|france|south africa"),
        ("man:king::woman:?", Sum, "king|man|woman"),
        ("Man is to king as woman is to?", Sum, "king|man|woman"),
        ("animals: dog, cat", Groups, "dog|cat"),
        ("猫，狗、马", WordList, "猫|狗|马"),
        ("机器学习", Phrase, "机器|学习"),
        ("今天天氣很好，我們去公園散步。", Phrase, "今天|天气|很|好|我们|去|公园|散步"),
    ],
)
def test_text_is_read_in_one_way_and_every_other_reading_works(text, kind, words):
    space = space_for(text)
    reading = read_query(text, space)
    assert (type(reading), reading.words) == (kind, words.split("|")) and reading.note
    for other in reading.others:
        assert type(read_query(other.text, space)) is not kind


@pytest.mark.parametrize("token", ["cat dog", "cat, dog", "a: cat, dog", "cat - dog", "Cat", '"cat"'])
def test_an_entry_of_the_space_always_wins(token):
    reading = read_query(token, space_of(["cat", "dog", "a", token]))
    assert (type(reading), reading.words, reading.note) == (Word, [token], "")


def test_a_rare_joined_form_does_not_hide_a_list():
    words = [*ENGLISH.words, *(f"filler{number}" for number in range(20_000)), "catdog"]
    vectors = np.ones((len(words), 2), np.float32)
    space = Space("large", words, vectors, frequency=ENGLISH.frequency.as_listed(len(words)))
    assert read_query("cat dog", space).words == ["cat", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "animals: dog, cat, horse\nfruit: apple, pear, plum",
        "animals: dog cat horse; fruit: apple pear plum",
        "**animals:**\n- dog\n- cat\n- horse\n\n**fruit:**\n1. apple\n2. pear\n3. plum\n",
        "animals：dog，cat、horse\r\nfruit：apple，pear，plum",
        "animals\tdog\tcat\thorse\nfruit\tapple\tpear\tplum",
        "animals\tfruit\t\ndog\tapple\t\ncat\tpear\t\nhorse\tplum\t",
        "word\tkind\ndog\tanimals\ncat\tanimals\nhorse\tanimals\napple\tfruit\npear\tfruit\nplum\tfruit",
    ],
)
def test_groups_are_read_however_they_are_laid_out(text):
    assert read_groups(text, ENGLISH) == [("animals", ("dog", "cat", "horse")), ("fruit", ("apple", "pear", "plum"))]


@pytest.mark.parametrize("line", ["south africa pretoria", "south africa: pretoria", "south africa\tpretoria"])
def test_a_pair_may_hold_a_name_of_two_words(line):
    assert parse_pairs(line, ENGLISH) == [("south africa", "pretoria")]


def test_a_phrase_is_the_mean_by_smooth_inverse_frequency_without_the_common_direction():
    random = np.random.default_rng(0)
    words = ["the", "cat", "sat", *(f"w{number}" for number in range(1200))]
    counts = np.array([60_000, 40, 400, *random.integers(5, 500, 1200)])
    vectors = random.normal(0.3, 1, (len(words), 12)).astype(np.float32)
    shares = counts / counts.sum()
    weighted = unit(vectors) * (1e-4 / (1e-4 + shares))[:, None]
    common = unit(shares @ weighted)
    mean = weighted[[0, 1, 2, 0]].sum(axis=0)
    reading = read_query("The cat sat on the mat.", Space("counted", words, vectors, counts=counts))
    assert reading.left_out == ["on", "mat"] and "“mat”" in reading.note
    assert reading.vector == pytest.approx(unit(mean - (mean @ common) * common), abs=1e-4)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("elefant", "elephant"), ("sykology", "psychology"), ("acomodate", "accommodate"), ("Pariss", "paris")],
)
def test_the_word_that_was_meant_is_suggested_first(typed, meant):
    assert ENGLISH.suggest(typed)[0] == meant


@pytest.mark.parametrize(
    ("text", "space", "reason", "can_be_placed"),
    [
        ("covid", ENGLISH, "2014", True),
        ("1984", ENGLISH, "no numbers", False),
        ("река", ENGLISH, "Cyrillic", True),
        ("c++", ENGLISH, "“\\+”", True),
        ("新冠", CHINESE, "20,000", True),
        ("1984", space_of(["####", "year"]), "“####”", False),
        ("piano", OpenSpace.read("english", 500).space, "first 500 words", True),
    ],
)
def test_a_missing_word_comes_with_its_reason(text, space, reason, can_be_placed):
    with pytest.raises(UnknownWord, match=reason) as caught:
        read_query(text, space)
    assert caught.value.can_be_placed == can_be_placed


@pytest.mark.parametrize(
    "text",
    ["elefant", "cat, elefant", "kingg - man", "red  car - red + blue", "well-known + famous - cat", "cat + a-bomb"],
)
def test_every_suggestion_mends_the_text(text):
    with pytest.raises(UnknownWord) as caught:
        read_query(text, ENGLISH)
    assert caught.value.suggestions
    for right in caught.value.suggestions:
        assert read_query(corrected(text, caught.value.word, right, ENGLISH), ENGLISH).words


def test_words_that_are_held_out_are_placed_near_their_true_vectors():
    sentences = {  # model-written
        "violin": "She tuned the strings of her violin and lifted the bow as the orchestra began the concerto.",
        "malaria": "Malaria is a tropical disease that mosquitoes spread, and it causes fever.",
        "tulip": "In spring the tulip blooms from a bulb, with red or yellow petals.",
        "senator": "The senator voted against the bill and will run for election again.",
    }
    kept = [word for word in ENGLISH.words if word not in sentences]
    rest = Space("rest", kept, ENGLISH.vectors[ENGLISH.rows(kept)], frequency=ENGLISH.frequency.as_listed(len(kept)))
    space = rest.with_placed([Placed(word=word, sentences=(text,)) for word, text in sentences.items()])
    for word in sentences:
        reading = read_query(word.title(), space)
        cosines = ENGLISH.cosines(reading.direction(space))
        assert reading.words == [f"≈{word}"] and (cosines > cosines[ENGLISH.row(word)]).sum() < 50
        assert not rest.has_vector(word)


def test_a_space_that_has_the_word_keeps_its_own_vector():
    space = ENGLISH.with_placed([Placed(word="Cat", sentences=("A cat is a kind of lorry.",))])
    assert read_query("Cat", space).words == ["cat"]


_SMALL = space_of(["the", "cat", "dog", "new_york", "猫", "小狗", "c++", "река_NOUN", "река_VERB"])
_PIECES = [*_SMALL.words, "река", "New York", "x", "7", *' ,;:+-*/()"“”\t\n.?≈，：', "::", "\ud800"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(_PIECES), max_size=10).map("".join))
def test_any_text_gives_a_direction_or_a_refusal(text):
    try:
        direction = read_query(text, _SMALL).direction(_SMALL)
    except UserError:
        return
    assert np.linalg.norm(direction) == pytest.approx(1, abs=1e-4)


def test_a_dropped_vowel_is_not_taken_for_a_silent_letter():
    assert "king" in ENGLISH.suggest("kng", 2) and "knife" in ENGLISH.suggest("nife")


@pytest.mark.parametrize(
    "text",
    [
        "1. big → bigger\n2. small → smaller",
        "big = bigger\nsmall = smaller",
        "big - bigger, small - smaller",
        "| big | bigger |\n|---|:--|\n| small | smaller |",
    ],
)
def test_pairs_are_read_as_a_worksheet_has_them(text):
    assert parse_pairs(text, ENGLISH) == [("big", "bigger"), ("small", "smaller")]
