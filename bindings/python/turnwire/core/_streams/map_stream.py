from collections.abc import Callable, Iterable

from .._drive import In, Out, Transformer
from .builder import MessageBuilder


class MapStream(Transformer[In, Out]):
    """Maps one reply's stream item by item, and raises `StreamError` if it stops early."""

    def __init__(self, step: Callable[[MessageBuilder, In], Out]) -> None:
        self._builder = MessageBuilder()
        self._step = step

    def push(self, item: In) -> Iterable[Out]:
        return (self._step(self._builder, item),)

    def end(self) -> Iterable[Out]:
        self._builder.finish()
        return ()
