"""The frames that the build draws stand in for Python's, and say what Python would."""

import base64
import io
import threading

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect
from pytest import approx

from .driver import LAPTOP, Site, create_link
from .hosting import serve_directory

TOSSES = "LWWLWWWLWW"


@pytest.fixture(scope="module")
def loading_site(browser):
    """A first visit on which Python never arrives."""
    with serve_directory() as server, browser.new_context(viewport=LAPTOP) as context:
        server.faults = {"parts/wasm": (arrival := threading.Event())}
        site = Site(context.new_page(), server.url)
        # The download's stall timer must not end the wait on a slow machine.
        site.page.add_init_script("AbortController.prototype.abort = () => {}")
        yield site.load("globe?data=", engine="loading")
        arrival.set()


def read_frame(site):
    url = site.canvas.evaluate("(canvas) => canvas.toDataURL()")
    image = Image.open(io.BytesIO(base64.b64decode(url.split(",")[1])))
    # The blur absorbs the difference between two rasterizers, and the picture's slight stretch.
    blurred = image.convert("L").filter(ImageFilter.GaussianBlur(8))
    return {
        "summary": site.canvas.get_attribute("aria-label"),
        "stats": site.get_stats("mean") + site.get_stats("interval"),
        "pixels": np.asarray(blurred, float),
    }


def test_the_first_ten_tosses_match_live_results(loading_site, site):
    prerendered, live = [], []
    for count, letter in enumerate(TOSSES, start=1):
        loading_site.get_button("Water" if letter == "W" else "Land").click()
        expect(loading_site.canvas).to_have_attribute("data-prerendered", str(count))
        assert loading_site.canvas.get_attribute("data-observations") is None
        prerendered.append(read_frame(loading_site))
        live.append(read_frame(site.navigate(f"globe?data={TOSSES[:count]}")))
    for index, frame in enumerate(prerendered):
        assert frame["summary"] == live[index]["summary"]
        assert len(frame["stats"]) == 3
        assert frame["stats"] == approx(live[index]["stats"], rel=1e-12)
        distances = [np.abs(frame["pixels"] - other["pixels"]).mean() for other in live]
        assert (np.argmin(distances), min(distances) < 2) == (index, True)

    loading_site.get_button("Water").click()
    expect(loading_site.canvas).to_have_class("placeholder")
    assert loading_site.get_stats("mean") == []


def test_the_guide_opens_with_prerendered_frames(create_site, server):
    server.faults = {"parts/wasm": (arrival := threading.Event())}
    site = create_site()
    site.page.goto(server.url)
    site.get_button("Toss").click()
    expect(site.canvas).to_have_attribute("data-prerendered", "1")
    prerendered = read_frame(site)
    arrival.set()
    assert read_frame(site.wait_for_engine("ready"))["summary"] == prerendered["summary"]
    assert {path.split("/")[-1][:11] for path, _ in server.sent if "frames/" in path} == {
        "globe-plain"
    }


@pytest.mark.parametrize(
    "slices",
    [
        {"globe": {"data": "WL", "prior": {"kind": "step"}}},
        {"globe": {"data": "WL", "zoom": True}},
        {"globe": {"data": "WL", "step": 1}},
        {"globe": {"data": "WL"}, "interval": {"mass": 0.5, "kind": "equal"}},
    ],
)
def test_no_other_state_gets_a_prerendered_result(loading_site, slices):
    page = loading_site.page
    page.evaluate("location.hash = '#/globe?data=WL'")
    expect(page.locator("[data-stat=mean]")).to_have_attribute("data-value", "0.5")
    page.evaluate("(hash) => { location.hash = hash }", f"#/{create_link('globe', **slices)}")
    expect(page.locator("[data-stat=mean]")).to_have_count(0)
    expect(loading_site.canvas).to_have_class("placeholder")
