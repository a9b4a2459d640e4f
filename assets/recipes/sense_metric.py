"""Rebuilds senses/metric.npz, by which Senses compares DistilBERT's occurrences of a word.

python assets/recipes/sense_metric.py PATH/TO/framenet_v17 PATH/TO/wordnet

It learns from FrameNet's words that have several frames, and from the bundled sentences of words to which WordNet gives
one sense. It leaves out the words that have example sentences, and those of CoarseWSD-20, so that both remain tests.
"""

import random
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray
from wordnet import PARTS

from explorer.features.models.opening import DISTILBERT, open_text_model
from explorer.features.senses.clues import GUESSES, gather
from explorer.features.senses.clustering import upper_layers
from explorer.features.senses.metric import METRIC, join_clues
from explorer.features.senses.sentences import collection, ready_titles
from trainers.text_model import Occurrence, TextModel

Doubles = NDArray[np.float64]
Senses = list[list[Occurrence]]

COARSE_WSD = (
    "apple arm bank bass bow chair club crane deck digit hood java mole pitcher pound seal spring square trunk yard"
)
FRAMENET = "{http://framenet.icsi.berkeley.edu}"
LONGEST = 140  # characters
LEAST_ANNOTATED = 15_000  # bytes; a smaller file has hardly a sentence
WITH_FRAMES = 330  # words
WITH_ONE_SENSE = 170
DIMENSIONS = 512
# Each scatter matrix gets so many times its mean eigenvalue added, since a few thousand sentences fix it only roughly.
WITHIN_RIDGE = 4
BETWEEN_RIDGE = 2


def annotated(path: Path) -> Iterator[Occurrence]:
    for sentence in ElementTree.parse(path).iter(f"{FRAMENET}sentence"):
        targets = [label.attrib for label in sentence.iter(f"{FRAMENET}label") if label.get("name") == "Target"]
        text = sentence.findtext(f"{FRAMENET}text", "")
        if len(targets) == 1 and "start" in targets[0] and len(text) < LONGEST:
            yield Occurrence(text, int(targets[0]["start"]), int(targets[0]["end"]) + 1)


def words_with_frames(framenet: Path, left_out: set[str], draws: random.Random) -> list[tuple[str, Senses]]:
    """Draw up to six sentences for each frame of a word, in one part of speech."""
    files = defaultdict(list)
    for path in sorted((framenet / "lu").glob("*.xml")):
        with path.open(encoding="utf-8") as stream:
            unit = re.search(r'<lexUnit [^>]*? name="(([a-z]+)\.[nva])"', stream.read(1200))
        if unit and unit[2] not in left_out and path.stat().st_size > LEAST_ANNOTATED:
            files[unit[1]].append(path)
    names = sorted(name for name, paths in files.items() if len(paths) > 1)
    draws.shuffle(names)
    words = []
    for name in names:
        frames = [list(annotated(path)) for path in files[name][:4]]
        senses = [draws.sample(frame, min(6, len(frame))) for frame in frames if len(frame) >= 4]
        if len(senses) > 1:
            words.append((name[:-2], senses))
        if len(words) == WITH_FRAMES:
            break
    return words


def words_with_one_sense(wordnet: Path, left_out: set[str], draws: random.Random) -> list[tuple[str, Senses]]:
    """Draw ten sentences for each. They show how far one sense ranges over subjects, which FrameNet's do not."""
    counts = Counter[str]()
    for part in PARTS:
        for line in (wordnet / f"index.{part}").read_text().splitlines():
            if not line.startswith(" "):  # the licence
                word, _part, senses, *_rest = line.split()
                counts[word] += int(senses)
    found = defaultdict(list)
    for line in collection():
        for match in re.finditer(r"\b[a-z]{4,}\b", line if len(line) < LONGEST else ""):
            word = match[0].removesuffix("s")
            if counts[word] == 1 and word not in left_out and not word.endswith(("ly", "ed", "ing")):
                found[word].append(Occurrence(line, *match.span()))
    words = draws.sample(sorted(word for word in found if len(found[word]) >= 10), WITH_ONE_SENSE)
    return [(word, [draws.sample(found[word], 10)]) for word in words]


def encode(model: TextModel, word: str, senses: Senses) -> list[Doubles]:
    """Return each sense's vectors, or nothing if the model reads the word in pieces."""
    rows = [one for sense in senses for one in sense]
    vectors = model.encode(rows)
    clues = gather(word, rows, model.substitutes(vectors[:, -1], GUESSES), len(rows))
    if clues.meanings is None or clues.topics is None:
        return []
    joined = join_clues(upper_layers(vectors), clues.meanings, clues.topics).astype(np.float64)
    return np.split(joined, np.cumsum([len(sense) for sense in senses])[:-1])


def power(scatter: Doubles, ridge: float, exponent: float) -> Doubles:
    values, vectors = np.linalg.eigh(scatter)
    return (vectors * (values.clip(min=0) + ridge * values.mean()) ** exponent) @ vectors.T


def fit(words: list[list[Doubles]]) -> tuple[Doubles, Doubles]:
    """Whiten what varies within a sense, and then stretch what varies between the senses of one word."""
    within = np.vstack([sense - sense.mean(axis=0) for word in words for sense in word])
    centroids = [np.array([sense.mean(axis=0) for sense in word]) for word in words]
    between = np.vstack([word - word.mean(axis=0) for word in centroids])
    whitening = power(within.T @ within, WITHIN_RIDGE, -0.5)
    between = between @ whitening
    left, values, _right = np.linalg.svd(whitening @ power(between.T @ between, BETWEEN_RIDGE, 0.5))
    mean = np.vstack([sense for word in words for sense in word]).mean(axis=0)
    return mean, left[:, :DIMENSIONS] * values[:DIMENSIONS] / values[0]


def main(framenet: Path, wordnet: Path) -> None:
    draws = random.Random(0)
    left_out = {*COARSE_WSD.split(), *ready_titles()}
    chosen = words_with_frames(framenet, left_out, draws) + words_with_one_sense(wordnet, left_out, draws)
    model = open_text_model(DISTILBERT.origin)
    words = [vectors for word, senses in chosen if (vectors := encode(model, word, senses))]
    mean, matrix = fit(words)
    np.savez_compressed(METRIC, mean=mean.astype(np.float32), matrix=matrix.astype(np.float16))
    print(len(words), "words,", sum(len(sense) for word in words for sense in word), "sentences")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
