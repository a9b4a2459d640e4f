"""The pictures of one sentence being segmented, and of the lessons and experiments with segmenters."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from explorer.drawing.camera import Box, bounds_of
from explorer.drawing.scene import Bar, Categories, Cloud, Guide, Lattice, Scene, TaggedRow, Tagging, bar_scene
from explorer.drawing.text import visible
from explorer.features.segment.gradients import FARTHEST, Reach
from explorer.features.segment.label_bias import Belief
from explorer.features.segment.pretraining import WAYS, Experiment
from explorer.features.segment.update import Update
from trainers.base.errors import counted, quoted
from trainers.base.scores import as_amount, as_share
from trainers.base.wording import _, joined, pgettext
from trainers.segment.characters import TAGS
from trainers.segment.lines import CAN_FOLLOW, Tags, begins_word

Array = NDArray[Any]
_WAYS_SHOWN = 3
_CHARACTERS_SHOWN = 1500
_KEY = _("A row is a method, and a box is a word. B, M and E begin, continue and end a word, and S stands alone.")


def _figures(values: Array, write: Callable[[float], str]) -> list[list[str]]:
    """Write out the scores, leaving a blank for what is impossible."""
    return [[write(one) if np.isfinite(one) else "" for one in row] for row in values.tolist()]


def _spans(tags: Tags) -> tuple[tuple[int, int], ...]:
    return tuple(pairwise([*np.flatnonzero(begins_word(tags)).tolist(), len(tags)]))


def _with_extent(caption: str, text: str, shown: slice) -> str:
    first, last, _step = shown.indices(len(text))
    if last - first >= len(text):
        return caption
    extent = _("These are characters {first:,} to {last:,} of {count:,}.", first=first + 1, last=last, count=len(text))
    return joined(" ", [caption, extent])


def tagging_scene(
    text: str, taggings: Sequence[tuple[str, Tags]], right: Tags | None, chosen: int, shown: slice
) -> Scene:
    """Only the characters in `shown` are drawn."""
    votes = Counter(span for _name, tags in taggings for span in _spans(tags))
    usual = (
        {span for span, count in votes.items() if 2 * count > len(taggings)} if right is None else set(_spans(right))
    )
    first, last, _step = shown.indices(len(text))

    def row(name: str, tags: Tags) -> TaggedRow:
        spans = (span for span in _spans(tags) if span[1] > first and span[0] < last)
        words = [(max(a, first) - first, min(b, last) - first, (a, b) not in usual) for a, b in spans]
        return TaggedRow(name, tags[shown].tolist(), words)

    rows = ([] if right is None else [row(pgettext("correct answer", "Reference"), right)]) + [
        row(*one) for one in taggings
    ]
    if right is not None:
        caption = (
            _("Marked words differ from the reference.")
            if votes.keys() - usual
            else _("Every model agrees with the reference.")
        )
    else:
        caption = (
            _("The marked words have no majority among the models.") if votes.keys() - usual else _("The models agree.")
        )
    return Scene(
        diagram=Tagging(text[shown], rows, chosen if right is None else chosen + 1),
        has_passing_marks=True,
        caption=_with_extent(joined(" ", [_KEY, caption]), text, shown),
    )


def lattice_scene(
    name: str, text: str, best: Array, came_from: Array, tags: Tags, chosen: int | None, shown: slice
) -> Scene:
    first, last, _step = shown.indices(len(text))
    reached = np.argwhere(np.isfinite(best[first + 1 : last])).tolist()
    edges = [(at + 1, int(came_from[first + at + 1, tag]), tag) for at, tag in reached]
    at = chosen - first if chosen is not None and first <= chosen < last else None
    return Scene(
        diagram=Lattice(text[shown], _figures(best[shown], as_amount), tags[shown].tolist(), edges=edges, chosen=at),
        has_passing_marks=True,
        title=joined(" · ", [_("Viterbi lattice"), name]),
        caption=_with_extent(
            _("Each box gives the score of the best path to it; lines are back-pointers."), text, shown
        ),
    )


def transition_scene(transitions: Array) -> Scene:
    texts = _figures(np.where(CAN_FOLLOW, transitions, np.nan).T, as_amount)
    return Scene(
        diagram=Lattice(TAGS, texts), title=_("Transition scores"), caption=_("From the row's tag to the column's.")
    )


def belief_scenes(text: str, belief: Belief, title: str) -> tuple[Scene, Scene]:
    """Draw a model's lattice, and its likeliest ways to cut the sentence."""
    texts = _figures(np.where(belief.marginals > 0, belief.marginals, np.nan), as_share)
    ways = sorted(belief.chances.items(), key=lambda way: -way[1])[:_WAYS_SHOWN]
    bars = [Bar(" / ".join(words), share, as_share(share), strong=not at) for at, (words, share) in enumerate(ways)]
    lattice = Scene(
        diagram=Lattice(text, texts, belief.tags.tolist()),
        title=title,
        caption=_("Each box gives the marginal probability of its tag."),
    )
    return lattice, bar_scene(bars, _("Most probable segmentations"), title, 1)


