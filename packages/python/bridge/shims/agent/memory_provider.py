"""The base class of memory providers. A provider may call any of these through `super()`."""

from __future__ import annotations

import contextvars
import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from hermes_bridge.channel import Json

_ANSWERS = "y|yes|yep|yeah|n|no|nope|nah|k|ok|okay|sure|got it|lgtm"
_COURTESIES = "hi|hey|hello|yo|sup|thanks|thank you|cool|nice|great"
_NUDGES = "continue|go ahead|do it|proceed|next|done"
TRIVIAL_PROMPT_RE = re.compile(rf"^({_ANSWERS}|{_COURTESIES}|{_NUDGES})\W*$", re.IGNORECASE)


def is_trivial_prompt(text: str | None) -> bool:
    """Whether a message is empty, a command, or a word that is not worth a recall."""
    text = (text or "").strip()
    return text == "" or text.startswith("/") or TRIVIAL_PROMPT_RE.match(text) is not None


def spawn_context_thread(
    target: Callable[..., object], *, daemon: bool = True, **options: Any
) -> threading.Thread:
    """Returns a thread, not yet started, that has the caller's context variables."""
    run = partial(contextvars.copy_context().run, target)
    return threading.Thread(target=run, daemon=daemon, **options)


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
