import csv
import shutil

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import explorer
from explorer.drawing.diagrams import middle_of
from explorer.features.segment.segmenting import SAMPLE_SENTENCES
from explorer.features.train.library import saved_models
from explorer.gui.dialogs.export import ExportDialog
from tests.gui.user import LEFT, cells, said
from tests.making import SAMPLES
from tests.trainers.segment.test_reading import conllu
from trainers.segment.lines import spelt

RAW = SAMPLE_SENTENCES.read_text("utf-8").replace(" ", "")


def page(user, key):
    workspace = user.go("segment")
    user.press(workspace.pages.buttons[key])
    return workspace.page


def click_in(user, plot, row, column):
    at = middle_of(plot.shown.diagram, plot.drawn.camera.area, row, column)
    QTest.mouseClick(plot.viewport(), LEFT, pos=at.toPoint())
    user.wait()


def rows(sentence):
    return {row.name: "".join("BMES"[tag] for tag in row.tags) for row in sentence.tagging.shown.diagram.rows}


def test_one_sentence_goes_through_every_model(user):
    sentence = page(user, "sentence")
    found = rows(sentence)
    assert found.pop("Reference") == "SSSBE" and len(found) == 6
    for name, row in zip(
        ("maxmatch", "hmm", "crf", "window", "rnn", "lstm"), sentence.tagging.shown.diagram.rows[1:], strict=True
    ):
        assert found[row.name] == explorer.load_segmenter(name).tags("狗蹲在墙角")
        assert any(is_odd for *_, is_odd in row.words) == (found[row.name] != "SSSBE")
    click_in(user, sentence.lattice, 0, 3)
    features = cells(sentence.inside.features)
    assert "“墙” is B" in sentence.inside.about.text() and "C0C1 墙角" in [row[0] for row in features]
    click_in(user, sentence.tagging, 2, 0)
    assert sentence.lattice.shown.title.endswith("HMM") and not sentence.inside.features.isVisible()
    assert sentence.transitions.shown.diagram.texts[0][0] == "" != sentence.transitions.shown.diagram.texts[2][0]
    user.press(sentence.inside.draw_button)
    assert len(sentence.inside.drawn.text().split()) == 10 and "log P" in sentence.inside.likelihood.text()
    user.choose(sentence.examples, "研究生命的起源")
    assert rows(sentence)["Reference"] == "BEBESBE" and "graduate student" in sentence.gloss.text()


def test_odd_sentences_and_exports(user, tmp_path):
    sentence = page(user, "sentence")
    user.type(sentence.sentence, " ")
    assert "Type a sentence" in sentence.tagging.shown.message
    user.type(sentence.sentence, "狗" * 501)
    assert "Segment a file" in said(sentence.notice)
    user.type(sentence.sentence, "=<b>&😀\u202e" + "我们在学校。" * 30)
    assert not said(sentence.notice) and sentence.scroll_bar.isVisible()
    user.press(user.window.export_button)
    dialog = user.shown(ExportDialog)
    user.press(dialog.table_buttons["Words"])
    user.name_file(tmp_path / "words.csv")
    words = list(csv.reader((tmp_path / "words.csv").read_text("utf-8-sig").splitlines()))[3][1]
    assert words.startswith("'=") and words.endswith("我们 在 学校 。")
    dialog.close()
    QTest.keyClick(sentence.scroll_bar, Qt.Key.Key_End)
    assert (
        sentence.tagging.shown.diagram.characters.endswith("学校。")
        and "to 187 of 187" in sentence.tagging.shown.caption
    )


def test_a_file_is_segmented_with_a_dictionary(user, tmp_path):
    (raw := tmp_path / "raw.txt").write_text("狗蹲在墙角\n\n我们在学校", "gbk")
    (dictionary := tmp_path / "mine.txt").write_text("在墙角", "utf-8")
    sentence = page(user, "sentence")
    user.choose(sentence.models, "LSTM")
    user.press(sentence.dictionary.browse)
    user.name_file(dictionary)
    assert rows(sentence)["LSTM"] == "SSBME"
    user.press(sentence.file_button)
    user.name_file(raw)
    user.name_file(tmp_path / "out.txt")
    assert (tmp_path / "out.txt").read_text("utf-8") == "狗 蹲 在墙角\n\n我们 在 学校\n" and "Saved" in said(
        user.window.notice
    )


