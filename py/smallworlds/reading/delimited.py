"""Split delimited text into a table."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np

from smallworlds.reading.limits import MAX_BYTES, check_limit
from smallworlds.reading.messages import create_error
from smallworlds.reading.table import Grid, Table, create_grid
from smallworlds.reading.vocabulary import is_word_value

_LINE = re.compile(r"^.{1,2000}", re.M)
_MARKDOWN_MARKUP = re.compile(r"^\|[-:| ]+$|\*\*(?=\w)|(?<=\w)\*\*", re.M)
# A number with a decimal comma, which may follow a label and precede a unit.
_COMMA_DECIMAL = re.compile(r"([^,]*(?: |\D[:=]))?[-−]?\d[\d.]*,\d+( ?[^\W\d]{1,3}|[\t;].*)?")


def normalize_text(text: str) -> str:
    """Use one kind of line end and one kind of space."""
    if "\0" in text:
        raise create_error("binary_text")
    for line_end in ("\r\r\n", "\r\n", *"\r\u2028\u2029\x85\x0b\x0c"):
        text = text.replace(line_end, "\n")
    if not text.isascii():
        text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", text)
    return text.strip("\ufeff\x1a")


def split_table(text: str, *, spaces: bool = True, decimal_comma: bool = False) -> Table:
    """Split on the text's delimiter; with `spaces`, on spaces if it has no other."""
    lines = [line[0] for line in islice(_LINE.finditer(text, 0, 200_000), 200) if line[0].strip()]
    if spaces and _has_decimal_commas(lines, is_expected=decimal_comma):
        lines = [line.replace(",", ".") for line in lines]
    delimiter = find_delimiter(lines) or (_find_other_delimiter(lines) if spaces else "")
    if delimiter == " " and _has_spaced_labels(lines[1:]):
        text, delimiter = re.sub(" {2,}", "\t", text), "\t"
    elif delimiter == " ":
        text = text.replace("\t", " ").replace(" \n", "\n")
    elif delimiter == "|":
        text = _MARKDOWN_MARKUP.sub("", text)
    rows = _split_rows(text, delimiter or "\t")
    head = list(islice(rows, 200))
    if _lacks_row_name_heading([row for row in head if row], lines, delimiter):
        next(filter(None, head)).insert(0, "")
    elif delimiter != " " and (cells := _split_rectangle(text, delimiter or "\t")) is not None:
        return Table(cells, delimiter=delimiter)
    return Table(create_grid(chain(head, rows)), delimiter=delimiter)


def _has_decimal_commas(lines: list[str], *, is_expected: bool) -> bool:
    """Whether each comma is inside a number, and so is not a delimiter."""
    matches = [_COMMA_DECIMAL.fullmatch(line.strip()) for line in lines if "," in line]
    labels = [match[1] or "" for match in matches if match]
    if not labels or len(labels) < len(matches):
        return False
    is_marked = all(label.rstrip().endswith((":", "=", "-")) for label in labels)
    return is_expected or is_marked or ("," not in lines[0] and not any(labels))


def _split_rectangle(text: str, delimiter: str) -> Grid | None:
    """Split unquoted rows of equal width with one call, which is several times faster."""
    if '"' in text:
        return None
    text = text.removesuffix("\n")
    row_count, width = text.count("\n") + 1, text[: text.find("\n")].count(delimiter) + 1
    cells = text.replace("\n", f"{delimiter}\n{delimiter}").split(delimiter)
    cells.append("\n")
    if cells[width :: width + 1] != ["\n"] * row_count or len(cells) != row_count * (width + 1):
        return None
    has_padding = " " in text or (delimiter != "\t" and "\t" in text)
    stripped = map(str.strip, cells) if has_padding else cells
    return np.fromiter(stripped, object, len(cells)).reshape(row_count, -1)[:, :-1]


def find_delimiter(lines: Sequence[str]) -> str:
    """Find the delimiter of most lines. csv.Sniffer fails on title rows, and picks letters."""
    bare = re.sub(r'"[^"]*"', "_", "\n".join(lines)).split("\n")
    line_counts = {mark: sum(mark in line for line in bare) for mark in "\t;,|"}
    best = max(line_counts, key=line_counts.__getitem__)
    only_in_title = line_counts[best] == 1 and len(bare) > 1 and best in bare[0]
    return best if 2 * line_counts[best] >= len(bare) and not only_in_title else ""


def _find_other_delimiter(lines: Sequence[str]) -> str:
    """Find colons or spaces, unless the spaces are inside labels such as "light blue"."""
    later = [line.strip() for line in lines[len(lines) // 2 :]]
    # 10:30 is a time if it is beside another number, or if lines repeat, as a tally's do not.
    time = r"\d +\d\d?:\d\d|\d:\d\d +\d" if len(set(lines)) == len(lines) else r"\d:\d\d\b"
    untimed = [re.sub(time, "", line) for line in (*later, *lines[-2:])]
    for mark in ":=":
        if lines[1:] and all(line.count(mark) == 1 for line in untimed):
            return mark
    rows = [re.findall(r'"[^"]*"|\S+', line) for line in later]
    if len({len(row) for row in rows}) != 1 or len(rows[0]) < 2:
        return ""
    is_aligned = all("  " in line or '" ' in line for line in later)
    has_values = all(any(w[-1].isdigit() or is_word_value(w) for w in row) for row in rows)
    # Row names have no heading. A shorter line above a single row is the title of a list.
    has_heading_per_column = len(lines[0].split()) > max(1, 0 if lines[2:] else len(rows[0]) - 2)
    # Unsplit, 171 165 180 would pass for one number with spaces between its thousands.
    is_grouped = all(re.fullmatch(r"\d+( \d{3}){2,}", line) for line in later)
    return " " if is_aligned or is_grouped or (has_values and has_heading_per_column) else ""


def _has_spaced_labels(lines: list[str]) -> bool:
    """Whether wide gaps give each line the same number of cells, and single spaces do not."""
    widths = {len(re.split(" {2,}", line.rstrip())) for line in lines}
    return len(widths) == 1 and widths != {1} and len({len(line.split()) for line in lines}) > 1


def _lacks_row_name_heading(rows: list[list[str]], lines: list[str], delimiter: str) -> bool:
    """R's write.table and printed data frames have no heading above the row names."""
    if len(rows) < 2 or {len(row) for row in rows[1:]} != {len(rows[0]) + 1}:
        return False
    is_unique = len({row[0] for row in rows[1:]}) == len(rows) - 1
    is_from_r = delimiter in (" ", "\t") or all(line.startswith('"') for line in lines[:2])
    return is_unique and is_from_r and any(row[-1] for row in rows[1:])


def _split_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    separator_count = text.count(delimiter) - (2 * text.count("  ") if delimiter == " " else 0)
    check_limit(max(text.count("\n"), separator_count))
    # The default limit is shorter than a run of tosses can be.
    csv.field_size_limit(MAX_BYTES + 2)
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=delimiter, skipinitialspace=True)
    row: list[str] = []
    for row in reader:
        yield row
    # The blank line appended above ends up inside a cell only if its quotes never closed.
    if row:
        raise create_error("unclosed_quote")
