"""Rebuilds irregular-forms.txt.xz, compounds.txt.xz and dictionary.txt.xz in senses from WordNet 3.0.

python assets/recipes/wordnet.py PATH/TO/wordnet
"""

import lzma
import re
import shutil
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from blocklist import blocked_words, unfit_words

from explorer.features.senses.dictionary import BETWEEN_EXAMPLES, DICTIONARY
from explorer.features.senses.occurrences import forms_of
from explorer.features.senses.sentences import ready_senses
from explorer.places import ASSETS, SAMPLE_TEXT
from explorer.space.frequency import bundled_words
from explorer.space.phrases import COMPOUNDS

FOLDER = ASSETS / "senses"
PARTS = ("noun", "verb", "adj", "adv")
HYPERNYM = "@"
SIMILAR = "&"
ANTONYM = "!"
INSTANCE = "@i"
USAGE = ";u"
OFFENSIVE = {"disparagement", "ethnic_slur", "obscenity"}  # kinds of usage
MOST_SENSES = 16  # of a word in one part of speech; the rest are rare, and each has to be read by a model
MOST_EXAMPLES = 2


class Synset(NamedTuple):
    words: list[str]
    pointers: list[tuple[str, str]]  # each one's symbol, and the key of the synset that it points to
    gloss: str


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
            synsets[letter + fields[0]] = Synset(words, pointers, line.partition(" | ")[2].strip())
    return synsets


def dictionary(wordnet: Path) -> list[str]:
    """Return a line for each sense of each word of the bundled English, but for people's names and offensive senses.

    An adjective has those that are similar in place of hypernyms, and shares their antonyms.
    """
    synsets = read_synsets(wordnet)
    known = set(bundled_words("english"))
    blocked = blocked_words()
    unfit = unfit_words()

    def linked(keys: list[str], symbol: str) -> list[str]:
        return [target for key in keys for kind, target in synsets[key].pointers if kind == symbol]

    def words_of(keys: list[str]) -> set[str]:
        return {word for key in keys for word in synsets[key].words}

    def is_kept(key: str) -> bool:
        is_person = linked([key], INSTANCE) and re.search(r"\d{3}\)", synsets[key].gloss)  # who has dates
        is_offensive = OFFENSIVE & words_of(linked([key], USAGE))
        return not is_person and not is_offensive and blocked.isdisjoint(re.findall(r"\w+", synsets[key].gloss.lower()))

    def line_for(word: str, part: str, key: str) -> str:
        gloss = synsets[key].gloss
        own = forms_of(word)
        sentences = []
        for sentence in re.findall(r'"([^"|]+)"', gloss):
            words = re.findall(r"\w+", sentence.lower())
            if own.intersection(words) and not any(map(unfit.fullmatch, words)):
                sentences.append(sentence)
        similar = [key, *linked([key], SIMILAR)]
        broader = words_of(linked([key], HYPERNYM))
        if part == "noun":  # an edible fruit is a fruit
            broader = {one.rpartition("_")[2] for one in broader}
        alike = known & (words_of(similar) | broader) - {word}
        opposite = known & words_of(linked(similar, ANTONYM)) - {word}
        definition = gloss.partition('"')[0].strip(";:, ").replace("`", "'")
        fields = BETWEEN_EXAMPLES.join(sentences[:MOST_EXAMPLES]), " ".join(sorted(alike)), " ".join(sorted(opposite))
        return "\t".join([word, part, definition, *fields])

    lines = defaultdict[str, list[str]](list)
    for part, letter in zip(PARTS, "nvar", strict=True):
        for word, *fields in map(str.split, (wordnet / f"index.{part}").read_text().splitlines()):
            if word in known and word.isalpha():
                keys = [letter + offset for offset in fields[-int(fields[1]) :]]
                lines[word] += [line_for(word, part, key) for key in keys[:MOST_SENSES] if is_kept(key)]
    return [line for word in sorted(lines) for line in lines[word]]


if __name__ == "__main__":
    source = Path(sys.argv[1])
    ready = [line for sense in ready_senses() for line in sense.sentences]
    prose = " ".join([*examples(source), *ready, lzma.decompress(SAMPLE_TEXT.read_bytes()).decode()])
    lines = forms(source, set(re.findall(r"\w+", prose)))
    (FOLDER / "irregular-forms.txt.xz").write_bytes(lzma.compress("\n".join(lines).encode()))
    COMPOUNDS.write_bytes(lzma.compress("\n".join(compounds(source)).encode()))
    DICTIONARY.write_bytes(lzma.compress("\n".join(dictionary(source)).encode()))
    shutil.copyfile(source / "LICENSE", FOLDER / "WordNet-LICENSE.txt")
