"""A table of labelled sentences, sentence pairs or tagged words, as a Task."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from trainers.base.errors import UserError, counted, quoted
from trainers.base.wording import _, joined
from trainers.text import headings
from trainers.text.columns import Column
from trainers.text.delimited import Row
from trainers.text.markup import plain_cell
from trainers.text.roles import LABEL, TEXT, Role, Roles
from trainers.transfer.options import NO_ID, TableOptions
from trainers.transfer.sheet import Sheet
from trainers.transfer.task import Example, Task, Text, label_counts, listed

_PAIRED = headings.headings("premise hypothesis question first second")
_JUDGED = (headings.RATING - {"score"}) | headings.headings(  # a score may be a count of votes
    "overall emotion intent genre stance verdict condition stimmung polaridade polaridad polarité sentimento "
    "sentimiento 情绪 意图"
)
_SPLIT = headings.headings("split fold subset partition")
_PARTS = {"train", "training", "dev", "val", "valid", "validation", "test"}
_ABOUT_A_TEXT = headings.AUTHOR | headings.WORD | headings.headings("keyword hashtag tag 关键词")
_ROLES = {
    "text": TEXT._replace(headings=TEXT.headings | _PAIRED),
    "second": TEXT._replace(title=_("the second text"), headings=TEXT.headings | _PAIRED),
    "label": LABEL._replace(headings=LABEL.headings | headings.headings("answer y pos upos postag ner nertag")),
    "sentence": Role(_("the ids of sentences"), headings.headings("sent sentence sentid sentenceid")),
}


class Layout(NamedTuple):
    chosen: TableOptions  # with nothing left to guess, and the columns by their numbers
    warnings: list[str]


def lay_out(sheet: Sheet, options: TableOptions) -> Layout:
    """Give the columns their roles: those that the user named, and then the labels, if a heading tells them."""
    roles = Roles(sheet.table)
    for name, role in _ROLES.items():
        if (wanted := getattr(options, name)) and (name, wanted) != ("sentence", NO_ID):
            roles.take(role, wanted)
    label = _ROLES["label"]
    if label not in roles.taken and any(one.headed(label.headings) for one in roles.candidates(label)):
        _offer(roles, "label", roles.candidates(label))
    kind = _kind(roles, options.kind)
    if kind == "words":
        _take_words(roles, options.sentence != NO_ID, len({row.gap for row in sheet.rows[1:]}) > 1)
    else:
        kind = _take_texts(roles, kind)
    warnings = [] if label in roles.taken else _take_label(roles, kind)
    for name in ("text", "label", "second") if kind == "pairs" else ("text", "label"):
        if _ROLES[name] not in roles.taken:
            raise UserError(
                _(
                    "{name} has no column left for the {role}. Its columns are {columns}. "
                    "Add one, or choose their roles yourself.",
                    name=sheet.table.name,
                    role=TableOptions.specs()[name].label.lower(),
                    columns=listed(sheet.table.names, 12),
                )
            )
    numbers = {name: f"#{roles.taken[role].at + 1}" if role in roles.taken else "" for name, role in _ROLES.items()}
    return Layout(replace(options, kind=kind, header="yes" if sheet.table.header else "no", **numbers), warnings)


def _kind(roles: Roles, wanted: str) -> str:
    """Tell tagged words from the rest. Whether texts come in pairs is left for later."""
    if wanted != "auto":
        return wanted
    if _ROLES["second"] in roles.taken or _ROLES["sentence"] in roles.taken:
        return "pairs" if _ROLES["second"] in roles.taken else "words"
    texts = [one for one in roles.free if one.has_letters and not _is_grouping(one)]
    main = roles.taken.get(_ROLES["text"]) or max(texts, key=TEXT.suits, default=None)
    return "words" if main and main.words < 1.3 else "auto"


def _take_words(roles: Roles, may_have_ids: bool, has_gaps: bool) -> None:
    def rank(one: Column) -> tuple[bool, bool, bool, int]:
        return one.headed(headings.WORD) < 2, _is_grouping(one), one.distinct == len(one.cells) > 200, -one.distinct

    roles.taken.pop(_ROLES["second"], None)
    _offer(roles, "text", sorted((one for one in roles.free if one.has_letters), key=rank))
    if may_have_ids:
        _offer(roles, "sentence", [one for one in roles.free if one.headed(_ROLES["sentence"].headings) == 2])
    if may_have_ids and _has_spare(roles) and not has_gaps:
        _offer(roles, "sentence", filter(_is_grouping, roles.free))


def _take_texts(roles: Roles, kind: str) -> str:
    """Choose the column of texts, and a second that is like it. Return the kind of task."""
    text, second = _ROLES["text"], _ROLES["second"]
    is_guessed = text not in roles.taken and second not in roles.taken
    roles.taken.pop(_ROLES["sentence"], None)
    _offer(roles, "text", roles.candidates(text))
    if kind == "sentences":
        roles.taken.pop(second, None)
    elif (first := roles.taken.get(text)) and _has_spare(roles):
        others = sorted((one for one in roles.free if one.has_letters), key=lambda one: -TEXT.suits(one))
        twins = [
            one for one in others if one.heading and headings.pieces(one.heading) == headings.pieces(first.heading)
        ]
        twins = [one for one in twins if one.variety > 0.1]  # v1 may hold the labels of v2
        named = [one for one in others if one.headed(_PAIRED) == 2]
        alike = [one for one in others if one.words > max(2, 0.4 * first.words) and one.variety > 0.25]
        alike = [one for one in alike if not one.headed(_ABOUT_A_TEXT)]
        _offer(roles, "second", twins + named + alike + (others if kind == "pairs" else []))
        if is_guessed and second in roles.taken and roles.taken[second].at < first.at:
            roles.taken[text], roles.taken[second] = roles.taken[second], first
    return "pairs" if kind == "pairs" or second in roles.taken else "sentences"


def _take_label(roles: Roles, kind: str) -> list[str]:
    """Choose a column that is not headed as the labels, and return a warning if another would do."""
    rivals = [one for one in roles.free if 1 < one.distinct <= max(2, len(one.values) / 2)]
    rivals = [one for one in rivals if 2 * len(one.values) >= len(one.cells)]
    rivals.sort(key=lambda one: (_aside(one), kind == "words" and not one.has_letters, one.distinct, -one.at))
    equals = [one for one in rivals if _aside(one) == _aside(rivals[0])]
    if kind == "words":  # any of a treebank's columns of tags will do
        equals = [one for one in equals if one.distinct == rivals[0].distinct and one.has_letters]
    pairings = set(zip(*(one.cells for one in equals), strict=True))
    if equals[1:] and len(pairings) > equals[0].distinct:  # otherwise they only spell the same labels in other ways
        raise roles.ambiguity(_ROLES["label"], "label", sorted(equals, key=lambda one: (one.distinct, one.at)))
    _offer(roles, "label", rivals + sorted(roles.free, key=lambda one: one.distinct))
    if len(rivals) < 2:
        return []
    names = [one.name for one in rivals]
    return [
        _(
            "The labels were taken from {column}, but could be in {others}.",
            column=listed(names[:1]),
            others=listed(names[1:]),
        )
    ]


def _aside(column: Column) -> int:
    """Rank a column by its heading: a judgement of the text, something unknown, a fact about it, or bookkeeping."""
    if column.headed(_JUDGED) == 2:
        return 0
    if column.headed(_SPLIT) == 2 or {value.lower() for value in column.values} <= _PARTS:
        return 3
    return 2 if column.is_id or column.is_date or column.headed(headings.AUTHOR | headings.DATE | headings.COUNT) else 1


def _offer(roles: Roles, name: str, columns: Iterable[Column]) -> None:
    """Give a role to the first of the columns, unless one has it already."""
    if column := next(iter(columns), None):
        roles.taken.setdefault(_ROLES[name], column)


def _has_spare(roles: Roles) -> bool:
    """Say whether a column can be taken and leave one for the label."""
    return len(roles.free) > (_ROLES["label"] not in roles.taken)


def _is_grouping(column: Column) -> bool:
    """Each of its values stands in one unbroken run, and most runs are longer than a row."""
    return len(list(groupby(column.values))) == column.distinct < len(column.cells) / 1.5


_MISSING = {"", "_", "n/a", "#n/a", "nan", "null", "#value!", "#ref!", "#div/0!", "#name?"}
_MOST_LABELS = 1000


def task_of(sheet: Sheet, layout: Layout) -> Task:
    chosen = layout.chosen
    rows = sheet.rows
    warnings = sheet.warnings + layout.warnings
    label, *texts = (int(number[1:]) - 1 for number in (chosen.label, chosen.text, chosen.second) if number)
    spellings = _spellings(Counter(row.cells[label] for row in rows))
    if merged := [old for old, new in spellings.items() if old != new]:
        warnings.append(
            _(
                "{variants} counted as {labels}.",
                variants=listed(merged),
                labels=listed([spellings[old] for old in merged]),
            )
        )
    lacking = [row.line for row in rows if row.cells[label] not in spellings or not all(row.cells[at] for at in texts)]
    if lacking:
        warnings.append(
            _(
                "{name} has {rows} with no text or no label to learn from. The first is on line {line}.",
                name=sheet.table.name,
                rows=counted(len(lacking), "row"),
                line=lacking[0],
            )
        )
    if chosen.kind == "words":
        sentences = list(_sentences(rows, int(chosen.sentence[1:]) - 1 if chosen.sentence else None))
        if len(sentences) == 1:
            sentences = [[row] for row in rows]
            warnings.append(
                _(
                    "Nothing separates the sentences of {name}, so each word is read alone. Use blank lines.",
                    name=sheet.table.name,
                )
            )
        tagged = ([(row.cells[texts[0]], spellings.get(row.cells[label])) for row in one] for one in sentences)
        examples = [example for example in map(_tagged, tagged) if example.labels]
    else:
        skipped = set(lacking)
        examples = [
            Example(tuple(Text.of_sentence(plain_cell(row.cells[at])) for at in texts), (spellings[row.cells[label]],))
            for row in rows
            if row.line not in skipped
        ]
    counts = label_counts(examples)
    column = quoted(sheet.table.names[label])
    if len(counts) < 2:
        if counts:
            cause = _("The column {column} of {name} has only the label {label}.")
        else:
            cause = _("The column {column} of {name} has no label beside a text.")
        cause = cause.format(column=column, name=sheet.table.name, label=listed(list(counts)))
        raise UserError(joined(" ", [cause, _("A classifier needs two or more: add some, or choose another column.")]))
    if len(counts) > min(_MOST_LABELS, max(2, counts.total() / 2)):
        raise UserError(
            _(
                "{where} has {count:,} different values in {rows}, which is too many for labels. "
                "Choose another column, or give each label several examples.",
                where=_("The column {column} of {name}", column=column, name=sheet.table.name),
                count=len(counts),
                rows=counted(counts.total(), "row"),
            )
        )
    if lone := [name for name, count in counts.items() if count == 1]:
        warnings.append(
            _("Only one row has each of these labels, which may be typing errors: {lone}.", lone=listed(lone))
        )
    used = joined(_(" and "), (quoted(sheet.table.names[at], 24) for at in texts))
    columns = _(
        "The text is from {text_columns}, and the labels from {label_column}.",
        text_columns=used,
        label_column=quoted(sheet.table.names[label], 24),
    )
    return Task(sheet.table.name, chosen.kind, examples, warnings, columns)


def _spellings(counts: Counter[str]) -> dict[str, str]:
    """Return the commonest spelling of each label: Yes is yes, and 1.0 is 1."""
    usual: dict[str, str] = {}
    found = {}
    for label, _count in counts.most_common():
        bare = " ".join(unicodedata.normalize("NFKC", label).casefold().split())
        if (bare := re.sub(r"(?<=\d)[.,]0+$|(?<=\w)\.$", "", bare)) not in _MISSING:
            found[label] = usual.setdefault(bare, label)
    return found


def _sentences(rows: Sequence[Row], column: int | None) -> Iterator[list[Row]]:
    """An id may stand beside only its sentence's first word. A file may have a blank line after every row."""
    usual = min((row.gap for row in rows[1:]), default=0)
    numbers = [0]
    last = ""
    for row in rows:
        own = "" if column is None else row.cells[column]
        numbers.append(numbers[-1] + (row.gap > usual if column is None else own not in ("", last)))
        last = own or last
    for _number, group in groupby(zip(numbers[1:], rows, strict=True), key=lambda pair: pair[0]):
        yield [row for _number, row in group]


def _tagged(words: Sequence[tuple[str, str | None]]) -> Example:
    """A word with no tag is only context."""
    parts = []
    spans = []
    labels = []
    start = 0
    for cell, label in words:
        if word := " ".join(cell.split()):
            if label is not None:
                spans.append((start, start + len(word)))
                labels.append(label)
            parts.append(word)
            start += len(word) + 1
    return Example((Text(" ".join(parts), tuple(spans)),), tuple(labels))
