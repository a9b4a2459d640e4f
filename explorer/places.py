"""Where the bundled assets and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
SAMPLE_TEXT = ASSETS / "sample-prose.txt.xz"


def home() -> Path:
    """The folder for settings, trained models and downloads. It may not exist yet."""
    moved = os.environ.get("LEXISCOPE_HOME")
    return Path(moved).expanduser().absolute() if moved else platformdirs.user_data_path("lexiscope", appauthor=False)


def cache_folder() -> Path:
    """For what can be made again, and so need not be backed up. It may not exist yet."""
    moved = os.environ.get("LEXISCOPE_HOME")
    return home() / "cache" if moved else platformdirs.user_cache_path("lexiscope", appauthor=False)
