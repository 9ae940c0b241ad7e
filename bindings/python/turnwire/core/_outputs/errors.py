"""The errors that the ids in `LLMOutput.errors` stand for."""

from typing import Literal

from ...report import Path
from .._wording import format_path


class LLMError(Exception):
    """A request to a model failed. `error_type_id` is what `LLMOutput.errors` stores for it."""

    error_type_id = "other"
    _default_message = "The request to the model failed."

    def __init__(self, message: str | None = None) -> None:
        super().__init__(self._default_message if message is None else message)


class CompletionTooLongError(LLMError):
    """The model reached its token limit before it wrote any text."""

    error_type_id = "completion_too_long"
    _default_message = "The completion reached the token limit."


class RateLimitError(LLMError):
    """The provider refused the request because too many were sent."""

    error_type_id = "rate_limit"
    _default_message = "The provider's rate limit was reached."


class ContextWindowError(LLMError):
    """The prompt is longer than the model can read."""

    error_type_id = "context_window"
    _default_message = "The prompt does not fit the context window."


class NoResponseError(LLMError):
    """The provider answered without a completion."""

    error_type_id = "no_response"
    _default_message = "The model sent nothing back."


class DocentUsageLimitError(LLMError):
    """The account's allowance with Docent is used up."""

    error_type_id = "docent_usage_limit"
    _default_message = "The Docent allowance is used up."


class ValidationFailedError(LLMError):
    """The model answered, but the application's own check refused the answer."""

    error_type_id = "validation_failed"
    _default_message = "The model's answer did not pass its check."


_CLASSES = {each.error_type_id: each for each in LLMError.__subclasses__()}


def error_from_id(id: str, message: str | None = None) -> LLMError:
    """The error for an id in `LLMOutput.errors`. An unknown id gives an `LLMError` that keeps it."""
    error = _CLASSES.get(id, LLMError)(message)
    error.error_type_id = id
    return error


class IncompleteToolCallError(ValueError):
    """A tool call's id or function never arrived, so the call can be neither run nor answered."""

    def __init__(self, missing: Literal["id", "function"], path: Path) -> None:
        super().__init__(missing, path)
        self.missing = missing
        self.path = path
        """Where the call is in the partial output."""

    def __str__(self) -> str:
        return f"{format_path(self.path)}: the tool call's {self.missing} never arrived"
