"""BERT (Devlin et al. 2019) in numpy, with DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet and MiniLM, which are like it.

x = norm(a token's vector + its position's + its segment's)
each layer:  x = norm(x + attention(x));  x = norm(x + feed-forward(x))
logits of the masked word = norm(gelu(dense(x))) · each token's vector + a bias

MPNet also adds to each score of attention a learned number for the distance between the two tokens.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainers.model import Matrix
from trainers.models.neural.layers import softmax
from trainers.models.pretrained.checkpoint import Mismatch
from trainers.models.pretrained.layers import ACTIVATIONS, Batch, Dense, LayerNorm, Weights, attend
from trainers.models.pretrained.network import LONGEST, Ids, Network, Places
from trainers.text_model import Ability


class Names(NamedTuple):
    """What a family's checkpoints call each part."""

    block: str = "encoder.layer"
    query: str = "attention.self.query"
    key: str = "attention.self.key"
    value: str = "attention.self.value"
    mix: str = "attention.output.dense"
    after_attention: str = "attention.output.LayerNorm"
    widen: str = "intermediate.dense"
    narrow: str = "output.dense"
    after_feed_forward: str = "output.LayerNorm"
    transform: str = "cls.predictions.transform.dense"
    after_transform: str = "cls.predictions.transform.LayerNorm"
    decoder: str = "cls.predictions.decoder.weight"
    decoder_bias: str = "cls.predictions.bias"


_ROBERTA = Names(
    transform="lm_head.dense",
    after_transform="lm_head.layer_norm",
    decoder="lm_head.decoder.weight",
    decoder_bias="lm_head.bias",
)
_MPNET = _ROBERTA._replace(
    query="attention.attn.q",
    key="attention.attn.k",
    value="attention.attn.v",
    mix="attention.attn.o",
    after_attention="attention.LayerNorm",
)
_DISTILBERT = Names(
    block="layer",
    query="attention.q_lin",
    key="attention.k_lin",
    value="attention.v_lin",
    mix="attention.out_lin",
    after_attention="sa_layer_norm",
    widen="ffn.lin1",
    narrow="ffn.lin2",
    after_feed_forward="output_layer_norm",
    transform="vocab_transform",
    after_transform="vocab_layer_norm",
    decoder="vocab_projector.weight",
    decoder_bias="vocab_projector.bias",
)
_FAMILIES = {
    "bert": Names(),
    "distilbert": _DISTILBERT,
    "roberta": _ROBERTA,
    "xlm-roberta": _ROBERTA,
    "camembert": _ROBERTA,
    "mpnet": _MPNET,
}
_BUCKETS = 32  # of MPNet's distances
_DISTILBERT_SETTINGS = {
    "dim": "hidden_size",
    "hidden_dim": "intermediate_size",
    "n_heads": "num_attention_heads",
    "n_layers": "num_hidden_layers",
    "activation": "hidden_act",
}


class Block(NamedTuple):
    query: Dense
    key: Dense
    value: Dense
    mix: Dense
    after_attention: LayerNorm
    widen: Dense
    narrow: Dense
    after_feed_forward: LayerNorm


def _in_berts_terms(config: Mapping[str, Any]) -> dict[str, Any]:
    renamed = _DISTILBERT_SETTINGS if config.get("model_type") == "distilbert" else {}
    defaults = {"hidden_act": "gelu", "layer_norm_eps": 1e-12, "type_vocab_size": 2, "tie_word_embeddings": True}
    return defaults | {renamed.get(key, key): value for key, value in config.items()}


