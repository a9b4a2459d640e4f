"""Says in words what was found, by which model, and in which sentences."""

from explorer.drawing.text import visible
from explorer.features.models.opening import ELMO, model_name
from explorer.features.senses.senses import Assessment, Verdict
from explorer.features.senses.state import DIRECTIONS, Finder, Uses
from trainers.base.errors import counted, quoted
from trainers.base.wording import _, joined, ngettext

_CLEAR = 0.4  # silhouettes
_FAIRLY_CLEAR = 0.25


def headline(uses: Uses, assessment: Assessment | None, is_edited: bool = False) -> str:
    """The bundled ELMo's groups often follow grammar, so they are not called senses until the user has seen to them."""
    word = quoted(uses.word, 30)
    count = len(uses.names)
    if not count:
        return word
    if assessment and assessment.verdict is Verdict.TOO_FEW and _is_models_verdict(uses, is_edited):
        return _("{word}: too few sentences to tell", word=word)
    if _is_of_small_elmo(uses) and not is_edited:
        return ngettext("{word} has one way of use here", "{word} has {count} ways of use here", count, word=word)
    return ngettext("{word} has one sense here", "{word} has {count} senses here", count, word=word)


def _is_of_small_elmo(uses: Uses) -> bool:
    return uses.found_by is not None and uses.found_by.model.lower() == ELMO


def _is_models_verdict(uses: Uses, is_edited: bool) -> bool:
    """Say whether the number of senses is the model's own finding."""
    return uses.found_by is not None and not uses.found_by.options.count and not is_edited


def verdict_lines(uses: Uses, assessment: Assessment, is_edited: bool = False) -> list[str]:
    """Say how clear the split is, or why there is none, and how far it agrees with any labels."""
    lines = []
    if uses.found_by and uses.found_by.options.count and not is_edited:
        lines.append(_("You chose the number."))
    if assessment.verdict is Verdict.SEVERAL:
        lines.append(_clarity_line(assessment.clarity))
    elif _is_models_verdict(uses, is_edited) and assessment.verdict is Verdict.TOO_FEW:
        lines.append(_("No split shows, but so few could hide one. Give about five sentences for each sense."))
    elif _is_models_verdict(uses, is_edited):
        lines.append(_("No group of these sentences stands apart from the rest. Other texts may use it differently."))
        lines.append(_("Close senses can be missed. To look for them, choose the number of senses."))
    agreement = assessment.agreement
    if agreement and uses.found_by:
        line = _("{matching} of {labelled} sentences are grouped as their labels are.")
        lines.append(line.format(matching=agreement.matching, labelled=agreement.labelled))
        if len(uses.given_names) != len(uses.names):
            lines.append(_("The labels name {senses}.", senses=counted(len(uses.given_names), "sense")))
    return lines


def _clarity_line(clarity: float) -> str:
    if clarity >= _CLEAR:
        return _("The split is clear (silhouette {clarity:score}).", clarity=clarity)
    if clarity >= _FAIRLY_CLEAR:
        return _("The split is fairly clear (silhouette {clarity:score}).", clarity=clarity)
    return _("The split is faint (silhouette {clarity:score}).", clarity=clarity)


def definition_line(definition: str) -> str:
    return _("Nearest in WordNet: {definition}", definition=definition)


def finder_text(finder: Finder) -> str:
    """Name the model, with any option that is not the usual one."""
    options = finder.options
    parts = [visible(model_name(finder.model), 60)]
    if options.direction != "both":
        parts.append(DIRECTIONS[options.direction].lower())
    if options.layer is not None:
        parts.append(_("layer {value}", value=options.layer))
    return joined(_(", "), parts)


def provenance(uses: Uses, is_edited: bool = False) -> str:
    source = visible(uses.source, 80)
    count = len(uses.places)
    if uses.total > count:
        sentence = _("{count} of {total:,} occurrences in {source}, drawn at random.")
        parts = [sentence.format(count=count, total=uses.total, source=source)]
    else:
        parts = [_("{count} in {source}.", count=counted(count, "occurrence"), source=source)]
    if uses.found_by and is_edited:
        parts.append(_("Grouped by {finder}, and edited by you.", finder=finder_text(uses.found_by)))
    elif uses.found_by:
        parts.append(_("Grouped by {finder}.", finder=finder_text(uses.found_by)))
    elif uses.labels and uses.labels == uses.given:
        parts.append(_("Grouped by their labels."))
    elif uses.labels:
        parts.append(_("Grouped as they were saved, or as you left them."))
    return joined(" ", parts)
