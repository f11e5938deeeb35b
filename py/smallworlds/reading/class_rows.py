"""Rows of a form's spreadsheet, rewritten as the lines that a teacher would type."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, repeat, takewhile

from smallworlds.errors import BadInput
from smallworlds.reading.class_line import DATE, SITE_LINE, Entry, read_entry
from smallworlds.reading.delimited import find_delimiter, normalize_text, split_table
from smallworlds.reading.files import open_file
from smallworlds.reading.limits import MAX_CLASS_CHARACTERS, MAX_CLASS_LINES, check_limit
from smallworlds.reading.numerals import parse_count
from smallworlds.reading.vocabulary import GLOBE

# Titles may push a header down this far.
_LAST_HEADER = 10
_SAMPLE_SIZE = 40
# Cells joined with two spaces cannot pass for a line from the site, whose name is never checked.
_GAP = "  "
_FORM_START = re.compile(r'"?(timestamp|zeitstempel|id)"?[,;\t]', re.I)
_TIMESTAMP = re.compile(rf"{DATE}([ ,T]{{1,2}}\d{{1,2}}[:.]\d\d.{{0,30}})?", re.I)
_QUIZ_SCORE = re.compile(r"[\d.]+ / \d+")
_COUNTS = re.compile(r'\d"? *[,;\t|] *"?\d')
_COUNT_AND_LABEL = re.compile(r"\d ?(water|land|sixes)$|\b(water|land|sixes)[ :=]+\d+$")
_EMAIL = re.compile(r"[^\s@:]{1,64}@[^\s@:]{1,200}")
_WATER_WORDS, _LAND_WORDS = (
    "|".join(word for word, index in GLOBE.index.items() if index == side and len(word) > 1)
    for side in range(2)
)
_COUNT_ROLES = {
    "water": rf"\b({_WATER_WORDS})\b|^w$",
    "land": rf"\b({_LAND_WORDS})\b|^l$",
    "successes": r"\b(successes|sixes|heads|hits)\b|^k$",
    "failures": r"\b(failures|tails|misses)\b",
    "trials": r"\b(toss|tosses|trials|rolls?|throws|flips)\b|^n$|^round \d",
    "total": r"\b(total|sum)\b",
}
# The first role that fits a heading is its role.
_ROLES = {
    "other": r"^(points|feedback) - |timestamp|zeitstempel|\b(time|date|score|points)$|^id$"
    r"|\[(score|feedback)\]$|^(attempt|submitted|section|n (in)?correct|[\d.]+\.\d+)$"
    r"|^(proportion|percent|%|share of)|%\)?$|^age$|^(your )?(guess|expected|prior)\b",
    "number": r"^student (number|no\.?|id)$",
    "email": r"e-?mail|^username$",
    "result": r"^(?!number of|how many).*\b(results?|sequence|line|ergebnis|outcomes?)\b"
    r"|water.*land|\bw\b.*\bl\b",
    "name": r"\b(sur|nick|vor|nach|first_?|last_?)?names?\b|^(student|nom|nombre)$"
    r"|^who( are you)?\??$",
    "code": r"\bcode\b",
    "label": r"^(#|no\.?|group|team|table|class|room)( (number|no\.?))?$",
    **_COUNT_ROLES,
    "face": r"^[1-6]$",
    "unknown": "",
}


def class_text(data: bytes) -> str:
    """Turn a form's CSV or xlsx export into lines for `read_class`, one for each row."""
    content = open_file(data)
    if isinstance(content, str):
        typed = split_lines(content)
        # A spreadsheet writes no space after a comma, and only it quotes a cell over several lines.
        has_typed_comma = any(", " in line.partition('"')[0] for line in typed)
        if has_typed_comma and not any(line.count('"') % 2 for line in typed):
            return "\n".join(line for _, line in convert_rows(typed))
        content = [split_table("\n".join(typed), spaces=False)]
    lines: list[str] = []
    for table in content:
        rows = table.cells[table.filled_rows[: MAX_CLASS_LINES + 1]].tolist()
        text = "\n".join("\t".join(" ".join(c.split()) for c in row) for row in rows)
        lines += [line for _, line in convert_rows(split_lines(text))]
    return "\n".join(lines)


def split_lines(text: str) -> list[str]:
    check_limit(len(text), MAX_CLASS_CHARACTERS, "class_too_large")
    lines = normalize_text(text).removesuffix("\n").split("\n", MAX_CLASS_LINES)
    check_limit(len(lines), MAX_CLASS_LINES, "class_too_long")
    return lines


