"""The usage of several requests together."""

from collections.abc import Iterable
from typing import Any

from ..chat import Usage
from ._values import as_model, validation_error

_FOREIGN_KEYS = {
    "inputTokens",
    "input_tokens",
    "promptTokenCount",
    "prompt_token_count",
    "prompt_tokens",
    "usage",
}
"""These mark a provider's usage, or a whole message."""


def read_usage(given: object) -> Usage:
    """Every count has a default and unknown keys are kept, so the wrong object would read as 0."""
    usage = as_model(Usage, given)
    foreign = _FOREIGN_KEYS.intersection(usage.model_extra or ())
    if foreign and usage.model_fields_set.isdisjoint(("input", "output")):
        detail = "expected Turnwire's usage, as in the `usage` of what from_response reads"
        raise validation_error("Usage", [("invalid_format", [min(foreign)], detail)])
    return usage


def sum_usage(usages: Iterable[object]) -> Usage:
    """Adds up the tokens and the cost of several requests.

    Where one has no `total_tokens`, as in older logs, its four counts stand in.
    """
    total: dict[str, Any] = {"cost": {}}
    other_models: dict[str, dict[str, Any]] = {}
    tiers: set[str | None] = set()
    billed: set[bool | None] = set()
    for part in usages:
        usage = read_usage(part)
        tokens = usage.input + usage.output + usage.cache_read + usage.cache_write
        keys = usage.model_dump()
        keys["total_tokens"] = usage.total_tokens or tokens
        _add_numbers(total, keys)
        _add_numbers(total["cost"], keys["cost"])
        if usage.server_tool_calls is not None:
            _add_numbers(total.setdefault("server_tool_calls", {}), usage.server_tool_calls)
        for other in keys.get("other_models", ()):
            so_far = other_models.setdefault(other["model"], other)
            if so_far is not other:
                _add_numbers(so_far, other)
        tiers.add(usage.service_tier)
        billed.add(usage.cost.total_from_provider)
    total["service_tier"] = tiers.pop() if len(tiers) == 1 else None
    total["other_models"] = [*other_models.values()] or None
    total["cost"]["total_from_provider"] = billed == {True} or None
    return Usage.model_validate(total)


def _add_numbers(sums: dict[str, Any], terms: dict[str, Any]) -> None:
    """Adds every number, whatever its key, so that a newer writer's counts are summed too."""
    for key, term in terms.items():
        if _is_number(term):
            sums[key] = term + sums[key] if _is_number(sums.get(key)) else term


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
