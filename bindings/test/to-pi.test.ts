import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { everyType } from "#support/families";
import { toPi } from "../../packages/core/src/index.js";

const COUNT_MESSAGES = `
import sys, pi_llm
print(len(pi_llm.Context.model_validate_json(sys.stdin.buffer.read()).messages))`;

const readWithPi = (context) =>
  Number(
    execFileSync("python", ["-c", COUNT_MESSAGES], {
      input: JSON.stringify(context),
      stdio: "pipe",
    }),
  );

test("pi_llm refuses the examples of every role, and accepts them after toPi", () => {
  const messages = everyType
    .filter(({ id }) => /^chat\/(System|User|Assistant|ToolResult)Message$/.test(id))
    .flatMap(({ type, schema }) => type.examples.map((example) => schema.parse(example)));
  expect(() => readWithPi({ messages })).toThrow("validation errors");
  expect(readWithPi(toPi({ messages }).value)).toBe(
    messages.filter(({ role }) => role !== "system").length,
  );
});
