"""Documents give their running text. Those in tests/samples/documents are model-written, and saved by LibreOffice."""

import json
import random
import zipfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

import pandas
import pytest

import explorer
from explorer import UserError
from explorer.features.texts.sources import TableOptions, read_texts
from tests.making import written
from tests.trainers.reading import read
from tests.trainers.text.test_table import workbook
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts
from trainers.segment.files import TextLines
from trainers.text import decoding
from trainers.words import words_of

SAMPLES = Path(__file__).parents[2] / "samples" / "documents"
PAGE = """<!-- saved --><!DOCTYPE html><html><head><title>Mills | Home</title><style>p {color: red}</style></head>
<body><nav><a href="/">Home</a></nav><h1>The mill</h1><p>The mil<b>ler</b> sold
   caf&eacute; &amp; flour.<br>Then he left<script>if (a < b) go()</script>
<ul><li>rye bread<li>oat cakes</ul><p><ruby>pie<rt>pai</rt></ruby></body></html>"""
TEI = """<?xml version="1.0"?><!DOCTYPE TEI SYSTEM "tei.dtd"><TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><title>A catalogue entry</title></fileDesc></teiHeader><text><body><div><head>The mill</head>
<p><persName>Old</persName> <persName>Tom</persName><note place="foot">He was eighty.</note> ſold
<choice><sic>teh</sic><corr>the</corr></choice> Caf&eacute; to a Uni-
  <lb break="no"/>ver<pb n="2" break="no"/><fw type="header">CHAPTER I</fw>sity<lb/>of <del>no</del>note.</p>
<lg><l>The wheel goes</l><l>round &amp; round.</l></lg><s><w pos="N">Dogs</w><w>bark</w><pc>.</pc></s>
</div></body></text></TEI>"""
FEED = """<?xml version="1.0"?><rss><item><title>Fish & chips</title>
<description><![CDATA[<p>They are <i>hot</i>.</p>]]></description></item></rss>"""
WIKI = (
    '<doc id="7" url="https://example.org/wiki?curid=7" title="Weir">\nWeir\n\nIt is &lt;a href="x"&gt;low&lt;/a&gt;'
    ', so a < b.\nWater falls\n</doc>\n<doc id="9" url="https://example.org/wiki?curid=9" title="Ford">\nFord\n</doc>'
)
CONLL_U = (
    "# text = Il vient du lac\n"
    + "".join(f"{row}\t_\t_\t_\t_\t_\t_\t_\t_\n" for row in ("1\tIl", "2\tvient", "3-4\tdu", "3\tde", "4\tle"))
    + "".join(f"{row}\t_\t_\t_\t_\t_\t_\t_\t_\n" for row in ("4.1\tvide", "5\tlac"))
    + "\n1\tOui\t_\t_\t_\t_\t_\t_\t_\t_\n"
)
DOGS = ["the dogs bark", "cats purr"]
TEXTS = [
    ("page", PAGE, ["the mill", "the miller sold café flour", "then he left", "rye bread", "oat cakes", "pie"]),
    (
        "novel.xml",
        TEI,
        [
            "the mill",
            "old tom sold the café to a university of note",
            "he was eighty",
            "the wheel goes round round",
            "dogs bark",
        ],
    ),
    ("feed.xml", FEED, ["fish chips", "they are hot"]),
    ("news", "<DOC><HL>The dogs bark</HL></DOC>\n<DOC><TEXT>Cats <e>purr</e></TEXT></DOC>", DOGS),
    ("wiki_00", WIKI, ["weir", "it is low so a b", "water falls", "ford"]),
    ("review.txt", "The dogs bark<br /><br />Cats&nbsp;<i>purr</i>", DOGS),
    ("a.tsv", CONLL_U, ["il vient du lac", "oui"]),
    ("brown", "\tThe/at dogs/nns-tl bark/vb ./.\n\nCats/nns purr/vb ,/,", DOGS),
    ("penn", "The_DT dogs_NNS bark_VBP ._.\nCats_NNS purr_VBP ._.", DOGS),
    ("ner", "-DOCSTART- -X- O\n\nThe DT O\ndogs NNS O\nbark VBP O\n\nCats NNS B-X\npurr VBP O\n", DOGS),
    ("a.vrt", '<text id="1">\n<s>\nThe\tDT\ndogs\tNNS\nbark\tVB\n</s>\n<s>\nCats\tNNS\npurr\tVB\n</s>\n</text>', DOGS),
    ("train.txt", "__label__a The dogs bark\n__label__b __label__c Cats purr", DOGS),
    ("pku", "我们/r 喜欢/v 北京大学/nt 。/w", ["我们 喜欢 北京大学"]),
    ("treetagger", "The\tDT\tthe\ndogs\tNNS\tdog\nbark\tVB\tbark\n.\tSENT\t.\nCats\tNNS\tcat\npurr\tVB\tpurr", DOGS),
    ("malt", "1 The DT 2\n2 dogs NNS 3\n3 bark VB 0\n\n1 Cats NNS 2\n2 purr VB 0\n", DOGS),
    ("ctb", "我们 PN\n喜欢 VV\n\n他们 PN\n来 VV\n", ["我们 喜欢", "他们 来"]),
    ("mecab", "猫\t名詞,一般,*,*,*,*,猫\nだ\t助動詞,*,*,*,*,*,だ\nEOS\n" * 2, ["猫 だ"] * 2),
    ("sejong", "나/NP+는/JX 학교/NNG+에/JKB 가/VV ./SF", ["나 는 학교 에 가"]),
    ("ned", "De Art O\nhond N O\n, Punc O\nblaft V O\n. Punc O\n\n" * 2, ["de hond blaft"] * 2),
    ("chasen", "猫\tネコ\t名詞-一般\nだ\tダ\t助動詞\t特殊\n。\t。\t記号-句点\nEOS\n" * 3, ["猫 だ"] * 3),
    ("wsj.pos", "=====\n\n[ The/DT dogs/NNS ]\nbark/VBP\n./.\n\n[ Cats/NNS ]\npurr/VBP\n./.\n", DOGS),
    ("morpho", "The_ART\ndogs_N|+\nbark_V\n._.\nCats_N\npurr_V\n._.\n", DOGS),
    ("pros.txt", "  <Pros>The dogs bark</Pros>\n  <Pros>Cats purr</Pros>", DOGS),
    ("leaflet", "<!DOCTYPE DOC>\n<DOC date=020199>\n<P>The dogs<PB n=1> bark\n<P>Cats purr</DOC>", DOGS),
    ("a.vtt", "WEBVTT\n\n3f-1/0\n0:0.0 --> 0:1.0\n<v Ann Lee>The dogs bark</v>\n\nx\n0:1.0 --> 0:2.0\nCats purr", DOGS),
    (
        "rolling.vtt",
        "WEBVTT\nKind: captions\n\n0:0.0 --> 0:1.0 align:start\n \nthe<0:0.5><c> dogs</c><c> bark</c>\n\n"
        "0:1.0 --> 0:2.0 align:start\nthe dogs bark\ncats<0:1.5><c> purr</c>\n",
        DOGS,
    ),
    ("chat.txt", "12/03/2021, 10:00 - Ann Lee: The dogs bark\n[3/12/21, 9:01:05 PM] Bo: Cats purr", DOGS),
    (
        "tweets.js",
        "window.YTD.tweets.part0 = " + json.dumps([{"tweet": {"full_text": x}} for x in DOGS], indent=1),
        DOGS,
    ),
    ("diary", "[2024-03-01 10:00:01] The dogs: bark\n" * 2, ["2024-03-01 10 00 01 the dogs bark"] * 2),
    ("pairs", "king/queen actor/actress uncle/aunt", ["king queen actor actress uncle aunt"]),
    (
        "bare.csv",
        "Great phone\nThe dogs bark all through the night\n",
        ["great phone", "the dogs bark all through the night"],
    ),
    ("escaped.csv", "id,about\n1,&lt;p&gt;The dogs bark&lt;/p&gt;\n2,&lt;p&gt;Cats purr&lt;/p&gt;\n", DOGS),
    ("styled.json", json.dumps([{"text": DOGS[0]}, {"text": [{"type": "bold", "text": DOGS[1]}]}]), DOGS),
    ("long.pos", "[ The/DT dogs/NNS ]\nbark/VBP\n./.\n\n" * 200, DOGS[:1] * 200),
    ("blog", "<rss>\n<p><![CDATA[<img width=9>The dogs bark]]></p>\n<p>Cats purr</p>\n</rss>", DOGS),
    ("weibo.csv", "id,user,text\n4412345678\t,Ann,The dogs bark\n4412345679\t,Bo,Cats purr\n", DOGS),
    ("survey.csv", 'Id,text\nId,Why so?\n"{""ImportId"":""a""}",x\nR_1,The dogs bark\nR_2,Cats purr', DOGS),
    ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\n<i>The dogs bark.</i>\n\n2\n00:03,0 --> 00:04,0\nCats purr.", DOGS),
    ("excel.txt", "№\tАвтор\tРеплика\n1\tAnn Lee\tThe dogs bark\n2\tAnn Lee\tCats purr\n", DOGS),
    ("r-vector.txt", '"x"\n"1" "The dogs bark"\n"2" "Cats purr"\n', DOGS),
    ("r-frame.txt", '"n" "said"\n"1" 7 "The dogs, \\"bark\\""\n"2" 9 "Cats purr"\n', DOGS),
    ("renamed.txt", "user,text\nAnn Lee,The dogs bark\nBo Chan,Cats purr\n", DOGS),
    (
        "verses.txt",
        "1\tThe dogs bark\n2\tSo they do\n\n1\tSo they do\n2\tCats purr",
        [DOGS[0], *["so they do"] * 2, DOGS[1]],
    ),
    ("indented.txt", "\tThe dogs bark\n\tCats purr\n\tCats purr\n", [*DOGS, DOGS[1]]),
    ("wide.tsv", "".join(f"{n}\tann\t0\t0\t0\t0\t0\t{text}\n" for n, text in enumerate(DOGS, 1)), DOGS),
    ("udpipe.csv", "sentence_id,token,upos\n1,The,X\n1,dogs,X\n1,bark,X\n2,Cats,X\n2,purr,X\n", DOGS),
    (
        "ner.csv",
        "Sentence #,Word\n" + "".join(f"Sentence: {n}," + "\n,".join("abcdefgh") + "\n" for n in (1, 2)),
        ["a b c d e f g h"] * 2,
    ),
    ("by-name.json", '{"a": "The dogs bark", "b": "Cats purr"}', DOGS),
    ("chat.jsonl", '{"text": "The dogs bark"}\n{"text": ["Cats", {"type": "bold", "text": "purr"}]}', DOGS),
    ("tibetan", "ང་འགྲོ། ཁོ་ཡོད།", ["ང འགྲོ", "ཁོ ཡོད"]),
    ("plain", "<s> either/or <unk> AT&T, a < b > c </s>", ["s either or unk at t a b c s"]),
]


