"""Completes a guide through the real controls."""

from playwright.sync_api import expect

# The parts of the page that must be in the viewport together.
FIND_OVERFLOW = """() => [...document.querySelectorAll(
    ".guide, .guided-layout :is(.plot, .controls-panel, .mode-bar, .mode-buttons, .stats)"
)].map((element) => [element.className, element.getBoundingClientRect().bottom + scrollY])
  .filter(([, bottom]) => bottom > innerHeight + 1)"""


def draw_bump(site):
    box = site.page.locator(".sketchpad").bounding_box()
    points = [(0.2, 0.98), (0.65, 0.2), (0.95, 0.98)]
    for index, (x, y) in enumerate(points):
        site.page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        if index == 0:
            site.page.mouse.down()
    site.page.mouse.up()


def perform_action(site, action):
    verb, _, target = action.partition(": ")
    if action == "draw":
        draw_bump(site)
    elif verb == "check":
        site.get_field(target).first.click()
    elif verb == "fill":
        label, value = target.split(" = ")
        site.get_field(label).fill(value)
        site.page.keyboard.press("Tab")
    else:
        site.get_button(action).first.click()
    site.wait_until_idle()


def find_response(answers, answer):
    """A number for which `answer` is the first match."""
    low, high = answer["range"]
    earlier = [each["range"] for each in answers[: answers.index(answer)]]
    candidates = [(low + high) / 2, low, high]
    return next(x for x in candidates if not any(start <= x <= end for start, end in earlier))


def submit_prediction(site, page, is_correct):
    answer = next(each for each in page["answers"] if each["isCorrect"] == is_correct)
    if "number" in page:
        site.get_field("Your guess").fill(f"{find_response(page['answers'], answer):g}")
        site.page.keyboard.press("Enter")
    else:
        site.page.locator(".guide-choice").nth(page["answers"].index(answer)).press("Enter")


def get_position(site):
    attributes = site.page.locator("[data-guide-steps]").evaluate("(panel) => ({...panel.dataset})")
    return int(attributes["guideStep"]), int(attributes.get("guidePage", 0))


def walk_guide(site, guide, is_correct):
    """Yield each page while it is on the screen, then do what it asks."""
    is_feedback_due = False
    while (position := get_position(site.wait_until_idle()))[0] < len(guide["steps"]):
        page = guide["steps"][position[0]]["pages"][position[1]]
        yield position, page
        if page["kind"] == "predict":
            submit_prediction(site, page, is_correct)
            is_feedback_due = True
        elif page["kind"] == "act":
            for action in page["actions"]:
                perform_action(site, action)
        else:
            if is_feedback_due:
                feedback = site.page.locator(".guide-feedback")
                expect(feedback).to_have_attribute("data-correct", str(is_correct).lower())
            is_feedback_due = False
            site.get_button("Continue").press("Enter")
        assert get_position(site.wait_until_idle()) > position, f"Stuck at {position}"


def find_page_faults(site, page):
    faults = [f"below the viewport: {each}" for each in site.page.evaluate(FIND_OVERFLOW)]
    if site.page.locator("[data-guide-slot][data-pending]").count():
        faults.append("a slot has no value")
    if site.page.locator(".guide-pointer").count() != len(page["pointers"]):
        faults.append("a pointer has no target")
    return faults


def open_guide(site, lesson):
    site.navigate(f"{lesson}?guide")
    site.page.wait_for_selector("[data-guide-steps]")
    if site.get_button("Start again").count():
        site.click_buttons("Start again")
    while get_position(site) != (0, 0):
        site.click_buttons("Back")
    return site
