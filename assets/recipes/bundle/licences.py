"""Gathers the terms of everything in a bundle: Lexiscope, its data, Python, the libraries and the system's."""

import importlib.metadata
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from bundle import model
from bundle.contents import HERE, ROOT, libraries

_TERMS = re.compile(r"(?i)(^|/)(licen[cs]es?/|[^/]*(licen[cs]e|copying|notice)[^/]*$)")
_HEAD = """Lexiscope is under the MIT licence, in Lexiscope.txt. Its data is credited in CREDITS.md.

It includes Python and the libraries below, each with its terms in a folder here. Qt and PySide6 are used under the
GNU LGPL 3, in Qt.txt. They are unchanged shared libraries, which you may replace, and the Qt Project publishes their
source.

"""


def gather(sources: Iterable[str], folder: Path) -> None:
    """`sources` are the files that the bundle was made from."""
    folder.mkdir()
    python = next(
        path
        for place in (sysconfig.get_path("stdlib"), sys.base_prefix)
        for name in ("LICENSE.txt", "LICENSE", "LICENSE_PYTHON.txt")
        if (path := Path(place, name)).is_file()
    )
    own = {
        "Lexiscope.txt": ROOT / "LICENSE",
        "CREDITS.md": ROOT / "assets" / "CREDITS.md",
        "Qt.txt": HERE / "LGPL-3.txt",
    }
    for name, path in (own | {"Python.txt": python}).items():
        shutil.copyfile(path, folder / name)
    if model.files():  # it is under the Apache License 2.0, whose text comes with Hugging Face's library
        apache = importlib.metadata.distribution("huggingface_hub").read_text("licenses/LICENSE")
        assert apache
        (folder / "DistilBERT.txt").write_text(model.NOTICE + apache, encoding="utf-8")
    files = set(map(os.path.normpath, sources))
    lines = [*_libraries(files, folder), *_conda_packages(files, folder), *sorted(_system_packages(files, folder))]
    (folder / "README.txt").write_text(_HEAD + "\n".join(lines) + "\n", encoding="utf-8")


def _libraries(files: set[str], folder: Path) -> Iterable[str]:
    for library in libraries():
        owned = {str(file): os.path.normpath(str(file.locate())) for file in library.files or ()}
        if files.isdisjoint(owned.values()):
            continue
        (folder / library.name).mkdir()
        terms = [path for name, path in owned.items() if _TERMS.search(name) and not name.endswith((".py", ".pyc"))]
        texts = [Path(path).read_bytes() for path in terms] or [(library.read_text("METADATA") or "").encode()]
        (folder / library.name / "terms.txt").write_bytes(b"\n\n\f\n".join(texts))
        yield f"{library.name} {library.version}"


def _conda_packages(files: set[str], folder: Path) -> Iterable[str]:
    """A Python from conda takes OpenSSL and the like from packages of their own, whose terms stay in conda's cache."""
    for record in sorted(Path(sys.base_prefix, "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        if files.isdisjoint(os.path.normpath(Path(sys.base_prefix, file)) for file in package["files"]):
            continue
        terms = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
        texts = [path.read_bytes() for path in terms if path.is_file()] or [package["license"].encode()]
        (folder / package["name"]).mkdir(exist_ok=True)
        (folder / package["name"] / "terms.txt").write_bytes(b"\n\n\f\n".join(texts))
        yield f"{package['name']} {package['version']}"


def _system_packages(files: set[str], folder: Path) -> Iterable[str]:
    """Debian and Ubuntu say which package a library is from. On other systems it is only named."""
    names = {Path(file).name for file in files if re.match(r"/(usr/)?lib[^ ]*\.so\.", file)}
    if not names or not shutil.which("dpkg-query"):
        return names
    owners = subprocess.run(["dpkg-query", "-S", *(f"*/{name}" for name in names)], capture_output=True, text=True)
    packages = set(re.findall(r"(?m)^([\w.+-]+)(?::\w+)?: ", owners.stdout))
    for package in packages:
        if (terms := Path("/usr/share/doc", package, "copyright")).is_file():
            (folder / package).mkdir()
            shutil.copyfile(terms, folder / package / "terms.txt")
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")  # to which those terms refer
    return packages
