"""What the benchmarks share. Each side runs in a process of its own, and the sides take turns."""

import json
import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

import psutil


class Run(NamedTuple):
    seconds: float
    megabytes: float  # peak resident memory
    output: str


def python(*arguments):
    began, peak = time.perf_counter(), 0
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # pip compiled the peers; the warm-up compiles us
    process = psutil.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, text=True, env=variables)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.01)
    if process.returncode:
        sys.exit(f"Failed: {arguments}")
    return Run(time.perf_counter() - began, peak / 1e6, process.stdout.read())


def side_by_side(ours, peer, rounds):
    """Each side's runs, after one warm-up of each."""
    ours(), peer()
    return zip(*((ours(), peer()) for _ in range(rounds)), strict=True)


def median(runs, field="seconds"):
    return statistics.median(getattr(run, field) for run in runs)


def show(what, ours, peer, figure, target, met):
    print(f"{what}: Lexiscope {ours:.4g}, peer {peer:.4g} → {figure} (target {target}: {'met' if met else 'MISSED'})")


def show_faster(what, ours, peer, times):
    show(what, ours, peer, f"{peer / ours:.1f}x as fast", f"{times}x", peer / ours >= times)


def show_at_most(what, ours, peer, times):
    show(what, ours, peer, f"{ours / peer:.2f}x", f"at most {times}x", ours / peer <= times)


def show_as_good(what, ours, peer, within):
    show(what, ours, peer, f"{ours - peer:+.3f}", f"at least -{within}", ours >= peer - within)


def opening_in_a_process(path):
    return json.loads(python("-m", "tests.benchmarks.one_opening", path).output)
