"""Lets a Python function choose which of several types reads a value."""

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import Any

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

ReadAs = Callable[[str, object], Any]
"""Reads a value as the type with the given label, with the settings of the call in progress."""


def choice_schema(
    choices: Mapping[str, CoreSchema],
    read: Callable[[Any, ReadAs], object],
    describe: Callable[[object, GetJsonSchemaHandler], JsonSchemaValue],
    serialization: Any,
) -> CoreSchema:
    labelled: dict[str, Any] = {
        label: core_schema.no_info_before_validator_function(itemgetter(1), schema)
        for label, schema in choices.items()
    }
    return core_schema.no_info_wrap_validator_function(
        lambda given, validate: read(given, lambda label, value: validate((label, value))),
        core_schema.tagged_union_schema(labelled, lambda pair: pair[0]),
        metadata={"pydantic_js_functions": [describe]},
        serialization=serialization,
    )
