"""The table reader and the roles of columns, on files as people and their programs save them."""

import copy
import gzip
import io
import json
import random
import tarfile
import zipfile

import pandas as pd
import pytest

from explorer.formats.text.table_layout import WORD
from trainers.base.errors import UserError
from trainers.text.decoding import LEGACY, check_encoding
from trainers.text.delimited import Dialect, rows_of
from trainers.text.roles import LABEL, TEXT, AmbiguousColumns, Roles
from trainers.text.streams import Stream
from trainers.text.table import Table, open_table

FRAME = pd.DataFrame(
    {
        "who": ["Ann Lee", "Bo Chan", "Cy Diaz", "Di Egan"],
        "said": [
            'He said "no", and left; for good.',
            "Two lines\nof it, żółw",
            "河水很宽，我们过不去。",
            "a | b\tand c d",
        ],
        "stars": [1.5, 2.5, 1.5, 4.5],
    }
)
ROWS = [[who, said, str(stars)] for who, said, stars in FRAME.itertuples(index=False)]


def table_of(data, name="a.csv", **options):
    data = data.encode() if isinstance(data, str) else data
    return Table(Stream(io.BytesIO(data), name, len(data)), **options)


def zipped(**members):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def tarred(name, data):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def workbook(**sheets):
    with pd.ExcelWriter(saved := io.BytesIO(), engine="openpyxl") as book:
        for name, frame in sheets.items():
            frame.to_excel(book, sheet_name=name, index=False)
    return saved.getvalue()


CSV = FRAME.to_csv(index=False)
SAVED = {
    "plain.csv": CSV.encode(),
    "windows.csv": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "old-mac.csv": CSV.replace("\n", "\r").encode(),
    "unicode-text.txt": FRAME.to_csv(index=False, sep="\t").encode("utf-16"),
    "hinted.csv": ("sep=;\n" + FRAME.to_csv(index=False, sep=";")).encode(),
    "pipes.csv": FRAME.to_csv(index=False, sep="|").encode(),
    "titled.csv": ("What they said,,\n,,\n" + CSV).encode(),
    "exported.csv": ("Exported by,Ann,\nPerson,Opinion,Opinion\n" + CSV).encode(),
    "padded.csv": FRAME.assign(a="", b="").to_csv(index=False).replace("a,b", ",").encode(),
    "spark.csv": FRAME.to_csv(index=False).replace('""', '\\"').encode(),
    "lines.jsonl": FRAME.to_json(orient="records", lines=True).encode(),
    "array.json": FRAME.to_json(orient="records", indent=2).encode(),
    "columns.json": FRAME.to_json().encode(),
    "lists.json": json.dumps(FRAME.to_dict("list")).encode(),
    "wrapped.json": json.dumps({"version": 1, "data": FRAME.to_dict("records")}).encode(),
    "table.parquet": FRAME.to_parquet(),
    "book.xlsx": workbook(Notes=pd.DataFrame({"about": ["x"]}), Data=FRAME),
    "packed.csv.gz": gzip.compress(CSV.encode()),
    "packed.zip": zipped(**{"README.md": "Hello", "in/a.csv": CSV}),
    "packed.tar.gz": tarred("book.xlsx", workbook(Data=FRAME)),
}


@pytest.mark.parametrize("name", SAVED)
def test_one_table_is_the_same_however_it_is_saved(name, tmp_path):
    (tmp_path / name).write_bytes(SAVED[name])
    with open_table(tmp_path / name) as table:
        assert table.names == ["who", "said", "stars"]
        assert Roles(table).take(TEXT, option="column").name == "said"
        assert [row.cells for row in table] == ROWS


