"""The card that lists the selected words. If they are a region, it names that, and says how well it holds together."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from explorer.drawing.text import visible
from explorer.features.explore.regions import share_within
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, row
from explorer.gui.widgets.word_lists import WordChips
from explorer.projection.regions import Regions
from explorer.projection.word_map import WordMap
from explorer.space.text_space import TextSpace, counted_items
from trainers.base.errors import counted
from trainers.base.scores import as_share
from trainers.base.wording import _, joined

_LISTED = 300
_LABELS = 3


def _shares_of_labels(space: TextSpace, selection: Sequence[str], name: str) -> str:
    name = name if name in space.columns else next(iter(space.label_columns), "")
    rows = space.rows(selection)
    if not name or not len(rows):
        return ""
    shares = Counter(space.columns[name].values[row] for row in rows.tolist()).most_common(_LABELS)
    return "\n".join(f"{as_share(count / len(rows))}  {visible(f'{name}: {value}', 32)}" for value, count in shares)


class SelectionCard(QFrame):
    map_wanted = Signal()
    group_wanted = Signal()
    rename_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._share = Query(session.jobs)
        self._listed = Query(session.jobs)
        self.setProperty("role", "card")
        self.title = label(role="section", wrap=True)
        self.place = label(role="muted", wrap=True)
        self.verdict = label(role="muted", wrap=True)
        self.words = WordChips(_("Selected words"), rows=3)
        self.labels = label(wrap=True)  # of texts, which are listed under the map
        self.map_button = button(_("Map these"), self.map_wanted.emit, tip=_("Map only the selected words."))
        self.group_button = button(_("Group…"), self.group_wanted.emit, tip=_("Give them a name and a colour."))
        self.save_button = button(_("Save…"), self._save, tip=_("Save their vectors."))
        self.rename_button = button(_("Rename…"), self.rename_wanted.emit, role="small")
        self.clear_button = button(_("Clear"), lambda: session.store.edit(selection=()), role="small")
        top = row(self.title, self.rename_button, self.clear_button, spacing=4)
        top.setStretch(0, 1)
        bottom = row(self.map_button, self.group_button, self.save_button, spacing=6)
        self.setLayout(column(top, self.place, self.verdict, self.words, self.labels, bottom, spacing=5, margin=8))
        self.hide()

    def show_words(self) -> None:
        """Show a selection that is not a region."""
        self._show(_("{words} selected", words=self._counted(len(self._session.store.state.selection))), False)
        self._share.drop()
        self._share.forget()

    def show_region(self, word_map: WordMap, regions: Regions, names: Sequence[str], number: int) -> None:
        region = regions[number]
        self._show(visible(names[number], 80), True)
        above = joined(" › ", (visible(names[other], 40) for other in regions.path(number)[:-1]))
        self.place.setText(joined(" · ", filter(None, (above, self._counted(region.size)))))
        if not self._share.is_new((regions, number)):
            return
        if region.is_real:
            self.verdict.clear()
            self._share.start(
                lambda report: share_within(word_map, regions, number, report),
                self._show_share,
                lambda error: self.verdict.say(str(error)),
            )
        else:
            self._share.drop()
            self.verdict.setText(
                _("These are no more alike than random ones: the region is an accident of the layout.")
            )

    def _show(self, title: str, is_region: bool) -> None:
        selection = self._session.store.state.selection
        self.setVisible(bool(selection))
        self.title.setText(title)
        for part in (self.place, self.verdict, self.rename_button):
            part.setVisible(is_region)
        opened = self._session.spaces.current
        texts = opened.space if opened and isinstance(opened.space, TextSpace) else None
        column_name = self._session.store.state.text_list.label
        if self._listed.is_new((selection, texts, column_name)):
            self.words.setVisible(texts is None)
            self.words.show_words(selection[:_LISTED])
            self.labels.setText("" if texts is None else _shares_of_labels(texts, selection, column_name))
            self.labels.setVisible(bool(self.labels.text()))

    def _counted(self, count: int) -> str:
        opened = self._session.spaces.current
        return counted_items(opened.space, count) if opened else counted(count, "word")

    def _show_share(self, share: float | None) -> None:
        if share is not None:
            self.verdict.setText(_("{share:share} of their true neighbours lie here too.", share=share))

    def _save(self) -> None:
        self._session.navigation.save_wanted.emit(self._session.store.state.selection)
