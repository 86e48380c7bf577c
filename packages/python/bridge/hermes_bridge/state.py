"""`ctx.state`, in the file and under the lock that the Python Hermes uses, so both can share it."""

from __future__ import annotations

import json
import os
import re
import sys
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast

from .channel import Json

_KEY = re.compile(r"(?!.*\.\.)[A-Za-z0-9][\w.:-]{0,127}", re.ASCII)


class State:
    quota_bytes = 10 * 2**20

    def __init__(self, folder: Path) -> None:
        self.data_dir = folder
        self.path = folder / "state.json"

    def get(self, key: str, default: Any = None) -> Any:
        _check_key(key)
        return self._read().get(key, default)

    def set(self, key: str, value: Any) -> None:
        _check_key(key)
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _locked(self.data_dir / ".state.json.lock"):
            values = {**self._read(), key: value}
            try:
                content = json.dumps(values, ensure_ascii=False, indent=2).encode()
            except TypeError as error:
                raise ValueError(f"The value of {key!r} cannot be stored as JSON") from error
            if len(content) > self.quota_bytes:
                raise ValueError(f"{self.path} would be above its limit of 10 MB")
            self._replace(content)

    def _read(self) -> Json:
        try:
            values = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {}
        except ValueError as error:
            raise RuntimeError(f"{self.path} is not JSON ({error}). Fix or remove it") from error
        if not isinstance(values, dict):
            raise RuntimeError(f"{self.path} does not hold a JSON object. Fix or remove it")
        return cast("Json", values)

    def _replace(self, content: bytes) -> None:
        temporary = self.data_dir / ".state.json.new"
        with open(temporary, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(self.path)


def _check_key(key: object) -> None:
    if not isinstance(key, str) or not _KEY.fullmatch(key):
        raise ValueError(f"{key!r} is not a key for state. Use letters, digits and _ . : -")


@contextmanager
def _locked(path: Path) -> Generator[None]:
    """Excludes other threads and processes. Closing the file releases the lock."""
    with open(path, "ab") as file:
        if sys.platform == "win32":
            import msvcrt

            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
