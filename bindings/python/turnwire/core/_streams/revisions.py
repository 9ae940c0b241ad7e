from typing import Any

from ...chat import AssistantContentItem, BlockRevision
from .._values import same_json


def create_revision(
    index: int, streamed: dict[str, Any] | None, final: dict[str, Any]
) -> dict[str, Any]:
    """The shortest revision that turns the streamed block into the final one."""
    kind = final["type"]
    rest = None
    if streamed and streamed["type"] == kind:
        if kind in ("text", "thinking") and final[kind].startswith(streamed[kind]):
            rest = {kind: final[kind].removeprefix(streamed[kind])}
        elif kind == "toolCall" and same_json(final["arguments"], streamed["arguments"]):
            rest = {"arguments": {}}
    if rest is None:
        return {"contentIndex": index, "block": final}
    return {"contentIndex": index, "block": final | rest, "append": True}


def apply_revision(streamed: AssistantContentItem, revision: BlockRevision) -> AssistantContentItem:
    block = revision.block
    if not revision.append:
        return block
    if block.type == "text" and streamed.type == "text":
        return block.model_copy(update={"text": streamed.text + block.text})
    if block.type == "thinking" and streamed.type == "thinking":
        return block.model_copy(update={"thinking": streamed.thinking + block.thinking})
    if block.type == "toolCall" and streamed.type == "toolCall":
        return block.model_copy(update={"arguments": streamed.arguments | block.arguments})
    return block
