"""Defines a tool from a pydantic model, and checks the model's calls against it."""

from ._define import tool_from_pydantic
from ._validate import ToolCallResult, validate_tool_call

__all__ = ["ToolCallResult", "tool_from_pydantic", "validate_tool_call"]
