"""Answers the host's calls.

Plugins keep things that only the thread which made them may use, such as SQLite connections. So
the main thread takes every call that it is free for, and only calls that overlap get threads.
"""

from __future__ import annotations

import logging
import os
import signal
import threading

from . import calls, channel, failures
from .channel import Json
from .plugin import Plugin

EXIT_SECONDS = 1

_plugin = Plugin()


def serve() -> None:
    channel.keep_private()
    calls.allow_cancelling()
    signal.signal(signal.SIGTERM, _leave)
    logging.basicConfig(level=logging.INFO, handlers=[_HostLog()], format="%(message)s")
    threading.Thread(target=_serve_other_messages, daemon=True).start()
    try:
        for request in channel.receive(channel.MAIN_THREAD_CALLS):
            _answer(request)
    except _Terminated:
        pass
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    _plugin.unload()
    # Python would wait for ever for a thread that the plugin left running.
    timer = threading.Timer(EXIT_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


class _Terminated(BaseException):
    """Unwinds the main thread, so that the plugin is still unloaded."""


def _leave(*_: object) -> None:
    raise _Terminated


def _serve_other_messages() -> None:
    for message in channel.receive(channel.OTHER_MESSAGES):
        if "answer" in message:
            channel.deliver(message)
        elif "cancel" in message:
            calls.cancel(message["cancel"])
        else:
            threading.Thread(target=_answer, args=(message,), daemon=True).start()


def _answer(request: Json) -> None:
    process = os.getpid()
    try:
        method = getattr(_plugin, request["method"])
        result = calls.run(request, lambda: method(**request["params"]))
        reply = channel.encode({"id": request["id"], "result": result})
    except _Terminated:
        raise
    except BaseException as error:  # noqa: BLE001 - even `sys.exit` costs only this call
        reply = channel.encode({"id": request["id"], "error": failures.describe(error)})
    if os.getpid() != process:
        # The plugin forked, and its child has returned here.
        os._exit(0)
    channel.write(reply)


class _HostLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            channel.tell("log", level=record.levelno, text=self.format(record)[:8192])
        except Exception:  # noqa: BLE001 - logging never raises into its caller
            self.handleError(record)
