"""How a table of labelled text is read, and how the classifiers are trained on it."""

from dataclasses import dataclass

from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.text.decoding import check_encoding, encoding_option

KINDS = {"sentences": _("Sentences"), "pairs": _("Sentence pairs"), "words": _("Tagged words")}
WAYS = {"scratch": _("From scratch"), "frozen": _("Frozen features"), "tuned": _("Fine-tuned")}
ROLES = ("text", "second", "label", "sentence")
NO_ID = "none"
_COLUMN = _("The column's name, or its number from 1. If empty, it is guessed.")


@dataclass(frozen=True, kw_only=True)
class TableOptions(Options):
    kind: str = option(
        "auto", _("Each row has"), _("What each row holds beside its label."), choices={"auto": _("Guess")} | KINDS
    )
    text: str = option("", _("Text"), _COLUMN)
    second: str = option("", _("Second text"), _("For pairs. {column}", column=_COLUMN))
    label: str = option("", _("Label"), _COLUMN)
    sentence: str = option(
        "", _("Sentence id"), _("For tagged words; {no_id} goes by blank lines. {column}", no_id=NO_ID, column=_COLUMN)
    )
    header: str = option(
        "auto",
        _("Header"),
        _("Whether the first row names the columns."),
        choices={"auto": _("Guess"), "yes": _("Yes"), "no": _("No")},
    )
    encoding: str = encoding_option()

    def __post_init__(self) -> None:
        super().__post_init__()
        check_encoding(self.encoding)


@dataclass(frozen=True, kw_only=True)
class TransferOptions(Options):
    epochs: int = option(
        8, _("Epochs"), _("Passes over the examples. The accuracy after the last is the result."), low=1, high=500
    )
    examples: int = option(
        2000,
        _("Maximum examples"),
        _("The most to train on. Pre-training helps most when there are few."),
        low=2,
        high=1_000_000,
    )
    lm_weight: float = option(
        0.5,
        _("GPT's language-model loss"),
        _("Its weight, λ, in fine-tuning. 0 leaves it out."),
        high=100,
        advanced=True,
    )
    ways: str = option(
        "all",
        _("Train"),
        _("A large model is quick only when frozen."),
        choices={"all": _("All three")} | WAYS,
        advanced=True,
    )
    held_out: int = option(25, _("Percent held out"), _("Of each label's examples."), low=5, high=90, advanced=True)
    batch: int = option(
        16, _("Batch size"), _("How many examples are learnt from at each step."), low=1, high=1024, advanced=True
    )
    tuning_rate: float = option(
        0.0,
        _("Learning rate, fine-tuning"),
        _("The highest step size. 0 suits it to the model's width."),
        high=1,
        advanced=True,
    )
    scratch_rate: float = option(
        0.0,
        _("Learning rate, from scratch"),
        _("The highest step size. 0 suits it to the model's width."),
        high=1,
        advanced=True,
    )
    seed: int = option(
        1, _("Seed"), _("Chooses what is held out, and the random weights."), high=2**31 - 1, advanced=True
    )
    threads: int = option(0, _("Threads"), _("0 uses every core."), high=1024, advanced=True)

    @property
    def chosen_ways(self) -> list[str]:
        return [way for way in WAYS if self.ways in ("all", way)]
