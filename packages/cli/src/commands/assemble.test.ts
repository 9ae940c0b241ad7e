import { AssistantMessageEventSchema, StreamDeltaSchema } from "@turnwire/validators/chat";
import { describe, expect, it } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { aborted, callStart, done, pieces, reply, start, step } from "#support/streams";
import { runCli, scratchFile, toJsonLines } from "#test/run-cli";

const deltas = [start, step("text_start", 0), step("text_delta", 0, { delta: "Hi" }), done];
const message = reply({ responseId: "r1", content: [{ type: "text", text: "Hm" }] });
const events = [
  { ...start, partial: reply() },
  { type: "done", reason: "stop", message },
];

describe("assemble", () => {
  it("reads streams of events and of deltas, in either spelling, one after another", async () => {
    const records = [
      ...deltas,
      ...events.map(AssistantMessageEventSchema.toSnakeCase),
      aborted,
      ...deltas.map(StreamDeltaSchema.toSnakeCase),
    ];
    const { status, stdout, stderr } = await runCli(["assemble", "-"], toJsonLines(records));
    const greeting = { content: [{ text: "Hi" }], stopReason: "stop" };
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(parseJsonLines(stdout)).toMatchObject([
      greeting,
      message,
      { stopReason: "aborted" },
      greeting,
    ]);
  });

  it("reads a JSON array, and still writes JSON Lines", async () => {
    const file = scratchFile("events.json", JSON.stringify(events, null, 2));
    expect(parseJsonLines((await runCli(["assemble", file])).stdout)).toEqual([message]);
  });

  it.each([
    [deltas.slice(0, 3), "7: event 3: the stream stops without done or error"],
    [[start, ...deltas], "6: event 1: a second start, before done or error"],
    [[deltas[2]], "5: event 4: text_delta after the stream's done"],
    [[start, step("text_start", "0")], "6: contentIndex: expected an integer"],
  ])("prints the streams before a fault, then the fault: %#", async (rest, fault) => {
    const { status, stdout, stderr } = await runCli(
      ["assemble", "-"],
      toJsonLines([...deltas, ...rest]),
    );
    expect(status).toBe(1);
    expect(stderr).toContain(`<stdin>:${fault}`);
    expect(parseJsonLines(stdout)).toHaveLength(1);
  });

  it.each([
    ["toolcall_end", [step("toolcall_end", 0), done]],
    ["done", [done]],
    ["error", [aborted]],
  ])(
    "keeps long numbers wherever the deltas split them, in a call closed by %s",
    async (_, end) => {
      const ids = ["1234567890123456789", "1234567890123456800", "1e400"];
      const json = `{\n\t"ids": [\r\n\t\t${ids.join(",\n")}\n]}`;
      for (let size = 1; size <= json.length; size++) {
        const parts = pieces(json, size).map((delta) => step("toolcall_delta", 0, { delta }));
        const stream = toJsonLines([start, callStart(0), ...parts, ...end]);
        const { stdout } = await runCli(["assemble", "-"], stream);
        expect(stdout).toContain(`"arguments":{"ids":[${ids}]}`);
      }
    },
  );

  it("takes a stated call over the text that was streamed for it", async () => {
    const toolCall = { type: "toolCall", id: "c1", name: "tides", arguments: { id: 1 } };
    const parts = pieces('{"id":1234567890123456789}', 9).map((delta) =>
      step("toolcall_delta", 0, { delta }),
    );
    const stream = [start, callStart(0), ...parts, step("toolcall_end", 0, { toolCall }), done];
    const { stdout } = await runCli(["assemble", "-"], toJsonLines(stream));
    expect(JSON.parse(stdout).content).toEqual([toolCall]);
  });

  it("says so when the file holds something else", async () => {
    expect(await runCli(["assemble", "-"], toJsonLines([message]))).toEqual({
      status: 1,
      stdout: "",
      stderr: "<stdin>:1: expected a stream event or delta, got a chat/Message\n",
    });
  });
});
