"""Models and spaces side by side: how each was made, how long it took, and how it scores."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from explorer.drawing.scene import Bar, Scene, bar_scene
from explorer.features.evaluate.question_sets import BUNDLED
from explorer.features.evaluate.results import evaluate, read_sets
from explorer.features.evaluate.scoring import Score
from explorer.features.train.figures import loss_scene, unseen_shares
from explorer.features.train.library import record_of
from explorer.formats import bundled
from explorer.formats.kinds.trained import as_space
from explorer.formats.reading import read_space
from explorer.formats.table import Cell, Table
from explorer.places import cache_folder
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from explorer.version import VERSION
from trainers.base.concealing import FILE_OPTIONS, option_path, pure_path
from trainers.base.errors import UserError
from trainers.base.files import written_aside
from trainers.base.progress import Progress, Report, duration, silent
from trainers.base.scores import as_amount, as_percent
from trainers.base.wording import _, joined
from trainers.catalog import ALL_METHODS, METHODS
from trainers.model import SUFFIX, TEXTS_METHOD, Record, load_model
from trainers.segment.catalog import SEGMENTERS
from trainers.text_model import Ability

_REMEMBERED = 500


@dataclass(frozen=True)
class Entry:
    origin: str  # a bundled name or a path
    name: str
    record: Record | None = None  # None for vectors from elsewhere
    scores: tuple[Score, ...] | None = None  # on the bundled sets; None until they are known
    words: int = 0
    problem: str = ""

    @property
    def has_vectors(self) -> bool:
        return not self.problem and (self.record is None or self.record.dimensions > 0)

    @property
    def is_segmenter(self) -> bool:
        return self.record is not None and self.record.method in SEGMENTERS

    @property
    def holds_texts(self) -> bool:
        return self.record is not None and self.record.method == TEXTS_METHOD

    @property
    def abilities(self) -> Ability:
        method = METHODS.get(self.record.method) if self.record else None
        return method.abilities if method else Ability.NOTHING

    @property
    def method_title(self) -> str:
        if self.record is None:
            return ""
        if self.holds_texts:
            return _("Embedded texts")
        return ALL_METHODS[self.record.method].title if self.record.method in ALL_METHODS else self.record.method


def entry_for(origin: str) -> Entry:
    """Make an entry quickly, which has the scores only if they are remembered."""
    name = bundled.TITLES.get(origin) or Path(origin).name.removesuffix(SUFFIX)
    try:
        record = None if origin in bundled.TITLES else record_of(Path(origin))
    except UserError as error:
        return Entry(origin, name, scores=(), problem=str(error))
    entry = Entry(origin, name, record, words=record.vocabulary if record else 0)
    if not entry.has_vectors or entry.is_segmenter or entry.holds_texts:
        return replace(entry, scores=())
    with suppress(LookupError, TypeError, ValueError):
        words, *scores = _remembered()[_key(entry)]
        rows = (_remembered_score(name, *figures) for name, figures in zip(BUNDLED, scores, strict=True))
        return replace(entry, scores=tuple(rows), words=int(words))
    return entry


def _remembered_score(name: str, value: float, answered: int, total: int, is_correlation: bool) -> Score:
    score = Score(name, float(value), int(answered), int(total))
    score.is_correlation = bool(is_correlation)
    return score


def scored(entry: Entry, space: Space | None = None, report: Report = silent) -> Entry:
    """Return the entry with its scores. Give the space if it is open already."""
    if entry.scores is not None:
        return entry

    def scoring(progress: Progress) -> None:
        report(Progress(_("Scoring {name}", name=entry.name), progress.fraction))

    if space is None:
        path = Path(entry.origin)
        space = as_space(load_model(path), entry.name) if entry.record else read_space(entry.origin, None, report)
    if isinstance(space, TextSpace):
        return replace(entry, scores=(), words=len(space))
    scores = tuple(result.score for result in evaluate(space, read_sets(()), scoring))
    if (key := _key(entry)) and (entry.record is None or len(space) == entry.record.vocabulary):
        _remember(key, [len(space), *([*score[1:], score.is_correlation] for score in scores)])
    return replace(entry, scores=scores, words=len(space))


def comparison_table(entries: Sequence[Entry]) -> Table:
    """Tabulate the models. A cell is empty where a figure does not apply."""
    scores = [name for title in BUNDLED for name in (title, f"{title} coverage")]
    columns = (
        "name",
        "method",
        "corpus",
        "words",
        "seconds",
        *scores,
        "perplexity",
        _("held-out loss"),
        "seed",
        "options",
    )
    return Table(columns, [_row(entry) for entry in entries])


def _row(entry: Entry) -> list[Cell]:
    figures: list[Cell] = []
    for score in entry.scores or [None] * len(BUNDLED):
        figures += [score.score if score.answered else "", score.answered / score.total] if score else ["", ""]
    if not (record := entry.record):
        return [entry.name, "", "", entry.words, "", *figures, "", "", "", ""]
    loss = record.losses[-1].value if record.held_out and record.losses else ""
    paths = {name: path for name in FILE_OPTIONS if (path := option_path(record.options.get(name)))}
    shown = record.options | {name: pure_path(path).name for name, path in paths.items()}  # the table may be published
    options = " ".join(f"{name}={value}" for name, value in shown.items() if value != "")
    made = [record.measures.get("perplexity", ""), loss, record.options.get("seed", ""), options]
    return [entry.name, record.method, record.corpus, entry.words, record.seconds, *figures, *made]


def _key(entry: Entry) -> str:
    """Empty for a file from elsewhere, which may be open in part. A model keeps its key when it is renamed."""
    with suppress(OSError):
        if entry.record:
            return f"{VERSION} {os.path.getsize(entry.origin)} {entry.record.seconds!r}"
    return f"{VERSION} {entry.origin}" if entry.origin in bundled.TITLES else ""


def _remembered() -> dict[str, Any]:
    with suppress(OSError, ValueError, TypeError, RecursionError):
        return dict(json.loads((cache_folder() / "scores.json").read_bytes()))
    return {}


def _remember(key: str, figures: list[object]) -> None:
    kept = dict(list(_remembered().items())[-_REMEMBERED:]) | {key: figures}
    with suppress(OSError, UserError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        with written_aside(cache_folder() / "scores.json") as stream:
            stream.write(json.dumps(kept).encode())


CHARTS = {name: name for name in BUNDLED} | {
    "seconds": _("Time to train"),
    "perplexity": _("Perplexity"),
    "curve": _("This model's learning curve"),
    "unseen": _("This model's unseen n-grams"),
}
_CAPTIONS = {
    _("Google analogies"): _("Accuracy on the questions that each model’s vocabulary covers."),
    "WordSim-353": _("Spearman’s correlation with human ratings of relatedness."),
    "SimLex-999": _("Spearman’s correlation with human ratings of similarity."),
    "perplexity": _(
        "On held-out text; lower is better. Comparable only between models with the same text and vocabulary."
    ),
}
_MOST = 30


def comparison_scene(chart: str, entries: Sequence[Entry], chosen: Entry) -> Scene:
    record = chosen.record
    if chart == "curve":
        if not record or record.method not in ALL_METHODS:
            return Scene(message=_("Choose a model that was trained here."))
        method = ALL_METHODS[record.method]
        curve = method.curve_for(record.options)
        span = max([1e-3, *(point.epoch for point in record.losses)])
        return loss_scene(record.losses, record.guides, curve, span, chosen.name)
    if chart == "unseen":
        bars = [
            Bar(name, share, as_percent(share)) for name, share in (unseen_shares(record) if record else {}).items()
        ]
        if not bars:
            return Scene(message=_("Choose an n-gram model that had some text held out."))
        return bar_scene(
            bars,
            joined(" · ", [_("n-grams unseen in training"), chosen.name]),
            _("As a share of the held-out n-grams."),
            1,
        )
    bars = [bar._replace(strong=one.origin == chosen.origin) for one in entries if (bar := _bar(chart, one))]
    if not bars:
        return Scene(title=CHARTS[chart], message=_("No model has this measure yet."))
    caption = _CAPTIONS.get(chart, "")
    if len(bars) > _MOST:
        caption += " " + _("Only the first {most} are shown.", most=_MOST)
    return bar_scene(bars[:_MOST], CHARTS[chart], caption)


def _bar(chart: str, entry: Entry) -> Bar | None:
    record = entry.record
    if chart == "seconds":
        return Bar(entry.name, record.seconds, duration(record.seconds)) if record else None
    if chart == "perplexity":
        value = record and record.measures.get("perplexity")
        return Bar(entry.name, value, as_amount(value), _("{words:,} words", words=entry.words)) if value else None
    score = next((one for one in entry.scores or () if one.name == chart and one.answered), None)
    return score and Bar(entry.name, score.score, score.shown, score.covers)
