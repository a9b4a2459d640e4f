"""What the Usage page of Compare is asked. The folder and its groups are those of the design."""

from dataclasses import dataclass, field

from explorer.space.origins import Origin
from trainers.base.options import Options, option
from trainers.base.wording import _

MOST_KINDS = 8  # senses and topics in all, each with a colour of its own


@dataclass(frozen=True, kw_only=True)
class UsageOptions(Options):
    senses: int = option(0, _("Number of senses"), _("0 takes what fits best."), low=1, high=MOST_KINDS, or_usual=True)
    topics: int = option(
        0,
        _("Topics per sense"),
        _("1 shows senses alone. Usually a lone sense is split into topics, and so is one whose uses changed."),
        low=1,
        high=MOST_KINDS,
        or_usual=True,
    )
    sample: int = option(
        0,
        _("Sample size"),
        _("The most uses to read in each group, drawn at random. Usually 200, and fewer beyond six groups."),
        low=10,
        high=2000,
        or_usual=True,
    )

    def sample_for(self, groups: int) -> int:
        return self.sample or min(200, 1200 // groups)


@dataclass(frozen=True, kw_only=True)
class UsageState:
    word: str = ""
    model: Origin = ""  # if empty, the one that Senses would use
    options: UsageOptions = field(default_factory=UsageOptions)
    of_spaces: bool = False  # the groups are the texts of the compared models, and not those of the design
