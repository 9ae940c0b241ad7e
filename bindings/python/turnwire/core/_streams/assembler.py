from ...chat import AssistantMessage
from .builder import MessageBuilder


class Assembler:
    """Builds one stream's message from its deltas, in time linear in their size."""

    def __init__(self) -> None:
        self._builder = MessageBuilder()

    def push(self, delta: object) -> None:
        """Applies the next delta. Raises `StreamError` if it is malformed or out of order."""
        self._builder.push(delta)

    @property
    def message(self) -> AssistantMessage:
        """The message so far: one object, whose tool arguments are parsed when this is read."""
        return self._builder.message

    def finish(self) -> AssistantMessage:
        """The final message. Raises `StreamError` if neither `done` nor `error` has arrived."""
        return self._builder.finish()


def create_assembler() -> Assembler:
    """An assembler for one stream's deltas, which may be models or dicts in either spelling."""
    return Assembler()
