"""The roles of the columns in a table of vectors: the word, the dimensions, a row number or a fact about the word."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median

from explorer.formats.files.choices import ReadOptions
from explorer.formats.text.row import RowShape
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _, joined
from trainers.text import headings
from trainers.text.columns import Column, number, vector_parts
from trainers.text.roles import WORD, Role, Roles
from trainers.text.table import Table, listed

_SUMS = headings.ID | headings.COUNT | headings.TOTAL | headings.headings("label")
_FACTS = _SUMS | headings.LABEL | headings.DATE
_FACTS |= headings.headings("cluster kmeans community weight norm length tfidf prob probability zipf")
_MOST_FACTS = 16
_MOST_KEYS = 7  # of a long table: the word, the dimension and a few facts
_VALUE = headings.headings("value val score loading weight valeur valor wert значение 值 値")
_ALSO_OF_WORDS = headings.headings("text phrase content texte texto testo tekst текст 文本 内容 內容 テキスト 텍스트")
_DIMENSION = headings.headings("dimension dim component variable feature axis coordinate pc 维度 次元 измерение")


def _as_vector(column: Column) -> float:
    """Of several lists, the longest is the vector, and whole numbers are likelier to be the ids of tokens."""
    return _size(column) * (1 if "." in column.values[0] else 0.001) if column.is_vector else 0


VECTOR = Role(_("the vectors"), headings.VECTOR, _as_vector, 1)


def is_index(column: Column) -> bool:
    """Say whether the column holds the row numbers that pandas and R write."""
    is_unnamed = column.heading.lower() in ("", "index", "x", "...1") and column.at < 2
    return (is_unnamed and column.is_counter) or (
        column.heading.startswith(("__index", "Unnamed:")) and column.is_whole
    )


def _is_headed_as_text(column: Column) -> bool:
    return bool(column.headed(headings.TEXT)) and not (column.headed(headings.WORD) or column.is_id)


def texts_for_ids(word: Column | None, columns: Sequence[Column]) -> Column | None:
    """Short texts come again and again, as labels do. Their heading still puts them before the ids."""
    if word is None or word.is_id or word.variety <= 0.6:
        return next((one for one in columns if _is_headed_as_text(one) and one.has_letters), word)
    return word


def shows_texts(word: Column, columns: Sequence[Column]) -> bool:
    """Say whether a table shows that its items are texts, however short they are.

    A heading such as review does. So do items that come again, under a heading such as text or beside ids that differ.
    """
    if _is_headed_as_text(word):
        return word.variety < 1 or word.headed(_ALSO_OF_WORDS) < 2
    has_ids = any(one.headed(headings.ID) and one.is_id and one.variety == 1 for one in columns)
    return has_ids and bool(word.heading) and not word.headed(headings.WORD) and word.variety < 0.9


def _are_facts(numbers: Sequence[Column]) -> bool:
    """Say whether the numbers beside texts are such as stars and prices, which are whole or have names."""
    named = [one for one in numbers if len(one.heading) > 1 and not re.search(r"\d", one.heading)]
    return len(numbers) <= _MOST_FACTS and all(one.is_whole or one in named for one in numbers)


def _size(column: Column) -> int:
    return Counter(len(vector_parts(cell)) for cell in column.values[:20]).most_common(1)[0][0]


class Layout:
    """`values` is empty if the table holds no vectors, and `word` is None for a bare matrix."""

    def __init__(self, table: Table, options: ReadOptions) -> None:
        self.table = table
        self.warnings: list[str] = []
        self.is_ours = table.names[:2] == ["word", "v1"]  # then nothing has to be guessed
        self.dimension: Column | None = None  # in a long table, which has one number on each row
        self._roles = Roles(table)
        self.word = self._roles.take(WORD, options.word_column) if options.word_column else None
        self.values = self._named_values(options.vector_column)
        if self.is_ours:
            self.word = self.word or table.columns[0]
            self.values = self.values or _numbered([one for one in table.columns if re.fullmatch(r"v\d+", one.name)])
        self.values = self.values or self._packed_values() or self._long_values()
        self.word = self.word or texts_for_ids(self._word(), self._roles.free)
        is_found = bool(self.values or options.items)
        self.values = self.values or self._dimensions()
        self.shows_texts = bool(self.word and shows_texts(self.word, table.columns))
        is_prose = self.shows_texts or bool(self.word and self.word.words > 4)
        self.has_only_facts = is_prose and not is_found and _are_facts(self.values)  # and so no vectors
        self.is_packed = len(self.values) == 1 and self.values[0].is_vector
        written = "".join(cell for column in self.values[:50] for cell in column.cells[:50])
        point = b"," if written.count(",") > written.count(".") and not self.is_packed else b"."
        self.shape = RowShape(_size(self.values[0]) if self.is_packed else len(self.values), point)
        taken = {self.word, self.dimension, *self.values}
        self.facts = [one for one in table.columns if one not in taken and self._is_fact(one)]

    def described(self) -> str:
        """Say which columns were taken."""
        vector = (
            listed(self.values)
            if len(self.values) < 3
            else joined(" … ", [listed(self.values[:1]), listed(self.values[-1:])])
        )
        parts = [(WORD.title, quoted(self.word.name))] if self.word else []
        parts.append((VECTOR.title, vector))
        return joined(", ", (_("{role} from {column}", role=role, column=column) for role, column in parts))

    def _is_fact(self, column: Column) -> bool:
        """A column that is blank so far may fill later, if it has a heading."""
        is_filled = column.heading or (column.values and not (self.table.header and column.at == 0 and column.is_whole))
        is_spare = column.is_vector and not self.is_ours
        return bool(is_filled) and not is_spare and not is_index(column) and not column.heading.startswith("__")

    def _named_values(self, wanted: str) -> list[Column]:
        if not wanted:
            return []
        first, _dots, last = (wanted, "", "") if wanted in self.table.names else wanted.partition("..")
        found = self.table.columns[self.table.find(first).at : self.table.find(last or first).at + 1]
        if not found or not all(one.is_numeric or one.is_vector for one in found):
            raise UserError(
                _(
                    "{wanted} in {name} holds no vectors. Name other columns.",
                    wanted=quoted(wanted),
                    name=self.table.name,
                )
            )
        return found

    def _packed_values(self) -> list[Column]:
        if not (column := self._roles.find(VECTOR, option="vector_column")):
            return []
        if _size(column) < len(_numbered([one for one in self._roles.free if one.is_numeric])):
            return []
        if any(other.is_vector for other in self._roles.free):
            self.warnings.append(_("Several columns hold vectors. {name} was opened.", name=quoted(column.name)))
        return [column]

    def _long_values(self) -> list[Column]:
        """Tidy data has a row for each word and dimension, so that those two columns make a grid."""
        columns = [one for one in self.table.columns if one.values and (one.heading or not is_index(one))]
        values = [one for one in columns if one.is_numeric and any((number(cell) or 0) % 1 for cell in one.values)]
        if any(one.headed(_DIMENSION) == 2 and one not in values for one in columns):
            values = [one for one in values if one.headed(_VALUE)] or values
        keys = [one for one in columns if one not in values]
        if len(values) != 1 or not 2 <= len(keys) <= _MOST_KEYS:
            return []
        numbered = [one for one in keys if one.headed(_DIMENSION) or one.mostly(lambda cell: cell[-1].isdigit())]
        axes = numbered or [one for one in keys if one.distinct > 1]
        for axis in sorted(axes, key=lambda one: (-one.headed(_DIMENSION), one.headed(headings.WORD), -one.at)):
            others = [one for one in keys if one is not axis]
            word = self.word or max(others, key=lambda one: (one.headed(headings.WORD), one.has_letters, one.distinct))
            if _is_grid(word, axis):
                self.word = word
                self.dimension = axis
                return values
        return []

    def _word(self) -> Column | None:
        """Words may be numbers, as the nodes of a graph are, but not fractions."""
        columns = [one for one in self._roles.free if one not in self.values]
        texts = [one for one in columns if not one.is_numeric or one.is_whole]
        best = self._roles.candidates(WORD, texts)
        if best and best[0].variety > 0.6:
            numbers = [one for one in columns if one.is_numeric]
            has_only_facts = best[0].words > 4 and not self.values and _are_facts(numbers)
            if best[1:] and self.table.header and not has_only_facts:
                raise self._roles.ambiguity(WORD, "word_column", best)
            return best[0]
        has_values = bool(self.values) or not all(one.is_whole for one in columns if one.is_numeric)
        ids = [one for one in columns if one.at < 2 and one.is_whole and one.variety == 1 and has_values]
        ids = [one for one in ids if not (self.table.header and is_index(one))]
        first = self.table.columns[0]
        mixed = [first] if first.is_numeric and any(cell.isalpha() and cell != "inf" for cell in first.values) else []
        return next(iter(ids + best + mixed), None)

    def _dimensions(self) -> list[Column]:
        """Counts and ids are numbers too, but would swamp the vector."""
        table = self.table
        columns = [one for one in table.columns if one.is_numeric and one is not self.word]
        if table.header or self.word:
            columns = [one for one in columns if not is_index(one) and (one.heading or one.at or not table.header)]
        if len(numbered := _numbered(columns)) > max(1, len(columns) / 2):
            self._set_aside([one for one in columns if one not in numbered and not one.is_whole])
            return numbered
        whole = [one for one in columns if one.is_whole]
        facts = [one for one in columns if one.headed(_FACTS) > (0 if one.is_whole else 1)]
        facts = [one for one in facts if not one.heading[-1].isdigit()]
        if len(whole) == len(columns) > 4 or sum(one.heading.isalpha() for one in columns) > _MOST_FACTS:
            facts = [one for one in facts if one.is_whole and 2 * len(whole) < len(columns)]
            facts += [one for one in _beside_a_matrix(columns, self.word) if one not in facts]
        if len(table.sample) > 4 and len(whole) <= 2 and self.word:  # only where the difference is plain
            codes = [one for one in whole if one.distinct > 1 and len(columns) > _MOST_FACTS]
            facts += [one for one in whole if (max(map(len, one.values)) > 1 or one in codes) and one not in facts]
        if len(table.sample) > 4 and self.word:
            facts += [one for one in _outsized(columns) if one not in facts]
        if len(facts) == len(columns):
            return columns
        self._set_aside(facts)
        return [one for one in columns if one not in facts]

    def _set_aside(self, columns: Sequence[Column]) -> None:
        if columns:
            self.warnings.append(
                _("Kept as metadata, and not as part of the vector, the numbers in: {listed}.", listed=listed(columns))
            )


def _is_grid(word: Column, axis: Column) -> bool:
    count = len(axis.cells)
    fewer, more = sorted([word.distinct, axis.distinct])
    gaps = 0.5 if axis.headed(_DIMENSION) else 1
    least = 4 if fewer > 1 else 250  # the first rows may all be of one word, or of one dimension
    pairs = set(zip(word.cells, axis.cells, strict=True))
    return len(pairs) >= 0.9 * count and count > gaps * (fewer - 1) * more and count >= least


def _beside_a_matrix(columns: Sequence[Column], word: Column | None) -> list[Column]:
    """Where words head the dimensions, time and number may be among them. A count or a total stands at one end."""
    own = set(word.cells[:-1] if word else ())  # the last row may be that of the totals
    inner = [one for one in columns if one.headed(_SUMS) < 2 or one.heading in own]
    return [one for one in columns if inner and not inner[0].at <= one.at <= inner[-1].at]


def _outsized(columns: Sequence[Column]) -> list[Column]:
    """Return the columns, whatever they are headed, whose numbers are positive and dwarf the signed ones."""
    samples = {column: [number(cell) or 0.0 for cell in column.values[:20]] for column in columns}
    signed = [abs(value) for sample in samples.values() if min(sample) < 0 for value in sample]
    largest = max(signed, default=float("inf"))
    return [column for column, sample in samples.items() if min(sample) >= 0 and median(sample) > 20 * largest]


def _numbered(columns: Sequence[Column]) -> list[Column]:
    """Return the largest family of headings such as d1, d2, d3, in the order of their numbers."""
    families: dict[str, list[tuple[int, Column]]] = {"": []}
    for column in columns:
        if match := re.fullmatch(r"(\D*)(\d{1,9})(\D*)", column.heading):
            families.setdefault(f"{match[1]}#{match[3]}", []).append((int(match[2]), column))
    largest = max(families.values(), key=len)
    return [column for _number, column in sorted(largest, key=lambda pair: pair[0])]
