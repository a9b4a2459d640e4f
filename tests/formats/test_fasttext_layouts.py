"""fastText's first layout against gensim, and floret's files against the vectors that floret 0.10.5 gave for them."""

import json
import shutil
from pathlib import Path

import pytest
from gensim.models.fasttext import load_facebook_vectors
from gensim.test.utils import datapath

import explorer
from explorer.formats.reading import read_space
from explorer.formats.rows import limits
from explorer.formats.rows.cache import Cache
from tests.formats.checking import assert_refused
from tests.formats.test_fuzzing import fuzz
from tests.making import SAMPLES, written

FLORET = SAMPLES / "floret"
EXPECTED = json.loads((FLORET / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["non_ascii_fasttext.bin", "lee_fasttext.bin"])
def test_the_first_layout_agrees_with_gensim(name):
    space = explorer.load(datapath(name))
    peer = load_facebook_vectors(datapath(name))
    assert list(space.words) == peer.index_to_key and space.warnings == []
    for word in {*space.words, "unseen", "kterými"} - {"</s>"}:  # gensim alone gives </s> n-grams
        assert space.vector(word) == pytest.approx(peer[word], abs=1e-5)


@pytest.mark.parametrize("name", ["two.bin", "four.bin", "plain.bin", "two.floret"])
def test_floret_gives_its_own_vectors_for_known_and_unknown_words(name):
    space = explorer.load(FLORET / name)
    expected = EXPECTED[Path(name).stem]
    assert list(space.words) == expected["words"]
    for word, vector in expected["vectors"].items():
        assert space.vector(word) == pytest.approx(vector, abs=1e-4)  # five digits were kept


def test_floret_keeps_its_hashes_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SMALL", 0)
    cache = Cache(tmp_path, 10**6)
    read_space(FLORET / "two.bin", cache=cache)
    assert cache.size() > 0
    again = read_space(FLORET / "two.bin", cache=cache)
    assert again.vector("unseen") == pytest.approx(EXPECTED["two"]["vectors"]["unseen"], abs=1e-4)


def test_a_floret_table_needs_its_words_and_all_its_rows(tmp_path):
    lines = (FLORET / "two.floret").read_bytes().splitlines(keepends=True)
    assert_refused(written(tmp_path, b"".join(lines), "two.floret"), "floret table, which lists no words. Put two.vec")
    shutil.copy(FLORET / "two.vec", tmp_path)
    assert len(explorer.load(tmp_path / "two.floret", limit=3)) == 3
    assert_refused(written(tmp_path, b"".join(lines[:-1]), "two.floret"), "floret table that is incomplete")


def test_fuzzing(tmp_path):
    shutil.copytree(FLORET, tmp_path, dirs_exist_ok=True)
    first = Path(shutil.copy(datapath("cp852_fasttext.bin"), tmp_path))
    for path in (first, tmp_path / "two.bin", tmp_path / "two.floret"):
        fuzz(path, [path])
