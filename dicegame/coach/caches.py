"""Caches for the coach's results."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class TableCache(Protocol):
    """Stores tables between runs of the program. A stored table may be lost."""

    def load(self, name: str) -> bytes | None: ...
    def store(self, name: str, data: bytes) -> None: ...


class LRUCache:
    """A cache of recently used items. Unlike `lru_cache` on a method, it lets `self` be freed."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._items: dict[Hashable, Any] = {}  # least recently used first

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        item: T = self._items.pop(key) if key in self._items else make()
        self._items[key] = item
        if len(self._items) > self._size:
            del self._items[next(iter(self._items))]
        return item
