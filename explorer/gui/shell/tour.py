"""The tour: what each step says, how it sets its workspace up, and the bar that leads through them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QFrame, QSizePolicy

from explorer.features.analogies.examples import EXAMPLES
from explorer.features.models.opening import DISTILBERT, ELMO, NGRAMS, model_name
from explorer.features.senses.sentences import READY
from explorer.features.senses.state import SenseOptions
from explorer.features.train.training import SAMPLE
from explorer.features.transfer.transfer import lacking_torch
from explorer.gui.language import bundled_space
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import GAP, MARGIN, button, column, icon_button, label, row
from explorer.gui.workspaces.base import Workspace
from explorer.project.project import first_state
from explorer.project.unsaved import layout_holds_work, map_holds_work
from trainers.base.concealing import is_path
from trainers.base.wording import _, joined


class Step(NamedTuple):
    workspace: str
    title: str
    text: str
    hint: str  # one thing to try
    set_up: Callable[[Session, Any], object]  # given the workspace, which is showing
    needs_vectors: bool = False  # the bundled space of the window's language is chosen first
    plain_hint: str = ""  # in place of a hint that needs PyTorch, where that is not installed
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


def _show_analogy(session: Session, analogies: Any) -> None:
    is_chinese = session.store.state.space == "chinese"
    expression = "国王－男人＋女人" if is_chinese else "king - man + woman"
    state = session.store.state.analogy
    if state.expression != expression:
        state = state.with_examples(expression=expression, expected="")
    session.store.edit(analogy=replace(state, mode="solve"))


def _added(session: Session, family: str) -> str:
    """Return a pretrained model of that family, if there is one on this computer."""
    here = [*session.settings.pretrained, *filter(None, [DISTILBERT.origin_here()])]
    return next((origin for origin in here if family in model_name(origin).lower()), "")


def _show_next_words(session: Session, predict: Any) -> None:
    predict.show_example("When the ship had left the harbour, the", [SAMPLE, ELMO, _added(session, "gpt")])


def _show_sense_last(session: Session, senses: Any) -> None:
    """Each map is of one layer, since the combined view also knows the topic of the whole sentence."""
    bert = _added(session, "bert")
    both_ways = bert or ELMO, SenseOptions(layer=4 if bert else 2)
    senses.show_example("bank, with the sense last", both_ways, (ELMO, SenseOptions(layer=2, direction="forward")))


STEPS = (
    Step(
        "train",
        _("Word counts"),
        _(
            "It all starts with counting. A few words are everywhere and most are rare, so any text leaves most things"
            " unsaid. Every model that follows is a way of living with that."
        ),
        _("Raise the minimum count, and watch the vocabulary shrink."),
        lambda _session, train: train.show_page("text"),
    ),
    Step(
        "predict",
        _("n-gram models"),
        _(
            "An n-gram model guesses the next word by counting what followed the last few. It knows nothing of "
            "meaning: having seen one word tells it nothing about a similar one."
        ),
        _("Click a word in the third column a few times, and see how soon the sentence loses its thread."),
        lambda _session, predict: predict.show_example("The President of the United", list(NGRAMS)),
        has_work=_has_own_prediction,
    ),
    Step(
        "explore",
        _("Words as vectors"),
        _(
            "In 2003 Bengio's network gave each word a list of numbers. Words used alike get similar numbers, so what "
            "is learnt about one carries over to its neighbours. This map flattens those numbers to two."
        ),
        _("Click a neighbour to follow it, then scroll to zoom in."),
        _show_first_map,
        needs_vectors=True,
        has_work=_has_own_map,
    ),
    Step(
        "train",
        "word2vec",
        _(
            "In 2013 word2vec dropped everything but the vectors. Skip-gram only has to tell a word's real neighbours "
            "from random words, which is quick enough for billions of them."
        ),
        _("It is learning from the sample now. Type some words to watch, and see what it makes of them."),
        lambda _session, train: train.show_example(),
    ),
    Step(
        "analogies",
        _("Sums of words"),
        _(
            "Nobody asked for it, but directions turned out to carry meaning. The step from man to king, taken from "
            "woman, ends near queen."
        ),
        _("Choose one of the examples that usually fail, and read why in the panel."),
        _show_analogy,
        needs_vectors=True,
        has_work=_has_own_sum,
    ),
    Step(
        "models",
        _("Keeping score"),
        _(
            "One good example proves little. Vectors are judged on thousands of analogies, and on how well their "
            "cosines agree with people's ratings of similarity."
        ),
        _("Find the weakest section, and open one of the mistakes with Show."),
        lambda _session, models: models.show_page("scores"),
        needs_vectors=True,
    ),
    Step(
        "axes",
        _("Bias"),
        _(
            "Vectors learn whatever the text holds, including its stereotypes. Here jobs are placed on the line "
            "between she and he."
        ),
        _("Change the words to plot. Can you find a job that falls where you did not expect?"),
        lambda _session, axes: axes.show_example(),
        needs_vectors=True,
        has_work=_has_own_axes,
    ),
    Step(
        "segment",
        _("What is a word?"),
        _(
            "Chinese has no spaces, so the words must be found first. Each model tags a character as the beginning, "
            "middle or end of a word, or as a single one, and the Viterbi algorithm finds the best path."
        ),
        _("Choose an ambiguous example, and see where the models disagree."),
        lambda _session, segment: segment.show_page("sentence"),
    ),
    Step(
        "senses",
        "ELMo",
        _(
            "So far a word has had one vector, whatever it means. In 2018 ELMo read the whole sentence with two LSTMs,"
            " and gave each use its own. The list says how well this small one tells a bank for money from a river's."
        ),
        _("Drag the layer slider down to Input, where the model knows only the spelling."),
        lambda _session, senses: senses.show_example("bank", (ELMO, SenseOptions())),
        has_work=_has_own_senses,
    ),
    Step(
        "predict",
        "GPT",
        _(
            "GPT keeps the n-gram's task, the next word, but uses attention to look back over the whole text. The "
            "trigram here has forgotten all but two words. The small ELMo has not, and stands in until you add a GPT."
        ),
        _("Add a GPT from the list of the third column. Then open Attention."),
        _show_next_words,
        has_work=_has_own_prediction,
    ),
    Step(
        "senses",
        "BERT",
        _(
            "Here the clue to the sense comes after the word. Reading forward, as GPT does, cannot see it (right), and "
            "reading both ways can (left). BERT looks both ways in every layer. ELMo stands in until you add one."
        ),
        _("Turn the right-hand model to Backward only. If DistilBERT is offered at the side, get it."),
        _show_sense_last,
        has_work=_has_own_senses,
    ),
    Step(
        "transfer",
        _("Fine-tuning"),
        _(
            "That is what these models are for: one that has read a great deal needs few labelled examples to learn a "
            "new task. This is the end of the tour. Any plot that you have seen can be saved with Export."
        ),
        _("Press Compare at the foot of the panel, to race a blank model against a pre-trained one."),
        lambda *_given: None,
        plain_hint=_("Read a few of the examples. Learning from them needs PyTorch, as the panel says."),
    ),
)


class TourBar(QFrame):
    def __init__(self, session: Session, workspace_for: Callable[[str], Workspace]) -> None:
        super().__init__()
        self._session = session
        self._workspace_for = workspace_for
        self.at = 0  # it is kept when the tour is left, so that it goes on from there
        self._turn = 0  # counts the moves, so that a step that was waiting for its space can tell that it is too late
        self.setProperty("role", "tour")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.place = label(role="muted")
        self.title = label(role="title", wrap=True)
        self.text = label(role="story", wrap=True)
        self.hint = label(role="hint", wrap=True)
        self.kept = label(_("Your own work is here, so it stays in place of the example."), role="muted", wrap=True)
        self.back = button(_("Back"), partial(self.move_by, -1), tip=_("The step before (F7)"))
        self.next = button(_("Next"), partial(self.move_by, 1), role="primary", tip=_("The next step (F8)"))
        self.leave = icon_button("close", _("Leave the tour"), self.end)
        heading = column(None, self.place, self.title, None, spacing=0)
        layout = row(heading, column(None, self.text, self.hint, self.kept, None, spacing=2), spacing=MARGIN)
        layout.setStretch(0, 2)
        layout.setStretch(1, 11)
        layout.addLayout(row(self.back, self.next, self.leave, spacing=6))
        layout.setContentsMargins(MARGIN, GAP - 2, GAP, GAP - 2)
        self.setLayout(layout)
        self.hide()

    def begin(self) -> None:
        self.show_step(self.at)
        self.next.setFocus()

    def move_by(self, steps: int) -> None:
        if self.isHidden():
            return
        if self.at + steps == len(STEPS):
            self.at = 0
            self.end()
        elif self.at + steps >= 0:
            self.show_step(self.at + steps)

    def show_step(self, at: int) -> None:
        self._session.store.finishing.emit()  # so that half-typed text is seen to be the user's work
        self.kept.hide()
        self.at = at
        self._turn += 1
        step = STEPS[at]
        self.place.setText(_("Step {number:,} of {count:,}", number=at + 1, count=len(STEPS)))
        self.title.setText(step.title)
        self.text.setText(step.text)
        self.hint.setText(joined(" ", [_("Try it:"), (lacking_torch() and step.plain_hint) or step.hint]))
        self.back.setEnabled(at > 0)
        self.next.setText(_("Finish") if at + 1 == len(STEPS) else _("Next"))
        self.show()
        session = self._session
        space = bundled_space()
        if step.needs_vectors and space not in session.spaces.in_use:
            session.spaces.open(space, then=partial(self._set_up, self._turn))
        else:
            self._set_up(self._turn)

    def end(self) -> None:
        self._turn += 1
        self.hide()

    def _set_up(self, turn: int) -> None:
        if turn != self._turn:
            return
        step = STEPS[self.at]
        has_focus = self.next.hasFocus()
        session = self._session
        if step.needs_vectors:  # as it was left, since `choose` would bring the other space's question along
            session.spaces.show(
                next(one.state for one in session.store.project.spaces if one.state.space == bundled_space())
            )
        session.navigation.workspace_wanted.emit(step.workspace)
        if step.has_work(session):
            self.kept.show()
        else:
            step.set_up(session, self._workspace_for(step.workspace))
        if has_focus:  # some workspaces take it, but Space should go on through the tour
            self.next.setFocus()
