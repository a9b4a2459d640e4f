"""Mishaps, each of which must end in a clear message with nothing lost."""

import os
import shutil
import subprocess
from contextlib import suppress

import numpy as np
import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

import explorer
from explorer.features.train.watching import train_watched
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.jobs.runner import Job
from explorer.project.file import load_project
from explorer.projection import tsne
from explorer.settings import load_settings
from tests.gui.shell.test_handing_over import crash
from tests.gui.user import said
from tests.gui.walker import Walker, faults_noted
from tests.making import CASES
from trainers.base.progress import Cancelled
from trainers.catalog import METHODS


@pytest.fixture
def small_disk(home):
    """The user's folder as a real disk of 8 MB. Making one takes root on Linux."""
    home.mkdir()
    command = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", home]
    if not shutil.which("mount") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("A disk cannot be mounted here.")
    yield home
    subprocess.run(["umount", "--lazy", home], check=True)


def fill(disk):
    with suppress(OSError), open(disk / "ballast", "wb", buffering=0) as file:
        while file.write(bytes(4096)):
            pass


def pin(user, word):
    user.go("explore")
    user.ask(word)
    user.word_menu(word, "Pin its label")


def come_back(user):
    """From another program."""
    user.window.activateWindow()
    user.until(user.window.isActiveWindow)
    QApplication.sendEvent(user.window, QEvent(QEvent.Type.ActivationChange))
    user.wait()


def library(home):
    return sorted(path.name for path in (home / "models").iterdir())


def test_a_short_random_walk(user, tmp_path):
    """tests/benchmarks/walk.py takes thousands of steps."""
    walker = Walker(user, 1, tmp_path)
    with faults_noted() as faults:
        for stretch in range(20):
            for _ in range(50):
                walker.step()
            assert (walker.rest(), faults) == ([], []), walker.deeds[-30:]
            has_used_palette = any(": run " in deed for deed in walker.deeds)
            if stretch >= 5 and has_used_palette:  # timing steers the walk too, so it may take longer to come there
                break
    assert len(walker.visited) > 3 and walker.beside_jobs > 10 and has_used_palette


def test_a_t_sne_that_runs_out_of_memory_leaves_the_earlier_map(user, monkeypatch):
    explore = user.explore
    user.press(explore.controls.method.buttons["pca"])
    before = explore.maker.word_map
    user.type(explore.controls.count, "2000")
    monkeypatch.setattr(tsne, "find_affinities", lambda *_given: np.empty(1 << 60, np.uint8))
    user.press(explore.controls.method.buttons["tsne"])
    assert "memory" in said(explore.map_notice)
    assert explore.maker.word_map.options == before.options and len(explore.plot.shown.cloud.points) == 2000


@pytest.mark.parametrize("method", ["skipgram", "glove", "ppmi", "ngram"])
def test_training_is_cancelled_at_each_stage_and_leaves_no_file(corpus, tmp_path, home, method):
    options, stages = METHODS[method].options(), []
    train_watched(method, [corpus], tmp_path / "whole", options, lambda progress: stages.append(progress.stage))
    assert len(set(stages)) > 2
    for stage in dict.fromkeys(stages):

        def cancel(progress, stage=stage):
            if progress.stage == stage:
                raise Cancelled

        with pytest.raises(Cancelled):
            train_watched(method, [corpus], tmp_path / "cut", options, cancel)
    assert [path.name for path in tmp_path.iterdir() if path != home] == ["whole"]


@pytest.mark.parametrize("stage", ["Starting", "Saving"])
def test_the_window_cancels_a_run_at_its_first_and_last_stage(user, corpus, home, monkeypatch, stage):
    reached, report = [], Job.report

    def hold(job, progress):
        if job.query.is_training and progress.stage == stage and not reached:
            reached.append(job)
            job.unwanted.wait(0.5)
        report(job, progress)

    monkeypatch.setattr(Job, "report", hold)
    train = user.go("train")
    user.drop(corpus)
    user.press(train.start_button, wait=False)
    user.until(lambda: reached)
    user.press(train.cancel_button)
    user.window.session.jobs.shut_down(patience=60)
    if stage == "Starting":
        assert "nothing was saved" in said(train.outcomes.notice) and library(home) == []
    else:  # it was too late to be worth throwing away
        assert "is saved" in said(train.outcomes.notice) and library(home) == ["Skip-gram on topics.lexi"]


@pytest.mark.parametrize("showing", ["train", "explore"])
def test_closing_in_mid_training_can_keep_what_was_learnt(user, home, corpus, showing):
    train = user.go("train")
    user.drop(corpus)
    user.type(train.settings.form.editors["epochs"], "1000")
    for _ in range(2):
        user.press(train.start_button, wait=False)
    user.until(lambda: len(train.learning.plot.losses) > 2)
    user.press(user.window.tabs[showing], wait=False)
    assert not user.window.close()
    user.press_titled("Keep it so far, and quit")
    assert library(home) == ["Skip-gram on topics.lexi"] and not said(train.outcomes.offer)
    user.press_titled("Discard them")  # the text and the passes in the form
    assert not user.window.isVisible() and library(home) == ["Skip-gram on topics.lexi"]
    assert len(explorer.load(home / "models" / library(home)[0]).words) > 10


