import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { corpusPath, corpusRecords, noCorpus, parseJsonLines } from "#support/corpus";
import { runCli, scratchFile, toJsonLines } from "#test/run-cli";

const shared = { content: [], details: { keep_me: null, keepMe: 1 }, timestamp: 1 };
const camel = { role: "toolResult", toolCallId: "c", toolName: "t", isError: false, ...shared };
const snake = { role: "toolResult", tool_call_id: "c", tool_name: "t", is_error: false, ...shared };

const convert = (to: string, stdin: string, ...flags: string[]) =>
  runCli(["convert", "--to", to, ...flags, "-"], stdin);

it("respells keys both ways, and leaves the user's own data and unknown keys", async () => {
  const unknown = { newKey: { inner_key: null } };
  const there = await convert("snake", toJsonLines([{ ...camel, ...unknown }]));
  expect(there.stderr).toBe(
    "<stdin>: 1 valid, 0 invalid (chat/Message); converted to snake_case\n",
  );
  expect(JSON.parse(there.stdout)).toEqual({ ...snake, ...unknown });
  expect(JSON.parse((await convert("camel", there.stdout)).stdout)).toEqual({
    ...camel,
    ...unknown,
  });
});

it("fills defaults and drops the nulls that stand for absent keys", async () => {
  const { stdout } = await convert(
    "camel",
    '{"text":"Hi","text_signature":null}',
    "--type",
    "TextContent",
  );
  expect(JSON.parse(stdout)).toEqual({ type: "text", text: "Hi" });
});

it.each<[string, (record: unknown) => string]>([
  ["JSON Lines", (record) => toJsonLines([record, record])],
  ["an indented value", (record) => `${JSON.stringify(record, null, 4)}\n`],
  ["a compact array", (record) => `${JSON.stringify([record, record])}\n`],
  ["an indented array", (record) => `${JSON.stringify([record, record], null, "\t")}\n`],
  ["an array of one", (record) => `${JSON.stringify([record], null, 2)}\n`],
  ["an empty array", () => "[]\n"],
])("writes %s as it read it", async (_, layOut) => {
  const { stdout } = await convert(
    "snake",
    layOut({ type: "image", data: "", mimeType: "a" }),
    "--type",
    "ImageContent",
  );
  expect(stdout).toBe(layOut({ type: "image", data: "", mime_type: "a" }));
});

it("keeps the digits of long numbers in arguments, known fields and unknown keys", async () => {
  const parts = [
    '"arguments":{"ids":[1234567890123456789,1234567890123456790]}',
    '"timestamp":1767000000123456789',
    '"trace":0.12345678901234567890123',
  ];
  const line = `{"role":"assistant","content":[{"type":"toolCall","id":"c","name":"t",${parts[0]}}],${parts[1]},${parts[2]}}`;
  const { stdout } = await convert("camel", (await convert("snake", line)).stdout);
  for (const part of parts) expect(stdout).toContain(part);
});

it("writes the numbers in the user's own data as they were, so a float stays a float", async () => {
  const own = '{"a":[1.0,-0.0,-0,1e+16,1.50,2E3,1,0.9999999999999999],"[1.0]":{"b":"[1.0, 1]"}}';
  const line = `{"role":"toolResult","toolCallId":"c","toolName":"t","content":[],"details":${own},"timestamp":5.0,"extra":[0.0]}`;
  const { stdout } = await convert("camel", (await convert("snake", `[${line}]`)).stdout);
  for (const part of [own, '"timestamp":5,', '"extra":[0.0]']) expect(stdout).toContain(part);
});

it("takes a 20 MB image as ordinary", async () => {
  const data = "QUJD".repeat(7_000_000);
  const message = { role: "user", content: [{ type: "image", data, mimeType: "a" }], timestamp: 1 };
  const file = scratchFile("image.json", JSON.stringify(message));
  const { stdout } = await runCli(["convert", "--to", "snake", file]);
  expect(JSON.parse(stdout).content[0].data === data).toBe(true);
});

it("stops writing at the first fault, and still reports the later ones", async () => {
  const { status, stdout, stderr } = await convert("snake", toJsonLines([camel, 1, camel, 2]));
  expect(status).toBe(1);
  expect(parseJsonLines(stdout)).toEqual([snake]);
  expect(stderr).toMatch(/^<stdin>:2: .*\n<stdin>:4: .*\n.*the output stops at the first fault\n$/);
});

describe("-o", () => {
  it("may name the input", async () => {
    const file = scratchFile("chat.jsonl", toJsonLines(Array(5000).fill(camel)));
    const outcome = await runCli(["convert", "--to", "snake", "-o", file, file]);
    expect(outcome).toMatchObject({ status: 0, stdout: "" });
    expect(parseJsonLines(readFileSync(file, "utf8"))).toEqual(Array(5000).fill(snake));
  });

  it("leaves the file as it was when a record is bad", async () => {
    const file = scratchFile("out", "old");
    const { status, stderr } = await convert("snake", `${toJsonLines([camel])}{`, "-o", file);
    expect(status).toBe(1);
    expect(stderr).toContain(`${file} was not written`);
    expect(readFileSync(file, "utf8")).toBe("old");
    expect(readdirSync(dirname(file))).toEqual(["out"]);
  });
});

describe.skipIf(noCorpus)("the corpus", () => {
  const toSnake = async (name: string) =>
    (await runCli(["convert", "--to", "snake", corpusPath(name)])).stdout;

  /** Leaves out Python's nulls, and the one unknown key that it dropped. */
  const comparable = (records: unknown[]) =>
    JSON.parse(JSON.stringify(records), (key, value) =>
      value === null || key === "partialJson" ? undefined : value,
    );

  it("gives the snake_case that Python wrote", async () => {
    expect(comparable(parseJsonLines(await toSnake("pi/messages.jsonl")))).toEqual(
      comparable(corpusRecords("pi/messages.snake.jsonl")),
    );
  });

  it.each(["messages", "models", "agent-log-v1", "agent-log-v3"])(
    "loses nothing of %s there and back",
    async (name) => {
      const back = await convert("camel", await toSnake(`pi/${name}.jsonl`));
      expect(parseJsonLines(back.stdout)).toMatchObject(corpusRecords(`pi/${name}.jsonl`));
    },
  );
});
