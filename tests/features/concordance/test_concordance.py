import csv
import json
import random
import shutil
import zipfile
from collections import Counter

import pytest

import explorer
from explorer.cli.main import main
from explorer.features.concordance.passages import Finder, Passage, TextsMissing, concordance, read_trained
from explorer.features.concordance.state import PassagesState
from explorer.places import ASSETS
from trainers.base.progress import Cancelled
from trainers.corpus.options import CorpusOptions
from trainers.text import decoding

PIECES = "The the bank Bank's BANK, river-bank ﬁne fine cafe\u0301 café don’t İzmir 3.5 <b> [[x]] of ba\xadnk. “bank”"


def prose(seed, lines=150):
    chance = random.Random(seed)
    pieces = [*PIECES.split(), "New York", "new\tYork!", *(f"w{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")]
    return "".join(" ".join(chance.choices(pieces, k=9)) + ".\n" for _ in range(lines))


def trained(paths, out, **options):
    explorer.train("onehot", paths, out, min_count=1, **options)
    return read_trained(out)


@pytest.fixture
def texts(tmp_path):
    (folder := tmp_path / "old" / "novels").mkdir(parents=True)
    (folder / "a.txt").write_text(prose(1), encoding="utf-8")
    with zipfile.ZipFile(folder / "more.zip", "w") as archive:
        archive.writestr("b.txt", prose(2))
    return folder


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"keep_case": True, "keep_punctuation": True},
        {"phrases": True, "drop_stop_words": True},
        {"tokenizer": "whitespace"},
    ],
)
def test_every_word_is_found_as_often_as_training_counted_it(texts, tmp_path, options, monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK", 4000)
    model, name = trained(texts, tmp_path / "m.lexi", **options)
    assert ("new_york" in model.words) == ("phrases" in options)
    for word, count in zip(model.words, model.counts, strict=True):
        found = concordance(model, name, word, PassagesState())
        assert (word, found.total, found.warnings) == (word, count, [])


def test_a_passage_shows_the_text_as_it_was_written(texts):
    space = explorer.train("onehot", texts, min_count=1, phrases=True)
    passages = space.concordance("Bank")
    assert {one.word for one in passages} == {"bank", "BANK", "ba\xadnk"}
    assert {one.file for one in passages} == {"a.txt", "more.zip/b.txt"}
    assert all(one.before + one.word + one.after in prose(1) + prose(2) for one in passages)
    assert {one.word for one in space.concordance("New York")} == {"New York", "new\tYork"}
    some = space.concordance("bank", 5)
    assert len(some) == 5 and some == [one for one in passages if one in some]
    assert space.concordance("absent") == []
    with pytest.raises(explorer.UserError, match="one word"):
        space.concordance("river of")
    with pytest.raises(explorer.UserError, match="not a model"):
        explorer.load("english", 10).concordance("the")
    assert Passage("a", "[[x]] [", "bank", "").marked == "[ [x] ] [ [[bank]]"


def test_spans_survive_changes_of_length():
    line = "(ﬁne—cafe\u0301/İzmir)"
    spans = Finder(CorpusOptions(), ()).spans(line)
    assert [(token, line[a:b]) for token, a, b in spans] == [
        ("fine", "ﬁne"),
        ("café", "cafe\u0301"),
        ("izmir", "İzmir"),
    ]


def test_raw_chinese_is_split_as_it_was_in_training(tmp_path):
    lines = (ASSETS / "segmenting" / "sample.txt").read_text(encoding="utf-8").replace(" ", "").splitlines()[:150]
    (raw := tmp_path / "raw.txt").write_text("\n".join(lines), encoding="utf-8")
    model, name = trained(raw, tmp_path / "m.lexi")
    inside_others = Counter("".join(lines))
    assert any(inside_others[word] > count for word, count in zip(model.words[:20], model.counts, strict=False))
    for word, count in zip(model.words[:20], model.counts, strict=False):
        passages = concordance(model, name, word, PassagesState()).passages
        assert [one.word for one in passages] == [word] * count
        assert all(" " not in one.before + one.after for one in passages)


def test_moved_and_changed_texts_are_reported(texts, tmp_path, capsys):
    model, name = trained(texts, path := tmp_path / "m.lexi")
    everything = explorer.load(path).concordance("bank")
    shutil.move(texts, moved := tmp_path / "books")
    with pytest.raises(TextsMissing, match="novels"):
        concordance(model, name, "bank", PassagesState())
    assert main(["concordance", str(path), "bank", "--texts", str(moved), "--json"]) == 0
    assert [Passage(**row) for row in json.loads(capsys.readouterr().out)] == everything
    assert main(["concordance", str(path), "bank", "--texts", str(moved), "--csv", str(tmp_path / "out.csv")]) == 0
    assert len(list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))) == 1 + len(everything)
    (moved / "a.txt").unlink()
    with pytest.warns(UserWarning, match="may have changed"):
        explorer.load(path).concordance("bank", texts=moved)


def test_the_texts_that_are_left_are_still_searched(texts):
    space = explorer.train("onehot", [texts / "a.txt", texts / "more.zip"], min_count=1)
    (texts / "a.txt").unlink()
    with pytest.warns(UserWarning, match="a.txt, which is no longer there"):
        assert {one.file for one in space.concordance("bank")} == {"more.zip/b.txt"}


def test_sources_that_moved_together_are_not_confused(tmp_path):
    for period in ("1800", "1900"):
        (tmp_path / period).mkdir()
        (tmp_path / period / "a.txt").touch()
    sources = [r"C:\study\1800\a.txt", r"C:\study\1900\a.txt"]
    for folder in (tmp_path, tmp_path / "1900"):
        places = PassagesState().located(sources, folder)
        assert [places.place_of(one) for one in sources] == [str(tmp_path / p / "a.txt") for p in ("1800", "1900")]
    assert PassagesState().located(["/old/b.txt"], tmp_path) == PassagesState()
    assert PassagesState().place_of(r"C:\lib\explorer\assets\senses\ready.txt") == str(ASSETS / "senses" / "ready.txt")


def test_a_search_can_be_stopped(texts, tmp_path):
    def stop(progress):
        if progress.fraction is not None:
            raise Cancelled

    with pytest.raises(Cancelled):
        concordance(*trained(texts, tmp_path / "m.lexi"), "bank", PassagesState(), None, stop)
