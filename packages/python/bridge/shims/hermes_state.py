"""Only what memory providers use. The Python Hermes's database of sessions is not here."""

from __future__ import annotations

import sqlite3


def apply_wal_with_fallback(conn: sqlite3.Connection, **_: object) -> str:
    """Turns on write-ahead logging where the file system allows it. Returns the journal mode."""
    try:
        return conn.execute("PRAGMA journal_mode = WAL").fetchone()[0]
    except sqlite3.OperationalError:
        return conn.execute("PRAGMA journal_mode").fetchone()[0]
