"""What is typed and chosen in the forms of the workspaces. The results that come of them are not kept.

A text that is None stands for the example that its box starts with.
"""

from dataclasses import dataclass, field

from explorer.features.evaluate.options import EvaluateForm
from explorer.features.predict.state import PredictForm
from explorer.features.segment.state import (
    BiasForm,
    GradientsForm,
    PretrainingForm,
    ScoresForm,
    SegmenterForm,
    SegmentForm,
    UpdateForm,
)
from explorer.features.senses.state import SensesForm
from explorer.features.train.state import TrainForm
from explorer.features.transfer.state import TransferForm


@dataclass(frozen=True, kw_only=True)
class Pages:
    """The page that each workspace shows, so that undo returns to the edit."""

    train: str = "text"
    models: str = "scores"
    predict: str = "words"
    segment: str = "sentence"


@dataclass(frozen=True, kw_only=True)
class Forms:
    train: TrainForm = field(default_factory=TrainForm)
    evaluate: EvaluateForm = field(default_factory=EvaluateForm)
    predict: PredictForm = field(default_factory=PredictForm)
    transfer: TransferForm = field(default_factory=TransferForm)
    senses: SensesForm = field(default_factory=SensesForm)
    segment: SegmentForm = field(default_factory=SegmentForm)
    scores: ScoresForm = field(default_factory=ScoresForm)
    segmenter: SegmenterForm = field(default_factory=SegmenterForm)
    bias: BiasForm = field(default_factory=BiasForm)
    update: UpdateForm = field(default_factory=UpdateForm)
    pretraining: PretrainingForm = field(default_factory=PretrainingForm)
    gradients: GradientsForm = field(default_factory=GradientsForm)
    pages: Pages = field(default_factory=Pages)