def test_scores_are_recorded_or_live_and_a_mistake_opens(user, tmp_path, publisher):
    scores = page(user, "scores")
    crf = cells(scores.table)[2]
    assert crf[:2] == ["CRF", "Treebank (stored)"] and crf[4] == f"{explorer.load_segmenter().measures['f1']:.3f}"
    (path := tmp_path / "gold.txt").write_text("我 们 在\n狗 蹲 在 墙角", "utf-8")
    user.drop(path)
    user.click_cell(scores.table, 0)
    assert cells(scores.table)[0][1:5:3] == [
        "The chosen sentences",
        f"{explorer.load_segmenter('maxmatch').score(path)['f1']:.3f}",
    ]
    assert cells(scores.mistakes)[0][:2] == ["我 / 们", "我们"]
    user.press(scores.unseen_only)
    assert [row[0] for row in cells(scores.mistakes)] == ["墙角"]
    user.click_cell(scores.mistakes, 0, 3)
    assert user.segment.sentence.isVisible() and user.segment.sentence.lattice.shown.title.endswith("Maximum matching")
    publisher.content = conllu([["我们", "在", "学校"]]).encode()
    user.choose(page(user, "scores").source.choices, "UD treebank, test part")
    assert not publisher.requests and not cells(scores.table)
    user.press(scores.source.download_button)
    assert cells(scores.table)[2][4] == "1.000"


def test_a_segmenter_is_trained_tried_listed_and_trained_again(user):
    train = page(user, "train")
    user.type(train.settings.templates, "C0 C9", enter=False)
    user.press(train.start_button)
    assert "“C9” is not a feature template" in said(train.notice)
    user.type(train.settings.templates, "C-1 C0 C1", enter=False)
    user.press(train.start_button)
    (path,) = saved_models()
    assert "Word F1" in said(train.outcomes.notice) and len(train.curve.shown.curve) == 11
    user.press_titled("Try it")
    assert path.stem in rows(user.segment.sentence) and len(cells(user.segment.sentence.inside.features)) == 4
    user.type(page(user, "train").settings.templates, "C0", enter=False)
    models = user.go_to_page("models", "library")
    user.click_cell(models.table, 0)
    assert cells(models.table)[0][1] == "CRF" and not models.details.buttons["predict"].isVisible()
    user.press(models.details.buttons["train"])
    assert train.isVisible() and train.settings.templates.toPlainText() == "C-1 C0 C1"


def test_a_segmenters_file_opens_in_segment_and_a_damaged_one_spoils_no_other(start, tmp_path):
    path = shutil.copy(SAMPLES / "model-v2-hmm.lexi", tmp_path / "theirs.lexi")
    user = start(path)
    assert user.window.workspace is user.segment and rows(user.segment.sentence)["theirs"] == "SSSBE"
    path.write_bytes(path.read_bytes().replace(b"NUMPY", b"NUMPX"))
    user.type(user.segment.sentence.sentence, "我们")
    assert "damaged" in said(user.segment.sentence.notice) and list(rows(user.segment.sentence))[-1] == "LSTM"


def test_label_bias_can_be_edited_away(user):
    bias = page(user, "bias")
    assert [spelt(one.tags) for one in bias.beliefs] == ["BMES", "BEBE"] and "different" in bias.verdict.text()
    user.type(bias.corpus, "研究 生命", enter=False)
    assert "same path" in bias.verdict.text()
    user.type(bias.sentence, "研")
    assert "2 to 8 characters" in said(bias.notice)
    user.press(bias.reset_button)
    assert bias.ways[0].shown.bars.bars[0].name == "研究生 / 命" and not said(bias.notice)


