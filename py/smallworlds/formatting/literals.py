"""Values as literals in R or Python source, so that a user's text is never read as code."""

from collections.abc import Sequence
from typing import Literal

Language = Literal["r", "py"]
ScriptValue = float | str | Sequence["ScriptValue"]

MAX_INLINE_LENGTH, MAX_LINE_LENGTH = 64, 81


def format_literal(value: ScriptValue, language: Language) -> str:
    if isinstance(value, str):
        return f'"{"".join(map(escape_character, value))}"'
    if not isinstance(value, Sequence):
        return f"{value:.15g}"
    items = wrap_items([format_literal(item, language) for item in value])
    if language == "py":
        return f"[{items}]"
    is_nested = any(isinstance(item, Sequence) and not isinstance(item, str) for item in value)
    return f"list({items})" if is_nested else f"c({items})"


def escape_character(character: str) -> str:
    """One character of a string, in a form that both R and Python read."""
    if character in '\\"':
        return f"\\{character}"
    # R cannot represent a null or an unpaired surrogate.
    if character == "\0" or "\ud800" <= character <= "\udfff":
        return "\ufffd"
    return character if character.isprintable() else f"\\U{ord(character):08x}"


def wrap_items(items: list[str]) -> str:
    """Join with commas, breaking lines only between items."""
    if len(inline := ", ".join(items)) <= MAX_INLINE_LENGTH:
        return inline
    lines = [items[0]]
    for item in items[1:]:
        if len(lines[-1]) + len(item) > MAX_LINE_LENGTH:
            lines.append(item)
        else:
            lines[-1] += f", {item}"
    return "\n" + ",\n".join(f"    {line}" for line in lines) + "\n"
