"""Formats whose words lie in a second file: Projector pairs and NumPy matrices."""

import io
import json
import pickle

import numpy as np
import pytest

import explorer
from tests.formats.checking import CLEAN, assert_refused, assert_same, only
from tests.making import space_of, written

LINES = "".join(f"{word}\n" for word in CLEAN.words)


def npy(array):
    np.save(buffer := io.BytesIO(), array)
    return buffer.getvalue()


def tensors(vectors=CLEAN.vectors, gap="\t"):
    return "".join(gap.join(map(repr, vector)) + "\n" for vector in vectors.tolist())


LISTS = {
    "vocab.txt": LINES,
    "words.txt": LINES.replace("\n", "\r\n").encode("utf-16"),
    "labels.tsv": LINES + "\n\n",
    "metadata.tsv": '"word"\t"n"\n' + "".join(f'"{word}"\t"1"\n' for word in CLEAN.words),
    "meta.tsv": "word;n\n" + LINES.replace("\n", ";1\n"),
    "model.vocab": LINES.encode("utf-8-sig"),
    "model.txt": LINES.rstrip(),
    "model_vocab.txt": "".join(f"{word} {90 - n}\n" for n, word in enumerate(CLEAN.words)),
    "vocab.csv": "id,word\n" + "".join(f'{n},"{word}"\n' for n, word in enumerate(CLEAN.words)),
    "vocab.json": json.dumps(CLEAN.words),
    "word2id.json": json.dumps({word: CLEAN.words.index(word) for word in sorted(CLEAN.words)}),
    "id2word.json": json.dumps(dict(enumerate(CLEAN.words))),
    "model-vocab.pkl": pickle.dumps(CLEAN.words, 0),
    "vocab.pkl": pickle.dumps(list(np.array(CLEAN.words)), 2),
    "words.npy": npy(np.array(CLEAN.words)),
    "tokens.npy": npy(np.array(CLEAN.words, object)),
    "terms.npy": npy(np.array([word.encode() for word in CLEAN.words])),
}


@pytest.mark.parametrize("name", LISTS)
def test_the_word_list_may_take_many_forms(tmp_path, name):
    written(tmp_path, LISTS[name], name)
    assert_same(written(tmp_path, npy(CLEAN.vectors), "model.npy"))


@pytest.mark.parametrize("kind", ["<f8", ">f4", np.longdouble])
@pytest.mark.parametrize("order", "CF")
def test_any_float_type_in_either_order(tmp_path, kind, order):
    written(tmp_path, LINES, "vocab.txt")
    assert_same(written(tmp_path, npy(CLEAN.vectors.astype(kind, order=order)), "vectors"))


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_npz_with_any_names(tmp_path, save):
    save(tmp_path / "a.npz", CLEAN.vectors, np.array(CLEAN.words))
    save(tmp_path / "b.npz", counts=np.arange(8), E=CLEAN.vectors, vocab=np.array(CLEAN.words, object))
    save(tmp_path / "c.npz", counts=np.arange(8), E=CLEAN.vectors, V=np.array(CLEAN.words))
    for name in "abc":
        assert_same(tmp_path / f"{name}.npz")
    save(tmp_path / "d.npz", embeddings=CLEAN.vectors)
    written(tmp_path, LINES, "d.vocab.txt")
    assert_same(tmp_path / "d.npz")


def test_each_decade_of_histwords_gets_its_own_words(tmp_path):
    for year in ("1950", "1960", "1970"):
        written(tmp_path, npy(CLEAN.vectors), f"{year}-w.npy")
    written(tmp_path, pickle.dumps(CLEAN.words[::-1]), "1950-vocab.pkl")
    written(tmp_path, pickle.dumps(CLEAN.words), "1960-vocab.pkl")
    assert_same(tmp_path / "1960-w.npy")
    assert_refused(tmp_path / "1970-w.npy", "numbers but no words")
    assert_refused(tmp_path / "1960-vocab.pkl", "Open 1960-w.npy")


def test_a_list_with_an_unrelated_name_is_used_and_named(tmp_path):
    written(tmp_path, LINES, "rivers.txt")
    written(tmp_path, "Some notes.\n", "notes.txt")
    assert_same(written(tmp_path, npy(CLEAN.vectors), "model.npy"), warning=["rivers.txt"])


