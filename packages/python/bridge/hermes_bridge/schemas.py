"""Repairs the loose JSON Schemas that the Python Hermes accepts and a model's API would not."""

from __future__ import annotations

from typing import cast

from .channel import Json

_TYPES = ("array", "boolean", "integer", "null", "number", "object", "string")
_SCHEMA_MAPS = ("properties", "$defs", "definitions")
_SCHEMA_LISTS = ("anyOf", "oneOf", "allOf")


def repair_parameters(parameters: object) -> Json:
    return {"properties": {}, **_repair(parameters), "type": "object"}


def _repair(schema: object) -> Json:
    if not isinstance(schema, dict):
        # A bare name, such as "string", stands for that type.
        return {"type": schema} if schema in _TYPES else {}
    repaired = dict(cast("Json", schema))
    for key, value in list(repaired.items()):
        if key in _SCHEMA_MAPS:
            items = cast("Json", value).items() if isinstance(value, dict) else ()
            repaired[key] = {name: _repair(item) for name, item in items}
        elif key in _SCHEMA_LISTS and isinstance(value, list):
            repaired[key] = [_repair(item) for item in cast("list[object]", value)]
        elif key in ("items", "additionalProperties") and not isinstance(value, (bool, list)):
            repaired[key] = _repair(value)
        elif key == "required" and not isinstance(value, (list, tuple)):
            del repaired[key]
    return repaired
