"""What each step of the tour says, and how it sets its workspace up.

A step's `text` is true whatever the window shows. All that is said of the screen comes from its `remark`, which reads
the workspace as it is at that moment.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from explorer.features.analogies.examples import EXAMPLES
from explorer.features.models.opening import DISTILBERT, ELMO, NGRAMS, model_name
from explorer.features.senses.sentences import READY, ready_uses
from explorer.features.senses.state import SenseOptions
from explorer.features.train.training import SAMPLE
from explorer.features.transfer.transfer import lacking_torch
from explorer.formats import bundled
from explorer.gui.session.session import Session
from explorer.places import SAMPLE_TEXT
from explorer.project.project import first_state
from explorer.project.unsaved import layout_holds_work, map_holds_work
from trainers.base.concealing import is_path
from trainers.base.errors import quoted
from trainers.base.wording import _, joined

_SENSE_LAST = "bank, with the sense last"
_LONG_START = "When the ship had left the harbour, the"


class Remark(NamedTuple):
    seen: str = ""  # what the screen shows
    hint: str = ""  # one thing to try on it


class Step(NamedTuple):
    workspace: str
    title: str
    text: str
    set_up: Callable[[Session, Any], object]  # this and the next are given the workspace, which is showing
    remark: Callable[[Session, Any], Remark]
    needs_vectors: bool = False  # the bundled space of the window's language is chosen first
    has_work: Callable[[Session], bool] = lambda _session: False  # where the example would go, so that it is not set up


def _has_own_map(session: Session) -> bool:
    return map_holds_work(session.store.state)


def _has_own_sum(session: Session) -> bool:
    """A sum that was made by clicking counts too, unless it is a ready one or came over from another space."""
    state = session.store.state.analogy
    if state.is_own("expression") or state.is_own("expected"):
        return True
    ready = {one.text for group in EXAMPLES["solve"].values() for one in group}
    others = [one.state for one in session.store.project.spaces if one.state.space != session.store.state.space]
    return state.expression not in {"", *ready, *(other.analogy.expression for other in others)}


def _has_own_axes(session: Session) -> bool:
    return layout_holds_work(session.store.bench.axes.layout)


def _has_own_prediction(session: Session) -> bool:
    form = session.store.bench.forms.predict
    return form.text.is_own or any(map(is_path, form.models))


def _has_own_senses(session: Session) -> bool:
    """The names given to a ready word's senses are kept when another word is shown."""
    state = session.store.bench.senses
    has_sentences = state.newcomers or (state.shown and state.shown.source != READY)
    return bool(has_sentences) or is_path(state.model) or is_path(state.second)


def _show_first_map(session: Session, explore: Any) -> None:
    assert session.spaces.current
    first = first_state(session.spaces.current, session.store.state.space)
    session.store.edit(query=first.query, map=first.map, view=None)


def _show_phrase(session: Session, explore: Any) -> None:
    session.navigation.visit("红色的汽车" if session.store.state.space == "chinese" else "polar bear")


def _show_changes(session: Session, compare: Any) -> None:
    compare.open_page("changes")


def _show_analogy(session: Session, analogies: Any) -> None:
    is_chinese = session.store.state.space == "chinese"
    expression = "国王－男人＋女人" if is_chinese else "king - man + woman"
    state = session.store.state.analogy
    if state.expression != expression:
        state = state.with_examples(expression=expression, expected="")
    session.store.edit(analogy=replace(state, mode="solve"))


def _is_of(family: str, origin: str) -> bool:
    return family in model_name(origin).lower()


def _added(session: Session, family: str) -> str:
    """Return an English pretrained model of that family, if there is one on this computer."""
    here = [*filter(None, [DISTILBERT.origin_here()]), *session.settings.pretrained]
    return next((origin for origin in here if _is_of(family, origin) and not _is_of("chinese", origin)), "")


def _show_next_words(session: Session, predict: Any) -> None:
    predict.show_example(_LONG_START, [SAMPLE, ELMO, _added(session, "gpt")])


