"""The options that every method has for reading text."""

from dataclasses import dataclass
from typing import ClassVar

from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.text.decoding import check_encoding, encoding_option
from trainers.text.languages import AUTO, LANGUAGES, NO_LANGUAGE

ENOUGH_FOR_NEIGHBOURS = 200_000
ENOUGH_FOR_ANALOGIES = 4_500_000  # anything more rounds to the 5 million that the warning asks for
BY_CHARACTER = "characters"


@dataclass(frozen=True, kw_only=True)
class CorpusOptions(Options):
    rules: ClassVar[int] = 2  # the edition of the rules that cut words, which a model records

    language: str = option(
        AUTO,
        _("Language"),
        _(
            "It decides lower-casing, elision, abbreviations and stop words. "
            "With 'none', a word is any run of letters, and the stop words are English."
        ),
        choices={AUTO: _("Detect"), **LANGUAGES, NO_LANGUAGE: _("No language")},
    )
    keep_case: bool = option(False, _("Keep capitals"), _("Otherwise The and the are one word."))
    keep_punctuation: bool = option(False, _("Keep punctuation"), _("Each mark becomes a word of its own."))
    drop_stop_words: bool = option(
        False, _("Drop stop words"), _("The commonest words of the language: the, of, and, is…")
    )
    phrases: bool = option(False, _("Join phrases"), _("Pairs that belong together become one word: new_york."))
    keep_boilerplate: bool = option(
        False, _("Keep Gutenberg notices"), _("Otherwise Project Gutenberg's header and licence are left out.")
    )
    min_count: int = option(5, _("Minimum count"), _("Words seen fewer times are ignored."), low=1, high=1_000_000)
    tokenizer: str = option(
        "words",
        _("Tokenizer"),
        _(
            "What the text is split into. 'characters' splits scripts that have no spaces into characters, not words; "
            "'whitespace' takes the text as already split and changes nothing in it."
        ),
        choices=(_("words"), _("characters"), _("whitespace")),
        advanced=True,
    )
    segmenter: str = option(
        "crf",
        _("Chinese segmenter"),
        _("A segmenter: maxmatch, hmm, crf, window, rnn, lstm or the file of one that you trained; or 'characters'."),
        advanced=True,
    )
    dictionary: str = option(
        "",
        _("User dictionary"),
        _("A file with a word on each line. In raw Chinese these are kept whole."),
        advanced=True,
    )
    lines: str = option(
        "auto",
        _("Lines are"),
        _(
            "'sentences' takes each line as it is; 'paragraphs' splits them at full stops; 'wrapped' first joins "
            "lines up to a blank one; 'auto' picks one of the last two for each file."
        ),
        choices=(_("auto"), _("sentences"), _("paragraphs"), _("wrapped")),
        advanced=True,
    )
    column: str = option(
        "",
        _("Column of a table"),
        _("Its name or number. If empty, it is guessed from the headings, or else from what the columns hold."),
        advanced=True,
    )
    encoding: str = encoding_option(advanced=True)
    drop_words: str = option("", _("More stop words"), _("Your own stop words, with commas between."), advanced=True)
    phrase_threshold: float = option(
        0.5,
        _("Phrase threshold"),
        _("How tightly two words must go together, by normalised PMI: 0 is chance, and 1 is never apart."),
        high=1,
        advanced=True,
    )
    held_out: int = option(
        30_000,
        _("Words held out"),
        _("Sentences that are kept back to measure the loss: at most a twentieth of the text. 0 trains on all."),
        high=1_000_000,
        advanced=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_encoding(self.encoding)

    @property
    def verbatim(self) -> bool:
        return self.tokenizer == "whitespace"

    @property
    def keeps_tags(self) -> bool:
        """Say whether the tags that stand among the words are words too."""
        return self.verbatim or self.language == NO_LANGUAGE


class FirstRules(CorpusOptions):
    """Reads a text again for a model in whose words stress marks stayed, maqaf was a break, and кто-/то was joined."""

    rules = 1