@pytest.mark.parametrize("matrix", [npy(CLEAN.vectors), tensors()], ids=["npy", "tsv"])
@pytest.mark.parametrize(
    "labels",
    [
        LINES + "extra\n",
        LINES.replace("otter\n", ""),
        "name\tn\n" + LINES.replace("otter\n", "").replace("\n", "\t1\n"),
    ],
    ids=["long", "short", "short with a header"],
)
def test_a_list_of_another_length_is_refused(tmp_path, matrix, labels):
    written(tmp_path, labels, "metadata.tsv")
    assert_refused(written(tmp_path, matrix, "tensors"), "do not match")


@pytest.mark.parametrize("matrix", [npy(CLEAN.vectors), tensors()], ids=["npy", "tsv"])
def test_a_cut_off_matrix_keeps_its_whole_rows(tmp_path, matrix):
    written(tmp_path, LINES, "metadata.tsv")
    cut = matrix[:-3] if isinstance(matrix, bytes) else matrix[:-45]
    assert_same(written(tmp_path, cut, "tensors"), only(CLEAN, range(7)), warning=["cut short"])


def test_a_header_that_claims_terabytes_allocates_nothing(tmp_path):
    written(tmp_path, LINES, "vocab.txt")
    huge = npy(CLEAN.vectors).replace(b"(8, 4), }" + b" " * 11, b"(800000000000, 4), }")
    assert_refused(written(tmp_path, huge, "vectors.npy"), "do not match")


@pytest.mark.parametrize("gap", ["\t", " ", ","])
@pytest.mark.parametrize("names", [("vecs.tsv", "meta.tsv"), ("run_tensor.tsv", "run_metadata.tsv")])
def test_projector_pairs_under_their_usual_names(tmp_path, names, gap):
    written(tmp_path, LINES, names[1])
    assert_same(written(tmp_path, tensors(gap=gap), names[0]))


def test_projector_labels_are_raw_text(tmp_path):
    space = space_of(['"', '"quoted"', "pier 39", "#", "NA", "\xa0"], 3)
    written(tmp_path, "".join(f"{word}\n" for word in space.words), "metadata.tsv")
    assert_same(written(tmp_path, tensors(space.vectors), "tensors.tsv"), space)


def test_metadata_stays_with_its_word_when_rows_are_skipped(tmp_path):
    written(
        tmp_path, "group\tword\n" + "".join(f"g{n}\t{word}\n" for n, word in enumerate(CLEAN.words)), "metadata.tsv"
    )
    vectors = CLEAN.vectors.copy()
    vectors[1, 1] = np.nan
    path, kept = written(tmp_path, tensors(vectors), "tensors.tsv"), [0, 2, 3, 4]
    space = assert_same(path, only(CLEAN, kept), warning=["line 2"], limit=4)
    assert space.metadata == {"group": [f"g{row}" for row in kept]}


def test_whole_numbers_in_a_projector_matrix_are_all_dimensions(tmp_path):
    written(tmp_path, "a\nb\nc\n", "metadata.tsv")
    assert explorer.load(written(tmp_path, "0\t0.5\t1\n1\t0.25\t0\n0\t0.5\t3\n", "tensors.tsv")).vectors.shape == (3, 3)


@pytest.mark.parametrize("array", [np.zeros(5), np.zeros((2, 2, 2)), np.zeros((8, 4), complex)], ids=np.shape)
def test_an_array_that_is_no_matrix_is_refused(tmp_path, array):
    assert_refused(written(tmp_path, npy(array)), "2-D array of floats")


@pytest.mark.parametrize("line", ["{word} {row}", "{word}\t{row}", "{row} {word}"])
def test_a_list_with_row_numbers_goes_by_them(tmp_path, line):
    lines = [line.format(word=word, row=CLEAN.words.index(word)) for word in sorted(CLEAN.words)]
    written(tmp_path, "\n".join(lines), "vocab.txt")
    assert_same(written(tmp_path, npy(CLEAN.vectors), "vectors.npy"), warning=["row numbers"])


def test_a_long_list_in_json_may_be_one_line(tmp_path):
    space = space_of([f"{'long' * 250}{row}" for row in range(1100)], 2)
    written(tmp_path, json.dumps(space.words), "vocab.json")
    assert_same(written(tmp_path, npy(space.vectors), "vectors.npy"), space)


def test_keras_keeps_row_zero_for_padding(tmp_path):
    written(tmp_path, json.dumps({word: row for row, word in enumerate(CLEAN.words) if row}), "word_index.json")
    path = written(tmp_path, npy(CLEAN.vectors), "vectors.npy")
    assert_same(path, only(CLEAN, range(1, 8)), warning=["row 1", "no word"])
