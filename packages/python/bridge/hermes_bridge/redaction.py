"""`ctx.register_redaction_patterns`, as callbacks of the hooks that transform text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any, cast

from .channel import Json

MASK = "[redacted]"


class Redactor:
    def __init__(self, patterns: Iterable[str]) -> None:
        self.patterns = [re.compile(pattern) for pattern in patterns]

    def transform_llm_output(self, response_text: str) -> str:
        return self._redact(response_text)

    def transform_tool_result(self, result: str) -> str | None:
        try:
            value = json.loads(result)
        except ValueError:
            return self._redact(result)
        # In the JSON text itself, a match could end inside an escape or run past a quote.
        redacted = self._redact(value)
        return None if redacted == value else json.dumps(redacted, ensure_ascii=False)

    def _redact(self, value: object) -> Any:
        if isinstance(value, list):
            return [self._redact(item) for item in cast("list[object]", value)]
        if isinstance(value, dict):
            items = cast("Json", value).items()
            return {self._redact(key): self._redact(item) for key, item in items}
        if isinstance(value, str):
            for pattern in self.patterns:
                value = pattern.sub(MASK, value)
        return value
