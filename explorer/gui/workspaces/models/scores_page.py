"""The scores of the current space, a chart of one set, and its mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.analogies.solving import AnalogyOptions
from explorer.features.evaluate.options import EvaluateForm, QuestionOptions, Reading
from explorer.features.evaluate.question_sets import USUAL, read_question_sets
from explorer.features.evaluate.questions import QuestionSet
from explorer.features.evaluate.results import (
    bundled_sets,
    evaluate,
    evaluation_scene,
    mistakes_table,
    read_sets,
    scores_of,
)
from explorer.features.evaluate.scoring import Compared, Evaluation, Score, Solved
from explorer.formats.table import Table
from explorer.gui.dialogs.columns import ColumnDialog, ReadAgainDialog
from explorer.gui.dialogs.files import ask_for_folder, ask_to_open
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, named, strip
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.presenting import controls
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.widgets.wrapping import breakable
from explorer.gui.workspaces.base import Page, Tables, has_table_ending
from explorer.space.expression import Term, written
from explorer.space.space import Space
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError, counted
from trainers.base.progress import Report
from trainers.base.scores import as_score
from trainers.base.wording import _, joined, pgettext
from trainers.text.roles import AmbiguousColumns

_HEADINGS = (
    Heading(_("Questions"), stretches=True),
    Heading(
        _("Score"),
        _(
            "A percentage is the accuracy on analogies. Any other score is Spearman's correlation with people's "
            "ratings."
        ),
        True,
    ),
    Heading(
        _("Coverage"),
        _("How many of the questions the space has all the words for. The score is on those alone."),
        True,
    ),
)
_OWN_FILES = _(
    "A line holds an analogy (man king woman queen), or two words and a rating (cup mug 8.5). "
    "Published sets open as they are."
)
_FEW_SECTIONS = 20  # more bars, such as the 40 of BATS, take room from the list of mistakes
_PLAIN = (".txt", ".questions", ".answers")
_ANALOGIES = (
    *(
        Heading(title, stretches=True)
        for title in (_("Word A"), _("is to B"), _("as C"), _("is to D"), _("Answer given"), _("Section"))
    ),
    Heading(""),
)
_PAIRS = (
    Heading(_("Word"), stretches=True),
    Heading(_("Other word"), stretches=True),
    Heading(_("Rating"), is_number=True),
    Heading(_("Cosine"), is_number=True),
    Heading(
        _("In the space they are"),
        _("By the pair's place among all the cosines and among all the ratings."),
        stretches=True,
    ),
)


class Mistakes(QWidget):
    """Lists the questions that a space got wrong."""

    def __init__(self) -> None:
        super().__init__()
        self._result: Evaluation | None = None
        self.sections = named(ComboBox(), _("Section"))
        self.count = label(role="section")
        self.sections.setFixedWidth(230)
        self.table = DataTable(_("Mistakes"))
        self.table.setMinimumHeight(110)
        self.setLayout(column(strip(self.count, None, self.sections, role="between"), self.table, spacing=0))
        self.sections.activated.connect(self._list)

    def show_result(self, result: Evaluation | None) -> None:
        self._result = result
        chosen = self.sections.currentData()
        self.sections.clear()
        self.sections.addItem(_("All sections"), None)
        for section in result.sections if result else ():
            self.sections.addItem(visible(section.name or _("(no section)"), 60), section.name)
        self.sections.setCurrentIndex(max(0, self.sections.findData(chosen)))
        self.sections.setVisible(self.sections.count() > 1)
        self._list()

    def _list(self) -> None:
        result = self._result
        section = self.sections.currentData()
        if result and result.is_of_pairs:
            self.count.setText(_("The pairs, worst first"))
            self.table.show_items(_PAIRS, result.compared, _pair_cells)
            return
        solved = result.solved if result else []
        wrong = [one for one in solved if not one.is_right and section in (None, one.question.section)]
        self.count.setText(counted(len(wrong), "mistake") if result else "")
        self.table.show_items(_ANALOGIES, wrong, _analogy_cells)


def _analogy_cells(one: Solved) -> list[Cell]:
    words = [Cell(word, word=word) for word in one.question[1:]]
    answer = Cell(one.answer, word=one.answer or None, look="wrong")
    return [
        *words,
        answer,
        Cell(one.question.section),
        Cell(pgettext("link to a question", "Show"), tip=_("Open it in Analogies."), look="link"),
    ]


def _pair_cells(one: Compared) -> list[Cell]:
    first, second, rating = one.pair
    if abs(one.gap) < 0.2:
        verdict = _("about right")
    elif one.gap > 0:
        verdict = _("too close")
    else:
        verdict = _("too far apart")
    figures = Cell(f"{rating:.3g}", rating), Cell(as_score(one.cosine), one.cosine)
    return [Cell(first, word=first), Cell(second, word=second), *figures, Cell(verdict)]


class _Asked(NamedTuple):
    file: str  # empty for a bundled set
    questions: QuestionSet


def _may_be_questions(path: Path) -> bool:
    """A folder or a zip may, unless it is plainly a model's."""
    if path.is_dir():
        return not any((path / name).exists() for name in ("config.json", "meta.json"))
    return has_table_ending(path, *_PLAIN, ".zip")


