"""What the launcher installs and runs, and the constraints that it installs from."""

import signal
import site
import sys
import tomllib
from importlib.metadata import version
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import launch
from explorer.features.models.opening import DISTILBERT
from tests.making import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
PYTHON = "python{}.{}".format(*sys.version_info)


SYSTEMS = {  # Python's platform, the machine, and the version of macOS or glibc
    "Ubuntu 22.04": ("linux-x86_64", "x86_64", "2.35"),
    "Ubuntu 20.04": ("linux-x86_64", "x86_64", "2.31"),
    "Ubuntu 22.04 on ARM": ("linux-aarch64", "aarch64", "2.35"),
    "Alpine": ("linux-x86_64", "x86_64", ""),
    "macOS 13": ("macosx-10.9-universal2", "arm64", "13.6.1"),
    "macOS 14": ("macosx-10.9-universal2", "arm64", "14.0"),
    "Intel Mac": ("macosx-10.9-universal2", "x86_64", "15.1"),
    "Intel Mac that hides its version": ("macosx-10.9-x86_64", "x86_64", "10.16"),
    "Windows on ARM": ("win-arm64", "ARM64", ""),
    "Windows on ARM, with Intel's Python": ("win-amd64", "ARM64", ""),
    "32-bit Windows": ("win32", "AMD64", ""),
}


def pretend(monkeypatch, system, python=(3, 12)):
    """Only the launcher is misled."""
    tag, machine, release = SYSTEMS[system]
    family = {"lin": "linux", "mac": "darwin", "win": "win32"}[tag[:3]]
    facts = SimpleNamespace(
        machine=lambda: machine, mac_ver=lambda: (release,), libc_ver=lambda: ("glibc" if release else "", release)
    )
    monkeypatch.setattr(launch, "platform", facts)
    monkeypatch.setattr(launch, "sysconfig", SimpleNamespace(get_platform=lambda: tag))
    monkeypatch.setattr(launch, "sys", SimpleNamespace(**vars(sys) | {"platform": family, "version_info": python}))


class Checkout:
    """One of the launcher's own, in which commands are noted and not run."""

    def __init__(self, root, monkeypatch):
        self.root, self.venv, self.installs, self.refused = root, root / ".venv", [], ()
        (root / "pyproject.toml").write_bytes((ROOT / "pyproject.toml").read_bytes())
        (root / "constraints.txt").write_text("torch==2.1.0\n")
        launch.python_in(self.venv).parent.mkdir(parents=True)
        launch.python_in(self.venv).touch()
        monkeypatch.setattr(launch, "ROOT", root)
        monkeypatch.setattr(launch, "CONSTRAINTS", root / "constraints.txt")
        monkeypatch.setattr(launch, "NEWEST_CONSTRAINED", sys.version_info[:2])
        monkeypatch.setattr(launch, "succeeds", self.succeeds)

    def succeeds(self, *command, quiet=False):
        line = " ".join(map(str, command[1:])).replace(str(self.root), "ROOT").replace("\\", "/")
        if " install " in line:
            self.installs.append(line)
        return not any(word in line for word in self.refused)


@pytest.fixture(autouse=True)
def interrupts_restored():
    usual = signal.getsignal(signal.SIGINT)
    yield
    signal.signal(signal.SIGINT, usual)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path, monkeypatch)


def test_it_installs_only_when_something_changed(checkout):
    for extras in (set(), set(), {"dev"}, set()):
        launch.set_up(checkout.venv, extras)
    for name in ("pyproject.toml", "constraints.txt"):
        (checkout.root / name).write_text("changed")
        launch.set_up(checkout.venv, set())
    assert [line.split("--editable ")[1].split()[0] for line in checkout.installs] == ["ROOT"] + ["ROOT[dev]"] * 3
    assert all(line.endswith("--constraint ROOT/constraints.txt") for line in checkout.installs)


def test_windows_finds_a_checkout_in_a_chinese_folder_in_any_code_page(tmp_path, monkeypatch):
    (root := tmp_path / "张三 的代码").mkdir()
    checkout = Checkout(root, monkeypatch)
    (packages := checkout.venv / "Lib" / "site-packages").mkdir(parents=True)
    (link := packages / "_editable_impl_lexiscope.pth").write_text(str(root), encoding="utf-8")
    launch.set_up(checkout.venv, set())
    monkeypatch.setattr(sys, "path", [*sys.path])
    site.addsitedir(packages)
    assert link.read_bytes().isascii() and sys.path[-1] == str(root)


