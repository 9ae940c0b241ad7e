import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { user } from "#test/conversations";
import { assemble } from "#test/replies";
import { geminiChunk } from "#test/samples";
import { fromRequest, fromResponse, fromStream, toRequest } from "./index.js";

it("keeps a generated image with its signature, whole or streamed, and sends it back", () => {
  const parts = [
    { inlineData: { mimeType: "image/webp", data: "UklGRg==" }, thoughtSignature: "U0lH" },
    { text: "A buoy." },
  ];
  const body = geminiChunk(parts, { finishReason: "STOP" });
  for (const { value: reply } of [fromResponse(body), assemble(fromStream, [body])]) {
    expect(reply.content[0]).toMatchObject({ type: "file", data: "UklGRg==" });
    const { value } = toRequest({ messages: [user("Draw"), reply] }, { model: reply.model });
    expect(value.contents[1].parts).toEqual(parts);
  }
});

it("states that an image model's text reply has no image tokens", () => {
  const usageMetadata = {
    candidatesTokenCount: 60,
    candidatesTokensDetails: [{ modality: "TEXT", tokenCount: 60 }],
  };
  const body = { ...geminiChunk([{ text: "No." }], { finishReason: "STOP" }), usageMetadata };
  expect(fromResponse(body).value.usage).toMatchObject({ output: 60, imageOutput: 0 });
});

it("quotes an error that comes in a list", () => {
  const body = [{ error: { code: 403, message: "No access", status: "PERMISSION_DENIED" } }];
  expect(fromResponse(body).value).toMatchObject({
    stopReason: "error",
    errorMessage: "No access",
  });
});

it.each([
  [{ type: "NUMBER", nullable: true }, [1.5, null], ["1"]],
  [{ type: "STRING", enum: ["ebb"], nullable: true }, ["ebb", null], ["flood"]],
  [{ type: "INTEGER", format: "enum", enum: ["7", "9"] }, [7], ["7", 8]],
  [
    { any_of: [{ type: "BOOLEAN" }, { type: "STRING", min_length: "2" }], nullable: true },
    [true, "ab", null],
    ["a", 1],
  ],
  [
    { type: "ARRAY", min_items: "1", items: { type: "INTEGER", nullable: true } },
    [[null]],
    [[], ["a"]],
  ],
])(
  "reads the OpenAPI schema %j as one that accepts and refuses the same",
  (schema, valid, invalid) => {
    const parameters = { type: "OBJECT", properties: { max_items: schema } };
    const body = {
      contents: [],
      tools: [{ functionDeclarations: [{ name: "look", parameters }] }],
    };
    const converted = fromRequest(body).value.tools[0].parameters;
    // Ajv itself knows `nullable`, which other validators do not.
    expect(JSON.stringify(converted)).not.toContain("nullable");
    const accepts = new Ajv({ strictTypes: false }).compile(converted);
    expect([...valid, ...invalid].filter((value) => accepts({ max_items: value }))).toEqual(valid);
  },
);
