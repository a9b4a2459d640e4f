"""Every family of pretrained model against transformers, with tiny random weights that transformers itself saves."""

import json
import math

import numpy as np
import pytest
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer, SentencePieceUnigramTokenizer

from tests.trainers.contexts import marked
from trainers.base.errors import UserError
from trainers.models.pretrained.bert import Bert
from trainers.models.pretrained.gpt2 import Gpt2
from trainers.models.pretrained.layers import gelu
from trainers.models.pretrained.model import Pretrained
from trainers.text_model import Ability, SampleOptions

pytestmark = pytest.mark.torch

TEXTS = ["It is raining on the bank of the river.", "The naïve otters  swam by, 2 at a time!", "Banks lend money"]
SIZES = {"hidden_size": 16, "intermediate_size": 24, "num_attention_heads": 2, "num_hidden_layers": 2}
GPT_SIZES = {"n_embd": 16, "n_layer": 2, "n_head": 2, "n_positions": 40}
BERT_SIZES = SIZES | {"max_position_embeddings": 40}
IN_NUMPY = {
    "bert": ("bert", BERT_SIZES),
    "untied bert": ("bert", BERT_SIZES | {"tie_word_embeddings": False, "hidden_act": "relu", "layer_norm_eps": 0.1}),
    "distilbert": ("distilbert", {"dim": 16, "hidden_dim": 24, "n_heads": 2, "n_layers": 2}),
    "roberta": ("roberta", BERT_SIZES | {"type_vocab_size": 1}),
    "xlm-roberta": ("xlm-roberta", BERT_SIZES),
    "camembert": ("camembert", BERT_SIZES | {"hidden_act": "gelu_new"}),
    "mpnet": ("mpnet", BERT_SIZES | {"layer_norm_eps": 1e-5}),
    "gpt2": ("gpt2", GPT_SIZES),
    "untied gpt2": ("gpt2", GPT_SIZES | {"tie_word_embeddings": False, "n_inner": 24}),
}
IN_TORCH = {
    "albert": ("albert", BERT_SIZES | {"embedding_size": 8}),
    "modernbert": ("modernbert", BERT_SIZES | {"pad_token_id": 0}),
    "bert with silu": ("bert", BERT_SIZES | {"hidden_act": "silu"}),
    "openai-gpt": ("openai-gpt", GPT_SIZES),
    "opt": ("opt", BERT_SIZES | {"ffn_dim": 24, "word_embed_proj_dim": 8}),
    "mamba": ("mamba", {"hidden_size": 16, "state_size": 4, "num_hidden_layers": 2}),
}
CAUSAL = ("gpt2", "openai-gpt", "opt", "mamba", "xlnet")
ROBERTAS = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]


