"""Parse text into a table: a typed list (W L W), a typed tally (6 W 3 L) or rows."""

import re

import numpy as np

from smallworlds.reading.delimited import normalize_text, split_table
from smallworlds.reading.headings import INDEX, is_heading
from smallworlds.reading.limits import MAX_BYTES, check_limit
from smallworlds.reading.messages import create_error, quote_text
from smallworlds.reading.numerals import is_number
from smallworlds.reading.printed import convert_printed_output
from smallworlds.reading.table import Table, create_grid
from smallworlds.reading.tallies import parse_tally
from smallworlds.reading.vocabulary import find_vocabulary, is_word_value

_HEAD_LENGTH = 4_000
_QUOTED_OR_WORD = re.compile(r""""[^"\n]{0,200}"|“[^”\n]{0,200}”|'[^'\n]{0,200}'|\S+""")
_QUOTED_OR_ITEM = re.compile(r""""[^"]{0,200}"|'[^']{0,200}'|[^\s,;"][^,;\t"]*""")
_LABEL = re.compile(r"([^\n:=,;]{2,60})(?!(?<=\d):\d\d)[:=]|(\w{2,20})[ ,;\t]")
# The label of a list that starts on the same line.
_LIST_LABEL = re.compile(r"\A[^\W\d][^\n:=,;]{0,59}[:=] *(?=[^\s,;]+[,; ] *\S)")
_SEPARATORS = ",;\t|，、"  # noqa: RUF001
_TALLY_MARKS = re.compile(r"^\w{1,20}[ \t:,;=]{1,4}[|I]{4}[|I/ ]*$|^\w,III$", re.M)


def parse_text(text: str, *, numeric: bool = False) -> Table:
    """With `numeric`, a comma between digits is a decimal mark where the text allows it."""
    check_limit(len(text), MAX_BYTES, "input_too_large")
    text = convert_printed_output(normalize_text(text))
    is_one_line, head = "\n" not in text.strip(), text[:_HEAD_LENGTH]
    tally = parse_tally(text) if text == head else {}
    # Several lines are a table, which may hold row numbers, unless the labels say otherwise.
    is_numbered = re.match(r"\s*[01][\s,;.:]", text)
    has_title = re.match(r"\s*[^:\s][^:\n]*\n", head)
    has_colons = head.count(":") == len(tally) and not has_title
    is_labelled = has_colons or all(map(is_word_value, tally))
    if tally and (is_one_line or (is_labelled and not is_numbered)):
        is_cases = _could_be_cases(tally, is_one_line)
        return Table(create_grid(tally.items()), "table" if is_cases else "tally")
    if is_one_line or _is_wrapped_list(_LIST_LABEL.sub("", head)):
        return _parse_list(text.strip().replace("\n", " "), numeric)
    if _TALLY_MARKS.search(head):
        raise create_error("tally_marks")
    return split_table(text, decimal_comma=numeric and not re.match(r"(0,\d+\n)?1,\d+\n2,", text))


def _could_be_cases(tally: dict[str, str], is_one_line: bool) -> bool:
    """Whether each number could be an observation, as in "Roll 1: 3" or lines of "Ana: 6"."""
    if all(re.fullmatch(rf"(?i)({INDEX.pattern})[ #]*\d+", label) for label in tally):
        return True
    is_small = len(tally) > 2 and find_vocabulary(tally.values()) is not None
    # pandas's to_dict and to_json key each value by its row number.
    if is_small and all(key.strip('"') == str(i) for i, key in enumerate(tally)):
        return True
    return is_small and not (is_one_line or any(map(is_word_value, tally)))


