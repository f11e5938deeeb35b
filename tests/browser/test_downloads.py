"""Downloads have the right name and type, and a sandboxed iframe does not block them silently."""

import pytest
from playwright.sync_api import expect

from .driver import STARTUP_TIMEOUT_MS


def test_the_offline_copy_is_saved_under_its_own_name(site):
    with site.navigate("globe?data=W").page.expect_download() as event:
        site.page.get_by_role("link", name="Download for offline use").click()
    assert event.value.suggested_filename == "small-worlds.html"


@pytest.mark.parametrize(
    ("button", "mime_type"), [("Save as PNG", "image/png"), ("Save as PDF", "application/pdf")]
)
def test_a_download_has_a_mime_type(site, button, mime_type):
    site.navigate("globe?data=W").page.evaluate(
        """() => {
            const original = URL.createObjectURL;
            URL.createObjectURL = (blob) => {
                URL.createObjectURL = original;
                window.blobType = blob.type;
                return original(blob);
            };
        }"""
    )
    site.download_file(button)
    assert site.page.evaluate("blobType") == mime_type


def test_a_sandboxed_iframe_reports_blocked_printing_and_downloads(create_site, server):
    page = create_site().page
    markup = f"""<iframe sandbox="allow-scripts allow-same-origin" width="1300" height="740"
        src="{server.url}#/analyse?data=WLW"></iframe>"""
    host_url = f"{server.url}host.html"
    page.route(host_url, lambda route: route.fulfill(content_type="text/html", body=markup))
    page.goto(host_url)
    frame = page.frame_locator("iframe")
    frame.get_by_role("link", name="Download for offline use").click()
    expect(frame.get_by_text("blocks downloads")).to_be_visible()
    frame.get_by_role("button", name="Print the report").click(timeout=STARTUP_TIMEOUT_MS)
    expect(frame.get_by_text("blocks printing")).to_be_visible()
