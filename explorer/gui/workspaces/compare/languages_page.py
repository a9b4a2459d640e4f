"""Two languages on one map: the dictionary, how well it aligns them, and a word's neighbours in each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from explorer.drawing.scene import Scene
from explorer.drawing.text import visible
from explorer.features.compare.dictionary import BUNDLED, find_pairs
from explorer.features.compare.state import MAPPED, CompareState
from explorer.features.compare.translation import Candidate, Lookup, Translation, translate
from explorer.features.compare.translation_figures import (
    around_scene,
    common_scene,
    lookup_table,
    shared_map_table,
    trials_table,
)
from explorer.formats.fingerprints import stamp
from explorer.formats.output_kinds import vector_outputs
from explorer.formats.writing import write_space
from explorer.gui.dialogs.files import ask_to_save, sparing_inputs
from explorer.gui.jobs.runner import Query
from explorer.gui.session.session import Session
from explorer.gui.widgets.basics import MARGIN, Segments, button, caption, column, framed, label, set_tip, strip
from explorer.gui.widgets.data_table import Cell, DataTable, Heading
from explorer.gui.widgets.options_form import FileField
from explorer.gui.widgets.presenting import controls
from explorer.gui.workspaces.base import Page, has_table_ending
from explorer.gui.workspaces.compare.editors import StateForm, edit, ending
from explorer.gui.workspaces.compare.results import Results
from explorer.space.space import Space
from trainers.base.errors import UserError
from trainers.base.progress import Report
from trainers.base.scores import as_score
from trainers.base.wording import _, joined
from trainers.text.items import on_disk


@dataclass(frozen=True, eq=False)
class _Found:
    key: object  # what the translation depends on
    translation: Translation
    common: Scene | None = None  # once it has been asked for
    lookup: Lookup | None = None
    scene: Scene = field(default_factory=Scene)
    problem: UserError | None = None  # with the word


def _find(state: CompareState, spaces: Sequence[Space], key: object, before: _Found | None, report: Report) -> _Found:
    if before and before.key == key:
        found = _Found(key, replace(before.translation, options=state.translating), before.common)
    else:
        pairs = find_pairs(spaces[0], spaces[1], state.dictionary, report)
        found = _Found(key, translate(spaces[0], spaces[1], pairs, state.translating, report))
    translation = found.translation
    if state.mapped == "common":
        common = found.common or common_scene(translation, report)
        found = replace(found, common=common, scene=common)
    try:
        lookup = translation.look_up(state.word or translation.example(), state.side)
    except UserError as error:
        return replace(found, problem=error)
    if state.mapped == "common":
        chosen = tuple(at for at, word in enumerate(found.scene.cloud.words) if word == state.word)
        return replace(found, lookup=lookup, scene=replace(found.scene, chosen=chosen, has_passing_marks=True))
    return replace(found, lookup=lookup, scene=around_scene(translation, lookup, report))


def map_of(state: CompareState, spaces: Mapping[str, Space], report: Report) -> Scene:
    """Return the map of a named view. `spaces` has all that it compares, by their origins."""
    found = _find(state, [spaces[state.spaces[at]] for at in state.places], None, None, report)
    if found.problem and state.mapped != "common":
        raise found.problem
    return found.scene


class LanguagesPage(Page):
    has_results_in_panel = True

    def __init__(self, session: Session, results: Results) -> None:
        super().__init__(session)
        self._results = results
        self._found: _Found | None = None
        self._saving = Query(session.jobs)
        self.map = self.add_plot(_("Both languages"))
        self.mapped = Segments(MAPPED, snug=True)
        self.save = button(
            _("Open as one space…"), self._ask_to_save, tip=_("Save both languages as one space, and explore that.")
        )
        self.score = label(role="heading", wrap=True)
        self.facts = label(wrap=True)
        self._summary = framed(column(self.score, self.facts, spacing=3, margin=MARGIN), "top")
        self.dictionary = FileField(_("Dictionary"), _("A table with a word and its translation on each line."))
        self.word = label(role="heading", wrap=True)
        self.other = button("", self._change_side, role="link")
        self.table = DataTable(_("Neighbours in both languages"))
        self.table.setMinimumHeight(190)
        self.key = label(role="muted", wrap=True)
        self.form = StateForm(
            lambda: session.store.bench.compare.translating, lambda options: edit(session, translating=options)
        )
        main = column(self._summary, controls(strip(self.mapped, None, self.save, role="top")), self.map, spacing=0)
        main.setStretch(2, 1)
        panel = column(
            controls(self.dictionary), self.word, self.other, self.table, self.key, controls(self.form), spacing=6
        )
        panel.setStretch(3, 1)
        self.arrange(main, panel)
        self.mapped.chosen.connect(lambda key: edit(session, mapped=key))
        self.dictionary.edited.connect(lambda: edit(session, dictionary=self.dictionary.path))
        self.form.refused.connect(self.notice.refuse)
        self.table.word_clicked.connect(lambda word: self._look_up(word, self.table.currentIndex().column()))
        self.map.word_clicked.connect(self._take_mapped)

    def take_files(self, paths: Sequence[Path]) -> bool:
        """A table that is dropped here is the dictionary."""
        is_table = len(paths) == 1 and has_table_ending(paths[0], ".txt")
        if is_table and len(self.session.store.bench.compare.spaces) > 1:
            edit(self.session, dictionary=str(paths[0].absolute()))
            return True
        return False

    def refresh(self) -> None:
        state = self.session.store.bench.compare
        series = self._results.current.series
        spaces = [series.given[at] for at in state.places] if series and len(state.spaces) > 1 else []
        aligning = replace(state.translating, neighbours=1)  # the length of the lists leaves the alignment as it is
        key = spaces, state.dictionary, stamp(on_disk(Path(state.dictionary))) if state.dictionary else None, aligning
        self.mapped.show_choice(state.mapped)
        self.dictionary.show_path(state.dictionary)
        self.form.refresh()
        if not self.query.is_new(
            (key, state.translating, state.word, state.side, state.mapped, spaces or self._results.excuse)
        ):
            return
        if spaces:
            if not self._found or self._found.key != key:
                self.notice.hide()
                self.clear(_("Aligning the spaces") + "…")
            work = partial(_find, state, spaces, key, self._found)
            self.query.start(work, self._show, self._refuse, cancelled=self.show_stopped)
            return
        self.query.drop()
        self.clear(_("The words will appear here.") if len(state.spaces) < 2 else self._results.excuse)
        offer = [(_("Use English and Chinese"), self._use_bundled)]
        self.notice.say(_("Choose a space in each of two languages.") if len(state.spaces) < 2 else "", offer)

    def clear(self, message: str = "") -> None:
        super().clear(message)
        self._found = None
        self._summary.hide()
        self.save.setEnabled(False)
        self._list(None)

    def _look_up(self, word: str, side: int) -> None:
        edit(self.session, word=word, sided=(word, side))

    def _take_mapped(self, word: str) -> None:
        """A spelling that is on the map in both languages is taken in the one where it is commoner."""
        cloud = self.map.shown.cloud
        if cloud.words.count(word) == 1:
            self._look_up(word, int(cloud.colours[cloud.words.index(word)]))
        else:
            edit(self.session, word=word)

    def _change_side(self) -> None:
        assert self._found and self._found.lookup
        self._look_up(self._found.lookup.word, 1 - self._found.lookup.side)

    def _use_bundled(self) -> None:
        changes = {"spaces": ("english", "chinese"), "pair": (0, -1), "trained": None, "dictionary": "", "word": ""}
        edit(self.session, page="languages", mapped="common", **changes)

    def _refuse(self, error: UserError) -> None:
        self.clear(_("There is nothing to show."))
        offers = [(_("Choose a dictionary…"), self.dictionary.browse.click)]
        if self.session.store.bench.compare.dictionary:
            offers.append((_("Use none"), self.dictionary.remove.click))
        self.notice.refuse(error, others=offers)

    def _show(self, found: _Found) -> None:
        self._found = found
        translation = found.translation
        precision = translation.precision
        self.score.setText(
            _(
                "Precision at 1: {top:percent}, and at 5: {top_five:percent}",
                top=precision.at_1,
                top_five=precision.at_5,
            )
        )
        low, high = precision.interval(precision.at_1)
        set_tip(self.score, _("The 95% interval of the first is {low:percent} to {high:percent}.", low=low, high=high))
        credit = [_("That dictionary is bundled, and model-labelled.")] if translation.pairs.name == BUNDLED else []
        self.facts.say(joined(" ", [translation.verdict, translation.source, *credit]))
        self._summary.show()
        self.save.setEnabled(True)
        if found.problem:
            self.notice.refuse(found.problem, lambda _wrong, word: edit(self.session, word=word))
        else:
            self.notice.say(joined(" ", translation.warnings), problem=True)
        self.map.show_scene(found.scene)
        self._list(found)
        self.exports = {_("Held-out words"): partial(trials_table, translation)}
        if found.lookup:
            self.exports[_("Neighbours")] = partial(lookup_table, translation, [found.lookup])
        if len(found.scene.cloud.points):
            self.exports[_("Coordinates")] = partial(shared_map_table, found.scene)

    def _list(self, found: _Found | None) -> None:
        if not (found and found.lookup):
            self.word.setText(_("No word yet"))
            self.table.show_items([], [], _cells)
            self.key.clear()
            self.other.hide()
            return
        lookup = found.lookup
        self.word.setText(visible(lookup.word, 60))
        other = found.translation.sides[1 - lookup.side]
        self.other.setText(_("Take it as a word of {name}", name=caption(other.label, 20)))
        self.other.setVisible(lookup.word in other.space)
        headings = [Heading(ending(name, 14), visible(name), stretches=True) for name in found.translation.labels]
        self.table.show_items(headings, list(zip_longest(*lookup.lists)), _cells)
        key = [
            _(
                "The number is the cosine. The other language is ranked by CSLS, which discounts words that are near "
                "everything."
            )
        ]
        if any(one.in_dictionary for own in lookup.lists for one in own):
            key.append(_("• marks what the dictionary gave."))
        self.key.setText(joined(" ", key))

    def _ask_to_save(self) -> None:
        assert self._found
        translation = self._found.translation
        kinds = {".npz": _("NumPy archive"), ".csv": _("Table, with the language of each word")}
        ask_to_save(self, _("Open as one space"), "+".join(translation.labels), kinds, partial(self._save, translation))

    def _save(self, translation: Translation, path: Path) -> None:
        session = self.session

        def done(_warnings: list[str]) -> None:
            session.spaces.open(str(path), then=partial(session.navigation.workspace_wanted.emit, "explore"))

        work = sparing_inputs(
            session, path, lambda report: write_space(translation.joint_space(), path, report), vector_outputs
        )
        self._saving.start(work, done, self.notice.refuse)


def _cells(pair: tuple[Candidate | None, ...]) -> list[Cell]:
    return [_cell(one) if one else Cell() for one in pair]


def _cell(one: Candidate) -> Cell:
    text = f"• {one.word}" if one.in_dictionary else one.word
    return Cell(
        text, note=as_score(one.cosine), tip=one.word, word=one.word, look="strong" if one.in_dictionary else ""
    )
