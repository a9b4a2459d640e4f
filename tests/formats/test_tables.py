import csv
import re

import numpy as np
import pandas
import pytest

import explorer
from tests.formats.checking import CLEAN, assert_refused, assert_same, only
from tests.making import space_of, written

pytestmark = pytest.mark.usefixtures("either_parser")
ODD = space_of(
    ["otter", "a,b", 'say "hi"', '"', "null", "007", "a;b", "new york", "two\nlines", "#", "-0.25", "nan"], 30
)


def wide(space):
    return pandas.DataFrame(space.vectors, index=space.words)


def named(space):
    return wide(space).add_prefix("dim_").rename_axis("word").reset_index()


def packed(space, convert):
    return pandas.DataFrame({"text": space.words, "embedding": [convert(vector) for vector in space.vectors]})


SAVERS = {
    "words as the index": lambda space, **how: wide(space).to_csv(**how),
    "a named index": lambda space, **how: wide(space).rename_axis("Wort").to_csv(**how),
    "no header": lambda space, **how: wide(space).to_csv(header=False, **how),
    "named columns": lambda space, **how: named(space).to_csv(index=False, **how),
    "row numbers too": lambda space, **how: named(space).to_csv(**how),
    "row numbers and no header": lambda space, **how: named(space).to_csv(header=False, **how),
    "words last": lambda space, **how: wide(space).assign(token=space.words).to_csv(index=False, **how),
    "as R does": lambda space, **how: wide(space).add_prefix("V").to_csv(index_label=False, **how),
    "lists in a cell": lambda space, **how: packed(space, np.ndarray.tolist).to_csv(**how),
    "NumPy numbers in a cell": lambda space, **how: packed(space, list).to_csv(index=False, **how),
    "arrays in a cell": lambda space, **how: packed(space, lambda v: v.astype(float)).to_csv(index=False, **how),
}
STYLES = [
    {},
    {"sep": "\t"},
    {"sep": ";", "decimal": ",", "lineterminator": "\r\n"},
    {"decimal": ","},
    {"quoting": csv.QUOTE_ALL},
    {"sep": "\t", "quoting": csv.QUOTE_NONNUMERIC},
]


@pytest.mark.parametrize("space", [CLEAN, ODD], ids=["clean", "odd"])
@pytest.mark.parametrize("style", STYLES, ids=str)
@pytest.mark.parametrize("saver", SAVERS)
def test_whatever_pandas_saves(tmp_path, saver, style, space):
    with np.printoptions(precision=12):
        assert_same(written(tmp_path, SAVERS[saver](space, **style)), space)


CSV = named(CLEAN).to_csv(index=False, lineterminator="\n")
SPREADSHEETS = {
    "unicode text": CSV.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "a separator hint": "sep=;\n" + CSV.replace(",", ";"),
    "empty columns and rows": CSV.replace("\n", ",,\n") + ",,,,,,\n" * 30,
    "an empty first column": "," + CSV.replace("\n", "\n,").rstrip(","),
    "spaces after commas": CSV.replace(",", ", "),
    "typeset minus signs": CSV.replace("-", "−"),
    "typeset minus signs, tabs and no header": CSV.partition("\n")[2].replace("-", "−").replace(",", "\t"),
    "negatives in brackets": re.sub(r"-([\d.]+)", r"(\1)", CSV),
    "a minus after the number": re.sub(r"-([\d.]+)", r"\1-", CSV),
    "full-width digits": CSV.replace("0.", "０．"),
    "columns out of order": named(CLEAN).iloc[:, [3, 1, 0, 4, 2]].to_csv(index=False),
    "old Mac line ends": CSV.replace("\n", "\r"),
    "no last newline": CSV.rstrip(),
    "word2vec's header": "8,4,,,\n" + CSV.partition("\n")[2],
    "R's write.table": wide(CLEAN).add_prefix("V").to_csv(sep=" ", index_label=False, quoting=csv.QUOTE_NONNUMERIC),
}


@pytest.mark.parametrize("name", SPREADSHEETS)
def test_whatever_spreadsheets_save(tmp_path, name):
    assert_same(written(tmp_path, SPREADSHEETS[name]))


@pytest.mark.parametrize("title", ["River words", "River words,,,,", '"Run 2, final",2026,,,\n,,,,'])
def test_a_title_is_skipped_and_named(tmp_path, title):
    assert_same(written(tmp_path, f"{title}\n{CSV}"), warning=["title", "line 1"])