@pytest.mark.parametrize(("name", "content", "sentences"), TEXTS, ids=[text[0] for text in TEXTS])
def test_markup_and_tags_are_not_words(tmp_path, name, content, sentences):
    assert read(written(tmp_path, content, name))[::2] == (sentences, [])
    as_windows = content.replace("\n", "\r\n").encode("utf-16" if name != "a.tsv" else "utf-8-sig")
    assert read(written(tmp_path, as_windows, name))[0] == sentences


def test_a_long_document_is_read_alike_wherever_its_blocks_end(tmp_path):
    path = written(tmp_path, TEI.replace("<lg>", "<p>Tea &amp; <hi>caf&eacute;</hi> au lait.</p>" * 300 + "<lg>"))
    whole = read(path)
    with mock.patch.object(decoding, "BLOCK", 700):
        assert read(path) == whole and whole[1]["café"] == 301


def test_split_text_keeps_its_tags(tmp_path):
    text = "река_NOUN течь_VERB <br> вода_NOUN море_NOUN идти_VERB"
    assert read(written(tmp_path, text), tokenizer="whitespace")[0] == [text]


def test_xml_reads_no_other_file_and_says_where_it_is_broken(tmp_path):
    other = written(tmp_path, "private", "other.txt").as_uri()
    text = f'<!DOCTYPE a [<!ENTITY x SYSTEM "{other}"><!ENTITY y "own">]><a><p>my &y; &x; words</p></a>'
    assert read(written(tmp_path, text, "a.xml"))[0] == ["my own words"]
    lines, _counts, warnings = read(written(tmp_path, "<a>\n<p>one <b>two</p>\n<p>three four</p></a>", "b.xml"))
    assert lines == ["one two", "three four"] and "not well-formed XML at line 2" in warnings[0]


