from ...chat import DoneDelta, ErrorDelta, StreamDelta
from .._tables import MAX_BLOCKS, STEPS, StreamErrorCode
from .errors import Fault


class OrderCheck:
    """Knows which deltas may come next. It looks at tags and indexes, never at content."""

    def __init__(self) -> None:
        self._started = False
        self._last: str | None = None
        self._kinds: list[str] = []
        self._ended: set[int] = set()

    def next(self, delta: StreamDelta) -> Fault | None:
        if self._last:
            return Fault("after_last_event", f"{delta.type} after the stream's {self._last}")
        if delta.type == "start":
            return self._start()
        if not self._started and delta.type != "error":
            return Fault("before_start", f"{delta.type} before the stream's start")
        if delta.type == "done" or delta.type == "error":
            return self._close(delta)
        kind, step = (delta.part.type, "start") if delta.type == "part" else STEPS[delta.type]
        return self._step(delta.type, delta.content_index, kind, step)

    def end(self) -> Fault | None:
        return None if self._last else Fault("truncated", "the stream stops without done or error")

    def _start(self) -> Fault | None:
        if self._started:
            return Fault("repeated_start", "a second start, before done or error")
        self._started = True
        return None

    def _step(self, what: str, index: int, kind: str, step: str) -> Fault | None:
        if step == "start":
            if index < len(self._kinds):
                return _fault_at(what, index, "repeated_start", "has already started")
            return self._add(what, index, kind)
        if fault := self._expect(what, index, kind):
            return fault
        if index in self._ended:
            return _fault_at(what, index, "after_end", "has already ended")
        if step == "end":
            self._ended.add(index)
        return None

    def _close(self, delta: DoneDelta | ErrorDelta) -> Fault | None:
        for revision in delta.revisions or []:
            index, kind, fault = revision.content_index, revision.block.type, None
            if revision.append:
                fault = self._expect("a revision", index, kind)
            elif index < len(self._kinds):
                self._kinds[index] = kind
            else:
                fault = self._add("a revision", index, kind)
            if fault:
                return fault
        kept, length = delta.content_length or 0, len(self._kinds)
        if kept > length:
            detail = f"contentLength is {kept}, but the content's length is {length}"
            return Fault("bad_index", detail)
        self._last = delta.type
        return None

    def _add(self, what: str, index: int, kind: str) -> Fault | None:
        if index >= MAX_BLOCKS:
            return _past_limit(what, index)
        if index > len(self._kinds):
            return _fault_at(what, index, "bad_index", f"skips block {len(self._kinds)}")
        self._kinds.append(kind)
        return None

    def _expect(self, what: str, index: int, kind: str) -> Fault | None:
        if index >= MAX_BLOCKS:
            return _past_limit(what, index)
        if index >= len(self._kinds):
            return _fault_at(what, index, "before_start", "has not started")
        if self._kinds[index] != kind:
            return _fault_at(what, index, "wrong_kind", f"is a {self._kinds[index]} block")
        return None


def _past_limit(what: str, index: int) -> Fault:
    return _fault_at(what, index, "bad_index", f"is past the limit of {MAX_BLOCKS} blocks")


def _fault_at(what: str, index: int, code: StreamErrorCode, state: str) -> Fault:
    return Fault(code, f"{what} for block {index}, which {state}")
