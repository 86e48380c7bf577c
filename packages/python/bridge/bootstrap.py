"""Starts the bridge from source text, so that a bundled host needs no files beside it.

The host runs this with `SOURCES`, a map from each path in this folder to that file's text.
"""

from __future__ import annotations

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType


class SourceImporter:
    """Serves the bridge's modules, and the shims of Hermes's, ahead of anything installed."""

    def __init__(self, sources: dict[str, str]) -> None:
        self._sources = sources
        self._paths = {module_name(path): path for path in sources}

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        file = self._paths.get(name)
        if file is None:
            return None
        is_package = file.endswith("/__init__.py")
        return ModuleSpec(name, self, origin="<bridge>", is_package=is_package)  # pyright: ignore[reportArgumentType]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = self._paths[module.__name__]
        exec(compile(self._sources[file], f"<bridge>/{file}", "exec"), vars(module))


def module_name(path: str) -> str:
    name = path.removeprefix("shims/").removesuffix(".py").removesuffix("/__init__")
    return name.replace("/", ".")


sys.meta_path.insert(0, SourceImporter(globals().pop("SOURCES")))
importlib.import_module("hermes_bridge.server").serve()
