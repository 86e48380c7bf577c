"""Finds a plugin's parts and missing imports in its source text, without running it."""

from __future__ import annotations

import ast
import importlib
import importlib.util
import sys
from collections.abc import Iterator

from . import unsupported
from .channel import Json
from .sources import Sources

#: For each method of `ctx`, the kind of part that it adds and the keyword that names the part.
_PARTS = {
    "register_tool": ("tool", "name"),
    "register_hook": ("hook", "hook_name"),
    "register_middleware": ("middleware", "kind"),
    "register_command": ("command", "name"),
    "register_cli_command": ("cli", "name"),
    "register_skill": ("skill", "name"),
    "register_system_prompt_section": ("section", "id"),
}
#: Each of these exists on only some operating systems, and no package adds it.
_PLATFORM_MODULES = ("fcntl", "grp", "msvcrt", "pwd", "resource", "termios", "winreg", "winsound")


def list_parts(code: Json) -> list[Json]:
    """A part has no `name` unless that is a string literal in the source."""
    parts: list[Json] = []
    for _, tree in Sources(code):
        for node in ast.walk(tree):
            part = _part(node)
            if part is not None and part not in parts:
                parts.append(part)
    return parts


def _part(node: ast.AST) -> Json | None:
    if isinstance(node, ast.Attribute):
        is_on_context = ast.unparse(node.value).endswith(("ctx", "context"))
        is_service = is_on_context and node.attr in unsupported.SERVICES
        if is_service or node.attr in unsupported.REGISTRATIONS:
            return {"kind": "unsupported", "name": node.attr}
    elif isinstance(node, ast.Call) and (method := getattr(node.func, "attr", "")) in _PARTS:
        kind, keyword = _PARTS[method]
        name = _string_argument(node, keyword)
        return {"kind": kind, "name": name} if name else {"kind": kind}
    return None


def _string_argument(call: ast.Call, keyword: str) -> str | None:
    given = call.args[:1] or [each.value for each in call.keywords if each.arg == keyword]
    values = (node.value for node in given if isinstance(node, ast.Constant))
    return next((value for value in values if isinstance(value, str)), None)


def list_missing_imports(code: Json) -> list[Json]:
    """The imports that would fail, including those in functions that have not run yet."""
    sources = Sources(code)
    missing: dict[str, Json] = {}
    for file, tree in sources:
        for module, line in _missing_below(tree, sources):
            missing.setdefault(module, {"module": module, "file": str(file), "line": line})
    return list(missing.values())


def _missing_below(node: ast.AST, sources: Sources) -> Iterator[tuple[str, int]]:
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        children = list(node.orelse)
    elif isinstance(node, ast.Try) and _has_working_import(node.body, sources):
        # The handlers hold the fallback, which is not needed.
        children = [child for child in children if not isinstance(child, ast.ExceptHandler)]
    for name in _imported_names(node):
        module = _first_missing(name, sources)
        if module is not None:
            yield module, getattr(node, "lineno", 1)
    for child in children:
        yield from _missing_below(child, sources)


def _has_working_import(body: list[ast.stmt], sources: Sources) -> bool:
    names = [name for statement in body for name in _imported_names(statement)]
    return bool(names) and all(_first_missing(name, sources) is None for name in names)


def _imported_names(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.level == 0:
        return [f"{node.module}.{alias.name}".removesuffix(".*") for alias in node.names]
    if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(
        ("import_module", "__import__")
    ):
        name = _string_argument(node, "name")
        return [name] if name and not name.startswith(".") else []
    return []


def _first_missing(name: str, sources: Sources) -> str | None:
    package = name.partition(".")[0]
    if package in _PLATFORM_MODULES or sources.own_files(name):
        return None
    loaded = sys.modules.get(package)
    spec = getattr(loaded, "__spec__", None) if loaded else importlib.util.find_spec(package)
    if spec is not None and spec.origin == "<bridge>":
        return _missing_from_shims(name)
    return None if loaded or spec else package


def _missing_from_shims(name: str) -> str | None:
    package, *members = name.split(".")
    found: object = importlib.import_module(package)
    for member in members:
        package += f".{member}"
        if hasattr(found, member):
            found = getattr(found, member)
        elif hasattr(found, "__path__") and importlib.util.find_spec(package) is not None:
            found = importlib.import_module(package)
        else:
            return package
    return None
