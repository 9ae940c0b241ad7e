from .extra_parts import ExtraPart, with_extra_parts
from .layout import Layout, starts_block
from .messages import migrate_call, migrate_message, split_message
from .spelling import Record, read_key, update_key


class EventMigration:
    """Each extra part gets a `part` event before the first block that follows it."""

    def __init__(self) -> None:
        # None outside a stream, as for an event that was stored alone.
        self._layout: Layout | None = None

    def push(self, stored: Record) -> list[Record]:
        type = stored["type"]
        if type in ("done", "error"):
            self._layout = None
            return [update_key(stored, "message" if type == "done" else "error", migrate_message)]
        if type == "start":
            self._layout = Layout()
        event = update_key(stored, "toolCall", migrate_call)
        message, unsorted = split_message(event["partial"])
        parts = sorted(unsorted or [], key=lambda each: each.at)
        index = read_key(event, "contentIndex")
        before = [each for each in parts if isinstance(index, int) and each.at <= index]
        layout = self._layout or Layout()
        layout.note_spelling(event)

        added = []
        if self._layout and starts_block(event):
            added = [layout.add_part(each.part) for each in before[len(layout.parts) :]]
            layout.add_block()
        # A part that showed up late must not move the blocks that have their indexes already.
        offsets = [each.at for each in layout.parts]
        offsets += [max(each.at, layout.block_count) for each in parts[len(offsets) :]]
        placed = [ExtraPart(each.part, at) for each, at in zip(parts, offsets, strict=False)]
        partial = with_extra_parts(message, placed)
        event = update_key(layout.renumber(event, len(before)), "partial", lambda _: partial)
        return [*(each | {"partial": partial} for each in added), event]
