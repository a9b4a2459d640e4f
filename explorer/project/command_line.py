"""Writes a command so that a shell gives each argument back as it was."""

import re
import shlex
import sys
from collections.abc import Iterable

_BARE = re.compile(r"[\w./:=+,-]+", re.ASCII)
_ACTIVE_IN_QUOTES = re.compile(r'["$`\\!%\r\n]')  # in one shell or another


def shell_name(system: str = sys.platform) -> str:
    return "the Command Prompt of Windows" if system == "win32" else "a shell such as bash or zsh"


def command_line(arguments: Iterable[str], system: str = sys.platform) -> str:
    """Double quotes are used wherever they will do, since every shell knows them, and a record is passed round."""
    return " ".join(_quoted(argument, system) for argument in arguments)


def _quoted(argument: str, system: str) -> str:
    if _BARE.fullmatch(argument):
        return argument
    if not _ACTIVE_IN_QUOTES.search(argument):
        return f'"{argument}"'
    return _quoted_for_cmd(argument) if system == "win32" else shlex.quote(argument)


def _quoted_for_cmd(argument: str) -> str:
    """cmd.exe cannot pass a line break on, and expands %NAME% even between quotes, unless quotes break the name."""
    text = re.sub(r"[\r\n]+", " ", argument)
    text = re.sub(r'(\\+)(?="|$)', r"\1\1", text).replace('"', '""')
    return '"' + re.sub(r"%(\w)(?=.*%)", r'%"\1"', text) + '"'
