"""The commands embed and texts."""

import argparse
import sys
from pathlib import Path

import numpy as np

from explorer.api.notices import fetch_encoder
from explorer.cli.arguments import add_options, add_replace, add_space, add_where, open_space, options_of
from explorer.cli.listings import show_listing
from explorer.cli.terminal import ProgressLine, warn
from explorer.drawing.text import visible
from explorer.features.explore.open_space import OpenSpace
from explorer.features.explore.text_tables import opening_scene
from explorer.features.texts import findings
from explorer.features.texts.embedding import embed_texts, settled
from explorer.features.texts.encoders import ENGLISH, MULTILINGUAL, encoder_origin, with_model
from explorer.features.texts.findings import Listing
from explorer.features.texts.sources import EXAMPLE, TableOptions, read_texts, source_path
from explorer.formats.files.choices import with_choices
from explorer.formats.output_kinds import LISTING, optional_output, texts_outputs
from explorer.formats.overwriting import check_outputs
from explorer.formats.writing import write_space
from explorer.space.columns import find_column, passing
from explorer.space.space import Rows
from explorer.space.text_space import Embedding, TextSpace, as_texts, of_texts
from trainers.base.errors import UserError, counted, quoted
from trainers.base.options import check_count
from trainers.base.progress import Report

_USUAL_OUTLIERS = 20


def declare_embed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="TABLE",
        help=f"a table, a folder, a file of lines, a space of texts, or the example '{EXAMPLE}'",
    )
    parser.add_argument("out", metavar="OUT.lexi", type=Path)
    add_options(parser, TableOptions)
    parser.add_argument(
        "--model",
        default="",
        help="a sentence model or a BERT, by its folder or its Hugging Face name, which is then downloaded; or a space "
        f"whose words are averaged (default: {ENGLISH.name}, or for other languages {MULTILINGUAL.name})",
    )
    add_options(parser, Embedding, ["pooling"])
    parser.add_argument(
        "--keep-vectors", action="store_true", help="TABLE has vectors already: keep them, and check any --model"
    )
    add_replace(parser)


def run_embed(arguments: argparse.Namespace) -> None:
    origin = arguments.model and encoder_origin(arguments.model)
    embedding = Embedding(encoder=origin, pooling=getattr(arguments, "pooling", Embedding.pooling))
    options = options_of(arguments, TableOptions)
    outputs = texts_outputs(arguments.out)
    source = source_path(arguments.source)
    spaces, texts = ([source], []) if arguments.keep_vectors else ([], [source])
    check_outputs(outputs, [origin or None, *spaces], texts, replace=arguments.replace)
    with ProgressLine() as report:
        if arguments.keep_vectors:
            given = with_choices(str(source), word_column=options.column, encoding=options.encoding, items="texts")
            space = as_texts(OpenSpace.read(given, None, report).space)
            if options.id_column:
                space.id_column = find_column(space.columns, options.id_column).name
        else:
            found = read_texts(source, options, report)
            embedding = settled(embedding, found)
            fetch_encoder(embedding.encoder, report)
            space = embed_texts(found, embedding, report)
    if arguments.keep_vectors and origin:
        space = named_model(space, embedding)
    write_space(space, arguments.out)
    warn(space.warnings)
    model = Path(space.embedding.encoder).name or "an unnamed model"
    print(visible(f"Saved {counted(len(space), 'text')} with {space.dimensions:,} dimensions from {model}."))


def named_model(space: TextSpace, embedding: Embedding) -> TextSpace:
    with ProgressLine() as report:
        fetch_encoder(encoder_origin(embedding.encoder), report)
        return with_model(space, embedding, report)


def declare_texts(parser: argparse.ArgumentParser) -> None:
    add_space(parser)
    one_of = parser.add_mutually_exclusive_group()
    one_of.add_argument(
        "--duplicates",
        nargs="?",
        type=float,
        const=findings.DUPLICATE_COSINE,
        metavar="COSINE",
        help=f"groups of near-duplicates (default: from {findings.DUPLICATE_COSINE})",
    )
    one_of.add_argument("--outliers", action="store_true", help="the texts that are furthest from their nearest")
    one_of.add_argument(
        "--mislabelled",
        nargs="?",
        const="",
        metavar="COLUMN",
        help="texts whose label disagrees with their neighbours'",
    )
    parser.add_argument("--containing", metavar="WORD", help="only texts with this word; * stands for any letters")
    parser.add_argument("--region", metavar="NAME", help="only the texts of a region, as `regions` names it")
    add_where(parser)
    parser.add_argument(
        "--count", type=int, metavar="N", help=f"only the first N (default: all, or {_USUAL_OUTLIERS} outliers)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also save the table as CSV")
    add_replace(parser)


def run_texts(arguments: argparse.Namespace) -> None:
    if arguments.count is not None:
        check_count(arguments.count)
    opened = open_space(arguments, optional_output(arguments.csv, LISTING))
    space = of_texts(opened.space)
    with ProgressLine() as report:
        listing = _listing(space, arguments, report)
        allowed = passing(space.columns, arguments.where) if arguments.where else np.ones(len(space), bool)
        if arguments.containing is not None:
            allowed &= np.isin(np.arange(len(space)), space.containing(arguments.containing))
        if arguments.region is not None:
            allowed &= np.isin(np.arange(len(space)), _region_rows(opened, arguments.region, report))
    count = arguments.count or (_USUAL_OUTLIERS if arguments.outliers else None)
    listing = listing.only(np.flatnonzero(allowed[listing.rows])[:count])
    show_listing(opened, listing, arguments.json, arguments.csv)
    sys.stdout.flush()
    print(f"{len(listing.rows):,} of {counted(len(space), 'text')}.", file=sys.stderr)


def _listing(space: TextSpace, arguments: argparse.Namespace, report: Report) -> Listing:
    if arguments.duplicates is not None:
        return findings.near_duplicates(space, arguments.duplicates, report)
    if arguments.outliers:
        return findings.outliers(space, report)
    if arguments.mislabelled is not None:
        return findings.mislabelled(space, arguments.mislabelled, report)
    return Listing(np.arange(len(space)), {})


def _region_rows(opened: OpenSpace, name: str, report: Report) -> Rows:
    scene = opening_scene(opened, report)
    if name not in scene.region_names:
        raise UserError(f"No region is named {quoted(name)}. List them with `lexiscope regions`.")
    assert scene.cloud.regions
    members = scene.cloud.regions.members(scene.region_names.index(name))
    return opened.space.rows(scene.cloud.words[point] for point in members.tolist())
