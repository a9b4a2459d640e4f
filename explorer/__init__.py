"""Lexiscope: explore word embeddings.

The names in `__all__` are the public interface. Every submodule is private and may change.
"""

# ruff: noqa: F403, F405

import importlib
from typing import TYPE_CHECKING

from explorer.version import VERSION as _VERSION

__version__ = _VERSION
__all__ = [
    "Aligned",
    "Comparison",
    "Course",
    "compare",
    "study",
    "Map",
    "Match",
    "Model",
    "Passage",
    "Periods",
    "Region",
    "Segmenter",
    "Senses",
    "TextList",
    "TextMatch",
    "TextVectors",
    "Usage",
    "UserError",
    "Weat",
    "WordVectors",
    "__version__",
    "align",
    "download",
    "embed",
    "from_arrays",
    "load",
    "load_model",
    "load_segmenter",
    "periods",
    "senses",
    "show",
    "train",
    "transfer",
    "usage",
]

if TYPE_CHECKING:
    from explorer.api.public import *
else:

    def __getattr__(name: str) -> object:
        """Load the interface at its first use. The window, the commands and their workers all start without it."""
        if name not in __all__:
            raise AttributeError(f"module 'explorer' has no attribute {name!r}")
        return getattr(importlib.import_module("explorer.api.public"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
