"""Writes a space, or some of its rows, in the format that the file's name asks for."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from explorer.formats.kinds import numpy_arrays, projector, tables, word2vec_binary, word2vec_text
from explorer.formats.kinds.trained import as_model
from explorer.space.columns import passing
from explorer.space.space import Floats, Rows, Space
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import listed_part, listed_rows
from trainers.base.errors import UserError, counted, quoted
from trainers.base.files import written_aside
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined
from trainers.model import SUFFIX, save_model


class Writable(NamedTuple):
    title: str
    cannot_hold: str = ""
    pattern: str = "(?!)"  # what in a word it cannot hold


_WORD2VEC = (_("a space in a word"), r"[ \t\r\n\x0b\x0c]")
WRITABLE = {
    ".txt": Writable(_("word2vec text"), *_WORD2VEC),
    ".bin": Writable(_("word2vec binary"), *_WORD2VEC),
    ".vec": Writable("fastText .vec", *_WORD2VEC),
    ".csv": Writable("CSV"),
    ".npz": Writable("NumPy .npz", _("a NUL at the end of a word"), r"\x00\Z"),
    ".tsv": Writable(
        "Projector TSV", _("a tab or a line break in a word, or a blank word"), r"[\t\r\n]|\A[\s\ufeff]+\Z"
    ),
}


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in WRITABLE:
        endings = joined(
            ", ",
            (
                _("{suffix} for {title}", suffix=suffix, title=kind.title)
                for suffix, kind in WRITABLE.items()
                if suffix != ".vec"
            ),
        )
        raise UserError(
            _("Cannot tell a format from the name {name}. End it in {endings}.", name=path.name, endings=endings)
        )


def metadata_path(path: Path) -> Path:
    return path.with_name(f"{path.stem}_metadata.tsv")


def write_space(
    space: Space, path: Path, report: Report = silent, rows: Rows | None = None, *, keep_order: bool = False
) -> list[str]:
    """Write the space, and return warnings about whatever the format cannot hold as it is.

    Where the counts are not written, the commonest words come first instead, unless `keep_order` is set.
    """
    if isinstance(space, TextSpace):
        return _write_texts(space if rows is None else space.part(rows), path, report)
    check_suffix(path)
    suffix = path.suffix.lower()
    is_whole = rows is None
    has_columns = suffix in (".csv", ".tsv")
    if not keep_order and not (has_columns and space.frequency_column is not None):
        rows = _by_count(space, rows)

    def chosen(values: list[str]) -> list[str]:
        return values if rows is None else [values[row] for row in rows.tolist()]

    vectors = space.vectors if rows is None else space.vectors[rows]
    facts = {name: chosen(column.values) for name, column in space.columns.items()}
    words, warnings = _made_to_fit(chosen(space.words), WRITABLE[suffix])
    _write(path, words, vectors, facts, report)
    lost = {
        _("the metadata columns"): facts and not has_columns,
        _("the n-grams that give unknown words a vector"): space.subwords and is_whole,
        _("the other spellings that share a vector"): space.aliases and is_whole,
    }
    return warnings + [
        _("{title} cannot hold {what}, which were left out.", title=WRITABLE[suffix].title, what=what)
        for what in lost
        if lost[what]
    ]


def _write(path: Path, words: list[str], vectors: Floats, facts: dict[str, list[str]], report: Report) -> None:
    suffix = path.suffix.lower()
    with written_aside(path) as stream:
        if suffix == ".tsv":
            projector.write_tensors(vectors, stream, report)
            with written_aside(metadata_path(path)) as metadata:
                projector.write_metadata(words, facts, metadata)
        elif suffix == ".csv":
            tables.write(words, vectors, stream, report, facts)
        else:
            kind = {".bin": word2vec_binary, ".npz": numpy_arrays}.get(suffix, word2vec_text)
            kind.write(words, vectors, stream, report)


def _write_texts(space: TextSpace, path: Path, report: Report) -> list[str]:
    """A model and the two kinds of table hold whole texts and their ids. The formats for words get the short names."""
    suffix = path.suffix.lower()
    if suffix == SUFFIX:
        save_model(as_model(space), path)
        return []
    check_suffix(path)
    if suffix in (".csv", ".tsv"):
        _write(path, space.texts, space.vectors, space.facts, report)
        return []
    words, warnings = _made_to_fit(space.words, WRITABLE[suffix])
    _write(path, words, space.vectors, {}, report)
    note = _(
        "{title} holds only the start of each text, and no ids or metadata. To keep them, save as .lexi or .csv.",
        title=WRITABLE[suffix].title,
    )
    return [*warnings, note]


def _by_count(space: Space, rows: Rows | None) -> Rows | None:
    """Return those rows, commonest first if the space has counts. None stands for all of them as they are."""
    frequency = space.frequency
    if frequency.basis != "counts" or (np.diff(frequency.order) > 0).all():
        return rows
    return frequency.order if rows is None else rows[np.argsort(frequency.ranks[rows])]


def _made_to_fit(words: list[str], kind: Writable) -> tuple[list[str], list[str]]:
    unfit = re.compile(kind.pattern)
    changed = [row for row, word in enumerate(words) if unfit.search(word)]
    if not changed:
        return words, []
    fitting = list(words)
    taken = set(words)
    for row in changed:
        word = unfit.sub("_", words[row])
        while word in taken:
            word += "_"
        taken.add(word)
        fitting[row] = word
    examples = joined(
        ", ", (_("{word} to {changed}", word=quoted(words[row]), changed=quoted(fitting[row])) for row in changed[:3])
    )
    summary = _(
        "{title} cannot hold {characters}, so {words} changed: {examples}",
        title=kind.title,
        characters=kind.cannot_hold,
        words=counted(len(changed), "word"),
        examples=examples,
    )
    return fitting, [summary + (", …" if len(changed) > 3 else ".")]


def save_vectors(
    space: Space, path: Path, words: Sequence[str] | None = None, where: str | None = None, report: Report = silent
) -> list[str]:
    """Save the space, or only the listed words that pass the filter, and return any warnings."""
    if words is None and not where:
        return write_space(space, path, report)
    note = ""
    if words is not None and isinstance(space, TextSpace):
        listed, note = listed_rows(space, words)
        space = space.part(listed)
    elif words is not None:
        space, note = listed_part(space, words)
    rows = np.flatnonzero(passing(space.columns, where)) if where and len(space) else np.arange(len(space))
    if not len(rows):
        raise UserError(_("There is nothing to save. {note}", note=note or _("Choose at least one word.")))
    warnings = write_space(space, path, report, rows, keep_order=words is not None)
    return [note, *warnings] if note else warnings
