"""Downloads a file, and carries on where an earlier attempt stopped."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any

from explorer.downloads.certificates import distrust
from trainers.base.errors import UserError, file_error, in_bytes
from trainers.base.progress import Progress, Report, silent
from trainers.base.wording import _

PATIENCE = 30  # seconds of silence
_CHUNK = 1 << 20
_RESUME = _("What arrived is kept, so trying again carries on from there.")


def _partial(path: Path) -> tuple[Path, Path]:
    """Return the files for the bytes so far, and for the server's tag of the version that they are of."""
    return path.with_name(f"{path.name}.part"), path.with_name(f"{path.name}.part.tag")


def bytes_so_far(path: Path) -> int:
    try:
        return os.path.getsize(_partial(path)[0])
    except OSError:  # there is none, or the download has just ended
        return 0


def discard(path: Path) -> None:
    for each in (path, *_partial(path)):
        try:
            each.unlink(missing_ok=True)
        except OSError as error:
            raise file_error("delete", each, error) from error


def fetch(address: str, path: Path, report: Report = silent) -> Path:
    """`path` appears only once it is whole. If it is there already, the network is not used."""
    if os.path.isfile(path):
        return path
    part, tag = _partial(path)
    report(Progress(_("Connecting for {name}", name=path.name)))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        start = bytes_so_far(path)
        with _answer(address, start, tag.read_text("latin-1") if start and tag.exists() else "") as answer:
            start, total = _extent(answer, start, address)
            if total and total - start > (free := shutil.disk_usage(path.parent).free):
                raise UserError(
                    _(
                        "{name} needs {size}, and {free} is free in {parent}. "
                        "Free some space, or set LEXISCOPE_HOME to a larger disk.",
                        name=path.name,
                        size=in_bytes(total - start),
                        free=in_bytes(free),
                        parent=path.parent,
                    )
                )
            with open(part, "r+b" if start else "wb") as file:
                tag.write_text(_version(answer), "latin-1")
                file.seek(start)
                while chunk := _receive(answer):
                    # Before the write, so that a cancelled download never disturbs the one that resumes it.
                    report(Progress(_("Downloading {name}", name=path.name), total and file.tell() / total))
                    file.write(chunk)
                if total and file.tell() != total:
                    raise UserError(
                        _("The connection closed before the end of {name}. {resume}", name=path.name, resume=_RESUME)
                    )
        os.replace(part, path)
    except OSError as error:
        raise file_error("write", part, error) from error
    with suppress(OSError):
        tag.unlink()
    return path


def _answer(address: str, start: int, version: str) -> Any:
    import ssl
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import Request, urlopen

    import truststore

    if not re.match("https?://", address):
        raise UserError(
            _("Cannot download {address}. LEXISCOPE_MIRROR must begin with http:// or https://.", address=address)
        )
    headers = {"User-Agent": "Lexiscope"}
    if start:  # with If-Range, a server whose file has changed sends all of the new one
        headers |= {"Range": f"bytes={start}-"} | ({"If-Range": version} if version else {})
    # The system's certificates, since a bundle and python.org's Python for macOS have none of their own.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return urlopen(Request(address, headers=headers), timeout=PATIENCE, context=context)
    except HTTPError as error:
        error.close()
        if error.code == 416 and start:  # we hold more than the server does
            return _answer(address, 0, "")
        raise UserError(
            _(
                "The server answered {code} ({reason}) for {address}. "
                "Try again later, or fetch the file with a browser and open it.",
                code=error.code,
                reason=error.reason,
                address=address,
            )
        ) from error
    except (OSError, HTTPException, ValueError) as error:
        if refusal := distrust(error, address):
            raise UserError(refusal) from error
        cause = getattr(error, "reason", error)
        raise UserError(
            _(
                "Cannot reach {address} ({cause}). Check the network and any proxy, and try again.",
                address=address,
                cause=cause,
            )
        ) from error


def _extent(answer: Any, asked: int, address: str) -> tuple[int, int | None]:
    """Return where in the file the answer starts, and the file's whole length if it is told."""
    if answer.headers.get_content_type() == "text/html":
        raise UserError(
            _(
                "{address} gave a web page, not the file. If this network has a sign-in page, sign in first.",
                address=address,
            )
        )
    if answer.status != 206:
        length = answer.headers.get("Content-Length", "")
        return 0, int(length) if length.isdecimal() else None
    extent = re.fullmatch(r"bytes (\d+)-\d+/(\d+)", answer.headers.get("Content-Range", ""))
    if not extent or int(extent[1]) > asked:
        raise UserError(
            _("The server sent the wrong part of {address}. Delete this download and start it again.", address=address)
        )
    return int(extent[1]), int(extent[2])


def _version(answer: Any) -> str:
    tag = answer.headers.get("ETag", "")
    return tag if tag.startswith('"') else answer.headers.get("Last-Modified", "")


def _receive(answer: Any) -> bytes:
    from http.client import HTTPException

    try:
        return answer.read1(_CHUNK)
    except (OSError, HTTPException) as error:
        raise UserError(_("The connection broke ({error}). {resume}", error=error, resume=_RESUME)) from error
