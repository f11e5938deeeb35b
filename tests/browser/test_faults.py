"""Each fault ends in recovery or a plain message, with the student's tosses kept."""

import json
import threading

import pytest
from playwright.sync_api import expect
from pytest import approx

from sitebuild.common import DIST

from .driver import DROP_REPLIES
from .hosting import serve_directory


def record_wlw(site):
    for name in ("Water", "Land", "Water"):
        site.get_button(name).click()


def get_alert(site):
    return site.page.get_by_role("alert")


@pytest.mark.parametrize(
    ("part", "fault"),
    [("worker", "missing"), ("wasm", "corrupt"), ("numpy", "cut"), ("scipy", "cut")],
)
def test_a_bad_part_is_retried_without_fetching_the_good_ones_again(
    create_site, server, part, fault
):
    server.faults = {f"parts/{part}": fault}
    site = create_site().load(engine="failed")
    expect(get_alert(site)).to_contain_text("did not finish downloading")
    record_wlw(site)
    server.faults = {}
    site.get_button("Try again").click()
    assert site.wait_for_engine("ready").get_stat("mean") == approx(0.6)
    others = [path for path, _ in server.sent if path.startswith("parts/") and part not in path]
    assert len(others) == len(set(others))


def test_an_interrupted_download_resumes_after_a_reload(create_site, server):
    server.faults = {"parts/scipy": "cut"}
    site = create_site().load(engine="failed")
    record_wlw(site)
    # So that only the site's own cache can save the download.
    site.page.context.new_cdp_session(site.page).send("Network.clearBrowserCache")
    server.faults, server.sent = {}, []
    assert site.reload().get_stat("mean") == approx(0.6)
    fetched = {path.split("-")[0] for path, _ in server.sent if path.startswith("parts/")}
    python_parts = {name for name in fetched if not name.endswith((".js", ".wasm"))}
    assert "parts/scipy" in python_parts
    assert not python_parts & {"parts/wasm", "parts/stdlib", "parts/numpy", "parts/matplotlib"}


