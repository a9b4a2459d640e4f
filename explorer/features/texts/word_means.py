"""A text's vector with no network: the weighted mean of its words, as a phrase gets in any space of words."""

from collections.abc import Sequence

import numpy as np

from explorer.space.space import Floats, Space
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _


class WordMeans:
    def __init__(self, space: Space) -> None:
        self.name = space.name
        self._space = space

    def embed(self, texts: Sequence[str], report: Report = silent, *, are_queries: bool = False) -> tuple[Floats, int]:
        """Return the vectors, and 0 for the texts that took several windows. A text with no known word gets zeros."""
        phrases = self._space.phrases
        vectors = np.zeros((len(texts), self._space.dimensions), np.float32)
        for row, text in enumerate(texts):
            report(Progress(_("Embedding with {name}", name=self.name), row / len(texts)))
            vectors[row] = phrases.distinctive(phrases.mean(text).vector)
        return vectors, 0
