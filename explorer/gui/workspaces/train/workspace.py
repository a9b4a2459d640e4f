"""Joins the form, the two pages and the queue."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QSizePolicy

from explorer.features.train.figures import zipf_table
from explorer.features.train.library import new_model_path, record_of
from explorer.features.train.state import TrainForm
from explorer.features.train.training import corpus_paths
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import Segments, button, column, row, strip
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.workspaces.base import Tables, Workspace, has_vector_ending
from explorer.gui.workspaces.train.learning_page import LearningPage
from explorer.gui.workspaces.train.outcomes import Outcomes
from explorer.gui.workspaces.train.queue import Queue
from explorer.gui.workspaces.train.settings import RunSettings
from explorer.gui.workspaces.train.text_page import TextPage
from explorer.places import SAMPLE_TEXT
from explorer.project.forms import Pages
from trainers.base.errors import UserError
from trainers.base.extras import lacking
from trainers.base.wording import _, joined
from trainers.catalog import METHODS, find_method
from trainers.models.method import Method
from trainers.models.options import RunOptions
from trainers.text_model import Ability


class Train(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.queue = Queue(session.jobs, self)
        self.text = TextPage(session.jobs)
        self.learning = LearningPage(self.queue)
        self.outcomes = Outcomes(session, self.queue, self)
        self._binding = FormBinding(session, TrainForm)
        self._binding.bind_text("watched", self.learning.watch.words)
        self._paging = FormBinding(session, Pages)
        self._paging.bind("train", lambda: self._paging.state.train, self._turn_to)
        self.settings = RunSettings(self._binding, list(self.text.forms.values()), self.text.raw)
        self.text.column_chosen.connect(self.settings.use_column)
        self.pages = Segments({"text": _("The text"), "learning": _("Learning")}, snug=True)
        self.start_button = button(_("Train"), lambda: self._start([self.settings.method]), role="primary")
        self.cancel_button = button(_("Cancel"), self.queue.cancel, tip=_("You can then keep what has been learnt."))
        self.all_button = button(
            _("Train every classic method"),
            self._start_all,
            role="link",
            tip=_("All but ELMo, GPT and BERT, one after another, each with the options in its form."),
        )
        self.plot = self.text.plot
        bar = strip(self.pages, self.text.size_line, role="top")
        # A fixed height would be that of the line wrapped at its narrowest, which in Chinese is very tall.
        bar.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.arrange(
            column(bar, self.outcomes, self.text, self.learning, spacing=0),
            column(self.settings),
            foot=column(row(self.start_button, self.cancel_button), self.all_button, spacing=4),
        )
        self.pages.chosen.connect(self.show_page)
        self.text.edited.connect(self._text_edited)
        self.text.plot.word_clicked.connect(self.follow)
        self.text.map.word_clicked.connect(self.follow)
        self.text.map.word_menu.connect(session.navigation.word_menu)
        self.settings.edited.connect(self._settings_edited)
        self.settings.text_changed.connect(self._new_text)
        self.learning.watch.word_menu.connect(session.navigation.word_menu)
        self.learning.moving.plot.word_menu.connect(session.navigation.word_menu)
        self.queue.changed.connect(self._show_buttons)
        self._paging.draw()
        self._show_buttons()

    def show_page(self, key: str) -> None:
        self._paging.amend(train=key)
        self.refresh()

    def refresh(self) -> None:
        self._paging.draw()
        if self._binding.draw() and self.text.is_paused:
            self.text.forget()
        if self.text.isVisible():
            self.text.raw.list_segmenters()
        if self.text.isVisible() and not self.text.is_paused:
            self._text_edited()

    def show_example(self) -> None:
        """Show skip-gram learning from the sample. A text, a form or a run of the user's is left as it is."""
        form = self._binding.state
        if not (form.options or form.vectors or form.name or form.texts):
            self._binding.edit(method="skipgram")
        if self.settings.paths == (SAMPLE_TEXT,) and not (self.queue.current or self.learning.plot.losses):
            self._start([METHODS["skipgram"]], once=True)
        self.show_page("learning")

    def take_files(self, paths: Sequence[Path]) -> bool:
        if has_vector_ending(paths):
            return False
        self.settings.use_text(paths)
        return True

    def train_again(self, origin: str) -> None:
        try:
            record = record_of(Path(origin))
            assert record
            method = find_method(record.method)
            self.settings.fill(method.name, method.options.from_values(record.options).values())
        except UserError as error:
            self.outcomes.problem.refuse(error)
            return
        if record.sources:
            self.settings.use_text(corpus_paths(record.sources))
        if record.sources:
            held = _("The form holds that model's text and options.")
        else:
            held = _("The form holds that model's options. Choose its text, {corpus}, yourself.", corpus=record.corpus)
        self.outcomes.notice.say(joined(" ", [held, _("Change what you like, and press Train.")]))
        self._text_edited()

    def take_word(self, word: str, use: str) -> None:
        self.come_forward()
        self.learning.watch.watch(word)
        self.show_page("learning")

    def plots(self) -> dict[str, PlotView]:
        if self.learning.moving.isVisible():
            return {_("Learning curve"): self.learning.plot, _("Map"): self.learning.moving.plot}
        if self.text.isVisible():
            return {_("Zipf plot"): self.text.plot, _("Map of common words"): self.text.map}
        return super().plots()

    def tables(self) -> Tables:
        tables: Tables = {_("Word counts"): partial(zipf_table, self.text.survey)} if self.text.survey else {}
        return tables | self.learning.plot.tables()

    def leave(self) -> None:
        self.outcomes.keep_all()

    def _turn_to(self, key: str) -> None:
        page = self.learning if key == "learning" else self.text
        key = "learning" if page is self.learning else "text"
        self.pages.show_choice(key)
        self.purpose.turn_to(key)
        for one in (self.text, self.learning):
            one.setVisible(one is page)
        self.plot = page.plot

    def _new_text(self) -> None:
        self.text.forget()
        self.outcomes.problem.hide()
        self.outcomes.notice.hide()
        self.show_page("text")
        self._text_edited()

    def _text_edited(self) -> None:
        self.text.examine(self.settings.paths, self.settings.text_name, self.settings.text_options)

    def _settings_edited(self) -> None:
        self._show_buttons()
        if self.text.isVisible():
            self._text_edited()

    def _start_all(self) -> None:
        classics = [method for method in METHODS.values() if Ability.CONTEXT not in method.abilities]
        self._start([method for method in classics if not lacking(method)])
        if left_out := [lacking(method) for method in classics if lacking(method)]:
            self.outcomes.problem.say(joined("\n", left_out), problem=True)

    def _start(self, methods: Sequence[Method[RunOptions]], *, once: bool = False) -> None:
        """With `once`, a model is not kept if there is already one of its name."""
        name = self.settings.name.text() if len(methods) == 1 and not once else ""
        try:
            runs = [self.settings.run(method, name) for method in methods]
            runs = [replace(run, is_kept=not once or new_model_path(run.name).stem == run.name) for run in runs]
            new_model_path("model")  # refuses now if nothing could be saved
        except UserError as error:
            self.outcomes.problem.refuse(error)
            return
        if self.queue.current is None:
            self.outcomes.start_afresh()
        self.text.pause()
        self.queue.add(runs)
        self.show_page("learning")

    def _show_buttons(self) -> None:
        is_busy = self.queue.current is not None
        self.start_button.setText(_("Add to the queue") if is_busy else _("Train"))
        self.start_button.setEnabled(not lacking(self.settings.method))
        self.cancel_button.setVisible(is_busy)
