"""What a script or a command says as it works: warnings, and the progress of the downloads that it asks for.

The window has its own dialogs for downloads.
"""

import sys
import warnings
from collections.abc import Iterable
from pathlib import Path

from explorer.downloads import hub
from explorer.downloads.catalogue import TREEBANK_NAME, find_published
from explorer.downloads.fetching import fetch
from explorer.drawing.text import visible, without_controls
from explorer.features.models.opening import is_pretrained
from explorer.features.segment.segmenting import fetch_treebank
from explorer.features.texts.encoders import lacking_model
from trainers.base.errors import in_bytes
from trainers.base.progress import Report, silent


def warn_caller(messages: Iterable[str]) -> None:
    """Warn at the line of the script that called the public method. Python prints these, so they are made safe."""
    for message in messages:
        warnings.warn(without_controls(message), stacklevel=3)


def download(name: str) -> Path:
    """Fetch a well-known set such as "glove-6b" from its publisher, unless it is here already. Returns its path."""
    if name == TREEBANK_NAME:
        return fetch_treebank()[0]
    published = find_published(name)
    return fetch(published.address, published.path)


def fetch_named_model(origin: str | Path, report: Report = silent) -> None:
    """To name a model of Hugging Face's is to ask for it. Its size goes to stderr before any of it is fetched."""
    name = hub.hub_name(origin) if is_pretrained(origin) else None
    if name and not hub.downloaded(name):
        _fetch_model(name, report)


def fetch_encoder(origin: str, report: Report = silent) -> None:
    """To embed texts is to ask for the model that does it, whether it is named or is the default."""
    if name := lacking_model(origin):
        _fetch_model(name, report)


def _fetch_model(name: str, report: Report) -> None:
    plan = hub.plan(name)
    print(f"Downloading {visible(name)}: {in_bytes(plan.size)}.", file=sys.stderr, flush=True)
    hub.fetch(plan, report)
