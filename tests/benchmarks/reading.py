"""Skip-gram from file to saved model with default options, against another checkout of Lexiscope.

python -m tests.benchmarks.reading OTHER_CHECKOUT CORPUS [ROUNDS] [FLAG...]

The figures are the processor time of the whole command on one thread, and of the command that only reads the text.
`git worktree add ../before e50f7df` gives the last checkout that cut words and sentences by English rules.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measuring import python, show_at_most, side_by_side

COMMAND = """
import sys, time
sys.path.insert(0, sys.argv[1])
from explorer.cli.main import main
assert not main(sys.argv[2:])
print(time.process_time())
"""


def seconds(runs):
    return statistics.median(json.loads(run.output.splitlines()[-1]) for run in runs)


def main(other, corpus, rounds="3", *flags):
    here = Path(__file__).parents[2]
    with tempfile.TemporaryDirectory() as folder:
        train = ["train", "skipgram", corpus, Path(folder, "model.lexi"), "--replace", "--threads", 1, *flags]

        def compare(arguments):
            sides = [lambda root=root: python("-c", COMMAND, root, *arguments) for root in (here, other)]
            return map(seconds, side_by_side(*sides, int(rounds)))

        print("Reading alone: {:.2f} s, the other checkout {:.2f} s".format(*compare(["corpus", corpus])))
        show_at_most("From file to model", *compare(train), 1.1)


if __name__ == "__main__":
    main(*sys.argv[1:])
