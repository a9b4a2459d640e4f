"""The self-test. Its slowest checks are run on each bundle instead."""

import importlib.util
import os

from explorer.cli import self_test
from explorer.cli.main import main
from explorer.cli.self_test import CHECKS, Check


def test_it_passes_here_and_leaves_the_users_files_alone(home, qapp, capsys):
    names = [name for name in CHECKS if name not in ("maps", "window", "umap", "network", "transformers")]
    assert main(["self-test", *names]) == 0, capsys.readouterr()
    out, err = capsys.readouterr()
    assert err == ""  # which a terminal would show in the middle of a check's line
    lines = out.splitlines()
    assert [line.split()[:2] for line in lines[1:-1]] == [[name, "ok"] for name in names]
    assert os.environ["LEXISCOPE_HOME"] == str(home) and not home.exists()


def test_a_failure_is_shown_and_the_rest_still_run(monkeypatch, capsys):
    checks = {
        "wrong": Check(lambda folder: self_test._expect(False, "a queen")),
        "broken": Check(lambda folder: 1 / 0),
        "extra": Check(str, lambda: "Install it."),
        "slow": Check(lambda folder: 1 / 0, is_usual=False),
        "fine": Check(lambda folder: "all well"),
    }
    monkeypatch.setattr("explorer.cli.self_test.CHECKS", checks)
    assert main(["self-test"]) == 1
    out, err = capsys.readouterr()
    assert all(text in out for text in ("Expected a queen.", "ZeroDivisionError", "skipped", "all well"))
    assert "2 checks failed: wrong, broken." in err and "works" not in out
    assert main(["self-test", "extra"]) == 1 and "Install it." in capsys.readouterr().err
    assert main(["self-test", "nonsense"]) == 1 and "Choose from wrong" in capsys.readouterr().err


def test_a_bundle_names_its_edition(monkeypatch, capsys):
    monkeypatch.setattr("trainers.base.extras.IS_BUNDLE", True)
    assert main(["self-test", "search"]) == 0
    assert f"({'neural' if importlib.util.find_spec('torch') else 'standard'}), Python" in capsys.readouterr().out
