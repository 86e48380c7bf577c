"""Middleware around a tool or a model call, which the host runs and not this process."""

from __future__ import annotations

import copy
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NoReturn, cast

from . import calls
from .channel import Json
from .handlers import Callback


class _Abandoned(BaseException):
    """Unwinds middleware whose call has no result. An `except Exception` does not catch it."""


def around_tool(chain: Sequence[Callback], keywords: Json, result: str | None) -> object:
    """Runs `tool_execution` middleware, and returns what it makes of the tool's result.

    Without a `result`, the call pauses at the last `next_call` until the host has run the tool.
    """
    call = calls.current()

    def run_tool(args: object) -> object:
        if result is not None:
            return result
        message = call.pause(args)
        if "result" not in message:
            raise _Abandoned
        return message["result"]

    try:
        return _run_chain(chain, keywords, "args", run_tool)
    except _Abandoned:
        return None


class _ResponseUsed(BaseException):
    """Raised when middleware looks into the model's response."""


class _Response:
    """Stands for the model's response, which no host can hand over."""

    def _use(self, *_: object) -> NoReturn:
        raise _ResponseUsed

    __getattribute__ = __setattr__ = __getitem__ = __iter__ = __repr__ = _use


def before_model(rewriters: Sequence[Callback], chain: Sequence[Callback], keywords: Json) -> Json:
    """Runs `llm_request` and `llm_execution` middleware, and says what it wants of a model call."""
    request = keywords["request"]
    keywords = {**keywords, "original_request": copy.deepcopy(request)}
    for rewrite in rewriters:
        answer = rewrite({**keywords, "request": request})
        if isinstance(answer, dict):
            request = cast("Json", answer).get("request", request)

    response = _Response()
    outcome: Json = {}

    def call_model(final: object) -> object:
        outcome["request"] = final
        return response

    try:
        returned = _run_chain(chain, {**keywords, "request": request}, "request", call_model)
    except _ResponseUsed:
        returned = None
    return {**outcome, "usesResponse": returned is not response}


def _run_chain(
    chain: Sequence[Callback], keywords: Json, key: str, last: Callable[[object], object]
) -> object:
    """The first middleware is the outermost. `key` names the keyword that `next_call` replaces."""
    if not chain:
        return last(keywords[key])
    is_called = False

    def next_call(value: object = None) -> object:
        nonlocal is_called
        if is_called:
            raise RuntimeError("next_call may be called only once")
        is_called = True
        passed_on = keywords if value is None else {**keywords, key: value}
        return _run_chain(chain[1:], passed_on, key, last)

    returned = chain[0].start({**keywords, "next_call": next_call})
    if hasattr(type(returned), "__await__"):
        return _await_here(cast("Awaitable[object]", returned))
    return returned


def _await_here(awaitable: Awaitable[Any]) -> object:
    """`next_call` blocks, which on the plugin's one event loop would hold up all its coroutines."""
    import asyncio

    async def result() -> object:
        return await awaitable

    return asyncio.run(result())
