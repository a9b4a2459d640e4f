"""The held-out precision of two aligned languages, against scipy's Procrustes with the nearest word by cosine.

python -m tests.benchmarks.translation [SPACE SPACE [DICTIONARY]]

With no arguments it takes the bundled English and Chinese. Each direction is the mean of five held-out fifths.
"""

import sys

import numpy as np
from scipy.linalg import orthogonal_procrustes

from explorer.features.compare.change import padded
from explorer.features.compare.dictionary import find_pairs
from explorer.features.compare.state import TranslationOptions
from explorer.features.compare.translation import held_out, translate
from explorer.formats.reading import read_space

SEEDS = range(5)


def plain_precision(first, second, pairs, options):
    width = max(first.dimensions, second.dimensions)
    tested = held_out(pairs, options)
    ours, theirs = padded(first.unit(pairs.first[~tested]), width), padded(second.unit(pairs.second[~tested]), width)
    words = np.unique(pairs.first[tested])
    turned = padded(first.unit(words), width) @ orthogonal_procrustes(ours, theirs)[0]
    offered = second.frequency.among(options.among)
    cosines = turned[:, : second.dimensions] @ second.unit(offered).T
    hits = []
    for word, row in zip(words, cosines, strict=True):
        best = np.argpartition(-row, 5)[:5]
        are_right = np.isin(offered[best[np.argsort(-row[best])]], pairs.second[pairs.first == word])
        hits.append((are_right[0], are_right.any()))
    return np.mean(hits, axis=0)


def main(source="english", target="chinese", dictionary=""):
    spaces = read_space(source), read_space(target)
    for first, second in (spaces, spaces[::-1]):
        pairs = find_pairs(first, second, dictionary)
        choices = [TranslationOptions(seed=seed) for seed in SEEDS]
        own = np.array([translate(first, second, pairs, options).precision for options in choices])
        plain = np.array([plain_precision(first, second, pairs, options) for options in choices])
        print(f"{first.name} to {second.name}: {len(pairs.first):,} pairs, {own[0, 2]:.0f} words held out")
        for name, scores in (("Lexiscope", own), ("scipy and cosine", plain)):
            spread = f"{scores[:, 0].min():.1%} to {scores[:, 0].max():.1%}"
            print(f"  {name:17} at 1: {scores[:, 0].mean():.1%} ({spread})   at 5: {scores[:, 1].mean():.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
