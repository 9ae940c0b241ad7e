import { memoize } from "../model/graph.js";
import type { Definition, Field, ObjectShape } from "../model/model.js";
import {
  acceptedKeys,
  fieldAt,
  jsonTypes,
  nullMeansAbsent,
  resolve,
  spellings,
} from "../model/query.js";
import { shapesUnder } from "./compare-extra-keys.js";
import { isList, itemAt } from "./compare-lists.js";
import { listsValues, refusedBy, valuesOf } from "./compare-scalars.js";
import { objectsOf } from "./members.js";

/** What tells two members apart lies near the top. Anything deeper is assumed to fit. */
const MAX_DEPTH = 8;

const results = memoize((_writer: Definition) => new WeakMap<Definition, boolean>());

/** False only if no value that is written as one shape can be valid as the other. */
export function mayFit(written: Definition, read: Definition, depth = 0): boolean {
  const [writer, reader] = [resolve(written), resolve(read)];
  if (!jsonTypes(writer).some((type) => jsonTypes(reader).includes(type))) return false;
  if (depth > MAX_DEPTH) return true;
  const result = results(writer).get(reader) ?? mayShareValue(writer, reader, depth + 1);
  results(writer).set(reader, result);
  return result;
}

function mayShareValue(writer: Definition, reader: Definition, depth: number): boolean {
  const [writers, readers] = [optionsOf(writer), optionsOf(reader)];
  if (writers) return writers.some((option) => mayFit(option, reader, depth));
  if (readers) return readers.some((option) => mayFit(writer, option, depth));
  if (listsValues(writer)) return acceptsAny(reader, writer);
  if (listsValues(reader)) return acceptsAny(writer, reader);
  if (isList(writer) && isList(reader)) {
    const mayBeEmpty = !writer.minItems && !reader.minItems;
    return mayBeEmpty || mayFit(itemAt(writer, 0), itemAt(reader, 0), depth);
  }
  if (writer.kind === "object" && reader.kind === "object") {
    return (
      reader.fields.every((field) => maySupply(writer, field, depth)) &&
      writer.fields.every((field) => mayAccept(reader, field, depth))
    );
  }
  return true;
}

/** False if the reader requires the field, and the writer never writes a value for it. */
function maySupply(writer: ObjectShape, field: Field, depth: number): boolean {
  if (field.presence !== "required") return true;
  return acceptedKeys(field).some((key) => {
    const written = fieldAt(writer, key);
    return written ? mayFitField(written, field, depth) : shapesUnder(writer, key).length > 0;
  });
}

/** False if the writer always writes the field, and the reader refuses it in both spellings. */
function mayAccept(reader: ObjectShape, field: Field, depth: number): boolean {
  if (field.presence !== "required") return true;
  return spellings(field).some((key) => {
    const read = fieldAt(reader, key);
    if (read) return mayFitField(field, read, depth);
    return !reader.closed || shapesUnder(reader, key).length > 0;
  });
}

function mayFitField(written: Field, read: Field, depth: number): boolean {
  return (takesNull(written) && takesNull(read)) || mayFit(written.shape, read.shape, depth);
}

export function takesNull(field: Field): boolean {
  return nullMeansAbsent(field) || jsonTypes(field.shape).includes("null");
}

function acceptsAny(shape: Definition, listing: Definition): boolean {
  const values = valuesOf(listing);
  return refusedBy(shape, values).length < values.length;
}

function optionsOf(shape: Definition): Definition[] | undefined {
  if (shape.kind === "union") return objectsOf(shape);
  return shape.kind === "either" ? shape.options : undefined;
}
