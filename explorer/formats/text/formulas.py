"""A spreadsheet runs a cell that begins like a formula. A leading apostrophe keeps it text."""

import re

_FORMULA = re.compile(r"[' \xa0\u3000]*[-=+@\t\r\n＝＋－＠]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: bytes) -> bytes:
    return cell[1:] if cell.startswith(b"'") and _FORMULA.match(cell.decode("utf-8", "replace")) else cell
