"""The folder of models that were trained in the window."""

import itertools
import os
import re
from pathlib import Path

from explorer.places import home
from trainers.base.errors import UserError
from trainers.base.files import check_writable
from trainers.model import SUFFIX


def saved_models() -> list[Path]:
    try:
        return sorted((home() / "models").glob(f"*{SUFFIX}"), key=lambda path: path.name.lower())
    except OSError:
        return []


def new_model_path(name: str) -> Path:
    """A free path for a model of about that name. An earlier model is never replaced."""
    folder = home() / "models"
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", name)[:60].strip(" .") or "model"
    paths = (folder / f"{stem}{f' {n}' if n > 1 else ''}{SUFFIX}" for n in itertools.count(1))
    path = next(path for path in paths if not os.path.exists(path))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        check_writable(path)
    except (OSError, UserError) as error:
        raise UserError(
            f"Models cannot be saved in {folder}. Make that folder writable, "
            "or set LEXISCOPE_HOME to one that is and start Lexiscope again."
        ) from error
    return path
