"""Where the profiles are."""

from pathlib import Path

from hermes_constants import get_hermes_home


def _get_default_hermes_home() -> Path:  # pyright: ignore[reportUnusedFunction]
    home = get_hermes_home()
    return home.parent.parent if home.parent.name == "profiles" else home
