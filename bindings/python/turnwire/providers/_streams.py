"""The streams that carry one reply. Each ends with an error of its own if its source raises."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from .._engine import Encode, EngineStream
from .._engine.encoding import encode_body
from ..chat import StreamDelta, StreamDeltaAdapter, WholePartAdapter
from ..core._streams.errors import report_thrown
from ..core._streams.text import ends_in_half_a_pair, join_surrogates
from ..report import Loss
from ._sdk_errors import http_status, provider_error
from ._sdks import last_chunk, provider_events

Out = TypeVar("Out")


class ReplyStream(EngineStream[Out]):
    def __init__(
        self,
        name: str,
        format: str | None,
        options: Mapping[str, Any],
        encode_item: Encode,
        read_item: Callable[[Any], Out],
    ) -> None:
        data = dict(options)
        self._on_error = data.pop("on_error", None)
        callbacks: dict[str, Callable[[Any], object]] = {}
        if on_loss := data.pop("on_loss", None):
            callbacks["onLoss"] = lambda loss: on_loss(Loss.model_validate(loss))
        if on_part := data.pop("on_part", None):
            callbacks["onPart"] = lambda part: on_part(WholePartAdapter.validate_python(part))
        super().__init__(name, format, data, encode_item, read_item, callbacks)

    def fail(self, thrown: Exception, /) -> Iterator[Out]:
        return self.end_with_error(report_thrown(thrown, self._on_error))


class ProviderStream(ReplyStream[Out]):
    """Reads a provider's events, as dicts or as an SDK yields and raises them."""

    def push(self, item: object, /) -> Iterator[Out]:
        for event in provider_events(item):
            yield from super().push(event)

    def fail(self, thrown: Exception, /) -> Iterator[Out]:
        if chunk := last_chunk(thrown):
            yield from super().push(chunk)
            yield from self.end()
            return
        if error := provider_error(thrown):
            # A status can go only with what is thrown. Bedrock's errors are told by their name.
            if error.get("error"):
                as_thrown = {"error": error, "status": http_status(thrown), "headers": None}
                yield from self.end_with_error(as_thrown)
                return
            yield from super().push(error)
        if not self.done:
            yield from super().fail(thrown)


class DeltaStream(ProviderStream[StreamDelta]):
    """A provider may split a character between two events, but Python cannot encode half of one."""

    def __init__(self, format: str, options: Mapping[str, Any]) -> None:
        read = StreamDeltaAdapter.validate_python
        super().__init__("fromStream", format, options, encode_body, read)
        self._halves: dict[int, dict[str, Any]] = {}
        """By block, a delta with the first half."""

    def _read_items(self, items: Iterable[Any]) -> Iterator[StreamDelta]:
        for delta in items:
            if self._halves:
                yield from self._release_halves(delta)
            if ends_in_half_a_pair(piece := delta.get("delta", "")):
                self._halves[delta["contentIndex"]] = delta | {"delta": piece[-1]}
                delta["delta"] = piece[:-1]
            yield self._read_item(delta)

    def _release_halves(self, delta: dict[str, Any]) -> Iterator[StreamDelta]:
        """A half joins its block's next piece, or goes alone before the block or the reply ends."""
        indexes = [delta["contentIndex"]] if "contentIndex" in delta else list(self._halves)
        for half in filter(None, (self._halves.pop(index, None) for index in indexes)):
            if "delta" in delta:
                delta["delta"] = join_surrogates(half["delta"] + delta["delta"])
            else:
                yield self._read_item(half)
