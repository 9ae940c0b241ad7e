import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { generate } from "./generate.js";
import { main } from "./program.js";

const type = (title, properties = {}) => ({ title, type: "object", properties });
const ORDER = "schemas/shop/Order.schema.json";

function project() {
  const folder = scratchFolder();
  const at = (path) => join(folder, path);
  const write = (files) => writeFiles(folder, files);
  write({ [ORDER]: type("Order"), "schemas/crm/Lead.schema.json": type("Lead") });
  const args = ["generate", "--schemas", at("schemas"), "--out", at("out")];

  async function run(...flags) {
    const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    await main([...args, ...flags]);
    const result = {
      status: process.exitCode ?? 0,
      output: printed.mock.calls.join("").replaceAll(`${folder}/`, ""),
    };
    printed.mockRestore();
    process.exitCode = undefined;
    return result;
  }
  const snapshot = (describe = (file) => readFileSync(file, "utf8")) =>
    Object.fromEntries(
      readdirSync(at("out"), { recursive: true })
        .filter((path) => statSync(at(`out/${path}`)).isFile())
        .map((path) => [path, describe(at(`out/${path}`))]),
    );
  return { at, write, args, run, snapshot };
}

async function generatedProject() {
  const made = project();
  expect((await made.run()).status).toBe(0);
  return made;
}

