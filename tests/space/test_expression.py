import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.space.expression import BadExpression, Term, corrected, parse, written
from explorer.space.space import UnknownWord
from tests.making import AWKWARD, space_of
from trainers.base.errors import UserError

SPACE = space_of(["king", "man", "woman", "e", "mail", "c", "2", "3.5", "r/w", *AWKWARD])


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("king", [("king", 1)]),
        ("king - man + woman", [("king", 1), ("man", -1), ("woman", 1)]),
        ("king-man+woman", [("king", 1), ("man", -1), ("woman", 1)]),
        ("king − man ＋ woman", [("king", 1), ("man", -1), ("woman", 1)]),
        ("king - (man - woman)", [("king", 1), ("man", -1), ("woman", 1)]),
        ("0.5 * (king + man) - 2 woman", [("king", 0.5), ("man", 0.5), ("woman", -2)]),
        ("(king + man) / 4", [("king", 0.25), ("man", 0.25)]),
        ("king * 3", [("king", 3)]),
        ("-king", [("king", -1)]),
        ("e-mail - mail", [("e-mail", 1), ("mail", -1)]),
        ("e - mail", [("e", 1), ("mail", -1)]),
        ("c++ - c + e-mail", [("c++", 1), ("c", -1), ("e-mail", 1)]),
        ("2 * (c++ + r/w)", [("c++", 2), ("r/w", 2)]),
        ('"new york" + 1987', [("new york", 1), ("1987", 1)]),
        ("new york", [("new york", 1)]),
        ('"-" + "("', [("-", 1), ("(", 1)]),
        ("水獭-man+king", [("水獭", 1), ("man", -1), ("king", 1)]),
    ],
)
def test_sums_are_read(text, terms):
    assert parse(text, SPACE) == terms


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Nothing was asked"),
        ("king +", "missing at the end"),
        ("(king + man", "never closed"),
        ("king + man)", "no opening"),
        ("king man", r"no \+ or -"),
        ("king * man", "only multiplied"),
        ("king / 0", "divides by zero"),
        ("(" * 200 + "king" + ")" * 200, "nested"),
        ("9" * 400 + " * king", "too large"),
    ],
)
def test_a_bad_sum_says_why(text, cause):
    with pytest.raises(BadExpression, match=cause):
        parse(text, SPACE)


def test_code_is_not_run(tmp_path):
    with pytest.raises(UserError):
        parse(f"__import__('pathlib').Path('{tmp_path}/ran').touch()", SPACE)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(("typed", "hint"), [("wmoan", "woman"), ("king-man", "king - man")])
def test_an_unknown_word_gets_hints(typed, hint):
    with pytest.raises(UnknownWord) as caught:
        parse(typed, SPACE)
    assert hint in caught.value.suggestions


def test_a_correction_touches_only_the_wrong_word():
    assert corrected("woman - ma + king", "ma", "man", SPACE) == "woman - man + king"


@given(st.lists(st.builds(Term, st.sampled_from(SPACE.words), st.sampled_from([1, -1, 0.5, -2.25])), min_size=1))
def test_written_sums_read_back(terms):
    assert parse(written(terms), SPACE) == terms


@given(st.lists(st.sampled_from([*SPACE.words, *'+-*/() "“', " ", "0", ".", "\n"]), max_size=12).map("".join))
def test_any_text_gives_known_words_or_a_refusal(text):
    try:
        terms = parse(text, SPACE)
    except UserError:
        return
    assert terms and all(SPACE.has_vector(word) for word, _ in terms)
