"""What a request costs."""

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from operator import add
from typing import Any

from ..chat import CostBreakdown, ModelCost, ModelUsage, Usage
from ..report import Path
from ._tables import LIST_PRICE_TIERS, WRITE_FACTORS
from ._usage import read_usage
from ._values import as_model, keys_of

_TOKENS_PER_RATE = 1_000_000
_KINDS = ("input", "output", "cache_read", "cache_write")

_Costs = tuple[float, float, float, float]
"""In the order of `_KINDS`."""


def calculate_cost(
    model: object,
    usage: object,
    *,
    service_tiers: Mapping[str, float] | None = None,
    server_tools: Mapping[str, float] | None = None,
    other_models: Iterable[object] = (),
    prefer_billed: bool = False,
    on_unpriced: Callable[[Path], object] = lambda _: None,
) -> CostBreakdown:
    """What `usage` costs at a model's list prices, in US dollars; all zeros if it has no prices.

    Of a model, only `cost` and `id` are read. `on_unpriced` is called with the path in the usage
    of each tier, tool, model and kind of token that has no price.
    """
    used = read_usage(usage)
    factor = _tier_factor(used.service_tier, service_tiers or {}, on_unpriced)
    prices = _prices_of(model)
    if prices is None:
        on_unpriced([])
    costs = [_price_tokens(prices or ModelCost(input=0, output=0), used, [], on_unpriced)]
    models = [model, *other_models]
    for index, other in enumerate(used.other_models or ()):
        named = (each for each in models if _keys(each).get("id") == other.model)
        if other_prices := next(filter(None, map(_prices_of, named)), None):
            path: Path = ["otherModels", index]
            costs.append(_price_tokens(other_prices, _as_usage(other), path, on_unpriced))
        else:
            on_unpriced(["otherModels", index])

    by_kind = [_add_in_order(column) * factor for column in zip(*costs, strict=True)]
    total = _add_in_order(by_kind) + _price_tools(used, server_tools or {}, on_unpriced)
    cost = CostBreakdown.model_validate(dict(zip(_KINDS, by_kind, strict=True), total=total))
    if prefer_billed and used.cost.total_from_provider:
        cost.total, cost.total_from_provider = used.cost.total, True
    return cost


def _keys(model: object) -> Mapping[str, Any]:
    keys = keys_of(model)
    if keys is None:
        raise TypeError(f"expected a model with its prices, got {type(model).__name__}")
    return keys


def _prices_of(model: object) -> ModelCost | None:
    keys = _keys(model)
    if "cost" not in keys and isinstance(keys.get("input"), int | float):
        raise TypeError('expected a model with its prices, got prices: pass {"cost": prices}')
    cost = keys.get("cost")
    return None if cost is None else as_model(ModelCost, cost)


def _as_usage(other: ModelUsage) -> Usage:
    return Usage.model_validate(other.model_dump())


def _price_tokens(
    prices: ModelCost, usage: Usage, path: Path, on_unpriced: Callable[[Path], object]
) -> _Costs:
    prompt = usage.input + usage.cache_read + usage.cache_write
    passed = [tier for tier in prices.tiers or () if tier.input_tokens_above < prompt]
    rates = max(passed, key=lambda tier: tier.input_tokens_above) if passed else prices

    images = usage.output if usage.image_output is None else min(usage.image_output, usage.output)
    image_rate = rates.output if prices.image_output is None else prices.image_output
    writes_1h = min(usage.cache_write_1h or 0, usage.cache_write)
    writes_12h = min(usage.cache_write_12h or 0, usage.cache_write - writes_1h)
    short_writes = usage.cache_write - writes_1h - writes_12h
    long_writes = (
        writes_1h * WRITE_FACTORS["cacheWrite1h"] + writes_12h * WRITE_FACTORS["cacheWrite12h"]
    )
    # A rate that is left out is stored as 0, and no model that charges for input caches it for free.
    if rates.input > 0 and usage.cache_read and not rates.cache_read:
        on_unpriced([*path, "cacheRead"])
    if rates.input > 0 and short_writes and not rates.cache_write:
        on_unpriced([*path, "cacheWrite"])
    # Audio costs several times as much as text, and a model has no rate for it.
    for key, tokens in (("audioInput", usage.audio_input), ("audioOutput", usage.audio_output)):
        if tokens:
            on_unpriced([*path, key])
    return (
        usage.input * rates.input / _TOKENS_PER_RATE,
        ((usage.output - images) * rates.output + images * image_rate) / _TOKENS_PER_RATE,
        usage.cache_read * rates.cache_read / _TOKENS_PER_RATE,
        (short_writes * rates.cache_write + long_writes * rates.input) / _TOKENS_PER_RATE,
    )


def _price_tools(
    usage: Usage, prices: Mapping[str, float], on_unpriced: Callable[[Path], object]
) -> float:
    calls = usage.server_tool_calls or {}
    for tool, count in calls.items():
        if count and tool not in prices:
            on_unpriced(["serverToolCalls", tool])
    return _add_in_order(count * prices.get(tool, 0) for tool, count in calls.items())


def _tier_factor(
    tier: str | None, factors: Mapping[str, float], on_unpriced: Callable[[Path], object]
) -> float:
    if not tier:
        return 1
    if tier not in factors and tier.lower() not in LIST_PRICE_TIERS:
        on_unpriced(["serviceTier"])
    return factors.get(tier, 1)


def _add_in_order(terms: Iterable[float]) -> float:
    """From Python 3.12 on, `sum` rounds differently from JavaScript."""
    return reduce(add, terms, 0.0)
