import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseJsonLines } from "#support/corpus";
import { everyType } from "#support/families";
import { assemble, overTheWire } from "#support/streams";
import { migrate, partsOf, toDeltas } from "../../../packages/core/src/index.js";

const read = (path) => readFileSync(join(import.meta.dirname, `${path}.jsonl`), "utf8");
const records = (path) => parseJsonLines(read(path));
const schemaOf = (name) => everyType.find(({ type }) => type.name === name).schema;
const typesIn = (release) =>
  readdirSync(join(import.meta.dirname, release)).flatMap(
    (name) => /^(\w+)\.camel/.exec(name)?.[1] ?? [],
  );

function splitStreams(items) {
  const streams = [[]];
  for (const item of items) {
    streams.at(-1).push(item);
    if (item.type === "done" || item.type === "error") streams.push([]);
  }
  return streams.slice(0, -1);
}

describe.each(["camel", "snake"])("in %s case", (spelling) => {
  const migrated = (type) => overTheWire([...migrate(records(`0.2.0/${type}.${spelling}`))]);

  test.each(typesIn("0.1.0"))("each %s of 0.1.0 opens whole, and is written as it was", (type) => {
    const schema = schemaOf(type);
    const write = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
    const stored = records(`0.1.0/${type}.${spelling}`);
    expect(write([...migrate(stored)])).toBe(write(stored));
    const values = stored.map((record) => schema.parse(record));
    expect(write(values)).toBe(read(`0.1.0/${type}.camel`));
    expect(write(values.map((value) => schema.toSnakeCase(value)))).toBe(
      read(`0.1.0/${type}.snake`),
    );
  });

  test.each(typesIn("0.2.0"))("each %s of 0.2.0 opens after migrate, in its spelling", (type) => {
    const schema = schemaOf(type);
    const values = migrated(type);
    const respell = spelling === "snake" ? schema.toSnakeCase : (value) => value;
    expect(values.map((value) => respell(schema.parse(value)))).toEqual(values);
    for (const [index, again] of [...migrate(values)].entries()) expect(again).toBe(values[index]);
  });

  test.each(typesIn("0.2.0"))("a %s with extraParts is refused with advice", (type) => {
    const old = records(`0.2.0/${type}.${spelling}`).filter((record) =>
      /"extra_?parts"/i.test(JSON.stringify(record)),
    );
    expect(old).not.toEqual([]);
    for (const record of old) expect(() => schemaOf(type).parse(record)).toThrow("`migrate`");
  });

  test("messages and log entries keep their parts, in order", () => {
    const parts = records("0.2.0/parts");
    expect(migrated("Message").map(partsOf)).toEqual(parts);
    const withFiles = parts.filter((each) =>
      each.some(({ type }) => type === "file" || type === "provider"),
    );
    const logged = migrated("LogEntry").map(
      (entry) => entry.message ?? entry.systemMessage ?? entry.system_message,
    );
    expect(logged.map(partsOf)).toEqual([...withFiles, withFiles[0]]);
  });

  test("streams give the same replies", () => {
    const replies = records("0.2.0/replies");
    expect(splitStreams(migrated("StreamDelta")).map(assemble)).toEqual(replies);
    const events = splitStreams(migrated("AssistantMessageEvent"));
    expect(events.map((each) => assemble(toDeltas(each)))).toEqual([replies[0], replies[2]]);
  });

  test.each(records("0.2.0/requests").map((each, index) => ({ ...each, index })))(
    "a context gives the same $format request",
    async ({ format, options, body, index }) => {
      const { toRequest } = await import(`../../../packages/providers/src/${format}/index.ts`);
      expect(overTheWire(toRequest(migrated("Context")[index], options).value)).toEqual(body);
    },
  );
});
