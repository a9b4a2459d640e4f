"""Three puzzles that share one plot and one panel."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QPlainTextEdit

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.analogies.examples import STARTER_WORDS, Example, examples_for
from explorer.features.analogies.puzzles import Solution, solve_puzzle
from explorer.features.analogies.scenes import three_words
from explorer.features.analogies.solving import AnalogyOptions
from explorer.features.analogies.state import AnalogyState
from explorer.features.explore.open_space import OpenSpace
from explorer.formats.table import Table
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.aside_entries import AsideEntries
from explorer.gui.widgets.basics import Segments, button, column, framed, label, named, row, strip
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.presenting import controls
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.widgets.word_box import WordBox
from explorer.gui.widgets.word_lists import WordChips, WordTable
from explorer.gui.workspaces.analogies.slots import ROLES, Slots
from explorer.gui.workspaces.base import Tables, Workspace
from explorer.project.aside import Aside
from explorer.space.expression import corrected
from explorer.space.groups import read_groups
from explorer.space.reading import is_list, is_sum, typed_terms
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import listed
from trainers.base.errors import UserError
from trainers.base.wording import _, joined

_FOR_WORDS = _("Analogies are made for words. To try one on texts, type a phrase in each of the three boxes.")
_MODES = {"solve": _("Solve"), "pairs": _("Pairs"), "odd": _("Odd one out")}
_LIST_TITLES = {"pairs": _("One pair on each line"), "odd": _("Three words or more")}
_COLUMNS = {
    "solve": (_("Answers"), _("score")),
    "pairs": (_("Pairs"), _("cosine with the others")),
    "odd": (_("Ranking"), _("mean cosine with the others")),
}


class Analogies(Workspace):
    trail = "sums"
    has_results_in_panel = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._solving = Query(session.jobs)
        self._shown_mode = Query(session.jobs)
        self._shown_sum = Query(session.jobs)
        self._picking = False
        self._examples: list[Example | None] = []  # None stands for a heading

        self.plot = PlotView(_("Arrows between words"))
        self.slots = Slots()
        self.notice = Notice()
        self.chips = WordChips(_("Words to click"), rows=1)
        self.pick_button = button(_("Pick on the map"), self._start_picking, tip=_("Click three words in Map."))
        tray = row(label(_("Click to fill the blue box:"), role="muted"), self.chips)
        self._builder = strip(column(row(self.slots, controls(self.pick_button)), controls(tray)), role="top")
        self.modes = Segments(_MODES)
        self.examples = named(ComboBox(), _("Examples"))
        self.examples.setPlaceholderText(_("Try an example…"))
        self.examples.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.examples.setMaxVisibleItems(20)
        self.options = OptionsForm(AnalogyOptions)
        self.expected = WordBox(_("a word"))
        named(self.expected, _("The answer you expected"))
        self.expected.setFixedWidth(112)
        self._solve_form = framed(
            column(row(label(_("The answer you expected")), None, self.expected), self.options, spacing=6)
        )
        self.list_title = label(role="muted")
        self.list = named(QPlainTextEdit(), _("List of words"))
        self.list.setTabChangesFocus(True)
        self.list.setAcceptDrops(False)
        self._list_form = framed(column(self.list_title, self.list, spacing=4))
        self._pause = QTimer(self, singleShot=True, interval=450)  # in typing, after which a list is plotted
        self._names = label(role="section")
        self._measure = label(role="muted")
        self.matches = WordTable(_("Answers"))
        self.remarks = label(wrap=True)
        self._remarks_card = framed(column(self.remarks, margin=9), "card")
        panel = column(
            controls(self.modes, self.examples, self._solve_form, self._list_form),
            row(self._names, None, self._measure),
            self.matches,
            self._remarks_card,
        )
        panel.setStretchFactor(self.matches, 1)
        self.arrange(column(self._builder, self.notice, self.plot, spacing=0), panel)

        for source in (self.plot, self.matches, self.chips):
            source.word_clicked.connect(self._word_clicked)
        for words in (self.matches, self.chips):
            words.word_menu.connect(session.navigation.word_menu)
        self.slots.completed.connect(self._ask)
        self.modes.chosen.connect(self._choose_mode)
        self._aside = AsideEntries(session, self.examples, self._take_example, self._take_back)
        self.options.edited.connect(
            lambda: session.store.edit_analogy(options=AnalogyOptions.from_values(self.options.values()))
        )
        self.expected.submitted.connect(self._expect)
        self.expected.editingFinished.connect(self._expect)
        self.list.textChanged.connect(self._pause.start)
        self._pause.timeout.connect(self._take_list)
        session.store.finishing.connect(self._finish_list)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._finish_list)
        session.navigation.visited.connect(self._picked)

    def refresh(self) -> None:
        opened = self.session.spaces.current
        state = self.session.store.state.analogy
        if opened is None:
            return
        visited = [visit.query for visit in reversed(self.session.navigation.trails["words"].visits[-8:])]
        recent = [word for word in visited if word in opened.space and word not in STARTER_WORDS][:4]
        self.chips.show_words([word for word in dict.fromkeys([*recent, *STARTER_WORDS]) if word in opened.space])
        self._stop_picking()
        if self._shown_mode.is_new((opened, state.mode)):
            self._show_mode(opened, state.mode)
        self._aside.show(state.mode, len(self._examples))
        if not self._solving.is_new((opened, state)):
            return
        if self._shown_sum.is_new((opened, state.expression)):
            self._show_slots(opened, state.expression)
        self.options.show_values(state.options.values())
        self.expected.setText(state.expected)
        if state.mode != "solve" and self.list.toPlainText() != getattr(state, state.mode):
            with QSignalBlocker(self.list):
                self.list.setPlainText(getattr(state, state.mode))
        self._solving.start(
            lambda _report: solve_puzzle(opened, state), self._show, partial(self._refuse, opened, state)
        )

    def query_text(self) -> str:
        state = self.session.store.state.analogy
        return state.expression if state.mode == "solve" else super().query_text()

    def take_query(self, text: str) -> bool:
        """Take a sum, or a list in place of the one that is showing. Explore answers anything else."""
        opened = self.session.spaces.current
        state = self.session.store.state.analogy
        if opened is None:
            return False
        if is_sum(text, opened.space) or (isinstance(opened.space, TextSpace) and text.strip() not in opened.space):
            self._ask(text, True)
            return True
        if state.mode != "solve" and is_list(text, opened.space) and not read_groups(text, opened.space):
            self.session.store.edit(analogy=state.with_typed(state.mode, text))
            return True
        return False

    def take_word(self, word: str, use: str) -> None:
        if use == "odd":
            state = replace(self.session.store.state.analogy, mode="odd")
            words = state.odd.rstrip(", \n")
            self.session.store.edit(analogy=state.with_typed("odd", f"{words}, {listed([word])}".removeprefix(", ")))
            self.come_forward()
        else:
            self.session.store.edit_analogy(mode="solve")
            self.come_forward()
            self.slots.fill(word, int(use))

    def tables(self) -> Tables:
        matches = self.matches.matches
        mode = self.session.store.state.analogy.mode
        columns = ("pair" if mode == "pairs" else "word", "score")
        return super().tables() | ({_COLUMNS[mode][0]: lambda: Table(columns, matches)} if matches else {})

    def _show_mode(self, opened: OpenSpace, mode: str) -> None:
        self._pause.stop()
        self._clear("")
        self.modes.show_choice(mode)
        self.purpose.turn_to(mode)
        self._builder.setVisible(mode == "solve")
        self._solve_form.setVisible(mode == "solve")
        self._list_form.setVisible(mode != "solve")
        self.list_title.setText(_LIST_TITLES.get(mode, ""))
        self.list.setFixedHeight(170 if mode == "pairs" else 80)
        self._names.setText(_COLUMNS[mode][0])
        self._measure.setText(_COLUMNS[mode][1])
        for box in (*self.slots.boxes, self.expected):
            box.words = opened.space.hint_words
        self.examples.clear()
        self._examples = []
        for heading, group in examples_for(opened.space, mode).items():
            indent = ""
            if heading:
                self._examples.append(None)
                self.examples.addItems([heading])
                indent = "    "
            self._examples += group
            self.examples.addItems([f"{indent}{example.title}" for example in group])
        for at, example in enumerate(self._examples):
            if example is None:  # a heading cannot be chosen
                self.examples.setItemData(at, 0, Qt.ItemDataRole.UserRole - 1)
        self.examples.setCurrentIndex(-1)
        self.examples.setEnabled(bool(self._examples))

    def _show_slots(self, opened: OpenSpace, expression: str) -> None:
        try:
            self.slots.show_words(three_words(typed_terms(expression, opened.space)))
        except UserError:
            self.slots.show_words(None)

    def _show(self, solution: Solution) -> None:
        self.notice.say(solution.left_out, problem=solution.lacks_words)
        self.plot.show_scene(solution.scene)
        self.matches.show_matches(solution.matches, solution.targets)
        self.slots.show_answer(solution.matches[0].word if solution.matches else "")
        self.remarks.say(joined("\n\n", solution.remarks), 400)
        self._remarks_card.setVisible(bool(solution.remarks))

    def _clear(self, message: str) -> None:
        self._show(Solution([], Scene(message=message)))

    def _refuse(self, opened: OpenSpace, state: AnalogyState, error: UserError) -> None:
        def correct(wrong: str, right: str) -> None:
            field = "odd" if state.mode == "odd" else "expression"
            self.session.store.edit_analogy(**{field: corrected(getattr(state, field), wrong, right, opened.space)})

        self._clear(_("The arrows will appear here.") if state.mode != "odd" else _("The words will appear here."))
        if isinstance(opened.space, TextSpace) and state.mode == "solve" and not state.expression:
            self.notice.say(_FOR_WORDS)
        else:
            self.notice.refuse(error, correct)

    def _ask(self, expression: str, is_typed: bool) -> None:
        """Clicking words does not make an example the user's own."""
        state = self.session.store.state.analogy
        if expression != state.expression:
            state = state.with_typed("expression", expression) if is_typed else replace(state, expression=expression)
            state = state.with_examples(expected="")  # it belonged to the earlier question
        self.session.store.edit(analogy=replace(state, mode="solve"))

    def _expect(self) -> None:
        self.session.store.edit(
            analogy=self.session.store.state.analogy.with_typed("expected", self.expected.text().strip(" "))
        )

    def _choose_mode(self, mode: str) -> None:
        self._finish_list()
        self.session.store.edit_analogy(mode=mode)

    def _finish_list(self) -> None:
        """Take what was typed without waiting for the pause, since something else is about to happen."""
        if self._pause.isActive():
            self._pause.stop()
            self._take_list()

    def _take_list(self) -> None:
        is_composing = bool(self.list.textCursor().block().layout().preeditAreaText())
        if (mode := self.session.store.state.analogy.mode) != "solve" and not is_composing:
            self.session.store.edit(analogy=self.session.store.state.analogy.with_typed(mode, self.list.toPlainText()))

    def _take_example(self, at: int) -> None:
        self._finish_list()
        example = self._examples[at]
        state = self.session.store.state.analogy
        self.examples.setCurrentIndex(-1)
        if example and state.mode == "solve":
            self.session.store.edit(analogy=state.with_examples(expression=example.text, expected=example.expected))
        elif example:
            self.session.store.edit(analogy=state.with_examples(**{state.mode: example.text}))

    def _take_back(self, aside: Aside) -> None:
        self._finish_list()
        self.examples.setCurrentIndex(-1)
        state = self.session.store.state
        texts = (
            {"expression": aside.text, "expected": aside.expected} if aside.box == "solve" else {aside.box: aside.text}
        )
        self.session.spaces.show(replace(state, analogy=state.analogy.with_own(**texts)))

    def _word_clicked(self, word: str) -> None:
        if self.session.store.state.analogy.mode == "solve":
            self.slots.fill(word)
        else:
            self.session.navigation.visit(word)
            self.session.navigation.workspace_wanted.emit("explore")

    def _start_picking(self) -> None:
        self.slots.aim_at(0)
        self.session.navigation.workspace_wanted.emit("explore")
        self._picking = True
        self._prompt()

    def _prompt(self) -> None:
        words = [visible(box.text(), 30) for box in self.slots.boxes]
        so_far = ("", f"{words[0]} − …   ", f"{words[0]} − {words[1]} + …   ")[self.slots.next]
        request = _("Click the word to {role}.", role=ROLES[self.slots.next])
        self.session.prompt.emit(so_far + request, self._stop_picking)

    def _picked(self, word: str) -> None:
        if self._picking and self.session.spaces.current and word in self.session.spaces.current.space:
            self.slots.fill(word)
            if self.slots.next:
                self._prompt()
            else:
                self.come_forward()

    def _stop_picking(self) -> None:
        if self._picking:
            self._picking = False
            self.session.prompt.emit("", None)
