"""Reads a number as people type it, with a decimal point or a decimal comma, for flags and for the window's boxes."""

import math
import re
import unicodedata

from trainers.base.errors import UserError, quoted
from trainers.base.wording import _

_DECIMAL = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
_WHOLE = re.compile(r"[-+]?\d{1,30}")
_IN_THOUSANDS = r"[-+]?[1-9]\d{0,2}(%s\d{3})+"
_ONE_COMMA = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


def read_whole(text: str) -> int:
    """Read 1000, 1,000 or 1 000."""
    plain = _plain(text)
    if re.fullmatch(_IN_THOUSANDS % ",", plain):
        plain = plain.replace(",", "")
    if not _WHOLE.fullmatch(plain):
        raise UserError(_("{text} is not a whole number. Write one such as 5 or 1000.", text=quoted(text)))
    return int(plain)


def read_decimal(text: str) -> float:
    """Read 0.05, 0,05, 5e-2 or 1,000.5. The comma of 1,000 has two readings, so that is refused."""
    plain = _plain(text)
    if is_ambiguous(text):
        raise UserError(two_readings(text))
    if re.fullmatch(_IN_THOUSANDS % "," + r"(\.\d+)?", plain):
        plain = plain.replace(",", "")
    elif re.fullmatch(_IN_THOUSANDS % r"\." + r",\d+", plain):
        plain = plain.replace(".", "")
    if not _DECIMAL.fullmatch(plain) or not math.isfinite(number := float(plain.replace(",", "."))):
        raise UserError(_("{text} is not a number. Write one such as 0.05 or 0,05.", text=quoted(text)))
    return number


def is_ambiguous(text: str) -> bool:
    return bool(_ONE_COMMA.fullmatch(_plain(text)))


def two_readings(text: str) -> str:
    plain = _plain(text)
    return _(
        "The comma in {text} could mark decimals or thousands. Write {small} or {large}.",
        text=quoted(text),
        small=plain.replace(",", ".").rstrip("0").removesuffix("."),
        large=plain.replace(",", ""),
    )


def _plain(text: str) -> str:
    """Undo full-width forms and the typographic minus, and drop a space or an underscore between thousands."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("。", ".")
    return re.sub(r"(?<=\d)[ _](?=\d{3}(?!\d))", "", plain)
