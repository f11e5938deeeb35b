"""The stored text of the lessons on counts and measurements.

The newest observations are stored as text. The page moves older ones into a summary when the list
passes MAX_LISTED_COUNT, so an update costs the same at any size of data.
"""

from smallworlds.schema import Pattern

MAX_SCRIPT_COUNT = 200  # a script or notebook summarizes a longer list
DECIMAL_PATTERN = r"(?:[0-9]{1,15}(?:\.[0-9]{1,22})?|\.[0-9]{1,22})(?:e[-+]?[12]?[0-9])?"


def create_list_pattern(item: str) -> Pattern:
    """The separators are all commas or all spaces, so "7,1 8,9" is never read as four numbers."""
    return Pattern(f"(?:{item}(?:(?:, ?{item})+|(?: {item})+)?)?")


def split_items(text: str) -> list[str]:
    return text.replace(",", " ").split()
