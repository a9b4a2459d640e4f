"""Reads lists of words, and of pairs, as people type and paste them."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence

import numpy as np

from explorer.space.phrases import LONGEST_NAME, is_compound
from explorer.space.space import Rows, Space, caseless
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined
from trainers.text.han import has_han

BULLET = re.compile(r"^\s*(?:[-*–]\s+|[•·▪◦]\s*|\d{1,3}[.)]\s+)(?=\S)")
_LAST = re.compile(r"(?:and|or|&) (?=\S)")  # as in: cat, dog, and horse
_ITEM = re.compile(r'\s*(?:"((?:[^"]|"")+)"|([^,;\t，、；]+))')
_ARROW = re.compile(r"\s*(?:->|=>|[→：－]|——?)\s*|\s+[-–:=]\s+|:\s+")
_TABLE_ROW = re.compile(r"\s*\|([^|]+)\|([^|]+)\|\s*")  # in Markdown
_TABLE_RULE = re.compile(r"\s*(?:\|[ :]*-{2,}[ :]*){2}\|\s*")
# Words that name a column of pairs. Those with a capital do so only then, since male and female are also a pair.
COLUMN_NAMES = frozenset(
    re.split(
        " ",
        "country countries nation state capital capitals city cities currency language nationality word term source "
        "target singular plural present past tense participle infinitive base form noun verb adjective adverb "
        "comparative superlative opposite antonym synonym from to Male Female Masculine Feminine "
        "国家 首都 省份 省会 城市 货币 语言 词语 反义词",
    )
)


def parse_words(text: str, known: Container[str]) -> list[str]:
    """Return words between commas, semicolons, spaces or lines. A known word may itself hold any of these.

    If `known` is a space, a phrase such as New York stays whole where it is plainly one item. Among texts
    every phrase does, and on several lines each is one phrase, commas and all.
    """
    if isinstance(known, TextSpace):
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if len(lines) > 1 and not any(line.startswith('"') for line in lines):
            return lines
        return [item for item, _is_quoted in split_items(text, known)]
    items = split_items(text, known)
    is_one_each = 2 * sum(is_quoted or len(item.split()) == 1 for item, is_quoted in items) > len(items)
    words = []
    for item, is_quoted in items:
        if is_quoted or item in known:
            words.append(item)
        elif not isinstance(known, Space):
            words += item.split()
        elif len(items) > 1 and _is_one_item(item, known, is_one_each):
            words.append(item)
        else:
            words += _spaced_words(item, known)
    return words


def _is_one_item(item: str, space: Space, is_one_each: bool) -> bool:
    """`is_one_each` says that most of the list's other items are single words."""
    size = len(item.split())
    if size == 1 or space.is_one_entry(item) or space.estimate_of(item):
        return True
    if has_han(item):  # a Chinese phrase has no spaces
        return False
    return size <= LONGEST_NAME and (is_one_each or is_compound(item) or (size == 2 and item.istitle()))


def _spaced_words(text: str, space: Space) -> list[str]:
    """Split at spaces, but keep a capitalised name such as New York whole."""
    tokens = text.split()
    words = []
    while tokens:
        runs = (tokens[:size] for size in (3, 2) if size <= len(tokens))
        names = (run for run in runs if run[0].istitle() and run[-1].istitle() and _is_a_name(" ".join(run), space))
        run = next(names, tokens[:1])
        words.append(" ".join(run))
        tokens = tokens[len(run) :]
    return words


def _is_a_name(text: str, space: Space) -> bool:
    return is_compound(text) or "_" in space.spellings.untagged(space.spelling(text) or "")


def split_items(text: str, known: Container[str]) -> list[tuple[str, bool]]:
    """Return what stands between commas, semicolons, tabs and lines, and whether each was in quotes."""
    items = []
    lines = re.split(r"[\r\n]+", text.strip("\r\n"))
    for line in lines:
        if (line := line.strip(" \t")) in known:
            items.append((line, False))
            continue
        found = _ITEM.findall(BULLET.sub("", line) if len(lines) > 1 else line)
        for number, (in_quotes, bare) in enumerate(found, 1):
            bare = bare.strip()
            if number == len(found) > 2 and bare not in known and (last := _LAST.match(bare)):
                bare = bare[last.end() :]
            if in_quotes:
                items.append((in_quotes.replace('""', '"'), True))
            elif bare:
                items.append((bare, False))
    return items


def parse_pairs(text: str, known: Container[str]) -> list[tuple[str, str]]:
    """Read one pair from each line, or several if each has an arrow or a dash in it."""
    pairs = []
    for number, line in enumerate(map(_without_markdown, text.split("\n")), 1):
        words = _words_of_pair(line, known)
        if len(words) > 2:
            words = _words_of_pair(BULLET.sub("", line), known)
        items = re.split("[,;，；]", line.strip(" ,;"))
        several = [_words_of_pair(item, known) for item in items] if len(items) > 1 else []
        if len(words) == 2:
            pairs.append((words[0], words[1]))
        elif several and all(len(pair) == 2 for pair in several) and all(map(_ARROW.search, items)):
            pairs += [(start, end) for start, end in several]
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


def _without_markdown(line: str) -> str:
    if _TABLE_RULE.fullmatch(line):
        return ""
    row = _TABLE_ROW.fullmatch(line)
    return f"{row[1].strip()}\t{row[2].strip()}" if row else line


def _words_of_pair(line: str, known: Container[str]) -> list[str]:
    words = parse_words(line, known)
    if len(words) != 2:
        words = parse_words(_ARROW.sub(",", line), known)
    elif words[0] not in known:
        words[0] = words[0].removesuffix(":").removesuffix("：")
    if len(words) > 2 and isinstance(known, Space):
        words = _two_names(_ARROW.sub(",", line), known) or words
    return words


