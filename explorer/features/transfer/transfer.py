"""What pre-training buys: opens a task and a model, compares the ways of training, and tabulates what was found.

The ready tasks are made from the model-labelled sentences of the Senses workspace.
"""

import importlib.util
import os
import random
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from explorer.features.models.opening import open_text_model
from explorer.features.senses.occurrences import find_in, pattern_for
from explorer.features.senses.sentences import ReadySense, ready_senses
from explorer.features.transfer.scenes import layer_names
from explorer.formats.table import Table
from trainers.base.errors import UserError
from trainers.base.extras import INSTALL_TORCH
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, pgettext
from trainers.transfer.options import WAYS, TableOptions, TransferOptions
from trainers.transfer.reading import lay_out, task_of
from trainers.transfer.sheet import read_sheet
from trainers.transfer.task import Example, Outcome, Task, Text, split

READY = {"topics": _("Topic of a sentence"), "senses": _("Same sense or not")}
_WAY_COLUMNS = {"scratch": _("scratch"), "frozen": _("frozen"), "tuned": _("tuned")}
ABOUT = {
    "topics": _("Short model-labelled sentences, each with a word that also belongs to another topic."),
    "senses": _("Model-labelled pairs. Does the marked word mean the same in both? Small models find this hard."),
}


def ready_task(key: str) -> Task:
    """Make a task of the ready words that have topics. All the ready words would take ten times as long to train on."""
    titles = {sense.title for sense in ready_senses() if sense.topic}
    senses = [sense for sense in ready_senses() if sense.title in titles]
    if key == "senses":
        words = groupby(senses, key=lambda sense: sense.title)
        return Task(READY[key], "pairs", [pair for _word, group in words for pair in _pairs(list(group))])
    examples = [
        Example((Text.of_sentence(line),), (one.topic,)) for one in senses if one.topic for line in one.sentences
    ]
    return Task(READY[key], "sentences", examples)


def _pairs(senses: list[ReadySense]) -> Iterator[Example]:
    """Make four pairs of each four sentences, so that they can be held out together.

    Each is in one pair of each label.
    """
    chance = random.Random(0)
    pattern = pattern_for(senses[0].title)
    marked = []
    for sense in senses[:2]:
        found = [one for line in sense.sentences for one in find_in(line, pattern)[:1]]
        texts = [Text(one.text, ((one.start, one.end),)) for one in chance.sample(found, len(found))]
        marked.append(list(zip(texts[::2], texts[1::2], strict=False)))
    if len(marked) < 2:
        return
    for (a, b), (c, d) in zip(*marked, strict=False):
        for pair, label in (((a, b), "same"), ((c, d), "same"), ((b, c), "different"), ((d, a), "different")):
            yield Example(pair, (label,))


USUAL_TASK = next(iter(READY))


def lacking_torch() -> str:
    if importlib.util.find_spec("torch"):
        return ""
    return _("Fine-tuning needs PyTorch, which is not installed. {install_torch}", install_torch=INSTALL_TORCH)


def open_task(source: str | os.PathLike[str], options: TableOptions, report: Report = silent) -> Task:
    if isinstance(source, str) and source in READY:
        if options != TableOptions():
            raise UserError(
                _("{source} is a bundled example, and has no columns to choose. Name a CSV file.", source=source)
            )
        return ready_task(source)
    sheet = read_sheet(Path(source).expanduser(), options, report)
    return task_of(sheet, lay_out(sheet, options))


def check_transfer(task: Task, options: TransferOptions) -> None:
    """Refuse now what would otherwise be refused after a model is downloaded and opened."""
    if cause := lacking_torch():
        raise UserError(cause)
    split(task, options)


def run_transfer(origin: str | Path, task: Task, options: TransferOptions, report: Report = silent) -> Outcome:
    """This loads torch, and so must not run in the window's process."""
    check_transfer(task, options)
    model = open_text_model(origin, report)
    report(Progress(_("Loading torch")))
    from trainers.transfer.comparison import compare

    return compare(model, task, options, report)


def accuracy_table(outcome: Outcome) -> Table:
    rows = [
        (WAYS[way], one.accuracy, *one.interval, len(one.by_epoch), one.rate, one.seconds)
        for way, one in outcome.trials.items()
    ]
    columns = "training", "accuracy", "95% from", "95% to", "epochs", "rate", "seconds"
    return Table(columns, [(_("Commonest label"), outcome.baseline, *[""] * 5), *rows])


def epoch_table(outcome: Outcome) -> Table:
    trials = outcome.trials.items()
    rows = [(WAYS[way], epoch, share) for way, trial in trials for epoch, share in enumerate(trial.by_epoch, 1)]
    return Table(("training", "epoch", "accuracy"), rows)


def mix_table(outcome: Outcome) -> Table:
    frozen = outcome.trials["frozen"]
    rows = [(name, share, frozen.gamma) for name, share in zip(layer_names(frozen), frozen.mix, strict=True)]
    return Table(("layer", "weight", "gamma"), rows)


def example_table(task: Task) -> Table:
    return Table((*_text_columns(task.kind), _("label")), list(_labelled(task.examples)))


def answer_table(outcome: Outcome) -> Table:
    answers = zip(_labelled(outcome.held_out), *(trial.answers for trial in outcome.trials.values()), strict=True)
    columns = *_text_columns(outcome.kind), _("label"), *(_WAY_COLUMNS[way] for way in outcome.trials)
    return Table(columns, [(*row, *given) for row, *given in answers])


def _text_columns(kind: str) -> tuple[str, ...]:
    return (_("text"), pgettext("text of a pair", "second")) if kind == "pairs" else (_("text"),)


def _labelled(examples: list[Example]) -> Iterator[tuple[str, ...]]:
    """Yield a row for each label. A tagged word comes with its neighbours."""
    for texts, labels in examples:
        for at, label in enumerate(labels):
            yield *(text.marked(at, 40) if len(labels) > 1 else text.marked() for text in texts), label
