import pytest

import explorer
from explorer.features.senses.sentences import corpus_uses, file_uses, typed_uses
from explorer.features.senses.state import Uses
from trainers.corpus.options import CorpusOptions

SNAKE = "The python coiled round a branch."
CODE = "She writes Python at work."


def labels_of(uses):
    return [uses.given_names[number] if number >= 0 else "" for number in uses.given]


def typed(lines, word="python", most=None):
    return typed_uses(word, lines, "those", most).uses


@pytest.mark.parametrize(
    "layout",
    [
        "{label}: {sentence}",
        "{label}:{sentence}",
        "  {label} :   {sentence}  ",
        "{label}：{sentence}",
        "\u3000{label}\u3000：\u3000{sentence}",
        "{label}\xa0: {sentence}",
        "{label}:\t{sentence}",
        "{label}\t{sentence}",
        "{sentence}\t{label}\r",
        "- {label}: {sentence}",
        "12. {label}: {sentence}",
    ],
)
def test_a_label_is_read_however_it_is_typed_and_is_no_part_of_the_sentence(layout):
    rows = [("Snake", SNAKE), ("computer language", CODE), ("snake", SNAKE), ("Computer  LANGUAGE", CODE)]
    uses = typed([layout.format(label=label, sentence=sentence) for label, sentence in rows])
    assert uses.given == (0, 1, 0, 1) and uses.given_names == ("Snake", "computer language")
    assert [one.text for one in uses.occurrences] == [SNAKE, CODE] * 2
    assert [one.parts[1] for one in uses.occurrences] == ["python", "Python"] * 2
    assert uses.labels == uses.names == ()


@pytest.mark.parametrize(
    "lines",
    [
        [f"Note: {SNAKE}", f"Note: {CODE}"],
        [f"note: {SNAKE}", CODE],
        [f"Note: {SNAKE}", f"Warning: {CODE}"],
        [f"He said: {SNAKE}", f"He said: {CODE}"],
        [f"The keeper said: {SNAKE}", f"My teacher told us: {CODE}"],
        [f"Q: {SNAKE}", f"A: {CODE}"] * 2,
        [f"At 10:30 {SNAKE}", f"At 10:45 {CODE}"],
        [f"10：30 {SNAKE}", f"10：45 {CODE}"],
        [f"09:15:02\t{SNAKE}", f"09:15:02\t{CODE}"],
        ["https://example.org/python is down.", "https://example.org/python is up."],
        ["Python: a guide for beginners", "Python: the easy way"],
        [f"Florida: {SNAKE}", CODE, SNAKE],
        [f"{number}: {SNAKE}" for number in range(3)],
        [f"row{number}\t{SNAKE}" for number in range(40)],
        [f"{day}: {SNAKE}" for day in ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")],
        [f"Example {number}: {SNAKE}" for number in (1, 2)],
        [f"however: {SNAKE}"] * 2 + [CODE] * 50,
        ["老师说：我们学Python。", "老师说：Python很好学。", "注意：Python要缩进。"],
    ],
)
def test_the_colons_of_prose_are_no_labels(lines):
    uses = typed(lines)
    assert uses.given == uses.given_names == ()
    assert [one.text for one in uses.occurrences] == lines


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([f"snake: {SNAKE}", CODE, SNAKE], ["snake", "", ""]),
        ([f"Snake: {SNAKE}", f"Code: {CODE}"], ["Snake", "Code"]),
        ([f"Snake: {SNAKE}", f"Snake: {SNAKE}", f"Code: {CODE}"], ["Snake", "Snake", "Code"]),
        ([f"snake: {SNAKE}", f"code: {CODE}", f"Note: {CODE}", f"He said: {SNAKE}"], ["snake", "code", "", ""]),
        ([f"1: {SNAKE}", f"2: {CODE}"] * 2, ["1", "2"] * 2),
        ([f"A: {SNAKE}", f"B: {CODE}"] * 2, ["A", "B"] * 2),
        ([f"snake: {SNAKE}", f"note: {CODE}"] * 2, ["snake", "note"] * 2),
        (["snake: At 10:30 he said: a python ate a python.", f"code: {CODE}"], ["snake", "snake", "code"]),
        ([f"python the snake: {SNAKE}", "code: [[Python]] is no python."], ["python the snake", "code"]),
        (["蛇：Python是一种蟒蛇。", "语言：我在学Python。"] * 2, ["蛇", "语言"] * 2),
    ],
)
def test_each_occurrence_has_the_label_of_its_line(lines, expected):
    assert labels_of(typed(lines)) == expected