def convert_rows(lines: list[str]) -> list[tuple[int, str]]:
    """Number the lines, and rewrite those that are rows of a spreadsheet."""
    rows = list(_rewrite_rows(lines))
    # If each row is one toss, a repeated name is a student's next toss, and not a duplicate.
    parts = [(n, *line.rpartition(": ")[::2]) for n, line in rows if line != lines[n - 1]]
    tosses = [(n, name, toss) for n, name, toss in parts if name and toss.lower() in GLOBE.index]
    by_name = defaultdict[str, dict[int, str]](dict)
    for number, name, toss in tosses:
        by_name[name][number] = GLOBE.categories[GLOBE.index[toss.lower()]]
    if 2 * len(tosses) <= len(rows) or len(tosses) < 2 * len(by_name):
        return rows
    merged = [(min(each), f"{name}: {''.join(each.values())}") for name, each in by_name.items()]
    numbers = {number for number, _, _ in tosses}
    return sorted(merged + [row for row in rows if row[0] not in numbers])


def _rewrite_rows(lines: list[str]) -> Iterator[tuple[int, str]]:
    roles, delimiter = list[str](), ""
    for number, line in ((i + 1, line) for i, line in enumerate(lines) if line.strip(" \t,;")):
        mark = delimiter if roles and delimiter in line else find_delimiter([line])
        cells = _split_cells(line, mark) if mark else [line]
        is_export = _FORM_START.match(line) or _TIMESTAMP.fullmatch(cells[0])
        if roles and mark == delimiter:
            yield number, _convert_row(cells, roles)
        elif not mark or (SITE_LINE.fullmatch(line.strip()) and not is_export):
            yield number, line
        elif not roles and number <= _LAST_HEADER and (roles := _read_header(cells, lines, number)):
            delimiter = mark
            sample = [row for row in lines[number:] if mark in row][:_SAMPLE_SIZE]
            roles = _infer_unknown_roles(roles, [_split_cells(row, mark) for row in sample])
        else:
            yield number, _join_cells(cells) if is_export or re.search('[\t@"]', line) else line


def _split_cells(line: str, delimiter: str) -> list[str]:
    cells = line.split(delimiter)
    # Quotation marks that are not a spreadsheet's belong to the name.
    with suppress(csv.Error):
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    return [" ".join(cell.split()) for cell in cells]


def _join_cells(cells: list[str]) -> str:
    """Join a row that has no header, without its timestamps, email address and quiz score."""
    kept = [cell for cell in cells if cell]
    for pattern in (_TIMESTAMP, _EMAIL):
        if len(rest := [cell for cell in kept if not pattern.fullmatch(cell)]) > 1:
            kept = rest
    if kept[1:] and _TIMESTAMP.fullmatch(kept[0]):
        del kept[0]
    if kept[2:] and _QUIZ_SCORE.fullmatch(kept[0]):
        del kept[0]
    return ": ".join(kept) if len(kept) == 2 else f",{_GAP}".join(kept)


def _read_header(cells: list[str], lines: list[str], number: int) -> list[str]:
    """Get each column's role, or an empty list if line `number` is not a header."""
    has_result = any((entry := _try_read_entry(cell)) and entry.trials > 1 for cell in cells)
    # The commas of "Eli W: L, W, L" separate tosses.
    has_result |= ": " in cells[0] and bool(_try_read_entry(lines[number - 1]))
    cells = "\t".join(cell[:200] for cell in cells).lower().rstrip("\t").split("\t")
    cells = [re.sub(r"not water|(not land)", lambda m: "w" if m[1] else "l", c) for c in cells]
    roles = [next(role for role in _ROLES if re.search(_ROLES[role], cell)) for cell in cells]
    if roles.count("face") != 6 or "7" in cells:
        roles = ["unknown" if role == "face" else role for role in roles]
    known = set(roles) - {"unknown"}
    is_header = "name" in known or len(known) > 1 or "result" in cells
    is_header |= roles[0] == "label" or roles.count("trials") > 1
    # "Ana 6 water, 3 land" is a student, and so is "Ana, W, L" unless two counts lie below.
    has_counts = any(map(_COUNTS.search, lines[number : number + 3]))
    if any(map(_COUNT_AND_LABEL.search, cells)):
        has_result |= not (has_counts and known & {"name", "label"})
    elif known == {"water", "land"} and (cells[2:] or " " in cells[0]):
        has_result |= not has_counts or roles.count("water") + roles.count("land") > 2
    return roles if _FORM_START.match(lines[number - 1]) or (is_header and not has_result) else []


