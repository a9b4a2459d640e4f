"""Names each region by two common words that are central to it and set it apart from its siblings."""

from collections.abc import Container, Iterator

import numpy as np

from explorer.projection.regions import Region, Regions
from explorer.space.space import Floats, Rows, Space, unit
from trainers.base.progress import Progress, Report
from trainers.base.wording import _

_FEWEST_CANDIDATES = 12
_MOST_CANDIDATES = 300
_APARTNESS = 0.4  # the weight of differing from the siblings, against being central
_COMMONNESS = 0.03  # the weight of the log of a word's rank within its region
_OVERLAP = 0.35  # the weight against a second word that says the same as the first
_SHORT = 0.15  # the weight against a token such as "k" or "1", which names nothing
_SENSITIVE = 0.33  # the share of avoided words among its commonest, from which a region is called sensitive
_FEWEST_SENSITIVE = 3
_STEM = 4


def name_regions(
    space: Space, rows: Rows, regions: Regions, means: Floats, avoided: Container[str], report: Report
) -> list[str]:
    """Return a name for each region. `means` is each one's mean unit vector, less that of the whole map.

    No name has a word whose lower case is `avoided`. A region that is full of those is only called sensitive, or else
    it would be named after the people whom they are said of.
    """
    ranks = space.frequency.ranks
    overall = space.unit(rows[:: -(-len(rows) // 4096)]).mean(axis=0)
    names: list[str] = []
    chosen: list[list[str]] = []
    sensitive = 0
    for number, (region, members) in enumerate(zip(regions, regions.all_members(), strict=True)):
        if number % 64 == 0:
            report(Progress(_("Naming regions"), number / len(regions)))
        original = regions.original(number)
        if original != number:
            chosen.append(chosen[original])
            names.append(names[original])
            continue
        own = rows[members]
        count = (
            np.clip(len(own) // 4, _FEWEST_CANDIDATES, _MOST_CANDIDATES) if space.frequency.known else _MOST_CANDIDATES
        )
        commonest = own[np.argsort(ranks[own], kind="stable")[:count]]
        common = commonest[[space.words[row].lower() not in avoided for row in commonest.tolist()]]
        if len(commonest) - len(common) >= min(len(commonest), max(_FEWEST_SENSITIVE, _SENSITIVE * len(commonest))):
            sensitive += 1
            chosen.append([])
            name = _("Sensitive words {number}", number=sensitive) if sensitive > 1 else _("Sensitive words")
            names.append(with_verdict(name, region))
            continue
        words = [space.words[row] for row in common.tolist()]
        vectors = unit(space.unit(common) - overall)
        scores = vectors @ unit(means[number])
        if region.parent is not None:
            scores += _APARTNESS * vectors @ unit(means[number] - means[region.parent])
        if space.frequency.known:
            scores -= _COMMONNESS * np.log(np.arange(3, len(common) + 3))
        scores -= [_SHORT if says_little(word) else 0 for word in words]
        above = [word for other in regions.path(number)[:-1] for word in chosen[other]]
        scores -= [1 if word in above else 0 for word in words]
        chosen.append(list(_best_two(words, vectors, scores)))
        names.append(with_verdict(", ".join(chosen[-1]), region))
    return names


def with_verdict(name: str, region: Region) -> str:
    return name if region.is_real else _("{name} (chance)", name=name)


def _best_two(words: list[str], vectors: Floats, scores: Floats) -> Iterator[str]:
    first = int(scores.argmax())
    yield words[first]
    scores = scores - _OVERLAP * vectors @ vectors[first]
    for second in np.argsort(-scores, kind="stable").tolist():
        if not are_akin(words[first], words[second]):
            yield words[second]
            return


def says_little(word: str) -> bool:
    return (len(word) < 3 and word.isascii()) or not any(map(str.isalpha, word))


def are_akin(first: str, second: str) -> bool:
    """Say whether two words look like forms of one, as bird and birds do, or 鱼 and 鱼类."""
    shorter, longer = sorted((first.lower(), second.lower()), key=len)
    return shorter == longer or (shorter[:_STEM] == longer[: min(_STEM, len(shorter))] and not longer[-1:].isdigit())
