"""Every lesson's controls, and every import and export, at three sizes of data."""

import io
import statistics
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import openpyxl
from playwright.sync_api import Error

from tests.assignments.helpers import create_zip, write_file
from tests.browser.driver import create_link

from .visits import generate_letters, get_heap_size, time_actions

SIZES = (3, 1000, 1_000_000)
SKETCH_HEIGHTS = [round(90 - 0.2 * (knot - 22) ** 2) % 100 for knot in range(41)]

# The rows that could not be measured. The rest of a long run is still worth having.
failures = []


def enter_values(label, *values):
    return [[label, value] for value in values]


def press_buttons(*names):
    return [[name] for name in names]


TOSSES = press_buttons("Water", "Land", "Toss 1,000", "Undo", "Undo", "Undo")
# Each row has a route, and the actions to time. They leave the lesson's data unchanged.
CONTROLS = {
    "globe": ("globe", TOSSES),
    "globe, other priors": ("globe", press_buttons("Step", "Peaked", "Jeffreys", "Flat") * 2),
    "globe, zoom": ("globe", press_buttons("Zoom in") * 4),
    "globe, step by step": (
        "globe",
        press_buttons("Step by step", *["Step forward", "Step back"] * 2, "Done"),
    ),
    "die": ("die", press_buttons("6", "2", "Roll 1,000", "Undo", "Undo", "Undo")),
    "ways": (
        "ways",
        press_buttons("1 of 4", "2 of 4", "3 of 4") + enter_values("Sides", 10, 100, 4),
    ),
    "approximate, grid": ("approximate", enter_values("Grid points", 20, 101, 11) + TOSSES),
    "approximate, Metropolis": (
        "approximate",
        press_buttons("Metropolis", "Walk again", "Quadratic", "Grid") * 2,
    ),
    "summarise, range": ("summarise", enter_values("From", 0.2, 0.3, 0.5) + TOSSES),
    "summarise, other questions": (
        "summarise",
        press_buttons("Quantile", "Interval", "Guess", "Test", "Range"),
    ),
    "predict": ("predict", enter_values("Future tosses", 10, 50, 5) + TOSSES),
    "compare": (
        "compare?data={two_thirds}/{size},{third}/{size}",
        enter_values("First group, successes", "{third}", "{two_thirds}") * 2
        + enter_values("Second group, successes", "{two_thirds}", "{third}") * 2,
    ),
    "counts": ("counts", press_buttons(*["Watch"] * 3, *["Undo"] * 3)),
    "measure": ("measure", press_buttons(*["Weigh"] * 3, *["Undo"] * 3)),
    "analyse": ("analyse", enter_values("Prior a", 2, 3, 4, 1)),
}


@contextmanager
def record_failure(site, name):
    try:
        yield
    except Error as error:
        failures.append(f"{name}: {error.message.splitlines()[0]}")
        site.page.keyboard.press("Escape")


def time_call(function, *arguments):
    """Return a list of one duration, in milliseconds, as `time_actions` would."""
    start = time.perf_counter()
    function(*arguments)
    return [1000 * (time.perf_counter() - start)]


def import_file(site, path):
    # By path, so that the time excludes Playwright's transfer of the content.
    site.page.locator("input[type=file]").last.set_input_files(path)
    site.wait_until_idle()
    # Some files are applied with no preview.
    if site.get_button("Yes, use these").count():
        site.click_buttons("Yes, use these")


def create_csv(header, values):
    return (f"row,{header}\n" + "".join(f"{i},{x}\n" for i, x in enumerate(values, 1))).encode()


def create_workbook(size):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for letter in generate_letters(size):
        workbook.active.append([letter])
    workbook.save(file)
    return file.getvalue()


def list_imports(size):
    """Yield each import's name, lesson, file name and content."""
    yield "die letters", "die", "data.txt", generate_letters(size, "123456").encode()
    yield "globe letters", "globe", "data.txt", generate_letters(size).encode()
    rng = np.random.default_rng(size)
    for lesson, values in (("counts", rng.poisson(4, size)), ("measure", rng.normal(50, 2, size))):
        yield lesson, lesson, "data.txt", "\n".join(map(str, values.round(2).tolist())).encode()
    if size < 1_000_000:
        yield "xlsx", "analyse", "data.xlsx", create_workbook(size)
    yield "CSV", "analyse", "data.csv", create_csv("result", generate_letters(size))


def create_simulated_link(site, lesson):
    """The simulator would replace imported data, so they are marked as its own."""
    state = site.navigate(lesson).get_saved_work()[lesson] | {"source": "simulated"}
    return create_link(lesson, **{lesson: state})


