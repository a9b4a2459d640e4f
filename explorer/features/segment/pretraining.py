"""What pre-trained character vectors buy the window network, over several seeds and amounts of training text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

import numpy as np

from trainers.base.errors import UserError, counted, quoted
from trainers.base.options import Options, option
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.corpus import Joined
from trainers.model import Model
from trainers.segment.catalog import split_off, train_segmenter
from trainers.segment.labelled import Labelled
from trainers.segment.segmenter import score
from trainers.segment.window import WINDOW, WindowNetwork, WindowOptions

WAYS = {"random": _("Random"), "frozen": _("Pre-trained, frozen"), "tuned": _("Pre-trained, fine-tuned")}
_FEWEST = 50
_MOST_TESTED = 500


@dataclass(frozen=True, kw_only=True)
class PretrainingOptions(Options):
    sizes: str = option(
        "10 30 100", _("Training sizes, %"), _("Shares of the training sentences, with spaces between.")
    )
    seeds: int = option(
        3, _("Seeds"), _("Each draws its own sentences and weights, the same for all three starts."), low=1, high=20
    )
    epochs: int = option(
        WindowOptions.epochs,
        _("Epochs"),
        _("How many times each training goes through its sentences."),
        low=1,
        high=1000,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        _parse_shares(self.sizes)

    @property
    def shares(self) -> list[float]:
        return _parse_shares(self.sizes)


def _parse_shares(sizes: str) -> list[float]:
    """Where spaces separate the sizes, a comma inside one marks its decimals."""
    if re.search(r"[\d%]\s+\d", sizes):
        sizes = re.sub(r"(?<=\d)[,，](?=\d)", ".", sizes)
    parts = re.findall(r"[^\s,，%]+", sizes)
    are_percentages = all(re.fullmatch(r"\d{1,3}(\.\d+)?", one) and 0 < float(one) <= 100 for one in parts)
    if not 0 < len(parts) <= 8 or not are_percentages:
        raise UserError(
            _(
                "The training sizes are {sizes}. Write up to 8 percentages with spaces between, such as 2.5 10 100.",
                sizes=quoted(sizes),
            )
        )
    return sorted({float(part) / 100 for part in parts})


class Trial(NamedTuple):
    way: str
    sentences: int
    seed: int
    f1: float
    unseen_recall: float | None


class Spread(NamedTuple):
    """A figure over the seeds."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True, eq=False)
class Experiment:
    text: str
    space: str
    tested: int  # sentences
    covered: float  # the share of the text's characters that the space has
    trials: Sequence[Trial] = ()
    models: dict[str, Model] = field(default_factory=dict)  # for each way, the first seed's at the largest size

    def spreads(self, way: str, figure: str) -> dict[int, Spread]:
        """Return the spread of a figure by the number of training sentences."""
        found: dict[int, list[float]] = {}
        for trial in self.trials:
            if trial.way == way and (value := getattr(trial, figure)) is not None:
                found.setdefault(trial.sentences, []).append(value)
        return {
            size: Spread(float(np.mean(values)), min(values), max(values)) for size, values in sorted(found.items())
        }


def run_experiment(
    text: Labelled, space: str, vectors: Joined, options: PretrainingOptions, report: Report = silent
) -> Experiment:
    """The previews are the experiment so far, without its models."""
    if len(text.sentences) < _FEWEST:
        raise UserError(
            _(
                "{name} has {sentences}. The experiment needs {fewest} or more.",
                name=text.name,
                sentences=counted(len(text.sentences), "sentence"),
                fewest=_FEWEST,
            )
        )
    training, test = split_off(text.sentences, _MOST_TESTED, one_in=5)
    sizes = sorted({max(1, round(share * len(training))) for share in options.shares})
    known = set(vectors[0])
    characters = "".join(map("".join, text.sentences))
    result = Experiment(text.name, space, len(test), sum(one in known for one in characters) / len(characters))
    models = {}
    done = 0
    whole = options.seeds * len(WAYS) * sum(sizes)
    for seed, size, way in product(range(1, options.seeds + 1), sizes, WAYS):

        def relay(progress: Progress, done: int = done, size: int = size) -> None:
            report(Progress(_("Training"), (done + size * (progress.fraction or 0)) / whole))

        some = [training[at] for at in np.random.default_rng(seed).permutation(len(training))[:size]]
        start = {} if way == "random" else {"vectors": space, "tune_vectors": way == "tuned"}
        settings = WindowOptions.from_values({"epochs": options.epochs, "seed": seed, "held_out": 0} | start)
        model = train_segmenter(WINDOW, text._replace(sentences=some), settings, relay, vectors if start else None)
        scores = score(WindowNetwork(model), test)[0]
        done = done + size
        if seed == 1:
            models[way] = replace(model, record=replace(model.record, measures=scores.measures()))
        result = replace(result, trials=(*result.trials, Trial(way, size, seed, scores.f1, scores.unseen_recall)))
        report(Progress(_("Training"), done / whole, result))
    return replace(result, models=models)
