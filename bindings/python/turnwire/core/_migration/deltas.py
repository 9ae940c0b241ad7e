from typing import Any

from .._streams.builder import MessageBuilder
from .._streams.text import append_text
from .._values import same_json
from .extra_parts import ExtraPart, interleave, take_extra_parts
from .layout import Layout, starts_block
from .messages import migrate_call, migrate_part, migrate_usage
from .own_keys import rename_own_keys, type_of_tag
from .spelling import Record, as_record, read_key, update_items, update_key, without_key


class DeltaMigration:
    """Migrates the deltas of one stream.

    In version 2, a block's start could list the extra parts before it, and the last delta's
    `meta` listed them all again.
    """

    def __init__(self) -> None:
        self.has_ended = False
        self._layout = Layout()
        self._parts: list[ExtraPart] = []
        # The deltas with their old indexes, to rebuild a block that the last delta's parts move.
        self._history: list[Record] = []
        # The entry of the history that holds each block's text.
        self._first_pieces: dict[str, Record] = {}

    def push(self, stored: Record) -> list[Record]:
        layout = self._layout
        layout.note_spelling(stored)
        layout.note_spelling(as_record(stored.get("meta")))
        delta, parts = _split_delta(stored)
        self._remember(delta)
        self.has_ended = delta["type"] in ("done", "error")
        if self.has_ended:
            return self._end(delta, self._parts if parts is None else parts)

        is_start = delta["type"] == "start"
        added = []
        for part, at in parts or []:
            self._parts.append(ExtraPart(part, at if is_start else layout.block_count))
            added.append(layout.add_part(part))
        if is_start:
            return [delta, *added]
        renumbered = layout.renumber(delta, len(layout.parts))
        if starts_block(delta):
            layout.add_block()
        return [*added, renumbered]

    def _end(self, last: Record, parts: list[ExtraPart]) -> list[Record]:
        """The last delta, preceded by the parts that end the message."""
        layout = self._layout
        if not parts and not layout.parts:
            return [last]
        content = self._assemble()
        final = interleave(range(len(content)), parts)

        added, revisions = [], []
        for stored in last.get("revisions") or []:
            if read_key(stored, "contentIndex") < layout.block_count:
                revision = layout.renumber(stored, 0)
                index = read_key(revision, "contentIndex")
                if final[index : index + 1] == [layout.entries[index]]:
                    revisions.append(revision)
        is_started = self._history[0]["type"] == "start"
        for index, entry in enumerate(final):
            if isinstance(entry, dict) and is_started and index == len(layout.entries):
                added.append(layout.add_part(entry))
            elif not same_json([entry], layout.entries[index : index + 1]):
                block = content[entry] if isinstance(entry, int) else entry
                revisions.append({layout.spell("contentIndex"): index, "block": block})

        last = dict(without_key(without_key(last, "revisions"), "contentLength"))
        if revisions:
            last["revisions"] = revisions
        if len(final) < len(layout.entries):
            last[layout.spell("contentLength")] = len(final)
        return [*added, last]

    def _assemble(self) -> list[Record]:
        """The final blocks, in the stream's spelling. Raises `StreamError` for a faulty stream."""
        builder = MessageBuilder()
        for delta in self._history:
            builder.push(delta)
        by_alias = not self._layout.is_snake_case
        return [block.model_dump(by_alias=by_alias) for block in builder.message.content]

    def _remember(self, delta: Record) -> None:
        """Joins the pieces of each block, so that the history is no larger than the message."""
        block = f"{delta['type']} {read_key(delta, 'contentIndex')}"
        is_piece = isinstance(delta.get("delta"), str)
        if is_piece and block in self._first_pieces:
            append_text(self._first_pieces[block], "delta", delta["delta"])
            return
        self._history.append(dict(delta))
        if is_piece:
            self._first_pieces[block] = self._history[-1]


def _split_delta(stored: Record) -> tuple[Record, list[ExtraPart] | None]:
    """Migrates a delta, except for its index, and returns its extra parts separately."""
    type = stored["type"]
    delta = rename_own_keys(stored, type_of_tag(type))
    if type.endswith("_start"):
        return take_extra_parts(delta)
    if type == "toolcall_end":
        return update_key(delta, "toolCall", migrate_call), None
    if type not in ("start", "done", "error"):
        return delta, None
    delta = update_items(update_key(delta, "usage", migrate_usage), "revisions", _migrate_revision)
    if not isinstance(delta.get("meta"), dict):
        return delta, None
    meta, parts = take_extra_parts(rename_own_keys(delta["meta"], "MessageMeta"))
    return update_key(delta, "meta", lambda _: update_key(meta, "usage", migrate_usage)), parts


def _migrate_revision(revision: Any) -> object:
    return update_key(revision, "block", migrate_part) if isinstance(revision, dict) else revision
