"""Runs the TypeScript converters in an embedded JavaScript engine, so that there is one copy."""

from .calls import Encode, EngineStream, call

__all__ = ["Encode", "EngineStream", "call"]
