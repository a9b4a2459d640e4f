"""Asks which of the vector files in an archive or a folder to open."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget, QWidget

from explorer.formats.refusals import SeveralInside
from explorer.gui.dialogs.base import Dialog
from explorer.gui.widgets.basics import button, label, named, row
from explorer.view.text import visible
from trainers.base.errors import in_bytes


class MembersDialog(Dialog):
    def __init__(self, found: SeveralInside, chosen: Callable[[str], object], parent: QWidget) -> None:
        super().__init__("Choose vectors", parent)
        self.list = named(QListWidget(), "Vector files")
        self.list.addItems([f"{visible(path, 100)}   ({in_bytes(size)})" for path, size in found.members])
        self.list.setCurrentRow(0)
        self.open_button = button("Open", self.accept, role="primary")
        self.open_button.setDefault(True)
        question = label(f"{visible(found.cause)} Which do you want?", wrap=True)
        self.fill(question, self.list, row(None, button("Cancel", self.reject), self.open_button), width=460)
        self.list.itemDoubleClicked.connect(self.accept)
        self.accepted.connect(lambda: chosen(f"{found.origin}/{found.members[self.list.currentRow()][0]}"))
