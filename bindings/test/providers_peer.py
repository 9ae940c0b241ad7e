"""Runs calls of `turnwire.providers`, one for each line of input, and prints their results."""

import json
import sys
from dataclasses import is_dataclass
from importlib import import_module

from pydantic import ValidationError
from pydantic.alias_generators import to_camel, to_snake


def plain(value):
    if is_dataclass(value):
        return {to_camel(key): item for key, item in vars(value).items()}
    return value.model_dump(by_alias=True)


def answer(name, format, value, options):
    module = "turnwire.providers" + (f".{format.replace('-', '_')}" if format else "")
    function = getattr(import_module(module), to_snake(name))
    options = {"from_" if key == "from" else to_snake(key): item for key, item in options.items()}
    try:
        if not name.endswith("Stream"):
            return function(value, **options)
        losses = []
        return {"value": list(function(value, on_loss=losses.append, **options)), "losses": losses}
    except ValidationError as error:
        return {"issues": [[each["type"], each["loc"], each["msg"]] for each in error.errors()]}


for line in sys.stdin:
    print(json.dumps(answer(*json.loads(line)), default=plain))
