"""What a plugin has registered. The host mirrors it, and calls each item by its kind and key."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any

from . import channel
from .channel import Json


class Registration:
    """The handle that a plugin gets back."""

    def __init__(self, registry: Registry, kind: str, key: str, target: Any, details: Json) -> None:
        self.kind = kind
        self.key = key
        self.target = target
        self.details = details
        self.is_available: Callable[[], object] | None = None
        self._registry = registry

    @property
    def active(self) -> bool:
        return self._registry.find(self.kind, self.key) is self

    def dispose(self) -> None:
        self._registry.remove(self)


class Registry:
    def __init__(self) -> None:
        self._items: dict[tuple[str, str], Registration] = {}
        self._counts: dict[tuple[str, str], int] = {}
        self._lock = threading.RLock()
        #: Until the plugin has loaded, changes are not sent to the host.
        self.is_loaded = False

    def add(self, kind: str, key: str, target: object = None, **details: object) -> Registration:
        """Adds an item, in place of any other of that kind and key."""
        item = Registration(self, kind, key, target, {"name": key, **details})
        with self._lock:
            self._items[kind, key] = item
            self.changed()
        return item

    def append(self, kind: str, name: str, target: object) -> Registration:
        """Adds an item beside others of the same name. Its key is the same after a restart."""
        with self._lock:
            count = self._counts[kind, name] = self._counts.get((kind, name), 0) + 1
            return self.add(kind, f"{name}#{count}", target, name=name)

    def remove(self, item: Registration) -> None:
        with self._lock:
            if item.active:
                del self._items[item.kind, item.key]
                self.changed()

    def find(self, kind: str, key: str) -> Registration | None:
        return self._items.get((kind, key))

    def target(self, kind: str, key: str) -> Any:
        item = self.find(kind, key)
        if item is None:
            raise LookupError(f"The plugin no longer has the {kind} {key!r}")
        return item.target

    def all(self, kind: str) -> list[Registration]:
        with self._lock:
            return [item for item in self._items.values() if item.kind == kind]

    def named(self, kind: str, name: str) -> list[Registration]:
        return [item for item in self.all(kind) if item.details["name"] == name]

    def changed(self) -> None:
        """Sends the host the whole list."""
        with self._lock:
            if self.is_loaded:
                items = self._items.values()
                listed = [{"kind": item.kind, "key": item.key, **item.details} for item in items]
                channel.notify("registered", items=listed)
