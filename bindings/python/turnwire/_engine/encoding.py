"""Python's values as the JSON text that the engine reads."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from json import JSONEncoder
from typing import Any

from pydantic import BaseModel
from pydantic.alias_generators import to_camel
from pydantic_core import to_jsonable_python

from ..core._values import keys_of
from ..report import Path

_ADDED_BY_SDKS = {
    "automatic_function_calling_history",
    "parsed",
    "parsed_arguments",
    "parsed_output",
    "sdk_http_response",
    "snapshot",
}
"""Attributes that the vendors' SDKs put on their objects, and that no provider sent."""


class NotJsonError(ValueError):
    def __init__(self, path: Path, value: object) -> None:
        got = value if isinstance(value, float) else f"a value of type {type(value).__name__}"
        super().__init__(f"expected JSON data, got {got}")
        self.path = path


class Encoder:
    def __init__(self, dump_model: Callable[[BaseModel], object]) -> None:
        self._dump_model = dump_model
        self._encode = JSONEncoder(
            default=self._simplify, allow_nan=False, separators=(",", ":")
        ).encode

    def encode(self, value: object) -> str:
        try:
            return self._encode(value)
        except (TypeError, ValueError):
            raise self._find_fault(value, []) from None

    def _simplify(self, value: object) -> object:
        if isinstance(value, BaseModel):
            return self._dump_model(value)
        if isinstance(value, bytes | bytearray | memoryview):
            return b64encode(value).decode()
        if (keys := keys_of(value)) is not None:
            return dict(keys)
        return list(value) if isinstance(value, Iterable) else to_jsonable_python(value)

    def _find_fault(self, value: object, path: Path) -> NotJsonError:
        """Python's encoder does not say where it failed. A cycle ends in `RecursionError`."""
        plain = self._dump_model(value) if isinstance(value, BaseModel) else value
        items = (
            enumerate(plain) if isinstance(plain, list | tuple) else (keys_of(plain) or {}).items()
        )
        for key, item in items:
            try:
                self._encode(item)
            except (TypeError, ValueError):
                return self._find_fault(item, [*path, key])
        return NotJsonError(path, value)


def _dump_as_sent(model: BaseModel) -> dict[str, object]:
    """An SDK's object by its wire names, and without its defaults."""
    names, given = _wire_names(type(model)), model.model_fields_set
    keys = {
        names[name]: item for name, item in vars(model).items() if name in given and name in names
    }
    return keys | extra if (extra := model.model_extra) else keys


@cache
def _wire_names(model: type[BaseModel]) -> dict[str, str]:
    fields = model.model_fields.items()
    return {name: field.alias or name for name, field in fields if name not in _ADDED_BY_SDKS}


encode = Encoder(lambda model: model.model_dump(by_alias=True)).encode
"""For Turnwire's own types, as models or as dicts."""

_encode_body = Encoder(_dump_as_sent).encode


def encode_body(body: object) -> str:
    """For a provider's body or event, as an SDK's object or as a dict."""
    # Bytes inside a body are base64, but these are a body that was never parsed.
    if isinstance(body, bytes):
        raise NotJsonError([], body)
    return _encode_body(body)


def encode_options(options: Mapping[str, Any]) -> str:
    """`from_` becomes `from`, and None stands for an option that is not given."""
    given = ((name, value) for name, value in options.items() if value is not None)
    return encode({to_camel(name.removesuffix("_")): value for name, value in given})
