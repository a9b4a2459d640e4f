"""The page of the bundled 50,000 words: its size, and a frame of dragging it, against a canvas that draws every dot.

python -m tests.benchmarks.page        (needs Chromium, which draws without a GPU here)
"""

import statistics
import tempfile
import time
from pathlib import Path

import explorer
from tests.benchmarks.measuring import show_faster
from tests.browser import PHONE, Reader, chromium

FRAMES = 90
# The time from one frame to the next, while each moves the map by four pixels. At 60 Hz the least is 16.7 ms.
_FRAMES = """async ([frames, isPeer]) => {
    const {context, painter} = plot;
    if (isPeer) {
        plot.painter = Object.assign(Object.create(painter), {paint(context, camera) {
            const radius = painter.radius(camera);
            for (const point of painter.pointsUnder(camera.area, camera)) {
                circle(context, ...painter.pixel(point, camera), radius, painter.colourOf(point));
            }
        }});
    }
    const times = [];
    for (let frame = 0; frame <= frames; frame++) {
        plot.moveTo(plot.panned(frame < frames / 2 ? 4 : -4, 0));
        await new Promise(requestAnimationFrame);
        times.push(performance.now());
    }
    plot.painter = painter;
    return times.slice(1).map((time, at) => time - times[at]);
}"""


def main():
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "english.html")
        found = explorer.load("english").map(method="tsne", count=50_000)
        began = time.perf_counter()
        found.save(path)
        print(f"Written in {time.perf_counter() - began:.1f} s: {path.stat().st_size / 1e6:.1f} MB (target: under 10)")
        for screen, device in (("1280 x 720", {}), ("a phone's screen", PHONE)):
            reader = Reader(browser, path, **device)
            for zoom in (1, 4):
                reader.page.evaluate("(zoom) => plot.moveTo({...plot.homeLook(), zoom})", zoom)
                reader.wait()
                ours = reader.page.evaluate(_FRAMES, [FRAMES, False])
                peer = reader.page.evaluate(_FRAMES, [FRAMES // 6, True])
                what = f"Milliseconds a frame, {screen}, zoomed {zoom}x (the longest took {max(ours):.0f})"
                show_faster(what, statistics.mean(ours), statistics.mean(peer), 1)
            reader.close()


if __name__ == "__main__":
    main()
