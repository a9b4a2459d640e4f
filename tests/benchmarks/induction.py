"""How well the senses that are found with default options agree with known ones.

python -m tests.benchmarks.induction listed SENSES.jsonl MODEL ...
python -m tests.benchmarks.induction semcor SEMCOR_FOLDER MODEL ...
python -m tests.benchmarks.induction ready MODEL ...
python -m tests.benchmarks.induction chinese MODEL ...

Of the words in alphabetical order, the settings were chosen on the first, third and so on. The others are held out.
A word is tried whole, as ten sentences of two senses, with one sense rare, and with each sense alone.
"""

import sys
from collections import Counter, defaultdict

import numpy as np
from sklearn.metrics import adjusted_rand_score

from explorer.features.models.opening import open_text_model
from explorer.features.senses.senses import study
from explorer.features.senses.sentences import ready_titles, ready_uses
from explorer.features.senses.state import SenseOptions, Uses
from tests.benchmarks.senses import listed_rows, semcor_rows

SIDE = 14  # words kept on each side
TRAIN, TEST = 8, 12  # rows taken of each sense
SEMCOR_WORDS = 20  # about so many of each part of speech


class Remembering:
    """Stands for a model, and reads each occurrence only once."""

    def __init__(self, model):
        self.model = model
        self.vectors = {}
        self.guesses = {}

    def __getattr__(self, name):
        return getattr(self.model, name)

    def encode(self, occurrences, report=None):
        if new := [one for one in dict.fromkeys(occurrences) if one not in self.vectors]:
            self.vectors.update(zip(new, self.model.encode(new), strict=True))
        return np.array([self.vectors[one] for one in occurrences])

    def substitutes(self, top, count, report=None):
        if new := [row for row in top if row.tobytes() not in self.guesses]:
            guesses = self.model.substitutes(np.array(new), count)
            self.guesses.update(zip((row.tobytes() for row in new), guesses, strict=True))
        return [self.guesses[row.tobytes()] for row in top]


def by_word(rows):
    """Return {word: [the occurrences of a sense, ...]}."""
    words = defaultdict(lambda: defaultdict(list))
    for row in rows:
        first = max(0, row.position - SIDE)
        cut = row._replace(tokens=row.tokens[first : row.position + SIDE + 1], position=row.position - first)
        words[row.word][row.sense].append(cut.occurrence)
    return {word: list(senses.values()) for word, senses in sorted(words.items())}


def try_word(model, word, senses):
    def found(groups):
        uses = Uses(word=word, places=tuple(one for group in groups for one in group))
        labels = study(model, uses, SenseOptions()).uses.labels
        truth = np.repeat(range(len(groups)), [len(group) for group in groups])
        return adjusted_rand_score(truth, labels), max(labels) + 1

    first, second = (senses[at] for at in np.random.default_rng(0).permutation(len(senses))[:2])
    whole, count = found(senses)
    return {
        "adjusted Rand index": whole,
        "0.6 or more": whole >= 0.6,
        "split": count > 1,
        "one sense alone is called one": np.mean([found([sense])[1] == 1 for sense in senses]),
        "index for 5 + 5": found([first[:5], second[:5]])[0],
        "index with a rare sense of 4": found([first, second[:4]])[0],
    }


def show(title, words, origins):
    for origin in origins:
        model = open_text_model(origin)
        scores = [try_word(Remembering(model), word, senses) for word, senses in words.items()]
        for half, some in (("tuning", scores[::2]), ("held out", scores[1::2])):
            figures = (f"{name} {np.mean([one[name] for one in some]):.2f}" for name in some[0])
            print(f"{title}, {model.traits.name}, {half} ({len(some)} words):", "; ".join(figures), flush=True)


def listed(path, *origins):
    seen = Counter()
    rows = []
    for row in listed_rows(path):
        seen[row.sense, row.is_test] += 1
        if seen[row.sense, row.is_test] <= (TEST if row.is_test else TRAIN):
            rows.append(row)
    show("listed", by_word(rows), origins)


def semcor(folder, *origins):
    for part, rows in semcor_rows(folder).items():
        words = list(by_word(rows).items())
        show(part, dict(words[:: max(1, len(words) // SEMCOR_WORDS)]), origins)


def ready_words(is_english):
    words = {}
    for title in sorted(ready_titles()):
        if title.isascii() == is_english and "," not in title:
            uses = ready_uses(title)
            words[title] = [[] for _name in uses.given_names]
            for one, sense in zip(uses.occurrences, uses.given, strict=True):
                words[title][sense].append(one)
    return words


def ready(*origins):
    show("ready", ready_words(True), origins)


def chinese(*origins):
    show("ready Chinese", ready_words(False), origins)


if __name__ == "__main__":
    {"listed": listed, "semcor": semcor, "ready": ready, "chinese": chinese}[sys.argv[1]](*sys.argv[2:])
