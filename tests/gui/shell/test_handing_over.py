"""Packing, restoring and deleting in the window lose no work, and a file that changes is not taken for the old one."""

import os
import shutil
import zipfile

import numpy as np
import pytest
from PySide6.QtWidgets import QLabel

import explorer
from explorer.features.compare.state import CompareState
from explorer.features.train import library
from explorer.gui.dialogs.base import ReadingDialog
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.shell.autosave import abandoned
from explorer.gui.shell.opening import FirstWordsDialog
from explorer.gui.workspaces.senses.sources import TypingDialog
from explorer.project.file import load_project
from explorer.project.packing import unpacked_folder
from tests.gui.shell.test_projects import save
from tests.gui.user import said
from tests.making import SAMPLES

VECTORS = "3 2\ncat 1 0\ndog 0.9 0.1\ncar 0 1\n"


def type_sentences(user, word, lines):
    senses = user.go("senses")
    user.ask(word)
    user.choose(senses.sources.source, "my own sentences…")
    dialog = user.shown(TypingDialog)
    user.type(dialog.text, "\n".join(lines), enter=False)
    user.press(dialog.use_button)
    return senses


def crash(user):
    """As when its process dies, once the work has been autosaved."""
    autosaver = user.window.autosaver
    autosaver.save()
    user.wait()
    autosaver._pause.stop()
    autosaver._lock.unlock()


def test_packing_lists_what_goes_in_and_is_an_export(start, tmp_path):
    (folder := tmp_path / "data").mkdir()
    (folder / "vectors.txt").write_text(VECTORS, newline="")
    (folder / "transcript.txt").write_text("My diagnosis was a shock.")
    user = start(folder)
    senses = type_sentences(user, "lump", ["I found a lump.", "The lump grew.", "A lump of sugar.", "One lump sum."])
    user.type(senses.answer.sentences.names[0], "illness")
    type_sentences(user, "bank", ["The bank lent it.", "A river bank.", "My bank closed.", "The bank was muddy."])
    save(user, own := tmp_path / "own.lexiscope")

    user.menu("Project", "Save with the models")
    dialog = user.shown(PackingDialog)
    texts = " ".join(one.text() for one in dialog.findChildren(QLabel))
    assert "data/vectors.txt" in texts and "transcript" not in texts and dialog.shown.text() == "4 sentences for “bank”"
    ((earlier, box),) = dialog.earlier.items()
    assert box.text() == "4 sentences for “lump”" and not box.isChecked()
    user.press([one for one in dialog.findChildren(type(dialog.save_button)) if "Show" in one.text()][-1])
    assert "I found a lump." in (reading := user.shown(ReadingDialog)).text.toPlainText()
    reading.close()
    user.press(dialog.save_button)
    user.name_file(handout := tmp_path / "handout.lexiscope")
    with zipfile.ZipFile(handout) as archive:
        assert archive.namelist()[-1] == "files/0/data/vectors.txt"
        assert not any(word in archive.read("project.json") for word in (b"lump", b"illness"))

    given = handout.read_bytes()
    user.ask("car")
    user.menu("Project", "Save")
    assert handout.read_bytes() == given and load_project(own).work == user.window.session.store.project
    assert earlier.senses in load_project(own).work.bench.senses.edited

    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).earlier[earlier])
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(fuller := tmp_path / "fuller.lexiscope")
    assert earlier.senses in load_project(fuller).work.bench.senses.edited


def test_saving_a_packed_project_asks_only_before_it_takes_in_more(start, tmp_path):
    for name in ("first.txt", "second.txt"):
        (tmp_path / name).write_text(VECTORS, newline="")
    author = start(tmp_path / "first.txt")
    author.menu("Project", "Save with the models")
    author.press(author.shown(PackingDialog).save_button)
    author.name_file(handout := tmp_path / "handout.lexiscope")
    user = start(handout)
    user.ask("car")
    user.menu("Project", "Save")
    assert not user.window.keeper.is_unsaved and load_project(handout).is_packed
    user.drop(tmp_path / "second.txt")
    user.menu("Project", "Save")
    dialog = user.shown(PackingDialog)
    user.press(list(dialog.models.values())[-1])
    user.press(dialog.save_button)
    with zipfile.ZipFile(handout) as archive:
        assert [name for name in archive.namelist() if name.startswith("files")] == ["files/0/first.txt"]
        assert tmp_path.name.encode() not in archive.read("project.json")
    assert not user.window.keeper.is_unsaved and load_project(handout).work.current == str(tmp_path / "second.txt")


def pack(user, path):
    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(path)
    return path


def members(project):
    with zipfile.ZipFile(project) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.fixture
def handout(start, tmp_path):
    (vectors := tmp_path / "first.txt").write_text(VECTORS, newline="")
    path = pack(start(vectors), tmp_path / "handout.lexiscope")
    vectors.unlink()
    return path


