"""The Senses workspace, and pretrained models there and in Predict."""

import csv
import json
import multiprocessing

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

import explorer
from explorer.cli.main import main
from explorer.downloads import hub
from explorer.drawing.charts import cells_of
from explorer.features.senses.sentences import ready_uses
from explorer.gui.dialogs.export import ExportDialog
from explorer.gui.dialogs.pretrained import PretrainedDialog
from explorer.gui.workspaces.senses.sources import ReadyWordsDialog, TypingDialog
from explorer.project.file import Contents, load_project, save_project
from explorer.project.record import steps_of
from tests.features.senses.banks import LABELLED, MONEY, RIVER, WORDS
from tests.gui.user import LEFT, said
from tests.making import SAMPLES, written
from tests.mock_hub import MODELS, serving_hub
from tests.pretrained import TINY_BERT, in_the_cache, real_distilbert, tiny_bert
from trainers.base.progress import silent
from trainers.models.pretrained.miniature import save_miniature

COUNT = len(ready_uses("bank").places)


@pytest.fixture
def senses(user):
    return user.go("senses")


@pytest.fixture
def own(user, senses):
    """The workspace on twelve typed sentences, in two senses."""
    paste(user, MONEY + RIVER)
    user.choose(senses.panel.count, "2")
    return senses


@pytest.fixture
def distilbert(tmp_path, monkeypatch):
    """A stand-in lies in Hugging Face's cache under the name of DistilBERT."""
    save_miniature(in_the_cache(hub.DISTILBERT, tmp_path, monkeypatch), WORDS)


def paste(user, lines):
    user.choose(user.senses.sources.source, "my own sentences…")
    user.type(user.shown(TypingDialog).text, "\n".join(lines), enter=False)
    user.press(user.shown(TypingDialog).use_button)


def choose_ready(user, title):
    user.press(user.senses.sources.ready_button)
    words = user.shown(ReadyWordsDialog).words
    user.click_row(words, words.row(words.findItems(title, Qt.MatchFlag.MatchExactly)[0]))


def click_sentence(user, occurrence):
    listed = user.senses.answer.sentences
    user.click_row(listed, listed.row_of[occurrence])


def recorded(user):
    steps = steps_of(Contents(user.window.session.store.project), silent)
    return next(step.facts for step in steps if step.title.startswith("Senses"))


def undo(user):
    user.menu("Project", "Undo")


def settled(user, pane):
    user.until(lambda: np.array_equal(pane.map.shown.cloud.points, pane.points))
    return pane.points


def place_of(plot, point):
    return QPoint(*plot.drawn.camera.pixels(plot.shown.cloud.points[point]).round().astype(int).tolist())


def add_tiny_bert(user, box):
    tiny_bert()
    user.choose(box, "Add BERT or GPT…")
    user.press(user.shown(PretrainedDialog).suggestions[TINY_BERT])


def test_it_opens_on_bank_and_a_look_at_it_changes_nothing(user, senses):
    assert user.window.query.text() == "bank" and senses.answer.headline.text().startswith("“bank” has")
    assert "of use" in senses.answer.headline.text() and senses.panel.offer_button.text() == "Get DistilBERT (269 MB)"
    assert senses.plot.shown.cloud.colours[:COUNT].tolist() == list(senses.uses.labels)
    assert "banks" in senses.panel.static.words and user.window.session.store.bench.senses.shown is None


def test_the_list_and_the_map_point_at_each_other(user, senses):
    listed = senses.answer.sentences
    assert [box.text() for box in listed.names] == list(senses.uses.names)
    shown = listed.rows[1].occurrence
    user.point_at(listed.visualRect(listed.model().index(1)).center(), listed.viewport())
    assert senses.plot.hovered == shown
    click_sentence(user, shown)
    assert senses.plot.shown.related[0] == shown
    labels = [label for label in senses.plot.drawn.labels if label.point < COUNT]
    label = next(one for one in labels if listed.isRowHidden(listed.row_of[one.point]))
    user.click_label(label.text)
    folded = label.point
    assert listed.selection == [folded] and not listed.isRowHidden(listed.row_of[folded])
    user.press(listed.folds[senses.uses.labels[folded]])
    assert listed.isRowHidden(listed.row_of[folded])


