"""Python's values as the JSON text that the engine reads."""

import re
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from io import IOBase
from json import JSONEncoder
from typing import Any

from pydantic import BaseModel
from pydantic.alias_generators import to_camel
from pydantic_core import to_jsonable_python

from ..core._mistakes import describe_mistake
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

_BYTES = (bytes, bytearray, memoryview)
_STRING_OR_CONSTANT = re.compile(r'"(?:[^"\\]++|\\.)*+"|(Infinity|NaN)')


class NotJsonError(ValueError):
    def __init__(self, path: Path, value: object) -> None:
        super().__init__(f"expected JSON data, got {_describe(value)}")
        self.path = path


def _describe(value: object) -> str:
    if isinstance(value, float):
        return str(value)
    if isinstance(value, int):
        return f"an integer past Python's limit of {sys.get_int_max_str_digits()} digits"
    if isinstance(value, Exception):
        return f"the exception {type(value).__name__}, which holds no provider's response"
    if isinstance(value, _BYTES):
        return f"a value of type {type(value).__name__}: pass text, base64 text or parsed JSON"
    return describe_mistake(value, "pass its json(), and its status_code as `status`")


class Encoder:
    def __init__(self, dump_model: Callable[[BaseModel], object], *, takes_bytes: bool) -> None:
        self._dump_model = dump_model
        self._takes_bytes = takes_bytes
        self._encode_any = JSONEncoder(default=self._simplify, separators=(",", ":")).encode

    def encode(self, value: object) -> str:
        try:
            return self._encode(value)
        except (TypeError, ValueError):
            raise self._find_fault(value, []) from None

    def _encode(self, value: object) -> str:
        text = self._encode_any(value)
        if "Infinity" in text or "NaN" in text:
            return _STRING_OR_CONSTANT.sub(_write_constant, text)
        return text

    def _simplify(self, value: object) -> object:
        if isinstance(value, BaseModel):
            return self._dump_model(value)
        if isinstance(value, _BYTES):
            if not self._takes_bytes:
                raise TypeError
            return b64encode(value).decode()
        if (keys := keys_of(value)) is not None:
            return dict(keys)
        # A file is iterable too, and would be sent as a list of its lines.
        if isinstance(value, IOBase):
            raise TypeError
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


def _write_constant(token: re.Match[str]) -> str:
    """A model's `1e400` is read as infinite, and its call must be able to go back."""
    if token[1] == "NaN":
        raise ValueError
    return "1e999" if token[1] else token[0]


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


def _dump_whole(model: BaseModel) -> dict[str, object]:
    return model.model_dump(by_alias=True)


encode = Encoder(_dump_whole, takes_bytes=False).encode
"""For Turnwire's own types, as models or as dicts. Bytes there may be text, or base64 already."""

_encode_body = Encoder(_dump_as_sent, takes_bytes=True).encode
_encode_options = Encoder(_dump_whole, takes_bytes=True).encode


def encode_body(body: object) -> str:
    """For a provider's body or event, as an SDK's object or as a dict."""
    # Bytes inside a body are base64, but these are a body that was never parsed.
    if isinstance(body, _BYTES):
        raise NotJsonError([], body)
    return _encode_body(body)


def encode_options(options: Mapping[str, Any]) -> str:
    """`from_` becomes `from`, and None stands for an option that is not given."""
    given = ((name, value) for name, value in options.items() if value is not None)
    return _encode_options({to_camel(name.removesuffix("_")): value for name, value in given})
