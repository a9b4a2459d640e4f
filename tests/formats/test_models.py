"""gensim, fastText, spaCy and Parquet, each against the library that writes it."""

import gzip
import json
import os
import pickle
import shutil
from collections import OrderedDict

import msgpack
import numpy as np
import pandas
import pyarrow
import pyarrow.parquet
import pytest
from gensim.models import Doc2Vec, FastText, KeyedVectors, Word2Vec
from gensim.models.doc2vec import TaggedDocument
from gensim.models.fasttext import save_facebook_model
from hypothesis import given
from hypothesis import strategies as st

import explorer
from explorer.formats.kinds.spacy import hashes
from explorer.space.space import Space
from tests.formats.checking import CLEAN, assert_refused, assert_same, only
from tests.making import CASES, SAMPLES, written
from trainers.corpus.subwords import Subwords
from trainers.models.word2vec.fasttext_kernels import with_ngrams

SENTENCES = [CLEAN.words] * 10
GENSIM_3 = json.loads((SAMPLES / "gensim3" / "expected.json").read_text())


def truth_of(keyed):
    return Space("test", list(keyed.index_to_key), keyed.vectors.copy())


@pytest.mark.parametrize("name", GENSIM_3)
def test_files_that_gensim_3_saved(name):
    space = explorer.load(SAMPLES / "gensim3" / name)
    assert list(space.words) == GENSIM_3[name]["words"] and space.warnings == []
    for word, vector in GENSIM_3[name]["vectors"].items():
        assert space.vector(word) == pytest.approx(vector, abs=2e-6)


@pytest.mark.parametrize("name", ["a.model", "a.model.gz"])
@pytest.mark.parametrize("options", [{}, {"sep_limit": 1}, {"pickle_protocol": 2}, {"pickle_protocol": 5}], ids=str)
def test_files_that_gensim_4_saves(tmp_path, name, options):
    model = Word2Vec(SENTENCES, vector_size=4, min_count=1)
    for saved in (model, model.wv):
        saved.save(str(tmp_path / name), **options)
        assert_same(tmp_path / name, truth_of(model.wv))


def test_doc2vec_gives_its_word_vectors(tmp_path):
    model = Doc2Vec([TaggedDocument(words, [n]) for n, words in enumerate(SENTENCES)], vector_size=4, min_count=1)
    model.save(str(tmp_path / "a.model"))
    assert_same(tmp_path / "a.model", truth_of(model.wv))


def test_rows_that_gensim_left_empty_are_skipped(tmp_path):
    KeyedVectors.load_word2vec_format(CASES / "48_word_twice.txt").save(str(tmp_path / "a.kv"))
    space = explorer.load(tmp_path / "a.kv")
    assert len(space) == 7 and "no word" in space.warnings[0]


@pytest.mark.parametrize("kind", [dict, OrderedDict])
def test_a_pickled_dict_of_vectors(tmp_path, kind):
    vectors = kind(zip(CLEAN.words, CLEAN.vectors, strict=True))
    assert_same(written(tmp_path, pickle.dumps(vectors)))
    np.save(tmp_path / "a.npy", vectors)
    assert_same(tmp_path / "a.npy")


@pytest.mark.parametrize("protocol", [0, 2, 5])
def test_nothing_in_a_pickle_is_run(tmp_path, protocol):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    keyed = KeyedVectors(4)
    keyed.add_vectors(CLEAN.words, CLEAN.vectors)
    keyed.trap = Trap()
    assert_same(written(tmp_path, pickle.dumps(keyed, protocol)))
    np.save(tmp_path / "a.npy", CLEAN.vectors)
    written(tmp_path, pickle.dumps([Trap()], protocol), "vocab.pkl")
    assert_refused(tmp_path / "a.npy", "no words")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "body",
    [
        b"]r\xff\xff\xff\xff.",
        b"\x96" + b"\xff" * 7 + b"\x00",
        b"\x8e" + b"\x00" * 5 + b"\x01\x00\x00",
        b"})" + b"\x85" * 300_000 + b"Ns.",
    ],
    ids=["huge memo", "huge bytearray", "huge bytes", "deep key"],
)
def test_a_pickle_cannot_exhaust_memory_or_the_stack(tmp_path, body):
    assert_refused(written(tmp_path, b"\x80\x05\x8c\x05numpy0" + body), "pickle")


@pytest.mark.parametrize("lengths", [(3, 6), (1, 2), (4, 4)])
@pytest.mark.parametrize("name", ["a.bin", "a.bin.gz", "a.model", "split.model"])
def test_subwords_agree_with_gensim(tmp_path, name, lengths):
    model = FastText(SENTENCES, vector_size=4, min_count=1, bucket=53, min_n=lengths[0], max_n=lengths[1])
    if ".bin" in name:
        save_facebook_model(model, str(tmp_path / "a.bin"))
        written(tmp_path, gzip.compress((tmp_path / "a.bin").read_bytes()), "a.bin.gz")
    else:
        model.save(str(tmp_path / name), sep_limit=1 if name == "split.model" else 10**6)
    space = explorer.load(tmp_path / name, limit=6)
    assert list(space.words) == model.wv.index_to_key[:6] and space.warnings == []
    for word in [*space.words, "otters", "cafés", "水獭们", "😀😀"]:
        assert space.vector(word) == pytest.approx(model.wv[word], abs=1e-6)


