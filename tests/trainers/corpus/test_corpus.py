import gzip
import io
import json
import tarfile
import zipfile
from collections import Counter
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import UserError
from tests.making import as_binary, as_text, space_of, written
from tests.trainers.reading import read
from trainers.text import decoding

TEXT = "The café’s e-mail cost 3.14, naïve Zoë said.\nThe café’s closed!\n"
WORDS = ["the café's e-mail cost 3.14 naïve zoë said", "the café's closed"]


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(codec) for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", "\n\n")),
        gzip.compress(TEXT.encode()),
    ],
)
def test_however_a_text_is_saved_it_gives_the_same_words(tmp_path, content):
    assert read(written(tmp_path, content))[0] == WORDS


def test_a_legacy_encoding_is_guessed_and_said(tmp_path):
    lines, _, warnings = read(written(tmp_path, TEXT.encode("cp1252")))
    assert lines == WORDS and "Windows-1252" in warnings[0]


def test_rare_words_are_left_out(tmp_path):
    assert read(written(tmp_path, TEXT), min_count=2)[1] == {"the": 2, "café's": 2}


@given(st.lists(st.lists(st.text("aB.水\xa0<é", min_size=1, max_size=5), min_size=1, max_size=8), max_size=12))
def test_split_text_is_unchanged_wherever_blocks_end(tmp_path, lines):
    lines = [["one", "two"], *lines]
    with mock.patch.object(decoding, "BLOCK", 23):
        found, counts, _ = read(written(tmp_path, "\n".join(map(" ".join, lines))), tokenizer="whitespace")
    assert found == [" ".join(line) for line in lines]
    assert counts == Counter(word for line in lines for word in line)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("... !!!", "empty"),
        ("one two three", "lower the minimum count"),
        (b"%PDF-1.7 one two", "a PDF"),
        (as_binary(space_of(50)), "binary file"),
        (as_text(space_of(50)), "open it instead"),
    ],
)
def test_what_cannot_be_trained_on_is_refused(tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        read(written(tmp_path, content), min_count=5)


PROSE = {
    "cp1250": "Zażółć gęślą jaźń, powiedziała dziewczyna, która właśnie wróciła ze szkoły i chciała już coś zjeść.",
    "koi8-r": "Все счастливые дети играли во дворе, пока не стало темно и родители не позвали их домой ужинать.",
    "cp1251": "Вечером мы долго сидели у реки и говорили о том, как быстро прошло это тёплое лето.",
    "cp1253": "Το πρωί πήγαμε στην αγορά και αγοράσαμε ψωμί, τυρί και φρούτα για όλη την οικογένεια.",
    "gbk": "今天 天气 很 好 我们 一起 去 公园 散步 然后 回家 吃饭 看 电视",
    "big5": "今天 天氣 很 好 我們 一起 去 公園 散步 然後 回家 吃飯 看 電視",
    "cp1252": "Le garçon a mangé une crème brûlée près de la forêt, où il était déjà venu l’été dernier.",
    "utf-16": "Ein schöner Tag für Bären und Vögel.",
}


def test_a_folder_may_mix_encodings_and_hold_other_things(tmp_path):
    (tmp_path / "texts" / "deep" / ".git").mkdir(parents=True)
    for codec, text in PROSE.items():
        written(tmp_path / "texts" / "deep", text.encode(codec), f"{codec}.txt")
    written(tmp_path / "texts", b"\x89PNG\r\n\x1a\n\0\0\0\0", "cover.png")
    written(tmp_path / "texts" / "deep" / ".git", "hidden words", "HEAD")
    lines, _, warnings = read(tmp_path / "texts")
    assert sorted(lines) == sorted(read(written(tmp_path, "\n".join(PROSE.values())))[0])
    assert "Skipped: cover.png is a binary file" in warnings[0] and len(warnings) == 2
    assert all(title in warnings[1] for title in ("guessed", "GBK", "KOI8-R"))


def test_a_named_encoding_is_used_only_where_the_text_is_not_unicode(tmp_path):
    paths = written(tmp_path, "señor año".encode("cp437"), "a.txt"), written(tmp_path, "niño", "b.txt")
    assert read(*paths, *paths, encoding="cp437")[::2] == (["señor año", "niño"], [])
    with pytest.raises(UserError, match="no encoding named"):
        read(*paths, encoding="base64")


def test_archives_are_read_in_place(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("in/text8", "one two")
        archive.writestr("__MACOSX/._text8", "junk")
    with tarfile.open(tmp_path / "b.tar.gz", "w:gz") as archive:
        (entry := tarfile.TarInfo("./b.txt")).size = 10
        archive.addfile(entry, io.BytesIO(b"three four"))
    assert read(tmp_path)[0] == ["one two", "three four"]


def test_a_folder_with_nothing_readable_says_why(tmp_path):
    with pytest.raises(UserError, match="is empty"):
        read(tmp_path)
    for name in "ab":
        written(tmp_path, b"%PDF-1.7", f"{name}.pdf")
    with pytest.raises(UserError, match="No file in .* a.pdf is a PDF"):
        read(tmp_path)


REVIEWS = ["A fine film, and well acted", 'They call it "slow" but I stayed', "Not for me"]
QUOTED = ['"{}"'.format(text.replace('"', '""')) for text in REVIEWS]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "id,review,stars\n" + "".join(f"{n},{text},4.5\n" for n, text in enumerate(QUOTED))),
        ("a.csv", "My export;;\n\nid;review;who\n" + "".join(f"{n};{text};ann\n" for n, text in enumerate(QUOTED))),
        ("a.csv", "".join(f"{n},{text}\n" for n, text in enumerate(QUOTED))),
        ("a.csv", "id,review\n" + "".join(f"{n},{text}\n" for n, text in enumerate(REVIEWS))),
        (
            "a.csv",
            "# by me\nMade in May\nVersion 2\nid,review\n" + "".join(f"{n},{text}\n" for n, text in enumerate(QUOTED)),
        ),
        ("a.csv", "review\n" + "\n".join(REVIEWS)),
        ("a.tsv", "label\ttext\n" + "".join(f'good\t"{text}\n' for text in REVIEWS)),
        ("a.jsonl", "".join(json.dumps({"id": "x", "post": {"body": text}}) + "\n" for text in REVIEWS)),
        ("a.txt", "".join(json.dumps({"n": 1, "words": text.split()}) + "\n" for text in REVIEWS)),
    ],
)
def test_the_text_of_a_table_is_found(tmp_path, name, content):
    lines, _counts, warnings = read(written(tmp_path, content, name))
    assert lines == read(written(tmp_path, "\n".join(REVIEWS)))[0]
    assert all("above the table" in warning for warning in warnings)


def test_a_column_can_be_named_and_bad_rows_are_reported(tmp_path):
    rows = [json.dumps({"title": "one two three", "body": "four five six seven"})] * 2
    path = written(tmp_path, "\n".join([*rows, "{broken"]), "a.jsonl")
    assert read(path)[::2] == (["four five six seven"] * 2, ["a.jsonl: skipped 1 row that could not be read."])
    assert read(path, column="Title")[0] == read(path, column=1)[0] == ["one two three"] * 2
    with pytest.raises(UserError, match="no column “text”. Choose one of “title”, “body”"):
        read(path, column="text")


@given(st.lists(st.text('ab ,;"\n', min_size=1).map("some long words {} here".format), min_size=2, max_size=6))
def test_any_cell_survives_csv(tmp_path, texts):
    import csv

    csv.writer(table := io.StringIO()).writerows([("id", "text"), *enumerate(texts)])
    assert read(written(tmp_path, table.getvalue(), "a.csv"))[1] == read(written(tmp_path, "\n".join(texts)))[1]
