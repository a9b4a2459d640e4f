"""A project keeps the forms of Train, Evaluate, Predict, Transfer, Segment and Senses."""

import json
import shutil
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from explorer.features.train.library import saved_models
from explorer.features.train.state import TrainForm
from explorer.gui.dialogs.packing import PackingDialog
from explorer.gui.workspaces.senses.sources import TypingDialog
from explorer.project.codec import files_in
from explorer.project.file import Contents, load_project, save_project
from explorer.project.forms import Forms, Pages, PredictForm
from explorer.project.project import Bench
from explorer.project.unsaved import holds_work
from tests.gui.shell.test_projects import save
from tests.gui.user import cells, said
from tests.making import SAMPLES, written

REVIEWS = "review,mood,shop\n" + "".join(f"Number {n} was fine,{'ud'[n % 2]},{'abc'[n % 3]}\n" for n in range(12))


def page(user, key):
    workspace = user.go("segment")
    user.press(workspace.pages.buttons[key])
    return workspace.page


def browse(user, button, path):
    user.press(button)
    user.name_file(path)


def fill_train(user, folder):
    train = user.go("train")
    user.drop(written(folder, "我们在学校学习。狗蹲在墙角。\n" * 40, "text.txt"))
    user.press(train.text.forms["keep_case"].editors["keep_case"])
    user.choose(train.text.raw.segmenters, "HMM")
    browse(user, train.text.raw.dictionary.browse, written(folder, "在墙角", "words.txt"))
    user.type(train.settings.form.editors["epochs"], "3")
    user.choose(train.settings.methods, "ELMo (2018)")
    user.type(train.settings.form.editors["vectors"], str(shutil.copy(SAMPLES / "model-v2.lexi", folder)))
    user.choose(train.settings.methods, "GloVe (2014)")
    user.type(train.settings.name, "Mine")
    user.press(train.pages.buttons["learning"])
    user.type(train.learning.watch.words, "cat, dog")
    user.press(train.settings.form.more)
    user.type(train.settings.form.editors["learning_rate"], "1e-", enter=False)


def read_train(user):
    train = user.go("train")
    settings = train.settings
    return (
        [path.name for path in settings.paths], settings.methods.currentText(), settings.name.text(),
        train.learning.watch.words.text(), train.text.raw.checked(), train.text.forms["keep_case"].values(),
        {name: form.values() for name, form in settings._forms.items()},
    )  # fmt: skip


def fill_evaluate(user, folder):
    browse(user, user.go("models").scores.add_button, written(folder, "man king woman queen\n", "questions.txt"))


def read_evaluate(user):
    return cells(user.go("models").scores.sets)


def fill_predict(user, folder):
    predict = user.go("predict")
    user.type(predict.text, "My own words are")
    user.type(predict.sequel, "And more")
    user.choose(predict.columns[0].models, "Sample bigram")
    user.press(predict.again_button)
    user.type(predict.form.editors["length"], "7", enter=False)


def read_predict(user):
    predict = user.go("predict")
    answers = [(one.models.currentText(), one.words.words[:3], one.samples.text()) for one in predict.columns]
    return predict.text.text(), predict.sequel.text(), predict.form.values(), answers


def fill_transfer(user, folder):
    transfer = user.go("transfer")
    user.drop(written(folder, REVIEWS, "reviews.csv"))
    user.choose(transfer.examples.roles.boxes["label"], "shop")
    user.type(transfer.form.editors["epochs"], "3", enter=False)


def read_transfer(user):
    transfer = user.go("transfer")
    return transfer.sources.currentText(), cells(transfer.examples.table)[:3], transfer.form.values()


