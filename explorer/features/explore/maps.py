"""From a state to a map's Scene, in four stages: `place_words`, measuring, `colour_words` and `map_scene`.

The window runs each stage as a job, and shows what it has so far. `draw_map` runs them in a row.
"""

from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from explorer.drawing.camera import Box
from explorer.drawing.scene import CROWDED, Categories, Cloud, Scene
from explorer.features.explore.colourings import COLOURINGS, Source, colours_of, marked_rows
from explorer.features.explore.open_space import Answer, OpenSpace
from explorer.features.explore.regions import region_names, regions_summary, renamed_regions
from explorer.features.explore.state import GROUP_COLOURING, ExploreState, MapState, Marks
from explorer.projection.pca import Rotation, screen_axes
from explorer.projection.word_map import Runner, WordMap, run_here
from explorer.space.estimates import sign_explained, with_signs
from explorer.space.spelling import caseless
from explorer.space.text_space import TextSpace
from explorer.space.word_lists import find_listed
from trainers.base.errors import UserError, counted, quoted
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _, joined

_LONGEST_SUBJECT = 60
_MARKED_NEIGHBOURS = 10


class FinishedMap(NamedTuple):
    scene: Scene
    note: str  # on any words that were left out
    word_map: WordMap
    marks: Marks


def draw_map(opened: OpenSpace, state: ExploreState, marks: Marks, report: Report = silent) -> FinishedMap:
    """Return the map that the window ends on for the same state."""
    if state.colouring in COLOURINGS and COLOURINGS[state.colouring].uses_answer and not state.query:
        raise UserError(
            _(
                "Colouring by {colouring} needs a word to compare with. Give one to highlight.",
                colouring=state.colouring,
            )
        )
    answer = opened.look_up(state.query, _MARKED_NEIGHBOURS) if state.query else None
    word_map, note = place_words(opened, state.map, state.query, report)
    word_map = opened.measured(word_map, report)
    cloud = colour_words(Source(opened, word_map, answer, marks.groups, report, state.region_detail), state.colouring)
    subject = state.map.scope.subject(with_signs(state.query, opened.space))
    scene = map_scene(word_map, cloud, answer, subject, state, marks)
    notes = [note]
    if answer and not (answer.is_list and state.map.scope.words):
        notes.append(answer.reading.note)
    if answer and not answer.is_list and not scene.chosen and not isinstance(opened.space, TextSpace):
        notes.append(_("{name} is not among the mapped words, so it is not marked.", name=quoted(answer.name)))
    notes += _notes_on_marks(word_map, marks, state.colouring, set(state.map.scope.words))
    assert cloud.regions
    applied = renamed_regions(word_map, cloud.regions, marks.renames)
    notes += [_("No region is named {name}.", name=quoted(one.old)) for one in marks.renames if one not in applied]
    return FinishedMap(scene, joined(" ", filter(None, notes)), word_map, marks)


def place_words(
    opened: OpenSpace, state: MapState, query: str, report: Report = silent, run_slow: Runner = run_here
) -> tuple[WordMap, str]:
    """Choose the words and project them. Return their map, and a note on any that were left out.

    A map that converges is reported on the way, as previews. One that cannot be interrupted is given to `run_slow`.
    """
    space, rows, note = opened.choose_words(state.scope, query, report)

    def report_drafts(progress: Progress) -> None:
        if isinstance(progress.preview, np.ndarray):
            draft = WordMap(space, rows, progress.preview, state.options, stopped_at=progress.fraction)
            progress = progress._replace(preview=draft)
        report(progress)

    return opened.word_map(rows, state.options, report_drafts, run_slow, space), note


