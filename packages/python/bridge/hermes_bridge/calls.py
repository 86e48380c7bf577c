"""The calls that are in progress: how each is run and answered, paused and cancelled."""

from __future__ import annotations

import os
import queue
import signal
import threading
from typing import Any

from . import channel, failures, folders, tasks
from .channel import Json


class Cancelled(KeyboardInterrupt):
    """Raised inside a call that the host has cancelled. To the plugin it looks like Ctrl-C."""


class Terminated(BaseException):
    """Unwinds the main thread, so that the plugin is still unloaded."""


class Call:
    def __init__(self, request: Json, target: object) -> None:
        self.id: int = request["id"]
        self.cwd: str | None = request.get("cwd")
        self.target = target
        self.thread = threading.get_ident()
        self.is_cancelled = False
        self.inbox: queue.SimpleQueue[Json] = queue.SimpleQueue()

    def enter_folder(self) -> None:
        if self.cwd is None:
            return
        has_waited = False

        def on_wait() -> None:
            nonlocal has_waited
            has_waited = True
            channel.send({"id": self.id, "isQueued": True})

        folders.enter(self.id, self.cwd, on_wait)
        if has_waited:
            channel.send({"id": self.id, "isQueued": False})

    def pause(self, value: object) -> Json:
        """Gives the host an answer, and waits until it resumes the call.

        Meanwhile this thread runs the calls that the host makes within this one.
        """
        folders.leave(self.id)
        channel.send({"id": self.id, "result": value, "isPaused": True})
        while "method" in (message := self.inbox.get()):
            answer(message, self.target)
        self.enter_folder()
        return message


_lock = threading.Lock()
_calls: dict[int, Call] = {}


def current() -> Call:
    """The innermost call on this thread."""
    return _calls_on(threading.get_ident())[-1]


def current_id() -> int | None:
    """The call that waits for the running code. The plugin's own threads and tasks have none."""
    calls = _calls_on(tasks.calling_thread())
    return calls[-1].id if calls else None


def _calls_on(thread: int | None) -> list[Call]:
    return [call for call in list(_calls.values()) if call.thread == thread]


def answer(request: Json, target: object) -> None:
    """Calls the method of `target` that a request names, and sends the host its outcome."""
    process = os.getpid()
    try:
        reply = channel.encode({"id": request["id"], "result": _run(request, target)})
    except Terminated:
        raise
    except BaseException as error:  # noqa: BLE001 - even `sys.exit` fails only this call
        reply = channel.encode({"id": request["id"], "error": failures.describe(error)})
    if os.getpid() != process:
        # The plugin forked, and its child has returned here.
        os._exit(0)
    channel.write(reply)


def _run(request: Json, target: object) -> Any:
    call = Call(request, target)
    try:
        with _lock:
            _calls[call.id] = call
        call.enter_folder()
        return getattr(target, request["method"])(**request["params"])
    finally:
        try:
            _forget(call)
        except Cancelled:
            # The cancellation arrived during cleanup. It comes only once, so this retry is safe.
            _forget(call)


def _forget(call: Call) -> None:
    with _lock:
        _calls.pop(call.id, None)
    folders.leave(call.id)


def deliver(message: Json) -> None:
    """Hands a paused call the message that resumes it, or a call to run within it."""
    call = _calls.get(message["within"])
    if call is not None:
        call.inbox.put(message)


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
