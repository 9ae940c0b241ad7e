from typing import Any

from ...chat import Context
from ...report import Loss, LossCode
from .._converted import Converted
from .._values import to_input, to_plain

_PLACEHOLDER = "[A part of this message was left out.]"

_Keys = dict[str, Any]
_Path = list[str | int]


def to_pi(context: object) -> Converted[Context]:
    """A context that pi_llm accepts, as in `pi_llm.Context.model_validate(value.model_dump())`.

    Files become images or text where they can, system messages move to `system_prompt` and
    `tools`, and the rest is left out. A message with only pi's kinds stays as it is.
    """
    keys = to_plain(Context.model_validate(to_input(context)))
    losses: list[Loss] = []
    for index, message in enumerate(keys["messages"]):
        path: _Path = ["messages", index]
        if message["role"] == "system":
            reason = "pi_llm has no system messages, so it is now in systemPrompt and tools"
            losses.append(_loss("rewritten", path, reason))
        _convert_content(message, path, losses)
        if message["role"] == "assistant" and message["stopReason"] in ("pending", "deferred"):
            reason = f'"{message["stopReason"]}" became "aborted"'
            losses.append(_loss("rewritten", [*path, "stopReason"], reason))
            message["stopReason"] = "aborted"
    _apply_instructions(keys)
    return Converted(Context.model_validate(keys), losses)


def _convert_content(message: _Keys, path: _Path, losses: list[Loss]) -> None:
    if isinstance(message["content"], str):
        return
    content = []
    for index, part in enumerate(message["content"]):
        kind, place = part["type"], [*path, "content", index]
        if kind not in ("file", "provider"):
            content.append(part)
        elif kind == "file" and (converted := _convert_file(part, message["role"])):
            reason = f"pi_llm has no file part, so it is now {converted['type']} content"
            losses.append(_loss("rewritten", place, reason))
            content.append(converted)
        else:
            losses.append(_loss("dropped_content", place, f"pi_llm has no {kind} part"))
    # Providers refuse a user's turn that is empty.
    if message["role"] == "user" and message["content"] and not content:
        content.append({"type": "text", "text": _PLACEHOLDER})
    message["content"] = content


def _convert_file(file: _Keys, role: str) -> _Keys | None:
    if "text" in file:
        return {"type": "text", "text": file["text"]}
    mime_type = file.get("mimeType", "")
    is_image = "data" in file and mime_type.startswith("image/") and mime_type != "image/*"
    if is_image and role in ("user", "toolResult"):
        return {"type": "image", "data": file["data"], "mimeType": mime_type}
    return None


def _apply_instructions(context: _Keys) -> None:
    """Leaves the prompt and the tools as they stand after the last system message."""
    instructions = [each for each in context["messages"] if each["role"] == "system"]
    if not instructions:
        return
    texts = [context["systemPrompt"]]
    sections: dict[str, str] = {}
    tools = {tool["name"]: tool for tool in context["tools"]}
    for message in instructions:
        content = message["content"]
        texts += [content] if isinstance(content, str) else [part["text"] for part in content]
        for name, text in message.get("sections", {}).items():
            if text is None:
                sections.pop(name, None)
            else:
                sections[name] = text
        for tool in message.get("toolsRemoved", []):
            tools.pop(tool["name"], None)
        tools |= {tool["name"]: tool for tool in message.get("toolsAdded", [])}
    context["systemPrompt"] = "\n\n".join(filter(None, [*texts, *sections.values()]))
    context["tools"] = list(tools.values())
    context["messages"] = [each for each in context["messages"] if each["role"] != "system"]


def _loss(code: LossCode, path: _Path, reason: str) -> Loss:
    return Loss.model_validate({"code": code, "path": path, "reason": reason})
