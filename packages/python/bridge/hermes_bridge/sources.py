"""Finds and parses a plugin's source files by following its imports. It runs none of them."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from .channel import Json


class Sources:
    def __init__(self, code: Json) -> None:
        if "folder" in code:
            folder = Path(code["folder"])
            # Plugins often put one of these on `sys.path` themselves.
            added = [Path(entry) for entry in sys.path if Path(entry).is_relative_to(folder)]
            self._roots = [folder, folder / "src", *added]
            self._package = None
            self._start = [folder / "__init__.py"]
        else:
            module: str = code["target"].partition(":")[0]
            self._roots = [Path(entry) for entry in sys.path]
            self._package = module.partition(".")[0]
            self._start = self.own_files(module)

    def own_files(self, module: str) -> list[Path]:
        """The plugin's files that importing this module would run."""
        if self._package not in (None, module.partition(".")[0]):
            return []
        for root in self._roots:
            if files := _files(root, module):
                return files
        return []

    def __iter__(self) -> Iterator[tuple[Path, ast.Module]]:
        # The list grows as imports are found.
        files = list(self._start)
        for file in files:
            try:
                tree = ast.parse(file.read_bytes(), str(file))
            except (SyntaxError, ValueError, OSError):
                # Loading the plugin reports this, if the file is needed.
                continue
            yield file, tree
            for node in ast.walk(tree):
                for imported in self._imported_files(node, file):
                    if imported not in files:
                        files.append(imported)

    def _imported_files(self, node: ast.AST, file: Path) -> Iterator[Path]:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from self.own_files(alias.name)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(file.parents):
            for alias in node.names:
                module = f"{node.module}.{alias.name}" if node.module else alias.name
                is_relative = node.level > 0
                yield from (
                    _files(file.parents[node.level - 1], module)
                    if is_relative
                    else self.own_files(module)
                )


def _files(root: Path, module: str) -> list[Path]:
    files: list[Path] = []
    for name in module.split("."):
        root /= name
        candidates = (root / "__init__.py", root.parent / f"{name}.py")
        files += [file for file in candidates if file.is_file()][:1]
    return files
