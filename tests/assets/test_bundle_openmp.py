"""Which OpenMP a bundle for macOS gets. The places are those of the wheels for Apple silicon."""

import runpy

import pytest

from tests.making import ROOT

with_one_openmp = runpy.run_path(str(ROOT / "assets/recipes/bundle/openmp.py"))["with_one_openmp"]
FAISS, SKLEARN, TORCH, USER = (
    (place, f"/site-packages/{place}", "BINARY")
    for place in (
        "faiss/.dylibs/libomp.dylib",
        "sklearn/.dylibs/libomp.dylib",
        "torch/lib/libomp.dylib",
        "faiss/libfaiss.dylib",
    )
)
LINK = ("libfaiss.dylib", "faiss/libfaiss.dylib", "SYMLINK")


@pytest.mark.parametrize("copies", [[SKLEARN, FAISS], [TORCH, SKLEARN, FAISS], [FAISS, TORCH]])
def test_only_the_copy_of_faiss_is_kept_and_linked(copies):
    binaries, others = with_one_openmp([*copies, USER], [("libomp.dylib", copies[0][0], "SYMLINK"), LINK])
    assert binaries == [USER, FAISS]
    assert others == [LINK, ("libomp.dylib", "faiss/.dylibs/libomp.dylib", "SYMLINK")]


def test_other_systems_are_left_alone():
    gomp = ("faiss_cpu.libs/libgomp-1234.so.1", "/site-packages/faiss_cpu.libs/libgomp-1234.so.1", "BINARY")
    assert with_one_openmp([gomp], [LINK]) == ([gomp], [LINK])


def test_the_build_stops_if_faiss_brings_none():
    with pytest.raises(SystemExit, match="FAISS no longer"):
        with_one_openmp([SKLEARN, USER], [])
