import { ConverseCommand, ConverseStreamCommand } from "@aws-sdk/client-bedrock-runtime";
import { expect, it } from "vitest";
import { image, result, tool, user } from "#test/conversations";
import { deltasOf } from "#test/deltas";
import { startMock } from "#test/mock-server";
import { assembleAsync, MODELS } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";
import { SAMPLES } from "#test/samples";
import { bedrockAt, framed } from "#test/sdk-clients";
import {
  fromRequest,
  fromResponse,
  fromStream,
  toRequest,
  toSdkRequest,
  toStream,
} from "./index.js";

const options = { model: MODELS.bedrock };
const reply = fromResponse(RICH_RESPONSES.bedrock, options).value;
const context = {
  tools: [tool("book", { type: "object", properties: { bytes: { type: "string" } } })],
  messages: [user([image()]), reply, result("tooluse_1", [image()])],
};

async function sdkWith(answer) {
  const { url, bodies } = await startMock(answer, { isHttp2: true });
  return { client: bedrockAt(url), bodies, input: toSdkRequest(context, options).value };
}

it("has bytes as base64 in the body, and as Uint8Array for the SDK, and reads both", () => {
  const [body, input] = [toRequest(context, options).value, toSdkRequest(context, options).value];
  expect(body.messages[0].content[0].image.source.bytes).toBe("aGk=");
  expect(input.messages[0].content[0].image.source.bytes).toEqual(Uint8Array.of(104, 105));
  expect(fromRequest(input)).toEqual(fromRequest(body, options));
});

it("makes the SDK send the same body, and reads the SDK's response", async () => {
  const { client, bodies, input } = await sdkWith(() => Response.json(RICH_RESPONSES.bedrock));
  const output = await client.send(new ConverseCommand(input));
  expect(bodies).toEqual([toRequest(context, options).value]);
  expect(fromResponse(output, options)).toEqual({ value: reply, losses: [] });
});

it("reads the SDK's stream, with its bytes", async () => {
  const { client, input } = await sdkWith(() => framed("bedrock", toStream(deltasOf(reply))));
  const { stream } = await client.send(new ConverseStreamCommand(input));
  expect(await assembleAsync(fromStream(stream, options))).toMatchObject(reply);
});

it("ends in an error, with what had arrived, when the SDK throws part-way", async () => {
  const { events, error } = SAMPLES.bedrock;
  const { client, input } = await sdkWith(() => framed("bedrock", [...events.slice(0, 5), error]));
  const { stream } = await client.send(new ConverseStreamCommand(input));
  expect(await assembleAsync(fromStream(stream))).toMatchObject({
    content: [{ thinking: "Needs a lookup." }, { text: "One " }],
    stopReason: "error",
    errorMessage: "Try later",
  });
});

it("keeps the digits in a server-side call's streamed input", () => {
  const input = '{"id":9007199254740993}';
  const toolUse = { toolUseId: "t1", name: "nova_grounding", type: "server_tool_use" };
  const deltas = fromStream([
    { messageStart: { role: "assistant" } },
    { contentBlockStart: { contentBlockIndex: 0, start: { toolUse } } },
    { contentBlockDelta: { contentBlockIndex: 0, delta: { toolUse: { input } } } },
    { contentBlockStop: { contentBlockIndex: 0 } },
    { messageStop: { stopReason: "end_turn" } },
  ]);
  const inputs = [...toStream(deltas)].flatMap(
    (event) => event.contentBlockDelta?.delta.toolUse?.input ?? [],
  );
  expect(inputs).toEqual([input]);
});
