"""Tools, beside the real pi_llm. The cases that TypeScript shares are in conformance/."""

import pytest
from pi_llm import types as pi
from pydantic import BaseModel, Field, RootModel

from turnwire.chat import ToolCall
from turnwire.tools import tool_from_pydantic, validate_tool_call


class Tides(BaseModel):
    harbour_name: str
    days: int = Field(default=1, le=7)


class Leg(BaseModel):
    port: str
    next_leg: "Leg | None" = None


def messages(parameters, arguments):
    tool = {"name": "f", "description": "", "parameters": parameters}
    result = validate_tool_call([tool], {"name": "f", "arguments": arguments})
    return [issue.message for issue in result.issues]


def test_defines_the_tool_that_pi_llm_does_and_checks_its_objects():
    theirs = pi.Tool.from_pydantic("tides", "High and low water.", Tides)
    assert (
        tool_from_pydantic("tides", "High and low water.", Tides).model_dump()
        == theirs.model_dump()
    )
    good = validate_tool_call(
        [theirs], pi.ToolCall(id="1", name="tides", arguments={"harbour_name": "Brest"})
    )
    assert good and (good.success, good.data) == (True, {"harbour_name": "Brest"})
    bad = validate_tool_call([theirs], ToolCall(id="1", name="tides", arguments={"days": 30}))
    assert not bad and bad.data is None
    assert [issue.path for issue in bad.issues] == [["harbour_name"], ["days"]]


def test_a_model_that_contains_itself_still_gives_an_object():
    parameters = tool_from_pydantic("sail", "", Leg).parameters
    assert parameters["type"] == "object"
    assert messages(parameters, {"port": "a", "next_leg": {"port": 1}}) == [
        "next_leg.port: expected a string, got 1"
    ]


def test_a_model_of_no_object_is_refused():
    with pytest.raises(TypeError, match='its type is "array"'):
        tool_from_pydantic("sail", "", RootModel[list[int]])


@pytest.mark.parametrize(
    "broken", [{"$ref": "#/$defs/Gone"}, {"$ref": "urn:elsewhere"}, {"pattern": "("}]
)
def test_broken_parameters_are_not_the_models_fault(broken):
    with pytest.raises(TypeError, match="broken parameters"):
        messages({"properties": {"a": broken}}, {"a": "x"})


def nested(depth, leaf):
    for _ in range(depth):
        leaf = {"next": leaf, "a": 1, "b": 1}
    return leaf


def test_a_recursive_union_is_not_exponential():
    members = [
        {"type": "object", "properties": {"next": {"$ref": "#"}}, "required": [key]} for key in "ab"
    ]
    parameters = {"anyOf": [*members, {"type": "string"}]}
    assert messages(parameters, nested(40, "end")) == []
    [message] = messages(parameters, nested(40, 7))
    assert message.endswith("next: expected an object or a string, got 7")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (nested(600, 1), "too large or deep"),
        ({"a": [float("inf")]}, "a[0]: expected a finite number"),
        ({"text": "\ud83d"}, "half of a surrogate pair"),
    ],
)
def test_what_json_cannot_hold_is_an_issue(arguments, words):
    [message] = messages({"properties": {"text": {"const": "a"}}}, arguments)
    assert words in message


def test_issues_stop_at_the_limit():
    found = messages({"additionalProperties": False}, {f"k{n}": n for n in range(500)})
    assert (len(found), found[-1]) == (100, "there are more faults than the limit of 100 issues")


def test_an_exclusive_bound_as_openapi_3_0_writes_it():
    parameters = {"properties": {"depth": {"minimum": 0, "exclusiveMinimum": True}}}
    assert messages(parameters, {"depth": 0}) == ["depth: expected more than 0, got 0"]
    assert messages(parameters, {"depth": 0.5}) == []


@pytest.mark.parametrize(
    ("pattern", "valid", "invalid"), [(r"^[\w-.]+$", "a-b.", "a b"), (r"^[\\d-f]+$", "\\e", "-")]
)
def test_a_hyphen_is_literal_only_after_a_class(pattern, valid, invalid):
    parameters = {"type": "object", "properties": {"text": {"pattern": pattern}}}
    tools = [{"name": "say", "description": "", "parameters": parameters}]
    assert validate_tool_call(tools, {"name": "say", "arguments": {"text": valid}})
    assert not validate_tool_call(tools, {"name": "say", "arguments": {"text": invalid}})


def test_a_class_that_is_no_model_is_refused():
    with pytest.raises(TypeError, match="BaseModel"):
        tool_from_pydantic("tides", "Tides.", dict)
