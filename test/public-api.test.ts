import { expect, test } from "vitest";
import { readPublicApi } from "../scripts/reference/public-api.js";

const entries = readPublicApi();
const names = entries.flatMap(({ path, names }) => names.map((name) => ({ path, ...name })));

test("an overloaded function is read with its JSDoc and its types, but not its implementation", () => {
  const { doc, declaration, uses } = names.find(({ name }) => name === "translateStream");
  expect(doc).toMatch(/^[A-Z][^*]+\.$/);
  expect(declaration.match(/^function translateStream/gm)).toHaveLength(2);
  expect(declaration).not.toContain("return");
  expect(uses).toContain("packages/providers/src/shared/format.ts#FormatName");
});

test("every public function and class has a JSDoc", () => {
  const bare = names.filter(({ kind, doc }) => kind !== "type" && !doc);
  expect(bare.map(({ id }) => id)).toEqual([]);
});

test("every type in a public signature can be imported", () => {
  const exported = new Set(names.map(({ id }) => id));
  expect(names.flatMap(({ uses }) => uses).filter((id) => !exported.has(id))).toEqual([]);
});

test("every entry point lists its exports", () => {
  expect(entries.filter(({ hasExportStar }) => hasExportStar).map(({ path }) => path)).toEqual([]);
});
