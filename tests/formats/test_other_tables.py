"""Vectors in JSON, workbooks, Parquet, tidy tables and shards, and the choice of their columns."""

import json

import numpy as np
import pandas
import pytest

import explorer
from tests.formats.checking import CLEAN, assert_refused, assert_same, only
from tests.formats.test_tables import named, packed, wide
from tests.making import as_text, space_of, written
from tests.trainers.text.test_table import workbook
from trainers.text.roles import AmbiguousColumns

LISTS = dict(zip(CLEAN.words, CLEAN.vectors.tolist(), strict=True))


def tidy(space, word="item1", axis="dimension", value="value", prefix=""):
    table = wide(space).rename(columns=lambda at: f"{prefix}{at + 1}").rename_axis(word).reset_index()
    return table.melt(word, var_name=axis, value_name=value)


SAVED = {
    "a mapping": json.dumps(LISTS, indent=1),
    "a wrapped mapping": json.dumps({"model": "x", "vectors": LISTS}),
    "two lists": json.dumps({"model": "x", "ids": list("abcdefgh"), "documents": [*LISTS], "e": [*LISTS.values()]}),
    "an entry on each line": "\n".join(json.dumps({word: vector}) for word, vector in LISTS.items()),
    "tidy with names": tidy(CLEAN, axis="name")
    .replace({"1": "w", "2": "x", "3": "y", "4": "z"})
    .assign(pos="n")
    .to_csv(),
    "pairs": json.dumps(list(LISTS.items())),
    "lines": "".join(json.dumps({"id": f"a{n}", "mot": w, "v": v}) + "\n" for n, (w, v) in enumerate(LISTS.items())),
    "nested": json.dumps(
        {"data": [{"input": w, "out": {"embedding": v}, "ids": list(range(9))} for w, v in LISTS.items()]}
    ),
    "records two deep": json.dumps(
        {"result": {"points": [{"payload": {"word": w}, "vector": v} for w, v in LISTS.items()]}, "status": "ok"}
    ),
    "columns beside records": json.dumps(
        {"embeddings": [*LISTS.values()], "documents": [*LISTS], "metadatas": [{"set": 1}] * 8, "included": ["all"]}
    ),
    "words as ids": "".join(
        json.dumps({"id": w, "values": v, "metadata": {"category": "ab"[n % 2]}}) + "\n"
        for n, (w, v) in enumerate(LISTS.items())
    ),
    "records": named(CLEAN).to_json(orient="records", double_precision=15),
    "split": wide(CLEAN).to_json(orient="split", double_precision=15),
    "by index": wide(CLEAN).to_json(orient="index", double_precision=15),
    "by column": wide(CLEAN).to_json(double_precision=15),
    "a workbook": workbook(Vectors=named(CLEAN).rename(columns={"word": "Слово"})),
    "Parquet with lists as text": packed(CLEAN, lambda vector: str(vector.tolist())).to_parquet(),
    "tidy": tidy(CLEAN).to_csv(index=False),
    "tidy with dimensions as floats": tidy(CLEAN).astype({"dimension": float}).assign(n=5.0).to_csv(index=False),
    "tidy with totals": tidy(CLEAN).to_csv(index=False) + "Total,80,1.5\n",
    "tidy from R": tidy(CLEAN, "Wort", "Achse", "Wert", "V").to_csv(sep=";", decimal=","),
    "tidy by word": tidy(CLEAN)
    .sort_values("item1", key=lambda w: w.map(CLEAN.words.index), kind="stable")
    .to_csv(sep="\t", index=False, header=False),
    "tidy Parquet": tidy(CLEAN).to_parquet(),
}


@pytest.mark.parametrize("name", SAVED)
def test_the_same_vectors_in_other_shapes(tmp_path, name):
    space = explorer.load(written(tmp_path, SAVED[name]))
    assert list(space.words) == CLEAN.words
    np.testing.assert_allclose(space.vectors, CLEAN.vectors, rtol=1e-6)


