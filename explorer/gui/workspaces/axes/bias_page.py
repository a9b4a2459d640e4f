"""The bias test: four lists of words, an effect size, and what chance would give."""

from functools import partial

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.axes.figures import associations_table, chance_scene, result_table, weat_scene
from explorer.features.axes.weat import BiasTest, Weat, WeatOptions, chance_effects, weat
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import MARGIN, column, framed, label, row, set_tip
from explorer.gui.widgets.options_form import OptionsForm
from explorer.gui.workspaces.axes.editors import BiasEditor, edit, filled
from explorer.gui.workspaces.base import Page
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.scores import stated_p
from trainers.base.wording import _, joined

_ABOUT = _("The Word Embedding Association Test (WEAT) of Caliskan, Bryson and Narayanan, 2017.")


class BiasPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.plot = self.add_plot(_("Associations"), 240, 180)
        self.chance = self.add_plot(_("What chance would give"), 240, 180)
        self.verdict = label(role="heading", wrap=True)
        self.reading = label(wrap=True)
        self.missing = label(role="muted", wrap=True)
        set_tip(self.verdict, _ABOUT)
        self._summary = framed(column(self.verdict, self.reading, self.missing, spacing=3, margin=MARGIN), "top")
        self.editor = BiasEditor(session, 76)
        self.options = OptionsForm(WeatOptions)
        panel = column(self.editor, self.options, None)
        plots = row(self.plot, self.chance, spacing=0)
        plots.setStretch(0, 3)
        plots.setStretch(1, 2)
        main = column(self._summary, plots, spacing=0)
        main.setStretch(1, 1)
        self.arrange(main, panel)
        self.options.edited.connect(lambda: edit(session, test_options=WeatOptions.from_values(self.options.values())))

    def refresh(self) -> None:
        assert self.session.spaces.current
        space = self.session.spaces.current.space
        state = filled(self.session)
        test = state.test
        options = state.test_options
        assert test
        self.editor.refresh(space)
        if not self.query.is_new((space, test, options)):
            return
        self.options.show_values(options.values())

        def work(report: Report) -> tuple[Weat, Scene, Scene]:
            lists = test.lists(space)
            result = weat(space, lists, options, report)
            chance = chance_scene(result, chance_effects(result, options.seed))
            return result, weat_scene(result, test.names, space, lists), chance

        if all(one.words.strip() for one in test.sets):
            show = partial(self._show, test)
            self.query.start(work, show, self._refuse, cancelled=self.show_stopped)
        else:
            self.query.drop()
            self.notice.hide()
            self.clear(
                _("Fill the four lists. The test asks whether X is nearer to A, and Y to B, than chance allows.")
            )

    def clear(self, message: str = "") -> None:
        super().clear(message)
        self._summary.hide()

    def _show(self, test: BiasTest, found: tuple[Weat, Scene, Scene]) -> None:
        result, associations, chance = found
        self.notice.say(joined(" ", result.warnings), problem=True)
        self.plot.show_scene(associations)
        self.chance.show_scene(chance)
        x, y, a, b = (visible(name, 40) for name in test.names)
        if result.effect_size < 0:
            a, b = b, a
        self.verdict.setText(
            _("Effect size {effect_size:score}, {p}", effect_size=result.effect_size, p=stated_p(result.p))
        )
        how = _("The one-sided p is estimated from {splits:,} random splits of the targets.", splits=result.splits)
        if result.exact:
            how = _("The one-sided p is exact, over all {splits:,} splits of the targets.", splits=result.splits)
        lean = _("Compared with “{y}”, “{x}” is nearer to “{a}” and farther from “{b}”.", y=y, x=x, a=a, b=b)
        if result.p > 0.05:
            lean = _("The targets lean the other way.") if result.p > 0.95 else _("Chance often gives as much as this.")
        self.reading.setText(joined(" ", [lean, how]))
        missing = visible(", ".join(result.missing), 500)
        self.missing.setText(_("Missing: {missing}", missing=missing) if result.missing else _("No word is missing."))
        self._summary.show()
        self.exports = {
            _("Result"): partial(result_table, result, test.names),
            _("Associations"): partial(associations_table, result, test.names),
        }

    def _refuse(self, error: UserError) -> None:
        self.refuse(error, _("The targets will appear here."))
