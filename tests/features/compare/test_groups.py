from contextlib import closing, suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.features.compare.documents import Deck, resampled, year_in
from explorer.features.compare.groups import SplitOptions, split_folder
from explorer.features.compare.metadata import read_labels
from trainers.base.errors import UserError
from trainers.corpus.options import CorpusOptions


def folder_of(root, sizes):
    for name, words in sizes.items():
        (path := root / "texts" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text("word\n" * words)
    return root / "texts"


def groups(folder, table=None, **options):
    split = split_folder(folder, SplitOptions(**options), table, CorpusOptions())
    return [(group.name, len(group.documents), group.words) for group in split.groups], " ".join(split.warnings)


def test_years_in_names():
    names = ["1813-austen", "emma_1815.txt", "18130128 letter", "pg12345", "2701-0", "vol3", "a1999b"]
    assert list(map(year_in, names)) == [1813, 1815, 1813, None, None, None, 1999]
    names = [
        "pg1342_Pride_1813.txt",
        "pg1342.txt",
        "pg158_Emma1815",
        "pg1400Great1861",
        "ms1200 (1850)",
        "1899-1900",
        "id1001 红楼梦1791年",
    ]
    assert list(map(year_in, names)) == [1813, None, 1815, 1861, 1850, 1899, 1791]


def test_a_name_with_two_possible_years_is_pointed_out(tmp_path):
    folder = folder_of(tmp_path, {"pg1342_Pride_1813.txt": 1, "1870-1871 war.txt": 1, "1870 18700203.txt": 1})
    found, warnings = groups(folder)
    assert found == [("1813", 1, 1), ("1870", 2, 2)] and "of 1 file: pg1342_Pride_1813.txt (1813)." in warnings


@pytest.mark.parametrize(
    "files",
    [
        ["before 1850/a", "1850-1900/b", "after 1900/c"],
        ["pre_1850/a", "1850-1900/b", "1900s/c", "post-1900/d"],
        ["early 1800s/a", "mid 1800s/b", "late 1800s/c", "early 1900s/d"],
        ["Romantic/1813 a", "Victorian/b_1871", "Modernist/1925"],
        ["Romantic/1813", "Other/b", "Modernist/1925"],
        ["1800s/1999 reprint", "1900s/1950"],
    ],
)
def test_sub_folders_follow_the_years(tmp_path, files):
    found, _ = groups(folder_of(tmp_path, dict.fromkeys(files, 1)))
    assert [one[0] for one in found] == [name.partition("/")[0] for name in files]


def test_a_guessed_encoding_is_pointed_out_each_time(tmp_path):
    folder = folder_of(tmp_path, {"1800.txt": 1, "1900.txt": 1})
    (folder / "1801.txt").write_text("Le café était fermé, et la forêt très éloignée.\n" * 20, "cp1252")
    assert all("1801.txt: not UTF-8, so the encoding was guessed" in groups(folder)[1] for _ in range(2))
    assert "guessed" not in str(split_folder(folder, SplitOptions(), None, CorpusOptions(encoding="cp1252")).warnings)


def test_sub_folders_come_in_order_and_strays_are_named(tmp_path):
    folder = folder_of(tmp_path, {"after/a.txt": 5, "before/b.txt": 3, "before/more/c.txt": 4, "notes.txt": 9})
    (folder / "after" / "cover.pdf").write_text("%PDF-1.7")
    found, warnings = groups(folder)
    assert found == [("before", 2, 7), ("after", 1, 5)]
    assert "no sub-folder: notes.txt" in warnings and "can be read: after/cover.pdf" in warnings


def test_years_are_cut_evenly_or_where_asked_or_at_a_wide_gap(tmp_path):
    folder = folder_of(tmp_path, {"1800.txt": 30, "1801.txt": 10, "1802.txt": 10, "1803 a.txt": 5, "1803 b.txt": 5})
    assert groups(folder)[0] == [("1800", 1, 30), ("1801-1803", 4, 30)]
    assert groups(folder, cuts="1803")[0] == [("1800-1802", 3, 50), ("1803", 2, 10)]
    assert len(groups(folder, periods=9)[0]) == 4
    with pytest.raises(UserError, match="run from 1800 to 1803"):
        groups(folder, cuts="1700")
    assert groups(folder_of(tmp_path, {"1900.txt": 10, "1905.txt": 10}))[0] == [
        ("1800-1803", 5, 60),
        ("1900-1905", 2, 20),
    ]


def test_a_table_gives_groups_or_years(tmp_path):
    folder = folder_of(tmp_path, {"x/Émma.txt": 4, "b.txt": 4, "c.txt": 4, "d.txt": 4})
    table = folder / "about.csv"
    table.write_text(
        "author;title;Date\nZola;émma;1885-03-02\nEliot;b.txt;1871\nZola;c;1872\nEliot;gone;1\n", "utf-8-sig"
    )
    found, warnings = groups(folder, table)
    assert found == [("1871-1872", 2, 8), ("1885", 1, 4)] and "1 file with no year in the table: d.txt" in warnings
    assert groups(folder, table, table_column="Author")[0] == [("Zola", 2, 8), ("Eliot", 1, 4)]


@pytest.mark.parametrize(
    "text",
    [
        "Novels\nSaved, 2020\n\nfile;title;Group\ngone;G;old\na;A, a;old\nb;B;new\nc;C;new\nd;D;N/A\nTotal;4\n",
        "sep=,\n,file,title,kind\n0,gone,G,old\n1,a.txt,A,old\n2,b.txt,B,new\n3,c.txt,C,NEW \n",
        'file, title, group\nC:\\texts\\a.txt, "A, a", old\n./b.txt, B, new\ntexts/c, C, new\n',
        "| file | group |\n|---|---|\n| a | old |\n| b | new |\n| c | new |\n",
    ],
)
def test_a_table_may_be_untidy(tmp_path, text):
    (table := tmp_path / "table.csv").write_text(text)
    found, warnings = groups(folder_of(tmp_path, {"a.txt": 1, "b.txt": 2, "c.txt": 4, "d.txt": 8}), table)
    assert found == [("old", 1, 1), ("new", 2, 6)] and "no group in the table: d.txt" in warnings


@pytest.mark.parametrize(
    ("values", "names"),
    [
        (("28 January 1813", "Feb 2nd, 1815", "1901-05-06T10:00:00+0100"), ["1813-1815", "1901"]),
        (("1813.0", "1,815", "c. 1901"), ["1813-1815", "1901"]),
        (("28/01/1813", "1815-06", "1901年5月6日"), ["1813-1815", "1901"]),
        (("1813", "1815-16", "1901"), ["1813-1815", "1901"]),
        (("1813/1814", "1815", "c. 1899–1900"), ["1813-1815", "1899"]),
        (("1813-14", "1815-19", "1901-1905"), ["1813-14", "1815-19", "1901-1905"]),
        (("after 1900", "1850-1900", "before 1850"), ["before 1850", "1850-1900", "after 1900"]),
        (("1900s", "1800s", "1850s"), ["1800s", "1850s", "1900s"]),
        (("after 1850", "before 1850", "before 1850"), ["before 1850", "after 1850"]),
        (("1800-49", "1850-99", "1900-1949"), ["1800-49", "1850-99", "1900-1949"]),
    ],
)
def test_dates_are_cut_into_periods_and_names_are_not(tmp_path, values, names):
    rows = "".join(f"{name}\t{value}\n" for name, value in zip("abc", values, strict=True))
    (table := tmp_path / "table.tsv").write_text(f"file\twhen\n{rows}", "utf-8")
    assert [one[0] for one in groups(folder_of(tmp_path, dict.fromkeys("abc", 1)), table)[0]] == names


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("file,group\nq,1\n", "names the files"),
        ("b.txt,old\nx/a.txt,new\n", "row of headings"),
        ("file,group\nb,old\nb,new\n", "under both"),
        ("file,group\na.txt,old\n", "could be x/a.txt or y/a.txt"),
        ("file\nb\n", "only names the files"),
        ("file,group\nb,old\nx/a,old\n", "fewer than two"),
        ("file,date\nb,1/28/13\nx/a,5/6/01\n", "has no century"),
        ("file,date\nb,23752\nx/a,36994\n", "count of days"),
        ("file,date\nb,-4728412800000\nx/a,983404800000\n", "or seconds"),
    ],
)
def test_a_bad_table_is_explained(tmp_path, text, said):
    (table := tmp_path / "table.csv").write_text(text)
    with pytest.raises(UserError, match=said):
        groups(folder_of(tmp_path, {"x/a.txt": 1, "y/a.txt": 1, "b.txt": 1}), table)


