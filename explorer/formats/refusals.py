"""Says what a file is, when it is not vectors."""

import re
from contextlib import suppress
from itertools import islice

from explorer.formats.files.choices import ReadOptions
from explorer.formats.files.source import Request, Source
from explorer.formats.parts import npy, pickles
from explorer.formats.parts.word_files import belongs_to
from explorer.formats.rows import limits
from explorer.formats.text.layout import header_of, is_json
from explorer.formats.text.row import BLANK, fields, is_number
from explorer.formats.text.table_layout import Layout
from trainers.base.errors import UserError
from trainers.base.wording import _, joined
from trainers.text.items import Container
from trainers.text.table import Table, table_format

_EXPORT = _("Export the vectors as word2vec text and open that.")
_SIGNATURES = [
    (
        rb"\s*<(?i:!doctype html|html|head|body)",
        _("{name} is a web page (HTML), not vectors. The download failed: fetch it again."),
    ),
    (
        rb"version https://git-lfs",
        _("{name} is a Git LFS pointer, not the file itself. Run `git lfs pull` to fetch it."),
    ),
    (
        rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd",
        _("{name} is a 7z, RAR or Zstandard file, which Lexiscope cannot unpack. Unpack it and open the file inside."),
    ),
    (
        rb"RD[AXB][23]\n|[XB]\n\0\0\0[\x02\x03]|A\n[23]\n\d",
        _("{name} is R data. Save the matrix with write.csv(), with the words as its row names, and open that."),
    ),
    (rb"\x89HDF", _("{name} is an HDF5 file. Export the vectors as word2vec text and open that.")),
    (
        rb"SQLite format 3",
        _("{name} is an SQLite database, such as Magnitude writes. Export the vectors as word2vec text and open that."),
    ),
    (rb"\xd0\xcf\x11\xe0", _("{name} is an Office document. Save its table as CSV, or its text as .txt.")),
    (rb'(?s:.{4})\0\0\0\0\{"', _("{name} is a safetensors file. Export the vectors as word2vec text and open that.")),
]
_MEMBERS = {
    "META-INF/manifest.xml": _("{name} is an OpenDocument file. Save its table as CSV, or its text as .txt."),
    "data.pkl": _("{name} is a PyTorch checkpoint. Export the vectors as word2vec text and open that."),
}
_KNOWN = _(
    "Lexiscope opens word2vec, GloVe, fastText, gensim, spaCy, NumPy, Parquet, CSV, JSON, Excel and Projector files."
)


class ProseFile(UserError):
    """The file is running text, which can be trained on."""


def table_of_texts(name: str) -> ProseFile:
    return ProseFile(
        _(
            "{name} is a table of texts, with no vectors. Embed the texts to map them, or train word vectors on it.",
            name=name,
        )
    )


class SeveralInside(UserError):
    """An archive or a folder holds several sets of vectors. `members` has the path and the size of each."""

    def __init__(self, name: str, origin: str, members: list[tuple[str, int]], missing: str = "") -> None:
        self.name = name
        self.origin = origin
        self.members = members
        self.missing = missing
        if missing:
            self.cause = _("{name} holds no file {missing}.", name=name, missing=missing)
        else:
            self.cause = _("{name} holds {count} sets of vectors.", name=name, count=len(members))
        listed = ", ".join(path for path, _size in members[:20])
        if len(members) > 20:
            listed += ", …"
        remedy = (
            _(
                "Choose one of {members}, by adding it to the path: {origin}/{first}",
                members=listed,
                origin=origin,
                first=members[0][0],
            )
            if members
            else _KNOWN
        )
        super().__init__(joined(" ", [self.cause, remedy]))


def empty_container(container: Container, name: str, request: Request) -> UserError:
    items = list(islice(container, limits.ARCHIVE_MEMBERS))
    if container.packed_as and any(item.path == "word/document.xml" for item in items):
        return ProseFile(_("{name} is a Word document. To learn vectors from it, train on it.", name=name))
    for ending, verdict in _MEMBERS.items():
        if container.packed_as and any(item.path.endswith(ending) for item in items):
            return UserError(verdict.format(name=name))
    if len(items) == 1:
        with request.open(items[0]) as source:
            return UserError(_("In {name}: {error}", name=name, error=refusal(source)))
    if container.cut_short:
        return UserError(
            _("{name} is an archive that is damaged or cut short before any vectors. Download it again.", name=name)
        )
    return UserError(
        _("{name} holds no vector file. {known}", name=name, known=_KNOWN)
        if items
        else _("{name} is empty. Check the path.", name=name)
    )