def _distance_buckets(length: int) -> NDArray[np.intp]:
    """Return MPNet's bucket for each query and key: one for each distance under 8, then 8 that widen up to 128."""
    back = np.subtract.outer(np.arange(length), np.arange(length))
    distance = np.abs(back)
    far = 8 + (2 * np.log2(distance.clip(min=8) / 8)).astype(np.intp)
    return np.where(distance < 8, distance, far.clip(max=15)) + np.where(back < 0, _BUCKETS // 2, 0)


class Bert(Network):
    is_causal = False

    @staticmethod
    def runs(config: Mapping[str, Any]) -> bool:
        return (
            config.get("model_type") in _FAMILIES
            and _in_berts_terms(config)["hidden_act"] in ACTIVATIONS
            and config.get("position_embedding_type", "absolute") == "absolute"
            and not config.get("is_decoder")
        )

    def __init__(self, config: Mapping[str, Any], weights: Weights) -> None:
        config = _in_berts_terms(config)
        names = _FAMILIES[config["model_type"]]
        width = config["hidden_size"]
        wide = config["intermediate_size"]
        epsilon = config["layer_norm_eps"]
        self.rows = config["vocab_size"]
        self.heads = config["num_attention_heads"]
        if width % self.heads:
            raise Mismatch("num_attention_heads")
        self.activation = ACTIVATIONS[config["hidden_act"]]

        self.table = weights.tensor("embeddings.word_embeddings.weight", self.rows, width)
        positions = weights.tensor("embeddings.position_embeddings.weight", config["max_position_embeddings"], width)
        is_roberta = names in (_ROBERTA, _MPNET)
        # RoBERTa counts positions from the one after its padding token's id.
        self.positions = positions[config.get("pad_token_id", 1) + 1 :] if is_roberta else positions
        self.longest = min(len(self.positions), LONGEST)
        self.distances: Matrix | None = None  # (heads, queries, keys)
        if names is _MPNET:
            table = weights.tensor("encoder.relative_attention_bias.weight", _BUCKETS, self.heads)
            self.distances = np.ascontiguousarray(table.T[:, _distance_buckets(self.longest)])
        if names in (_DISTILBERT, _MPNET):
            self.segments = np.zeros((1, width), np.float32)
        else:
            self.segments = weights.tensor("embeddings.token_type_embeddings.weight", config["type_vocab_size"], width)
        self.after_embedding = weights.layer_norm("embeddings.LayerNorm", width, epsilon)
        self.blocks = [
            Block(
                weights.linear(f"{block}.{names.query}", width, width),
                weights.linear(f"{block}.{names.key}", width, width),
                weights.linear(f"{block}.{names.value}", width, width),
                weights.linear(f"{block}.{names.mix}", width, width),
                weights.layer_norm(f"{block}.{names.after_attention}", width, epsilon),
                weights.linear(f"{block}.{names.widen}", width, wide),
                weights.linear(f"{block}.{names.narrow}", wide, width),
                weights.layer_norm(f"{block}.{names.after_feed_forward}", width, epsilon),
            )
            for block in (f"{names.block}.{layer}" for layer in range(config["num_hidden_layers"]))
        ]

        self.abilities = Ability.CONTEXT | Ability.ATTENTION
        if f"{names.transform}.weight" in weights:
            self.abilities |= Ability.GAP
            self.transform = weights.linear(names.transform, width, width)
            self.head_activation = ACTIVATIONS["gelu"] if is_roberta else self.activation
            self.after_transform = weights.layer_norm(names.after_transform, width, epsilon)
            self.decoder = self._decoder(names, weights, is_tied=config["tie_word_embeddings"])
        if "cls.seq_relationship.weight" in weights and "pooler.dense.weight" in weights and len(self.segments) > 1:
            self.abilities |= Ability.FOLLOWS
            self.pooler = weights.linear("pooler.dense", width, width)
            self.relationship = weights.linear("cls.seq_relationship", width, 2)

    def _decoder(self, names: Names, weights: Weights, *, is_tied: bool) -> Dense:
        """Read the output layer, which is usually the input table again. Its bias is kept under either of two names."""
        table = self.table if is_tied else weights.tensor(names.decoder, *self.table.shape)
        own_bias = names.decoder.removesuffix("weight") + "bias"
        return Dense(table.T, weights.tensor(own_bias if own_bias in weights else names.decoder_bias, self.rows))

    def forward(self, batch: Batch, segments: Ids | int = 0, attention: list[Matrix] | None = None) -> Matrix:
        """Return the states of the tokens that are asked about. Each layer's weights are added to `attention`."""
        x = self._embedded(batch, segments)
        states = [x[batch.asked]]
        for block in self.blocks:
            attended = self._attended(block, x, batch, attention)
            is_last = block is self.blocks[-1]
            if is_last:  # no later layer will look at the other tokens
                x, attended = x[batch.asked], attended[batch.asked]
            x = self._fed_forward(block, x, attended)
            states.append(x if is_last else x[batch.asked])
        return np.stack(states, axis=1)  # (asked, 1 + layers, width)

    def last_layer(self, batch: Batch) -> Matrix:
        """Return the last state of every token, as (tokens, width)."""
        x = self._embedded(batch, 0)
        for block in self.blocks:
            x = self._fed_forward(block, x, self._attended(block, x, batch, None))
        return x

    def _embedded(self, batch: Batch, segments: Ids | int) -> Matrix:
        return self.after_embedding(self.table[batch.ids] + self.segments[segments] + self.positions[batch.positions])

    def _attended(self, block: Block, x: Matrix, batch: Batch, attention: list[Matrix] | None) -> Matrix:
        """Neighbouring sequences of one length are taken together."""
        parts = block.query(x), block.key(x), block.value(x)  # each (tokens, width)
        attended = np.empty_like(x)
        for length, spans in groupby(batch.spans, lambda span: span.stop - span.start):
            alike = list(spans)
            run = slice(alike[0].start, alike[-1].stop)
            query, key, value = (part[run].reshape(len(alike), length, -1) for part in parts)
            bias = None if self.distances is None else self.distances[:, :length, :length]
            mixed, weights = attend(query, key, value, self.heads, causal=False, bias=bias)
            attended[run] = mixed.reshape(-1, x.shape[1])
            if attention is not None:
                attention.extend(weights)  # each (heads, tokens, tokens)
        return attended

    def _fed_forward(self, block: Block, x: Matrix, attended: Matrix) -> Matrix:
        x = block.after_attention(x + block.mix(attended))
        wide = self.activation(block.widen(x))  # (tokens, 4 width)
        return block.after_feed_forward(x + block.narrow(wide))

    def states(self, sequences: Sequence[Ids], places: Places) -> Matrix:
        return self.forward(Batch.of(sequences, places))

    def head(self, top: Matrix) -> Matrix:
        return self.decoder(self.after_transform(self.head_activation(self.transform(top))))  # (places, rows)

    def attention(self, ids: Ids) -> Matrix:
        layers: list[Matrix] = []
        self.forward(Batch.of([ids], [[0]]), attention=layers)
        return np.stack(layers)

    def follows(self, ids: Ids, segments: Ids) -> float:
        top = self.forward(Batch.of([ids], [[0]]), segments)[:, -1]  # (1, width), of [CLS]
        return float(softmax(self.relationship(np.tanh(self.pooler(top))))[0, 0])
