import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { publicPaths, userFolder } from "#support/installed-project";
import { typeErrors } from "#support/type-check";
import manifest from "../../package.json" with { type: "json" };

const installed = join(inject("project"), "node_modules/turnwire");

test("every public path type-checks, with its declarations, and runs", () => {
  const { folder, run } = userFolder({
    "main.ts": `
      ${publicPaths.map((path, index) => `export * as path${index} from "${path}";`).join("\n")}
      import schema from "turnwire/schemas/chat/Message.schema.json" with { type: "json" };
      import type { Message } from "turnwire/types/chat";
      import { ValidationError } from "turnwire/validators";
      import { MessageSchema } from "turnwire/validators/chat";
      import { LogEntrySchema } from "turnwire/validators/log";

      const message: Message = MessageSchema.parse({ role: "assistant", stop_reason: "length" });
      // @ts-expect-error: only some messages have one
      console.log(schema.title, message.stopReason);
      try {
        LogEntrySchema.parse({ type: "message", timestamp: "", message: { role: "user" } });
      } catch (error) {
        if (error instanceof ValidationError) console.log(error.issues.length);
      }`,
  });
  expect(typeErrors(folder)).toBe("");
  expect(run("NODE_NO_WARNINGS=1 tsx main.ts")).toEqual({
    status: 0,
    output: "Message length\n2\n",
  });
});

test("the public names are those that were promised", async () => {
  const paths = publicPaths.filter((path) => !/(types|validators)\//.test(path));
  const { run } = userFolder({
    "names.mjs": `for (const path of ${JSON.stringify(paths.sort())}) {
      for (const name of Object.keys(await import(path))) console.log(path, name);
    }`,
  });
  await expect(run("node names.mjs").output).toMatchFileSnapshot("public-names.txt");
});

test("it imports only what it lists, and Node's APIs only in the command", () => {
  const files = readdirSync(join(installed, "dist"), { recursive: true });
  const imports = files
    .filter((file) => /\.(js|d\.ts)$/.test(file))
    .flatMap((file) => {
      const text = readFileSync(join(installed, "dist", file), "utf8");
      const found = text.matchAll(/^(?:import|export|}).*? from "(@[^/]+\/[^/"]+|[^./"][^/"]*)/gm);
      return [...found]
        .map((match) => match[1])
        .filter((name) => !(file.startsWith("cli") && name.startsWith("node:")));
    });
  expect([...new Set(imports)].sort()).toEqual(Object.keys(manifest.dependencies));
});

test("the command works", () => {
  const { run } = userFolder();
  expect(run("turnwire --version").output).toBe(`${manifest.version}\n`);
  expect(run("turnwire validate examples/conversation/conversation.jsonl").status).toBe(0);
  expect(run("turnwire validate examples/conversation/faulty.jsonl").status).toBe(1);
  expect(JSON.parse(run("turnwire schema Usage --case snake").output).title).toBe("Usage");
});

test("the example server streams an answer to its client", () => {
  const { folder, run } = userFolder({ "main.ts": 'import "./examples/sse/main.js";' });
  expect(typeErrors(folder)).toBe("");
  const { status, output } = run("tsx main.ts");
  expect(status, output).toBe(0);
  expect(output).toContain("msg_1 ended with stop");
});

test("code generated from a user's own schemas compiles, and imports only public paths", () => {
  const { folder, run } = userFolder({ "main.ts": 'import "./examples/own-schemas/main.js";' });
  expect(run("cd examples/own-schemas && turnwire-codegen generate").status).toBe(0);
  expect(typeErrors(folder)).toBe("");
  expect(run(`grep -rhoE 'from "[^.][^"]*"' examples/own-schemas/generated | sort -u`).output).toBe(
    'from "turnwire/runtime/v2"\nfrom "turnwire/types/chat"\nfrom "turnwire/validators/chat"\n',
  );
});
