"""List the training methods, and train by name."""

import time
from pathlib import Path

from trainers.base.errors import UserError
from trainers.base.progress import Report, silent
from trainers.corpus.options import CorpusOptions
from trainers.model import Model, Record
from trainers.models.method import Method
from trainers.models.word2vec import CBOW, SKIPGRAM

METHODS = {method.name: method for method in (SKIPGRAM, CBOW)}


def find_method(name: str) -> Method:
    for method in METHODS.values():
        if str(name).lower() in (method.name, method.title.lower()):
            return method
    raise UserError(f"There is no training method {name!r}. Choose one of: {', '.join(METHODS)}.")


def train(name: str, path: Path, options: CorpusOptions, report: Report = silent) -> Model:
    from trainers.corpus.corpus import read_corpus  # loads numba, which listing does not need

    method, began = find_method(name), time.perf_counter()
    with read_corpus(path, options, report) as corpus:
        vectors, losses = method.train(corpus, options, report)
    record = Record(
        method=method.name,
        options=options.values(),
        corpus=path.name,
        tokens=corpus.token_count,
        seconds=time.perf_counter() - began,
        losses=losses,
        warnings=corpus.warnings,
    )
    return Model(record, corpus.words, corpus.counts, vectors)
