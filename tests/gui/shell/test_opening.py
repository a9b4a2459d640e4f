import random
import sys

import numpy as np
import pytest
from PySide6.QtWidgets import QAbstractSpinBox, QDialog, QFileDialog

import explorer
from explorer.formats.rows import cache, limits
from explorer.gui.dialogs.cache import CacheDialog
from explorer.gui.dialogs.downloads import DownloadsDialog
from explorer.gui.dialogs.health import HealthDialog
from explorer.gui.shell.opening import FirstWordsDialog, MembersDialog
from explorer.settings import load_settings
from explorer.space import index
from tests.formats.test_archives import zipped
from tests.gui.user import said
from tests.making import CASES, as_binary, as_text, space_of, written
from trainers.base.scores import as_percent

TWO_SETS = {"glove.2d.txt": as_text(space_of(5, 2)), "glove.4d.txt": as_text(space_of(6, 4))}


def cloud(user):
    return user.explore.plot.shown.cloud


def test_an_archive_with_several_sets_asks_which(start, tmp_path):
    user = start()
    user.drop(written(tmp_path, zipped(TWO_SETS), "glove.zip"))
    dialog = user.shown(MembersDialog)
    user.click_row(dialog.list, 1)
    user.press(dialog.open_button)
    assert user.window.status.text() == "6 words · 4 dimensions"
    later = start()
    later.menu("File", "Open recent", "glove.4d.txt")
    assert later.window.status.text() == "6 words · 4 dimensions"


def test_a_projector_pair_is_one_space_whose_columns_colour_and_filter(user):
    user.drop(*(CASES / "41_projector_columns").iterdir())
    explore, groups = user.explore, explorer.load(CASES / "41_projector_columns").metadata["group"]
    assert len(user.window.session.spaces.in_use) == 2 and not said(user.window.notice)
    user.choose(explore.controls.colouring, "group")
    assert [cloud(user).legend.names[colour] for colour in cloud(user).colours] == groups
    user.choose(explore.controls.filter.column, "group")
    user.choose(explore.controls.filter.value, "b")
    assert list(cloud(user).words) == ["heron", "pebble", "meadow"] and "group=b" in explore.plot.shown.title
    user.click_label("heron")
    assert "count: 89 · group: b" in explore.word.detail.text()
    user.choose(explore.controls.filter.column, "None")
    assert len(cloud(user).words) == 7


def test_a_column_of_numbers_gives_a_ramp_and_a_range(start, tmp_path):
    rows = "".join(f"w{n},{n},{x:.4f},{y:.4f}\n" for n, (x, y) in enumerate(space_of(30, 2).vectors))
    user = start(written(tmp_path, f"word,count,d1,d2\n{rows}"))
    controls = user.explore.controls
    user.choose(controls.colouring, "count")
    assert cloud(user).legend == ("count", "0", "29") and (np.diff(cloud(user).colours.astype(int)) < 0).all()
    user.choose(controls.filter.column, "count")
    user.type(controls.filter.bounds[0], "many")
    assert "Cannot read the range" in said(user.explore.map_notice)
    user.type(controls.filter.bounds[0], "27")
    assert list(cloud(user).words) == ["w29", "w28", "w27"]  # commonest first


def test_a_folder_opens_from_the_menu(user):
    user.menu("File", "Open a folder")
    user.name_file(CASES / "69_gensim_split")
    assert user.window.status.text() == "8 words · 5 dimensions"


def test_an_unknown_word_is_marked_as_composed_with_its_ngrams(start):
    user = start(CASES / "71_fasttext.bin")
    user.ask("otters")
    word = user.explore.word
    assert "Composed from" in word.detail.text() and "<ot" in word.ngrams.text() and word.ngrams.isVisible()
    assert word.strip.vector == pytest.approx([-0.057016671, -0.041383341, -0.17403333, -0.18837778])
    user.press(user.explore.around_button)
    assert len(cloud(user).words) == 9
    user.press(user.window.tabs["analogies"])
    user.ask("otters - otter + heron")
    assert "“otters” is not in 71_fasttext.bin. Its vector is composed" in user.analogies.remarks.text()


def test_a_file_too_large_gets_an_offer_of_its_first_words(user, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "free_memory", lambda: 10_000_000)
    user.drop(written(tmp_path, as_binary(space_of(30_000, 100))))
    dialog = user.shown(FirstWordsDialog)
    assert "about 30,000 words" in dialog.message.text()
    user.press(dialog.open_button)
    assert user.window.status.text() == "7,000 words · 100 dimensions"
    assert user.window.spaces.currentText() == "vectors.txt, first 7,000"


def test_the_first_words_can_be_asked_for(user):
    user.menu("File", "Open the first words")
    user.name_file(CASES / "04_glove.txt")
    dialog = user.shown(FirstWordsDialog)
    user.type(dialog.count, "3", enter=False)
    user.press(dialog.open_button)
    assert user.window.status.text() == "3 words · 5 dimensions"


