"""A plugin's lasting files, where later versions of the Python Hermes keep them."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from hermes_constants import get_hermes_home

if TYPE_CHECKING:
    from sqlite3 import Connection


def plugin_data_dir(name: str) -> Path:
    folder = get_hermes_home() / "plugin-data" / _plain_name(name)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def plugin_db(name: str, filename: str = "data.db") -> Connection:
    import sqlite3

    file = plugin_data_dir(name) / _plain_name(filename)
    database = sqlite3.connect(file, check_same_thread=False)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON")
    return database


def _plain_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise ValueError(f"{name!r} is not a name for storage. Use letters, digits and . _ -")
    return name