def refusal(source: Source) -> UserError:
    name = source.name
    head = source.text_head[:65536]
    if not head.strip(BLANK):
        if source.stream.cut_short:
            return UserError(_("{name} is cut short before its first word. Download or save it again.", name=name))
        return UserError(_("{name} is empty. Download or save it again.", name=name))
    if _has_column_of_texts(source):
        return table_of_texts(name)
    if table_format(source.stream) == "workbook":
        table = Table(source.stream, sheet=source.request.sheet)  # which says so if it is damaged
        lack = _("{name} has no table with a word and its numbers on each row. {known}", name=name, known=_KNOWN)
        return UserError(joined(" ", [lack, *table.remarks]))
    if head.startswith(b"%PDF-"):
        return ProseFile(_("{name} is a PDF, not vectors. To learn vectors from it, train on it.", name=name))
    if name.lower().endswith((".html", ".htm")):
        return ProseFile(_("{name} is ordinary text, not word vectors. Train on it to get vectors.", name=name))
    for signature, verdict in _SIGNATURES:
        if re.match(signature, source.head) or re.match(signature, head):
            return UserError(verdict.format(name=name))
    if matrix := _matrix_of(source):
        return UserError(
            _("{name} only lists words. Open {matrix}, which holds their vectors.", name=name, matrix=matrix)
        )
    if header := npy.header_in(source):
        return UserError(
            _(
                "{name} is an array of {dtype} with shape {shape}. Save a 2-D array of floats.",
                name=name,
                dtype=header.dtype,
                shape=header.shape,
            )
        )
    if pickles.is_pickle(source):
        return UserError(
            _(
                "{name} is a Python pickle with no word vectors that Lexiscope knows. {export}",
                name=name,
                export=_EXPORT,
            )
        )
    if verdict := _verdict_on(name, head):
        return UserError(verdict)
    return ProseFile(_("{name} is ordinary text, not word vectors. Train on it to get vectors.", name=name))


def _has_column_of_texts(source: Source) -> bool:
    if not table_format(source.stream) or _matrix_of(source):
        return False
    with suppress(UserError), source.item.stream() as stream:
        return Layout(Table(stream, sheet=source.request.sheet), ReadOptions()).has_only_facts
    return False


def _matrix_of(source: Source) -> str | None:
    matrices = (name for name in source.item.beside() if re.search(r"\.npy$|(tensors?|vecs|vectors)\.tsv$", name))
    return next((name for name in matrices if belongs_to(source.name, name)), None)


def _verdict_on(name: str, head: bytes) -> str:
    """Say why the text is not vectors. The answer is empty for prose."""
    lines = [line for line in head.split(b"\n") if line.strip(BLANK)]
    if len(re.findall(rb"[\x00-\x08\x0e-\x1f]", head)) > 0.01 * len(head):
        if header_of(lines[0]):
            return _(
                "{name} begins like word2vec binary, but its rows do not fit its header. Save it again.", name=name
            )
        return _("{name} is a binary file of an unknown kind. {known}", name=name, known=_KNOWN)
    if len(lines) == 1 and (header_of(lines[0]) or re.fullmatch(rb"\w*([,;\t]\w+){2,}\s*", lines[0])):
        return _("{name} has a header but no vectors: it is cut short. Download or save it again.", name=name)
    if is_json(head):
        return _("{name} is JSON, but has no list of numbers beside each word. {export}", name=name, export=_EXPORT)
    if re.search(rb"\d,? +\.\.\.,? +-?\d", head):
        return _(
            "{name} holds vectors that were printed with ... in place of most numbers. "
            "Save them again, using tolist().",
            name=name,
        )
    parts = [part for line in lines for part in fields(line)]
    if sum(bool(re.fullmatch(rb"\d+:[-+\d.e]+", part)) for part in parts) > 0.4 * len(parts):
        return _("{name} holds sparse index:value rows. Download the dense version of these vectors.", name=name)
    numbers = sum(is_number(part, b".") or is_number(part, b",") for part in parts)
    if numbers == len(parts):
        return _("{name} has numbers but no words. Put each word at the start of its row.", name=name)
    is_table = len(re.findall(rb"[,;]\"?-?\d", head)) >= len(lines) - 1 > 0 and len(parts) < 3 * len(lines)
    if is_table or numbers > 0.3 * len(parts) or head.lstrip().startswith(b"<?"):
        return _(
            "{name} does not have a word and the same count of decimal numbers on each line. {known}",
            name=name,
            known=_KNOWN,
        )
    if len(head) > 60_000 and len(parts) < 10:
        return _("{name} has no spaces or line breaks to tell words by. {known}", name=name, known=_KNOWN)
    return ""
