"""Cost and options, beside the real pi_llm. The cases that TypeScript shares are in conformance/."""

import asyncio

import pi_llm
import pytest
from pi_llm import types as pi
from pydantic import ValidationError

from turnwire import core

COST = pi.ModelCost(input=3, output=15, cache_read=0.3, cache_write=3.75)
MODEL = pi.Model(id="large", name="Large", api="x", provider="x", cost=COST)


def test_prices_pi_llms_own_objects_as_it_does_and_leaves_them_unchanged():
    usage = pi.Usage(input=1200, output=345, cache_read=67_000, cache_write=890)
    cost = core.calculate_cost(MODEL, usage)
    assert usage.cost.total == 0
    pi_llm.calculate_cost(MODEL, usage)
    assert cost.model_dump() == pytest.approx(usage.cost.model_dump())
    assert core.sum_usage(each for each in (usage, usage)).cost.total == 2 * usage.cost.total


def test_bad_input_is_refused():
    with pytest.raises(ValidationError, match="input"):
        core.calculate_cost(MODEL, {"input": -1})
    with pytest.raises(TypeError, match="got str"):
        core.calculate_cost("large", {})


def test_options_hold_pi_llms_hooks_and_never_write_them():
    theirs = pi.SimpleStreamOptions(
        api_key="hunter2", cancel_event=asyncio.Event(), on_payload=print, reasoning="low"
    )
    options = core.SimpleStreamOptions.model_validate(theirs)
    assert isinstance(options, core.StreamOptions)
    assert (options.cancel_event, options.on_payload) == (theirs.cancel_event, print)
    assert options.model_dump(by_alias=True) == {"apiKey": "hunter2", "reasoning": "low"}
    assert "on_payload" not in options.model_json_schema()["properties"]
    assert "hunter2" not in repr(options)
    with pytest.raises(ValidationError) as caught:
        core.StreamOptions(api_key=["hunter2"])
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    "usage",
    [
        {"input_tokens": 5, "output_tokens": 2},
        {"prompt_tokens": 5, "completion_tokens": 2, "total_tokens": 7},
        {"promptTokenCount": 5},
        {"role": "assistant", "usage": {"input": 5}},
    ],
)
def test_a_providers_usage_or_a_message_is_not_counted_as_zero(usage):
    with pytest.raises(ValidationError, match="Turnwire's usage"):
        core.calculate_cost({"cost": {"input": 1, "output": 1}}, usage)
    with pytest.raises(ValidationError, match="Turnwire's usage"):
        core.sum_usage([usage])


def test_prices_in_place_of_a_model_are_refused():
    with pytest.raises(TypeError, match="got prices"):
        core.calculate_cost({"input": 1, "output": 1}, {"input": 5})


def test_a_model_that_lists_its_modalities_is_only_unpriced():
    unpriced = []
    model = {"input": ["text"], "output": ["image"]}
    cost = core.calculate_cost(model, {"input": 5}, on_unpriced=unpriced.append)
    assert (cost.total, unpriced) == (0, [[]])


def test_a_usage_with_counts_of_zero_may_keep_the_providers_beside_them():
    usage = {"input": 0, "output": 0, "cacheRead": 9, "prompt_tokens": 9}
    assert core.sum_usage([usage]).cache_read == 9
