"""The commands and Python read typed text as the window does."""

import json
import re

import pytest

import explorer
from tests.making import as_text, space_of, written

SENTENCE = "Covid is a respiratory disease that spread in a pandemic."


@pytest.mark.parametrize("text", ["King", "ice cream", "cat, dog, horse", "The battery died in 1984.", "King - man"])
def test_the_command_and_python_give_one_answer_and_say_their_reading(run, text):
    status, out, err = run("neighbours", "english", text, "--json")
    with pytest.warns(UserWarning) as warned:
        matches = explorer.load("english").neighbours(text)
    assert status == 0 and [one["word"] for one in json.loads(out)] == [match.word for match in matches]
    assert str(warned[0].message) in err


def test_a_list_prints_its_cosines(run):
    assert re.search(r"cat +1\.000 +0\.802", run("neighbours", "english", "cat dog")[1])


def test_the_advice_to_place_a_word_works(run):
    status, _out, err = run("analogy", "english", "covid - flu + cancer")
    assert status == 1
    flag = re.search('--place "(.*)"', err)[1].replace("A SENTENCE THAT USES IT", SENTENCE)
    assert run("analogy", "english", "covid - flu + cancer", "--place", flag)[0] == 0
    found = json.loads(run("similarity", "english", "covid", "flu", "--place", flag, "--json")[1])
    english = explorer.load("english")
    assert found["words"] == ["≈covid", "flu"]
    assert found["cosines"][0][1] == pytest.approx(
        english.place("covid", SENTENCE).similarity("covid", "flu"), abs=1e-5
    )
    with pytest.raises(explorer.UserError, match="not in English"):
        english.vector("covid")
    with pytest.raises(explorer.UserError, match="already has"):
        english.place("Flu", SENTENCE)


def test_groups_are_mapped_by_mds_unless_a_method_is_named(run, tmp_path):
    text = "pets: dog, cat, guinea pig; cities: Paris, Rome"
    english = explorer.load("english")
    found = english.map(words=text)
    assert found.words == ["dog", "cat", "guinea pig", "Paris", "Rome"] and "MDS" in repr(found)
    assert "PCA" in repr(english.map(words=text, method="pca"))
    assert run("plot", "english", "groups.svg", "--words", text)[0] == 0
    assert all(part in (tmp_path / "groups.svg").read_text("utf-8") for part in ("MDS", "cities", "guinea pig"))


def test_a_comparison_finds_the_spaces_spelling(run, tmp_path):
    words = ["new_york", *(f"w{number}" for number in range(40))]
    files = [written(tmp_path, as_text(space_of(words, seed=seed)), f"{seed}.txt") for seed in (1, 2)]
    status, out, err = run("compare", *files, "--word", "New York")
    assert (status, out) == run("compare", *files, "--word", "new_york")[:2] and status == 0 and "Took" in err
