from pydantic import BaseModel

from ..chat import Tool
from ..core._wording import describe_value


def tool_from_pydantic(name: str, description: str, model_class: type[BaseModel]) -> Tool:
    """A tool whose parameters are the JSON Schema of what `model_class` reads."""
    if not hasattr(model_class, "model_json_schema"):
        raise TypeError(f"tool {describe_value(name)} needs a subclass of pydantic's BaseModel")
    schema = model_class.model_json_schema()
    if "$ref" in schema:
        # For a model that contains itself pydantic gives a reference, and providers want an object.
        schema = schema["$defs"][schema.pop("$ref").rpartition("/")[2]] | schema
    if schema.get("type", "object") != "object":
        cause = f"its type is {describe_value(schema['type'])}"
        raise TypeError(f"tool {describe_value(name)} needs a schema for an object: {cause}")
    return Tool(name=name, description=description, parameters=schema)
