"""Seeded mutations of every sample. The only outcomes are a sound space or a UserError.

LEXISCOPE_FUZZ_ROUNDS=5000 looks harder.
"""

import gzip
import os
import random
import shutil

import numpy as np
import pyarrow.parquet
import pytest

import explorer
from explorer.formats.text import kernel, parsing
from tests.formats.checking import CLEAN
from tests.formats.test_archives import tarred
from tests.formats.test_cases import EXPECTED
from tests.formats.test_models import PARQUET, spacy_model
from tests.formats.test_other_tables import SAVED
from tests.making import CASES, SAMPLES, as_text, written

ROUNDS = int(os.environ.get("LEXISCOPE_FUZZ_ROUNDS", "60"))
SPICE = [
    b"\n",
    b" ",
    b"\t",
    b",",
    b'"',
    b"\0",
    b"\xff" * 4,
    b"\xff\xff\xff\x7f",
    b"-",
    b"e",
    b".",
    b"9" * 25,
    b"\r",
    b"[",
]


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 6])):
        at, length = chance.randrange(len(data) + 1), chance.choice([1, 1, 4, 30])
        spice, other = chance.choice(SPICE), chance.randrange(len(data) + 1)
        start, stop, new = chance.choice(
            [
                (at, at + 1, chance.randbytes(1)),
                (at, at + length, chance.randbytes(length)),
                (at, at + len(spice), spice),
                (at, at, spice),
                (at, at + length, b""),
                (at, at, data[other : other + 4 * length]),
                (at, len(data), b""),
            ]
        )
        data[start:stop] = new
    return bytes(data)


def fuzz(target, files, rounds=ROUNDS, seed=""):
    chance = random.Random(target.name + seed)
    for _ in range(rounds):
        whole = (victim := chance.choice(files)).read_bytes()
        victim.write_bytes(mutated(whole, chance))
        try:
            space = explorer.load(target)
        except explorer.UserError:
            pass
        else:
            assert len(set(space.words)) == len(space.vectors) > 0 and np.isfinite(space.vectors).all()
            assert "".join(space.words).encode() and {len(values) for values in space.metadata.values()} <= {len(space)}
        victim.write_bytes(whole)


@pytest.fixture
def checked_kernel(monkeypatch):
    """The text kernel as plain Python, where a read past the end raises."""
    monkeypatch.setattr(parsing, "KERNEL_FROM", 0)
    monkeypatch.setattr(
        kernel, "parse_lines", lambda data, *rest, parse=kernel.parse_lines.py_func: parse(data.tolist(), *rest)
    )


@pytest.mark.parametrize("name", [case["file"] for case in EXPECTED])
def test_the_cases(tmp_path, name, either_parser):
    top = CASES / name.partition("/")[0]
    shutil.copytree(top, tmp_path / top.name) if top.is_dir() else shutil.copy(top, tmp_path)
    files = [path for path in sorted(tmp_path.rglob("*")) if path.is_file()]
    fuzz(tmp_path / name, files, ROUNDS // 2, either_parser)  # each parser takes its own half of the mutations


@pytest.mark.filterwarnings("ignore:overflow")
@pytest.mark.parametrize("name", ["01_word2vec.txt", "29_scientific.txt", "25_semicolon_decimal_comma.csv"])
def test_the_kernel_stays_within_its_arrays(tmp_path, name, checked_kernel):
    fuzz(path := written(tmp_path, (CASES / name).read_bytes(), name), [path])


@pytest.mark.parametrize("name", ["fasttext-3.7.3-python2.model", "word2vec-3.8.3-python3.model"])
def test_old_gensim(tmp_path, name):
    fuzz(path := written(tmp_path, (SAMPLES / "gensim3" / name).read_bytes(), name), [path])


@pytest.mark.parametrize("name", ["a mapping", "lines", "split", "by column", "tidy", "tidy from R"])
def test_json_and_tidy_tables(tmp_path, name):
    fuzz(path := written(tmp_path, SAVED[name], name), [path])


def test_tar_spacy_and_parquet(tmp_path):
    tar = tarred({"a.txt": as_text(CLEAN).encode()})[:1536]
    pyarrow.parquet.write_table(pyarrow.table(PARQUET["lists"](CLEAN)), tmp_path / "parquet")
    for path in (written(tmp_path, tar, "tar"), written(tmp_path, gzip.compress(tar), "tgz"), tmp_path / "parquet"):
        fuzz(path, [path])
    spacy_model(tmp_path / "spacy")
    fuzz(tmp_path / "spacy", sorted((tmp_path / "spacy" / "model" / "vocab").iterdir()))
