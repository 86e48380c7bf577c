"""The base class of memory providers. A provider may call any of these through `super()`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from hermes_bridge.channel import Json


class RecallStatus(NamedTuple):
    provider_label: str
    count: int  # pyright: ignore[reportIncompatibleMethodOverride]
    glyph: str = ""


class MemoryProvider(ABC):
    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def is_available(self) -> bool: ...

    @abstractmethod
    def initialize(self, session_id: str, **kwargs: Any) -> None: ...

    @abstractmethod
    def get_tool_schemas(self) -> list[Json]: ...

    def handle_tool_call(self, tool_name: str, args: Json, **kwargs: Any) -> str:
        raise NotImplementedError(f"{self.name} has no handler for {tool_name}")

    def _no_text(self, *args: Any, **kwargs: Any) -> str:
        return ""

    def _no_items(self) -> list[Any]:
        return []

    def _no_action(self, *args: Any, **kwargs: Any) -> None:
        return None

    unavailable_reason = system_prompt_block = prefetch = on_pre_compress = _no_text
    get_config_schema = backup_paths = _no_items
    save_config = queue_prefetch = sync_turn = recall_status = shutdown = _no_action
    on_turn_start = on_session_switch = on_session_end = _no_action
    on_delegation = on_memory_write = _no_action
