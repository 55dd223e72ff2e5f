"""Stands in for the package sortedcontainers, which LeetCode provides, where it is not installed."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import Any, Callable, Dict, Iterable, Iterator


class Lacking:
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        # The judge looks for these words, and tells the user that the gap is ours.
        raise NotImplementedError(f"no stand-in for {type(self).__name__}.{name}")


class SortedList(Lacking):
    def __init__(self, items: Iterable[Any] = (), key: Callable[[Any], Any] | None = None) -> None:
        self.key = key or (lambda item: item)
        self.items: list[Any] = []
        self.keys: list[Any] = []
        self.update(items)

    def add(self, item: Any) -> None:
        place = self.bisect_right(item)
        self.items.insert(place, item)
        self.keys.insert(place, self.key(item))

    def update(self, items: Iterable[Any]) -> None:
        for item in items:
            self.add(item)

    def bisect_left(self, item: Any) -> int:
        return bisect_left(self.keys, self.key(item))

    def bisect_right(self, item: Any) -> int:
        return bisect_right(self.keys, self.key(item))

    bisect = bisect_right

    def index(self, item: Any) -> int:
        return self.items.index(item, self.bisect_left(item), self.bisect_right(item))

    def count(self, item: Any) -> int:
        return self.items[self.bisect_left(item) : self.bisect_right(item)].count(item)

    def pop(self, index: int = -1) -> Any:
        self.keys.pop(index)
        return self.items.pop(index)

    def remove(self, item: Any) -> None:
        self.pop(self.index(item))

    def discard(self, item: Any) -> None:
        if item in self:
            self.remove(item)

    def clear(self) -> None:
        self.items, self.keys = [], []

    def __contains__(self, item: Any) -> bool:
        return self.count(item) > 0

    def __delitem__(self, index: int) -> None:
        del self.items[index], self.keys[index]

    def __getitem__(self, index: Any) -> Any:
        return self.items[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)


class SortedSet(SortedList):
    def add(self, item: Any) -> None:
        if item not in self:
            super().add(item)


class SortedDict(Dict[Any, Any], Lacking):
    """Sorts its keys whenever their order is asked for."""

    def __iter__(self) -> Iterator[Any]:
        yield from self.keys()

    def keys(self) -> Any:
        return sorted(super().keys())

    def values(self) -> Any:
        return [self[key] for key in self]

    def items(self) -> Any:
        return [(key, self[key]) for key in self]

    def peekitem(self, index: int = -1) -> Any:
        key = self.keys()[index]
        return key, self[key]

    def popitem(self, index: int = -1) -> Any:
        key = self.keys()[index]
        return key, self.pop(key)
