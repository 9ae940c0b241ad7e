import { describe, expect, it } from "vitest";
import { modelOf } from "../../../../../test/support/generated-project.js";
import { emitPython } from "./emit-python.js";

// Only the text is checked here. bindings/test runs it, which takes Python.

async function moduleOf(properties, more = {}) {
  const model = modelOf({
    "shop/Item.schema.json": { title: "Item", type: "object", properties, ...more },
  });
  return (await emitPython(model)).find(({ path }) => path === "shop.py").text;
}

const string = { type: "string" };

describe("emitPython", () => {
  it("writes a typed package, with an importable module for each family", async () => {
    const files = await emitPython(
      modelOf({
        "gift-cards/Code.schema.json": { title: "Code", ...string },
        "import/Row.schema.json": { title: "Row", ...string },
      }),
    );
    expect(files.map(({ path }) => path).join(" ")).toBe(
      "__init__.py _runtime.py py.typed gift_cards.py import_.py",
    );
  });

  it.each([
    ["unitPrice", 'unit_price: Annotated[str | None, Field(alias="unitPrice")] = None'],
    ["from", 'from_: Annotated[str | None, Field(alias="from"), Snake("from")] = None'],
    ["_id", 'id: Annotated[str | None, Field(alias="_id"), Snake("_id")] = None'],
    ['a"b', String.raw`a_b: Annotated[str | None, Field(alias="a\"b"), Snake("a\"b")] = None`],
  ])("names the attribute for %s", async (key, line) => {
    expect(await moduleOf({ [key]: string })).toContain(`    ${line}\n`);
  });

  it("keeps a description inside its docstring", async () => {
    const text = await moduleOf({ a: { ...string, description: 'C:\\new """ "x"' } });
    expect(text).toContain(String.raw`"""C:\\new \"\"" "x\""""`);
  });

  it("imports Turnwire's types, under an alias where the name is taken", async () => {
    const text = await moduleOf(
      { call: { $ref: "turnwire/schemas/chat/ToolCall.schema.json" } },
      { $defs: { call: { title: "ToolCall", ...string } } },
    );
    expect(text).toContain("from turnwire.chat import ToolCall as ToolCall_\n");
    expect(text).toContain("call: ToolCall_ | None = None");
  });

  it("refuses a pattern that Python cannot match, naming the file", async () => {
    await expect(moduleOf({ a: { ...string, pattern: "(?<=a+)b" } })).rejects.toThrow(
      "shop/Item.schema.json#: Python needs a fixed length in (?<=a+)",
    );
  });
});
