"""Lexiscope: explore word embeddings.

The names in `__all__` are the public interface. Every submodule is private and may change.
"""

from explorer.api.comparison import Comparison, compare, study
from explorer.api.loading import from_arrays, load
from explorer.api.model import Model, Senses, load_model, senses
from explorer.api.notices import download
from explorer.api.periods import Course, Periods, periods
from explorer.api.segmenter import Segmenter, load_segmenter
from explorer.api.text_list import TextList, TextMatch
from explorer.api.texts import TextVectors, embed
from explorer.api.transfer import transfer
from explorer.api.translation import Aligned, align
from explorer.api.vectors import WordVectors, train
from explorer.api.window import show
from explorer.api.word_map import Map, Region
from explorer.api.word_usage import Usage, usage
from explorer.features.axes.weat import Weat
from explorer.features.concordance.passages import Passage
from explorer.space.neighbours import Match
from explorer.version import VERSION as _VERSION
from trainers.base.errors import UserError

__version__ = _VERSION
__all__ = [
    "Aligned",
    "Comparison",
    "Course",
    "compare",
    "study",
    "Map",
    "Match",
    "Model",
    "Passage",
    "Periods",
    "Region",
    "Segmenter",
    "Senses",
    "TextList",
    "TextMatch",
    "TextVectors",
    "Usage",
    "UserError",
    "Weat",
    "WordVectors",
    "__version__",
    "align",
    "download",
    "embed",
    "from_arrays",
    "load",
    "load_model",
    "load_segmenter",
    "periods",
    "senses",
    "show",
    "train",
    "transfer",
    "usage",
]