@pytest.mark.parametrize("shape", [(400, 3), (3, 400)])
@pytest.mark.parametrize("order", ["item1", "axis"])
@pytest.mark.parametrize(("axis", "fact"), [("n", None), ("n", int), ("n", "tag{}s".format), ("dimension", np.sqrt)])
def test_a_tidy_table_whose_first_rows_show_one_word_or_one_dimension(tmp_path, shape, order, axis, fact):
    space = space_of([f"w{n:03}x" for n in range(shape[0])], shape[1])
    table = tidy(space, axis=axis).sort_values("item1", kind="stable") if order == "item1" else tidy(space, axis=axis)
    if fact:
        table["fact"] = [fact(int(word[1:4]) % 7 + 2) for word in table["item1"]]
    assert_same(written(tmp_path, table.to_csv(index=False)), space)


@pytest.mark.parametrize("weigh", [int, np.log1p])
def test_words_that_head_the_dimensions_of_a_matrix_are_no_facts(tmp_path, weigh):
    contexts = ["time", "year", "count", "rank", "class", "day", "number", "all"] + [
        f"word{letter}" for letter in "abcdefghij"
    ]
    counts = pandas.DataFrame(np.random.default_rng(0).integers(0, 30, (8, 18)), CLEAN.words, contexts).map(weigh)
    space = explorer.load(written(tmp_path, counts.assign(Total=counts.sum(axis=1)).to_csv()))
    np.testing.assert_allclose(space.vectors, counts.to_numpy(), rtol=1e-6)
    assert list(space.metadata) == ["Total"]


@pytest.mark.parametrize("heading", ["class", "WC"])
def test_a_class_beside_named_features_is_a_fact(tmp_path, heading):
    table = pandas.DataFrame(
        space_of(8, 20).vectors, CLEAN.words, [f"feature{letter}" for letter in "abcdefghijklmnopqrst"]
    )
    table.insert(7, heading, [0, 1] * 4)
    space = explorer.load(written(tmp_path, table.to_csv()))
    assert space.vectors.shape[1] == 20 and list(space.metadata) == [heading]


def test_a_total_is_found_though_the_last_word_is_mean(tmp_path):
    space = space_of(["all", *CLEAN.words, "mean"], 4)
    table = wide(space)
    table.loc["Total"] = table.sum()
    assert_same(written(tmp_path, table.to_csv()), space, warning=["“Total”"])


def test_shards_with_no_headings_are_joined(tmp_path):
    space = space_of(24, 4)
    for number in range(3):
        part = wide(only(space, range(8 * number, 8 * number + 8)))
        written(tmp_path, part.to_csv(sep="\t", header=False), f"part-{number:05}")
    assert_same(tmp_path, space)


@pytest.mark.parametrize("heading", ["frequency", "词频", "yleisyys"])
@pytest.mark.parametrize("save", ["to_csv", "to_parquet"])
def test_a_frequency_stays_out_of_the_vector(tmp_path, heading, save):
    table = pandas.DataFrame(CLEAN.vectors, columns=list("wxyz")).assign(term=CLEAN.words)
    table[heading] = np.linspace(900.5, 10.25, 8)
    assert heading in assert_same(written(tmp_path, getattr(table, save)(index=False)), warning=[heading]).metadata


@pytest.mark.parametrize(("label", "how"), [("Total", "sum"), ("Yhteensä", "sum"), ("Moyenne", "mean")])
@pytest.mark.parametrize("style", [{}, {"sep": "\t", "header": False}])
def test_a_row_that_sums_up_the_others_is_no_word(tmp_path, label, how, style):
    table = wide(CLEAN)
    table.loc[label] = getattr(table, how)().round(3)
    assert_same(written(tmp_path, table.to_csv(**style)), warning=[label])


def test_a_row_of_deviations_goes_with_the_row_of_means(tmp_path):
    table = wide(CLEAN)
    table.loc["Mean"], table.loc["SD"] = table.mean().round(3), table.std().round(3)
    assert_same(written(tmp_path, table.to_csv()), warning=["“Mean”, “SD”"])


def test_the_word_total_and_an_average_for_unknown_words_stay(tmp_path):
    space = space_of([*CLEAN.words, "total"], 4)
    assert_same(written(tmp_path, wide(space).to_csv()), space)
    table = wide(CLEAN)
    table.loc["<unk>"] = table.mean()
    assert len(explorer.load(written(tmp_path, table.to_csv()))) == 9