def _is_wrapped_list(text: str) -> bool:
    """Whether this is one list that continues on further lines, and has no columns."""
    lines = text.strip().split("\n")[: -1 if len(text) == _HEAD_LENGTH else None]
    rows = [row for line in lines if (row := re.findall(r"[^\s,;]+", line))]
    words = [word for row in rows for word in row]
    is_ragged = len(set(map(len, rows))) > 1 and not re.search(r"(^|[,;\t]) *[,;\t]", text, re.M)
    if all(map(is_number, words)):
        # Between tabs, a comma is a decimal mark, and does not make the rows ragged.
        is_ragged = is_ragged and ("\t" not in text or len({x.count("\t") for x in lines}) > 1)
        return is_ragged and len(rows[0]) > 2 and not re.search(r"\d,\d+[ ;]", text)
    return all(map(is_word_value, words)) and (is_ragged or " " in lines[0].strip())


def _parse_list(text: str, numeric: bool) -> Table:
    notes: tuple[str, ...] = ()
    if (label := _LABEL.match(text)) and not is_word_value(name := label[1] or label[2]):
        rest = text[label.end() :].strip()
        first = re.split(r"[\s,;]+", rest[:100])[0]
        # In "Class 1, Class 2", the word is part of each value.
        is_name = is_heading(name) and name.lower() not in rest[:_HEAD_LENGTH].lower()
        if label[1] or (is_name and (is_number(first) or is_word_value(first))):
            text, notes = rest, (f"Skipped the label {quote_text(name)}.",)
    # A list that is numbered on one line: 1. W, 2. L, 3. W.
    if text.startswith(("1. ", "1) ")):
        _, *parts = re.split(r"(?:^|[,;]? {1,9})(\d{1,9})[.)] +", text)
        if parts[2:] and all(number == str(i + 1) for i, number in enumerate(parts[::2])):
            text = "\t".join(parts[1::2])
    items = _split_items(text if ".." in text else text.removesuffix("."), numeric)
    if items[1:] and all(map(is_heading, items)) and not is_word_value(items[0]):
        raise create_error("only_header")
    return Table(np.array(items, dtype=object)[:, None], "list", notes=notes)


def _split_items(text: str, numeric: bool) -> list[str]:
    check_limit(sum(map(text.count, _SEPARATORS)) or text.count(" "))
    # 7,1 8,9 and 7,1; 8,9 have decimal commas, and 7,1,8 has none.
    if re.search(r"\d,\d" if numeric else r"\d,\d+[;\t]", text[:_HEAD_LENGTH]):
        items = re.split(r",?[\s;]+", text.rstrip(",;"))
        if len(items) > 1 and all(item.count(",") < 2 for item in items):
            return items
    if re.fullmatch(r"\w(?:[-/]\w){2,}+", text):
        return list(text[::2])
    if not any(mark in text for mark in _SEPARATORS):
        has_quotes = any(quote in text for quote in "\"'“")
        return _QUOTED_OR_WORD.findall(text) if has_quotes else text.split()
    if items := _split_punctuated_labels(text):
        return items
    text = text.translate(dict.fromkeys(map(ord, _SEPARATORS), ",")).removesuffix(",")
    # A space separates values too, unless it is inside a label such as "light blue".
    spaced = [item.split() for item in text[:400].split(",") if " " in item.strip()]
    if any(all(is_number(word) or is_word_value(word) for word in words) for words in spaced):
        text = re.sub(r"(?<=[^\s,]) +(?=[^\s,])", ",", text)
    return list(map(str.strip, text.split(",")))


def _split_punctuated_labels(text: str) -> list[str]:
    """Split at tabs or quotes if a label holds a separator, as "Yes, often" does."""
    items: list[str] = []
    if "\t" in text and not re.search(r"[,;](?! \w)", text):
        items = text.split("\t")
    elif '"' in text or "'" in text:
        items = _QUOTED_OR_ITEM.findall(text)
    punctuated = (item for item in set(items) if re.search("[,;]", item))
    pieces = (piece for item in punctuated for piece in re.split("[,;]", item))
    has_label = not all(is_number(piece.strip()) or is_word_value(piece) for piece in pieces)
    return list(map(str.strip, items)) if items[1:] and has_label else []
