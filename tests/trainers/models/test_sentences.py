"""The sentence encoder, against states that test_families.py checks against transformers."""

import json

import numpy as np
import pytest

from tests.sentence_model import WORDS, dense_weights, sentence_model
from trainers.base.errors import UserError
from trainers.base.progress import Cancelled
from trainers.models.pretrained.loading import load
from trainers.models.pretrained.miniature import save_miniature
from trainers.models.pretrained.sentences import SentenceEncoder

TEXTS = ["the battery died", "great phone", "the screen is very bright .", "it was loud", ""]


def states(folder, text):
    network, tokenizer = load(folder, "tiny")
    ids = tokenizer.split(text).ids
    return network.states([ids], [range(len(ids))])[:, -1]


def unit(vector):
    return vector / np.linalg.norm(vector)


@pytest.mark.parametrize(
    ("config", "pool"),
    [
        ({"pooling_mode_mean_tokens": True}, lambda x: x.mean(axis=0)),
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, lambda x: x[0]),
        ({"pooling_mode": ["max", "lasttoken"]}, lambda x: np.concatenate([x.max(axis=0), x[-1]])),
    ],
)
def test_it_pools_as_the_model_says(config, pool, tmp_path):
    vectors, long = SentenceEncoder(sentence_model(tmp_path, config), "tiny").embed(TEXTS)
    assert vectors.dtype == np.float32 and long == 0
    np.testing.assert_allclose(vectors, [unit(pool(states(tmp_path, text))) for text in TEXTS], atol=1e-5)


def test_a_dense_layer_comes_before_the_normalising(tmp_path):
    encoder = SentenceEncoder(sentence_model(tmp_path, dense=True), "tiny")
    weight, bias = dense_weights().values()
    wanted = unit(np.tanh(weight @ states(tmp_path, TEXTS[0]).mean(axis=0) + bias))
    assert encoder.dimensions == 6
    np.testing.assert_allclose(encoder.embed(TEXTS)[0][0], wanted, atol=1e-5)


@pytest.mark.parametrize(
    ("name", "prompts"), [("e5-small-v2", {}), ("tiny", {"query": "query: ", "document": "passage: "})]
)
def test_queries_and_texts_get_their_own_prefixes(name, prompts, tmp_path):
    encoder = SentenceEncoder(sentence_model(tmp_path, prompts=prompts), name)
    for prefix, are_queries in (("query: ", True), ("passage: ", False)):
        wanted = unit(states(tmp_path, prefix + TEXTS[0]).mean(axis=0))
        np.testing.assert_allclose(encoder.embed(TEXTS, are_queries=are_queries)[0][0], wanted, atol=1e-5)


def test_a_plain_bert_gives_its_mean_or_its_cls(tmp_path):
    top = states(save_miniature(tmp_path, WORDS), TEXTS[0])
    for pooling, wanted in (("", top.mean(axis=0)), ("cls", top[0])):
        np.testing.assert_allclose(SentenceEncoder(tmp_path, "tiny", pooling).embed(TEXTS)[0][0], wanted, atol=1e-5)


def test_a_long_text_is_the_mean_of_its_windows_each_with_the_prefix(tmp_path):
    encoder = SentenceEncoder(sentence_model(tmp_path, longest=8), "e5-small")
    windows = ["the battery died", "it was loud", "the screen is bright"]
    vectors, long = encoder.embed([" ".join(windows), "great phone"])
    wanted = sum(len(window.split()) * states(tmp_path, f"passage: {window}").mean(axis=0) for window in windows)
    assert long == 1
    np.testing.assert_allclose(vectors[0], unit(wanted), atol=1e-5)


def test_it_reports_progress_and_can_be_cancelled(tmp_path):
    seen = []

    def report(progress):
        seen.append(progress.fraction)
        if progress.fraction > 0.3:
            raise Cancelled

    with pytest.raises(Cancelled):
        SentenceEncoder(sentence_model(tmp_path), "tiny").embed(TEXTS * 200, report)
    assert seen == sorted(seen) and seen[0] == 0 and seen[-1] < 0.6


@pytest.mark.parametrize(
    ("module", "message"),
    [
        ({"type": "own_code.Magic", "path": ""}, "cannot run: Magic"),
        ({"type": "Pooling", "path": "../x"}, "names the folder"),
    ],
)
def test_a_part_that_it_cannot_run_is_refused(module, message, tmp_path):
    (sentence_model(tmp_path) / "modules.json").write_text(json.dumps([module]))
    with pytest.raises(UserError, match=message):
        SentenceEncoder(tmp_path, "tiny")