@pytest.mark.parametrize("name", ["notes.docx", "notes.odt"])
def test_a_word_processors_text_comes_with_its_notes_and_without_comments_deletions_or_headers(name):
    sentences = ["he was old", "oat cakes", "rye bread", "the mill", "the miller sold fine flour"]
    assert sorted(read(SAMPLES / name)[0]) == sentences


@pytest.mark.parametrize("name", ["stadt.pdf", "stadt.epub"])
def test_pages_with_headers_numbers_and_hyphens_give_the_text_that_was_typeset(name):
    assert read(SAMPLES / name)[::2] == (read(SAMPLES / "stadt.txt")[0], [])


@pytest.mark.parametrize(
    ("name", "words"), [("ar.pdf", "الأولاد السلام لا المدرسة"), ("hi.pdf", "स्कूल बच्चे किताब"), ("th.pdf", "ทำงาน น้ำ")]
)
def test_a_pdf_in_another_script_gives_whole_words(name, words):
    found = words_of(next(Texts([SAMPLES / name], CorpusOptions()).documents()).text).words
    assert [found.count(word) for word in words.split()] == [3] * len(words.split())


def test_a_folder_or_an_archive_gives_each_document_with_its_name(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(SAMPLES / "notes.docx", "notes.docx")
        archive.write(SAMPLES / "stadt.pdf", "stadt.pdf")
    written(tmp_path, PAGE, "page.html")
    written(tmp_path, "p {color: red}", "page.css")
    written(tmp_path, "the lock that Word leaves", "~$notes.docx")
    documents = Texts([tmp_path], CorpusOptions()).documents()
    starts = {name: text.partition("\n")[0] for name, text in documents}
    assert starts == {"all.zip/notes.docx": "The mill", "all.zip/stadt.pdf": "Die Stadt", "page.html": "The mill"}


def test_a_path_goes_on_to_a_sheet_or_a_member_and_the_model_finds_its_passages_there(tmp_path):
    sheets = {
        "Large": pandas.DataFrame({"text": ["Hens cluck all day"] * 9}),
        "Small": pandas.DataFrame({"text": DOGS}),
    }
    book = written(tmp_path, workbook(**sheets), "book.xlsx")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.write(book, "book.xlsx")
        archive.writestr("a.txt", "\n".join(DOGS))
    assert "book.xlsx/Small" in read(book)[2][0]
    for path in (book / "Small", tmp_path / "all.zip/book.xlsx/Small", tmp_path / "all.zip/a.txt"):
        assert read(path)[::2] == (DOGS, [])
    explorer.train("onehot", book / "Small", tmp_path / "a.lexi", min_count=1)
    assert len(explorer.load(tmp_path / "a.lexi").concordance("dogs")) == 1
    with pytest.raises(UserError, match="a.txt is no archive"):
        read(tmp_path / "all.zip/a.txt/more")


def test_japanese_mail_is_decoded_across_blocks(tmp_path):
    text = "今日はとても良い天気ですね。明日も学校へ行きます。\n" * 90
    whole = read(written(tmp_path, text))[0]
    with mock.patch.object(decoding, "BLOCK", 701):
        lines, _counts, warnings = read(written(tmp_path, text.encode("iso2022_jp")))
    assert lines == whole and "ISO-2022-JP" in warnings[0]


def test_texts_to_embed_lose_their_tags_too(tmp_path):
    table = written(tmp_path, "id,review\n1,Tea &amp; cake<br />\n2,<p>a < b</p>\n", "a.csv")
    assert read_texts(table, TableOptions()).texts == ["Tea & cake", "a < b"]


def test_a_segmenter_is_given_a_documents_paragraphs():
    assert TextLines(SAMPLES / "notes.docx").read()[:2] == ["The mill", "The miller sold fine flour."]


def test_what_has_no_text_to_read_is_refused_with_a_remedy(tmp_path):
    import pypdfium2

    scan = pypdfium2.PdfDocument.new()
    scan.new_page(100, 100).close()
    scan.save(tmp_path / "scan.pdf")
    scan.close()
    for path, remedy in [
        (tmp_path / "scan.pdf", "OCR"),
        (written(tmp_path, b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "old.doc"), "Save it as .docx"),
        (written(tmp_path, (SAMPLES / "notes.docx").read_bytes()[:3000], "cut.docx"), "damaged"),
        (written(tmp_path, '<?xml version="1.0"?><posts><row Body="Dogs bark"/></posts>', "a.xml"), "attributes"),
        (written(tmp_path, '<mediawiki xml:lang="en"><page>', "dump.xml"), "WikiExtractor"),
    ]:
        with pytest.raises(UserError, match=remedy):
            read(path)


def test_two_columns_of_text_are_named_with_the_flag(tmp_path):
    rows = [{"de": f"Der Hund bellt heute {n} Mal", "nl": f"De hond blaft vandaag {n} keer"} for n in range(5)]
    path = written(tmp_path, json.dumps(rows), "pairs.json")
    assert all(part in read(path)[2][0] for part in ("“de”", "“nl”", "--column"))
    assert read(path, column="nl")[::2] == ([row["nl"].lower() for row in rows], [])


def test_a_damaged_document_is_read_or_refused(tmp_path):
    chance = random.Random(0)
    samples = [(name, text.encode()) for name, text, _sentences in TEXTS]
    samples += [(name, (SAMPLES / name).read_bytes()) for name in ("notes.docx", "stadt.epub", "stadt.pdf")]
    was_read = 0
    for name, content in samples * 15:
        start = chance.randrange(len(content))
        junk = chance.choice([b"", b"<", b"</p>", b"\t", b"\n", b"&", b"\0", b"<note>", b"\xf0\x9f\x98\x80"])
        damaged = content[:start] + junk + content[start + chance.randrange(9) :]
        with suppress(UserError):
            texts = Texts([written(tmp_path, damaged, name)], CorpusOptions(language="en", encoding="latin-1"))
            was_read += any(text for _name, text in texts.documents())
    assert was_read > 150


def test_a_licence_on_every_row_is_not_the_text(tmp_path):
    animals = [first + second for first in "bcdfg" for second in ("at", "og", "en", "ow")]
    rows = [f"See {one}.\tCC-BY 2.0 (France) Attribution: example.org #{at} (CM)" for at, one in enumerate(animals)]
    assert read(written(tmp_path, "\n".join(rows)))[0] == [f"see {one}" for one in animals]


def test_english_news_from_windows_keeps_its_accents(tmp_path):
    from gensim.test.utils import datapath

    news = [line for line in Path(datapath("lee_background.cor")).read_text("latin-1").split("\n") if line.isascii()]
    for start in range(0, 100, 10):
        text = "\n".join(["His fiancé ran a café.", *news[start : start + 10]])
        assert read(written(tmp_path, text.encode("cp1252")))[0][0] == "his fiancé ran a café"
