"""Small dated corpora, in which some words are known to change."""

import numpy as np

from explorer.features.senses.sentences import ready_senses
from tests.making import TOPICS

SWAPPED = {"cat0": "law0", "law0": "cat0"}
QUICK = {"dimensions": 8, "epochs": 2}


def dated_folder(folder, years=(1800, 1900), texts=6, lines=200, swapped=True):
    """So many texts from each of those years on. In the last period cat0 and law0 have changed places."""
    folder.mkdir(parents=True)
    random = np.random.default_rng(0)
    for first in years:
        swap = SWAPPED if swapped and first == years[-1] else {}
        for year in range(first, first + texts):
            said = [[f"{topic}{n}" for n in random.integers(12, size=10)] for topic in random.choice(TOPICS, lines)]
            text = "".join(" ".join(swap.get(word, word) for word in line) + "\n" for line in said)
            (folder / f"novel-{year}.txt").write_text(text)
    return folder


def sense_folder(folder, word="bass", later=0.9, texts=6):
    """The ready sentences of a word's first two senses, in texts from 1900 and 2000 on. The second is rare at first."""
    folder.mkdir(parents=True)
    senses = [one.sentences for one in ready_senses() + ready_senses("ready-chinese.txt") if one.title == word][:2]
    for first, share in ((1900, 0.1), (2000, later)):
        for number in range(texts):
            places = range(3 * number, 3 * number + 3)
            chosen = [senses[(at * 7) % 10 < 10 * share] for at in places]
            lines = [own[(at + first // 7) % len(own)] for at, own in zip(places, chosen, strict=True)]
            (folder / f"text-{first + number}.txt").write_text("\n".join(lines) + "\n", "utf-8")
    return folder
