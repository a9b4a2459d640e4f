"""Labelled sentences in each of their forms, dictionaries, and raw Chinese in a corpus."""

import gzip
import json
import shutil

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

import explorer
from explorer.space.han import folded
from tests.making import written
from tests.trainers.text.test_table import workbook
from trainers.corpus.options import CorpusOptions
from trainers.segment.files import TextLines, read_dictionary
from trainers.segment.labelled import parse_labelled, read_labelled
from trainers.segment.lines import spelt, tags_of
from trainers.segment.spacing import Spacer
from trainers.survey import read_excerpts, survey

WORDS = [["狗", "蹲", "在", "墙角"], ["研究生", "毕业", "了"]]
words = st.text("狗蹲在墙角#_", min_size=1, max_size=3)
sentences = st.lists(st.lists(words, min_size=1, max_size=5).map(lambda some: ["他", *some]), min_size=1, max_size=4)


def spaced(text):
    return "\n".join(map(" ".join, text))


def columns(text):
    return "\n\n".join("\n".join(map("\t".join, zip("".join(one), spelt(tags_of(one)), strict=True))) for one in text)


def conllu(text):
    rows = ("\n".join(f"{at}\t{word}" + "\t_" * 8 for at, word in enumerate(one, 1)) for one in text)
    return "".join(f"# text = x\n{one}\n\n" for one in rows)


@pytest.mark.parametrize("write", [spaced, columns, conllu])
@given(sentences)
def test_each_form_makes_a_round_trip(write, text):
    assert parse_labelled(write(text).split("\n"), "file").sentences == text


@given(st.lists(st.text("狗角 \t#/1-.BMESI_", max_size=12) | st.sampled_from(conllu(WORDS).split("\n")), max_size=8))
def test_anything_is_read_or_refused(lines):
    try:
        found = parse_labelled(lines, "file").sentences
    except explorer.UserError as error:
        assert "file" in str(error)
    else:
        assert all(one and all(word and word.split() == [word] for word in one) for one in found)


@pytest.mark.parametrize(
    "text",
    [
        "狗\u3000蹲  在\t墙角 \r\n\r\n研究生 毕业 了",
        "狗/n 蹲/v 在/p 墙角/n\n研究生/n 毕业/v 了/u",
        "狗/S 蹲/S 在/S 墙/B 角/E\n研/B 究/M 生/E 毕/B 业/E 了/S",
        "19980101-01-001-001/m 狗/n 蹲/v [在/p 墙角/n]ns\n研究生/n 毕业/v 了/u",
        spaced(WORDS) + "\n这一行的词语之间没有空格",
        "狗 / 蹲 / 在 / 墙角\n研究生 / 毕业 / 了",
        "狗 B\n蹲 B\n在 B\n墙 B\n角 I\n\n研 B\n究 I\n生 I\n毕 B\n业 I\n了 B", columns(WORDS).replace("\tS", "\tn\ts-v"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_forms_that_people_have(tmp_path, text, encoding):
    (path := tmp_path / "words.gz").write_bytes(gzip.compress(text.encode(encoding)))
    assert read_labelled([path], "gbk").sentences == WORDS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("狗蹲在墙角\n研究生毕业了", "does not show where"), (" \n", "has no sentences"), ("%PDF-1.7", "a PDF"),
        (columns(WORDS) + "\n墙角\tB", "Line 13 .* not one character"),
        ("我 O\n在 O\n北 B-LOC\n京 I-LOC", "not those of words"),
        (conllu(WORDS) + "4\t坏", "Line 12 .* not a row"),
    ],
)  # fmt: skip
def test_refusals_name_the_cause(tmp_path, text, cause):
    (path := tmp_path / "words.txt").write_text(text, "utf-8")
    with pytest.raises(explorer.UserError, match=cause):
        read_labelled([path])


def test_a_dictionary_may_be_jiebas(tmp_path):
    (path := tmp_path / "dictionary").write_text("# mine\n云计算 5 n\n\n江大桥,3\r\nT恤", "utf-8-sig")
    assert read_dictionary(path).words == {"云计算", "江大桥", "T恤"}


ENTRIES = pandas.DataFrame({"序号": [1, 2, 3], "词性": ["n", "nr", "n"], "词语": ["云计算", "江大桥", "T恤"]})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("words.xlsx", workbook(Words=ENTRIES)),
        ("words.csv", ENTRIES.to_csv(index=False, quoting=1).encode("gbk")),
        ("words.csv", "云计算,n\n江大桥,nr\nT恤,nz"),
        ("words.tsv", "云计算\n江大桥\t5\tnr\nT恤\t3\tn"),
        ("words.json", json.dumps(["云计算", "江大桥", "T恤"])),
    ],
    ids=["workbook", "quoted", "bare", "ragged", "list"],
)
def test_a_dictionary_may_be_a_table(tmp_path, name, content):
    assert read_dictionary(written(tmp_path, content, name), "gbk").words == {"云计算", "江大桥", "T恤"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", pandas.DataFrame({"id": [7, 8], "句子": map(" ".join, WORDS)}).to_csv(index=False)),
        ("a.jsonl", "\n".join(json.dumps({"id": at, "tokens": words}) for at, words in enumerate(WORDS))),
        ("a.xlsx", workbook(Data=pandas.DataFrame({"id": [7, 8], "text": map(" ".join, WORDS)}))),
        ("a.tsv", columns(WORDS)),
        ("a.csv", "My sentences,\n,\nid,句子\n" + "".join(f"{at},{' '.join(one)}\n" for at, one in enumerate(WORDS))),
        ("a.csv", spaced(WORDS)),
    ],
    ids=["csv", "jsonl", "workbook", "characters", "titled", "bare"],
)
def test_labelled_sentences_in_a_table_and_in_an_archive(tmp_path, name, content):
    (folder := tmp_path / "set").mkdir()
    assert read_labelled([written(folder, content, name)]).sentences == WORDS
    shutil.make_archive(folder, "zip", folder)
    assert read_labelled([tmp_path / "set.zip"]).sentences == WORDS


