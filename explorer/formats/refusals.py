"""Says what a file is, when it is not vectors."""

import re

from explorer.formats.source import Source
from explorer.formats.text_layout import header_of
from explorer.formats.text_rows import BLANK, fields, is_number
from trainers.base.errors import UserError

_EXPORT = "Export the vectors as word2vec text and open that."
_SIGNATURES = [
    (
        rb"\s*<(?i:!doctype html|html|head|body)",
        "is a web page (HTML), not vectors. The download failed: fetch it again.",
    ),
    (rb"version https://git-lfs", "is a Git LFS pointer, not the file itself. Run `git lfs pull` to fetch it."),
    (rb"PK\x03\x04", "is a zip archive. Unpack it and open the vector file inside."),
    (rb"(?s:.{257})ustar", "is a tar archive. Unpack it and open the vector file inside."),
    (rb"\xba\x16\x4f\x2f", "is a fastText model. Open the .vec file that comes with it."),
    (rb"\x80[\x02-\x05]", f"is a Python pickle, such as gensim saves. {_EXPORT}"),
    (rb"\x93NUMPY", f"is a NumPy array, which has no words. {_EXPORT}"),
    (rb"%PDF-", "is a PDF, not vectors. To learn vectors from it, save its text as a .txt file and train on that."),
]
_KNOWN = "Lexiscope opens word2vec text and binary files, GloVe files and its own models."


class ProseFile(UserError):
    """The file is running text, which can be trained on."""


def refusal(source: Source) -> UserError:
    name, head = source.name, source.text_head[:65536]
    if not head.strip(BLANK):
        cause = "is cut short before its first word" if source.stream.cut_short else "is empty"
        return UserError(f"{name} {cause}. Download or save it again.")
    for signature, verdict in _SIGNATURES:
        if re.match(signature, source.head) or re.match(signature, head):
            return UserError(f"{name} {verdict}")
    lines = [line for line in head.split(b"\n") if line.strip(BLANK)]
    if len(re.findall(rb"[\x00-\x08\x0e-\x1f]", head)) > 0.01 * len(head):
        if header_of(lines[0]):
            return UserError(f"{name} begins like word2vec binary, but its rows do not fit its header. Save it again.")
        return UserError(f"{name} is a binary file of an unknown kind. {_KNOWN}")
    if len(lines) == 1 and header_of(lines[0]):
        return UserError(f"{name} has a header but no vectors: it is cut short. Download or save it again.")
    parts = [part for line in lines for part in fields(line)]
    if sum(bool(re.fullmatch(rb"\d+:[-+\d.e]+", part)) for part in parts) > 0.4 * len(parts):
        return UserError(f"{name} holds sparse index:value rows. Download the dense version of these vectors.")
    numbers = sum(is_number(part, b".") or is_number(part, b",") for part in parts)
    if numbers == len(parts):
        return UserError(f"{name} has numbers but no words. Put each word at the start of its row.")
    if len(re.findall(rb"[,;]\"?-?\d", head)) >= 2 * len(lines) > 0 and len(parts) < 3 * len(lines):
        return UserError(f"{name} has commas or semicolons between its values. Save it with tabs between them.")
    if numbers > 0.3 * len(parts) or head.lstrip()[:2] in (b'{"', b"[{", b"[[", b"<?", b"{\n"):
        return UserError(f"{name} does not have a word and the same count of decimal numbers on each line. {_KNOWN}")
    return ProseFile(f"{name} is ordinary text, not word vectors. Train on it to get vectors.")
