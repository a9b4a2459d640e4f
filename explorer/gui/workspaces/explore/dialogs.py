"""The dialogs that ask for a group of words, for a list to map or to pin, and for a region's name."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QLineEdit, QPlainTextEdit, QToolButton, QWidget

from explorer.features.explore.state import GROUP_COLOURS, Group
from explorer.gui.dialogs.base import Dialog
from explorer.gui.widgets.basics import button, label, named, row
from explorer.gui.widgets.notice import Notice
from explorer.space.word_lists import listed, parse_words
from trainers.base.errors import UserError, counted
from trainers.base.wording import _

_MOST_LISTED = 5000  # a text box would crawl with more
_COLOUR_NAMES = (_("Red"), _("Green"), _("Pink"), _("Orange"), _("Blue"), _("Sky blue"), _("Purple"), _("Brown"))


def swatch(colour: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(2, 2, 44, 44)
    return QIcon(pixmap)


class GroupDialog(Dialog):
    """`save` may refuse, and the dialog then stays open. With no `delete`, the group is a new one."""

    def __init__(
        self,
        group: Group,
        known: Container[str],
        save: Callable[[Group], object],
        delete: Callable[[], object] | None,
        parent: QWidget,
    ) -> None:
        super().__init__(_("Edit a group") if delete else _("New group"), parent)
        self._group = group
        self._known = known
        self._save = save
        self._colour = group.colour
        self.name = named(QLineEdit(group.name, maxLength=60), _("Name"))
        self.notice = Notice()
        self.name.selectAll()
        self.swatches = {
            colour: named(QToolButton(), name) for colour, name in zip(GROUP_COLOURS, _COLOUR_NAMES, strict=True)
        }
        for colour, one in self.swatches.items():
            one.setCheckable(True)
            one.setIcon(swatch(colour))
            one.clicked.connect(partial(self._choose, colour))
        self.other = button(_("Other…"), self._ask_for_colour, role="small")
        self._choose(group.colour)
        self._is_listed = len(group.words) <= _MOST_LISTED
        self.words = named(QPlainTextEdit(), _("List of words"), placeholder=_("cat, dog, horse"))
        self.words.setTabChangesFocus(True)
        if self._is_listed:
            self.words.setPlainText(listed(list(group.words)))
            hint = label(_("Type or paste words, with commas, spaces or new lines between them."), wrap=True)
        else:
            self.words.hide()
            hint = label(
                _("It has {words}, which are too many to list.", words=counted(len(group.words), "word")), wrap=True
            )
        self.save_button = button(_("Save"), self._enter, role="primary")
        self.save_button.setDefault(True)
        self.delete_button = button(_("Delete"), self.accept)
        if delete:
            self.delete_button.clicked.connect(lambda: delete())
        else:
            self.delete_button.hide()
        note = _("Groups are shown in every space.")
        if not delete:
            note += " " + _("Name an existing one to add to it.")
        self.fill(
            row(label(_("Name")), self.name),
            row(label(_("Colour")), *self.swatches.values(), self.other, None, spacing=4),
            hint,
            self.words,
            label(note, role="muted", wrap=True),
            self.notice,
            row(self.delete_button, None, button(_("Cancel"), self.reject), self.save_button),
            width=480,
        )

    def _choose(self, colour: str, _checked: bool = False) -> None:
        self._colour = colour
        for own, one in self.swatches.items():
            one.setChecked(own == colour)
        self.other.setIcon(QIcon() if colour in self.swatches else swatch(colour))

    def _ask_for_colour(self) -> None:
        dialog = QColorDialog(QColor(self._colour), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.colorSelected.connect(lambda colour: self._choose(colour.name()))
        dialog.open()

    def _enter(self) -> None:
        words = parse_words(self.words.toPlainText(), self._known) if self._is_listed else self._group.words
        try:
            if not words:
                raise UserError(_("The group has no words. Type at least one."))
            self._save(Group(name=self.name.text().strip(), colour=self._colour, words=tuple(dict.fromkeys(words))))
        except UserError as error:
            self.notice.refuse(error)
        else:
            self.accept()


class RenameDialog(Dialog):
    entered = Signal(str)

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(_("Rename the region"), parent)
        self.name = named(QLineEdit(name, maxLength=60), _("Name"))
        self.name.selectAll()
        self.save_button = button(_("Save"), self._enter, role="primary")
        self.save_button.setDefault(True)
        hint = label(_("Leave it empty to get the first name back."), role="muted", wrap=True)
        self.fill(self.name, hint, row(None, button(_("Cancel"), self.reject), self.save_button), width=360)

    def _enter(self) -> None:
        self.entered.emit(self.name.text())
        self.accept()


class ListDialog(Dialog):
    entered = Signal(str)

    def __init__(
        self, text: str, parent: QWidget, title: str = _("Map a list of words"), act: str = _("Map these")
    ) -> None:
        super().__init__(title, parent)
        self.words = named(
            QPlainTextEdit(text), _("List of words"), placeholder=_("cat, dog, horse, apple, pear, plum")
        )
        self.words.setTabChangesFocus(True)
        self.words.selectAll()
        self.map_button = button(act, self._enter, role="primary")
        hint = label(_("Type or paste words, with commas, spaces or new lines between them."), wrap=True)
        self.map_button.setShortcut("Ctrl+Return")
        self.fill(hint, self.words, row(None, button(_("Cancel"), self.reject), self.map_button), width=440)

    def _enter(self) -> None:
        self.entered.emit(self.words.toPlainText())
        self.accept()
