"""The memory snapshot's life cycle. tests/build/test_bundle.py compares its results."""

import pytest
from playwright.sync_api import expect
from pytest import approx

from .driver import DROP_REPLIES, LAPTOP, STARTUP_TIMEOUT_MS, Site
from .hosting import serve_directory

OPEN_CACHE = "(await caches.open((await caches.keys()).find((name) => name.endsWith(':snapshot'))))"


def run_on_cache(site, body):
    return site.page.evaluate(f"async () => {{ const cache = {OPEN_CACHE}; {body} }}")


def wait_for_snapshot(site):
    html = site.page.wait_for_selector("html[data-snapshot]", timeout=STARTUP_TIMEOUT_MS)
    return html.get_attribute("data-snapshot")


def get_start_mode(site):
    return site.page.get_attribute("html", "data-start")


def list_entries(site):
    return run_on_cache(site, "return (await cache.keys()).map(({url}) => url.split('/').pop())")


@pytest.fixture(scope="module")
def visited_site(browser):
    with serve_directory() as server, browser.new_context(viewport=LAPTOP) as context:
        site = Site(context.new_page(), server.url, allow_snapshot=True).load("globe?data=WLW")
        site.page.wait_for_selector("html[data-offline=ready]")
        site.cold_checksum = site.get_canvas_checksum()
        server.sent.clear()
        assert (get_start_mode(site), wait_for_snapshot(site)) == ("cold", "ready")
        assert [path for path, _ in server.sent if path != "sw.js"] == []
        run_on_cache(
            site,
            """const backup = await caches.open("backup");
            for (const key of await cache.keys()) await backup.put(key, await cache.match(key));""",
        )
        yield site


@pytest.fixture
def site(visited_site):
    """A device with a valid snapshot, which is copied back because it is slow to create."""
    visited_site.page.goto(f"{visited_site.url}notices.txt")
    run_on_cache(
        visited_site,
        """const backup = await caches.open("backup");
        for (const key of await backup.keys()) await cache.put(key, await backup.match(key));""",
    )
    return visited_site


def test_a_return_visit_recovery_and_cancel_all_restore_it(site):
    assert get_start_mode(site.load("globe?data=WLW")) == "restore"
    assert site.get_canvas_checksum() == site.cold_checksum

    site.page.workers[0].evaluate("setTimeout(close)")
    site.wait_for_engine("failed").get_button("Try again").click()
    assert site.wait_for_engine("ready").click_buttons("Water").get_stat("mean") == approx(4 / 6)
    assert get_start_mode(site) == "restore"

    site.page.workers[0].evaluate(DROP_REPLIES)
    site.get_button("Save as PDF").click()
    with site.page.expect_worker():
        site.get_button("Cancel").click()
    assert site.wait_for_engine("ready").click_buttons("Land").get_stat("mean") == approx(4 / 7)
    assert get_start_mode(site) == "restore"


EDIT_RECORD = """const record = await (await cache.match("snapshot/record")).json();
await cache.put("snapshot/record", Response.json({ ...record, %s }));"""
FAULTS = {
    "one flipped bit": """
        const bytes = await (await cache.match("snapshot/memory")).arrayBuffer();
        new Uint8Array(bytes)[20_000_003] ^= 128;
        await cache.put("snapshot/memory", new Response(bytes));""",
    "absent entry": "await cache.delete('snapshot/files');",
    "another build": EDIT_RECORD % "key: 'another build'",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_an_unusable_snapshot_is_deleted_and_the_start_is_cold(site, fault):
    run_on_cache(site, FAULTS[fault])
    # With little storage, no new snapshot replaces it.
    site.page.add_init_script(
        """if (location.hash.endsWith("WWL"))
            navigator.storage.estimate = async () => ({ quota: 1e6, usage: 0 });"""
    )
    assert site.load("globe?data=WWL").get_stat("mean") == approx(0.6)
    assert (get_start_mode(site), wait_for_snapshot(site)) == ("cold", "unavailable")
    assert list_entries(site) == ["record"]
    expect(site.page.get_by_role("alert")).to_have_count(0)


def test_creation_is_not_retried_for_ever(site):
    run_on_cache(site, EDIT_RECORD % "attemptCount: 4, checksums: undefined")
    assert wait_for_snapshot(site.load("globe?data=WLW")) == "unavailable"
    assert len(site.page.workers) == 1


def test_an_ipad_gets_pyodide_s_guard_and_no_snapshot(create_site):
    site = create_site()
    # An iPad reports itself as a Mac. Workers inherit the platform, but have no maxTouchPoints.
    session = site.page.context.new_cdp_session(site.page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5})
    site.page.add_init_script(
        """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
        const prelude = `Object.defineProperty(navigator, "platform", { value: "MacIntel" });
            WebAssembly.compile = () => { throw new Error("Pyodide probed for wasm-GC") };`;
        window.Blob = class extends Blob {
            constructor(parts, options) { super([prelude, ...parts], options) }
        };"""
    )
    assert site.load("globe?data=WLW").get_stat("mean") == approx(0.6)
    assert site.page.workers[0].evaluate("navigator.maxTouchPoints") == 5
    assert wait_for_snapshot(site) == "unavailable"
    assert not any(name.endswith(":snapshot") for name in site.page.evaluate("caches.keys()"))
    assert site.errors == []
