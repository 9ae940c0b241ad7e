import { spawn } from "node:child_process";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { writeFiles } from "#support/generated-project";
import { userFolder } from "#support/installed-project";
import { typeErrors } from "#support/type-check";

/** Starts the example on a free loopback port, and resolves to its address. */
function startServer(cwd: string): Promise<string> {
  const server = spawn("uvicorn", ["app:app", "--host", "127.0.0.1", "--port", "0"], { cwd });
  onTestFinished(() => void server.kill());
  let log = "";
  return new Promise((resolve, reject) => {
    server.on("error", reject).on("exit", () => reject(new Error(log)));
    server.stderr.on("data", (chunk) => {
      log += chunk;
      const address = log.match(/(http:\/\/127\.0\.0\.1:\d+) /)?.[1];
      if (address) resolve(address);
    });
  });
}

it("generates a client from the FastAPI example's OpenAPI document, and reads its reply", async () => {
  const { folder, run } = userFolder({ "main.ts": 'import "./examples/fastapi/client.js";' });
  const example = join(folder, "examples/fastapi");
  const address = await startServer(example);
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
