"""The kinds of file that Lexiscope writes, and how each is known again from its first bytes."""

import re
import struct
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from explorer.formats.overwriting import Kind, Output, head_of
from explorer.formats.writing import check_suffix, metadata_path
from trainers.base.errors import UserError
from trainers.base.wording import _
from trainers.model import SUFFIX, is_model

FIGURE_SUFFIXES = (".png", ".svg", ".pdf")
PAGE_SUFFIX = ".html"
_NUMBER = rb"[-+]?\d+(?:\.\d*)?(?:e[-+]?\d+)?"
_CELL = rb"-?\d+\.\d*(?:e[-+]\d+)?[\t\n]"
_FACTS = rb"(?:,row,id(?:,[^\n]*)?)?"  # what a table of texts gains
_MARK = rb"(?:\xef\xbb\xbf)?"


def _starting(title: str, pattern: bytes) -> Kind:
    return Kind(title, re.compile(pattern, re.DOTALL).match)


def _zip_of(title: str, first_member: str) -> Kind:
    return _starting(title, rb"PK\x03\x04.{26}" + re.escape(first_member.encode()))


def _headed(headings: str) -> Kind:
    """`headings` is a pattern for the whole first line of a CSV file."""
    return _starting(_("an earlier table of this kind"), _MARK + headings.encode() + _FACTS + rb"\r?\n")


def _is_word2vec_text(head: bytes) -> bool:
    found = re.match(rb"\d+ (\d{1,9})\r?\n[^ \n]+((?: %b)+) ?\r?\n" % _NUMBER, head)
    return found is not None and len(found[2].split()) == int(found[1])


def _is_word2vec_binary(head: bytes) -> bool:
    """After the first word and its floats comes a line break, and floats are not all printable."""
    found = re.match(rb"\d+ (\d{1,9})\n[^ \n]+ ", head)
    if found is None or _is_word2vec_text(head):
        return False
    end = found.end() + 4 * int(found[1])
    return head[end : end + 1] == b"\n" and re.search(rb"[^\s -~]", head) is not None


def _holds_only_vectors(path: Path) -> bool:
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return archive.namelist() == ["words.npy", "vectors.npy"]
    return False


def _holds_cosines(path: Path) -> bool:
    """Ratings are also headed `word,score`, but they are not ranked cosines with many decimals."""
    if LISTING.fits(head_of(path)):
        return True
    scores = [line.rpartition(b",")[2] for line in head_of(path).splitlines()[1:]]
    if not all(re.fullmatch(_NUMBER, score) for score in scores):
        return False
    values = [float(score) for score in scores]
    is_ranked = sorted(values) in (values, values[::-1])
    return is_ranked and any(re.fullmatch(rb"-?0\.\d{6,}", score) for score in scores)


def _never(_path: Path) -> bool:
    return False


MODEL = Kind(_("a Lexiscope model"), is_model)
PROJECT = _zip_of(_("a Lexiscope project"), "project.json")
NOISE = _zip_of(_("a file of repeats"), "noise.json")
RECORD = _starting(_("a record of the method"), rb"# Record of the method\r?\n")
FASTTEXT = _starting(_("a fastText model"), re.escape(struct.pack("<i", 793712314)))
OCCURRENCES = _starting(_("an array of occurrences"), rb"\x93NUMPY.{4}\{'descr': '<f4', [^(]*\(\d+, \d+, \d+\)")

_WORD2VEC_TEXT = Kind(_("word2vec text"), _is_word2vec_text)
_VECTORS = {
    ".txt": _WORD2VEC_TEXT,
    ".vec": _WORD2VEC_TEXT,
    ".bin": Kind(_("word2vec binary"), _is_word2vec_binary),
    ".csv": _headed(r'word,v1(,v\d+)*(,".*?")?'),
    ".npz": _zip_of(_("an archive of words and vectors"), "words.npy")._replace(is_certain=_holds_only_vectors),
    ".tsv": _starting(_("a matrix for the Projector"), rb"(?:%b)+\Z|(?:%b){1000}" % (_CELL, _CELL)),
}

# A paper may hold one of Lexiscope's figures, so the mark counts only in its own place.
_FIGURE_STARTS = {
    ".png": rb"\x89PNG\r\n\x1a\n.{4}IHDR.{,80}tEXtSoftware\x00Lexiscope",
    ".svg": rb"<\?xml [^>]*>\s+<svg width=[^>]*>\s+<title>[^<]*</title>\s+<desc>[^<]*</desc>\s+"
    rb"<metadata>Made with Lexiscope</metadata>",
    ".pdf": rb"%PDF-(?:(?!endobj).)*/Creator \(\xfe\xff" + "Lexiscope".encode("utf-16-be"),
}
_FIGURES = {suffix: _starting(_("a figure that Lexiscope drew"), start) for suffix, start in _FIGURE_STARTS.items()}
_FIGURES[PAGE_SUFFIX] = _starting(
    _("a page that Lexiscope wrote"),
    rb'<!DOCTYPE html>\n<html [^>]*>\n<head>\n<meta charset="utf-8">\n<meta name="generator" content="Lexiscope">',
)

