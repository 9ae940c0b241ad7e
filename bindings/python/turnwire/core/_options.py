"""The settings of a request, with the two that are not JSON and so are in no schema."""

from asyncio import Event
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from .. import chat


class _RequestHooks(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    cancel_event: Annotated[SkipJsonSchema[InstanceOf[Event] | None], Field(exclude=True)] = None
    """Cancels the request when it is set."""

    on_payload: Annotated[SkipJsonSchema[Callable[[Any, Any], Any] | None], Field(exclude=True)] = (
        None
    )
    """Sees the provider's request body and the model, and may return another body in its place."""


class StreamOptions(chat.StreamOptions, _RequestHooks):
    """Settings for one request: those that can be stored, with `cancel_event` and `on_payload`."""


class SimpleStreamOptions(chat.SimpleStreamOptions, StreamOptions):
    """`StreamOptions`, with the reasoning effort in terms that every provider shares."""
