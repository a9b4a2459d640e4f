"""Steps through the perceptron's update, and shows it carrying over to a similar sentence."""

from functools import cache, partial

import numpy as np
from PySide6.QtWidgets import QLineEdit

from explorer.drawing.scene import Scene
from explorer.features.segment.scenes import carried_scene, replacement_scene, update_scene
from explorer.features.segment.segmenting import characters_of
from explorer.features.segment.state import UpdateForm
from explorer.features.segment.update import SENTENCE, SIMILAR, Update, first_update
from explorer.formats.table import Table
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import button, column, label, named, row
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.workspaces.base import Page, Tables
from explorer.gui.workspaces.segment.sources import introduction
from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report
from trainers.base.wording import _, joined
from trainers.corpus.corpus import Joined
from trainers.segment.catalog import load_kernels
from trainers.segment.characters import TAGS

_ABOUT = _(
    "A window network starts with random weights and the bundled character vectors, and learns from one sentence."
)
_STEPS = (
    (_("1. Decode"), _("Viterbi finds the best path, drawn solid. It is not the right one, drawn dashed.")),
    (
        _("2. Find the errors"),
        _("Wherever they differ, the right tag gets +1 and the chosen tag −1. So do their transitions."),
    ),
    (
        _("3. Update"),
        _("Those go back through the network as its gradient. The right tags rise, and the chosen ones fall."),
    ),
)
_STOPS = " 。！？.!?"
_LEARNT = _("The path is now right, so no more updates will come.")
_CARRY = _("The second sentence was never learnt. Its scores move too, the more so the closer its vectors are.")


@cache
def _vectors() -> Joined:
    return characters_of("chinese")


def _begin(sentence: str, other: str, seed: int, report: Report) -> Update:
    report(Progress(_("Getting ready")))
    load_kernels()
    return first_update(sentence, other, _vectors(), seed)


class UpdatePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.lesson: Update | None = None
        self.step = 0
        self._other = ""
        self._at = 0
        self.own = self.add_plot(_("Learnt sentence"), 210)
        self.unseen = self.add_plot(_("Similar sentence"), 210)
        self.carried = self.add_plot(_("Generalisation"), 200)
        self.replaced = self.add_plot(_("Other characters"), 200)
        self.sentence = named(QLineEdit(SENTENCE), _("Sentence to learn"))
        self.similar = named(QLineEdit(SIMILAR), _("Similar sentence"))
        self.stage = label(role="section")
        self.story = label(wrap=True)
        self.next_button = button(_("Next step"), self._go_on, role="primary")
        self.again_button = button(_("Start again"), self._again, tip=_("With other random weights."))
        main = column(row(self.own, self.unseen, spacing=0), row(self.carried, self.replaced, spacing=0), spacing=0)
        fields = label(_("Sentence to learn, with spaces")), self.sentence, label(_("Similar sentence")), self.similar
        self.arrange(
            main,
            column(introduction(_("One update"), _ABOUT), *fields, self.stage, self.story, None),
            row(self.next_button, self.again_button),
        )
        self.next_button.setEnabled(False)
        self._binding = FormBinding(session, UpdateForm)
        self._binding.bind_text("sentence", self.sentence)
        self._binding.bind_text("similar", self.similar)
        for view in (self.own, self.unseen):
            view.cell_clicked.connect(self._look_at)

    def refresh(self) -> None:
        self._binding.draw()
        sentence = self.sentence.text().rstrip(_STOPS)
        similar = "".join(self.similar.text().split()).rstrip(_STOPS)
        seed = self._binding.state.seed
        if self.query.is_new((sentence, similar, seed)):
            self.query.start(partial(_begin, sentence, similar, seed), partial(self._show, similar), self.refuse)

    def refuse(self, error: UserError, message: str = "") -> None:
        super().refuse(error, message)
        self.lesson = None
        self.next_button.setEnabled(False)
        self.stage.clear()
        self.story.clear()

    def tables(self) -> Tables:
        if not (update := self.lesson):
            return {}
        before, after = (update.read(update.text, after=is_after).scores.tolist() for is_after in (False, True))
        rows = [
            (update.text[at], TAGS[tag], before[at][tag], int(vote), after[at][tag])
            for (at, tag), vote in np.ndenumerate(update.votes)
        ]
        return {_("Scores"): lambda: Table(("character", "tag", "before", "vote", "after"), rows)}

    def _show(self, other: str, update: Update) -> None:
        self.lesson = update
        self.step = 0
        self._other = other
        self._at = next(at for at, one in enumerate(other) if one != update.text[at] and update.votes[at].any())
        self.notice.hide()
        self._draw()

    def _again(self) -> None:
        self._binding.edit(seed=self._binding.state.seed + 1)

    def _go_on(self) -> None:
        assert self.lesson
        self.step = (self.step + 1) % len(_STEPS)
        self.lesson = self.lesson if self.step else self.lesson.following()
        self._draw()

    def _look_at(self, _row: int | None, at: int | None) -> None:
        if at is not None:
            self._at = at
            self._draw()

    def _draw(self) -> None:
        update = self.lesson
        title, story = _STEPS[self.step]
        is_done = self.step == len(_STEPS) - 1
        assert update
        is_learnt = is_done and (update.read(update.text, after=True).tags == update.right).all()
        self.stage.setText(joined(" · ", [_("Update {number}", number=update.number), title]))
        paragraphs = [story]
        if is_done:
            paragraphs.append(_CARRY)
            paragraphs.append(_("Click a character of the unseen sentence to try others in its place."))
        if is_learnt:
            paragraphs.append(_LEARNT)
        self.story.setText(joined("\n\n", paragraphs))
        self.next_button.setEnabled(not is_learnt)
        self.own.show_scene(update_scene(update, update.text, voted=self.step > 0, after=is_done))
        self.unseen.show_scene(update_scene(update, self._other, voted=False, after=is_done))
        self.carried.show_scene(
            carried_scene(update, self._other)
            if is_done
            else Scene(message=_("After the update, see how far it carries."))
        )
        self.replaced.show_scene(replacement_scene(update, self._other, self._at) if is_done else Scene())
