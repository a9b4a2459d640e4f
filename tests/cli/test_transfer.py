"""The transfer command, and the function that scripts call."""

import csv
import importlib.util
import json

import pytest

from explorer import transfer
from explorer.features.transfer.transfer import ready_task
from trainers.base.errors import UserError


@pytest.fixture
def table(tmp_path):
    rows = [
        (text.text, "=" + label) for (text,), (label,) in ready_task("topics").examples if label in ("law", "music")
    ]
    with open(path := tmp_path / "topics.csv", "w", newline="") as file:
        csv.writer(file, delimiter=";").writerows([("Satz", "Thema"), *rows])
    return path


@pytest.mark.torch
def test_the_command_and_the_function_agree_and_save_what_was_found(run, table, tmp_path, qapp):
    files = "--figure", "chart.svg", "--answers", "answers.csv"
    status, out, errors = run("transfer", table, "--epochs", 1, "--examples", 32, "--threads", 1, "--json", *files)
    found = transfer(table, epochs=1, examples=32, threads=1)
    assert status == 0 and json.loads(out) == found._asdict() and "labels from “Thema”" in errors
    assert list(found.accuracy) == ["scratch", "frozen", "tuned"] and (found.trained_on, found.held_out) == (32, 24)
    assert "Fine-tuned" in (tmp_path / "chart.svg").read_text("utf-8")
    rows = list(csv.DictReader((tmp_path / "answers.csv").read_text().splitlines()))
    assert sum(row["label"] == row["frozen"] for row in rows) / 24 == found.accuracy["frozen"]
    assert {row["label"] for row in rows} == {"'=law", "'=music"}


@pytest.mark.torch
def test_the_ready_example_needs_no_file(run, tmp_path):
    status, out, _ = run("transfer", "--ways", "frozen", "--threads", 1, "--chart", "mix", "--figure", "mix.csv")
    assert status == 0 and "Commonest label" in out and "Frozen features" in out and "Fine-tuned" not in out
    weights = [float(row["weight"]) for row in csv.DictReader((tmp_path / "mix.csv").read_text().splitlines())]
    assert sum(weights) == pytest.approx(1, abs=1e-5) and f"layer 2 {weights[2]:.0%}" in out


def test_without_torch_a_table_is_checked_but_training_is_refused(run, table, monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name, *rest: None if name == "torch" else find(name, *rest))
    assert json.loads(run("transfer", table, "--check", "--json")[1])["labels"] == {"=music": 60, "=law": 36}
    look = json.loads(run("transfer", table, "--first-look", "--json")[1])
    assert look["sizes"][-1] + look["tested"] == 96 and look["accuracies"]["model"][-1] > look["baseline"]
    status, out, errors = run("transfer", table)
    assert (status, out) == (1, "") and "needs PyTorch" in errors and "--neural" in errors


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.csv"], "no such file"),
        (["topics.csv", "--answers", "topics.csv"], "topics.csv"),
        (["topics.csv", "--figure", "chart.jpg"], "End it in"),
        (["topics.csv", "--ways", "tuned", "--chart", "mix"], "frozen features"),
        (["topics.csv", "--held-out", "100"], "from 5 to 90"),
        (["topics.csv", "--encoding", "klingon"], "no encoding"),
        (["senses", "--label", "2"], "no columns to choose"),
        pytest.param(["topics.csv", "--model", "english"], "not a model", marks=pytest.mark.torch),
    ],
)
def test_a_mistake_is_refused_before_any_training(run, table, arguments, cause):
    before, (status, out, errors) = table.read_bytes(), run("transfer", *arguments)
    assert (status, out) == (1, "") and cause in errors and table.read_bytes() == before


def test_the_function_refuses_what_it_does_not_know():
    with pytest.raises(UserError, match="no option 'epoch'"):
        transfer(epoch=1)
    with pytest.raises(UserError, match="not list"):
        transfer([("a", "b")])


@pytest.mark.parametrize("header", ["question,answer", "a,b"])
def test_a_pair_keeps_the_files_order_when_its_second_text_is_longer(run, tmp_path, header):
    rows = "".join(f"what is thing {n} for,it is there to do job {n} well,{n % 2}\n" for n in range(40))
    (tmp_path / "pairs.csv").write_text(f"{header},label\n{rows}")
    assert "“{}” and “{}”".format(*header.split(",")) in run("transfer", "pairs.csv", "--check")[1]
