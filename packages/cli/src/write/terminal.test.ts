import { PassThrough, Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { Capture } from "#test/run-cli";
import { run } from "../program.js";
import { Terminal } from "./terminal.js";

it("waits for a slow reader", async () => {
  const stdout = new PassThrough({ highWaterMark: 1 });
  const terminal = new Terminal({ stdin: Readable.from([]), stdout, stderr: new Capture() });
  const written = terminal.write("data").then(() => "written");
  expect(await Promise.race([written, setImmediate("waiting")])).toBe("waiting");
  stdout.resume();
  expect(await written).toBe("written");
});

it.each([
  [true, "\r\u001b[K<stdin>: 0.5 MB\r\u001b[K"],
  [false, ""],
])("shows progress in a long run only on a terminal (%s)", async (isTTY, progress) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  async function* slowly() {
    vi.advanceTimersByTime(1000);
    yield Buffer.from(`{"role":"user","content":"${"x".repeat(500_000)}","timestamp":1}`);
  }
  const stderr = Object.assign(new Capture(), { isTTY });
  await run(["validate", "-"], new Terminal({ stdin: slowly(), stdout: new Capture(), stderr }));
  expect(stderr.text).toBe(`${progress}<stdin>: 1 valid, 0 invalid (chat/Message)\n`);
});
