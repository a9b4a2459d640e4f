"""The usage command and its Python call, with the bundled ELMo and an untrained Chinese BERT."""

import csv
import json

import explorer
from tests.periods import sense_folder
from tests.pretrained import chinese_bert


def test_the_command_and_python_agree_on_a_planted_change(run, tmp_path):
    folder = sense_folder(tmp_path / "texts")
    status, out, _ = run("usage", "bass", folder, "--model", "elmo", "--json", "--csv", "a.csv", "--plot", "a.svg")
    found = json.loads(out)
    assert status == 0 and found["groups"] == ["1900-1905", "2000-2005"]
    assert found["p"] < 0.05 and found["verdict"] == "use" and found["change"] > found["within"]
    assert [sum(one["counts"][at] for one in found["senses"]) for at in (0, 1)] == found["uses"]
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines()))
    assert all(float(row["low"]) <= float(row["share"]) <= float(row["high"]) for row in rows) and len(rows) >= 4
    assert all(text in (tmp_path / "a.svg").read_text("utf-8") for text in ("2000-2005", found["senses"][0]["name"]))

    usage = explorer.usage("bass", folder, model="elmo")
    assert {name: getattr(usage, name) for name in found} == found
    same = explorer.usage("bass", sense_folder(tmp_path / "same", later=0.1), model="elmo")
    assert same.verdict == "none" and same.change < usage.change


def test_chinese_takes_a_model_that_reads_it(run, tmp_path):
    folder = sense_folder(tmp_path / "texts", "苹果")
    status, _, errors = run("usage", "苹果", folder, "--model", "elmo")
    assert status == 1 and "bert-base-chinese" in errors
    status, out, _ = run("usage", "苹果", folder, "--model", chinese_bert(tmp_path / "bert"))
    assert status == 0 and "[[苹果]]" in out and "per million words" in out
