"""The spine: tossing, rolling, undoing, and the figure that follows."""

import random
import threading

import pytest
from playwright.sync_api import expect
from pytest import approx
from scipy import stats

from .driver import LAPTOP, PHONE, create_link


def test_wlw_has_mean_three_fifths_and_undo_restores_the_pixels(site):
    flat = site.navigate("globe?data=").get_canvas_checksum()
    two = site.click_buttons("Water", "Land").get_canvas_checksum()
    three = site.click_buttons("Water").get_canvas_checksum()
    assert (site.get_stat("mean"), site.get_stat("mode")) == approx((0.6, 2 / 3))
    assert site.get_stats("interval") == approx(stats.beta(3, 2).interval(0.89))
    assert len({flat, two, three}) == 3
    assert site.click_buttons("Undo").get_canvas_checksum() == two
    assert site.click_buttons("Undo", "Undo").get_canvas_checksum() == flat


def test_200_rapid_presses_end_on_the_figure_that_a_fresh_start_draws(site, create_site):
    data = "".join(random.Random(1).choices("WL", k=200))
    site.navigate("globe?data=")
    site.page.keyboard.type(data.lower())
    assert site.wait_until_idle().observations == 200
    assert site.get_stat("mean") == approx((data.count("W") + 1) / 202)
    assert (
        site.get_canvas_checksum() == create_site().load(f"globe?data={data}").get_canvas_checksum()
    )


def test_20000_seeded_tosses_agree_with_the_map(site):
    site.navigate(create_link("globe", globe={"seed": 0.25})).click_buttons(
        *["Toss 1,000"] * 20, "Reveal the truth"
    )
    assert site.observations == 20_000
    assert site.get_stat("truth") == approx(0.7113, abs=5e-5)
    assert site.get_stat("mean") == approx(0.7113, abs=3 * (0.7113 * 0.2887 / 20_000) ** 0.5)


def test_the_marker_lands_on_what_was_recorded(site):
    site.navigate(create_link("globe", globe={"seed": 0.5}))
    under_marker = "(land) => land.isPointInFill(new DOMPoint(0, 0)) ? 'land' : 'water'"
    seen = []
    for _ in range(15):
        seen.append(site.click_buttons("Toss").page.locator(".outcome").inner_text())
        expect(site.page.locator(".marker")).to_have_attribute("visibility", "visible")
        assert site.page.locator(".land").evaluate(under_marker) == seen[-1]
    assert set(seen) == {"water", "land"}


def test_the_rigged_die_converges_on_a_half(site):
    site.navigate(create_link("die", die={"seed": 0.75})).expand_section("Which die").check(
        "Rigged"
    )
    site.click_buttons(*["Roll 1,000"] * 10)
    assert site.get_stat("mean") == approx(0.5, abs=0.015)
    site.get_field("Numbers").last.check()
    assert site.wait_until_idle().get_stats("face") == approx([0.1] * 5 + [0.5], abs=0.015)
    assert "the die is loaded" in site.text


def test_a_die_with_chosen_weights_never_shows_a_weightless_face(site):
    site.navigate(
        create_link("die", die={"kind": "own", "weights": [0, 1, 0, 0, 3, 0]})
    ).click_buttons("Roll 1,000")
    data = site.get_saved_work()["die"]["data"]
    assert set(data) == {"2", "5"}
    assert data.count("5") == approx(750, abs=75)


def test_keys_record_a_real_die(site):
    site.navigate("die?data=")
    site.page.keyboard.type("6162")
    assert (site.wait_until_idle().observations, site.get_stat("mean")) == (4, approx(0.5))


def test_reset_and_edit_can_be_undone(site):
    assert site.navigate("globe?data=WLW").click_buttons("Reset").observations == 0
    site.click_buttons("Undo", "Edit").fill("All of the tosses, in order", "W L Q").click_buttons(
        "Use these"
    )
    assert 'Unknown value "Q"' in site.text
    site.fill("All of the tosses, in order", "land, land").click_buttons("Use these")
    assert site.get_stat("mean") == approx(0.25)
    assert site.click_buttons("Undo").get_stat("mean") == approx(0.6)


def test_the_prior_follows_its_slider_and_refuses_nonsense(site):
    site.navigate("globe?data=WLW").expand_section("Prior").fill("Prior a", 10)
    assert site.get_stat("mean") == approx(12 / 14)
    assert site.fill("Prior b, typed", "2,5").get_stat("mean") == approx(12 / 15.5)
    assert site.fill("Prior b, typed", "-1").get_stat("mean") == approx(12 / 15.5)
    assert "Type a number from 0.001" in site.text


def test_the_truth_is_hidden_until_revealed(site):
    assert site.navigate("globe?data=").click_buttons("Toss").get_stats("truth") == []
    assert site.click_buttons("Reveal the truth").get_stat("truth") == approx(0.7113, abs=5e-5)


def test_the_page_works_before_python_arrives_and_keeps_what_was_done(create_site, server):
    server.faults = {
        "parts/wasm": (first := threading.Event()),
        "parts/scipy": (rest := threading.Event()),
    }
    site = create_site(device_scale_factor=2).load(engine="loading")
    expect(site.page.locator("canvas[data-prerendered]")).to_be_visible()
    expect(site.page.get_by_role("progressbar")).to_be_visible()
    assert dict(server.sent)[""] < 200_000
    for name in ("Water", "Land", "Water"):
        site.get_button(name).click()
    assert site.count == 3
    assert site.canvas.get_attribute("data-observations") is None

    first.set()
    site.wait_for_engine("drawing").wait_until_idle()
    assert (site.observations, site.get_stat("mean")) == (3, approx(0.6))
    assert site.click_buttons("Water").observations == 4
    assert site.canvas.evaluate("(canvas) => canvas.width / canvas.clientWidth") == 2

    rest.set()
    assert site.wait_for_engine("ready").get_stats("interval") == approx(
        stats.beta(4, 2).interval(0.89)
    )
    assert site.reload().observations == 4
    assert site.errors == []


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize(("route", "button"), [("globe?data=WLW", "Toss"), ("die?data=6", "Roll")])
def test_the_buttons_and_the_posterior_are_seen_together(site, size, route, button):
    site.page.set_viewport_size(size)
    site.navigate(route).page.evaluate("scrollTo(0, 0)")
    for part in (site.get_button(button), site.get_button("Undo"), site.canvas):
        expect(part).to_be_in_viewport(ratio=1)
