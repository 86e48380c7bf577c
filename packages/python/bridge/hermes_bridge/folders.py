"""Runs each call in its session's working folder.

Calls that overlap have threads of their own, and where the system allows it, each such thread
also has a working folder of its own. Elsewhere, calls from different folders take turns.
"""

from __future__ import annotations

import contextvars
import functools
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

_CLONE_FS = 0x200

_folder: contextvars.ContextVar[str | None] = contextvars.ContextVar("folder", default=None)
_changed = threading.Condition()
#: The folder of each call that uses the process's working folder.
_sharing: dict[int, str] = {}
_thread = threading.local()


def enter(call: int, folder: str, on_wait: Callable[[], object]) -> None:
    """Changes to the folder. `on_wait` is called first if the call has to wait for its turn."""
    _folder.set(folder)
    if _has_own_folder():
        _change_to(folder)
        return
    with _changed:
        if not _is_free_for(folder):
            on_wait()
            # A call that is cancelled gets its exception when a wait ends.
            while not _is_free_for(folder):
                _changed.wait(0.2)
        _sharing[call] = folder
        _change_to(folder)


def leave(call: int) -> None:
    with _changed:
        _sharing.pop(call, None)
        _changed.notify_all()


def run_in(folder: str | None, action: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
    """Runs part of a call on a thread that serves many calls, such as the event loop's."""
    _folder.set(folder)
    if folder is not None and _has_own_folder():
        _change_to(folder)
    return action(*args, **keywords)


def current() -> str | None:
    return _folder.get()


def follow_into_pools() -> None:
    """Makes the work that a call hands to a pool of threads run in the call's folder."""
    submit = ThreadPoolExecutor.submit

    def submit_in_folder(pool: ThreadPoolExecutor, /, *args: Any, **keywords: Any) -> Future[Any]:
        return submit(pool, run_in, current(), *args, **keywords)

    ThreadPoolExecutor.submit = submit_in_folder


def _is_free_for(folder: str) -> bool:
    return all(other == folder for other in _sharing.values())


def _change_to(folder: str) -> None:
    try:
        os.chdir(folder)
    except OSError:
        # In the previous folder, the call could write among another session's files.
        import tempfile

        os.chdir(tempfile.gettempdir())


def _has_own_folder() -> bool:
    """The main thread keeps the process's folder, so that the plugin's own threads follow it."""
    if threading.current_thread() is threading.main_thread():
        return False
    if not hasattr(_thread, "has_own_folder"):
        unshare = _find_unshare()
        # A container's filter of system calls may refuse this.
        _thread.has_own_folder = unshare is not None and unshare(_CLONE_FS) == 0
    return _thread.has_own_folder


@functools.cache
def _find_unshare() -> Callable[[int], int] | None:
    if sys.platform != "linux":
        return None
    try:
        import ctypes
    except ImportError:
        return None
    return getattr(ctypes.CDLL(None), "unshare", None)
