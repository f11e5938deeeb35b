"""Declare JSON as annotated dataclasses, and convert between the two.

The build generates the page's types and validation from the same declarations. This module uses
only the standard library, because it is imported before the first frame.
"""

import re
import sys
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NoReturn,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from smallworlds.errors import BadInput

T = TypeVar("T")
Json: TypeAlias = "bool | int | float | str | Sequence[Json] | Mapping[str, Json] | None"
Parser = Callable[[Any, str], Any]


class JsonObject(dict[str, Json]):
    """An object that is passed through unparsed, because another field selects its type."""


class Constraint:
    """`Annotated` metadata, or an item of a record's `constraints`. The page checks it too."""

    def accepts(self, value: Any) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class Range(Constraint):
    minimum: float
    maximum: float

    def accepts(self, value: float) -> bool:
        return self.minimum <= value <= self.maximum


@dataclass(frozen=True)
class Length(Constraint):
    """The inclusive range of lengths of a string, tuple or dict."""

    minimum: int
    maximum: int

    def accepts(self, value: Sequence[object]) -> bool:
        return self.minimum <= len(value) <= self.maximum


@dataclass(frozen=True)
class Pattern(Constraint):
    """A regular expression for the whole string, valid in both Python and JavaScript."""

    expression: str

    def accepts(self, value: str) -> bool:
        return re.fullmatch(self.expression, value) is not None


@dataclass(frozen=True)
class Alphabet(Constraint):
    """The ASCII letters and digits allowed. On long strings this is far faster than `Pattern`."""

    characters: str

    def accepts(self, value: str) -> bool:
        return value.isascii() and not value.encode().translate(None, self.characters.encode())


@dataclass(frozen=True)
class NotAllZero(Constraint):
    def accepts(self, value: Sequence[float]) -> bool:
        return any(value)


@dataclass(frozen=True)
class EqualLengths(Constraint):
    """Fields that are None or of one length. "rows.cells" means `cells` in each of `rows`."""

    paths: tuple[str, ...]

    def accepts(self, value: object) -> bool:
        return len({len(items) for items in self._select(value) if items is not None}) <= 1

    def _select(self, record: object) -> Iterator[Sequence[object] | None]:
        for path in self.paths:
            name, _, item_name = path.partition(".")
            child = getattr(record, name)
            yield from (getattr(item, item_name) for item in child) if item_name else [child]


@dataclass(frozen=True)
class ValidIndex(Constraint):
    """The field `index` is None or less than the length of the field `sequence`."""

    index: str
    sequence: str

    def accepts(self, value: object) -> bool:
        return (getattr(value, self.index) or 0) < len(getattr(value, self.sequence))


@dataclass(frozen=True)
class Key:
    """A field's JSON key, where that differs from its Python name."""

    name: str


class RandomDefault:
    """The page draws the field's default uniformly from [0, 1)."""


class StoredSlice:
    """The field is a slice of the page's saved state, stored under the field's key."""


Stored = Annotated[T, StoredSlice]


class Field(NamedTuple):
    name: str
    key: str
    annotation: Any
    default: Any  # `MISSING` if the field is required
    metadata: tuple[object, ...]


def is_record(annotation: Any) -> bool:
    """Whether `annotation` is a dataclass or a NamedTuple class."""
    return isinstance(annotation, type) and (
        is_dataclass(annotation) or hasattr(annotation, "_fields")
    )


@cache
def get_fields(record_type: Any) -> tuple[Field, ...]:
    if is_dataclass(record_type):
        defaults = {
            field.name: field.default
            if field.default_factory is MISSING
            else field.default_factory()
            for field in fields(record_type)
        }
    else:
        defaults = dict.fromkeys(record_type._fields, MISSING) | record_type._field_defaults
    annotations = get_type_hints(record_type, include_extras=True)
    result = []
    for name, default in defaults.items():
        metadata = getattr(annotations[name], "__metadata__", ())
        key = next((item.name for item in metadata if isinstance(item, Key)), name)
        result.append(Field(name, key, annotations[name], default, metadata))
    return tuple(result)


def parse_json(annotation: type[T], value: object, path: str = "value") -> T:
    """Convert decoded JSON to `annotation`, or raise BadInput naming the offending `path`."""
    result: T = _get_parser(cast(Hashable, annotation))(value, path)
    return result


