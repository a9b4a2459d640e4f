"""A command loads only what it needs, since each module costs time and stays in memory all through a training."""

import subprocess
import sys

from tests.making import ROOT

SCRIPT = """
import sys
from explorer.cli.main import main

assert main(sys.argv[1:]) == 0
print(*sys.modules)
"""


def test_a_training_loads_no_other_command_and_no_idle_library(tmp_path):
    text, model = tmp_path / "text.txt", tmp_path / "model.lexi"
    text.write_text("the cat sat on a mat by the door\n" * 200)
    model.touch()  # the inputs are looked into only when there is something to write over
    flags = ["--tokenizer", "whitespace", "--epochs", "1", "--subsample", "0"]
    command = [sys.executable, "-c", SCRIPT, "train", "skipgram", text, model, *flags]
    modules = set(subprocess.check_output(command, cwd=ROOT).splitlines()[-1].decode().split())
    assert "trainers.models.word2vec.skipgram_kernel" in modules
    assert not {"huggingface_hub", "PySide6", "faiss", "sklearn", "torch", "h5py", "lxml"} & modules
    assert not {"explorer.api.public", "explorer.cli.compare", "explorer.cli.senses", "explorer.project"} & modules
