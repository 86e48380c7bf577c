"""One event loop for all coroutines, as an async client works only on the loop that created it."""

from __future__ import annotations

import threading
from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Any, cast

from . import folders

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop, Handle, Task

_loop: AbstractEventLoop | None = None
_loop_thread: threading.Thread | None = None
_loop_lock = threading.Lock()
#: The threads that wait in `resolve`, by the task that each waits for.
_waiting_threads: dict[object, int] = {}


def _event_loop() -> AbstractEventLoop:
    # Importing asyncio takes as long as the rest of the start, and most plugins never need it.
    import asyncio

    global _loop, _loop_thread
    with _loop_lock:
        if _loop is None:
            _loop = asyncio.new_event_loop()
            _follow_folders(_loop)
            _loop_thread = threading.Thread(target=_loop.run_forever, daemon=True)
            _loop_thread.start()
        return _loop


def _follow_folders(loop: AbstractEventLoop) -> None:
    """Makes each step of a task run in the folder of the call that started the task."""
    call_soon = loop.call_soon

    def step(callback: Callable[..., object], *args: object) -> None:
        # This runs in the task's context, which holds its folder.
        folders.run_in(folders.current(), callback, *args)

    def call_soon_in_folder(*args: Any, **keywords: Any) -> Handle:
        return call_soon(step, *args, **keywords)

    loop.call_soon = cast("Any", call_soon_in_folder)


def resolve(value: object) -> Any:
    """Returns the value or, if it is awaitable, its result."""
    if not hasattr(value, "__await__"):
        return value
    import asyncio

    thread = threading.get_ident()

    async def outcome() -> tuple[object, BaseException | None]:
        task = asyncio.current_task()
        _waiting_threads[task] = thread
        try:
            return await cast("Awaitable[object]", value), None
        except (SystemExit, KeyboardInterrupt) as error:
            # These two would stop the loop, and with it every later call.
            return None, error
        finally:
            del _waiting_threads[task]

    future = asyncio.run_coroutine_threadsafe(outcome(), _event_loop())
    try:
        result, error = future.result()
    finally:
        future.cancel()
    if error is not None:
        raise error
    return result


def calling_thread() -> int | None:
    """This thread or, in a coroutine, the one that waits for it. A background task has none."""
    if threading.current_thread() is not _loop_thread:
        return threading.get_ident()
    import asyncio

    return _waiting_threads.get(asyncio.current_task())


def spawn(coroutine: Coroutine[Any, Any, Any], name: str | None) -> Task[Any]:
    """Starts a task in the background, from any thread."""
    import asyncio

    async def start() -> Task[Any]:
        return asyncio.create_task(coroutine, name=name)

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return asyncio.run_coroutine_threadsafe(start(), _event_loop()).result()
    return loop.create_task(coroutine, name=name)


def when_done(task: Task[Any], action: Callable[[], None]) -> None:
    task.get_loop().call_soon_threadsafe(lambda: task.add_done_callback(lambda _: action()))


def stop(task: Task[Any]) -> None:
    """Cancels a task, and waits up to a second for it to clean up."""
    finished = threading.Event()
    when_done(task, finished.set)
    task.get_loop().call_soon_threadsafe(task.cancel)
    finished.wait(1)
