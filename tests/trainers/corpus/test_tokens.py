import lzma
import textwrap
from collections import Counter
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.places import SAMPLE_TEXT
from tests.making import topic_text, written
from tests.trainers.reading import read, sentences_of
from trainers.corpus import phrases
from trainers.corpus.options import CorpusOptions
from trainers.corpus.reading import read_corpus
from trainers.corpus.typed import tokenize_lines, tokenize_typed
from trainers.text import decoding


@pytest.fixture(scope="module")
def prose():
    with lzma.open(SAMPLE_TEXT, "rt", encoding="utf-8") as file:
        return file.read(400_000).splitlines()[:-1]


@pytest.mark.parametrize(
    ("text", "tokens", "options"),
    [
        ("Cafe\u0301 ÉTÉ İSTANBUL Straße ΟΔΟΣ", "café été istanbul straße οδος", {}),
        ("हिन्दी भाषा। العَرَبِيَّة، می‌خواهم צה״ל", "हिन्दी भाषा العَرَبِيَّة می‌خواهم צה״ל", {"language": "ar"}),
        ("col·lecció ﬁne hy\xadphen _very_ snake_case a--b «Да»", "col·lecció fine hyphen very snake_case a b да", {}),
        (
            "“Wait…”, said Zoë -- twice... 👍🏽",
            "“ Wait … ” , said Zoë -- twice ... 👍🏽",
            {"keep_case": True, "keep_punctuation": True},
        ),
        ("我爱NLP和猫, กินข้าว", "我 爱 nlp 和 猫 กิ น ข้ า ว", {"tokenizer": "characters"}),
        ("The cat and Thee sat", "cat sat", {"drop_stop_words": True, "drop_words": "thou, THEE"}),
        ("The cat, sat. It ran", "The cat, sat. It ran", {"tokenizer": "whitespace"}),
    ],
)
def test_tokens(tmp_path, text, tokens, options):
    assert " ".join(read(written(tmp_path, text), **options)[0]) == tokens


def test_sentences_end_at_stops_but_not_at_short_forms(tmp_path):
    path = written(tmp_path, 'Mr. J. Lee of the U.S. Navy paid 3.50. "Oh!" said I. It was Tom\'s. Go')
    assert read(path)[0] == [
        "mr j lee of the u.s navy paid 3.50",
        "oh said i",
        "it was tom's",
        "go",
    ]
    assert len(read(path, lines="sentences")[0]) == 1


@pytest.mark.parametrize("width", [45, 72, 100])
def test_wrapped_lines_give_the_sentences_of_the_paragraphs(tmp_path, prose, width):
    paragraphs = [" ".join(prose[at : at + 4]) for at in range(0, 800, 4)]
    wrapped = "\n\n".join(
        textwrap.fill(one, width, break_on_hyphens=False, break_long_words=False) for one in paragraphs
    )
    assert read(written(tmp_path, wrapped, "a.txt"))[0] == read(written(tmp_path, "\n".join(paragraphs)))[0]


def test_lines_that_are_records_are_not_joined(tmp_path, prose):
    for lines in (topic_text(50).splitlines(), [line for line in prose if 50 < len(line) < 80]):
        path = written(tmp_path, "\n".join(lines))
        assert read(path)[0] == read(path, lines="paragraphs")[0]


def test_a_word_broken_by_wrapping_is_mended(tmp_path):
    assert read(written(tmp_path, "exam-\nple Anglo-\nSaxon well-\nknown well known"), lines="wrapped")[0] == [
        "example anglo-saxon well-known well known"
    ]


def test_one_enormous_line_loses_no_word(tmp_path):
    words = topic_text().split() * 6
    assert read(written(tmp_path, " ".join(words)))[0] == [" ".join(words)]


HEADER = "The Project Gutenberg eBook of Tales\n\nTitle: Tales\n\n*** START OF THE PROJECT GUTENBERG EBOOK TALES ***\n"
LICENCE = (
    "\n*** END OF THE PROJECT GUTENBERG EBOOK TALES ***\n\n" + "Terms apply.\n\nProject Gutenberg is free.\n\n" * 300
)
OLD = "Project Gutenberg Etext\n\n*END*THE SMALL PRINT! FOR ETEXTS*END*\n{}\nEnd of Project Gutenberg's Tales\n"


@pytest.mark.parametrize("block", [1000, 1 << 19])
def test_gutenberg_notices_are_left_out_of_books_that_follow_one_another(tmp_path, prose, block):
    books = ["\n".join(prose[:600]), "A short one.", "\n".join(prose[600:900]), "My own notes."]
    credit = "\nProduced by volunteers\nwith scanners\n\n"
    whole = HEADER + credit + books[0] + LICENCE + HEADER + books[1] + LICENCE + OLD.format(books[2]) + "\n" + books[3]
    with mock.patch.object(decoding, "BLOCK", block):
        assert read(written(tmp_path, whole))[1] == read(written(tmp_path, "\n".join(books)))[1]
    assert read(written(tmp_path, whole), keep_boilerplate=True)[1]["gutenberg"] > 600


