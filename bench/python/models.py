"""Reads lines of messages by spelling, and prints the milliseconds that each contender takes."""

import json
import sys
from collections.abc import Callable

import plain_models
from race import race

from turnwire.chat import MessageAdapter

PLAIN = "pydantic, by hand"


def measure(lines: list[str], by_alias: bool) -> dict[str, dict[str, float]]:
    own, plain = MessageAdapter, plain_models.MessageAdapter
    own_values = [own.validate_json(line) for line in lines]
    plain_values = [plain.validate_json(line) for line in lines]
    reads: dict[str, Callable[[], object]] = {
        "Turnwire": lambda: [own.validate_json(line) for line in lines],
        PLAIN: lambda: [plain.validate_json(line) for line in lines],
    }
    writes: dict[str, Callable[[], object]] = {
        "Turnwire": lambda: [own.dump_json(each, by_alias=by_alias) for each in own_values],
        PLAIN: lambda: [
            plain.dump_json(each, by_alias=by_alias, exclude_none=True) for each in plain_values
        ],
    }
    return {"reads": race(reads), "writes": race(writes)}


given = json.load(sys.stdin)
results = {
    f"Python {action} {spelling}": medians
    for spelling, lines in given.items()
    for action, medians in measure(lines, by_alias=spelling == "camelCase").items()
}
json.dump(results, sys.stdout)
