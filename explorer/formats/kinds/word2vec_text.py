"""word2vec text, fastText .vec and GloVe: a word and its numbers on each line, with or without a header."""

from contextlib import closing
from typing import BinaryIO

from explorer.formats.files.source import Source
from explorer.formats.rows.collector import Collector
from explorer.formats.rows.totals import without_totals
from explorer.formats.text.layout import TextLayout, find_layout, title_warnings
from explorer.formats.text.parsing import Lines, Parsed, is_cut, parse_carefully, parser_for
from explorer.formats.text.row import BLANK
from explorer.space.space import Floats, Space
from trainers.base.progress import Progress, Report
from trainers.base.threads import cores, in_order
from trainers.base.wording import _


def sniff(source: Source) -> bool:
    return find_layout(source.text_head, source.head_is_all) is not None


def read(source: Source) -> Space:
    layout = find_layout(source.text_head, source.head_is_all)
    assert layout is not None
    rows = Collector(source, layout.shape.dimensions)
    rows.may_be_quoted = layout.header is None
    rows.warnings += _preamble_warnings(layout)
    lines = Lines(source, layout.first_row)
    parse = parser_for(source)
    done = layout.first_row

    def take(parsed: Parsed) -> None:
        rows.add(parsed.tokens, parsed.vectors, parsed.lines + done + 1)
        for line, cause, token in parsed.bad:
            rows.skip(line + done + 1, cause, token)

    with closing(in_order(lambda block: parse(block, layout.shape), lines, min(4, cores()))) as blocks:
        for parsed in blocks:
            take(parsed)
            done += parsed.line_count
            source.stream.report_progress()
            if rows.full:
                return rows.finish()
    declared = layout.header[0] if layout.header else None
    more_expected = source.stream.cut_short or (declared is not None and declared > rows.seen + 1)
    if lines.unfinished.strip(BLANK) and is_cut(lines.unfinished, layout.shape, more_expected):
        rows.warn_cut_short(_("in line {line}, which was skipped", line=done + 1))
        return rows.finish()
    take(parse_carefully(lines.unfinished + b"\n", layout.shape))
    if source.stream.cut_short:
        rows.warn_cut_short(_("after line {line}", line=done))
    else:
        rows.check_count(declared, layout.header_line)
    return rows.finish() if layout.header else without_totals(rows.finish())


def _preamble_warnings(layout: TextLayout) -> list[str]:
    warnings = title_warnings(layout.titles)
    if layout.header and layout.header[1] != layout.shape.dimensions:
        warnings.append(
            _(
                "The header on line {line} declares {declared:,} dimensions, but the rows have {dimensions:,}. "
                "The rows were trusted.",
                line=layout.header_line,
                declared=layout.header[1],
                dimensions=layout.shape.dimensions,
            )
        )
    return warnings


def write(words: list[str], vectors: Floats, stream: BinaryIO, report: Report) -> None:
    stream.write(b"%d %d\n" % vectors.shape)
    numbers = " %.9g" * vectors.shape[1] + "\n"  # nine digits give back the same float32
    for row, word in enumerate(words):
        if row % 256 == 0:
            report(Progress(_("Writing"), row / len(words)))
        stream.write((word + numbers % tuple(vectors[row].tolist())).encode())
