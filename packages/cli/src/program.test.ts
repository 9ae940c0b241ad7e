import { describe, expect, it } from "vitest";
import { runCli, scratchFile } from "#test/run-cli";
import manifest from "../../../package.json" with { type: "json" };

it("prints the package's version", async () => {
  expect(await runCli(["--version"])).toEqual({
    status: 0,
    stdout: `${manifest.version}\n`,
    stderr: "",
  });
});

it("has examples in the help of every command", async () => {
  const { stdout } = await runCli(["--help"]);
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect(commands).toContain("validate");
  for (const command of commands) {
    const help = await runCli([command, "--help"]);
    expect(help.status).toBe(0);
    expect(help.stdout).toMatch(new RegExp(`Examples:\\n {2}\\$ .*turnwire ${command}`));
  }
});

it.each([
  [[], "Usage: turnwire"],
  [["valdate"], "Did you mean validate?"],
  [["validate"], "missing required argument 'file'"],
  [["validate", "--nope", "-"], "unknown option '--nope'"],
  [["validate", "missing.json"], "error: cannot read missing.json: no such file or directory"],
  [["validate", "--json", "missing.json"], "error: cannot read missing.json"],
  [["validate", "."], "error: cannot read .: illegal operation on a directory"],
  [["convert", "-"], "required option '--to <case>' not specified"],
  [["convert", "--to", "kebab", "-"], "Allowed choices are snake, camel"],
  [["schema", "Mesage"], 'unknown type "Mesage" (did you mean Message?)'],
  [["schema", "constructor"], 'unknown type "constructor";'],
  [["schema", "ToolCall"], '"ToolCall" is ambiguous: write chat/ToolCall or output/ToolCall'],
])("exits 2 for the call %j", async (args, message) => {
  expect(await runCli(args)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

describe("control characters never reach the terminal", () => {
  const hostile = "\u001b[2J\u009b2J\u007f\r\u202e";
  const bad = JSON.stringify({ role: hostile });
  const good = JSON.stringify({ role: "user", content: hostile, timestamp: 1, [hostile]: 1 });

  it.each([
    ["a value", () => runCli(["validate", "-"], bad)],
    ["a JSON report", () => runCli(["validate", "--json", scratchFile(hostile, bad)])],
    ["converted data", () => runCli(["convert", "--to", "snake", "-"], good)],
    ["a file's name", () => runCli(["validate", scratchFile(hostile, good)])],
    ["a missing file's name", () => runCli(["validate", hostile])],
    ["a flag", () => runCli(["validate", `--${hostile}`])],
  ])("from %s", async (_, call) => {
    const { stdout, stderr } = await call();
    expect(stdout + stderr).toContain("\\u009b2J");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});