def _show_sense_last(session: Session, senses: Any) -> None:
    """Each map is of one layer, since the combined view also knows the topic of the whole sentence."""
    bert = _added(session, "bert")
    both_ways = bert or ELMO, SenseOptions(layer=4 if bert else 2)
    senses.show_example(_SENSE_LAST, both_ways, (ELMO, SenseOptions(layer=2, direction="forward")))


def _on_the_map(session: Session, explore: Any) -> Remark:
    if not (explore.plot.isVisible() and explore.plot.shown.region_names):
        return Remark(hint=_("Type a word in the box at the top, and click one of its neighbours."))
    return Remark(
        _("The names on this map mark regions of related words."),
        _("Click the name of a region, and scroll to zoom in on its words."),
    )


def _on_the_phrase(session: Session, explore: Any) -> Remark:
    query = session.store.state.query
    hint = _("Type a phrase of your own, or several words with commas between them.")
    if not (explore.reading.isVisible() and session.spaces.current) or query in session.spaces.current.space:
        return Remark(hint=hint)
    return Remark(_("This space has no entry for {text}, so the panel says how it was read.", text=quoted(query)), hint)


def _on_the_sum(session: Session, analogies: Any) -> Remark:
    if session.store.state.analogy.mode != "solve" or not analogies.matches.words:
        return Remark()
    return Remark(
        _("The best answer to this sum is {word}.", word=quoted(analogies.matches.words[0])),
        _("Open the list of examples, and choose one of those that usually fail."),
    )


def _on_the_senses(session: Session, senses: Any) -> Remark:
    if not senses.first.reading:
        return Remark()
    model = model_name(senses.first.models.origin)
    seen = _("Each dot here is one use of {word}, as {model} reads it.", word=quoted(senses.uses.word), model=model)
    if senses.panel.offer.isVisible():
        return Remark(seen, _("Type any English word at the top. For better senses, take DistilBERT at the side."))
    return Remark(seen, _("Type any English word at the top."))


def _on_the_axes(session: Session, axes: Any) -> Remark:
    if axes.page is not axes.placing:
        return Remark()
    if session.store.bench.axes.layout or session.store.state.space not in bundled.TITLES:
        return Remark(hint=_("Change the words to plot."))
    return Remark(
        _("Here jobs are placed on the line between he and she."),
        _("Change the words to plot. Can you find a job that falls where you did not expect?"),
    )


def _on_the_changes(session: Session, compare: Any) -> Remark:
    if compare.page is not compare.changes or not compare.changes.table.items:
        return Remark()
    hint = _("Click a word in the ranking, to see its neighbours then and now.")
    if not session.store.bench.compare.has_example:
        return Remark(hint=hint)
    return Remark(_("Here early State of the Union messages are set against late ones."), hint)


def _on_the_text(session: Session, train: Any) -> Remark:
    hint = _("Drop your own files on the window. To map whole sentences or documents, use File › Map texts.")
    if train.text.isVisible() and train.text.survey and train.settings.paths == (SAMPLE_TEXT,):
        return Remark(_("These are the counts of the sample text."), hint)
    return Remark(hint=hint)


def _shown_models(predict: Any) -> list[str]:
    """Return the origin of each column's model, or nothing for a column that shows no prediction."""
    return [one.models.origin if one.isVisible() and one.prediction else "" for one in predict.columns]


def _on_the_ngrams(session: Session, predict: Any) -> Remark:
    if _shown_models(predict) != list(NGRAMS):
        return Remark()
    return Remark(
        _("The three columns look back at no word, one word and two."),
        _("Click a word in the third column a few times, and see how soon the sentence loses its thread."),
    )


