"""What providers import from the module that drives them in the Python Hermes."""

import re

_RECALLED = re.compile(
    r"<\s*memory-context\s*>.*?</\s*memory-context\s*>"
    r"|</?\s*memory-context\s*>"
    r"|\[System note:\s*The following is recalled memory context[^\]]*\]\s*",
    re.IGNORECASE | re.DOTALL,
)


def sanitize_context(text: str) -> str:
    """Takes out the memories that the Python Hermes has put into a message."""
    return _RECALLED.sub("", text)
