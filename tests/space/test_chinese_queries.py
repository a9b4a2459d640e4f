import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.space.expression import SIGNS, Term, corrected, looks_like_a_sum, parse, written
from explorer.space.han import TABLE, folded
from explorer.space.word_lists import find_listed, parse_pairs, parse_words
from tests.making import space_of
from trainers.base.errors import UserError

SIMPLIFIED = ["国王", "男人", "女人", "头发", "发展", "皇后", "以后", "里面", "看着", "干燥", "机器", "学习", "台湾"]
TRADITIONAL = ["國王", "男人", "女人", "頭髮", "發展", "皇后", "以後", "裡面", "看著", "乾燥", "機器", "學習", "臺灣"]
SPACE = space_of([*SIMPLIFIED, "卡拉-ok", "——", "（", "２", "1987", "king", "𠮷野"])
ROYAL = [("国王", 1), ("男人", -1), ("女人", 1)]


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("国王－男人＋女人", ROYAL),
        ("国王-男人+女人", ROYAL),
        ("国王　－　男人　＋　女人　", ROYAL),
        ("国王—男人+女人", ROYAL),
        ("国王——男人+女人", ROYAL),
        ("国王 —— 男人 + 女人", ROYAL),
        ("国王－（男人－女人）", ROYAL),
        ("“国王”——“男人”＋“女人”", ROYAL),
        ("国王-男人", ROYAL[:2]),
        ("０．５＊（国王＋女人）－男人／４", [("国王", 0.5), ("女人", 0.5), ("男人", -0.25)]),
        ("２×国王-．５×男人", [("国王", 2), ("男人", -0.5)]),
        ("卡拉-ok-男人＋女人", [("卡拉-ok", 1), *ROYAL[1:]]),
        ("“——”＋“２”", [("——", 1), ("２", 1)]),
    ],
)
def test_sums_are_read_as_an_input_method_types_them(text, terms):
    assert parse(text, SPACE) == terms


def test_a_full_width_sum_is_known_for_one():
    assert looks_like_a_sum("国王－男人") and looks_like_a_sum("国王＋女人") and not looks_like_a_sum("国王")


def test_a_full_width_zero_does_not_divide():
    with pytest.raises(UserError, match="divides by zero"):
        parse("国王／０．０", SPACE)


@pytest.mark.parametrize(("known", "typed"), [(SIMPLIFIED, TRADITIONAL), (TRADITIONAL, SIMPLIFIED)])
def test_a_word_in_the_other_script_is_taken(known, typed):
    space = space_of(known)
    for word, other in zip(known, typed, strict=True):
        assert parse(f"{other}－男人＋女人", space) == [(word, 1), *ROYAL[1:]]


def test_each_character_is_in_one_group_of_the_table():
    characters = "".join(TABLE.read_text(encoding="utf-8").splitlines()[1:])
    assert len(set(characters)) == len(characters) > 8000
    assert folded("國王 and 王后") == "国王 and 王后" and folded("猫") != folded("狗")


@pytest.mark.parametrize(("typed", "word"), [("ＫＩＮＧ", "king"), ("１９８７", "1987"), ("机器学习", "机器学习")])
def test_full_width_letters_and_two_words_in_a_row_are_taken(typed, word):
    assert parse(f"国王－{typed}", SPACE) == [("国王", 1), (word, -1)]


def test_a_hint_goes_into_a_sum_with_no_spaces():
    assert corrected("國王－男人＋女人", "國王", "国王", SPACE) == "国王－男人＋女人"


def test_lists_take_chinese_punctuation_and_either_script():
    assert parse_words("国王、男人，女人；皇后　机器", SPACE) == ["国王", "男人", "女人", "皇后", "机器"]
    for line in ("男人：女人", "男人： 女人", "男人→女人", "男人－女人", "男人——女人", "男人　女人"):
        assert parse_pairs(line, SPACE) == [("男人", "女人")]
    known, note = find_listed(SPACE, ["國王", "男人"])
    assert known == {"國王": "国王", "男人": "男人"} and note.startswith("Took")


@given(st.lists(st.builds(Term, st.sampled_from(SPACE.words), st.sampled_from([1, -1, 0.5])), min_size=1))
def test_written_sums_read_back(terms):
    assert parse(written(terms), SPACE) == terms


@given(st.lists(st.sampled_from([*SPACE.words, *SIGNS, *"“”　０５．國"]), max_size=12).map("".join))
def test_any_text_gives_known_words_or_a_refusal(text):
    try:
        terms = parse(text, SPACE)
    except UserError:
        return
    assert terms and all(SPACE.has_vector(word) for word, _ in terms)