def colour_words(source: Source, colouring: str | None) -> Cloud:
    """Return a map's coloured points and its regions. All that is slow is done now, and not at the first paint."""
    word_map = source.word_map
    colours, legend = colours_of(source, colouring)
    words = word_map.space.words
    points = word_map.points[:, :2] if word_map.is_3d else word_map.points
    parts = np.array_split(word_map.rows, 1 + len(points) // 50_000)  # so that other threads get a turn
    cloud = Cloud(
        points,
        [words[row] for part in parts for row in part.tolist()],
        colours,
        legend,
        texts=_texts_of(word_map),
        regions=source.regions() if colouring and not source.is_draft else None,
        unlabelled=word_map.places(word_map.space.rows(source.opened.unlabelled)),
    )
    _cached = cloud.layered, cloud.sizes, cloud.bounds, cloud.is_short_token, cloud.members
    if len(points) > CROWDED and not word_map.is_3d and not cloud.has_areas:
        _cached_shading = cloud.density
    return cloud


def _texts_of(word_map: WordMap) -> list[str]:
    space = word_map.space
    return [space.texts[row] for row in word_map.rows.tolist()] if isinstance(space, TextSpace) else []


def map_scene(
    word_map: WordMap, cloud: Cloud, answer: Answer | None, subject: str, state: ExploreState, marks: Marks
) -> Scene:
    """Return a map with everything that is marked on it. `subject` says which words these are, for the title.

    A point that several spellings share is labelled with the one that is chosen, pinned or listed.
    """

    def places(words: Sequence[str]) -> tuple[int, ...]:
        space = word_map.space
        rows = space.rows(words) if space.whole is space else marked_rows(space, words)  # a part has New York as typed
        found = (word_map.place(row) for row in rows.tolist())
        return tuple(place for place in found if place is not None)

    chosen = answer.reading.marked if answer else []
    related = [match.word for match in answer.matches[:_MARKED_NEIGHBOURS]] if answer and not answer.is_list else []
    pinned = word_map.places(marked_rows(word_map.space, marks.pinned)).tolist()
    marked = places(chosen)
    if answer and answer.is_list and len(marked) == len(chosen) and len(answer.words) == len(word_map.rows):
        marked = ()  # the map is of just that list
    is_asked_for = bool(np.isin(marked, cloud.unlabelled).any())
    neighbours = tuple(point for point in places(related) if is_asked_for or point not in cloud.unlabelled)
    names = []
    caption = joined(" · ", [word_map.summary(), *_notes_on_new_words(word_map)])
    shows_regions = cloud.has_region_colours or cloud.is_crowded  # a large map needs them to be read
    if cloud.regions and shows_regions:
        names = region_names(word_map, cloud.regions, marks.renames) if state.cluster_names else []
        caption = joined(" · ", filter(None, (caption, regions_summary(word_map, cloud.regions))))
    if neighbours and state.map.scope.kind == "around":
        caption = joined(" · ", (caption, _("rings mark the {count} nearest", count=len(neighbours))))
    can_be_shaded = cloud.has_areas or isinstance(cloud.legend, Categories)  # grey would falsify a ramp
    x_label = y_label = ""
    if word_map.variance and not word_map.is_3d:
        x_label, y_label = (
            _("Component {number} ({share:percent} of the variance)", number=number, share=share)
            for number, share in zip(word_map.options.components, word_map.variance, strict=True)
        )
    if state.colouring == GROUP_COLOURING and len(cloud.points) <= CROWDED:
        cloud = _in_typed_case(cloud, state.map.scope.words)
        subject = subject or _names_of_groups(marks, state.map.scope.words)
    scene = Scene(
        cloud=_as_asked(word_map, cloud, [*chosen, *marks.pinned, *state.map.scope.words]),
        chosen=marked,
        related=neighbours,
        landmarks=places(word_map.landmarks),
        pinned=tuple(pinned),
        labels_all=state.map.scope.kind == "list",
        region_names=names,
        shaded=state.shading and shows_regions and can_be_shaded,
        title=joined(" · ", filter(None, (word_map.space.name, subject, word_map.method))),
        caption=caption,
        stretch_note="" if word_map.is_3d else _("stretched on one axis to make room for the labels"),
        x_label=x_label,
        y_label=y_label,
    )
    return _rotated(scene, word_map, state.rotation) if word_map.is_3d else scene


def _names_of_groups(marks: Marks, mapped: Sequence[str]) -> str:
    """Name the groups that a map was made of, or count them if they are many."""
    listed = set(mapped)
    groups = [group for group in marks.groups if group.words and listed.issuperset(group.words)]
    if not listed.issubset(word for group in groups for word in group.words):
        return ""
    names = ", ".join(group.name for group in groups)
    return names if len(names) <= _LONGEST_SUBJECT else counted(len(groups), "group")


def _notes_on_new_words(word_map: WordMap) -> list[str]:
    """Say for a caption that some of the points are not vectors of the space's own."""
    whole = word_map.space.whole
    words = () if whole is word_map.space else word_map.space.words
    notes = sign_explained(words, whole)
    if any(whole.parts(word) and not whole.is_one_entry(word) for word in words):
        notes.append(_("a phrase is the mean of its words"))
    return notes


def _notes_on_marks(word_map: WordMap, marks: Marks, colouring: str, listed: Container[str]) -> list[str]:
    grouped = [word for group in marks.groups for word in group.words]
    space = word_map.space
    unlisted = [word for word in (*marks.pinned, *grouped) if word not in listed]  # the map's own note has the rest
    known, note = find_listed(space.whole, unlisted)
    notes = [note]
    mapped = set(word_map.rows.tolist())
    if unmapped := {word for word in known.values() if mapped.isdisjoint(space.rows([word]).tolist())}:
        notes.append(_("Marked but not among the mapped words: {words}.", words=counted(len(unmapped), "word")))
    if marks.groups and colouring != GROUP_COLOURING:
        notes.append(_("Groups are shown only when the colour is “groups”."))
    return notes


def _as_asked(word_map: WordMap, cloud: Cloud, asked: Sequence[str]) -> Cloud:
    space = word_map.space
    if not any(word in space.aliases for word in asked):
        return cloud
    spellings = {space.row(word): word for word in reversed(asked) if word in space}
    return cloud.relabelled([spellings.get(row, space.words[row]) for row in word_map.rows.tolist()])


def _in_typed_case(cloud: Cloud, typed: Sequence[str]) -> Cloud:
    """Label the paris of a space in lower case as Paris, if that is how a group lists it."""
    own = set(cloud.words)
    cases = {caseless(word): word for word in reversed(typed) if word not in own}
    if own.isdisjoint(cases):
        return cloud
    return cloud.relabelled([word if word in typed else cases.get(word, word) for word in cloud.words])


def _rotated(scene: Scene, word_map: WordMap, rotation: Rotation) -> Scene:
    """Turn a map without perspective, so that it stays to scale, and in a frame that does not change."""
    assert word_map.variance
    steps = screen_axes(rotation)
    reach = word_map.reach
    axes = zip(word_map.options.components, word_map.variance, (reach * steps).tolist(), strict=True)
    return replace(
        scene,
        cloud=scene.cloud.moved(word_map.points @ steps),
        axes=tuple(
            (_("Component {number} ({share:percent})", number=number, share=share), (x, y))
            for number, share, (x, y) in axes
        ),
        extent=Box(-reach, -reach, reach, reach),
        caption=_(
            "{caption} · turned {turn:g}°, tilted {tilt:g}°",
            caption=scene.caption,
            turn=rotation[0],
            tilt=rotation[1],
        ),
    )
