"""One vector for each text, from a sentence model (Reimers and Gurevych 2019) or from a plain BERT.

A text that is longer than the model reads is split into windows of about equal length. Their pooled vectors are
averaged, each weighted by its length, before any dense layer and the normalising.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from trainers.base.errors import UserError
from trainers.base.progress import Progress, Report, silent
from trainers.base.threads import cores, in_order
from trainers.base.wording import _
from trainers.model import Matrix
from trainers.models.pretrained.bert import Bert
from trainers.models.pretrained.checkpoint import explained, read_settings
from trainers.models.pretrained.layers import Batch, Weights
from trainers.models.pretrained.pooling import MODULES, POOLINGS, Recipe, read_recipe
from trainers.models.pretrained.tokenizer import read_tokenizer

_BATCH = 512  # tokens; the states of more would leave the processor's cache
_SORTED = 32_768  # so many tokens are held at once, and sorted so that windows of one length meet


class _Window(NamedTuple):
    text: int  # its number
    ids: list[int]
    lead: int  # how many of the ids are the opening mark and the prefix
    share: float  # of its text's pieces


class SentenceEncoder:
    def __init__(self, folder: Path, name: str, pooling: str = "") -> None:
        """`pooling` is "cls" or "mean" to take just that from the last layer, in place of the model's own way."""
        self.name = name
        self.is_sentence_model = (folder / MODULES).exists()
        with explained(name):
            config = read_settings(folder, "config.json")
            tokenizer = read_tokenizer(folder) if Bert.runs(config) else None
            if tokenizer is None:
                raise UserError(
                    _(
                        "{name} cannot embed texts. Choose a model of the kind of BERT, RoBERTa or MPNet that has a "
                        "tokenizer.json, such as all-MiniLM-L6-v2.",
                        name=name,
                    )
                )
            self._tokenizer = tokenizer
            self._network = Bert(config, Weights(folder))
            self._recipe: Recipe = read_recipe(folder, name)
            if pooling:
                self._recipe = self._recipe._replace(poolings=(pooling,), layers=())
            self.longest = min(self._network.longest, int(self._recipe.longest or self._network.longest))
            self._pooled_width = self._network.table.shape[1] * len(self._recipe.poolings)
            self.dimensions = self._finished(np.zeros((1, self._pooled_width), np.float32)).shape[1]

    def embed(self, texts: Sequence[str], report: Report = silent, *, are_queries: bool = False) -> tuple[Matrix, int]:
        """Return the (texts, dimensions) vectors, and how many of the texts took several windows."""
        prefix = self._recipe.query_prefix if are_queries else self._recipe.text_prefix
        pooled = np.zeros((len(texts), self._pooled_width), np.float32)
        long = set()
        whole = sum(map(len, texts)) or 1
        done = 0.0
        stage = _("Embedding with {name}", name=self.name)
        report(Progress(stage, 0))
        batches = self._batches(texts, prefix)
        # A batch to each core is quicker than all cores on each product, between which the others would wait.
        with (
            threadpool_limits(1 if len(texts) > 1 else None, "blas"),
            closing(in_order(self._pool, batches, cores())) as results,
        ):
            for windows, vectors in results:
                for window, vector in zip(windows, vectors, strict=True):
                    pooled[window.text] += window.share * vector
                    done += window.share * len(texts[window.text])
                    if window.share < 1:
                        long.add(window.text)
                report(Progress(stage, min(1.0, done / whole)))
        return self._finished(pooled), len(long)

    def _finished(self, pooled: Matrix) -> Matrix:
        for layer in self._recipe.layers:
            pooled = layer(pooled)
        return pooled

    def _batches(self, texts: Sequence[str], prefix: str) -> Iterator[list[_Window]]:
        waiting: list[_Window] = []
        tokens = 0
        for number, text in enumerate(texts):
            for window in self._windows(number, text, prefix):
                waiting.append(window)
                tokens += len(window.ids)
            if tokens >= _SORTED:
                yield from _packed(waiting)
                waiting = []
                tokens = 0
        yield from _packed(waiting)

    def _windows(self, number: int, text: str, prefix: str) -> Iterator[_Window]:
        """Each window has the model's marks and the prefix."""
        whole = prefix + text.strip()
        split = self._tokenizer.split(whole.lower() if self._recipe.lowers else whole)
        ids = [row if row < self._network.rows else self._tokenizer.unknown_id or 0 for row in split.ids]
        own = [at for at, owner in enumerate(split.sequence_ids) if owner is not None]
        first = own[0] if own else 0
        stop = first + len(own)
        if prefix:
            first += len(self._tokenizer.split(prefix.rstrip(), marks=False))
        lead = first if prefix else 0
        if len(ids) <= self.longest:
            yield _Window(number, ids, lead, 1)
            return
        room = max(1, self.longest - first - len(ids[stop:]))
        count = -(-(stop - first) // room)
        for start, end in pairwise(first + (stop - first) * part // count for part in range(count + 1)):
            yield _Window(number, ids[:first] + ids[start:end] + ids[stop:], lead, (end - start) / (stop - first))

    def _pool(self, windows: list[_Window]) -> tuple[list[_Window], list[Matrix]]:
        batch = Batch.of([window.ids for window in windows], [()] * len(windows))
        states = self._network.last_layer(batch)
        vectors = []
        for window, span in zip(windows, batch.spans, strict=True):
            own = states[span] if self._recipe.pools_prefix else states[span][window.lead :]
            vectors.append(np.concatenate([POOLINGS[way](own) for way in self._recipe.poolings]))
        return windows, vectors


def _packed(windows: list[_Window]) -> Iterator[list[_Window]]:
    batch: list[_Window] = []
    tokens = 0
    for window in sorted(windows, key=lambda window: len(window.ids)):
        batch.append(window)
        tokens += len(window.ids)
        if tokens >= _BATCH:
            yield batch
            batch = []
            tokens = 0
    if batch:
        yield batch
