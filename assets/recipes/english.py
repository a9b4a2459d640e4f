"""Rebuilds english.npz and its opening map, english-map.npz.

    pip install -e ".[recipes]"
    python assets/recipes/english.py PATH/TO/en_core_web_lg-3.8.0

The argument is spaCy's model folder, the one that holds `vocab`. spaCy itself is not needed.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import msgpack
import numpy as np
import wordfreq
from blocklist import blocked_words

from explorer.analysis.clusters import find_clusters
from explorer.formats import bundled
from explorer.places import ASSETS
from explorer.projection.options import MapOptions
from explorer.projection.word_map import make_map, measured, save_opening_map

WORDS = 50_000
LANDMARKS = ("king", "man", "woman")  # so that the best-known analogy can be clicked together on the first screen


def spacy_key(word: str) -> int:
    """MurmurHash64A with seed 1."""
    data, prime, mask = word.encode(), 0xC6A4A7935BD1E995, 2**64 - 1
    key = (1 ^ len(data) * prime) & mask
    whole = len(data) // 8 * 8
    for at in range(0, whole, 8):
        block = int.from_bytes(data[at : at + 8], "little") * prime & mask
        key = (key ^ (block ^ block >> 47) * prime & mask) * prime & mask
    if data[whole:]:
        key = (key ^ int.from_bytes(data[whole:], "little")) * prime & mask
    key = (key ^ key >> 47) * prime & mask
    return key ^ key >> 47


def choose_words(rows_by_key: dict[int, int]) -> dict[str, int]:
    """The commonest words in Latin letters, each with its row."""
    blocked, chosen = blocked_words(), {}
    for word in wordfreq.iter_wordlist("en"):
        if word.isalpha() and max(word) < "\u0250" and word not in blocked:
            # spaCy files a few words, such as "number", under reserved keys; their capitalised forms share the row.
            keys = [key for form in (word, word.capitalize()) if (key := spacy_key(form)) in rows_by_key]
            if keys:
                chosen[word] = rows_by_key[keys[0]]
        if len(chosen) == WORDS:
            break
    return chosen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("model", type=Path)
    vocabulary = parser.parse_args().model / "vocab"
    chosen = choose_words(msgpack.unpackb((vocabulary / "key2row").read_bytes(), strict_map_key=False))
    bundled.write(list(chosen), np.load(vocabulary / "vectors")[list(chosen.values())], ASSETS / "english.npz")

    space = bundled.read("english", None)
    rows = np.arange(len(space))
    word_map = measured(make_map(space, rows, MapOptions(method="tsne")))
    word_map = replace(word_map, clusters=find_clusters(space, rows), landmarks=LANDMARKS)
    save_opening_map(word_map, ASSETS / "english-map.npz")
    print(word_map.summary())


if __name__ == "__main__":
    main()
