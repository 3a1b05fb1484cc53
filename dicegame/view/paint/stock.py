"""A cache that is limited by the size of what it holds."""

from collections.abc import Callable, Hashable, Set
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Stock(Generic[K, V]):
    """Things that are made when first asked for, and kept until `trim` wants their room."""

    def __init__(self, make: Callable[[K], V], size_of: Callable[[K, V], int]) -> None:
        self._make, self._size_of = make, size_of
        self._items: dict[K, tuple[V, int]] = {}  # the one least recently asked for comes first
        self._reserved: set[K] = set()

    def __getitem__(self, key: K) -> V:
        item = self._items.pop(key, None)
        if item is None:
            value = self._make(key)
            item = value, self._size_of(key, value)
        self._items[key] = item
        return item[0]

    def reserve(self, key: K) -> None:
        """Make it now, and keep it until `release`."""
        self[key]
        self._reserved.add(key)

    def release(self) -> None:
        self._reserved.clear()

    def trim(self, in_use: Set[K], room: float) -> None:
        """Drop the stalest of those not in use, until the rest of them fit in the room."""
        in_use = in_use | self._reserved
        spare = [(key, size) for key, (_, size) in self._items.items() if key not in in_use]
        for key, size in reversed(spare):
            room -= size
            if room < 0:
                del self._items[key]
