"""The default English model with its learned metric and WordNet's definitions, on the real DistilBERT."""

import json

import numpy as np
import pytest

import explorer
from explorer.cli.main import main
from explorer.features.senses.definitions import Glossary, Matches
from explorer.features.senses.dictionary import Entry, look_up
from explorer.features.senses.occurrences import find_all
from tests.features.senses.banks import MONEY, RIVER
from tests.making import written
from tests.pretrained import real_distilbert

NOUN = Entry("noun", "a living organism", [], [], [])
VERB = Entry("verb", "put into the ground", [], [], [])
FACTORY = Entry("noun", "buildings for industry", [], [], [])


@pytest.fixture(scope="module")
def model():
    return explorer.load_model(real_distilbert())


def matches(entries, vectors, sentences, of_entries):
    rows = find_all("plant", sentences)[0]
    vectors = np.array(vectors, np.float32)
    of_entries = np.array(of_entries, np.float32)
    return Matches(Glossary(entries, of_entries, of_entries), rows, vectors, vectors)


def test_the_dictionary_gives_a_words_own_senses_in_order():
    entries = look_up("Bank")
    assert entries[0].definition.startswith("sloping land") and "slope" in entries[0].alike
    assert entries[1].definition.startswith("a financial institution")
    assert {entry.part for entry in entries} == {"noun", "verb"}
    assert look_up("ban") != look_up("bank") and look_up("qzx") == look_up("") == look_up("\ud800") == []


def test_the_word_before_tells_a_noun_from_its_verb():
    sentences = ["The plant wilted.", "Water my plant.", "We plant beans.", "They planted corn."]
    found = matches([VERB, NOUN], [[1, 0]] * 4, sentences, [[1, 0], [1, 0]])
    assert found.define(np.array([0, 0, 1, 1])) == [NOUN, VERB]


def test_a_definition_goes_to_the_nearer_of_two_senses_and_to_none_that_is_far():
    found = matches([NOUN, FACTORY], [[0.9, 0, 0.43], [1, 0, 0], [0, 0.5, 0.87]], ["A plant."] * 3, np.eye(2, 3))
    assert found.define(np.arange(3)) == [None, NOUN, None]


def test_occurrences_that_suit_one_definition_are_drawn_together():
    vectors = np.array([[0.75, 0.66, 0], [0.75, 0, 0.66], [0.66, 0.75, 0]])
    drawn = matches([NOUN, FACTORY], vectors, ["A plant."] * 3, np.eye(2, 3)).drawn_together()
    assert np.linalg.norm(drawn, axis=1) == pytest.approx(1)
    assert drawn[0] @ drawn[1] > vectors[0] @ vectors[1] and drawn[0] @ drawn[2] < vectors[0] @ vectors[2]


def test_typed_sentences_get_their_senses_with_definitions(model):
    found = model.senses("bank", MONEY + RIVER)
    money, river = found.labels[0], found.labels[-1]
    assert found.labels == [money] * 6 + [river] * 6 and money != river
    assert found.definitions[money].startswith("a financial institution")
    assert found.definitions[river].startswith("sloping land")
    assert found.sense_of("We moored by the left bank.") == river
    assert model.senses("bank", RIVER).verdict == "too few"


def test_a_sense_that_wordnet_lacks_is_found_and_has_no_definition(model):
    found = model.senses("python")
    assert found.agreement.rand_index == 1
    assert found.definitions[found.sense_of("I wrote the script in Python.")] == ""


def test_a_word_with_one_sense_has_one(model):
    assert model.senses("guitar").verdict == "one"


@pytest.mark.parametrize("word", ["blorvik", "river bank", "Banks"])
def test_a_word_that_wordnet_lacks_is_still_read(model, word):
    found = model.senses(word, [line.replace("bank", word) for line in MONEY + RIVER])
    assert len(found.labels) == 12 and len(found.definitions) == len(found.names)


def test_the_command_prints_definitions(tmp_path, capsys):
    command = ["senses", "bank", str(written(tmp_path, "\n".join(MONEY + RIVER), "own.txt"))]
    command += ["--model", str(real_distilbert())]
    assert main(command) == 0
    assert "Nearest in WordNet: sloping land" in capsys.readouterr().out
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["definition"].startswith("a financial institution")


def test_another_model_has_no_definitions():
    found = explorer.load_model("elmo").senses("bank", MONEY + RIVER)
    assert found.definitions == [""] * len(found.names)
