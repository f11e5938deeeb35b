"""Time the grading of 500 hand-ins, each with its own numbers for all 21 standard problems."""

import random

from smallworlds.assignments.questions import STANDARD_ASSIGNMENT, build_questions
from tests.assignments.helpers import create_zip, write_file

HAND_IN_COUNT = 500
TARGET = "3 s"

# From the file input's change event until the frame that shows every score.
START_TIMER = """(count) => {
    window.gradingDuration = new Promise((resolve) => {
        addEventListener("change", ({ timeStamp }) => {
            const poll = () => {
                if (document.querySelectorAll("[data-stat=score]").length < count)
                    requestAnimationFrame(poll);
                else setTimeout(() => resolve(performance.now() - timeStamp));
            };
            poll();
        }, { once: true, capture: true });
    });
}"""


def generate_hand_ins(code):
    """Seven answers in ten are right, and nearly every text is distinct."""
    generator, files = random.Random(1), {}
    for index in range(HAND_IN_COUNT):
        name = f"Student {index}"
        answers = {
            question.id: {
                "text": f"{question.key if generator.random() < 0.7 else generator.random():.4f}",
                "attempts": generator.randint(1, 4),
                "hint_opened": generator.random() < 0.3,
                "solution_opened": False,
                "after_solution": False,
            }
            for question in build_questions(STANDARD_ASSIGNMENT, code, name)
        }
        files[f"student-{index}.json"] = write_file(name, answers, code=code)
    return files


def measure_grading(site, is_zipped):
    """Return the milliseconds for one upload. `site` is a new profile, so no key is cached."""
    files = generate_hand_ins("week1")
    uploads = {"hand-ins.zip": create_zip(files)} if is_zipped else files
    site.load("assign").page.wait_for_selector("html[data-snapshot]", timeout=90_000)
    site.page.evaluate(START_TIMER, HAND_IN_COUNT)
    site.get_field("Hand-ins").set_input_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in uploads.items()]
    )
    return site.page.evaluate("gradingDuration")
