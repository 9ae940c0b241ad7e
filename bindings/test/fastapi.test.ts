import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { writeFiles } from "#support/generated-project";
import { userFolder } from "#support/installed-project";
import { typeErrors } from "#support/type-check";
import { startUvicorn } from "./uvicorn.js";

it("generates a client from the FastAPI example's OpenAPI document, and reads its reply", async () => {
  const { folder, run } = userFolder({ "main.ts": 'import "./examples/fastapi/client.js";' });
  const example = join(folder, "examples/fastapi");
  const server = startUvicorn("app:app", example);
  onTestFinished(server.stop);
  const address = await server.address;
  writeFiles(example, { "support.json": await (await fetch(`${address}/openapi.json`)).text() });

  const generated = run(`cd examples/fastapi
    turnwire-codegen generate --schemas support.json --source-case snake --out generated`);
  expect(generated.status, generated.output).toBe(0);
  expect(typeErrors(folder)).toBe("");
  expect(run(`tsx main.ts ${address}`).output.split("\n")).toEqual([
    expect.stringMatching(/^Ticket [\da-f-]{36} has urgency 3, due \d{4}-\d\d-\d\d$/),
    "Call at 9",
    "The answer ended with stop",
    expect.stringMatching(/^urgencyLevel: /),
    expect.stringMatching(/^ticketId: /),
    "",
  ]);
});