def test_the_answer_says_how_clear_it_is_and_how_it_agrees_with_the_users_labels(user, senses):
    mislabelled = [*LABELLED[:-1], f"money: {RIVER[-1]}"]
    paste(user, mislabelled)
    answer = senses.answer
    found = explorer.senses("bank", mislabelled)
    assert found.labels == [found.labels[0]] * 6 + [1 - found.labels[0]] * 6
    assert answer.headline.text() == "“bank” has 2 ways of use here"
    assert f"(silhouette {found.clarity:.3f})" in answer.verdict.text() and "11 of 12" in answer.verdict.text()
    rows = answer.sentences.rows
    first = [rows[at + 1].occurrence for at, row in enumerate(rows) if row.occurrence is None]
    assert [senses.uses.occurrences[at].marked for at in first] == found.typical
    markup = {row.occurrence: answer.sentences.markup(row) for row in rows}
    assert "most&nbsp;typical" in markup[first[0]] and "money" in markup[11]


def test_the_real_distilbert_shows_a_definition_under_each_sense_and_follows_an_edit(start, monkeypatch):
    cache = str(real_distilbert().parents[2])
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", cache)
    monkeypatch.setenv("HF_HUB_CACHE", cache)
    user = start()
    senses = user.go("senses")
    paste(user, MONEY + RIVER)
    listed = senses.answer.sentences
    headings = [at for at, row in enumerate(listed.rows) if row.occurrence is None]
    money, river = (listed.markup(listed.rows[headings[senses.uses.labels[at]]]) for at in (0, -1))
    assert "Nearest in WordNet: a financial institution" in money and "sloping land" in river
    assert listed.sizeHintForRow(headings[0]) > listed.names[0].parentWidget().height() + 10
    user.type(listed.names[0], "mine", enter=False)
    assert listed.definitions[0] == "" and listed.definitions[1] in listed.names[1].toolTip()
    user.choose(senses.sources.source, "the bundled examples")
    user.ask("plot")
    shown = [at for at in listed.row_of.values() if not listed.isRowHidden(at)]
    assert len(shown) == len(listed.names) == 4  # the definitions have taken the room of a second sentence each


def test_one_sense_and_too_few_sentences_are_answers(user, senses):
    answer = senses.answer
    paste(user, MONEY[:3])
    assert answer.headline.text() == "“bank”: too few sentences to tell" and not senses.panel.curve.isVisible()
    paste(user, [f"{MONEY[0]} {at}" for at in range(8)])
    assert "one way of use" in answer.headline.text() and "stands apart" in answer.verdict.text()
    paste(user, MONEY + RIVER)
    user.choose(senses.panel.count, "1")
    assert answer.verdict.text() == "You chose the number."


def test_two_occurrences_give_their_cosine_at_every_layer(user, own):
    vectors = explorer.load_model("elmo").senses("bank", MONEY + RIVER).vectors.astype(float)
    units = vectors / np.linalg.norm(vectors, axis=2, keepdims=True)
    click_sentence(user, 1)
    assert not own.panel.pairs[0].isVisible()
    click_sentence(user, 8)
    bars = own.panel.pairs[0].shown.bars.bars
    assert [bar.value for bar in bars] == pytest.approx((units[1] * units[8]).sum(axis=1), abs=1e-4)
    top = units[:, 2] @ units[:, 2].T
    assert bars[2].note == f"{top[np.triu_indices(12, 1)].mean():.3f}" and own.panel.pairs[0].isVisible()
    assert len(own.tables()["The pair's cosines"]().rows) == 3
    QTest.keyClick(own.answer.sentences, Qt.Key.Key_Escape)
    assert not own.panel.pairs[0].isVisible()


