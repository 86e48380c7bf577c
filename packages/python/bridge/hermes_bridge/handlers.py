"""How each kind of a plugin's functions is called."""

from __future__ import annotations

import inspect
import logging
from collections.abc import Callable
from typing import Any, NamedTuple, cast

from . import schemas, tasks
from .channel import Json

Handler = Callable[..., Any]

MAX_OUTPUT_LENGTH = 16 * 2**20


class Callback:
    """A function that gets only the keywords which it names, or all if it has `**kwargs`."""

    def __init__(self, function: Handler) -> None:
        self._function = function
        self._names: set[str] | None = None
        try:
            parameters = inspect.signature(function).parameters.values()
        except ValueError:
            # A function that is written in C may have no signature.
            return
        if all(parameter.kind is not parameter.VAR_KEYWORD for parameter in parameters):
            self._names = {
                parameter.name
                for parameter in parameters
                if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY)
            }

    def __call__(self, keywords: Json) -> object:
        return tasks.resolve(self.start(keywords))

    def start(self, keywords: Json) -> object:
        """Calls the function, and does not await what it returns."""
        if self._names is not None:
            keywords = {name: keywords[name] for name in self._names if name in keywords}
        return self._function(**keywords)


def limited(output: str) -> str:
    """Refuses a tool's or a command's output that no model and no person could read."""
    if len(output) > MAX_OUTPUT_LENGTH:
        raise ValueError(f"The result is above the limit of {MAX_OUTPUT_LENGTH // 2**20} MB")
    return output


def unwrap_schema(schema: Json) -> Json:
    """A schema is a whole function description, which some plugins wrap as OpenAI's API does."""
    return schema.get("function", schema)


def describe_tool(schema: Json, description: str = "") -> Json:
    function = unwrap_schema(schema)
    return {
        "description": str(function.get("description") or description),
        "parameters": schemas.repair_parameters(function.get("parameters")),
    }


def is_available(check: Callable[[], object]) -> bool:
    try:
        return bool(check())
    except Exception:
        logging.getLogger(__name__).exception("A tool's check failed, so the tool is hidden")
        return False


def run_tool(handler: Handler, args: Json, keywords: Json) -> object:
    result: object = tasks.resolve(handler(args, **keywords))
    if isinstance(result, str):
        return limited(result)
    fields = cast("Json", result) if isinstance(result, dict) else {}
    if fields.get("_multimodal") is True and isinstance(fields.get("content"), list):
        return fields
    raise TypeError(f"A tool must return a string, and this one returned {result!r:.80}")


class CliCommand(NamedTuple):
    set_up: Handler
    handler: Handler | None
    description: str

    def run(self, invoked_as: str, argv: list[str]) -> int:
        """Returns the exit code."""
        import argparse
        import sys

        formatter = argparse.RawDescriptionHelpFormatter
        parser = argparse.ArgumentParser(
            invoked_as, description=self.description, formatter_class=formatter
        )
        self.set_up(parser)
        if self.handler is not None:
            parser.set_defaults(func=self.handler)
        try:
            args = parser.parse_args(argv)
            code = tasks.resolve(args.func(args)) if "func" in args else parser.print_help()
        except SystemExit as stop:
            code = stop.code
            if isinstance(code, str):
                print(code, file=sys.stderr)
                return 1
        return int(code) if isinstance(code, int) else 0
