"""The table of character vectors that the three networks share: its options, its start, and its saved form."""

from dataclasses import dataclass

import numpy as np

from trainers.base.errors import UserError, quoted
from trainers.base.options import option
from trainers.base.wording import _
from trainers.corpus.corpus import Joined
from trainers.model import Arrays, Matrix, Model
from trainers.models.method import Learnt
from trainers.models.options import SegmentOptions
from trainers.segment.characters import Codes, Kind, codes_of, folded
from trainers.segment.lines import CAN_FOLLOW, Lines
from trainers.segment.segmenter import TRANSITIONS, Alphabet, Material, Segmenter

SPREAD = 0.3  # of the numbers in a table at the start
_SPARE = "spare_rows"
_FEWEST = 20  # characters that a space must have


@dataclass(frozen=True, kw_only=True)
class NetworkOptions(SegmentOptions):
    dimensions: int = option(50, _("Dimensions"), _("How many numbers stand for each word."), low=2, high=1024)
    vectors: str = option(
        "",
        _("Pre-trained vectors"),
        _(
            "A space with Chinese characters in it: chinese, a file, or a model such as hf:bert-base-chinese. If "
            "empty, random ones."
        ),
    )
    tune_vectors: bool = option(False, _("Fine-tune them"), _("Otherwise the vectors from that space are frozen."))


def character_vectors(name: str, words: list[str], vectors: Matrix, dimensions: int) -> Joined:
    """Return a space's Chinese characters, on their first principal components, and scaled as a fresh table is."""
    rows = [row for row, word in enumerate(words) if len(word) == 1 and word >= "\u3007"]
    codes = codes_of("".join(words[row] for row in rows))
    stand_ins, kinds = folded(codes)
    is_han = (stand_ins == codes) & np.isin(kinds, (Kind.HAN, Kind.NUMERAL, Kind.DATE))
    if is_han.sum() < _FEWEST:
        raise UserError(
            _(
                "{name} has vectors for only {count} single Chinese characters. "
                "Choose the bundled space chinese, a model such as hf:bert-base-chinese, or vectors that were trained "
                "on a text split by character.",
                name=quoted(name),
                count=is_han.sum(),
            )
        )
    table = vectors[np.array(rows)[is_han]].astype(np.float64)
    table /= np.linalg.norm(table, axis=1, keepdims=True).clip(min=1e-12)
    table -= table.mean(axis=0)
    table = table @ np.linalg.eigh(table.T @ table)[1][:, ::-1][:, :dimensions]
    table = np.pad(table * SPREAD / max(1e-12, table.std()), ((0, 0), (0, dimensions - table.shape[1])))
    return [chr(code) for code in codes[is_han]], table.astype(np.float32)


def starting_table(material: Material, options: NetworkOptions, random: np.random.Generator) -> tuple[Matrix, Matrix]:
    """Return the table, and a column with 1 for each row that may learn."""
    table = SPREAD * random.standard_normal((len(material.characters) + 2, options.dimensions), np.float32)
    is_free = np.ones((len(table), 1), np.float32)
    if material.vectors:
        rows = material.alphabet.rows(codes_of("".join(material.vectors[0])))
        table[rows] = material.vectors[1]
        is_free[rows] = options.tune_vectors
    return table, is_free


def training_rows(material: Material, random: np.random.Generator) -> Codes:
    """Return the row of each character for one pass.

    Rare ones are sometimes hidden, to train the row for unknown ones.
    """
    rows = material.alphabet.rows(material.training.lines.seen[0])
    is_hidden = random.random(len(rows)) * (1 + material.counts[rows]) < 0.5
    return np.where(is_hidden, np.int32(material.alphabet.unknown), rows)


def learnt(table: Matrix, weights: Arrays) -> Learnt:
    return Learnt(table[:-2].copy(), {name: values.copy() for name, values in (weights | {_SPARE: table[-2:]}).items()})


class Network(Segmenter):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        assert model.vectors is not None
        self.alphabet = Alphabet(model.words)
        self.width = model.vectors.shape[1]
        self.table = np.vstack([model.vectors, self.array(_SPARE, 2, self.width)])
        names = [name for name in model.arrays if "." in name]
        self.weights: Arrays = {name: model.arrays[name].astype(np.float32) for name in (*names, TRANSITIONS)}
        self.parameters = self.table.size + sum(model.arrays[name].size for name in names) + int(CAN_FOLLOW.sum())

    def rows(self, lines: Lines) -> Codes:
        return self.alphabet.rows(self.seen(lines)[0])
