"""The charts of what pre-training buys."""

import numpy as np

from explorer.drawing.camera import Box
from explorer.drawing.scene import Bar, Categories, Cloud, Guide, Scene, bar_scene
from trainers.base.errors import counted, quoted
from trainers.base.scores import as_percent, as_share
from trainers.base.wording import _, joined
from trainers.transfer.options import WAYS
from trainers.transfer.task import Outcome, Task, Trial, label_counts

_MOST_LABELS = 12


def label_scene(task: Task) -> Scene:
    counts = label_counts(task.examples)
    bars = [Bar(name, count, f"{count:,}") for name, count in counts.most_common(_MOST_LABELS)]
    caption = ""
    if len(counts) > _MOST_LABELS:
        caption = _("Only the {count} commonest labels are shown.", count=_MOST_LABELS)
    return bar_scene(bars, task.summary(), caption)


def accuracy_scene(outcome: Outcome) -> Scene:
    bars = [Bar(_("Commonest label"), outcome.baseline, as_percent(outcome.baseline))]
    epochs = outcome.options.epochs
    for way in outcome.options.chosen_ways:
        if not (trial := outcome.trials.get(way)):
            bars.append(Bar(WAYS[way], 0, "–"))
        elif len(trial.by_epoch) < epochs:
            bars.append(
                Bar(
                    WAYS[way],
                    trial.accuracy,
                    as_percent(trial.accuracy),
                    _("epoch {count} of {epochs}", count=len(trial.by_epoch), epochs=epochs),
                )
            )
        else:
            bars.append(
                Bar(
                    WAYS[way],
                    trial.accuracy,
                    as_percent(trial.accuracy),
                    _("{low:percent} to {high:percent}", low=trial.interval[0], high=trial.interval[1]),
                    True,
                )
            )
    title = joined(" · ", [_("Held-out accuracy"), outcome.task, outcome.model])
    return bar_scene(bars, title, accuracy_caption(outcome), 1)


def accuracy_caption(outcome: Outcome) -> str:
    trained = (
        counted(outcome.trained_on, "sentence pair")
        if outcome.kind == "pairs"
        else counted(outcome.trained_on, "sentence")
    )
    count = len(outcome.truths)
    tested = {
        "sentences": counted(count, "other sentence"),
        "pairs": counted(count, "other pair"),
        "words": counted(count, "other word"),
    }
    caption = _(
        "Trained on {trained}, and tested on {tested}. The commonest label is {commonest}. "
        "The ranges are 95% intervals.",
        trained=trained,
        tested=tested[outcome.kind],
        commonest=quoted(outcome.commonest, 24),
    )
    if outcome.lm_weight:
        caption += " " + _(
            "Fine-tuning added the language-model loss, with weight {weight:g}.", weight=outcome.lm_weight
        )
    return caption


def epoch_scene(outcome: Outcome) -> Scene:
    ways = outcome.options.chosen_ways
    epochs = outcome.options.epochs
    floor = 100 * outcome.baseline
    lines = []
    names: list[str] = []
    colours: list[int] = []
    for way, trial in outcome.trials.items():
        colour = ways.index(way)
        shares = list(enumerate(trial.by_epoch, 1))
        nudge = 0.07 * (colour - (len(ways) - 1) / 2)  # so that one dot does not hide its equal
        lines.append(np.array([(at + nudge, 100 * share) for at, share in shares], np.float32))
        names += [
            _("{way}, epoch {epoch}: {share:percent}", way=WAYS[way], epoch=at, share=share) for at, share in shares
        ]
        colours += [colour] * len(shares)
    points = np.vstack([np.empty((0, 2), np.float32), *lines])
    cloud = Cloud(points, names, np.array(colours, np.uint8), Categories([WAYS[way] for way in ways]), most_labels=0)
    left, right = 0.6, epochs + 0.4
    guides = [Guide("", line, ways.index(way)) for way, line in zip(outcome.trials, lines, strict=True)]
    guides.append(Guide(_("commonest label"), np.array([(left, floor), (right, floor)], np.float32)))
    return Scene(
        cloud=cloud,
        guides=tuple(guides),
        chart=Box(left, max(-2, float(points[:, 1].min(initial=floor)) - 8), right, 104),
        whole_x=True,
        title=_("Accuracy by epoch"),
        x_label=_("Epochs"),
        y_label=_("Held-out accuracy (%)"),
    )


def layer_names(trial: Trial) -> list[str]:
    return [_("Input"), *(_("Layer {number}", number=number) for number in range(1, len(trial.mix)))]


def mix_scene(outcome: Outcome) -> Scene:
    title = _("Learnt weights of the layers")
    if not (frozen := outcome.trials.get("frozen")):
        return Scene(title=title, message=_("It is learnt with the frozen features."))
    shares = zip(layer_names(frozen), frozen.mix, strict=True)
    bars = [Bar(name, share, as_share(share), strong=share == max(frozen.mix)) for name, share in shares]
    return bar_scene(
        bars,
        title,
        _("Scalar mix of the frozen layers, learnt from equal weights. γ = {gamma:.2f}.", gamma=frozen.gamma),
    )


CHARTS = {"accuracy": accuracy_scene, "epochs": epoch_scene, "mix": mix_scene}
