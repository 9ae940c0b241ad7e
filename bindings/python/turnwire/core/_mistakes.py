"""Words for a value that is one step short of what a function takes."""

from inspect import isawaitable


def describe_mistake(value: object, http_advice: str) -> str:
    """Its type, and the missing step. `http_advice` is that step for an HTTP client's response."""
    got = f"a value of type {type(value).__name__}"
    if isawaitable(value):
        return f"{got}: await it first"
    if hasattr(value, "http_response") and hasattr(value, "parse"):
        return f"{got}: pass what its parse() returns, or its iter_bytes() to from_sse"
    if hasattr(value, "status_code") and hasattr(value, "json"):
        return f"{got}: {http_advice}"
    if hasattr(value, "__iter__") or hasattr(value, "__aiter__"):
        return got
    if hasattr(value, "__enter__") or hasattr(value, "__aenter__"):
        return f"{got}: open it in a `with` statement first"
    return got
