"""Whether the words that two spaces share are enough to align them by."""

import numpy as np

from explorer.features.compare.change import Alignment, align_rows
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from trainers.base.errors import counted
from trainers.base.wording import _

_FOLD = 5  # every fifth word is held out
_PLENTY = 3  # shared words for each dimension
_MOST_FLATTERY = 0.1  # of the mean cosine, where the words are not plenty
_COMMON = 1000


def are_two_languages(first: Space, second: Space) -> bool:
    """Say whether under half of the commonest words of each are common in the other. Small spaces show nothing."""
    if min(len(first), len(second)) < _COMMON or isinstance(first, TextSpace) or isinstance(second, TextSpace):
        return False

    def share(ours: Space, theirs: Space) -> float:
        words = ours.commonest(_COMMON // 5)
        known = {word.lower() for word in theirs.commonest(10 * _COMMON)}
        return sum(word.lower() in known for word in words) / len(words)

    return max(share(first, second), share(second, first)) < 0.5


def is_at_risk(first: Space, second: Space, shared: int) -> bool:
    """Say whether so many shared spellings could mislead: if they are few, or those of two languages."""
    return shared < _PLENTY * max(first.dimensions, second.dimensions) or are_two_languages(first, second)


def too_little_shared(alignment: Alignment) -> str:
    """Say why an alignment gives no figures, or return nothing if it does.

    A rotation can fit a few words whatever they mean. So it is fitted again without a fifth of them, and their mean
    cosine must not fall by 0.1. Between two languages, whose shared spellings may be accidents, it must keep half
    of its lead over chance.
    """
    first, second = alignment.first, alignment.second
    count = len(alignment.cosines)
    is_few = count < _PLENTY * alignment.width
    if not is_at_risk(first, second, count):
        return ""
    tested = np.arange(count) % _FOLD == 0
    without = align_rows(first, second, alignment.first_rows[~tested], alignment.second_rows[~tested])
    turned = without.turned(first.unit(alignment.first_rows[tested]))[:, : second.dimensions]
    twins = second.unit(alignment.second_rows[tested])
    unseen = float(np.einsum("ij,ij->i", turned, twins).mean())
    chance = float(turned.mean(axis=0) @ twins.mean(axis=0))  # the mean cosine of any two of them
    fitted = float(alignment.cosines[tested].mean())
    if fitted - unseen < (_MOST_FLATTERY if is_few else (fitted - chance) / 2):
        return ""
    return _(
        "{first} and {second} share too little to align: {words} in {dimensions}. Words that the rotation is fitted "
        "to have a mean cosine of {fitted:score}, and the same words only {unseen:score} when they are held out.",
        first=first.name,
        second=second.name,
        words=counted(count, "word"),
        dimensions=counted(alignment.width, "dimension"),
        fitted=fitted,
        unseen=unseen,
    )
