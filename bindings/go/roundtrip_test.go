// How the packages feel from Go. Agreement with TypeScript is tested in bindings/test.
package turnwire_test

import (
	"encoding/json"
	"strings"
	"testing"

	"turnwire/chat"
	"turnwire/log"
	"turnwire/output"
)

func expectJSON(t *testing.T, value any, want string) {
	t.Helper()
	got, err := json.Marshal(value)
	if err != nil || string(got) != want {
		t.Errorf("got %s (error: %v), want %s", got, err, want)
	}
}

func read[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func survives[T any](t *testing.T, text string) {
	t.Helper()
	expectJSON(t, read[T](t, text), text)
}

func TestEmptyValuesSurvive(t *testing.T) {
	survives[chat.Message](t, `{"role":"assistant","content":[{"type":"toolCall","id":"","name":"f","arguments":{}}]}`)
	survives[chat.Message](t, `{"role":"assistant","content":[],"api":"","usage":{"input":0,"cost":{}},"endTurn":false}`)
	survives[chat.Message](t, `{"role":"user","content":"","timestamp":0}`)
	survives[chat.Message](t, `{"role":"user","content":[],"timestamp":0}`)
	survives[chat.NestedCall](t, `{"id":"1","name":"f","arguments":{},"status":"ok"}`)
	survives[chat.ToolResultMessage](t, `{"toolCallId":"1","toolName":"f","details":false}`)
}

func TestNullDiffersFromAbsent(t *testing.T) {
	survives[log.LogEntry](t, `{"timestamp":"t","type":"session_info"}`)
	survives[log.LogEntry](t, `{"timestamp":"t","type":"session_info","parentId":null}`)
	survives[output.ToolCallPartial](t, `{"id":null,"function":null,"argumentsRaw":null,"type":"function"}`)
}

func TestUnknownKeysAndLargeNumbersSurvive(t *testing.T) {
	survives[chat.ToolCall](t, `{"id":"1","name":"f","arguments":{"n":9007199254740993},"ID":2,"new_key":null}`)
}

func TestReadsWhatPythonWrites(t *testing.T) {
	message := read[chat.Message](t, `{"role":"assistant","stop_reason":"length","response_id":null}`)
	if *message.AssistantMessage.StopReason != chat.StopReasonLength {
		t.Errorf("got %q", *message.AssistantMessage.StopReason)
	}
	expectJSON(t, message, `{"role":"assistant","stopReason":"length"}`)
}

func TestWritesTheTagAndRequiredEmptyValues(t *testing.T) {
	block := chat.AssistantContentItem{ToolCall: &chat.ToolCall{ID: "1", Name: "f"}}
	expectJSON(t, block, `{"type":"toolCall","id":"1","name":"f","arguments":{}}`)
}

func TestReadingAgainLeavesNothingBehind(t *testing.T) {
	message := read[chat.Message](t, `{"role":"assistant","x":1}`)
	const next = `{"role":"user","content":"","timestamp":0}`
	if err := json.Unmarshal([]byte(next), &message); err != nil {
		t.Fatal(err)
	}
	expectJSON(t, message, next)
}

func TestRefusesWhatDoesNotFit(t *testing.T) {
	for text, want := range map[string]string{
		`{"content":[]}`:                                       `the key "role" is required`,
		`{"role":"robot"}`:                                     `role: unknown tag "robot"`,
		`{"role":["user"]}`:                                    `role: unknown tag ["user"]`,
		`{"role":"user","content":""}`:                         `the key "timestamp" is required`,
		`{"role":"user","content":7,"timestamp":0}`:            `content: expected a string or a list, got a number`,
		`{"role":"assistant","usage":[]}`:                      `usage: expected an object, got a list`,
		`{"role":"assistant","endTurn":true,"end_turn":false}`: `different values`,
	} {
		err := json.Unmarshal([]byte(text), new(chat.Message))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestAUnionNeedsExactlyOneMember(t *testing.T) {
	both := chat.Message{AssistantMessage: &chat.AssistantMessage{}, UserMessage: &chat.UserMessage{}}
	for _, value := range []any{chat.Message{}, both, chat.UserMessageContent{}} {
		if text, err := json.Marshal(value); err == nil {
			t.Errorf("wrote %s", text)
		}
	}
}
