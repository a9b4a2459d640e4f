"""Files of questions in the layouts of the published sets, and as people save their own."""

import shutil

import pandas
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import explorer
from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.question_sets import read_question_sets
from explorer.features.evaluate.questions import Analogy
from tests.formats.test_fuzzing import SPICE
from tests.making import written
from trainers.text.roles import AmbiguousColumns

RATED = [
    ("cup", "mug", (7, 9, 10, 9)),
    ("sea", "cat", (3, 1, 0, 0)),
    ("king", "queen", (6, 8, 9, 8)),
    ("tree", "piano", (2, 0, 1, 0)),
    ("river", "lake", (5, 6, 7, 5)),
    ("café", "bar", (4, 7, 8, 6)),
]
PAIRS = [(a, b, sum(marks) / 4) for a, b, marks in RATED]
FOURS = [
    ("family", "man", "king", "woman", "queen"),
    ("family", "boy", "girl", "brother", "sister"),
    ("capital", "paris", "france", "rome", "italy"),
    ("capital", "berlin", "germany", "madrid", "spain"),
]
CONTEXT = '" It is a <b> {0} </b> , they said ; and so , in the end , it was'


def read(folder, content, name="questions.txt", **options):
    (found,) = read_question_sets(written(folder, content, name), QuestionOptions(**options))
    return found


def rated(top, line):
    """Write a line for each pair, in which | stands for a tab."""
    lines = [
        line.format(
            *marks, n=n, a=a, b=b, m=sum(marks) / 4, e=str(sum(marks) / 4).replace(".", ","), c=CONTEXT.format(a),
            sd=[0.9, 1.3, 0.4][n % 3], pos="NNV"[n % 3], kind=["SYNONYMS", "NONE"][n % 2],
            shuffled=[40, 7, 912, 3, 55, 18][n],
        )
        for n, (a, b, marks) in enumerate(RATED)
    ]  # fmt: skip
    return "\n".join([*filter(None, [top]), *lines, ""]).replace("|", "\t")


def fours(top, line):
    lines = [line.format(*four, n=n, s=section) for n, (section, *four) in enumerate(FOURS)]
    return "\n".join([*filter(None, [top]), *lines, ""]).replace("|", "\t")


