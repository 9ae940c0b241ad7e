"""Translates Chat Completions requests for Anthropic, and prints each contender's time and faults."""

import json
import logging
import sys
from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

import litellm
from litellm import utils
from race import race
from request_faults import find_faults

from turnwire.providers import translate_request

Body = dict[str, Any]
MODEL = "claude-sonnet-4-5"

# With these, LiteLLM drops or repairs what Anthropic would refuse, as Turnwire does by default.
litellm.drop_params = litellm.modify_params = True
logging.disable()


def with_turnwire(body: Body) -> Body:
    return translate_request(body, from_="openai-chat", to="anthropic", model=MODEL).value


def with_litellm(body: Body) -> Body:
    """The steps of `litellm.completion` that make the body, without its routing and logging."""
    settings = {key: body[key] for key in body.keys() & litellm.OPENAI_CHAT_COMPLETION_PARAMS}
    messages = utils.validate_and_fix_openai_messages(body["messages"], model=MODEL)
    settings = utils.get_optional_params(MODEL, custom_llm_provider="anthropic", **settings)
    return litellm.AnthropicConfig().transform_request(MODEL, messages, settings, {}, {})


CONTENDERS: dict[str, Callable[[Body], Body]] = {"Turnwire": with_turnwire, "LiteLLM": with_litellm}


def faults_of(translate: Callable[[Body], Body], body: Body) -> set[str]:
    try:
        written = translate(deepcopy(body))
    except Exception:
        return {"raises"}
    return find_faults(body, written)


def translate_all(translate: Callable[[Body], Body], texts: list[str]) -> list[str]:
    """From text to text, since LiteLLM changes the body that it is given."""
    return [json.dumps(translate(json.loads(text))) for text in texts]


bodies = json.load(sys.stdin)
faults = {name: [faults_of(each, body) for body in bodies] for name, each in CONTENDERS.items()}
timed = [
    json.dumps(body)
    for body, *found in zip(bodies, *faults.values(), strict=True)
    if not any("raises" in each for each in found)
]
times = race({name: partial(translate_all, each, timed) for name, each in CONTENDERS.items()}, 5)
results = {
    name: {
        "milliseconds": times[name] / len(timed),
        "faults": Counter(fault for each in found for fault in each),
    }
    for name, found in faults.items()
}
json.dump(results, sys.stdout)
