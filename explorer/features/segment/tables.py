"""The scores of segmenters, recorded or live, and the results of their experiments, as tables."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from explorer.features.segment.gradients import Reach
from explorer.features.segment.pretraining import Experiment
from explorer.features.segment.segmenting import SAMPLE, SAMPLE_SENTENCES
from explorer.formats.table import Table
from trainers.base.progress import Report
from trainers.base.wording import _
from trainers.segment.catalog import SEGMENTERS
from trainers.segment.segmenter import Mistake, Scores, Segmenter, score


class Standing(NamedTuple):
    origin: str
    name: str
    parameters: int
    seconds: float  # of training
    scored_on: str
    scores: Scores | None
    mistakes: Sequence[Mistake] = ()


def recorded(origin: str, name: str, segmenter: Segmenter) -> Standing:
    record = segmenter.model.record
    scores = Scores.recorded(record.measures)
    if origin in SEGMENTERS:
        scored_on = _("Treebank (stored)")
    elif scores:
        scored_on = _("Held out (stored)")
    else:
        scored_on = _("Nothing held out")
    return Standing(origin, name, segmenter.parameters, record.seconds, scored_on, scores)


def live(
    before: Standing, segmenter: Segmenter, paths: Sequence[Path], sentences: Sequence[Sequence[str]], report: Report
) -> Standing:
    sources = {SAMPLE if path == SAMPLE_SENTENCES else os.path.abspath(path) for path in paths}
    scores, mistakes = score(segmenter, sentences, report)
    scored_on = (
        _("Its training text") if sources.intersection(segmenter.model.record.sources) else _("The chosen sentences")
    )
    return before._replace(scored_on=scored_on, scores=scores, mistakes=mistakes)


def standing_table(standings: Sequence[Standing]) -> Table:
    figures = ("precision", "recall", "F1", "recall of unseen words", "characters a second")
    rows = [
        (
            one.name,
            one.scored_on,
            *("" if value is None else value for value in one.scores or [None] * len(figures)),
            one.parameters,
            one.seconds,
        )
        for one in standings
    ]
    return Table(("model", "scored on", *figures, "parameters", "seconds of training"), rows)


def trial_table(result: Experiment) -> Table:
    rows = [(*trial[:-1], "" if trial.unseen_recall is None else trial.unseen_recall) for trial in result.trials]
    return Table(("start", "sentences", "seed", "F1", "recall of unseen words"), rows)


def mistake_table(mistakes: Sequence[Mistake]) -> Table:
    rows = ((" ".join(one.right), " ".join(one.found), int(one.is_unseen), " ".join(one.sentence)) for one in mistakes)
    return Table(("right", "found", "unseen", "sentence"), rows)


def gradient_table(by_scale: Mapping[float, Mapping[str, Reach]]) -> Table:
    rows = [
        (name, scale, distance, 10**plain, 10**clipped)
        for scale, reaches in by_scale.items()
        for name, reach in reaches.items()
        for distance, (plain, clipped) in enumerate(zip(reach.plain.tolist(), reach.clipped.tolist(), strict=True))
    ]
    return Table(("network", "scale", "distance", "gradient", "clipped gradient"), rows)