def test_a_sample_keeps_each_sentence_with_its_label_and_knows_its_total():
    lines = [f"{'odd' if number % 2 else 'even'}: python {number}" for number in range(300)]
    uses = typed(["first: python 1", *lines], most=20)
    assert (len(uses.places), uses.total) == (20, 301)
    assert labels_of(uses) == ["odd" if int(one.parts[2]) % 2 else "even" for one in uses.occurrences]
    assert typed(lines).total == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("separator", [": ", "\t", "："])
def test_the_window_and_the_command_read_a_labelled_file_alike(encoding, separator, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_bytes(f"snake{separator}Look out! {SNAKE}\r\n\r\ncode{separator}{CODE}\r\n".encode(encoding))
    uses = corpus_uses("python", [path], CorpusOptions(), True).uses
    assert labels_of(uses) == ["snake", "code"] and uses.places[0][0] == f"Look out! {SNAKE}"
    assert uses == file_uses("python", path).uses
    assert not corpus_uses("python", [path], CorpusOptions(), False).uses.given


def labels_in_table(path, text, word="python", encoding="utf-8-sig"):
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    uses = file_uses(word, path).uses
    assert uses.given == corpus_uses(word, [path], CorpusOptions(), True).uses.given
    return labels_of(uses)


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("sentence,sense", "{sentence},{label}"),
        ("Label;Text", "{label};{sentence}"),
        ("", "{label}\t{sentence}"),
        ("", '{number},"{sentence}",{label}'),
        ("word,page,example,gold_sense", "python,{page},{sentence},{label}"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_column_of_a_table_labels_its_sentences(heading, row, encoding, tmp_path):
    pairs = [("snake", SNAKE), ("code", CODE), ("Snake", SNAKE), ("code", CODE), ("", CODE)]
    rows = [row.format(label=one, sentence=text, number=at, page=at // 3) for at, (one, text) in enumerate(pairs)]
    labels = labels_in_table(tmp_path / "mine.csv", "\n".join([heading, *rows]), encoding=encoding)
    assert labels == ["snake", "code", "snake", "code", ""]


@pytest.mark.parametrize(
    ("name", "word", "text", "last"),
    [
        (
            "a.txt",
            "bank",
            "1\tWe sat on the\tbank\tof the river.\ta\n2\tShe rang two\tbanks\tfor a loan.\tb\n",
            "She rang two [[banks]] for a loan.",
        ),
        (
            "a.csv",
            "苹果",
            "左,词,右\n我很想吃一个,苹果,解解渴呢。\n他现在正在,苹果,公司里工作。\n",
            "他现在正在[[苹果]]公司里工作。",
        ),
    ],
)
def test_a_concordance_is_put_together_again(tmp_path, name, word, text, last):
    (tmp_path / name).write_text(text, "utf-8")
    occurrences = file_uses(word, tmp_path / name).uses.occurrences
    assert len(occurrences) == 2 and occurrences[-1].marked == last


def test_a_column_of_numbers_or_of_the_word_itself_is_no_label(tmp_path):
    rows = [f"{number},python,{SNAKE}" for number in range(6)]
    assert labels_in_table(tmp_path / "mine.csv", "\n".join(["id,word,text", *rows])) == []


def test_the_first_row_of_a_chinese_table_is_not_taken_for_its_headings(tmp_path):
    text = "水果,我想吃苹果。\n公司,苹果发布了手机。\n水果,苹果很甜。\n公司,他在苹果工作。"
    assert labels_in_table(tmp_path / "mine.csv", text, "苹果") == ["水果", "公司"] * 2


def test_labels_have_no_say_in_the_senses():
    model = explorer.load_model("elmo")
    lines = [SNAKE, CODE, "A python ate the goat.", "Install Python and run the script."]
    labelled = [f"{label}: {line}" for label, line in zip("xxyy", lines, strict=True)]
    assert list(model.senses("python", labelled, count=2).labels) == list(model.senses("python", lines, count=2).labels)


@pytest.mark.parametrize(
    "fields",
    [
        {"given": (0,), "given_names": ("a",)},
        {"given": (0, 1), "given_names": ("a",)},
        {"given": (0, -2), "given_names": ("a",)},
        {"given_names": ("a",)},
        {"total": 1},
    ],
)
def test_labels_that_do_not_fit_their_sentences_are_refused(fields):
    with pytest.raises(ValueError, match="sentences"):
        Uses(word="a", places=(("a", 0, 1), ("a b", 0, 1)), **fields)


def test_the_tags_in_a_concordance_are_left_out(tmp_path):
    path = tmp_path / "kwic.csv"
    path.write_text("Left,KWIC,Right\n<s> A large,python,ate &amp; slept here. </s>\n")
    assert file_uses("python", path).uses.places[0][0] == "A large python ate & slept here."
