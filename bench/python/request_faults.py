"""Judges an Anthropic request against the Chat Completions request that it was made from."""

import json
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

Body = dict[str, Any]

_NAME = re.compile(r"[a-zA-Z0-9_-]+")


def find_faults(source: Body, written: Body) -> set[str]:
    checks = {"loses": _keeps_content(source, written), "illegal": _is_legal(written)}
    return {fault for fault, passes in checks.items() if not passes}


def _keeps_content(source: Body, written: Body) -> bool:
    """Whether every text, every call's arguments and every function tool is still there."""
    text = "\n".join(_strings([written.get("system"), written["messages"]]))
    texts = [part.get("text") or "" for each in source["messages"] for part in _parts(each)]
    inputs = [call["input"] for each in written["messages"] for call in _parts(each, "tool_use")]
    calls = [call for each in source["messages"] for call in each.get("tool_calls") or []]
    arguments = [call["function"]["arguments"] for call in calls if "function" in call]
    functions = [tool for tool in source.get("tools") or [] if "function" in tool]
    return (
        all(each.strip() in text for each in texts)
        and all(json.loads(each or "{}") in inputs for each in arguments)
        and len(written.get("tools", [])) >= len(functions)
    )


def _is_legal(request: Body) -> bool:
    """By the rules in Anthropic's documentation of tool use and of extended thinking."""
    messages = request["messages"]
    ids = [call["id"] for each in messages for call in _parts(each, "tool_use")]
    names = [tool["name"] for tool in request.get("tools", []) if "name" in tool]
    return (
        all(each["content"] for each in messages)
        and all(part["text"].strip() for each in messages for part in _parts(each, "text"))
        and all(map(_NAME.fullmatch, [*ids, *names]))
        and len(set(ids)) == len(ids)
        and all(_answers(calls, results) for calls, results in pairwise([{}, *messages, {}]))
        and 0 <= request.get("temperature", 1) <= 1
        and _allows_thinking(request)
    )


def _answers(calls: Body, results: Body) -> bool:
    asked = {call["id"] for call in _parts(calls, "tool_use")}
    return asked == {result["tool_use_id"] for result in _parts(results, "tool_result")}


def _allows_thinking(request: Body) -> bool:
    thinking = request.get("thinking") or {}
    return thinking.get("type") != "enabled" or (
        1024 <= thinking.get("budget_tokens", 0) < request["max_tokens"]
        and request.get("temperature", 1) == 1
        and request.get("tool_choice", {}).get("type") not in ("any", "tool")
    )


def _parts(message: Body, kind: str | None = None) -> list[Body]:
    content = message.get("content") or []
    parts: list[Body] = [{"type": "text", "text": content}] if isinstance(content, str) else content
    return [part for part in parts if kind in (None, part["type"])]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