PAIR_LAYOUTS = {
    "MEN": ("", "{a} {b} {m:f}"),
    "MTurk": ("", "{a},{b},{m}"),
    "WordSim-353": ("Word 1|Word 2|Human (mean)|1|2|3|4", "{a}|{b}|{m}|{0}|{1}|{2}|{3}"),
    "WordSim-353 with its relations": ("#i = identical\n#s = synonym", "{pos}|{a}|{b}|{m}"),
    "gensim's": ("# ratings\n# Word 1|Word 2|Human (mean)", "{a}|{b}|{m}"),
    "SimLex": (
        "word1|word2|POS|SimLex999|conc(w1)|conc(w2)|concQ|Assoc(USF)|SimAssoc333|SD(SimLex)",
        "{a}|{b}|{pos}|{m}|{sd}|2.81|2|7.25|1|{sd}",
    ),
    "SimVerb": ("", "{a}|{b}|V|{m}|{kind}"),
    "SimVerb's ratings": ("", "{a}|{b}|{0}|{1}|{2}|{3}"),
    "SimVerb's annotators": ("", "{a},{b},-1,{0},-1,-1,{1},{2},-1,-1,{3}"),
    "SCWS": ("", "{n}|{a}|n|{b}|v|{c}|{c}|{m}|{0}|{1}|{2}|{3}"),
    "Multi-SimLex": (
        "ID,Word 1,Word 2,PoS,Annotator 1,Annotator 2,Annotator 3,Annotator 4",
        "{n},{a},{b},nouns,{0},{1},{2},{3}",
    ),
    "pandas": (",similarity,word1,word2,relation", "{n},{m},{a},{b},{kind}"),
    "pandas, shuffled": (",a,b,label", "{shuffled},{a},{b},{m}"),
    "R": ('"x" "y" "value"', '"{n}" "{a}" "{b}" {m}'),
    "numbered": ("", "{n} {a} {b} {m}"),
    "numbered, with gaps": ("", "{shuffled}|{a}|{b}|{m}"),
    "coded": ("", "pair{n}|{a}|{b}|{m}"),
    "the rating first": ("", "{m} {a} {b}"),
    "the mean last": ("", "{a},{b},{0},{1},{2},{3},{m}"),
    "a category first": ("", "{kind},{a},{b},{m}"),
    "counts beside": ("#,word_a,word_b,frequency,sd,value", "{n},{a},{b},{shuffled},{sd},{m}"),
    "a title": ("My ratings;;\n;;\nfirst;second;mean", "{a};{b};{e}"),
    "a title over spaces": ("Ratings from our class in May\nword1 word2 score", "{a} {b} {m}"),
    "headings with spaces": ("Word 1 Word 2 Human (mean)", "{a} {b} {m}"),
    "German": ("Nr.;Wort 1;Wort 2;Anna;Ben;Mittelwert", "{n};{a};{b};{0};{1};{e}"),
    "Russian": ("слово1;слово2;эксперт 1;эксперт 2;эксперт 3;эксперт 4", "{a};{b};{0};{1};{2};{3}"),
    "Chinese": ("序号,词语1,词语2,标准差,相似度", "{n},{a},{b},{sd},{m}"),
    "Swahili": ("neno,jingine,Amani,Baraka,Imani,Zuri,wastani", "{a},{b},{0},{1},{2},{3},{m}"),
    "raters by name": ("left,right,Ann,Bo,Cy,Di", "{a},{b},{0},{1},{2},{3}"),
    "a row a rater": ("word1,word2,rater,rating", "{a},{b},1,{0}\n{a},{b},2,{1}\n{a},{b},3,{2}\n{a},{b},4,{3}"),
    "Russian, numbered": ("№;первое;второе;близость", "{n};{a};{b};{e}"),
    "spaces and a decimal comma": ("", "{a} {b} {e}"),
    "Gurevych's": ("#WORD1:WORD2:GOLDSTANDARD:POS1:POS2", "{a}:{b}:{m}:n:n"),
    "short contexts": ("", "{a}|{b}|a <b> {a} </b> was there all day|the <b> {b} </b> is not so new|{m}"),
    "a list of raters": ("", '{{"w1": "{a}", "w2": "{b}", "ratings": [{0}, {1}, {2}, {3}]}}'),
    "JSON Lines": ("", '{{"id": {n}, "score": {m}, "w1": "{a}", "w2": "{b}"}}'),
}  # fmt: skip


@pytest.mark.parametrize("layout", PAIR_LAYOUTS)
@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_pairs(tmp_path, layout, encoding, end):
    found = read(tmp_path, rated(*PAIR_LAYOUTS[layout]).replace("\n", end).encode(encoding))
    assert (found.pairs, found.warnings) == (PAIRS, [])


def test_pairs_with_more_or_fewer_raters(tmp_path):
    text = "take\tget\t5\t6\n" + rated(*PAIR_LAYOUTS["SimVerb's ratings"]) + "go\tsit\t0\t0\t0\t0\t1\t5\n"
    assert read(tmp_path, text).pairs == [("take", "get", 5.5), *PAIRS, ("go", "sit", 1)]


@pytest.mark.parametrize(
    ("top", "line", "gap"),
    [("", "{a}\t{b}\t{m}", "\t"), ("WORD1 WORD2 POS AVG_SCORE AVG_SCORE_0_10 SCORES..", "{a} {b} N {m} {twice}", " ")],
    ids=["Rare Words", "HyperLex"],
)
def test_a_mean_before_any_number_of_raters(tmp_path, top, line, gap):
    lines = [
        gap.join([line.format(a=a, b=b, m=sum(marks) / 4, twice=sum(marks) / 2), *map(str, marks * times)])
        for times, (a, b, marks) in zip([1, 1, 2, 3, 4, 5], RATED, strict=True)
    ]
    assert read(tmp_path, "\n".join([top, *lines])).pairs == PAIRS


def test_a_rater_who_gave_few_marks_is_not_the_mean(tmp_path):
    lines = [f"{a},{b},{m[0]},{m[1]},{m[2]},{m[3] + 0.3 if n < 2 else 'NA'}" for n, (a, b, m) in enumerate(RATED)]
    found = read(tmp_path, "\n".join(["w1,w2,r1,r2,r3,r4", *lines]))
    assert len(found.pairs) == 6 and found.pairs[-1] == ("café", "bar", pytest.approx(19 / 3))


