"""Keeps large spaces as raw matrices, which are mapped into memory the next time.

An entry is KEY.json, which starts with a line holding the hash of its rest, and the KEY-….f32 files that it names.
Whatever is wrong with an entry makes it a miss, and the source is read again.
Each of the files that `projection/map_cache.py` writes is an entry too.
"""

import json
import os
import re
import secrets
import shutil
import sys
import time
from collections import defaultdict
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import xxhash

from explorer.formats.rows import limits
from explorer.formats.rows.matrix import mapped, write_whole
from explorer.space.space import Floats, Space
from explorer.space.text_space import TextSpace
from explorer.version import VERSION
from trainers.base.progress import Progress, Report
from trainers.base.threads import cores, in_order
from trainers.base.wording import _, from_json, to_json
from trainers.corpus.subwords import Subwords
from trainers.text.items import Stamp, stamp

_OURS = re.compile(r"([0-9a-f]{32})(\.json|\.map|\.check|\.regions|\.latest|-[0-9a-f]{8}\.f32)")
_EDITION = 5  # raise it whenever a reader comes to give another result for the same file
_SPARE_DISK = 1_000_000_000
_ABANDONED_AFTER = 24 * 3600
_HASHED_AT_ONCE = 1 << 24


class Cache:
    def __init__(self, folder: Path, most_bytes: int) -> None:
        self.folder = folder
        self.most_bytes = most_bytes

    def size(self) -> int:
        return sum(status.st_size for files in self._entries().values() for status in files.values())

    def loose_matrices(self) -> dict[Path, os.stat_result]:
        """List those of no entry. They are being read, or a reader was killed, or Windows kept them from a `trim`."""
        entries = self._entries().values()
        loose = (files for files in entries if all(path.suffix == ".f32" for path in files))
        return {path: status for files in loose for path, status in files.items()}

    def remove_abandoned(self) -> None:
        for path, status in self.loose_matrices().items():
            # Windows itself keeps the file of a reader that is still at work.
            if sys.platform == "win32" or time.time() - status.st_mtime > _ABANDONED_AFTER:
                _removed(path)

    def trim(self, to_bytes: int, sparing: str = "") -> None:
        """Delete the entries that were used longest ago. A space that is open stays usable."""
        self.remove_abandoned()
        entries = self._entries()
        size = self.size()
        for key in sorted(entries, key=lambda key: max(status.st_mtime for status in entries[key].values())):
            for path, status in entries[key].items() if key != sparing and (size > to_bytes or not to_bytes) else ():
                size -= status.st_size if _removed(path) else 0

    def _entries(self) -> dict[str, dict[Path, os.stat_result]]:
        entries: dict[str, dict[Path, os.stat_result]] = defaultdict(dict)
        with suppress(OSError):
            for path in self.folder.iterdir():
                with suppress(OSError):
                    if match := _OURS.fullmatch(path.name):
                        entries[match[1]][path] = path.stat()
        return {key: files for key, files in entries.items() if files}


