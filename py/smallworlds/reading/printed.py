"""Rewrite R and Python code, and what they print, as the list or table that it holds."""

import json
import re
from bisect import bisect
from itertools import pairwise

from smallworlds.reading.messages import create_error
from smallworlds.reading.numerals import is_number, parse_number
from smallworlds.reading.vocabulary import find_vocabulary

# The marks of rows left out, in base R, a tibble, a data.table and pandas.
_CUT = re.compile(
    r"\n(?: ?\[ reached |# .{1,20} more rows| {1,9}--- {0,80}\n {0,9}\d+:|[ .]{0,200}\.\. {0,9}\n"
    r"|Length: \d+\nCategories )"
)
# str() shows only the first values.
_R_STRUCTURE = re.compile(r" ?(?:(?:chr|num|int|logi) \[1:|Factor w/ |'data.frame':)")
_CONSOLE_LINE = re.compile(
    r"^(?:(?:>|>>>|(?:\d+ )?Levels:|Categories \(\d+, \w+\):|# A tibble:|Length: \d+, dtype:) .*"
    r"|(?: +<\w{3,5}>)+ *$|<\w+Array>$|\(\d+ rows?\)$)",
    re.M,
)
# The horizontal borders that databases and tabulate draw.
_BORDER = re.compile(r"^[|+ :]{0,3}[-=]{3}[-=+|: ]*(?:\n|\Z)", re.M)
# knitr and reprex put a comment mark before each line of output, and a list has bullets.
_LINE_PREFIX = re.compile(r"^(?:#[#>](?: |$)|[-*•] (?=[^\W\d]))", re.M)
# A two-way table() names its column variable on a line of its own, which can be blank.
_R_COLUMN_TITLE = re.compile(r" {2,80}[\w.$]{0,80}\n(?=.+\n.+ \d+ +\d+\n)")
_R_POSITION = re.compile(r"^ {0,9}\[\d{1,9}\](?= +[^ \n])", re.M)
# table() prints a name or a blank line, then rows of labels, ending with a space, above counts.
_R_TABLE = re.compile(
    r"\n*([\w.$]{0,80} ?\n)?"
    r"((?:[^\n=;]{0,500}[^\s:=;] ?\n[-\d. NAe+]{0,500}(?:\d|NA) ?(?:\n|\Z)){1,500}+)\s{0,9}"
)
# pandas prints the name of an index on a line of its own, below the name of a frame's column.
_NAMED_INDEX = re.compile(
    r"(?:[ \t]{1,80}(\w+)\n)?(\w(?: ?\S){0,80})[ \t]*\n(?=\w.{0,80}(\t|   )\d)"
)
_NON_SPACE = re.compile(r"\S")
_SERIES_END = re.compile(r"(?:Name: (.{0,200}), )?dtype: \w+")
_CODE = re.compile(
    r"(?:#.*\n)*\s*(?:[\w.$]{1,80} {0,9}(?:<-|=) {0,9})?"
    r"(?:(?:c|(?:as\.)?factor|list|Counter|dict|(?:\w{1,9}\.)?(?:array|Series))?[(\[{]\s*){1,4}"
)
_OTHER_CALL = re.compile(r"""([\w.$]{1,80} ?(<-|=) ?)?[a-z][\w.]{1,30}\((c\(|["'\[\d])""")
# Type markers: NumPy's np.int64(6) and dtype=, and R's 6L, which is not six lands.
_TYPE_MARKER = re.compile(r"np\.\w{1,12}\(([^()]{1,200})\)|,\s+dtype=[^,()]{1,20}|(?<=\d)L\b")
# json.dumps escapes each character outside ASCII, as one code unit or a surrogate pair.
_JSON_ESCAPES = re.compile(
    r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|\\u(?!d[89a-f]|00[0-7])[0-9a-f]{4}"
)


def convert_printed_output(text: str) -> str:
    lines = text.strip().split("\n") if _LINE_PREFIX.search(text[:9]) else [""]
    # On a single line, a dash is a missing value.
    if all(map(_LINE_PREFIX.match, lines)) and (lines[1:] or lines[0][0] != "-"):
        text = _LINE_PREFIX.sub("", text)
    # The substring tests spare a long CSV file the slower regular expressions.
    may_be_cut = any(mark in text for mark in ("[ reached", " more rows", "---", ".."))
    if (may_be_cut and _CUT.search(text)) or _R_STRUCTURE.match(text):
        raise create_error("truncated_output")
    levels = text[-2000:].partition("Levels: ")[2].split()
    if any(mark in text for mark in (">", "Levels: ", "Categories (", "# A tibble", " row")):
        text = _CONSOLE_LINE.sub("", text)
    if "---" in text or "===" in text:
        text = _BORDER.sub("", text)
    if _R_POSITION.match(text.lstrip("\n")):
        return _convert_r_vector(_R_POSITION.sub("", text).strip("\n"), levels)
    table = _convert_r_table(text) or _convert_r_two_way_table(text)
    return table or _convert_pandas_output(text) or _convert_data_frame(text) or _convert_code(text)


def _convert_r_vector(text: str, levels: list[str]) -> str:
    """A factor's labels have no quotes and may hold spaces, but are padded to one width."""
    # Labels of equal length, such as Group A and Group B, show only as a repeated word in Levels.
    is_padded = ("  " in text or "," in text or len(set(levels)) < len(levels)) and '"' not in text
    first_line = text[:200].partition("\n")[0]
    for width in range(2, len(first_line)) if is_padded else ():
        # The first line rules out most widths cheaply.
        if _split_padded(first_line, width) and (cells := _split_padded(text, width)):
            return "\t".join(cells)
    return text.replace("\n", " ")


