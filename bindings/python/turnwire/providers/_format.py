"""The functions that every format has. Each format's module binds them to its name."""

from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable
from dataclasses import replace
from typing import Any, Unpack, overload

from .._engine import call
from .._engine.encoding import encode, encode_body
from ..chat import AssistantMessage, Context, RequestOptions, StreamDelta
from ..core import Converted
from ..core._drive import Source, Stream, drive
from ._options import (
    FormatName,
    FromResponseOptions,
    FromStreamOptions,
    ToStreamOptions,
    check_options,
)
from ._results import (
    Body,
    ReadRequest,
    WrittenRequest,
    WrittenResponse,
    losses_in,
    written_request,
    written_response,
)
from ._sdks import provider_response, provider_stream, with_extra_body
from ._streams import DeltaStream, ReplyStream


class Format:
    def __init__(self, name: FormatName) -> None:
        self._name = name

    def from_request(
        self, body: object, *, provider: str | None = None, model: str | None = None
    ) -> ReadRequest:
        """Reads a request as a conversation and its settings."""
        options = {"provider": provider, "model": model}
        result = call("fromRequest", body, options, format=self._name, encode_value=encode_body)
        return ReadRequest(
            Context.model_validate(result["value"]),
            losses_in(result),
            RequestOptions.model_validate(result["options"]),
        )

    def to_request(self, context: object, *, model: str, **settings: Any) -> WrittenRequest:
        """Writes a conversation as the HTTP body, repaired to meet the provider's rules.

        The settings are `repair`, and the attributes of `RequestOptions`.
        """
        options = {"model": model, **settings}
        return written_request(call("toRequest", context, options, format=self._name))

    def to_sdk_request(self, context: object, *, model: str, **settings: Any) -> WrittenRequest:
        """As `to_request`, but the value is the keyword arguments of the vendor's SDK."""
        if self._name in ("gemini", "bedrock"):
            options = {"model": model, **settings}
            return written_request(call("toSdkRequest", context, options, format=self._name))
        written = self.to_request(context, model=model, **settings)
        return replace(written, value=with_extra_body(written.value))

    def from_response(
        self, body: object, **options: Unpack[FromResponseOptions]
    ) -> Converted[AssistantMessage]:
        """Reads a response or an error body, as a dict or as the SDK returns or raises it."""
        check_options(options, FromResponseOptions)
        body, given = provider_response(body, options)
        result = call("fromResponse", body, given, format=self._name, encode_value=encode_body)
        return Converted(AssistantMessage.model_validate(result["value"]), losses_in(result))

    def to_response(self, message: object, *, model: str | None = None) -> WrittenResponse:
        """Writes a reply as a response. A failed reply is written as the format's error."""
        return written_response(call("toResponse", message, {"model": model}, format=self._name))

    @overload
    def from_stream(
        self, events: AsyncIterable[object], **options: Unpack[FromStreamOptions]
    ) -> AsyncGenerator[StreamDelta, None]: ...
    @overload
    def from_stream(
        self, events: Iterable[object], **options: Unpack[FromStreamOptions]
    ) -> Generator[StreamDelta, None, None]: ...
    def from_stream(
        self, events: Source[object], **options: Unpack[FromStreamOptions]
    ) -> Stream[StreamDelta]:
        """Turns a stream's events into deltas, as they arrive. It ends in `done` or `error`."""
        check_options(options, FromStreamOptions)
        return drive(provider_stream(events), DeltaStream(self._name, options))

    @overload
    def to_stream(
        self, deltas: AsyncIterable[object], **options: Unpack[ToStreamOptions]
    ) -> AsyncGenerator[Body, None]: ...
    @overload
    def to_stream(
        self, deltas: Iterable[object], **options: Unpack[ToStreamOptions]
    ) -> Generator[Body, None, None]: ...
    def to_stream(self, deltas: Source[object], **options: Unpack[ToStreamOptions]) -> Stream[Body]:
        """Turns deltas into the format's events, as they arrive."""
        check_options(options, ToStreamOptions)
        stream = ReplyStream[Body]("toStream", self._name, options, encode, dict)
        return drive(deltas, stream)
