"""Open a file by its content, whatever its name: as text, or as the sheets of a workbook."""

import io
import re
import warnings
import zipfile
from typing import TYPE_CHECKING

from smallworlds.errors import BadInput
from smallworlds.reading.limits import MAX_BYTES, MAX_RECORDS, MAX_SHEETS, check_limit
from smallworlds.reading.messages import create_error
from smallworlds.reading.table import Table, create_grid

if TYPE_CHECKING:
    from openpyxl.cell import Cell, MergedCell

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp1251", "cp932", "gb18030"]
# Formats that are refused by name, by their first bytes.
_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls) or one locked with a password",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text document (.rtf)",
    **dict.fromkeys((b"<!doctype", b"<!DOCTYPE", b"<html", b"<?xml"), "a web page or XML"),
}
# openpyxl parses these parts into objects, at about 20 microseconds for each element.
_EAGER_PARTS = re.compile(r"xl/(styles|workbook)\.xml|\[Content_Types\]\.xml|.*\.rels|docProps/.*")
# A formula's cell with no cached value. If its type is "str", the value is empty text.
_UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*>\s*<f\b[^<>]*>(?:[^<]*</f>)?\s*(?:</c|<v ?/>|<v></)'
)


def open_file(data: bytes) -> str | list[Table]:
    check_limit(len(data), MAX_BYTES, "input_too_large")
    if not data.startswith((b"PK\3\4", b"PK\5\6")):
        return _decode_text(data)
    try:
        return _open_archive(data)
    except (BadInput, ImportError, MemoryError):
        raise
    except Exception as error:  # A damaged archive can fail in openpyxl with any exception.
        raise create_error("unreadable_file", description="damaged") from error


def _decode_text(data: bytes) -> str:
    for signature in filter(data.startswith, _SIGNATURES):
        raise create_error("unreadable_file", description=_SIGNATURES[signature])
    # Import lazily: the browser loads this package after the first frame.
    from charset_normalizer import from_bytes

    text = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if text is None:
        raise create_error("unreadable_file", description="neither text nor an .xlsx workbook")
    return str(text)


def _open_archive(data: bytes) -> str | list[Table]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        check_limit(sum(m.file_size + 1000 for m in members), MAX_BYTES, "input_too_large")
        # The explicit size bounds a member that inflates to more than it declares.
        parts = {m.filename: archive.open(m).read(m.file_size + 1) for m in members}
    if not any(name.startswith("xl/") for name in parts):
        names = [name for name in parts if re.fullmatch(r"(?!__MACOSX).*\.(?i:[ct]sv|txt)", name)]
        if len(names) != 1:
            raise create_error("unreadable_archive")
        return _decode_text(parts[names[0]])
    if b"purl.oclc.org/ooxml/spreadsheetml" in parts.get("xl/workbook.xml", b""):
        raise create_error("unreadable_file", description="a Strict Open XML workbook")
    record_count = sum(parts[name].count(b"<") for name in parts if _EAGER_PARTS.fullmatch(name))
    check_limit(record_count, MAX_RECORDS, "too_many_styles")
    for cell in filter(None, (_UNCALCULATED.search(p) for p in parts.values() if b"<f" in p)):
        raise create_error("uncalculated_formula", cell=cell[1].decode())
    return _read_sheets(data)


def _read_sheets(data: bytes) -> list[Table]:
    # Import lazily, like charset_normalizer.
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), True, data_only=True, keep_links=False)
        check_limit(len(book.worksheets), MAX_SHEETS, "too_many_sheets")
        sheets: list[Table] = []
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs record a wrong size, which would truncate the sheet.
                sheet.reset_dimensions()
                rows = (list(map(_format_cell, row)) for row in sheet.iter_rows())
                cells = create_grid(rows, sum(table.cells.size for table in sheets))
                sheets.append(Table(cells, sheet=sheet.title))
        return sheets


def _format_cell(cell: "Cell | MergedCell") -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, int | float) and "%" in (cell.number_format or ""):
        return f"{100 * value:.12g}%"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).removesuffix(" 00:00:00")
