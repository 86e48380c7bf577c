"""Keeps a provider that uploads files away from those that hold credentials."""

import re
from pathlib import Path

_ENV_FILE = re.compile(r"\.envrc|\.env(\.(?!example$|sample$|template$).+)?", re.IGNORECASE)
_CREDENTIALS = re.compile(
    r"auth\.(json|lock)|\.anthropic_oauth\.json|google_oauth\.json"
    r"|webhook_subscriptions\.json|bws_cache\.json"
)


def raise_if_read_blocked(path: str) -> None:
    file = Path(path).expanduser().resolve()
    is_private = _ENV_FILE.fullmatch(file.name) or _CREDENTIALS.fullmatch(file.name)
    if is_private or {"mcp-tokens", ".hub"} & set(file.parts):
        raise ValueError(f"{path} may hold credentials, so it is not read")
