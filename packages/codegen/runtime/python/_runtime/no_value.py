"""The schema `false`."""

from typing import Annotated, Any, Never, TypeAlias

from pydantic import GetCoreSchemaHandler, WithJsonSchema
from pydantic_core import CoreSchema, PydanticCustomError, core_schema


class _RefuseAll:
    def __get_pydantic_core_schema__(self, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self._refuse)

    def _refuse(self, _: object) -> Never:
        raise PydanticCustomError("not_allowed", "No value is allowed here")


NoValue: TypeAlias = Annotated[Never, _RefuseAll(), WithJsonSchema({"not": {}})]
