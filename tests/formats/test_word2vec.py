import gzip
import re

import numpy as np
import pandas
import pytest

import explorer
from tests.formats.checking import CLEAN, assert_refused, assert_same, only
from tests.making import as_binary, as_text, space_of, written

pytestmark = pytest.mark.usefixtures("either_parser")
HARMLESS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian with no mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "returns alone": lambda text: text.replace("\n", "\r"),
    "doubled returns": lambda text: text.replace("\n", "\r\r\n"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\t\n"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "mixed separators": lambda text: text.replace(" -", "\t-").replace(" 1", "  1"),
    "a tab after the word": lambda text: "\n".join(line.replace(" ", "\t", 1) for line in text.split("\n")),
    "a space after the word": lambda text: "\n".join(
        line.replace(" ", "\t").replace("\t", " ", 1) for line in text.split("\n")
    ),
    "decimal commas": lambda text: text.replace(".", ","),
    "decimal commas and tabs": lambda text: text.replace(".", ",").replace(" ", "\t"),
    "Python lists": lambda text: re.sub(r"(?m)^(\D+) (.*)", lambda m: f"{m[1]} [{m[2].replace(' ', ', ')}]", text),
    "commas between the values": lambda text: re.sub(r"(\.\d+) ", r"\1,", text),
    "indented": lambda text: " " + text.replace("\n", " \n "),
    "no last newline": str.rstrip,
    "a DOS end mark": lambda text: text + "\x1a",
}


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("change", HARMLESS)
def test_untidy_text_gives_the_clean_result(tmp_path, header, change):
    assert_same(written(tmp_path, HARMLESS[change](as_text(CLEAN, header))))


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize(
    "first", ["7", "1987", "-0.25", "new york", "pier 39", "a\xa0b", "\u3000", ". . .", "#", '"', ","]
)
@pytest.mark.parametrize("gap", [" ", "\t"])
def test_an_odd_first_word_is_a_word(tmp_path, header, first, gap):
    space = space_of([first, *CLEAN.words], 4)
    text = as_text(space_of(["FIRST", *CLEAN.words], 4), header).replace(" ", gap).replace("FIRST", first)
    assert_same(written(tmp_path, text), space)


@pytest.mark.parametrize("header", [True, False])
@pytest.mark.parametrize("gap", [" ", "\t"])
def test_the_words_may_all_be_numbers(tmp_path, header, gap):
    nodes = space_of([str(number) for number in (0, 1, 2, 3, 4, 5)], 3)
    assert_same(written(tmp_path, as_text(nodes, header).replace(" ", gap)), nodes)


def test_a_first_row_that_only_looks_like_a_header(tmp_path):
    space = explorer.load(written(tmp_path, "7 3\notter 0.5\nheron -0.25\n"))
    assert list(space.words) == ["7", "otter", "heron"] and space.vectors.ravel().tolist() == [3, 0.5, -0.25]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("bad 0.5 0.5", "too few values"),
        ("bad 0.5 0.5 0.5 0.5 0.5", "too many values"),
        ("bad 0.5 x 0.5 0.5", "not a number"),
        ("bad\tabout 0.5\t0.5\t0.5\t0.5", "not a number"),
        ("bad 0.5 nan 0.5 0.5", "not finite"),
        ("bad 0.5 1e39 0.5 0.5", "not finite"),
        ("bad 0.5 -1.#IND00 0.5 0.5", "not finite"),
        ("otter 0.5 0.5 0.5 0.5", "duplicate"),
        pytest.param("b" * 5000 + " 0.5 0.5 0.5 0.5", "over 4,000 bytes", id="long"),
    ],
)
def test_a_bad_row_is_skipped_and_named(tmp_path, row, cause):
    lines = as_text(CLEAN, header=False).split("\n")
    assert_same(written(tmp_path, "\n".join([*lines[:3], "", row, *lines[3:]])), warning=["line 5", cause])


@pytest.mark.parametrize("gap", [b"", b"\n"])
@pytest.mark.parametrize("block", [300, 1 << 20])
def test_words_in_a_binary_file_may_hold_spaces(tmp_path, monkeypatch, gap, block):
    monkeypatch.setattr("explorer.formats.kinds.word2vec_binary.BLOCK", block)
    endings = ["", " york", " dog", " a b c", " 水獭", " seventy"]
    space = space_of([f"w{n}{endings[n % 6]}" for n in range(600)], 20)
    assert_same(written(tmp_path, as_binary(space, gap)), space)


def test_huge_values_in_a_binary_file_are_kept(tmp_path):
    space = type(CLEAN)("test", CLEAN.words, CLEAN.vectors * np.float32(1e20))
    assert_same(written(tmp_path, as_binary(space)), space)


def test_a_cut_inside_the_last_of_many_long_numbers_is_noticed(tmp_path):
    text = as_text(CLEAN, header=False)
    assert_same(written(tmp_path, text[: text.rindex(".") + 2]), only(CLEAN, range(7)), warning=["cut short", "line 8"])


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_quoting_is_undone_even_if_it_first_shows_late(tmp_path, gap):
    space = space_of([*space_of(300).words, '"', 'a"b', "new york"], 3)
    assert_same(written(tmp_path, pandas.DataFrame(space.vectors, space.words).to_csv(sep=gap, header=False)), space)


