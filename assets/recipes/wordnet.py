"""Rebuilds senses/irregular-forms.txt.xz and senses/compounds.txt.xz from WordNet 3.0.

python assets/recipes/wordnet.py PATH/TO/wordnet
"""

import lzma
import re
import shutil
import sys
from collections import defaultdict
from pathlib import Path

from explorer.features.senses.sentences import ready_senses
from explorer.places import ASSETS, SAMPLE_TEXT
from explorer.space.frequency import bundled_words
from explorer.space.phrases import COMPOUNDS

FOLDER = ASSETS / "senses"
PARTS = ("noun", "verb", "adj", "adv")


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


if __name__ == "__main__":
    source = Path(sys.argv[1])
    ready = [line for sense in ready_senses() for line in sense.sentences]
    prose = " ".join([*examples(source), *ready, lzma.decompress(SAMPLE_TEXT.read_bytes()).decode()])
    lines = forms(source, set(re.findall(r"\w+", prose)))
    (FOLDER / "irregular-forms.txt.xz").write_bytes(lzma.compress("\n".join(lines).encode()))
    COMPOUNDS.write_bytes(lzma.compress("\n".join(compounds(source)).encode()))
    shutil.copyfile(source / "LICENSE", FOLDER / "WordNet-LICENSE.txt")
