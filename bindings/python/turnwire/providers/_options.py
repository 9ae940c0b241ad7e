"""The keyword arguments of the functions that read, write and translate replies."""

from collections.abc import Callable, Mapping
from typing import Literal, Required, TypeAlias, TypedDict

from ..chat import WholePart
from ..core._streams.errors import OnError
from ..report import Loss

FormatName: TypeAlias = Literal["openai-chat", "openai-responses", "anthropic", "gemini", "bedrock"]


class _ReadOptions(TypedDict, total=False):
    provider: str | None
    """Who serves the format that is read, if not its vendor."""
    think_tags: bool
    """Reads a leading `<think>...</think>` in the text as thinking."""
    tool_names: Mapping[str, str] | None
    """What `to_request` returned, so that calls get their tools' original names."""


class _StreamOptions(TypedDict, total=False):
    on_loss: Callable[[Loss], object] | None
    """Told of what cannot be carried over."""
    on_error: OnError | None
    """Told of what the source raises, in place of the log. Its text is what the client is told."""


class _FromReplyOptions(_ReadOptions, total=False):
    model: str | None
    """The model that was asked."""
    timestamp: int | None
    """In milliseconds since the Unix epoch. By default the reply's own time, or 0."""


class FromResponseOptions(_FromReplyOptions, total=False):
    status: int | None
    """The HTTP status that came with the body. Some errors can be told only by it."""


class FromStreamOptions(_FromReplyOptions, _StreamOptions, total=False):
    on_part: Callable[[WholePart], object] | None
    """Told of each file or provider part as its `part` delta is sent."""


class ToStreamOptions(_StreamOptions, total=False):
    model: str | None
    """The model to name, in place of the reply's own."""


class _TranslateReplyOptions(_ReadOptions, total=False):
    to: Required[FormatName]
    request: object
    """The client's own body, so that each call goes back as the kind that it declared."""
    from_model: str | None
    """The model that was asked upstream."""
    model: str | None
    """The model to name, in place of the reply's own."""


class TranslateResponseOptions(_TranslateReplyOptions, total=False):
    from_: FormatName | None
    """By default it is detected."""
    status: int | None
    """The HTTP status that came with the body."""


class TranslateStreamOptions(_TranslateReplyOptions, _StreamOptions):
    from_: FormatName


def check_options(given: Mapping[str, object], declared: type) -> None:
    """Python itself does not hold `**options` to their type."""
    if unknown := given.keys() - declared.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