def test_a_path_goes_on_to_a_member_and_to_a_sheet(tmp_path):
    (tmp_path / "two.zip").write_bytes(zipped(**{"a.csv": CSV, "b.xlsx": SAVED["book.xlsx"]}))
    with open_table(tmp_path / "two.zip/b.xlsx/Notes", header="yes") as table:
        assert (table.names, table.warnings) == (["about"], [])
    with open_table(tmp_path / "two.zip/b.xlsx") as table:
        assert "the sheet “Data” was read" in table.warnings[0]
    with pytest.raises(UserError, match="Choose one of a.csv, b.xlsx"), open_table(tmp_path / "two.zip"):
        pass


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("pos,great soup\nneg,stale bread and cold tea\npos,warm and rich stew\n", None),
        ("man,king,woman,queen\nboy,girl,brother,sister\n", None),
        ("word\ttext\t7.5\ncat\tdog\t8\n", None),
        ("1,The river is wide.\n2,A boat crossed it.\n", None),
        ("cat,1,2,3\ndog,0.5,0.1,0.2\n", None),
        ("Word 1,Word 2,Human (mean),1,2,3\ncat,dog,8,8,8,8\ncar,bus,7,7,7,7\n", "Word 1|Word 2|Human (mean)|1|2|3"),
        ("w1,w2,w3,w4\nman,king,woman,queen\n", "w1|w2|w3|w4"),
        (",0,1\ncat,0.5,0.25\ndog,0.1,0.2\n", "|0|1"),
        ('"a" "b"\n"cat" 0.1 0.2\n"dog" 0.3 0.4\n', "|a|b"),
        ("kto;co\nAnna;rzeka jest bardzo szeroka\nJan;łódź płynie po rzece\n", "kto|co"),
        ("ใคร,อะไร\nแอน,วันนี้อากาศดีมากเราไปเดินเล่นกัน\nบี,แม่น้ำกว้างมากเราข้ามไม่ได้\n", "ใคร|อะไร"),
        ("слово;частота\nрека;0,5\nвыдра;0,25\n", "слово|частота"),
        ("text\nThe river is wide, and deep.\nA boat crossed it.\nHello, world, again\n", "text"),
    ],
)
def test_headings_are_told_from_data(text, headings):
    table = table_of(text, spaces=True)
    assert (table.header and "|".join(table.header.cells)) == headings
    assert len(list(table)) == text.count("\n") - bool(headings)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('a\t"Hello there\nb\tfine, thanks\nc\tsix foot two"\n', ['"Hello there', "fine, thanks", 'six foot two"']),
        ("a\tgood, very\nb\tbad, awful\n", ["good, very", "bad, awful"]),
        (
            "a,great soup, really\na,stale bread\nb,warm, rich, good\n",
            ["great soup, really", "stale bread", "warm, rich, good"],
        ),
        ('a,"Never closed\na,but the next\nb,rows live\n', ['"Never closed', "but the next", "rows live"]),
        ("a\t0.1,0.2,0.3\nb\t0.4,0.5,0.6\n", ["0.1,0.2,0.3", "0.4,0.5,0.6"]),
    ],
)
def test_stray_quotes_and_commas_spoil_no_row(text, rows):
    assert [row.cells[1] for row in table_of(text, header="no")] == rows


@pytest.mark.parametrize(
    "texts",
    [
        ["天气很好，我们去公园散步。", "我们搬到了北京。", "今天的晚饭真好吃。"],
        ["วันนี้อากาศดีมากเราไปเดินเล่นกัน", "แม่น้ำกว้างมากเราข้ามไม่ได้", "อาหารเย็นวันนี้อร่อยมาก"],
        ["नदी बहुत चौड़ी है।", "हम बाज़ार गए थे।", "आज का खाना अच्छा था।"],
        ["النهر واسع جدا اليوم", "ذهبنا إلى السوق أمس", "كان العشاء لذيذا جدا"],
    ],
)
def test_roles_are_found_by_content_in_any_script(texts):
    people = ["Ann Lee", "Bo Chan", "Cy Diaz"]
    lines = [
        f"{at},{at}f3-a9c1-77b0,{people[at % 3]} ,2020-01-0{at + 1},{texts[at % 3]}{'!' * at},{'ab'[at % 2]}"
        for at in range(6)
    ]
    roles = Roles(table_of("\n".join(lines)))
    assert [roles.take(role).at for role in (TEXT, LABEL)] == [4, 5]
    assert [column.at for column in roles.table.columns if column.is_id] == [0, 1]


