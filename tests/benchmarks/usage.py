"""How well the change of one word is scored, tested and charted, on periods whose senses people have labelled.

    python -m tests.benchmarks.usage planted senses.jsonl [MODEL]
    python -m tests.benchmarks.usage verdicts senses.jsonl [MODEL]
    python -m tests.benchmarks.usage topics senses.jsonl [MODEL]
    python -m tests.benchmarks.usage semcor SEMCOR_FOLDER [MODEL]

The true change is the Jensen-Shannon distance between the two periods' senses, as in SemEval-2020 task 1.
"""

import html
import json
import random
import re
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from scipy.spatial.distance import jensenshannon
from scipy.stats import spearmanr
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer

from explorer.features.compare.state import Design
from explorer.features.compare.usage_state import UsageOptions
from explorer.features.models.opening import default_model, open_text_model
from explorer.features.senses.clustering import upper_layers
from explorer.features.usage.collecting import collect
from explorer.features.usage.periods import periods_of
from explorer.features.usage.statistics import measure_shift, share_intervals
from explorer.features.usage.usage import follow, read_sample
from trainers.text_model import Occurrence

USES = 20  # in a planted period
TRIALS = 25  # for each word


def true_change(first, second):
    senses = sorted({*first, *second})
    return jensenshannon(*([Counter(labels)[sense] for sense in senses] for labels in (first, second)), base=2)


def report(title, shifts, truths):
    scores = {
        "change": [one.change for one in shifts],
        "APD alone": [one.distance for one in shifts],
        "its excess alone": [one.excess for one in shifts],
    }
    figures = [f"{name} {spearmanr(values, truths)[0]:.2f}" for name, values in scores.items()]
    print(f"{title}, Spearman over {len(shifts)}:", ", ".join(figures))


def two_senses(path):
    """The occurrences of the two commonest senses of each word that has 40 of both."""
    found = defaultdict(lambda: defaultdict(list))
    for row in map(json.loads, Path(path).read_text("utf-8").splitlines()):
        tokens = row["tokens"].split(" ")
        start = sum(len(token) + 1 for token in tokens[: row["position"]])
        found[row["word"]][row["sense"]].append(Occurrence(row["tokens"], start, start + len(tokens[row["position"]])))
    pairs = {word: sorted(senses.values(), key=len)[-2:] for word, senses in found.items()}
    return {word: pair for word, pair in pairs.items() if len(pair[0]) >= 2 * USES}


def periods(senses, first, second, chance):
    """Two periods with those senses, which share no sentence."""
    piles = [list(chance.permutation(vectors)) for vectors in senses]
    return [np.array([piles[sense].pop() for sense in labels]) for labels in (first, second)]


