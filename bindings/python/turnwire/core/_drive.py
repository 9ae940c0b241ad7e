"""Runs one transformation over a sync or an async stream."""

from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable, Mapping
from inspect import isawaitable
from typing import Generic, TypeAlias, TypeVar

from pydantic import BaseModel

from ._values import validation_error

In = TypeVar("In")
Out = TypeVar("Out")

Source: TypeAlias = Iterable[In] | AsyncIterable[In]
Stream: TypeAlias = Generator[Out, None, None] | AsyncGenerator[Out, None]


class Transformer(Generic[In, Out]):
    """Turns the items of one stream into those of another. What it raises ends the stream."""

    done = False
    """Checked before each read. When true, the rest of the source is not read."""

    def push(self, item: In, /) -> Iterable[Out]:
        raise NotImplementedError

    def end(self) -> Iterable[Out]:
        """Called once the source has ended, or `done` is true."""
        return ()

    def fail(self, thrown: Exception, /) -> Iterable[Out]:
        """Called in place of `end` when the source raises."""
        raise thrown


def drive(source: Source[In], transformer: Transformer[In, Out]) -> Stream[Out]:
    """Lazy. A sync source gives a sync generator. Leaving early closes the source."""
    if isinstance(source, AsyncIterable):
        return _drive_async(source, transformer)
    _check_iterable(source)
    return _drive_sync(source, transformer)


def _check_iterable(source: object) -> None:
    """One record is iterable too, and would be read as a stream of its keys."""
    if isinstance(source, Iterable) and not isinstance(source, Mapping | BaseModel | str | bytes):
        return
    detail = f"expected a stream, got a value of type {type(source).__name__}"
    if isawaitable(source):
        detail += ": await it first"
    elif hasattr(source, "__enter__") or hasattr(source, "__aenter__"):
        detail += ": open it in a `with` statement first"
    raise validation_error("stream", [("invalid_type", (), detail)])


def _drive_sync(
    source: Iterable[In], transformer: Transformer[In, Out]
) -> Generator[Out, None, None]:
    iterator = iter(source)
    try:
        while not transformer.done:
            try:
                item = next(iterator)
            except StopIteration:
                break
            except Exception as thrown:
                yield from transformer.fail(thrown)
                return
            yield from transformer.push(item)
    finally:
        for each in _closable(iterator, source):
            if close := getattr(each, "close", None):
                close()
    yield from transformer.end()


async def _drive_async(
    source: AsyncIterable[In], transformer: Transformer[In, Out]
) -> AsyncGenerator[Out, None]:
    iterator = aiter(source)
    try:
        while not transformer.done:
            try:
                item = await anext(iterator)
            except StopAsyncIteration:
                break
            except Exception as thrown:
                for result in transformer.fail(thrown):
                    yield result
                return
            for result in transformer.push(item):
                yield result
    finally:
        for each in _closable(iterator, source):
            close = getattr(each, "aclose", None) or getattr(each, "close", None)
            if close and isawaitable(closing := close()):
                await closing
    for result in transformer.end():
        yield result


def _closable(iterator: object, source: object) -> list[object]:
    """An SDK's stream holds its connection apart from its iterator, so both are closed."""
    return [iterator] if iterator is source else [iterator, source]
