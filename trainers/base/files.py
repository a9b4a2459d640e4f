"""Writing files so that a failure leaves the earlier file whole."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from trainers.base.errors import UserError, file_error


def check_writable(path: Path, *, source: Path | None = None) -> None:
    """Refuse now what would otherwise fail, or destroy the input, at the end of long work."""
    if os.path.isdir(path):
        raise UserError(f"Cannot write {path}. It is a folder. Name a file instead.")
    if not os.path.isdir(path.parent):
        raise UserError(f"Cannot write {path}. The folder {path.parent} does not exist. Create it first.")
    if not os.access(path.parent, os.W_OK):
        raise UserError(f"Cannot write {path}. The folder is read-only. Choose another place.")
    if source is not None and os.path.exists(path) and os.path.exists(source) and path.samefile(source):
        raise UserError(f"{path} is also the input, which would be lost. Choose another name for the result.")


@contextmanager
def written_aside(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is complete."""
    check_writable(path)
    target = Path(os.path.realpath(path))  # write through a link, not over it
    if os.path.exists(target) and not os.path.isfile(target):
        raise UserError(f"Cannot write {path}. It is a device or a pipe. Name an ordinary file instead.")
    aside = target.with_name(f".{secrets.token_hex(6)}.part")
    try:
        with open(aside, "xb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(aside, target)
    except OSError as error:
        raise file_error("write", path, error) from error
    finally:
        with suppress(OSError):
            aside.unlink()
