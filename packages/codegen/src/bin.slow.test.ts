import { spawn, spawnSync } from "node:child_process";
import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { root, writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";

const script = join(root, "scripts/codegen.js");
const order = (key) => ({ title: "Order", properties: { [key]: { type: "string" } } });

function project() {
  const cwd = scratchFolder();
  writeFiles(cwd, {
    "shop.json": order("note"),
    "turnwire.config.json": { schemas: "shop.json", lang: "python,markdown" },
  });
  const run = (args, options = {}) =>
    spawnSync(process.execPath, [script, ...args], { cwd, encoding: "utf8", ...options });
  return { cwd, run };
}

const withFullDisk = test.skipIf(!existsSync("/dev/full"));

withFullDisk.each(["diff shop.json shop.json", "generate --help", "--version"])(
  "%s exits 2 if its output cannot be written",
  (command) => {
    const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
    const { status, stderr } = project().run(command.split(" "), { stdio });
    expect(stderr).toMatch(/^cannot write to standard output: .*no space left.*\n$/);
    expect(status).toBe(2);
  },
);

withFullDisk("a message that cannot be written leaves the exit status as it is", () => {
  const stdio = ["ignore", "pipe", openSync("/dev/full", "w")];
  expect(project().run(["generate"], { stdio }).status).toBe(0);
});

test.each(["SIGINT", "SIGTERM"])("%s between two files leaves the output whole", (signal) => {
  const { cwd, run } = project();
  run(["generate"]);
  writeFiles(cwd, {
    "shop.json": order("gift"),
    "interrupt.cjs": `const fs = require("node:fs");
      const { renameSync } = fs;
      fs.renameSync = (...paths) => { renameSync(...paths); process.kill(process.pid, "${signal}"); };`,
  });
  const env = { ...process.env, NODE_OPTIONS: "--require ./interrupt.cjs" };
  expect(run(["generate"], { env }).signal).toBe(signal);
  expect(run(["generate", "--check"]).status).toBe(0);
});

test("--watch follows the schemas and the config file, and survives a broken edit", async () => {
  const { cwd } = project();
  const child = spawn(process.execPath, [script, "generate", "--watch"], { cwd });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stderr.on("data", (chunk) => {
    output += chunk;
  });
  const after = (files, pattern) => {
    output = "";
    writeFiles(cwd, files);
    return vi.waitFor(() => expect(output).toMatch(pattern), 30_000);
  };

  await after({}, /Watching/);
  await after({ "shop.json": "{" }, /invalid JSON.*\nWatching/);
  await after({ "shop.json": order("giftNote") }, /updated.*\nWatching/);
  expect(readFileSync(join(cwd, "generated/shop.py"), "utf8")).toContain("gift_note");
  await after({ "turnwire.config.json": { schema: "" } }, /did you mean "schemas".*\nWatching/);
  const config = { schemas: "shop.json", lang: "markdown", out: "docs" };
  await after({ "turnwire.config.json": config }, /created.*\nWatching/);
  expect(existsSync(join(cwd, "docs/shop.md"))).toBe(true);
});
