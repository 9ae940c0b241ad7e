import json
from typing import Any

from .extra_parts import ExtraPart, take_extra_parts, with_extra_parts
from .own_keys import rename_own_keys, type_of_tag
from .spelling import Record, as_record, read_key, update_items, update_key


def migrate_context(context: Record) -> Record:
    context = update_items(rename_own_keys(context, "Context"), "tools", migrate_tool)
    return update_items(context, "messages", migrate_message)


def migrate_log_entry(entry: Record) -> Record:
    entry = update_key(entry, "usage", migrate_usage)
    match entry["type"]:
        case "message":
            return update_key(entry, "message", migrate_message)
        case "compaction":
            return update_key(entry, "systemMessage", lambda each: migrate_message(each, "system"))
        case "custom_message":
            return update_items(entry, "content", migrate_part)
        case "context_edit" if isinstance(entry.get("replacement"), dict):
            return update_key(
                entry, "replacement", lambda to: update_items(to, "content", migrate_part)
            )
        case _:
            return entry


def migrate_message(message: object, role: str | None = None) -> object:
    return with_extra_parts(*split_message(message, role)) if isinstance(message, dict) else message


def split_message(
    message: Record, role: str | None = None
) -> tuple[Record, list[ExtraPart] | None]:
    """Migrates a message, and returns its extra parts separately."""
    role = role or message.get("role") or "assistant"
    type = type_of_tag(role)
    message = update_items(rename_own_keys(message, type), "content", migrate_part)
    # The agent's own roles have gained no keys.
    if type is None:
        return message, None
    if role == "system":
        message = update_items(message, "toolsAdded", migrate_tool)
        message = update_items(message, "content", _tag_text)
    if role in ("assistant", "toolResult"):
        message = update_key(message, "usage", migrate_usage)
    return take_extra_parts(_migrate_approval(message) if role == "toolResult" else message)


def migrate_part(part: object) -> Any:
    return rename_own_keys(part, type_of_tag(as_record(part).get("type")))


def migrate_call(call: object) -> Any:
    return rename_own_keys(call, "ToolCall")


def migrate_tool(tool: object) -> Any:
    return rename_own_keys(tool, "Tool")


def migrate_usage(usage: object) -> Any:
    return rename_own_keys(usage, "Usage")


def _tag_text(item: object) -> object:
    """A system message held only text, so its items could leave out `type`."""
    if isinstance(item, dict) and item.get("type") is None:
        return migrate_part(item | {"type": "text"})
    return item


def _migrate_approval(result: Record) -> Record:
    """Version 2 stored an approved MCP request as any result without `isError`."""
    hints = as_record(as_record(read_key(result, "providerData")).get("openai-responses"))
    is_old_approval = hints.get("~type") == "mcp_approval_response" and not hints.get("~json")
    if not is_old_approval or read_key(result, "isError"):
        return result
    items = [as_record(item) for item in result.get("content") or []]
    reason = "\n".join(str(item["text"]) for item in items if item.get("text") is not None)
    decision = {"approve": True, **({"reason": reason} if reason else {})}
    text = json.dumps(decision, ensure_ascii=False, separators=(",", ":"))
    content = [{"type": "text", "text": text}, *(i for i in items if i.get("type") != "text")]
    marked = {"openai-responses": hints | {"~json": True}}
    return update_key(result | {"content": content}, "providerData", lambda data: data | marked)
