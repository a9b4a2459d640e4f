"""The words that no bundled asset may hold."""

import codecs
from pathlib import Path


def blocked_words() -> frozenset[str]:
    lines = Path(__file__).with_name("blocked-words.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(codecs.decode(" ".join(line for line in lines if not line.startswith("#")), "rot13").split())
