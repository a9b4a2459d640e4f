"""What can be downloaded."""

import os
from pathlib import Path
from typing import NamedTuple

from trainers.base.errors import UserError, quoted
from trainers.base.files import home
from trainers.base.wording import _


class Published(NamedTuple):
    name: str  # as typed in commands
    title: str
    contents: str
    size: float  # roughly, in bytes
    licence: str
    publisher: str
    home_address: str

    @property
    def path(self) -> Path:
        return home() / "downloads" / self.home_address.rpartition("/")[2]

    @property
    def address(self) -> str:
        """A school can serve the files itself, and name its server in LEXISCOPE_MIRROR."""
        mirror = os.environ.get("LEXISCOPE_MIRROR")
        return f"{mirror.rstrip('/')}/{self.path.name}" if mirror else self.home_address


def _glove(name: str, title: str, contents: str, size: float, file: str) -> Published:
    """Stanford puts the sets of 2014 on Hugging Face, and calls its own server their mirror. That has 2024's."""
    is_recent = file.startswith("glove.2024.")
    folder = "nlp.stanford.edu/data/wordvecs" if is_recent else "huggingface.co/stanfordnlp/glove/resolve/main"
    title = _("GloVe, {title}", title=title)
    return Published(f"glove-{name}", title, contents, size, "PDDL 1.0", _("Stanford NLP"), f"https://{folder}/{file}")


def _glove_2024(dimensions: int, size: float) -> Published:
    title = _("Wikipedia and news, 2024, {count} dimensions", count=dimensions)
    contents = _("1.3 million English words, in lower case")
    return _glove(f"2024-{dimensions}", title, contents, size, f"glove.2024.wikigiga.{dimensions}d.zip")


def _fasttext(name: str, title: str, contents: str, size: float, file: str) -> Published:
    address = f"https://dl.fbaipublicfiles.com/fasttext/vectors-{file}"
    return Published(
        f"fasttext-{name}", _("fastText, {title}", title=title), contents, size, "CC BY-SA 3.0", "Meta AI", address
    )


CATALOGUE = {
    one.name: one
    for one in (
        _glove("6b", _("Wikipedia and news"), _("400,000 English words, 50 to 300 dimensions"), 862e6, "glove.6B.zip"),
        _glove("twitter", "Twitter", _("1.2 million words, 25 to 200 dimensions"), 1.52e9, "glove.twitter.27B.zip"),
        _glove(
            "42b", _("web, lower case"), _("1.9 million English words, 300 dimensions"), 1.88e9, "glove.42B.300d.zip"
        ),
        _glove("840b", _("web, cased"), _("2.2 million English words, 300 dimensions"), 2.18e9, "glove.840B.300d.zip"),
        _glove_2024(50, 301e6),
        _glove_2024(100, 580e6),
        _glove_2024(200, 1.2e9),
        _glove_2024(300, 1.7e9),
        _glove(
            "2024-dolma",
            _("web (Dolma), 2024"),
            _("1.2 million English words, 300 dimensions"),
            1.7e9,
            "glove.2024.dolma.300d.zip",
        ),
        _fasttext(
            "news",
            _("Wikipedia and news"),
            _("1 million English words, 300 dimensions"),
            682e6,
            "english/wiki-news-300d-1M.vec.zip",
        ),
        _fasttext("en", _("English web"), _("2 million words, 300 dimensions"), 1.33e9, "crawl/cc.en.300.vec.gz"),
        _fasttext(
            "en-subwords",
            _("English web, with subwords"),
            _("2 million words, and a vector for any other"),
            4.5e9,
            "crawl/cc.en.300.bin.gz",
        ),
        _fasttext("zh", _("Chinese web"), _("2 million words, 300 dimensions"), 1.3e9, "crawl/cc.zh.300.vec.gz"),
    )
}

TREEBANK_NAME = "treebank"
TREEBANK = {
    part: Published(
        TREEBANK_NAME,
        "UD Chinese GSD",
        _("4,997 sentences in simplified script, split into words"),
        size,
        "CC BY-SA 4.0",
        "Universal Dependencies",
        f"https://raw.githubusercontent.com/UniversalDependencies/UD_Chinese-GSDSimp/r2.17/zh_gsdsimp-ud-{part}.conllu",
    )
    for part, size in (("train", 9.3e6), ("dev", 1.2e6), ("test", 1.1e6))
}


def find_published(name: str) -> Published:
    if name not in CATALOGUE:
        raise UserError(
            _(
                "There is no set of vectors named {name}. Choose one of: {catalogue}. "
                "For a BERT or GPT model, put hf: before its name.",
                name=quoted(str(name)),
                catalogue=", ".join(CATALOGUE),
            )
        )
    return CATALOGUE[name]
