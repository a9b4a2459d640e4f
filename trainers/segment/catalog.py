"""Lists the methods of segmenting and the bundled segmenters, trains by name, and opens any segmenter."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from trainers.base.errors import UserError, quoted
from trainers.base.extras import lacking, one_at_a_time
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.corpus import Joined
from trainers.model import SUFFIX, Model, Record, checking, is_model, load_model
from trainers.models.learning import diverged, learn
from trainers.models.method import Method
from trainers.models.options import SegmentOptions
from trainers.segment.crf import CRF
from trainers.segment.files import TextLines
from trainers.segment.hmm import HMM, HmmOptions
from trainers.segment.labelled import Labelled
from trainers.segment.lines import Lexicon, Lines, Tagged
from trainers.segment.maxmatch import MAXMATCH
from trainers.segment.recurrent import LSTM, RNN
from trainers.segment.segmenter import LEXICON, VARIANTS, Material, Segmenter, score
from trainers.segment.window import WINDOW
from trainers.text.streams import open_file

SEGMENTERS: dict[str, Method[SegmentOptions]] = {one.name: one for one in (MAXMATCH, HMM, CRF, WINDOW, RNN, LSTM)}
_warm: set[str] = set()


def load_kernels() -> None:
    """Call this first on a thread that will use them."""
    with one_at_a_time:
        import trainers.segment.kernels  # noqa: F401 - it loads numba


def segmenter_of(model: Model, name: str) -> Segmenter:
    method = SEGMENTERS.get(model.record.method)
    if not method or not method.segmenter:
        raise UserError(
            _(
                "{name} is not a segmenter. Use one that was trained by {segmenters}.",
                name=name,
                segmenters=", ".join(SEGMENTERS),
            )
        )
    load_kernels()
    with checking(name):
        segmenter: Segmenter = method.segmenter(model)
        assert segmenter.lexicon.words and segmenter.scores(Lines.of(["一二"])).shape == (2, 4), "its arrays do not fit"
    return segmenter


def split_off(sentences: Sequence[list[str]], most: int, one_in: int = 10) -> tuple[list[list[str]], list[list[str]]]:
    """Split off the held-out sentences at even steps, so that every model is tested on the same ones."""
    count = min(most, len(sentences) // one_in)
    held = set(np.linspace(len(sentences) - 1, 0, count, endpoint=False).astype(int).tolist())
    return [one for at, one in enumerate(sentences) if at not in held], [sentences[at] for at in sorted(held)]


def train_segmenter(
    method: Method[SegmentOptions],
    text: Labelled,
    options: SegmentOptions,
    report: Report = silent,
    vectors: Joined | None = None,
) -> Model:
    """`vectors` are those of characters, for a network to start from."""
    from threadpoolctl import threadpool_limits

    if cause := lacking(method):
        raise UserError(cause)
    report(Progress(_("Getting ready")))
    _warm_up(method)
    began = time.perf_counter()
    training, held_out = split_off(text.sentences, options.held_out)
    unlabelled, warnings = _unlabelled(options, report)
    material = Material(Tagged.of(training), Tagged.of(held_out), unlabelled, vectors)
    # The matrices are so small that more threads only get in one another's way.
    with threadpool_limits(1, "blas"), np.errstate(over="ignore", invalid="ignore"):
        learner = method.learner(material, options, report)
        losses, completed = learn(method, learner, options, material.characters, bool(held_out), report)
        learnt = learner.finish()
    if not all(np.isfinite(values).all() for values in learnt.arrays.values()):
        raise diverged(options)
    record = Record(
        method=method.name,
        options=options.values(),
        corpus=text.name,
        tokens=sum(map(len, training)),
        seconds=time.perf_counter() - began,
        vocabulary=len(material.characters),
        dimensions=0 if learnt.vectors is None else learnt.vectors.shape[1],
        held_out=sum(map(len, held_out)),
        completed=completed,
        losses=losses,
        warnings=text.warnings + warnings,
    )
    arrays = learnt.arrays | {LEXICON: Lexicon(word for words in training for word in words).array()}
    model = Model(record, material.characters, material.counts, learnt.vectors, arrays)
    assert method.segmenter
    measures = score(method.segmenter(model), held_out)[0].measures() if held_out else {}
    return replace(model, record=replace(record, measures=measures))


def _unlabelled(options: SegmentOptions, report: Report) -> tuple[Lines | None, list[str]]:
    if not (isinstance(options, HmmOptions) and options.unlabelled):
        return None, []
    file = TextLines(Path(options.unlabelled).expanduser(), options.encoding)
    if not (lines := [line for line in file.read(report) if line.strip()]):
        raise UserError(
            _("The unlabelled text {unlabelled} is empty. Choose another file, or none.", unlabelled=options.unlabelled)
        )
    return Lines.of(lines), file.warnings


def _warm_up(method: Method[SegmentOptions]) -> None:
    """Train on one line, so that loading libraries and compiling kernels do not count toward the model's time."""
    if method.name not in _warm:
        _warm.add(method.name)
        load_kernels()
        options = method.options.from_values({name: 1 for name in ("epochs",) if name in method.options.specs()})
        with suppress(UserError):
            train_segmenter(method, Labelled("", [["一", "二三"]], []), options)


_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout has them beside it.
FOLDER = (_PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent) / "assets" / "segmenters"


def is_bundled(origin: str | Path) -> bool:
    return isinstance(origin, str) and (
        origin in SEGMENTERS or origin.lower() in SEGMENTERS and not os.path.exists(origin)
    )


def segmenter_name(origin: str | Path) -> str:
    return SEGMENTERS[str(origin).lower()].title if is_bundled(origin) else Path(origin).name.removesuffix(SUFFIX)


@cache
def _model(name: str) -> Model:
    return load_model(FOLDER / f"{name}{SUFFIX}")


@cache
def bundled_segmenter(name: str) -> Segmenter:
    """They were all trained on one text, so only maxmatch's file holds what follows from that."""
    shared = {key: _model("maxmatch").arrays[key] for key in (LEXICON, VARIANTS)}
    return segmenter_of(replace(_model(name), arrays=_model(name).arrays | shared), name)


def open_segmenter(origin: str | Path) -> Segmenter:
    if is_bundled(origin):
        return bundled_segmenter(str(origin).lower())
    remedy = _(
        "Name one of {segmenters}, or the file of a segmenter that you trained.", segmenters=", ".join(SEGMENTERS)
    )
    if not os.path.isfile(path := Path(os.path.expanduser(origin))):
        raise UserError(
            _("There is no segmenter named {origin}. {remedy}", origin=quoted(str(origin), 200), remedy=remedy)
        )
    with open_file(path) as file:
        if not is_model(file.read(100)):
            raise UserError(_("{name} is not a model that Lexiscope trained. {remedy}", name=path.name, remedy=remedy))
    return segmenter_of(load_model(path), path.name)
