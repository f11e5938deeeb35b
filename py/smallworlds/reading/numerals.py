"""Numbers as people write them: answers, probabilities and counts."""

import math
import re
import unicodedata
from decimal import Decimal

from smallworlds.reading.messages import create_error, quote_text

_SIGNS = str.maketrans(
    "\u2212\u2010\u2011\u2012\u2013\u2014\u2044\u2215\u00f7\u066b\u066a",
    "------///.%",
    "\u200b\u200e\u200f\ufeff",
)
_NUMBER = (
    r"[+-]? ?(?=\{0}?\d)(\d*|[1-9]\d?\d?([ '’{1}])\d{{3}}(\2\d{{3}})*)(\{0}\d*)?(e[+-]?\d{{1,3}})?"
)
_PATTERNS = {mark: re.compile(_NUMBER.format(mark, other), re.I) for mark, other in (".,", ",.")}
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def read_number(text: str) -> float:
    """Read 0.18, 0,18, .18, 1.8e-1, 18 % or 9/50."""
    if not text.strip():
        raise create_error("number_missing")
    plain, shown = _normalize_numeral(text), quote_text(text.strip())
    parts = [part.strip() for part in plain.removesuffix("%").split("/")]
    for part in (part for part in parts if "," in part and _THOUSANDS.fullmatch(part)):
        whole, decimal = part.replace(",", ""), part.replace(",", ".")
        raise create_error("ambiguous_comma", text=quote_text(part), whole=whole, decimal=decimal)
    # Decimal arithmetic makes 1.1% the same float as 0.011.
    numerator, denominator, *_ = *(Decimal(str(parse_number(part))) for part in parts), Decimal(1)
    if parts[2:] or not (numerator.is_finite() and denominator.is_finite() and denominator):
        is_too_large = numerator.is_infinite() or denominator.is_infinite()
        code = "number_too_large" if is_too_large else "invalid_number"
        raise create_error(code if denominator else "zero_denominator", text=shown)
    value = float(numerator / denominator / (100 if plain.endswith("%") else 1))
    if not math.isfinite(value):
        raise create_error("number_too_large", text=shown)
    return value


def parse_number(text: str, decimal_marks: str = ".,") -> float:
    """Parse a number with the first of `decimal_marks` that fits it, or give NaN."""
    plain = text if text.isascii() else _normalize_numeral(text)
    for mark in decimal_marks:
        if match := _PATTERNS[mark].fullmatch(plain):
            return float(plain.replace(match[2] or " ", "").replace(" ", "").replace(",", "."))
    return math.nan


def parse_count(text: str) -> int | None:
    """Parse a whole number, 0 or more. 1,000 is a thousand, but 1.000 could also be one."""
    number = math.nan if "." in text and _THOUSANDS.fullmatch(text) else parse_number(text)
    return int(number) if 0 <= number < 1e18 and number.is_integer() else None


def is_number(text: str) -> bool:
    return not math.isnan(parse_number(text.removesuffix("%").strip()))


def _normalize_numeral(text: str) -> str:
    # Normalising would turn one and a half into 11/2, and ten squared into 102.
    if len(text) > 400 or (text.strip()[1:] and "No" in map(unicodedata.category, text)):
        return ""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).split())
