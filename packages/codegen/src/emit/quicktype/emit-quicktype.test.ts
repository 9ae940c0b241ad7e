import { describe, expect, it } from "vitest";
import { modelOf } from "#support/generated-project";
import { UsageError } from "../../usage-error.js";
import { BANNER_START } from "../emitter.js";
import { quicktypeEmitter } from "./emit-quicktype.js";

const item = (properties, more = {}) =>
  modelOf({ "shop/Item.schema.json": { title: "Item", type: "object", properties, ...more } });

const model = item(
  { 'say "hi"': { type: "string" }, class: { $ref: "#/$defs/nest" } },
  {
    description: "Closes */ in C:\\users\0",
    $defs: { nest: { type: "array", items: { $ref: "#/$defs/nest" } }, same: { $ref: "#" } },
  },
);
const emit = async (lang, from = model) => (await quicktypeEmitter(lang))(from);

describe("quicktypeEmitter", () => {
  it.each([
    ["rust", "shop/Shop.rs", "pub struct Item {"],
    ["java", "shop/Item.java", "public class Item {"],
    ["csharp", "shop/Shop.cs", "namespace ShopTypes"],
    ["swift", "shop/Shop.swift", "public struct Item: Codable {"],
    ["kotlin", "shop/Shop.kt", "data class Item ("],
    ["c++", "shop/Shop.hpp", "class Item {"],
  ])("writes %s, marked as generated, with users' text escaped", async (lang, path, line) => {
    const files = await emit(lang);
    const { text } = files.find((file) => file.path === path);
    expect(text).toContain(line);
    expect(text).toContain(String.raw`"say \"hi\""`);
    expect(text).toContain(String.raw`C:\\users`);
    expect(text).not.toContain("\0");
    for (const file of files) expect(file.text.slice(0, 300)).toContain(BANNER_START);
  });

  it("gives a type with a second name its methods once", async () => {
    const [{ text }] = await emit("csharp");
    expect(text.match(/ToJson\(this (Item|ItemSame) /g)).toEqual(["ToJson(this Item "]);
  });

  it("lists the languages when it does not know one", async () => {
    await expect(emit("cobol")).rejects.toThrow(/unknown language "cobol"; .* rust, /);
  });

  it("names the family and the language when quicktype gives up", async () => {
    const failure = emit("pike", item({ "a\nb": { type: "string" } }));
    await expect(failure).rejects.toThrow(UsageError);
    await expect(failure).rejects.toThrow("quicktype cannot write shop in Pike: ");
  });
});
