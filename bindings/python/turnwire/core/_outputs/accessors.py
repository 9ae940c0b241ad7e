"""Questions about an output, finished or partial."""

from typing import overload

from pydantic import TypeAdapter

from ...output import LLMCompletion, LLMCompletionPartial, LLMOutput, LLMOutputPartial
from .._values import to_input
from .reading import plain_output

_Output = LLMOutput | LLMOutputPartial
_Completion = LLMCompletion | LLMCompletionPartial

_OUTPUT: TypeAdapter[_Output] = TypeAdapter(_Output)
_COMPLETION: TypeAdapter[_Completion] = TypeAdapter(_Completion)


def no_text(completion: object) -> bool:
    """Whether a completion's text is absent or empty. White space counts as text."""
    if isinstance(completion, _Completion):
        return not completion.text
    return not _COMPLETION.validate_python(to_input(completion)).text


def non_empty(output: object) -> bool:
    """Whether an output has at least one completion."""
    return bool(_read(output).completions)


@overload
def first_completion(output: LLMOutput) -> LLMCompletion | None: ...
@overload
def first_completion(output: object) -> _Completion | None: ...
def first_completion(output: object) -> _Completion | None:
    """An output's first completion, if it has any."""
    completions = _read(output).completions
    return completions[0] if completions else None


def first_text(output: object) -> str | None:
    """The text of an output's first completion, if there is one and it has text."""
    first = first_completion(output)
    return first.text if first else None


def did_error(output: object) -> bool:
    """Whether an output records any error."""
    return bool(_read(output).errors)


def _read(output: object) -> _Output:
    return output if isinstance(output, _Output) else _OUTPUT.validate_python(plain_output(output))
