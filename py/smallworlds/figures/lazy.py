"""Defer the parts of a chart that are needed only when it is drawn or tabulated."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar, overload

Item = TypeVar("Item")


class LazySequence(Sequence[Item]):
    """Calls `create_items` on first use, so a figure that is off the screen costs nothing."""

    def __init__(self, create_items: Callable[[], Sequence[Item]]) -> None:
        self._create_items = create_items

    @cached_property
    def _items(self) -> Sequence[Item]:
        return self._create_items()

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, index: int) -> Item: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Item]: ...
    def __getitem__(self, index: int | slice) -> Item | Sequence[Item]:
        return self._items[index]
