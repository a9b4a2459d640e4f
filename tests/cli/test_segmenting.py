import csv
import io
import json
import sys
from pathlib import Path

import pytest

from explorer.features.segment.segmenting import SAMPLE_SENTENCES
from tests.trainers.segment.test_reading import conllu

RAW = SAMPLE_SENTENCES.read_text("utf-8").replace(" ", "")


def test_segment_prints_each_line_with_spaces(run):
    Path("in.txt").write_text("狗蹲在墙角\r\n\r\n  我们\t在学校学习Python 3。", "gb18030", newline="")
    status, out, err = run("segment", "lstm", "in.txt")
    assert (status, out) == (0, "狗 蹲 在 墙角\n\n  我们\t在 学校 学习 Python 3 。\n") and "guessed as GBK" in err
    assert run("segment", "lstm", "in.txt", "--out", "out.txt")[1] == "" and Path("out.txt").read_text("utf-8") == out
    assert json.loads(run("segment", "LSTM", "in.txt", "--json")[1])[:2] == [["狗", "蹲", "在", "墙角"], []]


def test_segment_reads_standard_input_and_a_dictionary(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("南京市长江大桥".encode())))
    Path("mine.txt").write_text("南京\n市长\n江大桥", "utf-8")
    assert run("segment", "crf", "-", "--dictionary", "mine.txt")[1] == "南京 市长 江大桥\n"


def test_a_segmenter_is_trained_scored_and_used_on_a_corpus(run):
    status, out, _ = run("train", "crf", "sample", "mine.lexi", "--templates", "C-1 C0 C1 C0C1")
    assert status == 0 and "Word F1" in out
    assert json.loads(run("segment", "mine.lexi", "sample", "--score", "--json")[1])["f1"] > 0.95
    assert "crf" in run("models", "mine.lexi")[1].lower()
    Path("raw.txt").write_text(RAW, "gbk")
    status, _, err = run("train", "skipgram", "raw.txt", "words.lexi", "--segmenter", "mine.lexi", "--epochs", "1")
    assert status == 0 and "split into words by mine" in err and run("neighbours", "words.lexi", "我们")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["segment", "jieba", "raw.txt"], "no segmenter named"), (["segment", "crf", "gone.txt"], "no such file"),
        (["segment", "raw.txt", "raw.txt"], "not a model"),
        (["segment", "crf", "raw.txt", "--out", "raw.txt"], "also the input"),
        (["segment", "crf", "raw.txt", "--score"], "does not show where"),
        (["train", "hmm", "treebank", "m"], "lexiscope get treebank"),
        (["train", "window", "sample", "m", "--vectors", "english"], "single Chinese characters"),
        (["train", "window", "sample", "raw.txt"], "would be lost"), (["pretraining", "--sizes", "0"], "percentages"),
    ],
)  # fmt: skip
def test_refusals(run, arguments, cause):
    Path("raw.txt").write_text(RAW, "utf-8")
    status, out, err = run(*arguments)
    assert (status, out) == (1, "") and cause in err and Path("raw.txt").read_text("utf-8") == RAW


def test_the_treebank_is_downloaded_and_trained_on(run, publisher):
    publisher.content = conllu([["狗", "蹲", "在", "墙角"]] * 3).encode()
    assert "CC BY-SA 4.0" in run("get")[1] and not publisher.requests
    assert len(run("get", "treebank")[1].splitlines()) == len(publisher.requests) == 3
    assert "from 12 words" in run("train", "maxmatch", "treebank", "m.lexi")[1]


def test_a_sign_in_page_is_not_kept_as_the_treebank(run, publisher, home):
    publisher.content = b"<html>Sign in</html>"
    assert "did not give the treebank" in run("get", "treebank")[2] and not list(home.rglob("*.conllu"))


def test_the_pretraining_experiment(run):
    status, out, _ = run("pretraining", "--sizes", "20", "--seeds", "2", "--epochs", "2", "--figure", "all.csv")
    rows = list(csv.DictReader(Path("all.csv").read_text().splitlines()))
    mean = sum(float(row["F1"]) for row in rows if row["start"] == "frozen") / 2
    assert status == 0 and len(rows) == 6 and f"{mean:.3f} (" in out.splitlines()[2]
