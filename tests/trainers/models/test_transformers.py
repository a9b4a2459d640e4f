"""The small GPT and BERT that are trained here, and what they share with ELMo."""

from dataclasses import replace

import numpy as np
import pytest

from tests.making import TOPICS, written
from tests.trainers.contexts import damages, held_out_of, loaded, marked, options_for, trained
from trainers import catalog
from trainers.base.errors import UserError
from trainers.base.progress import Enough
from trainers.model import load_model, save_model
from trainers.models.neural.batches import LONGEST, in_batches, sentences_in
from trainers.models.transformer.bert import masked_pairs
from trainers.own_model import OwnModel
from trainers.text_model import SampleOptions


@pytest.fixture(scope="module")
def chapters(tmp_path_factory):
    """Each topic lasts for a quarter of the text, so the next sentence can be told from a random one."""
    random = np.random.default_rng(0)
    lines = (" ".join(f"{topic}{n}" for n in random.integers(5, size=5)) for topic in TOPICS for _ in range(1000))
    return written(tmp_path_factory.mktemp("chapters"), "\n".join(lines))


@pytest.fixture(scope="module")
def gpt(corpus):
    return trained("gpt", corpus, learning_rate=0.005)


@pytest.fixture(scope="module")
def bert(chapters):
    return trained("bert", chapters, dimensions=32, epochs=3, learning_rate=0.003)


@pytest.fixture(params=["gpt", "bert"])
def model(request):
    return request.getfixturevalue(request.param)


@pytest.mark.torch
def test_numpy_agrees_with_torch(model):
    import torch

    from trainers.models.transformer.network import Transformer

    reader = OwnModel(model, "model").reader
    net = loaded(
        Transformer(*reader.weights["table.weight"].shape, 2, 4, LONGEST, causal=reader.causal), reader.weights
    )
    words = ["cat1", "sea2", "unheard", "law3", "cat1"]
    rows, segments = torch.tensor([[*reader.rows(words), -1, -1]]).long(), torch.tensor([[0, 0, 0, 1, 1, 0, 0]])
    theirs = torch.stack(net(rows, segments), 2)[0, :5].detach().numpy()
    assert np.abs(reader.run(words, second_from=3).states - theirs).max() < 1e-3


@pytest.mark.parametrize(("causal", "seen"), [(True, [0, 1, 2]), (False, [0, 1, 2, 3, 4])])
@pytest.mark.torch
def test_the_causal_mask_and_the_padding_leak_nothing(causal, seen):
    import torch

    from trainers.models.transformer.network import Transformer

    states = Transformer(9, 8, 3, 2, 7, causal=causal)(torch.tensor([[1, 2, 3, 4, 5, -1]]), torch.zeros(1, 6).long())
    (gradient,) = torch.autograd.grad(states[-1][0, 2, 0], states[0])
    assert gradient[0].abs().sum(1).nonzero().flatten().tolist() == seen


@pytest.mark.torch
def test_only_bert_sees_what_comes_after_the_word(model):
    reading = OwnModel(model, "model")
    one, other = reading.encode([marked("cat1 [[cat2]] cat3"), marked("cat1 [[cat2]] sea3")])
    assert np.array_equal(one[0], other[0]) and np.allclose(one, other, atol=1e-5) == reading.reader.causal
    tokens, weights = reading.attention("cat1 cat2 cat3")
    assert weights.shape == (2, 4, len(tokens), len(tokens)) and np.allclose(weights.sum(axis=3), 1)
    assert np.triu(weights, 1).any() != reading.reader.causal


