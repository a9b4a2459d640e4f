"""A sentence, whole or begun, and what up to three models make of it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit

from explorer.drawing.text import visible
from explorer.features.forms import Sentence
from explorer.features.models.opening import ELMO, NGRAMS, model_name
from explorer.features.predict.scenes import surprise_scene
from explorer.features.predict.state import PredictForm
from explorer.features.train.library import saved_models
from explorer.formats.table import Table
from explorer.gui.session.session import Session
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.aside_entries import AsideEntries
from explorer.gui.widgets.basics import MARGIN, Segments, button, column, framed, label, named, row, strip
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Tables, Workspace
from explorer.gui.workspaces.predict.attention_page import AttentionPage
from explorer.gui.workspaces.predict.model_column import ModelColumn, Prediction, Question
from explorer.project.aside import Aside
from explorer.project.forms import Pages
from explorer.space.expression import looks_like_a_sum
from trainers.base.errors import UserError, quoted
from trainers.base.wording import _, joined
from trainers.corpus.corpus import END, UNKNOWN
from trainers.text.han import is_chinese
from trainers.text_model import MASK, Ability, SampleOptions

_COLUMNS = 3
_EXAMPLES = (
    "I am very glad to",
    "The President of the United",
    "And the Lord said unto",
    "She could not help",
    "Colourless green ideas sleep",
    f"The capital of France is {MASK}.",
    f"She went to the {MASK} to pay in a cheque.",
    f"She went to the {MASK} to watch the boats.",
    f"中国的首都是{MASK}京。",
    f"我渴了，想喝一杯{MASK}。",
)


class Predict(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._binding = FormBinding(session, PredictForm)
        self._paging = FormBinding(session, Pages)
        self.text = named(
            QLineEdit(_EXAMPLES[0], maxLength=2000),
            _("Text"),
            placeholder=_("The start of a sentence, or one with a {mask}", mask=MASK),
        )
        self.text.setProperty("role", "slot")
        self.mask_button = button(
            MASK, self._insert_mask, role="tight", tip=_("Put a gap at the cursor, for the models to fill.")
        )
        self.examples = named(ComboBox(), _("Examples"), placeholder=_("Examples"))
        self.examples.addItems(_EXAMPLES)
        self.examples.setFixedWidth(110)
        self.examples.view().setMinimumWidth(300)
        self._aside = AsideEntries(session, self.examples, self._take_example, self._take_back)
        self.columns = [ModelColumn(session, at + 1, origin) for at, origin in enumerate(self._usual_models())]
        self.attention = AttentionPage(session, self._binding)
        self.surprise = PlotView(_("Surprisal"))
        self.notice = Notice(narrow=True)
        self.surprise.setMinimumSize(240, 210)
        self.pages = Segments({"words": _("Words"), "attention": _("Attention")})
        self.form = OptionsForm(SampleOptions, ["temperature", "length"])
        self.again_button = button(_("Sample again"), self._sample_again)
        self.sequel = named(QLineEdit(maxLength=2000), _("A second sentence"), placeholder=_("A second sentence"))
        self.verdicts = label(wrap=True)
        words = column(framed(row(*self.columns, spacing=10, margin=MARGIN - 2), "top"), self.surprise, spacing=0)
        words.setStretch(0, 5)
        words.setStretch(1, 4)
        self._words = framed(words)
        self.plot = self.surprise
        panel = column(
            self.pages,
            label(_("Does one sentence follow another?"), role="section"),
            self.sequel,
            self.verdicts,
            label(_("How it might go on"), role="section"),
            self.form,
            self.again_button,
            self.notice,
            *(one.continuations for one in self.columns),
            None,
        )
        bar = strip(self.text, self.mask_button, self.examples, role="top")
        self.arrange(column(bar, self._words, self.attention, spacing=0), panel)
        self._bind()
        self.pages.chosen.connect(self.show_page)
        for signal in (self.text.textChanged, self.sequel.textChanged, self.form.edited):
            signal.connect(self._ask)
        for one in self.columns:
            one.answered.connect(self._show)
            one.words.word_clicked.connect(self._append)
            one.words.word_menu.connect(self._word_menu)

    @property
    def predictions(self) -> list[Prediction]:
        return [one.prediction for one in self.columns if one.prediction and not one.is_behind]

    @property
    def _is_chinese(self) -> bool:
        return is_chinese(self.text.text().replace(MASK, ""))

    def show_page(self, key: str) -> None:
        self._paging.amend(predict=key)

    def refresh(self) -> None:
        self._paging.draw()
        self._aside.show("predict", len(_EXAMPLES))
        if not self._binding.draw():
            return
        self._ask()
        for one, origin in zip(self.columns, self._binding.state.models, strict=False):
            if one.models.origin != origin:
                name = quoted(model_name(origin))
                self.notice.say(
                    _("The model {name} is not here. Add it, to see what it predicted.", name=name), problem=True
                )

    def show_example(self, text: str, origins: Sequence[str]) -> None:
        self._binding.edit(text=Sentence(example=text), models=tuple(origins))
        self.show_page("words")

    def receive(self, origin: str) -> None:
        """Show that model in the last column, unless it is showing."""
        self._binding.draw()
        shown = [one.models.origin for one in self.columns]
        self._binding.edit(models=tuple(shown if origin in shown else [*shown[1:], origin]))
        self._ask()

    def take_query(self, text: str) -> bool:
        """Several words that are no sum are the start of a sentence."""
        is_sentence = (" " in text.strip() or MASK in text) and not looks_like_a_sum(text)
        if is_sentence:
            self._binding.edit(text=Sentence(typed=text))
        return is_sentence

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.text.setFocus()

    def take_word(self, word: str, use: str) -> None:
        self._binding.edit(text=Sentence(example=word))
        self.come_forward()

    def tables(self) -> Tables:
        if self.plot is self.attention.plot:
            return self.attention.tables()
        found = self.predictions
        rows = {
            _("Next words"): (
                ("word", "probability"),
                [(one.traits.name, *guess) for one in found for guess in one.guesses],
            ),
            _("Surprisal by word"): (
                ("word", "bits"),
                [(one.traits.name, *s[:2]) for one in found for s in one.surprises.values()],
            ),
        }
        return {name: partial(Table, ("model", *columns), cells) for name, (columns, cells) in rows.items() if cells}

    def _bind(self) -> None:
        binding = self._binding
        binding.bind_sentence("text", self.text)
        binding.bind_text("sequel", self.sequel)
        binding.bind(
            "models",
            lambda: tuple(one.models.origin for one in self.columns),
            self._show_models,
            *(one.models.chosen for one in self.columns),
        )
        binding.bind_options("sampling", self.form)
        binding.bind("seed", lambda: binding.state.seed, lambda _seed: None)
        self._paging.bind("predict", lambda: self._paging.state.predict, self._turn_to)
        self._paging.draw()

    def _usual_models(self) -> list[str]:
        """Choose the models to show at first. The latest of the user's own come last."""
        offered = TextModels.of(self.session).on_offer(Ability.GUESS)
        library = set(map(str, saved_models()))
        return [*list(NGRAMS)[::2], ELMO, *(one for one in offered if one in library)][-_COLUMNS:]

    def _show_models(self, origins: Sequence[str]) -> None:
        for one, origin in zip(self.columns, origins or self._usual_models(), strict=False):
            one.models.show_origin(origin)

    def _turn_to(self, key: str) -> None:
        is_words = key != "attention"
        self.pages.show_choice("words" if is_words else "attention")
        self.purpose.turn_to(key)
        self._words.setVisible(is_words)
        self.attention.setVisible(not is_words)
        self.plot = self.surprise if is_words else self.attention.plot

    def _ask(self) -> None:
        try:
            options = SampleOptions.from_values(self.form.checked() | {"seed": self._binding.state.seed})
            self.notice.hide()
        except UserError as error:
            options = SampleOptions()
            self.notice.refuse(error)
        for one in self.columns:
            one.ask(Question(self.text.text(), self.sequel.text(), options))
        self.attention.ask(self.text.text())

    def _show(self) -> None:
        found = self.predictions
        self.surprise.show_scene(surprise_scene([(one.traits.name, one.surprises) for one in found]))
        said = [
            _("{name}: {follows:percent} that it follows", name=visible(one.traits.name, 40), follows=one.follows)
            for one in found
            if one.follows is not None
        ]
        can_judge = any(Ability.FOLLOWS in one.traits.abilities for one in found)
        self.verdicts.setText(
            joined("\n", said) if can_judge else _("Only BERT can tell. Choose it in one of the columns.")
        )
        self.verdicts.setVisible(bool(said) or not can_judge and bool(self.sequel.text().strip()))

    def _take_example(self, at: int) -> None:
        self._binding.edit(text=Sentence(example=_EXAMPLES[at]))
        self.examples.setCurrentIndex(-1)

    def _take_back(self, aside: Aside) -> None:
        self._binding.put_back("text", aside.text)
        self.examples.setCurrentIndex(-1)

    def _sample_again(self) -> None:
        self._binding.edit(seed=self._binding.state.seed + 1)

    def _insert_mask(self) -> None:
        """Insert a gap, in place of the selection if there is one."""
        at = self.text.selectionStart() if self.text.hasSelectedText() else self.text.cursorPosition()
        is_spaced = self.text.text()[at - 1 : at].strip() and not self._is_chinese
        self.text.insert(f" {MASK}" if is_spaced else MASK)
        self.text.setFocus()

    def _append(self, word: str) -> None:
        """Put a word in the first gap, or else at the end. A piece that starts with ## joins the word before it."""
        before, gap, after = self.text.text().partition(MASK)
        before = before.rstrip()
        if word == END and not gap:
            stop = "。" if self._is_chinese else "."
            self._go_on_as(before if before.endswith(tuple(".!?。！？")) or not before else before + stop)
        elif word not in (END, UNKNOWN):
            if word.startswith("##") and len(word) > 2:
                piece = word[2:]
            elif self._is_chinese:
                piece = word
            else:
                piece = f" {word}"
            self._go_on_as(f"{before}{piece}{after}".lstrip())

    def _go_on_as(self, text: str) -> None:
        """Clicking words does not make an example the user's own."""
        self._binding.edit(text=Sentence(typed=text) if self._binding.state.text.is_own else Sentence(example=text))

    def _word_menu(self, word: str, where: QPoint) -> None:
        if word not in (END, UNKNOWN):
            self.session.navigation.word_menu.emit(word, where)
