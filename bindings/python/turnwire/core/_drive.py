"""Runs one transformation over a sync or an async stream."""

from collections.abc import AsyncGenerator, AsyncIterable, Coroutine, Generator, Iterable, Mapping
from inspect import isawaitable
from typing import Any, Generic, TypeAlias, TypeVar, cast

from pydantic import BaseModel

from ._mistakes import describe_mistake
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
        return _AsyncStream(source, transformer)
    _check_iterable(source)
    stream = _drive_sync(source, transformer)
    next(stream)
    return stream


def _check_iterable(source: object) -> None:
    """One record is iterable too, and would be read as a stream of its keys."""
    if isinstance(source, Iterable) and not isinstance(source, Mapping | BaseModel | str | bytes):
        return
    got = describe_mistake(source, "give its iter_bytes() or aiter_bytes() to from_sse")
    raise validation_error("stream", [("invalid_type", (), f"expected a stream, got {got}")])


def _drive_sync(
    source: Iterable[In], transformer: Transformer[In, Out]
) -> Generator[Out, None, None]:
    iterator = iter(source)
    try:
        # `drive` takes this item, since a generator that has not started skips `finally`.
        yield cast(Out, None)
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
            await _close(each)
    for result in transformer.end():
        yield result


class _AsyncStream(AsyncGenerator[Out, None]):
    """As `_drive_async`, but it also closes a source that was never read."""

    def __init__(self, source: AsyncIterable[In], transformer: Transformer[In, Out]) -> None:
        self._items = _drive_async(source, transformer)
        self._unread: object = source

    def __anext__(self) -> Coroutine[Any, Any, Out]:
        return self.asend(None)

    async def asend(self, value: None, /) -> Out:
        # This runs only once it is awaited, so a read that is cancelled before then is no read.
        self._unread = None
        return await self._items.asend(value)

    async def athrow(self, *thrown: Any) -> Out:
        await self._close_unread()
        return await self._items.athrow(*thrown)

    async def aclose(self) -> None:
        await self._items.aclose()
        await self._close_unread()

    async def _close_unread(self) -> None:
        unread, self._unread = self._unread, None
        await _close(unread)


async def _close(source: object) -> None:
    close = getattr(source, "aclose", None) or getattr(source, "close", None)
    if close and isawaitable(closing := close()):
        await closing


def _closable(iterator: object, source: object) -> list[object]:
    """An SDK's stream holds its connection apart from its iterator, so both are closed."""
    return [iterator] if iterator is source else [iterator, source]
