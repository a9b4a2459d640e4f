"""Bounds on what a file may claim, all well above any real file."""

from trainers.base.errors import UserError

DIMENSIONS = 20_000
TOKEN_BYTES = 4_000
LINE_BYTES = 1_000_000


def check_dimensions(name: str, dimensions: int) -> None:
    if dimensions > DIMENSIONS:
        raise UserError(
            f"{name} has {dimensions:,} numbers per word, and the limit is {DIMENSIONS:,}. "
            "Check that each word has a line of its own, or reduce the dimensions first."
        )
