from .extra_parts import ExtraPart
from .spelling import Record, name_in, spellings_of, update_key


class Layout:
    """Where the blocks and extra parts of one stream stand in its single list of content."""

    def __init__(self) -> None:
        self.entries: list[Record | int] = []
        """At each new index, an extra part, or a block's old index."""
        self.parts: list[ExtraPart] = []
        self.is_snake_case = False
        self._new_indexes: dict[int, int] = {}

    @property
    def block_count(self) -> int:
        return len(self._new_indexes)

    def note_spelling(self, record: Record) -> None:
        """Notes the spelling of a delta or an event, for the records added to its stream."""
        if name := name_in(record, "contentIndex") or name_in(record, "extraParts"):
            self.is_snake_case = "_" in name

    def spell(self, key: str) -> str:
        return spellings_of(key)[-1] if self.is_snake_case else key

    def add_block(self) -> None:
        index = self.block_count
        self._new_indexes[index] = len(self.entries)
        self.entries.append(index)

    def add_part(self, part: Record) -> Record:
        """Returns the `part` delta that adds it."""
        self.parts.append(ExtraPart(part, self.block_count))
        self.entries.append(part)
        return {"type": "part", self.spell("contentIndex"): len(self.entries) - 1, "part": part}

    def renumber(self, record: Record, shift: int) -> Record:
        """`shift` is for a block whose start has not been seen."""

        def new_index(index: object) -> object:
            if type(index) is not int:
                return index
            moved = self._new_indexes.get(index, index + shift)
            return index if moved == index else moved

        return update_key(record, "contentIndex", new_index)


def starts_block(record: Record) -> bool:
    """Whether a delta or an event takes the next index."""
    type: str = record["type"]
    return type == "part" or type.endswith("_start")
