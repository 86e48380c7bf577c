"""Where the Hermes home is."""

import os
from pathlib import Path


def get_hermes_home() -> Path:
    return Path(os.environ["HERMES_HOME"])


def display_hermes_home() -> str:
    home = get_hermes_home()
    return f"~/{home.relative_to(Path.home())}" if home.is_relative_to(Path.home()) else str(home)