def test_reading_a_long_file_of_sentences_reports_its_progress(tmp_path):
    seen = []
    read_labelled([written(tmp_path, spaced(WORDS * 30_000))], report=seen.append)
    fractions = [one.fraction for one in seen if one.fraction]
    assert fractions[0] < fractions[-1] == 1


def test_a_dictionary_in_two_scripts_gives_both(tmp_path):
    path = written(tmp_path, "繁体,简体\n火車站,火车站\n牆角,墙角\n", "words.csv")
    assert read_dictionary(path).words >= {"火車站", "火车站", "牆角", "墙角"}


def test_a_column_is_named_for_segmenting_and_for_scoring(tmp_path):
    path = written(tmp_path, "原文,分词\n" + "".join(f"{''.join(one)},{' '.join(one)}\n" for one in WORDS), "a.csv")
    segmenter = explorer.load_segmenter("crf")
    assert segmenter.segment_file(path, tmp_path / "out.txt", column="原文") == []
    assert (tmp_path / "out.txt").read_text("utf-8").replace(" ", "").split() == ["狗蹲在墙角", "研究生毕业了"]
    assert read_labelled([path], column="分词").sentences == WORDS


def test_a_workbook_is_segmented_by_its_column_of_text(tmp_path):
    table = pandas.DataFrame({"id": [7, 8], "评论": map("".join, WORDS)})
    lines = TextLines(written(tmp_path, workbook(Data=table), "a.xlsx")).read()
    assert lines == ["狗蹲在墙角", "研究生毕业了"]
    assert TextLines(written(tmp_path, table.to_json(orient="records"), "a.json")).read() == lines


@pytest.fixture(scope="module")
def raw(sample):
    return "\n".join("".join(words) for words in sample.sentences)


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "gb18030"])
def test_raw_chinese_is_split_into_words(tmp_path, sample, raw, encoding):
    (path := tmp_path / "raw.txt").write_text(raw + "𠮷" * (encoding != "gbk"), encoding)
    found = survey([path], CorpusOptions(keep_punctuation=True))
    assert found.is_raw and {"我们", "学校", "的"} <= set(found.words) and "by CRF" in " ".join(found.warnings)
    assert found.tokens == pytest.approx(sum(map(len, sample.sentences)), rel=0.03)


