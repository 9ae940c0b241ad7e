import math
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from jsonschema_rs import ValidationError as BrokenSchemaError

from ..chat import Tool
from ..core._values import TooDeepError, as_model, keys_of, to_plain
from ..core._wording import as_json, describe_value, escape_controls
from ..report import Issue, Path
from ._explain import explain
from ._schema import compile_parameters
from ._wording import choices, create_issue


@dataclass(frozen=True)
class ToolCallResult:
    """It is true if the call is valid."""

    data: dict[str, Any] | None
    """The call's own arguments, if it is valid."""

    issues: list[Issue]
    """Worded for the model, with paths inside the arguments."""

    @property
    def success(self) -> bool:
        return not self.issues

    def __bool__(self) -> bool:
        return self.success


def validate_tool_call(tools: Iterable[object], call: object) -> ToolCallResult:
    """Checks a call's arguments against its tool's parameters, and coerces and fills in nothing.

    Of the call, only the name and the arguments are needed. Raises `TypeError` if the parameters
    themselves are broken.
    """
    keys = keys_of(call)
    if keys is None:
        raise TypeError(f"expected a tool call, got {type(call).__name__}")
    known = [as_model(Tool, tool) for tool in tools]
    tool = next((each for each in known if each.name == keys.get("name")), None)
    if tool is None:
        return ToolCallResult(None, [_unknown_tool(known, keys.get("name"))])
    error = keys.get("argumentsError") or keys.get("arguments_error")
    issues = _check(tool, keys.get("arguments"), error)
    return ToolCallResult(None if issues else keys.get("arguments"), issues)


def _unknown_tool(tools: list[Tool], name: object) -> Issue:
    expected, received = choices(tool.name for tool in tools), describe_value(name)
    advice = f"expected {expected}" if tools else "there are no tools to call"
    detail = f"unknown tool {received}; {advice}"
    return create_issue("invalid_value", [], detail, expected=expected, received=received)


def _check(tool: Tool, arguments: object, error: str | None) -> list[Issue]:
    has_secrets = '"writeOnly":true' in as_json(tool.parameters)
    if error:
        # The error quotes the model's text, and so any secret in it.
        cause = "" if has_secrets else f" ({escape_controls(error)})"
        return [
            create_issue("invalid_json", [], f"send the arguments again as one JSON object{cause}")
        ]
    try:
        schema = compile_parameters(tool.parameters)
    except BrokenSchemaError as broken:
        reason = escape_controls(broken.message)
        raise TypeError(
            f"tool {describe_value(tool.name)} has broken parameters: {reason}"
        ) from broken
    try:
        plain = to_plain(arguments)
        if (overflow := _find_non_finite(plain)) is not None:
            expected = f"a finite number, no larger in size than {sys.float_info.max}"
            return [
                create_issue("out_of_range", overflow, f"expected {expected}", expected=expected)
            ]
        return explain(schema, plain, hides_values=has_secrets)
    except (TooDeepError, RecursionError):
        return [create_issue("limit_exceeded", [], "the arguments are too large or deep to check")]
    except UnicodeError:
        return [create_issue("invalid_format", [], "a string holds half of a surrogate pair")]


def _find_non_finite(value: object) -> Path | None:
    """The path to the first number that JSON cannot hold, such as the result of parsing `1e400`."""
    if isinstance(value, float):
        return None if math.isfinite(value) else []
    if not isinstance(value, dict | list):
        return None
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if (path := _find_non_finite(item)) is not None:
            return [key, *path]
    return None