def test_excel_on_chinese_windows(tmp_path):
    space = space_of(["中国", "北京", "我们"], 4)
    assert_same(written(tmp_path, named(space).to_csv(index=False).encode("gbk")), space, warning=["GBK"])


@pytest.mark.parametrize("at", [1, 4])
@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("bad,0.5,,0.5,0.5", "missing or not a number"),
        ("bad,0.5,#NUM!,0.5,0.5", "missing or not a number"),
        ("bad,0.5,1 234,0.5,0.5", "missing or not a number"),
        ("bad,1 234,,0.5,0.5", "missing or not a number"),
        ("bad,0.5,0.5", "too few cells"),
        ("bad,0.5,0.5,0.5,0.5,0.5", "too many cells"),
        ('"stray,0.5,0.5', "too few cells"),
        (",0.5,0.5,0.5,0.5", "no word"),
    ],
)
def test_a_bad_row_spoils_only_itself(tmp_path, row, cause, at):
    lines = CSV.split("\n")
    assert_same(written(tmp_path, "\n".join([*lines[:at], row, *lines[at:]])), warning=[f"line {at + 1}", cause])


def test_a_first_row_that_counts_is_still_a_word(tmp_path):
    space = explorer.load(written(tmp_path, "otter,1,2,3\nheron,0.5,0.25,1\nwillow,0.5,0.75,2\n"))
    assert list(space.words) == ["otter", "heron", "willow"] and space.vectors.shape == (3, 3)


def test_a_cut_off_table_keeps_its_whole_rows(tmp_path):
    assert_same(written(tmp_path, CSV[:-30]), only(CLEAN, range(7)), warning=["cut short", "line 9"])


def test_other_columns_become_metadata_and_not_dimensions(tmp_path):
    counts, groups = [str(90 - n) for n in range(8)], list("aabbccdd")
    table = named(CLEAN).assign(count=counts, group=groups)[["count", "word", "group", *named(CLEAN).columns[1:]]]
    assert assert_same(written(tmp_path, table.to_csv())).metadata == {"count": counts, "group": groups}


def test_a_second_row_of_headings_costs_no_dimension(tmp_path):
    assert_same(written(tmp_path, CSV.replace("\n", "\ntext,m,kg,kg,kg\n", 1)), warning=["line 2"])


def test_a_header_alone_is_refused(tmp_path):
    assert_refused(written(tmp_path, CSV.partition("\n")[0]), "header but no vectors")


def test_a_table_with_words_across_is_refused(tmp_path):
    assert_refused(written(tmp_path, wide(CLEAN).T.to_csv()), "Transpose")
    assert_refused(written(tmp_path, wide(CLEAN).T.to_csv(index=False)), "Transpose")
    space = space_of(["the", "word", "name", "1987", *CLEAN.words], 6)  # some look like headings
    assert_refused(written(tmp_path, wide(space).T.to_csv()), "Transpose")


def test_the_column_whose_values_differ_holds_the_words(tmp_path):
    nodes = space_of([str(number) for number in range(100, 108)], 4)
    table = wide(nodes).add_prefix("d").rename_axis("node").reset_index().assign(label=list("aabbaabb"))
    for index in (True, False):
        assert assert_same(written(tmp_path, table.to_csv(index=index)), nodes).metadata == {"label": list("aabbaabb")}


def test_of_two_vector_columns_the_longer_is_opened(tmp_path):
    table = pandas.DataFrame({"lang": "en", "surface": CLEAN.words, "xy": CLEAN.vectors[:, :2].tolist()})
    table["embedding"] = CLEAN.vectors.tolist()
    for content in (table.to_csv(index=False), table.to_parquet()):
        assert_same(written(tmp_path, content), warning=["“embedding” was opened"])


def test_headings_in_the_middle_of_joined_files_are_no_word(tmp_path):
    joined = "".join(wide(only(CLEAN, rows)).rename_axis("word").to_csv() for rows in (range(5), range(5, 8)))
    assert_same(written(tmp_path, joined), warning=["headings again", "line 7"])


def test_vectors_that_numpy_abbreviated_are_refused(tmp_path):
    assert_refused(written(tmp_path, packed(space_of(5, 2000), str).to_csv()), "tolist")
