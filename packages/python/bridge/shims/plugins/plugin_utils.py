"""Values that are made once, however many threads ask at the same time."""

from __future__ import annotations

import functools
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class SingletonSlot(Generic[T]):
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._made: tuple[T] | None = None

    def get(self, factory: Callable[[], T]) -> T:
        with self._lock:
            self._made = self._made or (factory(),)
            return self._made[0]

    def peek(self) -> T | None:
        made = self._made
        return made[0] if made else None

    def reset(self) -> None:
        with self._lock:
            self._made = None


def lazy_singleton(factory: Callable[[], T]) -> Callable[[], T]:
    """Returns a function that calls `factory` once, until its own `reset` is called."""
    slot: SingletonSlot[T] = SingletonSlot()
    get: Any = functools.wraps(factory)(lambda: slot.get(factory))
    get.reset = slot.reset
    return get
