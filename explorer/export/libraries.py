"""The system libraries that Qt needs on Linux, and what to say when one is missing."""

import re

from trainers.base.errors import UserError

_DEBIAN = (
    "libegl1 libgl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 libxcb-cursor0 "
    "libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-image0 libxcb-render-util0"
)
_FEDORA = "mesa-libEGL mesa-libGL dbus-libs fontconfig libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms"


def missing_library(loader_message: str, purpose: str) -> UserError:
    named = re.search(r"(lib[\w.+-]+\.so[\d.]*): cannot open", loader_message)
    if not named:
        return UserError(f"{purpose} needs Qt, which did not load: {loader_message}. Install Lexiscope again.")
    return UserError(
        f"{purpose} needs the system library {named[1]}, which is not installed.\n"
        f"  Debian, Ubuntu:  sudo apt install {_DEBIAN}\n"
        f"  Fedora:          sudo dnf install {_FEDORA}"
    )