def test_a_composed_word_can_be_searched_and_shows_its_ngrams():
    space = explorer.load(CASES / "71_fasttext.bin")
    assert "otters" not in space and space.ngrams("otters")[:2] == ["<o", "<ot"] and space.ngrams("otter") == []
    units = space.vectors / np.linalg.norm(space.vectors, axis=1, keepdims=True)
    assert space.neighbours("otters")[0].word == space.words[np.argmax(units @ space.vector("otters"))]
    assert {match.word for match in space.analogy("otters - otter + heron", method="3cosmul")}.isdisjoint({"otter"})


@given(st.text(min_size=1, max_size=12).filter(str.strip), st.integers(1, 4), st.integers(0, 4))
def test_the_ngram_kernel_agrees_with_python(word, shortest, more):
    subwords = Subwords(shortest, shortest + more, CLEAN.vectors)
    wanted = np.vstack([CLEAN.vectors[:1], subwords.vectors(subwords.ngrams(word))]).mean(axis=0)
    assert with_ngrams(CLEAN.vectors[:1], [word.encode()], subwords)[0] == pytest.approx(wanted, abs=1e-5)


def test_spacy_keys_are_those_that_its_manual_gives():
    assert hashes(["coffee", "apple"]) == [3197928453018144401, 8566208034543834098]


def spacy_model(folder):
    """Rows lie in reverse, `Otter` shares a row, and `number` is filed under its symbol."""
    (vocab := folder / "model" / "vocab").mkdir(parents=True)
    spellings = [*CLEAN.words[:-1], "Otter"]
    keys = dict(zip(hashes(spellings), [7, 6, 5, 4, 3, 2, 1, 7], strict=True)) | {432: 0}
    written(vocab, msgpack.packb(keys), "key2row")
    written(vocab, json.dumps(["unused", *spellings]), "strings.json")
    with open(vocab / "vectors", "wb") as file:
        np.save(file, CLEAN.vectors[::-1])
    return Space("test", [*CLEAN.words[:-1], "number"], CLEAN.vectors)


def test_a_spacy_model_by_any_of_its_folders_or_as_an_archive(tmp_path):
    truth = spacy_model(tmp_path / "package")
    packed = shutil.make_archive(tmp_path / "packed", "gztar", tmp_path / "package")
    for path in (
        packed,
        *(tmp_path / "package" / part for part in ("", "model", "model/vocab", "model/vocab/vectors")),
    ):
        space = assert_same(path, truth)
    assert np.array_equal(space.vector("Otter"), space.vector("otter"))
    assert "otter" not in [match.word for match in space.neighbours("Otter")]


def spark_vectors(vectors):
    return [{"type": 1, "size": None, "indices": None, "values": vector} for vector in vectors.tolist()]


PARQUET = {
    "lists": lambda space: {"word": space.words, "vector": space.vectors.tolist()},
    "fixed lists": lambda space: {
        "embedding": pyarrow.FixedSizeListArray.from_arrays(space.vectors.ravel(), 4),
        "text": pyarrow.array(space.words).dictionary_encode(),
    },
    "Spark's vector type": lambda space: {"word": space.words, "vector": spark_vectors(space.vectors)},
    "a column a dimension": lambda space: pandas.DataFrame(space.vectors, space.words).add_prefix("d"),
}


@pytest.mark.parametrize("layout", PARQUET)
def test_parquet(tmp_path, layout):
    pyarrow.parquet.write_table(pyarrow.table(PARQUET[layout](CLEAN)), tmp_path / "a", row_group_size=3)
    assert_same(tmp_path / "a")


def test_a_spark_folder_is_one_space(tmp_path):
    (data := tmp_path / "model" / "data").mkdir(parents=True)
    written(data, "", "_SUCCESS")
    for number, rows in enumerate([range(5), range(5, 8)]):
        table = pyarrow.table(PARQUET["lists"](only(CLEAN, rows)) | {"count": list(rows)})
        pyarrow.parquet.write_table(table, data / f"part-0000{number}-c000.snappy.parquet")
    assert assert_same(tmp_path / "model").metadata == {"count": list("01234567")}


def test_bad_parquet_rows_are_skipped(tmp_path):
    table = {"word": ["short", "missing", *CLEAN.words], "vector": [[0.5], None, *CLEAN.vectors.tolist()]}
    pyarrow.parquet.write_table(pyarrow.table(table), tmp_path / "a")
    assert_same(tmp_path / "a", warning=["2 rows", "row 1", "row 2"])
