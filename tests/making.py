"""Small inputs that many tests need."""

from pathlib import Path

import numpy as np

from explorer.space.space import Space

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT / "tests" / "cases"
SAMPLES = ROOT / "tests" / "samples"
AWKWARD = ["<b>", "&amp;", "</s>", "=1+1", "e-mail", "c++", '"', "a&b", "水獭", "new york", "1987", "(", "-"]
TOPICS = ("cat", "sea", "law", "art")


def space_of(words, dimensions=8, seed=0):
    """Random vectors for those words, or for that many."""
    words = [f"w{number}" for number in range(words)] if isinstance(words, int) else list(words)
    return Space("test", words, np.random.default_rng(seed).normal(size=(len(words), dimensions)).astype(np.float32))


def as_text(space, header=True):
    rows = zip(space.words, space.vectors.tolist(), strict=True)
    lines = [f"{word} {' '.join(f'{value:.9g}' for value in vector)}\n" for word, vector in rows]
    return f"{len(space)} {space.dimensions}\n" * header + "".join(lines)


def as_binary(space, gap=b"\n"):
    rows = zip(space.words, space.vectors, strict=True)
    return b"%d %d\n" % space.vectors.shape + b"".join(w.encode() + b" " + v.tobytes() + gap for w, v in rows)


def written(folder, content, name="vectors.txt"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def topic_text(lines=4000):
    """Each line draws on one topic, whose words are cat0 … cat19, so a trainer must group words by prefix."""
    random = np.random.default_rng(0)
    return "".join(
        " ".join(f"{TOPICS[topic]}{number}" for number in random.integers(20, size=10)) + "\n"
        for topic in random.integers(len(TOPICS), size=lines)
    )


def characters_of(encoding, first, last):
    """Those that the two-byte codes from `first` to `last` stand for."""
    decoded = (code.to_bytes(2, "big").decode(encoding, "replace") for code in range(first, last + 1))
    return {text for text in decoded if len(text) == 1 and text != "\ufffd"}


def two_languages(size=300, noise=0.0, wider=0):
    """The words and vectors of each, in which chatN means catN. The second is turned, and may have more dimensions."""
    random = np.random.default_rng(0)
    ours = random.standard_normal((size, 16)) + 0.5
    rotation = np.linalg.qr(random.standard_normal((16 + wider, 16 + wider)))[0][:16]
    theirs = (ours + noise * random.standard_normal(ours.shape)) @ rotation
    words = ([f"{stem}{at}" for at in range(size)] for stem in ("chat", "cat"))
    return list(zip(words, (ours.astype(np.float32), theirs.astype(np.float32)), strict=True))
