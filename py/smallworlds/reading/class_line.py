"""One student's line: a name, a result and perhaps a class code."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Literal

from smallworlds.reading.limits import MAX_CLASS_LINES, MAX_COUNT, MAX_LABEL, check_limit
from smallworlds.reading.messages import create_error, quote_text
from smallworlds.reading.numerals import parse_count
from smallworlds.reading.tallies import parse_tally

ClassKind = Literal["globe", "die"] | None
# The result's start index in the line, its successes and trials, and its kind.
_Result = tuple[int, int, int, ClassKind]

_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_NUMERIC_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d{4}/\d/\d"
DATE = rf"(?:{_NUMERIC_DATE}|\d\d?[-./ ] ?{_MONTH}(?:[- ]\d+)?|{_MONTH}-\d\d?)"
# The form in which the site writes a result. Whatever precedes it is the name.
SITE_LINE = re.compile(r"[^\t]*\S (0|[1-9]\d{0,9})/([1-9]\d{0,9})(?: #[A-Za-z0-9]{5})?")
# A code is opaque here. The page makes and parses codes, since it needs them before Python loads.
_TAG = re.compile(r"#([A-Z0-9]{5})$", re.I)
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3001: 44, 0x2044: 47}
# The start of a word or a number, from which two numbers remain.
_TALLY_START = re.compile(r"(?=\D*+\d++\D++\d)((?<![\w/.−-])\w|(?<=[^\W\d])\d|(?<=[^\W\d]-)\d)")
# The labels of a success and of its failure, joined by a slash.
_SIDES = re.compile(r"(?i)(w|waters?)/(l|lands?)|sixes/not sixes|success(es)?/failures?")
# Errors by code: in a line that the site did not write, and in a name that no colon ends.
_LINE_ERRORS = {
    "class_date": rf"(?i)(?<![\w/.-])(?:{DATE}(?: 0?0:00(?::00)?)?|0\d/\d\d)$",
    "class_comma": r"(?<![\w.,])\d{1,3},\d{3}\b(?!,)|(?<=\s)\d+,\d+(?= ?(/|of))",
    "class_count": r"\(.{0,60}\)\? \w",
    "class_counts_or_rolls": r"(?<=: )[\d ]+(?=\?$)",
    "class_two_results": r" or .*\?$",
    "class_no_result": r":$",
}
_NAME_ERRORS = {
    "class_two_results": r"\d ?(/| of ) ?\d|(?<!\S)(?i:[WL]{3,})\b|\d ?[WL]\b|=\d"
    r"|\s[1-6]{3,}[,;]? +\D"
    # Cells after the first that hold a sequence or two counts.
    r"|[\t,;] *(([WL1-6] *){3,}|\d{1,3}[\t,;] *\d{1,3})[\t,;]",
    "class_name_unclear": r"[\t,;] *\d+$|\s[WL]{2} [-–=]$|\bland ?=?$",
    "class_stray_text": r"(?<=: )[^:]*\d[^:]*$",
}


@dataclass(frozen=True)
class Entry:
    name: str
    result: str
    successes: int
    trials: int
    kind: ClassKind
    code: str | None


@lru_cache(maxsize=MAX_CLASS_LINES)  # the page reads every line again after each keystroke
def read_entry(line: str) -> Entry:
    """The result is sought from the right, as a name can be any text."""
    check_limit(len(line), 25_000, "class_line_too_long")
    line = line.strip()
    # Each character keeps its position, so the name can be cut from the line as it was typed.
    text, site = line.translate(_FULL_WIDTH), SITE_LINE.fullmatch(line)
    tag = _TAG.search(text[-6:])
    text = text[: -6 if tag else None].rstrip(" \t,;.")
    if site and int(site[1]) <= int(site[2]):
        result: _Result = site.start(1), int(site[1]), int(site[2]), None
    else:
        _reject_patterns(text, _LINE_ERRORS)
        result = _read_tally(text) or _read_sequence(text, has_code=bool(tag))
    start, successes, trials, kind = result
    before = text[:start].rstrip(" ")
    _reject_patterns(before, {} if site or before.endswith(":") else _NAME_ERRORS)
    end = len(before.rstrip(":" if before.endswith(":") else " \t,;|=-–"))
    name = " ".join(line[: end or len(before) * bool(site)].split())
    check_limit(len(name), MAX_LABEL, "class_name_too_long")
    if not 0 < trials <= MAX_COUNT:
        raise create_error("class_trials", limit=MAX_COUNT)
    return Entry(name, line[start:], successes, trials, kind, tag and tag[1].upper())


def _reject_patterns(text: str, errors: dict[str, str]) -> None:
    for code, pattern in errors.items():
        if match := re.search(pattern, text[-200:]):
            raise create_error(code, text=quote_text(match[0]))


def _read_tally(text: str) -> _Result | None:
    """Find the shortest ending of `text` that counts both successes and failures."""
    starts = _TALLY_START.finditer(text, max(len(text) - 60, 0))
    for start in reversed([match.start() for match in starts][-8:]):
        tally = parse_tally(result := text[start:].lower())
        for success, failure in permutations(tally, 2) if len(tally) == 2 else ():
            k, rest = parse_count(tally[success]), parse_count(tally[failure])
            if _SIDES.fullmatch(f"{success}/{failure}") and k is not None and rest is not None:
                # In "6 W 3 L 9", each label could go with the number before it or after it.
                if re.match(r"[a-z]+ \d", result) and re.search(r"\d $", text[:start]):
                    raise create_error("class_name_unclear")
                kind: ClassKind = "globe" if re.search(r"(?<![a-z])[wl]", result) else None
                return start, k, k + rest, "die" if success == "sixes" else kind
    return None


def _read_sequence(text: str, *, has_code: bool) -> _Result:
    """Read the tosses or rolls after the last colon, the first tab, or the only spaced dash."""
    offset = 1 + (text.rfind(":") if ":" in text else text.find("\t"))
    # Several dashes, or one before a single value, separate values: W - L - W.
    parts = re.split(" [-–=] ", text)
    if not offset and len(parts) == 2 and len(parts[1]) > 2:
        offset = len(text) - len(parts[1])
    is_die = text[-1:].isdigit()
    # Match the reversed line, so that time is linear. Water and land are reversed too.
    value = "[1-6]+" if is_die else "[wl]+|retaw|dnal"
    match = re.match(rf"(?i)(?:[\s,;|]*+(?:{value})(?![^\s,;|]))++", text[offset:][::-1])
    if not match:
        raise create_error("class_not_result", text=quote_text(["", *text.split()][-1]))
    start = len(text) - match.end()
    runs = re.split(r"[\s,;|]+", text[start:].lower().replace("water", "w").replace("land", "l"))
    values, sizes, name = "".join(runs), list(map(len, runs)), text[offset:start]
    # 6 3, 3 2 5 and 12 13 25 could be successes and failures, the last two with their total.
    is_counts = len(values) < 3 or max(sizes) == 2 or (len(runs) == 2 and max(sizes) < 4)
    is_counts |= is_die and sizes == [1, 1, 1] and int(runs[0]) + int(runs[1]) == int(runs[2])
    if is_die and is_counts and not has_code:
        raise create_error("class_counts_or_rolls", text=quote_text(text[start:]))
    # A name's last words could be mistyped values, and its first value could be an initial.
    stray = r"\d+" if is_die else r"(?=\w{3})[WL]*[A-Z]?[WL]*"
    stray += r"|(?i:[a-z\d]|water|land)" if sizes[0] == 1 else ""
    has_stray = any(re.fullmatch(stray, w) for w in re.findall(r"[^\s,;|]+", name)[not offset :])
    is_numbered = is_die and runs[1:] and re.search(r"(?i)\b(student|group|team|table) $", name)
    is_uneven = len(set(sizes[:-1])) > 1 or sizes[-1] > sizes[0]
    is_uneven |= len(set(re.findall(r"[\s,;|]+", text[start:])[:2])) > 1
    is_uneven |= bool(re.match(r"(?i)[wl]\W+(water|land)", text[start:]))
    if (name.strip() or not offset) and (has_stray or is_numbered or is_uneven):
        raise create_error("class_name_unclear")
    return start, values.count("6" if is_die else "w"), len(values), "die" if is_die else "globe"
