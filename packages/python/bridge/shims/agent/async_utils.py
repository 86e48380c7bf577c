"""Runs a coroutine on the event loop of another thread."""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any


def safe_schedule_threadsafe(
    coro: Coroutine[Any, Any, Any], loop: asyncio.AbstractEventLoop | None, **_: object
) -> Future[Any] | None:
    """Returns `None` if there is no open loop."""
    if loop is None or loop.is_closed():
        coro.close()
        return None
    return asyncio.run_coroutine_threadsafe(coro, loop)
