"""Finds the member of a union that the model seems to have meant."""

from typing import Any

from ..core._wording import as_json
from ._schema import Subschema, passes
from ._wording import allowed_values


def flatten(members: list[Subschema], seen: set[str]) -> list[Subschema]:
    """The members, with nested unions in their place, each of them once."""
    found = []
    for member in members:
        schema = member.resolved()
        inner = schema.members("anyOf") or schema.members("oneOf")
        if not inner or schema.keywords.keys() & {"type", "properties"}:
            found.append(member)
        elif schema.pointer not in seen:
            seen.add(schema.pointer)
            found += flatten(inner, seen)
    return found


def has_type(member: Subschema, value: object) -> bool:
    keywords = member.resolved().keywords
    return "type" not in keywords or passes({"type": keywords["type"]}, value)


def could_be_meant(member: Subschema, value: object) -> bool:
    """Whether a member is of the value's JSON type, and lists the value if it lists any."""
    values = allowed_values(member.resolved().keywords)
    is_listed = values is None or passes({"enum": values}, value)
    return member.content is not False and has_type(member, value) and is_listed


def find_tag(members: list[Subschema]) -> str | None:
    """The key for which every member lists its values, and not all the same ones."""
    for key in members[0].resolved().keywords.get("properties", {}):
        lists = [tag_values(member, key) for member in members]
        if all(lists) and len(set(map(as_json, lists))) > 1:
            return str(key)
    return None


def tag_values(member: Subschema, tag: str) -> list[Any]:
    return allowed_values(member.resolved().at("properties", tag).resolved().keywords) or []


def closest(members: list[Subschema], value: object) -> Subschema:
    """The member that declares most of the value's keys and lacks the fewest; the first on a tie."""
    keys = {*value} if isinstance(value, dict) else set()

    def score(member: Subschema) -> tuple[int, float]:
        keywords = member.resolved().keywords
        required = {*keywords.get("required", ())}
        declared = keys & {*keywords.get("properties", ())}
        missing_share = len(required - keys) / (len(required) + 1)
        return len(declared), -missing_share

    return max(members, key=score)
