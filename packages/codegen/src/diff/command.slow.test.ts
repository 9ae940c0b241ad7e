import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { root, writeFiles } from "#support/generated-project";
import { filesOf, list, object, ref, string } from "#support/schema-builders";
import { print } from "../print.js";
import { UsageError } from "../usage-error.js";
import { diffCommand } from "./command.js";

const shop = (...statuses) =>
  filesOf({
    Cart: object({ orders: list(ref("Order")) }),
    Order: object({ status: ref("Status"), note: { ...string, default: "héllo 😀" } }),
    Status: { enum: statuses },
  });

vi.mock("../print.js");

async function diff(...args) {
  await diffCommand().exitOverride().parseAsync(args, { from: "user" });
  return { status: process.exitCode, output: print.mock.lastCall[0] };
}

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "turnwire-"));
  process.chdir(folder);
  writeFiles("one", shop("open"));
  writeFiles("two", shop("open", "paid"));
});
afterEach(() => {
  process.chdir(root);
  process.exitCode = undefined;
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

describe("diff on folders", () => {
  it("says so when nothing changed", async () => {
    expect(await diff("one", "one")).toEqual({ status: 0, output: "No changes." });
    expect(JSON.parse((await diff("one", "one", "--json")).output)).toEqual({ changes: [] });
  });

  it("names the change, its breaks and the types that it spreads to", async () => {
    expect((await diff("two", "one")).output.split("\n")).toEqual([
      "shop/Status (in shop/Order, shop/Cart)",
      '  may no longer be "paid"',
      "    breaks backward, source [enum-value-removed]",
      "",
      "1 change. Breaks: 1 backward, 0 forward, 1 source.",
    ]);
  });

  it("prints JSON", async () => {
    expect(JSON.parse((await diff("one", "two", "--json")).output).changes).toEqual([
      {
        rule: "enum-value-added",
        type: "shop/Status",
        path: "",
        breaks: ["forward"],
        message: 'may now be "paid"; exhaustive code will need a branch',
      },
    ]);
  });

  it.each([
    ["one two", 0],
    ["two one", 1],
    ["two one --json", 1],
    ["--fail-on forward one two", 1],
    ["one two --fail-on backward,forward", 1],
    ["one two --fail-on forward --fail-on source", 1],
    ["two one --fail-on forward", 0],
    ["two one --fail-on none", 0],
  ])("%s exits %i", async (args, status) => {
    expect((await diff(...args.split(" "))).status).toBe(status);
  });

  it("refuses an unknown break", async () => {
    await expect(diff("one", "two", "--fail-on", "backwards")).rejects.toThrow(
      "Allowed choices are backward, forward, source, client, none.",
    );
  });

  it("takes files outside any family for the same family on both sides", async () => {
    for (const name of ["old", "new"]) writeFiles(name, { "Sku.schema.json": { title: "Sku" } });
    expect((await diff("old", "new")).output).toBe("No changes.");
  });

  it("says which side a faulty schema is on", async () => {
    writeFileSync("two/shop/Status.schema.json", "{");
    await expect(diff("one", "two")).rejects.toThrow(UsageError);
    await expect(diff("one", "two")).rejects.toThrow(
      /^two\/shop\/Status.schema.json#: invalid JSON/,
    );
  });

  it("refuses a name that is neither a folder nor a revision", async () => {
    await expect(diff("one", "three")).rejects.toThrow(
      new UsageError("three is not a file, a folder or a git revision"),
    );
  });
});

describe("diff on single files", () => {
  const api = (schemas) => ({ openapi: "3.1.0", components: { schemas } });
  const changes = async (old, next, ...flags) => {
    writeFiles(".", { "v1.json": old, "v2.json": next });
    const { output } = await diff("v1.json", "v2.json", "--json", ...flags);
    return JSON.parse(output).changes.map(({ type, path, rule, breaks }) =>
      [type, path, `${rule}:`, ...breaks].filter(Boolean).join(" "),
    );
  };

  it("takes names that come from the file's name for the same on both sides", async () => {
    writeFiles(".", {
      "old.json": object({ box: object({ id: string }) }),
      "new.yaml": "properties:\n  box:\n    properties:\n      id: { type: string }\n",
    });
    expect((await diff("old.json", "new.yaml")).output).toBe("No changes.");
  });

  it("compares the files' own types, whatever their titles", async () => {
    const [old, next] = [
      { title: "A", ...string },
      { title: "B", ...string, minLength: 1 },
    ];
    expect(await changes(old, next)).toEqual([
      "v2/B type-renamed: source",
      "v2/B bound-tightened: backward",
    ]);
    expect(await changes(old, next, "--root", "Sku", "--family", "shop")).toEqual([
      "shop/Sku bound-tightened: backward",
    ]);
  });

  it("takes an OpenAPI component for stored data, and a schema's definition for a part", async () => {
    expect(await changes(api({ A: string, B: list(string) }), api({ A: string }))).toEqual([
      "v2/B type-removed: backward source",
    ]);
    expect(await changes({ ...object(), $defs: { B: string } }, object())).toEqual([
      "v2/B type-removed: source",
    ]);
  });

  it("reads former names in the source's case", async () => {
    const renamed = { ...string, "x-former-names": ["post_code"] };
    const [old, next] = [object({ post_code: string }), object({ zip_code: renamed })];
    expect(await changes(old, next, "--source-case", "snake")).toEqual([
      "v2/V2 zipCode field-renamed: forward source",
    ]);
  });

  it("takes --only, where a type that is no longer reached is not lost", async () => {
    const old = api({ A: object({ b: { $ref: "#/components/schemas/B" } }), B: string, C: string });
    expect(await changes(old, api({ A: object(), B: string }), "--only", "A")).toEqual([
      "v2/A b field-removed: source",
      "v2/B type-removed: source",
    ]);
    await expect(changes(old, api({ A: object() }), "--only", "C")).rejects.toThrow(
      /^v2.json: --only names "C"/,
    );
  });

  it("takes --no-defaults and --loose-one-of", async () => {
    const [old, next] = ["a", "b"].map((text) => object({ id: { ...string, default: text } }));
    expect(await changes(old, next)).toHaveLength(1);
    expect(await changes(old, next, "--no-defaults")).toEqual([]);
    const members = [list(string), list({ type: "number" })];
    expect(await changes({ anyOf: members }, { oneOf: members })).toHaveLength(1);
    expect(await changes({ anyOf: members }, { oneOf: members }, "--loose-one-of")).toEqual([]);
  });

  it("applies --strict to NEW alone", async () => {
    const typo = { ...string, minLenght: 1 };
    expect(await changes(typo, string, "--strict")).toEqual([]);
    await expect(changes(string, typo, "--strict")).rejects.toThrow(/^v2.json#\/minLenght/);
  });

  it("says which file is faulty", async () => {
    await expect(changes("{", string)).rejects.toThrow(/^v1.json#: invalid JSON/);
  });

  it("compares a file with a folder", async () => {
    writeFiles(".", { "sku.json": string, "many/shop/Sku.schema.json": string });
    expect((await diff("sku.json", "many", "--family", "shop")).output).toBe("No changes.");
  });
});

describe("diff on git revisions", () => {
  const git = (...args) => execFileSync("git", args, { stdio: "pipe" });
  const commit = () => {
    git("add", ".");
    git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Edit");
  };
  const rules = async (...args) =>
    JSON.parse((await diff(...args, "--json")).output).changes.map((c) => c.rule);

  beforeEach(() => {
    git("init");
    writeFiles("schemas", { ...shop("open"), "README.md": "Not a schema" });
    writeFiles("my app/défs", shop("open", "paid"));
    commit();
    git("tag", "v1");
    writeFiles("schemas", shop("open", "paid"));
    writeFiles("my app/défs", shop("open"));
    commit();
  });

  it("compares two revisions, or a revision and a folder", async () => {
    expect(await rules("v1", "HEAD")).toEqual(["enum-value-added"]);
    expect(await rules("HEAD~1", "schemas")).toEqual(["enum-value-added"]);
    expect(await rules("HEAD", "schemas")).toEqual([]);
  });

  it("takes OLD from --against, and NEW from the config file", async () => {
    writeFiles("v1", shop("lost"));
    expect(await rules("--against", "v1")).toEqual(["enum-value-added"]);
    expect(await rules("--against", "v1", "my app/défs")).toEqual(["enum-value-removed"]);
    writeFiles(".", { "turnwire.config.json": { schemas: "my app/défs", against: "v1" } });
    expect(await rules()).toEqual(["enum-value-removed"]);
    expect(await rules("--against", "HEAD")).toEqual([]);
    expect(await rules("HEAD")).toEqual([]);
  });

  it("needs one OLD", async () => {
    await expect(diff()).rejects.toThrow("name the old version");
    await expect(diff("v1", "HEAD", "--against", "v1")).rejects.toThrow("name only the new");
  });

  it("finds the schemas from the current folder", async () => {
    expect(await rules("v1", "HEAD", "--schemas", "my app/défs/")).toEqual(["enum-value-removed"]);
    process.chdir("my app");
    expect(await rules("v1", "HEAD", "--schemas", "défs")).toEqual(["enum-value-removed"]);
    expect(await rules("v1", "HEAD", "--schemas", "../schemas")).toEqual(["enum-value-added"]);
  });

  it("reads a single file, and those that it refers to, as the revision has them", async () => {
    writeFiles("api", { "order.yaml": "$ref: ../status.json" });
    writeFiles(".", { "status.json": { enum: ["open"] } });
    commit();
    writeFiles(".", { "status.json": { enum: ["open", "paid"] } });
    expect(await rules("HEAD", "api/order.yaml")).toEqual(["enum-value-added"]);
    commit();
    expect(await rules("HEAD", "HEAD~1", "--schemas", "api/order.yaml")).toEqual([
      "enum-value-removed",
    ]);
  });

  it("reads a file that was committed with a byte order mark", async () => {
    writeFileSync("schemas/shop/Status.schema.json", '\ufeff{"title":"Status",\r\n"const":"open"}');
    commit();
    expect(await rules("v1", "HEAD")).toEqual([]);
  });

  it("names the revision of a faulty schema", async () => {
    writeFileSync("schemas/shop/Status.schema.json", "{");
    commit();
    await expect(diff("v1", "HEAD")).rejects.toThrow(
      /^HEAD:schemas\/shop\/Status.schema.json#: invalid/,
    );
  });

  it("says when a shallow clone may lack the revision", async () => {
    execFileSync("git", ["clone", "--quiet", "--depth", "1", `file://${folder}`, "shallow"]);
    process.chdir("shallow");
    await expect(diff("--against", "origin/v9")).rejects.toThrow("this clone is shallow");
  });

  it("refuses an unknown revision, and one without schemas", async () => {
    await expect(diff("v9", "HEAD")).rejects.toThrow(
      "v9 is not a file, a folder or a git revision",
    );
    await expect(diff("v1", "HEAD", "--schemas", "specs")).rejects.toThrow(
      new UsageError("v1 has no schemas at specs; name their file or folder with --schemas"),
    );
  });
});
