"""One model's likeliest words, and its ways of finishing the sentence."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.drawing.text import visible
from explorer.features.models.opening import NeedsChinese, check_language
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.basics import column, framed, label
from explorer.gui.widgets.model_box import ModelBox, chinese_model_button
from explorer.gui.widgets.word_lists import WordTable
from explorer.space.neighbours import Match
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.wording import _, joined
from trainers.corpus.corpus import END, UNKNOWN
from trainers.text.han import has_han, is_chinese
from trainers.text_model import MASK, Ability, Guess, SampleOptions, Surprise, Traits

_IN_WORDS = {END: _("(the end)"), UNKNOWN: _("(a rare word)")}
_GUESSES = 50
_SAMPLES = 2
_PATIENCE = 400  # ms


class Question(NamedTuple):
    text: str
    sequel: str  # a sentence that may follow it
    sampling: SampleOptions


class Prediction(NamedTuple):
    traits: Traits
    guesses: list[Guess]
    surprises: dict[int, Surprise]
    follows: float | None


class ModelColumn(QWidget):
    """`continuations` belongs in the side panel. Each column asks by itself, so that a slow model delays no other."""

    answered = Signal()

    def __init__(self, session: Session, number: int, origin: str) -> None:
        super().__init__()
        self._session = session
        self._query = Query(session.jobs)
        self.prediction: Prediction | None = None
        self._question: Question | None = None
        self.models = ModelBox(session, Ability.GUESS, _("Model {number}", number=number), origin, none=_("(no model)"))
        self.words = WordTable(_("Next words of model {number}", number=number), shares=True)
        self.remark = label(role="muted", wrap=True)
        self.words.setMinimumHeight(128)
        self.words.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.remedy = chinese_model_button(self.models)
        self.setLayout(column(self.models, self.words, self.remark, self.remedy, spacing=5))
        self._title = label(role="section", wrap=True)
        self.samples = label(wrap=True)
        self.samples.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.continuations = framed(column(self._title, self.samples, spacing=4, margin=9), "card")
        self.continuations.hide()
        self.models.changed.connect(self._change_model)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE)
        self._patience.timeout.connect(partial(self._show_nothing, _("Reading…")))

    @property
    def is_behind(self) -> bool:
        """What it shows is about an earlier text. That stays for a moment, so that typing does not flicker."""
        return self._patience.isActive()

    def ask(self, question: Question) -> None:
        if self.prediction and self._question and question.text != self._question.text and not self.is_behind:
            self._patience.start()
        self._question = question
        origin = self.models.origin
        models = TextModels.of(self._session)
        text, sequel, sampling = question
        if not origin:
            self._query.drop()
            return

        def work(report: Report) -> Prediction:
            model = models.get(origin, report)
            check_language(model.traits, text)
            judges = Ability.FOLLOWS in model.traits.abilities and text.strip() and sequel.strip()
            follows = model.follows(text, sequel, report) if judges else None
            return Prediction(
                model.traits, model.next_words(text, _GUESSES, report), model.surprises(text, report), follows
            )

        def sample(report: Report) -> list[str]:
            return models.get(origin, report).samples(text, _SAMPLES, sampling, report)

        def done(prediction: Prediction) -> None:
            self._show(prediction, has_gap=MASK in text)
            if Ability.NEXT in prediction.traits.abilities:
                self._query.start(sample, self._show_samples, self._show_nothing)

        self._query.start(work, done, self._show_nothing, cancelled=self._show_nothing)

    def _change_model(self) -> None:
        self._show_nothing(_("Opening…") if self.models.origin else "")
        if self._question:
            self.ask(self._question)

    def _show_nothing(self, remark: str | UserError = _("Cancelled. Choose the model again to retry.")) -> None:
        self._patience.stop()
        self.prediction = None
        self.words.show_matches([])
        self.remark.say(str(remark), 300)
        self.remedy.setVisible(isinstance(remark, NeedsChinese))
        self.continuations.hide()
        self.answered.emit()

    def _show(self, prediction: Prediction, *, has_gap: bool) -> None:
        self._patience.stop()
        self.prediction = traits, guesses, surprises, _follows = prediction
        self.words.show_matches(
            [Match(_IN_WORDS.get(word, word), p) for word, p in guesses], [word for word, _probability in guesses]
        )
        unknown = ", ".join(dict.fromkeys(one.word for one in surprises.values() if not one.known))
        bits = sum(one.bits for one in surprises.values()) / max(1, len(surprises))
        sees_ahead = Ability.GAP in traits.abilities
        words = [one.word for one in surprises.values()]
        unit = (
            _("character")
            if is_chinese("".join(words)) and all(len(word) == 1 for word in filter(has_han, words))
            else _("word")
        )
        if not surprises:
            remark = ""
        elif sees_ahead:
            remark = _("{bits:amount} bits per {unit}, seeing both sides", bits=bits, unit=unit)
        else:
            remark = _("{bits:amount} bits of surprisal per {unit}", bits=bits, unit=unit)
        if has_gap:
            remark = _("It reads both sides of the gap") if sees_ahead else _("It cannot see past the gap")
        self.remark.setText(_("It does not know: {unknown}", unknown=visible(unknown, 40)) if unknown else remark)
        self.remedy.hide()
        self._title.setText(visible(traits.name, 60))
        self.answered.emit()

    def _show_samples(self, samples: list[str]) -> None:
        lines = (joined(" ", ["…", visible(text, 600) or _IN_WORDS[END]]) for text in samples)
        self.samples.setText(joined("\n", lines))
        self.continuations.show()
