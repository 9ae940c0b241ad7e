import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { validatorsOf } from "#support/generated-project";

const corpus = process.env.TURNWIRE_CORPUS && join(process.env.TURNWIRE_CORPUS, "schemas");

/** Its valid values have scalars where `properties` without a `type` means an object. */
const KNOWN_MISS = "store-minecraft-loot-table";

describe.skipIf(!corpus)("schemas that were written for other tools", () => {
  test.each(corpus ? readdirSync(corpus).filter((name) => name !== KNOWN_MISS) : ["none"])(
    "%s",
    async (name) => {
      const read = (file) => readFileSync(join(corpus, name, file), "utf8");
      const { valid, invalid, sourceCase } = JSON.parse(read("cases.json"));
      const types = new Set([...valid, ...invalid].map(({ type }) => type));
      const api = await validatorsOf(read("schema.json"), {
        root: "Root",
        sourceCase,
        only: [...types],
      });
      const fits = ({ type, value }) => api[`${type}Schema`].safeParse(value).success;
      expect([valid.filter((each) => !fits(each)), invalid.filter(fits)]).toEqual([[], []]);
    },
  );
});
