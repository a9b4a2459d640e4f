"""The ways in: the launcher, an installed wheel, and machines with no display."""

import ctypes
import json
import os
import subprocess
import sys
import zipfile

import pytest

import launch
from explorer import UserError
from explorer.drawing.display import check_display
from tests.making import ROOT

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")


def run(*command, cwd, **variables):
    """Python, with no display."""
    kept = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"}
    return subprocess.run([sys.executable, *command], cwd=cwd, env=kept | variables, capture_output=True, text=True)


@pytest.mark.skipif(
    not launch.stamp_in(ROOT / ".venv").exists(), reason="it would install; run `python launch.py --test`"
)
def test_the_launcher_passes_arguments_on_from_any_folder(tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit('a stray file was imported')")
    (tmp_path / "near.txt").write_text("a 0.5 0.25\nb 0.25 0.5\n")
    ran = run(ROOT / "launch.py", "info", "near.txt", "--json", cwd=tmp_path, HF_HUB_OFFLINE="1")
    assert json.loads(ran.stdout)["count"] == 2


def test_the_wheel_works_outside_the_checkout_with_no_display(tmp_path):
    assert run("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT).returncode == 0
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
        assert not [name for name in wheel.namelist() if "recipes" in name or name.startswith("tests")]
    assets = {path.name for path in (ROOT / "assets").iterdir()} - {"recipes", "__pycache__"}
    assert {path.name for path in tmp_path.glob("*/assets/*")} == assets
    assert "[gui_scripts]" in next(tmp_path.glob("*.dist-info/entry_points.txt")).read_text()
    assert str(tmp_path) in run("-c", "from explorer.places import ASSETS; print(ASSETS)", cwd=tmp_path).stdout
    assert run("-m", "explorer", "plot", "english", "a.svg", "--around", "king", cwd=tmp_path).returncode == 0
    assert run("-c", "import explorer; print(explorer.load_segmenter().tags('我们'))", cwd=tmp_path).stdout == "BE\n"
    assert ">queen<" in (tmp_path / "a.svg").read_text(encoding="utf-8")


@on_linux
@pytest.mark.parametrize("variables", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_with_no_display_it_points_to_the_commands(variables):
    ended = run("-m", "explorer", cwd=ROOT, **variables)
    assert ended.returncode == 1 and "The commands need no display" in ended.stderr and "Traceback" not in ended.stderr


@on_linux
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    def fail(path):
        raise OSError("libxcb-cursor.so.0: cannot open shared object file: No such file or directory")

    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", "unused")
    monkeypatch.setattr(ctypes, "CDLL", fail)
    with pytest.raises(UserError, match=r"(?s)libxcb-cursor\.so\.0.*apt install.*libxcb-cursor0"):
        check_display()
