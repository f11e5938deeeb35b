"""The figures' typeface, and the measuring, fitting and escaping of text."""

import unicodedata
from functools import cache
from itertools import accumulate
from pathlib import Path

from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font

FALLBACK_FAMILY = "DejaVu Sans"


@cache
def get_font_families() -> list[str]:
    """The site's build adds the page's typeface; an installed package has matplotlib's own."""
    figtree = Path(__file__).with_name("Figtree.ttf")
    if not figtree.exists():
        return [FALLBACK_FAMILY]
    fontManager.addfont(figtree)
    return ["Figtree", FALLBACK_FAMILY]


@cache
def get_font_properties(size: float) -> FontProperties:
    return FontProperties(family=get_font_families(), size=size)


@cache
def _get_code_points() -> frozenset[int]:
    return frozenset(get_font(findfont(FontProperties(family=[FALLBACK_FAMILY]))).get_charmap())


def is_drawable(text: str) -> bool:
    """Whether every glyph exists, and runs left to right as matplotlib will set it."""
    return all(
        ord(character) in _get_code_points()
        and unicodedata.bidirectional(character) not in ("R", "AL")
        for character in text
    )


def escape_mathtext(text: str) -> str:
    """matplotlib reads text between dollar signs as mathematics."""
    return text.replace("$", r"\$")


@cache
def _get_advance(character: str) -> float:
    """Return the advance in ems, in the first family that has `character`."""
    for family in get_font_families():
        font = get_font(findfont(FontProperties(family=[family])))
        if font.get_char_index(ord(character)):
            font.set_size(100, 72)
            return font.load_char(ord(character)).linearHoriAdvance / 65536 / 100
    return 1


def measure_text(text: str, em: float) -> float:
    """Return the width of one line. Summing cached advances is far cheaper than layout."""
    return sum(map(_get_advance, text)) * em * 1.02  # hinting can widen text slightly


def truncate_text(text: str, max_width: float, em: float) -> str:
    if measure_text(text, em) <= max_width:
        return text
    widths = accumulate(measure_text(character, em) for character in text)
    length = sum(width <= max_width - measure_text("…", em) for width in widths)
    return f"{text[:length]}…"


def wrap_text(text: str, max_width: float, em: float) -> str:
    """Break lines at spaces. A word wider than `max_width` gets a line of its own."""
    lines: list[str] = []
    for word in text.split():
        if lines and measure_text(f"{lines[-1]} {word}", em) <= max_width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)


def fit_font(text: str, max_width: float, em: float) -> FontProperties:
    """Return the font of size `em`, or a smaller one in which each line fits `max_width`."""
    width = max(measure_text(line, em) for line in text.split("\n"))
    return get_font_properties(
        em if width <= max_width else max(1, int(2 * em * max_width / width) / 2)
    )