def test_masking_takes_15_percent_and_splits_them_80_10_10():
    random = np.random.default_rng(0)
    sentences = [random.integers(1000, size=random.integers(4, 30)).astype(np.int32) for _ in range(5000)]
    given, _, hidden, _ = np.vstack(masked_pairs(sentences, 1000, random, for_test=False)).T
    chosen, is_mark = hidden >= 0, (given == 1000) | (given == 1001)
    assert chosen.sum() / (~is_mark).sum() == pytest.approx(0.15, abs=0.003) and hidden.max() < 1000
    masked, kept = np.mean(given[chosen] == 1002), np.mean(given[chosen] == hidden[chosen])
    assert (masked, 1 - masked - kept, kept) == pytest.approx((0.8, 0.1, 0.1), abs=0.01)
    assert not (given[~chosen] == 1002).any() and not is_mark[chosen].any()


def test_half_the_pairs_are_next_sentences_and_say_so():
    sentences = [np.full(3 + number % 60, number, np.int32) for number in range(2000)]
    examples = masked_pairs(sentences, 2000, np.random.default_rng(0), for_test=False)
    for number, example in enumerate(examples):
        given, segments, hidden, follows = example.T
        whole = np.where(hidden >= 0, hidden, given)
        first, second = whole[segments == 0], whole[segments == 1]
        assert len(example) <= LONGEST and (first[0], first[-1], second[-1]) == (2000, 2001, 2001)
        assert set(first[1:-1]) == {number} and follows[0] == (set(second[:-1]) == {number + 1})
    assert np.mean([example[0, 3] for example in examples]) == pytest.approx(0.5, abs=0.04)


def test_batches_hold_every_word_once():
    stream = np.random.default_rng(0).integers(50, size=3000).astype(np.int32)
    batches = in_batches(sentences_in(stream, end=0), 200)
    assert all(batch.size <= 200 and batch.shape[1] <= LONGEST - 2 for batch in batches)
    assert sorted(word for batch in batches for word in batch[batch >= 0]) == sorted(stream[stream > 0])


@pytest.mark.torch
def test_sampling_the_softmax_pulls_a_true_model_toward_neither_common_nor_rare_words():
    import torch

    from trainers.models.neural.loop import Softmax

    torch.manual_seed(0)
    softmax = Softmax(1e4 / np.arange(1, 2001, dtype=np.float32), 8, samples=100)  # it starts as the unigram model
    for _ in range(100):
        softmax(torch.zeros(100, 8), torch.multinomial(softmax.shares, 100, replacement=True)).backward()
    pull = softmax.bias.weight.grad.to_dense() / 100
    assert abs(pull[:100].sum()) < 0.02


@pytest.mark.torch
def test_held_out_loss_beats_the_unigram_model(gpt, bert, corpus):
    assert bert.record.measures["masked_perplexity"] < 0.5 * bert.record.measures["masked_unigram_perplexity"]
    assert gpt.record.measures["perplexity"] < 0.5 * gpt.record.measures["unigram_perplexity"]
    reader = OwnModel(gpt, "gpt").reader
    in_numpy = np.exp(reader.loss(held_out_of(corpus, gpt, reader.symbols)))
    assert in_numpy == pytest.approx(gpt.record.measures["perplexity"], rel=1e-3)


@pytest.mark.torch
def test_a_bert_that_has_learnt_little_says_so(bert, chapters):
    def stop_early(progress):
        if progress.keepable:
            raise Enough

    weak = catalog.train("bert", [chapters], options_for("bert"), stop_early)
    assert "many more epochs" in weak.record.advice[0] and not bert.record.advice


@pytest.mark.torch
def test_gpt_predicts_and_samples(gpt):
    model = OwnModel(gpt, "gpt")
    assert all(one.word.startswith("law") for one in model.next_words("law1 law2 [MASK] sea1", 10))
    surprises = model.surprises("law1 law2 sea3 unheard")
    assert surprises[4].bits + 3 < surprises[8].bits and not surprises[12].known
    samples = model.samples("law1 law2", 3, options := SampleOptions(temperature=0.5))
    assert samples == model.samples("law1 law2", 3, options) and len(set(samples)) == 3
    assert {word[:3] for sample in samples for word in sample.split()} == {"law"}
    with pytest.raises(UserError, match="was not taught"):
        model.follows("law1", "law2")