def test_the_heat_map_of_two_sentences_does_not_make_them_alike(user, senses):
    paste(user, [MONEY[0], RIVER[0]])
    user.press(senses.views.buttons["heat"])
    heat = senses.first.heat
    grid = heat.shown.grid
    assert (grid.low, grid.high) == (0, 1) and 0 < grid.values[0, 1] < 0.9
    box = cells_of(grid, heat.drawn.camera.area)
    corner = QPoint(int(box.x1) - 4, int(box.y0) + 4)
    picture = heat.grab().toImage()
    ratio = picture.devicePixelRatio()
    assert picture.pixel(corner * ratio) != picture.pixel(QPoint(int(box.x0) + 4, corner.y()) * ratio)
    user.point_at(corner, heat.viewport())
    assert all(part in QToolTip.text() for part in (MONEY[0], RIVER[0], f"{grid.values[0, 1]:.3f}"))
    QTest.mouseClick(heat.viewport(), LEFT, pos=corner)
    assert senses.panel.pairs[0].shown.bars.bars[2].value == pytest.approx(grid.values[0, 1], abs=1e-5)
    QToolTip.hideText()
    user.qtbot.wait(400)


def test_points_glide_between_layers_and_the_mix_weighs_them(user, own):
    pane = own.first
    top = pane.reading.layers[2].points
    start = settled(user, pane)
    QTest.keyClick(pane.slider, Qt.Key.Key_Home)
    assert np.array_equal(pane.map.shown.cloud.points, start) and "layer 0" in pane.map.shown.title
    assert len(np.unique(settled(user, pane)[:12].round(3), axis=0)) == 1
    user.press(pane.mix)
    length = np.linalg.norm(pane.layer.vectors)
    QTest.keyClick(pane.mixer.gamma_slider, Qt.Key.Key_End)
    assert np.linalg.norm(pane.layer.vectors) == pytest.approx(3 * length, 1e-4)
    for score, key in zip(pane.mixer.sliders, (Qt.Key.Key_Home, Qt.Key.Key_Home, Qt.Key.Key_End), strict=True):
        QTest.keyClick(score, key)
    assert settled(user, pane) == pytest.approx(top, abs=0.03)
    user.press(pane.by_sense)
    across = settled(user, pane)[:12, 0]
    labels = np.array(own.uses.labels)
    assert across[labels == 0].mean() < 0 < across[labels == 1].mean()


def test_senses_are_renamed_reassigned_and_exported(user, own, tmp_path):
    panel = own.panel
    plot = own.plot
    sense = own.uses.labels[3]
    user.type(own.answer.sentences.names[sense], "=<b>cash")
    click_sentence(user, 3)
    assert "<b>bank</b>" in panel.sentence.text() and panel.sense.currentText() == "=<b>cash"
    user.choose(panel.sense, "A new sense")
    assert own.uses.labels[3] == 2 and plot.shown.cloud.legend.names[2] == "sense 3"
    assert "3 senses" in own.answer.headline.text() and "edited by you" in own.answer.provenance.text()
    user.ask("river")
    user.ask("bank")
    user.press(user.window.export_button)
    dialog = user.shown(ExportDialog)
    for name in ("Sentences", "Cosines", "Separation by layer"):
        user.press(dialog.table_buttons[name])
        user.name_file(tmp_path / f"{name}.csv")
    for name in ("Map", "Heat map", "Separation by layer"):
        user.choose(dialog.plots, name)
        user.press(dialog.save_button)
        user.name_file(tmp_path / f"{name}.svg")
    user.press_titled("Close")
    rows = list(csv.DictReader((tmp_path / "Sentences.csv").read_text().splitlines()))
    assert [row["sense"] for row in rows[2:4]] == ["'=<b>cash", "sense 3"] and "[[bank]]" in rows[3]["sentence"]
    assert len((tmp_path / "Cosines.csv").read_text().splitlines()) == 13
    for name, text in (("Map", "=&lt;b&gt;cash"), ("Heat map", ">1.00<"), ("Separation by layer", ">Silhouette<")):
        assert text in (tmp_path / f"{name}.svg").read_text(encoding="utf-8")
    area = plot.drawn.camera.area
    corners = [(area.x0 + 2, area.y0 + 2), (area.x1, area.y0), (area.x1, area.y1), (area.x0, area.y1)]
    user.drag(*np.array(corners, int).tolist(), keys=Qt.KeyboardModifier.ShiftModifier)
    user.choose(panel.sense, "sense 3")
    assert own.uses.names == ("sense 3",)
    user.press_titled("Discard them")
    assert "sense 3" not in own.uses.names and not own.state.edited


