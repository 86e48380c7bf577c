"""Lines of JSON to and from the host, on descriptors of their own, so that printing is harmless."""

from __future__ import annotations

import itertools
import json
import math
import os
import queue
import threading
from collections.abc import Iterator, Mapping
from typing import Any, cast

Json = dict[str, Any]

MAIN_THREAD_CALLS = 3
OTHER_MESSAGES = 4
TO_HOST = 5
#: The host cannot hold a text that is twice as long.
MAX_MESSAGE_LENGTH = 250 * 2**20

_encode = json.JSONEncoder(
    default=str, allow_nan=False, ensure_ascii=False, separators=(",", ":")
).encode
_output = open(TO_HOST, "wb")  # noqa: SIM115 - it stays open as long as the process lives
_output_lock = threading.Lock()
_request_ids = itertools.count()
_waiting: dict[int, queue.SimpleQueue[Json]] = {}


def close_on_exec() -> None:
    """Stops programs that the plugin starts from inheriting the descriptors."""
    for descriptor in (MAIN_THREAD_CALLS, OTHER_MESSAGES, TO_HOST):
        os.set_inheritable(descriptor, False)


def receive(descriptor: int) -> Iterator[Json]:
    """Yields messages until the host closes the descriptor or dies."""
    try:
        with open(descriptor, "rb", closefd=False) as lines:
            for line in lines:
                if line.endswith(b"\n"):
                    yield json.loads(line.decode())
    except ConnectionError:
        return


def encode(message: Json) -> bytes:
    try:
        text = _encode(message)
    except (TypeError, ValueError):
        text = _encode(_as_json(message))
    if len(text) > MAX_MESSAGE_LENGTH:
        raise ValueError(f"The result is above the limit of {MAX_MESSAGE_LENGTH // 2**20} MB")
    # Half of a surrogate pair becomes the same escape that JSON has for it.
    return f"{text}\n".encode(errors="backslashreplace")


def _as_json(value: object) -> object:
    """Replaces what JSON cannot hold: keys that are not strings, NaN and infinity."""
    if isinstance(value, Mapping):
        items = cast("Mapping[object, object]", value).items()
        return {str(key): _as_json(item) for key, item in items}
    if isinstance(value, (list, tuple)):
        return [_as_json(item) for item in cast("list[object]", value)]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def write(line: bytes) -> None:
    with _output_lock:
        try:
            _output.write(line)
            _output.flush()
        except ConnectionError:
            # The host has died. The readers see that too, and end this process.
            return


def send(message: Json) -> None:
    write(encode(message))


def notify(topic: str, **fields: object) -> None:
    """Sends a message that needs no reply."""
    send({"topic": topic, **fields})


def request(topic: str, **fields: object) -> Any:
    """Asks the host to do something, and waits for the result."""
    request_id = next(_request_ids)
    replies = _waiting[request_id] = queue.SimpleQueue()
    try:
        notify(topic, request=request_id, **fields)
        reply = replies.get()
    finally:
        del _waiting[request_id]
    if "error" in reply:
        raise RuntimeError(reply["error"])
    return reply.get("result")


def deliver(reply: Json) -> None:
    """Hands the host's reply to the thread that asked, unless its call was cancelled."""
    replies = _waiting.get(reply["reply"])
    if replies is not None:
        replies.put(reply)
