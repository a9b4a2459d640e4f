"""Tables in which only the headings or the ids tell texts from words, and facts from vectors."""

import json

import numpy as np
import pyarrow
import pytest
from pyarrow import parquet

from explorer.formats.reading import read_space
from explorer.formats.refusals import ProseFile
from explorer.space.text_space import TextSpace

REVIEWS = ["Great", "Awful", "Great", "ok", "Great", "Awful"] * 5
IDS = [f"r{row}" for row in range(len(REVIEWS))]
VECTORS = np.random.default_rng(0).normal(size=(len(REVIEWS), 4)).round(4)
SENTENCES = [f"The battery of phone {row} died after a week" for row in range(len(REVIEWS))]


def written(path, columns):
    rows = [list(columns), *zip(*columns.values(), strict=True)]
    if path.suffix == ".parquet":
        parquet.write_table(pyarrow.table(columns), path)
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(dict(zip(columns, row, strict=True))) + "\n" for row in rows[1:]))
    else:
        path.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    return path


def with_vectors(path, columns):
    if path.suffix == ".npy":
        np.save(path, VECTORS)
        written(path.with_suffix(".csv"), columns)
        return path
    return written(path, columns | {f"d{at}": values for at, values in enumerate(VECTORS.T.tolist())})


@pytest.mark.parametrize("ending", [".csv", ".jsonl", ".parquet", ".npy"])
@pytest.mark.parametrize(
    "columns",
    [{"review": REVIEWS}, {"text": REVIEWS}, {"review_id": IDS, "review": REVIEWS}, {"id": IDS, "tweet": REVIEWS}],
    ids="+".join,
)
def test_short_and_equal_texts_are_all_kept(tmp_path, columns, ending):
    space = read_space(with_vectors(tmp_path / f"made{ending}", columns))
    assert isinstance(space, TextSpace) and space.texts == REVIEWS
    assert space.ids == (IDS if len(columns) == 2 else list(map(str, range(len(IDS)))))
    assert np.allclose(space.vectors, VECTORS)


@pytest.mark.parametrize("columns", [{"word": REVIEWS}, {"text": [f"w{'o' * row}" for row in range(len(IDS))]}])
def test_words_stay_words(tmp_path, columns):
    assert not isinstance(read_space(with_vectors(tmp_path / "made.csv", columns)), TextSpace)


@pytest.mark.parametrize("ending", [".csv", ".jsonl", ".parquet"])
@pytest.mark.parametrize(
    "facts",
    [{}, {"stars": [1, 2, 3, 4, 5] * 6}, {"stars": [1, 2, 3, 4, 5] * 6, "price": VECTORS[:, 0].tolist()}],
    ids=len,
)
def test_texts_with_no_vectors_are_offered_for_embedding(tmp_path, facts, ending):
    with pytest.raises(ProseFile, match="table of texts"):
        read_space(written(tmp_path / f"reviews{ending}", {"id": IDS, "review": SENTENCES} | facts))
