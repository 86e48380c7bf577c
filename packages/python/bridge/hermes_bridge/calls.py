"""The calls that are in progress: which thread runs each, in which folder, and how to stop one."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable

from .channel import Json


class Cancelled(KeyboardInterrupt):
    """Raised inside a call that the host has cancelled. To the plugin it looks like Ctrl-C."""


class Call:
    def __init__(self, request: Json) -> None:
        self.id: int = request["id"]
        self.cwd: str | None = request.get("cwd")
        self.thread = threading.get_ident()
        self.is_cancelled = False


_lock = threading.Lock()
_changed = threading.Condition(_lock)
_calls: dict[int, Call] = {}
_using_cwd: set[Call] = set()


def run(request: Json, action: Callable[[], object]) -> object:
    """Runs the action in the call's working folder, so that `cancel` can interrupt it."""
    call = Call(request)
    try:
        with _lock:
            _calls[call.id] = call
            if call.cwd is not None:
                _enter_folder(call, call.cwd)
        return action()
    finally:
        try:
            _forget(call)
        except Cancelled:
            # The cancellation arrived during cleanup. It comes only once, so this retry is safe.
            _forget(call)


def _forget(call: Call) -> None:
    with _lock:
        _calls.pop(call.id, None)
        _using_cwd.discard(call)
        if _calls:
            _changed.notify_all()


def _enter_folder(call: Call, folder: str) -> None:
    # A process has one working folder, so calls from different folders take turns.
    while _using_cwd and any(other.cwd != folder for other in _using_cwd):
        _changed.wait()
    _using_cwd.add(call)
    try:
        os.chdir(folder)
    except OSError:
        # In the previous folder, the call could write among another session's files.
        import tempfile

        os.chdir(tempfile.gettempdir())


def cancel(call_id: int) -> None:
    """Raises `Cancelled` in a call. The host replaces the process if that does not end it."""
    with _lock:
        call = _calls.get(call_id)
        if call is None:
            return
        call.is_cancelled = True
        if call.thread == threading.main_thread().ident and hasattr(signal, "pthread_kill"):
            # Only a signal also interrupts a sleep or a read.
            signal.pthread_kill(call.thread, signal.SIGUSR2)
        else:
            _raise_in_thread(call.thread)
            _changed.notify_all()


def _raise_in_thread(thread: int) -> None:
    try:
        import ctypes
    except ImportError:
        return
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Cancelled))


def allow_cancelling() -> None:
    """Lets `cancel` interrupt the main thread."""

    def interrupt(*_: object) -> None:
        thread = threading.get_ident()
        if any(call.is_cancelled and call.thread == thread for call in list(_calls.values())):
            raise Cancelled

    if hasattr(signal, "pthread_kill"):
        signal.signal(signal.SIGUSR2, interrupt)
