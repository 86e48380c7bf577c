"""The two ways to format a tool's result. Hermes's live registry has no shim."""

import json


def tool_error(message: object, **extra: object) -> str:
    return tool_result({"error": str(message), **extra})


def tool_result(data: object = None, **kwargs: object) -> str:
    return json.dumps(kwargs if data is None else data, ensure_ascii=False)
