"""Words in context, from the command line and from Python."""

import csv
import json

import numpy as np
import pytest

import explorer
from explorer.cli.terminal import ProgressLine
from explorer.downloads import hub
from tests.features.senses.banks import LABELLED, WORDS
from tests.making import SAMPLES, written
from tests.pretrained import TINY_BERT, in_the_cache, tiny_bert
from trainers.models.pretrained.miniature import save_miniature

LINES = ["Banks lend money.", "", "The bank by the river [[bank]].", "No such word.", "A bank is a bank."]


@pytest.fixture
def lines(tmp_path):
    return written(tmp_path, "\n".join(LINES), "lines.txt")


@pytest.fixture(scope="module")
def elmo():
    return explorer.load_model("elmo")


def test_the_command_saves_each_occurrence_in_the_files_order(run, lines, elmo, qapp, tmp_path):
    _, out, err = run("senses", "bank", lines, "--vectors", "out.npy", "--plot", "map.svg", "--json", "--count", 2)
    expected = ["[[Banks]] lend money.", LINES[2], "A [[bank]] is a bank.", "A bank is a [[bank]]."]
    assert [row["sentence"] for row in json.loads(out)] == expected and "Skipped 1 line" in err
    vectors, found = np.load("out.npy"), elmo.senses("bank", expected, count=2)
    assert vectors.shape[:2] == (4, 3) and vectors == pytest.approx(found.vectors, abs=1e-4)
    assert vectors[2, 0] == pytest.approx(vectors[3, 0]) and np.abs(vectors[2, 1] - vectors[3, 1]).max() > 0.1
    assert [row["sense"] for row in json.loads(out)] == found.labels
    assert ">bank · Small ELMo" in (tmp_path / "map.svg").read_text(encoding="utf-8")


def test_senses_are_found_unaided_and_a_new_sentence_finds_its_own(elmo, tmp_path):
    found = elmo.senses("bank", LABELLED)
    money = found.labels[0]
    river = found.labels[-1]
    assert found.labels == [money] * 6 + [river] * 6 and money != river and found.parting[2] > found.parting[0]
    assert (found.verdict, found.agreement) == ("several", (12, 12, 1)) and 0 < found.clarity < 1
    assert [found.labels[found.sentences.index(line)] for line in found.typical] == [0, 1]
    assert found.sense_of("They rowed to the far bank of the stream.") == river
    assert found.sense_of("I put my money in the bank.") == money
    found.plot(tmp_path / "map.csv")
    with open(tmp_path / "map.csv") as file:
        assert [row["sentence"] for row in csv.DictReader(file)] == found.sentences


def test_the_command_prints_the_verdict_and_each_senses_most_typical_sentence(run, elmo, tmp_path):
    out = run("senses", "bank", written(tmp_path, "\n".join(LABELLED), "labelled.txt"))[1]
    assert out.startswith("“bank” has 2 ways of use here.") and "12 of 12 sentences" in out
    assert [line[2:] for line in out.splitlines() if line.startswith("* ")] == elmo.senses("bank", LABELLED).typical
    assert "too few sentences to tell" in run("senses", "bank", written(tmp_path, "A bank.", "one.txt"))[1]


def test_without_a_model_it_uses_the_default_and_says_which(run, lines, tmp_path, monkeypatch):
    err = run("senses", "bank", lines)[2]
    assert "Using elmo" in err and f"lexiscope get hf:{hub.DISTILBERT}" in err
    assert explorer.senses("bank", LINES).model == "Small ELMo"
    save_miniature(in_the_cache(hub.DISTILBERT, tmp_path, monkeypatch), WORDS)
    assert "Using DistilBERT" in run("senses", "bank", lines, "--vectors", "out.npy")[2]
    found = explorer.senses("bank", LINES)
    assert found.model == "distilbert-base-uncased" and np.load("out.npy") == pytest.approx(found.vectors, abs=1e-5)
    status, _out, err = run("senses", "bank", lines, "--direction", "forward")
    assert status == 0 and "Using elmo" in err


def test_the_progress_of_a_bert_says_nothing_of_hiding_words(run, lines, tmp_path, monkeypatch):
    stages = []
    monkeypatch.setattr(ProgressLine, "__call__", lambda _line, progress: stages.append(progress.stage))
    save_miniature(in_the_cache(hub.DISTILBERT, tmp_path, monkeypatch), WORDS)
    assert run("senses", "bank", lines)[0] == 0
    assert stages and not any("Hiding" in stage for stage in stages)


