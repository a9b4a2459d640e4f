"""What a training method has to provide."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from trainers.base.progress import Report
from trainers.corpus.options import CorpusOptions
from trainers.model import Loss

if TYPE_CHECKING:  # listing the methods must not load numba
    from trainers.corpus.corpus import Corpus

Learnt = tuple[NDArray[np.float32], list[Loss]]


@dataclass(frozen=True)
class Method:
    name: str  # as typed in commands
    title: str
    summary: str
    options: type[CorpusOptions]
    train: Callable[["Corpus", Any, Report], Learnt]  # takes an instance of `options`
