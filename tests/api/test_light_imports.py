"""What a script can do without loading Qt, torch or gensim. It takes a fresh process, which the tests share."""

import json
import os
import subprocess
import sys

import pytest

from tests.making import CASES, ROOT, SAMPLES

SCRIPT = """
import json, sys
from pathlib import Path
import explorer
explorer.load  # which loads the whole interface
on_import = list(sys.modules)
from trainers.models.pretrained.miniature import save_miniature

network, pickled, bert = sys.argv[1:]
found = {"neighbour": explorer.load("english").neighbours("piano")[0].word, "at first": list(sys.modules)}
found["on import"] = on_import
found["gensim words"] = len(explorer.load(pickled))
found["tags"] = explorer.load_segmenter("lstm").tags("\\u72d7\\u8e72\\u5728\\u5899\\u89d2")
found["senses"] = (elmo := explorer.load_model("elmo")).senses("letter", count=2).labels
found["at last"] = list(sys.modules)

sys.modules["torch"] = None  # as if it were not installed
found["elmo"] = elmo.predict("the president of the united")[0].word
found["bert"] = explorer.load_model(save_miniature(Path(bert), list("abcdefghijklmnop"))).attention("a b").tokens
Path(bert, "config.json").write_text('{"model_type": "albert"}')
try:
    explorer.load_model(bert)
except explorer.UserError as error:
    found["refusal"] = str(error)
print(json.dumps(found))

from explorer.cli.main import main
main(["predict", network, "cat1 cat2", "--json", "--count", "99"])
"""


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    bert = tmp_path_factory.mktemp("bert")
    command = [sys.executable, "-c", SCRIPT, SAMPLES / "model-v2-nnlm.lexi", CASES / "67_gensim.model", bert]
    at_home = os.environ | {"LEXISCOPE_HOME": str(tmp_path_factory.mktemp("home"))}
    facts, _, guesses = subprocess.check_output(command, cwd=ROOT, env=at_home).partition(b"\n")
    return json.loads(facts) | {"guesses": json.loads(guesses)}


def test_importing_loads_no_slow_library(found):
    """A bundle also chooses numba's cache folder only after importing a part of it."""
    assert not {"numba", "scipy", "sklearn", "faiss", "huggingface_hub", "h5py"} & set(found["on import"])


def test_searching_loads_no_qt_and_no_torch(found):
    assert found["neighbour"] == "violin" and "faiss" in found["at first"]
    assert not {"PySide6", "pyqtgraph", "torch"} & set(found["at first"])


def test_gensims_files_open_without_gensim(found):
    assert found["gensim words"] > 0 and "gensim" not in found["at last"]


def test_the_bundled_lstm_and_elmo_load_no_torch(found):
    assert (found["tags"], set(found["senses"]), found["elmo"]) == ("SSSBE", {0, 1}, "states")
    assert "torch" not in found["at last"]


def test_without_torch_a_saved_network_and_bert_run_and_another_family_says_how_to_get_it(found):
    assert found["guesses"][0] == {"word": "</s>", "probability": pytest.approx(0.0607, abs=1e-4)}
    assert found["bert"] == ["[CLS]", "a", "b", "[SEP]"]
    assert "launch.py --neural" in found["refusal"]
    assert sum(one["probability"] for one in found["guesses"]) == pytest.approx(1)