def test_a_word_that_the_model_lacks_is_flagged(run):
    assert "does not know “bank”" in run("senses", "bank", "--model", SAMPLES / "model-v2-gpt.lexi")[2]
    assert run("senses", "bank ", "--model", "ELMo")[::2] == (0, "")


def test_a_mark_on_another_word_counts_with_a_warning(elmo):
    found = elmo.senses("bank", ["The [[shore]] by the bank.", "A bank."])
    assert len(found.labels) == 2 and "shore" in found.warnings[0]


def test_only_the_backward_half_sees_a_sense_that_comes_last(elmo):
    lines = ["The bank raised its rates.", "The bank was muddy."]
    ahead, behind = (elmo.senses("bank", lines, direction=way).vectors for way in ("forward", "backward"))
    assert ahead[0] == pytest.approx(ahead[1], abs=1e-5) and np.abs(behind[0] - behind[1]).max() > 0.1


def test_refusals(run, lines, tmp_path):
    (tmp_path / "folder").mkdir()
    for arguments, cause in [
        (["senses", "zzzz", written(tmp_path, "A bank.", "one.txt")], "does not occur in one.txt"),
        (["senses", "zzzz"], "Type or paste"),
        (["senses", "bank", "absent.txt"], "absent.txt"),
        (["senses", "bank", lines, "--vectors", lines], "also the input"),
        (["senses", "bank", lines, "--layer", 3], "layers 0 to 2"),
        (["senses", "bank", lines, "--count", 99], "from 1 to 8"),
        (["senses", "bank", lines, "--model", "english"], "Word vectors alone"),
        (["senses", "bank", lines, "--model", "sample"], "no vector that depends"),
        (["senses", "bank", lines, "--model", "folder"], "no config.json"),
        (["senses", "bank", lines, "--plot", "map.doc"], "Cannot tell a format"),
        (["predict", "elmo", "a", "--follows", "b"], "Use a BERT"),
        (["predict", "elmo", "a", "--attention", "a.png"], "has no attention"),
        (["info", "hf:us/absent"], "lexiscope get hf:us/absent"),
    ]:
        status, _, err = run(*arguments)
        assert status == 1 and cause in err, arguments
    assert lines.read_text() == "\n".join(LINES)


@pytest.mark.parametrize("arguments", [(5,), ("bank", 5), ("bank", [None]), ("bank", [])])
def test_python_refuses_what_is_not_text(elmo, arguments):
    with pytest.raises(explorer.UserError):
        elmo.senses(*arguments)


def test_a_pretrained_model_goes_by_its_name_or_its_folder(run, lines, qapp, tmp_path):
    folder = tiny_bert()
    assert run("get", TINY_BERT)[1].strip() == str(folder)
    run("senses", "bank", lines, "--model", TINY_BERT, "--vectors", "out.npy")
    model = explorer.load_model(folder)
    assert np.load("out.npy") == pytest.approx(model.senses("bank", LINES).vectors, abs=1e-5)
    text = "I drank a cup of [MASK] this morning."
    guesses = json.loads(run("predict", TINY_BERT, text, "--json")[1])
    assert [one["word"] for one in guesses] == [one.word for one in model.predict(text)]
    assert {"coffee", "tea"} & {one["word"] for one in guesses}
    chance = json.loads(run("predict", folder, "It rained.", "--follows", "We got wet.", "--json")[1])["probability"]
    assert chance == pytest.approx(model.follows("It rained.", "We got wet."))
    run("predict", folder, "=a b", "--attention", "all.csv"), run("predict", folder, "a b", "--attention", "one.svg")
    rows = list(csv.reader((tmp_path / "all.csv").read_text().splitlines()))
    assert len(rows) == 1 + 2 * 2 * 5 and rows[2][2] == "'=" and sum(map(float, rows[2][3:])) == pytest.approx(1, 1e-5)
    assert ">[CLS]<" in (tmp_path / "one.svg").read_text(encoding="utf-8")
    assert "layers 1 to 2" in run("predict", folder, "a", "--attention", "one.svg", "--layer", 3)[2]


@pytest.mark.torch
def test_elmo_joins_a_space_by_its_name(run, tmp_path):
    corpus = written(tmp_path, "cat1 cat2 sea1\n" * 20, "text.txt")
    assert run("train", "elmo", corpus, "mine.lexi", "--vectors", "english", "--dimensions", 8, "--epochs", 1)[0] == 0
    vectors = explorer.load_model("mine.lexi").senses("cat1", ["cat1 cat2", "sea1 cat1"]).vectors
    assert vectors.shape == (2, 3, 16) and "no file" in run("train", "elmo", corpus, "x", "--vectors", "absent")[2]
