"""The figures of training: a text's Zipf plot, a learning curve, and a model's held-out scores in words."""

from collections.abc import Mapping, Sequence

import numpy as np

from explorer.drawing.camera import Box, bounds_of
from explorer.drawing.scene import Cloud, Guide, Scene
from explorer.formats.table import Table
from trainers.base.scores import as_amount, as_percent, as_score
from trainers.base.wording import _, pgettext
from trainers.model import Loss, Record
from trainers.models.method import Curve
from trainers.survey import Survey

_NAMED = 24


def loss_scene(
    losses: Sequence[Loss], levels: Mapping[str, float], curve: Curve, span: float, title: str, message: str = ""
) -> Scene:
    """`levels` are the losses of other models."""
    held_out = np.array([point[:2] for point in losses], np.float32).reshape(-1, 2)
    training = np.array([(at, loss) for at, _held_out, loss in losses if loss is not None], np.float32).reshape(-1, 2)
    guides = []
    curve_name = ""
    caption = curve.caption
    if len(training):
        guides.append(Guide(_("training text"), training))
        curve_name = _("held-out text")
    elif losses:
        caption += " " + _("No text was held out.")
    guides += [Guide(name, np.array([(span, level), (0, level)], np.float32)) for name, level in levels.items()]
    points = np.vstack([held_out, *(guide.points for guide in guides)])
    if len(losses) > 10:  # the untrained loss would flatten the rest of the curve
        points = points[points[:, 1] <= max(held_out[1:, 1].max(), *levels.values(), 0) + np.ptp(held_out[1:, 1]) / 2]
    seen = bounds_of(points) if len(points) else Box(0, 0.3, 0, 4)
    margin = max(0.02, 0.08 * seen.height)
    return Scene(
        curve=held_out,
        curve_name=curve_name,
        guides=tuple(guides),
        chart=Box(0, seen.y0 - margin, max(1, span, seen.x1), seen.y1 + margin),
        title=title,
        message=message,
        caption=caption,
        x_label=curve.x_label,
        y_label=curve.y_label,
    )


def zipf_scene(survey: Survey, name: str) -> Scene:
    counts = survey.counts
    kept = len(survey.words)

    def spaced(last: int, count: int) -> tuple[list[int], np.ndarray]:
        ranks = np.unique(np.geomspace(1, last, count).round().astype(int))
        return ranks.tolist(), np.log10(np.column_stack([ranks, counts[ranks - 1]])).astype(np.float32)

    ranks, points = spaced(kept, _NAMED)
    curve = spaced(len(counts), 600)[1]
    height = float(np.median(points.sum(axis=1)))
    guides = [Guide(_("Zipf's law"), np.array([(0, height), (height, 0)], np.float32))]
    if kept < len(counts):
        least = np.log10(counts[kept - 1])
        guides.append(Guide(_("vocabulary cut-off"), np.array([(curve[-1, 0], least), (0, least)], np.float32)))
    return Scene(
        cloud=Cloud(points, [survey.words[rank - 1] for rank in ranks], np.zeros(len(ranks), np.uint8)),
        curve=curve,
        guides=tuple(guides),
        chart=Box(-0.05, -0.1, max(height, float(curve[-1, 0])) + 0.1, max(height, float(curve[0, 1])) + 0.6),
        logarithmic=True,
        title=_("Word frequencies"),
        caption=_("Counted in {name}.", name=name),
        x_label=_("Rank"),
        y_label=pgettext("frequency of a word", "Count"),
    )


_PERPLEXITIES = {
    "perplexity": _("Held-out perplexity"),
    "masked_perplexity": _("Held-out perplexity of masked words"),
    "unigram_perplexity": _("Unigram model's perplexity"),
    "masked_unigram_perplexity": _("Unigram model's perplexity"),
    "add_k_perplexity": _("Best add-k trigram's perplexity"),
    "kneser_ney_perplexity": _("Kneser-Ney trigram's perplexity"),
}
_SCORES = {
    "precision": _("Precision"),
    "recall": _("Recall"),
    "f1": _("Word F1"),
    "unseen_recall": _("Recall of unseen words"),
}


def unseen_shares(record: Record) -> dict[str, float]:
    """Return the shares of unseen n-grams, by the name of the order."""
    found = {name: share for name, share in record.measures.items() if name.removeprefix("unseen_").isdecimal()}
    return {f"{name.removeprefix('unseen_')}-grams": share for name, share in found.items()}


def described_scores(measures: Mapping[str, float]) -> dict[str, str]:
    """Describe the scores of a segmenter."""
    return {title: as_score(measures[name]) for name, title in _SCORES.items() if name in measures}


def described_measures(record: Record) -> dict[str, str]:
    measures = record.measures
    lines = {}
    if record.losses:
        lines[_("Held-out loss") if record.held_out else _("Loss on the training text")] = as_score(
            record.losses[-1].value
        )
    lines |= {title: as_amount(measures[name]) for name, title in _PERPLEXITIES.items() if name in measures}
    lines |= described_scores(measures)
    if "ranking_accuracy" in measures:
        lines[_("Held-out ranking accuracy")] = as_percent(measures["ranking_accuracy"])
    return lines | {
        _("Held-out {name} never seen", name=name): as_percent(share) for name, share in unseen_shares(record).items()
    }


def zipf_table(survey: Survey) -> Table:
    return Table(("word", "count"), zip(survey.words, survey.counts.tolist(), strict=False))


def loss_table(losses: Sequence[Loss]) -> Table:
    rows = [(at, loss, "") if training is None else (at, training, loss) for at, loss, training in losses]
    return Table(("epoch", _("training loss"), _("held-out loss")), rows)
