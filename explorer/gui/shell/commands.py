"""Turns the table of actions into a flat list of commands, and ranks those by how well they fit what was typed."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtGui import QKeySequence

from explorer.gui.language import tr
from explorer.gui.widgets.menus import Entry, Menu, Sections
from trainers.base.wording import unmarked
from trainers.text.han import has_han

STEP = " › "
# How well a typed word fits one of a command's. A fit with one of its further terms counts for less than its title's.
_WHOLE = 1.0
_START = 0.8
_INSIDE = 0.4
_MISSPELT = 0.3
_OF_TERMS = 0.75
CLEAR_FIT = _START * _OF_TERMS  # anything less is only a guess
MOST_WORDS = 8  # more are a sentence, and name no command
_SIGNS = re.compile(r"[+*=<>#@$%]")  # these belong to a sum, or to a word such as c++


@dataclass(frozen=True)
class Command:
    """Its title and its place are in the window's language."""

    title: str
    act: Callable[[], object]
    place: str = ""
    key: str = ""
    is_enabled: bool = True
    is_checked: bool = False
    names: tuple[str, ...] = ()  # its own title, in the window's language and in English
    terms: tuple[str, ...] = ()  # whatever else it is found by
    goes_on: bool = False  # it leads to further choices

    @cached_property
    def name_words(self) -> set[str]:
        return _words_to_find(self.names)

    @cached_property
    def term_words(self) -> set[str]:
        return _words_to_find(self.terms)


def plain(title: str) -> str:
    """Return a menu's title in the window's language, without the mark of its access key."""
    return re.sub(r"\(&\w\)|&(.)", r"\1", tr(title))


def key_of(entry: Entry) -> str:
    return entry.keys[0].toString(QKeySequence.SequenceFormat.NativeText) if entry.keys else ""


def _both_languages(*titles: str) -> tuple[str, ...]:
    return tuple(plain(one) for title in titles for one in (title, unmarked(title)))


def command_for(entry: Entry, place: str, under: str = "", is_enabled: bool = True) -> Command:
    """`under` is the title of the submenu that holds the entry, if one does."""
    return Command(
        title=STEP.join(map(plain, filter(None, (under, entry.title)))),
        act=entry.act,
        place=plain(place),
        key=key_of(entry),
        is_enabled=is_enabled and entry.is_enabled(),
        is_checked=bool(entry.is_checked and entry.is_checked()),
        names=_both_languages(entry.title),
        terms=_both_languages(entry.terms, under, place),
    )


def commands_in(menus: Sequence[Menu]) -> Iterator[Command]:
    """Yield every entry of the menu bar as it is now."""

    def walk(menu: Menu, place: str, under: str, is_enabled: bool) -> Iterator[Command]:
        sections: Sections = menu.sections() if callable(menu.sections) else menu.sections
        for section in sections:
            for one in section:
                if isinstance(one, Menu):
                    yield from walk(one, place, one.title, is_enabled and one.is_enabled())
                else:
                    yield command_for(one, place, under, is_enabled)

    for menu in menus:
        yield from walk(menu, menu.title, "", True)


def _words(text: str) -> list[str]:
    """Split a text into words, with no capitals, accents or wide forms."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.findall(r"\w+", "".join(letter for letter in letters if not unicodedata.combining(letter)))


def _words_to_find(texts: Iterable[str]) -> set[str]:
    """A word with a hyphen is found in its parts and as a whole, so that t-SNE may be typed as tsne."""
    text = " ".join(texts)
    return {*_words(text), *_words(text.replace("-", ""))}


def _fit(typed: str, words: set[str], near: set[str]) -> float:
    if typed in words:
        return _WHOLE
    if any(word.startswith(typed) for word in words):
        return _START
    if any(typed in word for word in words):
        if has_han(typed):  # Chinese has no spaces, so any part may be a word
            return _START
        if len(typed) > 2:
            return _INSIDE
    return _MISSPELT if near & words else 0.0


def ranked(commands: Sequence[Command], text: str) -> list[tuple[float, Command]]:
    """Return the commands that fit every typed word, in any order, with their fits. The best comes first."""
    typed = _words(text)
    if not 0 < len(typed) <= MOST_WORDS or _SIGNS.search(text):
        return []
    known = {word for command in commands for word in command.name_words | command.term_words}
    near = {word: set(difflib.get_close_matches(word, known, 8, 0.78)) for word in typed}
    found = []
    for command in commands:
        fits = [
            max(_fit(word, command.name_words, near[word]), _OF_TERMS * _fit(word, command.term_words, near[word]))
            for word in typed
        ]
        if all(fits):
            found.append((sum(fits) / len(fits), command))

    def order(pair: tuple[float, Command]) -> tuple[float, bool, bool]:
        fit, command = pair
        is_whole_title = any(_words(name) == typed for name in command.names)
        return -fit, not command.is_enabled, not is_whole_title

    return sorted(found, key=order)
