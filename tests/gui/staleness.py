"""Asks afresh what each workspace should be showing, once the window is at rest."""

from contextlib import suppress

from explorer.drawing.text import visible
from explorer.features.analogies.puzzles import solve_puzzle
from explorer.features.explore.similarity_scenes import draw_similarity
from explorer.gui.session.text_models import TextModels
from trainers.base.errors import UserError
from trainers.base.progress import silent


def stale_parts(window):
    """Of the workspace that is showing. An answer may be missing, as after a cancel, but never of another question."""
    check = _CHECKS.get(window.workspace.key)
    return [name for name, is_fresh in check(window.workspace, window.session) if not is_fresh] if check else []


def _words(matches):
    return {match[0] for match in matches[:5]}


def _explore(explore, session):
    opened, project, word_map = session.spaces.current, session.store.state, explore.maker.word_map
    with suppress(UserError):  # after a refusal the earlier answer stays, under its own heading
        right = opened.look_up(project.query, 100).matches
        yield "neighbours", _words(explore.matches.matches) == _words(right)
    if project.similarity.view != "map" and (figure := explore.similarity.figure):
        right = draw_similarity(opened, project, session.store.bench.marks)
        yield "heat map or graph", (figure.compared.words, figure.edges) == (right.compared.words, right.edges)
    if word_map:
        yield "space of the map", word_map.space is opened.space
        with suppress(UserError):  # after a refusal the earlier map stays, under its own title
            rows, _ = opened.choose_rows(project.map.scope, project.query, silent)
            is_refused = bool(explore.map_notice.message.text())
            yield (
                "map",
                is_refused or (len(rows), project.map.options) == (len(word_map.rows), explore.maker.state.options),
            )


def _analogies(analogies, session):
    try:
        right = solve_puzzle(session.spaces.current, session.store.state.analogy).matches
    except UserError:
        right = []
    yield "answers", _words(analogies.matches.matches) == _words(right)


def _senses(senses, session):
    for pane in (senses.first, senses.second):
        if pane.reading and pane.isVisible():
            yield "sentences", pane.reading.count == len(senses.uses.occurrences)
            yield "model", pane.reading.traits == TextModels.of(session).get(pane.models.origin, silent).traits
    if (shown := session.store.bench.senses.shown) and senses.uses:
        yield "word", shown.word == senses.uses.word


def _predict(predict, session):
    for one in filter(lambda one: one.prediction, predict.columns):
        right = TextModels.of(session).get(one.models.origin, silent).next_words(predict.text.text(), 50)
        yield "next words", one.prediction.guesses == right


def _named_after_the_space(workspace, session):
    if title := workspace.plot._given.title:  # in English, whatever the window's language
        yield f"space of {title}", visible(session.spaces.current.space.name)[:12] in title


def _axes(axes, session):
    yield from _named_after_the_space(axes, session) if axes.page is axes.placing else ()


def _models(models, session):
    yield from _named_after_the_space(models, session) if models.page is models.scores else ()


def _compare(compare, session):
    state, shown = session.store.bench.compare, compare.results.shown
    if shown.ranking:
        yield "spaces", [version.origin for version in shown.files] == list(dict.fromkeys(state.spaces))
        yield "options", shown.key.ranking == (state.places, state.options)


def _segment(segment, session):
    page = segment.sentence
    if page.isVisible() and page.result:
        yield "sentence", "".join(page.result.line.text.split()) == "".join(page.sentence.text().split())


_CHECKS = {
    "explore": _explore, "analogies": _analogies, "senses": _senses, "predict": _predict, "axes": _axes,
    "models": _models, "compare": _compare, "segment": _segment,
}  # fmt: skip
