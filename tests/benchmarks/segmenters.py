"""Every segmenter's scores and times, and the CRF against python-crfsuite and jieba.

python -m tests.benchmarks.segmenters TRAIN TEST
"""

import statistics
import sys
import tempfile
import time
from contextlib import chdir
from itertools import accumulate, cycle, islice, pairwise
from pathlib import Path

import pycrfsuite

from tests.benchmarks.measuring import show_as_good, show_at_most, show_faster
from trainers.segment.catalog import SEGMENTERS, bundled_segmenter, segmenter_of, train_segmenter
from trainers.segment.labelled import read_labelled
from trainers.segment.lines import spelt, tags_of
from trainers.segment.segmenter import score


def features(text):
    """Characters and pairs in a window of five."""
    padded = f"  {text}  "
    windows = (padded[at : at + 5] for at in range(len(text)))
    return [
        [f"{size}{at}{one[at : at + size]}" for size in (1, 2) for at in range(6 - size)] + [f"skip{one[1::2]}"]
        for one in windows
    ]


def crfsuite_trained(sentences, path):
    """A function that gives its F1 on other sentences."""
    trainer, tagger = pycrfsuite.Trainer(verbose=False), pycrfsuite.Tagger()
    for words in sentences:
        trainer.append(features("".join(words)), list(spelt(tags_of(words))))
    trainer.set_params({"c2": 0.1, "max_iterations": 100})
    with chdir(path.parent):  # on Windows, CRFsuite cannot write to a path with Chinese in it
        trainer.train(path.name)
        tagger.open(path.name)

    def f1(test):
        right, found = set(), set()
        for line, words in enumerate(test):
            tags = tagger.tag(features("".join(words)))
            right |= {(line, span) for span in pairwise(accumulate(map(len, words), initial=0))}
            found |= {
                (line, span)
                for span in pairwise([*(at for at, tag in enumerate(tags) if tag in "BS" or not at), len(tags)])
            }
        return 2 * len(right & found) / (len(right) + len(found))

    return f1


def timed(work, rounds=1):
    times = []
    for _ in range(rounds):
        began, result = time.perf_counter(), work()
        times.append(time.perf_counter() - began)
    return result, statistics.median(times)


def trained(name, text, **options):
    return segmenter_of(train_segmenter(SEGMENTERS[name], text, SEGMENTERS[name].options(**options)), name)


def short_sentences(sentences, count):
    """Parts of at most twelve words, about twenty characters."""
    return list(islice(cycle([words[at : at + 12] for words in sentences for at in range(0, len(words), 12)]), count))


def main():
    import jieba

    training, test = (read_labelled([Path(name)]) for name in sys.argv[1:3])
    crf, lines = trained("crf", training, held_out=0), ["".join(words) for words in training.sentences]
    with tempfile.TemporaryDirectory() as folder:
        peer_f1, seconds = timed(lambda: crfsuite_trained(training.sentences, Path(folder, "peer")))
        show_at_most(
            "Training a CRF, against crfsuite", timed(lambda: trained("crf", training, held_out=0))[1], seconds, 1
        )
        show_as_good("Its F1", score(crf, test.sentences)[0].f1, peer_f1(test.sentences), 0.005)
    bundled = bundled_segmenter("crf")
    jieba.lcut(lines[0]), bundled.words(lines[0])
    seconds = timed(lambda: [jieba.lcut(line) for line in lines], 5)[1]
    show_faster("Segmenting a file, against jieba", timed(lambda: bundled.split(lines), 5)[1], seconds, 1)
    show_faster("A line at a time", timed(lambda: [bundled.words(line) for line in lines], 5)[1], seconds, 1)
    many = training._replace(sentences=short_sentences(training.sentences, 10_000))
    for name, options in [*((name, {}) for name in SEGMENTERS), ("window", {"loss": "perceptron"})]:
        segmenter = trained(name, training, held_out=0, **options) if options else bundled_segmenter(name)
        scores, seconds = score(segmenter, test.sentences)[0], trained(name, many, **options).model.record.seconds
        print(name, *options.values(), *(f"{key} {value:.4g}" for key, value in scores.measures().items()), end="; ")
        print(f"{segmenter.parameters:,} parameters; {seconds:.1f} s for 10,000 short sentences", flush=True)


if __name__ == "__main__":
    main()
