import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { writeFiles } from "#support/generated-project";
import { succeed } from "#support/shell";

const object = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const json = (name) => ({
  description: "",
  content: { "application/json": { schema: { $ref: `#/components/schemas/${name}` } } },
});

const sources = {
  "harbour.json": {
    openapi: "3.1.0",
    info: { title: "Harbour", version: "1" },
    paths: { "/berth": { get: { operationId: "get_berth", responses: { 200: json("Berth") } } } },
    components: {
      schemas: {
        SeaState: { enum: [0, 1], "x-enum-varnames": ["Calm", "Rough"] },
        Berth: object({
          berth_id: { type: "integer", "x-bigint": true },
          sea_state: { $ref: "#/components/schemas/SeaState" },
        }),
        Unused: object({ never_imported: { type: "string", format: "uuid", not: { const: "" } } }),
      },
    },
  },
  "schemas/crew/Hand.schema.json": { title: "Hand", ...object({ fullName: { type: "string" } }) },
  "schemas/log/Entry.schema.json": {
    title: "Entry",
    ...object({
      writtenBy: { $ref: "../crew/Hand.schema.json" },
      usage: { $ref: "turnwire/schemas/chat/Usage.schema.json" },
    }),
  },
};

const JOB = `
import { createClient } from "./api/client/harbour/index.js";
import { SeaState } from "./api/types/harbour/index.js";
import { EntrySchema } from "./own/validators/log/index.js";

export async function job(): Promise<string> {
  const headers = { "content-type": "application/json" };
  const fetch = async () => new Response('{"berth_id":9007199254740993,"sea_state":1}', { headers });
  const berth = await createClient({ baseUrl: "http://127.0.0.1", fetch }).getBerth();
  const entry = EntrySchema.parse({ written_by: { full_name: "Ada" }, usage: { cache_read: 4 } });
  const isRough = berth.seaState === SeaState.Rough;
  return [berth.berthId, isRough, entry.writtenBy.fullName, entry.usage.cacheRead].join(" ");
}`;
const RESULT = "9007199254740993 true Ada 4";

const project = realpathSync(mkdtempSync(join(tmpdir(), "turnwire-frameworks-")));
const run = (script) =>
  succeed(`PATH="$PWD/node_modules/.bin:$PATH"\n${script}`, project, {
    NEXT_TELEMETRY_DISABLED: "1",
  });
const read = (path) => readFileSync(join(project, path), "utf8");

beforeAll(() => {
  const dependencies = {
    turnwire: `file:${inject("tarball")}`,
    "@types/node": "^20",
    "@types/react": "^19",
    next: "^16",
    react: "^19",
    "react-dom": "^19",
    typescript: "^5.9",
    vite: "^8",
  };
  writeFiles(project, {
    ...sources,
    "job.ts": JOB,
    "package.json": { type: "module", dependencies },
  });
  run("npm install --prefer-offline --no-audit --no-fund");
  const generate = `"${inject("project")}/node_modules/.bin/turnwire-codegen" generate`;
  run(`${generate} --schemas harbour.json --source-case snake --out api`);
  run(`${generate} --schemas schemas --out own`);
  writeFiles(project, { "main.ts": 'import { job } from "./job.js";\njob().then(console.log);' });
});

afterAll(() => rmSync(project, { recursive: true, force: true }));

test("tsc builds all the output for NodeNext, and Node runs it", () => {
  const compilerOptions = { strict: true, module: "nodenext", outDir: "built", declaration: true };
  const include = ["main.ts", "api", "own"];
  writeFiles(project, {
    "node.json": { compilerOptions: { ...compilerOptions, types: ["node"] }, include },
  });
  expect(run("tsc --project node.json && node built/main.js && rm -r built")).toBe(`${RESULT}\n`);
});

test("Vite builds it, with only the validators that are imported", () => {
  writeFiles(project, { "index.html": '<script type="module" src="./main.ts"></script>' });
  const config = "export default { build: { modulePreload: false } };";
  writeFiles(project, { "vite.config.js": config });
  run("vite build");
  const [bundle] = readdirSync(join(project, "dist/assets"));
  expect(run(`node dist/assets/${bundle}`)).toBe(`${RESULT}\n`);
  expect(read(`dist/assets/${bundle}`)).not.toMatch(/neverImported|toolCallId/);
});

/** These only skip slow steps. The build with Turbopack has checked the types. */
const QUICK_WEBPACK = `{
  typescript: { ignoreBuildErrors: true },
  webpack: (config) => ({ ...config, cache: false, optimization: { ...config.optimization, minimize: false } }),
}`;

test.each([
  ["--turbopack", "{}"],
  ["--webpack", QUICK_WEBPACK],
])("Next builds it with %s", (bundler, config) => {
  writeFiles(project, {
    "next.config.js": `export default ${config};`,
    "app/layout.tsx":
      "export default function Layout({ children }: { children: React.ReactNode }) { return <html><body>{children}</body></html>; }",
    "app/page.tsx":
      'import { job } from "../job";\nexport default async function Page() { return <p>{await job()}</p>; }',
  });
  run(`rm -rf .next && next build ${bundler}`);
  expect(read(".next/server/app/index.html")).toContain(`<p>${RESULT}</p>`);
});