def test_a_corrupt_copy_in_the_cache_is_replaced(create_site):
    site = create_site().load("globe?data=WLW")
    site.page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const numpy = (await cache.keys()).find(({ url }) => url.includes("numpy"));
            await cache.put(numpy, new Response("rubbish"));
        }"""
    )
    assert site.reload().get_stat("mean") == approx(0.6)


def test_a_dead_worker_can_be_restarted_with_no_network(create_site, server):
    site = create_site().load().click_buttons("Water", "Land")
    site.page.workers[0].evaluate("setTimeout(close)")
    expect(get_alert(site.wait_for_engine("failed"))).to_contain_text("Python stopped")
    assert site.click_buttons("Water").get_stats("mean") == []
    assert site.canvas.get_attribute("data-observations") is None
    server.stopped = True
    site.get_button("Try again").click()
    assert site.wait_for_engine("ready").get_stat("mean") == approx(0.6)


def test_an_import_restarts_a_dead_worker(create_restored_site):
    # With no data, this page has no figure, and so no Try again button.
    site = create_restored_site().load("analyse?data=")
    site.page.workers[0].evaluate("setTimeout(close)")
    site.wait_for_engine("failed").upload_file(b"result\nW\nL\nW")
    assert site.click_buttons("Yes, use these").get_stat("mean") == approx(0.6)


# Browsers sometimes grant a lock after its request was aborted. This makes that certain.
IGNORE_ABORT = """const { request } = LockManager.prototype;
LockManager.prototype.request = function (name, ...rest) {
    return request.call(this, name, rest.at(-1));
};"""


def test_cancel_is_not_reported_as_a_crash(create_restored_site):
    site = create_restored_site()
    site.page.add_init_script(IGNORE_ABORT)
    site.load("globe?data=WLW").page.workers[0].evaluate(DROP_REPLIES)
    site.get_button("Save as PDF").click()
    with site.page.expect_worker():
        site.get_button("Cancel").click()
    site.page.wait_for_selector("html:is([data-engine=ready], [data-engine=failed])")
    assert site.page.get_attribute("html", "data-engine") == "ready"
    assert site.page.get_attribute("html", "data-start") == "restore"


TOSSES_FILE = {"name": "tosses.csv", "mimeType": "text/csv", "buffer": b"result\nL\nL\nW"}
# A slow drive: the next file is read only when the test calls resumeRead.
SUSPEND_READ = """() => {
    File.prototype.arrayBuffer = function () {
        delete File.prototype.arrayBuffer;
        return new Promise((resolve) => { window.resumeRead = () => resolve(this.arrayBuffer()) });
    };
}"""


def test_cancel_ends_an_import_whose_file_is_still_being_read(create_restored_site):
    site = create_restored_site().load("analyse?data=WLW")
    site.page.evaluate(SUSPEND_READ)
    site.page.locator("input[type=file]").set_input_files(TOSSES_FILE)
    site.get_button("Cancel").click()
    expect(site.page.get_by_role("progressbar")).to_have_count(0)
    site.page.evaluate("resumeRead()")
    assert "Is this what you meant?" not in site.wait_until_idle().text
    site.upload_file(b"result\nW\nW\nW").click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(0.8)


def test_cancel_ends_an_import_that_python_has_received(create_restored_site):
    site = create_restored_site().load("analyse?data=WLW")
    worker = site.page.workers[0]
    worker.evaluate(DROP_REPLIES)
    site.page.locator("input[type=file]").set_input_files(TOSSES_FILE)
    worker.evaluate("self.dropped.then(() => {})")
    expect(site.page.get_by_role("progressbar", name="Reading the file")).to_be_visible()
    with site.page.expect_worker():
        site.get_button("Cancel").click()
    assert site.wait_for_engine("ready").get_stat("mean") == approx(0.6)
    assert "Is this what you meant?" not in site.text


DENIED = """for (const name of ["localStorage", "sessionStorage", "caches"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FULL = """const full = () => { throw new DOMException("", "QuotaExceededError"); };
Storage.prototype.setItem = full;"""


@pytest.mark.parametrize("script", [DENIED, FULL], ids=["denied", "full"])
def test_without_storage_it_works_and_says_that_work_is_not_kept(create_site, server, script):
    site = create_site(service_workers="block" if script == DENIED else "allow")
    site.page.add_init_script(script)
    quota = {"origin": server.url.split("/course")[0], "quotaSize": 1_000_000}
    site.page.context.new_cdp_session(site.page).send("Storage.overrideQuotaForOrigin", quota)
    assert site.load().click_buttons("Water", "Land", "Water").get_stat("mean") == approx(0.6)
    expect(site.page.locator("main")).to_contain_text("not keeping your work")
    assert (
        site.navigate("globe?data=L")
        .click_buttons("Back to my work")
        .get_saved_work()["globe"]["data"]
        == "WLW"
    )
    assert site.page.get_attribute("html", "data-offline") is None


def test_saved_work_that_cannot_be_read_is_left_as_it_is(create_site):
    site = create_site().load(engine="loading")
    record_wlw(site)
    site.page.reload()
    key = site.page.evaluate("Object.keys(localStorage).find((key) => key.endsWith('slice:globe'))")
    stored = json.loads(site.page.evaluate("(key) => localStorage.getItem(key)", key))
    newer = json.dumps(stored | {"version": 9})
    site.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, newer])
    assert "from a newer Small Worlds" in site.reload().text
    site.click_buttons("Water").page.reload()
    assert site.page.evaluate("(key) => localStorage.getItem(key)", key) == newer


def test_webassembly_switched_off(create_site):
    site = create_site()
    site.page.add_init_script("delete globalThis.WebAssembly")
    expect(get_alert(site.load(engine="failed"))).to_contain_text("WebAssembly switched off")
    record_wlw(site)
    site.page.reload()
    assert site.count == 3


def test_the_hosted_page_opened_from_disk_points_to_the_single_file(create_site):
    site = create_site(f"{DIST.as_uri()}/")
    site.page.goto((DIST / "index.html").as_uri())
    expect(get_alert(site)).to_contain_text("open small-worlds.html")


def test_a_single_file_that_was_cut_short_says_so(create_site, tmp_path):
    copy = tmp_path / "small-worlds.html"
    copy.write_bytes((DIST / copy.name).read_bytes()[:3_000_000])
    expect(get_alert(create_site(copy.as_uri()).load(engine="failed"))).to_contain_text("damaged")


def test_the_page_cannot_reach_another_origin(browser, server):
    with serve_directory() as other, browser.new_page() as page:
        page.goto(server.url)
        attempt = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'blocked')"
        assert page.evaluate(attempt, server.url) == "sent"
        assert page.evaluate(attempt, other.url) == "blocked"
        assert other.sent == []


@pytest.mark.parametrize(("fault", "button"), [("corrupt", "Try again"), ("missing", "Reload")])
def test_a_lesson_that_fails_to_download_can_be_retried(create_site, server, fault, button):
    # Python is not needed for this, so it is held back.
    server.faults = {"parts/lessons.die": fault, "parts/wasm": (arrival := threading.Event())}
    site = create_site().load("die?data=6", engine="loading")
    expect(get_alert(site)).to_contain_text("Your work is safe")
    del server.faults["parts/lessons.die"]
    get_alert(site).get_by_role("button", name=button).click()
    expect(site.get_button("Roll")).to_be_visible()
    arrival.set()
