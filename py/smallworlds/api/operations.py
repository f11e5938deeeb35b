"""The registry of operations. A handler's annotations declare its request and response types."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple, get_args, get_origin, get_type_hints

from smallworlds import BadInput
from smallworlds.api.protocol import WithBuffers
from smallworlds.lessons.registry import LESSON_PACKAGES

BUILT_IN_HANDLERS = {
    "view": ("smallworlds.api.views", "render_view"),
    "tooltip": ("smallworlds.api.views", "get_tooltip"),
    "export": ("smallworlds.api.exports", "export_file"),
}
# The operation "PREFIX.NAME" is the function NAME in the `__all__` of the module for PREFIX.
OPERATION_MODULES = {
    "assignments": "smallworlds.assignments.operations",
    "notebook": "smallworlds.api.notebook",
    "reading": "smallworlds.api.reading",
    **{path: f"smallworlds.lessons.{name}.operations" for path, name in LESSON_PACKAGES.items()},
}


class Operation(NamedTuple):
    handler: Callable[..., object]
    request_type: type
    response_type: type
    has_attachment: bool


def list_operations() -> Iterator[str]:
    yield from BUILT_IN_HANDLERS
    for prefix, module_name in OPERATION_MODULES.items():
        if find_spec(module_name):
            yield from (f"{prefix}.{name}" for name in import_module(module_name).__all__)


def find_handler(name: str) -> tuple[str, str]:
    """Return the names of the module and function that handle the operation `name`."""
    if name in BUILT_IN_HANDLERS:
        return BUILT_IN_HANDLERS[name]
    prefix, _, function_name = name.partition(".")
    module_name = OPERATION_MODULES.get(prefix)
    if (
        module_name
        and find_spec(module_name)
        and function_name in import_module(module_name).__all__
    ):
        return module_name, function_name
    raise BadInput("op must name an operation, got {op!r}", code="unknown_operation", op=name)


@cache
def load_operation(name: str) -> Operation:
    module_name, function_name = find_handler(name)
    handler = getattr(import_module(module_name), function_name)
    annotations = get_type_hints(handler, include_extras=True)
    response_type = annotations["return"]
    if get_origin(response_type) is WithBuffers:
        (response_type,) = get_args(response_type)
    return Operation(handler, annotations["request"], response_type, "attachment" in annotations)
