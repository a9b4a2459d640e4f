"""The input table of a BERT, a GPT, a T5 or a model2vec, from its folder. It needs no torch.

A safetensors file is a uint64 length, a JSON header that gives each tensor's type, shape and offsets, and the data.
"""

import json
import re
from collections.abc import Iterator
from itertools import compress

import numpy as np

from explorer.formats.files.source import Source
from explorer.formats.parts import npy
from explorer.formats.parts.matrices import collect
from explorer.formats.parts.word_files import WordFile
from explorer.formats.rows import limits
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.wording import _

_TABLE = re.compile(
    r"(?:.*\.)?(?:word_embeddings|tok_embeddings|embeddings?|wte|embed_tokens|embed_in|tokens_embed|shared)\.weight"
    r"|embeddings"  # model2vec
)
# Spare rows, which were never trained. They are nearly one vector, and so would be a clump on every map.
_UNUSED = re.compile(r"\[unused\d+\]|<unused\d+>|<\|reserved_special_token_\d+\|>")
_TYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2", "F64": "<f8", "I8": "i1"}
_VOCABULARIES = ("tokenizer.json", "vocab.json", "vocab.txt")
# GPT-2 writes each byte as a printable character: itself if it is one, and otherwise the next from U+0100.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {chr(byte): byte for byte in _PRINTABLE}
_BYTES |= {chr(256 + at): byte for at, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))}


def sniff(source: Source) -> bool:
    is_safetensors = source.head[4:10] == b'\0\0\0\0{"'
    return is_safetensors and any(name in source.item.beside() for name in _VOCABULARIES) and bool(_table(source))


def _table(source: Source) -> tuple[npy.Header, bool] | None:
    """Return where the table lies, and whether words share its rows."""
    length = int.from_bytes(source.head[:8], "little")
    try:
        header = json.loads(source.stream.peek(8 + min(length, 10_000_000))[8:])
        tables = [entry for name, entry in header.items() if _TABLE.fullmatch(name)]
        found = max(tables, key=lambda table: table["shape"][0])  # a small one may be of something else
        rows, columns = map(int, found["shape"])
        start = 8 + length + max(0, int(found["data_offsets"][0]))
        return npy.Header((max(0, rows), columns), False, np.dtype(_TYPES[found["dtype"]]), start), "mapping" in header
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
        return None


def read(source: Source) -> Space:
    found = _table(source)
    assert found
    table, is_clustered = found
    if is_clustered:
        raise UserError(
            _(
                "In {name}, words share the rows of a smaller table. "
                "Open a copy of the model that was saved without vocabulary quantization.",
                name=source.name,
            )
        )
    rows, dimensions = table.shape
    limits.check_dimensions(source.name, dimensions)
    pieces = _pieces(source)[:rows]
    is_used = np.array([not _UNUSED.fullmatch(piece) for piece in pieces], bool)
    words = WordFile([_as_word(piece) for piece in compress(pieces, is_used)])

    def blocks() -> Iterator[np.ndarray]:
        done = 0
        for block in npy.blocks(source, table._replace(shape=(len(pieces), dimensions))):
            kept = block[is_used[done : done + len(block)]]
            done += len(block)
            if len(kept):
                yield (kept.astype(np.uint32) << 16).view(np.float32) if table.dtype == "<u2" else kept

    return collect(source, words, blocks(), dimensions).finish()


def _pieces(source: Source) -> list[str]:
    """Return the pieces by row. Where the starts of words are marked, the other pieces get BERT's ## instead."""
    name = next(name for name in _VOCABULARIES if name in source.item.beside())
    with source.request.open(source.item.beside()[name]) as part:
        content = part.read_all()
    try:
        if name == "vocab.txt":
            return [line.removesuffix("\r") for line in content.decode().removesuffix("\n").split("\n")]
        whole = json.loads(content)
        listed, added = (whole["model"]["vocab"], whole["added_tokens"]) if name == "tokenizer.json" else (whole, [])
        rows = (
            {row: piece for piece, row in listed.items()}
            if isinstance(listed, dict)
            else dict(enumerate(one[0] for one in listed))
        )
        spelt_out = {token["id"]: token["content"] for token in added}  # such as [CLS], which continues no word
        rows |= spelt_out
        pieces = [str(rows[row]) for row in range(len(rows))]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UserError(_("The {name} of this model is damaged. Download it again.", name=name)) from error
    mark = next((mark for mark in "Ġ▁" if sum(piece.startswith(mark) for piece in pieces) > len(pieces) / 10), "")
    return [_unmarked(piece, mark) if mark and row not in spelt_out else piece for row, piece in enumerate(pieces)]


def _unmarked(piece: str, mark: str) -> str:
    text = piece
    if mark == "Ġ" and all(character in _BYTES for character in piece):
        text = bytes(map(_BYTES.__getitem__, piece)).decode("utf-8", "backslashreplace")
    return text[1:] if piece.startswith(mark) and len(piece) > 1 else f"##{text}"


def _as_word(piece: str) -> bytes:
    return re.sub(r"[\x00-\x20\x7f]", lambda match: f"\\x{ord(match[0]):02x}", piece).encode("utf-8", "replace")