def test_names_outlast_clustering_and_added_sentences(user, own):
    river = own.uses.labels[6]
    user.type(own.answer.sentences.names[river], "shore")
    user.press(own.panel.find_button)
    assert own.uses.names[own.uses.labels[6]] == "shore"
    labels = own.uses.labels
    user.choose(own.sources.source, "my own sentences…")
    QTest.keyClicks(user.shown(TypingDialog).text, "They rowed to the far bank of the stream.")
    user.press(user.shown(TypingDialog).use_button)
    assert own.uses.labels == (*labels, river) and own.uses.names[river] == "shore"


def test_a_new_sentence_lands_among_its_kind(user, own):
    before = own.first.points
    assert own.first.layer is own.first.reading.combined
    user.type(own.panel.new, "No such word.")
    assert "lacks “bank”" in said(own.notice)
    user.type(own.panel.new, "They rowed to the far bank of the <i>stream.")
    assert own.panel.verdict.text() == f"Nearest sense: {own.uses.names[own.uses.labels[6]]}"
    assert "&lt;i&gt;" in own.panel.sentence.text()
    assert own.plot.shown.chosen == (13,) and own.first.points[:13] == pytest.approx(before, abs=1e-4)
    user.ask("The bank refused my loan and kept my money.")
    assert own.panel.verdict.text() == f"Nearest sense: {own.uses.names[own.uses.labels[0]]}"
    assert user.window.query.text() == "bank"


def test_the_source_stays_when_the_word_changes(user, senses, tmp_path, corpus):
    user.choose(senses.sources.source, "the bundled corpus")
    user.ask("bat")
    assert senses.uses.word == "bat" and not senses.uses.given
    user.ask("zzzz")
    assert "does not occur" in said(senses.notice) and senses.uses.word == "bat"
    user.type(user.window.query, "saw", enter=False)
    user.window.query.popup.hide()
    paste(user, ["I saw a saw.", "Nothing here.", "He [[saw]] the saws."])
    assert [one.start for one in senses.uses.occurrences] == [2, 8, 3] and "Skipped 1 line" in said(senses.notice)
    user.drop(written(tmp_path, "Saws cut wood.\n", "one.txt"))
    assert senses.uses.labels == (0,) and len(senses.plot.shown.cloud.points) == 2
    QTest.keyClick(senses.first.slider, Qt.Key.Key_Home)
    user.wait()
    undo(user)
    user.ask("wood")
    assert (senses.uses.word, senses.uses.source) == ("wood", "one.txt")
    user.ask("bat")
    user.press_titled("Use the bundled sentences")
    assert senses.uses.places == ready_uses("bat").places
    user.go("train")
    user.drop(corpus)
    user.go("senses")
    user.choose(senses.sources.source, "the text in Train")
    user.ask("cat1")
    senses.notice.hide()
    assert len(senses.uses.labels) == 200 and "drawn at random" in senses.answer.provenance.text()
    assert "drawn at random" in recorded(user)["sentences"]


def test_pasted_sentences_bring_their_own_word(user, senses):
    lines = ["Two moles dug up the lawn.", "A mole leaked the files.", "She has a mole on her cheek."]
    user.ask("\n".join(lines))
    assert senses.uses.word == user.window.query.text() == "mole" and "about “mole”" in said(senses.notice)
    user.ask("\n".join(MONEY))
    assert senses.uses.word == "bank" and senses.state.typed.splitlines() == lines + MONEY


