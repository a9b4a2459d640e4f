"""A space of texts in the record of the method."""

from explorer.features.record import Step
from explorer.formats.fingerprints import last_part
from explorer.formats.kinds.trained import REMOVED
from trainers.model import Record

_POOLINGS = {"own": "the model's own", "mean": "the mean of the tokens", "cls": "[CLS]"}
_NOTE = "The file holds the texts, and does not name their table."


def embedding_step(name: str, origin: str, record: Record) -> Step:
    pooling = str(record.options.get("pooling", ""))
    encoder = str(record.options.get("encoder", ""))
    facts = {
        "texts": record.vocabulary,
        "from": record.corpus,
        "model": encoder or "not known",
        "pooling": _POOLINGS.get(pooling, pooling),
        "dimensions": record.dimensions,
        "note": _NOTE,
    }
    command = ["embed", origin, f"again-{last_part(origin)}", "--model", encoder, "--pooling", pooling]
    return Step(f"Embedding {name}", facts, [command] if encoder and REMOVED not in record.options else [])
