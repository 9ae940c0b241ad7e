import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { sValidator } from "@hono/standard-validator";
import { buildSync } from "esbuild";
import { Hono } from "hono";
import { chromium } from "playwright-core";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { copyOfCheckout } from "#support/checkout";
import { root, writeFiles } from "#support/generated-project";
import { publicPaths, userFolder } from "#support/installed-project";
import { scratchFolder } from "#support/scratch";
import { succeed } from "#support/shell";
import manifest from "../../package.json" with { type: "json" };

const RESULT =
  'c1 | false | usage.cache_read: expected an integer, got "5" | Malmö | missing_key | length';
const job = {
  "job.mjs": readFileSync(join(import.meta.dirname, "main-job.mjs"), "utf8"),
  "main.mjs": 'import { mainJob } from "./job.mjs";\nconsole.log(await mainJob());',
};
const conversation = join(root, "examples/conversation/conversation.jsonl");

test("Chromium, under a content security policy that forbids eval", async () => {
  const { folder } = userFolder({
    ...job,
    "page.mjs": `import { mainJob } from "./job.mjs";
      let evaluation = "eval ran";
      try { new Function("")(); } catch (error) { evaluation = error.name; }
      document.title = evaluation + ": " + (await mainJob());`,
  });
  const entryPoints = [join(folder, "page.mjs")];
  const { outputFiles, warnings } = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
  });
  expect(warnings).toEqual([]);
  const server = createServer(({ url }, response) => {
    const isScript = url === "/page.js";
    response.setHeader("content-security-policy", "default-src 'self'");
    response.setHeader("content-type", `text/${isScript ? "javascript" : "html"}; charset=utf-8`);
    response.end(isScript ? outputFiles[0].text : '<script type="module" src="/page.js"></script>');
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");

  const browser = await chromium.launch({
    executablePath: succeed("command -v chromium", root).trim(),
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe(`EvalError: ${RESULT}`);
});

const otherNodes = process.env.TURNWIRE_OTHER_NODES?.split(delimiter) ?? [];

describe.each([process.execPath, ...otherNodes])("%s", (node) => {
  test("imports the package and runs both commands", () => {
    const { run } = userFolder(job);
    expect(run(`"${node}" main.mjs`).output).toBe(`${RESULT}\n`);
    expect(run(`"${node}" "$(command -v turnwire)" validate "${conversation}"`).status).toBe(0);
    const generate = `"${node}" "$(command -v turnwire-codegen)" generate --lang ts,python,go`;
    expect(run(`cd examples/own-schemas && ${generate}`).status).toBe(0);
  });

  test("can require() every path", () => {
    const { run } = userFolder({
      "main.cjs": `${JSON.stringify(publicPaths)}.forEach((path) => require(path));
        console.log(require("turnwire/validators/chat").UsageSchema.parse({ cache_read: 7 }).cacheRead + "");`,
    });
    expect(run(`"${node}" main.cjs`)).toEqual({ status: 0, output: "7\n" });
  });
});

test("a Hono route validates through Standard Schema", async () => {
  const chat = join(inject("project"), "node_modules/turnwire/dist/validators/chat.js");
  const { MessageSchema } = await import(pathToFileURL(chat).href);
  const app = new Hono().post("/", sValidator("json", MessageSchema), (c) =>
    c.json(c.req.valid("json")),
  );
  const post = (body) =>
    app.request("/", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });

  const good = await post({ role: "assistant", stop_reason: "length" });
  expect([good.status, (await good.json()).stopReason]).toEqual([200, "length"]);
  const bad = await post({ role: "assistant", stop_reason: 1 });
  expect([bad.status, (await bad.json()).error[0].path]).toEqual([400, ["stop_reason"]]);
});

test("@arethetypeswrong/cli finds nothing", () => {
  const entrypoints = publicPaths.map((path) => path.replace("turnwire", ".")).join(" ");
  // The package is ESM by design; the test above covers require().
  const { status, output } = userFolder().run(
    `attw "${inject("tarball")}" --ignore-rules cjs-resolves-to-esm --entrypoints ${entrypoints}`,
  );
  expect(status, output).toBe(0);
});

const PNPM = `npx --yes ${manifest.packageManager}`;
// pnpm builds a git dependency only if it is allowed by its URL and commit.
const allowBuild = (source) =>
  source.startsWith("git+") ? `--allow-build="turnwire@${source}"` : "";

describe.each([
  ["npm", (source) => `npm install --no-audit --no-fund "${source}"`],
  ["pnpm", (source) => `${PNPM} add "${source}" ${allowBuild(source)}`],
])("installed with %s", (_, install) => {
  function gitUrl() {
    const copy = copyOfCheckout();
    const commit = "git -c user.name=test -c user.email=test@example.com commit -qm copy";
    succeed(`git init -q && git add -A && ${commit}`, copy);
    return `git+${pathToFileURL(copy)}#${succeed("git rev-parse HEAD", copy).trim()}`;
  }

  test.each([
    ["the tarball", () => inject("tarball")],
    ["a git URL", gitUrl],
  ])("from %s, it does the main job", { timeout: 600_000 }, (_, source) => {
    const project = scratchFolder();
    writeFiles(project, { ...job, "package.json": { private: true } });
    succeed(install(source()), project);
    expect(succeed("node main.mjs", project)).toBe(`${RESULT}\n`);
    succeed(`node_modules/.bin/turnwire validate "${conversation}"`, project);
    succeed("node_modules/.bin/turnwire schema Message", project);
  });
});
