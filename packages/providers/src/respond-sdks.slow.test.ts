import { describe, expect, it } from "vitest";
import { add, close, deltasOf, done, failed, open, openCall, start } from "#test/deltas";
import { assemble, FORMATS } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";
import { SAMPLES } from "#test/samples";
import { expectedBy, sdkReader } from "#test/sdk-clients";

const NAMES = Object.keys(FORMATS);

describe.each(NAMES)("the SDK for %s", (name) => {
  it.each(NAMES)("reads a reply from %s, whole and streamed", async (source) => {
    const sdk = await sdkReader(name);
    const { fromResponse, fromStream } = FORMATS[source];
    const plain = assemble(fromStream, SAMPLES[source].events);
    const rich = fromResponse(RICH_RESPONSES[source]);
    for (const { value, deltas = deltasOf(value, 5) } of [plain, rich]) {
      expect(await sdk.create(value)).toEqual(expectedBy(name, value));
      expect(await sdk.stream(deltas)).toEqual(expectedBy(name, value));
    }
  });

  it("reads interleaved blocks", async () => {
    const sdk = await sdkReader(name);
    const read = await sdk.stream([
      start(),
      open("text", 0),
      openCall(1, "c1"),
      openCall(2, "c2"),
      open("text", 3),
      add("text", 3, "tide"),
      add("toolcall", 2, '{"b":'),
      add("toolcall", 1, '{"a":'),
      add("text", 0, "Ebb "),
      add("toolcall", 2, "2}"),
      close("toolcall", 2),
      add("toolcall", 1, "1}"),
      close("text", 3),
      close("text", 0),
      close("toolcall", 1),
      done("toolUse"),
    ]);
    expect(read).toEqual({
      text: "Ebb tide",
      calls: [
        ["look", { a: 1 }],
        ["look", { b: 2 }],
      ],
    });
  });

  it("reads an empty reply", async () => {
    const sdk = await sdkReader(name);
    expect(await sdk.stream([start(), done()])).toEqual({ text: "", calls: [] });
    expect(await sdk.create({ stopReason: "stop" })).toEqual({ text: "", calls: [] });
  });

  it("throws for a reply that failed or was cut off", async () => {
    const sdk = await sdkReader(name);
    const begun = [start(), open("text", 0), add("text", 0, "Ebb"), openCall(1, "c1")];
    await expect(sdk.stream([failed("Overloaded")])).rejects.toThrow("Overloaded");
    await expect(sdk.stream([...begun, failed("Overloaded")])).rejects.toThrow("Overloaded");
    await expect(sdk.stream(begun)).rejects.toThrow("ended before the reply was complete");
    const message = { stopReason: "error", errorMessage: "Overloaded" };
    await expect(sdk.create(message, 500)).rejects.toThrow("Overloaded");
  });
});
