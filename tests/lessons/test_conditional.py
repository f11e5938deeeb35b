"""Conditional probability. Expected values are fractions that can be checked by hand."""

import pytest

from smallworlds import BadInput
from smallworlds.lessons.conditional.population import allocate_dots
from tests.lessons.inputs import build_view


@pytest.mark.parametrize("mode", ["rates", "table"])
@pytest.mark.parametrize(
    ("question", "numerator", "denominator"),
    [
        ("a", 100, 100_000),
        ("b", 5094, 100_000),
        ("a_and_b", 99, 100_000),
        ("a_given_b", 99, 5094),
        ("b_given_a", 99, 100),
        ("a_given_not_b", 1, 94_906),
    ],
)
def test_highlighted_cells_give_the_answer(mode, question, numerator, denominator):
    view = build_view("conditional", mode=mode, question=question)
    assert view.stats[0].value == pytest.approx(numerator / denominator, rel=1e-12)
    cells = view.details.cells
    assert sum(cell.count for cell in cells if cell.role == "numerator") == numerator
    assert sum(cell.count for cell in cells if cell.role != "excluded") == denominator


def test_rare_disease_texts():
    view = build_view("conditional")
    assert "Out of those 5,094, “ill” applies to 99. That is 1.94%." in view.sentence
    slots = [view.texts[name] for name in ("prior", "likelihood", "evidence", "posterior")]
    assert slots == ["0.001", "0.99", "0.05094", "0.01943"]
    assert view.texts["dots"].endswith("100 people. “ill, negative” is too rare to get one.")


def test_conditioning_on_an_empty_group_is_undefined():
    (stat,) = build_view("conditional", base_rate=0, question="b_given_a").stats
    assert (stat.text, stat.value) == ("undefined", None)


def test_empty_table_is_refused():
    with pytest.raises(BadInput, match="must not all be 0"):
        build_view("conditional", mode="table", counts=[0, 0, 0, 0])


def test_labels_are_not_templates():
    view = build_view("conditional", labels={"a": "{b}", "b": " "})
    assert view.stats[0].label == "P({b} | B)"


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((1, 3, 12, 36), [1, 3, 12, 36]),
        ((99, 1, 4995, 94_905), [1, 0, 50, 949]),
        ((0.1, 0.2, 0.3, 0.4), [100, 200, 300, 400]),
    ],
)
def test_dot_allocation(counts, expected):
    assert allocate_dots(counts) == expected
