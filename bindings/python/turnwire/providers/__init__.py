"""Detects and translates the providers' formats. Each format also has a module of its own.

These are the TypeScript converters, run in an embedded engine. They need `turnwire[providers]`.
"""

from ..core import lint_context, repair_context
from ._options import FormatName
from ._results import ReadRequest, WrittenRequest, WrittenResponse
from ._translate import (
    detect_format,
    translate_request,
    translate_response,
    translate_stream,
)

__all__ = [
    "FormatName",
    "ReadRequest",
    "WrittenRequest",
    "WrittenResponse",
    "detect_format",
    "lint_context",
    "repair_context",
    "translate_request",
    "translate_response",
    "translate_stream",
]
