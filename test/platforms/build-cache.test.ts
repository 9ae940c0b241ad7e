import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfCheckout } from "#support/checkout";
import { succeed } from "#support/shell";

const PNPM = "npx --yes pnpm@10.34.9";

test("a schema edit rebuilds the package, and a second build is cached", () => {
  const copy = copyOfCheckout();
  succeed(`git init -q && git add -A && ${PNPM} install`, copy);
  const build = () => succeed(`${PNPM} build`, copy);
  build();
  expect(build()).toContain("2 cached, 2 total");

  const schema = join(copy, "schemas/chat/ImageContent.schema.json");
  const edited = JSON.parse(readFileSync(schema, "utf8"));
  edited.properties.altText = { type: "string" };
  writeFileSync(schema, JSON.stringify(edited));
  expect(build()).toContain("0 cached, 2 total");
  expect(readFileSync(join(copy, "dist/validators/chat.js"), "utf8")).toContain("alt_text");
  expect(build()).toContain("prepare: cache hit");
});