def time_at_size(site, size):
    """Return each row's durations, in milliseconds."""
    durations = {}
    for name, lesson, file_name, content in list_imports(size):
        with record_failure(site, f"import {name}"), tempfile.TemporaryDirectory() as directory:
            path = Path(directory, file_name)
            path.write_bytes(content)
            site.navigate(lesson)
            if lesson != "analyse":
                site.click_buttons("Edit")
            durations[f"import {name}"] = time_call(import_file, site, path)
    for name, (template, actions) in CONTROLS.items():
        values = {"size": size, "two_thirds": 2 * size // 3, "third": size // 3}
        route = template.format_map(values)
        actions = [[str(part).format_map(values) for part in action] for action in actions]
        with record_failure(site, name):
            if route in ("counts", "measure"):
                route = create_simulated_link(site, route)
            durations[name] = time_actions(site.navigate(route), actions)
    with record_failure(site, "exports"):
        site.navigate("globe")
        for file_format in ("PNG", "SVG", "PDF"):
            button = f"Save as {file_format}"
            durations[f"export {file_format}"] = time_call(site.download_file, button)
        for name, button in (("show the code", "Show the code"), ("make a link", "Share")):
            durations[name] = time_call(site.click_buttons, button)
            site.click_buttons("Close")
    return durations


def time_unsized_controls(site):
    drawn_globe = {"data": "WLW", "prior": {"kind": "drawn", "heights": SKETCH_HEIGHTS}}
    rows = {
        "suspects": ("suspects", press_buttons("Yes: a hat", "Yes: glasses", "Undo", "Undo") * 2),
        "globe, drawn prior": (create_link("globe", globe=drawn_globe), TOSSES),
        "practice, an answer": ("practice?code=week1", enter_values("Answer 1", "0", "0.2", "1/4")),
        "practice, a new name": ("practice", enter_values("Your name", "A", "An", "Ana")),
    }
    durations = {}
    for name, (route, actions) in rows.items():
        with record_failure(site, name):
            durations[name] = time_actions(site.navigate(route), actions)
    return durations


def grade_hand_ins(site, archive):
    file = {"name": "hand-ins.zip", "mimeType": "application/zip", "buffer": archive}
    site.get_field("Hand-ins").set_input_files(file)
    site.get_button("Save the gradebook").wait_for()
    site.wait_until_idle()


def time_bulk_tasks(site):
    durations = {}
    names = [f"Student {generate_letters(8, 'abcdefgh', seed)}" for seed in range(500)]
    with record_failure(site, "answer key"):
        site.navigate("practice?code=week1").expand_section("For teachers")
        site.fill("Students’ names, one on each line", "\n".join(names))
        durations["answer key, 500 names"] = time_call(site.download_file, "Save the answer key")
    for size in (40, 500):
        lines = "\n".join(
            f"{name} {generate_letters(10 + index % 30, seed=index)}"
            for index, name in enumerate(names[:size])
        )
        keystrokes = enter_values("Results", *(lines + "W" * count for count in range(1, 6)))
        with record_failure(site, "class"):
            site.navigate("class").fill("Results", lines)
            durations[f"class of {size}, a keystroke"] = time_actions(site, keystrokes)
    answers = dict.fromkeys(("paths", "posterior", "mode", "range", "six", "next_five"), "1/4")
    hand_ins = {f"{name}.json": write_file(name, answers, code="week1") for name in names}
    with record_failure(site, "hand-ins"):
        site.navigate("assign")
        durations["grade 500 hand-ins"] = time_call(grade_hand_ins, site, create_zip(hand_ins))
        durations["their gradebook"] = time_call(site.download_file, "Save the gradebook")
    return durations


def measure_heap_growth(site):
    """Return the heap's size at first and after each of two batches, and a lesson change's time.

    A batch is 5,000 updates and 204 lesson changes.
    """
    lessons = ("ways", "approximate", "summarise", "predict", "die", "globe")
    navigations = [[f"#/{lesson}?data={'16' if lesson == 'die' else 'WLW'}"] for lesson in lessons]
    time_actions(site, navigations * 2, interval_ms=0)
    heap_sizes = [get_heap_size(site)]
    for _ in range(2):
        time_actions(site, press_buttons("Water", "Land") * 2500, interval_ms=0)
        durations = time_actions(site, navigations * 34, interval_ms=0)
        heap_sizes.append(get_heap_size(site))
    return heap_sizes, statistics.median(durations)
