"""Outputs, beside the real Docent. The cases that TypeScript shares are in conformance/."""

import json
import os
import pickle
from pathlib import Path

import pytest
from docent._llm_util.data_models import exceptions
from docent._llm_util.data_models import llm_output as docent
from pydantic import ValidationError

from turnwire import core
from turnwire.output import LLMCompletion, LLMOutput

CORPUS = os.environ.get("TURNWIRE_CORPUS")


def docent_partial(*raws, **completion):
    calls = [docent.ToolCallPartial("c", "tides", raw, "function") for raw in raws]
    return docent.LLMOutputPartial(
        model="m",
        completions=[docent.LLMCompletionPartial(tool_calls=[None, *calls], **completion)],
        usage=docent.UsageMetrics(input=3, cache_read=2),
    )


def test_finalizes_docents_own_partial_as_docent_does():
    partial = docent_partial('{"row_id": 1234567890123456789}', None, text="Hi")
    output = core.finalize_llm_output_partial(partial, on_warning=pytest.fail)
    theirs = docent.finalize_llm_output_partial(partial)
    assert docent.LLMOutput.from_dict(output.model_dump()).to_dict() == theirs.to_dict()
    assert output.model_extra == {}


def test_docents_exceptions_become_ids_and_errors_again():
    partial = docent_partial()
    partial.errors = [each() for each in exceptions.LLM_ERROR_TYPES]
    ids = core.finalize_llm_output_partial(partial).errors
    assert [core.error_from_id(each).error_type_id for each in ids] == [
        each.error_type_id for each in exceptions.LLM_ERROR_TYPES
    ]


@pytest.mark.parametrize("text", [None, "", "Hi"])
def test_the_helpers_answer_as_docents_properties_do(text):
    partial = docent_partial("{}", text=text)
    for theirs in (partial, docent.finalize_llm_output_partial(partial)):
        assert core.first_text(theirs) == theirs.first_text
        assert (core.non_empty(theirs), core.did_error(theirs)) == (True, False)
        assert core.no_text(theirs.first) == theirs.first.no_text
    assert isinstance(core.first_completion(theirs), LLMCompletion)


def test_a_warning_goes_to_the_log_by_default(caplog):
    core.finalize_llm_output_partial(docent_partial(text="Hi", finish_reason="length"))
    assert [record.levelname for record in caplog.records] == ["WARNING"]


def test_an_incomplete_call_is_a_value_error_that_survives_pickling():
    partial = docent_partial("{}")
    partial.completions[0].tool_calls[1].function = None
    with pytest.raises(ValueError) as caught:
        core.finalize_llm_output_partial(partial)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.missing, error.path) == ("function", ["completions", 0, "toolCalls", 1])


@pytest.mark.parametrize(
    "value", [None, "text", {}, {"model": "m", "completions": [{"tool_calls": [1]}]}]
)
def test_what_is_no_output_is_refused(value):
    with pytest.raises(ValidationError):
        core.finalize_llm_output_partial(value)


def without_wording(output):
    for completion in output.completions:
        for call in completion.tool_calls:
            call.parse_error = call.parse_error and "unread"
    return output


@pytest.mark.skipif(not CORPUS, reason="needs TURNWIRE_CORPUS")
def test_the_corpus():
    lines = Path(CORPUS, "conformance/finalize.jsonl").read_bytes().splitlines()
    assert len(lines) > 10
    for case in map(json.loads, lines):
        warnings = []
        try:
            output = core.finalize_llm_output_partial(case["partial"], on_warning=warnings.append)
        except core.IncompleteToolCallError as error:
            assert case.get("throws") == f"missing_{error.missing}"
        except core.LLMError as error:
            assert case.get("throws") == error.error_type_id
        else:
            expected = LLMOutput.model_validate(case["output"])
            assert without_wording(output) == without_wording(expected)
            assert len(warnings) == case["warnings"]
