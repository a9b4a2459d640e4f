"""From files of text to a saved model."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from explorer.features.segment.segmenting import learn_segmenter
from explorer.formats.kinds.fasttext import write_fasttext
from explorer.formats.kinds.trained import as_space
from explorer.formats.output_kinds import FASTTEXT, MODEL, vector_outputs
from explorer.formats.overwriting import Output, check_outputs
from explorer.formats.reading import read_commonest
from explorer.formats.writing import WRITABLE, write_space
from explorer.places import SAMPLE_TEXT
from trainers import catalog
from trainers.base.concealing import FILE_OPTIONS
from trainers.base.errors import UserError
from trainers.base.files import written_aside
from trainers.base.options import Options
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.model import SUFFIX, Model, copy_model, load_model, save_model
from trainers.models.elmo.method import ElmoOptions
from trainers.models.options import RunOptions, SegmentOptions
from trainers.segment.catalog import SEGMENTERS
from trainers.text.streams import open_file

SAMPLE = "sample"
SAMPLE_TITLE = _("Sample prose")
_MOST_JOINED = 200_000  # words, since the model keeps a copy of their vectors


def corpus_paths(sources: Sequence[str | Path]) -> list[Path]:
    """The string 'sample' means the bundled prose."""
    if not sources:
        raise UserError(_("No text was given. Name at least one file or folder."))
    return [SAMPLE_TEXT if source == SAMPLE else Path(source).expanduser() for source in sources]


def model_outputs(out: Path, method: str) -> list[Output]:
    """Return the files that `write_model` writes for a model of that method."""
    suffix = out.suffix.lower()
    known = catalog.ALL_METHODS.get(method)
    if suffix not in WRITABLE or (known and not known.has_vectors):
        return [Output(out, MODEL)]
    if suffix == ".bin" and known and known.subwords:
        return [Output(out, FASTTEXT)]
    return vector_outputs(out)


def option_files(options: Options) -> list[str | Path]:
    """Return what the options have read besides the text, such as a dictionary or the vectors to start from."""
    given = {name: str(value) for name, value in options.values().items() if name in FILE_OPTIONS and value}
    # A string may name a model of the hub's, and looking for one loads that library. No segmenter is there.
    return [Path(value) if name == "segmenter" else value for name, value in given.items()]


def learn_model(method: str, paths: Sequence[Path], options: RunOptions, report: Report = silent) -> Model:
    if isinstance(options, SegmentOptions):
        return learn_segmenter(method, paths, options, report)
    joined = None
    if isinstance(options, ElmoOptions) and options.vectors:
        space = read_commonest(options.vectors, _MOST_JOINED, report)
        joined = space.words, space.vectors
    model = catalog.train(method, paths, options, report, joined)
    sources = [SAMPLE if path == SAMPLE_TEXT else os.path.abspath(path) for path in paths]
    corpus = SAMPLE_TITLE if sources == [SAMPLE] else model.record.corpus
    return replace(model, record=replace(model.record, sources=sources, corpus=corpus))


def write_model(model: Model, out: Path, report: Report = silent) -> list[str]:
    """Write vectors if `out` ends like a vector file, and else a Lexiscope model. Return any warnings."""
    report(Progress(_("Saving")))
    method = catalog.METHODS.get(model.record.method)
    suffix = out.suffix.lower()
    if suffix not in WRITABLE or model.vectors is None:
        save_model(model, out)
        if suffix in WRITABLE:
            return [_("The model has no vectors, so {name} is a Lexiscope model.", name=out.name)]
        return []
    if suffix == ".bin" and method and method.subwords:
        write_fasttext(model, out.name, out, report)
        return []
    lost = _(
        "{name} holds only the vectors, and cannot predict. End the name in {suffix} to keep the whole model.",
        name=out.name,
        suffix=SUFFIX,
    )
    if model.record.method in SEGMENTERS:
        lost = _(
            "{name} holds only the vectors, and cannot segment. End the name in {suffix} to keep the whole model.",
            name=out.name,
            suffix=SUFFIX,
        )
    warnings = write_space(as_space(model, out.name), out, report)
    if not method or method.abilities:
        return [*warnings, lost]
    return warnings


def train_model(
    method: str,
    paths: Sequence[Path],
    out: Path | None,
    options: RunOptions,
    report: Report = silent,
    *,
    may_replace: bool = False,
) -> Model:
    if out:
        check_outputs(model_outputs(out, method), option_files(options), paths, replace=may_replace)
    model = learn_model(method, paths, options, report)
    if out:
        model = replace(
            model, record=replace(model.record, warnings=model.record.warnings + write_model(model, out, report))
        )
    return model


def export_model(path: Path, out: Path, report: Report = silent) -> list[str]:
    """Write a saved model again, as `write_model` does."""
    check_outputs([Output(out, MODEL, is_confirmed=True)], [path])
    if out.suffix.lower() in WRITABLE:
        report(Progress(_("Opening {name}", name=path.name)))
        return write_model(load_model(path), out, report)
    with open_file(path) as source, written_aside(out) as stream:
        copy_model(path, source, stream)
    return []
