import { existsSync, readdirSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { root, writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { main } from "../program.js";

const order = { title: "Order", properties: { unit_price: { type: "integer" } } };
const outputs = [
  { lang: "markdown", out: "docs" },
  { lang: "py", out: "server/models" },
];
const settings = { schemas: "shop.json", sourceCase: "snake", outputs };
const configure = (config) => writeFiles(".", { "turnwire.config.json": config });

async function generate(...flags) {
  const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  await main(["generate", ...flags]);
  const result = { status: process.exitCode ?? 0, output: printed.mock.calls.join("").trim() };
  printed.mockRestore();
  process.exitCode = undefined;
  return result;
}

beforeEach(() => {
  process.chdir(scratchFolder());
  writeFiles(".", { "shop.json": order });
  configure(settings);
});
afterEach(() => process.chdir(root));

test("writes each output, and --check reads the same file", async () => {
  expect((await generate("--check")).status).toBe(1);
  expect((await generate()).output).toMatch(/^Generated files: \d+ created\.$/);
  expect(["docs/shop.md", "server/models/shop.py"].map(existsSync)).toEqual([true, true]);
  expect((await generate("--check")).status).toBe(0);
  expect((await generate("--check", "--source-case", "camel")).status).toBe(1);
});

test("--lang picks among the outputs, and --out moves them", async () => {
  await generate("--lang", "python");
  expect(["docs", "server/models"].map(existsSync)).toEqual([false, true]);
  await generate("--out", "all");
  expect(readdirSync("all")).toEqual(expect.arrayContaining(["shop.md", "shop.py"]));
});

test("a flag turns off what the file turns on", async () => {
  writeFiles(".", { "shop.json": { ...order, minLenght: 1 } });
  configure({ ...settings, strict: true });
  expect((await generate()).status).toBe(1);
  expect((await generate("--no-strict")).status).toBe(0);
});

test("paths start at the folder of the file that --config names", async () => {
  const config = JSON.stringify({ schemas: "../shop.json", lang: "markdown" });
  writeFiles("web", { "api.json": `\ufeff${config}\r\n` });
  expect((await generate("--config", "web/api.json")).status).toBe(0);
  expect(existsSync("web/generated/shop.md")).toBe(true);
});

test.each([
  [{ source_case: "snake" }, '/source_case: there is no such setting; did you mean "sourceCase"?'],
  [{ sourceCase: "kebab" }, '/sourceCase: must be one of camel, snake, got "kebab"'],
  [{ strict: "yes" }, '/strict: must be boolean, got "yes"'],
  [{ failOn: "source,all" }, "/failOn/1: must be one of backward, "],
  [{ schemas: "api.json" }, "/schemas: api.json does not exist"],
  [{ schemas: "https://example.com/api.json" }, "/schemas: a URL is never fetched"],
  [{ lang: "ts" }, '/lang: each of "outputs" names its own language'],
  [{ outputs: [{ out: "a" }] }, "/outputs/0: must have required property 'lang'"],
  [{ outputs: [...outputs, { lang: "cobol" }] }, '/outputs/2/lang: unknown language "cobol"'],
  ['{ "out": "a",\n}', ": invalid JSON at line 2"],
])("refuses %j, and writes nothing", async (fault, message) => {
  configure(typeof fault === "string" ? fault : { ...settings, ...fault });
  const { status, output } = await generate();
  expect(output).toContain(`turnwire.config.json#${message}`);
  expect([status, readdirSync(".").length]).toEqual([2, 2]);
});