def _split_padded(text: str, width: int) -> list[str]:
    """Split into left-aligned cells of `width`, or give an empty list if the text is not that."""
    cells = re.findall(f".{{1,{width}}}", text)
    return cells if all(re.fullmatch(r"( \S+)+ *", cell) for cell in set(cells)) else []


def _convert_r_table(text: str) -> str | None:
    """Read distinct labels that each end above their count, unless they are two lines of rolls."""
    if not (table := _R_TABLE.fullmatch(text)):
        return None
    lines = [line.rstrip() for line in table[2].splitlines()]
    # Copying can lose the spaces that start the first line, and those that end each line.
    lines[0] = lines[0].rjust(len(lines[1]))
    above, below = (" " + " ".join(lines[i::2]) for i in (0, 1))
    ends = [count.end() for count in re.finditer(r"\S+", below)]
    labels = [above[start:end].strip() for start, end in pairwise([0, *ends])]
    is_titled = not (table[1] or "0").strip().isdigit() or text[0] == "\n"
    if " \n" in table[2]:
        is_marked = not is_number(labels[-1]) or labels == sorted(labels, key=parse_number)
        is_marked |= is_titled and not lines[2:]
    else:
        is_marked = " " in lines[1].strip() and bool(lines[2:] or " " in "".join(labels))
        is_marked &= not any(is_number(label) or label == "NA" for label in labels)
    is_aligned = len(above) == len(below) and " ".join(labels).split() == above.split()
    if not (is_marked and is_aligned and all(labels) and 1 < len(set(labels)) == len(labels)):
        return None
    # With no title, this can also be a named vector of rolls. Without a header, inference asks.
    is_vector = labels[2:] and find_vocabulary(below.split()) and not is_number(labels[-1])
    header = [] if is_vector and not is_titled else ["\tcount"]
    return "\n".join([*header, *map("\t".join, zip(labels, below.split(), strict=True))])


def _convert_r_two_way_table(text: str) -> str | None:
    """Drop the title. The corner can be blank, and its name need not be above the row labels."""
    if not _R_COLUMN_TITLE.match(text):
        return None
    title, *lines = text.rstrip("\n").split("\n")
    header, *rows = map(str.split, lines)
    if len(title) == len(lines[0]) or {len(row) - len(header) for row in rows} not in ({0}, {1}):
        return None
    return "\n".join(map("\t".join, [["", *header][-len(rows[0]) :], *rows]))


def _convert_pandas_output(text: str) -> str | None:
    """Give a printed Series, or a frame whose index has a name, a one-line header."""
    rows, _, last = text.strip("\n").rpartition("\n")
    series, index = _SERIES_END.fullmatch(last.strip()), _NAMED_INDEX.match(text)
    if index and index[1]:
        return f"{index[2]}\t{index[1]}\n" + re.sub(" {2,}", "\t", text[index.end() :])
    if index and not series and re.match(r"\w+\n\w+ {4,}\d+\n", text):
        raise create_error("missing_dtype")
    if not series:
        return None
    top, _, rest = rows.partition("\n")
    body = re.sub(" {2,}", "\t", rows if "  " in top else rest)
    name = series[1] if series[1] in ("count", "proportion") else "x"
    has_header = name != "x" or re.match(r"0\t.*\n1\t.*\n2\t", body)
    return f"\t{name}\n{body}" if has_header else body


def _convert_data_frame(text: str) -> str | None:
    """Split right-aligned columns. Row names have no heading, and any cell may hold spaces."""
    header, *rows = lines = text.strip("\n").split("\n") if "  " in text[:400] else [""]
    if not rows or "\t" in text or "|" in header or len(set(map(len, lines))) > 1:
        return None
    if header.split()[1:] in filter(None, (row.split()[1:] for row in rows[:50])):
        return None  # The first line recurs, so it is no header, and its words mark no columns.
    gaps = [i for i, column in enumerate(zip(*lines, strict=True)) if set(column) == {" "}]
    gap_set = set(gaps)
    wide = [i for i in gaps if i + 1 in gap_set and i - 1 not in gap_set and i]
    # A gap with no heading to its left follows the row names, or lies inside the longest label.
    indents = [len(line) - len(line.lstrip()) for line in lines]
    name_start = max(indents[1:])
    leading = [i for i in gaps if name_start < i <= indents[0]]
    is_numbered = leading and all(row[: leading[0]].strip().isdigit() for row in rows)
    after_names = (leading if is_numbered else sorted({*leading} & {*wide}))[:1] or leading[-1:]
    # In a left-aligned column, a gap with no heading to its right lies inside a label.
    edges = [i for i in gaps if header[i - 1] != " "]
    ends = [*wide, len(header)]
    edges = [i for i in edges if _NON_SPACE.search(header, i, ends[bisect(wide, i)])]
    cuts = list(pairwise([*sorted({0, *after_names, *edges, *wide}), None]))
    cells = ("\t".join(line[a:b] for a, b in cuts) for line in lines)
    has_spaced_heading = len(header.split()) > len(rows[0].split()) and rows[1:]
    return "\n".join(cells) if gaps and (gaps[0] or has_spaced_heading) else None


def _convert_code(text: str) -> str:
    """Give a vector's, list's or dictionary's items on one line, and other text as it is."""
    start, code = _CODE.match(text), text.rstrip("; \n")
    if not code.endswith((")", "]", "}")) or not (start or _OTHER_CALL.match(text)):
        return text
    code = _TYPE_MARKER.sub(r"\1", code[start.end() if start else 0 :]).rstrip(")]} \n,")
    if re.search(r"[()\[\]{}]|\d:\d", code):
        raise create_error("code_not_run")
    code = _JSON_ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), code)
    return re.sub(r"\bNone\b", "NA", code).replace("\n", " ")