MATCHES = _headed("word,score")._replace(is_certain=_holds_cosines)
LISTING = _headed("word(,score)?(,group|,suggested)?(?=,row,id)")
COORDINATES = _headed("word,x,y")
COSINES = _headed("cosine,[^\n]*")
EDGES = _headed("source,target,cosine")
POSITIONS = _headed("word,x(,y)?")
ASSOCIATIONS = _headed("list,word,association")
THROUGH_PERIODS = _headed("(word,period,cosine,low,high,count,typical word|period,effect size,low,high,p),doubt")
TRANSLATIONS = _headed("(word,space,rank,neighbour,cosine,in dictionary|held-out word,translations,found,rank)")
SHARED_MAP = _headed("space,word,x,y")
COUNTS = _headed("word,count")._replace(is_certain=_never)  # any list of frequencies is headed so
RANKING = _headed("word,change(,count in (first|second)|,(repeats|control) (mean|low|high)|,above noise|,size|,p|,q)*")
FREQUENCIES = _headed("word,ratio,ratio low,ratio high,count in first,[^\n]*")
SIDE_BY_SIDE = _headed("space,rank,word,cosine,shared,stability")
GROUPS = _headed("group,file,words")
PASSAGES = _headed("model,file,before,word,after")
MISTAKES = _headed("set,section,question,expected,got")
MODELS = _headed("name,method,corpus,words,seconds,[^\n]*,perplexity,held-out loss,seed,options")
ATTENTION = _headed("layer,head,token,[^\n]*")
SENSES = _headed("sentence,sense,x,y(,model,file)?")
TRIALS = _headed("start,sentences,seed,F1,recall of unseen words")
ANSWERS = _headed("text(,second)?,label(,scratch|,frozen|,tuned)+")
USAGE_TABLES = {
    "shares": _headed("group,name,sense,kind,uses,share,low,high"),
    "frequency": _headed("group,documents,words,uses,per million,low,high,change,APD,within,p"),
    "passages": _headed("group,name,file,before,word,after"),
    "collocates": _headed("collocate,change,share before,share after,log-likelihood"),
}
TRANSFER_CHARTS = {
    "accuracy": _headed("training,accuracy,95% from,95% to,epochs,rate,seconds"),
    "epochs": _headed("training,epoch,accuracy"),
    "mix": _headed("layer,weight,gamma"),
}


def table_outputs(path: Path, columns: Sequence[str]) -> list[Output]:
    return [Output(path, _headed(re.escape(",".join(columns))))]


def optional_output(path: Path | None, kind: Kind) -> list[Output]:
    return [Output(path, kind)] if path else []


def is_page(path: Path) -> bool:
    return path.suffix.lower() == PAGE_SUFFIX


def plot_outputs(path: Path | None, table: Kind = COORDINATES) -> list[Output]:
    """Return a figure or a page, or its numbers as that kind of table."""
    if path is None:
        return []
    if path.suffix.lower() not in (*_FIGURES, ".csv"):
        raise UserError(
            _("Cannot tell a format from the name {name}. End it in .png, .svg, .pdf, .html or .csv.", name=path.name)
        )
    return [Output(path, _FIGURES.get(path.suffix.lower(), table))]


def vector_outputs(path: Path) -> list[Output]:
    """Return the file, and for the Projector a second one with the words."""
    check_suffix(path)
    kind = _VECTORS[path.suffix.lower()]
    if path.suffix.lower() != ".tsv":
        return [Output(path, kind)]
    # Columns beside the words may be the user's own notes.
    words = Kind(
        _("the word list of {name}", name=path.name),
        lambda _head: kind.fits(head_of(path)),
        lambda one: b"\t" not in head_of(one),
    )
    return [Output(path, kind), Output(metadata_path(path), words)]


def texts_outputs(path: Path) -> list[Output]:
    if path.suffix.lower() != SUFFIX:
        raise UserError(
            _("Texts are saved with their vectors as a model. End the name {name} in .lexi.", name=path.name)
        )
    return [Output(path, MODEL)]


def space_outputs(path: Path) -> list[Output]:
    """Return what a space of either kind is written to. One of words refuses a .lexi when it is written."""
    return texts_outputs(path) if path.suffix.lower() == SUFFIX else vector_outputs(path)


def segmented_outputs(path: Path, source: Path) -> list[Output]:
    """Spaced text is known by its short Chinese words, or by being the source with more spaces.

    A gold standard looks the same, so it is never replaced without leave.
    """

    def fits(head: bytes) -> bool:
        original = head_of(source)
        if head == original:  # such as the file that was piped in
            return False
        text = head.decode("utf-8", "replace")
        characters = len(re.findall("[\u3400-\u9fff]", text))
        gaps = len(re.findall("[\u3400-\u9fff] (?=[\u3400-\u9fff])", text))
        if 4 * gaps >= characters > len("".join(text.split())) / 2:
            return True
        unspaced = "".join(original.decode("utf-8-sig", "replace").split())
        return "".join(text.split())[:100_000] == unspaced[:100_000]

    return [Output(path, Kind(_("segmented text"), fits, _never))]
