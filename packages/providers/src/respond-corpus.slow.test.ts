import { partsOf, toDeltas } from "@turnwire/core";
import { describe, expect, it } from "vitest";
import { corpusRecords, noCorpus } from "#support/corpus";
import { assemble as assembleDeltas } from "#support/streams";
import { deltasOf } from "#test/deltas";
import { FORMATS, restream, summaryOf } from "#test/replies";
import { expectedBy, sdkReader } from "#test/sdk-clients";
import { distinct, exchangesOf, replyOf } from "#test/traffic";

const NAMES = Object.keys(FORMATS);
const isWhole = ({ stopReason }) => ["stop", "length", "toolUse"].includes(stopReason);
const replies = NAMES.flatMap(exchangesOf)
  .map((each) => ({ ...each, ...replyOf(each) }))
  .filter(({ value }) => isWhole(value));
const streams = replies.filter(({ deltas }) => deltas);

/** A request through an SDK is slow, so replies with the same kinds of part are tried once. */
const kindsOf = ({ format, value }) => [
  format,
  [...new Set(partsOf(value).map((part) => part.kind ?? part.type))].sort(),
];
const PI_STREAMS = [
  ...["text", "parallel-tool-calls", "parallel-tool-calls.slow-consumer"],
  ...["aborted", "error-before-start", "error-midstream"],
]
  .map((file) => `pi-ai/${file}`)
  .concat(["text", "thinking-and-tools", "aborted", "error"].map((file) => `pi-llm/${file}`));

describe.skipIf(noCorpus).each(NAMES)("the SDK for %s", (name) => {
  // These recordings' images were cut short, and the AWS SDK refuses their base64.
  const isReadable = ({ source }) => name !== "bedrock" || !/vercel.*image-generation/.test(source);
  const sample = (list) => distinct(list.filter(isReadable), kindsOf);

  it("reads every format's recordings, streamed and whole", async () => {
    const sdk = await sdkReader(name);
    // OpenAI's SDK cannot join lists as content, so it cannot read Mistral's own streams either.
    const hasLists = ({ value }) =>
      value.content.some((part) => part.providerData?.[name]?.["~inContent"]);
    for (const { value, deltas, source } of sample(streams.filter((each) => !hasLists(each))))
      expect(await sdk.stream(deltas).catch(String), source).toEqual(expectedBy(name, value));
    for (const { value, source } of sample(replies))
      expect(await sdk.create(value).catch(String), source).toEqual(expectedBy(name, value));
  });

  it("reads the streams of pi-ai and pi_llm", async () => {
    const sdk = await sdkReader(name);
    for (const file of PI_STREAMS) {
      const deltas = [...toDeltas(corpusRecords(`pi/streams/${file}.jsonl`))];
      const message = assembleDeltas(deltas);
      if (isWhole(message)) expect(await sdk.stream(deltas), file).toEqual(summaryOf(message));
      // Google's SDK quotes the message as JSON, so only its last words are compared.
      else
        await expect(sdk.stream(deltas), file).rejects.toThrow(
          /\w+(?=\W*$)/.exec(message.errorMessage)[0],
        );
    }
  });
});

describe.skipIf(noCorpus).each(NAMES)("%s", (name) => {
  const { fromResponse, toResponse, toStream } = FORMATS[name];
  const own = replies.filter(({ format }) => format === name);

  /** An id that Turnwire made up for a call is made up again. */
  const essence = ({ value, losses = [] }) => ({
    parts: partsOf(value).map((part) => (/^turnwire_/.test(part.id) ? { ...part, id: "" } : part)),
    stopReason: value.stopReason,
    usage: value.usage,
    losses,
  });

  it("keeps each of its own replies through toResponse", () => {
    for (const { value, source, provider, model } of own) {
      const { value: body, losses } = toResponse(value);
      const back = fromResponse(body, { provider, model }).value;
      expect(essence({ value: back, losses }), source).toEqual(essence({ value }));
    }
  });

  it("keeps each of its own replies through toStream", () => {
    // Copilot changes an item's id with every event, and a written item keeps its first.
    const steady = own.filter(({ source }) => !source.includes("id-rotation"));
    for (const { value, deltas, source, provider, model } of steady) {
      const live = deltas ?? withEarlyKey(deltasOf(value), value);
      expect(essence(restream(name, live, { provider, model })), source).toEqual(
        essence({ value }),
      );
    }
  });

  it("sends every recorded piece of text before it takes the next delta", () => {
    for (const { deltas, source } of streams) {
      let count = 0;
      const held = [];
      function* watched() {
        for (const delta of deltas) {
          const before = count;
          yield delta;
          if (delta.type === "text_delta" && count === before) held.push(delta);
        }
      }
      for (const _ of toStream(watched())) count++;
      expect(held, source).toEqual([]);
    }
  });
});

/** A live stream names the key of its reasoning at the start. Stored replies have it only as their signature. */
function withEarlyKey(deltas, { content }) {
  return deltas.map((delta) => {
    const isNamed =
      delta.type === "thinking_start" &&
      content[delta.contentIndex].thinkingSignature === "reasoning";
    return isNamed
      ? { ...delta, providerData: { "openai-chat": { "~field": "reasoning" } } }
      : delta;
  });
}