def test_semevals_pairs_find_their_ratings_in_another_folder(tmp_path):
    for folder, name, line in [("data", "en.test.data.txt", "{a}|{b}"), ("keys", "en.test.gold.txt", "{m}")]:
        (tmp_path / folder).mkdir()
        written(tmp_path / folder, rated("", line), name)
    for path in (tmp_path, tmp_path / "data", tmp_path / "data" / "en.test.data.txt"):
        if path.name == "data":
            with pytest.raises(explorer.UserError, match="en.test.gold.txt beside it"):
                read_question_sets(path)
        else:
            assert [one.pairs for one in read_question_sets(path)] == [PAIRS]


def test_a_mean_that_leaves_raters_out_is_taken_as_in_rare_words(tmp_path):
    found = read(tmp_path, rated("", "{a}|{b}|{0}.83|{0}|{1}|{2}|{3}"))
    assert [one.rating for one in found.pairs] == pytest.approx([marks[0] + 0.83 for _a, _b, marks in RATED])


ANALOGY_LAYOUTS = {
    "vecto": (",type,word1,word2,word3,target", "{n},{s},{0},{1},{2},{3}"),
    "no headings": ("", "{s}|{0}|{1}|{2}|{3}"),
    "MSR in one file": ("", "{0} {1} {2} {s} {3}"),
    "the answer first": ("answer,a,b,c,category", "{3},{0},{1},{2},{s}"),
    "in another order": ("word3,type,word2,target,word1", "{2},{s},{1},{3},{0}"),
    "with colons": ("", "{s} {0} : {1} :: {2} : {3}"),
    "French": ("catégorie;mot 1;mot 2;mot 3;réponse", "{s};{0};{1};{2};{3}"),
    "Swahili": ("aina,neno1,neno2,neno3,neno4", "{s},{0},{1},{2},{3}"),
    "Finnish": ("luokka,eka,toka,kolmas,vastaus", "{s},{0},{1},{2},{3}"),
    "with a difficulty": ("id,section,a,b,c,d,difficulty", "q{n},{s},{0},{1},{2},{3},0.{n}5"),
    "Google's, from a spreadsheet": ("", ": {s},,,\n{0},{1},{2},{3}"),
}


@pytest.mark.parametrize("layout", ANALOGY_LAYOUTS)
def test_analogies(tmp_path, layout):
    found = read(tmp_path, fours(*ANALOGY_LAYOUTS[layout]).replace("\n", "\r\n").encode("utf-8-sig"))
    assert (found.analogies, found.warnings) == (FOURS, [])


@pytest.mark.parametrize("first", ["year years law laws", "word words text texts", "one 1 two 2"])
def test_a_first_question_is_not_taken_for_headings(tmp_path, first):
    assert len(read(tmp_path, f"{first}\ncat cats dog dogs\nsea seas cup cups\n").analogies) == 3


@pytest.mark.parametrize(("top", "count"), [("столица;страна", 6), ("Hauptstadt;Staat", 6), ("Осло;Норвегия", 12)])
def test_pairs_are_headed_by_words_that_are_written_otherwise(tmp_path, top, count):
    assert len(read(tmp_path, f"{top}\nМосква;Россия\nПариж;Франция\nРим;Италия\n").analogies) == count


@pytest.mark.parametrize("top", ["first,second,third,answer", "A,B,C,D", "词1,词2,词3,词4"])
def test_headings_are_no_question(tmp_path, top):
    assert len(read(tmp_path, f"{top}\nman,king,woman,queen").analogies) == 1


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("cup mug nan\nsea cat 1\nsun moon 5", 1),
        ("cup mug\nsea cat 1\nsun moon 5", 1),
        ("sea cat 1\nnew york city 5\nsun moon 5", 2),
        ("man king\nboy girl he she\nsea seas cup cups", 1),
        (": capitals\nnew delhi india rome italy\nparis france oslo norway\nlima peru rome italy", 2),
    ],
)
def test_a_faulty_line_is_reported(tmp_path, text, line):
    found = read(tmp_path, text)
    assert len(found.pairs + found.analogies) == 2 and f"from line {line}" in found.warnings[0]


