import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { runCli } from "#test/run-cli";

it.each([
  [[], { toolCallId: "c", toolName: "t" }, { tool_call_id: "c", tool_name: "t" }],
  [["--case", "snake"], { tool_call_id: "c", tool_name: "t" }, { toolCallId: "c", toolName: "t" }],
])("prints a schema that stands alone, with %j", async (flags, accepted, refused) => {
  const { stdout } = await runCli(["schema", "Message", ...flags]);
  const accepts = new Ajv2020({ strict: false }).compile(JSON.parse(stdout));
  expect(accepts({ role: "toolResult", ...accepted })).toBe(true);
  expect(accepts({ role: "toolResult", ...refused })).toBe(false);
});

it("has a schema for every type that is listed", async () => {
  const lines = (await runCli(["types"])).stdout.trimEnd().split("\n");
  expect(lines).toContainEqual(expect.stringMatching(/^chat\/Message +\S/));
  for (const [name] of lines.map((line) => line.split(" "))) {
    const { stdout } = await runCli(["schema", name]);
    expect(JSON.parse(stdout).title).toContain(name.split("/")[1]);
  }
});
