import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { root, writeFiles } from "#support/generated-project";
import { filesOf, list, object, ref, string } from "#support/schema-builders";
import { UsageError } from "../usage-error.js";
import { diffCommand } from "./command.js";

const shop = (...statuses) =>
  filesOf({
    Cart: object({ orders: list(ref("Order")) }),
    Order: object({ status: ref("Status"), note: { ...string, default: "héllo 😀" } }),
    Status: { enum: statuses },
  });

function diff(...args) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  diffCommand().parse(args, { from: "user" });
  return { status: process.exitCode, output: log.mock.lastCall[0] };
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
  it("says so when nothing changed", () => {
    expect(diff("one", "one")).toEqual({ status: 0, output: "No changes." });
    expect(JSON.parse(diff("one", "one", "--json").output)).toEqual({ changes: [] });
  });

  it("names the change, its breaks and the types that it spreads to", () => {
    expect(diff("two", "one").output.split("\n")).toEqual([
      "shop/Status (in shop/Order, shop/Cart)",
      '  may no longer be "paid"',
      "    breaks backward, source [enum-value-removed]",
      "",
      "1 change. Breaks: 1 backward, 0 forward, 1 source.",
    ]);
  });

  it("prints JSON", () => {
    expect(JSON.parse(diff("one", "two", "--json").output).changes).toEqual([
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
  ])("%s exits %i", (args, status) => {
    expect(diff(...args.split(" ")).status).toBe(status);
  });

  it("refuses an unknown break", () => {
    expect(() => diff("one", "two", "--fail-on", "backwards")).toThrow(
      new UsageError('--fail-on takes backward, forward, source or none, not "backwards"'),
    );
  });

  it("takes files outside any family for the same family on both sides", () => {
    for (const name of ["old", "new"]) writeFiles(name, { "Sku.schema.json": { title: "Sku" } });
    expect(diff("old", "new").output).toBe("No changes.");
  });

  it("says which side a faulty schema is on", () => {
    writeFileSync("two/shop/Status.schema.json", "{");
    expect(() => diff("one", "two")).toThrow(/^two\/shop\/Status.schema.json#: invalid JSON/);
  });

  it("refuses a name that is neither a folder nor a revision", () => {
    expect(() => diff("one", "three")).toThrow(
      new UsageError("three is not a file, a folder or a git revision"),
    );
  });
});

describe("diff on single files", () => {
  const api = (schemas) => ({ openapi: "3.1.0", components: { schemas } });
  const changes = (old, next, ...flags) => {
    writeFiles(".", { "v1.json": old, "v2.json": next });
    const { output } = diff("v1.json", "v2.json", "--json", ...flags);
    return JSON.parse(output).changes.map(({ type, path, rule, breaks }) =>
      [type, path, `${rule}:`, ...breaks].filter(Boolean).join(" "),
    );
  };

  it("takes names that come from the file's name for the same on both sides", () => {
    writeFiles(".", {
      "old.json": object({ box: object({ id: string }) }),
      "new.yaml": "properties:\n  box:\n    properties:\n      id: { type: string }\n",
    });
    expect(diff("old.json", "new.yaml").output).toBe("No changes.");
  });

  it("compares the files' own types, whatever their titles", () => {
    const [old, next] = [
      { title: "A", ...string },
      { title: "B", ...string, minLength: 1 },
    ];
    expect(changes(old, next)).toEqual([
      "v2/B type-renamed: source",
      "v2/B bound-tightened: backward",
    ]);
    expect(changes(old, next, "--root", "Sku", "--family", "shop")).toEqual([
      "shop/Sku bound-tightened: backward",
    ]);
  });

  it("takes an OpenAPI component for stored data, and a schema's definition for a part", () => {
    expect(changes(api({ A: string, B: list(string) }), api({ A: string }))).toEqual([
      "v2/B type-removed: backward source",
    ]);
    expect(changes({ ...object(), $defs: { B: string } }, object())).toEqual([
      "v2/B type-removed: source",
    ]);
  });

  it("reads former names in the source's case", () => {
    const renamed = { ...string, "x-former-names": ["post_code"] };
    const [old, next] = [object({ post_code: string }), object({ zip_code: renamed })];
    expect(changes(old, next, "--source-case", "snake")).toEqual([
      "v2/V2 zipCode field-renamed: source",
    ]);
  });

  it("takes --only, where a type that is no longer reached is not lost", () => {
    const old = api({ A: object({ b: { $ref: "#/components/schemas/B" } }), B: string, C: string });
    expect(changes(old, api({ A: object(), B: string }), "--only", "A")).toEqual([
      "v2/A b field-removed: source",
      "v2/B type-removed: source",
    ]);
    expect(() => changes(old, api({ A: object() }), "--only", "C")).toThrow(
      /^v2.json: --only names "C"/,
    );
  });

  it("takes --no-defaults and --loose-one-of", () => {
    const [old, next] = ["a", "b"].map((text) => object({ id: { ...string, default: text } }));
    expect(changes(old, next)).toHaveLength(1);
    expect(changes(old, next, "--no-defaults")).toEqual([]);
    const members = [list(string), list({ type: "number" })];
    expect(changes({ anyOf: members }, { oneOf: members })).toHaveLength(1);
    expect(changes({ anyOf: members }, { oneOf: members }, "--loose-one-of")).toEqual([]);
  });

  it("applies --strict to NEW alone", () => {
    const typo = { ...string, minLenght: 1 };
    expect(changes(typo, string, "--strict")).toEqual([]);
    expect(() => changes(string, typo, "--strict")).toThrow(/^v2.json#\/minLenght/);
  });

  it("says which file is faulty", () => {
    expect(() => changes("{", string)).toThrow(/^v1.json#: invalid JSON/);
  });

  it("compares a file with a folder", () => {
    writeFiles(".", { "sku.json": string, "many/shop/Sku.schema.json": string });
    expect(diff("sku.json", "many", "--family", "shop").output).toBe("No changes.");
  });
});

describe("diff on git revisions", () => {
  const git = (...args) => execFileSync("git", args, { stdio: "pipe" });
  const commit = () => {
    git("add", ".");
    git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Edit");
  };
  const rules = (...args) => JSON.parse(diff(...args, "--json").output).changes.map((c) => c.rule);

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

  it("compares two revisions, or a revision and a folder", () => {
    expect(rules("v1", "HEAD")).toEqual(["enum-value-added"]);
    expect(rules("HEAD~1", "schemas")).toEqual(["enum-value-added"]);
    expect(rules("HEAD", "schemas")).toEqual([]);
  });

  it("finds the schemas from the current folder", () => {
    expect(rules("v1", "HEAD", "--schemas", "my app/défs/")).toEqual(["enum-value-removed"]);
    process.chdir("my app");
    expect(rules("v1", "HEAD", "--schemas", "défs")).toEqual(["enum-value-removed"]);
    expect(rules("v1", "HEAD", "--schemas", "../schemas")).toEqual(["enum-value-added"]);
  });

  it("reads a single file, and those that it refers to, as the revision has them", () => {
    writeFiles("api", { "order.yaml": "$ref: ../status.json" });
    writeFiles(".", { "status.json": { enum: ["open"] } });
    commit();
    writeFiles(".", { "status.json": { enum: ["open", "paid"] } });
    expect(rules("HEAD", "api/order.yaml")).toEqual(["enum-value-added"]);
    commit();
    expect(rules("HEAD", "HEAD~1", "--schemas", "api/order.yaml")).toEqual(["enum-value-removed"]);
  });

  it("reads a file that was committed with a byte order mark", () => {
    writeFileSync("schemas/shop/Status.schema.json", '\ufeff{"title":"Status",\r\n"const":"open"}');
    commit();
    expect(rules("v1", "HEAD")).toEqual([]);
  });

  it("names the revision of a faulty schema", () => {
    writeFileSync("schemas/shop/Status.schema.json", "{");
    commit();
    expect(() => diff("v1", "HEAD")).toThrow(/^HEAD:schemas\/shop\/Status.schema.json#: invalid/);
  });

  it("refuses an unknown revision, and one without schemas", () => {
    expect(() => diff("v9", "HEAD")).toThrow("v9 is not a file, a folder or a git revision");
    expect(() => diff("v1", "HEAD", "--schemas", "specs")).toThrow(
      new UsageError("v1 has no schemas at specs; name their file or folder with --schemas"),
    );
  });
});