def test_a_packed_project_keeps_its_models_when_their_unpacked_copies_are_gone(start, handout):
    user = start(handout)
    for word in ("car", "dog"):
        shutil.rmtree(unpacked_folder())
        user.ask(word)
        user.menu("Project", "Save")
        assert members(handout)["files/0/first.txt"] == VECTORS.encode()
        assert not user.window.keeper.is_unsaved and load_project(handout).work.spaces[0].state.query == word


def test_a_save_that_would_drop_the_only_copy_of_a_model_is_refused(start, handout, tmp_path):
    user = start(handout)
    (second := tmp_path / "second.txt").write_text(VECTORS, newline="")
    user.drop(second)
    user.menu("Project", "Save")
    user.press(user.shown(PackingDialog).save_button)
    before = handout.read_bytes()
    second.unlink()
    user.ask("car")
    user.menu("Project", "Save")
    assert "“second.txt”" in said(user.window.notice) and user.window.keeper.is_unsaved
    assert handout.read_bytes() == before
    user.press_titled("Save it elsewhere…")
    user.name_file(other := tmp_path / "other.lexiscope")
    user.press(user.shown(PackingDialog).save_button)
    assert handout.read_bytes() == before and "files/0/first.txt" in members(other)


@pytest.mark.parametrize("is_overtaken", [False, True])
def test_a_packed_project_stays_packed_under_another_name(start, handout, tmp_path, home, is_overtaken):
    user = start(handout)
    user.ask("car")
    if is_overtaken:
        os.utime(handout, (1e9, 1e9))
        user.menu("Project", "Save")
        user.press_titled("Save it elsewhere…")
    else:
        user.menu("Project", "Save as")
    user.name_file(other := tmp_path / "other.lexiscope")
    assert members(other)["files/0/first.txt"] == VECTORS.encode()
    assert str(home).encode() not in members(other)["project.json"]
    assert user.window.keeper.path == other and not user.window.keeper.is_unsaved


def test_a_model_that_is_unticked_takes_its_maps_with_it(start, tmp_path):
    (tmp_path / "open.txt").write_text(VECTORS, newline="")
    rows = [f"{letter * 4} {20 - at} {at}" for at, letter in enumerate("abcdefghijkl")]  # these give the first examples
    (tmp_path / "closed.txt").write_text("\n".join([*rows, "biopsy -1 2\n"]))
    user = start(tmp_path / "closed.txt")
    user.drop(tmp_path / "open.txt")
    assert b"biopsy" in members(pack(user, tmp_path / "all.lexiscope"))["maps/0.json"]
    user.menu("Project", "Save with the models")
    dialog = user.shown(PackingDialog)
    user.press(next(iter(dialog.models.values())))
    user.press(dialog.save_button)
    user.name_file(path := tmp_path / "some.lexiscope")
    assert b"biopsy" not in b"".join(members(path).values())
    assert [set(one.words) for one in load_project(path).maps] == [{"cat", "dog", "car"}]


def test_sentences_that_a_packed_save_leaves_out_are_not_lost_unasked(start, handout):
    user = start(handout)
    senses = type_sentences(user, "lump", ["I found a lump.", "The lump grew.", "A lump of sugar.", "One lump sum."])
    user.type(senses.answer.sentences.names[0], "illness")
    type_sentences(user, "bank", ["The bank lent it.", "A river bank.", "My bank closed.", "The bank was muddy."])
    user.menu("Project", "New project")
    user.press_titled("Save them")
    user.press(user.shown(PackingDialog).save_button)
    assert b"lump" not in members(handout)["project.json"] and b"muddy" in members(handout)["project.json"]
    assert user.window.keeper.is_unsaved and "left out" in said(user.window.notice)
    user.press_titled("Save them")
    dialog = user.shown(PackingDialog)
    user.press(*dialog.earlier.values())
    user.press(dialog.save_button)
    assert b"illness" in members(handout)["project.json"] and user.window.keeper.path is None


def test_sentences_from_a_dropped_file_are_listed_and_can_be_left_out(start, handout, tmp_path):
    (diary := tmp_path / "diary.txt").write_text("I found a lump.\nThe lump grew.\nA lump of sugar.\nOne lump sum.\n")
    user = start(handout)
    senses = user.go("senses")
    user.ask("lump")
    user.drop(diary)
    user.type(senses.answer.sentences.names[0], "illness")
    user.type(senses.panel.new, "The lump was benign.")
    assert b"The lump grew." in members(pack(user, tmp_path / "all.lexiscope"))["project.json"]
    user.menu("Project", "Save")
    dialog = user.shown(PackingDialog)
    texts = " ".join(one.text() for one in dialog.findChildren(QLabel))
    assert "diary.txt" in texts and "no texts" not in texts
    assert dialog.shown.text() == "5 sentences for “lump”"
    user.press(dialog.shown)
    user.press(dialog.save_button)
    assert not any(word in members(handout)["project.json"] for word in (b"lump", b"diary", b"illness"))
    assert user.window.keeper.is_unsaved and load_project(handout).work.bench.senses.shown is None
    user.menu("Project", "Save")
    assert not user.shown(PackingDialog).shown.isChecked()


