"""Trains the groups of a folder alike, reads their occurrences for the test of change, and trains them again.

Skip-gram takes half its usual learning rate when every group has 100,000 words, because larger steps leave more to the
seed. Between the bundled messages of 1790-1872 and 1915-2000, after 5 passes, the changes found with two seeds
correlate at 0.92 with the lower rate and at 0.74 with the usual one. Smaller groups need the larger steps: with 37,000
words, the lower rate missed most planted changes.

Further passes part the vectors but add noise. On the same periods, 5, 8 (the default) and 13 passes give a mean
pairwise cosine of about 0.57, 0.38 and 0.22, and two seeds' changes correlate at 0.92, 0.86 and 0.80.
"""

import itertools
import math
import os
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from explorer.features.compare.contexts import find_occurrences
from explorer.features.compare.documents import AS_DEALT, Deck, Hand, resampled
from explorer.features.compare.groups import Group, Split, split_folder
from explorer.features.compare.noise import SUFFIX as NOISE_SUFFIX
from explorer.features.compare.noise import Noise, NoiseOptions, Packed, fingerprint, write_noise
from explorer.features.compare.state import ADDRESSES, Design, GroupTraining
from explorer.features.concordance.passages import TextsMissing, missing_sources, read_otherwise
from explorer.features.concordance.state import PassagesState
from explorer.features.train import library
from explorer.features.train.training import corpus_paths, learn_model
from explorer.formats.kinds.trained import as_space
from explorer.formats.reading import read_space
from explorer.places import ASSETS
from explorer.space.health import CROWDED, mean_cosine
from trainers import catalog
from trainers.base.errors import UserError, counted, quoted
from trainers.base.files import free_path, home, make_folder
from trainers.base.progress import Cancelled, Phase, Progress, Report, silent
from trainers.base.threads import cores
from trainers.base.wording import _
from trainers.corpus.sources import with_language
from trainers.model import SUFFIX, Model, Record, checking, load_model, save_model
from trainers.models.options import TrainOptions
from trainers.segment.spacing import Spacer

REPEATABLE = GroupTraining.specs()["method"].choices  # quick to train, and their counts are of the whole text
_PARTED = 0.33  # the mean pairwise cosine that a second training aims for
_T = TypeVar("_T")


def together(tasks: Sequence[Callable[[Report], _T]], stage: str, threads: int, report: Report) -> list[_T]:
    """Run several tasks at once, as one stage of progress. When one fails or is cancelled, the others stop."""
    shares = [0.0] * len(tasks)
    lock = threading.Lock()
    failures: list[BaseException] = []

    def run(at: int) -> _T:
        def relay(progress: Progress) -> None:
            with lock:
                if failures:
                    raise Cancelled
                if progress.phase is Phase.TRAINING and progress.fraction:
                    shares[at] = progress.fraction
                report(Progress(stage, sum(shares) / len(shares)))

        try:
            relay(Progress(stage))
            return tasks[at](relay)
        except BaseException as error:
            failures.append(error)
            raise

    with ThreadPoolExecutor(threads or min(8, cores()), "kernel") as pool:
        try:
            futures = [pool.submit(run, at) for at in range(len(tasks))]
            while wait(futures, 0.1).not_done:  # briefly, since Windows lets no Ctrl+C into a long wait
                pass
        except BaseException as error:
            failures.insert(0, error)
    if failures:
        raise failures[0]
    return [future.result() for future in futures]


class GroupsChanged(UserError):
    """The folder no longer gives the groups that the user saw."""


def folder_of(design: Design) -> Path:
    return (
        ASSETS / ADDRESSES if design.folder == ADDRESSES else Path(os.path.abspath(os.path.expanduser(design.folder)))
    )


def find_groups(design: Design, report: Report = silent) -> Split:
    table = Path(design.table).expanduser() if design.table else None
    return split_folder(folder_of(design), design.split, table, design.training, report)


def model_paths(groups: Sequence[Group], out: Path, lead: str = "") -> list[Path]:
    """Name a different file for each group, even where case is ignored."""
    stems: list[str] = []
    for group in groups:
        stem = f"{lead} {library.file_stem(group.name)}".lstrip()
        names = (f"{stem} {n}" if n > 1 else stem for n in itertools.count(1))
        stems.append(next(name for name in names if name.lower() not in map(str.lower, stems)))
    return [out / f"{stem}{SUFFIX}" for stem in stems]


