"""One QuickJS context for the whole process. packages/embedded is its other side."""

import os
import platform
import sys
from collections import deque
from collections.abc import Callable
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from ..core._json import decoder

try:
    import quickjs  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    raise ImportError(
        "Turnwire's converters need its extra: pip install 'turnwire[providers]'"
    ) from error

_SCRIPT = Path(__file__).with_name("converters.js")
if not _SCRIPT.exists():
    raise ImportError(
        "This copy of Turnwire was installed without its converters. "
        "Run `npx pnpm@10.34.9 build` in the clone, and install it again."
    )

# A context serves one call at a time. quickjs-ng finds the stack anew at each call, so the calls
# may come from any thread, as they do when Starlette iterates a stream.
_lock = Lock()
_dropped: deque[int] = deque()

if hasattr(os, "register_at_fork"):
    # A child must not inherit a context in the middle of a call.
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


@cache
def context() -> Any:
    engine = quickjs.Context()
    # The deepest data allowed needs 2 MB of stack. Outside macOS and glibc, as on Alpine, a thread
    # may have only 1 MB, and an overflow would crash the process.
    has_large_stacks = sys.platform == "darwin" or platform.libc_ver()[0] == "glibc"
    engine.set_max_stack_size((2048 if has_large_stacks else 768) * 1024)
    engine.eval(_SCRIPT.read_text(encoding="utf-8"))
    return engine


@cache
def _functions() -> dict[str, Callable[..., str]]:
    return {name: context().get(name) for name in ("call", "open", "step", "close")}


def run(name: str, *arguments: str | int) -> dict[str, Any]:
    """Calls a function of the script. Data goes in as arguments, never as source text."""
    with _lock:
        functions = _functions()
        while _dropped:
            functions["close"](_dropped.popleft())
        try:
            text = functions[name](*arguments)
        except quickjs.StackOverflow:
            raise RecursionError from None
    answer: dict[str, Any] = decoder.raw_decode(text)[0]
    return answer


def drop(stream: int) -> None:
    """Frees a stream at the next call, since a finalizer may run while this thread has the lock."""
    _dropped.append(stream)
