"""Checks that there is a display on which Qt can open a window, without loading Qt."""

import ctypes
import importlib.util
import os
import sys
from pathlib import Path

from explorer.drawing.saving import missing_library
from trainers.base.errors import UserError

COMMANDS_HINT = "The commands need no display: try `lexiscope neighbours english king`, or see `lexiscope --help`."


def check_display() -> None:
    """Refuse if Qt will not be able to start. Its own way of failing is to abort the process."""
    if not sys.platform.startswith("linux"):
        return
    asked = os.environ.get("QT_QPA_PLATFORM", "")
    if asked and not asked.startswith("xcb"):
        return
    if os.environ.get("WAYLAND_DISPLAY") and not asked:
        return  # Qt tries Wayland and then X; `start` catches it if both fail
    if not os.environ.get("DISPLAY"):
        raise UserError(
            "There is no display to open a window on. Run Lexiscope from a desktop, or connect with `ssh -X`.\n"
            + COMMANDS_HINT
        )
    spec = importlib.util.find_spec("PySide6")
    plugin = Path(spec.origin).parent / "Qt/plugins/platforms/libqxcb.so" if spec and spec.origin else None
    if plugin and plugin.exists():
        try:
            ctypes.CDLL(str(plugin))  # the loader names whichever library is missing
        except OSError as error:
            raise UserError(f"{missing_library(str(error), 'The window')}\n{COMMANDS_HINT}") from error