def fill_segment(user, folder):
    gold = written(folder, "我们 在\n狗 蹲 在 墙角", "gold.txt")
    sentence = page(user, "sentence")
    user.type(sentence.sentence, "猫坐在墙角")
    user.choose(sentence.models, "HMM")
    browse(user, sentence.dictionary.browse, written(folder, "在墙角", "words.txt"))
    page(user, "scores")
    user.drop(gold)
    train = page(user, "train")
    user.drop(gold)
    user.type(train.settings.templates, "C0 C1", enter=False)
    user.type(train.settings.form.editors["epochs"], "2")
    user.choose(train.settings.methods, "HMM")
    browse(user, train.settings.unlabelled.browse, written(folder, "我们在学校", "raw.txt"))
    user.type(train.settings.name, "Mine")
    user.type(page(user, "bias").corpus, "研究 生命", enter=False)
    user.type(page(user, "update").similar, "猫坐在墙角")
    experiment = page(user, "pretraining")
    user.choose(experiment.source.choices, "UD treebank, training part")
    user.type(experiment.form.editors["sizes"], "10 2", enter=False)


def read_segment(user):
    sentence, scores, train = page(user, "sentence"), page(user, "scores"), page(user, "train")
    bias, lesson, experiment = page(user, "bias"), page(user, "update"), page(user, "pretraining")
    return (
        sentence.sentence.text(), sentence.lattice.shown.title, sentence.dictionary.path, scores.source.paths,
        [row[:5] for row in cells(scores.table)], train.source.paths, train.settings.options(),
        train.settings.name.text(),
        train.settings.templates.toPlainText(), train.settings._forms["crf"].values(), bias.corpus.toPlainText(),
        bias.verdict.text(), lesson.similar.text(), experiment.source.paths, experiment.form.values(),
    )  # fmt: skip


def fill_senses(user, folder):
    user.type(user.go("senses").panel.new, "The bank was", enter=False)


def read_senses(user):
    return user.go("senses").panel.new.text()


@pytest.mark.parametrize(
    ("fill", "read", "files"),
    [
        (fill_train, read_train, {"text.txt": "source", "words.txt": "source", "model-v2.lexi": "origin"}),
        (fill_evaluate, read_evaluate, {"questions.txt": "source"}),
        (fill_predict, read_predict, {}),
        (fill_transfer, read_transfer, {"reviews.csv": "source"}),
        (fill_segment, read_segment, {"gold.txt": "source", "words.txt": "source", "raw.txt": "source"}),
        (fill_senses, read_senses, {}),
    ],
    ids=["train", "evaluate", "predict", "transfer", "segment", "senses"],
)
def test_a_form_is_saved_reopened_undone_and_reset(start, tmp_path, fill, read, files):
    user, path = start(), tmp_path / "mine.lexiscope"
    session, history = user.window.session, user.window.undoer.history
    blank = read(user)
    assert not holds_work(session.store.project) and not history.can_move(-1)

    (folder := tmp_path / "private").mkdir()
    fill(user, folder)
    save(user, path)  # with the keyboard still in the last box
    filled = read(user)
    assert filled != blank and holds_work(session.store.project)
    forms = load_project(path).work.bench.forms
    assert {name: kind for name, kind in files_in(forms).items() if str(folder) in name} == {
        str(folder / name): kind for name, kind in files.items()
    }
    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(handout := tmp_path / "handout.lexiscope")
    with zipfile.ZipFile(handout) as archive:
        packed = b"".join(map(archive.read, archive.namelist()))
    assert b"private" not in packed and tmp_path.name.encode() not in packed
    assert all(name.encode() in packed for name in files)

    while history.can_move(-1):
        user.menu("Project", "Undo")
    assert read(user) == blank and not holds_work(session.store.project)
    while history.can_move(1):
        user.menu("Project", "Redo")
    assert read(user) == filled

    other = start(path)
    assert read(other) == filled and not other.window.keeper.is_unsaved and not saved_models()
    other.menu("Project", "New")
    assert read(other) == blank and not other.window.keeper.is_unsaved


def test_a_hidden_form_does_not_write_an_earlier_project_back(user):
    user.type(user.go("train").settings.name, "Earlier")
    user.go("explore")
    user.menu("Project", "New")
    user.press_titled("Discard them")
    user.train.take_word("king", "watch")
    assert user.window.session.store.bench.forms.train == TrainForm(watched="king")


