"""The Python Hermes installs its own features' packages on demand. Nothing is installed here."""

from __future__ import annotations


class FeatureUnavailable(RuntimeError):
    def __init__(self, feature: str, missing: tuple[str, ...], reason: str) -> None:
        super().__init__(f"{feature} is not available: {reason}")
        self.feature, self.missing, self.reason = feature, missing, reason


def ensure(feature: str, *, prompt: bool = True) -> None:
    """Returns at once. If a package is missing, the import that follows says how to add it."""
