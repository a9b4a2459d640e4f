"""Marks for the interface's own text, in the manner of gettext.

A marked text is still its English `str`, which is what the commands and Python show. It also remembers how it was
made, so that the window can translate it whenever it is shown. Text with no mark is never translated.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from trainers.base.scores import FORMATS

PLACEHOLDER = re.compile(r"\{([a-z_0-9]+(?::[^{}]*)?)\}")  # {name} or {name:format}


class Marked(str):
    """Text that the window translates. It keeps its mark through `+`, `str` and pickling, but not in an f-string."""

    def __str__(self) -> str:
        return self  # so that the text of an exception keeps its mark

    def __add__(self, other: str) -> str:
        return joined("", (self, other)) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return joined("", (other, self)) if isinstance(other, str) else NotImplemented

    def lower(self) -> str:
        return self._in_english(super().lower())

    def capitalize(self) -> str:
        return self._in_english(super().capitalize())

    def _in_english(self, english: str) -> str:
        twin = type(self)(english)
        vars(twin).update(vars(self))
        return twin


class Message(Marked):
    """An entry of the catalogue, with the text of each of its placeholders."""

    msgid: str
    context = ""
    plural = ""
    number = 1
    values: Mapping[str, str] = {}

    def format(self, /, **values: object) -> str:  # type: ignore[override]
        """Fill in a message that was marked before its values were known."""
        return pgettext(self.context, self.msgid, **values)

    def reworded(self, msgid: str) -> "Message":
        """Return another message, with its placeholders filled as these are."""
        message = Message(PLACEHOLDER.sub(lambda found: self.values.get(found[1], found[0]), msgid))
        message.msgid = unmarked(msgid)
        message.values = self.values
        return message


class Joined(Marked):
    """Text whose parts are translated one by one."""

    separator: str
    parts: tuple[str, ...]


class Localised(Marked):
    """Data that brings its own translations, by the codes of the window's languages."""

    translations: Mapping[str, str]

    @classmethod
    def of(cls, text: str, translations: Mapping[str, str]) -> "Localised":
        localised = cls(text)
        localised.translations = translations
        return localised


def _(msgid: str, /, **values: object) -> str:
    """Mark a message, and fill in its placeholders: `_("Cannot open {name}.", name=name)`."""
    return _message(msgid, msgid, values)


def pgettext(context: str, msgid: str, /, **values: object) -> str:
    """Mark a message whose English has other meanings elsewhere."""
    message = _message(msgid, msgid, values)
    message.context = context
    return message


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Mark a message that depends on a number, which fills the placeholder `count`."""
    message = _message(singular if count == 1 else plural, singular, values | {"count": count})
    message.plural = plural
    message.number = int(count)
    return message


def _message(english: str, msgid: str, values: Mapping[str, object]) -> Message:
    shown = {}

    def fill(placeholder: re.Match[str]) -> str:
        name, _colon, spec = placeholder[1].partition(":")
        shown[placeholder[1]] = _formatted(values[name], spec)
        return shown[placeholder[1]]

    message = Message(PLACEHOLDER.sub(fill, english) if values else english)
    message.msgid = msgid
    if shown:
        message.values = shown
    return message


def _formatted(value: Any, spec: str) -> str:
    if spec in FORMATS:
        return FORMATS[spec](value)
    return format(value, spec) if spec else str(value)


def joined(separator: str, parts: Iterable[str]) -> str:
    """Join texts as `str.join` does, but keep their marks."""
    kept = tuple(parts)
    if not kept or not any(isinstance(part, Marked) for part in (separator, *kept)):
        return separator.join(kept)
    text = Joined(separator.join(kept))
    text.separator = separator
    text.parts = kept
    return text


def unmarked(text: str) -> str:
    """Return the English as an exact `str`, for a library that takes no subclass."""
    return str.__str__(text)


def to_json(text: str) -> Any:
    """Describe a text so that it can be stored with its marks. `from_json` reads it."""
    if isinstance(text, Joined):
        return [unmarked(text), to_json(text.separator), [to_json(part) for part in text.parts]]
    if isinstance(text, Message):
        values = {name: to_json(value) for name, value in text.values.items()}
        return [unmarked(text), text.context, text.msgid, text.plural, text.number, values]
    return text


def from_json(stored: Any) -> str:
    """Read what `to_json` wrote. Anything else raises a ValueError."""
    match stored:
        case str():
            return stored
        case [str(), separator, list(parts)]:
            return joined(from_json(separator), map(from_json, parts))
        case [str(english), str(context), str(msgid), str(plural), int(number), dict(values)]:
            message = Message(english)
            vars(message).update(context=context, msgid=msgid, plural=plural, number=number)
            message.values = {name: from_json(value) for name, value in values.items()}
            template = plural if plural and number != 1 else msgid
            filled = PLACEHOLDER.sub(lambda found: message.values.get(found[1], found[0]), template)
            if filled.lower() == english.lower():  # so that it can say nothing else when it is translated
                return message
    raise ValueError("a stored message is malformed")