def library_paths(design: Design, groups: Sequence[Group]) -> list[Path]:
    """Free names in the library, which all begin alike."""
    name = library.file_stem(folder_of(design).name)[:16].rstrip(" .")
    out = library.new_model_path(name).parent
    attempts = (model_paths(groups, out, f"{name} ({n})" if n > 1 else name) for n in itertools.count(1))
    return next(paths for paths in attempts if not any(map(os.path.exists, paths)))


def train_groups(design: Design, groups: Sequence[Group], paths: Sequence[Path], report: Report = silent) -> None:
    """Nothing is saved until all are trained.

    At its lower rate skip-gram makes few passes, and trains again with more if the vectors have not parted.
    """
    documents = [document.path for group in groups for document in group.documents]
    training = with_language(documents, design.training, report)  # every group is cut by the same rules
    fewest_words = min(one.words for one in groups)

    def train(group: Group, options: TrainOptions, report: Report) -> Model:
        try:
            model = learn_model(training.method, [document.path for document in group.documents], options, report)
        except UserError as error:
            raise UserError(
                _("The group {name} cannot be trained. {error}", name=quoted(group.name), error=error)
            ) from error
        corpus = f"{folder_of(design).name}: {group.name}"
        warnings = [*group.cautions, *model.record.warnings]
        return replace(model, record=replace(model.record, corpus=corpus, warnings=warnings))

    def train_all(training: GroupTraining, stage: str) -> list[Model]:
        options = training.for_one_model(fewest_words)
        return together([partial(train, group, options) for group in groups], stage, training.threads, report)

    models = train_all(training, _("Training the groups"))
    if training.is_steady(fewest_words) and not training.epochs and (passes := _passes_to_part(models)):
        models = train_all(replace(training, epochs=passes), _("Training the groups again, with more epochs"))
    report(Progress(_("Saving")))
    for model, path in zip(models, paths, strict=True):
        save_model(model, path)


def _passes_to_part(models: Sequence[Model]) -> int | None:
    """Return more passes if any model's vectors all point one way. Their mean cosine falls about as 1 / passes."""
    cosine = max(mean_cosine(as_space(model, "group")) or 0 for model in models)
    if cosine < CROWDED:
        return None
    return math.ceil(int(models[0].record.options["epochs"]) * min(2, cosine / _PARTED))


def check_groups(design: Design, shown: Sequence[Group], report: Report = silent) -> None:
    try:
        is_same = find_groups(design, report).groups == list(shown)
    except UserError:
        is_same = False
    if not is_same:
        raise GroupsChanged(
            _(
                "The folder or the table has changed since the groups were shown, so nothing was trained. Check the "
                "groups, then press Train the groups again."
            )
        )


def train_in_library(design: Design, groups: Sequence[Group], report: Report = silent) -> list[str]:
    paths = library_paths(design, groups)
    train_groups(design, groups, paths, report)
    return list(map(str, paths))


def following(origins: Sequence[str | Path], places: PassagesState, folder: str | Path | None) -> PassagesState:
    """Add the places of the models' missing texts that the folder holds."""
    records = filter(None, (library.record_of(Path(origin).expanduser()) for origin in origins if folder))
    missing = list(dict.fromkeys(source for record in records for source in missing_sources(record, places)))
    return places.located(missing, Path(folder).expanduser()) if folder and missing else places


def records_to_repeat(origins: Sequence[str | Path], places: PassagesState) -> list[Record]:
    """Return the records, with sources where the texts are now.

    Refuse spaces that cannot be trained again, or alike.
    """
    records = []
    for origin in origins:
        record = library.record_of(Path(origin).expanduser())
        name = Path(origin).name.removesuffix(SUFFIX)
        if record is None or not record.sources:
            raise UserError(
                _(
                    "The test of change reads the texts, and those of {name} are not known. "
                    "Train the spaces from their texts.",
                    name=name,
                )
            )
        if record.method not in REPEATABLE:
            raise UserError(
                _(
                    "{name} is too slow to train many times. Train it with skip-gram, CBOW, fastText, GloVe or PPMI.",
                    name=name,
                )
            )
        if missing := missing_sources(record, places):
            raise TextsMissing(name, missing)
        records.append(replace(record, sources=list(map(places.place_of, record.sources))))
    own = {"seed": 0, "threads": 0, "epochs": 0}  # the usual number of passes depends on a model's own text
    settings = [{"method": one.method} | one.options_used | own for one in records]
    if unlike := [name for name, value in settings[0].items() if any(one.get(name) != value for one in settings)]:
        raise UserError(
            _(
                "The models differ in the option {option}, so they cannot be tested together. Train them alike.",
                option=unlike[0].replace("_", "-"),
            )
        )
    return records


