import { describe, expect, it, vi } from "vitest";
import { deltasOf, isWholePart } from "#test/deltas";
import { startMock, streamed } from "#test/mock-server";
import { assembleAsync, FORMATS } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";
import { SAMPLES } from "#test/samples";
import { anthropicAt, framed, openAIAt } from "#test/sdk-clients";
import { translateStream } from "./index.js";

/** A source that gives these items and then waits. */
function stalled(items) {
  const cancel = vi.fn();
  const start = (controller) => {
    for (const item of items) controller.enqueue(item);
  };
  return { source: new ReadableStream({ start, cancel }), cancel };
}

/** Calls `abort` at the first piece of text. */
async function* abortingAtText(deltas, abort) {
  for await (const delta of deltas) {
    yield delta;
    if (delta.type === "text_delta") abort();
  }
}

const untilText = ({ events }) =>
  events.slice(0, events.findIndex((event) => JSON.stringify(event).includes('"One "')) + 1);

describe.each(Object.keys(FORMATS))("%s", (name) => {
  const { fromResponse, fromStream, toStream } = FORMATS[name];

  it("ends as aborted when the signal aborts, and closes a source that is waiting", async () => {
    const { source, cancel } = stalled(untilText(SAMPLES[name]));
    const controller = new AbortController();
    const deltas = fromStream(source, { signal: controller.signal });
    const reply = await assembleAsync(
      abortingAtText(deltas, () => setTimeout(() => controller.abort())),
    );
    expect(reply).toMatchObject({ stopReason: "aborted", content: [{}, { text: "One " }] });
    expect(cancel).toHaveBeenCalled();
  });

  it("closes the upstream when a translated body is cancelled", async () => {
    const { source, cancel } = stalled(untilText(SAMPLES.gemini));
    const reader = framed(
      name,
      translateStream(source, { from: "gemini", to: name }),
    ).body.getReader();
    await reader.read();
    await reader.cancel();
    await vi.waitFor(() => expect(cancel).toHaveBeenCalled());
  });

  it.skipIf(name === "openai-chat")(
    "tells onPart of each file and provider part before the reply ends",
    () => {
      const { value } = fromResponse(RICH_RESPONSES[name]);
      const [parts, seenAtCall] = [[], []];
      for (const { type } of fromStream(toStream(deltasOf(value)), {
        onPart: (part) => parts.push(part),
      }))
        if (type === "toolcall_start") seenAtCall.push([...parts]);
      expect(seenAtCall[0]).toEqual(value.content.filter(isWholePart));
      expect(parts).toEqual(value.content.filter(isWholePart));
    },
  );
});

const request = { model: "any", max_tokens: 9, messages: [], stream: true };

it.each([
  ["anthropic", (url) => anthropicAt(url).messages.create(request)],
  ["anthropic", (url) => anthropicAt(url).messages.stream(request)],
  ["openai-chat", (url) => openAIAt(url).chat.completions.create(request)],
  ["openai-chat", (url) => openAIAt(url).chat.completions.stream(request)],
  ["openai-responses", (url) => openAIAt(url).responses.create(request)],
])("cancelling a stream of the SDK for %s gives aborted", async (name, send) => {
  const text = await framed(name, untilText(SAMPLES[name])).text();
  const { source } = stalled([Buffer.from(text.replace("data: [DONE]\n\n", ""))]);
  const stream = await send((await startMock(() => streamed(source))).url);
  const deltas = abortingAtText(FORMATS[name].fromStream(stream), () => stream.controller.abort());
  expect((await assembleAsync(deltas)).stopReason).toBe("aborted");
});
