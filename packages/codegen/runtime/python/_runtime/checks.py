"""The keywords that no Python type expresses, such as `not` and `if`. jsonschema-rs runs them."""

import json
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import (
    CoreSchema,
    InitErrorDetails,
    PydanticCustomError,
    core_schema,
    to_jsonable_python,
)

from .formats import FORMATS, PYDANTIC_FORMATS
from .keywords import Keywords
from .reading import built

try:
    from jsonschema_rs import Draft202012Validator
except ImportError as error:
    raise ImportError(
        "These models have checks that pydantic cannot make: pip install jsonschema-rs"
    ) from error

Value = TypeVar("Value")


class Check(Keywords):
    """Keywords that a value must also pass, once it has been read.

    `by_alias` says which dump they judge. `definitions` holds what their references point to.
    With `pydantic`, whatever pydantic writes for a format is valid too.
    """

    def __init__(
        self,
        aliased: JsonSchemaValue,
        plain: JsonSchemaValue | None = None,
        *,
        by_alias: bool = True,
        pydantic: bool = False,
        definitions: JsonSchemaValue | None = None,
    ) -> None:
        super().__init__(aliased, plain)
        self.by_alias = by_alias
        self.formats = PYDANTIC_FORMATS if pydantic else FORMATS
        self.definitions = definitions

    def published(self, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        """None if `$ref` occurs, which pydantic would look up among the types of the fields."""
        return {} if '"$ref":' in json.dumps(self.aliased) else super().published(handler)

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self.run, handler(source))

    def run(self, value: Value) -> Value:
        if isinstance(value, BaseModel):
            built(type(value))
        written = to_jsonable_python(value, by_alias=self.by_alias)
        if self._validator.is_valid(written):
            return value
        if self.definitions is not None:
            # Listing the faults in a recursive union would take the library exponential time.
            raise _failure(f"Input should match {json.dumps(self.aliased)}")
        errors = [
            InitErrorDetails(
                type=_failure(each.message), loc=tuple(each.instance_path), input=each.instance
            )
            for each in self._validator.iter_errors(written)
        ]
        raise ValidationError.from_exception_data("Check", errors)

    @cached_property
    def _validator(self) -> Draft202012Validator:
        keywords = self.aliased if self.by_alias else self.plain
        schema = keywords | {"$defs": self.definitions or {}}
        # The mask stands for the value in messages, since it may be a secret.
        return Draft202012Validator(
            schema, formats=self.formats, validate_formats=True, mask="Input"
        )


def _failure(reason: str) -> PydanticCustomError:
    return PydanticCustomError("failed_check", "{reason}", {"reason": reason})