def _infer_unknown_roles(roles: list[str], rows: list[list[str]]) -> list[str]:
    """Decide by whole columns, so that one odd cell cannot change what its row means."""
    columns = [[row[i] for row in rows if any(row[i : i + 1])] for i in range(len(roles))]
    roles = roles.copy()
    # A column of names, such as "Team 1/2", holds the results only if no other column does.
    for role in ("unknown", "name"):
        if {*roles}.isdisjoint(["result", "answer", "face", *_COUNT_ROLES]):
            for i in (i for i, each in enumerate(roles) if each == role):
                entries = filter(None, map(_try_read_entry, columns[i]))
                count = sum(role == "unknown" or (e.trials > 1 and bool(e.name)) for e in entries)
                roles[i] = "answer" if 2 * count > len(columns[i]) else role
    # Names precede the results. Of a group's number and a student's name, the name varies more.
    leading = takewhile({"other", "number", "email", "label", "unknown"}.__contains__, roles)
    unnamed = [i for i, role in enumerate(leading) if role in ("label", "unknown")]
    if unnamed and "name" not in roles:
        texts = {i: {c.lower() for c in columns[i] if not c.isdigit()} for i in unnamed}
        roles[max(unnamed, key=lambda i: len(texts[i].difference(GLOBE.index)))] = "name"
    return roles


def _convert_row(cells: list[str], roles: list[str]) -> str:
    row = defaultdict[str, list[str]](list)
    # Unquoted commas in the result spill it into cells that have no heading.
    for cell, role in zip(cells, chain(roles, repeat("result")), strict=False):
        row[role] += [cell] if cell else []
    # "May we share your result?" is not a second result.
    row["result"] = [cell for cell in row["result"] if cell.lower() not in ("yes", "no")]
    entries = {c: e for r in row if r != "other" for c in row[r] if (e := _try_read_entry(c))}
    # A line from the site with a code is the result, whatever its heading.
    coded = [cell for cell, entry in entries.items() if entry.code and SITE_LINE.fullmatch(cell)]
    # Microsoft Forms adds the account's name to the one that the student typed.
    name = " ".join(dict.fromkeys(" ".join(c for c in row["name"] if c not in coded).split()))
    counts = [f"{_format_count(row[role])} {role}" for role in _COUNT_ROLES if role in roles]
    counts = [" and ".join(counts[:2])] if counts[1:] and not counts[0].endswith("trials") else []
    throws = [*row["water"], *row["successes"], *row["trials"]]
    if re.fullmatch(r"\d{1,3}", " ".join(throws)):
        # It may be a count that goes with a column of unknown role, so show them together.
        throws = [*filter(str.isdigit, row["unknown"]), *throws]
    elif throws and all(cell.lower() in GLOBE.index for cell in throws):
        # Each cell is one toss, and so are those under other headings.
        throws += [cell for cell in row["unknown"] if cell.lower() in GLOBE.index]
    answers = [] if "result" in roles else row["answer" if "answer" in roles else "unknown"]
    answers = [cell for cell in answers if cell in entries] or answers
    if answers[1:] and any(entries[cell].trials > 1 for cell in answers if cell in entries):
        # Several whole results are alternatives. The question mark makes the line unreadable.
        answers = [" or ".join(answers) + "?"]
    if row["face"]:
        # Columns named 1 to 6 hold six rolls, or the count of each face.
        answers = [" ".join(row["face"]) + "?" * all(map(str.isdigit, row["face"]))]
    result = _GAP.join(coded[:1] or row["result"] or counts or throws or answers)
    # A row of ones could be successes, coded 1 and 0.
    result += "?" * bool(re.fullmatch(f"1({_GAP}1)+", result))
    result = re.sub(r"(?i)^(water|land)[ :=]+(\d+/\d+)$", r"\2 \1", result) if name else result
    entry = entries.get(result)
    if entry and entry.name and (SITE_LINE.fullmatch(result) or entry.name in name):
        name, result = name or entry.name, entry.result
    if row["code"] and "#" not in result:
        result += f" #{row['code'][0].lstrip('#')}"
    name = name or next(filter(_EMAIL.fullmatch, row["email"]), " ".join(row["number"]))
    return f"{name}: {result}".strip() if name else result or " ".join(cells)


def _format_count(cells: list[str]) -> str:
    count = parse_count(" ".join(cells))
    return f"({' '.join(cells)[:60]})?" if count is None else str(count)


def _try_read_entry(text: str) -> Entry | None:
    with suppress(BadInput):
        return read_entry(text)
    return None
