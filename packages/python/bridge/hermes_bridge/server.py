"""Answers the host's calls.

Plugins keep objects that work only on the thread that created them, such as SQLite connections.
So a call runs on the main thread whenever that is idle, and only calls that overlap get threads.
"""

from __future__ import annotations

import logging
import os
import signal
import threading

from . import calls, channel, folders
from .plugin import Plugin

EXIT_SECONDS = 1

_plugin = Plugin()


def serve() -> None:
    channel.close_on_exec()
    calls.allow_cancelling()
    folders.follow_into_pools()
    signal.signal(signal.SIGTERM, _terminate)
    logging.basicConfig(level=logging.INFO, handlers=[_LogToHost()], format="%(message)s")
    threading.Thread(target=_serve_other_messages, daemon=True).start()
    try:
        for request in channel.receive(channel.MAIN_THREAD_CALLS):
            calls.answer(request, _plugin)
        # A SIGTERM may come just as the channel closes, and must not skip the unload.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    except calls.Terminated:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    _plugin.unload()
    # Python would wait forever for a thread that the plugin left running.
    timer = threading.Timer(EXIT_SECONDS, os._exit, [0])
    timer.daemon = True
    timer.start()


def _terminate(*_: object) -> None:
    raise calls.Terminated


def _serve_other_messages() -> None:
    for message in channel.receive(channel.OTHER_MESSAGES):
        if "reply" in message:
            channel.deliver(message)
        elif "cancel" in message:
            calls.cancel(message["cancel"])
        elif "within" in message:
            calls.deliver(message)
        else:
            threading.Thread(target=calls.answer, args=(message, _plugin), daemon=True).start()


class _LogToHost(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        try:
            channel.notify("log", level=record.levelno, text=self.format(record)[:8192])
        except Exception:  # noqa: BLE001 - logging never raises into its caller
            self.handleError(record)
