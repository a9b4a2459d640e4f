"""Scores spaces, and puts the results into tables and charts."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from explorer.drawing.camera import bounds_of
from explorer.drawing.scene import Bar, Cloud, Scene, bar_scene
from explorer.features.evaluate.options import QuestionOptions
from explorer.features.evaluate.question_sets import BUNDLED, CHINESE, USUAL, read_question_sets
from explorer.features.evaluate.questions import QuestionSet
from explorer.features.evaluate.scoring import Evaluation, Evaluator, Score
from explorer.formats.table import Table
from explorer.space.space import Space
from trainers.base.progress import Report, silent
from trainers.base.wording import _, joined
from trainers.text.han import has_han

_MOST_SECTIONS = 40


def bundled_sets(space: Space | None) -> list[str]:
    """Return the sets that every space is asked, then the Chinese ones if most of its common words are Chinese."""
    common = space.commonest(1000) if space else []
    return [*BUNDLED, *(CHINESE if 2 * sum(map(has_han, common)) > len(common) else ())]


def read_sets(
    origins: Sequence[str | Path], space: Space | None = None, options: QuestionOptions = USUAL, report: Report = silent
) -> list[QuestionSet]:
    """Read the named sets, or if none is named, the bundled ones for that space."""
    return [one for origin in origins or bundled_sets(space) for one in read_question_sets(origin, options, report)]


def evaluate(space: Space, sets: Sequence[QuestionSet], report: Report = silent) -> list[Evaluation]:
    evaluator = Evaluator(space)
    return [evaluator(questions, report) for questions in sets]


def scores_of(results: Sequence[Evaluation], *, sections: bool) -> list[Score]:
    """Return each set, followed by its sections if those are wanted."""
    scores = []
    for result in results:
        scores.append(result.score)
        scores += [
            one._replace(name=joined(": ", [result.score.name, one.name])) for one in result.sections if sections
        ]
    return scores


def mistakes_table(results: Sequence[Evaluation]) -> Table:
    """Return the wrong analogies, and the pairs from the worst placed down."""
    rows: list[tuple[str, str, str, str | float, str | float]] = []
    for result in results:
        name = result.score.name
        for (section, a, b, c, d), answer, is_right in result.solved:
            if not is_right:
                rows.append((name, section, f"{a} : {b} :: {c} : ?", d, answer))
        rows += [(name, "", f"{a} ~ {b}", rating, cosine) for (a, b, rating), cosine, _gap in result.compared]
    return Table(("set", "section", "question", "expected", "got"), rows)


def evaluation_scene(result: Evaluation, space_name: str) -> Scene:
    score = result.score
    title = joined(" · ", (score.name, space_name))
    if not score.answered:
        return Scene(title=title, message=_("The space lacks a word of every question, so there is nothing to score."))
    if not result.is_of_pairs:
        bars = [
            Bar(one.name or _("(no section)"), one.score, one.shown, one.covers, one is score)
            for one in (*result.sections[:_MOST_SECTIONS], score)
        ]
        bars[-1] = bars[-1]._replace(name=_("all"))
        caption = _("Accuracy on the questions that the space covers, by having all four of their words.")
        return bar_scene(bars, title, caption, 1)
    points = np.array([(one.pair.rating, one.cosine) for one in result.compared], np.float32)
    names = [f"{one.pair.first} – {one.pair.second}" for one in result.compared]
    box = bounds_of(points)
    return Scene(
        cloud=Cloud(points, names, np.zeros(len(points), np.uint8)),
        chart=box.grown(max(0.1, 0.06 * box.width), max(0.02, 0.05 * box.height)),
        title=title,
        caption=result.remark
        or _(
            "Spearman's correlation is {score:score}. The space covers {coverage} pairs. The largest disagreements "
            "are labelled.",
            score=score.score,
            coverage=score.coverage,
        ),
        x_label=_("Human rating"),
        y_label=_("Cosine"),
    )
