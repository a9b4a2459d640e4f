"""How one word changed: its senses through the periods, with passages, frequency and collocates."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QSignalBlocker

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.compare.documents import counting
from explorer.features.compare.groups import SplitOptions
from explorer.features.compare.state import ADDRESSES, CompareState
from explorer.features.compare.usage_state import UsageState
from explorer.features.concordance.state import PassagesState
from explorer.features.models.opening import ELMO, default_model, recommended_for
from explorer.features.usage import figures, summary
from explorer.features.usage.collecting import collect
from explorer.features.usage.collocates import Collocate
from explorer.features.usage.periods import periods_of, periods_of_models
from explorer.features.usage.usage import Sample, Usage, follow, read_sample
from explorer.gui.dialogs.columns import ColumnDialog
from explorer.gui.dialogs.files import ask_for_folder
from explorer.gui.session.session import Session
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.basics import MARGIN, button, column, framed, label, named, row
from explorer.gui.widgets.data_table import ROW_HEIGHT, Cell, DataTable, Heading
from explorer.gui.widgets.model_box import ModelBox, offer_text
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.base import Page, has_table_ending
from explorer.gui.workspaces.compare.editors import StateForm, edit, edit_design, edit_split
from explorer.gui.workspaces.compare.usage_passages import UsagePassages
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.scores import as_share
from trainers.base.wording import _, joined
from trainers.text.roles import AmbiguousColumns
from trainers.text_model import Ability

_TABLES = {
    "shares": _("Shares"),
    "frequency": _("Frequency and change"),
    "passages": _("Passages"),
    "collocates": _("Collocates"),
}
_COLLOCATES = (
    Heading(_("Gained"), _("Words that are near it much more often in the last group than in the first."), False, True),
    Heading(_("Lost"), _("Words that were near it much more often in the first group."), False, True),
)


class _Answer(NamedTuple):
    asked: object  # what the sample depends on
    sample: Sample
    usage: Usage


class UsagePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._answer: _Answer | None = None
        self.usage: Usage | None = None  # what is shown
        self.headline = label(role="heading", wrap=True)
        self.verdict = label(wrap=True)
        self.shares = self.add_plot(_("Senses through the periods"), height=260)
        self.frequency = self.add_plot(_("Frequency through the periods"), height=150)
        self.period = named(ComboBox(), _("Passages from"))
        self.period.activated.connect(self._show_passages)
        self.passages = UsagePassages()
        self.collocates = DataTable(_("Collocates"))
        self.collocates.setFixedHeight(4 * ROW_HEIGHT + 34)
        self.collocates.word_clicked.connect(self.take_word)
        self.collocates.word_menu.connect(session.navigation.word_menu)
        charts = column(self.shares, self.frequency, spacing=0)
        charts.setStretch(0, 2)
        charts.setStretch(1, 1)
        self._lists = framed(column(self.period, self.passages, self.collocates, spacing=6, margin=6))
        both = row(charts, self._lists, spacing=0)
        both.setStretch(0, 3)
        both.setStretch(1, 2)
        words = column(self.headline, self.verdict, spacing=2)
        words.setContentsMargins(MARGIN, 6, MARGIN, 4)
        main = column(words, both, spacing=0)
        main.setStretch(1, 1)

        self.source = label(role="heading", wrap=True)
        self.browse = button(
            _("Choose a folder…"), lambda: ask_for_folder(self, _("Choose a folder of texts"), self.take_files)
        )
        self.example = button(
            _("Try an example"),
            self._take_example,
            role="link",
            tip=_("A word of the State of the Union messages since 1945."),
        )
        self.periods = StateForm(
            lambda: self._state.design.split, partial(edit_split, session), ["periods", "cuts", "years"]
        )
        self.models = ModelBox(session, Ability.CONTEXT, _("Model"), ELMO)
        self.models.chosen.connect(self._take_model)
        self.offer = button("", lambda: self.models.fetch(recommended_for(self._state.usage.word)), role="primary")
        self.options = StateForm(lambda: self._state.usage.options, lambda options: self._edit(options=options))
        self.remarks = Notice(narrow=True)  # beside the charts, which need the height
        self.notes = label(role="muted", wrap=True)
        for form in (self.periods, self.options):
            form.refused.connect(self.notice.refuse)
            form.mended.connect(self.notice.withdraw)
        texts = column(self.source, row(self.browse, self.example, None), self.periods, spacing=6)
        reading = column(label(_("Model"), role="heading"), self.models, self.offer, self.options, spacing=6)
        self.arrange(main, column(texts, reading, self.notes, self.remarks, None))

    @property
    def _state(self) -> CompareState:
        return self.session.store.bench.compare

    @property
    def _model(self) -> str:
        return self._state.usage.model or default_model(self._state.usage.word)

    def take_word(self, word: str) -> None:
        self._edit(word=word.strip())

    def follow_compared(self, word: str, *, has_texts: bool) -> None:
        """Turn to this page with a word, in the texts of the compared spaces if those are known."""
        state = self._state
        usage = replace(state.usage, word=word, of_spaces=has_texts and state.trained != state.design)
        edit(self.session, page="usage", usage=usage)

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Take a folder, perhaps with a table of its files, or a table of texts."""
        folders = [path for path in paths if path.is_dir()]
        files = list(filter(has_table_ending, paths))
        if not (folders or files) or len(folders) > 1 or len(files) > 1:
            return False
        table = str(files[0].absolute()) if folders and files else ""
        self._answer = None
        self.query.forget()  # the same folder is read again
        self._use(str((folders or files)[0].absolute()), table, SplitOptions(), self._state.usage.word)
        self.refresh()
        return True

    def _take_example(self) -> None:
        self._use(ADDRESSES, "", SplitOptions(years="1945-", periods=4), "energy")

    def _use(self, folder: str, table: str, split: SplitOptions, word: str) -> None:
        state = self._state
        training = replace(state.design.training, column="")  # it was chosen for the last table
        design = replace(state.design, folder=folder, table=table, split=split, training=training)
        edit(self.session, design=design, usage=replace(state.usage, word=word, of_spaces=False))

    def _take_model(self) -> None:
        if self.models.origin != self._model:
            self._edit(model=self.models.origin)
        self.refresh()  # the usual model may have just been downloaded

    def _edit(self, **changes: Any) -> None:
        edit(self.session, usage=replace(self._state.usage, **changes))

    def refresh(self) -> None:
        state = self._state
        asked = state.usage
        design = state.design
        places = self.session.store.bench.passages
        texts = design.folder, design.table, design.split, counting(design.training), design.training.lines
        sampled = asked.word, (state.spaces, places) if asked.of_spaces else texts, self._model, asked.options.sample
        self.periods.refresh()
        self.options.refresh()
        if not self.query.is_new((sampled, asked.options)):
            return
        self._show_choices(asked)
        if not asked.word:
            self.query.drop()
            self.notice.hide()
            self.clear(_("Type a word in the box at the top, to see how it changed in these texts."))
            return
        kept = self._answer.sample if self._answer and self._answer.asked == sampled else None
        work = partial(_work_out, state, places, TextModels.of(self.session), self._model, sampled, kept)
        self.notice.hide()
        self.clear(_("Reading the word's passages…"))
        self.query.start(work, self._show, self._refuse, cancelled=self.show_stopped)

    def _show_choices(self, asked: UsageState) -> None:
        folder = self._state.design.folder
        if asked.of_spaces:
            self.source.setText(_("The texts of the compared spaces"))
        else:
            self.source.setText(_("State of the Union") if folder == ADDRESSES else visible(Path(folder).name, 60))
        self.periods.setVisible(not asked.of_spaces)
        with QSignalBlocker(self.models):
            self.models.show_origin(self._model)
        self.offer.setText(offer_text(recommended_for(asked.word)))
        self.offer.setVisible(self._model == ELMO)

    def clear(self, message: str = "") -> None:
        super().clear(message)
        self.usage = None
        for text in (self.headline, self.verdict, self.notes):
            text.clear()
        for part in (self._lists, self.remarks):
            part.hide()

    def _refuse(self, error: UserError) -> None:
        self.clear(_("There is nothing to show."))
        if isinstance(error, AmbiguousColumns):
            self.notice.say(error.cause, [(_("Choose a column…"), self.ask_again)], problem=True)
            ColumnDialog(error, self._take_column, self).open()
        else:
            self.notice.refuse(error, others=[(_("Try again"), self.ask_again)])

    def _take_column(self, answer: dict[str, Any]) -> None:
        design = self._state.design
        if "column" in answer:
            edit_design(self.session, training=replace(design.training, **answer))
        else:
            edit_design(self.session, split=replace(design.split, **answer))

    def _show(self, answer: _Answer) -> None:
        self._answer = answer
        usage = self.usage = answer.usage
        self.exports = {title: partial(figures.TABLES[name], usage) for name, title in _TABLES.items()}
        self.remarks.say(joined("\n", usage.warnings), problem=True)
        self.headline.setText(summary.headline(usage))
        self.verdict.setText(joined(" ", filter(None, [summary.explanation(usage), summary.score(usage)])))
        self.notes.setText(joined(" ", summary.notes(usage)))
        self.shares.show_scene(figures.share_scene(usage))
        self.frequency.show_scene(figures.frequency_scene(usage))
        self.period.clear()
        self.period.addItem(_("The most typical passages"), None)
        for at, name in enumerate(usage.periods):
            self.period.addItem(_("All that were read in {period}", period=visible(name, 24)), at)
        self._show_passages()
        self.collocates.show_items(_COLLOCATES, list(zip_longest(*usage.collocates)), _cells)
        self.collocates.setVisible(any(usage.collocates))
        self._lists.show()

    def _show_passages(self) -> None:
        self.passages.show_passages(self.usage, self.period.currentData())


