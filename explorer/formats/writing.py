"""Writes a space in the format that the file's name asks for."""

import re
from pathlib import Path

from explorer.formats import binary, text
from explorer.space import Space
from trainers.base.errors import UserError, counted, quoted
from trainers.base.files import written_aside
from trainers.base.progress import Report, silent

WRITERS = {".txt": text.write, ".vec": text.write, ".bin": binary.write}
_SEPARATORS = re.compile(r"[ \t\r\n\x0b\x0c]")


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in WRITERS:
        raise UserError(
            f"Cannot tell a format from the name {path.name}. "
            "End it in .txt or .vec for word2vec text, or .bin for word2vec binary."
        )


def write_space(space: Space, path: Path, report: Report = silent) -> list[str]:
    """Returns warnings about words that the format cannot hold as they are."""
    check_suffix(path)
    words, changed = _without_spaces(space.words)
    with written_aside(path) as stream:
        WRITERS[path.suffix.lower()](words, space.vectors, stream, report)
    if not changed:
        return []
    return [
        f"word2vec files cannot hold a space in a word, so {counted(len(changed), 'word')} changed: "
        + ", ".join(f"{quoted(space.words[row])} to {quoted(words[row])}" for row in changed[:3])
        + (", …" if len(changed) > 3 else ".")
    ]


def _without_spaces(words: list[str]) -> tuple[list[str], list[int]]:
    changed = [row for row, word in enumerate(words) if not word or _SEPARATORS.search(word)]
    words, taken = list(words), set(words) if changed else set()
    for row in changed:
        word = _SEPARATORS.sub("_", words[row])
        while word in taken:
            word += "_"
        taken.add(word)
        words[row] = word
    return words, changed
