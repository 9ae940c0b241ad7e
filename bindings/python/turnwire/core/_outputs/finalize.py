"""Turns a streamed output into a finished one."""

import logging
from collections.abc import Callable
from typing import Any

from ...output import LLMOutput, LLMOutputPartial
from ...report import Path
from .._json import parse_json
from .._messages.arguments import is_rounded, long_numbers, try_parse_arguments
from .._values import to_plain
from .._wording import describe_value, format_path
from .errors import CompletionTooLongError, IncompleteToolCallError
from .reading import plain_output

_Warn = Callable[[str], object]


def finalize_llm_output_partial(partial: object, *, on_warning: _Warn | None = None) -> LLMOutput:
    """Parses the arguments of each tool call.

    Raises `IncompleteToolCallError`, or `CompletionTooLongError` if the limit left no text.
    A completion that was cut off, or a rounded number, goes to `on_warning` or else to the log.
    """
    warn = on_warning or logging.getLogger("turnwire").warning
    keys = LLMOutputPartial.model_validate(_with_nulls(plain_output(partial))).model_dump()
    for index, completion in enumerate(keys["completions"]):
        completion["tool_calls"] = [
            _finalize_call(call, ["completions", index, "toolCalls", slot], warn)
            for slot, call in enumerate(completion.get("tool_calls", ()))
            if call is not None
        ]
    output = LLMOutput.model_validate(keys)
    for index, finished in enumerate(output.completions):
        if finished.finish_reason != "length":
            continue
        cut_off = f"completions[{index}]: cut off by the token limit"
        if index == 0 and not finished.text:
            raise CompletionTooLongError(f"{cut_off} before any text; allow more output tokens")
        warn(f"{cut_off}; allow more output tokens")
    return output


def _with_nulls(output: Any) -> Any:
    """Puts back the nulls that a dump with `exclude_none` leaves out of a call."""
    for completion in _objects_in(output, "completions"):
        for call in _objects_in(completion, "toolCalls") + _objects_in(completion, "tool_calls"):
            call.setdefault("id", None)
            call.setdefault("function", None)
            if "arguments_raw" not in call:
                call.setdefault("argumentsRaw", None)
    return output


def _objects_in(parent: object, key: str) -> list[dict[str, Any]]:
    items = parent.get(key) if isinstance(parent, dict) else None
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _finalize_call(call: dict[str, Any], path: Path, warn: _Warn) -> dict[str, Any]:
    if call["id"] is None or call["function"] is None:
        raise IncompleteToolCallError("id" if call["id"] is None else "function", path)
    raw = call.pop("arguments_raw")
    parsed = try_parse_arguments(raw or "")
    if parsed is None:
        error = f"The arguments could not be read as a JSON object: {_parse_failure(raw)}"
        return call | {"arguments": {"__parse_error_raw_args": raw}, "parse_error": error}
    fractions = [
        each for each in long_numbers(parsed.get("arguments_text", "")) if not each.isdigit()
    ]
    if any(map(is_rounded, fractions)):
        warn(f"{format_path(path)}: a number in the arguments was rounded")
    return call | {"arguments": parsed["arguments"]}


def _parse_failure(text: str) -> str:
    try:
        return f"got {describe_value(to_plain(parse_json(text)))}"
    except ValueError as error:
        return str(error)
