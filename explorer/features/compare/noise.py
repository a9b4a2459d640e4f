"""What a study keeps beside its models: repeats of the training, the occurrences of its words, and their file.

The file is a zip with no compression and no pickle:

noise.json       `format`, `version`, `options` (`repeats`, `vary`), `models`, `in_passages` and `words`; and
                 `occurrences`, with the `words`, `texts` and `is_cut` of `Occurrences`.
NAME.npy         The arrays of `Occurrences`: groups, sizes, starts, parts, counts and contexts.
N-words.npy      int32: each row's place in `words`.
N-vectors.npy    int8, (rows, dimensions): each vector, scaled so that its largest number is 127 or -127.

N is run * groups + group. `models` has a fingerprint for each group's model: the XXH3-64 of its first 1,000 float32
vectors, followed by its number of words in decimal. So the file follows its models when they are moved or renamed, and
is never used with others.

Version 1 has no occurrences. Its repeats are followed by as many controls, which were trained on shuffled groups.
"""

import json
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tokenize import TokenError
from typing import Any, NamedTuple

import numpy as np
import xxhash
from numpy.typing import NDArray

from explorer.features.compare.change import ChangeOptions, align, changes
from explorer.features.compare.occurrences import Occurrences
from explorer.space.space import Floats, Space
from trainers.base.errors import UserError, file_error
from trainers.base.files import written_aside
from trainers.base.options import Options, option
from trainers.base.progress import Progress, Report, silent
from trainers.base.scores import NO_VALUE, as_score
from trainers.base.wording import _

FEWEST_REPEATS = 3
FORMAT = "lexiscope-noise"
VERSION = 2
SUFFIX = ".noise"
_MANIFEST = "noise.json"
_OCCURRENCES = {"groups": "i4", "sizes": "i8", "starts": "i8", "parts": "i4", "counts": "i4", "contexts": "i1"}
_OF_HEADERS = (TokenError, SyntaxError)  # numpy lets these out
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError, RuntimeError, *_OF_HEADERS)


@dataclass(frozen=True, kw_only=True)
class NoiseOptions(Options):
    repeats: int = option(
        5,
        _("Repeats"),
        _("Each trains every group again, to show how steady its neighbours are. The test of change needs none."),
        high=100,
    )
    vary: str = option(
        "documents",
        _("Repeats differ by"),
        _(
            "'documents' draws each group's texts again, with replacement, and changes the seed. "
            "'seeds' changes only the seed."
        ),
        choices={"documents": _("Resampled texts"), "seeds": _("Seeds")},
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if 0 < self.repeats < FEWEST_REPEATS:
            raise UserError(
                _(
                    "An interval needs at least {fewest_repeats} repeats. Ask for more, or for 0.",
                    fewest_repeats=FEWEST_REPEATS,
                )
            )


class Spread(NamedTuple):
    """For each word, its mean change over some runs, and a 95% interval. NaN if too few runs had the word."""

    mean: Floats
    low: Floats
    high: Floats

    def of(self, at: int) -> tuple[float, float, float]:
        return float(self.mean[at]), float(self.low[at]), float(self.high[at])

    def written(self, at: int) -> str:
        if np.isnan(self.mean[at]):
            return NO_VALUE
        return "{} ({}–{})".format(*map(as_score, self.of(at)))


def spread(values: Floats, most: float) -> Spread:
    """Return Student's prediction interval of each column, which stays honest with few runs."""
    from scipy.special import stdtrit

    runs = np.count_nonzero(~np.isnan(values), axis=0).astype(np.float32)
    runs[runs < FEWEST_REPEATS] = np.nan
    mean = np.nansum(values, axis=0) / runs
    deviation = np.sqrt(np.nansum((values - mean) ** 2, axis=0) / (runs - 1))
    reach = (stdtrit(runs - 1, 0.975) * deviation * np.sqrt(1 + 1 / runs)).astype(np.float32)
    return Spread(mean, (mean - reach).clip(min=0), (mean + reach).clip(max=most))


def repeated_changes(
    pairs: Sequence[tuple[Space, Space]], words: Sequence[str], options: ChangeOptions, report: Report = silent
) -> Spread:
    values = np.full((len(pairs), len(words)), np.nan, np.float32)
    for run, (first, second) in enumerate(pairs):
        progress = Progress(_("Comparing the repeats"), run / len(pairs))
        report(progress)
        alignment = align(first, second)
        places = alignment.places(np.array([first.row(word) if word in first else -1 for word in words], np.intp))
        if np.count_nonzero(known := places >= 0) > 1:
            values[run, known] = changes(alignment, places[known], options, lambda _own, now=progress: report(now))  # type: ignore[misc]
    return spread(values, 2 if options.measure == "cosine" else 1)


def above_control(repeats: Spread, control: Spread) -> NDArray[np.bool_]:
    """Give the verdicts of a file of version 1. With no real difference, about 1 word in 40 passes."""
    return np.asarray(repeats.mean > control.high + 1e-6)


class Packed(NamedTuple):
    words: list[str]
    directions: NDArray[np.int8]

    @classmethod
    def of(cls, words: list[str], vectors: NDArray[np.float32]) -> "Packed":
        largest = np.abs(vectors).max(axis=1, keepdims=True)
        return cls(words, np.rint(vectors / np.where(largest > 0, largest, 1) * 127).astype(np.int8))

    def space(self) -> Space:
        return Space("a repeat", self.words, self.directions.astype(np.float32))


@dataclass(frozen=True, eq=False)
class Noise:
    """What tells the change between some models from chance.

    It keeps vectors, at one byte a number, so that any pair, measure and floor can be judged without the texts.
    """

    options: NoiseOptions
    models: list[str]  # the fingerprint of each group's model
    in_passages: bool  # a group had too few documents, so passages were drawn
    repeats: list[list[Packed]]  # by run, then by group
    occurrences: Occurrences | None  # None in version 1
    controls: list[list[Packed]] = field(default_factory=list)  # only in version 1


def fingerprint(space: Space) -> str:
    """Return a hash that is the same wherever the model is moved, and whatever it is called."""
    return xxhash.xxh3_64_hexdigest(np.ascontiguousarray(space.vectors[:1000]).tobytes() + str(len(space)).encode())


def write_noise(noise: Noise, path: Path) -> None:
    found = noise.occurrences
    assert found
    runs = [one for run in noise.repeats for one in run]
    numbers = {word: at for at, word in enumerate(dict.fromkeys(word for one in runs for word in one.words))}
    manifest = {"format": FORMAT, "version": VERSION, "options": noise.options.values(), "models": noise.models}
    manifest |= {"in_passages": noise.in_passages, "words": list(numbers)}
    manifest["occurrences"] = {"words": found.words, "texts": found.texts, "is_cut": found.is_cut}
    arrays = {name: getattr(found, name) for name in _OCCURRENCES}
    for at, one in enumerate(runs):
        arrays[f"{at}-words"] = np.array([numbers[word] for word in one.words], np.int32)
        arrays[f"{at}-vectors"] = one.directions
    with written_aside(path) as stream, zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_MANIFEST), json.dumps(manifest))  # undated, so that a repeat is the same file
        for name, values in arrays.items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True) as member:
                np.lib.format.write_array(member, np.ascontiguousarray(values), (1, 0), allow_pickle=False)


