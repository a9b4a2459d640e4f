"""What the record of the method says of one word's change."""

from collections.abc import Iterator

from explorer.features.compare.record import flags_of
from explorer.features.compare.state import CompareState
from explorer.features.models.opening import default_model
from explorer.features.record import Step
from explorer.features.usage.periods import READING
from explorer.features.usage.statistics import PERMUTATIONS
from trainers.corpus.options import CorpusOptions


def usage_steps(state: CompareState) -> Iterator[Step]:
    asked = state.usage
    if not asked.word:
        return
    model = asked.model or default_model(asked.word)
    design = state.trained if asked.of_spaces else state.design
    facts: dict[str, object] = {"texts": ", ".join(state.spaces)}
    commands = []
    if design:
        facts = {"folder": design.folder, "table": design.table, **design.split.values()}
        reading = CorpusOptions(**{name: getattr(design.training, name) for name in READING})
        command = ["usage", asked.word, design.folder, "--model", model]
        if design.table:
            command += ["--table", design.table]
        command += [*flags_of(design.split), *flags_of(reading), *flags_of(asked.options)]
        commands.append([*command, "--plot", "usage.pdf", "--csv", "usage.csv"])
    facts |= {
        "model": model,
        "number of senses": asked.options.senses or "what fits best",
        "topics in a sense": asked.options.topics or "what fits best",
        "uses read in a group": asked.options.sample or "up to 200, and 1,200 in all",
        "change": "APD on the upper layers, plus twice its excess over the mean distance within the two groups",
        "p": f"{PERMUTATIONS:,} permutations of whole documents, or of passages in a group with under five",
        "intervals": "95%: Wilson's on the effective number of uses, and quasi-Poisson for the frequency",
    }
    yield Step(f"How {asked.word} changed", facts, commands)
