"""A message as a team would write it by hand in pydantic: the same keys, and no further rules."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, TypeAdapter
from pydantic.alias_generators import to_camel


class Base(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True)


class Part(Base):
    cache_control: dict[str, Any] | None = None
    provider_data: dict[str, Any] | None = None


class Text(Part):
    type: Literal["text"] = "text"
    text: str
    text_signature: str | None = None
    citations: list[dict[str, Any]] | None = None


class Thinking(Part):
    type: Literal["thinking"] = "thinking"
    thinking: str
    thinking_signature: str | None = None
    redacted: bool | None = None


class Image(Part):
    type: Literal["image"] = "image"
    data: str
    mime_type: str


class ToolCall(Part):
    type: Literal["toolCall"] = "toolCall"
    id: str
    name: str
    arguments: dict[str, Any]
    thought_signature: str | None = None
    namespace: str | None = None
    arguments_error: str | None = None
    arguments_text: str | None = None


class Cost(Base):
    input: float = 0
    output: float = 0
    cache_read: float = 0
    cache_write: float = 0
    total: float = 0
    total_from_provider: bool | None = None


class Usage(Base):
    input: NonNegativeInt = 0
    output: NonNegativeInt = 0
    cache_read: NonNegativeInt = 0
    cache_write: NonNegativeInt = 0
    total_tokens: NonNegativeInt = 0
    cost: Cost = Field(default_factory=Cost)
    cache_write_1h: NonNegativeInt | None = Field(None, alias="cacheWrite1h")
    cache_write_12h: NonNegativeInt | None = Field(None, alias="cacheWrite12h")
    reasoning: NonNegativeInt | None = None
    image_output: NonNegativeInt | None = None
    audio_input: NonNegativeInt | None = None
    audio_output: NonNegativeInt | None = None
    service_tier: str | None = None
    server_tool_calls: dict[str, NonNegativeInt] | None = None
    other_models: list[dict[str, Any]] | None = None


Given = Annotated[Text | Image, Field(discriminator="type")]


class UserMessage(Base):
    role: Literal["user"] = "user"
    content: str | list[Given]
    timestamp: int
    provider_data: dict[str, Any] | None = None


class AssistantMessage(Base):
    role: Literal["assistant"] = "assistant"
    content: list[Annotated[Text | Thinking | ToolCall, Field(discriminator="type")]] = []
    api: str = ""
    provider: str = ""
    model: str = ""
    response_id: str | None = None
    usage: Usage = Field(default_factory=Usage)
    stop_reason: Literal["stop", "length", "toolUse", "error", "aborted"] = "stop"
    error_message: str | None = None
    timestamp: int = 0
    response_model: str | None = None
    raw_stop_reason: str | None = None
    end_turn: bool | None = None
    duration_ms: float | None = None
    provider_thinking_level: str | None = None
    thinking_level: str | None = None
    diagnostics: list[dict[str, Any]] | None = None
    deferred: dict[str, Any] | None = None
    error: dict[str, Any] | None = None
    provider_data: dict[str, Any] | None = None


class ToolResultMessage(Part):
    role: Literal["toolResult"] = "toolResult"
    tool_call_id: str
    tool_name: str
    content: list[Given] = []
    details: Any = None
    is_error: bool = False
    timestamp: int = 0
    usage: Usage | None = None
    duration_ms: float | None = None
    nested_calls: dict[str, Any] | None = None


Message = UserMessage | AssistantMessage | ToolResultMessage
MessageAdapter = TypeAdapter[Message](Annotated[Message, Field(discriminator="role")])
