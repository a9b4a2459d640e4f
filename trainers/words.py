"""The words of any text, cut as a corpus in its language is."""

from typing import NamedTuple

from trainers.corpus.options import CorpusOptions
from trainers.corpus.tokenizers import spelt_stop_words
from trainers.corpus.typed import tokenize_lines
from trainers.segment.spacing import Spacer
from trainers.text.languages import AUTO, detect_language


class Words(NamedTuple):
    words: list[str]
    language: str
    stop_words: frozenset[str]  # the language's, in lower case


def words_of(text: str, language: str = AUTO, *, keep_case: bool = False) -> Words:
    """Return the text's words in order, stop words among them."""
    options = CorpusOptions(language=detect_language(text) if language == AUTO else language, keep_case=keep_case)
    lines = tokenize_lines(text, options, space=Spacer(options))
    return Words([token.text for line in lines for token in line], options.language, spelt_stop_words(options.language))
