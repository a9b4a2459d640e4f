"""What turns texts into vectors: choosing it, opening it, and making sure that it is the one that made a space."""

import os
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from explorer.downloads import hub
from explorer.features.texts.word_means import WordMeans
from explorer.formats import bundled
from explorer.formats.reading import read_space
from explorer.settings import load_settings
from explorer.space.space import Floats, unit
from explorer.space.text_space import Embedding, NeedsModel, TextSpace
from trainers.base.concealing import is_concealed, is_remote, shown
from trainers.base.errors import UserError, quoted
from trainers.base.extras import one_at_a_time
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _
from trainers.models.pretrained.checkpoint import has_weights

_CHECKED = 5  # texts
_SHORT = 300  # characters; other programs cut a longer text where Lexiscope reads on
_LEAST_AGREEMENT = 0.93  # a cosine. The right model without its prefix gives more, and its nearest relatives less


class SentenceModel(NamedTuple):
    name: str  # on the hub
    about: str
    size: int  # of its download, in bytes
    is_multilingual: bool = False

    @property
    def origin(self) -> str:
        return hub.PREFIX + self.name


ENGLISH = SentenceModel("sentence-transformers/all-MiniLM-L6-v2", _("Small and quick, for English"), 91_567_913)
MULTILINGUAL = SentenceModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", _("For over 50 languages"), 484_794_173, True
)
SENTENCE_MODELS = (
    ENGLISH,
    MULTILINGUAL,
    SentenceModel("sentence-transformers/all-mpnet-base-v2", _("Larger and slower, for English"), 438_671_310),
    SentenceModel("intfloat/e5-small-v2", _("Made for searching, in English"), 134_410_906),
)


class Encoder(Protocol):
    name: str

    def embed(self, texts: Sequence[str], report: Report = silent, *, are_queries: bool = False) -> tuple[Floats, int]:
        """Return the (texts, dimensions) vectors, and how many of the texts took several windows."""


class NotDownloaded(UserError):
    """The model is Hugging Face's, and is not on this computer."""

    def __init__(self, name: str) -> None:
        self.name = name
        super().__init__(
            _(
                "{name} is not on this computer. Download it with `lexiscope get {origin}`.",
                name=name,
                origin=hub.PREFIX + name,
            )
        )


def default_model(texts: Sequence[str]) -> SentenceModel:
    with one_at_a_time:
        from explorer.space.text_words import languages_of

    return ENGLISH if languages_of(texts) == ["en"] else MULTILINGUAL


def encoder_origin(typed: str | Path) -> str:
    """Return a bundled name, hf:NAME or an absolute path. The models above may be named without their publisher."""
    if isinstance(typed, str) and typed in bundled.TITLES:
        return typed
    if name := hub.hub_name(typed):
        known = (one.name for one in SENTENCE_MODELS if one.name.lower().endswith(f"/{name.lower()}"))
        return hub.PREFIX + next(known, name)
    return os.path.abspath(os.path.expanduser(typed))


def lacking_model(origin: str) -> str | None:
    """Return the model's name on the hub if it has yet to be downloaded. This does not use the network.

    A sentence model that was fetched only for its words' vectors lacks the files that say how it pools.
    """
    if not origin.startswith(hub.PREFIX):
        return None
    name = origin.removeprefix(hub.PREFIX)
    folder = hub.downloaded(name)
    is_for_sentences = name.startswith("sentence-transformers/") or any(one.name == name for one in SENTENCE_MODELS)
    return name if folder is None or (is_for_sentences and not (folder / "modules.json").exists()) else None