def read_noise(path: Path) -> Noise:
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = json.loads(_member(archive, _MANIFEST))
            if manifest["format"] != FORMAT:
                raise ValueError("it is another kind of file")
            if manifest["version"] > VERSION:
                raise UserError(
                    _("{name} was saved by a newer Lexiscope. Update Lexiscope to open it.", name=path.name)
                )
            options = NoiseOptions(**manifest["options"])
            models = list(map(str, manifest["models"]))
            words = list(map(str, manifest["words"]))
            in_passages = bool(manifest["in_passages"])

            def runs(start: int) -> list[list[Packed]]:
                return [
                    [_packed(archive, run * len(models) + at, words) for at in range(len(models))]
                    for run in range(start, start + options.repeats)
                ]

            if manifest["version"] > 1:
                found = _occurrences(archive, manifest["occurrences"], len(models))
                return Noise(options, models, in_passages, runs(0), found)
            if not options.repeats:
                raise ValueError("it holds no repeats")
            return Noise(options, models, in_passages, runs(0), None, runs(options.repeats))
    except OSError as error:
        raise file_error("read", path, error) from error
    except _DAMAGE as error:
        raise UserError(
            _("{name} is damaged, or holds no repeats ({error}). Test the change again.", name=path.name, error=error)
        ) from error


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    if archive.getinfo(name).compress_type != zipfile.ZIP_STORED:  # so nothing unpacks to more than the file's size
        raise ValueError(f"{name} is compressed")
    return archive.read(name)


def _array(archive: zipfile.ZipFile, name: str, kind: str) -> NDArray[Any]:
    data = _member(archive, name)
    with archive.open(name) as member:
        np.lib.format.read_magic(member)
        shape, _is_fortran, dtype = np.lib.format.read_array_header_1_0(member)
        if dtype.str[1:] != kind:
            raise ValueError(f"{name} holds the wrong kind of number")
        return np.frombuffer(data, dtype, offset=member.tell()).reshape(shape)


def _occurrences(archive: zipfile.ZipFile, facts: dict[str, Any], groups: int) -> Occurrences:
    found = Occurrences(
        words=list(map(str, facts["words"])),
        texts=list(map(int, facts["texts"])),
        is_cut=list(map(bool, facts["is_cut"])),
        **{name: _array(archive, f"{name}.npy", kind) for name, kind in _OCCURRENCES.items()},
    )
    found.check(groups)
    return found


def _packed(archive: zipfile.ZipFile, at: int, words: Sequence[str]) -> Packed:
    rows = _array(archive, f"{at}-words.npy", "i4")
    vectors = _array(archive, f"{at}-vectors.npy", "i1")
    own = [words[row] for row in rows.tolist()]
    if vectors.ndim != 2 or not vectors.size or len(own) != len(vectors) or len(set(own)) != len(own):
        raise ValueError("its words and vectors do not match")
    return Packed(own, vectors)
