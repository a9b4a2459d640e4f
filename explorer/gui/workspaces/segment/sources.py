"""What the side panels share: an introduction, and choosers for labelled sentences and for character vectors."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy

from explorer.downloads import hub
from explorer.downloads.catalogue import TREEBANK, TREEBANK_NAME
from explorer.drawing.text import visible
from explorer.features.segment.segmenting import SAMPLE_SENTENCES, SAMPLE_TITLE, fetch_treebank
from explorer.features.train.training import SAMPLE
from explorer.formats import bundled
from explorer.gui.dialogs.files import ask_to_open
from explorer.gui.dialogs.pretrained import PretrainedDialog
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, named, row
from explorer.gui.widgets.translated import ComboBox
from trainers.base.errors import UserError, in_bytes
from trainers.base.wording import _
from trainers.corpus.sources import corpus_name

_FILE = "\0file"
_HUB = "\0hub"
_FORMS = _("A sentence a line with spaces between its words, a character and its tag a line, or CoNLL-U.")


def introduction(title: str, text: str) -> QLayout:
    return column(label(title, role="heading", wrap=True), label(text, role="muted", wrap=True))


class SentenceSource(QFrame):
    """`part` is the treebank's. If `none` names it, no sentences at all are the first choice."""

    changed = Signal()

    def __init__(self, session: Session, download: Query, part: str, none: tuple[str, str] | None = None) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._download_query = download  # one for all the pages, since they fetch the same files
        self._treebank = TREEBANK[part]
        self._provided = {SAMPLE: SAMPLE_SENTENCES, TREEBANK_NAME: self._treebank.path}
        self.choices = named(ComboBox(), _("Sentences"))
        self.about = label(role="muted", wrap=True)
        self.choices.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._problem = label(role="problem", wrap=True)
        self._entries: list[tuple[tuple[Path, ...], str]] = []
        if none:
            self._add((), *none)
        self._add(
            (SAMPLE_SENTENCES,), SAMPLE_TITLE, _("About 400 everyday sentences, model-written and model-labelled.")
        )
        title = _("UD treebank, training part") if part == "train" else _("UD treebank, test part")
        self._add(
            (self._treebank.path,), title, _("UD Chinese GSD, from Google and Universal Dependencies. CC BY-SA 4.0.")
        )
        size = in_bytes(sum(one.size for one in TREEBANK.values()))
        self.download_button = button(
            _("Download {size}", size=size), self._download, tip=_("It comes from its maintainers on GitHub.")
        )
        self.open_button = button(_("Open a file…"), self._browse, tip=_FORMS)
        buttons = row(self.open_button, self.download_button, None, spacing=6)
        self.setLayout(column(self.choices, self.about, buttons, self._problem, spacing=6, margin=9))
        self.choices.activated.connect(self._chosen)
        session.jobs.ticked.connect(self._describe)
        self._problem.hide()
        self._describe()

    @property
    def paths(self) -> tuple[Path, ...]:
        return self._entries[self.choices.currentIndex()][0]

    @property
    def is_missing(self) -> bool:
        return self.paths == (self._treebank.path,) and not self._treebank.path.exists()

    @property
    def name(self) -> str:
        names: dict[tuple[Path, ...], str] = {
            (SAMPLE_SENTENCES,): SAMPLE_TITLE.lower(),
            (self._treebank.path,): "treebank",
        }
        return names.get(self.paths) or corpus_name(self.paths).split(".")[0] or corpus_name(self.paths)

    def sources(self) -> tuple[str, ...]:
        """Return the choice as a project keeps it: nothing for the first, and a name for what Lexiscope provides."""
        if self.choices.currentIndex() == 0:
            return ()
        names = {path: name for name, path in self._provided.items()}
        return tuple(names.get(path, str(path)) for path in self.paths)

    def show_sources(self, sources: Sequence[str]) -> None:
        paths = tuple(self._provided.get(source, Path(source)) for source in sources)
        self._select(paths or self._entries[0][0])

    def use(self, paths: Sequence[Path]) -> None:
        self._select(tuple(path.absolute() for path in paths))

    def _select(self, paths: tuple[Path, ...]) -> None:
        if paths not in (listed := [known for known, _title in self._entries]):
            self._add(paths, visible(corpus_name(paths), 60), _FORMS)
        self.choices.setCurrentIndex([*listed, paths].index(paths))
        self._chosen()

    def _add(self, paths: tuple[Path, ...], title: str, about: str) -> None:
        self._entries.append((paths, about))
        self.choices.addItem(title)

    def _browse(self) -> None:
        ask_to_open(
            self,
            _("Open labelled sentences"),
            _("Text (*.txt *.utf8 *.conllu *.bmes *.tsv *.csv *.jsonl *.xlsx *.zip)"),
            self.use,
            several=True,
        )

    def _chosen(self) -> None:
        self._problem.hide()
        self._describe()
        self.changed.emit()

    def _describe(self) -> None:
        self.about.setText(self._entries[self.choices.currentIndex()][1])
        self.download_button.setVisible(self.is_missing)
        self.download_button.setEnabled(not self._download_query.is_running)

    def _download(self) -> None:
        def failed(error: UserError) -> None:
            self._problem.say(str(error))
            self._problem.show()

        self._problem.hide()
        self._download_query.start(fetch_treebank, lambda _result: self._chosen(), failed)
        self._describe()


class SpaceSource(ComboBox):
    """`origin` is empty for none, which is a choice only if `none` names it."""

    changed = Signal()

    def __init__(self, session: Session, origin: str, none: str = "") -> None:
        super().__init__(maxVisibleItems=18)
        named(self, _("Character vectors")).setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._session = session
        self._none = none
        self.origin = origin
        self.activated.connect(self._activate)
        session.spaces.changed.connect(self._list)
        self._list()

    def choose(self, origin: str) -> None:
        self.origin = origin
        self._list()
        self.changed.emit()

    def _list(self) -> None:
        others = [*self._session.settings.pretrained, *filter(None, [self.origin])]
        names = {
            origin: Path(origin.removeprefix(hub.PREFIX)).name for origin in others
        } | self._session.spaces.on_offer()
        titles = {"": self._none} if self._none else {}
        titles |= {
            origin: name if origin in bundled.TITLES else visible(name, 60)
            for origin, name in names.items()
            if origin != "english"
        }
        self.clear()
        for origin, title in (titles | {_FILE: _("Open a file…"), _HUB: _("Add BERT or GPT…")}).items():
            self.addItem(title, origin)
        self.setCurrentIndex(self.findData(self.origin))

    def _activate(self) -> None:
        picked = self.currentData()
        self.setCurrentIndex(self.findData(self.origin))
        if picked == _FILE:
            ask_to_open(
                self,
                _("Open vectors"),
                _("Vectors (*.lexi *.vec *.txt *.bin)"),
                lambda paths: self.choose(str(paths[0].absolute())),
            )
        elif picked == _HUB:
            dialog = PretrainedDialog(self._session, self.choose, self)
            dialog.open()
            dialog.suggest(hub.CHINESE_BERT)
        else:
            self.choose(picked)
