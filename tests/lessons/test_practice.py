"""Practice problems: their answers, their marking, and who gets which numbers."""

import csv
import io
import json
import math
import re
from fractions import Fraction

import numpy as np
import pytest
from scipy import integrate, stats

from smallworlds.assignments.catalogue import STANDARD_IDS, TEMPLATES, build_problem
from smallworlds.assignments.marking import mark_answer
from smallworlds.assignments.questions import (
    STANDARD_ASSIGNMENT,
    build_built_in_question,
    build_questions,
)
from tests.assignments.helpers import call_operation, wrap_answers
from tests.lessons.inputs import build_view

COURSE = {
    "witness": 4 / 15,
    "disease": 99 / 5094,
    "planets": 3 / 13,
    "paths": 9,
    "plausibility": 0.58695652,
    "likelihood": 0.375,
    "grid": 0.17818182,
    "quadratic": 0.15713,
    "range": 0.60400009,
    "equal_tails": 0.7071,
    "hdi": 0.8409,
    "guess": 0.64490003,
    "factor": 512 / 840,
    "posterior": 5 / 17,
    "next_five": 0.268318,
    "three_or_more": 176 / 969,
    "mode": 3 / 4,
    "six": 1 / 4,
    "faces": 3 / 8,
    "pooling": 2 / 3,
    "records": 23 / 35,
}


def count_paths(sides, wet, w, lands):
    return wet**w * (sides - wet) ** lands


def compute_path_share(sides, wet, w, lands):
    return Fraction(
        count_paths(sides, wet, w, lands),
        sum(count_paths(sides, k, w, lands) for k in range(sides + 1)),
    )


def integrate_difference(first, second, trials, low, high):
    x, y = (stats.beta(count + 1, trials - count + 1) for count in (first, second))
    return integrate.fixed_quad(
        lambda p: y.pdf(p) * (x.cdf(p + high) - x.cdf(p + low)), 0, 1, n=200
    )[0]


# Each answer again, without the core.
FORMULAS = {
    "joint": lambda rainy, late: rainy * late / 10_000,
    "reverse": lambda both, cat, dog: both / (both + dog),
    "alarm": lambda fraud, hit, alarm: 1 / (1 + (100 - fraud) * alarm / (fraud * hit)),
    "gap": lambda first, second, n: (first - second) / (n + 2),
    "greater": lambda *counts: integrate_difference(*counts, 0, 1),
    "equivalence": lambda *counts: integrate_difference(*counts, -0.05, 0.05),
    "peak": lambda w, lands: w / (w + lands),
    "credible_range": lambda w, lands: stats.beta(w + 1, lands + 1).ppf(0.055),
    "rate": lambda shape, *counts: (shape + sum(counts)) / 5,
    "exposure": lambda first, second, length: (first + second + 1) / (length + 2),
    "no_events": lambda count, years: stats.nbinom.pmf(0, count + 1, (years + 1) / (years + 2)),
    "compromise": lambda mean, sigma, sd: np.average([20, mean], weights=[sd**-2, 4 / sigma**2]),
    "posterior_sd": lambda mean, sigma, sd: (sd**-2 + 4 / sigma**2) ** -0.5,
    "next_reading": lambda mean, sigma, sd: math.sqrt(1 / (sd**-2 + 4 / sigma**2) + sigma**2),
    "witness": lambda others, r: r / ((others + 1) * r + (5 - others) * (100 - r)),
    "disease": lambda ill, hit, alarm: ill * hit / (ill * hit + (1000 - ill) * alarm),
    "planets": lambda earths, marses, n: 1 / (1 + marses / earths / 0.3**n),
    "paths": count_paths,
    "plausibility": compute_path_share,
    "likelihood": lambda w, lands, tenths: stats.binom.pmf(w, w + lands, tenths / 10),
    "grid": lambda w, lands, tenths: compute_path_share(10, tenths, w, lands),
    "quadratic": lambda w, lands: math.sqrt(w * lands / (w + lands) ** 3),
    "range": lambda w, lands, top: np.ptp(stats.beta.cdf([0.5, top / 100], w + 1, lands + 1)),
    "equal_tails": lambda w, mass: ((100 - mass) / 200) ** (1 / (w + 1)),
    "hdi": lambda w, mass: ((100 - mass) / 100) ** (1 / (w + 1)),
    "guess": lambda w, lands: stats.beta.median(w + 1, lands + 1),
    "factor": lambda w, lands: 2 ** (w + lands) / (w + lands + 1) / math.comb(w + lands, w),
    "posterior": lambda w, lands: stats.beta.mean(w + 1, lands + 1),
    "next_five": lambda w, lands: stats.betabinom.pmf(2, 5, w + 1, lands + 1),
    "three_or_more": lambda w, lands: stats.betabinom.sf(2, 5, w + 1, lands + 1),
    "mode": lambda a, b, w, lands: (a + w - 1) / (a + b + w + lands - 2),
    "six": lambda sixes, n: (sixes + 1) / (n + 2),
    "faces": lambda face, hits, n: (hits + 1) / (n + 6),
    "pooling": lambda *waters: (sum(waters) + 2) / 24,
    "records": lambda yes, miss, alarm: (yes - alarm) / (100 - miss - alarm),
    "sceptic": lambda yes, n: (yes + 50) / (n + 100),
}


