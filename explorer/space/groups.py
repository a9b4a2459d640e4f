"""Reads named groups of words, as they are typed or pasted from a document or a spreadsheet."""

import re
from typing import NamedTuple

import numpy as np

from explorer.space.phrases import LONGEST_NAME, count_words
from explorer.space.space import Space
from explorer.space.word_lists import BULLET, parse_words, split_items

_LONGEST_TITLE = 60
_HEADING = re.compile(rf"([^:：,;，、；]{{1,{_LONGEST_TITLE}}})[:：](?![:/])(.*)")
_BEFORE_A_HEADING = re.compile(r"[\r\n]+|[;；](?=[^:：,;，、；\r\n]+[:：])")
_SAMPLE = 30  # rows and columns that decide which way a table runs


class NamedWords(NamedTuple):
    name: str
    words: tuple[str, ...]  # as typed


def read_groups(text: str, space: Space) -> list[NamedWords]:
    """Return the groups in lines such as `animals: dog, cat` or in a table. Any other text gives none."""
    if text.strip() in space:
        return []
    merged: dict[str, list[str]] = {}
    for name, words in _under_headings(text.strip(), space) or _in_a_table(text, space):
        merged.setdefault(name, []).extend(words)
    groups = [NamedWords(name, tuple(dict.fromkeys(words))) for name, words in merged.items() if name and words]
    words = [word for group in groups for word in group.words]
    if len(words) <= len(groups) or not any(space.spelling(word) or space.composed(word) for word in words):
        return []  # lines such as "france: paris" are pairs
    return groups


def _under_headings(text: str, space: Space) -> list[tuple[str, list[str]]]:
    """A line without a heading goes on with the group before it."""
    blocks: list[tuple[str, list[str]]] = []
    for line in filter(str.strip, _BEFORE_A_HEADING.split(text)):
        heading = None if line.strip() in space else _HEADING.fullmatch(BULLET.sub("", line).strip())
        if heading and count_words(heading[1]) <= LONGEST_NAME and "::" not in line:
            blocks.append((heading[1].strip(' \t*#"“”'), [heading[2].lstrip("*")]))
        elif blocks:
            blocks[-1][1].append(line)
        else:
            return []
    bodies = ["\n".join(lines).strip() for _name, lines in blocks]
    if len(bodies) == 1 and _is_prose(bodies[0], space):
        return []
    return [(name, parse_words(body, space)) for (name, _lines), body in zip(blocks, bodies, strict=True)]


def _is_prose(text: str, space: Space) -> bool:
    """Tell `Note: this is a sentence` from one group."""
    items = [item for item, _is_quoted in split_items(text, space)]
    clauses = (words for item in items if len(words := space.phrases.split(item)[0]) > 1)
    return 2 * sum(any(map(space.phrases.is_function_word, words)) for words in clauses) >= len(items)


def _in_a_table(text: str, space: Space) -> list[tuple[str, list[str]]]:
    """Read a word and its group on each row, or else a group down each column or along each row, its name first."""
    rows = [[cell.strip() for cell in line.split("\t")] for line in text.splitlines() if line.strip()]
    width = max(map(len, rows), default=0)
    if width < 2 or len(rows) < 2 or width + len(rows) < 5:
        return []
    rows = [row + [""] * (width - len(row)) for row in rows]
    columns = [list(column) for column in zip(*rows, strict=True)]
    if width == 2:
        names, words = sorted(columns, key=lambda column: len(set(column)))
        if 2 * len(set(names[1:])) < len(names) and all(names):
            start = 1 if names.count(names[0]) == 1 else 0  # past a row of headings
            return [(name, [word]) for name, word in zip(names[start:], words[start:], strict=True) if word]
        is_headed = all(cell[:1].isupper() for cell in rows[0]) and not any(cell[:1].isupper() for cell in rows[1])
        if not is_headed:
            return []  # they are pairs
    lines = columns if width == 2 or _likeness(columns, space) >= _likeness(rows, space) else rows
    return [(line[0].rstrip(":："), list(filter(None, line[1:]))) for line in lines]


def _likeness(lines: list[list[str]], space: Space) -> float:
    """Return the mean cosine between the words of one line, its first cell aside."""
    means = []
    for line in lines[1:_SAMPLE]:
        units = space.unit(space.rows(filter(None, map(space.spelling, filter(None, line[1:_SAMPLE])))))
        if len(units) > 1:
            means.append((units @ units.T)[np.triu_indices(len(units), 1)].mean())
    return float(np.mean(means)) if means else -1.0
