"""A space of texts in the record of the method."""

from explorer.features.record import Step
from trainers.model import Record

_POOLINGS = {"own": "the model's own", "mean": "the mean of the tokens", "cls": "[CLS]"}
_NOTE = "The file holds the texts, and does not name their table. `lexiscope embed` makes such a file."


def embedding_step(name: str, record: Record) -> Step:
    pooling = str(record.options.get("pooling", ""))
    facts = {
        "texts": record.vocabulary,
        "from": record.corpus,
        "model": record.options.get("encoder") or "not known",
        "pooling": _POOLINGS.get(pooling, pooling),
        "dimensions": record.dimensions,
        "note": _NOTE,
    }
    return Step(f"Embedding {name}", facts, [])