def charts_of(state: CompareState, places: PassagesState, models: TextModels, report: Report) -> list[Scene]:
    """Return the charts that a named view of this page shows."""
    if not state.usage.word:
        return []
    model = state.usage.model or default_model(state.usage.word)
    usage = _work_out(state, places, models, model, None, None, report).usage
    return [chart(usage) for chart in figures.CHARTS.values()]


def _work_out(
    state: CompareState,
    places: PassagesState,
    models: TextModels,
    model: str,
    asked: object,
    sample: Sample | None,
    report: Report,
) -> _Answer:
    options = state.usage.options
    if sample is None:
        periods = periods_of_models(state.spaces, places) if state.usage.of_spaces else periods_of(state.design, report)
        collection = collect(state.usage.word, periods, report)
        sample = read_sample(models.get(model, report), collection, options, report)
    return _Answer(asked, sample, follow(sample, options, report))


def _cells(pair: tuple[Collocate | None, ...]) -> list[Cell]:
    return [_cell(one) if one else Cell() for one in pair]


def _cell(one: Collocate) -> Cell:
    tip = _("Near {before:share} of its uses at first, and {after:share} at last.", before=one.before, after=one.after)
    return Cell(one.word, note=as_share(max(one.before, one.after)), tip=tip, word=one.word)
