"""File dialogs that do not block the event loop, and the overwrite rule as the window follows it."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from explorer.features.concordance.passages import texts_of
from explorer.formats.overwriting import Input, Output, check_outputs
from explorer.gui.language import tr
from explorer.gui.session.session import Session
from explorer.places import SAMPLE_TEXT
from explorer.project.codec import files_in
from trainers.base.concealing import is_remote
from trainers.base.progress import Report
from trainers.base.wording import _

_T = TypeVar("_T")
TEXT_FILES = _(
    "Text (*.txt *.md *.html *.htm *.xml *.docx *.odt *.epub *.pdf *.conllu *.csv *.tsv *.json *.jsonl *.xlsx "
    "*.parquet *.gz *.bz2 *.xz *.zip)"
)
# Qt's own translation lacks these two.
_LABELS = {QFileDialog.DialogLabel.LookIn: _("&Look in:"), QFileDialog.DialogLabel.FileType: _("Files of &type:")}


def _dialog(parent: QWidget, title: str, filters: list[str]) -> QFileDialog:
    dialog = QFileDialog(parent, tr(title))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for place, text in _LABELS.items():
        dialog.setLabelText(place, tr(text))
    dialog.setNameFilters(filters)
    return dialog


def ask_to_open(
    parent: QWidget, title: str, usual: str, chosen: Callable[[list[Path]], object], *, several: bool = False
) -> None:
    dialog = _dialog(parent, title, [tr(_("All files (*)")), tr(usual)])  # formats go by content, so hide nothing
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile)

    def accepted() -> None:
        paths = [Path(name) for name in dialog.selectedFiles()]
        if sheets := getattr(parent.window(), "sheets", None):  # the main window has a SheetChooser
            sheets.pass_on(paths, chosen, parent)
        else:
            chosen(paths)

    dialog.accepted.connect(accepted)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, chosen: Callable[[list[Path]], object]) -> None:
    dialog = _dialog(parent, title, [])
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.accepted.connect(lambda: chosen([Path(name) for name in dialog.selectedFiles()]))
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, stem: str, kinds: dict[str, str], chosen: Callable[[Path], object]
) -> None:
    """`kinds` names each allowed ending, the usual one first. A name with no such ending is given one."""
    suffixes = {f"{tr(name)} (*{suffix})": suffix for suffix, name in kinds.items()}
    dialog = _dialog(parent, title, list(suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(next(iter(kinds)))
    name = " ".join("".join(c if c.isalnum() or c in "-+" else " " for c in stem).split())[:60]
    dialog.selectFile(name + next(iter(kinds)))
    dialog.filterSelected.connect(lambda title: dialog.setDefaultSuffix(suffixes[title]))

    def accepted() -> None:
        if not dialog.findChild(QLineEdit):  # the system's own dialog, which asked before Qt added any ending
            dialog.setDefaultSuffix("")
        path = Path(dialog.selectedFiles()[0])
        while path.suffix.lower() not in kinds:  # the user confirmed another name, so replace nothing under this one
            longer = path.with_name(path.name + suffixes[dialog.selectedNameFilter()])
            path = path.with_name(path.name + "_") if os.path.lexists(longer) else longer
        chosen(path)

    dialog.accepted.connect(accepted)
    dialog.open()


def sparing_inputs(
    session: Session,
    path: Path,
    save: Callable[[Report], _T],
    outputs_of: Callable[[Path], list[Output]],
    inputs: Iterable[Input] = (),
) -> Callable[[Report], _T]:
    """Return a job that saves, unless that would destroy one of `inputs` or a file that the window is using.

    The texts of its models count too. A dialog has asked about `path`, but not about a second file of `outputs_of`.
    """
    named = {name: kind for name, kind in files_in(session.store.project).items() if not is_remote(name)}
    origins: list[Input] = [*inputs, *(name for name, kind in named.items() if kind == "origin")]
    origins += [file for opened in session.spaces.in_use.values() for file in opened.space.files]
    texts: list[Input] = [SAMPLE_TEXT, *(name for name, kind in named.items() if kind == "source")]
    texts += session.texts_read
    places = session.store.bench.passages

    def work(report: Report) -> _T:
        outputs = [output._replace(is_confirmed=output.path == path) for output in outputs_of(path)]
        check_outputs(outputs, origins, [*texts, *texts_of(filter(None, origins), places)])
        return save(report)

    return work
