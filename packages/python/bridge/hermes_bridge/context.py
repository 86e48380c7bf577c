"""The `ctx` that a plugin's `register` gets.

Plugins pass arguments both by position and by name, so each signature is that of the Python Hermes.
"""

from __future__ import annotations

import json
import logging
import re
import sys
import threading
from collections.abc import Callable, Coroutine, Iterable, Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from . import calls, channel, handlers, tasks, unsupported
from .channel import Json
from .handlers import Callback, Handler
from .redaction import Redactor
from .registry import Registration, Registry
from .state import State

MAX_SECTION_LENGTH = 4000
_SETTING_KEY = re.compile(r"[A-Za-z0-9][\w-]*(\.[A-Za-z0-9][\w-]*)*", re.ASCII)
_RESERVED_SETTINGS = ("model", "plugins", "security", "settings")

#: `messages` holds what `inject_message` was given during the slash command on this thread.
running_command = threading.local()


class PluginContext:
    def __init__(self, registry: Registry, info: Json) -> None:
        self._registry = registry
        self._host_tools: list[str] = info["hostTools"]
        self._may_override_tools: bool = info["mayOverrideTools"]
        self._is_memory_provider: bool = info["isMemoryProvider"]
        self.plugin_id: str = info["id"]
        self.profile_name: str = info["profile"]
        self.manifest = SimpleNamespace(**info["manifest"])
        self.state = State(Path(info["stateFolder"]))
        for member in unsupported.REGISTRATIONS:
            setattr(self, member, unsupported.ignored_registration(registry, member))
        for member in unsupported.SERVICES:
            setattr(self, member, unsupported.UnavailableService(registry, member))

    def __getattr__(self, member: str) -> Callable[..., Registration]:
        if unsupported.is_unknown_registration(member, sys._getframe(1)):  # pyright: ignore[reportPrivateUsage]
            return unsupported.ignored_registration(self._registry, member)
        raise AttributeError(f"ctx has no {member!r}")

    def register_tool(
        self,
        name: str,
        toolset: str,
        schema: Json,
        handler: Handler,
        check_fn: Callable[[], object] | None = None,
        requires_env: list[str] | None = None,
        is_async: bool = False,
        description: str = "",
        emoji: str = "",
        override: bool = False,
    ) -> Registration | None:
        is_granted = override and self._may_override_tools
        if (override or name in self._host_tools) and not is_granted:
            self._registry.add("override", name)
            return None
        details = handlers.describe_tool(schema, description)
        if check_fn is not None:
            details["isAvailable"] = handlers.is_available(check_fn)
        tool = self._registry.add("tool", name, handler, **details)
        tool.is_available = check_fn
        return tool

    def register_hook(self, hook_name: str, callback: Handler) -> Registration:
        return self._registry.append("hook", hook_name, Callback(callback))

    def register_middleware(self, kind: str, callback: Handler) -> Registration:
        return self._registry.append("middleware", kind, Callback(callback))

    def register_redaction_patterns(self, patterns: Iterable[str]) -> int:
        redactor = Redactor([patterns] if isinstance(patterns, str) else patterns)
        self.register_hook("transform_tool_result", redactor.transform_tool_result)
        self.register_hook("transform_llm_output", redactor.transform_llm_output)
        return len(redactor.patterns)

    def register_command(
        self, name: str, handler: Handler, description: str = "", args_hint: str = ""
    ) -> Registration | None:
        name = name.lower().strip().lstrip("/").replace(" ", "-")
        if not name:
            return None
        return self._registry.add("command", name, handler, description=description, hint=args_hint)

    def register_cli_command(
        self,
        name: str,
        help: str,
        setup_fn: Handler,
        handler_fn: Handler | None = None,
        description: str = "",
    ) -> Registration:
        command = handlers.CliCommand(setup_fn, handler_fn, description or help)
        return self._registry.add("cli", name, command, description=help or description)

    def register_skill(
        self,
        name: str,
        path: Path | str,
        description: str = "",
        frontmatter: Mapping[str, Any] | None = None,
    ) -> Registration:
        if not re.fullmatch(r"[\w-]+", name, re.ASCII):
            raise ValueError(f"{name!r} is not a name for a skill. Use letters, digits, _ and -")
        file = Path(path).absolute()
        if not file.exists():
            raise FileNotFoundError(f"The skill {name!r} has no file at {file}")
        description = description or str((frontmatter or {}).get("description", ""))
        return self._registry.add("skill", name, path=str(file), description=description)

    def register_system_prompt_section(
        self,
        id: str,
        content: str | Handler,
        position: str = "after_memory",
        max_chars: int = MAX_SECTION_LENGTH,
    ) -> Registration:
        if not re.fullmatch(r"[a-z0-9][a-z0-9._-]{0,127}", id):
            raise ValueError(f"{id!r} is not an id for a section. Use a-z, digits and . _ -")
        if not 0 < max_chars <= MAX_SECTION_LENGTH:
            raise ValueError(f"max_chars must be from 1 to {MAX_SECTION_LENGTH}")
        if self._registry.find("section", id):
            raise ValueError(f"There is already a section {id!r}")
        return self._registry.add("section", id, content, maxLength=max_chars)

    def register_memory_provider(self, provider: object) -> Registration:
        if not self._is_memory_provider:
            return self._registry.add("unsupported", "register_memory_provider")
        return self._registry.add("memory", "provider", provider)

    def get_config(self, key: str, default: Any = None) -> Any:
        found = channel.request("getSetting", path=_setting_path(key))
        return found.get("value", default)

    def set_config(self, key: str, value: Any) -> None:
        channel.request("setSetting", path=_setting_path(key), value=value)

    def has_plugin(self, plugin_id: str) -> bool:
        return channel.request("hasPlugin", name=plugin_id)

    def has_capability(self, capability: str) -> bool:
        return capability == "tools.override" and self._may_override_tools

    def on_unload(self, callback: Callable[[], object]) -> Registration:
        return self._registry.append("unload", "callback", callback)

    def spawn_task(self, coro: Coroutine[Any, Any, Any], name: str | None = None) -> object:
        task = tasks.spawn(coro, name)
        stop = self.on_unload(lambda: tasks.stop(task))
        tasks.when_done(task, stop.dispose)
        return task

    def dispatch_tool(self, tool_name: str, args: Json, **kwargs: Any) -> object:
        tool = self._registry.find("tool", tool_name)
        if tool is None:
            self._registry.add("unsupported", "dispatch_tool")
            return json.dumps({"error": f"{tool_name} is not one of this plugin's own tools"})
        try:
            return handlers.run_tool(tool.target, args, kwargs)
        except Exception as error:
            logging.getLogger(self.plugin_id).exception("The tool %s failed", tool_name)
            return json.dumps({"error": f"{type(error).__name__}: {error}"})

    def inject_message(
        self, content: str, role: str = "user", session_key: str | None = None
    ) -> bool:
        messages: list[str] | None = getattr(running_command, "messages", None)
        if messages is not None:
            messages.append(content if role == "user" else f"[{role}] {content}")
        return messages is not None

    def emit(self, event: str, payload: Json | None = None) -> int:
        if not event or ":" in event:
            raise ValueError(f"{event!r} is not a name for an event. Leave out the plugin's name")
        return channel.request(
            "emit", event=event, payload=payload or {}, during=calls.current_id()
        )

    def subscribe(self, event: str, callback: Handler) -> Registration:
        return self._registry.append("listener", event, Callback(callback))


def _setting_path(key: str) -> list[str]:
    path = key.split(".")
    if not _SETTING_KEY.fullmatch(key) or path[0].lower() in _RESERVED_SETTINGS:
        raise ValueError(f"{key!r} is not a key of this plugin's own settings")
    return path
