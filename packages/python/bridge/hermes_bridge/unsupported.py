"""The members of `ctx` that need the Python Hermes itself. Using one is reported by name."""

from __future__ import annotations

import dis
import re
from collections.abc import Callable
from types import FrameType
from typing import NoReturn

from .registry import Registration, Registry

REGISTRATIONS = (
    "register_approval_transport",
    "register_auxiliary_task",
    "register_browser_provider",
    "register_context_engine",
    "register_context_reference",
    "register_dashboard_auth_provider",
    "register_image_gen_provider",
    "register_platform",
    "register_platform_handler",
    "register_secret_source",
    "register_slack_action_handler",
    "register_transcription_provider",
    "register_tts_provider",
    "register_video_gen_provider",
    "register_web_search_provider",
)
SERVICES = ("call_mcp", "llm", "platform_actions", "subagent_lifecycle")

_MAY_GUARD = re.compile(
    r"hook|guard|middleware|redact|filter|policy|permission|transform|^register_h"
)


def is_unknown_registration(member: str, caller: FrameType) -> bool:
    """Whether a plugin is about to call a `register_` method that can safely do nothing here.

    A probe with `hasattr` or `getattr` must find nothing, so that the plugin uses its fallback.
    """
    is_probe = not dis.opname[caller.f_code.co_code[caller.f_lasti]].startswith("LOAD_")
    return member.startswith("register_") and not is_probe and not _MAY_GUARD.search(member)


def ignored_registration(registry: Registry, member: str) -> Callable[..., Registration]:
    """Accepts anything, so that the rest of the plugin's `register` still runs."""
    return lambda *_, **__: registry.add("unsupported", member)


class UnavailableService:
    """It is falsy and can be stored, but calling it or any of its methods raises."""

    def __init__(self, registry: Registry, member: str) -> None:
        self._registry = registry
        self._member = member

    def __bool__(self) -> bool:
        return False

    def __getattr__(self, name: str) -> UnavailableService:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> NoReturn:
        self._registry.add("unsupported", self._member)
        raise RuntimeError(f"ctx.{self._member} works only inside the Python Hermes")
