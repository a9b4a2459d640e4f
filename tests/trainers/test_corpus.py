import gzip
from collections import Counter
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer import UserError
from tests.making import as_binary, as_text, space_of, written
from trainers.corpus import text_file
from trainers.corpus.corpus import read_corpus
from trainers.corpus.options import CorpusOptions
from trainers.corpus.pieces import LINE_END

TEXT = "The café’s e-mail cost 3.14, naïve Zoë said.\nThe café’s closed!\n"
WORDS = ["the café's e-mail cost 3.14 naïve zoë said", "the café's closed"]


def read(path, **options):
    """The lines as the trainer sees them, each word's count, and the warnings."""
    with read_corpus(path, CorpusOptions(**{"min_count": 1} | options)) as corpus:
        names = {LINE_END: "\n"} | dict(enumerate(corpus.words))
        text = " ".join(names.get(token, "?") for token in corpus.tokens(0, corpus.length).tolist())
    lines = [line.strip(" ") for line in text.split("\n") if line.strip(" ")]
    return lines, dict(zip(corpus.words, corpus.counts.tolist(), strict=True)), corpus.warnings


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
    with mock.patch.object(text_file, "BLOCK", 23):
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
