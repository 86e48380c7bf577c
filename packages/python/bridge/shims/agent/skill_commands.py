"""The Python Hermes wraps a message that invokes a skill. No host here does."""

from __future__ import annotations


def extract_user_instruction_from_skill_message(content: object) -> str | None:
    return content if isinstance(content, str) else None