def save_tokenizer(folder, family):
    """Save the oldest form that the family comes in, and return how many pieces it has."""
    import transformers

    if family in ("xlm-roberta", "camembert"):
        pieces = SentencePieceUnigramTokenizer()
        pieces.train_from_iterator(TEXTS * 5, 70, False, ROBERTAS, unk_token="<unk>")
        vocabulary = list(map(tuple, json.loads(pieces.to_str())["model"]["vocab"]))
        transformers.XLMRobertaTokenizer(vocab=vocabulary).save_pretrained(folder)
    elif family in (*CAUSAL, "roberta", "mpnet"):
        pieces = ByteLevelBPETokenizer()
        pieces.train_from_iterator(TEXTS, 330, 1, False, ["<|endoftext|>"] if family in CAUSAL else ROBERTAS)
        pieces.save_model(str(folder))
        settings = {"tokenizer_class": "GPT2Tokenizer" if family in CAUSAL else "RobertaTokenizer"}
        (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    else:
        pieces = BertWordPieceTokenizer(lowercase=False)
        pieces.train_from_iterator(TEXTS, 90, 1, show_progress=False)
        pieces.save_model(str(folder))
        settings = {"tokenizer_class": "BertTokenizer", "do_lower_case": False}
        (folder / "tokenizer_config.json").write_text(json.dumps(settings))
        if family == "modernbert":  # it has no older form
            transformers.BertTokenizer.from_pretrained(folder).save_pretrained(folder)
    return pieces.get_vocab_size()


def saved(folder, family, sizes):
    """Save a model in which no weight is left at its first value, and return it and its tokenizer."""
    import torch
    import transformers

    config = transformers.AutoConfig.for_model(family, vocab_size=save_tokenizer(folder, family), **sizes)
    kind = transformers.AutoModelForCausalLM if family in CAUSAL else transformers.AutoModelForMaskedLM
    kind = transformers.AutoModelForPreTraining if family == "bert" else kind
    torch.manual_seed(0)
    peer = kind.from_config(config, attn_implementation="eager").eval().requires_grad_(False)
    for values in peer.parameters():
        values += 0.3 * torch.randn_like(values)
    peer.save_pretrained(folder)
    return peer, transformers.AutoTokenizer.from_pretrained(folder)


@pytest.fixture(scope="module", params=IN_NUMPY | IN_TORCH)
def case(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    peer, tokenizer = saved(folder, *(IN_NUMPY | IN_TORCH)[request.param])
    model = Pretrained(folder, request.param)
    assert isinstance(model.network, Bert | Gpt2) == (request.param in IN_NUMPY)
    return model, peer, tokenizer


def test_pieces_layers_logits_and_attention_are_those_of_transformers(case):
    import torch

    model, peer, tokenizer = case
    sequences = [model.tokenizer.split(text).ids for text in TEXTS]
    assert sequences == tokenizer(TEXTS)["input_ids"]
    places = [range(len(ids)) for ids in sequences]
    outputs = [peer(torch.tensor([ids]), output_hidden_states=True, output_attentions=True) for ids in sequences]
    states = model.network.states(sequences, places)
    assert states.shape[1] == len(outputs[0].hidden_states)
    for layer in range(states.shape[1]):
        expected = np.vstack([output.hidden_states[layer][0] for output in outputs])
        assert np.abs(states[:, layer, : expected.shape[1]] - expected).max() < 1e-4
    assert np.abs(model.network.logits(sequences, places) - np.vstack([one[0][0] for one in outputs])).max() < 1e-4
    if model.traits.name == "mamba":
        with pytest.raises(UserError, match="has no attention"):
            model.attention(TEXTS[0])
    else:
        assert np.abs(model.network.attention(sequences[0]) - np.vstack(outputs[0].attentions)).max() < 1e-4


def test_a_text_longer_than_the_model_reads_gets_every_answer(case):
    model = case[0]
    text = "the bank of the river " * 15
    assert np.isfinite(model.encode([marked(f"{text}[[bank]] {text}")])).all()
    assert model.next_words(text, 1)[0].probability > 0
    assert len(model.surprises(text)) == 75


def test_substitutes_are_the_likeliest_whole_words_of_the_unmasked_head(case):
    model, peer, tokenizer = case
    output = peer(tokenizer(TEXTS[0], return_tensors="pt")["input_ids"], output_hidden_states=True)
    (found,) = model.substitutes(output.hidden_states[-1][0, 3:4].numpy(), 5)
    if model.is_causal:
        assert found == []
        return
    chances = output[0][0, 3].softmax(0).tolist()
    pieces = tokenizer.convert_ids_to_tokens(range(len(chances)))
    marks_starts = tokenizer.mask_token == "<mask>"
    words = [
        (chance, word)
        for chance, piece in zip(chances, pieces, strict=False)
        if (word := tokenizer.convert_tokens_to_string([piece]).strip()).isalpha()
        and (piece[0] in "Ġ▁" if marks_starts else piece[0] != "#")
    ]
    expected = sorted(words, reverse=True)[:5]
    assert [guess.word for guess in found] == [word for _chance, word in expected]
    assert [guess.probability for guess in found] == pytest.approx([chance for chance, _word in expected], rel=1e-3)


def test_a_gpt_writes_what_it_would_if_it_read_everything_again_and_a_bert_judges_pairs(case):
    import torch

    model, peer, tokenizer = case
    if model.is_causal:
        ids = [0, *tokenizer("It is")["input_ids"]]
        read = model.network.writer()
        for new in (ids[:], [7], [9]):
            ids += new if len(new) == 1 else []
            assert np.abs(read(new) - peer(torch.tensor([ids])).logits[0, -1].numpy()).max() < 1e-4
        assert len(model.samples("It is", 2, SampleOptions(length=3))) == 2
    elif peer.config.model_type == "bert":
        expected = peer(**tokenizer(*TEXTS[::2], return_tensors="pt")).seq_relationship_logits[0].softmax(0)[0]
        assert model.follows(*TEXTS[::2]) == pytest.approx(expected.item(), abs=1e-5)
        assert 0 < model.follows(TEXTS[0] * 9, TEXTS[1] * 9) < 1
    else:
        assert not model.traits.abilities & (Ability.NEXT | Ability.FOLLOWS)


def test_every_family_can_be_fine_tuned(case):
    import torch

    from trainers.transfer.bodies import prepared

    model = case[0]
    body = prepared(model, [])[0].eval()
    rows = torch.tensor([[5, 6, 7]])
    layers = torch.stack(body(rows, torch.zeros_like(rows)), dim=2)[0]
    assert np.abs(layers.detach().numpy() - model.network.states([[5, 6, 7]], [range(3)])).max() < 1e-4
    assert not body.predicts or body.next_scores(layers[:, -1]).shape == (3, model.network.rows)


def test_robertas_guess_for_the_first_word_is_a_word_and_its_mask_takes_the_space(tmp_path):
    saved(tmp_path, *IN_NUMPY["roberta"])
    model = Pretrained(tmp_path, "roberta")
    first, later = ({one.word for one in model.next_words(text, 400)} for text in ("[MASK] is", "It is [MASK]"))
    assert "It" in first and "##It" not in first and "##It" in later
    assert model.attention("It [MASK]").tokens == ["<s>", "It", "<mask>", "</s>"]


def test_xlnet_is_refused_as_neither_kind(tmp_path):
    saved(tmp_path, "xlnet", {"d_model": 16, "n_layer": 1, "n_head": 2, "d_inner": 16})
    with pytest.raises(UserError, match="neither BERT nor GPT"):
        Pretrained(tmp_path, "xlnet")


@pytest.mark.parametrize("kind", ["float16", "bfloat16"])
def test_half_precision_in_shards_is_read(tmp_path, kind):
    import torch

    peer = saved(tmp_path, *IN_NUMPY["distilbert"])[0].to(getattr(torch, kind))
    (tmp_path / "model.safetensors").unlink()
    peer.save_pretrained(tmp_path, max_shard_size=4000)
    assert len(list(tmp_path.glob("*.safetensors"))) > 2
    expected = peer.float()(torch.tensor([[5, 6, 7]])).logits[0].numpy()
    assert np.abs(Pretrained(tmp_path, "half").network.logits([[5, 6, 7]], [range(3)]) - expected).max() < 1e-4


def test_gelu_is_that_of_the_error_function():
    x = np.linspace(-12, 12, 4001, dtype=np.float32)
    exact = [0.5 * value * (1 + math.erf(value / math.sqrt(2))) for value in x.tolist()]
    assert np.abs(gelu(x[None].copy())[0] - exact).max() < 3e-6
