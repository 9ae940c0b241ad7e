"""How the installed package feels from Python. Agreement with TypeScript is in bindings/test."""

import copy
import pickle
from importlib.resources import files
from typing import Any, assert_type

import pytest
from pydantic import TypeAdapter, ValidationError

from turnwire import output
from turnwire.chat import (
    AssistantMessage,
    Context,
    ImageContent,
    Message,
    MessageAdapter,
    Model,
    StreamOptions,
    TextContent,
    ToolCall,
    Usage,
    UserMessage,
)
from turnwire.log import LogEntryAdapter


def faults(model: Any, value: object) -> list[tuple[str, tuple[int | str, ...]]]:
    with pytest.raises(ValidationError) as caught:
        TypeAdapter(model).validate_python(value)
    return [(error["type"], error["loc"]) for error in caught.value.errors()]


def test_is_marked_as_typed() -> None:
    assert files("turnwire").joinpath("py.typed").is_file()


def test_the_tag_narrows_a_union() -> None:
    message = MessageAdapter.validate_json('{"role": "assistant", "stopReason": "length"}')
    assert message.role == "assistant"
    assert_type(message, AssistantMessage)
    assert message.stop_reason == "length"


def test_builds_by_snake_name_and_dumps_either_spelling() -> None:
    image = ImageContent(data="AA==", mime_type="image/png")
    assert image.model_dump() == {"type": "image", "data": "AA==", "mime_type": "image/png"}
    assert image.model_dump_json(by_alias=True) == (
        '{"type":"image","data":"AA==","mimeType":"image/png"}'
    )


def test_dump_options_reach_nested_models() -> None:
    context = Context(messages=[UserMessage(content=[TextContent(text="Hi")], timestamp=1)])
    assert context.model_dump(exclude_unset=True, exclude={"messages": {0: {"timestamp"}}}) == {
        "messages": [{"role": "user", "content": [{"type": "text", "text": "Hi"}]}]
    }


@pytest.mark.parametrize("option", ["exclude_unset", "exclude_defaults"])
def test_a_short_dump_keeps_its_tags_and_reads_back(option: str) -> None:
    context = Context(messages=[AssistantMessage(content=[TextContent(text="Hi")])])
    options: dict[str, Any] = {option: True}
    assert Context.model_validate_json(context.model_dump_json(**options)) == context


def test_a_tag_can_be_left_out_by_name() -> None:
    text = TextContent(text="Hi")
    assert text.model_dump(exclude={"type"}) == text.model_dump(include={"text"}) == {"text": "Hi"}


def test_a_subclass_keeps_its_fields_in_a_context() -> None:
    class Traced(AssistantMessage):
        trace_id: str

    dumped = Context(messages=[Traced(trace_id="t1")]).model_dump_json(exclude_unset=True)
    assert dumped == '{"messages":[{"role":"assistant","trace_id":"t1"}]}'


def test_keys_are_written_in_the_order_of_the_schema() -> None:
    message = AssistantMessage(end_turn=True)
    assert list(message.model_dump()) == [
        *["role", "content", "api", "provider", "model", "usage", "stop_reason", "timestamp"],
        "end_turn",
    ]


def test_defaults_are_fresh_models() -> None:
    first, second = AssistantMessage(), AssistantMessage()
    first.content.append(TextContent(text="Hi"))
    first.usage.cost.total = 1
    assert second.content == []
    assert second.usage == Usage()


def test_null_reads_as_absent_and_none_is_not_written() -> None:
    message = AssistantMessage.model_validate({"usage": None, "response_id": None})
    assert message == AssistantMessage()
    message.error_message = None
    assert "error_message" not in message.model_dump()


def test_a_listed_null_differs_from_an_absent_key() -> None:
    entry = {"type": "session_info", "timestamp": "2026-01-01T00:00:00.000Z"}
    for value in (entry, {**entry, "parent_id": None}):
        assert LogEntryAdapter.validate_python(value).model_dump() == value


def test_two_spellings_must_agree() -> None:
    usage = Usage.model_validate({"cacheRead": 1, "cache_read": 1})
    assert (usage.cache_read, usage.model_extra) == (1, {})
    assert Usage.model_validate({"cacheRead": None, "cache_read": 2}).cache_read == 2
    assert faults(Usage, {"cacheRead": 1, "cache_read": 2}) == [("conflicting_keys", ())]
    assert faults(Usage, {"cacheRead": 1, "cache_read": True}) == [("int_type", ("cache_read",))]
    with pytest.raises(ValidationError, match="conflicting_keys"):
        Usage.model_validate_json('{"cacheRead": 1, "cache_read": 2}')


@pytest.mark.parametrize("value", ["5", True, 1.5, float("nan"), float("inf"), -1])
def test_a_count_is_never_coerced(value: object) -> None:
    assert [loc for _, loc in faults(Usage, {"cache_read": value})] == [("cache_read",)]


def test_a_whole_float_is_an_integer() -> None:
    assert repr(Usage.model_validate_json('{"input": 5.0}').input) == "5"


def test_nan_is_no_number() -> None:
    assert faults(output.LLMOutput, {"model": "m", "duration": float("nan")}) == [
        ("finite_number", ("duration",))
    ]


def test_a_union_needs_its_tag() -> None:
    assert faults(Message, {"content": []}) == [("union_tag_not_found", ())]


def test_unknown_keys_are_kept_unless_asked_otherwise() -> None:
    value = {"usage": {"newCount": None}}
    assert AssistantMessage.model_validate(value).usage.model_extra == {"newCount": None}
    assert not AssistantMessage.model_validate(value, extra="ignore").usage.model_extra
    with pytest.raises(ValidationError, match="usage.newCount"):
        AssistantMessage.model_validate(value, extra="forbid")


def test_the_input_is_not_changed() -> None:
    value = {"id": "1", "name": "f", "arguments": {"a_b": None}, "thoughtSignature": None}
    before = copy.deepcopy(value)
    assert ToolCall.model_validate(value).arguments == {"a_b": None}
    assert value == before


def test_secrets_stay_out_of_errors_and_reprs() -> None:
    assert "hunter2" not in repr(StreamOptions(api_key="hunter2"))
    with pytest.raises(ValidationError) as caught:
        Model.model_validate({"headers": {"key": "hunter2"}})
    assert "hunter2" not in str(caught.value)


def test_models_survive_pickling() -> None:
    message = AssistantMessage.model_validate({"content": [{"type": "text", "text": "", "x": 1}]})
    assert pickle.loads(pickle.dumps(message)).model_dump() == message.model_dump()


def test_json_schemas_describe_the_fields_in_both_modes() -> None:
    for mode in ("validation", "serialization"):
        schema = MessageAdapter.json_schema(mode=mode)
        assert "stopReason" in schema["$defs"]["AssistantMessage"]["properties"]
        assert schema["required"] == ["role"]
        count = Usage.model_json_schema(mode=mode)["properties"]["cacheRead"]
        assert count.keys() == {"type", "minimum", "default", "description"}
