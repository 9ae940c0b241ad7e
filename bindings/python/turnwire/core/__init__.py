"""Behaviour on the models. Functions take models or dicts in either spelling, and give models."""

from ._conversations import Repaired, lint_context, repair_context
from ._converted import Converted
from ._cost import calculate_cost
from ._messages.parts import Part, parts_of, user_message, with_parts
from ._messages.to_pi import to_pi
from ._migration.migrate import migrate
from ._options import SimpleStreamOptions, StreamOptions
from ._outputs.accessors import did_error, first_completion, first_text, no_text, non_empty
from ._outputs.callbacks import (
    AsyncEmbeddingStreamingCallback,
    AsyncLLMOutputStreamingCallback,
    AsyncSingleLLMOutputStreamingCallback,
)
from ._outputs.errors import (
    CompletionTooLongError,
    ContextWindowError,
    DocentUsageLimitError,
    IncompleteToolCallError,
    LLMError,
    NoResponseError,
    RateLimitError,
    ValidationFailedError,
    error_from_id,
)
from ._outputs.finalize import finalize_llm_output_partial
from ._streams.assembler import Assembler, create_assembler
from ._streams.errors import StreamError
from ._streams.reply_writer import ReplyWriter
from ._streams.sse import from_sse, to_sse
from ._streams.to_deltas import check_order, to_deltas
from ._streams.to_events import to_events
from ._tables import StreamErrorCode
from ._usage import sum_usage

__all__ = [
    "Assembler",
    "AsyncEmbeddingStreamingCallback",
    "AsyncLLMOutputStreamingCallback",
    "AsyncSingleLLMOutputStreamingCallback",
    "CompletionTooLongError",
    "ContextWindowError",
    "Converted",
    "DocentUsageLimitError",
    "IncompleteToolCallError",
    "LLMError",
    "NoResponseError",
    "Part",
    "RateLimitError",
    "Repaired",
    "ReplyWriter",
    "SimpleStreamOptions",
    "StreamError",
    "StreamErrorCode",
    "StreamOptions",
    "ValidationFailedError",
    "calculate_cost",
    "check_order",
    "create_assembler",
    "did_error",
    "error_from_id",
    "finalize_llm_output_partial",
    "first_completion",
    "first_text",
    "from_sse",
    "lint_context",
    "migrate",
    "no_text",
    "non_empty",
    "parts_of",
    "repair_context",
    "sum_usage",
    "to_deltas",
    "to_events",
    "to_pi",
    "to_sse",
    "user_message",
    "with_parts",
]