def test_a_heading_outranks_content_and_the_user_outranks_both():
    text = "review_id,bio,reviewText,mot\nr1,I live by the sea,warm soup,a\nr2,I cook a lot,cold tea,b\n"
    assert Roles(table_of(text)).take(TEXT).name == "reviewText"
    assert Roles(table_of(text.replace("reviewText", "said"))).take(WORD).name == "mot"
    assert [Roles(table_of(text)).take(TEXT, wanted).name for wanted in ("BIO", "2", "#4")] == ["bio", "bio", "mot"]
    with pytest.raises(UserError, match="no column “body”. Choose one of “review_id”"):
        Roles(table_of(text)).take(TEXT, "body")


def test_rivals_are_a_question_that_names_the_flag():
    table = table_of("en,fr\nthe river is wide,la rivière est large\nthe boat is small,le bateau est petit\n")
    with pytest.raises(AmbiguousColumns, match="“en”, “fr”.*--text-column") as raised:
        Roles(table).take(TEXT, option="text_column")
    question = copy.deepcopy(raised.value).question
    assert (question.candidates, question.rows[0]) == ([0, 1], ["the river is wide", "la rivière est large"])


def test_nested_json_gives_text_and_a_broken_line_is_counted():
    record = {
        "user": {"name": "Ann"},
        "sentences": [["A", "boat"], ["It", "sank"]],
        "chat": [{"say": "a b"}, {"say": "c"}],
    }
    table = table_of(f'{json.dumps(record)}\n{{"user": \n{json.dumps(record)}\n', "a.jsonl")
    assert table.names == ["user.name", "sentences", "chat.say"]
    assert [row.cells for row in table] == [["Ann", "A boat\nIt sank", "a b\nc"]] * 2
    assert table.warnings == ["a.jsonl: skipped 1 row that could not be read."]


@pytest.mark.parametrize("name", ["a.csv", "a.json"])
def test_a_large_table_is_read_as_it_is_needed(name):
    frame = pd.DataFrame({"n": range(30_000), "text": "the river is wide, and a boat crossed it"})
    data = (frame.to_csv(index=False) if name == "a.csv" else frame.to_json(orient="records")).encode()
    raw = io.BytesIO(data)
    table = Table(Stream(raw, name, len(data)))
    assert raw.tell() < len(data) / 2
    assert [int(row.cells[0]) for row in table] == list(range(30_000))


@pytest.mark.parametrize("name", SAVED)
def test_a_mutated_table_is_read_or_refused(name, tmp_path):
    chance = random.Random(name)
    for _trial in range(40):
        data = bytearray(SAVED[name])
        for _change in range(chance.randint(1, 4)):
            at = chance.randrange(len(data))
            data[at : at + chance.choice([0, 1, 1, 9])] = chance.choice(
                [b'"', b"\n", b",", b"[", b"}", b"\0", b"\xff", b""]
            )
        (tmp_path / name).write_bytes(data[: chance.choice([None, None, chance.randrange(len(data))])])
        try:
            with open_table(tmp_path / name) as table:
                Roles(table).find(TEXT)
                assert {len(row.cells) for row in table} <= {table.width}
        except UserError as error:
            assert str(error).endswith((".", ".md", ".csv", ".xlsx")) or "path:" in str(error)


def test_one_accent_among_many_numbers_is_read_rightly(tmp_path):
    words = ["Fluss", "See", "Boot", "Brücke", "Ufer", "Fisch", "Wasser", "Stein", "Baum", "Wald", "Haus", "Weg"]
    numbers = ";0,3456;0,8216;0,3304;-1,3032;0,9054;0,4464"
    (tmp_path / "a.csv").write_bytes("".join(f'"{word}"{numbers}\r\n' for word in words).encode("cp1252"))
    with open_table(tmp_path / "a.csv") as table:
        assert [row.cells[0] for row in table] == words


def test_a_blank_after_a_quote_inside_a_cell_is_kept():
    (row,) = rows_of(['1,"he said "" \n', 'no"\n'], Dialect(",", 2))
    assert row.cells == ["1", 'he said " \nno']


@pytest.mark.parametrize("codec", LEGACY)
def test_a_guessed_encoding_can_be_named_by_its_title(codec):
    check_encoding(LEGACY[codec])
    assert "a".encode(LEGACY[codec]) == b"a"