def test_stepping_through_an_update(user):
    lesson = page(user, "update")
    before = lesson.own.shown.diagram
    assert before.best != before.right and not before.badges
    user.press(lesson.next_button)
    assert (
        set(lesson.own.shown.diagram.badges.values()) == {"+1", "−1"} and lesson.own.shown.diagram.texts == before.texts
    )
    user.press(lesson.next_button)
    own, similar, random = (bar.value for bar in lesson.carried.shown.bars.bars)
    assert own > similar > random and lesson.own.shown.diagram.texts != before.texts
    click_in(user, lesson.unseen, 0, 1)
    assert lesson.replaced.shown.cloud.words[:2] == ["站", "蹲"]
    user.type(lesson.similar, "猫站在墙A")
    assert "no vector for “A”" in said(lesson.notice) and not lesson.next_button.isEnabled()


def test_the_pretraining_experiment_and_its_vectors_on_the_map(user):
    experiment = page(user, "pretraining")
    for name, text in (("sizes", "10 20"), ("seeds", "2"), ("epochs", "2")):
        user.type(experiment.form.editors[name], text)
    user.press(experiment.start_button, wait=False)
    user.press(experiment.cancel_button)
    assert "cancelled" in said(experiment.notice)
    user.press(experiment.start_button)
    assert len(experiment.charts["f1"].shown.cloud.points) == 12 and len(cells(experiment.table)) == 6
    user.press(experiment.start_button, wait=False)
    user.press(experiment.cancel_button)
    user.click_cell(experiment.table, 2, 4)
    assert user.window.workspace is user.explore and "猫" in user.window.session.spaces.current.space


def test_gradients_vanish_and_explode(user):
    gradients = page(user, "gradients")
    assert gradients.trained.shown.cloud.legend.names == ["RNN", "LSTM"] and gradients.trained.shown.chart.y0 < -5
    assert len(gradients.scaled.shown.guides) == 4 and gradients.scaled.shown.chart.y1 > 3
    QTest.keyClick(gradients.scale, Qt.Key.Key_Home)
    user.wait()
    assert (
        gradients.scaled.shown.title.endswith("0.5")
        and gradients.scaled.shown.chart.y0 < gradients.trained.shown.chart.y0
    )


def test_word_vectors_are_trained_from_a_raw_gbk_file(user, tmp_path):
    (raw := tmp_path / "小说.txt").write_text(RAW * 3, "gbk")
    (dictionary := tmp_path / "mine.txt").write_text("一场小雨", "utf-8")
    train = user.go("train")
    assert not train.text.raw.isVisible()
    user.drop(raw)
    assert train.text.raw.isVisible() and "GBK · split into words by CRF" in train.text.how_read.text()
    user.choose(train.text.raw.segmenters, "Character")
    assert train.text.preview.toPlainText().split()[:2] == ["今", "天"]
    user.choose(train.text.raw.segmenters, "HMM")
    user.press(train.text.raw.dictionary.browse)
    user.name_file(dictionary)
    assert "一场小雨" in train.text.preview.toPlainText().split()
    user.press(train.start_button)
    assert "我们" in user.window.session.spaces.current.space
    assert explorer.load_model(*saved_models()).options["segmenter"] == "hmm"


def test_a_question_goes_to_the_bundled_space_of_its_language(user):
    for question, answer in (("国王－男人＋女人", "女王"), ("king - man + woman", "queen"), ("猫", "狗")):
        user.ask(question)
        assert user.window.query.text() == question and answer in user.explore.word.matches.words


def test_a_chinese_sentence_in_the_box_at_the_top_is_split_here(user):
    segment = user.go("segment")
    user.press(segment.pages.buttons["bias"])
    user.ask("我今天在图书馆看书")
    assert segment.sentence.isVisible() and segment.sentence.result.line.text == "我今天在图书馆看书"
    user.ask("violin")
    assert user.explore.isVisible()
