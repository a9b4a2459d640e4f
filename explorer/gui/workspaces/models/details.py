"""Everything that is recorded about one model, and what can be done with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from explorer.drawing.text import visible
from explorer.features.models.comparing import Entry
from explorer.features.train import library
from explorer.features.train.figures import described_measures
from explorer.features.train.training import export_model, model_outputs
from explorer.formats.writing import WRITABLE
from explorer.gui.dialogs.base import ReadingDialog
from explorer.gui.dialogs.files import ask_to_save, sparing_inputs
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, framed, label, named, row
from explorer.gui.widgets.notice import Notice
from explorer.gui.widgets.wrapping import breakable
from explorer.project.texts import uses_of
from explorer.space.text_space import Embedding
from trainers.base.concealing import pure_path
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import duration
from trainers.base.wording import _, joined
from trainers.catalog import ALL_METHODS, METHODS
from trainers.corpus.options import CorpusOptions
from trainers.model import SUFFIX, TEXTS_METHOD, Record
from trainers.segment.catalog import SEGMENTERS
from trainers.text_model import Ability

_UNUSED = {"kneser-ney": "k", "add-k": "discount", "hs": "negatives"}  # the option that a choice leaves idle


class Details(QWidget):
    scores_wanted = Signal(str)  # a model's origin

    def __init__(self, session: Session, renamed: Callable[[str], object]) -> None:
        super().__init__()
        self._session = session
        self._renamed = renamed
        self.entry = Entry("", "")
        self.heading = label(role="heading", wrap=True)
        self.name = named(QLineEdit(maxLength=60), _("Name"))
        self.notice = Notice(narrow=True)
        self._renaming = framed(row(self.name, button(_("Rename"), self._rename), spacing=6))
        self._renaming.hide()
        self.summary = label(role="muted", wrap=True)
        self.warnings = label(role="problem", wrap=True)
        self.text_warnings = button("", self._read_warnings, role="link")
        self.facts = QGridLayout()
        self.facts.setColumnStretch(0, 1)
        self.facts.setVerticalSpacing(3)
        titles = {
            "explore": _("Map"),
            "scores": _("Scores"),
            "predict": _("Predict"),
            "segment": _("Segment"),
            "train": _("Train again"),
        }
        self.buttons = {key: button(title, partial(self._send, key)) for key, title in titles.items()}
        self.buttons |= {
            "rename": button(_("Rename…"), self._ask_for_name),
            "export": button(_("Export…"), self._ask_where),
            "delete": button(_("Delete…"), self._ask_to_delete),
        }
        uses = [self.buttons[key] for key in titles]
        upkeep = [self.buttons[key] for key in ("rename", "export", "delete")]
        self.setLayout(
            column(
                self.heading,
                self._renaming,
                self.summary,
                row(*uses, spacing=6),
                row(*upkeep, spacing=6),
                self.notice,
                self.facts,
                self.warnings,
                self.text_warnings,
                None,
            )
        )
        for one in self.buttons.values():
            one.setProperty("role", "tight")
        self.name.returnPressed.connect(self._rename)

    def show_entry(self, entry: Entry) -> None:
        earlier = self.entry
        self.entry = entry
        record = entry.record
        is_ours = Path(entry.origin).parent == library.folder()
        if entry.origin != earlier.origin:
            self._renaming.hide()
            self.notice.hide()
        self.heading.setText(breakable(visible(entry.name, 80)))
        can = {
            "explore": entry.has_vectors,
            "scores": entry.has_vectors and not entry.is_segmenter and not entry.holds_texts,
            "train": record is not None and not entry.holds_texts,
            "predict": bool(entry.abilities & Ability.GUESS),
            "rename": is_ours,
            "delete": is_ours,
        }
        for key, one in self.buttons.items():
            one.setEnabled(can.get(key, record is not None))
        self.buttons["predict"].setVisible(not entry.is_segmenter)
        self.buttons["segment"].setVisible(entry.is_segmenter)
        self.summary.setText(_summary(entry))
        self.warnings.say(joined("\n\n", record.advice if record else [entry.problem]))
        self.text_warnings.setText(
            _("{warnings} about the text…", warnings=counted(len(record.warnings) if record else 0, "warning"))
        )
        self.text_warnings.setVisible(bool(record and record.warnings))
        if entry.origin != earlier.origin or record != earlier.record:
            self._show_facts(_facts(record) if record else [])

    def _show_facts(self, facts: list[tuple[str, str]]) -> None:
        while item := self.facts.takeAt(0):
            if old := item.widget():
                old.hide()
                old.deleteLater()
        for at, (title, value) in enumerate(facts):
            self.facts.addWidget(label(title, role="muted" if value else "section", wrap=True), at, 0)
            self.facts.addWidget(label(visible(value, 20)), at, 1, Qt.AlignmentFlag.AlignRight)
            self.facts.setRowMinimumHeight(at, 0 if value else 26)

    def _read_warnings(self) -> None:
        ReadingDialog(_("Warnings"), self.entry.record.warnings if self.entry.record else [], self).open()

    def _send(self, key: str) -> None:
        if key == "train":
            self._session.navigation.sent_to_train.emit(
                "segment" if self.entry.is_segmenter else key, self.entry.origin
            )
        elif key == "scores":
            self.scores_wanted.emit(self.entry.origin)
        else:
            self._session.navigation.send(key, self.entry.origin)

    def _ask_for_name(self) -> None:
        self.name.setText(self.entry.name)
        self.name.selectAll()
        self._renaming.show()
        self.name.setFocus()

    def _rename(self) -> None:
        old = self.entry.origin
        if self.name.text() == self.entry.name:
            self._renaming.hide()
            return
        try:
            new = str(library.rename(Path(old), self.name.text()))
        except UserError as error:
            self.notice.refuse(error)
            return
        self._renamed(new)
        self._session.spaces.model_moved(old, new)

    def _ask_to_delete(self) -> None:
        origin = self.entry.origin

        def delete() -> None:
            try:
                library.delete(Path(origin))
            except UserError as error:
                self.notice.refuse(error)
                return
            self._session.spaces.model_moved(origin, None)

        question = _("Delete {name} for good?", name=quoted(self.entry.name))
        if uses := uses_of(self._session.store.project, origin):
            question = joined("\n", [question, _("The open project uses it:"), joined(", ", uses)])
        self.notice.say(question, [(_("Delete it"), delete), (_("Keep it"), self.notice.hide)], problem=True)

    def _ask_where(self) -> None:
        entry = self.entry
        kinds = {SUFFIX: _("Lexiscope model")}
        if entry.has_vectors:
            kinds |= {suffix: kind.title for suffix, kind in WRITABLE.items()}
        if entry.record and (method := METHODS.get(entry.record.method)) and method.subwords:
            kinds[".bin"] = _("fastText model")

        def chosen(path: Path) -> None:
            def saved(warnings: list[str]) -> None:
                self._session.announced.emit(
                    joined("\n", [_("Saved {path}", path=path), *warnings]), [], bool(warnings)
                )

            def failed(error: UserError) -> None:
                self._session.announced.emit(str(error), [], True)

            outputs = partial(model_outputs, method=entry.record.method if entry.record else "")
            export = partial(export_model, Path(entry.origin), path)
            work = sparing_inputs(self._session, path, export, outputs, [entry.origin])
            self._session.saves[path].start(work, saved, failed)

        ask_to_save(self, _("Export the model"), entry.name, kinds, chosen)


def _summary(entry: Entry) -> str:
    if not (record := entry.record):
        return "" if entry.problem else _("These vectors were not trained here. They are listed for comparison.")
    if entry.holds_texts:
        return _(
            "{texts} of {corpus}, in {dimensions}. It is a space of texts, so the tests of words do not apply.",
            texts=counted(record.vocabulary, "text"),
            corpus=visible(record.corpus, 60),
            dimensions=counted(record.dimensions, "dimension"),
        )
    known = counted(record.vocabulary, "character") if entry.is_segmenter else counted(record.vocabulary, "word")
    summary = _(
        "{method} on {corpus} ({words}), learnt in {time}. It knows {known}.",
        method=entry.method_title,
        corpus=visible(record.corpus, 60),
        words=counted(record.tokens, "word"),
        time=duration(record.seconds),
        known=known,
    )
    if record.completed < 1:
        summary += " " + _("It was stopped at {completed:.0%}.", completed=record.completed)
    return summary


def _facts(record: Record) -> list[tuple[str, str]]:
    """Return the results, the method's options, and those text options that are not as usual."""
    if record.method == TEXTS_METHOD:
        pooling = Embedding.specs()["pooling"]
        chosen_pooling = str(record.options.get("pooling", pooling.default))
        model = pure_path(str(record.options.get("encoder", ""))).name or _("not known")
        return [(_("Model"), model), (pooling.label, pooling.choices.get(chosen_pooling, chosen_pooling))]
    specs = ALL_METHODS[record.method].options.specs() if record.method in ALL_METHODS else {}
    chosen = {record.options.get("smoothing"), record.options.get("loss")}
    unused = {name for choice, name in _UNUSED.items() if choice in chosen}
    own: list[tuple[str, str]] = []
    last: list[tuple[str, str]] = []
    text: list[tuple[str, str]] = []
    for name, value in record.options_used.items():
        if name in unused or value == "":
            continue
        spec = specs.get(name)
        shown = str(value)
        if isinstance(value, bool):
            shown = _("yes") if value else _("no")
        shown = _("all") if (name, value) == ("threads", 0) else shown
        line = (spec.label, spec.choices.get(shown, shown)) if spec else (visible(name, 60), shown)
        if name in ("threads", "seed"):
            last.append(line)
        elif name not in CorpusOptions.specs() or record.method in SEGMENTERS:
            own.append(line)
        elif name == "min_count" or value != CorpusOptions.specs()[name].default:
            text.append(line)
    return [(_("Results"), ""), *described_measures(record).items(), (_("Options"), ""), *own, *last, *text]