def test_two_copies_keep_each_others_settings_and_work(start, tmp_path):
    first, second = start(), start()
    first.window.activateWindow()
    first.menu("View", "Theme", "Dark")
    for user, name, word in ((first, "01_word2vec.txt", "king"), (second, "04_glove.txt", "queen")):
        pin(user, word)
        user.drop(CASES / name)
    for user in (first, second):
        crash(user)
    settings = load_settings()
    assert settings.theme == "dark" and len(settings.recent) == 2
    third = start()
    third.press_titled("Restore it")
    copies = [load_project(path).work for path in third.window.autosaver.path.parent.glob("*.lexiscope")]
    assert {work.bench.marks.pinned for work in copies} == {("king",), ("queen",)}


def test_a_deleted_file_of_vectors_stays_open_and_can_be_saved_again(start, tmp_path):
    path = shutil.copy(CASES / "04_glove.txt", tmp_path / "mine.txt")
    words, user = list(explorer.load(path).words), start(path)
    user.menu("Project", "Save as")
    user.name_file(project := tmp_path / "mine.lexiscope")
    for one in (path, project):
        one.unlink()
    come_back(user)
    user.press_titled("Save it")
    user.until(lambda: said(user.window.notice).startswith("“mine.txt” has been moved or deleted"))
    user.wait()
    assert project.exists()
    user.press_titled("Save it")
    user.name_file(path)
    user.ask(words[1])
    assert list(explorer.load(path).words) == words and user.explore.matches.words


def test_a_deleted_project_is_not_closed_unasked(user, tmp_path):
    pin(user, "king")
    user.menu("Project", "Save as")
    user.name_file(path := tmp_path / "mine.lexiscope")
    path.unlink()
    assert not user.window.close()
    user.wait()
    user.press_titled("Save them")
    assert not user.window.isVisible() and load_project(path).work.bench.marks.pinned == ("king",)


def test_with_a_read_only_home_the_work_is_saved_elsewhere(small_disk, start, corpus, tmp_path):
    subprocess.run(["mount", "-o", "remount,ro", small_disk], check=True)
    user = start()
    user.menu("View", "Theme", "Dark")
    pin(user, "king")
    user.until(lambda: "not being saved automatically" in said(user.window.notice))
    assert "read-only" in said(user.window.notice)
    train = user.go("train")
    user.drop(corpus)
    user.press(train.start_button)
    assert "set LEXISCOPE_HOME" in said(train.outcomes.problem)
    assert not user.window.close()
    user.wait()
    user.press_titled("Save them")
    user.name_file(path := tmp_path / "mine.lexiscope")
    assert not user.window.isVisible() and load_project(path).work.bench.marks.pinned == ("king",)


def test_on_a_full_disk_earlier_files_stay_whole_and_a_model_waits_for_room(small_disk, start, corpus):
    user = start()
    user.menu("Project", "Save as")
    user.name_file(path := small_disk / "mine.lexiscope")
    (small_disk / "models").mkdir()
    fill(small_disk)
    pin(user, "king")
    user.menu("Project", "Save")
    assert "The disk is full" in said(user.window.notice) and load_project(path).work.bench.marks.pinned == ()
    user.press(user.window.export_button)
    dialog = user.shown(ExportDialog)
    user.press(dialog.save_button)
    user.name_file(small_disk / "figure.png")
    assert "The disk is full" in said(dialog.notice) and not (small_disk / "figure.png").exists()
    dialog.reject()
    train = user.go("train")
    user.drop(corpus)
    user.press(train.start_button, wait=False)
    user.until(lambda: "Free some space" in said(train.outcomes.room))
    (small_disk / "ballast").unlink()
    user.wait()
    assert library(small_disk) == ["Skip-gram on topics.lexi"] and not said(train.outcomes.room)


def test_the_main_job_in_folders_with_spaces_and_chinese(start, tmp_path, corpus, monkeypatch):
    (folder := tmp_path / "我的 文件 & 100%").mkdir()
    monkeypatch.setenv("LEXISCOPE_HOME", str(folder / "家 home"))
    user = start()
    train = user.go("train")
    user.drop(shutil.copy(corpus, folder / "小说 一.txt"))
    user.press(train.start_button)
    user.press_titled("Map its words")
    user.press(user.window.export_button)
    user.press(user.shown(ExportDialog).save_button)
    user.name_file(folder / "图 1.pdf")
    user.shown(ExportDialog).reject()
    user.menu("Project", "Save as")
    user.name_file(folder / "项目 甲.lexiscope")
    assert sorted(os.listdir(folder)) == ["图 1.pdf", "家 home", "小说 一.txt", "项目 甲.lexiscope"]
    assert start(folder / "项目 甲.lexiscope").window.spaces.currentText() == "Skip-gram on 小说 一"
