"""Training a segmenter on labelled sentences, and putting one to work on a file."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from numpy.typing import NDArray

from explorer.downloads.catalogue import TREEBANK, TREEBANK_NAME
from explorer.downloads.fetching import discard, fetch
from explorer.features.segment.pretraining import Experiment, PretrainingOptions, run_experiment
from explorer.formats.reading import read_commonest
from explorer.places import ASSETS
from trainers.base.errors import UserError
from trainers.base.files import written_aside
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.corpus.corpus import Joined
from trainers.model import Model
from trainers.models.options import SegmentOptions
from trainers.segment.catalog import SEGMENTERS, train_segmenter
from trainers.segment.embedding import NetworkOptions, character_vectors
from trainers.segment.files import TextLines
from trainers.segment.labelled import Labelled, read_labelled
from trainers.segment.lines import Lexicon, Lines, Tags, tags_of
from trainers.segment.segmenter import Segmenter
from trainers.segment.window import WindowOptions
from trainers.text.streams import open_file

SAMPLE = "sample"
SAMPLE_TITLE = _("Sample sentences")
SAMPLE_SENTENCES = ASSETS / "segmenting" / "sample.txt"
_SEARCHED = 200_000  # words of a space, among which its characters are looked for
_AT_ONCE = 200  # lines between reports


def labelled_paths(sources: Sequence[str | Path]) -> list[Path]:
    """The string 'sample' means the bundled sentences, and 'treebank' the training part of the downloaded one."""
    if not sources:
        raise UserError(_("No sentences were given. Name at least one file or folder."))
    named = {SAMPLE: SAMPLE_SENTENCES, TREEBANK_NAME: TREEBANK["train"].path}
    if TREEBANK_NAME in sources and not os.path.isfile(named[TREEBANK_NAME]):
        raise UserError(
            _(
                "The treebank is not on this computer. Download it with `lexiscope get {name}`.",
                name=TREEBANK_NAME,
            )
        )
    return [
        named[source] if isinstance(source, str) and source in named else Path(source).expanduser()
        for source in sources
    ]


def open_labelled(paths: Sequence[Path], encoding: str = "", report: Report = silent, column: str = "") -> Labelled:
    text = read_labelled(paths, encoding, report, column)
    return text._replace(name=SAMPLE_TITLE) if list(paths) == [SAMPLE_SENTENCES] else text


def fetch_treebank(report: Report = silent) -> list[Path]:
    """Download the treebank, and return its parts for training, tuning and testing."""
    for part in TREEBANK.values():
        with open_file(fetch(part.address, part.path, report)) as file:
            is_conllu = re.search(rb"^1\t[^\t]+\t", file.read(10_000), re.MULTILINE)
        if not is_conllu:
            discard(part.path)
            raise UserError(
                _(
                    "{address} did not give the treebank. If this network has a sign-in page, sign in first.",
                    address=part.address,
                )
            )
    return [part.path for part in TREEBANK.values()]


def characters_of(origin: str, dimensions: int = WindowOptions.dimensions, report: Report = silent) -> Joined:
    space = read_commonest(origin, _SEARCHED, report)
    return character_vectors(space.name, space.words, space.vectors, dimensions)


def learn_segmenter(method: str, paths: Sequence[Path], options: SegmentOptions, report: Report = silent) -> Model:
    text = open_labelled(paths, options.encoding, report, options.column)
    vectors = None
    if isinstance(options, NetworkOptions) and options.vectors:
        vectors = characters_of(options.vectors, options.dimensions, report)
    model = train_segmenter(SEGMENTERS[method], text, options, report, vectors)
    sources = [SAMPLE if path == SAMPLE_SENTENCES else os.path.abspath(path) for path in paths]
    return replace(model, record=replace(model.record, sources=sources))


def compare_starts(
    paths: Sequence[Path], origin: str, options: PretrainingOptions, report: Report = silent
) -> Experiment:
    text = open_labelled(paths, report=report)
    return run_experiment(text, origin, characters_of(origin, report=report), options, report)


def spaced_blocks(
    segmenter: Segmenter, text: TextLines, dictionary: Lexicon | None, report: Report = silent
) -> Iterator[list[str]]:
    """Yield the file's lines with spaces between their words, a few at a time."""
    before = 0.0
    for block in text.blocks():
        for at in range(0, len(block), _AT_ONCE):
            report(Progress(_("Segmenting"), before + (text.fraction - before) * at / len(block)))
            yield segmenter.spaced(block[at : at + _AT_ONCE], dictionary)
        before = text.fraction


