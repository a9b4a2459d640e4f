"""The window asks which column is meant, and keeps the answer."""

import zipfile

import pandas
from PySide6.QtWidgets import QFileDialog

from explorer.gui.dialogs.columns import ColumnDialog, ReadAgainDialog
from explorer.gui.dialogs.embedding import SourceDialog
from explorer.gui.dialogs.locating import LocateDialog
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.dialogs.sheets import SheetDialog
from explorer.gui.dialogs.tables import ask_to_save_table
from explorer.gui.shell.opening import ReadOptionsDialog
from explorer.project.packing import unpacked_folder
from tests.gui.user import cells, said
from tests.making import as_text, space_of, written
from tests.trainers.text.test_table import workbook

ENGLISH = ["otter", "heron", "willow", "pebble", "lantern", "meadow"]
FRENCH = ["loutre", "héron", "saule", "caillou", "lanterne", "pré"]


def two_languages(folder):
    table = pandas.DataFrame(space_of(6, 4).vectors).add_prefix("d").assign(en=ENGLISH, fr=FRENCH)
    return written(folder, table.to_csv(index=False), "pairs.csv")


def words_of(user):
    return user.window.session.spaces.current.space.words


def test_a_column_is_picked_in_the_preview_and_a_packed_project_keeps_it(start, tmp_path):
    user = start()
    user.drop(path := two_languages(tmp_path))
    dialog = user.shown(ColumnDialog)
    assert "“en”, “fr”" in dialog.message.text() and cells(dialog.preview)[0][-2:] == ["otter", "loutre"]
    user.click_cell(dialog.preview, 0, 5)
    user.press(dialog.use_button)
    assert words_of(user) == FRENCH and user.window.spaces.currentText() == "pairs.csv · fr"
    assert "the words from “fr”, the vectors from “d0” … “d3”" in user.window.status.toolTip()
    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(tmp_path / "work.lexiscope")
    path.unlink()
    assert words_of(start(tmp_path / "work.lexiscope")) == FRENCH


def test_an_encoding_is_named_from_the_menu(user, tmp_path):
    user.menu("File", "Open with an encoding")
    user.name_file(written(tmp_path, as_text(space_of(FRENCH, 4)).encode("cp437")))
    dialog = user.shown(ReadOptionsDialog)
    user.type(dialog.form.editors["encoding"], "dos?", enter=False)
    user.press(dialog.open_button)
    assert "no encoding named" in dialog.message.text()
    user.type(dialog.form.editors["encoding"], "cp437", enter=False)
    user.press(dialog.open_button)
    assert words_of(user) == FRENCH and not said(user.window.notice)


def test_transfer_asks_between_equal_columns_of_labels(user, tmp_path):
    rows = "".join(f"Number {n} was fine,{('up', 'down')[n % 2]},{('here', 'there')[n // 6]}\n" for n in range(12))
    transfer = user.go("transfer")
    user.drop(written(tmp_path, "review,mood,shop\n" + rows, "reviews.csv"))
    dialog = user.shown(ColumnDialog)
    user.choose(dialog.choice, "shop")
    user.press(dialog.use_button)
    assert {bar.name for bar in transfer.plot.shown.bars.bars} == {"here", "there"}


def test_senses_asks_between_two_columns_of_sentences_and_reads_a_concordance(user, tmp_path):
    senses = user.go("senses")
    rows = "We sat on the bank.,The bank was robbed.\nThe bank was steep.,My bank is shut now.\n" * 2
    user.drop(written(tmp_path, "a,b\n" + rows, "two.csv"))
    dialog = user.shown(ColumnDialog)
    user.choose(dialog.choice, "b")
    user.press(dialog.use_button)
    assert senses.uses.occurrences[0].text == "The bank was robbed."
    rows = "Left\tHit\tRight\nWe sat on the\tbank\tof the river.\nShe went to the\tbank\tfor a loan.\n"
    user.drop(written(tmp_path, rows, "hits.tsv"))
    assert [one.text for one in senses.uses.occurrences][1] == "She went to the bank for a loan."


def test_senses_is_given_an_encoding_and_a_column_of_labels(user, tmp_path):
    senses = user.go("senses")
    assert not senses.sources.columns_button.isVisible()
    rows = "text,ann,bo\n" + "The bank café shut.,money,firm\nWe sat on the bank.,river,shore\n" * 2
    user.drop(written(tmp_path, rows.encode("cp850"), "mine.csv"))
    assert not senses.uses.given_names
    user.press(senses.sources.columns_button)
    dialog = user.shown(ReadAgainDialog)
    user.type(dialog.form.editors["label_column"], "bo", enter=False)
    user.type(dialog.form.editors["encoding"], "cp850", enter=False)
    user.press(dialog.read_button)
    user.ask("bank")
    assert senses.uses.given_names == ("firm", "shore") and senses.uses.places[0][0] == "The bank café shut."


def pick_sheet(user, name):
    dialog = user.shown(SheetDialog)
    user.click_cell(dialog.list, [row[0] for row in cells(dialog.list)].index(name))
    user.press(dialog.use_button)


def test_a_sheet_of_vectors_is_chosen_and_a_project_keeps_it(start, tmp_path):
    sheets = {
        name: pandas.DataFrame(space_of(6, 4).vectors).add_prefix("d").assign(word=words)
        for name, words in (("English", ENGLISH), ("French", FRENCH))
    }
    user = start()
    user.menu("File", "Open vectors")
    user.name_file(path := written(tmp_path, workbook(**sheets), "book.xlsx"))
    pick_sheet(user, "French")
    assert words_of(user) == FRENCH and not said(user.window.notice)
    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(tmp_path / "work.lexiscope")
    path.unlink()
    user = start(tmp_path / "work.lexiscope")
    assert words_of(user) == FRENCH
    (unpacked,) = unpacked_folder().rglob("book.xlsx")
    with zipfile.ZipFile(unpacked) as book:
        assert book.namelist() == ["French"] and b"otter" not in book.read("French")