def to_json(value: Any) -> Any:
    """The inverse of `parse_json`: a value that `json.dumps` accepts."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {key: to_json(item) for key, item in value.items()}
    record_type: type = type(value)
    if is_record(record_type):
        return {field.key: to_json(getattr(value, field.name)) for field in get_fields(record_type)}
    return [to_json(item) for item in value]


def _raise_field_error(path: str, expected: object, value: object) -> NoReturn:
    raise BadInput(
        "{path} must match {expected}, got {actual}",
        code="invalid_field",
        path=path,
        expected=str(expected),
        actual=repr(value)[:60],
    )


@cache
def _get_parser(annotation: Any) -> Parser:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        constraints = [item for item in arguments[1:] if isinstance(item, Constraint)]
        return partial(_parse_constrained, _get_parser(arguments[0]), constraints)
    if origin is Literal:
        return partial(_parse_literal, arguments)
    if origin in (Union, UnionType):
        options = [_get_parser(item) for item in arguments if item is not NoneType]
        return partial(_parse_union, options, NoneType in arguments)
    if origin is tuple and arguments[-1] is not ...:
        return partial(_parse_fixed_tuple, [_get_parser(item) for item in arguments])
    if origin in (tuple, list):
        return partial(_parse_array, origin, _get_parser(arguments[0]))
    if origin is dict:
        return partial(_parse_dict, _get_parser(arguments[0]), _get_parser(arguments[1]))
    if is_record(annotation):
        parsers = {
            field.key: (field, _get_parser(field.annotation)) for field in get_fields(annotation)
        }
        parse_record = partial(_parse_record, annotation, parsers)
        return partial(_parse_constrained, parse_record, getattr(annotation, "constraints", ()))
    if annotation in (int, float):
        return partial(_parse_number, annotation)
    if annotation in (str, bool, JsonObject):
        return partial(_parse_instance, dict if annotation is JsonObject else annotation)
    raise TypeError(f"annotation has no JSON form, got {annotation!r}")


def _parse_instance(expected_type: type, value: Any, path: str) -> Any:
    return (
        value
        if isinstance(value, expected_type)
        else _raise_field_error(path, expected_type.__name__, value)
    )


def _parse_number(number_type: type, value: Any, path: str) -> Any:
    is_finite = isinstance(value, int | float) and abs(value) <= sys.float_info.max
    if not is_finite or isinstance(value, bool) or (number_type is int and value != int(value)):
        _raise_field_error(path, number_type.__name__, value)
    return number_type(value)


def _parse_literal(options: tuple[object, ...], value: Any, path: str) -> Any:
    if not any(type(option) is type(value) and option == value for option in options):
        _raise_field_error(path, f"one of {options}", value)
    return value


def _parse_constrained(
    parser: Parser, constraints: Sequence[Constraint], value: Any, path: str
) -> Any:
    result = parser(value, path)
    for constraint in constraints:
        if not constraint.accepts(result):
            _raise_field_error(path, constraint, value)
    return result


def _parse_union(options: list[Parser], is_nullable: bool, value: Any, path: str) -> Any:
    if value is None and is_nullable:
        return None
    errors = []
    for parser in options:
        try:
            return parser(value, path)
        except BadInput as error:
            errors.append(error)
    # The option that failed deepest in the value is the one that was most likely meant.
    raise max(errors, key=lambda error: str(error.parameters.get("path")).count("."))


def _parse_array(array_type: type, parser: Parser, value: Any, path: str) -> Any:
    items = _parse_instance(list, value, path)
    return array_type(parser(item, f"{path}[{index}]") for index, item in enumerate(items))


def _parse_fixed_tuple(parsers: list[Parser], value: Any, path: str) -> Any:
    if len(_parse_instance(list, value, path)) != len(parsers):
        _raise_field_error(path, Length(len(parsers), len(parsers)), value)
    return tuple(parser(value[index], f"{path}[{index}]") for index, parser in enumerate(parsers))


def _parse_dict(parse_key: Parser, parse_item: Parser, value: Any, path: str) -> Any:
    items = _parse_instance(dict, value, path).items()
    return {parse_key(key, path): parse_item(item, f"{path}.{key}") for key, item in items}


def _parse_record(
    record_type: type, parsers: dict[str, tuple[Field, Parser]], value: Any, path: str
) -> Any:
    if unknown_keys := _parse_instance(dict, value, path).keys() - parsers.keys():
        _raise_field_error(path, f"the keys {tuple(parsers)}", min(unknown_keys))
    arguments = {}
    for key, (field, parser) in parsers.items():
        if key in value or StoredSlice in field.metadata:
            arguments[field.name] = parser(value.get(key, {}), f"{path}.{key}")
        elif field.default is MISSING:
            _raise_field_error(path, f"an object with the key {key!r}", tuple(value))
    return record_type(**arguments)