def test_the_columns_are_said_and_can_be_named(tmp_path):
    text = rated("word1,word2,Ann,Bo,mean", "{a},{b},{0},{1},{m}")
    assert read(tmp_path, text).note.endswith("took the words from “word1”, “word2”; the ratings from “mean”.")
    found = read(tmp_path, text, first_column="2", second_column="WORD1", rating_column="Ann,Bo")
    assert found.pairs[0] == ("mug", "cup", 8) and "the mean of “Ann”, “Bo”" in found.note
    assert read(tmp_path, "кот пёс 8\n".encode("koi8-r"), encoding="koi8-r").pairs == [("кот", "пёс", 8)]
    assert len(read(tmp_path, "umoja wingi\nmtu watu\nkiti viti\n", header="yes").analogies) == 2


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        (rated("word1,word2,similarity,relatedness", "{a},{b},{m},{0}"), {"rating_column": "similarity"}),
        (rated("", "{a},{b},{sd},{m}"), {"rating_column": "4"}),
        (rated("", "{b}s,{a},{b},{m}"), {"first_column": "2", "second_column": "3"}),
    ],
)
def test_what_is_ambiguous_is_asked_until_it_is_settled(tmp_path, text, answers):
    options = {}
    for option, answer in answers.items():
        with pytest.raises(AmbiguousColumns, match="--" + option.replace("_", "-")):
            read(tmp_path, text, **options)
        options[option] = answer
    assert read(tmp_path, text, **options).pairs == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "It was a dark and stormy night.\nThe rain fell.\n",
        "cat 0.1 0.2 0.3 0.4 0.5\ndog 0.3 0.1 0.2 0.2 0.1\n",
        "cat 12\ndog 7\n",
        "1,cat,8\n2,dog,7\n3,sea,1\n",
        "cat\ndog\n",
        "POS,word1,word2,score\n",
        "POS,word2,score\nN,cat,8\nN,dog,7\n",
        "good better rough\nbig biggest tall\n",
        "",
    ],
)
def test_other_files_are_refused(tmp_path, text):
    with pytest.raises(explorer.UserError, match="not a list of questions"):
        read(tmp_path, text)


def test_a_workbook(tmp_path):
    pytest.importorskip("openpyxl")
    with pandas.ExcelWriter(tmp_path / "a.xlsx") as book:
        pandas.DataFrame(PAIRS, columns=["mot 1", "mot 2", "moyenne"]).to_excel(book, sheet_name="pairs", startrow=2)
        pandas.DataFrame(FOURS).to_excel(book, sheet_name="fours", header=False, index=False)
    assert read_question_sets(tmp_path / "a.xlsx" / "pairs")[0].pairs == PAIRS
    assert read_question_sets(tmp_path / "a.xlsx" / "fours")[0].analogies == FOURS


@pytest.mark.parametrize("packing", ["", "zip", "gztar"])
def test_a_folder_of_bats_msr_and_pairs(tmp_path, packing):
    files = {
        "1_Inflectional/I01 [noun - plural_reg].txt": "year\tyears\ncat\tcats\nlaw\tlaws\n",
        "4_Lexicographic/L01 [hypernyms].txt": "cat\tfeline/animal\r\noak\ttree/plant\r\n",
        "msr/word_relationship.questions": "good better rough\ncity cities bank\n",
        "msr/word_relationship.answers": "JJ_JJR rougher\nNN_NNS banks\n",
        "men.txt": rated(*PAIR_LAYOUTS["MEN"]),
        "README.txt": "Some sets of questions\n",
        "stats.txt": "cat 12\ndog 7\n",
    }
    for name, text in files.items():
        (tmp_path / "sets" / name).parent.mkdir(parents=True, exist_ok=True)
        written(tmp_path / "sets", text, name)
    path = shutil.make_archive(tmp_path / "all", packing, tmp_path, "sets") if packing else tmp_path / "sets"
    bats, men, msr = read_question_sets(path)
    assert len(bats.analogies) == 8 and ("I01 [noun - plural_reg]", "year", "years", "cat", "cats") in bats.analogies
    assert ("L01 [hypernyms]", "oak", "tree/plant", "cat", "feline/animal") in bats.analogies
    assert len(bats.warnings) == 1 and "passed over 1 file" in bats.warnings[0] and "stats.txt" in bats.warnings[0]
    assert (men.name, men.pairs) == ("men.txt", PAIRS)
    assert msr.analogies == [
        ("JJ_JJR", "good", "better", "rough", "rougher"),
        ("NN_NNS", "city", "cities", "bank", "banks"),
    ]
    assert read_question_sets(tmp_path / "sets/msr/word_relationship.questions")[0].analogies == msr.analogies