def test_a_moved_workbook_is_located_with_its_sheet(start, tmp_path):
    table = pandas.DataFrame(space_of(6, 4).vectors).add_prefix("d")
    sheets = {"Long": table.assign(word=[word * 9 for word in ENGLISH]), "2020.1": table.assign(word=FRENCH)}
    user = start()
    user.drop(path := written(tmp_path, workbook(**sheets), "book.xlsx"))
    pick_sheet(user, "2020.1")
    user.menu("Project", "Save as")
    user.name_file(tmp_path / "work.lexiscope")
    (tmp_path / "moved").mkdir()
    moved = path.rename(tmp_path / "moved" / "book.xlsx")
    user = start(tmp_path / "work.lexiscope")
    assert "book.xlsx/2020.1" in said(user.window.notice)
    user.press_titled("Locate…")
    dialog = user.shown(LocateDialog)
    user.press(dialog.file_button)
    user.name_file(moved)
    assert not said(dialog.notice)
    user.press_titled("Close", dialog)
    user.choose(user.window.spaces, "2020.1")
    assert words_of(user) == FRENCH


def test_a_table_of_senses_is_not_replaced_by_its_own_export(user, tmp_path):
    senses = user.go("senses")
    rows = "text,sense\n" + "The bank shut.,money\nWe sat on the bank.,river\n" * 2
    user.drop(path := written(tmp_path, rows, "mine.csv"))
    title, make = next(iter(senses.tables().items()))
    refusals = []
    ask_to_save_table(senses, title, make, user.window, refusals.append, refusals.append)
    user.shown(QFileDialog).setOption(QFileDialog.Option.DontConfirmOverwrite)
    user.name_file(path)
    assert "is also the input" in str(*refusals) and path.read_text() == rows


def test_a_sheet_of_texts_is_offered_for_mapping(user, tmp_path):
    texts = pandas.DataFrame({"text": [f"The battery of phone {n} died after a week" for n in range(9)]})
    user.drop(written(tmp_path, workbook(One=texts, Two=texts[:3]), "book.xlsx"))
    pick_sheet(user, "Two")
    user.press_titled("Map its texts…")
    assert len(user.shown(SourceDialog).found.texts) == 3


def test_a_dropped_workbook_gives_each_page_the_chosen_sheet(user, tmp_path):
    answers = ["We sat on the bank of the river.", "The bank was robbed today."] * 6
    sheets = {
        "People": pandas.DataFrame({"city": ["Llanfair upon the water"] * 40}),
        "Answers": pandas.DataFrame(
            {"text": [f"{one} Yes {n}." for n, one in enumerate(answers)], "label": ["a", "b"] * 6}
        ),
    }
    path = written(tmp_path, workbook(**sheets), "survey.xlsx")
    pages = {}
    for key in ("train", "senses", "transfer"):
        pages[key] = user.go(key)
        user.drop(path)
        pick_sheet(user, "Answers")
    assert pages["train"].text.survey.words[0] == "the"
    assert len(pages["senses"].uses.occurrences) == len(pages["transfer"].examples.task.examples) == 12
    assert pages["senses"].uses.given_names == ("a", "b")


def test_transfer_takes_a_dropped_parquet_file_of_tokens_and_tags(user, tmp_path):
    table = pandas.DataFrame({"tokens": [["Ann", "saw", f"n{n}"] for n in range(8)], "tags": [["NAME", "O", "O"]] * 8})
    transfer = user.go("transfer")
    user.drop(written(tmp_path, table.to_parquet(), "names.parquet"))
    assert {example.labels for example in transfer.examples.task.examples} == {("NAME", "O", "O")}


def test_train_forgets_the_encoding_and_language_of_the_last_text(user, tmp_path):
    train = user.go("train")
    user.drop(written(tmp_path, "Işık geldi ve gitti. ".encode("cp1254") * 30, "tr.txt"))
    user.choose(train.text.languages, "Azerbaijani")
    train.settings.use_column({"encoding": "cp1254"})
    user.wait()
    assert "ışık" in train.text.survey.words
    user.drop(written(tmp_path, "Мы шли домой под дождём. ".encode("cp1251") * 30, "ru.txt"))
    assert "домой" in train.text.survey.words and train.settings.text_options().language == "auto"


def test_usage_asks_between_two_columns_of_dates(user, tmp_path):
    rows = [f"2024-01-{1 + n % 9:02},{1900 + n % 2 * 90}-05-01,The power of town {n} was great.\n" for n in range(60)]
    compare = user.go("compare")
    user.press_titled("Usage")
    user.drop(written(tmp_path, "scraped,delivered,text\n" + "".join(rows), "speeches.csv"))
    user.ask("power")
    dialog = user.shown(ColumnDialog)
    user.choose(dialog.choice, "delivered")
    user.press(dialog.use_button)
    assert list(compare.usage.usage.periods) == ["1900", "1990"] and "“delivered”" in said(compare.usage.remarks)


def test_texts_to_map_are_given_an_encoding(user, tmp_path):
    user.window.opener.embedder.take(written(tmp_path, "text\nDer Bär schläft gern\n".encode("cp850"), "a.csv"))
    user.wait()
    source = user.shown(SourceDialog)
    user.press_titled("Columns and encoding…", source)
    dialog = user.shown(ReadAgainDialog)
    user.type(dialog.form.editors["encoding"], "cp850", enter=False)
    user.press(dialog.read_button)
    assert source.found.texts == ["Der Bär schläft gern"]