class ScoresPage(Page):
    has_results_in_panel = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.results: list[Evaluation] = []
        self._binding = FormBinding(session, EvaluateForm)
        self._own: dict[Reading, list[QuestionSet]] = {}  # the files that were read as they were added
        self._asked: list[_Asked] = []  # what each result came from
        self._scored: dict[QuestionSet, Evaluation] = {}  # on the current space
        self._added: str | None = None  # the file whose set is to be chosen once it is scored
        self._reading = Query(session.jobs)
        self._space: Space | None = None
        self._chosen = 0
        self.plot = self.add_plot(_("Scores"), height=280, width=240)
        self.mistakes = Mistakes()
        self.heading = label(role="heading", wrap=True)
        self.sets = DataTable(_("Sets of questions"))
        self.sets.setProperty("role", "boxed")
        self.coverage = label(wrap=True)
        self.unknown = label(role="muted", wrap=True)
        self.add_button = button(_("Add your own questions…"), self._browse)
        self.folder_button = button(_("Add a folder of them…"), self._browse_folders, role="link")
        self.remove_button = button(
            _("Remove your questions"), lambda: self._binding.edit(questions=(), readings=()), role="link"
        )
        self.columns = label(role="muted", wrap=True)
        self.columns_button = button(_("Columns and encoding…"), self._choose_columns, role="link")
        self.columns_button.hide()
        main = self._main = column(self.plot, self.mistakes, spacing=0)
        main.setStretch(0, 3)
        main.setStretch(1, 2)
        own = self.add_button, self.folder_button, self.remove_button, label(_OWN_FILES, role="muted", wrap=True)
        about = self.coverage, controls(self.columns, self.columns_button, self.unknown)
        self.arrange(main, column(self.heading, self.sets, *about, None, controls(*own)))
        self.plot.word_clicked.connect(self._find_pair)
        self.sets.chosen.connect(self._choose)
        self.mistakes.table.word_menu.connect(session.navigation.word_menu)
        self.mistakes.table.link_clicked.connect(self._open_analogy)

    def refresh(self) -> None:
        opened = self.session.spaces.current
        state = self._binding.state
        self.remove_button.setVisible(bool(state.questions))
        if opened and self.query.is_new((opened.space, state)):
            earlier = bundled_sets(self._space)
            now = bundled_sets(opened.space)
            if now != earlier:  # the language has changed
                self._chosen = len(now) - 1 if len(now) > len(earlier) else 0
            if opened.space is not self._space:
                self._scored = {}
            self._space = opened.space
            self._score()

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Anything but questions is left to be opened as vectors."""
        as_vectors = partial(self.session.spaces.open, str(paths[0])) if paths else None
        if as_vectors is None or not all(map(_may_be_questions, paths)):
            return False

        def failed(error: UserError) -> None:
            if has_table_ending(paths[0], *_PLAIN) or paths[1:]:
                self.notice.say(str(error), [(_("Open as vectors"), as_vectors)], problem=True)
            else:
                as_vectors()

        self._add(paths, failed)
        return True

    def tables(self) -> Tables:
        results = list(self.results)
        chosen = self.results[self._chosen : self._chosen + 1]
        scores = partial(Table, Score._fields, scores_of(results, sections=True))
        return {_("Scores"): scores, _("Mistakes"): partial(mistakes_table, chosen)} if results else {}

    def _browse(self) -> None:
        usual = _("Questions (*.txt *.csv *.tsv *.xlsx *.zip)")
        ask_to_open(self, _("Add questions"), usual, self._add, several=True)

    def _browse_folders(self) -> None:
        ask_for_folder(self, _("Add questions"), self._add)

    def _add(self, paths: Sequence[Path], failed: Callable[[UserError], object] | None = None) -> None:
        state = self._binding.state
        names = [str(path.absolute()) for path in paths]
        self._read([Reading(name, state.options_for(name)) for name in names], failed)

    def _read(self, readings: list[Reading], failed: Callable[[UserError], object] | None = None) -> None:
        """Read the files, asking about their columns where need be, and then make them part of the project."""

        def work(report: Report) -> tuple[list[list[QuestionSet]], UserError | None]:
            found = []
            for one in readings:
                try:
                    found.append(read_question_sets(Path(one.file), one.options, report))
                except UserError as error:
                    return found, error
            return found, None

        def done(result: tuple[list[list[QuestionSet]], UserError | None]) -> None:
            found, error = result
            if error is None:
                self._keep(dict(zip(readings, found, strict=True)))
                return
            at = len(found)
            file = readings[at].file
            options = readings[at].options

            def again(changed: QuestionOptions) -> None:
                self._read([*readings[:at], Reading(file, changed), *readings[at + 1 :]])

            if isinstance(error, AmbiguousColumns):
                ColumnDialog(error, lambda answer: again(replace(options, **answer)), self).open()
            elif failed:
                failed(error)
            else:
                ask = _("Columns and encoding…"), lambda: ReadAgainDialog(options, None, again, self).open()
                self.notice.say(str(error), [ask], problem=True)

        self._reading.start(work, done, self.notice.refuse)

    def _keep(self, found: dict[Reading, list[QuestionSet]]) -> None:
        state = self._binding.state
        names = [one.file for one in found]
        readings = [one for one in state.readings if one.file not in names]
        readings += [one for one in found if one.options != USUAL]
        self._own |= found
        self._added = names[-1]
        self.query.forget()  # a file that is added again may have changed
        self._binding.edit(questions=tuple(dict.fromkeys([*state.questions, *names])), readings=tuple(readings))
        self.refresh()
        warnings = (warning for sets in found.values() for one in sets for warning in one.warnings)
        self.notice.say(joined("\n", warnings), problem=True)

    def _choose_columns(self) -> None:
        file, questions = self._asked[self._chosen]
        options = self._binding.state.options_for(file)
        ReadAgainDialog(options, questions.preview, lambda changed: self._read([Reading(file, changed)]), self).open()

    def _score(self) -> None:
        space = self._space
        state = self._binding.state
        readings = [Reading(name, state.options_for(name)) for name in state.questions]
        if space is None:
            return
        self._own = {one: sets for one, sets in self._own.items() if one in readings}
        known = dict(self._own)
        scored = dict(self._scored)

        def work(report: Report) -> tuple[list[_Asked], list[Evaluation], list[str]]:
            asked = [_Asked("", questions) for questions in read_sets((), space)]
            problems = []
            for one in readings:
                try:
                    sets = known.get(one) or read_question_sets(Path(one.file), one.options, report)
                except UserError as error:
                    problems.append(str(error))
                else:
                    asked += [_Asked(one.file, questions) for questions in sets]
            if new := [one.questions for one in asked if one.questions not in scored]:
                scored.update(zip(new, evaluate(space, new, report), strict=True))
            return asked, [scored[one.questions] for one in asked], problems

        def done(result: tuple[list[_Asked], list[Evaluation], list[str]]) -> None:
            self._asked, results, problems = result
            self._scored = {one.questions: scored[one.questions] for one in self._asked}
            files = [one.file for one in self._asked]
            if self._added in files:
                self._chosen = files.index(self._added)
            self._added = None
            self._chosen = self._chosen if self._chosen < len(results) else 0
            self._show(results)
            if problems:
                self.notice.say(joined("\n", problems), problem=True)

        def stopped(error: UserError | None = None) -> None:
            self.plot.show_scene(Scene())
            self.notice.say(
                str(error or _("Scoring was cancelled.")), [(_("Score it"), self._score)], problem=bool(error)
            )

        self.heading.setText(breakable(visible(space.name, 80)))
        self.notice.hide()
        self._show([])
        if isinstance(space, TextSpace):
            self.query.drop()
            self.plot.show_scene(Scene(message=_("These tests are of words, and this is a space of texts.")))
            self.notice.say(_("To judge a space of texts, compare its regions with a column of labels in Map."))
            return
        self.plot.show_scene(Scene(message=_("Scoring…")))
        self.query.start(work, done, stopped, cancelled=stopped)

    def _show(self, results: list[Evaluation]) -> None:
        self.results = results
        chosen = self._chosen
        self.sets.show_items(_HEADINGS, results, _cells)
        self.sets.setFixedHeight(ROW_HEIGHT * (1 + min(8, max(3, len(results)))) + 6)
        self.mistakes.show_result(None)
        for line in (self.coverage, self.unknown):
            line.setText("")
        self.columns.hide()
        self.columns_button.hide()
        self.sets.choose(lambda result: results.index(result) == chosen)

    def _choose(self, result: Evaluation) -> None:
        assert self._space
        score = result.score
        unknown = result.unknown
        self._chosen = self.results.index(result)
        self.plot.show_scene(evaluation_scene(result, self._space.name))
        self.mistakes.show_result(result)
        self._main.setStretch(0, 12 if len(result.sections) > _FEW_SECTIONS else 3)
        file, questions = self._asked[self._chosen]
        self.columns.say(questions.note)
        self.columns.setVisible(bool(questions.note))
        self.columns_button.setVisible(bool(file))
        self.coverage.setText(
            _(
                "The space has the words for {answered:,} of {questions}, and is scored on those.",
                answered=score.answered,
                questions=counted(score.total, "question"),
            )
        )
        listed = visible(", ".join(unknown[:24]), 400)
        if len(unknown) > 24:
            listed += ", …"
        self.unknown.setText(
            _("The space lacks {words}: {listed}", words=counted(len(unknown), "word"), listed=listed)
            if unknown
            else ""
        )

    def _find_pair(self, name: str) -> None:
        self.mistakes.table.choose(lambda one: f"{one.pair.first} – {one.pair.second}" == name)

    def _open_analogy(self, one: Solved) -> None:
        _section, a, b, c, expected = one.question
        expression = written([Term(b, 1), Term(a, -1), Term(c, 1)])
        analogy = self.session.store.state.analogy.with_examples(expression=expression, expected=expected)
        self.session.store.edit(analogy=replace(analogy, mode="solve", options=AnalogyOptions()))
        self.session.navigation.workspace_wanted.emit("analogies")


def _cells(result: Evaluation) -> list[Cell]:
    name, score, answered, total = result.score
    figure = Cell(result.score.shown, score if answered else None)
    return [Cell(name, tip=name), figure, Cell(f"n={answered:,}", answered / total, tip=result.score.covers)]
