"""The form that describes a run: its method, the options and a name."""

import os
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from explorer.drawing.text import visible
from explorer.features.forms import Typed
from explorer.features.train.state import TrainForm
from explorer.features.train.training import SAMPLE_TITLE
from explorer.formats import bundled
from explorer.gui.dialogs.files import TEXT_FILES, ask_for_folder, ask_to_open
from explorer.gui.widgets.basics import button, column, framed, label, named, row, set_tip
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.widgets.translated import ComboBox
from explorer.gui.workspaces.train.queue import Run
from explorer.gui.workspaces.train.text_page import SPLITTING_OPTIONS, RawBar
from explorer.places import SAMPLE_TEXT
from trainers.base.concealing import is_remote
from trainers.base.extras import lacking
from trainers.base.options import Options, Value
from trainers.base.wording import _, joined
from trainers.catalog import METHODS
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import corpus_name
from trainers.models.elmo.method import ElmoOptions
from trainers.models.method import Method
from trainers.models.options import RunOptions

_ELMO_VECTORS = "elmo.vectors"


def _as_origin(typed: str) -> str:
    """A project names a file by its absolute path."""
    path = os.path.expanduser(typed)
    is_file = typed not in bundled.TITLES and not is_remote(path) and os.path.exists(path)
    return os.path.abspath(path) if is_file else path


class MethodForm(QWidget):
    """Chooses a method, its options and the new model's name. A subclass lays out `parts`, and calls `bind_method`.

    The options named in `apart` get no editor here, because the subclass has a larger one for them.
    """

    def __init__(
        self, binding: FormBinding[Any], methods: Mapping[str, Method[RunOptions]], apart: Container[str] = ()
    ) -> None:
        super().__init__()
        self._binding = binding
        self._methods = methods
        self.methods = named(ComboBox(maxVisibleItems=len(methods)), _("Method"))
        self.summary = label(role="muted", wrap=True)
        self.lack = label(role="problem", wrap=True)
        self.name = named(QLineEdit(maxLength=60), _("Name of the new model"))
        # Methods with the same class of options share a form, which a project keeps under the first one's name.
        self._form_names: dict[type[Options], str] = {}
        self._forms: dict[str, OptionsForm] = {}
        for name, method in methods.items():
            self.methods.addItem(joined(" ", [method.title, f"({method.year})"]) if method.year else method.title, name)
            if method.options not in self._form_names:
                self._form_names[method.options] = name
                listed = [option for option in method.own_options() if option not in apart]
                self._forms[name] = OptionsForm(method.options, listed)
        self.methods.setCurrentIndex(self.methods.findData(binding.usual.method))
        self.methods.currentIndexChanged.connect(self.describe)

    @property
    def method(self) -> Method[RunOptions]:
        return self._methods[self.methods.currentData()]

    @property
    def form(self) -> OptionsForm:
        return self.form_of(self.method.options)

    def form_of(self, kind: type[Options]) -> OptionsForm:
        return self._forms[self._form_names[kind]]

    def parts(self, *fields: QWidget) -> list[QWidget | QLayout]:
        """Return the controls from top to bottom, with those fields above the options."""
        forms = column(*self._forms.values(), spacing=0)
        return [self.methods, self.summary, self.lack, *fields, forms, row(label(_("Name")), self.name)]

    def bind_method(self) -> None:
        """Tie the controls to the project's fields `method`, `options` and `name`."""
        self.describe()
        self._binding.bind_choice("method", self.methods)
        self._binding.bind("options", self.typed, self.show_typed, *(form.edited for form in self._forms.values()))
        self._binding.bind_text("name", self.name)

    def typed(self) -> Typed:
        """Return what is typed in every method's form, under names such as glove.epochs."""
        pairs = ((f"{method}.{name}", text) for method, form in self._forms.items() for name, text in form.typed())
        return tuple(sorted(pairs))

    def show_typed(self, typed: Typed) -> None:
        for method, form in self._forms.items():
            prefix = f"{method}."
            form.show_typed(tuple((name.removeprefix(prefix), text) for name, text in typed if name.startswith(prefix)))

    def fill(self, method: str, values: Mapping[str, Value]) -> None:
        """Show a saved model's method and options."""
        self._binding.draw()
        self.methods.setCurrentIndex(self.methods.findData(method))
        self.form.show_values(dict(values))
        self._binding.store("options")
        self.name.clear()

    def describe(self) -> None:
        """Show the chosen method's summary and form."""
        self.summary.setText(self.method.summary)
        self.lack.setText(lacking(self.method))
        self.lack.setVisible(bool(self.lack.text()))
        for form in self._forms.values():
            form.setVisible(form is self.form)


