"""The methods that the host calls."""

from __future__ import annotations

import copy
import inspect
import logging
import sys
from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

from . import failures, handlers, middleware, tasks
from .channel import Json
from .context import PluginContext, running_command
from .importing import import_plugin
from .memory import Memory, find_provider
from .registry import Registry


class Plugin:
    def __init__(self) -> None:
        self._registry = Registry()
        self._memory: Memory | None = None

    def load(self, code: Json, info: Json) -> None:
        exported = import_plugin(code)
        is_provider = info["isMemoryProvider"]
        register: Any = getattr(exported, "register", None)
        if inspect.isfunction(exported):
            register = exported
        if is_provider and inspect.isclass(exported):
            # Every abstract base class has a `register` of its own.
            register = None
        if register is not None:
            is_factory = is_provider and not inspect.signature(register).parameters
            if is_factory:
                exported = register()
            else:
                tasks.resolve(register(PluginContext(self._registry, info)))
        elif not is_provider:
            raise LookupError("It has no function register(ctx)")
        if is_provider:
            provider = find_provider(exported, self._registry)
            self._memory = Memory(provider, self._registry, info["profile"], info.get("user"))
            self._memory.register_tools()
        self._registry.is_loaded = True
        self._registry.changed()

    def unload(self) -> None:
        self._registry.is_loaded = False
        for item in reversed(self._registry.all("unload")):
            item.dispose()
            try:
                tasks.resolve(item.target())
            except Exception:
                logging.getLogger(__name__).exception("A callback failed at unload")

    def call_one(self, kind: str, key: str, keywords: Json) -> object:
        return self._registry.target(kind, key)(keywords)

    def call_guard(self, kind: str, key: str, keywords: Json) -> Json:
        """Returns the callback's `answer`, and the `args` if it has changed them in place."""
        args = keywords["args"]
        original = copy.deepcopy(args)
        if kind == "middleware":
            keywords["original_args"] = copy.deepcopy(args)
        answer = self.call_one(kind, key, keywords) or None
        return {"answer": answer} if args == original else {"answer": answer, "args": args}

    def call_around_tool(self, keywords: Json, result: str | None = None) -> object:
        keywords["original_args"] = copy.deepcopy(keywords["args"])
        return middleware.around_tool(self._middleware("tool_execution"), keywords, result)

    def call_before_model(self, keywords: Json) -> Json:
        rewriters, chain = self._middleware("llm_request"), self._middleware("llm_execution")
        return middleware.before_model(rewriters, chain, keywords)

    def _middleware(self, name: str) -> list[handlers.Callback]:
        return [item.target for item in self._registry.named("middleware", name)]

    def call_all(self, kind: str, name: str, keywords: Json) -> list[Json]:
        """Returns each callback's result or failure, so that one failure stops no other."""
        outcomes: list[Json] = []
        for item in self._registry.named(kind, name):
            try:
                outcomes.append({"result": item.target(keywords)})
            except (Exception, SystemExit) as error:  # noqa: BLE001 - the host reports it
                outcomes.append({"error": failures.describe(error)})
        return outcomes

    def run_tool(self, name: str, args: Json, keywords: Json) -> object:
        return handlers.run_tool(self._registry.target("tool", name), args, keywords)

    def check_tools(self) -> None:
        for tool in self._registry.all("tool"):
            if tool.is_available is not None:
                tool.details["isAvailable"] = handlers.is_available(tool.is_available)
        self._registry.changed()

    def run_command(self, name: str, raw: str) -> Json:
        messages: list[str] = []
        running_command.messages = messages
        try:
            text = tasks.resolve(self._registry.target("command", name)(raw))
        finally:
            running_command.messages = None
        return {"text": "" if text is None else handlers.limited(str(text)), "messages": messages}

    def run_cli_command(self, name: str, invoked_as: str, argv: list[str]) -> int:
        sys.argv = [*invoked_as.split(), *argv]
        return self._registry.target("cli", name).run(invoked_as, argv)

    def render_section(self, name: str, session: Json) -> object:
        content = self._registry.target("section", name)
        return content(MappingProxyType(session)) if callable(content) else content

    def call_memory(self, action: str, args: Sequence[object] = ()) -> object:
        """Calls a method of `Memory` that needs no session."""
        return getattr(self._memory, action)(*args)

    def call_memory_in_session(
        self, action: str, args: list[object], is_new: bool, session: str | None = None
    ) -> object:
        if self._memory is not None:
            self._memory.use_session(session, is_new)
        return self.call_memory(action, args)

    def list_parts(self, code: Json) -> list[Json]:
        from . import analysis

        return analysis.list_parts(code)

    def list_missing_imports(self, code: Json) -> list[Json]:
        from . import analysis

        return analysis.list_missing_imports(code)
