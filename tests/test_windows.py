"""What goes wrong only on Windows. Each test runs everywhere, and where it must, it imitates Windows' refusal."""

import errno
import io
import json
import multiprocessing
import os
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QListView, QMenu, QTableView

import explorer
from explorer.cli.main import main
from explorer.features.train import library
from explorer.gui.jobs import processes
from explorer.gui.widgets.style import apply_theme
from explorer.project.command_line import command_line
from explorer.settings import Settings, load_settings, save_settings
from tests.making import as_text, space_of, written
from trainers.base import files
from trainers.base.errors import UserError
from trainers.base.progress import silent

ARGUMENTS = [
    "plain",
    "a b",
    "king - man",
    "水獭 池",
    "it's",
    'a "b" & c',
    "50% %PATH%",
    "$HOME!",
    "a\\b c\\",
    "",
    "<a|b>^",
]


def refusing(function, times):
    """The function, as it is on Windows while another program has the file open."""
    refusals = iter(range(times))

    def refuse_or_do(*arguments, **keywords):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return function(*arguments, **keywords)

    return refuse_or_do


def test_a_file_that_is_read_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    path = written(tmp_path, "old")
    monkeypatch.setattr(os, "replace", refusing(os.replace, 1))
    with open(path, "rb") as reader:
        threading.Timer(0.1, reader.close).start()
        with files.written_aside(path) as stream:
            stream.write(b"new")
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_open_elsewhere_is_kept_and_the_remedy_is_named(tmp_path, monkeypatch):
    path = written(tmp_path, "old")
    monkeypatch.setattr(files, "_PAUSES", (0, 0))
    if sys.platform != "win32":
        monkeypatch.setattr(os, "replace", refusing(os.replace, 3))
    with open(path, "rb"), pytest.raises(UserError, match="Close any program"), files.written_aside(path) as stream:
        stream.write(b"new")
    assert path.read_bytes() == b"old" and not list(tmp_path.glob(".*"))


def test_settings_that_another_window_is_just_saving_are_not_lost(monkeypatch):
    save_settings(Settings(theme="dark"))
    monkeypatch.setattr(Path, "read_bytes", refusing(Path.read_bytes, 2))
    save_settings(Settings(presenting=True), Settings())
    assert load_settings() == Settings(theme="dark", presenting=True)


def test_an_open_model_with_a_chinese_name_is_saved_over_renamed_and_deleted(corpus, monkeypatch):
    path = library.new_model_path("我的 模型")
    explorer.train("ppmi", corpus, path, dimensions=8)
    opened = explorer.load(path)
    before = np.array(opened.vectors)
    explorer.train("ppmi", corpus, path, dimensions=4, replace=True)
    assert explorer.load(path).vectors.shape[1] == 4
    monkeypatch.setattr(Path, "rename", refusing(Path.rename, 1))
    monkeypatch.setattr(Path, "unlink", refusing(Path.unlink, 1))
    library.delete(library.rename(path, "别的 名字"))
    assert library.saved_models() == [] and np.array_equal(opened.vectors, before)


def test_no_model_is_named_as_a_device():
    names = ["nul", "Aux.v2", "console"]
    assert list(map(library.file_stem, names)) == ["nul model", "Aux model.v2", "console"]


def test_a_matrix_that_was_mapped_as_the_cache_was_cleared_goes_later(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("explorer.formats.rows.limits.SMALL", 50)
    cache = load_settings().cache()
    explorer.load(written(tmp_path, as_text(space_of(500, 10))))
    (matrix,) = cache.folder.glob("*.f32")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", lambda path: refusing(os.unlink, path == matrix)(path))
        assert main(["cache", "--clear"]) == 0
    assert "A space that is open" in capsys.readouterr().err and list(cache.loose_matrices()) == [matrix]
    os.utime(matrix, (1e9, 1e9))
    explorer.load(written(tmp_path, as_text(space_of(400, 10)), "other.txt"))
    assert not matrix.exists() and not cache.loose_matrices() and cache.size() > 16_000


class ClosedPipe(io.FileIO):
    is_reported = False

    def write(self, data):
        if not self.is_reported:
            self.is_reported = True
            raise OSError(errno.EINVAL, "Invalid argument")
        return len(data)


@pytest.mark.parametrize("kind", [io.FileIO, ClosedPipe])
@pytest.mark.parametrize("command", [["cache"], ["segment", "crf", "long.txt"]])
def test_a_reader_that_has_seen_enough_ends_a_command_quietly(tmp_path, monkeypatch, kind, command):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, "我们喜欢学习中文。\n" * 400, "long.txt")
    reading, writing = os.pipe()
    os.close(reading)
    with io.TextIOWrapper(io.BufferedWriter(kind(writing, "w"))) as stream:
        monkeypatch.setattr(sys, "stdout", stream)
        assert main(command) == 0


