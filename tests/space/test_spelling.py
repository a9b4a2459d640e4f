import copy
import unicodedata

import pytest

from explorer.space.space import AmbiguousWord, UnknownWord
from explorer.space.word_lists import find_listed, parse_pairs, parse_words
from tests.making import space_of

CAT = unicodedata.normalize("NFD", "고양이")


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("King", "king"),
        ("paris", "Paris"),
        ("nasa", "NASA"),
        ("iphone", "iPhone"),
        ("New York", "new_york"),
        ("new  york", "New_York"),
        ("new\xa0york", "new york"),
        ("ice cream", "icecream"),
        ("ice cream", "ice-cream"),
        ("icecream", "ice_cream"),
        ("rio de janeiro", "Rio_de_Janeiro"),
        ("COVID 19", "covid-19"),
        ("don’t", "don't"),
        ("Don't", "don’t"),
        ("don't", "dont"),
        (CAT, "고양이"),
        ("고양이", CAT),
        ("ＫＩＮＧ", "king"),
        ("\ufeffking\u200b", "king"),
        ("king?", "king"),
        ("Café", "cafe"),
        ("國王", "国王"),
        ("Река", "река_NOUN"),
        ("нью йорк", "нью::йорк_PROPN"),
        ("duck", "duck|VERB"),
        ("Tea kettle", "/c/en/tea_kettle"),
        ("river_NOUN", "river"),
    ],
)
def test_a_word_is_found_as_the_space_spells_it(typed, entry):
    assert space_of(["other", entry, "words"]).resolve(typed) == entry


@pytest.mark.parametrize(
    ("typed", "words"),
    [("año", ["ano", "niño"]), ("1 2", ["12"]), ("-5", ["5"]), ("vitamin", ["vitamin_C", "a", "b"]), ("c++", ["c"])],
)
def test_another_word_is_no_respelling(typed, words):
    with pytest.raises(UnknownWord):
        space_of(words).resolve(typed)


def test_the_exact_entry_wins_and_then_the_commonest():
    space = space_of(["Apple", "apple", "APPLE", "US", "Us"])
    assert [space.resolve(word) for word in ("apple", "APPLE", "aPPle", "us")] == ["apple", "APPLE", "Apple", "US"]


@pytest.mark.parametrize("entries", [["печь_VERB", "печь_NOUN"], ["/c/fr/печь", "/c/en/печь"], ["печь-v", "печь-n"]])
def test_several_tags_are_a_choice_but_a_list_takes_the_commonest(entries):
    space = space_of(entries)
    with pytest.raises(AmbiguousWord, match="Choose one") as caught:
        space.resolve("печь")
    assert caught.value.suggestions == entries
    assert str(copy.copy(caught.value)) == str(caught.value)
    assert find_listed(space, ["печь"])[0] == {"печь": entries[0]}


def test_spaces_join_words_only_where_something_else_separates_them():
    space = space_of(["man", "woman", "man-woman", "new_york", "usa"])
    assert parse_words("New York, man", space) == ["New York", "man"]
    assert parse_pairs("man woman\nNew York, USA", space) == [("man", "woman"), ("New York", "USA")]
