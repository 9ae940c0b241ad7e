"""Calls and streams in the engine, with its errors raised as Python's."""

from base64 import b64decode
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from itertools import count
from operator import getitem
from typing import Any, TypeAlias, TypeVar
from weakref import finalize

from pydantic import ValidationError
from pydantic.alias_generators import to_snake

from ..core._drive import Transformer
from ..core._values import TooDeepError, validation_error
from . import runtime
from .encoding import NotJsonError, encode, encode_options

Out = TypeVar("Out")
Encode: TypeAlias = Callable[[object], str]

_ids = count()


def call(
    name: str,
    value: object,
    options: Mapping[str, Any],
    *,
    format: str | None = None,
    encode_value: Encode = encode,
) -> Any:
    """The result of a public TypeScript function, as plain data."""
    try:
        texts = encode_value(value), encode_options(options)
        answer = runtime.run("call", name, format or "", *texts)
    except (NotJsonError, RecursionError) as error:
        raise _refusal(name, error) from None
    _raise_error_in(name, answer)
    for *path, key in answer["bytes"]:
        holder = reduce(getitem, path, answer["result"])
        holder[key] = b64decode(holder[key])
    return answer.get("result")


class EngineStream(Transformer[object, Out]):
    """The state of one stream lives in the engine for as long as this object does."""

    def __init__(
        self,
        name: str,
        format: str | None,
        options: Mapping[str, Any],
        encode_item: Encode,
        read_item: Callable[[Any], Out],
        callbacks: Mapping[str, Callable[[Any], object]] | None = None,
    ) -> None:
        self._name = name
        self._encode_item = encode_item
        self._read_item = read_item
        self._callbacks = callbacks or {}
        self._position = -1
        self._id = next(_ids)
        finalize(self, runtime.drop, self._id)
        try:
            texts = encode_options(options), encode(list(self._callbacks))
            answer = runtime.run("open", self._id, name, format or "", *texts)
        except (NotJsonError, RecursionError) as error:
            raise _refusal(name, error) from None
        _raise_error_in(name, answer)

    def push(self, item: object, /) -> Iterator[Out]:
        self._position += 1
        return self._step("push", item, self._encode_item)

    def end(self) -> Iterator[Out]:
        return self._step("end", None, encode)

    def end_with_error(self, thrown: object) -> Iterator[Out]:
        """`thrown` is the text for the client, or an error as an SDK throws it in TypeScript."""
        return self._step("fail", thrown, encode)

    def _step(self, method: str, value: object, encode_value: Encode) -> Iterator[Out]:
        """What came before an error is delivered before it is raised."""
        try:
            answer = runtime.run("step", self._id, method, encode_value(value))
        except (NotJsonError, RecursionError) as error:
            raise _refusal(self._name, error, self._position) from None
        self.done = "done" in answer
        for callback, argument in answer.get("calls", ()):
            self._callbacks[callback](argument)
        yield from self._read_items(answer["items"])
        _raise_error_in(self._name, answer)

    def _read_items(self, items: Iterable[Any]) -> Iterable[Out]:
        return map(self._read_item, items)


def _raise_error_in(name: str, answer: dict[str, Any]) -> None:
    if "issues" in answer:
        issues = ((each["code"], each["path"], each["detail"]) for each in answer["issues"])
        raise validation_error(to_snake(name), issues)
    if "typeError" in answer:
        raise TypeError(answer["typeError"])


def _refusal(name: str, error: NotJsonError | RecursionError, *position: int) -> ValidationError:
    """For a value that never reached the converters, or that is too deep for the engine."""
    if isinstance(error, NotJsonError):
        issue = "invalid_type", [*position, *error.path], str(error)
    else:
        issue = "limit_exceeded", [*position], str(TooDeepError())
    return validation_error(to_snake(name), [issue])
