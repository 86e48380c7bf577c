"""config.yaml and .env. The host reads and edits them, and rewrites only what has changed."""

from __future__ import annotations

import copy
import os
from collections import deque
from pathlib import Path
from typing import Any, cast

from hermes_bridge import channel
from hermes_bridge.channel import Json
from hermes_constants import get_hermes_home

#: The latest configs that were handed out, each with a copy of what it held then.
_handed_out: deque[tuple[Json, Json]] = deque(maxlen=16)


def get_config_path() -> Path:
    return get_hermes_home() / "config.yaml"


def load_config() -> Json:
    config: Json = channel.ask("readConfig")
    _handed_out.appendleft((config, copy.deepcopy(config)))
    return config


load_config_readonly = load_config


def save_config(config: Json, **_: object) -> None:
    """Saves what the plugin has changed since it loaded this config, and keeps others' changes."""
    latest: Json = _handed_out[0][1] if _handed_out else {}
    before = next((held for given, held in _handed_out if given is config), None)
    channel.ask(
        "saveConfig",
        before=latest if before is None else before,
        after=config,
        # A map that the plugin built itself may be only a part of the config.
        mayRemove=before is not None,
    )
    _handed_out.appendleft((config, copy.deepcopy(config)))


def cfg_get(cfg: object, *keys: str, default: Any = None) -> Any:
    if not isinstance(cfg, dict):
        return default
    section = cast("Json", cfg)
    if not keys:
        return section
    value = section.get(keys[0], default)
    is_last = len(keys) == 1 or keys[0] not in section
    return value if is_last else cfg_get(value, *keys[1:], default=default)


def get_env_value(key: str) -> str | None:
    return os.environ.get(key)


def save_env_value(key: str, value: str) -> None:
    channel.ask("saveVariable", name=key, value=value)
    os.environ[key] = value
