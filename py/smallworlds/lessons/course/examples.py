"""The states that the build traces."""

from smallworlds.schema import Json

EXAMPLE_STATES: list[dict[str, Json]] = [{}]
