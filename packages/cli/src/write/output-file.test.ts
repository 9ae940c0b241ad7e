import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { expect, it } from "vitest";
import { Capture, scratchFile } from "#test/run-cli";
import { withOutput } from "./output-file.js";
import { Terminal } from "./terminal.js";

const newTerminal = () =>
  new Terminal({ stdin: Readable.from([]), stdout: new Capture(), stderr: new Capture() });

function expectOnly(file: string, content: string) {
  expect(fs.readFileSync(file, "utf8")).toBe(content);
  expect(fs.readdirSync(dirname(file))).toEqual(["out"]);
}

it("replaces the file only at the end, and keeps its permissions", async () => {
  const file = scratchFile("out", "old");
  fs.chmodSync(file, 0o660);
  await withOutput(file, newTerminal(), async (sink) => {
    await sink.write("new");
    expect(fs.readFileSync(file, "utf8")).toBe("old");
  });
  expectOnly(file, "new");
  expect(fs.statSync(file).mode & 0o777).toBe(0o660);
});

it("writes through a symbolic link", async () => {
  const file = scratchFile("out", "old");
  const link = join(dirname(scratchFile("other", "")), "link");
  fs.symlinkSync(file, link);
  await withOutput(link, newTerminal(), (sink) => sink.write("new"));
  expectOnly(file, "new");
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
});

it("leaves the old file and no draft after an error", async () => {
  const file = scratchFile("out", "old");
  const failing = withOutput(file, newTerminal(), async (sink) => {
    await sink.write("half");
    throw new Error("failed");
  });
  await expect(failing).rejects.toThrow("failed");
  expectOnly(file, "old");
});

it("names the file and the cause when it cannot write", async () => {
  const folder = dirname(scratchFile("out", ""));
  const write = (file: string) => withOutput(file, newTerminal(), (sink) => sink.write("new"));
  await expect(write(`${folder}/no/out`)).rejects.toThrow(
    `cannot write ${folder}/no/out: no such file or directory`,
  );
  await expect(write(folder)).rejects.toThrow(`cannot write ${folder}: illegal operation on a dir`);
  await expect(write(`${folder}/out/x`)).rejects.toThrow(`${folder}/out/x: not a directory`);
});
