from collections.abc import AsyncGenerator, AsyncIterable, Generator, Iterable
from typing import Unpack, overload

from .._engine import call
from .._engine.encoding import encode_body
from ..core._drive import Source, Stream, drive
from ._options import FormatName, TranslateResponseOptions, TranslateStreamOptions, check_options
from ._results import Body, WrittenRequest, WrittenResponse, written_request, written_response
from ._sdks import provider_response, provider_stream
from ._streams import ProviderStream


def detect_format(body: object) -> FormatName | None:
    """The format of a request, a response or an event."""
    name: FormatName | None = call("detectFormat", body, {}, encode_value=encode_body)
    return name


def translate_request(
    body: object,
    *,
    to: FormatName,
    from_: FormatName | None = None,
    model: str | None = None,
    provider: str | None = None,
    from_provider: str | None = None,
) -> WrittenRequest:
    """Rewrites a request, with its settings, in another format.

    `provider` serves the target format, and `from_provider` is whom the body was written for.
    Each is by default the format's own vendor.
    """
    options = {
        "to": to,
        "from_": from_,
        "model": model,
        "provider": provider,
        "from_provider": from_provider,
    }
    return written_request(call("translateRequest", body, options, encode_value=encode_body))


def translate_response(
    body: object, **options: Unpack[TranslateResponseOptions]
) -> WrittenResponse:
    """Rewrites a response, an error body or an SDK's exception in another format."""
    check_options(options, TranslateResponseOptions)
    body, given = provider_response(body, options)
    return written_response(call("translateResponse", body, given, encode_value=encode_body))


@overload
def translate_stream(
    events: AsyncIterable[object], **options: Unpack[TranslateStreamOptions]
) -> AsyncGenerator[Body, None]: ...
@overload
def translate_stream(
    events: Iterable[object], **options: Unpack[TranslateStreamOptions]
) -> Generator[Body, None, None]: ...
def translate_stream(
    events: Source[object], **options: Unpack[TranslateStreamOptions]
) -> Stream[Body]:
    """Rewrites a stream's events in another format, as they arrive."""
    check_options(options, TranslateStreamOptions)
    stream = ProviderStream[Body]("translateStream", None, options, encode_body, dict)
    return drive(provider_stream(events), stream)
