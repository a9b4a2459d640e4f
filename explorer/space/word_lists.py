"""Reads lists of words, and of pairs, as people type and paste them."""

import re
from collections.abc import Container, Iterable

import numpy as np

from explorer.space.space import Rows, Space
from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined

_ITEM = re.compile(r'\s*(?:"((?:[^"]|"")+)"|([^,;\t，、；]+))')
_ARROW = re.compile(r"\s*(?:->|=>|[→：－]|——?)\s*|\s+[-–:]\s+|:\s+")


def parse_words(text: str, known: Container[str]) -> list[str]:
    """Return words between commas, semicolons, spaces or lines. A known word may itself hold any of these.

    Where commas or lines do the separating, `New York` stays whole if a space has it in some spelling.
    """
    items = split_items(text, known)
    words = []
    for item, is_quoted in items:
        is_joined = len(items) > 1 and isinstance(known, Space) and known.spelling(item) is not None
        if is_quoted or item in known or is_joined:
            words.append(item)
        else:
            words += item.split()
    return words


def split_items(text: str, known: Container[str]) -> list[tuple[str, bool]]:
    """Return what stands between commas, semicolons, tabs and lines, and whether each was in quotes."""
    items = []
    for line in re.split(r"[\r\n]+", text):
        if (line := line.strip(" \t")) in known:
            items.append((line, False))
            continue
        for in_quotes, bare in _ITEM.findall(line):
            if in_quotes:
                items.append((in_quotes.replace('""', '"'), True))
            elif bare.strip():
                items.append((bare.strip(), False))
    return items


def parse_pairs(text: str, known: Container[str]) -> list[tuple[str, str]]:
    """Read one pair from each line."""
    pairs = []
    for number, line in enumerate(text.split("\n"), 1):
        words = parse_words(line, known)
        if len(words) != 2:
            words = parse_words(_ARROW.sub(",", line), known)
        elif words[0] not in known:
            words[0] = words[0].removesuffix(":").removesuffix("：")
        if len(words) == 2:
            pairs.append((words[0], words[1]))
        elif words:
            raise UserError(
                _(
                    "Line {number}, {line}, is not a pair. Put two words on each line.",
                    number=number,
                    line=quoted(line.strip()),
                )
            )
    if not pairs:
        raise UserError(_("There are no pairs. Put two words on each line, such as: france paris."))
    return list(dict.fromkeys(pairs))


def find_listed(space: Space, words: Iterable[str], *, compose: bool = False) -> tuple[dict[str, str], str]:
    """Return the space's spelling of each word that it has, if only in another form; and a note on the rest."""
    known = {}
    missing = []
    for word in dict.fromkeys(map(str, words)):
        if (spelling := space.spelling(word)) is not None:
            known[word] = spelling
        elif compose and space.has_vector(word):
            known[word] = word
        else:
            missing.append(word)
    notes = []
    if changed := [
        _("{typed} as {word}", typed=quoted(typed, 30), word=quoted(word, 30))
        for typed, word in known.items()
        if typed != word
    ]:
        notes.append(
            _("Took {examples}, as {name} spells them.", examples=_some(changed[:2], len(changed)), name=space.name)
        )
    if missing:
        hints = [(word, space.suggest(word, 1)) for word in missing[:5]]
        named = [
            _("{word} (try {hint})", word=quoted(word, 30), hint=hint[0]) if hint else quoted(word, 30)
            for word, hint in hints
        ]
        notes.append(
            _(
                "Left out {words} not in {name}: {examples}.",
                words=counted(len(missing), "word"),
                name=space.name,
                examples=_some(named, len(missing)),
            )
        )
    return known, joined(" ", notes)


def listed_rows(space: Space, words: Iterable[str]) -> tuple[Rows, str]:
    """Return the rows that `find_listed` finds, each once and in the list's order, and a note on the words left out."""
    known, note = find_listed(space, words)
    firsts: dict[int, str] = {}
    hidden = [word for word in dict.fromkeys(known.values()) if firsts.setdefault(space.row(word), word) != word]
    if hidden:
        named = _some([quoted(word, 30) for word in hidden[:5]], len(hidden))
        note = _(
            "{note} Left out {words} whose point another listed word has: {named}.",
            note=note,
            words=counted(len(hidden), "word"),
            named=named,
        ).lstrip()
    return np.array(list(firsts), np.intp), note


def listed_part(space: Space, words: Iterable[str]) -> tuple[Space, str]:
    """Return a space of the words that `find_listed` finds, each under its own spelling even if it shares a row."""
    known, note = find_listed(space, words)
    spellings = list(dict.fromkeys(known.values()))
    rows = space.rows(spellings)
    columns = {name: [column.values[row] for row in rows.tolist()] for name, column in space.columns.items()}
    part = Space(space.name, spellings, space.vectors[rows], columns=columns)
    part.files = space.files
    return part, note


def _some(examples: list[str], count: int) -> str:
    listed = joined(", ", examples)
    if count > len(examples):
        return _("{examples} and {count:,} more", examples=listed, count=count - len(examples))
    return listed


def listed(words: list[str]) -> str:
    """Return text that `parse_words` reads back."""
    return ", ".join('"' + w.replace('"', '""') + '"' if re.search(r'[\s,;"，、；]', w) else w for w in words)