word = st.text("abÉ水-'", min_size=2, max_size=5)
in_one_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@in_one_folder
@given(
    st.lists(st.builds(Analogy, st.sampled_from(["one", "two words"]), word, word, word, word), min_size=1),
    st.sampled_from(" \t,;"),
)
def test_analogies_come_back(tmp_path, questions, gap):
    text = "".join(f": {one.section}\n{gap.join(one[1:])}\n" for one in questions)
    assert read(tmp_path, text).analogies == questions


@in_one_folder
@given(
    st.sampled_from([rated(*one) for one in PAIR_LAYOUTS.values()] + [fours(*one) for one in ANALOGY_LAYOUTS.values()]),
    st.data(),
)
def test_a_damaged_file_is_read_or_refused(tmp_path, text, data):
    content = text.encode()
    for _change in range(data.draw(st.integers(1, 4))):
        at = data.draw(st.integers(0, len(content)))
        spice = data.draw(st.sampled_from([*SPICE, b":", b"#", b"e999"]))
        content = content[:at] + spice + content[at + data.draw(st.sampled_from([0, 1, 9, 200])) :]
    try:
        found = read(tmp_path, content)
    except explorer.UserError:
        return
    assert bool(found.pairs) != bool(found.analogies) and all(abs(one.rating) < 1e308 for one in found.pairs)


def test_a_first_pair_with_no_number_is_not_taken_for_headings(tmp_path):
    found = read(tmp_path, rated("car|bus|high", "{a}|{b}|{m}"))
    assert (found.pairs, found.note) == (PAIRS, "") and "line 1" in found.warnings[0]
    named = read(tmp_path, rated("eka|toka|arvo", "{a}|{b}|{m}"), rating_column="arvo")
    assert (named.pairs, named.warnings) == (PAIRS, [])


@pytest.mark.parametrize("line", ["{a},{b},{m}%", '{a},{b},"[{0}, {1}]"'])
def test_pairs_whose_ratings_cannot_be_read_are_not_asked_as_analogies(tmp_path, line):
    with pytest.raises(explorer.UserError, match="not a list of questions"):
        read(tmp_path, rated("", line))


def test_a_shuffled_index_is_no_rating(tmp_path):
    pairs = [(f"a{letter}", f"b{letter}", n % 5) for n, letter in enumerate("abcdefghijklm")]
    assert read(tmp_path, "".join(f"{a},{b},{m},{5 * n % 13}\n" for n, (a, b, m) in enumerate(pairs))).pairs == pairs


def test_python_says_which_columns_were_taken(tmp_path):
    (score,) = explorer.load("english").evaluate(written(tmp_path, rated(*PAIR_LAYOUTS["German"]), "a.csv"))
    assert "the ratings from “Mittelwert”" in score.note and len(score) == 4


@pytest.mark.parametrize("top", ["male,female", "singular,plural", "Country,Capital"])
def test_the_usual_headings_of_a_relation_are_no_pair(tmp_path, top):
    assert len(read(tmp_path, f"{top}\nking,queen\nboy,girl\nuncle,aunt\n", "a.csv").analogies) == 6


def test_a_question_about_garbled_headings_names_the_encoding_and_the_mean(tmp_path):
    text = rated("w1,w2,Zoë,André", "{a},{b},{0},{1}")
    with pytest.raises(AmbiguousColumns, match="give their mean.*name the encoding"):
        read(tmp_path, text.encode("cp1252"), "a.csv")


def test_sets_in_two_halves_stay_apart_though_their_files_have_the_same_names(tmp_path):
    for part, rating in (("test", "{m}"), ("trial", "{0}")):
        for folder, name, line in [("data", "en.data.txt", "{a}|{b}"), ("keys", "en.gold.txt", rating)]:
            (tmp_path / part / folder).mkdir(parents=True)
            written(tmp_path / part / folder, rated("", line), name)
    found = {one.name: one.pairs[0].rating for one in read_question_sets(tmp_path)}
    assert found == {"test/en": 8.75, "trial/en": 7}
