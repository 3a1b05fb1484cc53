"""Where the coach keeps what it has worked out."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class TableCache(Protocol):
    """Somewhere to keep a table from one run to the next. It may forget."""

    def load(self, name: str) -> bytes | None: ...
    def store(self, name: str, data: bytes) -> None: ...


class RecentlyUsed:
    """The last few things asked for. Unlike `lru_cache` on a method, it never keeps its owner."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._items: dict[Hashable, Any] = {}  # the stalest first

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        item: T = self._items.pop(key) if key in self._items else make()
        self._items[key] = item
        if len(self._items) > self._size:
            del self._items[next(iter(self._items))]
        return item
