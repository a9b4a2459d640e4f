"""The options that every method has for reading text."""

from dataclasses import dataclass

from trainers.base.options import Options, option


@dataclass(frozen=True, kw_only=True)
class CorpusOptions(Options):
    min_count: int = option(5, "Minimum count of a word", "Words seen fewer times are ignored.", low=1, high=1_000_000)
    tokenizer: str = option(
        "words",
        "Split the text by",
        "Tokenizer. 'words' lower-cases and drops punctuation; "
        "'whitespace' takes the text as already split and changes nothing in it.",
        choices=("words", "whitespace"),
        advanced=True,
    )
