"""Opens, indexes and searches one file, and prints the times and the peak memory as JSON. Other benchmarks run it.

Memory is the unique set size, which counts the mapped matrix. "Idle" is after the same work on the bundled space.
"""

import json
import sys
import threading
import time

import psutil

import explorer
from explorer.formats.text.parsing import parse_quickly
from explorer.formats.text.row import RowShape

english = explorer.load("english")
english.neighbours("king")
parse_quickly(b"word 0.5\n", RowShape(1, b"."))
idle = peak = psutil.Process().memory_full_info().uss


def watch():
    global peak
    while True:
        peak = max(peak, psutil.Process().memory_full_info().uss)
        time.sleep(0.05)


threading.Thread(target=watch, daemon=True).start()
marks = [time.perf_counter()]
space = explorer.load(sys.argv[1])
marks.append(time.perf_counter())
space.neighbours(space.words[0])
space.build_index()
marks.append(time.perf_counter())
for word in space.words[:: len(space) // 200][:200]:
    space.neighbours(word)
marks.append(time.perf_counter())
times = {
    name: after - before for name, before, after in zip(("open", "index", "search"), marks, marks[1:], strict=False)
}
print(json.dumps(times | {"megabytes": (peak - idle) / 1e6, "recall": space.recall}))
