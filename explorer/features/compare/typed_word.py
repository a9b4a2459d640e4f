"""Finds the word that was typed among the spaces of a comparison."""

from explorer.features.compare.comparison import Series
from explorer.space.word_lists import took_note


def spelt_in(series: Series, typed: str) -> tuple[str, str]:
    """Return the spelling of the first space that has the word, and a note if that is not what was typed.

    A word that no space has comes back as it is, to be refused with suggestions from all of them.
    """
    if isinstance(typed, str) and not any(typed in space for space in series.spaces):
        for space in series.spaces:
            if space.is_one_entry(typed):
                word = space.resolve(typed)
                return word, took_note(space, {typed: word})
    return typed, ""
