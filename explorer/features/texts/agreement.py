"""How well the regions of a map of texts agree with a column of labels."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from explorer.features.texts.findings import label_column, labelled_rows
from explorer.projection.regions import Regions
from explorer.space.space import Rows
from explorer.space.text_space import TextSpace
from trainers.base.errors import UserError
from trainers.base.extras import one_at_a_time
from trainers.base.wording import _


class Agreement(NamedTuple):
    """Regions against labels. The measures are those of the coarsest level."""

    column: str
    labels: list[str]
    counts: NDArray[np.int64]  # (regions of every level, labels)
    purity: float  # the share of the texts that have their region's commonest label
    baseline: float  # the share that have the commonest label of all
    mutual_information: float  # adjusted for chance: 0 for none, and 1 if the regions are the labels

    def leading(self, region: int) -> tuple[str, float]:
        """Return a region's commonest label, and its share of the region's labelled texts."""
        counts = self.counts[region]
        return (self.labels[int(counts.argmax())], float(counts.max() / counts.sum())) if counts.any() else ("", 0.0)

    def summary(self) -> str:
        return _(
            "{purity:share} of the texts have their region's commonest {column}, against {baseline:share} with no "
            "regions. Adjusted mutual information: {information:score}.",
            purity=self.purity,
            column=self.column,
            baseline=self.baseline,
            information=self.mutual_information,
        )


def agreement(space: TextSpace, rows: Rows, regions: Regions, column: str = "") -> Agreement:
    """Compare the regions of the mapped `rows` with the labels. Texts with no label are left out."""
    with one_at_a_time:
        from sklearn.metrics import adjusted_mutual_info_score

    labels = label_column(space, column)
    points = np.flatnonzero(np.isin(rows, labelled_rows(space, labels)))
    present, codes = np.unique(labels.codes[rows[points]], return_inverse=True)
    if not len(points) or len(present) > max(2, len(points) / 2):
        raise UserError(
            _("The column {name} does not sort the texts into groups. Choose one of labels.", name=labels.name)
        )
    counts = np.zeros((len(regions), len(present)), np.int64)
    for numbers in regions.numbers:
        np.add.at(counts, (numbers[points], codes), 1)
    coarsest = counts[: len(regions.levels[0])]
    return Agreement(
        labels.name,
        [labels.levels[code] for code in present.tolist()],
        counts,
        float(coarsest.max(axis=1).sum() / len(points)),
        float(coarsest.sum(axis=0).max() / len(points)),
        float(adjusted_mutual_info_score(codes, regions.numbers[0, points])),
    )