@given(st.lists(st.sampled_from([*b'ab,;\t"\n\r \x00\xff', *b"\n,"]), max_size=30).map(bytes))
def test_any_table_is_read_or_refused(tmp_path, data):
    (table := tmp_path / "table.csv").write_bytes(b"file,group" + data)
    with suppress(UserError):
        assert read_labels(table, ["a.txt", "b.txt"]).values.keys() <= {"a.txt", "b.txt"}


@pytest.mark.parametrize("texts", [1, 10])
def test_a_deck_keeps_every_line_and_resamples_within_a_group(tmp_path, texts):
    paths, random = {"a": [], "b": []}, np.random.default_rng(0)
    for name, lines in (("a", 200), ("b", 400)):
        for at in range(texts):
            paths[name].append(path := tmp_path / f"{name}{at}.txt")
            path.write_text("".join(f"{name}{at} line{n}.\n" for n in range(lines // texts)))

    def lines_of(hand):
        deck.write(hand, tmp_path / "out")
        return list(filter(None, (tmp_path / "out").read_text().split("\n")))

    with closing(Deck(list(paths.values()), CorpusOptions())) as deck:
        assert deck.is_cut == [texts == 1] * 2 and list(map(len, deck.hands)) == [50 if texts == 1 else 10] * 2
        assert lines_of(deck.hands[1]) == [line for path in paths["b"] for line in path.read_text().splitlines()]
        again = lines_of(resampled(deck.hands[0], random))
        assert len(again) == 200 > len(set(again)) and {line[0] for line in again} == {"a"}
