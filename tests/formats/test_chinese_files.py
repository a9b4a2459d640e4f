import numpy as np
import pytest

import explorer
from tests.making import as_text, space_of, written

WORDS = {
    "gbk": "的 中国 北京 我们 今天 学校 國王 朱镕基",
    "gb18030": "的 中国 北京 我们 今天 学校 𠮷野家 㐀",  # the last two take four bytes
    "big5": "的 中國 台北 我們 今天 學校 許多 功能",  # 許 and 功 end in a backslash
}


def as_file(space, codec, kind, folder):
    if kind == "npy":
        written(folder, "\n".join(space.words).encode(codec), "vocab.txt")
        np.save(folder / "vectors.npy", space.vectors)
        return folder / "vectors.npy"
    if kind == "bin":
        rows = (word.encode(codec) + b" " + space.vector(word).tobytes() for word in space.words)
        return written(folder, b"%d %d\n" % space.vectors.shape + b"\n".join(rows), "vectors.bin")
    text = as_text(space) if kind == "txt" else as_text(space, header=False).replace(" ", ",")
    return written(folder, text.encode(codec), f"vectors.{kind}")


@pytest.mark.parametrize("kind", ["txt", "csv", "bin", "npy"])
@pytest.mark.parametrize("codec", WORDS)
def test_vectors_in_a_chinese_encoding_open_and_the_guess_is_named(tmp_path, codec, kind):
    space = space_of(WORDS[codec].split(), 4)
    loaded = explorer.load(as_file(space, codec, kind, tmp_path))
    assert list(loaded.words) == space.words and np.array_equal(loaded.vectors, space.vectors)
    (warning,) = loaded.warnings
    assert ("Big5" if codec == "big5" else "GBK") in warning and "name the encoding" in warning


def test_short_words_that_are_utf8_by_chance_do_not_decide(tmp_path):
    space = space_of(["河流", "小船", "水", "石头", "树木", "城市", "道路", "学校"], 12)  # 水, 石头 and 学校 are
    assert list(explorer.load(as_file(space, "gbk", "csv", tmp_path)).words) == space.words
