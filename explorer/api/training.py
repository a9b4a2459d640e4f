"""From a text file to a saved model."""

from pathlib import Path

from explorer.formats.writing import WRITABLE, write_space
from explorer.places import SAMPLE_TEXT
from explorer.space import Space
from trainers import catalog
from trainers.base.files import check_writable
from trainers.base.progress import Progress, Report, silent
from trainers.corpus.options import CorpusOptions
from trainers.model import Model, Record, save_model

SAMPLE = "sample"


def corpus_path(corpus: str | Path) -> Path:
    """The string 'sample' means the bundled prose."""
    return SAMPLE_TEXT if corpus == SAMPLE else Path(corpus).expanduser()


def as_space(model: Model, name: str) -> Space:
    return Space(name, model.words, model.vectors, model.record.warnings)


def train_model(method: str, corpus: Path, out: Path | None, options: CorpusOptions, report: Report = silent) -> Model:
    """An `out` that ends like a vector file gets one; any other gets a Lexiscope model."""
    if out:
        check_writable(out, source=corpus)
    model = catalog.train(method, corpus, options, report)
    if out:
        report(Progress("Saving"))
        if out.suffix.lower() in WRITABLE:
            write_space(as_space(model, out.name), out, report)
        else:
            save_model(model, out)
    return model


def train_to_file(method: str, corpus: Path, out: Path, options: CorpusOptions, report: Report = silent) -> Record:
    """For another process, which should not send the vectors back through a pipe."""
    return train_model(method, corpus, out, options, report).record
