"""Joins the form, the four pages and the job that trains."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QSizePolicy, QWidget

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.models.opening import ELMO, model_name
from explorer.features.transfer import transfer as api
from explorer.features.transfer.probe import probe_table
from explorer.features.transfer.scenes import accuracy_scene, epoch_scene, mix_scene
from explorer.features.transfer.state import TransferForm
from explorer.features.transfer.transfer import ABOUT, READY
from explorer.formats.fingerprints import last_part
from explorer.gui.dialogs.files import ask_to_open
from explorer.gui.jobs.processes import run_in_process
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, button, column, framed, label, named, row, strip
from explorer.gui.widgets.data_table import DataTable
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.model_box import ModelBox
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Tables, Workspace, has_table_ending
from explorer.gui.workspaces.transfer.examples_page import ExamplesPage, show_rows
from explorer.gui.workspaces.transfer.probe_page import ProbePage
from trainers.base.errors import UserError, quoted
from trainers.base.progress import Report
from trainers.base.wording import _, joined
from trainers.text_model import Ability
from trainers.transfer.options import TableOptions, TransferOptions
from trainers.transfer.task import Outcome

_FURTHER = _("The whole network learns three times: from random weights, frozen, and fine-tuned.")
_OWN_FILES = _("A row holds a sentence, two sentences or one word, and a label. Or drop the file here.")
_IDLE = _("Press Train classifiers to see what pre-training adds.")


class ResultsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.accuracy, self.epochs, self.mix = map(
            PlotView, (_("Accuracy"), _("Accuracy by epoch"), _("Layer weights"))
        )
        self.accuracy.setMinimumSize(240, 170)
        self.accuracy.setMaximumHeight(210)
        below = row(self.epochs, self.mix, spacing=0)
        for at, (plot, share) in enumerate(((self.epochs, 3), (self.mix, 2))):
            plot.setMinimumSize(180, 200)
            below.setStretch(at, share)
        layout = column(self.accuracy, below, spacing=0)
        self.setLayout(layout)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)

    def say(self, message: str) -> None:
        self.accuracy.show_scene(Scene(message=message))
        self.epochs.show_scene(Scene())
        self.mix.show_scene(Scene())

    def show_outcome(self, outcome: Outcome) -> None:
        self.accuracy.show_scene(accuracy_scene(outcome))
        self.epochs.show_scene(epoch_scene(outcome))
        self.mix.show_scene(mix_scene(outcome))


class Transfer(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.outcome: Outcome | None = None
        self._lack = api.lacking_torch()
        self._binding = FormBinding(session, TransferForm)
        self._training = Query(session.jobs, is_training=True)
        self.examples = ExamplesPage(session.jobs, self._binding)
        self.results = ResultsPage()
        self.answers = DataTable(_("Answers"))
        self.probe = ProbePage(session)
        self._pages = {"probe": self.probe, "examples": self.examples, "results": self.results, "answers": self.answers}
        titles = _("First look"), _("The examples"), _("Fine-tuning"), _("Held-out answers")
        self.pages = Segments(dict(zip(self._pages, titles, strict=True)), snug=True)
        self.notice = Notice()
        self.plot = self.probe.bars
        self.sources = named(ComboBox(), _("Examples"))
        self.about = label(role="muted", wrap=True)
        self.sources.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for key, title in READY.items():
            self.sources.addItem(title, key)
        self.open_button = button(_("Open my own table…"), self._browse, tip=_OWN_FILES)
        self.models = ModelBox(session, Ability.CONTEXT, _("Model"), ELMO)
        self.form = OptionsForm(TransferOptions)
        self.start_button = button(_("Train classifiers"), self._start, role="primary")
        self.cancel_button = button(_("Cancel"), self._training.cancel)
        self.lack = label(self._lack, role="muted", wrap=True)
        card = framed(column(self.sources, self.about, row(self.open_button, None), spacing=6, margin=9), "card")
        model = row(label(_("Model")), self.models)
        model.setStretch(1, 1)
        further = label(_("Fine-tuning"), role="section"), label(_FURTHER, role="muted", wrap=True)
        self.arrange(
            column(strip(self.pages, None, role="top"), self.notice, *self._pages.values(), spacing=0),
            column(card, model, *further, self.form, None),
            foot=column(self.lack, row(self.start_button, self.cancel_button)),
        )
        self.lack.setVisible(bool(self._lack))
        self.pages.chosen.connect(self.show_page)
        self._binding.bind("model", lambda: self.models.origin, self.models.show_origin, self.models.chosen)
        self._binding.bind_options("options", self.form)
        self.sources.activated.connect(lambda: self._choose(self.sources.currentData()))
        self.examples.changed.connect(self._take_task)
        self.models.changed.connect(self._ask_probe)
        self.results.say(_IDLE)
        self.show_page("probe")
        self._show_buttons()

    def show_page(self, key: str) -> None:
        self.pages.show_choice(key)
        self.purpose.turn_to(key)
        for name, page in self._pages.items():
            page.setVisible(name == key)
        self.plot = {"probe": self.probe.bars, "examples": self.examples.plot}.get(key, self.results.accuracy)
        self._ask_probe()

    def refresh(self) -> None:
        form = self._binding.state
        has_changed = self._binding.draw()
        if self.examples.query.is_new((form.examples, form.roles)):
            self._open(form.examples)
        if has_changed and self.models.origin != form.model:
            self.notice.say(
                _("The model {name} is not here. Add it again.", name=quoted(model_name(form.model))),
                problem=True,
            )
        self._ask_probe()

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Anything but one table is left to be opened as vectors."""
        if len(paths) != 1 or not has_table_ending(paths[0], ".txt", ".conll", ".conllu"):
            return False
        self._use(paths)
        return True

    def receive(self, origin: str) -> None:
        self._binding.edit(model=origin)

    def plots(self) -> dict[str, PlotView]:
        """The plot that is showing comes first."""
        plots = [self.plot, self.examples.plot]
        if self.probe.found:
            plots += [self.probe.bars, self.probe.curve]
        if self.outcome:
            plots += [self.results.accuracy, self.results.epochs, self.results.mix]
        return {plot.accessibleName(): plot for plot in plots}

    def tables(self) -> Tables:
        tables: Tables = {_("Examples"): partial(api.example_table, self.examples.task)} if self.examples.task else {}
        if found := self.probe.found:
            tables[_("First look")] = partial(probe_table, found)
        if outcome := self.outcome:
            makers = {
                _("Accuracy"): api.accuracy_table,
                _("Accuracy by epoch"): api.epoch_table,
                _("Answers"): api.answer_table,
            }
            makers |= {_("Layer weights"): api.mix_table} if "frozen" in outcome.trials else {}
            tables |= {name: partial(make, outcome) for name, make in makers.items()}
        return tables

    def _browse(self) -> None:
        ask_to_open(
            self,
            _("Open labelled examples"),
            _("Tables (*.csv *.tsv *.txt *.xlsx *.xls *.ods *.json *.jsonl *.parquet *.zip *.gz)"),
            self._use,
        )

    def _use(self, paths: Sequence[Path]) -> None:
        self._choose(str(paths[0].absolute()))

    def _choose(self, source: str) -> None:
        """The file is read afresh, even if it is showing. The columns that were chosen for it then stay."""
        self.examples.query.forget()
        if source != self._binding.state.examples:
            self._binding.edit(examples=source, roles=TableOptions())
        self.refresh()

    def _open(self, source: str) -> None:
        if self.sources.findData(source) < 0:
            self.sources.addItem(visible(last_part(source), 60), source)
        self.sources.setCurrentIndex(self.sources.findData(source))
        self.about.setText(ABOUT.get(source, _OWN_FILES))
        self.notice.hide()
        self.examples.read()
        if not self.examples.isVisible():
            self.show_page("probe")

    def _take_task(self) -> None:
        """A table that was refused, or read with a warning, is shown before any result."""
        self._show_buttons()
        if self.probe.isVisible() and not self.examples.query.is_running and not self.examples.notice.isHidden():
            self.show_page("examples")
        self._ask_probe()

    def _ask_probe(self) -> None:
        if not self.probe.isVisible():
            return
        try:
            options = TransferOptions.from_values(self.form.checked())
        except UserError:  # it is being typed, and is refused when training starts
            return
        self.probe.ask(self.examples.task, self.models.origin, options)

    def _start(self) -> None:
        task = self.examples.task
        origin = self.models.origin
        assert task
        try:
            options = TransferOptions.from_values(self.form.checked())
        except UserError as error:
            self.notice.refuse(error)
            return

        def work(report: Report) -> Outcome:
            return run_in_process(api.run_transfer, origin, task, options, report=report)

        def ended(outcome: Outcome) -> None:
            self._show(outcome)
            self.notice.say(joined("\n", outcome.warnings[len(task.warnings) :]), problem=True)

        self.outcome = None
        self.notice.hide()
        self.results.say(_("Getting {name} ready…", name=self.models.current_title()))
        self.show_page("results")
        self._training.start(
            work, ended, self._stopped, watch=lambda news: self._show(news[-1]), cancelled=self._stopped
        )
        self._show_buttons()

    def _stopped(self, error: UserError | None = None) -> None:
        if error:
            self.notice.refuse(error)
        else:
            message = _("Training was cancelled.")
            if self.outcome:
                message += " " + _("These are the epochs that were finished.")
            self.notice.say(message)
        if not self.outcome:
            self.results.say(_IDLE)
        self._show_buttons()

    def _show(self, outcome: Outcome) -> None:
        self.outcome = outcome
        scrolled = self.answers.verticalScrollBar().value()
        self.results.show_outcome(outcome)
        show_rows(self.answers, api.answer_table(outcome), 2 if outcome.kind == "pairs" else 1)
        self.answers.verticalScrollBar().setValue(scrolled)
        self._show_buttons()

    def _show_buttons(self) -> None:
        is_busy = self._training.is_running
        had_focus = self.start_button.hasFocus() or self.cancel_button.hasFocus()
        self.start_button.setEnabled(bool(self.examples.task) and not self._lack and not is_busy)
        self.cancel_button.setVisible(is_busy)
        if had_focus:  # or Qt would hand it to the status bar
            (self.cancel_button if is_busy else self.start_button).setFocus()
        self.pages.buttons["answers"].setEnabled(self.outcome is not None)