def test_segment_gives_utf_8_to_a_pipe_in_code_page_1252(tmp_path, monkeypatch):
    path = written(tmp_path, "我们\r\n\r\n我们\r\n".encode())
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(piped := io.BytesIO(), "cp1252", newline="\r\n"))
    assert main(["segment", "crf", str(path)]) == 0
    assert piped.getvalue().decode() == "我们\r\n\r\n我们\r\n"


def test_a_command_of_the_record_comes_whole_through_this_systems_shell():
    line = command_line([sys.executable, "-Sc", "import json, sys; print(json.dumps(sys.argv[1:]))", *ARGUMENTS])
    assert json.loads(subprocess.check_output(line, shell=True)) == ARGUMENTS


def test_a_command_of_the_record_has_quotes_that_cmd_knows():
    assert command_line(ARGUMENTS[:5], "linux") == 'plain "a b" "king - man" "水獭 池" "it\'s"'
    assert command_line(ARGUMENTS[:5], "win32") == command_line(ARGUMENTS[:5], "linux")
    assert command_line(['a "b"', "5% %HOME%", "d e\\", "f\ng"], "win32") == '"a ""b""" "5% %"H"OME%" "d e\\\\" "f g"'


def test_a_worker_that_dies_as_it_starts_ends_its_job(monkeypatch):
    others = set(multiprocessing.active_children())
    pipe = multiprocessing.connection.Pipe
    kept = []

    def pipe_that_stays_open(duplex):
        ours, theirs = pipe(duplex)
        kept.append(theirs.close)
        theirs.close = lambda: [one.kill() for one in set(multiprocessing.active_children()) - others]
        return ours, theirs

    monkeypatch.setattr(multiprocessing.connection, "Pipe", pipe_that_stays_open)
    with pytest.raises(UserError, match="ended before it was done"):
        processes.run_in_process(print, bytes(10_000_000), report=silent)
    kept[0]()


def test_a_worker_with_no_console_can_write(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(processes.signal, "signal", lambda *_arguments: None)
    ours, theirs = multiprocessing.Pipe()
    processes.begin_serving(theirs)
    with sys.stdout as out, sys.stderr as err:
        assert out.write("进度") == err.write("进度") == 2 and ours.recv() == ("ready", None)


def test_with_no_streams_at_all_it_trains_in_a_worker_and_opens_its_window():
    program, streams = sys.executable, "sys.stdin = sys.stdout = sys.stderr = None"
    if sys.platform == "win32":
        program, streams = Path(program).with_name("pythonw.exe"), "assert sys.stdout is sys.stderr is None"
    code = f"import sys; {streams}; from explorer.cli.main import main; sys.exit(main())"
    detached = getattr(subprocess, "DETACHED_PROCESS", 0)
    assert subprocess.call([program, "-c", code, "self-test", "train", "window"], creationflags=detached) == 0


def test_two_processes_fill_the_cache_with_one_file_at_once(tmp_path):
    path = written(tmp_path, as_text(space_of(5000, 20)), "词 向量.txt")
    code = """if True:
        import sys, explorer
        from explorer.formats.rows import limits
        limits.SMALL = 50
        print(flush=True), input()
        first = explorer.load(sys.argv[1])
        print(flush=True), input()
        print(len(first.words), (first.vectors == explorer.load(sys.argv[1]).vectors).all())
    """
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    command = [sys.executable, "-c", code, path]
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        for _meeting in range(2):
            assert [one.stdout.readline(), other.stdout.readline()] == ["\n", "\n"]
            for copy in (one, other):
                print(file=copy.stdin, flush=True)
        assert [one.stdout.read(), other.stdout.read()] == ["5000 True\n"] * 2
    cache = load_settings().cache()
    assert len(list(cache.folder.glob("*.json"))) == 1
    assert main(["cache", "--clear"]) == 0 and cache.size() == 0


@pytest.mark.parametrize("kind", [QListView, QMenu, QTableView])
def test_lists_and_menus_have_the_windows_own_font(qtbot, kind):
    apply_theme("light")
    qtbot.addWidget(widget := kind())
    widget.ensurePolished()
    assert QFontInfo(widget.font()).family() == "Inter"