def test_an_approximate_search_says_so_and_offers_an_exact_one(start, tmp_path, monkeypatch):
    monkeypatch.setattr(index, "EXACT_LIMIT", 10_000)
    user = start(path := written(tmp_path, as_binary(space_of(12_000, 20))))
    word, recall = user.explore.word, user.window.session.spaces.current.index.recall
    user.ask("w11999")
    assert word.search_note.isVisible() and word.search_note.text() == f"Approximate: {as_percent(recall)} recall"
    user.press(word.exact_button)
    assert word.search_note.text() == "Exact search"
    assert word.matches.matches == explorer.load(path).neighbours("w11999", 100)


def test_the_health_report_leads_to_the_words(start):
    user = start(CASES / "57_zero_vector.txt")
    user.press(user.window.health_button)
    dialog = user.shown(HealthDialog)
    assert (
        list(dialog.chips["Zero vectors"].words) == ["pebble"]
        and dialog.verdicts["Identical vectors"].text() == "None."
    )
    hub = dialog.chips["Hubs"].words[1]
    user.click_listed(dialog.chips["Hubs"], hub)
    assert user.explore.word.heading.text() == hub


@pytest.mark.parametrize("keeps_mapped", [False, True])
def test_the_cache_is_limited_and_cleared(start, tmp_path, monkeypatch, keeps_mapped):
    if keeps_mapped:  # as Windows does
        remove = cache._removed
        monkeypatch.setattr(cache, "_removed", lambda path: path.suffix != ".f32" and remove(path))
    user = start(written(tmp_path, as_binary(space_of(30_000, 100))))
    user.menu("File", "Cache")
    dialog = user.shown(CacheDialog)
    assert dialog.usage.text() == "The cache holds 12 MB."
    user.type(dialog.limit, "3")
    user.press(dialog.clear_button)
    is_kept = keeps_mapped or sys.platform == "win32"
    in_use = "12 MB is in use, and is removed when Lexiscope next starts."
    assert dialog.usage.text() == (in_use if is_kept else "The cache is empty.")
    assert (load_settings().cache().size(), load_settings().cache_gigabytes) == (12_000_000 if is_kept else 0, 3)
    user.press_titled("Close", dialog)
    user.ask("w29999")
    assert len(user.explore.matches.words) == 100


@pytest.mark.parametrize(("entry", "query"), [("Cache", "_trimming"), ("Export", "_previewing")])
def test_closing_a_dialog_on_a_half_typed_number_leaves_no_job_to_answer_it(user, entry, query):
    user.menu("File", entry)
    dialog = user.shown(QDialog)
    user.type(next(box for box in dialog.findChildren(QAbstractSpinBox) if box.isVisible()), "7", enter=False)
    dialog.reject()
    assert not getattr(dialog, query).is_running


def test_a_selection_is_saved(user, english, tmp_path):
    explore = user.explore
    user.press(explore.plot.lasso_button)
    user.drag(*user.square_on_map())
    user.press(explore.card.save_button)
    assert "Projector TSV (*.tsv)" in user.shown(QFileDialog).nameFilters()
    user.name_file(tmp_path / "chosen.tsv")
    saved = explorer.load(tmp_path / "chosen.tsv")
    assert tuple(saved.words) == user.window.session.store.state.selection
    assert np.array_equal(saved.vectors[-1], english.vector(saved.words[-1]))


def test_a_download_is_cancelled_resumed_opened_and_deleted(publisher, user, home):
    publisher.content = zipped(TWO_SETS | {"padding": random.Random(0).randbytes(3_000_000)})
    publisher.stop_after = 2_500_000
    user.menu("File", "Get vectors")
    offer = user.shown(DownloadsDialog).offers["glove-6b"]
    assert publisher.requests == []
    user.press(offer.action, wait=False)
    user.until(lambda: offer.status.text()[:2].isdigit() and int(offer.status.text()[:2]) > 40)
    user.press(offer.action)
    assert offer.action.text() == "Resume"
    publisher.stop_after = None
    publisher.released.set()
    user.press(offer.action)
    assert publisher.requests[1][1].startswith("bytes=") and offer.action.text() == "Open"
    user.press(offer.action)
    user.press(user.shown(MembersDialog).open_button)
    assert user.window.status.text() == "5 words · 2 dimensions"

    user.menu("File", "Get vectors")
    offer = user.shown(DownloadsDialog).offers["glove-6b"]
    assert not offer.problem.isVisible()
    user.press(offer.delete)
    assert offer.problem.isVisible() and offer.problem.text() == "The open project uses it:\nMap"
    user.press(offer.delete)
    assert not list((home / "downloads").iterdir()) and offer.action.text() == "Download"


def test_a_failed_download_is_explained_in_its_row(publisher, user):
    publisher.status = 503
    user.menu("File", "Get vectors")
    offer = user.shown(DownloadsDialog).offers["glove-6b"]
    user.press(offer.action)
    assert "answered 503" in offer.problem.text() and offer.action.text() == "Download"
