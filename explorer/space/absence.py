"""Says why a space lacks a word."""

import unicodedata
from typing import TYPE_CHECKING

from explorer.space.spelling import caseless
from trainers.base.errors import counted, quoted
from trainers.base.wording import _

if TYPE_CHECKING:
    from explorer.space.space import Space

_FEWEST = 1000  # words; what a smaller space lacks says nothing of how it was made
_SCRIPTS = {
    "CJK": _("Chinese characters"),
    "LATIN": _("Latin letters"),
    "CYRILLIC": _("Cyrillic letters"),
    "GREEK": _("Greek letters"),
    "ARABIC": _("Arabic letters"),
    "HEBREW": _("Hebrew letters"),
    "HANGUL": _("Hangul"),
    "HIRAGANA": _("kana"),
    "KATAKANA": _("kana"),
    "THAI": _("Thai letters"),
    "DEVANAGARI": _("Devanagari"),
}


def why_absent(space: "Space", word: str) -> str:
    """Return one sentence with the most particular reason that can be seen."""
    characters = space.spellings.characters
    if any(map(str.isdigit, word)):
        masked = "".join("#" if one.isdigit() else one for one in word)
        if masked in space and "##" in masked:
            return _("It writes each digit of a number as #, so all such numbers are {entry}.", entry=quoted(masked))
        if len(space) >= _FEWEST and not any(map(str.isdigit, characters)):
            return _("It holds no numbers, and no words with digits.")
    if space.limit == len(space):
        return _("Only its first {words} were read.", words=counted(len(space), "word"))
    scripts = {_script(one) for one in characters if one.isalpha()}
    for letter in filter(str.isalpha, caseless(word)):
        if _script(letter) not in scripts and _script(letter) in _SCRIPTS:
            return _("None of its common words is written in {script}.", script=_SCRIPTS[_script(letter)])
    if len(space) < _FEWEST and not space.record:
        return _("It has only {words}.", words=counted(len(space), "word"))
    if marks := [one for one in word.strip() if not one.isalnum() and not one.isspace() and one not in characters]:
        return _("None of its common words has a {mark} in it.", mark=quoted(marks[0]))
    if space.coverage:
        return space.coverage
    if space.record and int(least := space.record.options.get("min_count", 1)) > 1:
        return _("It keeps only the words that its training text has at least {least} times.", least=least)
    if space.record:
        return _("Its training text does not have the word.")
    return _("A space has only the words that were common enough in its training text, when that was collected.")


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
