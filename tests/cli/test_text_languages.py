"""Texts in many languages are cut as their readers would cut them. The sentences are model-written."""

import json
import zipfile

import pytest

import explorer
from tests.making import written
from trainers.catalog import text_options
from trainers.corpus.options import CorpusOptions, FirstRules
from trainers.corpus.sources import with_language
from trainers.corpus.typed import tokenize_lines
from trainers.model import load_model
from trainers.own_model import OwnModel
from trainers.survey import read_excerpts
from trainers.text.languages import stop_words
from trainers.words import words_of

FRENCH = "L’homme boit de l'eau aujourd'hui. « Qu'il vienne ! » dit M. Dupont. Quelqu'un arrive jusqu'ici."
THAI = "แมวของฉันชอบนอนบนเก้าอี้"
TEXTS = [
    ("fr", FRENCH, "l homme boit de l eau aujourd'hui / qu il vienne dit m dupont / quelqu'un arrive jusqu ici"),
    ("it", "L'acqua dell'uomo è un'altra cosa. Un po' di più.", "l acqua dell uomo è un altra cosa / un po di più"),
    ("ca", "L'home compra'n una coŀlecció d'art a la botiga.", "l home compra n una col·lecció d art a la botiga"),
    (
        "de",
        "Am 3. Mai kam z.B. Dr. Weber bzw. Frau Meier. Er sagte: „Ja. Nein.“ Gut.",
        "am 3 mai kam z.b dr weber bzw frau meier / er sagte ja / nein / gut",
    ),
    ("tr", "IŞIK pencereden girdi. İstanbul'da Irmak yok.", "ışık pencereden girdi / istanbul'da ırmak yok"),
    ("el", "Τι κάνεις; Ο κ. Νίκος ήρθε απ'το σπίτι.", "τι κάνεις / ο κ νίκος ήρθε απ το σπίτι"),
    (
        "ru",
        "Он вошёл. — Кто там? — спросил он. - Это я, А. С. Петров, ул. Мира.",
        "он вошёл / кто там спросил он / это я а с петров ул мира",
    ),
    ("ro", "Ştiinţa și știința sunt același cuvânt în țară.", "știința și știința sunt același cuvânt în țară"),
    ("hy", "Ինչպե՞ս ես այսօր։ Ես լավ եմ: Եվ դու և նա", "ինչպես ես այսօր / ես լավ եմ / եվ դու և նա"),
    ("ka", "ბავშვები სკოლაში წავიდნენ. დღეს კარგი ამინდია.", "ბავშვები სკოლაში წავიდნენ / დღეს კარგი ამინდია"),
    ("he", 'ד"ר כהן אמר "שלום" לג\'ון. הוא טס לחו״ל.', "ד\"ר כהן אמר שלום לג'ון / הוא טס לחו״ל"),
    ("ur", "یہ کتاب اچھی ہے۔ کیا وہ گھر بڑا ہے؟ جی ہاں", "یہ کتاب اچھی ہے / کیا وہ گھر بڑا ہے / جی ہاں"),
    ("fa", "من می\u200cخواهم كتاب\u200cها را بخوانم. ﺧﻴﻠﻲ خوب", "من می\u200cخواهم کتاب\u200cها را بخوانم / خیلی خوب"),
    ("hi", "बच्चे सुबह स्कूल गए। यह किताब अच्छी है॥ हाँ", "बच्चे सुबह स्कूल गए / यह किताब अच्छी है / हाँ"),
    ("th", THAI, "แมว ของ ฉัน ชอบ นอน บน เก้าอี้"),
    ("th", "เขา ทำงาน ที่ โรงพยาบาลสัตว์ ทุก วัน", "เขา ทำงาน ที่ โรงพยาบาลสัตว์ ทุก วัน"),
    ("km", "ខ្ញុំទៅសាលារៀន។ គាត់\u200bអានសៀវភៅ។", "ខ្ញុំ ទៅ សាលារៀន / គាត់ អាន សៀវភៅ"),
    ("ja", "私はＰＣで日本語を学ぶ。「ｶﾒﾗは東京大学」", "私 は pc で 日本語 を 学ぶ / カメラ は 東京 大学"),
    (
        "en",
        "👍 Come with me. Look at No. 5² and Fig. 2, it was good.The end… _Yes._ I'm O'Brien",
        "come with me / look at no 5 and fig 2 it was good the end / yes / i'm o'brien",
    ),
    ("ru", "Большо\u0301й за\u0301мок стоит на горе.", "большой замок стоит на горе"),
    ("he", "הילדים הלכו אל בית־הספר בבוקר.", "הילדים הלכו אל בית-הספר בבוקר"),
    ("bo", "ང་འགྲོ། ཁོ་ཡོད།", "ང འགྲོ / ཁོ ཡོད"),
]


