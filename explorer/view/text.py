"""Making any word safe to show."""

import unicodedata


def visible(text: str, longest: int = 200) -> str:
    """The text with blanks and control characters spelt out, as they would show nothing or break an SVG."""
    if len(text) > longest:
        text = text[: longest - 1] + "…"
    if text.isprintable() and text.strip():
        return text
    blank = all(character.isspace() or unicodedata.category(character) == "Cf" for character in text)
    return "".join(f"[U+{ord(c):04X}]" if blank or _is_unsafe(c) else c for c in text)


def _is_unsafe(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or character in "\ufffe\uffff" or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
