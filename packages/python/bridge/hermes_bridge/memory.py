"""Calls a `MemoryProvider`. One that does not subclass it may lack any optional method."""

from __future__ import annotations

import inspect
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from agent.memory_provider import MemoryProvider

from . import handlers
from .channel import Json
from .registry import Registry


def find_provider(exported: object, registry: Registry) -> object:
    """Returns the registered provider, or else an exported instance or a new one of a class."""
    registered = registry.find("memory", "provider")
    if registered is not None:
        return registered.target
    members: list[object] = [*vars(exported).values()] if inspect.ismodule(exported) else [exported]
    for member in members:
        if isinstance(member, MemoryProvider):
            return member
    for member in members:
        is_class = isinstance(member, type) and issubclass(member, MemoryProvider)
        if is_class and not inspect.isabstract(cast("object", member)):
            return cast("Callable[[], object]", member)()
    raise LookupError("It registers no memory provider, and has no complete MemoryProvider class")


def _refuse_writes(files: list[str]) -> None:
    """Stops a provider that ignores the home which it is given from writing to these files."""
    refused = {os.path.realpath(file) for file in files}

    def check(event: str, args: tuple[Any, ...]) -> None:
        is_write = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
        if not is_write and event not in ("os.remove", "os.rename", "os.truncate"):
            return
        for file in args[: 2 if event == "os.rename" else 1]:
            if not isinstance(file, int) and os.path.realpath(os.fsdecode(file)) in refused:
                raise PermissionError(f"save_config must write in its hermes_home, not to {file}")

    sys.addaudithook(check)


class Memory:
    def __init__(self, provider: Any, registry: Registry, profile: str, user: str | None) -> None:
        self._provider = provider
        self._registry = registry
        self._identity: Json = {"agent_identity": profile, **({"user_id": user} if user else {})}
        self._lock = threading.Lock()
        self._session: str | None = None

    def why_unavailable(self) -> str | None:
        """Returns `None` if the provider is ready, else its reason, which may be empty."""
        if self._provider.is_available():
            return None
        return self._call("unavailable_reason") or ""

    def describe_settings(self) -> object:
        return self._call("get_config_schema") or []

    def save_settings(self, values: Json, read_only: list[str]) -> None:
        """Runs in a process of its own, whose home is a copy."""
        _refuse_writes(read_only)
        self._call("save_config", values, os.environ["HERMES_HOME"])

    def register_tools(self) -> None:
        try:
            schemas = self._provider.get_tool_schemas()
        except Exception:
            if self._session is not None:
                raise
            # It may need `initialize` first, and is asked again after that.
            return
        for schema in schemas:
            name = handlers.unwrap_schema(schema)["name"]
            self._registry.add("memoryTool", name, **handlers.describe_tool(schema))

    def use_session(self, session: str | None, is_new: bool) -> None:
        """Initialises the provider at its first use, and tells it whenever the session changes."""
        with self._lock:
            if self._session is None:
                self._provider.initialize(
                    session_id=session or "",
                    hermes_home=os.environ["HERMES_HOME"],
                    platform="cli",
                    agent_context="primary",
                    agent_workspace="hermes",
                    **self._identity,
                )
                self._session = session or ""
                self._registry.append("unload", "callback", lambda: self._call("shutdown"))
                # Some providers know their tools only after `initialize`.
                self.register_tools()
            elif session is not None and session != self._session:
                # Going back to a conversation is what the Python Hermes calls a resume.
                left = "" if is_new else self._session
                self._call("on_session_switch", session, parent_session_id=left, reset=is_new)
                self._session = session

    def start_session(self) -> None:
        self.register_tools()

    def start_turn(self, number: int, message: str) -> object:
        self._call("on_turn_start", number, message)
        return self._call("system_prompt_block")

    def end_turn(self, session: str, message: str, reply: str, messages: list[Json]) -> None:
        """Runs in the background, so another session may be the current one before it ends."""
        self._call("sync_turn", message, reply, session_id=session, messages=messages)
        self._call("queue_prefetch", message, session_id=session)

    def before_compacting(self, messages: list[Json]) -> None:
        self._call("on_pre_compress", messages)

    def end_session(self, messages: list[Json]) -> None:
        self._call("on_session_end", messages)

    def recall(self, query: str) -> object:
        return self._call("prefetch", query, session_id=self._session)

    def remember(self, text: str) -> None:
        if self._implements("on_memory_write"):
            self._call("on_memory_write", "add", "memory", text)
        elif self._implements("sync_turn"):
            self._call("sync_turn", text, "", session_id=self._session)
        else:
            raise NotImplementedError("This provider stores memories only through its own tools")

    def run_tool(self, name: str, args: Json) -> object:
        return handlers.run_tool(partial(self._call, "handle_tool_call", name), args, {})

    def _implements(self, name: str) -> bool:
        method = inspect.getattr_static(self._provider, name, None)
        return method not in (None, getattr(MemoryProvider, name))

    def _call(self, name: str, *args: object, **keywords: object) -> Any:
        method = getattr(self._provider, name, None)
        if method is None:
            return None
        # Providers for older versions of Hermes lack the newer keywords.
        return handlers.Callback(partial(method, *args))(keywords)
