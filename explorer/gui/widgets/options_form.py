"""Editors for an Options dataclass, made from its definition."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from explorer.features.forms import Typed, value_of
from explorer.gui.dialogs.files import ask_to_open
from explorer.gui.language import set_text
from explorer.gui.widgets.basics import button, caption, column, framed, icon_button, label, named, row, set_tip
from explorer.gui.widgets.number_boxes import spin_box
from explorer.gui.widgets.translated import CheckBox, ComboBox
from trainers.base.errors import UserError, quoted
from trainers.base.options import Options, Spec, Value
from trainers.base.wording import _


class FileField(QWidget):
    """Holds the path of a file that may be left out. `path` is then empty."""

    edited = Signal()

    def __init__(self, title: str, tip: str, *, muted: bool = False) -> None:
        super().__init__()
        self.path = ""
        self.browse = button(
            "", lambda: ask_to_open(self, title, _("Text (*.txt *.dic *.csv *.tsv *.xlsx)"), self._use), tip=tip
        )
        self.remove = icon_button("close", _("Use none"), lambda: self._use([]))
        name = label(title, role="muted" if muted else "")
        set_tip(name, tip)
        self.setLayout(row(name, None, self.browse, self.remove, spacing=4))
        self.show_path("")

    def show_path(self, path: str) -> None:
        self.path = path
        self.browse.setText(caption(Path(path).name, 16) if path else _("Choose…"))
        self.remove.setVisible(bool(path))

    def _use(self, paths: Sequence[Path]) -> None:
        self.show_path(str(paths[0].absolute()) if paths else "")
        self.edited.emit()


class OptionsForm(QWidget):
    """It runs down a side panel, with rare options folded away; or, if `across`, along a bar."""

    edited = Signal()

    def __init__(
        self, kind: type[Options], names: Iterable[str] | None = None, *, across: bool = False, more: str = _("options")
    ) -> None:
        super().__init__()
        specs = self._specs = kind.specs()
        self._more = more
        self.editors = {name: self._editor(specs[name]) for name in names or specs}
        common = row() if across else column(spacing=6)
        rare = column(spacing=6)
        for name, editor in self.editors.items():
            spec = specs[name]
            set_tip(editor, spec.detail)
            named(editor, spec.label)
            line = row(editor)
            if not isinstance(editor, QCheckBox):
                title = label(spec.label, role="muted" if across else "", wrap=not across)
                set_tip(title, spec.detail)
                line.insertWidget(0, title, 1)
                narrow = 64 if spec.high < 1000 else 76
                editor.setFixedWidth(narrow if across else _width(spec))
            (rare if spec.advanced else common).addLayout(line)
        self.rare = framed(rare)
        self.rare.hide()
        self.more = button(_("More {options}", options=more), self._fold, role="link")
        self.setLayout(column(common, self.more, self.rare, spacing=4))
        self.more.setVisible(rare.count() > 0)
        self.show_values({name: spec.default for name, spec in specs.items()})

    def values(self) -> dict[str, Value]:
        """Return the values as typed. Making the Options from them is what checks them."""
        return {name: _read(editor, self._specs[name]) for name, editor in self.editors.items()}

    def checked(self) -> dict[str, Value]:
        """Return the values once checked. A refusal names the field as the form does."""
        return {
            name: self._specs[name].checked(quoted(self._specs[name].label), value)
            for name, value in self.values().items()
        }

    def show_values(self, values: dict[str, Value]) -> None:
        for name in self.editors.keys() & values.keys():
            with QSignalBlocker(self.editors[name]):
                _write(self.editors[name], self._specs[name], values[name])

    def typed(self) -> Typed:
        """Return the text of each option that is not at its default, whether or not it is valid."""
        return tuple(
            (name, editor.text() if isinstance(editor, QLineEdit) else str(value))
            for (name, value), editor in zip(self.values().items(), self.editors.values(), strict=True)
            if value != self._specs[name].default
        )

    def show_typed(self, typed: Typed) -> None:
        """Show what `typed` returned. An option that is absent, or that its editor cannot hold, takes its default."""
        texts = dict(typed)
        for name, editor in self.editors.items():
            spec = self._specs[name]
            value = spec.default
            if name in texts:
                with suppress(UserError):
                    value = (
                        texts[name]
                        if isinstance(editor, QLineEdit)
                        else spec.checked(name, value_of(spec, texts[name]))
                    )
            self.show_values({name: value})

    def _editor(self, spec: Spec) -> QWidget:
        if isinstance(spec.default, bool):
            check = CheckBox(spec.label)
            check.toggled.connect(self.edited)
            return check
        if spec.choices:
            combo = ComboBox()
            for choice, title in spec.choices.items():
                combo.addItem(title, choice)
            combo.currentIndexChanged.connect(self.edited)
            return combo
        if isinstance(spec.default, int):
            spin = spin_box(int(spec.low), int(min(spec.high, 2**31 - 1)), spec.label)
            spin.valueChanged.connect(self.edited)
            if spec.or_usual:
                set_text(spin, "specialValueText", _("usual"))
            return spin
        text = QLineEdit()  # a spin box cannot take 1e-5
        text.editingFinished.connect(self.edited)
        if spec.or_usual:
            set_text(text, "placeholderText", _("usual"))
        return text

    def _fold(self) -> None:
        self.rare.setVisible(self.rare.isHidden())
        self.more.setText(
            _("More {options}", options=self._more)
            if self.rare.isHidden()
            else _("Fewer {options}", options=self._more)
        )


def _width(spec: Spec) -> int:
    longest = max(map(len, spec.choices.values()), default=0)
    if longest > 12:
        return 170
    if longest > 9:
        return 124
    return 112 if isinstance(spec.default, str) else 84


def _read(editor: QWidget, spec: Spec) -> Value:
    if isinstance(editor, QCheckBox):
        return editor.isChecked()
    if isinstance(editor, QComboBox):
        return str(editor.currentData())
    if isinstance(editor, QSpinBox):
        return editor.value()
    assert isinstance(editor, QLineEdit)
    return value_of(spec, editor.text())


def _write(editor: QWidget, spec: Spec, value: Value) -> None:
    if isinstance(editor, QCheckBox):
        editor.setChecked(bool(value))
    elif isinstance(editor, QComboBox):
        editor.setCurrentIndex(editor.findData(value))
    elif isinstance(editor, QSpinBox):
        editor.setValue(int(value))
    elif isinstance(editor, QLineEdit):
        editor.setText("" if spec.or_usual and not value else str(value))
