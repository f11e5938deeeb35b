"""No text is clipped or run together, for any preset of any page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from .driver import LESSONS, PHONE, create_link

FIND_PROBLEMS = Path(__file__).with_name("layout.js").read_text("utf-8")
NARROW_PHONE = {"width": 320, "height": 568}


def find_problems(site):
    return site.page.evaluate(FIND_PROBLEMS)


def apply_each_preset(site, lesson):
    """Yield a label for the page's default state, and for each preset once it is applied."""
    site.navigate(create_link(lesson))
    yield "default"
    for name in site.page.locator(".presets button").all_inner_texts():
        site.page.locator(".presets").get_by_role("button", name=name, exact=True).click()
        site.page.evaluate(
            """() => {
                for (const section of document.querySelectorAll("details")) section.open = true;
                for (const button of document.querySelectorAll(".notification .quiet"))
                    button.click();
            }"""
        )
        site.wait_until_idle()
        yield name


@pytest.mark.parametrize("lesson", LESSONS)
def test_text_fits_on_phones(site, lesson):
    site.page.set_viewport_size(NARROW_PHONE)
    problems = []
    for preset in apply_each_preset(site, lesson):
        for viewport in (NARROW_PHONE, PHONE):
            site.page.set_viewport_size(viewport)
            site.wait_until_idle()
            problems += [(preset, viewport["width"], text) for text in find_problems(site)]
    assert problems == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_text_fits_on_the_projector(projector, lesson):
    def find_problems_with_answers_shown():
        if projector.get_button("Show the answer").count():
            projector.click_buttons("Show the answer")
        return find_problems(projector)

    problems = []
    for preset in apply_each_preset(projector, lesson):
        problems += [(preset, text) for text in find_problems_with_answers_shown()]
        if projector.get_button("More").count():
            projector.click_buttons("More")
            problems += [(preset, "More", text) for text in find_problems_with_answers_shown()]
            projector.click_buttons("Back to the figure")
    assert problems == []


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        (".stats { width: 2rem; overflow: hidden }", "clipped"),
        (".results .stats { gap: 0 }", "too close"),
    ],
)
def test_the_check_detects_a_broken_layout(site, style, expected):
    sheet = site.navigate("globe?data=WLW").page.add_style_tag(content=style)
    problems = find_problems(site)
    sheet.evaluate("(sheet) => sheet.remove()")
    assert any(problem.startswith(expected) for problem in problems)


def test_the_menu_lists_every_page_and_closes_on_escape(site):
    site.page.set_viewport_size(NARROW_PHONE)
    menu_button = site.navigate("ways").page.get_by_role("button", name="All pages")
    menu_button.click()
    links = site.page.locator(".page-menu-panel a")
    hashes = links.evaluate_all("(links) => links.map((link) => link.hash)")
    assert {f"#/{lesson}" for lesson in LESSONS} <= set(hashes)
    links.last.focus()
    site.page.keyboard.press("Escape")
    expect(links).to_have_count(0)
    expect(menu_button).to_be_focused()
    site.page.get_by_role("link", name="Next lesson: Approximate").click()
    expect(menu_button).to_contain_text("Approximate")
