"""Texts in, a space of texts out."""

import time
from dataclasses import replace

import numpy as np

from explorer.features.texts.encoders import (
    MULTILINGUAL,
    SENTENCE_MODELS,
    allow_phrases,
    default_model,
    encoder_origin,
    open_encoder,
)
from explorer.features.texts.sources import TextSet
from explorer.formats.kinds.trained import as_model
from explorer.space.text_space import Embedding, TextSpace
from trainers.base.errors import UserError, counted
from trainers.base.progress import Report, silent
from trainers.base.wording import _


def settled(embedding: Embedding, found: TextSet) -> Embedding:
    """Return the embedding with its model's full origin. If it names none, the texts' language decides."""
    return replace(embedding, encoder=encoder_origin(embedding.encoder or default_model(found.texts).origin))


def embed_texts(found: TextSet, embedding: Embedding, report: Report = silent) -> TextSpace:
    """Every text keeps its row. A blank one gets a vector of zeros, and so is near nothing."""
    began = time.perf_counter()
    embedding = settled(embedding, found)
    encoder = open_encoder(embedding, report)
    places = {text: place for place, text in enumerate(dict.fromkeys(found.texts))}
    vectors, long = encoder.embed(list(places), report)
    if len(places) < len(found.texts):
        vectors = vectors[[places[text] for text in found.texts]]
    is_blank = np.array([not text.strip() for text in found.texts])
    vectors[is_blank] = 0
    unknown = int((~vectors.any(axis=1) & ~is_blank).sum())
    if not vectors.any():
        raise UserError(_("{name} has no word of these texts. Choose a model of their language.", name=encoder.name))

    warnings = list(found.warnings)
    if is_blank.any():
        warnings.append(_("Blank, and so near nothing: {texts}.", texts=counted(int(is_blank.sum()), "text")))
    if unknown:
        texts = counted(unknown, "text")
        warnings.append(
            _("With no word that {name} has, and so near nothing: {texts}.", name=encoder.name, texts=texts)
        )
    if long:
        texts = counted(long, "text")
        warnings.append(
            _("Longer than {name} reads at once, and so read in windows: {texts}.", name=encoder.name, texts=texts)
        )
    is_english = any(one.origin == embedding.encoder and not one.is_multilingual for one in SENTENCE_MODELS)
    if is_english and default_model(found.texts) is MULTILINGUAL:
        warnings.append(
            _(
                "{name} reads only English, and many of the texts are in another language. {other} suits them better.",
                name=encoder.name,
                other=MULTILINGUAL.name,
            )
        )
    space = TextSpace(
        found.name,
        found.texts,
        vectors,
        warnings,
        columns=found.columns,
        id_column=found.id_column,
        embedding=embedding,
    )
    space.record = replace(as_model(space).record, seconds=time.perf_counter() - began)
    allow_phrases(space, encoder)
    return space
