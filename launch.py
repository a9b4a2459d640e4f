"""Sets Lexiscope up on first use, then starts it. Needs only Python 3.11 or later.

    python launch.py                 open the window
    python launch.py ARGUMENTS       the same as `lexiscope ARGUMENTS`
    python launch.py --neural [...]  the same, after also installing PyTorch for the neural methods
    python launch.py --umap [...]    the same, after also installing umap-learn for UMAP maps
    python launch.py --test [...]    run the tests; further arguments go to pytest
    python launch.py --bundle        build the application that needs no Python; put --neural first for that edition

Everything is installed in `.venv` beside this file, except DistilBERT, which goes into Hugging Face's cache. Delete
`.venv` to start afresh. A bundle has an environment of its own in `build`, and so do these, which go before --test:

    --no-neural   without PyTorch
    --lowest      with the oldest release of each dependency that pyproject.toml allows
"""

import hashlib
import os
import platform
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
CONSTRAINTS = ROOT / "assets" / "recipes" / "constraints.txt"
NEWEST_CONSTRAINED = (3, 13)
NEWEST_WITH_WHEELS = (3, 14)
MODEL = "hf:distilbert/distilbert-base-uncased"
_FLAGS = ("--neural", "--umap", "--no-neural", "--lowest")
_FAILED = (
    "Installing failed; pip gave the cause above. Check the network and the free disk space, and retry. "
    "If pip names a certificate, check the computer's date, or set PIP_CERT to the file of your network's certificate."
)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: object, quiet: bool = False) -> bool:
    """The command's output goes to stderr, since stdout is for the results of Lexiscope's own commands."""
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call([str(part) for part in command], stdout=output, stderr=output) == 0
    except OSError:
        return False


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def stamp_in(folder: Path) -> Path:
    return folder / "lexiscope-installed.txt"