def change_in_texts(origin: str | Path, places: PassagesState, report: Report = silent) -> str:
    """Empty if the model's texts still give the count of every word that it has. Otherwise it says what differs."""
    from trainers.corpus.reading import read_corpus  # loads numba

    model = load_model(Path(origin).expanduser())
    name = Path(origin).name.removesuffix(SUFFIX)
    if missing := missing_sources(record := model.record, places):
        return TextsMissing(name, missing).cause
    paths = corpus_paths(list(map(places.place_of, record.sources)))
    options = catalog.text_options(record, name)
    changed = _("The texts of {name} have changed since it was trained.", name=name)
    if "language" not in record.options:
        changed = read_otherwise(name)
    try:
        with read_corpus(
            paths, options, lambda done: report(Progress(_("Checking the texts"), done.fraction)), Spacer(options)
        ) as corpus:
            tokens = corpus.token_count
            counts = dict(zip(corpus.words, corpus.counts.tolist(), strict=True))
    except UserError as error:
        return _("The texts of {name} cannot be read as they were. {error}", name=name, error=error)
    if tokens != record.tokens:
        return _(
            "{changed} It counted {words}, and they now hold {tokens:,}.",
            changed=changed,
            words=counted(record.tokens, "word"),
            tokens=tokens,
        )
    for word, count in zip(model.words, model.counts.tolist(), strict=True):
        if counts.get(word) != count:
            return _(
                "{changed} They no longer hold {word} {times}.",
                changed=changed,
                word=quoted(word),
                times=counted(count, "time"),
            )
    return ""


def measure_noise(
    origins: Sequence[str | Path],
    options: NoiseOptions,
    places: PassagesState,
    threads: int = 0,
    report: Report = silent,
) -> Noise:
    """Read the models' texts for the test of change, and train any repeats.

    A repeat has the size, and takes the number of passes, of the model that it stands for.
    """
    records = records_to_repeat(origins, places)
    method = records[0].method
    if method == "ppmi" and options.repeats and options.vary == "seeds":
        raise UserError(_("PPMI hardly depends on its seed. Repeat over resampled texts."))
    with checking(Path(origins[0]).name):
        trainings = [catalog.METHODS[method].options.from_values(one.options_used) for one in records]
    training = trainings[0]
    for origin in origins:
        if change := change_in_texts(origin, places, report):
            raise UserError(
                _(
                    "{change} The test would be of other texts. Put the texts back as they were, or train again.",
                    change=change,
                )
            )
    random = np.random.default_rng(training.seed)
    texts = [corpus_paths(one.sources) for one in records]
    with closing(Deck(texts, training, report)) as deck, scratch_folder() as folder:
        found = find_occurrences(deck, training, Path(folder), report)
        hands = deck.hands * options.repeats
        if options.vary == "documents":
            hands = [resampled(hand, random) for hand in hands]

        def train(hand: Hand, settings: TrainOptions, path: Path, report: Report) -> Packed:
            deck.write(hand, path)
            model = catalog.train(method, [path], settings, report)
            path.unlink()
            assert model.vectors is not None
            return Packed.of(model.words, model.vectors)

        seeds = random.integers(2**31 - 1, size=len(hands)).tolist()
        tasks = [
            partial(
                train,
                hand,
                own.from_values(own.values() | AS_DEALT | {"seed": seed, "threads": 1}),
                Path(folder, f"repeat {at}"),
            )
            for at, (hand, seed, own) in enumerate(zip(hands, seeds, trainings * options.repeats, strict=True))
        ]
        models = together(tasks, _("Training the repeats"), threads, report)
    runs = [models[at : at + len(records)] for at in range(0, len(models), len(records))]
    prints = [fingerprint(read_space(Path(origin))) for origin in origins]
    return Noise(options, prints, any(deck.is_cut), runs, found)


def measure_at_home(
    origins: Sequence[str], options: NoiseOptions, places: PassagesState, threads: int, report: Report = silent
) -> str:
    folder = home() / "studies"
    name = library.file_stem(Path(origins[0]).stem)
    make_folder(folder)
    noise = measure_noise(origins, options, places, threads, report)
    path = free_path(folder, name, NOISE_SUFFIX)
    write_noise(noise, path)
    return str(path)


def scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="lexiscope-", ignore_cleanup_errors=True)