@pytest.mark.parametrize(
    "name",
    [
        "train-{:05}-of-00012.parquet",
        "part.{}.parquet",
        "{:04}.parquet",
        "part-{:05}-ab.csv",
        "data_{}.parquet",
        "{}.part",
        "words-{:012}.csv",
    ],
)
def test_shards_are_one_space_in_their_order(tmp_path, name):
    space = space_of(24, 4)
    for number in range(12):
        part = named(only(space, [2 * number, 2 * number + 1]))
        written(tmp_path, part.to_parquet() if "parquet" in name else part.to_csv(index=False), name.format(number))
    assert_same(tmp_path, space)


def test_a_missing_shard_is_said_and_another_split_is_not_mixed_in(tmp_path):
    path = written(tmp_path, named(CLEAN).to_parquet(), "train-00000-of-00002.parquet")
    written(tmp_path, named(space_of(3, 4)).to_parquet(), "test-00000-of-00001.parquet")
    assert_same(path, warning=["1 of the 2 files"])
    assert_refused(tmp_path, "2 sets of vectors")


def test_rival_columns_are_named_by_the_user(tmp_path):
    other = space_of([f"mot{letter}" for letter in "abcdefgh"], 4, seed=5)
    table = pandas.DataFrame({"en": CLEAN.words, "fr/ca": other.words, "a": list(LISTS.values())})
    path = written(tmp_path, table.assign(b=other.vectors.tolist()).to_csv(index=False))
    with pytest.raises(AmbiguousColumns, match="“a”, “b”.*--vector-column"):
        explorer.load(path)
    with pytest.raises(AmbiguousColumns, match="“en”, “fr/ca”.*--word-column"):
        explorer.load(path, vector_column="a")
    assert_same(path, other, word_column="fr/ca", vector_column=4)
    part = explorer.load(written(tmp_path, named(CLEAN).to_csv()), vector_column="dim_1..dim_2")
    assert np.array_equal(part.vectors, CLEAN.vectors[:, 1:3])


@pytest.mark.parametrize("save", [as_text, lambda space: wide(space).to_csv()])
def test_a_named_encoding_is_used_without_a_warning(tmp_path, save):
    space = space_of(["señor", "año", "otter"], 4)
    assert_same(written(tmp_path, save(space).encode("cp437")), space, encoding="cp437")


def test_a_sheet_is_chosen_by_the_path(tmp_path):
    path = written(tmp_path, workbook(All=named(CLEAN), Few=named(only(CLEAN, range(3)))), "book.xlsx")
    assert_same(path, warning=["“All” was read", "book.xlsx/Few"])
    assert_same(path / "Few", only(CLEAN, range(3)))


@pytest.mark.parametrize("name", ["metadata.csv", "metadata.tsv", "vocab.jsonl", "words.xlsx", "labels.parquet"])
def test_labels_beside_a_matrix_may_have_line_breaks(tmp_path, name):
    space = space_of(["two\nlines", 'a "b"', *CLEAN.words], 4)
    table = pandas.DataFrame({"kind": list("ab" * 5), "Begriff": space.words})
    saved = {
        "csv": table.to_csv(index=False),
        "tsv": table.to_csv(index=False, sep="\t"),
        "jsonl": table.to_json(orient="records", lines=True),
        "xlsx": workbook(Words=table),
        "parquet": table.to_parquet(),
    }
    written(tmp_path, saved[name.partition(".")[2]], name)
    np.save(tmp_path / "vectors.npy", space.vectors)
    assert assert_same(tmp_path / "vectors.npy", space).metadata == {"kind": list("ab" * 5)}


@pytest.mark.parametrize("start", [b"RDX3\nX\n\0\0\0\x03", b"X\n\0\0\0\x03", b"A\n3\n262913\n"])
def test_r_data_is_refused_by_name(tmp_path, start):
    assert_refused(written(tmp_path, start + bytes(range(40))), "R data.*write.csv")


def test_counts_under_an_unknown_heading_are_no_dimension(tmp_path):
    table = pandas.DataFrame(CLEAN.vectors).rename(columns=lambda at: chr(ord("p") + at))
    table = table.assign(sana=CLEAN.words, lkm=[12, 9, 7, 5, 4, 3, 2, 2])
    assert_same(written(tmp_path, table.to_csv(index=False)), warning=["lkm"])
