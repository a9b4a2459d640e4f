"""What the Compare workspace shows."""

import math
from dataclasses import dataclass, field

from explorer.features.compare.change import ChangeOptions
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.noise import NoiseOptions
from explorer.features.compare.usage_state import UsageState
from explorer.space.origins import Origin, Source
from trainers.base.options import Options, option
from trainers.base.wording import _
from trainers.catalog import METHODS
from trainers.models import options as shared

ADDRESSES = "addresses"  # the bundled folder
PAGES = {
    "texts": _("Texts"),
    "changes": _("Changes"),
    "frequency": _("Frequency"),
    "maps": _("Maps"),
    "path": _("Trajectory"),
    "usage": _("Usage"),
    "languages": _("Languages"),
}
MAPPED = {"around": _("Around the word"), "common": _("Commonest words")}
_STEADY_RATE = 0.025  # skip-gram's usual rate leaves far more of a ranking to the seed
_STEADY_FROM = 100_000  # words; fewer are not learnt at the lower rate


def _steady_passes(words: int) -> int:
    """Return the fewest passes at the steady rate that part the vectors of most texts. Each further one adds noise."""
    return max(5, round(5 * math.cbrt(2_500_000 / words)))


@dataclass(frozen=True, kw_only=True)
class GroupTraining(shared.TrainOptions):
    """How every group is trained."""

    method: str = option(
        "skipgram",
        _("Method"),
        choices={name: METHODS[name].title for name in ("skipgram", "cbow", "fasttext", "glove", "ppmi")},
    )
    dimensions: int = shared.dimensions(100)
    window: int = shared.window(5)
    epochs: int = option(
        0,
        _("Epochs"),
        _("Passes over the text. The usual number suits the method and the smallest group."),
        high=1000,
        or_usual=True,
    )
    learning_rate: float = option(
        0.0,
        _("Learning rate"),
        _("The usual rate is the method's own, or 0.025 for skip-gram from 100,000 words a group."),
        low=1e-5,
        high=1,
        advanced=True,
        or_usual=True,
    )
    held_out: int = option(
        0, _("Words held out"), _("To measure the loss. 0 trains on all."), high=1_000_000, advanced=True
    )
    threads: int = option(
        0,
        _("Parallel models"),
        _("Each has one thread, so that it repeats exactly. 0 is one a core, up to 8."),
        high=256,
        advanced=True,
    )

    def unused(self) -> list[str]:
        """Return the options that the method does not have."""
        used = {"method", *METHODS[self.method].options.specs()}
        return [name for name in self.specs() if name not in used]

    def is_steady(self, fewest_words: int) -> bool:
        """Tell whether a study whose smallest group has so many words takes the lower learning rate."""
        return self.method == "skipgram" and fewest_words >= _STEADY_FROM and not self.learning_rate

    def for_one_model(self, fewest_words: int = 0) -> shared.TrainOptions:
        """Return the options of every group in a study whose smallest group has so many words, if that is known."""
        kind = METHODS[self.method].options
        values = self.values() | {"threads": 1}
        if self.is_steady(fewest_words):
            values["learning_rate"] = _STEADY_RATE
            values["epochs"] = self.epochs or _steady_passes(fewest_words)
        usual = [name for name, spec in self.specs().items() if spec.or_usual and not values[name]]
        given = {name: values[name] for name in kind.specs() if name in values and name not in usual}
        options = kind.from_values(given)
        return options.for_text(fewest_words) if fewest_words else options


@dataclass(frozen=True, kw_only=True)
class Design:
    """A folder, how it is split, and how its groups are trained."""

    folder: Source = ADDRESSES
    table: Source = ""
    split: SplitOptions = field(default_factory=SplitOptions)
    training: GroupTraining = field(default_factory=GroupTraining)


@dataclass(frozen=True, kw_only=True)
class TranslationOptions(Options):
    """How two languages are aligned and tested."""

    neighbours: int = option(15, _("Neighbours"), _("How many are listed in each language."), low=1, high=200)
    among: int = option(
        50_000,
        _("Vocabulary limit"),
        _("Only so many of each language's commonest words may be listed. 0 takes all."),
        high=10**9,
        advanced=True,
    )
    held_out: float = option(
        0.2,
        _("Share held out"),
        _("Of the dictionary's words in the first language, to measure the precision. At most 1,500 are taken."),
        low=0.01,
        high=0.9,
        advanced=True,
    )
    seed: int = option(0, _("Seed"), _("Chooses the words that are held out."), high=2**31 - 1, advanced=True)


@dataclass(frozen=True, kw_only=True)
class CompareState:
    spaces: tuple[Origin, ...] = ()  # in the order of time
    pair: tuple[int, int] = (0, -1)  # the two of them that are ranked
    options: ChangeOptions = field(default_factory=ChangeOptions)
    word: str = ""  # if empty, the one that changed most
    page: str = ""  # if empty, the changes, or the texts while there is nothing to compare
    mapped: str = "around"
    design: Design = field(default_factory=lambda: Design(split=SplitOptions(periods=3)))  # as on the form
    repeating: NoiseOptions = field(default_factory=NoiseOptions)
    trained: Design | None = None  # what made the spaces, if they were made here
    noise: Origin = ""  # the file of occurrences and repeats
    usage: UsageState = field(default_factory=UsageState)
    dictionary: Source = ""  # between the pair, if they are two languages; if empty, the usual one
    sided: tuple[str, int] = ("", 0)  # a word that both languages have, and the one of the pair that it is meant in
    translating: TranslationOptions = field(default_factory=TranslationOptions)

    def __post_init__(self) -> None:
        if self.page not in ("", *PAGES) or self.mapped not in MAPPED:
            raise ValueError("there is no such page or map")
        if len(self.spaces) > 1 and not all(-len(self.spaces) <= at < len(self.spaces) for at in self.pair):
            raise ValueError("the pair is not among the spaces")

    @property
    def has_example(self) -> bool:
        """Say whether the example stands in, as it does until the user chooses a space or a folder."""
        return not self.spaces and self.design.folder == ADDRESSES

    @property
    def can_rank(self) -> bool:
        return len(self.spaces) > 1 or self.has_example

    @property
    def shown_page(self) -> str:
        return self.page or ("changes" if self.can_rank else "texts")

    @property
    def shows_example(self) -> bool:
        return self.has_example and self.shown_page in ("changes", "frequency", "maps", "path")

    @property
    def side(self) -> int | None:
        """Return the one of the pair that the word is meant in, if the user has said."""
        word, side = self.sided
        return side % 2 if word and word == self.word else None

    @property
    def places(self) -> tuple[int, int]:
        """Return the pair, counted from the start."""
        count = max(2, len(self.spaces))
        return self.pair[0] % count, self.pair[1] % count
