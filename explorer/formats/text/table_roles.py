"""Decides what each column of a table is for: the word, a dimension, a row number or a fact about the word."""

import re

from explorer.formats.text.cells import LONGEST_OPENED, MISSING, WORD_NAMES, column_names
from explorer.formats.text.row import is_number

_NOT_DIMENSIONS = re.compile(r"(?i)id|idx|index|n|count|freq(uency)?|rank|cluster|label|class|year|unnamed.*")


def _is_counter(cells: tuple[bytes, ...]) -> bool:
    return any(all(cell.strip() == b"%d" % at for at, cell in enumerate(cells, start)) for start in (0, 1))


def are_whole(cells: tuple[bytes, ...]) -> bool:
    return all(cell.strip().isdigit() or not cell.strip() for cell in cells)


def is_ours(header: list[bytes] | None) -> bool:
    """Whether Lexiscope wrote the table, in which case nothing about it has to be guessed."""
    return (header or [])[:2] == [b"word", b"v1"]


class Roles:
    """`body` holds the first rows by column. `packed` columns have a whole vector in each cell."""

    def __init__(
        self,
        body: list[tuple[bytes, ...]],
        header: list[bytes] | None,
        numeric: list[int],
        packed: list[int],
        point: bytes,
    ) -> None:
        self.body, self.header, self.numeric, self.packed, self.point = body, header, numeric, packed, point
        self.names = column_names(header or [b""] * len(body))
        self.texts = [at for at in sorted(set(range(len(body))) - {*numeric, *packed}) if b"".join(body[at]).strip()]
        self.warnings: list[str] = []
        self.is_ours = is_ours(header)
        self.word = self._word()
        own = self._numbered([at for at in numeric if self.is_ours and re.fullmatch(r"v\d+", self.names[at])])
        self.values = self._longest(packed) or own or self._dimensions([at for at in numeric if at != self.word])
        headed = {at for at, name in enumerate(header or []) if name}  # though blank so far, they may fill later
        others = sorted({*self.texts, *numeric, *headed} - {self.word, *self.values, *packed})
        self.facts = {self.names[at]: at for at in others if not self._is_index(at)}

    def _is_index(self, at: int) -> bool:
        """The row numbers that pandas and R write first."""
        if self.header:
            return at < 2 and are_whole(self.body[at]) and self.header[at].lower() in (b"", b"unnamed: 0", b"index")
        return at == 0 and _is_counter(self.body[0])

    def _word(self) -> int | None:
        """Words differ from one another. They may be numbers, as the nodes of a graph are, but not fractions."""
        if self.is_ours:
            return 0
        named = [
            at
            for at, name in enumerate(self.header or [])
            if name.lower() in WORD_NAMES and (at in self.texts or (at in self.numeric and not self._are_values(at)))
        ]
        ids = [at for at in self.numeric[:2] if at < 2 and self._are_ids(at)]
        distinct = [at for at in named + self.texts + ids if len(set(self.body[at])) > 0.6 * len(self.body[at])]
        if best := distinct or named or self.texts:
            return best[0]
        is_mixed = not all(is_number(cell.strip(), self.point) or cell.lower() in MISSING for cell in self.body[0])
        return 0 if 0 in self.numeric and is_mixed else None

    def _are_values(self, at: int) -> bool:
        return 2 * sum(self.point in cell for cell in self.body[at]) > len(self.body[at])

    def _are_ids(self, at: int) -> bool:
        cells = self.body[at]
        is_row_number = self.header and self._is_index(at) and _is_counter(cells)
        has_values = self.packed or not all(are_whole(self.body[other]) for other in self.numeric)
        return bool(are_whole(cells) and len(set(cells)) == len(cells) and has_values and not is_row_number)

    def _dimensions(self, columns: list[int]) -> list[int]:
        """Counts and ids are numbers too, but would swamp the vector."""
        columns = [at for at in columns if not self._is_index(at) or (self.word is None and not self.header)]
        if len(numbered := self._numbered(columns)) > max(1, len(columns) / 2):
            if guessed := [at for at in sorted(set(columns) - set(numbered)) if not are_whole(self.body[at])]:
                self._set_aside(guessed)
            return numbered
        whole = [at for at in columns if are_whole(self.body[at])]
        if self.header:
            facts = [at for at in whole if _NOT_DIMENSIONS.fullmatch(self.names[at])]
        else:  # only where the difference is plain: many rows, and no other whole number among them
            plain = len(self.body[0]) > 4 and len(whole) <= 2 and self.word is not None
            facts = [at for at in whole if plain and max(map(len, self.body[at])) > 1] if whole != columns else []
        if facts and facts != columns:
            self._set_aside(facts)
        return columns if facts == columns else sorted(set(columns) - set(facts))

    def _longest(self, packed: list[int]) -> list[int]:
        chosen = sorted(packed, key=lambda at: -len(self.body[at][-1]))[:1]
        if packed[1:]:
            self.warnings.append(LONGEST_OPENED.format(name=self.names[chosen[0]]))
        return chosen

    def _numbered(self, columns: list[int]) -> list[int]:
        """The largest family of headings such as d1, d2, d3, in the order of their numbers."""
        families: dict[bytes, list[tuple[int, int]]] = {b"": []}
        for at in columns if self.header else ():
            if self.header and (match := re.fullmatch(rb"(\D*)(\d{1,9})(\D*)", self.header[at])):
                families.setdefault(match[1] + b"#" + match[3], []).append((int(match[2]), at))
        largest = max(families.values(), key=len)
        return [at for _, at in sorted(largest)]

    def _set_aside(self, columns: list[int]) -> None:
        listed = ", ".join(self.names[at] for at in columns[:10])
        self.warnings.append(f"Kept as metadata, and not as part of the vector, the numbers in: {listed}.")
