import json
import zipfile

import numpy as np
import pytest

import explorer
from tests.making import SAMPLES, written
from trainers.model import VERSION, load_model, save_model


def test_every_version_has_a_saved_sample():
    assert all((SAMPLES / f"model-v{version}.lexi").exists() for version in range(1, VERSION + 1))


def test_version_1_opens_whole():
    model = load_model(SAMPLES / "model-v1.lexi")
    assert (len(model.words), model.words[0], model.counts.sum()) == (80, "art7", 40_000)
    assert model.vectors[0] == pytest.approx([-2.581, 0.5856, -0.8324, -0.0229], abs=1e-4)
    assert (model.record.method, model.record.options["dimensions"]) == ("skipgram", 4)
    assert model.record.losses[-1].epoch == 5


def test_a_model_is_saved_whole(tmp_path):
    model = load_model(SAMPLES / "model-v1.lexi")
    save_model(model, tmp_path / "copy")
    copy = load_model(tmp_path / "copy")
    assert (copy.record, copy.words) == (model.record, model.words)
    assert np.array_equal(explorer.load(tmp_path / "copy").vectors, model.vectors)


def test_a_newer_version_asks_for_an_update(tmp_path):
    with zipfile.ZipFile(tmp_path / "new.lexi", "w") as archive:
        archive.writestr("model.json", json.dumps({"format": "lexiscope-model", "version": VERSION + 1}))
    with pytest.raises(explorer.UserError, match="Update Lexiscope"):
        explorer.load(tmp_path / "new.lexi")


def test_damage_anywhere_is_refused_or_harmless(tmp_path):
    whole, random = (SAMPLES / "model-v1.lexi").read_bytes(), np.random.default_rng(0)
    truth = load_model(SAMPLES / "model-v1.lexi").vectors
    for at in [*random.integers(len(whole), size=100), *range(len(whole) - 250, len(whole))]:
        for content in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            try:
                assert np.array_equal(explorer.load(written(tmp_path, content)).vectors, truth)
            except explorer.UserError:
                continue