def test_typing_is_one_step_to_undo(user):
    predict = user.go("predict")
    user.type(predict.text, "My own words", enter=False)
    user.menu("Project", "Undo")
    assert predict.text.text() == "I am very glad to"


def test_senses_searches_the_text_of_a_project_whose_train_was_never_shown(start, tmp_path):
    user = start()
    text = written(tmp_path, "The zorb rolled away.\nA zorb is round.\nNo zorb came.\n")
    work = replace(user.window.session.store.project, bench=Bench(forms=Forms(train=TrainForm(texts=(str(text),)))))
    save_project(Contents(work), path := tmp_path / "one.lexiscope")
    other = start(path)
    sources = other.go("senses").sources
    other.ask("zorb")
    other.choose(sources.source, "the text in Train")
    assert len(other.senses.uses.occurrences) == 3


def test_pasted_sentences_are_kept_even_if_the_word_is_not_in_them(user):
    user.choose(user.go("senses").sources.source, "my own sentences…")
    dialog = user.shown(TypingDialog)
    user.type(dialog.text, "?!\n", enter=False)
    user.press(dialog.use_button)
    assert said(user.senses.notice) and user.window.session.store.bench.senses.typed == "?!\n"


def test_a_sentence_added_in_senses_outlasts_a_change_of_word(user):
    senses = user.go("senses")
    user.type(senses.panel.new, "My bank was shut.")
    user.ask("spring")
    assert senses.uses.word == "spring" and "my own sentences" in said(senses.notice)
    assert user.window.keeper.is_unsaved
    user.choose(senses.sources.source, "my own sentences…")
    assert user.shown(TypingDialog).text.toPlainText() == "My bank was shut.\n"


def test_a_form_that_cannot_be_shown_whole_opens_and_is_left_as_it_was(start, tmp_path):
    user = start()
    forms = Forms(
        train=TrainForm(method="later", options=(("skipgram.epochs", "many"), ("later.size", "1")), segmenter="/gone"),
        predict=PredictForm(models=("hf:nobody/nothing",), layer=2**40, seed=-1),
        pages=Pages(train="later", predict="later", segment="later"),
    )
    save_project(
        Contents(replace(user.window.session.store.project, bench=Bench(forms=forms))), path := tmp_path / "a.lexiscope"
    )
    other = start(path)
    assert other.go("train").settings.method.name == "skipgram" and other.go("segment").sentence.isVisible()
    assert "“nothing” is not here" in said(other.go("predict").notice)
    assert other.window.session.store.bench.forms == forms


def test_a_handout_opens_where_the_files_of_its_forms_are_not(start, tmp_path, home):
    user = start()
    (folder := tmp_path / "private").mkdir()
    for fill in (fill_evaluate, fill_transfer, fill_train):
        fill(user, folder)
    page(user, "scores")
    user.drop(written(folder, "我们 在\n狗 蹲 在 墙角", "gold.txt"))
    user.menu("Project", "Save with the models")
    user.press(user.shown(PackingDialog).save_button)
    user.name_file(handout := tmp_path / "handout.lexiscope")
    shutil.rmtree(folder)
    shutil.rmtree(home / "folders")

    other = start(handout)
    forms = other.window.session.store.bench.forms
    assert forms.train.name == "Mine" and Path(forms.train.vectors).is_file()
    other.press(other.go("train").pages.buttons["text"])
    names = {"train": "text.txt", "models": "questions.txt", "transfer": "reviews.csv", "segment": "gold.txt"}
    for key, name in names.items():
        labels = [one.text() for one in other.go(key).findChildren(QLabel) if one.isVisible()]
        assert any(text.startswith(f"Cannot read {name}. It was on another computer.") for text in labels)
    assert not other.window.keeper.is_unsaved


def test_a_project_from_before_the_forms_has_blank_ones():
    with zipfile.ZipFile(path := SAMPLES / "project-v1.lexiscope") as archive:
        assert "forms" not in json.loads(archive.read("project.json"))["work"]["bench"]
    assert load_project(path).work.bench.forms == Forms()
