"""What a launch loads, and what it tells Qt. It takes a fresh process, which the tests share."""

import json
import os
import subprocess
import sys

import pytest

from tests.making import ROOT

SCRIPT = """
import json, sys
from explorer.cli.main import main
from explorer.gui.startup.start import end_at_once
from explorer.gui.widgets.plot_view import PlotView
from PySide6.QtWidgets import QApplication

def draw(self, *arguments, draw=PlotView.drawBackground):
    draw(self, *arguments)
    if self.drawn.labels and self.window().workspace.matches.words:
        found = {"modules": list(sys.modules), "arguments": QApplication.arguments(), "mirrored": self.isRightToLeft()}
        print(json.dumps(found), flush=True)
        end_at_once(0)

PlotView.drawBackground = draw
main([])
"""
FILES = ["my words.txt", "-reverse", "-platform", "词.vec", *(["caf\udce9.txt"] if sys.platform == "linux" else [])]


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    at_home = os.environ | {"LEXISCOPE_HOME": str(tmp_path_factory.mktemp("home"))}
    command = [sys.executable, "-X", "utf8", "-c", SCRIPT, *FILES]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=at_home, timeout=300))


def test_it_loads_no_command_no_python_interface_and_no_other_workspace(launched):
    def parts_of(package):
        return {name.split(".")[package.count(".")] for name in launched["modules"] if name.startswith(package)}

    assert parts_of("explorer.cli.") == {"main", "terminal"}
    assert parts_of("explorer.api.") == set()
    assert [name for name in launched["modules"] if name.endswith(".workspace")] == [
        "explorer.gui.workspaces.explore.workspace"
    ]


def test_it_loads_no_library_that_the_first_map_can_do_without(launched):
    unwanted = {"sklearn", "torch", "huggingface_hub", "truststore", "h5py", "lxml", "rich", "py3langid", "icu4py"}
    assert not {*unwanted, "explorer.project.record"} & set(launched["modules"])


def test_qt_knows_each_argument_that_cocoa_would_send_as_a_file(launched):
    """Qt's Cocoa plugin drops the event for a name that is among these, so no file opens twice."""
    assert {"utf8", "my words.txt"} <= set(launched["arguments"])
    assert "词.vec" in launched["arguments"] or sys.platform == "win32"  # where Qt keeps them in the code page


def test_qt_takes_no_file_for_one_of_its_flags(launched):
    assert not launched["mirrored"]
    assert not any(argument.startswith("-") for argument in launched["arguments"])
