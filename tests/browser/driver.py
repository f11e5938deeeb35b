"""Drives the built site in one browser tab."""

import base64
import json
import zlib
from pathlib import Path

from playwright.sync_api import expect

from sitebuild.common import ROOT

LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}
PROJECTOR = {"width": 1024, "height": 768}
# Every page, by its path in the address.
LESSONS = sorted(path.parent.name for path in (ROOT / "site/lessons").glob("*/index.tsx"))
PAGES_WITHOUT_FIGURES = ("assign", "course", "practice", "python")
STARTUP_TIMEOUT_MS = 90_000
# Evaluated in a worker, so that its task runs until it is cancelled.
DROP_REPLIES = "() => { self.dropped = new Promise((resolve) => { self.postMessage = resolve }) }"

expect.set_options(timeout=20_000)


def create_link(lesson, **slices):
    """A version 1 link, written from the documented format and not by the page."""
    encoded = base64.urlsafe_b64encode(zlib.compress(json.dumps(slices).encode()))
    return f"{lesson}?s={encoded.decode().rstrip('=')}&v=1"


class Site:
    def __init__(self, page, url, allow_snapshot=False):
        self.page, self.url = page, url
        if not allow_snapshot:
            # A device with little memory skips the snapshot, which costs a second Python start.
            page.add_init_script("navigator.__defineGetter__('deviceMemory', () => 1)")
        self.errors, self.requests = [], []
        self.skips_guides = True
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        page.on("request", lambda request: self.requests.append(request.url))

    def load(self, route="globe", engine="ready"):
        self.page.goto(f"{self.url}#/{route}")
        self.skip_guide(route)
        return self.wait_for_engine(engine)

    def skip_guide(self, route):
        """A bare address opens the guide on a new device, and most tests are about Explore."""
        if self.skips_guides and "?" not in route:
            self.page.wait_for_selector(
                f"main[data-lesson='{route}']" if route in LESSONS else "main"
            )
            self.page.wait_for_selector(
                "main:not([data-guide]), [data-guide-steps], main > [role=alert]"
            )
            if self.page.locator("[data-guide-steps]").count():
                self.get_button("Explore").dispatch_event("click")

    def wait_for_engine(self, state):
        self.page.wait_for_selector(f"html[data-engine={state}]", timeout=STARTUP_TIMEOUT_MS)
        return self.wait_until_idle() if state == "ready" else self

    def reload(self):
        self.page.reload()
        return self.wait_for_engine("ready")

    def navigate(self, route):
        """Follow a link within the page, which keeps Python running."""
        self.page.evaluate(
            """(hash) => new Promise((resolve) => {
                if (location.hash === hash) history.replaceState(null, "", "#");
                addEventListener("hashchange", resolve, { once: true });
                location.hash = hash;
            })""",
            f"#/{route}",
        )
        self.skip_guide(route)
        return self.wait_until_idle()

    def wait_until_idle(self):
        """Wait until the view matches the state for three consecutive frames."""
        self.page.evaluate(
            """async () => {
                const deadline = performance.now() + 60000;
                for (let idleFrames = 0; idleFrames < 3; ) {
                    await new Promise(requestAnimationFrame);
                    const busy = document.querySelector("[aria-busy=true], .task, [data-stale]");
                    idleFrames = busy ? 0 : idleFrames + 1;
                    if (performance.now() > deadline) throw new Error("Still busy after 60 s");
                }
            }"""
        )
        return self

    def get_button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click_buttons(self, *names):
        for name in names:
            self.get_button(name).first.click()
        return self.wait_until_idle()

    def get_field(self, label):
        return self.page.get_by_label(label, exact=True)

    def fill(self, label, value):
        self.get_field(label).fill(str(value))
        return self.wait_until_idle()

    def check(self, label):
        self.get_field(label).first.check()
        return self.wait_until_idle()

    def expand_section(self, title):
        section = self.page.locator(
            "details", has=self.page.locator("summary", has_text=title)
        ).first
        if section.get_attribute("open") is None:
            section.locator("summary").click()
        return self

    def get_stats(self, name):
        texts = self.page.locator(f"[data-stat={name}]").evaluate_all(
            "(elements) => elements.map((element) => element.dataset.value)"
        )
        return [float(value) for text in texts for value in text.split(",")]

    def get_stat(self, name):
        (value,) = self.get_stats(name)
        return value

    @property
    def canvas(self):
        return self.page.locator("canvas[role=img]").first

    @property
    def observations(self):
        return int(self.canvas.get_attribute("data-observations"))

    @property
    def count(self):
        """The observation count in the page's state, which Python may not have drawn yet."""
        return int(self.page.locator("[data-count]").get_attribute("data-count"))

    @property
    def text(self):
        return self.page.locator("#app").inner_text()

    def get_canvas_checksum(self):
        return zlib.crc32(self.canvas.evaluate("(canvas) => canvas.toDataURL()").encode())

    def download_file(self, name):
        with self.page.expect_download() as event:
            self.get_button(name).first.click()
        return Path(event.value.path()).read_bytes()

    def upload_file(self, content, name="data.csv"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("input[type=file]").last.set_input_files(file)
        return self.wait_until_idle()

    def get_share_link(self):
        self.click_buttons("Share")
        address = self.page.locator("dialog input[readonly]").first.input_value()
        self.click_buttons("Close")
        return address

    def get_saved_work(self):
        """The slices in a saved file, after keeping any link that is displayed."""
        if self.get_button("Keep as my work").count():
            self.click_buttons("Keep as my work")
        self.click_buttons("Share")
        saved = json.loads(self.download_file("Save all my work as a file"))
        self.click_buttons("Close")
        return saved["work"]

    def get_external_requests(self):
        """Requests for anything but the site's own files."""
        return [url for url in self.requests if not url.startswith((self.url, "blob:", "data:"))]
