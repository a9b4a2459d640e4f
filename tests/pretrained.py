"""The smallest real pretrained model, from the hub or its cache, and small stand-ins for others."""

import json
from functools import cache
from pathlib import Path
from unittest import mock

import h5py
import numpy as np
import pytest
from huggingface_hub import constants

from explorer.downloads import hub
from explorer.places import ASSETS
from trainers.models.pretrained.miniature import save_miniature

TINY_BERT = "google/bert_uncased_L-2_H-128_A-2"
ELMO_OPTIONS = {
    "char_cnn": {
        "embedding": {"dim": 3},
        "filters": [[1, 2], [3, 5]],
        "n_highway": 1,
        "activation": "relu",
        "max_characters_per_token": 12,
        "n_characters": 262,
    },
    "lstm": {
        "dim": 6,
        "projection_dim": 4,
        "n_layers": 2,
        "cell_clip": 1,
        "proj_clip": 0.4,
        "use_skip_connections": True,
    },
}


@cache
def _fetched(name: str) -> Path | hub.Unreachable:
    try:
        return hub.downloaded(name) or hub.fetch(hub.plan(name))
    except hub.Unreachable as error:
        return error


def chinese_bert(folder: Path) -> Path:
    """An untrained BERT that reads the characters of the ready Chinese examples, saved in that folder."""
    text = (ASSETS / "senses" / "ready-chinese.txt").read_text(encoding="utf-8") + "蘋渴京"
    return save_miniature(folder, ["app", *sorted(set("".join(text.split())))])


def published_elmo(folder: Path) -> Path:
    """An untrained ELMo in the files of bilm-tf, saved in that folder."""
    shapes = {"char_embed": (261, 3), "CNN_proj/W_proj": (7, 4), "CNN_proj/b_proj": (4,)}
    for number, (size, count) in enumerate(ELMO_OPTIONS["char_cnn"]["filters"]):
        shapes |= {f"CNN/W_cnn_{number}": (1, size, 3, count), f"CNN/b_cnn_{number}": (count,)}
    for part in ("transform", "carry"):
        shapes |= {f"CNN_high_0/W_{part}": (7, 7), f"CNN_high_0/b_{part}": (7,)}
    for cell in (f"RNN_{way}/RNN/MultiRNNCell/Cell{layer}/LSTMCell" for way in (0, 1) for layer in (0, 1)):
        shapes |= {f"{cell}/W_0": (8, 24), f"{cell}/B": (24,), f"{cell}/W_P_0": (6, 4)}
    folder.mkdir()
    random = np.random.default_rng(0)
    with h5py.File(folder / "toy_weights.hdf5", "w") as file:
        for name, shape in shapes.items():
            file[name] = random.normal(0, 0.6, shape).astype(np.float32)
    (folder / "toy_options.json").write_text(json.dumps(ELMO_OPTIONS))
    return folder


def in_the_cache(name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Give the test a hub cache of its own, and return the folder in it that a model of that name is read from."""
    cache = tmp_path / "cache"
    folder = cache / f"models--{name.replace('/', '--')}"
    (folder / "refs").mkdir(parents=True)
    (folder / "refs" / "main").write_text("a" * 40)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(cache))
    monkeypatch.setenv("HF_HUB_CACHE", str(cache))
    return folder / "snapshots" / ("a" * 40)


def real_distilbert() -> Path:
    """Its folder, in a cache of its own, where it becomes no other test's default. It is 269 MB."""
    with mock.patch.object(constants, "HF_HUB_CACHE", constants.HF_HUB_CACHE + "-large"):
        if isinstance(found := _fetched(hub.DISTILBERT), hub.Unreachable):
            pytest.skip(str(found))
    return found


def tiny_bert() -> Path:
    """Its folder. The test is skipped if it is not here and the hub cannot be reached."""
    if isinstance(found := _fetched(TINY_BERT), hub.Unreachable):
        pytest.skip(str(found))
    return found
