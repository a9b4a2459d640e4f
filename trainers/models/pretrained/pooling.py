"""How a sentence model turns its tokens' states into one vector, as the files of sentence-transformers describe it."""

import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.model import Matrix
from trainers.models.pretrained.checkpoint import SINGLE, read_settings
from trainers.models.pretrained.layers import Dense, Weights, relu

MODULES = "modules.json"
Layer = Callable[[Matrix], Matrix]

POOLINGS: dict[str, Layer] = {  # each takes (tokens, width)
    "cls": lambda states: states[0],
    "max": lambda states: states.max(axis=0),
    "mean": lambda states: states.mean(axis=0),
    "mean_sqrt_len_tokens": lambda states: states.sum(axis=0) / len(states) ** 0.5,
    "weightedmean": lambda states: np.average(states, axis=0, weights=np.arange(1, len(states) + 1)),
    "lasttoken": lambda states: states[-1],
}
_SWITCHES = {"cls": "cls_token", "max": "max_tokens", "mean": "mean_tokens", "weightedmean": "weightedmean_tokens"}
_ACTIVATIONS: dict[str, Layer] = {"Identity": lambda x: x, "Tanh": np.tanh, "ReLU": relu}
_E5 = re.compile(r"(?i)(^|[-_])e5[-_](small|base|large)(?!.*instruct)")


class Recipe(NamedTuple):
    """What a folder with no modules.json gets is the default: the mean of the last layer."""

    poolings: tuple[str, ...] = ("mean",)  # their results are laid end to end
    pools_prefix: bool = True
    layers: tuple[Layer, ...] = ()
    longest: int | None = None  # tokens
    lowers: bool = False
    query_prefix: str = ""
    text_prefix: str = ""


def read_recipe(folder: Path, name: str) -> Recipe:
    settings = read_settings(folder, "sentence_bert_config.json")
    recipe = Recipe(lowers=bool(settings.get("do_lower_case")), **_prefixes(folder, name))
    if not (folder / MODULES).exists():
        return recipe
    longest = settings.get("max_seq_length") or read_settings(folder, "tokenizer_config.json").get("model_max_length")
    recipe = recipe._replace(longest=longest)
    for module in json.loads((folder / MODULES).read_bytes()):
        kind = module["type"].rpartition(".")[2]
        if not re.fullmatch(r"\w*", module["path"]):
            raise ValueError(f"its {MODULES} names the folder {module['path']}")
        own = folder / module["path"]
        if kind == "Pooling":
            config = json.loads((own / "config.json").read_bytes())
            recipe = recipe._replace(poolings=_poolings(config, name), pools_prefix=config.get("include_prompt", True))
        elif kind == "Dense":
            recipe = recipe._replace(layers=(*recipe.layers, _dense(own, name)))
        elif kind == "Normalize":
            recipe = recipe._replace(layers=(*recipe.layers, _normalised))
        elif kind != "Transformer" or module["path"]:
            raise _unsupported(name, kind)
    return recipe


def _prefixes(folder: Path, name: str) -> dict[str, Any]:
    """E5 was trained with two prefixes, which only its model card mentions."""
    settings = read_settings(folder, "config_sentence_transformers.json")
    prompts = {role: prompt for role, prompt in settings.get("prompts", {}).items() if prompt}
    if not prompts and _E5.search(name):
        prompts = {"query": "query: ", "passage": "passage: "}
    usual = prompts.get(settings.get("default_prompt_name"), "")
    of_texts = next((prompts[role] for role in ("document", "passage", "corpus") if role in prompts), usual)
    return {"query_prefix": prompts.get("query", usual), "text_prefix": of_texts}


def _poolings(config: Mapping[str, Any], name: str) -> tuple[str, ...]:
    """Older files have a switch for each way, and newer ones name them."""
    named = config.get("pooling_mode") or [
        way for way in POOLINGS if config.get(f"pooling_mode_{_SWITCHES.get(way, way)}")
    ]
    ways = (named,) if isinstance(named, str) else tuple(named)
    for way in ways:
        if way not in POOLINGS or (way == "weightedmean" and not config.get("include_prompt", True)):
            raise _unsupported(name, way)
    return ways or ("mean",)


def _dense(folder: Path, name: str) -> Layer:
    config = json.loads((folder / "config.json").read_bytes())
    activation = config.get("activation_function", "Tanh").rpartition(".")[2]
    if activation not in _ACTIVATIONS or config.get("use_residual"):
        raise _unsupported(name, f"Dense ({activation})")
    if not (folder / SINGLE).exists():
        raise _unsupported(name, "Dense (pickle)")
    weights = Weights(folder)
    outputs = config["out_features"]
    bias = weights.tensor("linear.bias", outputs) if config.get("bias", True) else np.zeros(outputs, np.float32)
    layer = Dense(weights.tensor("linear.weight", outputs, config["in_features"]).T, bias)
    return partial(_activated, layer, _ACTIVATIONS[activation])


def _activated(layer: Dense, activation: Layer, x: Matrix) -> Matrix:
    return activation(layer(x))


def _normalised(x: Matrix) -> Matrix:
    """Scale each row to length 1 in place, since the matrix may be most of the memory."""
    x /= np.sqrt(np.vecdot(x, x)).clip(min=1e-12)[:, None]
    return x


def _unsupported(name: str, part: str) -> UserError:
    return UserError(
        _("{name} has a part that Lexiscope cannot run: {part}. Choose another model.", name=name, part=part)
    )
