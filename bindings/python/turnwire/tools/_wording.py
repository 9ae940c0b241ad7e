"""What a schema asks for, in words for the model."""

from collections.abc import Callable, Iterable
from typing import Any

from ..core._wording import as_json, escape_controls, format_path
from ..report import Issue, IssueCode, Path

_MAX_CHOICES = 50
_TYPE_NAMES = {
    "array": "a list",
    "boolean": "a boolean",
    "integer": "an integer",
    "number": "a number",
    "object": "an object",
    "string": "a string",
}

EXPECTATIONS: dict[str, tuple[IssueCode, Callable[[Any], str]]] = {
    "const": ("invalid_value", as_json),
    "enum": ("invalid_value", lambda values: choices(values)),
    "minimum": ("out_of_range", lambda limit: f"at least {limit}"),
    "maximum": ("out_of_range", lambda limit: f"at most {limit}"),
    "exclusiveMinimum": ("out_of_range", lambda limit: f"more than {limit}"),
    "exclusiveMaximum": ("out_of_range", lambda limit: f"less than {limit}"),
    "multipleOf": ("out_of_range", lambda factor: f"a multiple of {factor}"),
    "minLength": ("out_of_range", lambda limit: f"at least {count(limit, 'character')}"),
    "maxLength": ("out_of_range", lambda limit: f"at most {count(limit, 'character')}"),
    "minItems": ("out_of_range", lambda limit: f"at least {count(limit, 'item')}"),
    "maxItems": ("out_of_range", lambda limit: f"at most {count(limit, 'item')}"),
    "minProperties": ("out_of_range", lambda limit: f"at least {count(limit, 'key')}"),
    "maxProperties": ("out_of_range", lambda limit: f"at most {count(limit, 'key')}"),
    "format": ("invalid_format", lambda name: f"a string in the format {as_json(name)}"),
    "pattern": ("invalid_format", lambda text: f"a string that matches /{escape_controls(text)}/"),
    "uniqueItems": ("invalid_value", lambda _: "items that all differ"),
}
"""For each keyword that judges a value as a whole: its code, and what would have satisfied it."""


def create_issue(code: IssueCode, path: Path, detail: str, **words: str | None) -> Issue:
    message = f"{format_path(path)}: {detail}" if path else detail
    return Issue.model_validate(
        {"code": code, "path": path, "message": message, "detail": detail, **words}
    )


def describe_schemas(*schemas: dict[str, Any]) -> str | None:
    """What any of the schemas asks for, in a few words, if their values or types say so."""
    words: list[str] = []
    for schema in schemas:
        values, types = allowed_values(schema), schema.get("type", [])
        names = [
            _TYPE_NAMES.get(name, name) for name in ([types] if isinstance(types, str) else types)
        ]
        words += names if values is None else map(as_json, values)
    return _either(words) if words else None


def allowed_values(schema: dict[str, Any]) -> list[Any] | None:
    return [schema["const"]] if "const" in schema else schema.get("enum")


def choices(values: Iterable[object]) -> str:
    """Values in full, since the model must be able to copy one."""
    return _either(map(as_json, values))


def count(amount: int, noun: str) -> str:
    return f"{amount} {noun}{'' if amount == 1 else 's'}"


def _either(words: Iterable[str]) -> str:
    shown = [*dict.fromkeys(words)] or ["nothing"]
    if len(shown) > _MAX_CHOICES:
        shown[_MAX_CHOICES:] = [f"{len(shown) - _MAX_CHOICES} more"]
    *others, last = shown
    return f"{', '.join(others)} or {last}" if others else last