def split_headings(text: str) -> tuple[list[str], str]:
    """Return the two headings of a table of pairs, or none, and the text with their line left empty.

    The first line holds headings if both its cells are usual names of columns, or if it alone in a table has capitals.
    """
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.strip()]
    if len(filled) < 2:
        return [], text
    first = _without_markdown(lines[filled[0]]).strip()
    cells = [cell for cell, _is_quoted in split_items(_ARROW.sub(",", first), ())]
    if len(cells) == 1:
        cells = first.split()
    rest = "\n" * (filled[0] + 1) + "\n".join(lines[filled[0] + 1 :])
    stands_out = "\t" in first and all(cell[0].isupper() for cell in cells) and rest.islower()
    if len(cells) == 2 and (stands_out or all(map(_names_a_column, cells))):
        return cells, rest
    return [], text


def _names_a_column(cell: str) -> bool:
    return not COLUMN_NAMES.isdisjoint(re.findall(r"[^\W\d_]+", f"{cell} {cell.lower()}"))


def _two_names(line: str, space: Space) -> list[str]:
    """Read a line such as `south africa pretoria`, if there is just one way to make two names of it."""
    items = [item for item, _is_quoted in split_items(line, space)]
    if len(items) != 1:
        return items if len(items) == 2 and all(map(space.meant, items)) else []
    tokens = items[0].split()
    cuts = ([" ".join(tokens[:at]), " ".join(tokens[at:])] for at in range(1, min(len(tokens), LONGEST_NAME)))
    ways = [cut for cut in cuts if all(" " not in name or _is_a_name(name, space) for name in cut)]
    return ways[0] if len(ways) == 1 else []


def find_listed(space: Space, words: Iterable[str], *, compose: bool = False) -> tuple[dict[str, str], str]:
    """Return the space's spelling of each word that it has, and a note on what was respelt or left out.

    With `compose`, a word also counts if a vector can be made for it. Of several entries, the commonest is taken.
    """
    known = {}
    missing = []
    for word in dict.fromkeys(map(str, words)):
        name = space.meant(word) if compose else space.spelling(word)
        if name is None:
            missing.append(word)
        else:
            known[word] = name
    return known, joined(" ", filter(None, (took_note(space, known), left_out_note(space, missing))))


def as_typed(spelt: Mapping[str, str]) -> dict[str, str]:
    """Return labels for the entries that have lost the capitals or the spaces with which they were typed."""
    return {word: typed for typed, word in spelt.items() if _run_together(word) == _run_together(typed)}


def typed_labels(space: Space, words: Iterable[str]) -> dict[str, str]:
    """Return those labels for a list as it was typed."""
    spelt = {word: space.spelling(word) for word in words if word not in space}
    return as_typed({typed: word for typed, word in spelt.items() if word})


def _run_together(word: str) -> str:
    return re.sub("[ _]", "", caseless(word))


def took_note(space: Space, known: Mapping[str, str]) -> str:
    """Say how those of the typed words were taken that are not entries of the space as they stand."""
    changed = [
        _("{typed} in its other Unicode form", typed=quoted(typed, 30))
        if unicodedata.normalize("NFC", typed) == unicodedata.normalize("NFC", word)
        else _("{typed} as {word}", typed=quoted(typed, 30), word=quoted(word, 30))
        for typed, word in known.items()
        if typed != word and word in space
    ]
    notes = []
    if changed:
        notes.append(
            _("Took {examples}, as {name} spells them.", examples=_some(changed[:2], len(changed)), name=space.name)
            if len(changed) > 1
            else _("Took {example}, as {name} spells it.", example=changed[0], name=space.name)
        )
    words = list(dict.fromkeys(word for word in known.values() if word not in space))
    if phrases := [quoted(word, 30) for word in words if space.parts(word)]:
        notes.append(_("Took the mean of the words for {phrases}.", phrases=_some(phrases[:3], len(phrases))))
    if estimates := [word for word in words if space.estimate_of(word)]:
        notes.append(_("Estimated from your sentences: {words}.", words=_some(estimates[:5], len(estimates))))
    return joined(" ", notes)


def left_out_note(space: Space, missing: Sequence[str]) -> str:
    if not missing:
        return ""
    hints = [(word, space.suggest(word, 1)) for word in missing[:5]]
    named = [
        _("{word} (try {hint})", word=quoted(word, 30), hint=hint[0]) if hint else quoted(word, 30)
        for word, hint in hints
    ]
    return _(
        "Left out {words} not in {name}: {examples}.",
        words=counted(len(missing), "word"),
        name=space.name,
        examples=_some(named, len(missing)),
    )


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


def listed_with_new(space: Space, words: Sequence[str]) -> tuple[Space, str] | None:
    """Return a space of the listed words and a note, if any is a phrase or an estimate, which has no row to be mapped.

    A phrase is shown as it was typed, even where the space has it as newyork.
    """
    if not any(word not in space and (space.estimate_of(word) or space.parts(word) or " " in word) for word in words):
        return None
    known = {}
    missing = []
    for typed in dict.fromkeys(words):
        word = space.meant(typed)
        if word is None or space.ngrams(word):
            missing.append(typed)
        else:
            known[typed] = word
    names: dict[str, str] = {}
    for typed, word in known.items():
        names.setdefault(word, typed if " " in typed and word in space else word)
    if all(name in space for name in names.values()):
        return None
    note = joined(" ", filter(None, (took_note(space, known), left_out_note(space, missing))))
    return space.of_only({name: word for word, name in names.items()}), note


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
