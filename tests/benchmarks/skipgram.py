"""Skip-gram from file to saved model, against gensim.

python -m tests.benchmarks.skipgram CORPUS.txt [ROUNDS]

On two threads, the kernel takes about 60% of the command's processor time, reading and counting the words 10%, and
handing the kernel its text 9%. Imports, the learning curve, setting up and saving take the rest, mostly on one thread.
In the kernel, about two fifths of a word's time does not depend on the number of dimensions: drawing, branching, and
waiting for one step's result before the next. So sixteen lanes and fewer branches gain only a fifth over eight lanes.
"""

import sys
import tempfile
from pathlib import Path

from gensim.models import KeyedVectors
from gensim.test.utils import datapath

import explorer
from tests.benchmarks.measuring import median, python, show_as_good, show_at_most, show_faster, side_by_side

FLAGS = "--dimensions 100 --window 5 --negatives 5 --subsample 1e-3 --threads 2 --epochs 3 --tokenizer whitespace"
GENSIM = """
import sys
from gensim.models import Word2Vec
model = Word2Vec(corpus_file=sys.argv[1], sg=1, vector_size=100, window=5, negative=5, sample=1e-3, workers=2,
                 epochs=3, alpha=float(sys.argv[3]))
model.wv.save_word2vec_format(sys.argv[2], binary=True)
"""


def scores(path):
    space = explorer.load(path)
    vectors = KeyedVectors(100)
    vectors.add_vectors(list(space.words), space.vectors.copy())
    analogies = vectors.evaluate_word_analogies(datapath("questions-words.txt"), restrict_vocab=30_000)[0]
    return analogies, vectors.evaluate_word_pairs(datapath("wordsim353.tsv"))[1].statistic


def main(corpus, rounds="1"):
    with tempfile.TemporaryDirectory() as folder:
        mine, theirs = Path(folder, "ours.lexi"), Path(folder, "gensim.bin")

        def ours(*flags):
            return python("-m", "explorer", "train", "skipgram", corpus, mine, *FLAGS.split(), *flags)

        def peer(rate=0.025):
            return python("-c", GENSIM, corpus, theirs, rate)

        def compare(when):
            sides = zip(("Analogies", "WordSim"), scores(mine), scores(theirs), (0.01, 0.02), strict=True)
            for name, *figures in sides:
                show_as_good(f"{name}, {when}", *figures)

        our_runs, peer_runs = side_by_side(ours, peer, int(rounds))
        show_faster("Seconds", median(our_runs), median(peer_runs), 5)
        show_at_most("Peak MB", median(our_runs, "megabytes"), median(peer_runs, "megabytes"), 1.5)
        compare("each at its default learning rate")
        ours("--learning-rate", 0.025)
        compare("both at gensim's 0.025")
        ours(), peer(0.05)
        compare("both at Lexiscope's 0.05")


if __name__ == "__main__":
    main(*sys.argv[1:])
