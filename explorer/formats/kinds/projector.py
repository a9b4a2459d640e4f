"""Writes TensorBoard Projector's pair of tensors.tsv and metadata.tsv, which `tables` reads."""

import re
from collections.abc import Mapping
from typing import BinaryIO

from explorer.space.space import Floats
from trainers.base.progress import Progress, Report
from trainers.base.wording import _


def write_tensors(vectors: Floats, stream: BinaryIO, report: Report) -> None:
    numbers = "\t".join(["%#.9g"] * vectors.shape[1]) + "\n"
    for row, vector in enumerate(vectors):
        if row % 256 == 0:
            report(Progress(_("Writing"), row / len(vectors)))
        stream.write((numbers % tuple(vector.tolist())).encode())


def write_metadata(words: list[str], facts: Mapping[str, list[str]], stream: BinaryIO) -> None:
    """The Projector expects a header if, and only if, there are several columns."""
    rows = list(zip(words, *facts.values(), strict=True))
    if facts:
        rows.insert(0, ("word", *facts))
    for cells in rows:
        stream.write(("\t".join(re.sub(r"[\t\r\n]", " ", cell) for cell in cells) + "\n").encode())
