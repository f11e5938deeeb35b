"""The page's only state."""

from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [{}]
