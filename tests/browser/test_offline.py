"""The ways to get the site, each with every lesson and export working."""

import io
import shutil
import threading
import zipfile
from collections import Counter
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
from playwright.sync_api import expect
from pytest import approx

from sitebuild import dist
from sitebuild.bundle import BUNDLE
from sitebuild.common import DIST, compress_cached

from .driver import LAPTOP, LESSONS, PAGES_WITHOUT_FIGURES, Site, create_link
from .hosting import PLAIN_HOST, get_chromium_options, serve_directory


def use_every_feature(site):
    for lesson in LESSONS:
        site.navigate(create_link(lesson, globe={"data": "WLW"}, analyse={"dataset": "WLW"}))
        assert site.page.locator("main [role=alert]").count() == 0, lesson
        content = "main" if lesson in PAGES_WITHOUT_FIGURES else "canvas[data-observations]"
        assert site.page.locator(content).count() > 0, lesson
    assert site.navigate("class?data=").fill("Results", "Ana WLWWL\nBen 6/9").get_stat(
        "mean"
    ) == approx(10 / 16)
    for kind in ("PNG", "SVG", "PDF", "CSV: Each student"):
        assert len(site.download_file(f"Save as {kind}")) > 80
    assert b"qbeta" in site.click_buttons("Show the code").download_file("Save the script")
    site.click_buttons("Close").navigate(site.get_share_link().split("#/")[1])
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Cy", "1 of 4"])
    book.save(file)
    assert site.upload_file(file.getvalue(), "form.xlsx").get_stat("mean") == approx(11 / 20)
    site.navigate("practice").expand_section("For teachers").fill(
        "Students’ names, one on each line", "Ana"
    )
    assert b"Ana," in site.download_file("Save the answer key")
    assert site.get_external_requests() == []


def wait_until_cached(site):
    site.page.wait_for_selector("html[data-offline=ready]")
    return site


def test_visited_once_then_offline_in_a_reopened_browser(chromium, tmp_path):
    def launch_browser():
        return chromium.launch_persistent_context(
            tmp_path, viewport=LAPTOP, **get_chromium_options()
        )

    with serve_directory() as server, launch_browser() as context:
        site = wait_until_cached(Site(context.new_page(), server.url).load().click_buttons("Water"))
        assert "Ready offline" in site.text
        tools = context.new_cdp_session(site.page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        tools.send("Network.clearBrowserCache")
        site.page.goto("about:blank")
    fetched = Counter(path for path, _ in server.sent if path != "sw.js")
    assert set(fetched.values()) == {1}
    assert "small-worlds.html" not in fetched
    assert sum(size for _, size in server.sent) < 15e6
    late_parts = ("parts/scipy", "parts/extras")
    assert sum(size for path, size in server.sent if not path.startswith(late_parts)) < 10e6

    with launch_browser() as context:
        site = Site(context.new_page(), server.url).load("predict")
        assert site.observations == 1
        use_every_feature(wait_until_cached(site))


def test_the_badge_waits_for_a_complete_cache(create_site, server):
    site = wait_until_cached(create_site().load())
    site.page.evaluate(
        """async () => {
            await caches.open("someone-else");
            const cache = await caches.open((await caches.keys())[0]);
            await cache.delete((await cache.keys()).find(({ url }) => url.includes("notices")));
        }"""
    )
    site.page.context.new_cdp_session(site.page).send("Network.clearBrowserCache")
    server.faults = {"notices": (arrival := threading.Event())}
    assert site.reload().page.get_attribute("html", "data-offline") is None
    arrival.set()
    assert "someone-else" in wait_until_cached(site).page.evaluate("caches.keys()")


def write_next_release(directory):
    """The same site with one part changed, as a change to one lesson would leave it."""
    worker = compress_cached((dist.PAGE / "worker.js").read_bytes() + b"\n// changed")
    parts = [
        replace(part, content=worker) if part.name == "worker" else part
        for part in dist.collect_parts(BUNDLE, [])
    ]
    directory.mkdir()
    dist.write_site(directory, parts)
    return directory


def test_a_new_release_is_offered_and_fetches_only_what_changed(create_site, server, tmp_path):
    def get_release_id():
        return site.page.evaluate("JSON.parse(document.getElementById('release').text).id")

    site = wait_until_cached(create_site().load().click_buttons("Water", "Land", "Water"))
    site.page.evaluate("caches.open('someone-else').then(() => {})")
    old_id = get_release_id()
    server.directory, server.sent = write_next_release(tmp_path / "next"), []
    expect(site.reload().get_button("Update")).to_be_visible()
    assert site.reload() and get_release_id() == old_id
    parts = [path for path, _ in server.sent if path.startswith("parts/")]
    assert [path.split("-")[0] for path in parts] == ["parts/worker"]

    server.stopped = True
    with site.page.expect_navigation():
        site.get_button("Update").click()
    assert wait_until_cached(site.wait_for_engine("ready")).get_stat("mean") == approx(0.6)
    assert get_release_id() != old_id
    list_cached_urls = (
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"
    )
    assert [url for url in site.page.evaluate(list_cached_urls) if "/worker" in url] == [
        server.url + parts[0]
    ]
    assert "someone-else" in site.page.evaluate("caches.keys()")


def test_the_single_file_with_the_network_off(create_site, tmp_path):
    copy = shutil.copy(DIST / "small-worlds.html", tmp_path / "on a stick.html")
    assert copy.stat().st_size <= 22e6
    site = create_site(copy.as_uri(), offline=True).load()
    assert b"Mozilla Public License" in site.download_file("Licences")
    use_every_feature(site)
    assert site.errors == []


def test_over_plain_http(create_site, server):
    site = create_site(server.url.replace("127.0.0.1", PLAIN_HOST)).load()
    assert site.page.evaluate("isSecureContext") is False
    assert "Copied" in site.click_buttons("Share", "Copy").text
    use_every_feature(site.click_buttons("Close"))
    assert site.errors == []


def test_the_zip_on_any_static_server_inside_a_course_page(browser, tmp_path):
    with zipfile.ZipFile(DIST / "small-worlds.zip") as archive:
        archive.extractall(tmp_path / "site")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as plain, browser.new_page() as page:
        threading.Thread(target=plain.serve_forever, daemon=True).start()
        source = f"http://127.0.0.1:{plain.server_port}/site/#/globe?data=WL"
        (tmp_path / "course.html").write_text(
            f'<iframe src="{source}" width=1000 height=700></iframe>'
        )
        page.goto(f"http://{PLAIN_HOST}:{plain.server_port}/course.html")
        frame = page.frame_locator("iframe")
        frame.get_by_role("button", name="Water", exact=True).click()
        expect(frame.locator("[data-stat=mean]")).to_have_text("0.600", timeout=60_000)
        plain.shutdown()
