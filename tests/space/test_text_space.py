import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.space.text_space import TextSpace, are_texts, names_of

LETTER = "Dear customer, thank you very much for writing to us about your order of "


def space_of(texts, **columns):
    return TextSpace("texts", texts, np.eye(len(texts), dtype=np.float32), columns=columns)


@given(st.lists(st.sampled_from(["a", "a (2)", " a", "a\n", "", " ", "∅", LETTER, LETTER + "tea", LETTER[:55] + "…"])))
def test_names_are_distinct_and_short_and_a_whole_text_finds_its_first_row(texts):
    space = space_of(texts)
    assert len(set(space.words)) == len(texts)
    assert all(0 < len(name) < 80 and name.isprintable() for name in space.words)
    assert [space.row(name) for name in space.words] == list(range(len(texts)))
    assert all(space.row(text) == texts.index(text) for text in texts if text)


def test_texts_that_begin_alike_keep_their_names_in_any_order():
    texts = [LETTER + what for what in ("tea", "coffee", "milk")]
    assert names_of(texts) == names_of(texts[::-1])[::-1]


@pytest.mark.parametrize(
    ("wanted", "rows"),
    [
        ("battery", [0, 3]),
        ("batter*", [0, 1, 3]),
        ("battery died", [0]),
        ("电池", [2]),
        ("don't", [1]),
        ("c++", [4]),
        ("usb", [2]),
    ],
)
def test_texts_are_found_by_whole_words(wanted, rows):
    texts = ["The BATTERY\n died.", "Batteries don’t last", "电池和USB线都坏了", "no battery", "c++ and cusb"]
    assert space_of(texts).containing(wanted).tolist() == rows


def test_ids_are_a_column_that_is_named_so_and_differs_throughout():
    space = space_of(list("abcd"), user_id=list("7789"), paid=list("1234"), reviewId=list("wxyz"), label=list("ppqq"))
    assert (space.ids, space.label_columns) == (list("wxyz"), ["label"])
    assert space_of(list("abcd")).part(np.array([3, 1])).ids == ["3", "1"]


def test_sentences_are_told_from_words_and_names():
    assert are_texts(["Great!", "The battery died in a day.", "It came late and broken."])
    assert are_texts(["电池很快就没电了，很失望。", "物流很快，包装也很好。"])
    assert not are_texts(["New York City", "Rio de Janeiro", "Paris"])
    assert not are_texts(["中华人民共和国", "电池", "没电"])
