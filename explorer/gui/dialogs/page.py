"""Saves views as one web page, after showing what that will hold."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFrame, QLabel, QLineEdit, QScrollArea, QWidget

from explorer.drawing.page.document import PageLook, write_page
from explorer.drawing.page.sheets import Sheet, holdings
from explorer.formats.output_kinds import PAGE_SUFFIX, plot_outputs
from explorer.gui.dialogs.base import Dialog
from explorer.gui.dialogs.files import ask_to_save, sparing_inputs
from explorer.gui.dialogs.page_views import Offer, gatherer
from explorer.gui.jobs.runner import Query
from explorer.gui.language import current_language, tr
from explorer.gui.widgets.basics import Item, button, caption, column, framed, label, named, row, set_tip
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.translated import CheckBox
from explorer.gui.workspaces.base import Workspace
from explorer.project.project import WITH_VIEWS
from trainers.base.errors import in_bytes
from trainers.base.progress import Progress, Report
from trainers.base.wording import _, joined

_ABOUT = _(
    "One file that opens in any browser, and uses no network. Whoever gets it can read all that is ticked here, "
    "with its titles and captions. It holds no vectors, and names none of your folders."
)
_NO_VIEWS = _("To put several views in one page, first name each with View › Name this view (Ctrl+D).")


class PageDialog(Dialog):
    def __init__(self, workspace: Workspace, window_notice: Notice, parent: QWidget) -> None:
        super().__init__(_("Save as a web page"), parent)
        self._session = session = workspace.session
        self._window_notice = window_notice
        self._prefers_named = workspace.key in WITH_VIEWS and bool(session.store.bench.views)
        self._offers: list[Offer] = []
        self.boxes: list[QCheckBox] = []
        self.holdings: list[QLabel] = []
        self.title = named(QLineEdit(maxLength=200), _("Title"), placeholder=_("The page's title"))
        self._list = QScrollArea(widgetResizable=True)
        self._list.setFrameShape(QFrame.Shape.NoFrame)
        self._list.setMinimumHeight(380)
        self._list.setWidget(framed(column(label(_("Making the views…"), role="muted"), None)))
        self.narrow = CheckBox(_("Only the views’ own words"))
        set_tip(self.narrow, _("A click then gives the nearest in its view, and not the true neighbours."))
        self.wide = CheckBox(_("Find neighbours among all the texts"))
        set_tip(self.wide, _("The page then holds texts that are in no view. What a filter has removed stays out."))
        for box in (self.narrow, self.wide):
            box.hide()
            box.toggled.connect(self._refresh)
        self.notice = Notice()
        self.save_button = button(_("Save page…"), self._ask_where, role="primary")
        self.save_button.setEnabled(False)
        ticks = column(self.narrow, self.wide, spacing=4)
        buttons = row(ticks, None, button(_("Cancel"), self.reject), self.save_button)
        self.fill(label(_ABOUT, wrap=True), self.title, self._list, self.notice, buttons, width=640)
        self._gathering = Query(session.jobs)
        self._gathering.start(gatherer(workspace), self._show_offers, self.notice.refuse, cancelled=self.reject)

    def done(self, result: int) -> None:
        super().done(result)
        self._gathering.drop()

    def _show_offers(self, offers: list[Offer]) -> None:
        self._offers = offers
        items: list[Item] = []
        for at, offer in enumerate(offers):
            if at == 0 or offer.is_named != offers[at - 1].is_named:
                items.append(label(_("Named views") if offer.is_named else _("In this workspace"), role="section"))
            box = CheckBox(caption(offer.name, 70))
            is_wanted = offer.is_named if self._prefers_named else offer.is_showing
            box.setChecked(is_wanted and not offer.problem)
            box.setEnabled(not offer.problem)
            box.toggled.connect(self._refresh)
            held = label(role="problem" if offer.problem else "muted", wrap=True)
            held.setIndent(24)
            self.boxes.append(box)
            self.holdings.append(held)
            items += [box, held]
        if not offers:
            items.append(label(_("This plot is still empty. Close this, and fill it first."), wrap=True))
        if not any(offer.is_named for offer in offers):
            items += [None, label(_NO_VIEWS, role="muted", wrap=True)]
        else:
            items.append(None)
        self._list.setWidget(framed(column(*items, spacing=4)))
        parts = [sheet for offer in offers for sheet in offer.sheets if sheet.vectors and sheet.vectors.could_widen]
        self.narrow.setVisible(any(not sheet.has_texts for sheet in parts))
        self.wide.setVisible(any(sheet.has_texts for sheet in parts))
        self._refresh()

    def _sheets_of(self, offer: Offer) -> list[Sheet]:
        return [one._replace(vectors=one.vectors and one.vectors.reaching(self._reach(one))) for one in offer.sheets]

    def _reach(self, sheet: Sheet) -> str | None:
        if sheet.has_texts:
            return "space" if self.wide.isChecked() else None
        return "map" if self.narrow.isChecked() else None

    def _ticked(self) -> list[Sheet]:
        ticked = (offer for offer, box in zip(self._offers, self.boxes, strict=True) if box.isChecked())
        return [sheet for offer in ticked for sheet in self._sheets_of(offer)]

    def _refresh(self) -> None:
        for offer, held in zip(self._offers, self.holdings, strict=True):
            held.setText(offer.problem or joined(" ", map(holdings, self._sheets_of(offer))))
        self.save_button.setEnabled(bool(self._ticked()))

    def _ask_where(self) -> None:
        sheets = self._ticked()
        look = PageLook(self.title.text().strip(), language=current_language(), translate=tr)
        save = partial(self._save, sheets, look)
        ask_to_save(self, _("Save the page"), look.title_for(sheets), {PAGE_SUFFIX: "HTML"}, save)

    def _save(self, sheets: list[Sheet], look: PageLook, path: Path) -> None:
        """A large map takes a while, so the dialog closes, and the window shows the progress and the outcome."""

        def work(report: Report) -> str:
            report(Progress(_("Saving {name}", name=path.name)))
            write_page(sheets, look, path, report)
            return _("Saved {path} ({size})", path=path, size=in_bytes(path.stat().st_size))

        notice = self._window_notice
        self._session.saves[path].start(
            sparing_inputs(self._session, path, work, plot_outputs), notice.say, notice.refuse
        )
        self.accept()