@pytest.mark.parametrize(("language", "text", "sentences"), TEXTS, ids=[text[0] for text in TEXTS])
def test_the_language_is_detected_and_its_rules_apply(tmp_path, language, text, sentences):
    (excerpt,) = read_excerpts([written(tmp_path, text)], CorpusOptions())
    lines = tokenize_lines(excerpt.text, CorpusOptions(language=excerpt.language))
    assert excerpt.language == language
    assert " / ".join(" ".join(token.text for token in line) for line in lines if line) == sentences


def test_a_texts_words_come_with_the_stop_words_of_its_language():
    words, language, dropped = words_of("Der Hund und die Katze spielen im Garten, not in the house.", "German")
    assert language == "de"
    assert [word for word in words if word not in dropped] == "hund katze spielen garten not the house".split()  # noqa: SIM905


@pytest.mark.parametrize(
    ("language", "function_words", "others"),
    [
        ("de", "der und was will", "mann zeit gott"),
        ("ru", "и на что", "человек война россия"),
        ("fr", "le de et", "état force parole"),
        ("es", "el de que", "trabajo verdad tiempo"),
        ("ms", "dan yang", "bank malaysia wanita"),
        ("zh", "的 了", "人 年"),
    ],
)
def test_stop_words_are_function_words(language, function_words, others):
    assert set(f"{function_words} {others}".split()) & stop_words(language) == set(function_words.split())


def test_most_of_the_text_decides_the_language(tmp_path):
    written(tmp_path, "These are the letters of a family, as they were found in the house. " * 20, "a-readme.txt")
    written(tmp_path, FRENCH * 300, "letters.txt")
    assert with_language([tmp_path], CorpusOptions()).language == "fr"
    assert with_language([tmp_path], CorpusOptions(language="it")).language == "it"


def trained(tmp_path, text, **options):
    explorer.train("ngram", written(tmp_path, text, "text.txt"), min_count=1, **options).save(tmp_path / "model.lexi")
    return tmp_path / "model.lexi"


def as_an_earlier_release_saved_it(path):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["model.json"])
    del manifest["record"]["language"], manifest["record"]["rules"], manifest["record"]["options"]["language"]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (members | {"model.json": json.dumps(manifest)}).items():
            archive.writestr(name, content)


def passages(run, path, word):
    status, out, err = run("concordance", str(path), word, "--json")
    assert status == 0, err
    return [passage["word"] for passage in json.loads(out)], err


@pytest.mark.parametrize(
    ("text", "word", "written_as"),
    [(FRENCH, "eau", "eau"), (THAI, "นอน", "นอน"), (TEXTS[4][1], "ışık", "IŞIK"), (TEXTS[17][1], "カメラ", "ｶﾒﾗ")],
)
def test_a_model_finds_its_passages_and_cuts_typed_text_by_its_language(tmp_path, run, text, word, written_as):
    path = trained(tmp_path, text)
    assert passages(run, path, word) == ([written_as], "")
    assert OwnModel(load_model(path), "model").unknown_words(text) == []


def test_a_model_with_no_language_is_read_by_the_rules_that_it_was_trained_with(tmp_path, run):
    path = trained(tmp_path, f"{FRENCH} {THAI} houſe", language="none")
    as_an_earlier_release_saved_it(path)
    model = load_model(path)
    assert {"l'eau", THAI, "houſe"} <= set(model.words) and text_options(model.record, "model").language == "none"
    assert passages(run, path, "l'eau") == (["l'eau"], "")
    assert OwnModel(model, "model").unknown_words(f"L’homme {THAI} houſe eau") == ["eau"]
    written(tmp_path, "l'eau l'eau", "text.txt")
    assert "earlier release" in passages(run, path, "l'eau")[1]


@pytest.mark.parametrize(
    ("kind", "tokens"),
    [
        (CorpusOptions, {"замок": "за\u0301мок", "кто-нибудь": "кто-нибудь", "בית-ספר": "בית־ספר", "место": "место"}),
        (FirstRules, {"за\u0301мок": "за\u0301мок", "ктонибудь": "ктонибудь", "ספר": "ספר", "место": "место"}),
    ],
)
def test_a_model_finds_its_passages_by_its_own_edition_of_the_rules(tmp_path, run, monkeypatch, kind, tokens):
    with monkeypatch.context() as training:
        training.setattr(CorpusOptions, "rules", kind.rules)
        path = trained(
            tmp_path, "В за\u0301мок кто-\nнибудь идёт, это мес-\nто בית־ספר", language="ru", lines="wrapped"
        )
    assert tokens.keys() <= set(load_model(path).words)
    for token, written_as in tokens.items():
        assert passages(run, path, token) == ([written_as], "")


@pytest.mark.parametrize("name", ["zipf.pdf", "zipf.svg"])
def test_a_plot_that_is_saved_among_the_texts_is_not_one_of_them(tmp_path, run, name):
    (tmp_path / "texts").mkdir()
    written(tmp_path / "texts", FRENCH, "a.txt")
    first, second = (run("corpus", "texts", "--min-count", "1", "--json", "--plot", f"texts/{name}") for _run in "12")
    assert json.loads(second[1])["tokens"] == json.loads(first[1])["tokens"] and "is a picture" in second[2]