class RunSettings(MethodForm):
    """The form of the Train workspace, which also chooses the text and how it is read."""

    _binding: FormBinding[TrainForm]
    text_changed = Signal()  # the files
    edited = Signal()  # the method, or an option for reading the text

    def __init__(self, binding: FormBinding[TrainForm], text_forms: Sequence[OptionsForm], raw: RawBar) -> None:
        """`text_forms` and `raw` hold the common options for reading text, which sit beside their preview."""
        super().__init__(binding, METHODS)
        self._corpus_name = label(role="section", wrap=True)
        self._corpus_detail = label(role="muted", wrap=True)
        self.files_button = button(
            _("Files…"), lambda: ask_to_open(self, _("Choose texts"), TEXT_FILES, self.use_text, several=True)
        )
        self.folder_button = button(
            _("Folder…"), lambda: ask_for_folder(self, _("Choose a folder of texts"), self.use_text)
        )
        self.sample_button = button(_("Use the sample"), lambda: self.use_text([SAMPLE_TEXT]), role="link")
        rare = [name for name, spec in CorpusOptions.specs().items() if spec.advanced and name not in SPLITTING_OPTIONS]
        self.text_form = OptionsForm(CorpusOptions, rare, more=_("text options"))
        self._text_forms: list[OptionsForm | RawBar] = [*text_forms, raw, self.text_form]
        buttons = row(self.files_button, self.folder_button, None, self.sample_button, spacing=6)
        text = column(self._corpus_name, self._corpus_detail, buttons, self.text_form, spacing=6, margin=9)
        self.setLayout(column(framed(text, "card"), *self.parts(), None))
        self.methods.currentIndexChanged.connect(self.edited)
        self.text_form.edited.connect(self.edited)
        binding.bind("texts", lambda: binding.state.texts, lambda _texts: self.describe())
        binding.bind_options("reading", *text_forms, self.text_form)
        binding.bind("segmenter", lambda: raw.origin, raw.show_segmenter, raw.segmenter_chosen)
        binding.bind("dictionary", lambda: raw.dictionary.path, raw.show_dictionary, raw.dictionary.edited)
        self.bind_method()
        elmo = self.form_of(ElmoOptions)
        binding.bind(
            "vectors",
            lambda: _as_origin(str(elmo.values()["vectors"])),
            lambda origin: elmo.show_values({"vectors": origin}),
            elmo.edited,
        )

    @property
    def paths(self) -> tuple[Path, ...]:
        return self._binding.state.paths

    @property
    def text_name(self) -> str:
        return SAMPLE_TITLE.lower() if self.paths == (SAMPLE_TEXT,) else corpus_name(self.paths)

    def use_text(self, paths: Sequence[Path]) -> None:
        texts = () if tuple(paths) == (SAMPLE_TEXT,) else tuple(str(path.absolute()) for path in paths)
        reading = self._binding.state.reading
        if self._binding.state.texts not in ((), texts):  # what was said of the last text does not hold for this one
            reading = tuple(pair for pair in reading if pair[0] not in ("column", "encoding", "language"))
        self._binding.edit(texts=texts, reading=reading)
        self._binding.draw()
        self.text_changed.emit()

    def fill(self, method: str, values: Mapping[str, Value]) -> None:
        super().fill(method, values)
        for form in self._text_forms:
            form.show_values(dict(values))
        self._binding.store("reading", "segmenter", "dictionary", "vectors")

    def use_column(self, answer: dict[str, Value]) -> None:
        self.text_form.show_values(answer)
        self.text_form.edited.emit()

    def text_options(self) -> CorpusOptions:
        return CorpusOptions.from_values(
            {key: value for form in self._text_forms for key, value in form.checked().items()}
        )

    def run(self, method: Method[RunOptions], name: str = "") -> Run:
        """Make a run with the options that the method's own form holds."""
        values = self.text_options().values() | self.form_of(method.options).checked()
        options = method.options.from_values(values)
        return Run(
            name.strip() or self._usual_name(method), method, self.paths, options, has_usual_name=not name.strip()
        )

    def _usual_name(self, method: Method[RunOptions]) -> str:
        first, *others = self.paths
        text = self.text_name if others or first == SAMPLE_TEXT else self.text_name.split(".")[0] or self.text_name
        return f"{method.title} on {text[:36]}"

    def typed(self) -> Typed:
        """Leave out ELMo's vectors. They may be a file, and so have a field of their own in a project."""
        return tuple((name, text) for name, text in super().typed() if name != _ELMO_VECTORS)

    def show_typed(self, typed: Typed) -> None:
        super().show_typed((*typed, (_ELMO_VECTORS, self._binding.state.vectors)))

    def describe(self) -> None:
        super().describe()
        is_sample = self.paths == (SAMPLE_TEXT,)
        self._corpus_name.setText(SAMPLE_TITLE if is_sample else visible(self.text_name, 60))
        set_tip(self._corpus_name, "" if is_sample else ", ".join(map(str, self.paths[:10])))
        self._corpus_detail.setText(_("Novels, speeches and chronicles. Or drop your own files or a folder here."))
        self._corpus_detail.setVisible(is_sample)
        self.sample_button.setVisible(not is_sample)
        self.name.setPlaceholderText(visible(self._usual_name(self.method)))
