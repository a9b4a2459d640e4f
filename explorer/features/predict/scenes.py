"""The charts of Predict: the surprise of each word, and attention."""

from collections.abc import Mapping, Sequence

import numpy as np

from explorer.drawing.scene import Bar, Bars, Categories, Cloud, Grid, Ramp, Scene
from explorer.formats.table import Table
from trainers.base.scores import as_amount, as_short_score
from trainers.base.wording import _, joined
from trainers.text_model import Attention, Surprise

_MOST_WORDS = 24


def surprise_scene(by_model: Sequence[tuple[str, Mapping[int, Surprise]]]) -> Scene:
    """Words are lined up by their place in the text."""
    words = {place: one.word for _name, surprises in reversed(by_model) for place, one in surprises.items()}
    places = sorted(words)[-_MOST_WORDS:]
    bars = [
        Bar(
            words[place],
            one.bits if one.known else 0.0,
            as_amount(one.bits) if one.known else "?",
            series=series,
            group=group,
        )
        for group, place in enumerate(places)
        for series, (_name, surprises) in enumerate(by_model)
        if (one := surprises.get(place))
    ]
    caption = _("Surprisal is −log₂ of a word’s probability in its context.")
    if any("?" in bar.text for bar in bars):
        caption += " " + _("A ? marks an out-of-vocabulary word.")
    if len(words) > _MOST_WORDS:
        caption += " " + _("Only the last {count} words are shown.", count=_MOST_WORDS)
    return Scene(
        cloud=Cloud(legend=Categories([name for name, _surprises in by_model] if bars else ())),
        bars=Bars(tuple(bars), upright=True) if bars else None,
        title=_("Surprisal of each word (bits)"),
        caption=caption,
        message="" if bars else _("Type some words to see how much each surprises the models."),
    )


def attention_scene(attention: Attention, layer: int, head: int, name: str) -> Scene:
    """Layers count from 1. Head 0 is the mean of all."""
    heads = attention.weights[layer - 1]
    weights = heads[head - 1] if head else heads.mean(axis=0)
    high = max(1e-3, float(weights.max()))
    return Scene(
        cloud=Cloud(legend=Ramp(_("Attention"), "0", as_short_score(high))),
        grid=Grid(weights, 0, high, attention.tokens),
        title=joined(
            " · ",
            [name, _("layer {layer}", layer=layer), _("head {head}", head=head) if head else _("mean of the heads")],
        ),
        caption=_("Attention from each token (row) to each token (column). A row sums to 1."),
    )


def attention_table(attention: Attention) -> Table:
    """Return a row for each token that looks, in each head."""
    tokens, weights = attention
    rows = ((at[0] + 1, at[1] + 1, tokens[at[2]], *weights[at].tolist()) for at in np.ndindex(weights.shape[:3]))
    return Table(("layer", "head", "token", *tokens), rows)
