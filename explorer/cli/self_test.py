"""The self-test command, which shows whether this copy of Lexiscope works on this machine.

Each check does a real job in a folder, looks at the result, and says what it found.
"""

import argparse
import logging
import os
import platform
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

import explorer
from explorer.downloads import hub
from explorer.drawing.saving import PAGES_LOG
from explorer.features.transfer.transfer import lacking_torch
from explorer.gui.jobs.failures import Fault, as_user_error
from explorer.gui.jobs.processes import run_in_process
from explorer.projection import umap
from explorer.version import VERSION
from trainers.base.errors import UserError, counted, quoted
from trainers.base.extras import lacking, with_edition
from trainers.base.progress import Report, silent
from trainers.catalog import METHODS
from trainers.corpus.options import CorpusOptions
from trainers.corpus.sources import Texts
from trainers.models.pretrained.miniature import save_miniature
from trainers.words import words_of

_TOPICS = (
    ["cat", "dog", "horse", "cow", "sheep", "goat", "fox", "wolf"],
    ["piano", "violin", "cello", "flute", "harp", "drum", "organ", "guitar"],
)
_WORDS = [word for topic in _TOPICS for word in topic]


class Check(NamedTuple):
    run: Callable[[Path], str]
    lacking: Callable[[], str] = str  # why an extra that it needs cannot be used, or nothing
    is_usual: bool = True  # otherwise it runs only when it is named


def _expect(holds: object, wanted: str) -> None:
    if not holds:
        raise UserError(f"Expected {wanted}.")


def _apart(check: Callable[[Path, Report], str]) -> Callable[[Path], str]:
    """Run the work in a background process, as the window does."""
    return lambda folder: run_in_process(check, folder, report=silent)


def _search(folder: Path) -> str:
    english = explorer.load("english")
    _expect(english.analogy("king - man + woman")[0].word == "queen", "king - man + woman to be queen")
    _expect("violin" in [match.word for match in english.neighbours("piano")], "violin to be near piano")
    return "king - man + woman = queen"


def _map(folder: Path, method: str) -> str:
    path = folder / f"{method}.csv"
    explorer.load("english").plot(path, method=method, words=_WORDS, neighbours=5)
    rows = [line.split(",") for line in path.read_text(encoding="utf-8-sig").splitlines()[1:]]
    points = np.array([row[1:3] for row in rows], float)
    gaps = np.linalg.norm(points[:, None] - points, axis=2)
    is_animal = np.array([row[0] in _TOPICS[0] for row in rows])
    is_alike = is_animal[:, None] == is_animal
    _expect(gaps[is_alike].mean() < gaps[~is_alike].mean() * 0.8, f"{method} to part animals from instruments")
    return "animals lie apart from instruments"


def _maps(folder: Path) -> str:
    _map(folder, "pca")
    return f"PCA and t-SNE: {_map(folder, 'tsne')}"


def _text(folder: Path) -> Path:
    draw = random.Random(1)
    lines = (" ".join(draw.choices(_TOPICS[line % 2], k=8)) + "\n" for line in range(2000))
    (folder / "文本 text.txt").write_text("".join(lines), encoding="utf-8")
    return folder / "文本 text.txt"


def _train(folder: Path, report: Report) -> str:
    explorer.train("skipgram", _text(folder), folder / "skipgram.lexi", dimensions=16, threads=1)
    nearest = explorer.load(folder / "skipgram.lexi").neighbours("cat")[0].word
    _expect(nearest in _TOPICS[0], f"an animal to be nearest to cat, not {nearest}")
    return f"skip-gram, in a background process, puts {nearest} beside cat"


def _reading(folder: Path) -> str:
    import pypdfium2
    import python_calamine

    page = folder / "page.html"
    page.write_bytes("<html><p>Der Hund läuft über die Straße. Die Katze schläft im Haus.</p></html>".encode("cp1252"))
    ((_name, text),) = Texts([page], CorpusOptions(), silent).documents()
    german = words_of(text)
    _expect("straße" in german.words and "der" in german.stop_words, "German words from a page")
    _expect(len(words_of("ฉันรักแมว").words) == 3, "three words of Thai")
    (folder / "table.csv").write_text("word;x;y\ncat;0,5;0,25\ndog;0,25;0,5\n", encoding="utf-8")
    _expect(explorer.load(folder / "table.csv").vector("dog").tolist() == [0.25, 0.5], "a table with semicolons")
    _expect(len(pypdfium2.PdfDocument.new()) == 0 and python_calamine.CalamineWorkbook, "readers of PDF and Excel")
    return "a page in German, words of Thai, and a table"


def _senses(folder: Path) -> str:
    senses = explorer.load_model("elmo").senses("bank")
    _expect(len(senses.names) > 1 and senses.parting[-1] > 0, "bank to have several senses")
    return f"ELMo finds {len(senses.names)} senses of bank"


def _segment(folder: Path) -> str:
    _expect(explorer.load_segmenter().tags("我们") == "BE", "two characters to make one Chinese word")
    return "Chinese is split into words"


def _export(folder: Path) -> str:
    english = explorer.load("english")
    for suffix, mark in {"png": b"IDAT", "svg": b">queen<", "pdf": b"%PDF", "html": b'"queen"'}.items():
        path = folder / f"king.{suffix}"
        english.plot(path, around="king", size="800x600")
        _expect(mark in path.read_bytes() and path.stat().st_size > 5000, f"a figure in {path.name}")
    english.save(folder / "words.txt", words=_WORDS)
    _expect(np.allclose(explorer.load(folder / "words.txt").vector("cat"), english.vector("cat"), atol=1e-4), "a copy")
    return "PNG, SVG, PDF, HTML, and vectors that open again"


