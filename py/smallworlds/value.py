"""The base class of immutable values, and a decorator for elementwise methods."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, cast, overload

import numpy as np

from smallworlds import validation
from smallworlds.numerics.arrays import Floats
from smallworlds.validation import Numbers


class Value:
    """Immutable, and equal to another of its type with the same fields."""

    _fields: tuple[str, ...] = ()

    def _set_fields(self, **fields: object) -> None:
        self.__dict__.update(fields)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"cannot set {name}: {type(self).__name__} is immutable")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def _get_key(self) -> tuple[object, ...]:
        values = (getattr(self, name) for name in self._fields)
        return tuple(tuple(x.tolist()) if isinstance(x, np.ndarray) else x for x in values)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Value)
            and type(other) is type(self)
            and self._get_key() == other._get_key()
        )

    def __hash__(self) -> int:
        return hash(self._get_key())

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._fields)
        return f"{type(self).__name__}({fields})"


class Elementwise(Protocol):
    @overload
    def __call__(self, x: float, /) -> float: ...
    @overload
    def __call__(self, x: Numbers, /) -> Floats: ...


def apply_elementwise(values: Floats, formula: Callable[[Floats], Floats]) -> float | Floats:
    """Apply a formula for flat arrays: a number gives a float, and an array keeps its shape."""
    result = formula(values.ravel())
    return result.reshape(values.shape) if values.ndim else float(result[0])


def elementwise(method: Callable[[Any, Floats], Floats]) -> Elementwise:
    """Let a method that is written for a flat array take a number, a list or any array."""

    @wraps(method)
    def wrapper(self: object, x: object, /) -> float | Floats:
        values = validation.check_array(x, f"the argument of {method.__name__}")
        return apply_elementwise(values, lambda flat: method(self, flat))

    return cast(Elementwise, wrapper)