def planted(path, model):
    words = [[upper_layers(model.encode(sense)) for sense in pair] for pair in two_senses(path).values()]
    chance = np.random.default_rng(0)
    alone = np.arange(USES)
    for title, most_at_first in (("A new sense spreads", 0), ("Any two mixtures", USES)):
        shifts, truths = [], []
        for senses in words * TRIALS:
            labels = [(alone < chance.integers(most + 1)).astype(int) for most in (most_at_first, USES)]
            shifts.append(measure_shift(*periods(senses, *labels, chance), alone, alone))
            truths.append(true_change(*labels))
        report(title, shifts, truths)
        large = [one.passes() for one, truth in zip(shifts, truths, strict=True) if truth > 0.5]
        print(f"  p < 0.05 in {np.mean(large):.0%} of the {len(large)} whose true change is over 0.5")

    documents = np.repeat(np.arange(USES // 2), 2)
    passed = defaultdict(list)
    for senses in words * TRIALS:
        labels = [chance.integers(2, size=USES // 2)[documents] for _period in range(2)]
        vectors = periods(senses, *labels, chance)
        passed["documents"].append(measure_shift(*vectors, documents, documents).passes())
        passed["sentences"].append(measure_shift(*vectors, alone, alone).passes())
    for name, outcomes in passed.items():
        print(
            f"No shift, a sense to a document, shuffling {name}: p < 0.05 in {np.mean(outcomes):.1%} of {len(outcomes)}"
        )
    coverage(chance)


def two_topics(uses):
    """Part the uses of one sense by their subject: the two ends of the first contrast in an LSA of their sentences."""
    terms = TfidfVectorizer(stop_words="english", min_df=2, binary=True).fit_transform(one.text for one in uses)
    order = np.argsort(TruncatedSVD(2, random_state=0).fit_transform(terms)[:, 1])
    return [[uses[at] for at in end] for end in (order[:USES], order[-USES:])]


def followed(word, piles, shares, model, size=30):
    """Go the whole way from a folder, which has `size` marked sentences in ten texts for each period."""
    chance = random.Random(0)
    piles = [chance.sample(pile, len(pile)) for pile in piles]
    with tempfile.TemporaryDirectory() as folder:
        for year, count in zip((1900, 2000), shares, strict=True):
            lines = chance.sample([piles[at < count].pop().marked + "\n" for at in range(size)], size)
            for at in range(10):
                Path(folder, f"{year + at}.txt").write_text("".join(lines[at::10]), "utf-8")
        collection = collect(word, periods_of(Design(folder=folder)))
    return follow(read_sample(model, collection, UsageOptions()), UsageOptions())


def verdicts(path, model):
    words = two_senses(path)
    for title, shares in (("From 20% to 80%", (6, 24)), ("Half and half throughout", (15, 15))):
        said = Counter()
        errors = []
        for word, senses in words.items():
            usage = followed(word, senses, shares, model)
            said[usage.verdict.value] += 1
            moved = np.abs(usage.sense_shares(1) - usage.sense_shares(0)).sum() / 2
            errors.append(abs(moved - (shares[1] - shares[0]) / 30))
        print(f"{title}: {dict(said)}; the share that changed sense is off by {np.mean(errors):.1%} on average")


def topics(path, model):
    """Keep to one labelled sense, and change its subject altogether."""
    said = defaultdict(list)
    for word, senses in two_senses(path).items():
        for sense in senses:
            said[followed(word, two_topics(sense), (0, USES), model, USES).verdict.value].append(word)
    for verdict, words in said.items():
        print(f"One sense with a new subject, {verdict}: {len(words)} ({', '.join(words)})")


def coverage(chance):
    """Documents of very unequal sizes, each with a share of its own that is drawn round the true one."""
    for count in (5, 20):
        for spread in (0.5, 5.0):
            held = []
            for _trial in range(500):
                share = chance.uniform(0.1, 0.9)
                sizes = np.ceil(chance.lognormal(1, 1, (2, count))).astype(int)
                hits = chance.binomial(sizes, chance.beta(share * spread, (1 - share) * spread, sizes.shape))
                tables = [
                    np.column_stack([hit, size - hit]).astype(float) for hit, size in zip(hits, sizes, strict=True)
                ]
                held += [period[0].low <= share <= period[0].high for period in share_intervals(tables)]
            print(f"{count} documents that correlate at {1 / (1 + spread):.2f}: {np.mean(held):.1%} of intervals hold")


def semcor(folder, model):
    """Set SemCor's informative prose against its fiction, for 30 nouns and 14 verbs with 30 uses in each."""
    uses = defaultdict(lambda: ([], []))
    for number, file in enumerate(sorted(Path(folder).glob("brown[12]/tagfiles/*.xml"))):
        for sentence in re.findall(r"<s snum.*?</s>", file.read_text("utf-8"), re.DOTALL):
            tokens = re.findall(r"<(?:wf|punc)([^>]*)>([^<]*)<", sentence)
            words = [html.unescape(word).replace("_", " ") for _tags, word in tokens]
            for at, (tags, word) in enumerate(tokens):
                sense = re.search(r'lemma="([a-z]+)".*lexsn="([12]):([^";]*)"', tags)
                if sense and "_" not in word and "pn=" not in tags:
                    before = " ".join(words[max(0, at - 20) : at]) + " "
                    text = f"{before}{word.lower()} {' '.join(words[at + 1 : at + 21])}"
                    use = Occurrence(text, len(before), len(before + word)), sense[3], number
                    uses[sense[1], sense[2]][file.name[3] in "klmnpr"].append(use)
    common = [key for key, sides in uses.items() if min(map(len, sides)) >= 30 and key[0] not in ("be", "have")]
    chance = random.Random(0)
    nouns, verbs = ([key for key in common if key[1] == part] for part in "12")
    shifts, truths = [], []
    for key in chance.sample(nouns, 30) + chance.sample(verbs, 14):
        sides = [list(zip(*chance.sample(side, 30), strict=True)) for side in uses[key]]
        vectors = [upper_layers(model.encode(side[0])) for side in sides]
        shifts.append(measure_shift(*vectors, *(np.array(side[2]) for side in sides)))
        truths.append(true_change(*(side[1] for side in sides)))
    report("SemCor", shifts, truths)


if __name__ == "__main__":
    kind, source, *named = sys.argv[1:]
    {"planted": planted, "verdicts": verdicts, "topics": topics, "semcor": semcor}[kind](
        source, open_text_model(named[0] if named else default_model())
    )
