"""Rebuilds sample-prose.txt.xz: public-domain novels, speeches and chronicles, a sentence a line.

    python assets/recipes/sample_prose.py PATH/TO/nltk_data/corpora

It needs the `gutenberg`, `inaugural` and `state_union` corpora, unpacked.
"""

import argparse
import lzma
import re
from collections.abc import Iterator
from pathlib import Path

from blocklist import blocked_words

from explorer.places import SAMPLE_TEXT

AUTHORS = ("austen", "bryant", "burgess", "carroll", "chesterton", "edgeworth", "melville")
SENTENCE_END = re.compile(
    r"(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!St\.)(?<![A-Z]\.)(?:(?<=[.!?])|(?<=[.!?][\"'])) (?=[\"']?[A-Z])"
)


def read(path: Path) -> str:
    data = path.read_bytes()
    try:
        text = data.decode()
    except UnicodeDecodeError:
        text = data.decode("ascii", "ignore")  # a few files hold stray bytes of mixed encodings
    return re.sub(r"[\x00-\x08\x0b-\x1f]", "", text)


def texts(corpora: Path) -> Iterator[str]:
    for author in AUTHORS:
        yield from (read(path) for path in sorted((corpora / "gutenberg").glob(f"{author}-*.txt")))
    bible = read(corpora / "gutenberg" / "bible-kjv.txt")
    yield re.sub(r"\d+:\d+", "", bible[: bible.index("The Book of Job")])  # Genesis to Esther, without verse numbers
    for collection in ("inaugural", "state_union"):
        for path in sorted((corpora / collection).glob("*.txt")):
            yield re.sub(r"[(\[](Applause|Laughter)[^)\]]*[)\]]", "", read(path)).replace("\n", "\n\n")


def sentences(text: str) -> Iterator[str]:
    for paragraph in re.split(r"\n\s*\n", text):
        yield from SENTENCE_END.split(" ".join(paragraph.split()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path)
    blocked = blocked_words()
    lines = [
        sentence
        for text in texts(parser.parse_args().corpora)
        for sentence in sentences(text)
        if sentence.count(" ") >= 2
        and not sentence.isupper()
        and "gutenberg" not in sentence.lower()
        and blocked.isdisjoint(re.findall(r"[a-z]+", sentence.lower()))
    ]
    SAMPLE_TEXT.write_bytes(lzma.compress("".join(f"{line}\n" for line in lines).encode()))
    print(f"{len(lines):,} sentences, {sum(line.count(' ') + 1 for line in lines):,} words")


if __name__ == "__main__":
    main()