@pytest.mark.torch
def test_gpt_scores_a_long_text_as_it_would_word_by_word(gpt):
    reader = OwnModel(gpt, "gpt").reader
    stream = np.array([1, 2, reader.symbols.end, *range(70)], np.int32)
    expected = [reader.next_chances(stream[:at])[symbol] for at, symbol in enumerate(stream)]
    assert reader.chances(stream) == pytest.approx(expected, rel=1e-4)


@pytest.mark.torch
def test_bert_fills_the_gap_and_knows_what_follows(bert):
    model = OwnModel(bert, "bert")
    assert all(one.word.startswith("sea") for one in model.next_words("[MASK] sea1 sea2 sea3 sea4", 5))
    surprises = model.surprises("law1 law2 sea3 law4 law0")
    assert max(surprises.values(), key=lambda one: one.bits).word == "sea3"
    first = "law1 law2 law3 law4 law0"
    assert model.follows(first, "law2 law2 law0 law1 law3") > 0.5 > model.follows(first, "sea2 sea2 sea0 sea1 sea3")
    (found,) = model.substitutes(model.encode([marked("sea1 sea2 [[sea3]] sea4 sea0")])[:, -1], 99)
    assert all(one.word.startswith("sea") for one in found[:5]) and len(found) == len(bert.words)
    with pytest.raises(UserError, match="no continuations"):
        model.samples("law1", 1, SampleOptions())


@pytest.mark.torch
def test_long_text_is_cropped_round_the_word(model):
    reading, near = OwnModel(model, "model"), "cat1 " * 40 + "[[cat2]] " + "cat3 " * 40
    assert np.array_equal(*reading.encode([marked(near), marked("sea1 " * 900 + near + "law1 " * 900)]))


@pytest.mark.parametrize("text", ["", " \n ", "?!", "[MASK] [MASK]", "水獭 \udcff </s> <unk>", "cat1 " * 70])
@pytest.mark.torch
def test_odd_text_gets_an_answer(model, text):
    reading = OwnModel(model, "model")
    assert 0 < reading.next_words(text, 1)[0].probability <= 1 and np.isfinite(reading.attention(text).weights).all()
    assert all(0 <= one.bits < 100 for one in reading.surprises(text).values())
    assert reading.reader.causal or 0 <= reading.follows(text, text) <= 1


@pytest.mark.torch
def test_a_mark_must_hold_a_word(gpt):
    for occurrences, message in ([marked("cat1 [[ ]] cat2")], "holds no word"), ([], "no sentence"):
        with pytest.raises(UserError, match=message):
            OwnModel(gpt, "gpt").encode(occurrences)


@pytest.mark.torch
def test_a_saved_model_reads_alike_and_a_damaged_one_is_refused(model, tmp_path):
    save_model(model, tmp_path / "model")
    again, sentence = load_model(tmp_path / "model"), [marked("cat1 [[cat2]] cat3")]
    assert np.array_equal(OwnModel(again, "again").encode(sentence), OwnModel(model, "model").encode(sentence))
    for name, arrays in damages(model):
        with pytest.raises(UserError, match="damaged"):
            OwnModel(replace(model, arrays=arrays), name)


@pytest.mark.parametrize("name", ["elmo", "gpt", "bert"])
@pytest.mark.parametrize("text", ["a b", "a\nb\n\n\na\n", "a b " * 70, "a </s> <unk> [MASK] [CLS] b </s>\n</s>"])
@pytest.mark.torch
def test_an_odd_corpus_is_learnt(tmp_path, name, text):
    model = trained(name, written(tmp_path, text), min_count=1, tokenizer="whitespace")
    reading = OwnModel(model, name)
    assert np.isfinite(reading.encode([marked("b [[a]] c")])).all() and reading.next_words("a", 1)


def test_heads_must_divide_the_dimensions():
    with pytest.raises(UserError, match="50 dimensions do not divide evenly into 4 heads. Set the heads to 2"):
        options_for("gpt", dimensions=50)
