import json
import time
from pathlib import Path

import pi_llm
import pytest
from pydantic import ValidationError

from turnwire import chat, log
from turnwire.core import create_assembler, migrate, parts_of, to_pi, user_message

STORED = Path(__file__).parents[3] / "test/release/stored"
READERS = {
    "AssistantMessageEvent": chat.AssistantMessageEventAdapter.validate_python,
    "Context": chat.Context.model_validate,
    "LogEntry": log.LogEntryAdapter.validate_python,
    "Message": chat.MessageAdapter.validate_python,
    "StreamDelta": chat.StreamDeltaAdapter.validate_python,
}


def records(name):
    return [json.loads(line) for line in (STORED / f"{name}.jsonl").read_bytes().splitlines()]


def test_user_message_takes_strings_dicts_and_any_model():
    before = time.time() * 1000 - 1
    image = pi_llm.ImageContent(data="R0lG", mime_type="image/gif")
    message = user_message("Compare", {"type": "file", "file_id": "f"}, image)
    assert [part.type for part in message.content] == ["text", "file", "image"]
    assert message.timestamp >= before
    with pytest.raises(ValidationError):
        user_message({"type": "thinking", "thinking": ""})


def test_pi_llm_accepts_what_to_pi_gives():
    context = {"messages": list(migrate(records("0.2.0/Message.snake")))}
    with pytest.raises(ValidationError):
        pi_llm.Context.model_validate(context)
    accepted = pi_llm.Context.model_validate(to_pi(context).value.model_dump())
    assert len(accepted.messages) == sum(each["role"] != "system" for each in context["messages"])
    assert to_pi(accepted).losses == []


@pytest.mark.parametrize("spelling", ["camel", "snake"])
class TestStoredData:
    @pytest.mark.parametrize("name", READERS)
    def test_opens_after_migrate_in_its_spelling(self, name, spelling):
        for record in migrate(records(f"0.2.0/{name}.{spelling}")):
            assert READERS[name](record).model_dump(by_alias=spelling == "camel") == record

    @pytest.mark.parametrize("name", READERS)
    def test_current_records_pass_as_they_are(self, name, spelling):
        stored = records(f"0.1.0/{name}.{spelling}")
        assert all(a is b for a, b in zip(migrate(stored), stored, strict=True))

    def test_messages_keep_their_parts(self, spelling):
        messages = migrate(records(f"0.2.0/Message.{spelling}"))
        parts = [[part.model_dump(by_alias=True) for part in parts_of(each)] for each in messages]
        assert parts == records("0.2.0/parts")

    def test_streams_give_the_same_replies(self, spelling):
        replies, assembler = [], create_assembler()
        for delta in migrate(records(f"0.2.0/StreamDelta.{spelling}")):
            assembler.push(delta)
            if delta["type"] in ("done", "error"):
                replies.append(assembler.finish().model_dump(by_alias=True))
                assembler = create_assembler()
        assert replies == records("0.2.0/replies")


def test_migrate_says_how_to_take_one_record():
    with pytest.raises(TypeError, match=r"migrate\(\[record\]\)"):
        migrate({"role": "user"})


def test_a_value_that_is_too_deep_is_a_validation_error():
    details = json.loads("[" * 600 + "]" * 600)
    with pytest.raises(ValidationError, match="limit_exceeded"):
        parts_of({"role": "user", "content": "Hi", "timestamp": 1, "details": details})
