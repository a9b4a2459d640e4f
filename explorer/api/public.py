"""Gathers what `explorer.__all__` lists."""

# ruff: noqa: F401
# mypy: implicit-reexport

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
from trainers.base.errors import UserError
