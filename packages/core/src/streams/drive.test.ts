import { describe, expect, test, vi } from "vitest";
import { drive } from "./drive.js";

const twice = { push: (item) => [item, item], end: () => ["end"] };
const recovering = { ...twice, fail: (thrown) => [`failed: ${thrown.message}`] };

async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

function* counting(log) {
  try {
    for (let item = 1; item < 3; item++) {
      log.push(item);
      yield item;
    }
    if (log.shouldThrow) throw new Error("gone");
  } finally {
    log.push("closed");
  }
}

async function* countingAsync(log) {
  yield* counting(log);
}

describe.each([counting, countingAsync])("$name", (source) => {
  test("maps lazily, and is as sync as its source", async () => {
    const log = [];
    const stream = drive(source(log), twice);
    expect(Symbol.iterator in stream).toBe(source === counting);
    expect(log).toEqual([]);
    expect(await collect(stream)).toEqual([1, 1, 2, 2, "end"]);
  });

  test("closes the source when left early, when done, and when push throws", async () => {
    const [left, finished, thrown] = [[], [], []];
    for await (const _ of drive(source(left), twice)) break;
    const once = {
      ...twice,
      get done() {
        return finished.length > 0;
      },
    };
    expect(await collect(drive(source(finished), once))).toEqual([1, 1, "end"]);
    const broken = { ...recovering, push: () => JSON.parse("{") };
    await expect(collect(drive(source(thrown), broken))).rejects.toThrow(SyntaxError);
    expect([left, finished, thrown]).toEqual(Array(3).fill([1, "closed"]));
  });

  test("hands the source's error to fail, or throws it", async () => {
    const failing = () => source(Object.assign([], { shouldThrow: true }));
    expect(await collect(drive(failing(), recovering))).toEqual([1, 1, 2, 2, "failed: gone"]);
    await expect(collect(drive(failing(), twice))).rejects.toThrow("gone");
  });

  test("stops at an abort", async () => {
    const [log, controller] = [[], new AbortController()];
    const stream = drive(source(log), recovering, controller.signal);
    await stream.next();
    controller.abort(new Error("stop"));
    expect(await collect(stream)).toEqual([1, "failed: stop"]);
    await vi.waitFor(() => expect(log).toEqual([1, "closed"]));
  });
});

test("an abort does not wait for a source that never answers", async () => {
  async function* stuck() {
    yield await new Promise(() => {});
  }
  const controller = new AbortController();
  const items = collect(drive(stuck(), recovering, controller.signal));
  controller.abort(new Error("stop"));
  expect(await items).toEqual(["failed: stop"]);
});

test.each([false, true])(
  "a web stream is cancelled on return; during a read: %s",
  async (reads) => {
    const cancel = vi.fn();
    const stream = drive(new ReadableStream({ cancel }), twice);
    const read = reads && stream.next();
    await stream.return();
    expect(cancel).toHaveBeenCalledOnce();
    expect(await read).toEqual(reads && { done: true, value: undefined });
  },
);

test("an SDK's stream is closed even before the first read", async () => {
  const log = [];
  await drive({ [Symbol.asyncIterator]: () => countingAsync(log) }, twice).return();
  expect(log).toEqual([1, "closed"]);
});
