from typing import Any


def append_text(holder: dict[Any, Any] | list[Any], key: Any, piece: str) -> None:
    """Adds to the string at `holder[key]`, in time that does not grow with that string."""
    text: str = holder[key]
    # CPython extends a string in place when nothing else refers to it.
    holder[key] = ""
    if "\udc00" <= piece[:1] <= "\udfff" and ends_in_half_a_pair(text):
        text, piece = text[:-1], join_surrogates(text[-1] + piece)
    text += piece
    holder[key] = text


def ends_in_half_a_pair(text: str) -> bool:
    """JavaScript and JSON's escapes count in UTF-16, so a piece can end inside a character."""
    return "\ud800" <= text[-1:] <= "\udbff"


def join_surrogates(text: str) -> str:
    return text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
