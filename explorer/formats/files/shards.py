"""One table that Spark, Dask, Arrow, DuckDB or Hugging Face has saved as several files."""

import re
from collections.abc import Iterable

from trainers.base.wording import _
from trainers.text.items import Item

_SHARD = re.compile(
    r"(?:(?P<set>.*)-(?P<of>\d+)-of-(?P<count>\d+)(?:-\w+)?"  # train-00001-of-00003.parquet
    r"|(?:part[-._](?:r-)?|data_(?=\d+\.parquet))(?P<part>\d+)(?:[-.][\w.-]*)?"  # part.1.parquet, data_1.parquet
    r"|(?P<bare>00\d\d+|\d+(?=\.part)))"  # 0001.parquet, 1.part
    r"\.(?P<ending>parquet|csv|jsonl?|part)(?:\.gz)?"
)


def shard_of(name: str) -> tuple[str, int] | None:
    """Return what a file's name shares with the other shards of its table, and its number among them."""
    if found := _SHARD.fullmatch(name):
        number = found["of"] or found["part"] or found["bare"]
        return f"{found['set']} {found['count']} {found['ending']}", int(number)
    return None


def shards(item: Item) -> list[Item]:
    """Return the files that make one table with this one, in order."""
    if not (own := shard_of(item.name)):
        return [item]
    numbered = ((shard_of(other.name), other) for other in [item, *item.beside().values()])
    kin = [(shard[1], other) for shard, other in numbered if shard and shard[0] == own[0]]
    return [other for _number, other in sorted(kin, key=lambda pair: (pair[0], pair[1].name))]


def missing_shards(parts: Iterable[Item]) -> list[str]:
    """Return a warning if the names of the shards say that there are more."""
    names = [part.name for part in parts]
    found = _SHARD.fullmatch(names[0])
    if found and found["count"] and len(names) < int(found["count"]):
        return [
            _(
                "Only {found} of the {count} files of this table are here. Download the rest to get every word.",
                found=len(names),
                count=int(found["count"]),
            )
        ]
    return []
