"""Runs the examples of each page in order, in a folder of stand-ins, and checks the results that they state."""

import ast
import re
import shlex
import shutil
import sys
from types import ModuleType

import pytest

from explorer.cli.main import COMMANDS, main
from explorer.downloads import hub
from explorer.features.compare import study
from explorer.formats import reading
from tests.docs.manual import PAGES, blocks, name_of, parser
from tests.docs.stand_ins import make_stand_ins
from tests.making import ROOT
from trainers import catalog

# An example that matches is only parsed, for that reason.
NOT_RUN = {
    r"bert-base-|gpt2\b|hf:": "it downloads a model of hundreds of megabytes",
    r"^lexiscope get .|explorer\.download\(": "it downloads",
    r"^lexiscope embed (?!.*--model english)": "it downloads a sentence model",
    r"^lexiscope transfer$": "it trains the bundled ELMo three times, which takes 22 s",
    r"^lexiscope usage .* addresses": "it needs the real messages, and reads 400 sentences with a BERT",
    r"--method umap": "it needs an extra, which compiles for over a minute",
    r"^lexiscope self-test": "it starts other processes, and has tests of its own",
    r"^lexiscope install-shortcut": "it changes the user's menu",
    rf"^lexiscope(?! (-|({'|'.join(COMMANDS)})\b))": "it opens the window",
}
_MODULE = re.compile(r"# ((?:explorer|trainers)/\S+)\.py\n")


def reason_not_to_run(example):
    return next((reason for pattern, reason in NOT_RUN.items() if re.search(pattern, example)), None)


def command_lines(block):
    """Each command, and its comment."""
    lines = (line for line in block.replace("\\\n", " ").splitlines() if line.split()[:1] == ["lexiscope"])
    return [(command.strip(), comment) for command, _, comment in (line.partition(" # ") for line in lines)]


def says(result, stated):
    """Whether its parts, between commas or dots, are all there in that order."""
    parts = (re.escape(part.strip()) for part in re.split("[,、…]", stated))
    return re.search(".*?".join(filter(None, parts)), result, re.DOTALL) is not None


def run_python(block, names):
    lines = block.splitlines()
    for statement in ast.parse(block).body:
        source, stated = ast.unparse(statement), lines[statement.end_lineno - 1].partition("  # ")[2]
        if reason_not_to_run(source):
            continue
        if isinstance(statement, ast.Expr):
            result = repr(eval(source, names))  # noqa: S307
            assert says(result, stated), f"{source} gave {result}"
        else:
            exec(source, names)  # noqa: S102


def new_module(block):
    """From a block whose first line is the path of a file to add."""
    path = _MODULE.match(block)[1]
    assert not (ROOT / f"{path}.py").exists(), "The example would replace a real file."
    exec(block, vars(module := ModuleType(path.replace("/", "."))))  # noqa: S102
    return module


def list_module(module, monkeypatch):
    """As the line of the manual after its block says to."""
    if module.__name__.startswith("explorer.formats.kinds."):
        monkeypatch.setattr(reading, "_BY_SIGNATURE", (*reading._BY_SIGNATURE, module))
    for method in (one for one in vars(module).values() if isinstance(one, catalog.Method)):
        for methods in (catalog.METHODS, catalog.ALL_METHODS):
            monkeypatch.setitem(methods, method.name, method)
        monkeypatch.setattr("explorer.cli.main._parser", parser.__wrapped__)  # made afresh, with the method in it


@pytest.fixture(scope="module")
def stand_ins(tmp_path_factory):
    return make_stand_ins(tmp_path_factory.mktemp("stand-ins"))


@pytest.fixture
def desk(stand_ins, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(stand_ins, tmp_path / "desk"))
    monkeypatch.setattr("explorer.cli.main._parser", parser)
    monkeypatch.setattr(study, "ASSETS", stand_ins)
    monkeypatch.setattr(hub, "plan", lambda name, *_: pytest.fail(f"It would download {name}. Add it to NOT_RUN."))
    monkeypatch.setenv("LEXISCOPE_MIRROR", "nowhere")  # which is refused before any connection


def has_examples(page):
    return any(language == "python" or command_lines(block) for language, block in blocks(page))


def marks_of(page):
    return [pytest.mark.torch] if page.name in ("fine-tuning.md", "segmenting.md") else []  # these train networks


@pytest.mark.parametrize(
    "page", [pytest.param(page, marks=marks_of(page)) for page in PAGES if has_examples(page)], ids=name_of
)
def test_the_examples_work_and_give_what_they_state(page, desk, qapp, capsys, monkeypatch):
    names = {}
    for language, block in blocks(page):
        if _MODULE.match(block):
            monkeypatch.setitem(sys.modules, (module := new_module(block)).__name__, module)
            list_module(module, monkeypatch)
        elif language == "python":
            run_python(block, names)
        for command, comment in command_lines(block):
            if not reason_not_to_run(command):
                status, (out, err) = status_of(command), capsys.readouterr()
                assert status == 0, f"{command}\n{err}"
                assert not comment.startswith("prints ") or says(out, comment.removeprefix("prints ")), out


def status_of(command):
    try:
        return main(shlex.split(command)[1:])
    except SystemExit as ending:
        return ending.code


_ONLY_PARSED = {
    command: reason
    for page in PAGES
    for _, block in blocks(page)
    for command, _ in command_lines(block)
    if (reason := reason_not_to_run(command))
}


@pytest.mark.parametrize("command", _ONLY_PARSED, ids=lambda command: f"{command}, since {_ONLY_PARSED[command]}")
def test_a_command_that_is_not_run_still_parses(command):
    words = shlex.split(command)[1:]
    if _ONLY_PARSED[command] == "it opens the window":  # and so is not a misspelt command
        assert all(word in ("english", "chinese") or not re.fullmatch("[a-z-]+", word) for word in words)
    else:
        assert parser().parse_args(words).command == words[0]


def test_the_example_workspace_draws_the_current_space(qtbot, english, monkeypatch):
    from explorer.gui.session.session import Session
    from explorer.gui.workspaces.purposes import PURPOSES, Purpose

    monkeypatch.setitem(PURPOSES, "lengths", Purpose("Which vectors are longest?"))
    (block,) = (block for _, block in blocks(ROOT / "docs" / "extending.md") if "(Workspace):" in block)
    session = Session(None)
    qtbot.addWidget(workspace := new_module(block).Lengths(session))
    workspace.show()
    session.spaces.open("english")
    qtbot.waitUntil(lambda: workspace.plot.shown.bars is not None, timeout=30_000)
    assert session.jobs.shut_down(patience=60) and workspace.key == "lengths"
    assert workspace.plot.shown.bars.bars[0].name == english.words[(english.vectors**2).sum(axis=1).argmax()]


@pytest.mark.parametrize(
    ("stated", "is_true"), [("cat, dog", True), ("score=0.7…)", True), ("dog, cat", False), ("cow", False)]
)
def test_a_stated_result_can_be_wrong(stated, is_true):
    assert says("[Match(word='cat', score=0.71), Match(word='dog', score=0.6)]", stated) == is_true
