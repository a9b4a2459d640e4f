"""Opens the window from a script or a notebook, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import xxhash

from explorer.api.loading import load
from explorer.api.vectors import WordVectors
from explorer.drawing.display import check_display
from explorer.features.train.library import file_stem
from explorer.formats.writing import write_space
from explorer.space.space import Space
from explorer.space.text_space import TextSpace, whole_texts
from trainers.base.errors import file_error
from trainers.base.files import home
from trainers.model import SUFFIX

if sys.platform == "win32":
    _FLAGS = subprocess.CREATE_NO_WINDOW  # an unseen console of its own does what a session does on other systems
else:
    _FLAGS = 0
_windows: list["subprocess.Popen[bytes]"] = []


def show(space: object) -> None:
    """Open the window on a space, or on whatever `load` takes, and return at once. The window outlives the script."""
    shown = space if isinstance(space, WordVectors) else load(space)
    check_display()
    command = [sys.executable, "-P", "-m", "explorer", shown._origin or str(_saved(shown._space))]
    folders = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
    _windows[:] = [window for window in _windows if window.poll() is None]
    _windows.append(
        subprocess.Popen(  # noqa: S603
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(folders)},
            start_new_session=True,  # so that interrupting the notebook leaves the window alone
            creationflags=_FLAGS,
        )
    )


def _saved(space: Space) -> Path:
    """Save a space that is only in memory, where a project that is made of it will find it again."""
    columns = {name: column.values for name, column in space.columns.items()}
    embedding = space.embedding if isinstance(space, TextSpace) else None
    digest = xxhash.xxh3_64(ascii((whole_texts(space), columns, embedding)).encode())
    digest.update(space.vectors.tobytes())
    suffix = ".csv" if columns else ".npz"
    path = home() / "shown" / digest.hexdigest() / (file_stem(space.name) + (SUFFIX if embedding else suffix))
    if not path.exists():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error("make the folder", path.parent, error) from error
        write_space(space, path)
    return path
