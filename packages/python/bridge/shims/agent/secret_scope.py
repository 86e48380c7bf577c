"""Secrets come from the environment, which holds the home's .env too."""

from __future__ import annotations

import os


def get_secret(name: str, default: str | None = None) -> str | None:
    return os.environ.get(name, default)


def is_multiplex_active() -> bool:
    """A process here never serves more than one profile."""
    return False
