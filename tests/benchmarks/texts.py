"""Embedding texts in numpy, against sentence-transformers, which must be installed or on PYTHONPATH.

    python -m tests.benchmarks.texts speed TABLE [MODEL]        time and the largest difference, on 2,000 texts
    python -m tests.benchmarks.texts memory TABLE [MODEL]       peak memory for 2,000 and for 20,000 texts
    python -m tests.benchmarks.texts agreement TABLE MODEL...   the largest difference, on 40 texts
    python -m tests.benchmarks.texts labels TABLE [MODEL]       how many of 2% flipped labels lead the list

TABLE is whatever `lexiscope embed` takes. A MODEL is a folder or the name of one that is downloaded; the default is
all-MiniLM-L6-v2. A table with too few texts is used again, with a number after each, so that no two are equal.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from explorer.downloads import hub
from explorer.features.texts import findings
from explorer.features.texts.embedding import embed_texts
from explorer.features.texts.encoders import ENGLISH, encoder_origin, open_encoder
from explorer.features.texts.sources import TableOptions, TextSet, read_texts
from explorer.space.text_space import Embedding, TextSpace
from tests.benchmarks.measuring import python, show_at_most, show_faster

ROUNDS = 3


def texts_of(table, count):
    own = list(dict.fromkeys(text for text in read_texts(table, TableOptions()).texts if text.strip()))
    return [own[at] if at < len(own) else f"{own[at % len(own)]} {at // len(own)}" for at in range(count)]


def peer_of(model):
    """Return its way of embedding, and of telling the texts that it reads whole."""
    from sentence_transformers import SentenceTransformer

    origin = encoder_origin(model)
    peer = SentenceTransformer(str(hub.downloaded(origin.removeprefix(hub.PREFIX)) or origin), device="cpu")
    prefix = "passage: " if "e5-" in model else None

    def fit(texts):
        return np.array([len(ids) + 4 <= peer.max_seq_length for ids in peer.tokenizer(texts)["input_ids"]])

    return lambda texts: peer.encode_document(texts, prompt=prefix), fit


def run_side(side, table, model, count, out):
    """The model is opened, and warmed up on a few texts, before the clock starts."""
    texts = texts_of(table, int(count))
    if side == "ours":
        encoder = open_encoder(Embedding(encoder=encoder_origin(model)))
        embed = lambda some: encoder.embed(some)[0]  # noqa: E731
    else:
        embed, fit = peer_of(model)
        np.save(Path(out).with_name("fit.npy"), fit(texts))
    embed(texts[:8])
    began = time.perf_counter()
    vectors = embed(texts)
    print(time.perf_counter() - began)
    np.save(out, vectors)


def speed(table, model=ENGLISH.name):
    with tempfile.TemporaryDirectory() as folder:
        seconds = {"ours": [], "peer": []}
        for _round in range(ROUNDS):
            for side, own in seconds.items():
                run = python("-m", __spec__.name, "side", side, table, model, 2000, Path(folder, f"{side}.npy"))
                own.append(float(run.output))
        ours, peer, fit = (np.load(Path(folder, f"{name}.npy")) for name in ("ours", "peer", "fit"))
    show_faster("2,000 texts, seconds", *map(statistics.median, seconds.values()), 1)
    print(f"The largest difference, on the {fit.sum():,} texts that it reads whole: {abs(ours - peer)[fit].max():.1e}")


def run_whole(table, model, count):
    print(embed_texts(TextSet("texts", texts_of(table, int(count))), Embedding(encoder=model)).vectors.nbytes / 1e6)


def memory(table, model=ENGLISH.name):
    """A space also holds its texts and their names."""
    few, many = (python("-m", __spec__.name, "whole", table, model, count) for count in (2000, 20_000))
    print(f"Peak memory: {few.megabytes:.0f} MB for 2,000 texts, and {many.megabytes:.0f} MB for 20,000")
    grown = float(many.output) - float(few.output)
    show_at_most("Its growth in MB, against that of the vectors", many.megabytes - few.megabytes, grown, 2)


def agreement(table, *models):
    texts = texts_of(table, 40)
    for model in models:
        embed, fit = peer_of(model)
        ours = open_encoder(Embedding(encoder=encoder_origin(model))).embed(texts)[0]
        print(f"{model}: {abs(ours - embed(texts))[fit(texts)].max():.1e}")


def flipped_found(space, seed):
    """Give 2% of the texts another label, and return the share of them among as many at the head of the list."""
    random = np.random.default_rng(seed)
    labels = findings.label_column(space)
    values = list(labels.values)
    flipped = random.choice(len(values), len(values) // 50, replace=False)
    for row in flipped:
        values[row] = str(random.choice([level for level in labels.levels if level != values[row]]))
    noisy = TextSpace(space.name, space.texts, space.vectors, columns={"label": values}, words=space.words)
    return np.isin(flipped, findings.mislabelled(noisy).rows[: len(flipped)]).mean()


def labels(table, model=ENGLISH.name):
    space = embed_texts(read_texts(table, TableOptions()), Embedding(encoder=model))
    shares = [flipped_found(space, seed) for seed in range(10)]
    print(f"Flipped labels that lead the list, over 10 seeds: {np.mean(shares):.0%}, and at least {min(shares):.0%}")


if __name__ == "__main__":
    parts = {one.__name__: one for one in (speed, memory, agreement, labels)} | {"side": run_side, "whole": run_whole}
    if len(sys.argv) < 3 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    parts[sys.argv[1]](*sys.argv[2:])
