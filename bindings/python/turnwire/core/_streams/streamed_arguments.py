from typing import Any

from .._messages.arguments import long_numbers
from .._tables import MAX_ARGUMENT_DEPTH, MAX_SNAPSHOT_VALUES
from .._values import to_plain
from .partial_json import PartialJson
from .text import append_text


class StreamedArguments:
    """A call's arguments while their JSON text arrives. A piece is parsed once, when it is read."""

    def __init__(self) -> None:
        self._text = [""]
        self._parser = PartialJson()
        self._unparsed: list[str] = []
        self._depth_at_most = 0

    @property
    def text(self) -> str:
        return self._text[0]

    def append(self, piece: str) -> None:
        append_text(self._text, 0, piece)
        self._unparsed.append(piece)
        self._depth_at_most += piece.count("{") + piece.count("[")

    def parse(self) -> PartialJson:
        for piece in self._unparsed:
            self._parser.feed(piece)
        self._unparsed.clear()
        self._depth_at_most = self._parser.depth
        return self._parser

    def is_too_deep(self) -> bool:
        return self._depth_at_most > MAX_ARGUMENT_DEPTH and self.parse().is_too_deep

    def is_portable(self) -> bool:
        """Whether any reader gets the same arguments: a plain object, with no long number."""
        return self.text.lstrip()[:1] in ("{", "") and not long_numbers(self.text)

    def snapshot(self) -> dict[str, Any]:
        """A copy of the arguments. Large ones are shared, since each piece would copy them again."""
        parsed = self.parse()
        is_large = parsed.value_count > MAX_SNAPSHOT_VALUES
        return parsed.value if is_large else to_plain(parsed.value)
