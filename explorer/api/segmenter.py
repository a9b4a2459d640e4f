"""A segmenter, as scripts see it. Everything here is a promise to them."""

import os
from collections.abc import Iterable
from pathlib import Path

from explorer.api.model import Model
from explorer.api.notices import warn_caller
from explorer.features.segment.segmenting import labelled_paths, open_labelled, segment_file
from explorer.formats.output_kinds import segmented_outputs
from explorer.formats.overwriting import Inputs
from trainers.base.errors import UserError
from trainers.base.files import PathLike
from trainers.segment import segmenter as trained
from trainers.segment.catalog import open_segmenter, segmenter_name
from trainers.segment.files import read_dictionary
from trainers.segment.lines import Lexicon, spelt, tags_of
from trainers.segment.segmenter import score
from trainers.text_model import check_text

Dictionary = PathLike | Iterable[str] | None


class Segmenter(Model):
    """Splits Chinese into words. Get one from `explorer.load_segmenter` or `explorer.train`.

    A `dictionary` is a list of words to keep whole, or the path of a file with one on each line.
    """

    def __init__(self, _segmenter: trained.Segmenter, _name: str, _inputs: Inputs) -> None:
        super().__init__(_segmenter.model, _name, _inputs)
        self._segmenter = _segmenter

    def __repr__(self) -> str:
        return f"<Segmenter {self._name!r}: {self.method} on {self.corpus}>"

    def segment(self, text: str, dictionary: Dictionary = None) -> list[str]:
        """Return the words. Joined, they are the text without its white space."""
        check_text(text)
        return [word for words in self._segmenter.split(text.split("\n"), _lexicon(dictionary)) for word in words]

    def tags(self, text: str, dictionary: Dictionary = None) -> str:
        """Return B, M, E or S for each character that is not white space."""
        return spelt(tags_of(self.segment(text, dictionary)))

    def segment_file(
        self,
        path: PathLike,
        out: PathLike,
        dictionary: Dictionary = None,
        *,
        encoding: str = "",
        column: str = "",
        replace: bool = False,
    ) -> list[str]:
        """Write each line with spaces between its words, as UTF-8. Returns any warnings."""
        source = Path(path).expanduser()
        target = Path(out).expanduser()
        word_list = Path(dictionary) if isinstance(dictionary, str | os.PathLike) else None
        inputs = self._inputs + Inputs.of([source, word_list])
        inputs.check(segmented_outputs(target, source), replace)
        return segment_file(self._segmenter, source, target, _lexicon(dictionary, encoding), encoding, column=column)

    def score(self, labelled: PathLike, *, encoding: str = "", column: str = "") -> dict[str, float]:
        """Return "precision", "recall", "f1", "unseen_recall" and the speed, on sentences whose words are known."""
        paths = labelled_paths([labelled if isinstance(labelled, str) else Path(labelled)])
        text = open_labelled(paths, encoding, column=column)
        warn_caller(text.warnings)
        return score(self._segmenter, text.sentences)[0].measures()


def _lexicon(dictionary: Dictionary, encoding: str = "") -> Lexicon | None:
    if dictionary is None:
        return None
    if isinstance(dictionary, str | os.PathLike):
        return read_dictionary(Path(dictionary).expanduser(), encoding)
    if not isinstance(dictionary, Iterable):
        raise UserError(f"A dictionary is a list of words or a file's path, not {type(dictionary).__name__}.")
    words = list(dictionary)
    check_text(*words)
    return Lexicon(words)


def load_segmenter(source: PathLike = "crf") -> Segmenter:
    """Open the bundled "maxmatch", "hmm", "crf", "window", "rnn" or "lstm", or one that you trained."""
    if not isinstance(source, str | os.PathLike):
        raise UserError(f"A segmenter must be given by its name or its path, not as {type(source).__name__}.")
    origin = source if isinstance(source, str) else Path(source)
    return Segmenter(open_segmenter(origin), segmenter_name(origin), Inputs.of([origin]))
