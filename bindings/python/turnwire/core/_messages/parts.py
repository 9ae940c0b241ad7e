import time
from typing import Any, TypeAlias

from ... import chat
from ...chat import Message, UserMessage
from .._values import to_input, to_plain

Part: TypeAlias = chat.AssistantContentItem | chat.ImageContent
"""An item of a message's `content`."""


def parts_of(message: object) -> list[Part]:
    """A message's `content` as a new list. String content is one text part."""
    content = chat.MessageAdapter.validate_python(to_input(message)).content
    return [chat.TextContent(text=content)] if isinstance(content, str) else list(content)


def with_parts(message: object, parts: list[Any]) -> Message:
    """A copy of the message that holds these parts. A string is a text part.

    An image that the role cannot hold becomes a file part. String content stays a string while it
    is one plain text.
    """
    keys = to_plain(chat.MessageAdapter.validate_python(to_input(message)))
    content = [_to_item(part, keys["role"]) for part in parts]
    match keys["content"], content:
        case str(), [{"type": "text", "text": str(text), **rest}] if not rest:
            return chat.MessageAdapter.validate_python(keys | {"content": text})
        case _:
            return chat.MessageAdapter.validate_python(keys | {"content": content})


def user_message(*parts: object) -> UserMessage:
    """A user's message with these parts, stamped with the current time. A string is a text part."""
    content = [_to_item(part, "user") for part in parts]
    return UserMessage.model_validate({"content": content, "timestamp": time.time_ns() // 10**6})


def _to_item(part: object, role: str) -> object:
    match to_input(part):
        case str(text):
            return {"type": "text", "text": text}
        case {"type": "image", **keys} if role not in ("user", "toolResult"):
            return {"type": "file", **keys}
        case item:
            return item