def test_row_numbers_and_counts_stay_out_of_words_and_vectors(tmp_path):
    lines = as_text(CLEAN, header=False).splitlines(keepends=True)
    assert_same(written(tmp_path, "".join(f"{n} {line}" for n, line in enumerate(lines))))
    counted = "".join(line.replace(" ", f" {900 - n} ", 1) for n, line in enumerate(lines))
    assert assert_same(written(tmp_path, counted), warning=["metadata"]).metadata["column 2"][0] == "900"


def test_many_bad_rows_give_one_summary(tmp_path):
    text = as_text(space := space_of(300, 4), header=False) + "bad nan 0 0 0\n" * 200
    assert_same(written(tmp_path, text), space, warning=["200 lines", "line 301", "197 more"])


def test_a_title_and_a_wrong_header_are_named(tmp_path):
    assert_same(written(tmp_path, "My vectors, run 2\n" + as_text(CLEAN)), warning=["title", "line 1"])
    assert_same(written(tmp_path, "Some words of the river\n" + as_text(CLEAN, False)), warning=["title", "line 1"])
    assert_same(written(tmp_path, as_text(CLEAN).replace("8 4", "5 4")), warning=["line 1", "declares 5 words"])
    assert_same(written(tmp_path, as_text(CLEAN).replace("8 4", "8 300")), warning=["declares 300 dimensions"])


@pytest.mark.parametrize(
    ("codec", "words", "name"),
    [
        ("gbk", "中国 北京 我们 今天 学校", "GBK"),
        ("big5", "中國 台北 我們 今天 學校", "Big5"),
        ("shift_jis", "日本 東京 わたし 今日 学校", "Shift JIS"),
        ("euc_kr", "한국 서울 우리 오늘 학교 사람 시간 나라 바다 하늘", "EUC-KR"),
        ("cp1251", "россия москва мы сегодня школа", "Windows-1251"),
        ("cp1252", "the café naïve don’t straße", "Windows-1252"),
        ("cp1250", "się nie książka żółw", "Windows-1250"),
        ("koi8-r", "река выдра вода", "KOI8-R"),
    ],
)
def test_a_legacy_encoding_is_guessed_and_said(tmp_path, codec, words, name):
    space = space_of(words.split(), 4)
    assert_same(written(tmp_path, as_text(space).encode(codec)), space, warning=[name])


def test_two_broken_words_both_stay(tmp_path):
    text = as_text(space_of(["水獭", "苍鹭", "ONE", "TWO"], 4)).encode()
    space = explorer.load(written(tmp_path, text.replace(b"ONE", b"a\xe6").replace(b"TWO", b"a\xe7")))
    assert list(space.words) == ["水獭", "苍鹭", "a�", "a��"] and "line 4" in space.warnings[0]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("whole", [as_text(CLEAN).encode(), as_binary(CLEAN)], ids=["text", "binary"])
def test_a_cut_anywhere_gives_true_rows_and_a_warning(tmp_path, whole, pack):
    whole = pack(whole)
    for length in range(len(whole) // 2, len(whole) * 3 // 4):
        space = explorer.load(written(tmp_path, whole[:length]))
        assert "cut short" in " ".join(space.warnings)
        assert list(space.words) == CLEAN.words[: len(space)]
        assert np.array_equal(space.vectors, CLEAN.vectors[: len(space)])


@pytest.mark.parametrize("content", [as_text(CLEAN) + "bad row\n", as_binary(CLEAN)[:-5]], ids=["text", "binary"])
def test_a_limit_says_nothing_of_the_rest(tmp_path, content):
    assert_same(written(tmp_path, content), only(CLEAN, range(3)), limit=3)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("5 300\n", "header but no vectors"),
        (b"2 999999999\nword " + bytes(range(256)), "limit is 1 to 20,000"),
        ("word" + " 0.5" * 30_000 + "\n", "limit is 1 to 20,000"),
        (as_text(CLEAN) + "x" * 2_000_000, "line of over"),
        ("the 1061396\nof 593677\nand 416629\n", "does not have a word and"),
        ('{"otter": 5, "heron": 7}', "is JSON"),
        ('{"word":"otter","score":0.5}\n' * 9, "is JSON"),
        ("tiger\tcat\t7.35\nbook\tpaper\t7.46\nplane\tcar\t5.77\n", "does not have a word and"),
        (bytes(range(256)) * 9, "binary file of an unknown kind"),
        (b"7z\xbc\xaf\x27\x1c", "Unpack it"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_what_is_not_vectors_is_refused(tmp_path, content, cause, monkeypatch):
    monkeypatch.setattr("explorer.formats.text.parsing.BLOCK", 1 << 16)
    assert_refused(written(tmp_path, content), cause)