def build_variants(id):
    return {
        numbers: build_problem(id, numbers)
        for numbers in [TEMPLATES[id].default_numbers, *TEMPLATES[id].variants]
    }


def get_status(id, numbers, text):
    return mark_answer(build_built_in_question(id, 1, numbers), text).status


def get_sheet(code, name, answers):
    return call_operation("get_sheet", code=code, name=name, answers=wrap_answers(answers))


def get_questions(code="", name="", **answers):
    return {each["id"]: each for each in get_sheet(code, name, answers)["questions"]}


def export_key(names):
    return call_operation("export_answer_key", code="HW1", names="\n".join(names))


def test_a_blank_code_gives_the_numbers_of_the_course():
    answers = {each.id: each.key for each in build_questions(STANDARD_ASSIGNMENT, "", "Anyone")}
    assert list(answers) == list(COURSE)
    assert answers == pytest.approx(COURSE, abs=1e-5)
    for id in ("posterior", "next_five", "three_or_more"):
        assert "4 water and 11 land" in get_questions(" ", "Anyone")[id]["statement"]


@pytest.mark.parametrize("id", TEMPLATES)
class TestEveryVariant:
    def test_the_answer_is_right(self, id):
        for numbers, each in build_variants(id).items():
            assert each.answer == pytest.approx(float(FORMULAS[id](*numbers)), rel=1e-7), numbers

    def test_rounding_as_the_tolerance_says_is_accepted(self, id):
        forms = {"whole": ".0f", "two decimal": ".2f", "three decimal": ".3f", "three fig": ".3g"}
        for numbers, each in build_variants(id).items():
            (form,) = (form for words, form in forms.items() if words in each.tolerance.text)
            assert get_status(id, numbers, format(each.answer, form)) == "right"

    def test_zero_and_wrong_methods_fail_even_when_rounded(self, id):
        for numbers, each in build_variants(id).items():
            for value in (0, *(mistake.value for mistake in each.mistakes)):
                assert abs(value - each.answer) > 2 * each.tolerance.width, numbers
                assert get_status(id, numbers, f"{value:.4f}") == "wrong"

    def test_the_solution_reaches_the_answer_and_the_hint_does_not(self, id):
        for each in build_variants(id).values():
            text = f"= {each.answer} ways" if id == "paths" else f"{each.answer:.4f}"
            assert text in each.solution
            assert text not in each.hint + each.question

    def test_the_lesson_shows_the_answer(self, id):
        for each in list(build_variants(id).values())[::5]:
            shown = build_view(
                each.lesson, **each.state, **({"mode": "table"} if "rows" in each.state else {})
            )
            values = [stat.value for stat in shown.stats if stat.value is not None]
            for table in (*shown.tables.values(), *(f.numbers for f in shown.figures.values())):
                values += [c.values for c in table.columns if c.stat] if table else []
            assert np.isclose(np.hstack(values), each.answer, rtol=1e-7).any()


