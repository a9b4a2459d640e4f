"""Rebuilds irregular-forms.txt.xz, compounds.txt.xz and thesaurus.txt.xz in senses from WordNet 3.0.

python assets/recipes/wordnet.py PATH/TO/wordnet
"""

import lzma
import re
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from explorer.features.senses.sentences import ready_senses
from explorer.features.senses.thesaurus import THESAURUS
from explorer.places import ASSETS, SAMPLE_TEXT
from explorer.space.frequency import bundled_words
from explorer.space.phrases import COMPOUNDS

FOLDER = ASSETS / "senses"
PARTS = ("noun", "verb", "adj", "adv")
HYPERNYM = "@"
SIMILAR = "&"
ANTONYM = "!"


class Synset(NamedTuple):
    words: list[str]
    pointers: list[tuple[str, str]]  # each one's symbol, and the key of the synset that it points to


def examples(wordnet: Path) -> list[str]:
    entries = (line for part in PARTS for line in (wordnet / f"data.{part}").read_text().splitlines())
    found = (one for entry in entries for one in re.findall(r'"([^"]+)"', entry.partition(" | ")[2]))
    return [one for one in found if len(one.split()) >= 4]


def forms(wordnet: Path, used: set[str]) -> list[str]:
    """Each line has a word and then its irregular forms, and its comparatives if the text uses its superlative."""
    found = defaultdict(set)
    for part in PARTS[:3]:
        for form, *words in map(str.split, (wordnet / f"{part}.exc").read_text().splitlines()):
            for word in words:
                found[word].add(form)
    for word, *_rest in map(str.split, (wordnet / "index.adj").read_text().splitlines()):
        if len(word) > 2 and (stem := word.removesuffix("e")) + "est" in used:
            found[word] |= {stem + "er", stem + "est"}
    return [" ".join([word, *sorted(others)]) for word, others in sorted(found.items()) if word.isalpha()]


def compounds(wordnet: Path) -> list[str]:
    """Return the nouns of two or three words, such as ice cream, whose words the bundled English has."""
    known = set(bundled_words("english"))
    lemmas = (line.partition(" ")[0].split("_") for line in (wordnet / "index.noun").read_text().splitlines())
    return [" ".join(words) for words in lemmas if len(words) in (2, 3) and known.issuperset(words)]


def read_synsets(wordnet: Path) -> dict[str, Synset]:
    """Return the synsets by their part of speech and offset."""
    synsets = {}
    for part, letter in zip(PARTS, "nvar", strict=True):
        for line in (wordnet / f"data.{part}").read_text().splitlines():
            if line.startswith(" "):  # the licence
                continue
            fields = line.split()
            end = 4 + 2 * int(fields[3], 16)
            words = [word.partition("(")[0].lower() for word in fields[4:end:2]]
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [(fields[at], fields[at + 2] + fields[at + 1]) for at in starts]
            synsets[letter + fields[0]] = Synset(words, pointers)
    return synsets


def thesaurus(wordnet: Path) -> list[str]:
    """Each line has a word of the bundled English, its synonyms and hypernyms, and its antonyms.

    An adjective has those that are similar in place of hypernyms, and shares their antonyms.
    """
    synsets = read_synsets(wordnet)
    known = set(bundled_words("english"))
    alike = defaultdict[str, set[str]](set)
    opposite = defaultdict[str, set[str]](set)

    def linked(keys: list[str], symbol: str) -> list[str]:
        return [target for key in keys for kind, target in synsets[key].pointers if kind == symbol]

    for key, synset in synsets.items():
        similar = [key, *linked([key], SIMILAR)]
        broader = [word for other in linked([key], HYPERNYM) for word in synsets[other].words]
        if key.startswith("n"):  # an edible fruit is a fruit
            broader = [word.rpartition("_")[2] for word in broader]
        for word in known.intersection(synset.words):
            alike[word].update(broader, *(synsets[other].words for other in similar))
            opposite[word].update(*(synsets[other].words for other in linked(similar, ANTONYM)))
    return [
        "\t".join([word, *(" ".join(sorted(known & words[word] - {word})) for words in (alike, opposite))])
        for word in sorted(alike)
    ]


if __name__ == "__main__":
    source = Path(sys.argv[1])
    ready = [line for sense in ready_senses() for line in sense.sentences]
    prose = " ".join([*examples(source), *ready, lzma.decompress(SAMPLE_TEXT.read_bytes()).decode()])
    lines = forms(source, set(re.findall(r"\w+", prose)))
    (FOLDER / "irregular-forms.txt.xz").write_bytes(lzma.compress("\n".join(lines).encode()))
    COMPOUNDS.write_bytes(lzma.compress("\n".join(compounds(source)).encode()))
    THESAURUS.write_bytes(lzma.compress("\n".join(thesaurus(source)).encode()))
    shutil.copyfile(source / "LICENSE", FOLDER / "WordNet-LICENSE.txt")
