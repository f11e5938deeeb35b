"""Everyone can use it: WCAG 2.2 AA, the keyboard, small screens and paper."""

import subprocess

import pytest
from playwright.sync_api import expect
from pytest import approx

from sitebuild.common import MODULES

from .driver import LESSONS, create_link

AXE = (MODULES / "axe-core/axe.min.js").read_text("utf-8")
SLICES = {
    "globe": {"data": "WLW", "multiples": True},
    "die": {"data": "6162", "kind": "own"},
    "suspects": {"clues": [{"trait": 0, "yes": True}]},
    "analyse": {"dataset": "1 2 6 6"},
    "class": {"text": "Ana 6/9\nBen ?", "revealed": True},
    "practice": {"code": "a"},
}


def open_expanded(site, lesson):
    site.navigate(create_link(lesson, **SLICES))
    site.page.evaluate(
        "for (const section of document.querySelectorAll('details')) section.open = true"
    )
    return site.wait_until_idle()


def find_violations(site):
    if not site.page.evaluate("'axe' in window"):
        site.page.evaluate(AXE)
    options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
    found = site.page.evaluate("(options) => axe.run(options)", options)["violations"]
    return [
        (item["id"], node["html"], node["failureSummary"])
        for item in found
        for node in item["nodes"]
    ]


@pytest.fixture(params=["light", "dark", "projector"])
def display_mode(request, site):
    site.page.emulate_media(color_scheme="dark" if request.param == "dark" else "light")
    if request.param == "projector":
        site.click_buttons("Projector", "Show the answer")
    yield
    site.page.keyboard.press("Escape")
    if request.param == "projector":
        site.click_buttons("Leave projector")


def test_axe_finds_nothing(site, display_mode):
    for lesson in LESSONS:
        assert find_violations(open_expanded(site, lesson)) == [], lesson
    assert find_violations(site.navigate(create_link("suspects", suspects={"mode": "table"}))) == []
    for button in ("Step by step", "Guess the posterior", "Edit", "Share", "Settings"):
        assert find_violations(site.navigate("globe?data=WLW").click_buttons(button)) == [], button
        site.page.keyboard.press("Escape")


@pytest.mark.parametrize("size", [(320, 568), (683, 384)], ids=["320 px", "200% zoom"])
def test_nothing_runs_off_the_side(site, size):
    site.page.set_viewport_size({"width": size[0], "height": size[1]})
    for lesson in LESSONS:
        width = open_expanded(site, lesson).page.evaluate("document.documentElement.scrollWidth")
        assert width == size[0], lesson


def test_tab_reaches_every_control_in_every_lesson(site):
    # Arrow keys reach the other radio buttons of a group.
    unvisited = """[...document.querySelectorAll("main :is(a, button, input, textarea, summary)")]
        .filter((item) => item.checkVisibility() && !item.visited && item.type !== "radio")
        .map((item) => item.outerHTML)"""
    site.page.evaluate("addEventListener('focusin', ({ target }) => { target.visited = true; })")
    for lesson in LESSONS:
        site.navigate(create_link(lesson, **SLICES)).get_button("Settings").focus()
        for _ in range(len(site.page.evaluate(unvisited)) + 12):
            site.page.keyboard.press("Tab")
        assert site.page.evaluate(unvisited) == [], lesson


def test_shortcuts_never_fire_while_typing_and_can_be_switched_off(site):
    site.navigate("globe?data=").expand_section("In a class").get_field(
        "Your name"
    ).press_sequentially("Walt")
    site.page.locator("h1").focus()
    site.page.keyboard.type("w")
    assert site.wait_until_idle().count == 1
    site.click_buttons("Settings").get_field("Single-key shortcuts").uncheck()
    site.click_buttons("Close").page.keyboard.type("wlt")
    assert site.click_buttons("Settings").check("Single-key shortcuts").count == 1


def test_a_burst_of_tosses_is_announced_once(site):
    site.navigate("globe?data=")
    announcer = site.page.locator(".announcer")
    site.click_buttons("Water")
    expect(announcer).to_contain_text("After 1 toss,")
    announcer.evaluate(
        """(region) => {
            window.texts = [];
            const options = { characterData: true, childList: true, subtree: true };
            new MutationObserver(() => texts.push(region.textContent)).observe(region, options);
        }"""
    )
    site.page.keyboard.type("wl" * 15)
    expect(announcer).to_contain_text("After 31 tosses, you can be 89% sure")
    assert len(site.page.evaluate("texts")) < 4
    assert site.get_stat("mean") == approx(17 / 33)


@pytest.mark.parametrize(
    ("lesson", "expected", "unexpected"),
    [
        ("globe", ["After 3 tosses", "What to notice"], ["Settings", "Undo", "Save as"]),
        ("analyse", [f"{step}. " for step in range(1, 6)], ["Read it", "Try an example"]),
        ("practice", ["Zoë", "0 of 21", "0.123"], ["Worked solution", "For teachers"]),
    ],
)
def test_lessons_print_cleanly(site, program, lesson, expected, unexpected):
    site.navigate(create_link(lesson, student={"name": "Zoë"}, **SLICES))
    if lesson == "practice":
        site.fill("Answer 1", "0.123")
    command = [program("pdftotext"), "-", "-"]
    text = subprocess.check_output(command, input=site.page.pdf()).decode()
    assert [phrase for phrase in expected if phrase not in text] == []
    assert [phrase for phrase in unexpected if phrase in text] == []
