import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchFile } from "#test/run-cli";

const line = '{"role":"user","content":"Hi","timestamp":1}\n';

function start(...args: string[]) {
  const bin = fileURLToPath(new URL("bin.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", bin, ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

it("ends quietly when the reader of its output leaves", async () => {
  const child = start("convert", "--to", "snake", scratchFile("in", line.repeat(50_000)));
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

it("leaves the old file and no draft on Ctrl-C", async () => {
  const file = scratchFile("out", "old");
  const child = start("convert", "--to", "snake", "-o", file, "-");
  child.stdin.write(line);
  await vi.waitUntil(() => readdirSync(dirname(file)).length === 2, { timeout: 100_000 });
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(readdirSync(dirname(file))).toEqual(["out"]);
  expect(readFileSync(file, "utf8")).toBe("old");
});