def test_a_pasted_paragraph_is_split_and_labelling_it_later_doubles_nothing(user, senses):
    user.ask("\n".join(MONEY))
    lines = ["Two moles dug up the lawn.", "A mole leaked the files.", "She has a mole on her cheek."]
    user.ask(" ".join(lines))
    assert [one.text for one in senses.uses.occurrences] == lines and "Skipped" not in said(senses.notice)
    user.ask("\n".join(map(": ".join, zip(("animal", "spy", "spot"), lines, strict=True))))
    assert senses.uses.given == (0, 1, 2) and senses.state.typed.splitlines()[:-3] == MONEY
    paste(user, [" ".join(RIVER)])
    assert [one.text for one in senses.uses.occurrences] == RIVER


def test_a_dropped_table_brings_its_word_and_its_labels(user, senses, tmp_path):
    rows = ["Text\tSense", "Two moles dug up the lawn.\tanimal", "A mole leaked the files.\tspy, informer"]
    user.drop(written(tmp_path, "\n".join(rows), "mine.tsv"))
    assert senses.uses.word == user.window.query.text() == "mole" and "about “mole”" in said(senses.notice)
    assert senses.uses.given_names == ("animal", "spy, informer")
    user.ask("bank")
    assert "does not occur" in said(senses.notice)


def test_the_answer_says_when_an_english_model_is_given_german(user, senses):
    lines = ["Wir sitzen auf einer Bank zwischen Bäumen.", "Meine Bank verlangt hohe Gebühren."]
    paste(user, lines)
    assert "do not look like English" in senses.answer.verdict.text()
    assert "do not look like English" in explorer.senses("Bank", lines).warnings[0]
    paste(user, MONEY)
    assert "English" not in senses.answer.verdict.text()


def test_a_change_of_model_finds_the_senses_again_unless_they_were_edited(start, distilbert):
    user = start()
    senses = user.go("senses")
    paste(user, MONEY + RIVER)
    assert senses.first.reading.traits.name == "distilbert-base-uncased" and not senses.panel.offer.isVisible()
    assert recorded(user)["found by"] == hub.PREFIX + hub.DISTILBERT
    user.press(senses.panel.elmo_button)
    found = explorer.load_model("elmo").senses("bank", MONEY + RIVER)
    assert (list(senses.uses.labels), list(senses.uses.names)) == (found.labels, found.names)
    assert recorded(user)["found by"] == "elmo" and senses.first.direction.isVisible()
    user.type(senses.answer.sentences.names[0], "mine")
    user.press_titled("Use DistilBERT")
    assert "Find them again with distilbert" in said(senses.notice) and senses.uses.names[0] == "mine"
    assert recorded(user)["found by"] == "elmo" and "Small ELMo, and edited" in senses.answer.provenance.text()
    user.press_titled("Find them again")
    assert "mine" not in senses.uses.names and recorded(user)["found by"] == hub.PREFIX + hub.DISTILBERT
    undo(user)
    assert senses.uses.names[0] == "mine"


def test_one_click_fetches_distilbert_which_then_reads_every_word(start, monkeypatch, tmp_path):
    folder = save_miniature(tmp_path / "served", WORDS)
    monkeypatch.setitem(MODELS, hub.DISTILBERT, {path.name: path.read_bytes() for path in folder.iterdir()})
    with serving_hub(monkeypatch, tmp_path) as server:
        user = start()
        senses = user.go("senses")
        assert not server.requests
        user.press(senses.panel.offer_button)
        user.until(lambda: senses.uses.found_by and senses.uses.found_by.model != "elmo")
    assert "of use" not in senses.answer.headline.text() and not senses.panel.offer.isVisible()
    user.ask("bat")
    assert senses.uses.found_by.model == hub.PREFIX + hub.DISTILBERT


