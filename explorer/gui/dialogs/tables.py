"""Saves one of a workspace's tables as CSV."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from explorer.formats.output_kinds import table_outputs
from explorer.formats.table import Table, write_csv
from explorer.gui.dialogs.files import ask_to_save, sparing_inputs
from explorer.gui.workspaces.base import Workspace
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _


def ask_to_save_table(
    workspace: Workspace,
    title: str,
    make: Callable[[], Table],
    parent: QWidget,
    saved: Callable[[str], object],
    failed: Callable[[UserError], object],
) -> None:
    """A table of texts leaves with their ids, metadata, regions and coordinates."""
    session = workspace.session
    widen = workspace.widener()

    def chosen(path: Path) -> None:
        made: list[Table] = []

        def write(report: Report) -> str:
            write_csv(made[0], path)
            return _("Saved {path}", path=path)

        spared = sparing_inputs(session, path, write, lambda path: table_outputs(path, made[0].columns))

        def work(report: Report) -> str:
            report(Progress(_("Saving {name}", name=path.name)))
            made.append(widen(make(), report))
            return spared(report)

        session.saves[path].start(work, saved, failed)

    ask_to_save(parent, _("Save the table"), title.lower(), {".csv": "CSV"}, chosen)
