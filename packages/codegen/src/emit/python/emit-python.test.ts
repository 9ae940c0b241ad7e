import { describe, expect, it } from "vitest";
import { modelOf, modelOfDocument } from "#support/generated-project";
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
    const paths = files.map(({ path }) => path);
    expect(paths.filter((path) => !path.includes("/")).join(" ")).toBe(
      "__init__.py py.typed gift_cards.py import_.py",
    );
    expect(paths).toContain("_runtime/model.py");
  });

  it.each([
    ["unitPrice", 'unit_price: Annotated[str | None, Field(alias="unitPrice")] = None'],
    ["from", 'from_: Annotated[str | None, Field(alias="from"), Key(plain="from")] = None'],
    ["_id", 'id_: Annotated[str | None, Field(alias="_id"), Key(plain="_id")] = None'],
    ['a"b', String.raw`a_b: Annotated[str | None, Field(alias="a\"b"), Key(plain="a\"b")] = None`],
  ])("names the attribute for %s", async (key, line) => {
    expect(await moduleOf({ [key]: string })).toContain(`    ${line}\n`);
  });

  it("gives no config to the adapter of a union whose members are all one model", async () => {
    const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
    const schemas = {
      Base: { properties: { kind: string }, required: ["kind"] },
      Won: { allOf: [ref("Base")] },
      Lost: { allOf: [ref("Base")] },
      Game: { oneOf: [ref("Won"), ref("Lost")], discriminator: { propertyName: "kind" } },
    };
    const files = await emitPython(modelOfDocument({ openapi: "3.1.0", components: { schemas } }));
    expect(files.find(({ path }) => path === "api.py").text).toContain("= TypeAdapter(Game)\n");
  });

  it.each([
    [{ type: "integer", format: "int32" }, "Int32"],
    [{ type: "integer", format: "int64", title: "Size" }, "Int64"],
    [{ anyOf: [{ type: "integer" }, { type: "number" }] }, "IntOrFloat"],
  ])("writes the plain field %j on one line", async (size, type) => {
    expect(await moduleOf({ size })).toContain(`    size: ${type} | None = None\n`);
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

  it("needs jsonschema-rs only for what pydantic cannot check", async () => {
    expect(await moduleOf({ a: { ...string, pattern: "^a+b" } })).not.toContain("Check");
    expect(await moduleOf({ a: { ...string, pattern: "(?<=a+)b" } })).toContain(
      "from ._runtime.checks import Check",
    );
  });

  it("gives each description once, and a plain field one line", async () => {
    const dayCount = { type: "integer", minimum: 0, description: "Days on the shelf." };
    const text = await moduleOf({ dayCount });
    expect(text).toContain(
      '    day_count: Annotated[Count | None, Field(alias="dayCount")] = None\n',
    );
    expect(text.split("Days on the shelf.")).toHaveLength(2);
  });

  it("inherits only from bases that Python can put in one order", async () => {
    const extending = (title, ...bases) => ({
      title,
      ...(bases.length > 0 && { allOf: bases.map((base) => ({ $ref: `#/$defs/${base}` })) }),
      properties: { [`of${title}`]: string },
    });
    const types = [["A"], ["B"], ["X", "A", "B"], ["Y", "B", "A"], ["Z", "A", "X", "Y"]];
    const $defs = Object.fromEntries(
      types.map(([title, ...bases]) => [title, extending(title, ...bases)]),
    );
    const text = await moduleOf({}, { $defs });
    expect(text).toContain("class Y(B, A):");
    expect(text).toMatch(/class Z\(X\):\n(.*\n)*? {4}of_y: /);
  });

  it("defers the builds of models that share types exponentially often", async () => {
    const level = (at) => ({ $ref: `#/$defs/Level${at}` });
    const levels = (count) =>
      Object.fromEntries(
        Array.from({ length: count }, (_, at) => [
          `Level${at}`,
          {
            type: "object",
            properties: at > 0 ? { left: level(at - 1), right: level(at - 1) } : { string },
          },
        ]),
      );
    expect(await moduleOf({}, { $defs: levels(5) })).toContain("class Item(WireModel):");
    expect(await moduleOf({}, { $defs: levels(20) })).toContain("class Item(DeferredModel):");
  });
});
