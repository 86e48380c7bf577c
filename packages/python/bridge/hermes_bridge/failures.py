"""Turns an exception into data, from which the host makes its message."""

from __future__ import annotations

import os
import sysconfig
import traceback

from .channel import Json

MAX_MESSAGE_LENGTH = 4000


def describe(error: BaseException) -> Json:
    message = traceback.format_exception_only(type(error), error)[-1].strip()
    failure: Json = {"message": message[:MAX_MESSAGE_LENGTH], **_location(error)}
    if isinstance(error, ImportError) and error.name:
        failure["module"] = error.name
        failure["isMissing"] = isinstance(error, ModuleNotFoundError)
    return failure


def _location(error: BaseException) -> Json:
    """The innermost frame of the traceback outside the bridge and the standard library."""
    if isinstance(error, SyntaxError) and error.filename:
        return {"file": error.filename, "line": error.lineno}
    library = sysconfig.get_path("stdlib") + os.sep
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        file = frame.f_code.co_filename
        is_standard_library = file.startswith(library) and "-packages" not in file
        if not file.startswith("<") and not is_standard_library:
            return {"file": file, "line": line}
    return {}
