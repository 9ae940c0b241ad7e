"""Reads `<module> <Type> <json>` lines, and answers each with both dumps or with the errors."""

import json
import sys
from functools import cache
from importlib import import_module
from typing import Any

from pydantic import TypeAdapter, ValidationError


@cache
def adapter_for(module: str, name: str) -> TypeAdapter[Any]:
    names = vars(import_module(module))
    adapter = names.get(f"{name}Adapter")
    if not isinstance(adapter, TypeAdapter):
        adapter = TypeAdapter(names[name])
    # FastAPI asks for it when it starts, so it must not raise.
    adapter.json_schema()
    return adapter


def answer(adapter: TypeAdapter[Any], text: str) -> dict[str, Any]:
    try:
        value = adapter.validate_json(text)
    except ValidationError as error:
        return {"errors": [{"type": each["type"], "loc": each["loc"]} for each in error.errors()]}
    plain = json.loads(adapter.dump_json(value))
    # Going through Python's own values must give the same as going through text.
    again = adapter.dump_python(adapter.validate_python(json.loads(text)), mode="json")
    assert json.loads(json.dumps(again), parse_int=float) == json.loads(
        json.dumps(plain), parse_int=float
    ), text
    aliased = json.loads(adapter.dump_json(value, by_alias=True))
    return {"plain": plain, "aliased": aliased, "text": adapter.dump_json(value).decode()}


for line in sys.stdin.buffer:
    module, name, text = line.decode().split(" ", 2)
    print(json.dumps(answer(adapter_for(module, name), text)))
