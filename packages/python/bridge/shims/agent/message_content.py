"""The text of a message's content."""

from __future__ import annotations

from typing import cast

from hermes_bridge.channel import Json


def flatten_message_text(content: object, *, sep: str = "\n") -> str:
    if isinstance(content, list):
        texts = map(flatten_message_text, cast("list[object]", content))
        return sep.join(filter(None, texts))
    if isinstance(content, dict):
        part = cast("Json", content)
        return flatten_message_text(part.get("text", part.get("content")), sep=sep)
    return "" if content is None else str(content)