def test_where_the_launcher_stays_running_it_leaves_ctrl_c_to_the_command(monkeypatch):
    def command(_arguments):
        signal.raise_signal(signal.SIGINT)
        return 7

    monkeypatch.setattr(launch, "set_up", lambda *_given: False)
    monkeypatch.setattr(launch.os, "execv", lambda *_given: None)
    monkeypatch.setattr(launch.subprocess, "call", command)
    assert launch.main(["train"]) == 7


def test_where_the_tested_releases_do_not_install_it_takes_the_newest(checkout, capsys):
    checkout.refused = ["--constraint"]
    launch.set_up(checkout.venv, set())
    assert ["--constraint" in line for line in checkout.installs] == [True, False]
    assert "Trying the newest" in capsys.readouterr().err and launch.stamp_in(checkout.venv).exists()


def test_a_newer_python_goes_without_the_constraints(checkout, monkeypatch):
    monkeypatch.setattr(launch, "NEWEST_CONSTRAINED", (3, 10))
    launch.set_up(checkout.venv, set())
    assert ["--constraint" in line for line in checkout.installs] == [False]


@pytest.mark.parametrize(("lowest", "attempts"), [(False, 2), (True, 1)])
def test_a_failed_install_is_explained_and_not_remembered(checkout, lowest, attempts):
    checkout.refused = ["--editable"]
    with pytest.raises(SystemExit, match="Check the network"):
        launch.set_up(checkout.venv, set(), lowest)
    assert len(checkout.installs) == attempts and not launch.stamp_in(checkout.venv).exists()


@pytest.mark.parametrize(
    ("system", "python", "extra", "cause"),
    [
        ("macOS 13", (3, 12), "umap", "PySide6 has no wheel for macOS 13.6.1. Update to macOS 14"),
        ("Intel Mac", (3, 12), "neural", "PyTorch has no wheel for Intel Macs.* Leave out --neural"),
        ("Intel Mac", (3, 14), "umap", "no wheel for this Python. Use Python 3.13"),
        ("Windows on ARM", (3, 12), "umap", "no wheel for Windows on ARM. Use python.org's Python for 64-bit Intel"),
        ("32-bit Windows", (3, 12), "umap", "32-bit Python"),
        ("Ubuntu 20.04", (3, 12), "umap", "x86_64 with glibc 2.31. Use one with glibc 2.34"),
        ("Ubuntu 22.04 on ARM", (3, 12), "umap", "aarch64 with glibc 2.35"),
        ("Alpine", (3, 12), "umap", "with no glibc. "),
        ("Ubuntu 22.04", (3, 15), "umap", "Use Python 3.14"),
        ("macOS 14", (3, 14), "neural", "Check the network"),
        ("Intel Mac", (3, 12), "umap", "Check the network"),
        ("Intel Mac that hides its version", (3, 12), "umap", "Check the network"),
        ("Windows on ARM, with Intel's Python", (3, 12), "neural", "Check the network"),
    ],
)
def test_the_network_is_blamed_only_where_every_wheel_exists(checkout, monkeypatch, system, python, extra, cause):
    pretend(monkeypatch, system, python)
    monkeypatch.setattr(launch, "NEWEST_CONSTRAINED", (3, 13))
    checkout.refused = ["--editable"]
    with pytest.raises(SystemExit, match=cause) as caught:
        launch.set_up(checkout.venv, {extra})
    assert ("the network" in str(caught.value)) == ("the network" in cause)


@pytest.mark.parametrize("system", ["Intel Mac", "Windows on ARM"])
def test_the_tests_run_without_torch_where_it_has_no_wheel(checkout, monkeypatch, capsys, system):
    pretend(monkeypatch, system)
    monkeypatch.setattr(launch.subprocess, "call", lambda command, **_keywords: 0)
    assert launch.main(["--test"]) == 0
    assert "ROOT[dev]" in checkout.installs[0] and "will be skipped" in capsys.readouterr().err


