import { expect, it } from "vitest";
import { result, user } from "#test/conversations";
import { assemble, FORMATS, MODELS } from "#test/replies";
import { itemEvents } from "#test/samples";
import { translateRequest } from "../index.js";
import { fromRequest, fromResponse, fromStream, toRequest } from "./index.js";

const response = (rest) => ({
  object: "response",
  model: "gpt-5.1",
  status: "completed",
  output: [],
  ...rest,
});
const call = (type, rest) => ({ type, id: "item_1", call_id: "c1", status: "completed", ...rest });

it.each([
  [
    call("apply_patch_call", { operation: { type: "create_file", path: "a", diff: "+a" } }),
    "apply_patch_call_output",
  ],
  [call("shell_call", { action: { commands: ["ls"] } }), "shell_call_output"],
  [
    call("local_shell_call", { action: { type: "exec", command: ["ls"], env: {} } }),
    "local_shell_call_output",
  ],
  [
    {
      type: "mcp_approval_request",
      id: "item_1",
      server_label: "sea",
      name: "tides",
      arguments: "{}",
    },
    "mcp_approval_response",
  ],
])("offers $0.type as a call, which goes back as the kind that it was", (item, answerType) => {
  const whole = response({ output: [item] });
  const { value: reply } = fromResponse(whole);
  expect(reply).toMatchObject({ stopReason: "toolUse", content: [{ type: "toolCall" }] });
  const events = [...itemEvents(0, item), { type: "response.completed", response: whole }];
  expect(assemble(fromStream, events).value.content).toEqual(reply.content);

  const messages = [user("Hi"), reply, result(reply.content[0].id)];
  const { input } = toRequest({ messages }, { model: "gpt-5.1" }).value;
  expect(input.slice(1)).toMatchObject([item, { type: answerType }]);
});

it.each(Object.keys(FORMATS))("declares a custom tool in %s", (to) => {
  const tools = [{ type: "custom", name: "sql", description: "Runs a query" }];
  const { value } = translateRequest({ tools, input: "Count" }, { to, model: MODELS[to] });
  expect(FORMATS[to].fromRequest(value).value.tools).toMatchObject([
    {
      name: "sql",
      description: "Runs a query",
      parameters: { properties: { input: { type: "string" } } },
    },
  ]);
});

it("reads a request that has only a stored prompt", () => {
  const body = { model: "gpt-5.1", prompt: { id: "pmpt_tides" } };
  expect(fromRequest(body).value.messages).toEqual([]);
  expect(translateRequest(body, { to: "openai-responses" }).value).toMatchObject(body);
});

it("takes a steered reply for no error, and keeps long cache writes apart", () => {
  const details = {
    cache_write_tokens: 70,
    cache_write_tokens_details: { ttl_12h_tokens: 50, ttl_30m_tokens: 20 },
  };
  const usage = { input_tokens: 100, input_tokens_details: details, output_tokens: 1 };
  const body = response({
    status: "incomplete",
    incomplete_details: { reason: "steered" },
    usage,
    service_tier: "priority",
  });
  expect(fromResponse(body).value).toMatchObject({
    stopReason: "stop",
    rawStopReason: "incomplete.steered",
    usage: { input: 30, cacheWrite: 70, cacheWrite12h: 50, serviceTier: "priority" },
  });
});
