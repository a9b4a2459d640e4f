"""Draws the state of Senses in the panes and the panel, and turns what the user does there into edits of it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.drawing.page.sheets import Vectors
from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.models.opening import ELMO, default_model, has_input_table, model_name, recommended_for
from explorer.features.senses.guessing import pasted_lines
from explorer.features.senses.occurrences import find_all
from explorer.features.senses.scenes import pair_cosines, pair_scene, parting_scene
from explorer.features.senses.senses import (
    Reading,
    StaticView,
    cosine_table,
    induce_senses,
    landing,
    newcomers,
    sentence_table,
    sentence_vectors,
    static_view,
)
from explorer.features.senses.sentences import Found, extended, matched, ready_uses, tidied
from explorer.features.senses.state import Finder, Look, SenseOptions, SensesForm, SensesState, Uses
from explorer.formats.fingerprints import last_part
from explorer.formats.table import Table
from explorer.gui.jobs.failures import Fault
from explorer.gui.jobs.runner import Query
from explorer.gui.language import tr
from explorer.gui.session.session import Session
from explorer.gui.session.text_models import TextModels
from explorer.gui.widgets.basics import Segments, button, column, row, strip
from explorer.gui.widgets.form_binding import FormBinding
from explorer.gui.widgets.model_box import ModelBox
from explorer.gui.widgets.notice import Action, Notice
from explorer.gui.widgets.plot_view import PlotView
from explorer.gui.widgets.presenting import controls
from explorer.gui.workspaces.base import Tables, Workspace, has_table_ending
from explorer.gui.workspaces.senses.answer import Answer
from explorer.gui.workspaces.senses.pane import CANCELLED, Pane, PaneView
from explorer.gui.workspaces.senses.panel import SensePanel
from explorer.gui.workspaces.senses.sources import SourceBar
from explorer.space.expression import looks_like_a_sum
from trainers.base.concealing import is_path
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Report
from trainers.base.wording import _, joined
from trainers.text_model import Ability

_OPENING = "bank"
_CHANGED = _("These senses have your edits.")
_MOVED = _("The sentences that you added are now under “my own sentences…”.")
_ELMO_TOP = 2  # its highest layer
_LIST_WIDTH = 330
_SENTENCE = 4  # words, from which the box at the top is taken to hold a sentence


class Senses(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._drawn: SensesState | None = None  # it lags behind the store while the workspace is hidden
        self._opening = ready_uses(_OPENING)  # a look at it is no change to the project
        self._loaded_model = ""  # the state's, or if it names none, the default
        self._may_inherit = False  # the sentences are new, and may overlap some that the user has edited
        self._is_loading = False
        self._selected: tuple[int, ...] = ()
        self._pair: tuple[int, int] | None = None
        self._fallback = ""  # the bundled space that the static vector is from, if not from the open one
        self._finding = Query(session.jobs)
        self._clustering = Query(session.jobs)
        self._static = Query(session.jobs)
        self.sources = SourceBar(session, self._lines)
        self.notice = Notice()
        self.answer = Answer()
        self.panel = SensePanel()
        self.first = Pane(session, ModelBox(session, Ability.CONTEXT, _("Model"), ELMO))
        self.second = Pane(session, ModelBox(session, Ability.CONTEXT, _("Second model"), none=_("(no second model)")))
        self.compare_button = button(
            _("Two models"), self._compare, tip=_("A second model beside the first, on the same sentences.")
        )
        self.compare_button.setCheckable(True)
        self.table_button = button(_("Open this model's vocabulary as a space"), self._open_table, role="link")
        self.plot = self.first.map
        self.views = Segments({"maps": _("Map"), "heat": _("Cosines")}, snug=True)
        self.views.show_choice("maps")
        self._panes = row(spacing=1)
        for pane in (self.first, self.second):
            self._panes.addWidget(pane, 1)
        top = strip(self.sources, self.views, self.compare_button, role="top")
        main = column(self.notice, self._panes, spacing=0)
        main.setStretch(1, 1)
        self.arrange(main, column(self.panel, self.table_button), top=controls(top))
        self._show_second(False)
        self.views.chosen.connect(self._show_views)
        self._binding = FormBinding(session, SensesForm)
        self._binding.bind_text("sentence", self.panel.new)
        self.sources.asked.connect(self._find)
        self.sources.pasted.connect(lambda text: self._edit(replace(self.state, typed=text)))
        self.first.options_chosen.connect(lambda options: self._edit(replace(self.state, options=options)))
        self.second.options_chosen.connect(lambda options: self._edit(replace(self.state, second_options=options)))
        self.first.look_chosen.connect(lambda look: self._edit(replace(self.state, look=look)))
        self.second.look_chosen.connect(lambda look: self._edit(replace(self.state, second_look=look)))
        for pane in (self.first, self.second):
            pane.shown.connect(self._show_results)
            pane.models.changed.connect(self._take_models)
            pane.map.point_clicked.connect(lambda point: self._select([point]))
            pane.map.points_lassoed.connect(self._lasso)
            pane.pair_clicked.connect(lambda row, column: self._select(list(dict.fromkeys([row, column]))))
            self.answer.sentences.pointed.connect(pane.point_at)
        self.answer.sentences.chosen.connect(self._select)
        self.answer.sentences.renamed.connect(self._rename)
        self.panel.labels_wanted.connect(self._take_labels)
        self.panel.elmo_wanted.connect(lambda: self.first.models.choose(ELMO))
        self.panel.recommended_wanted.connect(lambda: self.first.models.fetch(recommended_for(self.uses.text)))
        self.panel.count.activated.connect(self._take_count)
        self.panel.reassigned.connect(self._reassign)
        self.panel.clustering_wanted.connect(self._cluster_again)
        self.panel.new.returnPressed.connect(lambda: self._add_sentence(self.panel.new.text()))
        self.panel.static.word_clicked.connect(lambda word: self._in_its_space(partial(self.follow, word)))
        self.panel.static.word_menu.connect(
            lambda word, at: self._in_its_space(partial(session.navigation.word_menu.emit, word, at))
        )

    @property
    def state(self) -> SensesState:
        """The state that is on the screen."""
        return self._drawn or self.session.store.bench.senses

    @property
    def uses(self) -> Uses:
        return self.state.shown or self._opening

    @property
    def _settled(self) -> SensesState:
        """The state with the opening example and its model written out, as an edit starts from it."""
        return self._written_out(self.state)

    def _written_out(self, state: SensesState) -> SensesState:
        if not state.model:
            state = replace(state, model=self._loaded_model, follows_default=True)
        return replace(state, shown=state.shown or self._opening)

    def refresh(self) -> None:
        self._binding.draw()
        if self.session.store.bench.senses != self._drawn:
            self._load(self.session.store.bench.senses)
        opened = self.session.spaces.current
        word = self.uses.word
        if not opened or not self._static.is_new((opened, word)):
            return
        panel = self.panel

        def show(static: StaticView) -> None:
            self._fallback = static.fallback
            said = (
                _("{name} has one vector for all of these uses. Its neighbours:")
                if static.matches
                else _("{name} has no vector for it.")
            )
            panel.static_title.setText(said.format(name=visible(static.space.name, 40)))
            panel.static.show_words([match.word for match in static.matches])
            for widget in (panel.strip, panel.static):
                widget.setVisible(bool(static.matches))
            if static.matches:
                panel.strip.show_vector(static.space.vector(static.spelling))

        self._static.start(
            lambda _report: static_view(opened, word), show, lambda _error: show(StaticView(opened.space, "", []))
        )

    def _load(self, state: SensesState) -> None:
        """Show a state that was made elsewhere, as by undo or by opening a project."""
        self._drawn = state
        self._clear_selection()
        self._finding.drop()
        self._clustering.drop()
        self.notice.hide()
        model = state.model or default_model(self.uses.text)
        if model != self._loaded_model:
            self._opening = self._opening.without_senses()
        self._loaded_model = model
        self._show_models()
        self.sources.show_kept(self.uses.word, state.source_kind)
        self._draw()

    def _show_models(self) -> None:
        state = self.state
        wanted = state.model or self._loaded_model, state.second
        TextModels.of(self.session).outside += filter(is_path, wanted)
        self._is_loading = True
        self._show_second(bool(state.second))
        for pane, origin in zip((self.first, self.second), wanted, strict=True):
            if pane.models.origin != origin:
                pane.models.choose(origin)
            if pane.models.origin != origin:
                self.notice.say(
                    _(
                        "The model {model_name} is not here. Add it, to see the map as it was.",
                        model_name=quoted(model_name(origin)),
                    ),
                    problem=True,
                )
        self._is_loading = False

    def _edit(self, state: SensesState, *, is_step: bool = True) -> None:
        """Give the store that state, and draw it. Only a step can be undone by itself."""
        store = self.session.store
        if self._is_loading or self._drawn != store.bench.senses:  # it would overwrite what it has yet to load
            return
        before = self._settled
        self._drawn = state = self._written_out(state)
        if is_step:
            store.edit_bench(senses=state)
        else:
            store.amend_bench(senses=state)
        if (state.model, state.second) != (before.model, before.second):
            self._clustering.drop()
            self._show_models()
        self._draw()

    def _draw(self) -> None:
        state = self.state
        uses = self.uses
        self.panel.count.setCurrentIndex(state.options.count)
        chosen = self._selected, self._pair
        self.first.show_view(PaneView(uses, state.newcomers, state.options, state.look, *chosen))
        self.second.show_view(PaneView(uses, state.newcomers, state.second_options, state.second_look, *chosen))
        self._show_results()

    def _take_models(self) -> None:
        if self._is_loading:
            return
        before = self._settled
        origin = self.first.models.origin
        if origin != before.model:
            self.notice.hide()
        self._edit(before.with_models(origin, self.second.models.origin, default_model(self.uses.text)))
        if origin != before.model and before.is_edited and self.state.model == origin:
            question = _(
                "You have edited these senses, so they are kept. Find them again with {model}?",
                model=model_name(origin),
            )
            self.notice.say(question, [(_("Find them again"), self._forget_edits), (_("Keep mine"), self.notice.hide)])

    def _take_count(self, count: int) -> None:
        self._edit(replace(self.state, options=replace(self.state.options, count=count)))
        self._cluster_again(is_step=False)

    def _in_its_space(self, act: Callable[[], object]) -> None:
        """A neighbour from a bundled space can be followed only once that is the open one."""
        if self._fallback and self._fallback not in self.session.spaces.in_use:
            self.session.spaces.open(self._fallback, then=act)
            return
        if self._fallback:
            self.session.spaces.choose(self._fallback)
        act()

    def query_text(self) -> str:
        stored = self.session.store.bench.senses
        if stored == self._drawn:
            return self.sources.word
        return stored.shown.word if stored.shown else _OPENING

    def take_query(self, text: str) -> bool:
        """Take a word, a sentence that holds the word that is showing, or pasted lines."""
        text = text.strip()
        self.sources.draft = ""
        is_long = len(text.split()) >= _SENTENCE
        if len(lines := pasted_lines(text)) > 1:
            self.sources.add_typed(lines)
        elif is_long and find_all(self.uses.word, [text])[0]:
            self._add_sentence(text)
        elif looks_like_a_sum(text):
            return False
        else:
            self.sources.study(text)
        return True

    def note_query(self, text: str) -> None:
        self.sources.draft = text.strip()

    def focus_results(self) -> None:
        self.answer.sentences.setFocus()

    def take_files(self, paths: Sequence[Path]) -> bool:
        documents = (".txt", ".md", ".docx", ".odt", ".pdf", ".epub", ".html", ".htm", ".xml", ".conllu")
        if are_texts := all(has_table_ending(path, *documents) for path in paths):
            self.sources.use_files(paths)
        return are_texts

    def receive(self, origin: str) -> None:
        self.refresh()
        TextModels.of(self.session).outside.append(origin)
        self.first.models.choose(origin)

    def show_example(self, title: str, *readers: tuple[str, SenseOptions]) -> None:
        """Show a ready word under the default model, or in a pane for each of one or two models with their options."""
        self.refresh()
        uses = ready_uses(title)
        default = default_model(uses.text)
        model, options = readers[0] if readers else (default, SenseOptions())
        second, second_options = readers[1] if readers[1:] else ("", SenseOptions())
        state = self._settled.with_sentences(uses, default).with_models(model, second, default)
        state = replace(state, options=options, second_options=second_options, look=Look(), second_look=Look())
        self._finding.drop()
        self._clustering.drop()
        self._clear_selection()
        self.notice.hide()
        self.sources.show_kept(uses.word, "ready")
        self._edit(replace(state, source="ready", follows_default=True))

    def take_word(self, word: str, use: str) -> None:
        self.come_forward()
        self.sources.study(word)

    def plots(self) -> dict[str, PlotView]:
        found = {_("Map"): self.first.map, _("Heat map"): self.first.heat, _("Separation by layer"): self.panel.curve}
        if self.second.layer:
            found |= {_("Second map"): self.second.map, _("Second heat map"): self.second.heat}
        if self._pair and self.first.reading:
            found[_("The pair's cosines")] = self.panel.pairs[0]
        return found

    def vectors_of(self, plot: PlotView) -> Vectors | None:
        layers = [pane.layer for pane in (self.first, self.second) if pane.map is plot and pane.layer]
        return sentence_vectors(layers[0], len(self.uses.places)) if layers else None

    def tables(self) -> Tables:
        uses = self.uses
        tables = Tables()
        if not uses.labels:
            return tables
        titles = [(_("Sentences"), _("Cosines")), (_("Sentences, second model"), _("Cosines, second model"))]
        for (sentences, cosines), pane in zip(titles, (self.first, self.second), strict=True):
            if pane.heat_layer:
                tables[sentences] = partial(sentence_table, uses, pane.points)
                tables[cosines] = partial(cosine_table, uses, pane.heat_layer)
        rows = [(name, layer, value) for name, values in self._curves() for layer, value in enumerate(values)]
        tables[_("Separation by layer")] = partial(Table, ("model", "layer", "silhouette"), rows)
        if self._pair:
            pairs = [
                (reading.title, layer, *figures)
                for reading in self._readings()
                for layer, figures in enumerate(pair_cosines(reading.layers, reading.count, self._pair))
            ]
            tables[_("The pair's cosines")] = partial(Table, ("model", "layer", "cosine", "mean of all pairs"), pairs)
        return tables

    def _lines(self) -> list[str]:
        return list(dict.fromkeys(one.text for one in self.uses.occurrences))

    def _find(self, work: Callable[[Report], Found]) -> None:
        self._finding.start(work, self._take_found, self._refuse_source)

    def _refuse_source(self, error: UserError) -> None:
        if isinstance(error, Fault):
            self.notice.refuse(error)
            return
        remedy: Action = _("Use the bundled sentences"), partial(self.sources.choose, "ready")
        if self.sources.kind in ("ready", "collection"):
            remedy = _("Paste my own…"), partial(self.sources.choose, "typed")
        self.notice.say(str(error), [remedy], problem=True)

    def _take_found(self, found: Found) -> None:
        uses, remarks = found
        self.sources.word = uses.word  # a file may have brought its own
        before = self._settled
        state = replace(before.with_sentences(uses, default_model(uses.text)), source=self.sources.kind)
        actions: list[Action] = []
        if state.is_edited:
            remarks = [*remarks, _CHANGED]
            actions.append((_("Discard them"), self._forget_edits))
        if state.typed != before.typed:
            remarks = [*remarks, _MOVED]
        self.notice.say(joined("\n", remarks), actions)
        self._clear_selection()
        self._clustering.drop()
        self._may_inherit = True
        self._edit(state)

    def _readings(self) -> list[Reading]:
        return [pane.reading for pane in (self.first, self.second) if pane.reading]

    def _curves(self) -> list[tuple[str, list[float]]]:
        return [(one.title, one.silhouettes(self.uses.labels)) for one in self._readings() if self.uses.labels]

    def _show_results(self) -> None:
        """Show what depends on the models' readings. Sentences that have no senses yet are given some."""
        state = self.state
        uses = self.uses
        reading = self.first.reading
        if reading and not uses.labels and not self._clustering.is_running:
            edits = (extended(uses, one, reading.combined) for one in reversed(state.edited) if one.word == uses.word)
            if self._may_inherit and (carried := next(filter(None, edits), None)):
                self._edit(state.with_edit(carried), is_step=False)
                return
            self._cluster(state.options.at_usual_layer(), is_step=False)
        self.answer.show_senses(uses, reading, state.is_edited)
        self.answer.sentences.show_chosen(self._selected)
        curves = self._curves() if len(uses.names) > 1 else []
        self.panel.curve.show_scene(parting_scene(uses.word, curves) if curves else Scene())
        self.panel.curve.setVisible(bool(curves))
        origin = self.first.models.origin
        self.panel.show_choices(uses, origin, recommended_for(uses.text))
        self.table_button.setVisible(has_input_table(origin))
        self._show_selection()

    def _show_selection(self) -> None:
        uses = self.uses
        layer = self.first.layer
        selected = self._selected if uses.labels and layer else ()
        pair = self._pair if selected else None
        nearest = landing(uses, layer, selected[0]) if layer and len(selected) == 1 else None
        self.panel.show_chosen(uses, uses.rows(self.state.newcomers), selected, pair, nearest)
        for pane, plot in zip((self.first, self.second), self.panel.pairs, strict=True):
            plot.setVisible(bool(pair and pane.reading))
            if pair and (reading := pane.reading):
                cosines = pair_cosines(reading.layers, reading.count, pair)
                plot.setFixedHeight(90 + 17 * len(cosines))
                plot.show_scene(pair_scene(cosines, reading.title, pane.number))

    def _cluster_again(self, *, is_step: bool = True) -> None:
        self._cluster(replace(self.state.options, layer=self.first.number), is_step=is_step)

    def _cluster(self, options: SenseOptions, *, is_step: bool) -> None:
        reading = self.first.reading
        if not reading:
            return
        asked = self.uses
        origin = self.first.models.origin
        options = replace(options, direction=reading.direction)
        finder = Finder(model=last_part(origin) if is_path(origin) else origin, options=options)

        def work(report: Report) -> Uses:
            return induce_senses(asked, reading, options)

        def done(found: Uses) -> None:
            state = self.state
            before = self.uses  # which the user may have edited meanwhile
            senses = matched(replace(found, found_by=finder), before, state.typed_names)
            if not state.shown and not is_step:
                self._opening = senses
                self._draw()
                return
            if state.is_edited:
                undo: Action = _("Undo"), partial(self._restore, before)
                self.notice.say(_("Found {senses}.", senses=counted(len(found.names), "sense")), [undo])
            has_typed_name = state.is_edited and not set(senses.names).isdisjoint(state.typed_names)
            self._edit(state.with_edit(senses) if has_typed_name else state.without_edit(senses), is_step=is_step)

        def stopped(news: str | UserError = CANCELLED) -> None:
            if not self.uses.labels:
                self.first.say(news)
            elif isinstance(news, UserError):
                self.notice.refuse(news)

        self._clustering.start(work, done, stopped, cancelled=stopped)

    def _clear_selection(self) -> None:
        self._selected = ()
        self._pair = None

    def _select(self, points: Sequence[int]) -> None:
        """Two that are chosen together, or one after the other, are compared."""
        earlier = self._selected
        self._selected = tuple(points)
        self._pair = None
        if len(points) == 2:
            self._pair = points[0], points[1]
        elif len(points) == len(earlier) == 1 and points[0] != earlier[0]:
            self._pair = points[0], earlier[0]
        self._draw()

    def _lasso(self, points: Sequence[int]) -> None:
        self._select([point for point in points if point < len(self.uses.labels)])

    def _restore(self, uses: Uses) -> None:
        self.notice.hide()
        self._edit(self.state.with_edit(uses))

    def _forget_edits(self) -> None:
        """Let the model find the senses afresh. Edits of overlapping sentences are not carried over either."""
        self.notice.hide()
        self._may_inherit = False
        self._edit(self.state.without_edit(self.uses.without_senses()))

    def _take_labels(self) -> None:
        uses = self.uses
        self._edit(self.state.with_edit(replace(uses.without_senses(), labels=uses.given, names=uses.given_names)))

    def _rename(self, sense: int, name: str) -> None:
        names = list(self.uses.names)
        typed_names = set(self.state.typed_names) - {names[sense]} | {name}
        names[sense] = name
        state = self.state.with_edit(replace(self.uses, names=tuple(names)))
        self.session.store.typed.emit()
        self._edit(replace(state, typed_names=tuple(sorted(typed_names))))

    def _reassign(self, sense: int) -> None:
        names = list(self.uses.names)
        if sense == len(names):
            names.append(tr(_("sense {sense}", sense=sense + 1)))
        labels = [sense if at in self._selected else old for at, old in enumerate(self.uses.labels)]
        self._edit(self.state.with_edit(tidied(self.uses, labels, names)))

    def _add_sentence(self, text: str) -> None:
        if not text.strip():
            return
        try:
            found = newcomers(self.uses.word, text)
        except UserError as error:
            self.notice.refuse(error)
            return
        self.notice.hide()
        if text == self.panel.new.text():
            self.panel.new.clear()
        self._pair = None
        state = self.state
        self._selected = (len(self.uses.rows(state.newcomers)),)
        self._edit(replace(state, newcomers=(*state.newcomers, *found)))

    def _show_second(self, is_on: bool) -> None:
        """Two panes need the list's room, so it moves to the side."""
        self.compare_button.setChecked(is_on)
        if self.answer.parent() and is_on != self.second.isHidden():
            return
        self.second.setVisible(is_on)
        if is_on:
            self._panes.removeWidget(self.answer)
            self.panel.shelf.addWidget(self.answer)
        else:
            self.panel.shelf.removeWidget(self.answer)
            self._panes.insertWidget(0, self.answer, 1)
        self.answer.setMinimumSize(230, 400 if is_on else 0)
        self.answer.setMaximumWidth(_LIST_WIDTH)

    def _compare(self) -> None:
        state = self._settled
        second = ""
        options = SenseOptions()
        if self.compare_button.isChecked():
            offered = TextModels.of(self.session).on_offer(Ability.CONTEXT)
            others = [origin for origin in (ELMO, *reversed(offered)) if origin != self.first.models.origin]
            second = next(iter(others), ELMO)
            if not others:  # it is the only model there is, so compare it with its own half
                options = SenseOptions(direction="forward", layer=_ELMO_TOP)
        self._edit(replace(state, second=second, second_options=options, second_look=Look()))

    def _show_views(self, key: str) -> None:
        for pane in (self.first, self.second):
            pane.map.setVisible(key == "maps")
            pane.heat.setVisible(key == "heat")

    def _open_table(self) -> None:
        self.session.spaces.open(
            self.first.models.origin, then=partial(self.session.navigation.workspace_wanted.emit, "explore")
        )
