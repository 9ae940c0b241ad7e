import { describe, expect, it } from "vitest";
import {
  assistant,
  call,
  image,
  result,
  system,
  text,
  thinking,
  tool,
  user,
} from "#test/conversations";
import { pathsOf } from "#test/replies";
import { toRequest } from "../../anthropic/index.js";
import { isSameModel } from "./same-model.js";

const write = (context) => toRequest(context, { model: "claude-sonnet-4-5" });

describe("tool call ids", () => {
  function sentIds(ids) {
    const messages = [
      user("Go"),
      assistant(ids.map((id) => call(id))),
      ...ids.map((id) => result(id, [text(id)])),
    ];
    const [, calls, results] = write({ messages }).value.messages.map(({ content }) => content);
    expect(results.map((each) => [each.tool_use_id, each.content[0].text])).toEqual(
      calls.map(({ id }, at) => [id, ids[at]]),
    );
    return calls.map(({ id }) => id);
  }

  it("stay as they are when legal, and otherwise as close as can be", () => {
    expect(sentIds(["call_1|fc_1", "functions.look:0", "a.b", "a_b"])).toEqual([
      "call_1",
      "functions_look_0",
      expect.stringMatching(/^a_b_\w{9}$/),
      "a_b",
    ]);
  });

  it("never collide, even with what another one would become", () => {
    const long = Array.from({ length: 2000 }, (_, index) => `${"x".repeat(80)}${index}`);
    expect(new Set(sentIds([...long, ...sentIds(long)])).size).toBe(4000);
  });

  it("stay the same as the conversation grows", () => {
    const ids = ["x".repeat(80), "y".repeat(80)];
    expect(sentIds(ids)[0]).toBe(sentIds(ids.slice(0, 1))[0]);
  });
});

it("points losses and repairs into the conversation as it was given", () => {
  const { losses } = write({
    messages: [
      assistant([]),
      user([text(" "), image("image/bmp")]),
      assistant([thinking("Hm", "S"), call("a")]),
      result("b"),
    ],
  });
  expect(pathsOf(losses).sort()).toEqual([
    "messages.0",
    "messages.1.content.1",
    "messages.2.content.0",
    "messages.2.content.1",
    "messages.3",
  ]);
});

it("keeps the space between two pieces of text", () => {
  const { messages } = write({
    messages: [user([text("\n"), text("a"), text(" "), text("b"), text(" ")])],
  }).value;
  expect(messages[0].content).toEqual([text("a"), text(" b")]);
});

it("applies the sections and tool changes of system messages", () => {
  const { value } = write({
    systemPrompt: "Base",
    tools: [tool("old"), tool("kept")],
    messages: [
      system("", { sections: { a: "A", b: "B" } }),
      user("Go"),
      system("", {
        sections: { a: null, b: "B2" },
        toolsRemoved: [{ name: "old" }],
        toolsAdded: [tool("new")],
      }),
    ],
  });
  expect(value.system).toBe("Base\n\nB2");
  expect(value.tools.map(({ name }) => name)).toEqual(["kept", "new"]);
});

it("renames an illegal tool in its declaration and its calls, and says so", () => {
  const messages = [user("Go"), assistant([call("a", "files.read")]), result("a")];
  const { value, losses } = write({ tools: [tool("files.read", {})], messages });
  expect(value.tools).toMatchObject([{ name: "files_read", input_schema: { type: "object" } }]);
  expect(value.messages[1].content[0].name).toBe("files_read");
  expect(pathsOf(losses)).toEqual(["tools.0.name"]);
});

it.each([
  ["claude-sonnet-4-5", "claude-sonnet-4-5-20250929", true],
  ["claude-sonnet-4-0", "claude-sonnet-4-20250514", true],
  ["claude-3-7-sonnet-latest", "claude-3-7-sonnet@20250219", true],
  ["gpt-5", "gpt-5-2025-08-07", true],
  ["models/gemini-2.0-flash", "gemini-2.0-flash-001", true],
  ["gemini-2.5-flash-preview", "gemini-2.5-flash-preview-09-2025", true],
  ["claude-sonnet-4", "claude-sonnet-4-5-20250929", false],
  ["gpt-5", "gpt-5-mini-2025-08-07", false],
  ["gpt-4o-2024-05-13", "gpt-4o-2024-08-06", false],
])("%s and %s are the same model: %s", (one, other, same) => {
  expect([isSameModel(one, other), isSameModel(other, one)]).toEqual([same, same]);
});