def _on_the_run(session: Session, train: Any) -> Remark:
    if not train.learning.isVisible():
        return Remark()
    if run := train.queue.current:
        hint = _("Type some words to watch, and see what it makes of them.") if run.method.has_vectors else ""
        return Remark(_("{method} is learning now.", method=run.method.title), hint)
    if not train.learning.plot.losses:
        return Remark(hint=_("Press Train, at the foot of the panel."))
    hint = _("Press Replay, to see the words find their places again.") if train.learning.moving.isVisible() else ""
    return Remark(_("This run has ended."), hint)


def _on_the_scores(session: Session, models: Any) -> Remark:
    if models.page is not models.scores or not models.scores.plot.shown.bars:
        return Remark()
    return Remark(hint=_("Find the weakest section, and open one of the mistakes with Show."))


def _on_the_sentence(session: Session, segment: Any) -> Remark:
    if segment.page is not segment.sentence:
        return Remark()
    return Remark(hint=_("Choose an ambiguous example, and see where the models disagree."))


def _on_elmo(session: Session, senses: Any) -> Remark:
    if not senses.first.reading or senses.first.models.origin != ELMO:
        return Remark()
    return Remark(
        _("This is a small ELMo that comes with Lexiscope."),
        _("Drag the layer slider to Input, where the model knows only the spelling."),
    )


def _on_gpt(session: Session, predict: Any) -> Remark:
    first, second, third = _shown_models(predict)
    if (first, second) != (SAMPLE, ELMO):
        return Remark()
    seen = _("The trigram on the left sees only the last two words, and the small ELMo beside it sees them all.")
    if _is_of("gpt", third):
        gpt = _("So does {model}, on the right.", model=model_name(third))
        return Remark(joined(" ", [seen, gpt]), _("Open Attention, to see which words it looks at."))
    if third or predict.columns[2].models.origin:
        return Remark(seen)
    return Remark(seen, _("Add a GPT from the list of the third column, to set it beside them."))


def _on_bert(session: Session, senses: Any) -> Remark:
    state = senses.state
    left = senses.first.models.origin
    if not (senses.first.reading and senses.second.reading) or senses.uses.places != ready_uses(_SENSE_LAST).places:
        return Remark()
    seen = [_("In these sentences the clue to the sense comes after the word.")]
    hint = ""
    if (state.second, state.second_options.direction) == (ELMO, "forward"):
        seen.append(_("On the right, ELMo reads only forward, as GPT does, and cannot see it."))
        hint = _("Turn the right-hand model to Backward only.")
    if _is_of("bert", left):
        seen.append(_("On the left, {model} can.", model=model_name(left)))
    elif left == ELMO and state.options.direction == SenseOptions.direction:
        seen.append(_("On the left it reads both ways, and stands in for BERT."))
    return Remark(joined(" ", seen), hint)


def _on_transfer(session: Session, transfer: Any) -> Remark:
    if lacking_torch():
        return Remark(hint=_("Open The examples, and read a few. Fine-tuning on them needs PyTorch."))
    return Remark(hint=_("Press Train classifiers, to race a blank model against a pre-trained one."))


def _on_export(session: Session, explore: Any) -> Remark:
    return Remark(hint=_("Press Export…, at the top right. Commands (Ctrl+K) finds everything else by its name."))


def _leave_as_it_is(session: Session, workspace: Any) -> None:
    pass