def update_scene(update: Update, text: str, *, voted: bool, after: bool) -> Scene:
    """Draw the update of the sentence that is learnt, or of one that is cut like it."""
    scores, tags = update.read(text, after=after)
    badges = {
        (at, tag): "+1" if vote > 0 else "−1" for (at, tag), vote in np.ndenumerate(update.votes) if vote and voted
    }
    lattice = Lattice(text, _figures(scores, as_amount), tags.tolist(), update.right.tolist(), badges=badges)
    return Scene(
        diagram=lattice,
        title=_("Training sentence") if text == update.text else _("Unseen sentence"),
        caption=_("The network’s score for each tag. Solid: the best path. Dashed: the reference."),
    )


def carried_scene(update: Update, other: str) -> Scene:
    similar, random = update.carried(other)
    shares = {update.text: 1.0, other: similar, _("Random characters"): random}
    bars = [Bar(name, share, as_share(share), strong=name == other) for name, share in shares.items()]
    caption = _(
        "Gain in the score of the correct tags, relative to the training sentence. "
        "The last bar has random characters where the two sentences differ."
    )
    return bar_scene(bars, _("Generalisation of one update"), caption, 1)


def replacement_scene(update: Update, other: str, at: int) -> Scene:
    cosines, shares = update.replacements(at)
    own, theirs = update.rows(update.text[at] + other[at]).tolist()
    rows = list(
        dict.fromkeys([theirs, own, *np.argsort(-cosines)[:12].tolist(), *range(min(_CHARACTERS_SHOWN, len(cosines)))])
    )
    points = np.column_stack([cosines[rows], 100 * shares[rows]]).astype(np.float32)
    seen = bounds_of(points)
    margin = max(1.0, 0.14 * seen.height)
    return Scene(
        cloud=Cloud(points, [update.characters[row] for row in rows], np.zeros(len(rows), np.uint8), most_labels=14),
        chosen=(0,),
        chart=Box(seen.x0 - 0.05, seen.y0 - margin, 1.12, seen.y1 + margin),
        title=_("Other characters in place of {text}", text=quoted(visible(update.text[at]))),
        x_label=_("Cosine"),
        y_label=_("Relative gain (%)"),
    )


FIGURES = {"f1": _("Word F1"), "unseen_recall": _("Recall of unseen words")}
_LINES = {"rnn": ("RNN", _("RNN, clipped")), "lstm": ("LSTM", _("LSTM, clipped"))}


def experiment_caption(result: Experiment) -> str:
    return _(
        "The sentences are from {text}, and the vectors from {space}. Tested on {held_out_sentences}. "
        "The space has a vector for {covered:share} of the text's characters.",
        text=quoted(result.text, 40),
        space=quoted(result.space[-40:]),
        held_out_sentences=counted(result.tested, "held-out sentence"),
        covered=result.covered,
    )


def experiment_scene(result: Experiment, figure: str) -> Scene:
    """Draw a dot for each seed, and a line through their means."""
    ways = list(WAYS)
    trials = [one for one in result.trials if getattr(one, figure) is not None]
    if not trials:
        return Scene(title=FIGURES[figure], message=_("The held-out sentences have no unseen words."))
    points = np.array([(one.sentences, getattr(one, figure)) for one in trials], np.float32)
    names = [_("Seed {seed}: {figure:score}", seed=one.seed, figure=getattr(one, figure)) for one in trials]
    colours = np.array([ways.index(one.way) for one in trials], np.uint8)
    means = ([(size, spread.mean) for size, spread in result.spreads(way, figure).items()] for way in ways)
    seen = bounds_of(points)
    margin = max(0.01, 0.1 * seen.height)
    return Scene(
        cloud=Cloud(points, names, colours, Categories(list(WAYS.values())), most_labels=0),
        guides=tuple(Guide("", np.array(line, np.float32).reshape(-1, 2), at) for at, line in enumerate(means)),
        chart=Box(0, seen.y0 - margin, 1.06 * seen.x1, seen.y1 + margin),
        title=FIGURES[figure],
        caption=joined(" ", [_("Each dot is a seed, and the lines join their means."), experiment_caption(result)]),
        x_label=_("Training sentences"),
        y_label=FIGURES[figure],
    )


def gradient_scene(reaches: Mapping[str, Reach], title: str, caption: str) -> Scene:
    """A clipped curve is drawn only where clipping changed it."""
    lines = {}
    for name, reach in reaches.items():
        lines[_LINES[name][0]] = reach.plain
        if reach.plain[0] - reach.clipped[0] > 0.01:
            lines[_LINES[name][1]] = reach.clipped
    curves = [np.column_stack([np.arange(len(sizes)), sizes]).astype(np.float32) for sizes in lines.values()]
    order = [title for pair in zip(*_LINES.values(), strict=True) for title in pair]
    names = sorted(lines, key=order.index)
    colours = np.repeat([names.index(name) for name in lines], FARTHEST + 1).astype(np.uint8)
    points = np.vstack(curves)
    if len(lines) == len(reaches):
        caption += " " + _("Clipping has no effect.")
    return Scene(
        cloud=Cloud(
            points,
            [f"{10**size:.2g}" for size in points[:, 1].tolist()],
            colours,
            Categories([*names]),
            most_labels=0,
        ),
        guides=tuple(Guide("", curve, names.index(name)) for name, curve in zip(lines, curves, strict=True)),
        chart=Box(-0.5, float(points[:, 1].min()) - 0.5, FARTHEST + 0.5, float(points[:, 1].max()) + 0.5),
        title=title,
        caption=caption,
        whole_x=True,
        x_label=_("Distance back (characters)"),
        y_label=_("log₁₀ of the gradient’s norm"),
    )
