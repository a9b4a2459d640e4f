import csv
import json
import os
import signal
import subprocess
import sys

import pytest

import explorer
from tests.making import ROOT, topic_text, written
from trainers.catalog import METHODS


@pytest.mark.torch
def test_an_untidy_folder_trains_with_every_method_and_one_table_compares_them(run, untidy):
    for name, method in METHODS.items():
        small = ["--dimensions", 8, "--epochs", 1, "--threads", 1] * method.needs_torch
        status, out, err = run("train", name, untidy, f"{name}.lexi", "--seed", 2, *small)
        assert (status, "Held-out loss" in out, "Skipped: cover.pdf" in err) == (0, True, True)
    files = [f"{name}.lexi" for name in METHODS]
    rows = json.loads(run("models", *files, "--json", "--csv", "table.csv")[1])
    assert [(row["method"], row["corpus"], row["options"]["seed"]) for row in rows] == [
        (name, "novels", 2) for name in METHODS
    ]
    assert [len(row["scores"]) for row in rows] == [3 * method.has_vectors for method in METHODS.values()]
    with open("table.csv", encoding="utf-8-sig") as file:
        assert [float(row["seconds"]) for row in csv.DictReader(file)] == pytest.approx(
            [row["seconds"] for row in rows]
        )
    assert len(run("models", *files)[1].splitlines()) == 1 + len(METHODS)


def test_corpus_counts_and_plots(run, untidy, qapp, tmp_path):
    facts = json.loads(run("corpus", untidy, "--json", "--plot", "zipf.svg")[1])
    assert (facts["files"], facts["tokens"], facts["vocabulary"]) == (4, 16_000, 80)
    assert "analogies" in facts["warnings"][-1] and ">Zipf" in (tmp_path / "zipf.svg").read_text(encoding="utf-8")


def test_evaluate(run, tmp_path):
    scores = json.loads(run("evaluate", "english", "--limit", 3000, "--json")[1])
    assert [list(score) for score in scores] == [["name", "score", "answered", "total"]] * 3
    written(tmp_path, ": royal\nman king woman queen\nman king woman apple\nman king woman zzzz\n", "mine.txt")
    out = run("evaluate", "english", "mine.txt", "--sections", "--mistakes", "wrong.csv")[1]
    assert out.splitlines()[2].split() == ["mine.txt:", "royal", "50.0%", "2/3"]
    assert (tmp_path / "wrong.csv").read_text().splitlines()[1:] == [
        "mine.txt,royal,man : king :: woman : ?,apple,queen"
    ]


def test_predict(run):
    (guess,) = json.loads(run("predict", "sample", "The President of the United", "--json", "--count", 1)[1])
    assert guess == {"word": "states", "probability": pytest.approx(0.8, abs=0.2)}
    _, out, err = run("predict", "sample", "the zzzz", "--surprise", "--json")
    assert [one["known"] for one in json.loads(out)] == [True, False] and "does not know “zzzz”" in err
    assert [line[:7] for line in run("predict", "sample", "It was", "--samples", 2)[1].splitlines()] == ["It was "] * 2


def test_fasttext_models_are_written_as_such_only_when_asked(run, corpus, tmp_path):
    for out in ("a.bin", "a.lexi"):
        run("train", "fasttext", corpus, out, "--epochs", 1)
    run("convert", "a.lexi", "b.bin", "--fasttext"), run("convert", "a.lexi", "c.bin")
    assert [bool(explorer.load(tmp_path / f"{name}.bin").ngrams("cats")) for name in "abc"] == [True, True, False]


@pytest.mark.parametrize("out", ["a.txt", "a.bin", "a.csv", "a.npz", "a.tsv", "a.lexi"])
def test_an_earlier_result_may_be_replaced(run, corpus, out):
    leave = [] if out == "a.lexi" else ["--replace"]
    assert [run("train", "ppmi", corpus, out, "--dimensions", 2, *leave)[0] for _ in range(2)] == [0, 0]


def test_refusals(run, corpus, tmp_path):
    texts = [written(tmp_path, topic_text(50), f"{name}.txt") for name in "abc"]
    run("train", "ngram", corpus, "counts"), run("train", "ppmi", corpus, "vectors")
    for arguments, cause in [
        (["train", "cbow", *texts], "is not word2vec text"),
        (["train", "cbow", *texts[:2]], "is not word2vec text"),
        (["train", "cbow", tmp_path, texts[0]], "part of the input"),
        (["train", "cbow", corpus, "out", "--min-count", 9999], "lower the minimum count"),
        (["neighbours", "counts", "cat1"], "has no vectors"),
        (["predict", "vectors", "cat1"], "does not predict"),
        (["predict", "english", "a"], "cannot predict"),
        (["predict", "counts", "a", "--count", 0], "from 1 up"),
        (["convert", "vectors", "out.bin", "--fasttext"], "has no subwords"),
        (["models"], "no models"),
    ]:
        status, _, err = run(*arguments)
        assert status == 1 and cause in err
    assert all(text.read_text() == topic_text(50) for text in texts)


@pytest.mark.skipif(os.name == "nt", reason="it sends a signal")
def test_ctrl_c_can_keep_what_was_learnt(corpus, tmp_path):
    code = "from explorer.cli import main, terminal\n"
    code += "terminal.ProgressLine.__call__ = lambda _, p: p.keepable and print(flush=True); main.main()"
    flags = ["train", "skipgram", corpus, tmp_path / "model", "--epochs", "1000", "--keep-partial"]
    with subprocess.Popen([sys.executable, "-c", code, *flags], cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert "% of the training, and saved" in process.stdout.read()
    assert 0 < explorer.load_model(tmp_path / "model").losses[-1][0] < 1000