def segment_file(
    segmenter: Segmenter,
    path: Path,
    out: Path,
    dictionary: Lexicon | None = None,
    encoding: str = "",
    report: Report = silent,
    column: str = "",
) -> list[str]:
    """Write the segmented text as UTF-8, and return any warnings."""
    text = TextLines(path, encoding, column)
    with written_aside(out) as stream:
        for lines in spaced_blocks(segmenter, text, dictionary, report):
            stream.write("".join(f"{line}\n" for line in lines).encode("utf-8", "replace"))
    return text.warnings


LONGEST = 500  # characters


class Example(NamedTuple):
    words: str  # with spaces between the right ones, which are model-labelled; or none, if it has two readings
    gloss: str

    @property
    def text(self) -> str:
        return self.words.replace(" ", "")


EXAMPLES = (
    Example(
        "狗 蹲 在 墙角", _("The dog squats in the corner. Its words are 狗 dog, 蹲 squats, 在 in and 墙角 corner.")
    ),
    Example("研究 生命 的 起源", _("To study the origin of life. It begins like 研究生, a graduate student.")),
    Example("南京 市 长江 大桥", _("Nanjing's Yangtze bridge, and not its mayor, Jiang Daqiao.")),
    Example("结婚 的 和 尚未 结婚 的", _("The married and the not yet married. There is no 和尚, or monk.")),
    Example("他 说 的 确实 在理", _("What he says is indeed right. 的确, 确实, 实在 and 在理 are all words.")),
    Example("这 个 门 把手 坏 了", _("This door handle is broken. 把手 is one word here.")),
    Example("请 把 手 拿开", _("Please take your hand away. 把 and 手 are two words here.")),
    Example(
        "欢迎 新 老 师生 前来 就餐",
        _("New and old teachers and students are welcome to dine. 老师 and 生前 are traps."),
    ),
    Example("乒乓球拍卖完了", _("Either the bats are sold out, or the auction of the balls is over.")),
    Example("下雨天留客天留我不留", _("Either the guest may stay, or he must go.")),
)


@dataclass(frozen=True, eq=False)
class Reading:
    segmenter: Segmenter
    tags: Tags
    best: NDArray[Any]  # (characters, 4): Viterbi's table
    came_from: NDArray[Any]


def line_of(text: str) -> Lines:
    if not (line := Lines.of([text])).text:
        raise UserError(_("Type a sentence in Chinese, or choose an example."))
    if len(line.text) > LONGEST:
        raise UserError(_("That is over {longest} characters. Shorten it, or use “Segment a file”.", longest=LONGEST))
    return line


def right_tags(text: str, words: Sequence[str] = ()) -> Tags | None:
    """Return the tags of `words` if they spell the text, or else those of an example that does."""
    known = [words, *(one.words.split() for one in EXAMPLES if " " in one.words)]
    return next((tags_of(one) for one in known if one and "".join(one) == "".join(text.split())), None)


def read_line(segmenter: Segmenter, line: Lines, dictionary: Lexicon | None = None) -> Reading:
    from trainers.segment.kernels import best_scores

    gaps = dictionary.gaps(line) if dictionary else line.gaps
    table = best_scores(segmenter.scores(line), segmenter.transitions, gaps)
    return Reading(segmenter, segmenter.tags(line, dictionary), *table)
