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

#: The latest configs that the plugin loaded, each with a snapshot of what it held then.
_loaded: deque[tuple[Json, Json]] = deque(maxlen=16)


def get_config_path() -> Path:
    return get_hermes_home() / "config.yaml"


def load_config() -> Json:
    config: Json = channel.request("readConfig")
    _loaded.appendleft((config, copy.deepcopy(config)))
    return config


load_config_readonly = load_config


def read_user_config_raw(config_path: Path | None = None) -> Json:
    """The home's config with each `${VARIABLE}` as it is written, for writing it back."""
    if config_path is not None and Path(config_path) != get_config_path():
        raise ValueError(f"Only {get_config_path()} can be read this way")
    return channel.request("readRawConfig")


def save_config(config: Json, **_: object) -> None:
    """Saves what the plugin has changed since it loaded this config, and keeps others' changes."""
    latest: Json = _loaded[0][1] if _loaded else {}
    before = next((snapshot for loaded, snapshot in _loaded if loaded is config), None)
    channel.request(
        "saveConfig",
        before=latest if before is None else before,
        after=config,
        # A map that the plugin built itself may be only a part of the config.
        mayRemove=before is not None,
    )
    _loaded.appendleft((config, copy.deepcopy(config)))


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
    channel.request("saveVariable", name=key, value=value)
    os.environ[key] = value
