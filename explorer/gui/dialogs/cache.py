"""Shows the cache of large files and finished maps, limits it and clears it."""

from PySide6.QtWidgets import QWidget

from explorer.drawing.text import visible
from explorer.gui.dialogs.base import Dialog
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, label, row
from explorer.gui.widgets.number_boxes import spin_box
from trainers.base.errors import UserError, in_bytes
from trainers.base.progress import Report
from trainers.base.wording import _

_PURPOSE = _(
    "Large files, and finished t-SNE and UMAP maps, are kept here in a form that opens at once. Clearing it loses "
    "nothing: your files stay as they are, and are read and mapped afresh the next time."
)


class CacheDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(_("Cache"), parent)
        self._session = session
        self._trimming = Query(session.jobs)
        self.usage = label(role="section", wrap=True)
        self.limit = spin_box(0, 10_000, _("Limit in gigabytes"))
        self.limit.setValue(round(session.settings.cache_gigabytes))
        self.clear_button = button(_("Clear the cache"), lambda: self._trim(0))
        self.fill(
            self.usage,
            label(_PURPOSE, wrap=True),
            label(visible(str(session.settings.cache().folder)), role="muted", wrap=True),
            row(label(_("Keep at most")), self.limit, label(_("GB; 0 turns it off")), None),
            row(self.clear_button, None, button(_("Close"), self.reject)),
            width=460,
        )
        self.limit.valueChanged.connect(self._set_limit)
        self._show(session.settings.cache().size())

    def done(self, result: int) -> None:
        super().done(result)  # first, since hiding commits a half-typed number, which starts a job
        self._trimming.drop()

    def _set_limit(self, gigabytes: int) -> None:
        self._session.remember(cache_gigabytes=gigabytes)
        self._trim(self._session.settings.cache().most_bytes)

    def _trim(self, to_bytes: int) -> None:
        cache = self._session.settings.cache()

        def work(report: Report) -> tuple[int, bool]:
            cache.trim(to_bytes)
            return cache.size(), not to_bytes and bool(cache.loose_matrices())

        self._trimming.start(work, lambda left: self._show(*left), self._show)

    def _show(self, size: int | UserError, is_in_use: bool = False) -> None:
        self.clear_button.setEnabled(bool(size))
        if isinstance(size, UserError):
            self.usage.setText(str(size))
        elif is_in_use:
            self.usage.setText(_("{size} is in use, and is removed when Lexiscope next starts.", size=in_bytes(size)))
        else:
            self.usage.setText(_("The cache holds {size}.", size=in_bytes(size)) if size else _("The cache is empty."))
