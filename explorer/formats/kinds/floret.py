"""floret's table of hashed n-grams, which lists no words. Its first line is

    buckets dimensions minn maxn hashes seed < >

and each further line is a bucket's number and its row. The words come from the .vec file that floret saves with it.
"""

import re

from explorer.formats.files.source import Source
from explorer.formats.kinds import word2vec_text
from explorer.formats.parts.matrices import collect_subwords, in_blocks
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.corpus.subwords import FLORET_SEED

_HEADER = re.compile(rb"(\d{1,10}) \d+ (\d{1,9}) (\d{1,9}) ([1-4]) %d < > *\r?\n" % FLORET_SEED)


def sniff(source: Source) -> bool:
    return bool(_HEADER.match(source.text_head))


def read(source: Source) -> Space:
    header = _HEADER.match(source.text_head)
    assert header
    buckets, shortest, longest, hashes = map(int, header.groups())
    listed = _listed(source)
    with source.request._replace(limit=None).open(source.item) as whole:
        table = word2vec_text.read(whole) if word2vec_text.sniff(whole) else None
    is_whole = table is not None and len(table) == buckets and table.words == list(map(str, range(buckets)))
    if table is None or not is_whole or table.dimensions != listed.dimensions:
        raise UserError(
            _(
                "{name} is a floret table that is incomplete, or does not belong with {other}. Save both again.",
                name=source.name,
                other=listed.name,
            )
        )
    subwords = collect_subwords(source, in_blocks(table.vectors), table.vectors.shape, shortest, longest, hashes)
    space = Space(source.name, listed.words, listed.vectors, listed.warnings, subwords=subwords)
    space.is_cut_short = listed.is_cut_short
    return space


def _listed(source: Source) -> Space:
    """Read the .vec file that has the table's name."""
    stem = re.sub(r"(\.floret)?(\.gz|\.bz2|\.xz)?$", "", source.name)
    for name, item in source.item.beside().items():
        if name != source.name and re.fullmatch(re.escape(stem) + r"\.vec(\.gz|\.bz2|\.xz)?", name):
            with source.request.open(item) as other:
                if word2vec_text.sniff(other):
                    return word2vec_text.read(other)
    raise UserError(
        _(
            "{name} is a floret table, which lists no words. Put {stem}.vec beside it, or open floret's .bin file.",
            name=source.name,
            stem=stem,
        )
    )
