"""Imports a plugin under the name that the Python Hermes would give it."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from functools import reduce
from importlib import machinery
from types import CodeType, ModuleType

from .channel import Json


class _UncachedLoader(machinery.SourceFileLoader):
    """Cached bytecode would litter the plugin's folder, and can hide an edit from a reload."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True)


def import_plugin(code: Json) -> object:
    """`code` has a `folder` and its `module` name, or the `target` of an entry point."""
    if "folder" in code:
        return _import_folder(code["folder"], code["module"])
    module, _, attributes = code["target"].partition(":")
    names = filter(None, attributes.split("."))
    return reduce(getattr, names, importlib.import_module(module))


def _import_folder(folder: str, name: str) -> ModuleType:
    _skip_bytecode_below(folder)
    parent_name, _, child_name = name.partition(".")
    parent = importlib.util.module_from_spec(
        machinery.ModuleSpec(parent_name, None, is_package=True)
    )
    sys.modules[parent_name] = parent

    file = os.path.join(folder, "__init__.py")
    loader = _UncachedLoader(name, file)
    spec = machinery.ModuleSpec(name, loader, origin=file, is_package=True)
    spec.has_location = True
    spec.submodule_search_locations = [folder]
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    setattr(parent, child_name, module)
    if parent_name == "_hermes_user_memory":
        # A copy of one of the Python Hermes's own providers imports itself by its name there.
        sys.modules[f"plugins.memory.{child_name}"] = module
    loader.exec_module(module)
    return module


def _skip_bytecode_below(folder: str) -> None:
    make_finder = machinery.FileFinder.path_hook(
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (_UncachedLoader, machinery.SOURCE_SUFFIXES),
        (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
    )
    inside = os.path.join(os.path.realpath(folder), "")

    def finder_for(path: str) -> machinery.FileFinder:
        real = os.path.join(os.path.realpath(path), "")
        if not real.startswith(inside) or "site-packages" in real[len(inside) :]:
            raise ImportError(path)
        return make_finder(path)  # pyright: ignore[reportReturnType]

    sys.path_hooks.insert(0, finder_for)