def test_a_project_of_format_1_keeps_its_model_and_senses(start, distilbert):
    stored = load_project(SAMPLES / "project-v1.lexiscope").work.bench.senses
    user = start(SAMPLES / "project-v1.lexiscope")
    senses = user.go("senses")
    assert senses.first.reading.traits.name == "Small ELMo" and senses.uses.names == ("money", "water")
    assert user.window.session.store.bench.senses == stored and recorded(user)["found by"] == "not recorded"


@pytest.mark.parametrize("options", [{}, {"layer": 1, "direction": "backward", "count": 3}], ids=["usual", "chosen"])
def test_the_window_the_command_and_python_find_the_same_senses(user, senses, capsys, tmp_path, options):
    lines = [one.marked for one in ready_uses("match").occurrences]
    path = written(tmp_path, "\n".join(lines), "match.txt")
    found = explorer.load_model("elmo").senses("match", lines, **options)
    flags = [f"--{name}={value}" for name, value in options.items()]
    assert main(["senses", "match", str(path), "--json", *flags]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(row["sense"], row["name"]) for row in rows] == [(label, found.names[label]) for label in found.labels]

    user.ask("match")
    user.drop(path)
    if options:
        for _step in range(2):
            QTest.keyClick(senses.first.slider, Qt.Key.Key_Left)
        user.choose(senses.first.direction, "Backward only")
        user.choose(senses.panel.count, "3")
    assert [senses.uses.names[label] for label in senses.uses.labels] == [row["name"] for row in rows]


def test_a_ready_word_is_coloured_by_what_the_model_found(user, senses):
    choose_ready(user, "match")
    found = explorer.load_model("elmo").senses("match", [one.marked for one in senses.uses.occurrences])
    assert [senses.uses.names[one] for one in senses.uses.labels] == [found.names[one] for one in found.labels]
    assert user.window.query.text() == "match"
    user.press(senses.panel.labels_button)
    assert senses.uses.names == ready_uses("match").given_names and "no model" in recorded(user)["found by"]


def test_layer_direction_and_mix_are_saved_and_undone(start, tmp_path):
    user = start()
    pane = user.go("senses").first
    titles = [pane.map.shown.title]
    QTest.keyClick(pane.slider, Qt.Key.Key_Home)
    user.wait()
    titles.append(pane.map.shown.title)
    user.choose(pane.direction, "Forward only")
    titles.append(pane.map.shown.title)
    user.press(pane.mix)
    QTest.keyClick(pane.mixer.sliders[1], Qt.Key.Key_End)
    user.wait()
    mixed = pane.points
    assert not user.window.keeper.is_unsaved  # with no project, looking is not work to ask about
    save_project(Contents(user.window.session.store.project), path := tmp_path / "one.lexiscope")
    undo(user)
    assert pane.mixer.sliders[1].value() == 0 and pane.mix.isChecked()
    for title in reversed(titles):
        undo(user)
        assert pane.map.shown.title == title and not pane.mix.isChecked()
    pane = start(path).go("senses").first
    assert "forward only · weighted layers" in pane.map.shown.title
    assert pane.points == pytest.approx(mixed, abs=1e-4)


def test_reading_forward_cannot_see_a_sense_that_comes_last(user, senses):
    choose_ready(user, "bank, with the sense last")
    user.press(senses.panel.labels_button)
    user.press(senses.compare_button)
    assert "forward only" in senses.second.map.shown.title and "same vector" in senses.second.map.shown.caption
    curve = senses.panel.curve.shown
    assert curve.curve[1:, 1].min() > 0.03 and not curve.guides[0].points[:, 1].any()
    user.press(senses.views.buttons["heat"])
    assert senses.second.heat.isVisible() and not senses.second.map.isVisible() and senses.answer.isVisible()


