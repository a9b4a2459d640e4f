"""The charts of the first look at what pre-training adds."""

import numpy as np

from explorer.drawing.camera import Box
from explorer.drawing.scene import Bar, Categories, Cloud, Guide, Scene, bar_scene
from explorer.features.transfer.probe import FEATURES, Probe
from trainers.base.scores import as_percent
from trainers.base.wording import _, joined


def probe_scene(found: Probe) -> Scene:
    bars = [Bar(_("Commonest label"), found.baseline, as_percent(found.baseline))]
    for name, title in FEATURES.items():
        accuracy = found.accuracies[name][-1]
        low, high = found.interval(name)
        interval = _("{low:percent} to {high:percent}", low=low, high=high)
        bars.append(Bar(title, accuracy, as_percent(accuracy), interval, True))
    caption = _(
        "A linear classifier learnt from {trained:,} examples twice: by their words alone, and by the frozen vectors "
        "of {model}. It was tested on {tested:,} others. The ranges are 95% intervals.",
        trained=found.sizes[-1],
        model=found.model,
        tested=found.tested,
    )
    return bar_scene(bars, joined(" · ", [_("Held-out accuracy"), found.task]), caption, 1)


def curve_scene(found: Probe) -> Scene:
    lines = [
        np.column_stack([found.sizes, np.multiply(100, one)]).astype(np.float32) for one in found.accuracies.values()
    ]
    names = [
        _("{way}, from {size:,} examples: {share:percent}", way=FEATURES[name], size=size, share=share)
        for name, shares in found.accuracies.items()
        for size, share in zip(found.sizes, shares, strict=True)
    ]
    points = np.vstack(lines)
    colours = np.repeat(np.arange(len(lines), dtype=np.uint8), len(found.sizes))
    right = 1.05 * found.sizes[-1]
    floor = 100 * found.baseline
    guides = [Guide("", line, colour) for colour, line in enumerate(lines)]
    guides.append(Guide(_("commonest label"), np.array([(0, floor), (right, floor)], np.float32)))
    heights = np.append(points[:, 1], floor)
    return Scene(
        cloud=Cloud(points, names, colours, Categories(list(FEATURES.values())), most_labels=0),
        guides=tuple(guides),
        chart=Box(0, float(heights.min()) - 8, right, float(heights.max()) + 8),
        whole_x=True,
        title=_("Accuracy by number of examples"),
        x_label=_("Labelled examples learnt from"),
        y_label=_("Held-out accuracy (%)"),
    )
