import { expect, it } from "vitest";
import { runCli } from "#test/run-cli";

function* endless(text, opening = "") {
  yield Buffer.from(opening);
  const chunk = Buffer.from(text.repeat(Math.ceil(2 ** 18 / text.length)));
  for (;;) yield chunk;
}

const event = (text) => `{"choices":[{"delta":{"content":"${text}"}}]}\n`;
const IMPORT = ["import", "--from", "openai-chat", "-"];
const LONG = "x".repeat(2 ** 20);

it.each([
  [
    "one event's line",
    IMPORT,
    endless("x", "data: "),
    ":1: the server-sent event is larger than the limit of 64 MiB",
  ],
  [
    "one event's lines",
    IMPORT,
    endless(`data: ${LONG}\n`),
    ":64: the server-sent event is larger than the limit of 64 MiB",
  ],
  [
    "one record",
    IMPORT,
    endless("x", '{"a":"'),
    ":1: the record is larger than the limit of 256 MiB",
  ],
  [
    "large events",
    IMPORT,
    endless(event(LONG)),
    ":256: the stream is larger than the limit of 256 MiB",
  ],
  [
    "small events",
    IMPORT,
    endless(event("x")),
    ":500001: the stream is longer than the limit of 500,000 records",
  ],
  [
    "messages",
    ["lint", "-"],
    endless(`{"role":"user","content":"${LONG}","timestamp":0}\n`),
    ":256: the conversation is larger than the limit of 256 MiB",
  ],
  [
    "deltas",
    ["assemble", "-"],
    endless(
      `{"type":"text_delta","contentIndex":0,"delta":"${LONG}"}\n`,
      '{"type":"start"}\n{"type":"text_start","contentIndex":0}\n',
    ),
    ":259: the stream's text is larger than the limit of 256 MiB",
  ],
])("refuses input without an end: %s", async (_, args, stdin, fault) => {
  expect(await runCli(args, stdin)).toEqual({ status: 1, stdout: "", stderr: `<stdin>${fault}\n` });
});

it("gives up on endless lines that are not JSON", async () => {
  const { status, stderr } = await runCli(IMPORT, endless("y\n"));
  expect([status, stderr.trimEnd().split("\n").at(-1)]).toEqual([
    1,
    "<stdin>:1001: more lines in a row are unreadable than the limit of 1000",
  ]);
});
