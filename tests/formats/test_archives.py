import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import numpy as np
import pytest

import explorer
from explorer.formats.files import source
from explorer.formats.refusals import SeveralInside
from tests.formats.checking import CLEAN, assert_refused, assert_same
from tests.making import CASES, SAMPLES, as_text, space_of, written


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode="w") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


ARCHIVERS = {
    "zip": zipped,
    "stored zip": lambda files: zipped(files, zipfile.ZIP_STORED),
    "tar": tarred,
    "tar.gz": lambda files: gzip.compress(tarred(files)),
    "tar.xz": lambda files: lzma.compress(tarred(files)),
    "zip in tar.bz2": lambda files: bz2.compress(tarred({"inner.zip": zipped(files)})),
}
SINGLE = ["01_word2vec.txt", "03_word2vec_packed.bin", "25_semicolon_decimal_comma.csv", "47_bundle.npz"]
SINGLE += ["66_gensim.kv", "71_fasttext.bin", SAMPLES / "model-v1.lexi"]
SEVERAL = ["30_packed.bin.gz", "41_projector_columns", "43_npy_float32", "46_histwords", "69_gensim_split"]


@pytest.fixture(params=[600, source.HEAD], ids=["streamed", "whole"])
def any_length(request, monkeypatch):
    monkeypatch.setattr(source, "HEAD", request.param)


def same(a, b):
    return (
        a.words == b.words
        and np.array_equal(a.vectors, b.vectors)
        and (a.warnings, a.metadata) == (b.warnings, b.metadata)
    )


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize("name", SINGLE, ids=lambda name: (CASES / name).name)
def test_any_format_compressed(tmp_path, any_length, name, pack):
    assert same(explorer.load(written(tmp_path, pack((CASES / name).read_bytes()))), explorer.load(CASES / name))


@pytest.mark.parametrize("archiver", ARCHIVERS)
@pytest.mark.parametrize("name", SINGLE + SEVERAL, ids=lambda name: (CASES / name).name)
def test_any_format_in_an_archive(tmp_path, any_length, name, archiver):
    paths = sorted((CASES / name).iterdir()) if (CASES / name).is_dir() else [CASES / name]
    files = {"README": b"These are vectors.\n"} | {f"folder/{path.name}": path.read_bytes() for path in paths}
    assert same(explorer.load(written(tmp_path, ARCHIVERS[archiver](files))), explorer.load(CASES / name))


@pytest.mark.parametrize("archiver", ["zip", "tar.gz"])
def test_one_of_several_is_chosen_by_its_path(tmp_path, archiver):
    files = {"glove.2d.txt": as_text(space_of(5, 2)).encode(), "big/glove.4d.txt": as_text(CLEAN).encode()}
    path = written(tmp_path, ARCHIVERS[archiver](files), "glove")
    with pytest.raises(SeveralInside, match="glove/glove.2d.txt") as caught:
        explorer.load(path)
    assert [member for member, _ in caught.value.members] == list(files)
    assert_same(path / "big" / "glove.4d.txt")
    assert_refused(path / "glove.9d.txt", "holds no file glove.9d.txt. Choose one of glove.2d.txt")


@pytest.mark.parametrize("archiver", ["zip", "stored zip", "tar", "tar.gz"])
def test_a_cut_off_archive_gives_its_whole_rows(tmp_path, archiver):
    truth = space_of(2000)
    whole = ARCHIVERS[archiver]({"README": b"Vectors.\n", "a.txt": as_text(truth, header=False).encode()})
    space = explorer.load(written(tmp_path, whole[: len(whole) // 2]))
    assert 800 < len(space) < 1100 and np.array_equal(space.vectors, truth.vectors[: len(space)])
    assert len(space.warnings) == 1 and "cut short" in space.warnings[0]


def test_a_flipped_byte_in_a_zip_is_noticed(tmp_path):
    whole = zipped({"a.txt": as_text(CLEAN)}, zipfile.ZIP_STORED)
    assert_refused(written(tmp_path, whole.replace(b"otter", b"utter")), "damaged")


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"a.txt": content})], ids=["gz", "zip"])
def test_a_bomb_is_refused(tmp_path, pack):
    assert_refused(written(tmp_path, pack(as_text(CLEAN).encode() + b"\n" * 120_000_000)), "unpacks to over 200 times")


def test_nothing_is_extracted(tmp_path):
    (inner := tmp_path / "inner").mkdir()
    assert_same(written(inner, zipped({"../escaped.txt": "notes", "/a.txt": as_text(CLEAN)})))
    assert [path.name for path in tmp_path.rglob("*")] == ["inner", "vectors.txt"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "is empty"),
        ({"a.txt": "Some words.", "b.txt": "More words."}, "holds no vector file"),
        ({"a.txt": "Some words."}, "In vectors.txt: a.txt is ordinary text"),
        ({"xl/workbook.xml": "<xml/>"}, "workbook that is damaged"),
        ({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.txt": as_text(CLEAN)})})})}, "archives deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_with_no_vectors_is_refused(tmp_path, files, cause):
    assert_refused(written(tmp_path, zipped(files)), cause)
