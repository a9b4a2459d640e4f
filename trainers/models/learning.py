"""Runs any Learner: it draws the curve, stops at divergence, and can end early with what has been learnt."""

from collections.abc import Callable
from contextlib import closing, suppress
from typing import NamedTuple

from trainers.base.errors import UserError
from trainers.base.options import Options
from trainers.base.progress import Enough, Phase, Progress, Report
from trainers.base.wording import _
from trainers.model import Loss, Matrix
from trainers.models.method import Learner, Method
from trainers.models.options import RunOptions, TrainOptions

STAGE = _("Training")
_DIVERGED = 3  # times the untrained loss


class Glimpse(NamedTuple):
    """The preview of training. Its functions are good only during the report."""

    loss: Loss
    words: list[str]
    vectors: Callable[[int], Matrix | None]
    guides: dict[str, float]
    span: int  # the length of the whole curve, which may have depended on the text


def learn(
    method: Method[RunOptions], learner: Learner, options: Options, words: list[str], has_held_out: bool, report: Report
) -> tuple[list[Loss], float]:
    """Train, and return the learning curve and the share of the training that was done."""
    span = method.span(options)
    losses: list[Loss] = []
    done = 0.0

    def measure() -> Glimpse:
        training = learner.loss(held_out=False)  # the held-out loss also rises by overfitting
        untrained = training if not losses else losses[0].training or losses[0].value
        if not training <= _DIVERGED * untrained:  # also true of NaN
            raise diverged(options)
        held_out = (learner.loss(held_out=True), training) if has_held_out else (training,)
        losses.append(Loss(span * done, *held_out))
        return Glimpse(losses[-1], words, learner.vectors, learner.guides(), span)

    report(Progress(_("Getting ready"), None, measure()))
    with suppress(Enough), closing(learner.steps()) as steps:
        for done in steps:
            is_due = int(done * learner.points + 1e-9) > int(losses[-1].epoch / span * learner.points + 1e-9)
            glimpse = measure() if is_due and done < 1 else None
            report(Progress(_("Training"), done, glimpse, learner.is_keepable(done), Phase.TRAINING))
    if learner.points == span and done < 1:  # it learns in whole steps, and the last is lost
        done = losses[-1].epoch / span
    if span * done > losses[-1].epoch:
        measure()
    return losses, done


def diverged(options: Options) -> UserError:
    rate = float(options.values().get("learning_rate", 0))
    return UserError(
        _(
            "Training diverged: the loss grew instead of falling. Lower the learning rate from {rate:g} to "
            "{lower_rate:.2g}.",
            rate=rate,
            lower_rate=rate / 5,
        )
    )


def advice_on(losses: list[Loss], options: TrainOptions, words: int) -> list[str]:
    """Return what the curve says about the options, for a text of so many words."""
    best = min(losses, key=lambda point: point.value)
    last = losses[-1]
    if "epochs" not in options.values() or last.value <= 1.05 * best.value:
        return []
    if (last.training or last.value) > (losses[0].training or losses[0].value):
        return [_("The loss ended higher than it began. Lower the learning rate.")]
    if not options.overtrains(words):
        return []
    return [
        _(
            "The held-out loss was lowest after {epoch:.1f} epochs and then rose: the model is learning the text by "
            "heart. Use more text or fewer epochs.",
            epoch=best.epoch,
        )
    ]