class Entry:
    """One space's place in the cache, and the `Shelf` on which it is read. Call `close` at the end."""

    def __init__(self, cache: Cache, path: Path, limit: int | None, report: Report) -> None:
        self._cache = cache
        self._report = report
        self._name = path.name
        self._key = xxhash.xxh3_128_hexdigest(ascii((VERSION, _EDITION, os.path.abspath(path), limit)).encode())
        self._manifest = cache.folder / f"{self._key}.json"
        self._unwanted: list[BinaryIO] = []
        self._shelved: list[tuple[BinaryIO, Floats]] = []

    def load(self) -> Space | None:
        with suppress(OSError, ValueError, KeyError):
            checksum, _newline, body = self._manifest.read_bytes().partition(b"\n")
            if checksum.decode() == xxhash.xxh3_64_hexdigest(body):
                facts, *lists = map(json.loads, body.split(b"\n"))
                if all(stamp(path) == earlier for path, earlier in facts["stamps"].items()):
                    space = self._space(facts, [word for part in lists for word in part])
                    space.files = tuple(map(Path, facts["files"]))
                    space.is_cut_short = facts["is_cut_short"]
                    space.size_advice = facts["size_advice"]
                    space.columns_taken = from_json(facts["columns_taken"])
                    with suppress(OSError):
                        os.utime(self._manifest)
                    return space
        for path in self._cache.folder.glob(f"{self._key}*") if os.path.isdir(self._cache.folder) else ():
            _removed(path)
        return None

    def new_file(self, expected_bytes: int) -> BinaryIO | None:
        cache = self._cache
        with suppress(OSError):
            cache.folder.mkdir(parents=True, exist_ok=True)
            if expected_bytes <= min(cache.most_bytes, shutil.disk_usage(cache.folder).free - _SPARE_DISK):
                file = open(cache.folder / f"{self._key}-{secrets.token_hex(4)}.f32", "x+b", buffering=0)  # noqa: SIM115
                self._unwanted.append(file)
                return file
        return None

    def shelve(self, file: BinaryIO, matrix: Floats) -> None:
        self._shelved.append((file, matrix))

    def save(self, space: Space, stamps: dict[str, Stamp]) -> None:
        subwords = space.subwords
        if subwords and subwords.places is not None:  # a trained model, whose own file opens as quickly
            return
        if isinstance(space, TextSpace):  # an entry holds only words
            return
        matrices = [space.vectors, *([subwords.table] if subwords else [])]
        size = sum(matrix.nbytes for matrix in matrices)
        if not limits.SMALL < size <= self._cache.most_bytes:
            return
        with suppress(OSError):
            files = [self._file_of(matrix) for matrix in matrices]
            facts = {
                "stamps": stamps,
                "files": list(map(str, space.files)),
                "name": space.name,
                "warnings": [to_json(warning) for warning in space.warnings],
                "is_cut_short": space.is_cut_short,
                "size_advice": space.size_advice,
                "columns_taken": to_json(space.columns_taken),
                "dimensions": space.dimensions,
                "columns": {name: column.values for name, column in space.columns.items()},
                "aliases": space.aliases,
                "counts": None if space.counts is None else space.counts.tolist(),
                "ngram_lengths": subwords and [subwords.shortest, subwords.longest],
                "ngram_hashes": subwords and subwords.hashes,
                "matrices": [[Path(f.name).name, self._hash(m)] for f, m in zip(files, matrices, strict=True)],
            }
            # In parts, so that other threads get a turn while it is written and read.
            lists = (space.words[at : at + 50_000] for at in range(0, len(space), 50_000))
            body = b"\n".join(json.dumps(part).encode() for part in chain([facts], lists))
            if size + len(body) <= self._cache.most_bytes:
                with open(self._manifest, "wb") as manifest:
                    manifest.writelines([xxhash.xxh3_64_hexdigest(body).encode(), b"\n", body])
                for file in files:
                    file.close()
                    self._unwanted.remove(file)
                self._cache.trim(self._cache.most_bytes, sparing=self._key)

    def close(self) -> None:
        for file in self._unwanted:
            file.close()
            _removed(Path(file.name))

    def _file_of(self, matrix: Floats) -> BinaryIO:
        for file, shelved in self._shelved:
            if shelved is matrix:
                return file
        if (new := self.new_file(matrix.nbytes)) is None:
            raise OSError("no room")
        write_whole(new, matrix)
        return new

    def _space(self, facts: dict[str, Any], words: list[str]) -> Space:
        matrices = []
        for name, checksum in facts["matrices"]:
            with open(self._cache.folder / name, "rb") as file:
                matrices.append(mapped(file, facts["dimensions"]))
            if self._hash(matrices[-1]) != checksum:
                raise ValueError("corrupted")
        subwords = None
        if matrices[1:]:
            shortest, longest = facts["ngram_lengths"]
            subwords = Subwords(shortest, longest, matrices[1], hashes=facts["ngram_hashes"])
        extras = {"columns": facts["columns"], "aliases": facts["aliases"], "subwords": subwords}
        counts = np.array(facts["counts"], np.int64) if facts.get("counts") else None
        return Space(
            facts["name"], words, matrices[0], [from_json(one) for one in facts["warnings"]], counts=counts, **extras
        )

    def _hash(self, matrix: Floats) -> str:
        flat = matrix.reshape(-1)
        whole = xxhash.xxh3_64()
        starts = range(0, len(flat), _HASHED_AT_ONCE)

        def part(start: int) -> bytes:
            hasher = xxhash.xxh3_64()
            hasher.update(flat[start : start + _HASHED_AT_ONCE].data)
            return hasher.digest()

        for done, digest in enumerate(in_order(part, starts, min(4, cores())), 1):
            whole.update(digest)
            self._report(Progress(_("Checking {name}", name=self._name), done / len(starts)))
        return whole.hexdigest()


def _removed(path: Path) -> bool:
    try:
        path.unlink()
    except OSError:  # Windows keeps a file that is mapped
        return False
    return True