def test_phrases_are_gensims(tmp_path, prose):
    from gensim.models.phrases import Phrases

    from trainers.text.languages import ENGLISH

    path = written(tmp_path, "\n".join(prose))
    peer = Phrases([line.split() for line in read(path)[0]], min_count=5, threshold=0.5, scoring="npmi")
    theirs = {name for name in peer.export_phrases() if not ENGLISH & set(name.split("_"))}
    with mock.patch.object(phrases, "STRETCH", 101):
        lines, counts, _ = read(path, phrases=True)
    assert "miss_taylor" in theirs and {word for word in counts if "_" in word} == theirs
    assert [line.replace("_", " ") for line in lines] == read(path)[0]


@given(
    st.lists(
        st.lists(st.sampled_from(["New York", "York City", "the", "of,", "É", "x-y", "!", "a.b"]), max_size=6),
        max_size=6,
    ),
    st.fixed_dictionaries(
        dict.fromkeys(["keep_case", "keep_punctuation", "drop_stop_words", "phrases"], st.booleans())
    ),
)
def test_the_preview_shows_what_training_gets(tmp_path, lines, choices):
    text = "\n".join(
        ["New York", "York City", *(f"filler{n} words{n} here{n}" for n in range(30))] * 6 + list(map(" ".join, lines))
    )
    options = CorpusOptions(min_count=1, lines="sentences", phrase_threshold=0.4, **choices)
    with read_corpus([written(tmp_path, text)], options) as corpus:
        shown = [
            [token.text for token in line if not token.dropped]
            for line in tokenize_lines(text, options, corpus.phrases)
        ]
        assert list(filter(None, shown)) == sentences_of(corpus)


def test_typed_text_starts_a_new_sentence_after_a_stop():
    texts = ("", "Ask Mr.", "Go. Now we", "Go.")
    split = [[[token.text for token in line] for line in tokenize_typed(text, CorpusOptions())] for text in texts]
    assert split == [[[]], [["ask", "mr"]], [["go"], ["now", "we"]], [["go"], []]]


@pytest.mark.parametrize("gap", ["\n", " "])
def test_held_out_text_is_taken_out_of_training_and_nothing_is_lost(tmp_path, gap):
    words = [f"w{n}" for n in range(20_000)]
    path = written(tmp_path, gap.join(" ".join(words[at : at + 10]) for at in range(0, len(words), 10)))
    with read_corpus([path], CorpusOptions(min_count=1)) as corpus:
        trained, held = (sum(sentences_of(corpus, part), []) for part in (None, corpus.held_out))
    assert Counter(trained + held) == Counter(words) and len(held) == 1000 and int(held[-1][1:]) > 17_000


@pytest.mark.parametrize(
    ("language", "text", "kept"),
    [
        ("uk", "Кіт і пес на даху або в саду", "кіт пес даху саду"),
        ("ur", "یہ دفعہ ملک کے قانون میں ہے", "دفعہ ملک قانون"),
        ("ca", "L'aigua d'aquesta font", "aigua font"),
        ("sr", "Мачка и пас су на крову", "мачка пас крову"),
    ],
)
def test_stop_words_are_a_languages_commonest_function_words(tmp_path, language, text, kept):
    assert read(written(tmp_path, text), language=language, drop_stop_words=True)[::2] == ([kept], [])


def test_a_language_with_no_stop_words_says_so(tmp_path):
    (warning,) = read(written(tmp_path, "ሰው መብት አለው"), language="am", drop_stop_words=True)[2]
    assert "Amharic" in warning and "--drop-words" in warning


def test_burmese_is_cut_alike_in_either_order_of_its_marks(tmp_path):
    typed = "လူတိုင်းတွင် ပညာသင်ခွ\u1004\u103a\u1037ရှိသည်"
    composed = typed.replace("\u103a\u1037", "\u1037\u103a")
    assert read(written(tmp_path, typed))[0] == read(written(tmp_path, composed))[0]


def test_a_title_in_lower_case_ends_no_sentence(tmp_path):
    text = "È un'idea del sig. Rossi e del prof. Bianchi. Bene."
    assert len(read(written(tmp_path, text), language="it")[0]) == 2
    assert len(read(written(tmp_path, "Han tvättar sig. Hon sover."), language="sv")[0]) == 2


def test_a_broken_word_in_capitals_is_mended_if_the_text_has_it_whole(tmp_path):
    assert read(written(tmp_path, "OPTIONAL or OP-\nTIONAL or TCP-\nIP"), lines="wrapped")[0] == [
        "optional or optional or tcp-ip"
    ]


def test_numbered_paragraphs_keep_those_with_no_number(tmp_path, prose):
    lines = [line for line in prose if len(line) > 60][:80]
    numbered = [line if at % 20 == 0 else f"{at}.\t{line}" for at, line in enumerate(lines)]
    plain = read(written(tmp_path, "\n".join(lines), "plain.txt"))
    counts = read(written(tmp_path, "\n".join(numbered)))[1]
    assert {word: count for word, count in counts.items() if not word.isdigit()} == plain[1]
