"""Decides what each column of a table is for: by the user's word, then by the headings, then by the content."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from trainers.base.errors import UserError, quoted
from trainers.base.wording import _, joined
from trainers.text import headings
from trainers.text.columns import Column
from trainers.text.table import Table, listed

_PREVIEW = 8
_KEYS = headings.headings("key label name metadata item")


class Role(NamedTuple):
    title: str  # completes "the column for …"
    headings: frozenset[str] = frozenset()
    suits: Callable[[Column], float] = lambda column: 0  # by its content alone; 0 if the column cannot be this
    rivalry: float = 0.8  # a column that suits it this nearly as well as the best makes the choice ambiguous
    hint: str = ""  # on how to name its column


def _as_text(column: Column) -> float:
    """Texts are long and all different. Names of people and codes are neither."""
    if not column.has_letters:
        return 0
    is_label = column.words < 1.5 and 2 * column.distinct < len(column.cells) and not column.headed(headings.WORD)
    is_notice = not column.heading and column.boilerplate > 0.65
    is_aside = column.is_id or column.headed(headings.AUTHOR) == 2 or is_label or is_notice
    return max(0.1, column.words) * column.variety**0.5 * (0.05 if is_aside else 1)


def _as_word(column: Column) -> float:
    """Words differ from one another. Sentences say more than the ids beside them."""
    if not column.values or column.is_vector or (column.is_numeric and not column.headed(headings.WORD)):
        return 0
    if column.variety <= 0.6 or column.is_date:
        return 0.01
    if column.headed(headings.WORD) or not column.heading:
        return 8 / (1 + column.at) ** 0.1 * (0.1 if column.is_id and not column.heading else 1)
    if column.is_id:  # a store of vectors may have the word itself as its id
        return 1 if column.words > 0.9 else 0.5 / (1 + column.at) ** 0.1
    return 4 if column.headed(headings.TEXT) or column.words > 4 else 2


def _as_label(column: Column) -> float:
    """Labels are few and come again."""
    if not column.values or column.is_vector or column.is_counter:
        return 0
    if not 1 < column.distinct <= max(2, len(column.values) / 2) or column.words > 6:
        return 0.02
    return (0.3 if column.is_id or column.is_date else 1) * column.distinct**-0.5


TEXT = Role(_("the text"), headings.TEXT, _as_text)
WORD = Role(_("the words"), headings.WORD | headings.TEXT | _KEYS, _as_word, 1)
LABEL = Role(_("the labels"), headings.LABEL, _as_label)


class ColumnQuestion(NamedTuple):
    """All that the window needs to ask which column is meant."""

    file: str
    role: str  # its title
    option: str  # the keyword that takes the answer; its flag has hyphens
    names: list[str]  # of every column
    rows: list[list[str]]  # the first few
    candidates: list[int]  # places in `names`, the likeliest first


class AmbiguousColumns(UserError):
    """Several columns could have one role. Read the table again with `question.option` set to one of their names."""

    origin = ""  # the path that leads to the table, where the caller may not know it

    def __init__(self, question: ColumnQuestion, hints: Iterable[str] = ()) -> None:
        self.question = question
        self.cause = _(
            "In {name}, {role} could be in any of these columns: {columns}.",
            name=question.file,
            role=question.role,
            columns=joined(", ", (quoted(question.names[at], 24) for at in question.candidates[:12])),
        )
        flag = "--" + question.option.replace("_", "-")
        remedy = _(
            "Name one, or give its number, with {flag} ({option}= in Python).", flag=flag, option=question.option
        )
        super().__init__(joined(" ", [self.cause, remedy, *filter(None, hints)]))


class Roles:
    """Gives out the columns of one table, each at most once. Take first the roles that the user named."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.taken: dict[Role, Column] = {}

    @property
    def free(self) -> list[Column]:
        """Return the columns that hold something and have no role yet."""
        return [column for column in self.table.columns if column.values and column not in self.taken.values()]

    def candidates(self, role: Role, among: Iterable[Column] | None = None) -> list[Column]:
        """Return the best free column for the role, and those that rival it. A fitting heading outranks content."""
        scores = {column: role.suits(column) for column in (self.free if among is None else among)}
        least = 0.02 * max(scores.values(), default=0)
        possible = [column for column, score in scores.items() if score > 0 and score >= least]
        likeness = max((column.headed(role.headings) for column in possible), default=0)
        ranked = [column for column in possible if column.headed(role.headings) == likeness]
        ranked.sort(key=lambda column: -scores[column])
        return [column for column in ranked if scores[column] >= role.rivalry * scores[ranked[0]]]

    def find(self, role: Role, wanted: str = "", option: str = "") -> Column | None:
        """Give the role to the `wanted` column, or else to the one that suits it, if there is one.

        With an `option` by which the user can answer, rivals raise AmbiguousColumns. Without one, the likeliest wins.
        """
        found = [self.table.find(wanted)] if wanted.strip() else self.candidates(role)
        if found[1:] and option:
            raise self.ambiguity(role, option, found)
        if found and found[0] in self.taken.values():
            raise UserError(_("One column cannot have two roles. Choose another for {role}.", role=role.title))
        return self.taken.setdefault(role, found[0]) if found else None

    def take(self, role: Role, wanted: str = "", option: str = "") -> Column:
        """Do as `find` does, but refuse a table that has no column for the role."""
        if column := self.find(role, wanted, option):
            return column
        raise UserError(
            _(
                "{name} has no column for {role}. Its columns are {columns}. Add one, or choose another file.",
                name=self.table.name,
                role=role.title,
                columns=listed(self.table.columns),
            )
        )

    def ambiguity(self, role: Role, option: str, candidates: Iterable[Column]) -> AmbiguousColumns:
        table = self.table
        rows = [
            [cell[:200] for cell in cells] for cells in zip(*(c.cells[:_PREVIEW] for c in table.columns), strict=True)
        ]
        places = [column.at for column in candidates]
        question = ColumnQuestion(table.name, role.title, option, table.names, rows, places)
        return AmbiguousColumns(question, [role.hint, *table.warnings])
