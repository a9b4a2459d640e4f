"""Runs first in each of a bundle's processes, workers included."""

import os
import sys

for _name in ("stdout", "stderr"):
    if getattr(sys, _name) is None:  # a windowed program has none
        setattr(sys, _name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115

os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "bundle.kernel_cache.Locator"

from explorer.places import cache_folder  # noqa: E402

os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "kernels"))