def lowest_versions() -> str:
    """Constraints that hold each dependency at its lower bound."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = project["dependencies"] + [need for extra in project["optional-dependencies"].values() for need in extra]
    return "".join(need.partition(",")[0].replace(">=", "==") + "\n" for need in needs if ">=" in need)


def numbers_in(version: str) -> "tuple[int, ...]":
    return tuple(map(int, re.findall(r"\d+", version)))


def is_intel_mac() -> bool:
    return sys.platform == "darwin" and platform.machine() == "x86_64"


def lack_of_torch() -> str:
    """Say why PyTorch cannot be installed here. The answer is empty if it can."""
    if is_intel_mac():
        return "PyTorch has no wheel for Intel Macs. If this Mac has Apple silicon, use a Python that is made for that."
    if sysconfig.get_platform() == "win-arm64":
        return "PyTorch has no wheel for Windows on ARM."
    return ""


def lack_of_wheels() -> str:
    """Say what Lexiscope needs that has no wheel for this system, with the remedy. The answer is empty if all has."""
    if sysconfig.get_platform() == "win-arm64":
        return (
            "sentencex and CleverCSV have no wheel for Windows on ARM. "
            "Use python.org's Python for 64-bit Intel, which Windows 11 also runs on ARM."
        )
    if sysconfig.get_platform() == "win32":
        return "PySide6 has no wheel for a 32-bit Python. Get the 64-bit one from python.org."
    # A Python that was built for an old macOS is told 10.16 by every newer one.
    if sys.platform == "darwin" and (macos := platform.mac_ver()[0]) != "10.16" and numbers_in(macos) < (14,):
        return f"PySide6 has no wheel for macOS {macos}. Update to macOS 14 or later."
    if sys.platform == "linux":
        library, version = platform.libc_ver()
        least = {"x86_64": "2.34", "aarch64": "2.39"}.get(platform.machine())
        if not least or library != "glibc" or numbers_in(version) < numbers_in(least):
            return (
                f"PySide6 has no wheel for Linux on {platform.machine()} with {library or 'no glibc'} {version}".strip()
                + ". Use one with glibc 2.34 or later on x86_64, such as Ubuntu 22.04, or 2.39 on aarch64."
            )
    newest = NEWEST_CONSTRAINED if is_intel_mac() else NEWEST_WITH_WHEELS  # numba has stopped making them for Intel
    if sys.version_info[:2] > newest:
        return "Some libraries have no wheel for this Python. Use Python {}.{}.".format(*newest)
    return ""


def why_it_failed(extras: "set[str]") -> str:
    """This is asked only after pip has tried, so that a wheel that has appeared since is never refused."""
    if cause := lack_of_wheels():
        return f"Installing failed. {cause}"
    if "neural" in extras and (cause := lack_of_torch()):
        return f"Installing failed. {cause} Leave out --neural: only training networks and some models need it."
    return _FAILED


def install_cpu_torch(python: Path, pip: "list[object]") -> None:
    """On Linux the usual torch brings gigabytes of CUDA, which a bundle should not carry."""
    torch = re.findall(r"(?m)^torch==[\d.]+", CONSTRAINTS.read_text(encoding="utf-8"))[0]
    if succeeds(*pip, "--no-deps", f"{torch}+cpu", quiet=True):  # pip may have been told where such builds are
        return
    uv = (python, "-m", "uv", "pip", "install", "--python", python, "--torch-backend", "cpu", "--no-deps")
    if not (succeeds(*pip, "uv") and succeeds(*uv, torch)):
        sys.exit(f"Cannot get the CPU build of {torch}. Install it with {python}, as PyTorch's guide says, and retry.")


def install(folder: Path, extras: "set[str]", lowest: bool) -> None:
    python = python_in(folder)
    pip: list[object] = [python, "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    if extras & {"dev", "bundle"} and not sys.dont_write_bytecode:
        pip.append("--no-compile")  # most modules are never imported, and Python compiles the rest when they are
    if {"bundle", "neural"} <= extras and sys.platform == "linux":
        install_cpu_torch(python, pip)
    pip += ["--editable", f"{ROOT}[{','.join(sorted(extras))}]" if extras else ROOT]
    # A pinned release with no wheel for this system should fail at once. jieba has none anywhere, and is plain Python.
    pinned = [*pip, "--only-binary", ":all:", "--no-binary", "jieba", "--constraint"]
    if lowest:
        (folder / "lowest.txt").write_text(lowest_versions(), encoding="utf-8")
        if not succeeds(*pinned, folder / "lowest.txt"):
            sys.exit(f"{why_it_failed(extras)} The oldest releases need a Python from 3.11 to 3.13.")
        return
    if sys.version_info[:2] <= NEWEST_CONSTRAINED and succeeds(*pinned, CONSTRAINTS):
        return
    say("The releases that Lexiscope was tested with cannot be installed here. Trying the newest that can.")
    if not succeeds(*pip):
        sys.exit(why_it_failed(extras))


def link_relatively(folder: Path) -> None:
    """Name the checkout by its way from the environment.

    pip writes its whole path in UTF-8, and Python before 3.13 reads that in Windows' code page. With a Chinese user
    name in the path, it then finds no Lexiscope, or does not even start.
    """
    for link in folder.glob("Lib/site-packages/*lexiscope.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent) + "\n", encoding="ascii")


def set_up(folder: Path, extras: "set[str]", lowest: bool = False) -> bool:
    """Install, unless these extras are already installed for these requirements in this folder. Say whether it did."""
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    fingerprint = hashlib.sha256(requirements + os.fsencode(ROOT)).hexdigest()
    python, stamp = python_in(folder), stamp_in(folder)
    installed = stamp.read_text().split() if stamp.exists() and python.exists() else []
    if installed[:1] == [fingerprint] and extras <= set(installed[1:]):
        return False
    extras = extras | set(installed[1:])
    say(f"Setting up Lexiscope in {folder}. This takes a few minutes, once.")
    usable = succeeds(python, "-m", "pip", "--version", quiet=True)
    if not usable and not succeeds(sys.executable, "-m", "venv", "--clear", folder):
        sys.exit(
            f"Cannot make a virtual environment in {folder}. Check that the folder is writable. "
            "On Debian and Ubuntu, first run: sudo apt install python3-venv"
        )
    install(folder, extras, lowest)
    link_relatively(folder)
    succeeds(python, "-m", "compileall", "-q", ROOT / "explorer", ROOT / "trainers", quiet=True)  # as pip does
    stamp.write_text(" ".join([fingerprint, *sorted(extras)]))
    return True


def fetch_model(python: Path) -> None:
    """Lexiscope works without it, so neither a failure nor Ctrl+C stops the start."""
    say("Getting DistilBERT, which tells a word's senses apart. Press Ctrl+C to go on without it.")
    try:
        is_here = succeeds(python, "-P", "-m", "explorer", "get", MODEL)
    except KeyboardInterrupt:
        is_here = False
    if not is_here:
        say("Going on without DistilBERT. The Senses workspace will offer it.")


def environment_for(purposes: "set[str]") -> Path:
    if not purposes:
        return ROOT / ".venv"
    return ROOT / "build" / "-".join(["python{}.{}".format(*sys.version_info), *sorted(purposes)])


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit(f"Lexiscope needs Python 3.11 or later, and this is {sys.version.split()[0]}. Get it from python.org.")
    flags = set()
    while arguments and arguments[0] in (*_FLAGS, "--bundle"):
        flags.add(arguments[0].removeprefix("--"))
        arguments = arguments[1:]
    extras, testing = flags & {"neural", "umap"}, arguments[:1] == ["--test"]
    if {"neural", "no-neural"} <= flags:
        sys.exit("--neural and --no-neural contradict each other. Leave one out.")
    if "bundle" in flags:
        if arguments or "lowest" in flags:
            sys.exit("--bundle goes alone, or with --neural. Leave out the other arguments.")
        folder = environment_for(flags & {"bundle", "neural"})
        set_up(folder, extras | {"bundle", "umap"})  # nothing can be added to a bundle later
        return subprocess.call([str(python_in(folder)), "-m", "bundle.build"], cwd=ROOT / "assets" / "recipes")
    if testing:
        extras.add("dev")
        if cause := lack_of_torch():
            say(f"{cause} The tests that need it will be skipped.")
        elif "no-neural" not in flags:
            extras.add("neural")
    folder = environment_for(flags & {"lowest", "no-neural"})
    is_new = set_up(folder, extras, "lowest" in flags)
    python = str(python_in(folder))
    if testing:
        return subprocess.call([python, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if is_new:
        fetch_model(python_in(folder))
    # -P keeps a stray explorer.py or numpy.py in the user's folder from being imported.
    command = [python, "-P", "-m", "explorer", *arguments]
    if os.name != "nt":
        os.execv(python, command)
    # Ctrl+C reaches both processes. Were this one interrupted, it would kill a training that is saving its model.
    signal.signal(signal.SIGINT, lambda *_arguments: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