describe("generate", () => {
  test("writes the same bytes wherever it runs", async () => {
    const [first, second] = [await generatedProject(), await generatedProject()];
    expect(first.snapshot()).toHaveProperty(["validators/shop/index.ts"]);
    expect(first.snapshot()).toEqual(second.snapshot());
  });

  test("writes only the files that an edit changes, and names them", async () => {
    const { write, run, snapshot } = await generatedProject();
    const inodes = () => snapshot((file) => statSync(file).ino);
    const before = inodes();
    expect((await run()).output).toBe("Generated files are up to date.\n");

    write({ [ORDER]: type("Order", { note: { type: "string" } }) });
    const { output } = await run("--verbose");
    const replaced = Object.entries(inodes()).filter(([path, inode]) => before[path] !== inode);
    expect(replaced.map(([path]) => `updated out/${path}`).sort()).toEqual(
      output.trim().split("\n").slice(0, -1).sort(),
    );
    write({ [ORDER]: type("Order") });
    expect((await run()).output).toBe(`Generated files: ${replaced.length} updated.\n`);
    expect(replaced.every(([path]) => path.includes("/shop/"))).toBe(true);
  });

  test("removes what a deleted schema gave, but no file that it did not write", async () => {
    const { at, write, run, snapshot } = await generatedProject();
    write({ "out/types/crm/notes.ts": "mine", "out/validators/crm/index.ts": "now mine" });
    copyFileSync(at("out/types/crm/index.ts"), at("out/types/crm/Copy.ts"));
    rmSync(at("schemas/crm"), { recursive: true });
    await run();
    expect(Object.keys(snapshot()).filter((path) => path.includes("crm"))).toEqual([
      "types/crm/Copy.ts",
      "types/crm/notes.ts",
      "validators/crm/index.ts",
    ]);
    expect(existsSync(at("out/json-schema/camel/crm"))).toBe(false);
  });

  test("refuses to overwrite a user's file, and then writes nothing at all", async () => {
    const { write, run, snapshot } = project();
    write({ "out/types/shop/index.ts": "mine" });
    const { status, output } = await run();
    expect([status, snapshot()]).toEqual([2, { "types/shop/index.ts": "mine" }]);
    expect(output).toContain("out/types/shop/index.ts is in the way");
  });

  test("leaves the old output whole after a faulty schema", async () => {
    const { write, run, snapshot } = await generatedProject();
    const before = snapshot();
    write({
      "schemas/crm/Lead.schema.json": type("Lead", { name: { type: "string" } }),
      [ORDER]: type("Order", { buyer: { $ref: "Buyer\u001b.schema.json" } }),
    });
    const { status, output } = await run();
    expect([status, snapshot()]).toEqual([1, before]);
    expect(output).toContain("shop/Order.schema.json#/properties/buyer/$ref: ");
    expect(output).not.toContain("\u001b");
  });

  test("leaves the old output whole if one file cannot be written", async () => {
    const { write, run, snapshot } = await generatedProject();
    write({
      "out/validators/tax": "a file where a folder has to go",
      "schemas/tax/Rate.schema.json": type("Rate"),
      [ORDER]: type("Order", { note: { type: "string" } }),
    });
    const before = snapshot();
    expect([(await run()).status, snapshot()]).toEqual([2, before]);
  });

  test("removes the drafts of an interrupted run, but not a user's own", async () => {
    const { write, run, snapshot } = await generatedProject();
    const { pid } = spawnSync(process.execPath, ["--version"]);
    write({
      [`out/types/shop/index.ts.turnwire-${pid}.tmp`]: "",
      [`out/types/shop/notes.${pid}.tmp`]: "mine",
    });
    await run();
    expect(Object.keys(snapshot()).filter((path) => path.endsWith(".tmp"))).toEqual([
      `types/shop/notes.${pid}.tmp`,
    ]);
  });

  test("names the files in a folder that it does not read, and reads YAML", async () => {
    const { write, run, snapshot } = project();
    write({
      "schemas/shop/Note.json": type("Note"),
      "schemas/shop/Sku.schema.yaml": "type: string",
    });
    expect((await run()).output).toMatch(/^warning: shop\/Note.json#: this file is not read/);
    expect(snapshot()["types/shop/index.ts"]).toContain("export type Sku = string;");
    expect((await run("--strict")).status).toBe(1);
  });

  test("takes a single file with its flags, and writes one JSON Schema for each spelling", async () => {
    const { at, write, run, snapshot } = project();
    const $defs = {
      line_item: type("Line", { unit_price: { default: 1 } }),
      Unused: type("Unused"),
    };
    write({
      "order.json": { ...type("Order", { first_line: { $ref: "#/$defs/line_item" } }), $defs },
    });
    const flags =
      "--family shop --root Purchase --only Purchase --source-case snake --no-defaults --strict";
    expect((await run("--schemas", at("order.json"), ...flags.split(" "))).status).toBe(0);
    const files = snapshot();
    expect(
      Object.keys(files)
        .filter((path) => /^(types|json-schema)\/\w/.test(path))
        .sort(),
    ).toEqual([
      "json-schema/camel/shop.schema.json",
      "json-schema/snake/shop.schema.json",
      "types/shop/index.js.ts",
      "types/shop/index.ts",
    ]);
    expect(files["types/shop/index.ts"].match(/unitPrice.*|Unused/gm)).toEqual([
      "unitPrice?: unknown;",
    ]);
    expect(files["types/shop/index.ts"]).toContain("export interface Purchase {");
  });

  test("--types-only leaves only the types, also of an earlier run", async () => {
    const { run, snapshot } = await generatedProject();
    await run("--types-only");
    expect(Object.keys(snapshot()).filter((path) => !/^types|turnwire-ts$/.test(path))).toEqual([]);
    expect(snapshot()["types/shop/index.ts"]).toContain("export interface Order ");
  });

  test("warns of large self-contained schemas, which a flag leaves out", async () => {
    const { write, run, snapshot } = project();
    const next = (index) => ({
      $ref: `T${(index + 1) % 12}.schema.json`,
      description: "x".repeat(50_000),
    });
    for (let index = 0; index < 12; index++) {
      write({ [`schemas/ring/T${index}.schema.json`]: type(`T${index}`, { next: next(index) }) });
    }
    expect((await run("--check")).output).toMatch(/^warning: .* MB; pass --no-json-schema/);
    expect((await run("--no-json-schema")).output).not.toContain("warning");
    expect(Object.keys(snapshot()).filter((path) => path.startsWith("json-schema"))).toEqual([]);
  });

  test("refuses two different files for one path", async () => {
    const { at } = project();
    const emit = () => ["one", "two"].map((text) => ({ path: "a_b.py", text }));
    const targets = [{ lang: "python", folder: at("out"), emit }];
    await expect(generate({ schemas: at("schemas"), targets })).rejects.toThrow(
      "would share a_b.py",
    );
  });

  test("does not read its own output where that lies among the schemas", async () => {
    const { at, run } = project();
    await run("--out", at("schemas/out"));
    expect(await run("--out", at("schemas/out"), "--check")).toMatchObject({ status: 0 });
  });

  test("takes output that git checked out with CRLF as up to date", async () => {
    const { write, run, snapshot } = await generatedProject();
    for (const [path, text] of Object.entries(snapshot())) {
      write({ [`out/${path}`]: text.replaceAll("\n", "\r\n") });
    }
    expect((await run("--check")).status).toBe(0);
  });

  test("lets languages share a folder", async () => {
    const { run } = await generatedProject();
    for (const lang of ["python", "markdown"]) await run("--lang", lang);
    expect((await run("--lang", "ts,python,markdown", "--check")).status).toBe(0);
  });

  test.each([
    ["--lang", "cobol"],
    ["--schemas", "nowhere"],
    ["--check", "--watch"],
    ["--fast"],
    ["--only", "Ordr"],
    ["--root", "A"],
  ])("exits 2 for the call %s %s", async (...flags) => {
    expect((await project().run(...flags)).status).toBe(2);
  });
});

test("--check names each changed, missing and stale file, and writes nothing", async () => {
  const { at, write, run, snapshot } = await generatedProject();
  expect((await run("--check")).status).toBe(0);

  write({ "out/types/shop/index.ts": "edited" });
  rmSync(at("out/validators/shop/index.ts"));
  copyFileSync(at("out/types/crm/index.ts"), at("out/types/shop/Copy.ts"));
  rmSync(at("schemas/crm"), { recursive: true });
  const before = snapshot();
  const { status, output } = await run("--check");
  expect([status, snapshot()]).toEqual([1, before]);
  for (const line of [
    "changed out/types/shop/index.ts",
    "missing out/validators/shop/index.ts",
    "stale out/types/crm/index.ts",
    "stale out/types/shop/Copy.ts",
  ]) {
    expect(output).toContain(line);
  }
});
