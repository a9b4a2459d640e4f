"""What is said in plain words about a word's change, in the window and by the command."""

from explorer.features.usage.collecting import FEWEST_DOCUMENTS
from explorer.features.usage.statistics import Shift, is_above
from explorer.features.usage.topics import FEWEST_USES
from explorer.features.usage.usage import Usage, Verdict
from trainers.base.errors import counted, quoted
from trainers.base.scores import stated_p
from trainers.base.wording import _, joined
from trainers.corpus.sources import listed

_NAMING = 3  # of a topic's words
_HEADLINES = {
    Verdict.MEANING: _("The meaning of {word} changed from {first} to {last}"),
    Verdict.TOPIC: _("The topics of {word} changed from {first} to {last}"),
    Verdict.USE: _("The use of {word} changed from {first} to {last}"),
    Verdict.NONE: _("No clear change in {word} from {first} to {last}"),
    Verdict.UNTESTED: _("Too few documents hold {word} to test a change from {first} to {last}"),
}


def headline(usage: Usage) -> str:
    if not usage.pair:
        return _("{word} is used more than once in at most one group, so nothing is compared", word=quoted(usage.word))
    first, last = (usage.periods[at] for at in usage.pair)
    return _HEADLINES[usage.verdict].format(word=quoted(usage.word), first=first, last=last)


def score(usage: Usage) -> str:
    shift = usage.shift
    if shift is None:
        return ""
    figure = _(
        "Change {change:score}, where no change would give {within:score}", change=shift.change, within=shift.within
    )
    if shift.p is None:
        return _("{parts}.", parts=figure)
    return _("{figure} ({p}).", figure=figure, p=stated_p(shift.p))


def explanation(usage: Usage) -> str:
    """Say what the verdict rests on."""
    if not usage.pair:
        return ""
    parts = []
    if usage.verdict is Verdict.MEANING:
        parts.append(_moved_senses(usage, usage.pair))
    elif usage.verdict is Verdict.TOPIC and len(usage.sense_names) == 1:
        parts.append(_("No change of meaning shows: one sense was found, which is used of other things than before."))
    elif usage.verdict is Verdict.TOPIC:
        parts.append(
            _("No change of meaning shows: its senses keep about their shares, but it is used of other things.")
        )
    elif usage.verdict is Verdict.USE and usage.knows_senses:
        parts.append(_("Its senses may have moved, but the uses are too few to tell that from a new topic."))
    elif usage.verdict is Verdict.USE:
        parts.append(_("{name} cannot tell a new meaning from a new topic. A BERT can.", name=usage.model))
    elif usage.verdict is Verdict.NONE and (between := _differing(usage)):
        parts.append(_("It was used differently in between, in {periods}.", periods=listed(between)))
    if usage.knows_senses and usage.verdict in (Verdict.MEANING, Verdict.TOPIC, Verdict.USE):
        parts += _moved_topics(usage, usage.pair)
    return joined(" ", filter(None, parts))


def _moved_senses(usage: Usage, pair: tuple[int, int]) -> str:
    """Name the senses that fell and rose most, or of two senses, the rarer."""
    before, after = (usage.sense_shares(period) for period in pair)
    moves = after - before
    return joined(
        " ",
        (
            _(
                "Sense {number} ({name}) went from {before:share} of its uses to {after:share}.",
                number=sense + 1,
                name=usage.sense_names[sense],
                before=before[sense],
                after=after[sense],
            )
            for sense in (int(moves.argmin()), int(moves.argmax()))
            if len(moves) > 2 or sense == 1
        ),
    )


def _moved_topics(usage: Usage, pair: tuple[int, int]) -> list[str]:
    """Name the topics that fell and rose most, if by more than chance."""
    topics = [
        (quoted(", ".join(kind.words.split(", ")[:_NAMING]), 60), first, last)
        for kind, first, last in zip(usage.kinds, usage.shares[pair[0]], usage.shares[pair[1]], strict=True)
        if kind.is_topic
    ]
    topics.sort(key=lambda topic: topic[2].value - topic[1].value)
    said = []
    if topics and is_above(*topics[0][1:]):
        name, first, last = topics[0]
        form = _("The topic {name} fell from {before:share} to {after:share}.")
        said.append(form.format(name=name, before=first.value, after=last.value))
    if topics and is_above(topics[-1][2], topics[-1][1]):
        name, first, last = topics[-1]
        form = _("The topic {name} rose from {before:share} to {after:share}.")
        said.append(form.format(name=name, before=first.value, after=last.value))
    return said


def _differing(usage: Usage) -> list[str]:
    """List the periods that differ from the first, with Bonferroni's correction for trying each."""
    tested: dict[str, Shift] = {name: one for name, one in zip(usage.periods, usage.shifts, strict=True) if one}
    return [name for name, one in tested.items() if one.passes(len(tested))]


def notes(usage: Usage) -> list[str]:
    """Say what was read, what was left out, and what was shuffled."""
    total = sum(one.total for one in usage.harvests)
    read = int(usage.counts.sum())
    found = [_("{name} read {uses}.", name=usage.model, uses=counted(read, "use"))]
    if read < total:
        found = [
            _(
                "{name} read {read:,} of {total:,} uses: up to {most:,} from each group, drawn at random.",
                name=usage.model,
                read=read,
                total=total,
                most=int(usage.counts.sum(axis=1).max()),
            )
        ]
    if usage.pair and (ends := [*usage.periods[: usage.pair[0]], *usage.periods[usage.pair[1] + 1 :]]):
        found.append(_("There are too few uses to compare in {periods}.", periods=listed(ends)))
    if cut := [one.name for one in usage.harvests if one.in_passages]:
        found.append(
            _(
                "With under {fewest} documents in {periods}, p and the intervals rest on passages instead, so the "
                "habits of one author or book count as change.",
                fewest=FEWEST_DOCUMENTS,
                periods=listed(cut),
            )
        )
    return found


def key_to_names(usage: Usage) -> str:
    """Say what the chart's lines are, and how they are named."""
    if len(usage.kinds) == 1 and usage.counts.sum() < FEWEST_USES:
        return _("There are too few uses to tell senses apart.")
    if len(usage.kinds) == 1:
        return _("One sense was found.") if usage.knows_senses else _("One way of use was found.")
    if not usage.knows_senses:
        return _("Ways of use, named by the words around it.")
    if len(usage.sense_names) == 1:
        return _("Topics within one sense, named by the words around it.")
    if any(kind.is_topic for kind in usage.kinds):
        return _("A sense is named by words that could replace it, and a topic by the words around it.")
    return _("Senses, named by words that could replace it.")
