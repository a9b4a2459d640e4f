"""One table that Spark, Dask, Arrow, DuckDB, BigQuery or Hugging Face has saved as several files."""

import re
from collections.abc import Iterable

from trainers.base.wording import _
from trainers.text.items import Item

_ENDING = r"\.(?P<ending>parquet|csv|jsonl?|part)"
_NAMES = [
    rf"(?P<set>.*)-(?P<number>\d+)-of-(?P<count>\d+)(?:-\w+)?{_ENDING}",  # train-00001-of-00003.parquet
    rf"(?P<set>.*)(?P<number>0{{6}}\d{{6}}){_ENDING}",  # words-000000000001.json
    rf"part[-._](?:r-)?(?P<number>\d+)(?:[-.][\w.-]*)?{_ENDING}",  # part.1.parquet
    rf"(?P<number>00\d\d+|\d+(?=\.part)){_ENDING}",  # 0001.parquet, 1.part
    r"data_(?P<number>\d+)\.parquet",
    r"part-(?:r-)?(?P<number>\d{5})",
]


def _parts_of(name: str) -> dict[str, str]:
    matches = (re.fullmatch(pattern, name.removesuffix(".gz")) for pattern in _NAMES)
    return next((match.groupdict() for match in matches if match), {})


def shard_of(name: str) -> tuple[str, int] | None:
    """Return what a file's name shares with the other shards of its table, and its number among them."""
    if not (parts := _parts_of(name)):
        return None
    number = int(parts.pop("number"))
    return " ".join(parts.values()), number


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
    count = int(_parts_of(names[0]).get("count", 0))
    if len(names) >= count:
        return []
    advice = _("Only {found} of the {count} files of this table are here. Download the rest to get every word.")
    return [advice.format(found=len(names), count=count)]