def test_bert_joins_in_from_another_process_which_may_die(user, senses):
    user.press(senses.compare_button)
    add_tiny_bert(user, senses.second.models)
    assert senses.second.reading.vectors.shape == (COUNT + 1, 3, 128) and not senses.second.direction.isVisible()
    (worker,) = multiprocessing.active_children()
    worker.kill()
    user.type(senses.panel.new, "We sat on the bank.")  # a new word is drawn twice, and would try again at once
    assert "process ended" in senses.second.map.shown.message and senses.first.layer
    user.ask("bat")
    assert senses.second.reading.is_of(senses.uses)
    predict = user.go("predict")
    bert = predict.columns[0]
    user.choose(bert.models, name := TINY_BERT.partition("/")[2])
    user.type(predict.text, "I drank a cup of")
    user.press(predict.mask_button)
    assert "both sides" in bert.remark.text() and "cannot see past" in predict.columns[2].remark.text()
    user.type(predict.text, "I drank a cup of [MASK] today.")
    user.click_listed(bert.words, "coffee")
    assert predict.text.text() == "I drank a cup of coffee today."
    user.type(predict.sequel, "It was hot.")
    assert "that it follows" in predict.verdicts.text()
    user.press(predict.pages.buttons["attention"])
    assert not predict.attention.models.geometry().intersects(predict.attention.layer.geometry().adjusted(-30, 0, 0, 0))
    user.choose(predict.attention.models, name)
    mean = predict.plot.shown.grid
    user.type(predict.attention.head, "2")
    assert mean.names[:2] == ["[CLS]", "i"] and np.abs(predict.plot.shown.grid.values - mean.values).max() > 0.01
    user.go("senses")
    user.choose(senses.first.models, name)
    user.press(senses.table_button)
    assert user.explore.isVisible() and user.window.spaces.currentText() == name
    assert user.window.session.settings.pretrained == (f"hf:{TINY_BERT}",)


def test_a_download_shows_its_size_and_can_be_cancelled_or_left_to_finish(user, senses, monkeypatch, tmp_path):
    with serving_hub(monkeypatch, tmp_path) as server:
        user.choose(senses.first.models, "Add BERT or GPT…")
        dialog = user.shown(PretrainedDialog)
        user.type(dialog.name, "us/tiny")
        assert "us/tiny takes 52 kB" in said(dialog.notice)
        server.gate.clear()
        user.press_titled("Download it", wait=False)
        user.until(lambda: "%" in dialog.progress.text())
        user.press_titled("Cancel", dialog)
        assert "cancelled" in said(dialog.notice) and not user.window.session.settings.pretrained
        user.until(lambda: not multiprocessing.active_children())
        user.press(dialog.look_button)
        user.press_titled("Download it", wait=False)
        user.press_titled("Close", wait=False)
        server.gate.set()
        user.wait()
        assert "us/tiny is ready" in said(user.window.notice) and senses.first.models.findText("tiny") > 0


def test_a_model_comes_from_a_folder(user, senses):
    folder = tiny_bert()
    user.choose(senses.first.models, "Add BERT or GPT…")
    user.press(user.shown(PretrainedDialog).folder_button)
    user.name_file(folder)
    assert senses.first.models.origin == str(folder) and senses.first.reading.vectors.shape == (COUNT + 1, 3, 128)


@pytest.mark.torch
def test_a_gpt_that_is_trained_in_the_window_reads_sentences(user, untidy):
    train = user.go("train")
    user.drop(untidy)
    user.choose(train.settings.methods, "GPT (2018)")
    user.type(train.settings.form.editors["dimensions"], "8")
    user.press(train.start_button)
    user.press_titled("See senses with it")
    assert user.senses.first.reading.vectors.shape == (COUNT + 1, 3, 8)
    assert "does not know “bank”" in user.senses.plot.shown.caption


def test_a_bad_name_or_folder_is_explained_in_the_dialog(user, senses, tmp_path):
    user.choose(senses.first.models, "Add BERT or GPT…")
    dialog = user.shown(PretrainedDialog)
    user.type(dialog.name, "no such thing")
    assert "not the name of a model" in said(dialog.notice)
    user.press(dialog.folder_button)
    user.name_file(tmp_path)
    assert "no config.json" in said(dialog.notice)
    user.press_titled("Close")
    assert senses.first.models.currentText() == "Small ELMo"
