"""The weights of a checkpoint, and the layers that BERT and GPT-2 have in common, in numpy.

Sequences lie end to end with no padding, so a dense layer is one matrix product for them all.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import ml_dtypes  # noqa: F401 - it teaches numpy bfloat16, which safetensors then reads
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from trainers.base.jit import kernel
from trainers.model import Matrix
from trainers.models.pretrained.checkpoint import Mismatch, weight_files
from trainers.models.pretrained.network import Ids, Places

_BODY = re.compile(r"^((bert|distilbert|mpnet|roberta|transformer)\.)+")  # a checkpoint with no head has less of this


class Dense(NamedTuple):
    weight: Matrix  # (inputs, outputs)
    bias: Matrix  # (outputs,)

    def __call__(self, x: Matrix) -> Matrix:
        y = x @ self.weight
        y += self.bias
        return y


class LayerNorm(NamedTuple):
    weight: Matrix  # (width,)
    bias: Matrix  # (width,)
    epsilon: float

    def __call__(self, x: Matrix) -> Matrix:
        y = x - x.mean(axis=1, keepdims=True)
        y /= np.sqrt(np.vecdot(y, y) / y.shape[1] + self.epsilon)[:, None]
        y *= self.weight
        y += self.bias
        return y


class Weights:
    """A checkpoint's tensors as float32. Each is read when it is asked for, so one that is not used costs nothing."""

    def __init__(self, folder: Path) -> None:
        self._places = {}
        for name in weight_files(folder):
            file = safe_open(folder / name, framework="np", backend="pread")  # type: ignore[no-untyped-call]
            for key in file.keys():  # type: ignore[no-untyped-call] # noqa: SIM118 - it is no dict
                plain = _BODY.sub("", key).replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
                self._places[plain] = file, key

    def __contains__(self, name: str) -> bool:
        return name in self._places

    def tensor(self, name: str, *shape: int) -> Matrix:
        if name not in self._places:
            raise Mismatch(name)
        file, key = self._places[name]
        values = file.get_tensor(key)  # type: ignore[no-untyped-call]
        if values.shape != shape or values.dtype.kind in "iub":  # whole numbers would be quantized weights
            raise Mismatch(name)
        return values.astype(np.float32, copy=False)

    def linear(self, name: str, inputs: int, outputs: int) -> Dense:
        """Read a layer of torch's Linear, which is stored as (outputs, inputs)."""
        return Dense(self.tensor(f"{name}.weight", outputs, inputs).T, self.tensor(f"{name}.bias", outputs))

    def conv1d(self, name: str, inputs: int, outputs: int) -> Dense:
        """Read a layer of GPT-2's Conv1D, which is stored as (inputs, outputs)."""
        return Dense(self.tensor(f"{name}.weight", inputs, outputs), self.tensor(f"{name}.bias", outputs))

    def layer_norm(self, name: str, width: int, epsilon: float) -> LayerNorm:
        return LayerNorm(self.tensor(f"{name}.weight", width), self.tensor(f"{name}.bias", width), float(epsilon))


class Batch(NamedTuple):
    """Sequences that lie end to end."""

    ids: NDArray[np.intp]  # (tokens,)
    positions: NDArray[np.intp]  # (tokens,), each within its own sequence
    spans: list[slice]  # each sequence's tokens
    asked: NDArray[np.intp]  # the tokens whose states are wanted

    @classmethod
    def of(cls, sequences: Sequence[Ids], places: Places) -> "Batch":
        spans = [slice(start, stop) for start, stop in pairwise(accumulate(map(len, sequences), initial=0))]
        positions = np.concatenate([np.arange(len(ids)) for ids in sequences])
        asked = [span.start + place for span, own in zip(spans, places, strict=True) for place in own]
        return cls(np.concatenate(sequences), positions, spans, np.array(asked, np.intp))


def attend(
    query: Matrix, key: Matrix, value: Matrix, heads: int, *, causal: bool, bias: Matrix | None = None
) -> tuple[Matrix, Matrix]:
    """Return softmax(Q Kᵀ / √d) V for one sequence, as (queries, width), and its weights, as (heads, queries, keys).

    If it is causal, the queries are those of the last places, and none sees a later key. `bias` is added to the scores.
    Sequences of one length may be stacked along a first axis.
    """
    q, k, v = (x.reshape(*x.shape[:-1], heads, -1).swapaxes(-3, -2) for x in (query, key, value))  # (heads, places, d)
    scores = (q / q.shape[-1] ** 0.5) @ k.swapaxes(-2, -1)
    if bias is not None:
        scores += bias
    if causal:
        scores += np.triu(np.full(scores.shape[-2:], -np.inf, np.float32), 1 + k.shape[-2] - q.shape[-2])
    scores -= scores.max(axis=-1, keepdims=True)
    weights = np.exp(scores, out=scores)
    weights /= weights.sum(axis=-1, keepdims=True)
    return (weights @ v).swapaxes(-3, -2).reshape(query.shape), weights


@kernel
def gelu(x: Matrix) -> Matrix:
    """Compute x Φ(x) in place. erf is a ratio of polynomials, as in Eigen, which is good to float32 and vectorises."""
    f = np.float32
    flat = x.reshape(-1)
    for at in range(len(flat)):
        z = min(max(flat[at] * f(0.7071067811865476), f(-4)), f(4))
        square = z * z
        above = square * f(-2.72614225801306e-10) + f(2.77068142495902e-08)
        above = square * above + f(-2.10102402082508e-06)
        above = square * above + f(-5.69250639462346e-05)
        above = square * above + f(-7.34990630326855e-04)
        above = square * above + f(-2.95459980854025e-03)
        above = square * above + f(-1.60960333262415e-02)
        below = square * f(-1.45660718464996e-05) + f(-2.13374055278905e-04)
        below = square * below + f(-1.68282697438203e-03)
        below = square * below + f(-7.37332916720468e-03)
        below = square * below + f(-1.42647390514189e-02)
        flat[at] *= f(0.5) + f(0.5) * z * above / below
    return x


def gelu_tanh(x: Matrix) -> Matrix:
    return 0.5 * x * (1 + np.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)))


def relu(x: Matrix) -> Matrix:
    return x.clip(min=0)


ACTIVATIONS = {"gelu": gelu, "gelu_new": gelu_tanh, "gelu_pytorch_tanh": gelu_tanh, "relu": relu}