STEPS = (
    Step(
        "explore",
        _("A map of words"),
        _(
            "An embedding gives each word a list of numbers, its vector. Words that are used alike get similar "
            "vectors, and so lie close together on a map."
        ),
        _show_first_map,
        _on_the_map,
        needs_vectors=True,
        has_work=_has_own_map,
    ),
    Step(
        "explore",
        _("Type anything"),
        _("The box at the top takes more than a word: a phrase, a list, a sum, or a word in another spelling."),
        _show_phrase,
        _on_the_phrase,
        needs_vectors=True,
        has_work=_has_own_map,
    ),
    Step(
        "analogies",
        _("Sums of words"),
        _("Directions carry meaning too. The step from man to king, taken from woman, tends to end near queen."),
        _show_analogy,
        _on_the_sum,
        needs_vectors=True,
        has_work=_has_own_sum,
    ),
    Step(
        "senses",
        _("Senses"),
        _(
            "One vector must serve for all of a word's meanings. A model that reads the whole sentence gives each use "
            "its own, and those can be grouped into senses."
        ),
        lambda _session, senses: senses.show_example("bank"),
        _on_the_senses,
        has_work=_has_own_senses,
    ),
    Step(
        "axes",
        _("Bias"),
        _("Vectors learn whatever the text holds, including its stereotypes."),
        lambda _session, axes: axes.show_example(),
        _on_the_axes,
        needs_vectors=True,
        has_work=_has_own_axes,
    ),
    Step(
        "compare",
        _("Change through time"),
        _(
            "When a word's meaning changes, so do the words around it. Texts of two periods show which words changed "
            "most."
        ),
        _show_changes,
        _on_the_changes,
        has_work=lambda session: not session.store.bench.compare.has_example,
    ),
    Step(
        "train",
        _("Your own texts"),
        _(
            "Vectors are learnt from plain text, and it all starts with counting. A few words are everywhere and most "
            "are rare. The next steps follow the models that live with that, from n-grams to BERT."
        ),
        lambda _session, train: train.show_page("text"),
        _on_the_text,
    ),
    Step(
        "predict",
        _("n-gram models"),
        _(
            "An n-gram model guesses the next word by counting what followed the last few. It knows nothing of "
            "meaning: having seen one word tells it nothing about a similar one."
        ),
        lambda _session, predict: predict.show_example("The President of the United", list(NGRAMS)),
        _on_the_ngrams,
        has_work=_has_own_prediction,
    ),
    Step(
        "train",
        "word2vec",
        _(
            "In 2003 Bengio's network learnt vectors in order to guess words, and in 2013 word2vec dropped everything "
            "but the vectors. Skip-gram only has to tell a word's real neighbours from random words."
        ),
        lambda _session, train: train.show_example(),
        _on_the_run,
    ),
    Step(
        "models",
        _("Keeping score"),
        _(
            "One good example proves little. Vectors are judged on thousands of analogies, and on how well their "
            "cosines agree with people's ratings of similarity."
        ),
        lambda _session, models: models.show_page("scores"),
        _on_the_scores,
        needs_vectors=True,
    ),
    Step(
        "segment",
        _("What is a word?"),
        _(
            "Chinese has no spaces, so the words must be found first. A tagger marks each character as the beginning, "
            "middle or end of a word, or as a single one, and the Viterbi algorithm finds the best path."
        ),
        lambda _session, segment: segment.show_page("sentence"),
        _on_the_sentence,
    ),
    Step(
        "senses",
        "ELMo",
        _("In 2018 ELMo made vectors depend on their context, by reading the whole sentence with two LSTMs."),
        lambda _session, senses: senses.show_example("bank", (ELMO, SenseOptions())),
        _on_elmo,
        has_work=_has_own_senses,
    ),
    Step(
        "predict",
        "GPT",
        _("GPT keeps the n-gram's task, the next word, but uses attention to look back over the whole text."),
        _show_next_words,
        _on_gpt,
        has_work=_has_own_prediction,
    ),
    Step(
        "senses",
        "BERT",
        _("BERT looks both ways in every layer."),
        _show_sense_last,
        _on_bert,
        has_work=_has_own_senses,
    ),
    Step(
        "transfer",
        _("Fine-tuning"),
        _(
            "That is what these models are for: one that has read a great deal needs fewer labelled examples to learn "
            "a new task."
        ),
        _leave_as_it_is,
        _on_transfer,
    ),
    Step(
        "explore",
        _("Figures and web pages"),
        _(
            "Any plot that you have seen can be saved as a figure for a paper or a slide, and any table as CSV. "
            "A map can also be shared as one interactive web page, which needs only a browser."
        ),
        _leave_as_it_is,
        _on_export,
    ),
)