def open_encoder(embedding: Embedding, report: Report = silent) -> Encoder:
    """Nothing is downloaded, and torch is never loaded."""
    origin = embedding.encoder
    if is_concealed(origin) or is_remote(origin):
        raise NeedsModel(
            _("The model {name} is on another computer. Name a copy of it here.", name=Path(shown(origin)).name)
        )
    if name := lacking_model(origin):
        raise NotDownloaded(name)
    title = Path(origin.removeprefix(hub.PREFIX)).name
    report(Progress(_("Opening {name}", name=title)))
    if origin.startswith(hub.PREFIX):
        folder = hub.downloaded(origin.removeprefix(hub.PREFIX))
    else:
        folder = Path(origin) if origin not in bundled.TITLES and has_weights(Path(origin)) else None
    if folder:
        with one_at_a_time:
            from trainers.models.pretrained.sentences import SentenceEncoder

        return SentenceEncoder(folder, title, "" if embedding.pooling == "own" else embedding.pooling)
    if embedding.pooling == "cls":
        raise UserError(_("{name} is a space of words, which has no [CLS]. Leave out the pooling.", name=title))
    words = read_space(origin, None, report, load_settings().cache())
    if isinstance(words, TextSpace):
        raise UserError(_("{name} is a space of texts. Name a sentence model, or a space of words.", name=title))
    return WordMeans(words)


def check_encoder(space: TextSpace, encoder: Encoder) -> None:
    """Embed a few of the texts again, and refuse a model that does not give their vectors."""
    usable = np.flatnonzero(space.norms > 0).tolist()
    short = [row for row in usable if len(space.texts[row]) <= _SHORT]
    rows = short[:: 1 + len(short) // _CHECKED] or sorted(usable, key=lambda row: len(space.texts[row]))[:_CHECKED]
    again = encoder.embed([space.texts[row] for row in rows])[0]
    if again.shape[1] == space.dimensions:
        again = space.without_removed(again)
    if again.shape[1] != space.dimensions:
        cause = _("It gives {given} dimensions, and they have {own}.", given=again.shape[1], own=space.dimensions)
    elif rows and (cosine := float(np.median(np.vecdot(unit(again), space.unit(rows))))) < _LEAST_AGREEMENT:
        cause = _("Its vectors for the same texts have a cosine of only {cosine:score} with them.", cosine=cosine)
    else:
        return
    raise NeedsModel(
        _(
            "{model} did not make the vectors of {name}. {cause} Name the model that did, or embed the texts afresh.",
            model=encoder.name,
            name=space.name,
            cause=cause,
        )
    )


class _Phrases:
    """Opens and checks a space's model when the first phrase is asked. It keeps a twin, so as to make no cycle."""

    def __init__(self, space: TextSpace, encoder: Encoder | None) -> None:
        self._open = partial(_checked_encoder, space.with_vectors(space.name, space.vectors, space.embedding))
        self._encoder = encoder
        self._lock = threading.Lock()

    def __call__(self, phrase: str) -> Floats:
        with self._lock:
            if self._encoder is None:
                self._encoder = self._open()
            vector: Floats = self._encoder.embed([phrase], are_queries=True)[0][0]
        if not vector.any():
            raise UserError(
                _("{name} has no word of {phrase}. Try other words.", name=self._encoder.name, phrase=quoted(phrase))
            )
        return vector


def _checked_encoder(space: TextSpace) -> Encoder:
    encoder = open_encoder(space.embedding)
    check_encoder(space, encoder)
    return encoder


def allow_phrases(space: TextSpace, encoder: Encoder | None = None) -> None:
    """Let the space give any phrase a vector, if it names its model. `encoder` is that model, if it is open."""
    if space.embedding.encoder:
        space.embed_phrases_with(_Phrases(space, encoder))


def with_model(space: TextSpace, embedding: Embedding, report: Report = silent) -> TextSpace:
    """Return vectors that were made elsewhere with the model that made them, once it is seen to be the right one."""
    embedding = replace(embedding, encoder=encoder_origin(embedding.encoder))
    encoder = open_encoder(embedding, report)
    check_encoder(space, encoder)
    named = space.with_vectors(space.name, space.vectors, embedding)
    named.warnings = space.warnings
    named.files = space.files
    allow_phrases(named, encoder)
    return named
