"""List the training methods, train by name, and ask a model for what it can do."""

import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from trainers.base.errors import UserError
from trainers.base.extras import lacking
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.corpus import Joined
from trainers.corpus.options import CorpusOptions, FirstRules
from trainers.corpus.sources import with_language
from trainers.corpus.subwords import Subwords
from trainers.model import Model, Record, checking
from trainers.models.counting.glove import GLOVE
from trainers.models.counting.onehot import ONEHOT
from trainers.models.counting.ppmi import PPMI
from trainers.models.elmo.method import ELMO
from trainers.models.feedforward.collobert_weston import COLLOBERT_WESTON
from trainers.models.feedforward.nnlm import NNLM
from trainers.models.learning import advice_on, diverged, learn
from trainers.models.method import Method, Predictor, Reader
from trainers.models.ngram.method import NGRAM
from trainers.models.options import RunOptions, TrainOptions
from trainers.models.transformer.bert import BERT
from trainers.models.transformer.gpt import GPT
from trainers.models.word2vec.fasttext import FASTTEXT
from trainers.models.word2vec.method import CBOW, SKIPGRAM
from trainers.segment.catalog import SEGMENTERS
from trainers.segment.spacing import Spacer

METHODS: dict[str, Method[TrainOptions]] = {
    one.name: one
    for one in (ONEHOT, NGRAM, PPMI, NNLM, COLLOBERT_WESTON, SKIPGRAM, CBOW, GLOVE, FASTTEXT, ELMO, GPT, BERT)
}
ALL_METHODS: dict[str, Method[RunOptions]] = {**METHODS, **SEGMENTERS}
_warm: set[str] = set()


def find_method(name: str) -> Method[TrainOptions]:
    for method in METHODS.values():
        if str(name).lower() in (method.name, method.title.lower()):
            return method
    if name in SEGMENTERS:
        raise UserError(
            _(
                "This model is a segmenter, which only splits Chinese into words. "
                "Use it in the Segment workspace, or with the segment command."
            )
        )
    raise UserError(
        _(
            "There is no training method {name}. Choose one of: {methods}.",
            name=repr(name),
            methods=", ".join(ALL_METHODS),
        )
    )


def any_method(name: str) -> Method[RunOptions]:
    named = (one for one in SEGMENTERS.values() if str(name).lower() in (one.name, one.title.lower()))
    return next(named, None) or find_method(name)


def train(
    name: str, paths: Sequence[Path], options: TrainOptions, report: Report = silent, joined: Joined | None = None
) -> Model:
    method = find_method(name)
    if cause := lacking(method):
        raise UserError(cause)
    from trainers.corpus.reading import read_corpus  # loads numba, which listing does not need

    _warm_up(method, report)
    reading = with_language(paths, options, report)
    began = time.perf_counter()
    with read_corpus(paths, reading, report, Spacer(reading)) as corpus:
        report(Progress(_("Getting ready")))
        corpus.joined = joined
        options = options.for_text(corpus.token_count)
        learner = method.learner(corpus, options, report)
        losses, completed = learn(method, learner, options, corpus.words, len(corpus.held_out) > 0, report)
        learnt = learner.finish()
    if learnt.vectors is not None and not np.isfinite(learnt.vectors).all():
        raise diverged(options)
    count, dimensions = (len(corpus.words), 0) if learnt.vectors is None else learnt.vectors.shape
    record = Record(
        method=method.name,
        options=options.values(),
        corpus=corpus.name,
        language=reading.language,
        rules=reading.rules,
        tokens=corpus.token_count,
        seconds=time.perf_counter() - began,
        vocabulary=count,
        dimensions=dimensions,
        held_out=corpus.held_out_words,
        completed=completed,
        losses=losses,
        guides=learner.guides(),
        measures=learnt.measures,
        warnings=corpus.warnings + (corpus.advice if method.has_vectors else []),
        advice=learnt.warnings + advice_on(losses, options, corpus.token_count),
    )
    return Model(record, corpus.words[:count], corpus.counts[:count], learnt.vectors, learnt.arrays)


def _warm_up(method: Method[TrainOptions], report: Report) -> None:
    """Train on a few lines, so that loading libraries and compiling kernels do not count toward the model's time."""
    from trainers.corpus.reading import read_corpus

    if method.name in _warm:
        return
    report(Progress(_("Getting ready")))
    small = method.options.from_values({name: 1 for name in ("threads", "epochs") if name in method.options.specs()})
    with suppress(UserError, OSError), tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text")
        path.write_text("one two three four\nfive six seven\n" * 5)
        with read_corpus([path], CorpusOptions(tokenizer="whitespace")) as corpus:
            learner = method.learner(corpus, small, silent)
            learn(method, learner, small, corpus.words, len(corpus.held_out) > 0, silent)
            learner.finish()
    _warm.add(method.name)


def predictor_of(model: Model, name: str) -> Predictor:
    predictor = find_method(model.record.method).predictor
    assert predictor
    with checking(name):
        return predictor(model)


def reader_of(model: Model, name: str) -> Reader:
    reader = find_method(model.record.method).reader
    assert reader
    with checking(name):
        return reader(model)


def subwords_of(model: Model, name: str) -> Subwords | None:
    method = METHODS.get(model.record.method)  # the vectors of a later release's method still open
    with checking(name):
        return method.subwords(model) if method and method.subwords else None


def text_options(record: Record, name: str) -> CorpusOptions:
    """Return the rules by which the model's text was read."""
    values = {key: value for key, value in record.options_used.items() if key in CorpusOptions.specs()}
    kind = FirstRules if record.rules == FirstRules.rules else CorpusOptions
    with checking(name):
        return kind(**values)  # type: ignore[arg-type]
