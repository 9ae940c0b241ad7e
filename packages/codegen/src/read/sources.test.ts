import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { writeFiles } from "#support/generated-project";
import { allTypes, typeId } from "../model/query.js";
import { readModel } from "./read-model.js";
import { loadSources } from "./sources.js";

const SKU = '{\n  "title": "Sku",\n  "description": "Größe"\n}\n';

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "turnwire-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const types = (path = "") => allTypes(readModel(loadSources(join(folder, path))));

describe("loadSources", () => {
  it("passes over other files, editors' files and packages", () => {
    const others = ["README.md", "shop/._Sku.schema.json", "node_modules/a/B.schema.json"];
    writeFiles(folder, {
      ...Object.fromEntries(others.map((o) => [o, "?"])),
      "shop/Sku.schema.json": SKU,
    });
    expect(types().map(typeId)).toEqual(["shop/Sku"]);
  });

  it("names the family of loose files after their folder", () => {
    writeFiles(folder, { "stock/Sku.schema.json": SKU });
    expect(types("stock").map(typeId)).toEqual(["stock/Sku"]);
  });

  it("reads a file with a byte order mark and CRLF", () => {
    writeFiles(folder, { "shop/Sku.schema.json": `\ufeff${SKU.replaceAll("\n", "\r\n")}` });
    expect(types()[0].description).toBe("Größe");
  });

  it.each(["utf16le", "latin1"])("refuses a file saved as %s, by name", (encoding) => {
    writeFileSync(join(folder, "Sku.schema.json"), SKU, encoding);
    expect(types).toThrow("Sku.schema.json#: this is not UTF-8");
  });

  it("refuses a missing folder and an empty one", () => {
    expect(() => types("nope")).toThrow("does not exist");
    expect(types).toThrow("holds no file named");
  });
});
