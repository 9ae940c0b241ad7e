import { describe, expect, it } from "vitest";
import { modelOf } from "#support/generated-project";
import { emitGo } from "./emit-go.js";

// Only the text is checked here. bindings/test compiles and runs it, which takes Go.

async function packageOf(properties, required = []) {
  const model = modelOf({
    "shop/Item.schema.json": { title: "Item", type: "object", properties, required },
  });
  return (await emitGo(model)).find(({ path }) => path === "shop/types.go").text;
}

describe("emitGo", () => {
  it("omits a key only when it is nil, so that an empty value survives", async () => {
    const text = await packageOf(
      { args: { type: "object" }, unitCount: { type: "integer" }, id: { type: "string" } },
      ["id"],
    );
    expect(text).toContain('Args map[string]any `json:"args,omitzero"`');
    expect(text).toContain('UnitCount *int64 `json:"unitCount,omitzero" also:"unit_count"`');
    expect(text).toContain('ID string `json:"id"`');
  });

  it("keeps two enums with the same values apart", async () => {
    const text = await packageOf({ before: { enum: ["a", "b"] }, after: { enum: ["a", "b"] } });
    expect(text).toContain('ItemBeforeA ItemBefore = "a"');
    expect(text).toContain('ItemAfterA ItemAfter = "a"');
  });

  it("copies a union from Turnwire, with a field for each member", async () => {
    const text = await packageOf({ last: { $ref: "turnwire/schemas/chat/Message.schema.json" } });
    expect(text).toContain('{"toolResult"},');
    expect(text).toContain("type ToolResultMessage struct {");
  });

  it("exports every field, and quotes every tag", async () => {
    const text = await packageOf({ 名前: { type: "string" }, "a`b": { type: "string" } });
    expect(text).toContain('X名前 *string `json:"名前,omitzero"`');
    expect(text).toContain('AB *string "json:\\"a`b,omitzero\\""');
  });

  it("renames a package that would be a keyword", async () => {
    const files = await emitGo(modelOf({ "map/Id.schema.json": { title: "Id", type: "string" } }));
    expect(files[0].path).toBe("maptypes/types.go");
    expect(files[0].text).toMatch(/\npackage maptypes\n\ntype Id = string\n$/);
  });
});
