"""Making any word safe to show."""

import re
import unicodedata

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_WORD = 20  # characters


def visible(text: str, longest: int = 200) -> str:
    """Return the text with blanks and control characters spelt out, as they would show nothing or break an SVG.

    A marked text keeps its mark unless it has to be changed.
    """
    if len(text) > longest:
        text = text[: longest - 1] + "…"
    if text.isprintable() and text.strip():
        return text
    blank = all(character.isspace() or unicodedata.category(character) == "Cf" for character in text)
    return "".join(f"[U+{ord(c):04X}]" if blank or _is_unsafe(c) else c for c in text)


def without_controls(text: str) -> str:
    """Spell out whatever a terminal would obey, such as an escape code. Line breaks and tabs stay."""
    return _CONTROLS.sub(lambda found: f"[U+{ord(found[0]):04X}]", text)


def excerpt(parts: tuple[str, str, str], reach: int = 130) -> tuple[str, str, str]:
    """Return what is before a word, the word, and what is after it: each short, and safe to show."""
    before, word, after = (re.sub(r"\s+", " ", part) for part in parts)
    if len(before) > reach:
        before = "…" + _whole_words(before[::-1], reach)[::-1]
    if len(after) > reach:
        after = _whole_words(after, reach - 1) + "…"
    return (before.strip() and visible(before), visible(word, 60), after.strip() and visible(after))


def _whole_words(text: str, longest: int) -> str:
    """Cut a text at its last space within `longest` characters, or just there if none is near, as in Chinese."""
    space = text.rfind(" ", max(1, longest - _LONGEST_WORD), longest + 1)
    return text[:longest] if space < 0 else text[:space]


def _is_unsafe(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or character in "\ufffe\uffff" or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