@pytest.mark.parametrize(
    ("text", "status", "feedback"),
    [
        *((right, "right", "Right.") for right in ("0.18", "0,1816", "176/969", " 18.2 %", ".18")),
        ("", "blank", ""),
        ("  ", "blank", ""),
        ("0.19", "wrong", "You are close"),
        ("0.155", "wrong", "one best share"),
        ("0.047", "wrong", "includes exactly three"),
        ("18.2", "wrong", "add the % sign"),
        ("0", "wrong", "Try the hint"),
        ("-0.18", "wrong", "Try the hint"),
        ("about a fifth", "unreadable", "not a number"),
        ("nan", "unreadable", "not a number"),
        ("1/0", "unreadable", "divides by zero"),
    ],
)
def test_marking(text, status, feedback):
    marked = get_questions(three_or_more=text)["three_or_more"]
    assert marked["status"] == status
    assert feedback in marked["feedback"]


def test_the_score_counts_right_answers_to_known_problems():
    result = get_sheet("", "", {"paths": "9", "hdi": "0.84", "six": "0.9", "retired": "1"})
    assert (result["score"], result["maximum_score"]) == (2, 21)


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        ("HW1", "Ana", {"posterior": "8 water and 19 land", "six": "15 rolls you get 4 sixes"}),
        ("Week 2", "李雷", {"posterior": "6 water and 12 land", "six": "16 rolls you get 2 sixes"}),
    ],
)
def test_homework_that_has_been_set_keeps_its_numbers(code, name, expected):
    problems = get_questions(code, name)
    assert all(text in problems[id]["statement"] for id, text in expected.items())


@pytest.mark.parametrize(
    "name",
    ["Zoe O'Neil", "ZOË O'NEIL", " zoë  o'neil ", "Zoe\u0308\u00a0O’Neil", "\uff3aoë O'Neil\u200b"],
)
def test_how_a_name_or_code_is_typed_does_not_matter(name):
    assert get_questions("hw 1", name) == get_questions("HW1", "Zoë O'Neil")


def test_numbers_vary_by_name_and_by_code():
    names = [f"Student {i}" for i in range(40)] + ["\ud800", ""]
    sheets = [get_questions(code, name) for code in ("A", "B") for name in names]
    assert len({json.dumps(each) for each in sheets}) == len(sheets)
    assert all(len({each[id]["statement"] for each in sheets}) >= 12 for id in STANDARD_IDS)
    assert get_questions("AB", "C") != get_questions("A", "BC")


def test_the_predictions_carry_on_from_the_posterior():
    problems = get_questions("HW1", "Ben")
    ids = ("posterior", "next_five", "three_or_more")
    assert (
        len({re.search(r"\d+ water and \d+ land", problems[id]["statement"])[0] for id in ids}) == 1
    )


def test_the_answer_key_earns_full_marks_and_keeps_names_as_text():
    names = ["Zoë, Jr.", "李雷", '<b>"Bo"</b>', "$x_{\\", "=SUM(A1)"]
    text = export_key([*names, "", "ZOË, JR."]).decode("utf-8-sig")
    head, *rows = csv.reader(io.StringIO(text))
    assert head[:2] == ["Name", "1. An unreliable witness"]
    assert [row[0] for row in rows] == [*names[:-1], "'=SUM(A1)"]
    for name, row in zip(names, rows, strict=True):
        assert get_sheet("HW1", name, dict(zip(STANDARD_IDS, row[1:], strict=True)))["score"] == 21


def test_an_answer_key_for_a_large_class():
    assert len(export_key(f"Student {i}" for i in range(500)).splitlines()) == 501


def test_an_answer_key_needs_names():
    assert "one on each line" in export_key([" ", ""])["error"]
