"""How a long sentence is shortened round its word."""

import pytest

from explorer.drawing.text import excerpt

BEFORE = "After a two-year investigation, officials announced that the company would face no "
AFTER = " whatsoever, although several of its directors had already resigned in disgrace."


@pytest.mark.parametrize("reach", [20, 21, 37, 50, 60])
def test_a_long_sentence_loses_only_whole_words_and_no_more_than_it_must(reach):
    before, word, after = excerpt((BEFORE, "charges", AFTER), reach)
    ends = [BEFORE[at + 1 :] for at, character in enumerate(BEFORE) if character == " "]
    starts = [AFTER[:at] for at, character in enumerate(AFTER) if character == " "]
    assert before == "…" + max((one for one in ends if len(one) <= reach), key=len)
    assert after == max((one for one in starts if len(one) < reach), key=len) + "…"
    assert word == "charges"


def test_a_short_sentence_is_whole():
    assert excerpt((BEFORE, "charges", AFTER)) == (BEFORE, "charges", AFTER)


def test_text_without_spaces_is_cut_at_its_reach():
    assert excerpt(("山" * 60 + " 上", "花", "开 " + "了" * 60), 40) == (
        "…" + "山" * 38 + " 上",
        "花",
        "开 " + "了" * 37 + "…",
    )