def test_a_restored_copy_never_replaces_a_later_save_unasked(start, tmp_path):
    first = start()
    save(first, path := tmp_path / "thesis.lexiscope")
    first.ask("cello")
    crash(first)
    second = start(path)
    assert said(second.window.notice).startswith("Changes to “thesis.lexiscope” were left unsaved at 20")
    second.ask("violin")
    second.menu("Project", "Save")
    third = start()
    assert "has been saved since" in said(third.window.notice)
    third.press_titled("Restore it")
    third.menu("Project", "Save")
    assert third.window.query.text() == "cello" and "lacks those changes" in said(third.window.notice)
    assert load_project(path).work.spaces[0].state.query == "violin"


def test_a_restored_copy_of_the_latest_save_is_saved_without_a_question(start, tmp_path):
    first = start()
    save(first, path := tmp_path / "thesis.lexiscope")
    first.ask("cello")
    crash(first)
    second = start()
    second.press_titled("Restore it")
    second.menu("Project", "Save")
    assert load_project(path).work.spaces[0].state.query == "cello" and not abandoned()


def test_no_abandoned_copy_is_deleted_and_each_can_be_reached(start):
    first = start()
    first.ask("king - man + girl")
    crash(first)
    (oldest,) = abandoned()
    os.utime(oldest.path, (1e9, 1e9))
    later = start()
    later.ask("paris - france + peru")
    crash(later)
    for number in range(5):
        shutil.copy(abandoned()[0].path, oldest.path.with_stem(f"copy{number}"))
    user = start()
    assert said(user.window.notice).endswith("This is copy 1 of 7.")
    user.press(user.window.notice.dismiss)
    user.menu("Project", "Restore unsaved work")
    for _ in range(6):
        user.press_titled("Next copy")
    assert "2001-09-" in said(user.window.notice)
    user.press_titled("Restore it")
    assert user.window.query.text() == "king - man + girl" and len(abandoned()) == 6


def test_quitting_with_work_that_has_no_project_asks(user):
    user.ask("king - man + girl")
    assert not user.window.close()
    user.wait()
    user.press_titled("Discard them")
    assert not user.window.isVisible() and not abandoned()


def test_deleting_a_model_says_where_the_project_uses_it(start):
    user = start(library.copy_in(SAMPLES / "model-v2.lexi"))
    details = user.go_to_page("models", "library").details
    user.press(details.buttons["delete"])
    assert said(details.notice) == "Delete “model-v2” for good?\nThe open project uses it:\nMap"


def test_a_model_that_is_retrained_on_disk_is_noticed_and_gets_its_own_map(start, corpus, tmp_path):
    explorer.train("cbow", corpus, model := tmp_path / "mine.lexi", dimensions=8, epochs=1)
    user = start(model)
    user.press_titled("t-SNE")
    old = user.explore.plot.shown.cloud.points
    explorer.train("ppmi", corpus, model, dimensions=8)
    save(user, path := tmp_path / "one.lexiscope")
    user.menu("Project", "Save with the models")
    assert "has changed on disk" in said(user.window.notice)
    other = start(path)
    assert "changed since the project was saved" in said(other.window.notice)
    new = other.explore.plot.shown.cloud.points
    assert new.shape == old.shape and not np.array_equal(new, old)
    user.window.activateWindow()
    user.until(lambda: "still shows it as it was" in said(user.window.notice))
    user.wait()
    user.press_titled("Open the new one")
    assert np.array_equal(user.explore.plot.shown.cloud.points, new)


@pytest.mark.parametrize("limits", [(60, 60), (60, None)])
def test_compare_keeps_to_the_word_limits_after_reopening(start, tmp_path, limits):
    user, origins, random = start(), [], np.random.default_rng(1)
    for name, limit in zip("ab", limits, strict=True):
        rows = (f"w{at} " + " ".join(map(str, random.standard_normal(5))) for at in range(200))
        (path := tmp_path / f"{name}.txt").write_text("\n".join(rows))
        origins.append(str(path))
        if limit:
            user.menu("File", "Open the first words")
            user.name_file(path)
            user.type(user.shown(FirstWordsDialog).count, str(limit))
        else:
            user.drop(path)
    user.choose(user.window.spaces, "English 50k")
    user.window.session.store.edit_bench(compare=CompareState(spaces=tuple(origins)))
    ranked = list(user.go("compare").results.shown.ranking.words)
    save(user, project := tmp_path / "one.lexiscope")
    other = start(project)
    assert list(other.compare.results.shown.ranking.words) == ranked and len(ranked) == 60
    other.menu("Project", "Export a record")
    other.name_file(tmp_path / "method.md")
    assert f"compare a.txt b.txt --limit=60,{limits[1] or 0}" in (tmp_path / "method.md").read_text("utf-8")
