"""Whether the test of change can be trusted, on the bundled messages since 1945, and what a whole study costs.

python -m tests.benchmarks.study [COMMIT]

With COMMIT, a whole study with default options is also timed against the same study at that commit.
"""

import io
import lzma
import re
import subprocess
import sys
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

import explorer
from explorer.features.compare.change import usual_floor
from explorer.features.compare.context_change import context_changes
from explorer.features.compare.contexts import find_occurrences
from explorer.features.compare.documents import Deck
from explorer.features.compare.frequency_change import frequency_changes
from explorer.features.compare.permutation import LEVEL, benjamini_hochberg
from explorer.places import ASSETS
from tests.benchmarks.measuring import median, python, show_at_most, side_by_side
from trainers.corpus.options import CorpusOptions

ROOT = Path(__file__).parents[2]
READING = CorpusOptions(language="en")
SWAPS = (("tax", "peace"), ("school", "nuclear"), ("budget", "children"), ("water", "crime"))
SPLITS = 20
STUDY = "import sys; sys.path.insert(0, sys.argv.pop(1)); from explorer.cli.main import main; main(sys.argv[1:])"


def verdict(what, figure, target, is_met):
    print(f"{what}: {figure} (target {target}: {'met' if is_met else 'MISSED'})", flush=True)


def tested(groups, seed=0):
    """Return the occurrences, the words above the usual floor from the most changed, and their p, with no training."""
    with closing(Deck(groups, READING)) as deck, tempfile.TemporaryDirectory() as folder:
        found = find_occurrences(deck, READING, Path(folder), seed=seed)
    floor = usual_floor(min(found.size(0), found.size(1)))
    words = [word for word in found.words if min(found.count(word, 0), found.count(word, 1)) >= floor]
    result = context_changes(found, words, (0, 1), seed=seed)
    order = np.argsort(-result.changes, kind="stable")[: np.count_nonzero(~np.isnan(result.p))]
    return found, [words[at] for at in order], result.p[order]


def passing(words, p):
    return {word for word, q in zip(words, benjamini_hochberg(p), strict=True) if q < LEVEL}


def show_agreement(what, rankings, passed):
    share = len(set.intersection(*passed)) / len(set.union(*passed))
    figure = f"{share:.1%} of {len(set.union(*passed))}"
    verdict(f"{what}: words that pass with any and with all", figure, "80%", share >= 0.8)
    shared = len(set.intersection(*(set(words[:20]) for words in rankings)))
    verdict(f"{what}: words in every top 20", shared, 14, shared >= 14)


def seeds(folder, texts):
    studies = [
        explorer.study(folder, folder.with_name(f"seed {seed}"), cuts=[1975], repeats=0, seed=seed).changes
        for seed in (1, 2, 3)
    ]
    rankings = [[one.word for one in changes] for changes in studies]
    show_agreement("Three seeds", rankings, [{one.word for one in changes if one.above_noise} for changes in studies])
    periods = [[one for one in texts if one.name < "1975"], [one for one in texts if one.name > "1975"]]
    runs = [tested(periods, seed)[1:] for seed in (1, 2, 3)]
    show_agreement(
        "Three seeds for the test's own draws", [words for words, _p in runs], [passing(*run) for run in runs]
    )


def halves(texts, random):
    return [[texts[at] for at in sorted(half)] for half in np.array_split(random.permutation(len(texts)), 2)]


def random_splits(texts, random):
    by_contexts = []
    by_frequency = []
    for _split in range(SPLITS):
        found, _words, p = tested(halves(texts, random))
        by_contexts.append(p)
        by_frequency.append(np.array([one.p for one in frequency_changes(found, (0, 1), 40)]))
    for name, runs in (("contexts", by_contexts), ("frequency", by_frequency)):
        wrong = sum(benjamini_hochberg(p).min() < LEVEL for p in runs)
        verdict(f"Of {SPLITS} random splits, those in which any word's {name} pass", wrong, "at most 3", wrong <= 3)
        shares = ", ".join(
            f"{np.mean(np.concatenate(runs) <= level):.4f} at {level}" for level in (0.001, 0.01, 0.05, 0.5)
        )
        print(f"  Share of p up to each level: {shares}")


def swaps(texts, random, folder):
    folder.mkdir()
    for one, other in SWAPS:
        swap = {one: other, other: one}
        kept, changed = halves(texts, random)
        for path in changed:
            text = re.sub(
                rf"\b({one}|{other})\b", lambda found, swap=swap: swap[found[0]], path.read_text("utf-8").lower()
            )
            (folder / path.name).write_text(text, "utf-8")
        _found, words, p = tested([kept, [folder / path.name for path in changed]])
        passed = passing(words, p)
        figure = f"ranks {words.index(one) + 1} and {words.index(other) + 1}; passing: {', '.join(sorted(passed))}"
        is_met = swap.keys() <= passed and swap.keys() <= set(words[:3])
        verdict(f"{one} and {other} swapped", figure, "both pass, in the top three", is_met)


def speed(folder, commit):
    earlier = folder.with_name("earlier")
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(earlier, filter="data")

    def study(root):
        return lambda: python("-c", STUDY, root, "study", folder, tempfile.mkdtemp(dir=folder.parent), "--cuts", 1975)

    ours, theirs = side_by_side(study(ROOT), study(earlier), 3)
    assert all(run.output for run in (*ours, *theirs))
    show_at_most(f"Seconds for a whole study, against {commit}", median(ours), median(theirs), 1)


def main(commit=None):
    with tempfile.TemporaryDirectory() as root:
        folder = Path(root, "messages")
        folder.mkdir()
        for path in (ASSETS / "addresses").iterdir():
            if path.name > "1945":
                (folder / path.stem).write_bytes(lzma.decompress(path.read_bytes()))
        texts = sorted(folder.iterdir())
        seeds(folder, texts)
        random_splits(texts, np.random.default_rng(0))
        swaps(texts, np.random.default_rng(1), Path(root, "swapped"))
        if commit:
            speed(folder, commit)


if __name__ == "__main__":
    main(*sys.argv[1:])
