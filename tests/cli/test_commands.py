import csv
import json
import shutil

import numpy as np
import pytest
from gensim.models import KeyedVectors

import explorer
from tests.making import CASES

pytestmark = pytest.mark.usefixtures("qapp")


def test_info_sends_warnings_to_stderr(run):
    status, out, err = run("info", CASES / "48_word_twice.txt", "--json")
    info = json.loads(out)
    assert (status, info["count"], info["dimensions"]) == (0, 7, 4)
    assert "duplicate" in info["warnings"][0] and "duplicate" in err


def test_neighbours(run, english):
    out = run("neighbours", "english", "king", "--count", 3, "--json")[1]
    assert json.loads(out) == [match._asdict() for match in english.neighbours("king", 3)]


@pytest.mark.parametrize(("flags", "first"), [([], "rome"), (["--keep-inputs"], "italy")])
def test_analogy(run, flags, first):
    assert json.loads(run("analogy", "english", "paris - france + italy", "--json", *flags)[1])[0]["word"] == first


def test_analogy_tells_how_the_expected_answer_ranks(run, tmp_path):
    _, out, err = run("analogy", "english", "king - man + woman", "--expect", "queen", "--csv", "a.csv")
    assert out.startswith("queen") and "ranks 1 of 50,000" in err
    assert (tmp_path / "a.csv").read_text().startswith("word,score\nqueen,0.77")


def test_odd_one_out(run):
    assert run("odd-one-out", "english", "cat", "piano", "dog")[1].startswith("piano")


@pytest.mark.parametrize("method", ["pca", "tsne"])
@pytest.mark.parametrize(
    ("flags", "words"),
    [(["--count", 5], ["the", "to", "and", "of", "a"]), (["--words", "cat,dog"], ["cat", "dog"])],
)
def test_plot_writes_coordinates(run, tmp_path, method, flags, words):
    assert run("plot", "english", "a.csv", "--method", method, "--seed", 3, *flags)[0] == 0
    header, *rows = csv.reader((tmp_path / "a.csv").read_text().splitlines())
    assert header == ["word", "x", "y"] and [row[0] for row in rows] == words
    assert np.isfinite(np.array(rows)[:, 1:].astype(float)).all()


def test_plot_draws_pairs_and_names_what_it_left_out(run, tmp_path):
    status, _, err = run("plot", "english", "a.svg", "--pairs", "france paris; italy rome; spain madird")
    assert status == 0 and "try madrid" in err and ">rome<" in (tmp_path / "a.svg").read_text("utf-8")


@pytest.mark.parametrize("name", ["a.txt", "a.bin"])
def test_gensim_reads_what_convert_writes(run, english, tmp_path, name):
    assert run("convert", "english", name, "--limit", 300)[0] == 0
    back = KeyedVectors.load_word2vec_format(tmp_path / name, binary=name == "a.bin")
    assert back.index_to_key == list(english.words[:300]) and np.array_equal(back.vectors, english.vectors[:300])


@pytest.mark.parametrize("name", ["model", "model.lexi", "model.bin"])
def test_a_trained_model_is_a_space(run, corpus, name):
    assert run("train", "cbow", corpus, name, "--dimensions", 12, "--subsample", 0, "--threads", 1)[0] == 0
    assert explorer.load(name).vectors.shape == (80, 12)
    assert run("neighbours", name, "cat1")[1].startswith("cat")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["neighbours", "english", "Kingg"], "Did you mean king"),
        (["neighbours", "english", "king", "--count", "0"], "from 1 up"),
        (["neighbours", "english"], "required: TEXT"),
        (["neigbours", "english", "king"], "Did you mean the command neighbours"),
        (["info", "missing.txt"], "no such file"),
        (["analogy", "english", "king +"], "A word is missing"),
        (["plot", "english", "a.png", "--words", "qqqq"], "nothing to map"),
        (["plot", "english", "a.png", "--colour", "similarity"], "needs a word"),
        (["convert", "in.txt", "a.docx"], "Cannot tell a format"),
        (["convert", "in.txt", "in.txt"], "also the input"),
        (["train", "skipgram", "sample", "no/model"], "does not exist"),
        (["train", "skipgram", "sample", "model", "--window", "0"], "from 1 to 50"),
    ],
)
def test_a_refusal_is_one_line_on_stderr(run, tmp_path, arguments, cause):
    shutil.copy(CASES / "01_word2vec.txt", tmp_path / "in.txt")
    status, out, err = run(*arguments)
    assert status != 0 and out == "" and cause in err and err.count("\n") == 1


def test_health(run):
    assert json.loads(run("health", CASES / "57_zero_vector.txt", "--json")[1])["zero"] == ["pebble"]
    assert "Hubs" in run("health", CASES / "57_zero_vector.txt")[1]


def test_metadata_colours_and_filters_a_plot_and_a_conversion(run, tmp_path):
    pair = CASES / "41_projector_columns" / "tensors.tsv"
    assert run("plot", pair, "a.svg", "--colour", "group", "--where", "count=88..")[0] == 0
    svg = (tmp_path / "a.svg").read_text("utf-8")
    assert [text in svg for text in (">group:<", ">willow<", ">kettle<")] == [1, 1, 0]
    assert run("convert", pair, "a.npz", "--where", "group=b")[0] == 0
    assert list(explorer.load("a.npz").words) == ["heron", "pebble", "meadow"]


def test_a_composed_word_is_marked(run):
    _, out, err = run("neighbours", CASES / "71_fasttext.bin", "otters", "--json")
    assert len(json.loads(out)) == 9 and "composed from" in err and "<ot" in err
    assert "composed from" in run("odd-one-out", CASES / "71_fasttext.bin", "otters", "otter", "heron")[2]


def test_a_highlight_that_is_not_on_the_map_is_reported(run):
    assert "“piano” is not among" in run("plot", "english", "a.csv", "--count", 50, "--highlight", "piano")[2]


def test_cache(run):
    run("convert", "english", "a.bin", "--limit", 10_000)
    run("info", "a.bin")
    assert json.loads(run("cache", "--json")[1])["bytes"] > 12_000_000
    assert json.loads(run("cache", "--clear", "--json")[1])["bytes"] == 0
