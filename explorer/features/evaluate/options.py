"""How a file of questions is to be read, and the files that a project keeps."""

from dataclasses import dataclass

from explorer.space.origins import Source
from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.text.decoding import encoding_option

_BY_NAME = _("Its heading, or its number from 1.")


@dataclass(frozen=True, kw_only=True)
class QuestionOptions(Options):
    """What is left empty is told from the file."""

    first_column: str = option("", _("Column of the first word"), _BY_NAME)
    second_column: str = option("", _("Column of the second word"), _BY_NAME)
    third_column: str = option("", _("Column of an analogy's third word"), _BY_NAME)
    answer_column: str = option("", _("Column of an analogy's answer"), _BY_NAME)
    rating_column: str = option(
        "", _("Column of a pair's rating"), _("Several, with commas between them, give their mean.")
    )
    section_column: str = option("", _("Column of an analogy's section"), _BY_NAME)
    header: str = option(
        "auto", _("The first row holds headings"), choices={"auto": _("detect"), "yes": _("yes"), "no": _("no")}
    )
    encoding: str = encoding_option()


@dataclass(frozen=True)
class Reading:
    file: Source
    options: QuestionOptions


@dataclass(frozen=True, kw_only=True)
class EvaluateForm:
    """The user's own files of questions, which a project keeps."""

    questions: tuple[Source, ...] = ()
    readings: tuple[Reading, ...] = ()  # for those that are not read in the usual way

    def options_for(self, file: str) -> QuestionOptions:
        return next((one.options for one in self.readings if one.file == file), QuestionOptions())