@pytest.mark.parametrize("writes_none", [False, True])
def test_compiling_is_put_off_only_if_python_will_do_it_later(checkout, monkeypatch, writes_none):
    monkeypatch.setattr(sys, "dont_write_bytecode", writes_none)
    launch.set_up(checkout.venv, {"dev"})
    assert ("--no-compile" in checkout.installs[0]) != writes_none


def test_a_bundle_for_linux_never_gets_the_torch_with_cuda(checkout, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    checkout.refused = ["+cpu", "--torch-backend"]
    with pytest.raises(SystemExit, match="CPU build of torch==2.1.0"):
        launch.set_up(checkout.venv, {"bundle", "neural"})
    assert not any("--editable" in line for line in checkout.installs)


@pytest.mark.parametrize(
    ("arguments", "folder", "extras", "passed_on"),
    [
        ("a", ".venv", "", "a"),
        ("--neural info", ".venv", "neural", "info"),
        ("--umap --neural info", ".venv", "neural umap", "info"),
        ("--test -q", ".venv", "dev neural", "-q"),
        ("--no-neural --test", f"{PYTHON}-no-neural", "dev", "pytest"),
        ("--lowest --test", f"{PYTHON}-lowest", "dev neural", "pytest"),
        ("--bundle", f"{PYTHON}-bundle", "bundle umap", "bundle.build"),
        ("--bundle --neural", f"{PYTHON}-bundle-neural", "bundle neural umap", "bundle.build"),
    ],
)
def test_it_installs_torch_only_when_asked(monkeypatch, arguments, folder, extras, passed_on):
    monkeypatch.setattr(launch, "lack_of_torch", lambda: "")
    seen = []
    monkeypatch.setattr(launch, "set_up", lambda *given: seen.extend([given[0].name, given[1]]))
    monkeypatch.setattr(launch.os, "execv", lambda *_: None)
    monkeypatch.setattr(launch.subprocess, "call", lambda command, **_: seen.append(command[-1]))
    launch.main(arguments.split())
    assert seen == [folder, set(extras.split()), passed_on]


@pytest.mark.parametrize("arguments", ["--neural --no-neural --test", "--bundle --test", "--lowest --bundle"])
def test_flags_that_clash_are_refused_before_installing(checkout, arguments):
    with pytest.raises(SystemExit, match="Leave"):
        launch.main(arguments.split())
    assert checkout.installs == []


@pytest.mark.parametrize("trouble", [None, "offline", KeyboardInterrupt])
def test_set_up_fetches_distilbert_once_and_starts_even_without_it(checkout, monkeypatch, capsys, trouble):
    asked, started = [], []

    def succeeds(*command, quiet=False):
        if "get" not in command:
            return True
        asked.append(command[-1])
        if trouble is KeyboardInterrupt:
            raise trouble
        return not trouble

    monkeypatch.setattr(launch, "succeeds", succeeds)
    monkeypatch.setattr(launch.os, "execv", lambda *_: None)
    monkeypatch.setattr(launch.subprocess, "call", lambda command, **_: started.append(command[-1]))
    launch.main(["--test", "-q"])
    launch.stamp_in(checkout.venv).unlink()
    launch.main(["info"])
    launch.main(["info"])
    assert asked == [DISTILBERT.origin] and started == ["-q", "info", "info"]
    assert ("Going on without" in capsys.readouterr().err) == bool(trouble)


def named(lines):
    needs = (Requirement(line) for line in lines if not line.startswith("#"))
    return {canonicalize_name(need.name): need.specifier for need in needs}


def test_every_dependency_is_pinned_within_its_bounds():
    pins = named(launch.CONSTRAINTS.read_text(encoding="utf-8").splitlines())
    wanted = named(PROJECT["dependencies"] + [need for name in EXTRAS.keys() - {"recipes"} for need in EXTRAS[name]])
    for name, bounds in wanted.items():
        assert name in pins and next(iter(pins[name])).version in bounds, "Run the command atop constraints.txt."


def test_all_that_users_install_has_a_lower_bound_to_test():
    lowest = named(launch.lowest_versions().splitlines())
    needs = named(PROJECT["dependencies"] + EXTRAS["neural"] + EXTRAS["umap"])
    assert needs.keys() <= lowest.keys() and {one.operator for pin in lowest.values() for one in pin} == {"=="}
    if "-lowest" in sys.prefix:
        assert all(version(name) in lowest[name] for name in named(PROJECT["dependencies"]))