def _window(folder: Path, report: Report) -> str:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtWidgets import QApplication

    from explorer.gui.shell.window import Window

    application = QApplication(["lexiscope"])
    window = Window(["english"])
    due = time.monotonic() + 120
    window.show()
    while not (window.session.spaces.current and window.workspace.plot.drawn.labels):
        _expect(time.monotonic() < due, "the window to draw its map")
        application.processEvents()
        time.sleep(0.01)
    made = [window.workspace_for(key) for key in window.tabs]
    window.session.jobs.shut_down(60)
    return f"the map is drawn, and {len(made)} workspaces load"


def _parquet(folder: Path) -> str:
    import pyarrow
    import pyarrow.parquet

    table = pyarrow.table({"word": ["cat", "dog"], "vector": [[0.5, 0.25], [0.25, 0.5]]})
    pyarrow.parquet.write_table(table, folder / "words.parquet")
    _expect(explorer.load(folder / "words.parquet").vector("dog").tolist() == [0.25, 0.5], "the vector that was saved")
    return "a Parquet file opens"


def _network(folder: Path, report: Report) -> str:
    explorer.train("nnlm", _text(folder), folder / "nnlm.lexi", dimensions=16, epochs=5)
    guesses = [guess.word for guess in explorer.load_model(folder / "nnlm.lexi").predict("dog cow fox", 3)]
    _expect(not set(guesses) & set(_TOPICS[1]), f"animals to follow animals, not {guesses}")
    return "a language model, trained by PyTorch, keeps to the topic"


def _bert(folder: Path) -> str:
    model = explorer.load_model(save_miniature(folder / "bert", _WORDS))
    attention = model.attention("cat dog piano")
    _expect("piano" in attention.tokens and np.allclose(attention.weights.sum(-1), 1, atol=1e-3), "BERT's attention")
    if not hub.downloaded(hub.DISTILBERT):
        return "a small BERT is saved, opened and run; DistilBERT is not on this computer"
    guess = explorer.load_model(hub.PREFIX + hub.DISTILBERT).predict("[MASK] is raining.")[0].word
    _expect(guess == "it", f"DistilBERT to guess that it is raining, not {guess}")
    return "DistilBERT fills a gap"


def _transformers(folder: Path, report: Report) -> str:
    from trainers.models.pretrained.model import Pretrained
    from trainers.models.pretrained.other_families import TorchNetwork

    bert = save_miniature(folder / "bert", _WORDS)
    ours, theirs = Pretrained(bert, "bert").network, TorchNetwork(bert, "bert")
    _expect(np.allclose(ours.attention([2, 7, 3]), theirs.attention([2, 7, 3]), atol=1e-4), "the same attention")
    return "transformers runs a small BERT, and agrees with numpy"


CHECKS = {
    "search": Check(_search),
    "maps": Check(_maps),
    "train": Check(_apart(_train)),
    "reading": Check(_reading),
    "senses": Check(_senses),
    "bert": Check(_bert),
    "segment": Check(_segment),
    "export": Check(_export),
    "window": Check(_apart(_window)),
    "parquet": Check(_parquet),
    "umap": Check(lambda folder: _map(folder, "umap"), umap.lacking, is_usual=False),  # it compiles for minutes
    "network": Check(_apart(_network), lambda: lacking(METHODS["nnlm"])),
    "transformers": Check(_apart(_transformers), lacking_torch),
}


def declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("checks", metavar="CHECK", nargs="*", help=f"only these of {', '.join(CHECKS)}")


def run(arguments: argparse.Namespace) -> None:
    for name in arguments.checks:
        if name not in CHECKS:
            raise UserError(f"There is no check named {quoted(name)}. Choose from {', '.join(CHECKS)}.")
    system = f"{platform.system()} {platform.machine()}"
    print(f"Lexiscope {with_edition(VERSION)}, Python {platform.python_version()}, {system}")
    names = arguments.checks or [name for name, check in CHECKS.items() if check.is_usual]
    PAGES_LOG.setLevel(logging.WARNING)  # the page that is exported is thrown away, and what it holds concerns nobody
    with _home_of_its_own() as folder:
        failed = [name for name in names if not _passes(name, folder, bool(arguments.checks))]
    if failed:
        raise UserError(
            f"{counted(len(failed), 'check')} failed: {', '.join(failed)}. "
            "Unpack or install Lexiscope again, and report the lines above if it recurs."
        )
    print("Lexiscope works.")


def _passes(name: str, folder: Path, was_named: bool) -> bool:
    check = CHECKS[name]
    started = time.monotonic()
    print(f"{name:<13}", end="", flush=True)
    if lacking := check.lacking():
        if was_named:
            print("cannot run", flush=True)
            raise UserError(lacking)
        print("skipped, as it is not installed")
        return True
    try:
        found = check.run(folder)
    except Exception as error:
        failure = as_user_error(error)
        print("FAILED", failure.details if isinstance(failure, Fault) else failure, sep="\n", flush=True)
        return False
    print(f"ok {time.monotonic() - started:5.1f} s  {found}", flush=True)
    return True


@contextmanager
def _home_of_its_own() -> Iterator[Path]:
    """Use a temporary home, so that the user's settings and models are neither read nor changed."""
    usual = os.environ.get("LEXISCOPE_HOME", "")
    try:
        temporary = tempfile.TemporaryDirectory(prefix="lexiscope-", ignore_cleanup_errors=True)
    except OSError as error:
        raise UserError("There is no temporary folder to write in. Set TMPDIR to one that has room.") from error
    with temporary as folder:
        os.environ["LEXISCOPE_HOME"] = folder
        try:
            yield Path(folder)
        finally:
            os.environ["LEXISCOPE_HOME"] = usual
