import { expect } from "vitest";
import { createAssembler } from "../../packages/core/src/index.js";
import {
  ContextSchema,
  MessageSchema,
} from "../../packages/validators/src/generated/chat/index.js";
import * as old from "./fixtures/reader.js";

const asStored = (value) => JSON.parse(JSON.stringify(value));

/**
 * Version 0.1.0 accepts this message or context in either spelling, and what it writes back, in
 * either spelling, still reads as the same value.
 */
export function expectOldReaderKeeps(value) {
  const [schema, oldSchema] =
    "role" in value ? [MessageSchema, old.MessageSchema] : [ContextSchema, old.ContextSchema];
  const expected = asStored(value);
  expect(oldSchema.parse(expected)).toEqual(expected);
  for (const stored of [expected, schema.toSnakeCase(expected)]) {
    const read = oldSchema.parse(stored);
    expect(schema.parse(asStored(read))).toEqual(expected);
    expect(schema.parse(asStored(oldSchema.toSnakeCase(read)))).toEqual(expected);
  }
}

/** Version 0.1.0's assembler builds the same message from these deltas as today's. Returns it. */
export function expectOldAssemblerAgrees(deltas) {
  const [assembler, oldAssembler] = [createAssembler(), old.createAssembler()];
  for (const delta of deltas) {
    assembler.push(asStored(delta));
    oldAssembler.push(asStored(delta));
  }
  expect(asStored(oldAssembler.finish())).toEqual(asStored(assembler.finish()));
  return assembler.finish();
}
