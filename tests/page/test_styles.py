"""The style sheets use no feature that the minimum browsers lack and esbuild cannot lower."""

import re

from sitebuild.common import ROOT

UNSUPPORTED = re.compile(r":has\(|::details-content|light-dark\(|subgrid|field-sizing|@scope")


def test_style_sheets_avoid_unsupported_features():
    sheets = {path: path.read_text("utf-8") for path in (ROOT / "site").rglob("*.css")}
    assert sheets
    assert [path for path, text in sheets.items() if UNSUPPORTED.search(text)] == []