@pytest.mark.parametrize(("encoding", "title"), [("gbk", "GBK"), ("big5", "Big5")])
@pytest.mark.parametrize("fault", [b"\xb9\n", b"\x80", b"\xb9"])
def test_a_bad_byte_past_the_opening_does_not_change_the_guess(tmp_path, encoding, title, fault):
    lines = ["我們在學校學習中文，老師說這個問題很簡單。\n", "今天下午天氣很好，大家一起去公園散步。\n"] * 200
    lines = [(folded(line) if encoding == "gbk" else line).encode(encoding) for line in lines]
    (path := tmp_path / "raw.txt").write_bytes(b"".join([*lines[:300], fault, *lines[300:]]))
    assert read_excerpts([path], CorpusOptions())[0].how_read.startswith(title)
    path.write_bytes(lines[0][:18])
    assert read_excerpts([path], CorpusOptions())[0].how_read.startswith(title)


def test_a_text_whose_opening_is_damaged_is_read_once_its_encoding_is_named(tmp_path):
    (path := tmp_path / "raw.txt").write_bytes(b"\xb9\n" + "我们在学校学习历史。\n".encode("gbk") * 50)
    assert "我们 在 学校 学习 历史" in read_excerpts([path], CorpusOptions(encoding="gbk"))[0].text


def test_big5_is_recognised(tmp_path):
    (path := tmp_path / "raw.txt").write_text("我們在學校學習歷史。老師說，這個問題很簡單。\n" * 5, "big5")
    (excerpt,) = read_excerpts([path], CorpusOptions())
    assert excerpt.text.startswith("我們 在 學校 學習 歷史 。") and excerpt.how_read == "Big5 · split into words by CRF"


def test_a_word_broken_by_wrapping_is_mended(tmp_path, raw):
    line = "".join(one for one in raw if not one.isascii())
    (tmp_path / "one.txt").write_text(line, "utf-8")
    (tmp_path / "wrapped.txt").write_text("\n".join(line[at : at + 37] for at in range(0, len(line), 37)), "utf-8")
    one, wrapped = (survey([tmp_path / name], CorpusOptions(min_count=1)) for name in ("one.txt", "wrapped.txt"))
    assert wrapped.words == one.words


def test_text_that_has_its_spaces_is_left_alone(sample):
    space, text = Spacer(CorpusOptions()), spaced(sample.sentences) + "\n中华人民共和国"
    for untouched in (text, "私 は 東京大学 で 日本語 を 勉強 し て いました 。", "plain café"):
        assert space(untouched) == untouched
    assert not space.was_needed
    assert space(text + "\n今天下午我们一起去公园散步了") == text + "\n今天 下午 我们 一起 去 公园 散步 了"


def test_the_segmenter_and_the_dictionary_are_chosen(tmp_path):
    (dictionary := tmp_path / "mine.txt").write_text("在墙", "utf-8")
    assert Spacer(CorpusOptions(segmenter="characters"))("墙角的iPhone") == "墙 角 的 iPhone"
    assert Spacer(CorpusOptions(segmenter="lstm", dictionary=dictionary))("狗蹲在墙角") == "狗 蹲 在墙 角"
    with pytest.raises(explorer.UserError, match="no segmenter named"):
        explorer.train("onehot", "sample", segmenter="jieba")


def test_typed_text_is_split_as_the_corpus_was_with_no_file_opened(tmp_path, raw):
    (path := tmp_path / "raw.txt").write_text(raw + "\n今天下午下雨", "utf-8")
    (dictionary := tmp_path / "mine.txt").write_text("今天下午", "utf-8")
    plain, own = (explorer.train("ngram", path, min_count=1, **more) for more in ({}, {"dictionary": dictionary}))
    dictionary.unlink()
    assert [one.word for one in plain.surprise("今天下午我们")] == ["今天", "下午", "我们"]
    assert [one.word for one in own.surprise("今天下午我们")] == ["今天下午", "我们"]
