"""The few of the Python Hermes's `utils` that memory providers use."""

from __future__ import annotations

import json
import os
import tempfile
from pathlib import Path
from typing import Any


def is_truthy_value(value: object, default: bool = False) -> bool:
    if isinstance(value, str):
        return value.strip().lower() in ("1", "true", "yes", "on")
    return default if value is None else bool(value)


def env_var_enabled(name: str, default: str = "") -> bool:
    return is_truthy_value(os.environ.get(name, default))


def atomic_json_write(
    path: Path | str, data: object, *, indent: int = 2, mode: int | None = None, **options: Any
) -> None:
    """Replaces the file that a path leads to. It keeps its mode, and a new one is private."""
    file = Path(path).resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    options.setdefault("ensure_ascii", False)
    text = json.dumps(data, indent=indent, **options)
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        new = Path(folder, file.name)
        with open(new, "w", encoding="utf-8") as output:
            output.write(text)
            output.flush()
            os.fsync(output.fileno())
        new.chmod(mode or (file.stat().st_mode if file.exists() else 0o600))
        new.replace(file)
