"""Label bias: a local and a global model, trained on a few lines that the user can edit."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from explorer.features.segment.label_bias import CORPUS, SENTENCE, Belief, compare_normalising
from explorer.features.segment.scenes import belief_scenes
from explorer.features.segment.state import BiasForm
from explorer.formats.table import Table
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, named, row
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.segment.sources import introduction
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _
from trainers.segment.catalog import load_kernels

_TITLES = (_("Local, as in an MEMM"), _("Global, as in a CRF"))
_ABOUT = _(
    "Two models with the same features learn the sentences below. One makes its probabilities add up to 1 at each "
    "step, and the other over whole paths."
)
_APART = _(
    "They choose different paths. The local model must pass on all the probability that reaches a tag, so a later "
    "character cannot count against an earlier choice. The global model lets it."
)


def _compare(corpus: str, sentence: str, report: Report) -> tuple[Belief, Belief]:
    report(Progress(_("Training")))
    load_kernels()
    return compare_normalising(corpus, sentence)


class BiasPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.beliefs: tuple[Belief, ...] = ()
        self.lattices = [self.add_plot(name, 230) for name in (_("Local lattice"), _("Global lattice"))]
        self.ways = [self.add_plot(name, 120) for name in (_("Local segmentation"), _("Global segmentation"))]
        self.corpus = named(QPlainTextEdit(CORPUS, tabChangesFocus=True), _("Sentences to learn from"))
        self.corpus.setFixedHeight(112)
        self.sentence = named(QLineEdit(SENTENCE), _("Sentence to segment"))
        self.verdict = label(wrap=True)
        self.reset_button = button(_("Back to the example"), self._reset, role="link")
        main = column(row(*self.lattices, spacing=0), row(*self.ways, spacing=0), spacing=0)
        main.setStretch(0, 2)
        main.setStretch(1, 1)
        fields = label(_("Sentences to learn from")), self.corpus, label(_("Sentence to segment")), self.sentence
        self.arrange(
            main, column(introduction(_("Label bias"), _ABOUT), *fields, self.verdict, self.reset_button, None)
        )
        self._binding = FormBinding(session, BiasForm)
        self._binding.bind_text("lines", self.corpus)
        self._binding.bind_text("sentence", self.sentence)

    def refresh(self) -> None:
        self._binding.draw()
        corpus = self.corpus.toPlainText()
        sentence = "".join(self.sentence.text().split())
        if self.query.is_new((corpus, sentence)):
            self.query.start(partial(_compare, corpus, sentence), partial(self._show, sentence), self.refuse)

    def refuse(self, error: UserError, message: str = "") -> None:
        super().refuse(error, message)
        self.beliefs = ()
        self.verdict.clear()

    def tables(self) -> Tables:
        if not self.beliefs:
            return {}
        local, whole = (one.chances for one in self.beliefs)
        rows = [(" ".join(words), local[words], whole[words]) for words in local]
        return {_("Probabilities"): lambda: Table(("words", "local", "global"), rows)}

    def _reset(self) -> None:
        self._binding.edit(lines=None, sentence=None)

    def _show(self, text: str, beliefs: tuple[Belief, Belief]) -> None:
        self.beliefs = beliefs
        self.notice.hide()
        for belief, title, *views in zip(beliefs, _TITLES, self.lattices, self.ways, strict=True):
            for view, scene in zip(views, belief_scenes(text, belief, title), strict=True):
                view.show_scene(scene)
        self.verdict.setText(
            _("Here they choose the same path.") if (beliefs[0].tags == beliefs[1].tags).all() else _APART
        )
