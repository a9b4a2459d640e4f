"""Works an exported page in headless Chromium as a reader would: from disk, by mouse, keyboard and touch."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}
# The canvas has no elements to ask, so the tests read from the viewer where it has drawn things.
_SETTLED = """async () => {
    do await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    while (plot.isMoving || plot.frame);
}"""
_BOXES = """(kind) => {
    const {x, y} = plot.canvas.getBoundingClientRect();
    return plot.painter[kind].map((one) => {
        const [x0, y0, x1, y1] = plot.painter.boxOf(one, plot.camera);
        return [one.text ?? one.region.name, [x0 + x, y0 + y, x1 + x, y1 + y]];
    });
}"""
_PIXELS = """(points) => {
    const {x, y} = plot.canvas.getBoundingClientRect();
    return points.map(([across, up]) => [x + plot.camera.x(across), y + plot.camera.y(up)]);
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


class Reader:
    def __init__(self, browser, path, **device):
        usual = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce", "offline": True}
        self.page = browser.new_context(**(usual | device)).new_page()
        self.requests = []
        self.faults = []  # errors, what the page's policy has blocked, and alerts
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        self.page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        self.address = path.resolve().as_uri()
        self.page.goto(self.address)
        assert self.faults == []

    def close(self):
        self.page.context.close()
        assert self.faults == []
        assert [url for url in self.requests if not url.startswith("data:")] == [self.address]

    def wait(self):
        self.page.evaluate(_SETTLED)

    def boxes(self, kind="labels"):
        """The text and the box of each word's label, or of each region's name."""
        self.wait()
        return self.page.evaluate(_BOXES, kind)

    def middle_of(self, text, kind="labels"):
        x0, y0, x1, y1 = dict(self.boxes(kind))[text]
        return (x0 + x1) / 2, (y0 + y1) / 2

    def pixels(self, points):
        self.wait()
        return self.page.evaluate(_PIXELS, [[float(x), float(y)] for x, y in points])

    def pixel(self, x, y):
        return self.pixels([(x, y)])[0]

    def click(self, text, kind="labels"):
        self.page.mouse.click(*self.middle_of(text, kind))
        self.wait()

    def search(self, text):
        self.page.click("#search")
        self.page.keyboard.insert_text(text)
        self.page.keyboard.press("Enter")
        self.wait()

    def text(self, selector):
        return self.page.text_content(selector)

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def neighbours(self):
        return dict(zip(self.texts("#panel .name"), map(float, self.texts("#panel .figure")), strict=True))

    def touch(self, *steps):
        """Each step is where the fingers are."""
        session = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * (len(steps) - 1), "touchEnd"]
        for kind, fingers in zip(kinds, [*steps, []], strict=True):
            points = [{"id": at, "x": x, "y": y} for at, (x, y) in enumerate(fingers)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.wait()
