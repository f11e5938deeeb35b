"""Typed answers and probabilities."""

import pytest

from smallworlds.errors import BadInput
from smallworlds.reading import read_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.182", 0.182),
        (" 0,182 ", 0.182),
        (".5", 0.5),
        ("1e-3", 0.001),
        ("176 / 969", 176 / 969),
        ("18.2 %", 0.182),
        ("18,2\u202f%", 0.182),
        ("\u22120.5", -0.5),
        ("½", 0.5),
        ("\uff10\uff0e\uff15", 0.5),
        ("1\u00a0000", 1000),
        ("1,000,000", 1e6),
        ("1.234,5", 1234.5),
        ("1.000", 1),
    ],
)
def test_numbers(text, value):
    assert read_number(text) == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Type a number"),
        ("1,000", "thousands or decimals"),
        ("1/0", "zero"),
        ("1e999", "too large"),
        *((t, "not a number") for t in ("nan", "inf", "1_0", "1/2/3", "1 1/2", "1½", "10²", "%")),
    ],
)
def test_refusals(text, message):
    with pytest.raises(BadInput, match=message):
        read_number(text)
