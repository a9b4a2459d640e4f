"""A link in the Start menu, and the project type in the user's part of the registry."""

import ctypes
import importlib
import importlib.metadata
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from explorer.cli.shortcuts.desktop import ico
from explorer.project.file import SUFFIX
from trainers.base.errors import UserError
from trainers.base.extras import IS_BUNDLE
from trainers.base.files import home

WINDOWED = "Lexiscope"  # of a bundle's two programs, the one that opens no console
PROJECT_TYPE = "Lexiscope.Project"
_CLASSES = "Software\\Classes\\"
_TYPE_KEYS = ("\\shell\\open\\command", "\\shell\\open", "\\shell", "\\DefaultIcon", "")  # each before its parent
_ASSOCIATIONS_CHANGED = 0x08000000


def install() -> Path:
    from PySide6.QtCore import QFile

    program = _program()
    link = _link()
    icon = _icon()
    for path in (link, icon):
        path.parent.mkdir(parents=True, exist_ok=True)
    icon.write_bytes(ico())
    link.unlink(missing_ok=True)
    if not QFile.link(str(program), str(link)):
        raise UserError(f"Cannot write {link}. Check that you may change the Start menu.")
    values = {
        PROJECT_TYPE: "Lexiscope project",
        f"{PROJECT_TYPE}\\DefaultIcon": f'"{icon}",0',
        f"{PROJECT_TYPE}\\shell\\open\\command": '"{}" "%1"'.format(str(program).replace("%", "%%")),
        SUFFIX: PROJECT_TYPE,
    }
    registry = _registry()
    for key, value in values.items():
        registry.SetValue(registry.HKEY_CURRENT_USER, _CLASSES + key, registry.REG_SZ, value)
    _tell_the_shell()
    return link


def remove() -> bool:
    registry = _registry()
    files = [path for path in (_link(), _icon()) if os.path.lexists(path)]
    user = registry.HKEY_CURRENT_USER
    keys = [PROJECT_TYPE + key for key in _TYPE_KEYS]
    found = bool(files)
    for path in files:
        path.unlink()
    with suppress(FileNotFoundError):
        if registry.QueryValue(user, _CLASSES + SUFFIX) == PROJECT_TYPE:  # another program may have taken it since
            registry.SetValue(user, _CLASSES + SUFFIX, registry.REG_SZ, "")
            with suppress(PermissionError):  # other programs have put keys under it
                registry.DeleteKey(user, _CLASSES + SUFFIX)
    for key in keys:
        with suppress(FileNotFoundError):
            registry.DeleteKey(user, _CLASSES + key)
            found = True
    _tell_the_shell()
    return found


def _program() -> Path:
    if IS_BUNDLE:
        return Path(sys.executable).with_name(f"{WINDOWED}.exe")
    with suppress(importlib.metadata.PackageNotFoundError):
        for file in importlib.metadata.files("lexiscope") or ():
            if file.name == "lexiscope-gui.exe":
                return Path(str(file.locate())).resolve()
    raise UserError("Cannot find lexiscope-gui.exe, which installing makes. Run `python launch.py install-shortcut`.")


def _link() -> Path:
    roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
    return roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / "Lexiscope.lnk"


def _icon() -> Path:
    return home() / "lexiscope.ico"


def _registry() -> Any:
    return importlib.import_module("winreg")  # which only Windows has


def _tell_the_shell() -> None:
    if sys.platform == "win32":
        ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)
