"""Tells what the user made, which must not be lost unasked, from ready examples and from looking around."""

from dataclasses import replace

from explorer.features.axes.examples import LAYOUTS, TESTS
from explorer.features.axes.state import AxesState, Following, Layout
from explorer.features.compare.state import CompareState
from explorer.features.predict.state import PredictForm
from explorer.formats import bundled
from explorer.project.codec import files_in
from explorer.project.forms import Forms
from explorer.project.project import Bench, Project, SpaceState
from explorer.projection.opening_map import opening_facts
from explorer.space.expression import looks_like_a_sum
from trainers.base.concealing import is_path


def holds_work(work: Project) -> bool:
    """Say whether anything was typed, pasted, marked, chosen from disk or slow to work out."""
    return any(space_holds_work(one.state) for one in work.spaces) or _bench_holds_work(work.bench)


def space_holds_work(state: SpaceState) -> bool:
    """Say the same of one space, whose state goes when it is closed."""
    analogy = state.analogy
    return map_holds_work(state) or any(map(analogy.is_own, ("expression", "expected", "pairs", "odd")))


def map_holds_work(state: SpaceState) -> bool:
    """Say the same of Explore. Looking up a word or a region is not work, but typing a sum is."""
    scope = state.map.scope
    is_lassoed = bool(state.selection) and not state.is_region_selected
    return bool(scope.words) or scope.is_filtered or is_lassoed or looks_like_a_sum(state.query) or _is_run(state)


def layout_holds_work(layout: Layout | None) -> bool:
    """Say whether an axis, or the list of words on the axes, is other than those of the ready examples."""
    if layout is None:
        return False
    ready_axes = {axis for ready in LAYOUTS.values() for axis in ready.axes}
    return not ready_axes.issuperset(layout.axes) or all(layout.words != ready.words for ready in LAYOUTS.values())


def _is_run(state: SpaceState) -> bool:
    """Say whether the map is a t-SNE or UMAP that the user asked for. A bundled space comes with one."""
    scope = state.map.scope
    options = state.map.options
    if options.is_pca or state.map == state.recalled_map:
        return False
    if state.space not in bundled.TITLES:
        return True
    count, opening = opening_facts(state.space)
    return options.relevant() != opening or (scope.kind == "top" and scope.count < count)


def _bench_holds_work(bench: Bench) -> bool:
    """A part that is added to the bench counts as work until it is left out here."""
    blank = Bench()
    rest = replace(
        bench,
        senses=bench.senses.only_own_work(),
        axes=_own_axes(bench.axes),
        compare=_own_comparison(bench.compare),
        forms=blank.forms,
    )
    return rest.without_looks() != blank or _forms_hold_work(bench.forms)


def _own_axes(axes: AxesState) -> AxesState:
    return replace(
        axes,
        layout=axes.layout if layout_holds_work(axes.layout) else None,
        test=None if axes.test in TESTS.values() else axes.test,
        earlier_tests=tuple(test for test in axes.earlier_tests if test not in TESTS.values()),
        following=replace(axes.following, subject=Following.subject),
    )


def _own_comparison(compare: CompareState) -> CompareState:
    spaces = compare.spaces if any(map(is_path, compare.spaces)) else ()
    compare = replace(compare, sided=CompareState.sided)
    usage = replace(compare.usage, word="", of_spaces=False)
    return replace(compare, spaces=spaces, pair=CompareState.pair, word="", mapped=CompareState.mapped, usage=usage)


def _forms_hold_work(forms: Forms) -> bool:
    """Choosing a method, a ready example or a model to try is only looking, as opening vectors is."""
    train = forms.train
    predict = forms.predict
    segmenter = forms.segmenter
    options = (
        train.reading,
        train.options,
        predict.sampling,
        forms.transfer.options,
        forms.segment.options,
        segmenter.options,
        forms.pretraining.options,
    )
    texts = (
        train.name,
        train.watched,
        train.vectors,
        predict.text.typed,
        predict.sequel,
        forms.senses.sentence,
        forms.segment.sentence.typed,
        segmenter.name,
        segmenter.templates,
        forms.bias.lines,
        forms.bias.sentence,
        forms.update.sentence,
        forms.update.similar,
    )
    files = files_in(replace(forms, predict=PredictForm(), segment=replace(forms.segment, model="")))
    return any(options) or any(text and text.strip() for text in texts) or any(map(is_path, files))
